"""Whole lines of text. Each gives a list of abilities."""

from dataclasses import replace

from mtgasp.oracle.grammar.amounts import times, where
from mtgasp.oracle.grammar.notation import define, define_list, define_token, define_words
from mtgasp.oracle.tree import Cost, Event, Keyword, Node, Noun, Phrase, Pronoun, all_of, any_of, is_a, walk
from mtgasp.oracle.type_names import SUBTYPE_KINDS, constant
from mtgasp.terms import quote


def _facts(*facts: Node) -> Node:
    return ("facts", list(facts))


def _cost_change(spells: Node, change: list[Node], each: Node = None) -> Node:
    return ("cost_change", spells, (change[0], times(change[1], each)))


def _defined(*changes: Node) -> Node:
    return ("defined", list(changes))


def _while_so_many(bound: list[Node], group: Node, effect: Node) -> Node:
    """In "if there are two such permanents, they ...", the effect is on those that are counted."""
    if not is_a(effect, "continuous") or effect[1] != Pronoun(plural=True):
        return None
    return ("provided", ("compare", bound[0], ("count", group), bound[1]), ("continuous", group, effect[2]))


def _equip(noun: Noun, cost: Cost) -> Keyword | None:
    creature = replace(noun, objects=all_of(("type", "creature"), noun.objects))
    return Keyword("equip", {"unqualified": creature, "cost": cost}) if "creature" in noun.words else None


def _cast_by(noun: Noun, player: Node, more: list[Node]) -> Node:
    if noun.zone != "stack" or any(qualifier[0] in ("in", "among") for qualifier in more):
        return None
    return Phrase(
        "all", replace(noun, objects=all_of(noun.objects, *([("controlled_by", player)] if player else []), *more))
    )


define("caster", {"<player> cast(s)": "$1"})
define("spells", {"~": "self", "each? <noun> <caster>? <qualifier>*": _cast_by})
define(
    "cost_change",
    {
        "cost(s) <generic_mana> more to cast": lambda n: ["more", n],
        "cost(s) <generic_mana> less to cast": lambda n: ["less", n],
    },
)
define(
    "bare_static",
    {
        "<continuous>": "$1",
        "<replacement>": "$1",
        "<object> enter(s) the_battlefield? <entries>": lambda what, hows: (
            "several",
            *(("replacement", Event("enters", what), how, None) for how in hows),
        ),
        "<spells> <cost_change> <for_each>?": _cost_change,
        "<spells> has|have affinity for <affinity>": lambda spells, n: ("cost_change", spells, ("less", n)),
        "<spells> that would cost less than <numeral> mana to cast costs <numeral> mana to cast": (
            lambda spells, less, least: ("cost_change", spells, ("at_least", least)) if less == least else None
        ),
        "you may <payment> rather than pay ~ 's mana cost": lambda cost: _facts(
            ("alternative_cost", "alternative", cost, "hand")
        ),
        "you may cast ~ without paying its mana cost": lambda: _facts(
            ("alternative_cost", "alternative", Cost([("generic", 0)]), "hand")
        ),
    },
)
define(
    "static",
    {
        "<bare_static>": "$1",
        "<bare_static> <where>": where,
        "as_long_as|if there are <bound> <group> , <continuous>": _while_so_many,
        "as_long_as|if <condition> , <static>": "provided($1,$2)",
        "<period> , <static>": "provided($1,$2)",
        "<bare_static> as_long_as|if <condition>": "static_if($1,$2)",
        "<bare_static> unless <condition>": "static_if($1,negate($2))",
        "<bare_static> <period>": "static_if($1,$2)",
        "~ 's power and toughness are each equal to <amount>": lambda n: _defined(
            ("set_power", n), ("set_toughness", n)
        ),
        "~ 's power is equal to <amount>": lambda n: _defined(("set_power", n)),
        "~ 's toughness is equal to <amount>": lambda n: _defined(("set_toughness", n)),
        "~ 's power is equal to <amount> and its toughness is equal to that number plus <numeral>": lambda n, more: (
            _defined(("set_power", n), ("set_toughness", ("plus", n, more)))
        ),
        "as an additional cost to cast ~ , <payment>": lambda cost: _facts(("additional_cost", cost)),
        "as an additional cost to cast ~ , you may <payment>": lambda cost: _facts(
            ("optional_cost", "additional", cost)
        ),
        "~ escapes with <counters> on it": lambda counters: (
            "provided",
            ("paid", "escape"),
            ("replacement", Event("enters", "self"), ("with_counters", *counters), None),
        ),
        # Every card is face up.
        "you may look at the top card of your library any time": _facts,
        "players|your_opponents? play with the top card of your|their library|libraries revealed": _facts,
        "players|your_opponents? play with your|their hand(s) revealed": _facts,
        "if you would draw a card while <condition> , <instead>": lambda condition, how: (
            "provided",
            condition,
            ("replacement", Event("draws", "you"), how, None),
        ),
        "if <damage_kind> would be dealt to ~ while <condition> , <damage_change>": lambda kind, condition, how: (
            "about",
            "self",
            ("provided", condition, ("replacement", Event(kind, other="self"), how, None)),
        ),
        "cast ~ only if <condition>": lambda test: _facts(("cast_only_if", test)),
        "cast ~ only <period>": lambda test: _facts(("cast_only_if", test)),
        "spend only <color> mana on x": lambda color: _facts(("x_only", color)),
        # 113.6n: these act before the game, and so in no position.
        "a deck can have any_number_of cards <name>": lambda name: _facts(),
        "a deck can have up to <numeral> cards <name>": lambda most, name: _facts(),
        "~ can be your commander": _facts,
    },
)
define("static_sentence", {"<static> .": "$1"})


