"""How a keyword ability is defined."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Definition:
    argument: str = ""
    """The production of what follows the keyword."""
    texts: tuple[str | tuple[str, ...], ...] = ()
    """One for each ability: a text, or a tuple of facts and at most one text, whose ability gets those facts too.

    In a text, `$rule` stands for the argument, read as that rule of the grammar, or for that key of a dict.
    """
    facts: tuple[str, ...] = ()
    """An ability that has no wording of its own, with `$` for the argument, or `$1`, `$2`... for a list's members."""
    grantable: bool = True


def text(*texts: str | tuple[str, ...], argument: str = "") -> Definition:
    return Definition(argument, texts)


def is_fact(part: str) -> bool:
    return not part.endswith((".", '."'))


COST, NUMBER = "<keyword_cost>", "<numeral>"
