"""A state: its facts, the tasks that are still to run, and how it was reached."""

from collections.abc import Iterable, Iterator
from itertools import compress, takewhile
from typing import Any, NamedTuple

from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.limits import LARGEST_NUMBER
from mtgasp.engine.memo import Memo
from mtgasp.errors import LimitError
from mtgasp.terms import Compound, Term, parse, show

LAST_TASK = "wipe(request)"
_predicate: Memo[str, str] = Memo(lambda fact: fact.partition("(")[0])


class Fork(NamedTuple):
    """A point on a state's path where there was a choice."""

    earlier: "Fork | None"
    facts: frozenset[str]
    verdict: Verdict
    answer: Answer
    note: Any
    """What the search was labelled with: the script's step."""


class State(NamedTuple):
    facts: frozenset[str]
    entity_count: int
    """Entities are o0, o1 and so on; a new one takes this number."""
    agenda: tuple[str, ...] = ()
    path: Fork | None = None
    luck: frozenset[tuple[str, ...]] = frozenset([()])
    """The sets of chance results that lead here."""
    replies: tuple[Any, ...] = ()
    """The answer/1 terms given since the last `asked`."""

    def asked(self, *tasks: Term, request: Iterable[Term] = ()) -> "State":
        """The state with tasks to run, which can read the request/1 facts given."""
        facts = [show(("request", each)) for each in request]
        agenda = (*map(show, tasks), LAST_TASK)
        return State(self.facts.union(facts), self.entity_count, agenda, self.path, self.luck)

    def find(self, predicate: str) -> list[Compound]:
        """The arguments of the facts of one predicate, in a stable order."""
        prefix = f"{predicate}("
        return [parse(fact)[1:] for fact in sorted([fact for fact in self.facts if fact.startswith(prefix)])]

    def after(self, answer: Answer) -> "State":
        """The state once its first task has had this answer."""
        change = answer.change(self.entity_count)
        facts = self.facts
        if toggled := (change.removed - change.added) & facts | change.added - facts:
            facts = toggled ^ facts  # One copy of the larger set, where a difference and a union would make two.
        if change.adjusted:
            facts = _adjusted(facts, change.adjusted)
        replies = self.replies + answer.replies
        return State(facts, change.entity_count, change.tasks + self.agenda[1:], self.path, self.luck, replies)

    def next_wipes(self) -> tuple[str, ...]:
        """The predicates of the wipe(Predicate) tasks at the head of the agenda."""
        return tuple(task[5:-1] for task in takewhile(lambda task: task.startswith("wipe("), self.agenda))

    def wiped(self) -> "State":
        """The state once those tasks have run."""
        if not self.agenda or not self.agenda[0].startswith("wipe("):
            return self
        names = self.next_wipes()
        doomed = frozenset(compress(self.facts, map(names.__contains__, map(_predicate.__getitem__, self.facts))))
        return State(
            doomed ^ self.facts if doomed else self.facts, self.entity_count, self.agenda[len(names) :], *self[3:]
        )

    def forks(self) -> list[Fork]:
        return list(_back_from(self.path))[::-1]


def _back_from(fork: Fork | None) -> Iterator[Fork]:
    while fork:
        yield fork
        fork = fork.earlier


def _adjusted(facts: frozenset[str], amounts: dict[str, int]) -> frozenset[str]:
    keys = tuple(amounts)
    old = [fact for fact in facts if fact.startswith(keys)]
    totals = dict(amounts)
    for fact in old:
        key = next(key for key in keys if fact.startswith(key))
        totals[key] += int(fact[len(key) : -1])
    if any(abs(total) > LARGEST_NUMBER for total in totals.values()):
        raise LimitError(f"a number passed the limit of {LARGEST_NUMBER:,}")
    return facts.difference(old).union([f"{key}{total})" for key, total in totals.items() if total])
