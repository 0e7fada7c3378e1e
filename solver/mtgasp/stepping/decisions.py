"""What must be decided at a point of the game, by whom, and where each option leads."""

import re
from collections import Counter, defaultdict, deque
from fractions import Fraction
from typing import Any, NamedTuple

from mtgasp.engine.answers import Answer
from mtgasp.engine.catalog import Catalog
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import UnsupportedError
from mtgasp.questions.asking import without_mana_abilities
from mtgasp.questions.declarations import as_step, declarations
from mtgasp.questions.plays import legal_plays
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import Scenario
from mtgasp.scenario.script import Choice, Play, Proceed
from mtgasp.scenario.script_reader import ScriptReader
from mtgasp.stepping.chance import CHANCE, weights
from mtgasp.stepping.points import (
    ORDERING_LIBRARY,
    Errand,
    Point,
    Stepper,
    decider_for,
    due_declaration,
    key_of,
    library_orderers,
)
from mtgasp.terms import Term, functor, show

Json = dict[str, Any]
_ANNOUNCED = ("play", "face", "by", "ability", "using", "modes", "x", "target", "target_for", "divide")
"""One player's choices in one task are offered in this order, and then the rest."""
_NUMBERING = re.compile(r" \([0-9]+\)")


class Branch(NamedTuple):
    """An option in the middle of a step."""

    label: str
    choice: Choice | None
    """As a script gives it, if one can."""
    point: Point
    """With only the answers that agree."""
    probability: Fraction | None = None


class Crossroads(NamedTuple):
    who: Term
    name: str
    options: list[Json] | list[Branch]
    """At rest, they are script steps."""


