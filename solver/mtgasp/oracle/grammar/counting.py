"""A number that is counted in one sentence, and asked about in the next."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Node

_COUNTED = ("result", "counted")


def _has_parity(remainder: int) -> Node:
    return ("compare", "eq", ("minus", _COUNTED, ("times", 2, ("quotient", _COUNTED, 2))), remainder)


define("action", {"count the number of <countable>": "count_up($1)"})
define("simple_condition", {"the number is <parity>": _has_parity})
