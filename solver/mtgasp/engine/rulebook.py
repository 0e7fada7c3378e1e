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


class Rule(NamedTuple):
    """Its numbers are features of its stage: the atom patterns that the stage's rules read, and the phrases in them."""

    plain: str
    batched: str
    needs: tuple[int, ...]
    reads: tuple[int, ...]
    feeds: tuple[int, ...]
    carries: tuple[int, ...]
    """The lanes whose phrases it passes on."""
    is_root: bool
    chooses: bool
    is_ambient: bool
    """Whether it fires for any task, as the characteristics of objects do."""


class Focus(NamedTuple):
    """A rule of asp/interface/focus.lp: if the state can meet `needs`, load each entity with a fact that has `own`."""

    needs: tuple[int, ...]
    own: int


class Stage(NamedTuple):
    rules: tuple[Rule, ...]
    focus: tuple[Focus, ...]
    inputs: PatternSet
    phrases: PatternSet
    lanes: dict[Signature, int]
    """The card predicates that hold card language. Their phrases count only once some rule passes them on."""
    feature_count: int


class Rulebook(NamedTuple):
    stages: dict[str, Stage]
    says: tuple[Pattern, ...]
    mentions: tuple[Pattern, ...]
    outputs: tuple[Signature, ...]


def rule_files() -> list[Path]:
    """asp/ is inside an installed package, and at the top of a checkout."""
    package = Path(__file__).parent.parent
    folder = package / "asp" if (package / "asp").is_dir() else package.parent.parent / "asp"
    return sorted(folder.rglob("*.lp"))


@cache
def rulebook() -> Rulebook:
    files = rule_files()
    analysers = [Path(__file__).with_name(f"{name}.py") for name in ("rulebook", "analysis", "syntax", "patterns")]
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
