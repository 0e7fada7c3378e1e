"""Running stages on many states at once. Each stage's ground program takes the outputs of the last as its inputs."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mtgasp.engine.analysed import ALARMS
from mtgasp.engine.answers import Answer
from mtgasp.engine.machine import Machine
from mtgasp.engine.rulebook import rulebook
from mtgasp.engine.state import State
from mtgasp.families.symbolic import NotProvableError
from mtgasp.families.symbolic.ground import FALSE, TRUE, Program, Solver, grounded

MOST_STAGES = 500
"""In one run, over all its branches."""
_MOST_BRANCHES = 64
_ALARMS = tuple(name for name, _ in ALARMS)


class World(NamedTuple):
    """The states that are the answer sets of `program`. They have one agenda, and differ in their facts."""

    facts: dict[str, int]
    """Each with the literal under which it holds."""
    entity_count: int
    agenda: tuple[str, ...]
    program: Program
    replies: Mapping[str, int] = {}

    def asked(self, question: State, request: Mapping[str, int] = {}) -> "World":
        """With the question's tasks and requests, and a program of its own, which reads this one's atoms."""
        facts = self.facts | dict.fromkeys(question.facts, TRUE) | dict(request)
        return World(facts, self.entity_count, question.agenda, Program())


class Runner:
    def __init__(self, machine: Machine, selectors: dict[int, int], context: Program | None = None) -> None:
        """The true selectors' values add up to a member's number. `context` defines the atoms that worlds read."""
        self._machine, self._selectors = machine, selectors
        self._context = Program() if context is None else context

    def ends(self, start: World, most_stages: int = MOST_STAGES) -> list[World]:
        """Members part ways only where a stage gives them different tasks. Those with no answer set are left out."""
        ends: list[World] = []
        waiting = [start]
        for _ in range(most_stages):
            if not waiting:
                return ends
            if (world := _wiped(waiting.pop())).agenda:
                waiting += self._successors(world)
            else:
                ends.append(world)
        raise NotProvableError(f"its members part ways in more than {most_stages:,} stages")

    def _successors(self, world: World) -> Iterator[World]:
        stage, outputs = self._ground(world)
        if any(atom.startswith(("prefer(", "effort(")) for atom in outputs):
            raise NotProvableError("the rules compare whole answers here")
        self._check_alarms(world, stage, [literal for atom, literal in outputs.items() if atom.startswith(_ALARMS)])
        steering = {atom: literal for atom, literal in outputs.items() if _steers(atom)}
        program = Program([*world.program, *stage])
        branches = [set(steering.values())]
        if open_literals := set(steering.values()) - {TRUE}:
            solver = Solver(self._context, program.pruned(open_literals))
            branches = list(solver.combinations(open_literals, _MOST_BRANCHES, "what the rules do next"))
        for branch in branches:
            own = Program(program)
            own.require(own.all_of(branch))
            answer = Answer(atom for atom, literal in steering.items() if literal == TRUE or literal in branch)
            yield self._simplified(_after(world._replace(program=own), answer, outputs), world)

    def _ground(self, world: World) -> tuple[Program, dict[str, int]]:
        """More facts can only widen a slice, so the slice for all the facts that may hold serves each member."""
        rules, read = self._machine.stages.program(State(frozenset(world.facts), world.entity_count, world.agenda))
        # Objects that look alike here may not both be there. Without alike/2 the outcomes are the same.
        facts = {fact: world.facts.get(fact, TRUE) for fact in sorted(read) if not fact.startswith("alike(")}
        facts |= dict.fromkeys(self._machine.catalog.behind(read), TRUE)
        outputs = sorted({*rulebook().outputs, *ALARMS})
        return grounded((rule.plain for rule in rules), facts, outputs) if rules else (Program(), {})

    def _check_alarms(self, world: World, stage: Program, alarms: list[int]) -> None:
        """An alarm counts in an answer set, or if it needs no choice, even where there is no answer set."""
        if not alarms:
            return
        free, legal = stage.unconstrained()
        alarm, idle = free.any_of(alarms), free.all_of(-choice for choice in stage.choices())
        raised = free.all_of([alarm, free.any_of([legal, idle])])
        solver = Solver(self._context, world.program, free.pruned([raised]))
        if (model := solver.model([raised], self._selectors)) is not None:
            member = sum(value for literal, value in self._selectors.items() if literal in model)
            raise NotProvableError("the rules may refuse one of its members", member)

    def _simplified(self, world: World, before: World) -> World:
        """Facts that turn out to hold always, or never, would only make later stages larger."""
        world = _wiped(world)
        if not world.agenda and self._context:
            return world._replace(program=world.program.pruned(world.replies.values()))
        wanted = [*world.replies.values(), *self._selectors]
        program = world.program.pruned([*world.facts.values(), *wanted])
        if changed := set(world.facts.values()).difference(before.facts.values(), [TRUE]):
            constants = Solver(self._context, program).constants(changed)
            facts = {fact: constants.get(literal, literal) for fact, literal in world.facts.items()}
            world = world._replace(facts={fact: literal for fact, literal in facts.items() if literal != FALSE})
        return world._replace(program=program)


def _steers(atom: str) -> bool:
    """Tasks, sums and the numbers of new entities are worked out in Python, so they must be the same in one world."""
    return atom.startswith(("then(", "adjust(")) or (atom.startswith(("add(", "remove(")) and "new(" in atom)


def _after(world: World, steering: Answer, outputs: dict[str, int]) -> World:
    """As `State.after` does it."""
    program, change = world.program, steering.change(world.entity_count)
    facts, replies = dict(world.facts), dict(world.replies)

    def arguments(predicate: str) -> dict[str, int]:
        atoms = (atom for atom in outputs if atom.startswith(f"{predicate}(") and not _steers(atom))
        return {atom[len(predicate) + 1 : -1]: outputs[atom] for atom in atoms}

    for fact, literal in arguments("remove").items():
        facts[fact] = program.all_of([facts.get(fact, FALSE), -literal])
    for table, predicate in ((facts, "add"), (replies, "answer")):
        for text, literal in arguments(predicate).items():
            table[text] = program.any_of([table.get(text, FALSE), literal])
    facts = {fact: literal for fact, literal in facts.items() if literal != FALSE}
    if any(literal != TRUE and fact.startswith(tuple(change.adjusted)) for fact, literal in facts.items()):
        raise NotProvableError("the rules add to a number that varies")
    state = State(frozenset(facts), world.entity_count, world.agenda).after(steering)
    facts = {fact: TRUE if fact in change.added else facts.get(fact, TRUE) for fact in sorted(state.facts)}
    return World(facts, state.entity_count, state.agenda, program, replies)


def _wiped(world: World) -> World:
    state = State(frozenset(world.facts), world.entity_count, world.agenda).wiped()
    return world._replace(
        facts={fact: each for fact, each in world.facts.items() if fact in state.facts}, agenda=state.agenda
    )
