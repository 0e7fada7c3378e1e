"""What a stage says of a state: its answer sets, as the changes of asp/interface/driver.lp."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from mtgasp.engine.memo import Memo
from mtgasp.terms import Compound, Term, functor, parse, rewrite, show, subterms

_atoms = attrgetter("atoms")
_reply: Memo[str, Any] = Memo(lambda atom: parse(atom)[1] if atom.startswith("answer(") else None)


class Change(NamedTuple):
    removed: frozenset[str]
    added: frozenset[str]
    adjusted: dict[str, int]
    """By how much, for the fact that begins with each key."""
    tasks: tuple[str, ...]
    entity_count: int
    """How many entity numbers have been used, after this change."""


class Answer:
    """One answer set, as the text of its output atoms."""

    def __init__(self, atoms: Iterable[str]) -> None:
        self.atoms = sorted(atoms)
        self._changes: dict[int, Change] = {}

    def arguments(self, predicate: str) -> list[Compound]:
        prefix = f"{predicate}("
        return [parse(atom)[1:] for atom in self.atoms if atom.startswith(prefix)]

    @property
    def replies(self) -> tuple[Any, ...]:
        return tuple(filter(None, map(_reply.__getitem__, self.atoms)))

    @cached_property
    def traces(self) -> list[Compound]:
        return self.arguments("trace")

    @cached_property
    def choices(self) -> dict[tuple[Term, Term], list[Term]]:
        """The options taken, by who chose and what was decided."""
        choices = defaultdict(list)
        deciders = {player: controller for controller, player in self.arguments("stands_in")}
        for who, decision, option in self.arguments("chosen"):
            choices[deciders.get(who, who), decision].append(option)
        return dict(choices)

    def change(self, entity_count: int) -> Change:
        """The change to a state that has used that many entity numbers."""
        if entity_count not in self._changes:
            self._changes[entity_count] = self._read_change(entity_count)
        return self._changes[entity_count]

    def _read_change(self, entity_count: int) -> Change:
        fresh = sorted({key for atom in self.atoms for key in _fresh_keys(atom)})
        removed, added, tasks = [], [], []
        adjusted: dict[str, int] = defaultdict(int)
        for atom in self.atoms:
            if keys := _fresh_keys(atom):
                atom = _with_entities(atom, tuple((key, f"o{entity_count + fresh.index(key)}") for key in keys))
            if atom.startswith("add("):
                added.append(atom[4:-1])
            elif atom.startswith("remove("):
                removed.append(atom[7:-1])
            elif atom.startswith("then("):
                order, _, task = atom[5:-1].partition(",")
                tasks.append((int(order), task))
            elif atom.startswith("adjust("):
                _, key, amount, _ = parse(atom)
                adjusted[f"{show(key)[:-1]}," if isinstance(key, tuple) else f"{key}("] += amount
        agenda = tuple(task for _, task in sorted(tasks))
        return Change(frozenset(removed), frozenset(added), adjusted, agenda, entity_count + len(fresh))


@lru_cache(maxsize=1 << 16)
def _fresh_keys(atom: str) -> tuple[str, ...]:
    if "new(" not in atom or atom.startswith(("chosen(", "answer(")):
        return ()
    return tuple(show(term) for term in subterms(parse(atom)) if isinstance(term, tuple) and functor(term) == "new")


@lru_cache(maxsize=1 << 16)
def _with_entities(atom: str, entities: tuple[tuple[str, str], ...]) -> str:
    names = {parse(key): entity for key, entity in entities}
    return show(rewrite(parse(atom), names.get))


class Verdict:
    """All that a stage says of one state. `alarm` is a refuse/1 or too_large/0 atom, if it raised one."""

    def __init__(self, answers: list[Answer], alarm: str | None = None) -> None:
        if len(answers) > 1:
            said = set().union(*map(_atoms, answers))
            if any(atom.startswith(("prefer(", "effort(")) for atom in said):
                answers = _least_effort(_preferred(answers))
            answers = sorted(answers, key=_atoms)
        self.answers, self.alarm = answers, alarm

    @cached_property
    def decisions(self) -> list[tuple[Term, Term]]:
        """Those that were real choices: not the same in every answer."""
        every = dict.fromkeys(decision for answer in self.answers for decision in answer.choices)
        first = self.answers[0].choices
        return [each for each in every if any(answer.choices.get(each) != first.get(each) for answer in self.answers)]


def _preferred(answers: list[Answer]) -> list[Answer]:
    scores = [answer.arguments("prefer") for answer in answers]
    best = max(scores)
    return [answer for answer, score in zip(answers, scores, strict=True) if score == best]


def _least_effort(answers: list[Answer]) -> list[Answer]:
    efforts = [frozenset(answer.arguments("effort")) for answer in answers]
    if not any(efforts):
        return answers
    purposes = [tuple(answer.arguments("purpose")) for answer in answers]
    rivals = defaultdict(set)
    for purpose, effort in zip(purposes, efforts, strict=True):
        rivals[purpose].add(effort)
    return [
        answer
        for answer, purpose, effort in zip(answers, purposes, efforts, strict=True)
        if not any(rival < effort for rival in rivals[purpose])
    ]
