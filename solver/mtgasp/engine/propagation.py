"""Which of a stage's rules can fire and matter, given the features that a state has.

Many states are worked out at once: each feature and rule is an integer with a bit for each state.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, attrgetter
from typing import NamedTuple

from mtgasp.engine.analysed import Stage
from mtgasp.engine.bits import holders, mask, sets_of, union
from mtgasp.engine.firing import firing


class Reach(NamedTuple):
    """What a state's features ask to see."""

    focus: int
    channels: int


class Slice(NamedTuple):
    rules: int
    reads: int
    """The input patterns that those read and that the state can match."""
    channels: int


class Propagation:
    def __init__(self, stage: Stage, states: Sequence[int]) -> None:
        self._stage, self._states = stage, states
        self._everyone = (1 << len(states)) - 1
        self._possible = holders(states)
        anyones = set(self._possible)
        self._rules = {number: stage.rules[number] for number in firing(stage.rules, stage.watching, anyones)}
        self._focus = [each for each in stage.focus if anyones.issuperset(each.needs)]
        self._alive = dict.fromkeys(self._rules, 1) if len(states) == 1 else self._forward()

    def reaches(self) -> list[Reach]:
        if len(self._states) == 1:
            return [Reach(mask([each.kind for each in self._focus]), *self._channels(self._alive))]
        focus: dict[int, int] = defaultdict(int)
        for needs, kind in self._focus:
            focus[kind] |= reduce(and_, map(self._possible.__getitem__, needs), self._everyone)
        return list(map(Reach, sets_of(focus, len(self._states)), self._channels(self._alive)))

    def slices(self) -> list[Slice]:
        kept, read = self._backward()
        last_input = union(self._states).bit_length()
        inputs = {feature: whom for feature, whom in read.items() if feature < last_input}
        reads = map(and_, sets_of(inputs, len(self._states)), self._states)
        return list(map(Slice, sets_of(kept, len(self._states)), reads, self._channels(kept)))

    def _channels(self, users: dict[int, int]) -> list[int]:
        channels: dict[int, int] = defaultdict(int)
        for number, whom in users.items():
            for channel in self._rules[number].opens:
                channels[channel] |= whom
        return [each | self._stage.open_channels for each in sets_of(channels, len(self._states))]

    def _forward(self) -> dict[int, int]:
        """For whom each rule could fire."""
        needed = _all(map(attrgetter("needs"), [*self._rules.values(), *self._focus]))
        possible = self._possible = dict.fromkeys(needed, 0) | self._possible
        alive, everyone = dict.fromkeys(self._rules, 0), self._everyone
        rules = [(number, rule.needs, rule.gives & needed) for number, rule in self._rules.items()]
        changed = True
        while changed:
            changed = False
            for number, needs, gives in rules:
                fires = everyone ^ alive[number]
                for feature in needs:
                    if not (fires := fires & possible[feature]):
                        break
                if fires:
                    alive[number] |= fires
                    changed = True
                    for feature in gives:
                        possible[feature] |= fires
            rules = [rule for rule in rules if alive[rule[0]] != everyone]
        return alive

    def _backward(self) -> tuple[dict[int, int], dict[int, int]]:
        """For whom an output, choice or constraint depends on each rule, and on each feature."""
        looked_at = _all(map(attrgetter("reads"), self._rules.values()))
        read, alive = dict.fromkeys(looked_at, 0), self._alive
        kept = dict.fromkeys(self._rules, 0)
        rules = [(number, rule, rule.gives & looked_at) for number, rule in reversed(self._rules.items())]
        changed = True
        while changed:
            changed = False
            for number, rule, feeds in rules:
                wanted = self._everyone if rule.is_root else 0
                for feature in feeds:
                    wanted |= read[feature]
                if missing := (alive[number] ^ kept[number]) & wanted:
                    kept[number] |= missing
                    changed = True
                    for feature in rule.reads:
                        read[feature] |= missing
            rules = [rule for rule in rules if alive[rule[0]] != kept[rule[0]]]
        return kept, read


def _all(groups: Iterable[Iterable[int]]) -> frozenset[int]:
    return frozenset[int]().union(*groups)
