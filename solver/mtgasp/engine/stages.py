"""Running one stage on many states: sliced, memoised and batched."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from mtgasp.engine.analysed import Rule
from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.bits import union
from mtgasp.engine.bundles import Bundle
from mtgasp.engine.catalog import Catalog
from mtgasp.engine.entities import forms
from mtgasp.engine.features import Features
from mtgasp.engine.identity import Shape
from mtgasp.engine.limits import MOST_STATES
from mtgasp.engine.memo import Memo
from mtgasp.engine.propagation import Slice
from mtgasp.engine.rulebook import rulebook
from mtgasp.engine.slicing import Slicer
from mtgasp.engine.solving import Tally, solve, tally
from mtgasp.engine.state import State
from mtgasp.engine.views import Index

_NOTHING = Verdict([Answer([])])
_MOST_REMEMBERED = 50_000

# Each answer set must falsify every other state's choices, so the more choices the smaller the best batch.
_MANY_CHOICES = 6
_FACTS_WITH_CHOICES, _FACTS_A_CALL = 4_000, 12_000


class _Input(NamedTuple):
    origin: int
    bundle: Bundle
    facts: frozenset[str]
    """The only ones that its verdict can depend on."""
    part: Slice


class Trail:
    """Kept by whoever asks about a series of states that are much alike."""

    index = Index()


def stage_of(task: str) -> str:
    return task.partition("(")[0]


class Stages:
    def __init__(self, catalog: Catalog, slicing: bool = True, most_answers: int = MOST_STATES) -> None:
        self._most_answers = most_answers
        features = self._features = Features(catalog)
        self._slicers: Memo[str, Slicer] = Memo(lambda name: Slicer(rulebook().stages[name], features, slicing))
        self._verdicts: dict[frozenset[str], Verdict] = {}

    def verdicts(self, stage: str, bundles: Sequence[tuple[Bundle, Trail]]) -> list[list[tuple[Bundle, Verdict]]]:
        """For each bundle, whose first task must be of this stage, its parts and the verdict on each."""
        if len(self._verdicts) > _MOST_REMEMBERED:
            self._verdicts.clear()
        inputs = self._inputs(stage, bundles)
        slicer, unknown = self._slicers[stage], defaultdict[bool, dict[frozenset[str], Slice]](dict)
        for _, _, facts, part in inputs:
            if part.rules and facts not in self._verdicts:
                unknown[bool(part.rules & slicer.apart)][facts] = part
        for each in unknown.values():
            self._solve(slicer, each)
        found: list[list[tuple[Bundle, Verdict]]] = [[] for _ in bundles]
        for origin, bundle, facts, part in inputs:
            found[origin].append((bundle, self._verdicts[facts] if part.rules else _NOTHING))
        return found

    def program(self, state: State) -> tuple[list[Rule], frozenset[str]]:
        """The rules and state facts on which the state's first task would run."""
        stage = stage_of(state.agenda[0])
        [(_, _, facts, part)] = self._inputs(stage, [(Bundle(state), Trail())])
        return self._slicers[stage].rules(part.rules), facts

    def tally(self, state: State) -> Tally:
        """That of the state's first task."""
        stage = stage_of(state.agenda[0])
        [(_, _, facts, part)], slicer = self._inputs(stage, [(Bundle(state), Trail())]), self._slicers[stage]
        return tally(slicer.program([part]), slicer.card_facts([(facts, part)]), facts)

    def _solve(self, slicer: Slicer, unknown: dict[frozenset[str], Slice]) -> None:
        choices = sum(rule.chooses for rule in slicer.rules(union(part.rules for part in unknown.values())))
        waiting = sorted(unknown, key=lambda facts: unknown[facts].rules.bit_count())
        for batch in _batches(waiting, _FACTS_WITH_CHOICES if choices >= _MANY_CHOICES else _FACTS_A_CALL):
            parts = [unknown[facts] for facts in batch]
            card_facts = slicer.card_facts(zip(batch, parts, strict=True))
            verdicts = solve(slicer.program(parts), card_facts, batch, self._most_answers)
            self._verdicts.update(zip(batch, verdicts, strict=True))

    def _inputs(self, stage: str, bundles: Sequence[tuple[Bundle, Trail]]) -> list[_Input]:
        """More facts can only widen a slice, so one slice of all of a bundle's facts serves each member."""
        slicer, inputs, waiting = self._slicers[stage], [], list(enumerate(bundles))
        while waiting:
            whole = [(self._indexed(each, trail), f"task({each.shared.agenda[0]})") for _, (each, trail) in waiting]
            current, waiting = waiting, []
            for (origin, (bundle, trail)), (facts, part) in zip(current, slicer.inputs(whole), strict=True):
                if not bundle.varying.isdisjoint(facts):
                    waiting += [(origin, (each, trail)) for each in bundle.split(facts)]
                    continue
                if part.reads & slicer.symmetry:
                    facts = facts.union(_alike(bundle, facts))
                inputs.append(_Input(origin, bundle, facts, part))
        return inputs

    def _indexed(self, bundle: Bundle, trail: Trail) -> Index:
        facts = bundle.shared.facts
        trail.index = trail.index.of(facts | bundle.varying if bundle.varying else facts, self._features)
        return trail.index


def _batches(states: list[frozenset[str]], most_facts: int) -> Iterator[list[frozenset[str]]]:
    """As few as keep to that many facts each, and evenly filled."""
    totals = list(accumulate(map(len, states)))
    calls = -(-totals[-1] // most_facts)
    for _, batch in groupby(zip(states, totals, strict=True), lambda each: (each[1] - 1) * calls // totals[-1]):
        yield [facts for facts, _ in batch]


def _alike(bundle: Bundle, read: frozenset[str]) -> list[str]:
    """Objects must be alike in every fact, not only in those that are read; but most differ even in those."""
    candidates = {entity for group in Shape(State(read, 0)).interchangeable() for entity in group}
    candidates.difference_update(*(forms[fact].entities for fact in bundle.varying))
    if not candidates:
        return []
    groups = ([entity for entity in group if entity in candidates] for group in Shape(bundle.shared).interchangeable())
    return [f"alike({first},{second})" for group in groups for first, second in pairwise(group)]
