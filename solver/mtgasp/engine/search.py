"""A search: a set of states, each run until its agenda is empty."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.solving import error_for
from mtgasp.engine.state import LAST_TASK, Fork, State
from mtgasp.errors import UnsupportedError

Steering = Callable[[State, Verdict], list[Answer]]
"""Gives the answers to follow."""

_MAY_FAIL = ("play(", "proceed(", "attack(", "block(", "can_make(")
"""Tasks that ask for something, which may be illegal. Any other must have a successor."""


@dataclass(eq=False)
class Search:
    starts: list[State]
    note: Any = None
    steering: Steering | None = None
    shallow: bool = False
    """Whether to stop after one stage."""
    replies: list[tuple[Any, ...]] | None = None
    """If given, it gets those of each answer to the last task that was asked, and no ends are made."""
    ends: list[State] = field(default_factory=list)
    """Not yet merged."""
    dead_ends: list[State] = field(default_factory=list)

    def only_answer(self, verdict: Verdict) -> Answer | None:
        """The answer, where there is nothing to choose, to steer or to record."""
        answers = verdict.answers
        if self.replies is not None or len(answers) != 1 or answers[0].traces or (self.steering and answers[0].choices):
            return None
        return answers[0]

    def successors(self, state: State, verdict: Verdict) -> list[State]:
        if verdict.alarm:
            raise error_for(verdict.alarm)
        if self.replies is not None and state.agenda[1:] == (LAST_TASK,):
            self.replies += [state.replies + answer.replies for answer in verdict.answers]
            return []
        if answer := self.only_answer(verdict):
            return [state.after(answer).wiped()]
        if not (answers := verdict.answers):
            if not state.agenda[0].startswith(_MAY_FAIL):
                raise UnsupportedError(f"the rules here have no way on from {state.agenda[0]}; please report this")
            self.dead_ends.append(state)
        elif self.steering:
            answers = self.steering(state, verdict)
        return [branched(state, verdict, answer, self.note) for answer in answers]


def branched(state: State, verdict: Verdict, answer: Answer, note: Any) -> State:
    """The state after one of the verdict's answers, with the fork on its path."""
    luck = state.luck
    if results := [atom for atom in answer.atoms if atom.startswith("chosen(chance,")]:
        luck = frozenset(tuple(sorted([*earlier, *results])) for earlier in luck)
    fork = Fork(state.path, state.facts, verdict, answer, note)
    return State(state.facts, state.entity_count, state.agenda, fork, luck, state.replies).after(answer).wiped()
