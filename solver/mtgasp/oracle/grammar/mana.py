"""The mana that an ability adds."""

import re
from itertools import combinations

from mtgasp.oracle.grammar.amounts import times
from mtgasp.oracle.grammar.notation import define, define_list, define_token, define_words
from mtgasp.oracle.mana_symbols import MANA_TYPES
from mtgasp.oracle.tree import Node, chain


def _symbols(token: str) -> Node:
    if not re.fullmatch(r"(\{[wubrgc]\})+", token):
        return None
    return ("mana", *(token.count(kind) for kind in MANA_TYPES))


def _repeated(mana: Node, amount: Node) -> Node:
    present = [(kind, n) for kind, n in zip(MANA_TYPES, mana[1:], strict=True) if n]
    return ("all_one", times(present[0][1], amount), present[0][0]) if len(present) == 1 else None


def _one_of_each(group: Node, counts: tuple[int, ...] = ()) -> Node:
    """One mana of each colour among the objects, as a test of each colour in turn."""
    if len(counts) == 5:
        return ("mana", *counts, 0)
    present = ("count", ("and", group, ("color", MANA_TYPES[len(counts)])))
    return ("depending", present, _one_of_each(group, (*counts, 1)), _one_of_each(group, (*counts, 0)))


def _two_colors() -> Node:
    pairs = combinations(MANA_TYPES[:5], 2)
    return chain("one_or", [("mana", *(int(kind in pair) for kind in MANA_TYPES)) for pair in pairs])


define_token("mana_symbols", _symbols)
define_words("mana_type", {f"{{{kind}}}": kind for kind in MANA_TYPES})
define_list("either_symbols", "mana_symbols", "or", shortest=1)
define_list("mana_types", "mana_type", "and/or")
define("producer", {"that? <reference>": "as_it_was($1)", "<reference>": "as_it_was($1)", "that? <object>": "$1"})
define(
    "palette",
    {
        "any one? color": "any_color",
        "a color of your choice": "any_color",
        "the chosen color": "the_chosen_color",
        "that color|type": "that_palette",
        "any one? type <producer> could produce": "types_produced_by($1)",
        "any one? color <producer> could produce": "colors_produced_by($1)",
        "any type that <nominal> produced": "just_produced",
        "any color among <group>": "colors_of($1)",
        "any of <whose_object> colors": "colors_of(as_it_was($1))",
    },
)
define(
    "mana",
    {
        "<either_symbols>": lambda options: chain("one_or", options),
        "<mana_symbols> <for_each>": _repeated,
        "<quantity> <mana_symbols>": lambda amount, mana: _repeated(mana, amount),
        "an amount of <mana_symbols> equal to <amount>": _repeated,
        "<quantity> mana of <palette>": "all_one($1,$2)",
        "one mana of &the|that <palette> <for_each>": "all_one($2,$1)",
        "one mana of any color <for_each>": "any_mix($1,any_color)",
        "one mana of any type that <nominal> produced <for_each>": "any_mix($2,just_produced)",
        "an amount of mana of <palette> equal to <amount>": "all_one($2,$1)",
        "two mana of different colors": _two_colors,
        "<quantity> mana in any combination of colors": "any_mix($1,any_color)",
        "<quantity> mana in any combination of <mana_types>": lambda n, kinds: ("any_mix", n, chain("union", kinds)),
        "<mana_symbols> or one mana of <palette>": "one_or($1,all_one(1,$2))",
    },
)
define(
    "mana_change",
    {
        "twice as much of that mana instead": "multiply(2)",
        "<numeral> times as much of that mana instead": "multiply($1)",
        "<mana_type> instead of any other type and amount": "become($1)",
        "one mana of <palette> instead of any other type and amount": "become($1)",
        "<new_mana> instead of any other type": "retype($1)",
        "<new_mana> instead of any other color": "recolor($1)",
    },
)
define("new_mana", {"<mana_type>": "$1", "colorless mana": "c", "mana of <palette>": "$1"})
define(
    "statement",
    {
        "for each color among <group> , add one mana of that color": lambda group: (
            "acting",
            "you",
            ("add_mana", "actor", _one_of_each(group)),
        ),
        "<duration> , you may tap <group> for mana . spend this mana only to cast <group>": "borrow_lands($2,$3,$1)",
    },
)
define("shared", {"a color with the mana that <nominal> produced": "of_color_produced"})
