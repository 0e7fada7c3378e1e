"""Writing a state as a position that loads again, whole (docs/scenarios.md)."""

from itertools import groupby
from typing import Any

from mtgasp.engine.entities import entity_number, is_entity
from mtgasp.scenario import attributes, forms, turn
from mtgasp.scenario.position import DEFAULT_LIBRARY
from mtgasp.scenario.table import Table
from mtgasp.scenario.values import ZONES, mana_text
from mtgasp.terms import Term, functor, unquote

Json = dict[str, Any]


def saved(table: Table) -> Json:
    """The state's stack must be in one order."""
    return _Writer(table).position()


class _Writer:
    def __init__(self, table: Table) -> None:
        self.table, self.deck = table, table.setting.deck
        self._refs: dict[str, str] = {}
        self._referred: set[str] = set()
        self._entries: dict[str, Json] = {}

    def reference(self, thing: Term) -> str | None:
        """An object that is referred to and has no `id` gets a `ref`, which doesn't set it apart as an `id` would."""
        if not is_entity(thing):
            return self.table.name(thing) if thing in self.table.setting.players.values() else None
        self._referred.add(str(thing))
        if self.table.has(thing, "label"):
            return self.table.name(thing)
        if thing not in self._refs:
            ref = f"@{len(self._refs) + 1}"
            while ref in self.table.setting.ids or ref in self.table.setting.players:
                ref = f"@{ref}"
            self._refs[str(thing)] = ref
        return self._refs[str(thing)]

    def position(self) -> Json:
        table = self.table
        players = {name: self._player(each) for name, each in table.setting.players.items()}
        zones = {name: self._zones(each) for name, each in table.setting.players.items()}
        rest = {
            "stack": [self._entry(entity) for entity in table.stack()],
            "effects": [self._entry(row[0]) for row in table.rows["lasting"]],
            "gone": [],
        }
        history = [attributes.write_event(row, self) for row in table.rows["happened"]]
        while missing := sorted(self._referred - self._entries.keys(), key=entity_number):
            rest["gone"] += map(self._entry, missing)
        for entity, ref in self._refs.items():
            self._entries[entity]["ref"] = ref
        position: Json = {"turn": turn.write(table)}
        if self.deck.custom:
            position["cards"] = [
                node.plain() for node in {id(node): node for _, node in self.deck.custom.values()}.values()
            ]
        position["players"] = {name: players[name] | _written_zones(zones[name]) for name in players}
        return position | {key: entries for key, entries in rest.items() if entries} | {"history": history}

    def _player(self, player: str) -> Json:
        table = self.table
        written: Json = {
            "mana": mana_text(table.amounts(player, "pool")),
            "lands_played": table.value(player, "lands_played"),
            **{key: table.has(player, key) for key in ("lost", "won", "drew_from_empty")},
            **attributes.write(table.about[player], self),
        }
        return {"life": table.value(player, "life", 0)} | {key: value for key, value in written.items() if value}

    def _zones(self, player: str) -> dict[str, list[Any]]:
        zones: dict[str, list[Any]] = {zone: [] for zone in ZONES}
        for entity, placement in self.table.placements.items():
            listed = not placement.gone and placement.zone not in ("library", "stack")
            if listed and self.table.controller(entity) == player:
                zones[placement.zone.replace("phased_out", "battlefield")].append(self._entry(entity))
        zones["graveyard"] = sorted(zones["graveyard"], key=lambda entry: entry.get("height", 0))[::-1]
        zones["library"] = self._library(player)
        return zones

    def _library(self, player: str) -> list[Json]:
        runs: dict[int, tuple[int, list[str]]] = {}
        for entity, _, owner, low, high in self.table.rows["library_card"]:
            if owner == player:
                runs.setdefault(high, (low, []))[1].append(entity)
        entries: list[Json] = []
        height = self.table.value(player, "library_size", 0)
        while height:
            low, entities = runs.get(height, (height, []))
            cards = [self._entry(entity) for entity in sorted(entities, key=self.table.name)]
            cards += [{"blank": True}] * (height - low + 1 - len(cards))
            order = "any_order" if entities and self.table.has(entities[0], "arranger") else "shuffled"
            entries += [{order: cards}] if low < height else cards
            height = low - 1
        return entries

    def _entry(self, entity: str) -> Json:
        table = self.table
        entry = self._entries[entity] = self._object(entity) if entity in table.placements else self._ability(entity)
        if label := table.value(entity, "label"):
            entry["id"] = unquote(label)
        entry |= attributes.write(table.about[entity], self)
        if self._has_default_defense(entity):
            entry["counters"] = {"defense": 0} | entry.get("counters", {})
        for scale, rank in table.amounts(entity, "rank").items():
            if scale != "stack":
                entry["timestamp" if scale == "time" else "height"] = rank
        return entry

    def _has_default_defense(self, entity: str) -> bool:
        """Left out of a position, its defense counters would be the printed number."""
        card, zone, _, gone = self.table.placements.get(entity, (None, None, None, True))
        facts = self.deck.homes[card].facts if not gone and zone == "battlefield" and card in self.deck.homes else ()
        return any(fact[:2] == ("printed_defense", card) for fact in facts)

    def _object(self, entity: str) -> Json:
        table, (card, zone, owner, gone) = self.table, self.table.placements[entity]
        made = table.has(entity, "token") or table.has(entity, "spell_copy")
        entry = forms.written(card, table.value(entity, "really"), made, self.deck)
        if zone == "phased_out":
            zone, entry["phased_out"] = "battlefield", True
        if table.has(entity, "token"):
            entry.setdefault("token", True)
        controller = table.controller(entity)
        if gone:
            entry |= {"zone": zone, "owner": table.name(owner)}
        elif controller != owner:
            entry["owner"] = table.name(owner)
        if zone == "stack" and not gone:
            entry["controller"] = table.name(controller)
        elif table.has(entity, "held") or (gone and table.has(entity, "controlled")):
            entry["base_controller"] = table.name(table.value(entity, "controlled", owner))
            if gone and table.has(entity, "held"):
                entry["controller"] = table.name(controller)
        return entry

    def _ability(self, entity: str) -> Json:
        table = self.table
        entry: Json = {}
        if ability := table.value(entity, "stack_ability"):
            entry |= self.deck.place_of(ability) or {}
        for ability, duration in table.about[entity].get("lasting", ()):
            starters = [card for card in self.deck.cards.values() if duration in attributes.durations(card, ability)]
            entry |= (self.deck.place_of(ability, starters) or {}) | {"duration": functor(duration)}
        if table.has(entity, "controlled"):
            entry["controller"] = table.name(table.controller(entity))
        return entry


def _written_zones(zones: dict[str, list[Json]]) -> Json:
    """Without those that are as they would be if left out."""
    usual = {"library": [{"blank": True, "count": DEFAULT_LIBRARY}]}
    return {zone: compact for zone in zones if (compact := _compact(zones[zone])) != usual.get(zone, [])}


def _compact(entries: list[Json]) -> list[Any]:
    """Equal entries in a row as one, and a plain card as its name."""
    compact: list[Any] = []
    for entry, run in groupby(entries):
        count = len(list(run))
        if order := next((key for key in ("shuffled", "any_order") if key in entry), None):
            compact += [{order: _compact(entry[order])}] * count
        elif entry.keys() == {"card"} and not entry["card"][0].isdigit():
            compact.append(f"{count} {entry['card']}" if count > 1 else entry["card"])
        else:
            compact.append(entry | {"count": count} if count > 1 else entry)
    return compact
