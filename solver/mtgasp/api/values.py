"""The immutable values that questions give back."""

import json
import random
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, NoReturn

from mtgasp.questions.declarations import Pairs, as_step
from mtgasp.text import play_text


class _Record(dict[str, Any]):
    """A dict that can't be changed, with tuples for lists. So it is hashable, and `json.dumps` takes it as it is."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        super().__init__({key: _frozen(value) for key, value in fields.items()})

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __eq__(self, other: object) -> bool:
        return super().__eq__(_frozen(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),), vars(self)

    def __repr__(self) -> str:
        return repr(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        """A copy made of plain dicts and lists."""
        plain: dict[str, Any] = json.loads(json.dumps(self))
        return plain

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} can't be changed; `|` and `to_dict` make copies")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def _frozen(value: Any) -> Any:
    if type(value) is dict:
        return _Record(value)
    return tuple(map(_frozen, value)) if type(value) is list else value


class Play(_Record):
    """A play, an attack or a block, as a script step: `{"cast": "Blaze", "by": "A"}`."""

    shown: tuple[str, ...] = ()
    """What the `#show` statements of the question's `where` say of it."""

    @property
    def verb(self) -> str:
        """play, cast, activate, special, pass, attack, block or until."""
        return next(iter(self))

    def __str__(self) -> str:
        return play_text.step(self)


def declaration(stage: str, pairs: Pairs) -> Play:
    """There may be thousands, so they share their entries."""
    return Play({stage: tuple(_entry(stage, pair) for pair in pairs)})


@lru_cache(maxsize=4096)
def _entry(stage: str, pair: tuple[str, str]) -> _Record:
    return _Record(as_step(stage, (pair,))[stage][0])


class Choice(_Record):
    """One decision and what was taken, as a step's `choices` takes it."""

    def __str__(self) -> str:
        return f"{self['by']}, {self['decision']}: {', '.join(self['options']) or 'none'}"


@dataclass(frozen=True)
class Decision:
    """What a position waits on. `Position.choose` takes one of the options."""

    player: str | None
    """None for chance."""
    name: str
    """`priority`, `attack` or `block`, whose options are plays; or such as `target 1`, `pay` and `top card`."""
    options: tuple[Play, ...] | tuple[str, ...]
    probabilities: tuple[Fraction, ...] | None = None
    """Of each option, for chance."""

    def draw(self, seed: random.Random | int | str | None = None) -> Play | str:
        """An option at random: chance's by their probabilities, a player's each as likely as another."""
        generator = seed if isinstance(seed, random.Random) else random.Random(seed)
        options: tuple[Play | str, ...] = self.options
        return generator.choices(options, self.probabilities)[0]
