"""The grammar of card language. Each module adds its rules when it is imported."""

from mtgasp.oracle.grammar import (
    amounts,
    conditions,
    continuous,
    costs,
    events,
    lines,
    mana,
    nouns,
    phrases,
    replacements,
    sentences,
    sizes,
    verbs,
    words,
)
from mtgasp.oracle.grammar.notation import parse, parse_definition

__all__ = [
    "amounts",
    "conditions",
    "continuous",
    "costs",
    "events",
    "lines",
    "mana",
    "nouns",
    "parse",
    "parse_definition",
    "phrases",
    "replacements",
    "sentences",
    "sizes",
    "verbs",
    "words",
]
