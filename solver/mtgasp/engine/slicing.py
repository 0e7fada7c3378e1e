"""Which of a stage's rules, state facts and card facts can matter to a state."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain, compress
from operator import attrgetter
from typing import NamedTuple

from mtgasp.engine.bits import holders, mask, members, union
from mtgasp.engine.entities import forms
from mtgasp.engine.features import Features, Gate
from mtgasp.engine.memo import Memo
from mtgasp.engine.propagation import Propagation, Reach, RuleIndex, Slice
from mtgasp.engine.rulebook import STATE, Rule, Stage, rulebook

_MOST_SLICES = 20_000
_WORTH_A_GUARD = 10
"""How many states of a batch must be spared a rule."""

_template, _owner = attrgetter("template"), attrgetter("owner")
_focus, _requested, _ids = attrgetter("focus"), attrgetter("requested"), attrgetter("ids")
_reads, _channels = attrgetter("reads"), attrgetter("channels")


class _Fact(NamedTuple):
    """What a stage can make of a state fact."""

    matched: int = 0
    features: int = 0
    gates: Sequence[Gate] = ()
    ids: Sequence[str] = ()
    focus: int = 0
    """The focus rules by which it could bring in its owner."""
    strings: frozenset[str] = frozenset()
    requested: frozenset[str] = frozenset()
    """Its strings, if it is a request."""


_UNREAD = _Fact()


class _View:
    """The part of a state that is in focus, growing until its features ask for no more."""

    def __init__(self, texts: Collection[str], facts: Memo[str, _Fact], cards: Memo[str, _Fact]) -> None:
        shapes = list(map(forms.__getitem__, texts))
        self._owners = list(map(_owner, shapes))
        self._facts = list(map(facts.__getitem__, map(_template, shapes)))
        self._rows = list(zip(texts, shapes, self._facts, strict=True))
        self._cards = cards
        self._loaded: set[str | None] = set()
        self._read: list[tuple[str, int]] = []
        self._gates: list[Gate] = []
        self._focus = self.features = 0
        first: set[str | None] = {None}
        if requested := frozenset().union(*filter(None, map(_requested, self._facts))):
            first.update(compress(self._owners, map(requested.intersection, map(attrgetter("strings"), self._facts))))
        self._load(first)

    def widen(self, reach: Reach) -> bool:
        before = self.features
        if new := reach.focus & ~self._focus:
            self._focus |= new
            self._load(set(compress(self._owners, map(new.__and__, map(_focus, self._facts)))))
        waiting, channels, self._gates = self._gates, reach.channels, []
        for gate in waiting:
            if gate[0] & channels:
                self.features |= gate[1]
                for inner in map(self._cards.__getitem__, gate[2]):
                    self.features |= inner.features
                    waiting += inner.gates
            else:
                self._gates.append(gate)
        return self.features != before

    def _load(self, entities: set[str | None]) -> None:
        """With all that their facts refer to."""
        features, gates, read = self.features, self._gates, self._read
        while wave := entities - self._loaded:
            self._loaded |= wave
            for text, form, fact in compress(self._rows, map(wave.__contains__, self._owners)):
                if fact is not _UNREAD:
                    read.append((text, fact[0]))
                    features |= fact[1]
                    gates += fact[2]
                    entities.update(form[1])
        self.features = features

    def read_by(self, reads: int) -> frozenset[str]:
        return frozenset([text for text, matched in self._read if matched & reads])


class Slicer:
    def __init__(self, stage: Stage, features: Features, slicing: bool = True) -> None:
        self._stage, self._features = stage, features
        self._whole = None if slicing else Slice((1 << len(stage.rules)) - 1, stage.features, stage.channels)
        self._index = RuleIndex(stage.rules)
        self._reaches: dict[int, Reach] = {}
        self._slices: dict[int, Slice] = {}
        self._facts = Memo(self._read_template)
        self._cards = Memo(self._read_id)
        self._focus = Memo(self._focus_rules)
        self._focus_features = union(own for _, own in stage.focus)
        self.symmetry = rulebook().inputs.matching(("alike", "a", "b")) & stage.features
        """The features by which the stage reads alike/2."""

    def inputs(self, states: Sequence[Collection[str]]) -> list[tuple[frozenset[str], Slice]]:
        """For each state's facts, those that the stage's answers can depend on, and the slice that reads them."""
        if self._whole:
            return [(frozenset(facts), self._whole) for facts in states]
        reaches, slices = self._reaches, self._slices
        if len(reaches) > _MOST_SLICES:
            reaches.clear()
            slices.clear()
        growing = views = [_View(facts, self._facts, self._cards) for facts in states]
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
        return Propagation(self._stage, self._index, [features | self.symmetry for features in states])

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
            facts = map(self._facts.__getitem__, map(_template, map(forms.__getitem__, texts)))
            for identifier in chain.from_iterable(map(_ids, facts)):
                users[identifier].append(part)
        found = set()
        for identifier, parts in users.items():
            reads, channels, waiting = union(map(_reads, parts)), union(map(_channels, parts)), [identifier]
            for _, gates, card_facts, _ in map(self._features.of_id.__getitem__, waiting):
                found.update([text for matched, text in card_facts if matched & reads])
                waiting += [inner for gate in gates if gate.ids and gate.channels & channels for inner in gate.ids]
        return sorted(found)

    def _read_template(self, template: str) -> _Fact:
        matched, ids, (features, gates, _, strings) = self._features.of_template[template]
        if not matched & self._stage.features:
            return _UNREAD
        features &= self._stage.features
        focus = self._focus[features & self._focus_features]
        requested = strings if template.startswith("request(") else frozenset()
        return _Fact(matched, features, self._own(gates), ids, focus, strings, requested)

    def _read_id(self, identifier: str) -> _Fact:
        features, gates, _, _ = self._features.of_id[identifier]
        return _Fact(0, features & self._stage.features, self._own(gates))

    def _own(self, gates: list[Gate]) -> list[Gate]:
        channels, features = self._stage.channels, self._stage.features
        return [Gate(gate[0], gate[1] & features, gate[2]) for gate in gates if gate[0] & channels]

    def _focus_rules(self, features: int) -> int:
        return mask(number for number, (_, own) in enumerate(self._stage.focus) if features & own == own)
