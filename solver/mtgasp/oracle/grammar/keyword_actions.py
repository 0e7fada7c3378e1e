"""The wordings of keyword actions, and of what keywords leave behind: designations, marks and events."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_words
from mtgasp.oracle.tree import Cost, Event, Keyword, Node, Noun, Phrase, Pronoun, all_of, any_of, is_a

_YOURS = ("controlled_by", "you")
_FRESH = ("negate", ("happened", ("does", "exert"), "self", "anything"))
_BEARER = Noun(
    all_of(("designated", "ring_bearer"), _YOURS), zone="battlefield", words=frozenset({"creature", "permanent"})
)


def _action(name: str, **values: Node) -> Node:
    return ("keyword_action", name, values)


def _has(player: Node, test: Node) -> Node:
    """ "Each opponent" would ask about all of them."""
    return None if isinstance(player, Phrase) and player.determiner == "each" else ("count", ("and", player, test))


def _only_with(fact: Node, abilities: list[Node]) -> list[Node]:
    return [("only_with", fact, each) for each in abilities]


define("numbered_action", {name: name for name in ("adapt", "support", "blight", "bolster", "monstrosity")})
define("numbered_action", {"incubate(s)": "incubate", "earthbend": "earthbend"})
define("plain_action", {"populate": "populate", "learn": "learn"})
define("repeats", {"twice": 2, "<number> times": "$1", "that many times": "that_much"})
define("amassed", {"<subtypes>": "$1", "<subtype>": "$1"})
define(
    "action",
    {
        "investigate(s) <repeats>?": lambda n: _action("investigate", number=1 if n is None else n),
        "investigate(s) <for_each>": lambda n: _action("investigate", number=n),
        "<numbered_action> <number>": lambda name, n: _action(name, number=n),
        "<numbered_action> <number> twice": lambda name, n: ("sequence", [_action(name, number=n)] * 2),
        "<plain_action>": _action,
        "amass <amassed> <number>": lambda name, n: _action("amass", subtype=name, number=n),
        "detain <object>": lambda what: _action("detain", object=what),
        "goad(s) <object>": lambda what: _action("goad", object=what),
        "proliferate": "proliferate(1)",
        "proliferate twice": "proliferate(2)",
        "proliferate , then proliferate again": "proliferate(2)",
        "suspect <object>": "designate($1,suspected)",
        "exert <reference>": "exert($1)",
        "unattach <object>": "unattach($1)",
        "become(s) the monarch": "designate_only(actor,monarch)",
        "take(s) the initiative": "take_initiative(actor)",
        "venture(s) into the dungeon": "venture(any)",
        "exchange control of <objects>": "exchange_control($1)",
        "exchange life totals with <player>": "exchange_totals(several(actor,$1))",
    },
)
define(
    "clause",
    {
        "the ring tempts you": "tempt(you)",
        "<player> exchange life totals": "exchange_totals($1)",
        "<object> is|are|'s no longer suspected": "undesignate($1,suspected)",
        "all damage already? dealt to <object> is healed": "heal($1)",
    },
)
define_words("designation", {name: name for name in ("monstrous", "renowned", "suspected", "saddled")})
define("quality", {"<designation>": "designated($1)", "paired": "paired", "unpaired": "non(paired)"})
define(
    "deed",
    {
        "become(s) &renowned|monstrous|suspected <designation>": "does(designate(doer,$1))",
        "become(s) saddled until end of turn": "does(designate(doer,saddled))",
        "explore(s)": "keyword_deed(explore)",
        "connive(s)": "keyword_deed(connive)",
        "endure(s) <number>": "keyword_deed(endure,$1)",
    },
)
define(
    "object_event",
    {
        "become(s) monstrous": "event(does(monstrosity),it)",
        "become(s) renowned": "event(designated(renowned),it)",
        "explore(s)": "event(does(explore),it)",
        "connive(s)": "event(does(connive),it)",
        "exploits <indefinite>": "event(does(exploit),it,$1)",
        "attack(s) while <adjective>": lambda test: Event(
            "attacks", "it", facts=[("while", ("count", ("and", "subject", test)))]
        ),
    },
)
define(
    "player_event",
    {
        "proliferate(s)": "event(does(proliferate),it)",
        "investigate(s)": "event(does(investigate),it)",
        "exert(s) <indefinite>": "event(does(exert),$1,it)",
        "complete(s) a dungeon": "event(does(complete_dungeon),it)",
        "become(s) the monarch": "event(designated(monarch),it)",
        "choose a creature as your ring-bearer": "event(does(choose_bearer),it)",
    },
)
define("simple_event", {"the ring tempts you": lambda: [Event(("does", "tempt"), "you")]})
define(
    "reference",
    {
        "the creature it|~ haunts": "kept(haunted)",
        "the exploited creature": lambda: Pronoun("creature"),
    },
)
define("object", {"your ring-bearer": lambda: Phrase("all", _BEARER)})
define("complement", {"your ring-bearer": lambda: all_of(_BEARER.objects, ("zone", "battlefield"))})
define("complement", {"paired with another creature": "paired"})
define(
    "static",
    {
        "as long as ~ is paired with another creature , both_creatures|each_of_those_creatures <predicates>": (
            "provided(count(and(self,paired)),continuous(and(or(self,partner),anything),$1))"
        )
    },
)
define("simple_player", {"the monarch": "holder(monarch)"})
define(
    "player_state",
    {
        "is|are|'re the monarch": "designated(monarch)",
        "has|have the initiative": "designated(initiative)",
        "has|have the city 's blessing": "designated(citys_blessing)",
        "'ve|has|have completed a dungeon": "designated(completed_dungeon)",
        "haven't completed tomb of annihilation": "non(designated(tomb))",
        "has|have max speed": "compares(noted(speed),ge,4)",
        "is|are|'re poisoned": 'has_counter("poison")',
        "aren't|isn't|'re_not the monarch": "non(designated(monarch))",
    },
)
define(
    "simple_condition",
    {
        "<player> <player_state>": _has,
        "there is no monarch": "negate(count(and(player,designated(monarch))))",
        "tribute wasn't paid": "negate(stat(noted(tribute),self))",
        "<reference> devoured a creature": "stat(noted(devoured),as_it_was($1))",
        "the ring has tempted you <numeral> or more times this game": "compare(ge,stat(noted(ring),you),$1)",
    },
)
define("player_qualifier", {"who <player_state>": "$1"})
define("simple_amount", {"<whose> speed": "stat(noted(speed),$1)"})
define("countable", {"creature(s) <reference> devoured": "stat(noted(devoured),as_it_was($1))"})
define("cost_item", {"exert ~": lambda: ["exert"]})
define(
    "line",
    {
        "max speed — <line>": lambda abilities: _only_with(("needs_max_speed",), abilities),
        "as ~ attacks , <effect>": lambda effect: [("as_attacks", effect)],
        "if ~ hasn't been exerted this turn , you may exert it as it attacks . <effect>": lambda rest: [
            ("as_attacks", [("if", _FRESH, ("acting", "you", ("may", ("exert", "self"))), "nothing"), *rest])
        ],
        "you may exert ~ as it|he|she attacks . <effect>?": lambda rest: (
            [("as_attacks", [("acting", "you", ("may", ("exert", "self"))), *(rest or [])])]
            if not rest or is_a(rest[0], "when_done")
            else None
        ),
    },
)


def _devoured(noun: Noun | None, n: int) -> list[Node]:
    kind = noun.objects if noun else ("type", "creature")
    return [all_of(("zone", "battlefield"), kind, _YOURS), n]


def _championed(noun: Noun) -> Node:
    return Phrase("some", replace(noun, objects=all_of(noun.objects, _YOURS), other=True))


def _number_and_cost(n: Node, mana: list[Node]) -> Node:
    return {"number": n, "cost": Cost(mana)}


define("devoured", {"<types>? <numeral>": _devoured})
define("championed", {"<nominal>": _championed})
define("number_and_cost", {"<number> — <mana_cost>": _number_and_cost})
define("numeral_or_none", {"<numeral>?": lambda n: n or 0})
define("power_only", {"<numeral>": lambda n: [n, 0]})
define("keyword_number", {"<numeral>": "$1", "x <where>": "$1"})
define(
    "keyword",
    {"hexproof <from_qualities>": lambda qualities: Keyword("hexproof", {"$": any_of(*qualities)})},
)
