"""Costs: before an ability's colon, after "pay" and after a keyword."""

from dataclasses import replace

from mtgasp.errors import MtgAspError
from mtgasp.oracle.grammar.notation import define, define_list, define_token
from mtgasp.oracle.mana_symbols import parse_mana
from mtgasp.oracle.payments import blight
from mtgasp.oracle.tree import Cost, Node, Noun, Phrase, all_of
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


def _one_of(costs: list[Cost]) -> Cost:
    return Cost([("one_of", costs[0], _one_of(costs[1:]))]) if len(costs) > 1 else costs[0]


def _either_mana(one: str, other: str) -> Cost:
    return Cost([("hybrid", 1, one, other)])


_FORAGING = (
    "one_of",
    Cost([("give", "exile", Phrase("some", Noun(("owned_by", "you"), zone="graveyard"), 3, 3))]),
    Cost([("give", "sacrifice", Phrase("some", Noun(("subtype", "food"), zone="battlefield")))]),
)

define_token("mana_cost", _mana_cost)
define("generic_mana", {"<mana_cost>": _generic})
define(
    "cost_action",
    {
        "pay(s)|paying <life>": "life($1)",
        "sacrifice(s)|sacrificing <object>": "give(sacrifice,$1)",
        "discard(s)|discarding <object>": "give(discard,$1)",
        "discard(s) your|their hand": lambda: (
            "give",
            "discard",
            Phrase("all", Noun(("owned_by", "you"), zone="hand")),
        ),
        "exile(s)|exiling <object>": "give(exile,$1)",
        "tap(s)|tapping <object>": "give(tap,$1)",
        "untap(s) <indefinite>": "give(untap,$1)",
        "return(s)|returning <object> to its|their owner(s) 's hand(s)": "give(return,$1)",
        "reveal <indefinite>": "give(reveal,$1)",
        "reveal &~ <object>": "give(reveal,$1)",
        "behold <indefinite>": "give(behold,$1)",
        "remove(s) <quantity> <counter> from <reference>": "of_self($3,remove_counters($2,$1))",
        "remove(s) any number of <counter> from <reference>": "of_self($2,remove_counters($1,x))",
        "remove(s) <fixed_quantity> <counter> from <singular>": "give(lose_counters($2,$1),$3)",
        "put(s) <quantity> <counter> on <reference>": "of_self($3,put_counters($2,$1))",
        "put(s) <fixed_quantity> <counter> on <singular>": "give(get_counters($2,$1),$3)",
        "blight <numeral>": blight,
        "mill <fixed_quantity> card(s)": "mill($1)",
        "exile the top card of your library": "exile_top(1)",
        "exile the top <numeral> cards of your library": "exile_top($1)",
        "collect evidence <numeral>": "exile_for_value($1,and(zone(graveyard),owned_by(you)))",
    },
)
define("fixed_quantity", {"<quantity>": lambda n: n if isinstance(n, int) else None})
define(
    "one_payment",
    {
        "pay(s)|paying <mana_cost>": Cost,
        "pay(s)|paying <mana_cost> and <life>": lambda mana, life: Cost([*mana, ("life", life)]),
        "<cost_action>": lambda part: Cost([part]),
        "<cost_action> and <cost_action>": lambda *parts: Cost(list(parts)),
        "discard <singular> and <singular>": lambda *cards: Cost(
            [("give", "discard", replace(card, noun=replace(card.noun, other=False))) for card in cards]
        ),
        "pay(s)|paying <mana_cost> and <cost_action>": lambda mana, part: Cost([*mana, part]),
        "pay(s) : <cost>": "$1",
        "forage": lambda: Cost([_FORAGING]),
        "waterbend <generic_mana>": lambda n: Cost([("x", 1) if n == "x" else ("generic", n), ("waterbend", n)]),
    },
)
define_list("either_payment", "one_payment", "or")
define("payment", {"<one_payment>": "$1", "<either_payment>": _one_of})
define(
    "cost_item",
    {
        "<mana_cost>": "$1",
        "{t}": lambda: ["tap"],
        "reveal your hand": lambda: [("generic", 0)],  # Every card is face up.
        "{q}": lambda: ["untap"],
        "<one_payment>": lambda cost: cost.parts,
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
define("keyword_cost", {"<mana_cost>": Cost, "— <cost>": "$1", "<mana_type> or <mana_type>": _either_mana})

_CREW = parse("and(and(zone(battlefield),type(creature)),and(controlled_by(you),non(self)))")
define("crew_cost", {"<numeral>": lambda power: Cost([("tap_for_power", power, _CREW)])})
_TEAM = parse("and(and(zone(battlefield),type(creature)),controlled_by(you))")
define("team_cost", {"<numeral>": lambda power: Cost([("tap_for_power", power, _TEAM)])})


def _emerging(kind: Noun | None, mana: list[Node]) -> Cost:
    """702.119a-b"""
    offered = all_of(("zone", "battlefield"), kind.objects if kind else ("type", "creature"), ("controlled_by", "you"))
    return Cost([*mana, ("discounted_by", "sacrifice", 1, offered, "mana_value")])


define("emerges_from", {"from <types>": "$1"})
define("emerge_cost", {"<emerges_from>? <mana_cost>": _emerging})
define("harmonize_cost", {"<mana_cost>": lambda mana: Cost([*mana, ("discounted_by", "tap", 0, _TEAM, "power")])})
_UNBLOCKED = ("give", "return", 1, parse("and(zone(battlefield),and(unblocked,controlled_by(you)))"), "returned")
define("swap_cost", {"<mana_cost>": lambda mana: Cost([*mana, _UNBLOCKED])})
