"""How a keyword ability is defined."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Definition:
    argument: str = ""
    """The production of what follows the keyword."""
    texts: tuple[str, ...] = ()
    """One for each ability. `$rule` stands for the argument, read as that rule of the grammar."""
    facts: tuple[str, ...] = ()
    """An ability that has no wording of its own, with `$` for the argument."""
    grantable: bool = True


def text(*texts: str, argument: str = "") -> Definition:
    return Definition(argument, texts)


COST, NUMBER = "<keyword_cost>", "<numeral>"
