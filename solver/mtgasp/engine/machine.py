"""Running many procedures side by side, so that their states share clingo calls."""

from collections import defaultdict
from collections.abc import Generator, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from mtgasp.engine.answers import Verdict
from mtgasp.engine.bundles import Bundle, bundled
from mtgasp.engine.catalog import Catalog
from mtgasp.engine.collector import collector_paused
from mtgasp.engine.identity import Shape, merged
from mtgasp.engine.limits import MOST_ROUNDS, MOST_STAGES, MOST_STATES
from mtgasp.engine.search import Search
from mtgasp.engine.solving import too_many_states
from mtgasp.engine.stages import Stages, Trail, stage_of
from mtgasp.engine.state import Fork, State
from mtgasp.errors import LimitError, MtgAspError

Result = TypeVar("Result")
Procedure: TypeAlias = Generator[list[Search], None, Result]
"""Yields searches, and is resumed when they have all ended."""

_CHECKPOINT = "proceed"
"""A search's states wait for one another before this stage, and merge."""
_OUTERMOST_FIRST = (
    "describe play attack block setup resolve proceed begin announce settle do act replace triggers layers"
)
_DEPTH = {stage: depth for depth, stage in enumerate(_OUTERMOST_FIRST.split())}
"""Every call pays for its rules. Inner stages run first, so that states catch up and share the outer ones' calls."""
_ROUNDS_UNMERGED = 3
"""In a short line, one bundle is cheaper to carry on than to take apart and merge."""
_ROUNDS_UNWATCHED = 20
"""Few lines are longer, so few pay for the check on loops."""
_MOST_VISITED = 10_000
_ANSWERS_A_STATE = 10
"""A stage may find more answers than it keeps, so a lowered limit of states stops it only at this multiple."""
BATCH = 1000


@dataclass(eq=False)
class _Job:
    procedure: Procedure[Any]
    open_searches: int = 0
    failed: bool = False
    result: Any = None
    trail: Trail = field(default_factory=Trail)


@dataclass(eq=False)
class _Run:
    job: _Job
    search: Search
    running: int = 0
    parked: list[Bundle] = field(default_factory=list)
    rounds: int = 0
    stages: int = 0
    visited: dict[Hashable, Fork | None] = field(default_factory=dict)

    def next_round(self) -> list[Bundle]:
        """Release the parked states."""
        parked, self.parked = self.parked, []
        self.rounds += 1
        if len(parked) == 1 and self.rounds <= _ROUNDS_UNMERGED:
            return parked
        states = merged([state for each in parked for state in each.states()])
        return bundled(list(map(self._loop_broken, states)) if self.rounds > _ROUNDS_UNWATCHED else states)

    def _loop_broken(self, state: State) -> State:
        """If the state has come back with no choice on the way, it will for ever: the rules say what follows."""
        key, choice = Shape(state).key(), state.path
        while choice and len(choice.verdict.answers) == 1:
            choice = choice.earlier
        if key in self.visited and self.visited[key] is choice:
            return state._replace(agenda=("endless", *state.agenda))
        if len(self.visited) >= _MOST_VISITED:
            self.visited.clear()
        self.visited[key] = choice
        return state


class Machine:
    def __init__(self, slicing: bool = True, most_states: int = MOST_STATES) -> None:
        self._most_states = most_states
        self.catalog = Catalog()
        self.stages = Stages(self.catalog, slicing, max(most_states, min(most_states * _ANSWERS_A_STATE, MOST_STATES)))

    def run(self, procedure: Procedure[Result]) -> Result:
        [result] = self.run_all([procedure])
        if isinstance(result, MtgAspError):
            raise result
        return result

    def run_all(self, procedures: Iterable[Procedure[Result]]) -> Iterator[Result | MtgAspError]:
        """Each procedure's result or error, in their order. They are read and run a batch at a time."""
        remaining = iter(procedures)
        while jobs := list(map(_Job, islice(remaining, BATCH))):
            with collector_paused():
                _Batch(self.stages, self._most_states).run(jobs)
            yield from (job.result for job in jobs)


class _Batch:
    def __init__(self, stages: Stages, most_states: int) -> None:
        self._stages, self._most_states = stages, most_states
        self._queues: dict[str, dict[_Run, list[Bundle]]] = defaultdict(dict)

    def run(self, jobs: list[_Job]) -> None:
        for job in jobs:
            self._resume(job)
        while self._queues:
            self._run_stage(max(self._queues, key=lambda stage: _DEPTH.get(stage, len(_DEPTH))))

    def _resume(self, job: _Job) -> None:
        try:
            while not (searches := next(job.procedure)):
                pass
        except StopIteration as stop:
            job.result = stop.value
        except MtgAspError as error:
            job.result = error
        else:
            job.open_searches = len(searches)
            for search in searches:
                self._place(_Run(job, search), bundled([state.wiped() for state in search.starts]))

    def _run_stage(self, stage: str) -> None:
        work = [(run, bundles) for run, bundles in self._queues.pop(stage).items() if not run.job.failed]
        asked = [(bundle, run.job.trail) for run, bundles in work for bundle in bundles]
        verdicts = iter(self._stages.verdicts(stage, asked))
        for run, bundles in work:
            parts = [part for each in islice(verdicts, len(bundles)) for part in each]
            if run.job.failed:
                continue
            run.running -= sum(bundle.size for bundle in bundles)
            run.stages += 1
            try:
                if run.stages > MOST_STAGES or run.rounds > MOST_ROUNDS:
                    raise LimitError(f"the game went on past the limit of {MOST_ROUNDS:,} resolutions and steps")
                successors = _successors(run, parts, self._most_states)
            except MtgAspError as error:
                self._fail(run.job, error)
            else:
                self._place(run, successors)

    def _fail(self, job: _Job, error: MtgAspError) -> None:
        """The procedure gets the error first, to say where in the input it arose."""
        job.failed = True
        try:
            job.procedure.throw(error)
        except MtgAspError as placed:
            job.result = placed

    def _place(self, run: _Run, bundles: list[Bundle]) -> None:
        for bundle in bundles:
            agenda = bundle.shared.agenda
            if not agenda or (run.search.shallow and run.stages):
                run.search.ends += bundle.states()
            elif stage_of(agenda[0]) == _CHECKPOINT and run.stages:
                run.parked.append(bundle)
            else:
                self._enqueue(run, bundle)
        if run.running:
            return
        if run.parked:
            for bundle in run.next_round():
                self._enqueue(run, bundle)
            return
        run.job.open_searches -= 1
        if not run.job.open_searches:
            self._resume(run.job)

    def _enqueue(self, run: _Run, bundle: Bundle) -> None:
        self._queues[stage_of(bundle.shared.agenda[0])].setdefault(run, []).append(bundle)
        run.running += bundle.size


def _successors(run: _Run, parts: list[tuple[Bundle, Verdict]], most_states: int) -> list[Bundle]:
    whole, loose, parents = [], [], 0
    for bundle, verdict in parts:
        if (answer := run.search.only_answer(verdict)) and (following := bundle.after(answer)):
            whole.append(following)
            continue
        for state in bundle.states():
            loose += run.search.successors(state, verdict)
            parents += 1
            if len(loose) + run.running > most_states:
                raise too_many_states(most_states)
    if not loose:
        return whole
    return whole + bundled(merged(loose) if len(loose) > parents > 1 else loose)
