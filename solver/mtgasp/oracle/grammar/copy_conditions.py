"""Exceptions for a copy of some type (707.9f), and for a copy of a spell."""

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Node


def _only_as(kind: str, groups: list[list[Node]]) -> list[Node]:
    changes = [("gain", content) if sort == "grant" else content for group in groups for sort, content in group]
    return [("change", ("only_as", kind, change)) for change in changes]


def _supertypes(names: list[str], _: Node = None) -> list[Node]:
    return [("change", ("add_supertype", name)) for name in names]


def _excepted_copy(spell: Node, changes: list[Node]) -> Node:
    return ("sequence", [("except_next_copy", ("exceptions", changes)), ("copy", spell, "same")])


define("if_of_type", {"if it 's a|an <card_type>": "$1"})
define(
    "entering_counters", {"enters with <counters> on it": lambda counters: [("change", ("entering_with", *counters))]}
)
define_list("copy_predicates", "copy_predicate", "and", shortest=1)
define_list("supertypes", "supertype", "and")
define(
    "copy_predicate",
    {
        "<entering_counters> <if_of_type>": lambda changes, kind: _only_as(kind, [changes]),
        ", <if_of_type> , it <copy_predicates>": _only_as,
        "is|'s <supertypes> <kept>": _supertypes,
    },
)
define("action", {"copy|copies <object> , except that? the_copy|it <copy_predicate>": _excepted_copy})
