"""The words that cards compile to, with the sorts of their arguments.

A sort is a key of VOCABULARY, or one of the open sorts `Number`, `String`, `Constant`, `Var` (read), `NewVar` (set),
`Slot`, `Ability`, `Cost` and `Card`. A fact's first argument, the id that it describes, is left out.

Each module of this folder may add to any of the tables below, under the same name. `WORDS` adds to VOCABULARY.
"""

import importlib
import pkgutil
from collections.abc import Iterable
from typing import Any

from mtgasp.terms import parse

_MODULES = [importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]


def _words(listed: str | Iterable[str]) -> Iterable[str]:
    return listed.split() if isinstance(listed, str) else listed


def _members(table: str) -> frozenset[str]:
    return frozenset(word for module in _MODULES for word in _words(getattr(module, table, ())))


def _merged(table: str) -> dict[str, Any]:
    """Strings or tuples that several modules give for one key are joined."""
    merged: dict[str, Any] = {}
    for module in _MODULES:
        for key, value in getattr(module, table, {}).items():
            merged[key] = (*merged.get(key, ()), *_words(value))
    return merged


def _entry(text: str) -> tuple[tuple[str, int], tuple[str, ...]]:
    word, *sorts = parse(text) if "(" in text else (text,)
    return (word, len(sorts)), tuple(sorts)


VOCABULARY = {sort: dict(map(_entry, words)) for sort, words in _merged("WORDS").items()}
"""For each sort, the sorts of the arguments of each (word, arity)."""
INCLUDES: dict[str, tuple[str, ...]] = _merged("INCLUDES")
"""The sorts whose every term also belongs to this one."""
REPLACEMENTS: dict[str, tuple[str, ...]] = _merged("REPLACEMENTS")
"""The events that can be replaced, and how."""
WITH_AMOUNT = _members("WITH_AMOUNT")
"""The events that have an amount."""
WITHOUT_OTHER = _members("WITHOUT_OTHER")
"""The events that have only a subject."""
OF_SELF = _members("OF_SELF")
"""The words that read `self` without naming it, so that a started effect with one must capture it."""
SIMULTANEOUS = _members("SIMULTANEOUS")
"""The instructions that `together` can hold."""
FOR_MANY_PLAYERS = _members("FOR_MANY_PLAYERS")
"""The instructions whose first argument may be several players, who then act at once."""


def positions(sort: str, *words_of: str) -> dict[str, int]:
    """For each word of those sorts that has an argument of this one, the place of the first, from 1."""
    entries = [(word, sorts) for each in words_of for (word, _), sorts in VOCABULARY[each].items()]
    return {word: sorts.index(sort) + 1 for word, sorts in entries if sort in sorts}
