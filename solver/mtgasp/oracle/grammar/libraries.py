"""Searching, revealing and placing cards in a library."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Node, Phrase


def _searches(phrases: list[Phrase], optional: bool = False) -> Node:
    return ("search", *(replace(each, least=0) if optional else each for each in phrases))


def _until(whose: Node, wanted: Phrase) -> Node:
    return ("reveal_until", whose, wanted) if wanted.least == wanted.most else None


define(
    "top_cards",
    {
        "the top card of <whose> library": "top($1,1)",
        "the top <number> cards of <whose> library": "top($2,$1)",
        "the top card !of": "top(actor,1)",
        "the top <number> cards !of": "top(actor,$1)",
        "<cards> from the top of <whose> library": "top($2,$1)",
        "the top half of <whose> library , rounded up": "top($1,quotient(plus(stat(library_size,$1),1),2))",
    },
)
define(
    "cards",
    {
        "half <whose> library , rounded down": "quotient(stat(library_size,$1),2)",
        "half <whose> library , rounded up": "quotient(plus(stat(library_size,$1),1),2)",
        "that many cards plus <numeral>": "plus(that_much,$1)",
        "that many cards minus <numeral>": "minus(that_much,$1)",
    },
)
define_list("all_sought", "singular", "and")
define_list("any_sought", "singular", "and/or")
define(
    "action",
    {
        "search(es) your|their library for <indefinite>": "search($1)",
        "search(es) your|their library for <all_sought>": _searches,
        "search(es) your|their library for <any_sought>": lambda phrases: _searches(phrases, optional=True),
        "search(es) your|their library_and/or_graveyard|graveyard_and/or_library for <singular>": "search_either($1)",
        "look(s)_at <top_cards>": "look($1)",
        "reveal(s) <top_cards>": "look($1,revealed)",
        "reveal(s) cards from the top of <whose> library until you|they reveal <indefinite>": _until,
        "put(s) <object> into <owners> library <ordinal> from the top": "bury($1,$3)",
    },
)
define("simple_condition", {"you search(ed) your library this way": "result(search)"})
define(
    "movable",
    {
        "all other cards revealed this way": "rest",
        "all cards revealed this way that weren't put onto the battlefield": "rest",
        "the_rest_of_the_cards|the_other_cards|the_rest_of_those_cards revealed_this_way?": "rest",
        "the rest of the cards revealed this way": "rest",
    },
)
