"""The wordings that define the keywords of casting, and those by which cards refer to them."""

from functools import partial

from mtgasp.oracle.grammar.conditions import YOUR_TURN
from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.payments import repeated
from mtgasp.oracle.tree import Cost, Node, Pronoun, all_of
from mtgasp.terms import quote

MOST_TIMES = 20
"""How often a cost such as multikicker is written out for. Paying it more often is a limit."""

_NAMED_COSTS = (
    "assist awaken bargain blitz casualty conspire dash emerge escalate freerunning gift harmonize impending kicker "
    "madness mayhem miracle offspring prowl replicate sneak squad teamwork warp web-slinging"
)
_JUST_ENTERED = ("happened", "enters", "self", "anything")


def repeatable(name: str, cost: Cost) -> Node:
    again = [("repeated_cost", times, repeated(cost, times)) for times in range(1, MOST_TIMES + 1)]
    return None if any(fact[2] is None for fact in again) else ("facts", [("optional_cost", name, cost), *again])


def _activated(name: str, *limits: Node) -> Node:
    restricted = ("restricted", [*limits, ("named_keyword", quote(name))])
    return partial(_restricted, restricted)


def _restricted(restriction: Node, cost: Cost, effect: list[Node]) -> Node:
    return [("activated", cost, [*effect, restriction])]


define("cost_name", {name: name.replace("-", "_") for name in _NAMED_COSTS.split()})
define("counted_cost", {"<numeral> — <cost>": lambda number, cost: {"number": number, "cost": cost}})
define("suspension", {"<numeral> — <cost>": lambda number, cost: [number, cost]})
define("splicing", {"onto <types> <keyword_cost>": lambda kind, cost: [kind.objects, cost]})
define("foretelling", {"<keyword_cost>": lambda cost: [Cost([("generic", 2)]), cost]})
define(
    "static",
    {
        "as its <cost_name> cost , you may <payment>": lambda name, cost: ("facts", [("optional_cost", name, cost)]),
        "as its <cost_name> cost , you may <payment> any number of times": repeatable,
        "as its <cost_name> cost , you may <payment> rather than pay its mana cost": lambda name, cost: (
            "facts",
            [("alternative_cost", name, cost, "hand")],
        ),
    },
)
define(
    "line",
    {
        "once ~ has entered for its <cost_name> cost , <effect>": lambda name, effect: [("on_arrival", name, effect)],
        "as ~ resolves , <intervening> instead <effect>": lambda test, effect: [("after_resolving", test, effect)],
        "as ~ finishes resolving , <effect>": lambda effect: [("spell_part", effect)],
        "as a gift , <effect>": lambda effect: [("gift", effect)],
        "exhaust — <cost> : <effect>": _activated("exhaust", ("once_only_ever",)),
        "boast — <cost> : <effect>": _activated(
            "boast", ("once_each_turn",), ("condition", ("happened", "attacks", "self", "anything"))
        ),
        "power-up — <cost> : <effect>": _activated(
            "power-up", ("once_only_ever",), ("changes_own_cost", ("less_its_cost", _JUST_ENTERED))
        ),
        "forecast — <cost> : <effect>": _activated(
            "forecast", ("once_each_turn",), ("condition", ("both", YOUR_TURN, ("during", "upkeep")))
        ),
    },
)
define("priced_mode", {"+|• <mana_cost> — <full_sentence>+": lambda price, sentences: [Cost(price), sentences]})
define(
    "effect",
    {
        "spree <priced_mode>+": lambda modes: [("priced_modes", [1, "all"], modes)],
        "tiered <priced_mode>+": lambda modes: [("priced_modes", [1, 1], modes)],
    },
)

define(
    "gift",
    {
        "a card": lambda: ("draw", "actor", 1),
        "a|an <entry_state>? <subtype>": lambda state, name: ("gift_token", name, state or "untapped"),
    },
)
define("clause", {"the promised player gets <gift>": "gift_to($1)"})
define(
    "action",
    {
        "encode ~ on a creature you control": "encode(self)",
        "airbend(s) <objects>": lambda things: ("airbend", things, ("paying", Cost([("generic", 2)]))),
    },
)
define("numbered_action", {"discover": "discover"})
define("reference", {"the tapped <called>": "given(tapped)", "the revealed card": "given(revealed)"})
_ENCODED = all_of(("zone", "exile"), "encoded", ("named", ("own_name",)))
define("object", {"the encoded card": lambda: ("where", _ENCODED)})


def _kicker_name(mana: list[Node]) -> str:
    """Each of two kickers is named for its colours."""
    return "_".join(["kicker", *([part[1] for part in mana if part[0] == "pips"] or ["generic"])])


def _kickers(*costs: list[Node]) -> Node:
    names = [("counts_as", "kicker"), ("named_keyword", quote("kicker"))]
    return [("static", ("facts", [("optional_cost", _kicker_name(mana), Cost(mana)), *names])) for mana in costs]


define("line", {"kicker <mana_cost> and/or <mana_cost>": _kickers})
define(
    "simple_condition",
    {
        "<this_spell> was kicked with its <mana_cost> kicker": lambda it, mana: (
            "of_self",
            it,
            ("paid", _kicker_name(mana)),
        )
    },
)
define("this_spell", {"~": "self", "it": Pronoun})
define(
    "simple_condition",
    {
        "<this_spell> was|'s bargained": "of_self($1,paid(bargain))",
        "<this_spell> was foretold": "of_self($1,count(and(self,designated(foretold))))",
        "<this_spell> was cast using teamwork": "of_self($1,paid(teamwork))",
        "the gift was promised": "paid(gift)",
        "the gift wasn't promised": "negate(paid(gift))",
        "<this_spell> was cast <cast_origin>": "of_self($1,count(and(self,$2)))",
        "you cast <this_spell> <cast_origin>": "of_self($1,count(and(self,$2)))",
        "you didn't cast <this_spell> <cast_origin>": "of_self($1,negate(count(and(self,$2))))",
    },
)
define(
    "origin",
    {
        "your hand": "cast_from(hand)",
        "your_graveyard|a_graveyard|graveyards": "cast_from(graveyard)",
        "exile": "cast_from(exile)",
        "your_library|a_library|libraries": "cast_from(library)",
        "the command zone": "cast_from(command)",
    },
)
define(
    "cast_origin",
    {
        "from <origin>": "$1",
        "from <origin> or from? <origin>": "or($1,$2)",
        "from anywhere other than your|their hand(s)": "or(or(cast_from(graveyard),cast_from(exile)),"
        "or(cast_from(library),cast_from(command)))",
    },
)
define(
    "countable",
    {
        "time(s) <this_spell> was kicked": "of_self($1,times_paid(kicker))",
        "time(s) its <cost_name> cost was paid": "times_paid($1)",
    },
)
define("number_or_x", {"<numeral>": "$1", "x , where x is <amount>": "$1"})
