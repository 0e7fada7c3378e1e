"""A script's conditions as literals.

The code that tests one state decides them here too: it is shown each combination of the few facts that it reads.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from mtgasp.engine.entities import forms
from mtgasp.engine.machine import Machine, Procedure
from mtgasp.engine.state import State
from mtgasp.families.symbolic import NotProvableError
from mtgasp.families.symbolic.cases import Case
from mtgasp.families.symbolic.ground import FALSE, TRUE
from mtgasp.families.symbolic.worlds import Runner, World
from mtgasp.questions.board import Board, boards
from mtgasp.questions.conditions import costs_in, making_mana, player_has
from mtgasp.questions.playing import DECLARED_IN, asking
from mtgasp.scenario.script import CostTest, ExactName, Legality, ObjectTest, Play, PlayerTest, Test
from mtgasp.scenario.table import Setting, Table
from mtgasp.terms import parse, show

MOST_COMBINATIONS = 2_000
_NOTHING = State(frozenset(), 0)
_READ_ONLY_BY = {
    **dict.fromkeys(("supertype", "type", "subtype", "keyword"), ("has", "lacks")),
    **{trait: (trait,) for trait in ("power", "toughness", "mana_value", "could_produce")},
    "color": ("colors",),
    "adds_mana": (),
}
"""Traits that a condition doesn't look at unless it has one of these keys."""


class Conditions:
    def __init__(self, case: Case, setting: Setting, machine: Machine, selectors: dict[int, int]) -> None:
        self._case, self._setting = case, setting
        self._runner = Runner(machine, selectors, case.program)
        self._descriptions: dict[State, Mapping[str, int]] = {}
        self._facts_of: dict[str | None, dict[str, int]] = defaultdict(dict)
        # What the layers changed reaches a board as replies.
        for fact, literal in case.world.facts.items():
            if not fact.startswith("change("):
                self._facts_of[next(iter(forms[fact].entities), None)][fact] = literal

    def literal(self, test: Test) -> int:
        program = self._case.program
        if isinstance(test, ObjectTest):
            matches = list(self._matches(test).values())
            if test.count is None:
                return program.any_of(matches)
            return program.all_of([program.at_least(test.count, matches), -program.at_least(test.count + 1, matches)])
        if isinstance(test, PlayerTest):
            return program.all_of([self._player(test), self._can_make(test)])
        if isinstance(test, CostTest):
            bills = self._replies(self._trying(test.play, "price"))
            return self._decided(bills, lambda true: test.costs <= costs_in(map(parse, true)))
        if not isinstance(test, Legality) or test.play.stage in DECLARED_IN:
            raise NotProvableError("an attack or a block is not a question about one state")
        if test.choices:
            raise NotProvableError("a play in a claim has `choices`")
        possible = self._possible(self._trying(test.play, "list"))
        return possible if test.legal else -possible

    def _matches(self, test: ObjectTest) -> dict[str, int]:
        """For each entity, whether it is one that the test picks out."""
        values = [
            each for value in test.properties.values() for each in (value if isinstance(value, list) else [value])
        ]
        if test.properties["zone"] == "library" or any(isinstance(each, ObjectTest | ExactName) for each in values):
            raise NotProvableError("a condition looks into a library, or at one object by way of another")
        [[question]] = (search.starts for search in next(boards([_NOTHING], self._setting, [test])))
        if question not in self._descriptions:
            self._descriptions[question] = self._replies(self._case.world.asked(question))
        replies: dict[str, dict[str, int]] = defaultdict(dict)
        for reply, literal in self._descriptions[question].items():
            _, entity, (trait, _) = parse(reply)
            if trait not in _READ_ONLY_BY or not test.properties.keys().isdisjoint(_READ_ONLY_BY[trait]):
                replies[entity][reply] = literal

        def match(entity: str) -> int:
            near = {entity}.union(*(forms[fact].entities for fact in self._facts_of[entity]))
            facts = {fact: literal for each in near for fact, literal in self._facts_of[each].items()}
            traits = {reply: literal for each in near for reply, literal in replies[each].items()}

            def is_match(true: set[str]) -> bool:
                state = State(frozenset(true.intersection(facts).union(self._certain)), 0)
                return entity in Board(state, self._setting, map(parse, sorted(true - facts.keys()))).matching(test)

            return self._decided(facts | traits, is_match)

        return {entity: match(entity) for entity in sorted(filter(None, self._facts_of))}

    @property
    def _certain(self) -> Iterable[str]:
        return (fact for fact, literal in self._facts_of[None].items() if literal == TRUE)

    def _player(self, test: PlayerTest) -> int:
        facts = {fact: literal for fact, literal in self._facts_of[None].items() if f"({test.player}" in fact}
        # Restricted mana is kept as effects.
        for own in self._facts_of.values():
            facts |= own if any(fact.startswith("lasting(") for fact in own) else {}
        return self._decided(facts, lambda true: player_has(test, Table(State(frozenset(true), 0), self._setting)))

    def _can_make(self, test: PlayerTest) -> int:
        task = making_mana(test)
        return self._possible(self._case.world.asked(_NOTHING.asked(task))) if task else TRUE

    def _trying(self, play: Play, purpose: str) -> World:
        """Where the play names an object by a condition, each object is among those meant if it matches."""
        references = list(play.references)
        members: dict[str, int] = {}
        for n, (fact, ref) in enumerate(play.references):
            if isinstance(ref, ObjectTest):
                references[n] = fact, ("among", n)
                matches = self._matches(ref).items()
                members |= {show(("request", ("member", n, thing))): each for thing, each in matches if each != FALSE}
        [question] = _result(asking([_NOTHING], self._setting, replace(play, references=tuple(references)), purpose))
        return self._case.world.asked(question, members)

    def _possible(self, asked: World) -> int:
        return self._case.possible(end.program for end in self._runner.ends(asked))

    def _replies(self, asked: World) -> Mapping[str, int]:
        ends = self._runner.ends(asked)
        if len(ends) != 1 or ends[0].program.choices():
            raise NotProvableError("a question has several answers in one state")
        self._case.program += ends[0].program.unconstrained()[0]
        return ends[0].replies

    def _decided(self, atoms: Mapping[str, int], holds: Callable[[set[str]], bool]) -> int:
        """A literal for whether the function holds of those atoms that are true."""
        program, varying = self._case.program, set(atoms.values()) - {TRUE, FALSE}
        combinations: list[set[int]] = [set()]
        if varying:
            combinations = list(self._case.solver().combinations(varying, MOST_COMBINATIONS, "one object or player"))
        good = [
            each
            for each in combinations
            if holds({atom for atom in atoms if atoms[atom] == TRUE or atoms[atom] in each})
        ]
        return TRUE if len(good) == len(combinations) else program.any_of([program.all_of(each) for each in good])


def _result(procedure: Procedure[Any]) -> Any:
    """Of a procedure that needs no search."""
    try:
        next(procedure)
    except StopIteration as stop:
        return stop.value
    raise NotProvableError("a play names an object by its place among its namesakes")
