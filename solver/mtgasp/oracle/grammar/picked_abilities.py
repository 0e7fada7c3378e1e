"""One of several abilities or counters, picked as the effect begins: "gains your choice of flying or haste"."""

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Keyword, Node


def _gaining_one(subject: Node, before: Node, abilities: list[Node], duration: Node) -> Node:
    earlier = [before] if before else []
    effects = [("continuous", subject, [*earlier, [[("grant", each)], duration]]) for each in abilities]
    return ("one_effect_of", subject, effects)


def _entering_with_one(*kinds: Node) -> list[Node]:
    options = (("doing", "self", ("on_entry", ("enter_with", kind, 1))) for kind in kinds)
    return [("as_enters", [("one_of", *options)])]


define_list("either_ability", "ability", "or")
define(
    "picked_ability",
    {
        "your choice of <either_ability>": "$1",
        "protection <from_quality> or <from_quality>": lambda *each: [Keyword("protection", one) for one in each],
    },
)
define("earlier_predicate", {"<timed_predicate> and": "$1"})
define("object_clause", {"<object> <earlier_predicate>? gain(s) <picked_ability> <duration>?": _gaining_one})
define("line", {"~ enters with your choice of a|an <counter> or a|an <counter> on it .": _entering_with_one})