def _statics(statics: list[Node]) -> list[Node]:
    """After an unconditional sentence about the card or its host, "it" means the same in the next ones."""
    first, *rest = statics
    topic = (
        first[1]
        if is_a(first, "continuous")
        else first[1][1].subject
        if is_a(first, "several") and is_a(first[1], "replacement")
        else None
    )
    if topic == "self" or is_a(topic, "host"):
        rest = [("about", topic, each) for each in rest]
    return [("static", each) for each in (first, *rest)]


define(
    "protected_quality",
    {
        "<color>": "color($1)",
        "&multicolored|monocolored|colorless <quality>": "$1",
        "everything": "anything",
        "all_colors|each_color": "non(colorless)",
        "spells that are one or more colors": "and(zone(stack),non(colorless))",
        "the chosen color": "chosen_color",
        "the color of your choice": "after_choosing(color,chosen_color)",
        "<nominal>": lambda noun: noun.objects if noun.plural and not noun.words & {"spell", "permanent"} else None,
    },
)
define("from_quality", {"from <protected_quality>": "$1"})
define_list("from_qualities", "from_quality", "and", shortest=1)
define("protected_from", {"<from_qualities>": lambda qualities: any_of(*qualities)})
define(
    "affinity",
    {
        "<nominal>": lambda noun: (
            "count",
            Phrase("all", replace(noun, objects=all_of(noun.objects, ("controlled_by", "you")))),
        )
    },
)
define("enchantable", {"<noun>": lambda noun: Phrase("all", noun), "<player_noun>": lambda noun: Phrase("all", noun)})
define_words("cycled_type", {f"{name.lower()}cycling": ("subtype", constant(name)) for name in SUBTYPE_KINDS})
define("cycled_type", {"basic landcycling": "and(type(land),supertype(basic))", "landcycling": "type(land)"})
define(
    "keyword",
    {"<cycled_type> <keyword_cost>": lambda kind, cost: Keyword("cycling", {"type_word": Noun(kind), "cost": cost})},
)
define("keyword", {"equip <nominal> <keyword_cost>": _equip})
define("partner_name", {"<quoted>": lambda name: ("named", quote(name.text)) if name.text.isprintable() else None})
define("next_keyword", {",|; <keyword>": "$1"})


def _state_triggered(state: Node, condition: Node, effect: list[Node]) -> list[Node] | None:
    """603.8. What has happened is an event, not a state."""
    is_past = any(is_a(each, "happened", "result", "paid", "of_self", "this_way") for each in walk(state))
    return None if is_past else [("state_triggered", state, condition, effect)]


define(
    "or_is_lost",
    {
        "if you do , put ~ onto the battlefield . if you don't , put it into its owner 's graveyard .": (
            "if_not_done(turn_away)"
        ),
    },
)
define_token("any_word", lambda token: token)
# 103.5, 103.6: these act before the game, and so in no position.
define(
    "before_the_game",
    {
        "if ~ is in your opening hand": "start",
        "you may reveal ~ from your opening hand": "start",
        "any time you could mulligan": "start",
    },
)
define("intervening", {"if <condition> ,": "$1"})
define(
    "line",
    {
        "<keyword> <next_keyword>* .?": lambda first, rest: [first, *rest],
        "<cost> : <effect>": lambda cost, effect: [("activated", cost, effect)],
        "<trigger> , <intervening>? <effect>": lambda *found: [("triggered", *found)],
        "as ~ enters the_battlefield? , <effect>": lambda effect: [("as_enters", effect)],
        "you may have ~ enter as a copy of <copied> <copy_exceptions>? .": lambda it, but: [
            ("as_enters", [("enter_as", it, *([but] if but else []))])
        ],
        "you may have ~ enter tapped as a copy of <copied> <copy_exceptions>? .": lambda it, but: [
            ("as_enters", [("acting", "you", ("enter_as", it, *([but] if but else []))), ("if_done", "enter_tapped")])
        ],
        "if ~ would enter , you may <payment> instead . <or_is_lost>": lambda cost, lost: [
            ("as_enters", [("acting", "you", ("may", ("pay", cost))), lost])
        ],
        "if ~ would enter , sacrifice <singular> instead . <or_is_lost>": lambda thing, lost: [
            ("as_enters", [("acting", "you", ("sacrifice", thing)), lost])
        ],
        "when|whenever <condition> , <intervening>? <effect>": _state_triggered,
        "<before_the_game> <any_word>+": lambda *_: [("static", _facts())],
        "<static_sentence>+": _statics,
        "~ enters tapped and <predicates> .": lambda predicates: [
            ("static", ("replacement", Event("enters", "self"), "tapped", None)),
            ("static", ("continuous", "self", predicates)),
        ],
        "<static_sentence> it|they 's|'re still a? land(s) .": lambda first: [("static", ("keeping_types", first))],
        "&~_enters <static_sentence> as it enters , <effect>": lambda first, effect: [
            ("static", first),
            ("as_enters", effect),
        ],
    },
)
