"""What is known of the rules once they are analysed for slicing and batching."""

from typing import NamedTuple, TypeAlias

from mtgasp.engine.patterns import Pattern, PatternSet, Signature

ALARMS: set[Signature] = {("refuse", 1), ("too_large", 0)}
"""Outputs that count even where a state has no answer set."""
STATE = "State_"
"""The variable for the state in a batch's rules."""
Watching: TypeAlias = dict[int, tuple[int, ...]]
"""The numbers of rules, each under the one of its needs that is likeliest to be missing."""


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
    watching: Watching
    focus: tuple[Focus, ...]
    features: int
    """Those that its rules need or read."""
    channels: int
    open_channels: int
    """Those that are open before any rule fires."""
    apart: int
    """The rules for apart/0."""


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
    arities: dict[str, list[tuple[int, bool]]]
    """Those of each input predicate, and whether it is the state's."""
