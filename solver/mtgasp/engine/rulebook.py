"""The rules of asp/, analysed for slicing and batching, and cached on disk."""

import hashlib
import os
import pickle
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mtgasp.cache import cache_folder
from mtgasp.engine.patterns import Pattern, PatternSet, Signature

ALARMS: set[Signature] = {("refuse", 1), ("too_large", 0)}
"""Outputs that count even where a state has no answer set."""
STATE = "State_"
"""The variable for the state in a batch's rules."""
_ANALYSERS = "analysis batching bits flows numbering patterns propagation rulebook syntax"


class Rule(NamedTuple):
    """Its numbers are features: the atom patterns that rules read, and the phrases that they look for in an argument.

    The patterns of input facts have the lowest numbers, and the phrases the next.
    """

    plain: str
    head: str
    body: tuple[tuple[str, tuple[int, ...]], ...]
    """With the head, the rule for a batch. Each literal has the features without any one of which it is true."""
    needs: tuple[int, ...]
    reads: tuple[int, ...]
    gives: frozenset[int]
    opens: tuple[int, ...]
    """The channels that it passes terms through."""
    is_root: bool
    chooses: bool
    is_ambient: bool
    """Whether it fires for any task, as the characteristics of objects do."""


class Channel(NamedTuple):
    """A way for part of an input fact into the rules. Of card language, only what an open channel takes counts."""

    number: int
    path: tuple[int, ...]
    reach: int
    """The phrase features of the arguments that it leads to."""
    follows: bool
    """Whether rules can go on to read the facts of an id that comes this way."""


class Focus(NamedTuple):
    """A rule of asp/interface/focus.lp: if the state can meet `needs`, load each entity with a fact of a kind."""

    needs: tuple[int, ...]
    kind: int
    """Its place in the rulebook's `focus`."""


class Stage(NamedTuple):
    rules: tuple[Rule, ...]
    focus: tuple[Focus, ...]
    features: int
    """Those that its rules need or read."""
    channels: int
    open_channels: int
    """Those that are open before any rule fires."""


class Asked(NamedTuple):
    """The word of a says/2 or mentions/1 that a rule reads."""

    word: Pattern
    beside: frozenset[str]
    """The card predicates that the rule needs of the same id. An id without them needn't say the word."""


class Rulebook(NamedTuple):
    stages: dict[str, Stage]
    inputs: PatternSet
    phrases: PatternSet
    channels: dict[int, list[Channel]]
    """By the feature of the pattern that they take from."""
    focus: tuple[int, ...]
    """For each kind of fact that a focus rule looks for, the features that it must all have."""
    language: set[Signature]
    strings: frozenset[str]
    """Those that rules look for."""
    says: tuple[Asked, ...]
    mentions: tuple[Asked, ...]
    outputs: tuple[Signature, ...]


def rule_files() -> list[Path]:
    """asp/ is inside an installed package, and at the top of a checkout."""
    package = Path(__file__).parent.parent
    folder = package / "asp" if (package / "asp").is_dir() else package.parent.parent / "asp"
    return sorted(folder.rglob("*.lp"))


@cache
def rulebook() -> Rulebook:
    files = rule_files()
    analysers = [Path(__file__).with_name(f"{name}.py") for name in _ANALYSERS.split()]
    version = hashlib.sha256(b"".join(file.read_bytes() for file in files + analysers)).hexdigest()[:16]
    stored = cache_folder() / f"rules-{version}.pickle"
    if stored.exists():
        book: Rulebook = pickle.loads(stored.read_bytes())
        return book
    from mtgasp.engine.analysis import analyse  # Late: networkx takes a fifth of a second to import.

    book = analyse(files)
    draft = stored.with_suffix(f".{os.getpid()}")
    draft.write_bytes(pickle.dumps(book))
    draft.replace(stored)
    return book
