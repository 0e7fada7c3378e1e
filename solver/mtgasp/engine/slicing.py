"""Which of a stage's rules, state facts and card facts can matter to a state."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import compress
from operator import or_
from typing import NamedTuple

from mtgasp.engine.catalog import Catalog
from mtgasp.engine.entities import forms
from mtgasp.engine.memo import Memo
from mtgasp.engine.patterns import phrases_in, signature
from mtgasp.engine.propagation import Slice, slices, transpose
from mtgasp.engine.rulebook import Rule, Stage
from mtgasp.terms import parse

_MOST_SLICES = 20_000
_WORTH_A_GUARD = 10
"""How many states of a batch must be spared a rule."""

_is_request: Memo[str, bool] = Memo(lambda fact: fact.startswith("request("))


class _Fact(NamedTuple):
    """What a stage can make of a state fact."""

    text: str
    matched: int
    """The patterns that it matches."""
    features: int
    """Those, its phrases, and the same for the card facts behind it; then, a width apart, each lane's phrases."""
    owner: str | None
    refers_to: tuple[str, ...]
    focus: int
    """The focus rules by which it could bring in its owner."""
    ids: list[str]
    quoted: frozenset[str]
    """The strings in it, and in the card facts behind it."""


class _View:
    """The part of a state that is in focus, growing until its slice asks for no more."""

    def __init__(self, facts: Iterable[_Fact], width: int) -> None:
        self._texts, self._matched, self._features, self._owners, references, self._focus, _, quoted = zip(
            *facts, strict=True
        )
        self._links = list(compress(zip(self._owners, references, strict=True), references))
        self._loaded: set[str | None] = {None}
        if requested := frozenset().union(*compress(quoted, map(_is_request.__getitem__, self._texts))):
            self._loaded.update(compress(self._owners, map(requested.intersection, quoted)))
        self._width = width
        self._follow_links()
        self.features: int = self._all_features & (1 << width) - 1

    def widen(self, part: Slice) -> bool:
        before, features, width = len(self._loaded), self.features, self._width
        self._loaded.update(compress(self._owners, map(part.focus.__and__, self._focus)))
        if len(self._loaded) > before:
            self._follow_links()
        found, lanes = self._all_features, part.lanes << 1 | 1
        while lanes and found:
            if lanes & 1:
                self.features |= found
            lanes, found = lanes >> 1, found >> width
        self.features &= (1 << width) - 1
        return self.features != features

    def _follow_links(self) -> None:
        loaded = self._loaded
        while reached := [link for link in self._links if link[0] in loaded]:
            self._links = [link for link in self._links if link[0] not in loaded]
            loaded.update(*(entities for _, entities in reached))
        self._visible = list(map(loaded.__contains__, self._owners))
        self._all_features = reduce(or_, compress(self._features, self._visible))

    def read_by(self, reads: int) -> frozenset[str]:
        matched = map(reads.__and__, compress(self._matched, self._visible))
        return frozenset(compress(compress(self._texts, self._visible), matched))


class _Cards(NamedTuple):
    """What a stage reads of one id's facts and of those that they lead to."""

    features: int
    facts: dict[str, int]
    """The patterns that each matches."""
    quoted: frozenset[str]


