"""Setting one object's base power and toughness from another's, or from an amount."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Node, Phrase, Pronoun, walk

define("size_part", {"power": "power", "toughness": "toughness"})
define(
    "size_parts",
    {
        "<size_part>": lambda stat: [stat],
        "<size_part> and base? <size_part>": lambda one, other: [one, other] if one != other else None,
    },
)
define(
    "base_size",
    {
        "the base <size_parts> of <object>": lambda stats, what: [what, stats],
        "<whose_object> base <size_parts>": lambda what, stats: [what, stats],
    },
)


def _read(model: Node, stats: list[str]) -> list[Node]:
    return [("stat", stat, ("as_it_was", model)) for stat in stats]


define(
    "new_size",
    {
        "<whose_object> <size_parts>": _read,
        "the <size_parts> of <reference>": lambda stats, model: _read(model, stats),
        "<size>": "$1",
        "<amount>": lambda n: [n],
    },
)


def _resized(base: list[Node], size: list[Node], duration: Node) -> Node:
    what, stats = base
    # "Its" could be the changed object's or the model's; and a target that is read twice would be chosen twice.
    if (
        len(stats) != len(size)
        or Pronoun() in walk(size)
        or (len(size) > 1 and any(isinstance(n, Phrase) for n in walk(size)))
    ):
        return None
    return ("continuous", what, [[[("change", (f"set_{s}", n)) for s, n in zip(stats, size, strict=True)], duration]])


define("action", {"change <base_size> to <new_size> <duration>?": _resized})
define("object_clause", {"<base_size> become(s) equal_to? <new_size> <duration>?": _resized})
