"""States that differ in a few facts, such as which lands paid, go through stages as one until a stage reads those."""

from collections import defaultdict
from typing import NamedTuple

from mtgasp.engine.answers import Answer
from mtgasp.engine.state import State


class Bundle(NamedTuple):
    shared: State
    """What its members have in common, and their agenda."""
    members: tuple[State, ...] = ()
    """Each with only the facts that it adds. A lone state has none."""
    varying: frozenset[str] = frozenset()

    @property
    def size(self) -> int:
        return len(self.members) or 1

    def states(self) -> list[State]:
        facts, entity_count, agenda, _, _, replies = self.shared
        whole = [
            State(facts | each.facts, entity_count, agenda, each.path, each.luck, replies) for each in self.members
        ]
        return whole or [self.shared]

    def split(self, read: frozenset[str]) -> list["Bundle"]:
        """Bundles whose members agree on those facts."""
        groups = defaultdict(list)
        for member, state in zip(self.members, self.states(), strict=True):
            groups[member.facts & read].append(state)
        return list(map(_bundle, groups.values()))

    def after(self, answer: Answer) -> "Bundle | None":
        """None if the answer changes facts that vary."""
        shared, varying = self.shared.after(answer), self.varying
        if varying:
            change = answer.change(self.shared.entity_count)
            prefixes = (*change.adjusted, *shared.next_wipes())
            if varying & change.removed or varying & change.added or any(each.startswith(prefixes) for each in varying):
                return None
        return Bundle(shared.wiped(), self.members, varying)


def bundled(states: list[State]) -> list[Bundle]:
    groups = defaultdict(list)
    for state in states:
        groups[state.agenda, state.entity_count, state.replies].append(state)
    return list(map(_bundle, groups.values()))


def _bundle(states: list[State]) -> Bundle:
    if len(states) == 1:
        return Bundle(states[0])
    common = frozenset.intersection(*(state.facts for state in states))
    members = tuple(State(state.facts - common, 0, (), state.path, state.luck) for state in states)
    return Bundle(states[0]._replace(facts=common), members, frozenset().union(*(each.facts for each in members)))
