"""Costs: before an ability's colon, after "pay" and after a keyword."""

from mtgasp.errors import MtgAspError
from mtgasp.oracle.grammar.notation import define, define_token
from mtgasp.oracle.mana_symbols import parse_mana
from mtgasp.oracle.tree import Cost, Node
from mtgasp.terms import parse


def _mana_cost(token: str) -> Node:
    try:
        return list(parse_mana(token)) if token[0] == "{" else None
    except MtgAspError:
        return None


def _generic(parts: list[Node]) -> Node:
    if parts == [("x", 1)]:
        return "x"
    return parts[0][1] if len(parts) == 1 and parts[0][0] == "generic" else None


define_token("mana_cost", _mana_cost)
define("generic_mana", {"<mana_cost>": _generic})
define(
    "cost_action",
    {
        "pay(s) <life>": "life($1)",
        "sacrifice(s) <object>": "give(sacrifice,$1)",
        "discard(s) <object>": "give(discard,$1)",
        "exile(s) <object>": "give(exile,$1)",
        "tap(s) <object>": "give(tap,$1)",
        "untap(s) <indefinite>": "give(untap,$1)",
        "return(s) <object> to its|their owner(s) 's hand(s)": "give(return,$1)",
        "remove(s) <quantity> <counter> from <reference>": "of_self($3,remove_counters($2,$1))",
        "remove(s) any number of <counter> from <reference>": "of_self($2,remove_counters($1,x))",
        "put(s) <quantity> <counter> on <reference>": "of_self($3,put_counters($2,$1))",
    },
)
define(
    "payment",
    {
        "pay(s) <mana_cost>": Cost,
        "pay(s) <mana_cost> and <life>": lambda mana, life: Cost([*mana, ("life", life)]),
        "<cost_action>": lambda part: Cost([part]),
        "<cost_action> and <cost_action>": lambda *parts: Cost(list(parts)),
        "pay(s) <mana_cost> and <cost_action>": lambda mana, part: Cost([*mana, part]),
        "pay(s) : <cost>": "$1",
    },
)
define(
    "cost_item",
    {
        "<mana_cost>": "$1",
        "{t}": lambda: ["tap"],
        "{q}": lambda: ["untap"],
        "<payment>": lambda cost: cost.parts,
        "sacrifice ~ and <indefinite>": lambda other: [("give", "sacrifice", "self"), ("give", "sacrifice", other)],
        "sacrifice <indefinite> and ~": lambda other: [("give", "sacrifice", other), ("give", "sacrifice", "self")],
    },
)
define("next_cost_item", {", <cost_item>": "$1"})
define(
    "cost",
    {
        "<cost_item> <next_cost_item>*": lambda first, rest: Cost([part for item in (first, *rest) for part in item]),
        "<loyalty_change>": lambda change: Cost([("loyalty", change)]),
        "-x": lambda: Cost([("loyalty", 0), ("remove_counters", '"loyalty"', "x")]),
    },
)
define("keyword_cost", {"<mana_cost>": Cost, "— <cost>": "$1"})

_CREW = parse("and(and(zone(battlefield),type(creature)),and(controlled_by(you),non(self)))")
define("crew_cost", {"<numeral>": lambda power: Cost([("tap_for_power", power, _CREW)])})
