"""Choosing a value or a player, and the words that read the choice (607.2d)."""

from dataclasses import replace

from mtgasp.oracle import type_names as names
from mtgasp.oracle.grammar.notation import define, define_list, define_token
from mtgasp.oracle.tree import Node, Phrase, all_of, chain, parts


def _words(words: list[str] | tuple[str, ...]) -> Node:
    return chain("alternatives", [("word", names.constant(each)) for each in words])


def _changes(*changes: Node) -> list[Node]:
    return [("change", change) for change in changes]


def _retyped(kind: str, kept: Node, *choice: Node) -> list[Node]:
    return [*choice, *_changes(*([] if kept else [("clear_subtypes", kind)]), ("add_chosen_subtype", kind))]


def _card_name(adjectives: list[Node], kind: Node) -> Node:
    return ("card_name", all_of(*(part for each in adjectives for part in parts("and", each)), kind or "anything"))


_BASIC = _words(names.BASIC_LAND_TYPES)
define_token("anchor", lambda token: token[7:] if token.startswith("anchor_") else None)
define("line", {"<anchor> : <line>": lambda word, abilities: [("if_chosen", word, each) for each in abilities]})
define("named_kind", {"<card_type>": "type($1)"})
define("option", {"<card_type>": "$1", "<subtype>": "$1", "odd": "odd", "even": "even", "<anchor>": "$1"})
define_list("options", "option", "or")
define_list("color_options", "color", "or")
define(
    "value",
    {
        "a color": "color",
        "a color other than <color>": "color_but($1)",
        "a creature type": "creature_type",
        "a land type": "land_type",
        "a basic land type": lambda: _BASIC,
        "a card type": lambda: _words(names.CARD_TYPES),
        "a permanent type": lambda: _words(names.PERMANENT_TYPES),
        "a|an|any <adjective>* <named_kind>? card name": _card_name,
        "a number between <numeral> and <numeral>": "between($1,$2)",
        "<options>": _words,
        "<color_options>": lambda colors: chain("alternatives", [("color", each) for each in colors]),
    },
)
define(
    "action",
    {
        "choose(s) <value>": "choose_value(actor,$1)",
        "choose(s) <value> and <value>": lambda *values: ("sequence", [("choose_value", "actor", v) for v in values]),
        "choose(s) a|an <player_noun>": lambda noun: ("choose_player", Phrase("some", noun)),
        "choose(s) a|an <player_noun> at random": lambda noun: ("choose_player", Phrase("some", noun, at_random=True)),
        "choose(s) <simple_player>": lambda who: ("pick", who) if getattr(who, "determiner", "") == "target" else None,
        "choose(s) <objects>": "pick($1)",
    },
)
define(
    "mana",
    {"<mana_type> or <mana_type> <for_each>": "any_mix($3,union($1,$2))"},
)
define("simple_player", {"the chosen player|opponent": "chosen_one"})
define("simple_amount", {"the chosen number": "chosen_number"})
define("possession", {"the_chosen|that name": "chosen_name"})
define("qualifier", {"of the chosen card type": "chosen_type", "of the chosen creature type": "chosen_type"})
define("qualifier", {"of the chosen color and type": "and(chosen_color,chosen_type)"})
define("complement", {"the chosen color": "chosen_color", "of the chosen type": "chosen_type"})
define("protected_quality", {"the chosen card? type": "chosen_type", "the chosen name": "chosen_name"})
define("protected_quality", {"the chosen player": "controlled_by(chosen_player)"})
define("recolored", {"in addition to its|their other colors": "kept"})
define(
    "predicate",
    {
        "is|are|become(s) the_chosen|that type <kept>?": lambda kept: [("chosen_subtype", bool(kept))],
        "is|are|become(s) the chosen creature type <kept>?": lambda kept: _retyped("creature", kept),
        "is|are|become(s) the_chosen|that color <recolored>?": lambda kept: _changes(
            *([] if kept else ["clear_colors"]), "add_chosen_color"
        ),
        "become(s) the creature type of your choice <kept>?": lambda kept: _retyped(
            "creature", kept, ("choice", "creature_type")
        ),
        "become(s) the basic land type of your choice <kept>?": lambda kept: _retyped("land", kept, ("choice", _BASIC)),
        "become(s) the color of your choice": lambda: [
            ("choice", "color"),
            *_changes("clear_colors", "add_chosen_color"),
        ],
        "is|are|become(s) all colors": lambda: _changes(*(("add_color", color) for color in "wubrg")),
        "is|are|become(s) <colors> <recolored>": lambda colors, _: _changes(*(("add_color", c) for c in colors)),
    },
)
define(
    "object",
    {
        "all? <noun> of the creature type of your choice": lambda noun: (
            (
                "after_choosing",
                "creature_type",
                Phrase("all", replace(noun, objects=all_of(noun.objects, "chosen_type"))),
            )
            if noun.plural
            else None
        )
    },
)
