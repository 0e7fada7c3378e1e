"""Running a script on a family's members together: batched, and merged where they come to the same state."""

from collections.abc import Iterable
from dataclasses import replace

from mtgasp.cards import Pool
from mtgasp.engine.catalog import Catalog
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import IllegalError, LimitError
from mtgasp.families.family import Family, family_of
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import Scenario, read_scenario
from mtgasp.scenario.script_reader import ScriptReader

MOST_LISTED = 20_000
_TAG = "member "


class FamilyRun(Run):
    """Which member a state is of counts as luck: like a chance result, it is no player's choice.

    So a play that is illegal in every state of one member fails, and merged states stand for all their members.
    """

    def __init__(self, family: Family, first: int = 0) -> None:
        """Of the members that have the same script as `first`."""
        check_listable(family, family.size, "members")
        script = family.script_part()
        numbers = [number for number in range(family.size) if script.digit(number) == script.digit(first)]
        members = {number: family.member(number) for number in numbers}
        self._numbers = sorted(numbers, key=lambda number: family.weight(members[number]))
        self._starts: list[State] = []
        shared = None
        for rank, number in enumerate(self._numbers):
            with family.blamed(number):
                own = position_of(members[number], family.pool)
                shared = joined(shared, own) if shared else own
            self._starts.append(own.start._replace(luck=frozenset([(f"{_TAG}{rank}",)])))
        assert shared
        super().__init__(with_script(shared, members[first]))

    def smallest_culprit(self) -> int:
        return self._numbers[min(_ranks(self.culprits))]

    def _written(self) -> list[State]:
        return self._starts

    def _keep(self, ends: list[State], number: int) -> Procedure[None]:
        """`choices` may pick among chance results, but not among members."""
        before = _ranks(self.states or self._starts) if number in self.scenario.script.choices else set()
        try:
            yield from super()._keep(ends, number)
            if lost := before and before - _ranks(self.states):
                before = lost
                raise IllegalError("no line of one member makes these choices")
        except IllegalError:
            self.culprits = [self._starts[min(before)]]
            raise


def is_listable(count: int) -> bool:
    return count <= MOST_LISTED


def check_listable(family: Family, count: int, what: str) -> None:
    if not is_listable(count):
        cause = f"the family has {count:,} {what}; the limit for running them one by one is {MOST_LISTED:,}"
        raise LimitError(cause, family.document.place)


def position_of(member: Node, pool: Pool) -> Scenario:
    """Without its script, which may name what only other members have."""
    fields = {key: field for key, field in member.fields("a scenario").items() if key != "script"}
    return read_scenario(Node(fields, member.place), pool)


def with_script(position: Scenario, member: Node) -> Scenario:
    script = member.fields("a scenario").get("script")
    return replace(position, script=ScriptReader(position.setting).script(script)) if script else position


def started(document: Node, pool: Pool, catalog: Catalog) -> Procedure[Run]:
    """The run of a document's script. A family's has the states of all its members."""
    family = family_of(document, pool)
    if family and family.script_part().part.size > 1:
        raise document.invalid("only `verify` and `find` take a script that varies")
    run = FamilyRun(family) if family else Run(read_scenario(document, pool))
    yield from run.script(catalog)
    return run


def joined(shared: Scenario, member: Scenario) -> Scenario:
    """`shared`, once its setting has the member's ids and cards too."""
    ours, theirs = shared.setting, member.setting
    if ours.players != theirs.players:
        raise Node(None, member.place).invalid("the members of a family must have the same players, in the same order")
    ours.ids.update(theirs.ids)
    ours.deck.cards.update(theirs.deck.cards)
    ours.deck.written_as.update(theirs.deck.written_as)
    return shared


def _ranks(states: Iterable[State]) -> set[int]:
    results = (result for state in states for luck in state.luck for result in luck)
    return {int(result.removeprefix(_TAG)) for result in results if result.startswith(_TAG)}
