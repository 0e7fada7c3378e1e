"""The part of a state that a stage has in focus."""

from collections.abc import Iterable
from itertools import chain, compress
from typing import NamedTuple

from mtgasp.engine.analysed import Stage
from mtgasp.engine.bits import union
from mtgasp.engine.features import Features, Gate, Row
from mtgasp.engine.propagation import Reach

_ALWAYS = None
"""The owner of the facts that are no entity's attribute."""


class Index(NamedTuple):
    """A state's facts by their owner. Few change from one stage to the next, so each index is made from an earlier."""

    facts: frozenset[str] = frozenset()
    rows: dict[str | None, list[Row]] = {}  # noqa: RUF012 (never changed in place)
    focus: dict[str | None, int] = {}  # noqa: RUF012
    """The focus rules that could bring in each owner."""

    def of(self, facts: frozenset[str], features: Features) -> "Index":
        if facts is self.facts:
            return self
        rows, focus = self.rows.copy(), self.focus.copy()
        gone, changed = self.facts - facts, dict[str | None, list[Row]]()
        for row in map(features.of_fact.__getitem__, gone):
            if row.owner not in changed:
                changed[row.owner] = [each for each in rows[row.owner] if each.text not in gone]
        for row in map(features.of_fact.__getitem__, facts - self.facts):
            if row.owner in changed:
                changed[row.owner].append(row)
            else:
                changed[row.owner] = [*rows.get(row.owner, ()), row]
        rows.update(changed)
        changed.pop(_ALWAYS, None)
        for owner, own in changed.items():
            focus[owner] = own[0].focus if len(own) == 1 else union([row.focus for row in own])
        return Index(facts, rows, focus)


class View:
    """It grows until its features ask for no more."""

    def __init__(self, stage: Stage, features: Features, index: Index, task: str) -> None:
        self._stage, self._cards, self._index = stage, features.of_id, index
        self._loaded: set[str | None] = {_ALWAYS}
        self._read: list[Row] = []
        self._gates: list[Gate] = []
        self._reach = Reach(0, 0)
        self.features = 0
        self._load([features.of_fact[task], *index.rows.get(_ALWAYS, ())])
        if requested := frozenset[str]().union(*[row.strings for row in self._read if row.is_request]):
            self._load_owners([owner for owner, rows in index.rows.items() if self._quoted(rows, requested)])

    def widen(self, reach: Reach) -> bool:
        """Whether it has gained features."""
        before, seen, self._reach = self.features, self._reach, reach
        if reach == seen:
            return False
        if new := reach.focus & ~seen.focus:
            focus = self._index.focus
            self._load_owners(compress(focus, map(new.__and__, focus.values())))
        features, waiting, channels, self._gates = self.features, self._gates, reach.channels, []
        for gate in waiting:
            if gate[0] & channels:
                features |= gate[1]
                for inner in map(self._cards.__getitem__, gate[2]):
                    features |= inner.features
                    waiting += inner.gates
            else:
                self._gates.append(gate)
        self.features = features & self._stage.features
        return self.features != before

    def read_by(self, reads: int) -> frozenset[str]:
        return frozenset([row[0] for row in self._read if row[1] & reads])

    def _quoted(self, rows: list[Row], strings: frozenset[str]) -> bool:
        return any(not strings.isdisjoint(row.strings) and row.matched & self._stage.features for row in rows)

    def _load_owners(self, owners: Iterable[str | None]) -> None:
        if new := set(owners) - self._loaded:
            self._loaded |= new
            self._load(list(chain.from_iterable(map(self._index.rows.__getitem__, new))))

    def _load(self, rows: list[Row]) -> None:
        """With the facts of all that they refer to."""
        features, gates, read, loaded = self.features, self._gates, self._read, self._loaded
        readable, channels = self._stage.features, self._stage.channels
        for row in rows:
            if row.matched & readable:
                read.append(row)
                features |= row.features
                if row.channels & channels:
                    gates += row.gates
                for entity in row.others:
                    if entity not in loaded:
                        loaded.add(entity)
                        rows += self._index.rows.get(entity, ())
        self.features = features & readable
