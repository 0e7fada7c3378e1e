"""The features of facts: which patterns they match, and which phrases they can hand to the rules."""

from collections import defaultdict
from functools import reduce
from operator import getitem
from typing import NamedTuple

from mtgasp.engine.bits import mask, members, union
from mtgasp.engine.catalog import BLANK, Catalog
from mtgasp.engine.entities import forms
from mtgasp.engine.memo import Memo
from mtgasp.engine.patterns import Pattern, is_phrase, signature
from mtgasp.engine.rulebook import rulebook
from mtgasp.terms import parse, subterms


class Gate(NamedTuple):
    """What counts only once one of these channels is open."""

    channels: int
    features: int
    ids: tuple[str, ...] = ()


class Reading(NamedTuple):
    """That of a fact or an id, with the ids that it leads to other than through card language."""

    features: int
    gates: list[Gate]
    facts: list[tuple[int, str]]
    """The card facts, each after the patterns that it matches."""
    strings: frozenset[str]
    """Those in the fact, and in the id's own facts."""


class Row(NamedTuple):
    """A state fact."""

    text: str
    matched: int
    """The patterns that it matches."""
    owner: str | None
    others: tuple[str, ...]
    """The entities that it refers to."""
    features: int
    gates: list[Gate]
    channels: int
    """Those of all its gates."""
    ids: list[str]
    focus: int
    """The focus rules by which it could bring in its owner."""
    strings: frozenset[str]
    is_request: bool


class Outlined(NamedTuple):
    matched: int
    features: int
    gates: list[Gate]
    ids_through: int | None
    """The channels that lead on to its ids, if it is card language."""


class Features:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self._book = catalog, rulebook()
        self.of_id = Memo(self._read_id)
        self.of_outline = Memo(self._read_outline)
        self.of_fact = Memo(self._read_fact)
        self._templates = Memo(self._read_template)
        """No pattern names an entity, so facts that differ only in those are read once."""
        self._phrases: Memo[Pattern, int] = Memo(self._phrases_in)
        self._focus = Memo(self._focus_rules)
        self._focus_features = union(self._book.focus)

    def _read_fact(self, text: str) -> Row:
        template, entities, owner = forms[text]
        row = self._templates[template]
        return Row(text, row.matched, owner, entities[1:] if owner else entities, *row[4:])

    def _read_template(self, template: str) -> Row:
        blanked, ids, strings = self.catalog.outline(template)
        matched, features, _, _ = self.of_outline[blanked]
        gates = []
        for inner in map(self.of_id.__getitem__, ids):
            features, strings = features | inner.features, strings | inner.strings
            gates += inner.gates
        channels, focus = union([gate.channels for gate in gates]), self._focus[features & self._focus_features]
        is_request = template.startswith("request(")
        return Row(template, matched, None, (), features, gates, channels, ids, focus, strings, is_request)

    def _focus_rules(self, features: int) -> int:
        return mask([number for number, own in enumerate(self._book.focus) if features & own == own])

    def _read_id(self, identifier: str) -> Reading:
        features, gates, facts, strings = 0, [], [], frozenset[str]()
        for opening, closing, blanked, ids, quoted, _, _ in self.catalog.facts(identifier):
            matched, own, own_gates, ids_through = self.of_outline[blanked]
            if not matched:
                continue
            facts.append((matched, f"{opening}{identifier}{closing}"))
            features |= own
            gates += own_gates
            strings = strings | quoted if quoted else strings
            if ids and ids_through is not None:
                gates.append(Gate(ids_through, 0, tuple(ids)))
            elif ids:
                for inner in map(self.of_id.__getitem__, ids):
                    features |= inner.features
                    gates += inner.gates
                    facts += inner.facts
        return Reading(features, gates, facts, strings)

    def _read_outline(self, blanked: str) -> Outlined:
        matched = self._book.inputs.matching(fact := parse(blanked))
        taken = [
            (channel, reduce(getitem, channel.path, fact))
            for feature in members(matched)
            for channel in self._book.channels.get(feature, ())
        ]
        phrases = [self._phrases[term] & channel.reach for channel, term in taken]
        if signature(fact) not in self._book.language:
            return Outlined(matched, matched | union(phrases), [], None)
        gates: dict[int, int] = defaultdict(int)
        for (channel, _), features in zip(taken, phrases, strict=True):
            gates[features] |= 1 << channel.number
        ids_through = union(1 << each.number for each, term in taken if each.follows and BLANK in subterms(term))
        return Outlined(matched, matched, [Gate(gates[each], each) for each in gates if each], ids_through)

    def _phrases_in(self, term: Pattern) -> int:
        inner = union(map(self._phrases.__getitem__, term[1:])) if isinstance(term, tuple) else 0
        return self._book.phrases.matching(term) | inner if is_phrase(term) else 0
