"""Which of a stage's rules, state facts and card facts can matter to a state.

A set of features or rules is an integer with a bit for each. A rule is kept if the state's facts and cards could make
it fire, and an output, choice or constraint depends on it.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import reduce
from itertools import compress
from operator import or_
from typing import Generic, NamedTuple, TypeVar

from mtgasp.engine.catalog import Catalog
from mtgasp.engine.patterns import signature, unifiable, words_in
from mtgasp.engine.rulebook import Rule, Stage
from mtgasp.terms import Term, parse, show

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value], Generic[Key, Value]):
    """A function's results, as a dict, whose lookups `map` can run without leaving C."""

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._compute(key)
        return value


class Slice(NamedTuple):
    rules: int
    reads: int


class Slicer:
    def __init__(self, stage: Stage, catalog: Catalog, slicing: bool = True) -> None:
        self._stage, self._catalog, self._slicing = stage, catalog, slicing
        self._slices: dict[int, Slice] = {}
        self._matched = Memo(lambda fact: self._patterns(parse(fact)))
        self._ids = Memo(self._ids_behind)
        self._closure = Memo(self._reachable)
        self._card_facts = Memo(self._read_card_facts)
        self._features = Memo(self._features_of)
        self._card_features = Memo(self._features_of_card)
        self.symmetry = self._matched["alike(a,b)"]
        """The features by which the stage reads alike/2."""

    def slices(self, states: Sequence[Iterable[str]]) -> list[Slice]:
        features = self._features.__getitem__
        found = [reduce(or_, map(features, facts), self.symmetry) for facts in states]
        if new := list(set(found).difference(self._slices)):
            self._slices.update(zip(new, self._propagate(new), strict=True))
        return [self._slices[each] for each in found]

    def relevant(self, facts: Collection[str], reads: int) -> frozenset[str]:
        return frozenset(compress(facts, map(reads.__and__, map(self._matched.__getitem__, facts))))

    def rules(self, chosen: int) -> list[Rule]:
        return [rule for number, rule in enumerate(self._stage.rules) if chosen >> number & 1]

    def card_facts(self, facts: Iterable[str], reads: int) -> list[str]:
        ids = frozenset().union(*map(self._ids.__getitem__, facts))
        return [text for each in sorted(ids) for text, matched, _ in self._card_facts[each] if matched & reads]

    def _patterns(self, fact: Term) -> int:
        candidates = self._stage.inputs.get(signature(fact), ())
        return sum(1 << feature for pattern, feature in candidates if unifiable(pattern, fact))

    def _words(self, fact: Term) -> int:
        words = self._stage.words
        return sum({1 << words[word] for word in words_in(fact) if word in words})

    def _read_card_facts(self, identifier: str) -> list[tuple[str, int, Term]]:
        facts = self._catalog.facts(identifier)
        return [(show(fact), matched, fact) for fact in facts if (matched := self._patterns(fact))]

    def _reachable(self, identifier: str) -> frozenset[str]:
        inner = {each for _, _, fact in self._card_facts[identifier] for each in self._catalog.ids_in(fact)}
        return frozenset([identifier]).union(*(self._closure[each] for each in inner - {identifier}))

    def _ids_behind(self, fact: str) -> frozenset[str]:
        return frozenset().union(*(self._closure[each] for each in self._catalog.ids_in(parse(fact))))

    def _features_of_card(self, identifier: str) -> int:
        return reduce(or_, (matched | self._words(fact) for _, matched, fact in self._card_facts[identifier]), 0)

    def _features_of(self, fact: str) -> int:
        if not self._matched[fact]:
            return 0
        own = self._matched[fact] | self._words(parse(fact))
        return reduce(or_, map(self._card_features.__getitem__, self._ids[fact]), own)

    def _propagate(self, inputs: list[int]) -> list[Slice]:
        """Slice for all the inputs at once: here each feature and rule is an integer with a bit for each input."""
        rules, width = self._stage.rules, self._stage.feature_count
        if not self._slicing:
            return [Slice((1 << len(rules)) - 1, (1 << width) - 1)] * len(inputs)
        alive = _forward(rules, _transpose(inputs, width), (1 << len(inputs)) - 1)
        kept, read = _backward(rules, alive, width)
        return list(map(Slice, _transpose(kept, len(inputs)), _transpose(read, len(inputs))))


def _forward(rules: Sequence[Rule], possible: list[int], everyone: int) -> list[int]:
    alive, changed = [0] * len(rules), True
    while changed:
        changed = False
        for number, rule in enumerate(rules):
            fires = everyone & ~alive[number]
            for feature in rule.needs:
                if not (fires := fires & possible[feature]):
                    break
            if fires:
                alive[number] |= fires
                changed = True
                for feature in rule.feeds + rule.coins:
                    possible[feature] |= fires
    return alive


def _backward(rules: Sequence[Rule], alive: list[int], width: int) -> tuple[list[int], list[int]]:
    kept, read, changed = [0] * len(rules), [0] * width, True
    candidates = [(number, rule) for number, rule in enumerate(rules) if alive[number]][::-1]
    while changed:
        changed = False
        for number, rule in candidates:
            missing = alive[number] & ~kept[number]
            if missing and not rule.is_root:
                missing &= reduce(or_, map(read.__getitem__, rule.feeds), 0)
            if missing:
                kept[number] |= missing
                changed = True
                for feature in rule.reads:
                    read[feature] |= missing
    return kept, read


def _transpose(rows: list[int], width: int) -> list[int]:
    if not rows:
        return [0] * width
    digits = "".join([format(row, f"0{width}b") for row in reversed(rows)])
    return [int(digits[column::width], 2) for column in reversed(range(width))]
