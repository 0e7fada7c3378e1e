"""Finding a member of one world for which some literals hold."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from mtgasp.families.symbolic import NotProvableError
from mtgasp.families.symbolic.ground import Program, Solver
from mtgasp.families.symbolic.superposing import Unit
from mtgasp.families.symbolic.worlds import World

MOST_WITNESSES = 2_000
_CONFLICTS = 20_000
"""Spent on showing that no counterexample has fewer cards. One from which no card can be removed is found anyway."""


class _Question(NamedTuple):
    """Whether there is a way to do something: an answer set of one of the programs."""

    possible: int
    ways: list[tuple[int, Program]]
    """For each, the literal that says that the model's choices are a way, and the rules that those choices feed."""


class Case:
    def __init__(self, world: World, units: list[Unit]) -> None:
        self.world, self._units = world, units
        self.program = Program(world.program)
        """It grows by definitions, which rule out no state."""
        self.assumed: list[int] = []
        self._solver, self._given = Solver(), 0
        self._checker = Solver()
        """Finds ways in one state. It has nothing that was learnt, and so stays quick."""
        self._state = sorted({*world.program.choices(), *(each for unit in units for each in unit.selectors)})
        self._questions: list[_Question] = []
        self._witnesses = 0

    def solver(self) -> Solver:
        if new := Program(self.program[self._given :]):
            self._given = len(self.program)
            self._solver.add(new)
            self._checker.add(new)
        return self._solver

    def possible(self, programs: Iterable[Program]) -> int:
        """A literal that holds for the states in which one of the programs has an answer set.

        That it holds only there is a constraint. That it fails only elsewhere is learnt, as `find` needs it.
        """
        ways = []
        # Branches share the atoms of their common past, so each gets a copy.
        for program in map(Program.copied, programs):
            if not program.is_stratified():
                raise NotProvableError("a play's choices don't decide its outcome")
            free, legal = program.unconstrained()
            self.program += free
            ways.append((legal, program.after_choices()))
        self._questions.append(_Question(self.program.any_of(legal for legal, _ in ways), ways))
        return self._questions[-1].possible

    def find(self, literals: Iterable[int], conflicts: int | None = None) -> set[int] | None:
        """Propose a state. While it only seems that something is impossible there, learn why not, and try again."""
        assumed = [*self.assumed, *literals]
        watched = [*self._state, *(question.possible for question in self._questions)]
        while (model := self.solver().model(assumed, watched, conflicts)) is not None:
            state = [each if each in model else -each for each in self._state]
            doubted = [question for question in self._questions if question.possible not in model]
            found = [question.possible for question in self._questions if question.possible in model]
            for question in doubted:
                if self._checker.model([*state, question.possible]) is not None:
                    found.append(question.possible)
                    if self._solver.model([*assumed, *state, *found]) is None:
                        self._learn(question, state)
                        break
            else:
                return set(state)
        return None

    def smallest(self, literal: int) -> int | None:
        """What the units add to the number of a member for which it holds, with as few cards as can be."""
        if (model := self.find([literal])) is None:
            return None
        selectors = [each for unit in self._units for each in unit.selectors]
        cards = [count for unit in self._units for count in unit.cards]
        while model is not None:
            variants = self._lowered(model, literal)
            least = sum(unit.cards[n] for unit, n in zip(self._units, variants, strict=True))
            model = None
            with suppress(NotProvableError):
                model = self.find([literal, -self.program.at_least(least, selectors, cards)], _CONFLICTS)
        return sum(unit.located.stride * n for unit, n in zip(self._units, variants, strict=True))

    def _lowered(self, model: set[int], literal: int) -> list[int]:
        """The variant of each unit, once none can be swapped for one with fewer cards, or an earlier one."""
        taken = [next(each for each in unit.selectors if each in model) for unit in self._units]
        before = None
        while taken != before:
            before = list(taken)
            for place, unit in enumerate(self._units):
                for _, _, selector in sorted(zip(unit.cards, range(len(unit.cards)), unit.selectors, strict=True)):
                    trial = [*taken[:place], selector, *taken[place + 1 :]]
                    if selector == taken[place] or self.find([literal, *trial]) is not None:
                        taken = trial
                        break
        return [unit.selectors.index(each) for unit, each in zip(self._units, taken, strict=True)]

    def _learn(self, question: _Question, state: list[int]) -> None:
        """Take a way that works in the state, and require `possible` of every state in which the same choices work."""
        self._witnesses += 1
        if self._witnesses > MOST_WITNESSES:
            raise NotProvableError(f"its members need more than {MOST_WITNESSES:,} different ways to pay")
        for legal, program in question.ways:
            choices = program.choices()
            if (model := self._checker.model([*state, legal], choices)) is not None:
                # The fewer choices it makes, such as lands to tap, the more members it serves.
                for choice in choices:
                    if choice in model:
                        unmade = [-each for each in choices if each == choice or each not in model]
                        fewer = self._checker.model([*state, legal, *unmade], choices)
                        model = model if fewer is None else fewer
                witness, works = program.with_choices_made(model).unconstrained()
                witness.require(witness.any_of([-works, question.possible]))
                self._solver.add(witness)
                return
