"""Running one stage on many states: sliced, memoised and batched."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.catalog import Catalog
from mtgasp.engine.identity import Shape
from mtgasp.engine.rulebook import Rule, rulebook
from mtgasp.engine.slicing import Memo, Slice, Slicer
from mtgasp.engine.solving import solve
from mtgasp.engine.state import State

_NOTHING = Verdict([Answer([])])
_MOST_REMEMBERED = 50_000

# Each answer set must falsify every other state's choices, so the more choices the smaller the best batch.
_MANY_CHOICES = 6
_SMALL_BATCH, _LARGE_BATCH = 64, 256


def stage_of(task: str) -> str:
    return task.partition("(")[0]


class Stages:
    def __init__(self, catalog: Catalog, slicing: bool = True) -> None:
        self._slicers = Memo(lambda name: Slicer(rulebook().stages[name], catalog, slicing))
        self._verdicts: dict[frozenset[str], Verdict] = {}

    def verdicts(self, stage: str, states: Sequence[State]) -> list[Verdict]:
        """The verdict on each state, whose first task must be of this stage."""
        if len(self._verdicts) > _MOST_REMEMBERED:
            self._verdicts.clear()
        inputs = self._inputs(stage, states)
        unknown = {facts: part for facts, part in inputs if part.rules and facts not in self._verdicts}
        if unknown:
            slicer, waiting = self._slicers[stage], list(unknown)
            choices = sum(rule.chooses for rule in slicer.rules(_union(list(unknown.values())).rules))
            calls = -(-len(waiting) // (_SMALL_BATCH if choices >= _MANY_CHOICES else _LARGE_BATCH))
            size = -(-len(waiting) // calls)
            for batch in (waiting[start : start + size] for start in range(0, len(waiting), size)):
                part = _union([unknown[facts] for facts in batch])
                card_facts = slicer.card_facts(frozenset().union(*batch), part.reads)
                self._verdicts.update(zip(batch, solve(slicer.rules(part.rules), card_facts, batch), strict=True))
        return [self._verdicts[facts] if part.rules else _NOTHING for facts, part in inputs]

    def program(self, state: State) -> tuple[list[Rule], frozenset[str]]:
        """The rules and state facts on which the state's first task would run."""
        stage = stage_of(state.agenda[0])
        [(facts, part)] = self._inputs(stage, [state])
        return self._slicers[stage].rules(part.rules), facts

    def _inputs(self, stage: str, states: Sequence[State]) -> list[tuple[frozenset[str], Slice]]:
        """For each state, the only facts that its verdict can depend on."""
        slicer = self._slicers[stage]
        whole = [[*state.facts, f"task({state.agenda[0]})"] for state in states]
        inputs = []
        for state, facts, part in zip(states, whole, slicer.slices(whole), strict=True):
            if part.reads & slicer.symmetry:
                facts += Shape(state).alike()
            inputs.append((slicer.relevant(facts, part.reads) if part.rules else frozenset(), part))
        return inputs


def _union(slices: list[Slice]) -> Slice:
    return Slice(*(reduce(or_, column) for column in zip(*slices, strict=True)))
