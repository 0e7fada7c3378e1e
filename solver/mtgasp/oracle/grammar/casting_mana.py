"""What mana carries with it (106.6), and the mana that was spent on a spell."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.mana_symbols import MANA_TYPES
from mtgasp.oracle.tree import Event, Keyword, Node, Noun, Phrase, any_of, chain, negated


def _spells(phrase: Node) -> Node:
    is_spell = isinstance(phrase, Phrase) and phrase.noun.zone == "stack"
    return ("unzoned", replace(phrase, determiner="all")) if is_spell else None


def _sources(phrase: Node) -> Node:
    """ "Abilities of creatures" means permanents, and "of creature sources" any object."""
    return replace(phrase, determiner="all") if isinstance(phrase, Phrase) else None


def _nonspells(noun: Noun) -> Node:
    return [("spend_only", negated(noun.objects)), ("spend_off_stack",)] if noun.zone == "stack" else None


define("some_kind", {"<group>": "$1", "<singular>": "$1"})
define("spell_group", {"<some_kind>": _spells})
define_list("spell_groups", "spell_group", "or", shortest=1)
define("source_group", {"<some_kind>": _sources})
define(
    "mana_use",
    {
        "to? cast <spell_groups>": lambda groups: ("spend_only", any_of(*groups)),
        "to? activate abilities|an_ability": "spend_to_activate(anything)",
        "to? activate abilities|an_ability of <source_group>": "spend_to_activate($1)",
    },
)
define(
    "gift_of_mana",
    {
        "that_spell|it can't be countered": "uncounterable",
        "it|that_creature gains <keyword> <duration>?": lambda keyword, duration: ("gaining", keyword, duration),
        "it|that_creature enters with an additional <counter> on it": "entering_with($1)",
    },
)
define("mana_duration", {"until end of turn": "end_of_turn", "until end of combat": "end_of_combat"})
define(
    "mana_mark",
    {
        ". spend this mana only <mana_use>": lambda use: [use],
        ". spend this mana only <mana_use> ,? or|and <mana_use>": lambda one, other: [one, other],
        ". this mana can't be spent to cast a? <unqualified>": _nonspells,
        ", and <gift_of_mana>": lambda gift: [("when_spent", "anything", gift)],
        ". if that|this mana is spent on|to_cast <spell_group> , <gift_of_mana>": lambda spells, gift: [
            ("when_spent", spells, gift)
        ],
        ". when that_mana_is_spent|you_spend_this_mana to cast <spell_group> , <statement>": lambda spells, effect: [
            ("when_spent", spells, ("triggering", effect))
        ],
        ". <mana_duration> , you|they don't lose this mana as steps and_phases? end": lambda end: [("mana_lasts", end)],
    },
)
define(
    "action",
    {
        "add(s) <mana> <mana_mark>+": lambda mana, marks: (
            "marked_mana",
            mana,
            [each for some in marks for each in some],
        )
    },
)


def _was_spent(mana: Node, spell: Node) -> Node:
    tests = [("compare", "ge", ("spent", kind), n) for kind, n in zip(MANA_TYPES, mana[1:], strict=True) if n]
    return ("of_self", spell, chain("both", tests))


define("spent_on", {"spent to cast <this_spell>": "$1", "spent to cast her|him": "self"})
define("mana_color", {"<color>": "$1", "colorless": "c"})
define("spent_total", {"mana spent to cast <reference>": "mana_spent_on($1)"})
define("countable", {"color(s) of mana <spent_on>": "of_self($1,spent(colors))", "<spent_total>": "$1"})
define("simple_amount", {"the amount of <spent_total>": "$1"})
define(
    "simple_condition",
    {
        "<mana_symbols> was <spent_on>": _was_spent,
        "<mana_symbols> wasn't <spent_on>": lambda *found: ("negate", _was_spent(*found)),
        "at least <numeral> <mana_color> mana was <spent_on>": "of_self($3,compare(ge,spent($2),$1))",
        "no mana was spent to cast <reference>": "negate(mana_spent_on($1))",
        "at least <numeral> mana was spent to cast <reference>": "compare(ge,mana_spent_on($2),$1)",
        "<numeral> or more mana was spent to cast <reference>": "compare(ge,mana_spent_on($2),$1)",
    },
)


def _expends(amount: int) -> Event:
    """700.14: the total for the turn reaches the amount with this spell."""
    total = ("times_this_turn", "spends", "you", "anything")
    reached = (
        "both",
        ("compare", "ge", total, amount),
        ("compare", "lt", ("minus", total, ("number", "amount")), amount),
    )
    return Event("spends", "you", facts=[("while", reached)])


define("event", {"you expend <numeral>": lambda amount: [_expends(amount)]})
define("keyword", {"modular — sunburst": lambda: Keyword("modular", ("spent", "colors"))})
define("line", {"~ enters with counters for its sunburst .": lambda: [("sunburst",)]})

define(
    "player_predicate",
    {
        "don't lose unspent <mana_color>? mana as steps and phases end": lambda kind: [
            ("rule", ("keeps_mana", kind or "any", "same"))
        ]
    },
)
define(
    "bare_static",
    {
        "if you would lose unspent mana , that mana becomes <mana_color> instead": lambda kind: (
            "facts",
            [("rule", "you", ("keeps_mana", "any", kind))],
        )
    },
)
define("countable", {"unspent <mana_color> mana you have": "unspent($1)"})
