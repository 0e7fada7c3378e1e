"""The words that cards compile to, with the sorts of their arguments.

A sort is a key of VOCABULARY, or one of the open sorts `Number`, `String`, `Constant`, `Var` (read), `NewVar` (set),
`Slot`, `Ability`, `Cost` and `Card`. A fact's first argument, the id that it describes, is left out.
"""

from mtgasp.oracle.vocabulary import casting, core, layouts
from mtgasp.oracle.vocabulary.core import INCLUDES
from mtgasp.oracle.vocabulary.events import REPLACEMENTS, WITH_AMOUNT, WITHOUT_OTHER
from mtgasp.terms import parse

__all__ = ["INCLUDES", "REPLACEMENTS", "VOCABULARY", "WITHOUT_OTHER", "WITH_AMOUNT"]

_PARTS = (core.WORDS, casting.WORDS, layouts.WORDS)


def _entry(text: str) -> tuple[tuple[str, int], tuple[str, ...]]:
    word, *sorts = parse(text) if "(" in text else (text,)
    return (word, len(sorts)), tuple(sorts)


VOCABULARY = {
    sort: dict(_entry(word) for each in _PARTS for word in each.get(sort, "").split())
    for part in _PARTS
    for sort in part
}
"""For each sort, the sorts of the arguments of each (word, arity)."""