class Guide(Stepper):
    def __init__(self, scenario: Scenario, in_time: bool = True) -> None:
        super().__init__(scenario.setting, in_time)
        self.scenario = scenario

    def started(self, catalog: Catalog) -> Procedure[Point]:
        """The scenario's position, up to the first choice that it needs."""
        start, given = self.scenario.start, self.scenario.script.choices.get(0, ())
        start = start._replace(facts=start.facts | catalog.mentions(self.setting.deck.cards.values()))
        with Node(None, self.scenario.place).blamed():
            return (yield from self.advanced(start, Errand(0, tuple(given))))

    def crossroads(self, point: Point, mana_abilities: bool = True) -> Procedure[Crossroads | None]:
        """None once the game is over."""
        state = point.state
        if point.verdict:
            return self.branches(point)
        if "game_over" in state.facts:
            return None
        if library_orderers(state):
            ordering = yield from self._run(state._replace(agenda=ORDERING_LIBRARY), point.errand)
            if ordering and ordering.verdict:
                return self.branches(ordering)
        [(active,)] = state.find("active_player")
        if stage := due_declaration(state):
            found = yield from declarations(Run(self.scenario, [state]), stage)
            defenders = [row[2] for row in state.find("attacking") if stage == "block"]
            who = min(defenders, key=self._turn_order(state).index, default=active)
            return Crossroads(decider_for(who, state), stage, [as_step(stage, pairs) for pairs in found])
        for (holder,) in state.find("priority"):
            run = Run(self.scenario, [state] if mana_abilities else without_mana_abilities([state]))
            return Crossroads(decider_for(holder, state), "priority", (yield from legal_plays(run)))
        return Crossroads(active, "next turn", [{"until": "upkeep"}])

    def taken(self, point: Point, option: Json | Branch) -> Procedure[Point]:
        if isinstance(option, Branch):
            return (yield from self.narrowed(option.point, option.point.answers))
        return (yield from self.stepped(point, Node(option, self.scenario.place)))

    def stepped(self, point: Point, step: Node) -> Procedure[Point]:
        script = ScriptReader(self.setting).script(step)
        if len(script.steps) != 1 or not isinstance(action := script.steps[0].action, Play | Proceed):
            raise step.invalid("expected one step that plays or passes")
        return (yield from self.begun(point.state, action, Errand(given=tuple(script.choices.get(1, ())))))

    def retraced(self, start: Point, step: Json, way: list[Point]) -> Procedure[list[Choice]]:
        """The choices of the step that lead through points equal to those, in the names of this start."""
        point, made = (yield from self.taken(start, step)), list[Choice]()
        for wanted in way:
            if found := (yield from self._way_to(point, wanted)):
                point, made = found[0], made + found[1]
            else:
                raise UnsupportedError("saving a position after a choice that a script can't state")
        return made

    def _way_to(self, point: Point, wanted: Point) -> Procedure[tuple[Point, list[Choice]] | None]:
        """Nearest first. It is one choice away, unless the step came with choices of its own."""
        key, waiting = wanted.key(), deque([(point, list[Choice]())])
        while waiting:
            point, made = waiting.popleft()
            if point.key() == key:
                return point, made
            for branch in self.branches(point).options if point.verdict else ():
                if isinstance(branch, Branch) and branch.choice:
                    waiting.append(((yield from self.taken(point, branch)), [*made, branch.choice]))
        return None

    def branches(self, point: Point) -> Crossroads:
        """The first decision on which the answers that are left differ."""
        assert point.verdict
        order = [*self._turn_order(point.state), CHANCE]
        for decision in sorted(point.verdict.decisions, key=lambda each: (order.index(each[0]), *_place(each[1]))):
            if len(groups := self._grouped(point, decision)) > 1:
                break
        else:
            return self._unnamed(point)
        choices = sorted(groups, key=lambda choice: [each.zfill(9 * each.isdigit()) for each in choice.options])
        odds = (
            dict(zip(point.answers, weights(point.state, point.answers), strict=True)) if decision[0] == CHANCE else {}
        )
        options = [
            Branch(
                label,
                choice,
                point._replace(answers=tuple(groups[choice])),
                Fraction(sum(map(odds.__getitem__, groups[choice])), sum(odds.values())) if odds else None,
            )
            for label, choice in zip(_labels(choices), choices, strict=True)
        ]
        return Crossroads(decision[0], choices[0].decision, options)

    def _grouped(self, point: Point, decision: tuple[Term, Term]) -> dict[Choice, list[Answer]]:
        by_terms = defaultdict(list)
        for answer in point.answers:
            by_terms[tuple(answer.choices.get(decision, ()))].append(answer)
        groups: dict[Choice, list[Answer]] = defaultdict(list)
        for answers in by_terms.values() if len(by_terms) > 1 else ():
            groups[self.chooser.choice(point.errand.number, point.state.facts, decision, answers[0])] += answers
        return groups

    def _unnamed(self, point: Point) -> Crossroads:
        """The answers make the same choices, in words, and yet differ."""
        deciders = {who for answer in point.answers for who, _ in answer.choices}
        if len(deciders) != 1 or CHANCE in deciders:
            raise UnsupportedError(
                f"the rules here don't say who chooses in {point.state.agenda[0]}; please report this"
            )
        distinct = {key_of(point.state.after(answer)): answer for answer in point.answers}.values()
        options = [Branch(str(n), None, point._replace(answers=(each,))) for n, each in enumerate(distinct, 1)]
        return Crossroads(deciders.pop(), "way", options)

    def _turn_order(self, state: State) -> list[Term]:
        seats: list[Term] = list(self.setting.players.values())
        first = seats.index(state.find("active_player")[0][0])
        return seats[first:] + seats[:first]


def _place(decision: Term) -> tuple[int, str]:
    kind = functor(decision)
    return _ANNOUNCED.index(kind) if kind in _ANNOUNCED else len(_ANNOUNCED), show(decision)


def _labels(choices: list[Choice]) -> list[str]:
    """A name goes without its number, as in "Forest (2)", where no other option needs telling from it."""
    exact = [", ".join(choice.options) or "none" for choice in choices]
    short = [_NUMBERING.sub("", label) for label in exact]
    uses = Counter(short)
    return [plain if uses[plain] == 1 else label for label, plain in zip(exact, short, strict=True)]
