"""A value in the user's file, which knows its line and reads itself as the type that is wanted."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from mtgasp.engine.limits import LARGEST_NUMBER
from mtgasp.errors import InvalidError, MtgAspError, Place, UnsupportedError

LONGEST_LIST = LONGEST_TEXT = 10_000

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_FAMILIES = "this takes one position, not a family (`maybe`, `one_of` or a range): use `verify` or `find`"


class Node:
    """YAML scalars stay as they were typed, so `no` can be a name and 603.10 isn't 603.1.

    The members of a list or mapping are nodes, or plain values that share its place.
    """

    __slots__ = ("after_comma", "key_place", "place", "value")

    def __init__(self, value: Any, place: Place) -> None:
        self.value, self.place, self.key_place = value, place, place
        self.after_comma = False
        """It and the value before it are unquoted text in a list, and so may be pieces of one name."""

    def invalid(self, cause: str) -> InvalidError:
        return InvalidError(cause, self.place)

    def unsupported(self, cause: str) -> UnsupportedError:
        return UnsupportedError(cause, self.place)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this place to an error that has none."""
        try:
            yield
        except MtgAspError as error:
            raise error.at(self.place) from None

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_flag(self) -> bool:
        return isinstance(self.value, bool) or str(self.value).lower() in ("true", "false")

    def fields(self, what: str, known: Collection[str] | None = None) -> dict[str, "Node"]:
        if self.value is None:
            return {}
        if not self.is_mapping:
            raise self._expected(f"{what} as a mapping")
        fields = {key: self._member(value) for key, value in self.value.items()}
        if known is not None:
            for key, field in fields.items():
                if key in ("maybe", "one_of"):
                    raise field.unsupported(_FAMILIES)
                if key not in known:
                    raise InvalidError(f'unknown key "{key[:80]}" in {what}{hint(key[:80], known)}', field.key_place)
        return fields

    def members(self, what: str, most: int = LONGEST_LIST) -> list["Node"]:
        """A lone value counts as a list of one."""
        if self.value is None:
            return []
        if self.is_list and len(self.value) > most:
            raise self.invalid(f"a list has more than the limit of {most:,} members")
        return [self._member(value) for value in self.value] if self.is_list else [self]

    def text(self, what: str, most: int = LONGEST_TEXT) -> str:
        if isinstance(self.value, dict | list) or self.value is None:
            raise self._expected(what)
        text = str(self.value).lower() if isinstance(self.value, bool) else str(self.value)
        if len(text) > most:
            raise self.invalid(f"{what} is longer than the limit of {most:,} characters")
        if _CONTROL.search(text):
            raise self.invalid(f"{what} has a control character")
        return text.strip()

    def word(self, what: str, known: Collection[str]) -> str:
        if (word := self.text(what).lower()) not in known:
            raise self.invalid(f'"{self.value}" is not {what}{hint(word, known)}')
        return word

    def check_spelling(self, word: str, what: str, known: Collection[str]) -> None:
        """Where any word is allowed, one that is nearly a known one is a slip that would change the answer."""
        if word not in known and (suggestion := near_miss(word, known, 0.8)):
            raise self.invalid(f'"{word}" is not {what}{suggestion}')

    def number(self, what: str, least: int = 0, most: int = LARGEST_NUMBER) -> int:
        text = self.text(f"a whole number for {what}").replace("−", "-").removesuffix(".0")
        if re.fullmatch(r"-?\d+\.\.-?\d+", text):
            raise self.unsupported(_FAMILIES)
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", text):
            raise self._expected(f"a whole number for {what}")
        if not least <= int(text) <= most:
            raise self.invalid(f"{what} must be from {least:,} to {most:,}, not {int(text):,}")
        return int(text)

    def integer(self, what: str) -> int:
        return self.number(what, -LARGEST_NUMBER)

    def flag(self, what: str) -> bool:
        if (flag := _BOOLEANS.get(self.text(f"true or false for {what}").lower())) is None:
            raise self._expected(f"true or false for {what}")
        return flag

    def symbols(self, what: str) -> str:
        """Text that may be one mana symbol, which YAML reads as a mapping when it isn't quoted."""
        if self.is_mapping and len(self.value) == 1 and all(each.value is None for each in self.fields(what).values()):
            return f"{{{next(iter(self.value))}}}"
        return "" if self.value is None else self.text(what)

    def plain(self) -> Any:
        if self.is_mapping:
            return {key: field.plain() for key, field in self.fields("").items()}
        return [member.plain() for member in self.members("")] if self.is_list else self.value

    def _member(self, value: Any) -> "Node":
        return value if isinstance(value, Node) else Node(value, self.place)

    def _expected(self, what: str) -> MtgAspError:
        if self.is_mapping and "one_of" in self.value:
            return self.unsupported(_FAMILIES)
        found = "a mapping" if self.is_mapping else "a list" if self.is_list else f'"{self.value}"'
        return self.invalid(f"expected {what}, found {'nothing' if self.value is None else found}")


def hint(word: str, known: Collection[str]) -> str:
    return near_miss(word, known) or f" (expected one of: {', '.join(known)})"


def near_miss(word: str, known: Collection[str], likeness: float = 0.6) -> str:
    import difflib

    close = difflib.get_close_matches(word.lower(), known, n=1, cutoff=likeness)
    return f' (did you mean "{close[0]}"?)' if close else ""