class Slicer:
    def __init__(self, stage: Stage, catalog: Catalog, slicing: bool = True) -> None:
        self._stage, self._catalog = stage, catalog
        self._whole = None if slicing else Slice((1 << len(stage.rules)) - 1, (1 << stage.feature_count) - 1, 0, 0)
        self._slices: dict[int, Slice] = {}
        self._facts = Memo(self._read_fact)
        self._templates = Memo(self._read_template)
        self._cards = Memo(self._read_cards)
        self._outlines = Memo(self._read_outline)
        self._focus = Memo(self._focus_rules)
        self._focus_features = reduce(or_, [own for _, own in stage.focus])
        self._phrase_features = Memo(stage.phrases.matching)
        self.symmetry = stage.inputs.matching(("alike", "a", "b"))
        """The features by which the stage reads alike/2."""

    def inputs(self, states: Sequence[Iterable[str]]) -> list[tuple[frozenset[str], Slice]]:
        """For each state's facts, those that the stage's answers can depend on, and the slice that reads them."""
        if self._whole:
            return [(frozenset(facts), self._whole) for facts in states]
        if len(self._slices) > _MOST_SLICES:
            self._slices.clear()
        known, symmetry = self._slices, self.symmetry
        growing = views = [
            _View(filter(None, map(self._facts.__getitem__, facts)), self._stage.feature_count) for facts in states
        ]
        while growing:
            if new := list({view.features for view in growing}.difference(known)):
                known.update(zip(new, slices(self._stage, [each | symmetry for each in new]), strict=True))
            growing = [view for view in growing if view.widen(known[view.features])]
        return [(view.read_by(known[view.features].reads), known[view.features]) for view in views]

    def rules(self, chosen: int) -> list[Rule]:
        return [rule for number, rule in enumerate(self._stage.rules) if chosen >> number & 1]

    def users(self, slices: Sequence[Slice]) -> dict[Rule, list[int] | None]:
        """The rules of all the slices. An ambient one that many don't need comes with the places of those that do."""
        users: dict[Rule, list[int] | None] = {}
        columns = transpose([each.rules for each in slices], len(self._stage.rules))
        for rule, whom in compress(zip(self._stage.rules, columns, strict=True), columns):
            few = rule.is_ambient and whom.bit_count() + _WORTH_A_GUARD <= len(slices)
            users[rule] = [place for place in range(len(slices)) if whom >> place & 1] if few else None
        return users

    def card_facts(self, inputs: Iterable[tuple[frozenset[str], Slice]]) -> list[str]:
        """Those that some state both refers to and reads."""
        reads: dict[str, int] = defaultdict(int)
        for facts, part in inputs:
            for fact in filter(None, map(self._facts.__getitem__, facts)):
                for identifier in fact.ids:
                    reads[identifier] |= part.reads
        found = (self._cards[each].facts.items() for each in reads)
        return sorted(
            {
                text
                for facts, read in zip(found, reads.values(), strict=True)
                for text, matched in facts
                if matched & read
            }
        )

    def _read_fact(self, text: str) -> _Fact | None:
        template, entities, owner = forms[text]
        if not (fact := self._templates[template]):
            return None
        return _Fact(text, fact.matched, fact.features, owner, entities[owner is not None :], *fact[5:])

    def _read_template(self, template: str) -> _Fact | None:
        """No pattern names an entity, so facts that differ only in those are read once."""
        _, blanked, ids, quoted = self._catalog.outline(template)
        matched, features = self._outlines[blanked]
        if not matched:
            return None
        for cards in map(self._cards.__getitem__, ids):
            features, quoted = features | cards.features, quoted | cards.quoted
        return _Fact(template, matched, features, None, (), self._focus[features & self._focus_features], ids, quoted)

    def _read_cards(self, identifier: str) -> _Cards:
        features, facts, quoted = 0, {}, frozenset[str]()
        for text, blanked, ids, strings in self._catalog.facts[identifier]:
            matched, own = self._outlines[blanked]
            if matched:
                facts[text] = matched
                features |= own
                quoted = quoted | strings if strings else quoted
                for inner in ids[1:]:
                    features |= self._cards[inner].features
                    facts |= self._cards[inner].facts
        return _Cards(features, facts, quoted)

    def _read_outline(self, blanked: str) -> tuple[int, int]:
        """The patterns that it matches, and all its features."""
        if not (matched := self._stage.inputs.matching(fact := parse(blanked))):
            return 0, 0
        phrases = reduce(or_, map(self._phrase_features.__getitem__, phrases_in(fact)), 0)
        return matched, matched | phrases << (
            self._stage.lanes.get(signature(fact), -1) + 1
        ) * self._stage.feature_count

    def _focus_rules(self, features: int) -> int:
        return sum(1 << number for number, (_, own) in enumerate(self._stage.focus) if features & own == own)
