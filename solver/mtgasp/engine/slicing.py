"""Which of a stage's rules, state facts and card facts can matter to a state."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter

from mtgasp.engine.analysed import STATE, Rule, Stage
from mtgasp.engine.bits import holders, members, union
from mtgasp.engine.features import Features
from mtgasp.engine.propagation import Propagation, Reach, Slice
from mtgasp.engine.rulebook import rulebook
from mtgasp.engine.views import Index, View

_MOST_SLICES = 20_000
_WORTH_A_GUARD = 10
"""How many states of a batch must be spared a rule."""

_ids, _reads, _channels = attrgetter("ids"), attrgetter("reads"), attrgetter("channels")


class Slicer:
    def __init__(self, stage: Stage, features: Features, slicing: bool = True) -> None:
        self._stage, self._features = stage, features
        self._whole = None if slicing else Slice((1 << len(stage.rules)) - 1, stage.features, stage.channels)
        self._reaches: dict[int, Reach] = {}
        self._slices: dict[int, Slice] = {}
        self.apart = stage.apart
        self.symmetry = rulebook().inputs.matching(("alike", "a", "b")) & stage.features
        """The features by which the stage reads alike/2."""

    def inputs(self, states: Sequence[tuple[Index, str]]) -> list[tuple[frozenset[str], Slice]]:
        """For each state and task, the facts that the stage's answers can depend on, and the slice that reads them."""
        if self._whole:
            return [(index.facts | {task}, self._whole) for index, task in states]
        reaches, slices = self._reaches, self._slices
        if len(reaches) > _MOST_SLICES:
            reaches.clear()
            slices.clear()
        growing = views = [View(self._stage, self._features, index, task) for index, task in states]
        propagation = lru_cache(1)(self._propagation)
        while growing:
            if new := tuple({view.features for view in growing}.difference(reaches)):
                reaches.update(zip(new, propagation(new).reaches(), strict=True))
            growing = [view for view in growing if view.widen(reaches[view.features])]
        if new := tuple({view.features for view in views}.difference(slices)):
            slices.update(zip(new, propagation(new).slices(), strict=True))
        parts = [slices[view.features] for view in views]
        return [(view.read_by(part.reads), part) for view, part in zip(views, parts, strict=True)]

    def _propagation(self, states: tuple[int, ...]) -> Propagation:
        return Propagation(self._stage, [features | self.symmetry for features in states])

    def rules(self, chosen: int) -> list[Rule]:
        return list(map(self._stage.rules.__getitem__, members(chosen)))

    def program(self, slices: Sequence[Slice]) -> list[str]:
        """The rules of all the slices, less the literals that are true for want of anything to make them false.

        An ambient rule that many states don't need is guarded by the places of those that do.
        """
        users = holders([each.rules for each in slices])
        rules = list(map(self._stage.rules.__getitem__, users))
        possible = set(members(union(each.reads for each in slices))).union(*map(attrgetter("gives"), rules))
        guards: dict[int, int] = {}
        texts = []
        for rule, whom in zip(rules, users.values(), strict=True):
            body = [literal for literal, premises in rule.body if self._whole or possible.issuperset(premises)]
            if rule.is_ambient and whom.bit_count() + _WORTH_A_GUARD <= len(slices):
                body.append(f"for_{guards.setdefault(whom, len(guards))}({STATE})")
            texts.append(f"{rule.head} :- {'; '.join(body)}." if body else f"{rule.head}.")
        return texts + [f"for_{number}({';'.join(map(str, members(whom)))})." for whom, number in guards.items()]

    def card_facts(self, inputs: Iterable[tuple[frozenset[str], Slice]]) -> list[str]:
        """Those that some state both reaches and reads."""
        users: dict[str, list[Slice]] = defaultdict(list)
        for texts, part in inputs:
            for identifier in chain.from_iterable(map(_ids, map(self._features.of_fact.__getitem__, texts))):
                users[identifier].append(part)
        found = set()
        for identifier, parts in users.items():
            reads, channels, waiting = union(map(_reads, parts)), union(map(_channels, parts)), [identifier]
            for _, gates, card_facts, _ in map(self._features.of_id.__getitem__, waiting):
                found.update([text for matched, text in card_facts if matched & reads])
                waiting += [inner for gate in gates if gate.ids and gate.channels & channels for inner in gate.ids]
        return sorted(found)
