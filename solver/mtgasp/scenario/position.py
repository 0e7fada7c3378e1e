"""Reading a position: its turn, players and zones become the facts of asp/interface/state.lp."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mtgasp.engine.state import State
from mtgasp.scenario import attributes, forms, turn
from mtgasp.scenario.deck import BLANK, INITIATIVE, Deck
from mtgasp.scenario.decklists import ListedSideboard
from mtgasp.scenario.node import Node, hint
from mtgasp.scenario.values import ZONES, read_counters, read_mana
from mtgasp.terms import Term, quote, show

MOST_OBJECTS = 5_000
MOST_PLAYERS = 16
DEFAULT_LIBRARY = 40

_PLAYER_FLAGS = ("lost", "won", "drew_from_empty")
_PLAYER_KEYS = ("life", "mana", "counters", "lands_played", *ZONES, *_PLAYER_FLAGS, *attributes.PLAYER_KEYS)
_CARD_KEYS = ("card", "token", "blank", "name", "count", "owner", "controller", "base_controller", "timestamp")
_ENTRY_KEYS = (*_CARD_KEYS, "id", "ref", "phased_out", "height", *forms.KEYS, *attributes.KEYS)
_PLACED_KEYS = (*_ENTRY_KEYS, "ability", "part", "zone", "duration", "rule")
_COUNTED = re.compile(r"([0-9]+)x? +(.+)", re.DOTALL)


@dataclass
class _Entry:
    entity: str
    card: str
    zone: str | None
    fields: dict[str, Node]


class PositionReader:
    def __init__(self, document: Node, fields: dict[str, Node], deck: Deck) -> None:
        self.deck, self._fields = deck, fields
        seats = fields["players"].fields("players") if "players" in fields else {}
        if not 2 <= len(seats) <= MOST_PLAYERS:
            raise fields.get("players", document).invalid(f"`players` must list from 2 to {MOST_PLAYERS} players")
        self.players = {Node(name, seat.place).text("a name"): f"p{n}" for n, (name, seat) in enumerate(seats.items())}
        self.ids: set[str] = set()
        self._seats = list(seats.values())
        self._facts: list[Term] = []
        self._requests: list[Term] = []
        self._entries: list[_Entry] = []
        self._keys: dict[str, str] = {}

    def read(self) -> State:
        """The state, with the tasks that complete it and check state-based actions."""
        for seat, (player, node) in enumerate(zip(self.players.values(), self._seats, strict=True)):
            self._facts.append(("seat", player, seat))
            self._read_player(player, node.fields("a player", _PLAYER_KEYS))
        for key in ("stack", "effects", "gone"):
            nodes = self._fields[key].members(key) if key in self._fields else []
            for height, node in enumerate(nodes):
                self._read_placed(key, node, len(nodes) - height)
        self._read_listed_sideboards()
        for entry in self._entries:
            if entry.fields:
                self._facts += attributes.read(entry.entity, entry.fields, self)
        for player, node in zip(self.players.values(), self._seats, strict=True):
            fields = {key: value for key, value in node.fields("a player").items() if key in attributes.PLAYER_KEYS}
            self._facts += (facts := list(attributes.read(player, fields, self)))
            if ("designated", player, "initiative") in facts:
                self.deck.refer_to(INITIATIVE.name)
        self._mark_blocked()
        self._read_history()
        self._read_timestamps()
        self._facts += [("mentions", ("card", quote(name), card)) for name, card in self.deck.named.items()]
        self._facts += turn.read(self._fields.get("turn"), self.player, len(self.players), self._facts)
        state = State(frozenset(map(show, self._facts)), len(self._entries))
        return state.asked("setup", *([] if "step(untap)" in state.facts else ["settle"]), request=self._requests)

    def player(self, node: Node) -> str:
        return find_player(self.players, node)

    def thing(self, node: Node) -> str:
        """The player or entity that a name, `id` or `ref` stands for."""
        name = node.text("a player, an id or a card's name")
        if name in self._keys or name in self.players:
            return self._keys.get(name) or self.players[name]
        if name == "none":
            return name
        known = self.deck.knows(name)
        named = [
            each for each in self._entries if known and self.deck.name_of(each.card) == self.deck.printed_name(name)
        ]
        named = [each for each in named if each.zone == "battlefield"] or named
        if len(named) > 1:
            raise node.invalid(f'there are {len(named)} of "{name}": give the one that is meant an `id`')
        if not named:
            raise node.invalid(f'"{name}" is nothing in this position{hint(name, [*self._keys, *self.players])}')
        return named[0].entity

    def _read_player(self, player: str, fields: dict[str, Node]) -> None:
        if life := fields["life"].integer("life") if "life" in fields else 20:
            self._facts.append(("life", player, life))
        if "lands_played" in fields and (played := fields["lands_played"].number("lands_played")):
            self._facts.append(("lands_played", player, played))
        if "mana" in fields:
            self._facts += [("pool", player, *each) for each in read_mana(fields["mana"]).items()]
        if "counters" in fields:
            self._facts += [
                ("counters", player, *each) for each in read_counters(fields["counters"]).items() if each[1]
            ]
        self._facts += [(key, player) for key in _PLAYER_FLAGS if key in fields and fields[key].flag(key)]
        for zone, node in fields.items():
            if zone in ZONES and zone != "library" and not isinstance(node, ListedSideboard):
                self._read_zone(player, zone, node)
        if "library" in fields:
            self._read_library(player, fields["library"])
        else:
            self._facts.append(("library_size", player, DEFAULT_LIBRARY))

    def _read_zone(self, player: str, zone: str, node: Node) -> None:
        cards = list(self._cards(node))
        # Later objects have higher numbers, and a graveyard is listed from its top.
        for card, entry in reversed(cards) if zone == "graveyard" else cards:
            self._add_object(card, zone, player, entry)

    def _read_listed_sideboards(self) -> None:
        """Only if a card can reach them, so that an unsupported card there doesn't refuse any other game."""
        for player, seat in zip(self.players.values(), self._seats, strict=True):
            node = seat.fields("a player").get("sideboard")
            if isinstance(node, ListedSideboard) and self.deck.says(("zone", "sideboard")):
                self._read_zone(player, "sideboard", node)

    def _cards(self, zone: Node) -> Iterator[tuple[str, dict[str, Node]]]:
        """The card and the other keys of each object that a list of entries stands for."""
        total = len(self._entries)
        for node in self.deck.rejoined(zone.members("cards")):
            if node.is_mapping:
                fields = node.fields("a card's entry", _ENTRY_KEYS)
                count = fields["count"].number("count", 0, MOST_OBJECTS) if "count" in fields else 1
                if count > 1 and ("id" in fields or "ref" in fields):
                    raise node.invalid("an `id` names one object, so it can't have a `count`")
                card = self.deck.entry(node, fields)
                if count == 0 and "id" in fields:
                    self.ids.add(fields["id"].text("an id"))
            else:
                name, count, fields = node.text("a card's name"), 1, {}
                if (counted := _COUNTED.fullmatch(name)) and not self.deck.knows(name):
                    name, count = counted[2], Node(counted[1], node.place).number("the count", 0, MOST_OBJECTS)
                with node.blamed():
                    card = self.deck.card(name).id
            if (total := total + count) > MOST_OBJECTS:
                raise node.invalid(f"the position has more than the limit of {MOST_OBJECTS:,} objects")
            yield from [(card, fields)] * count

    def _new_entry(self, card: str, zone: str | None, fields: dict[str, Node]) -> str:
        entity = f"o{len(self._entries)}"
        self._entries.append(_Entry(entity, card, zone, fields))
        for key in ("id", "ref"):
            if key in fields:
                name = fields[key].text(f"an {key}")
                if name in self._keys or name in self.players:
                    raise fields[key].invalid(f'"{name}" already names something else')
                self._keys[name] = entity
                if key == "id":
                    self.ids.add(name)
                    self._facts.append(("label", entity, quote(name)))
        return entity

    def _add_object(self, card: str, zone: str, holder: str, fields: dict[str, Node], kind: str = "object") -> str:
        form = forms.shown(card, zone if kind == "object" else None, fields, self.deck)
        entity = self._new_entry(form, zone if kind == "object" else None, fields)
        owner = self.player(fields["owner"]) if "owner" in fields else holder
        phased_out = "phased_out" in fields and fields["phased_out"].flag("phased_out")
        if phased_out and zone != "battlefield":
            raise fields["phased_out"].invalid("only a permanent can be phased out")
        self._facts.append((kind, entity, form, "phased_out" if phased_out else zone, owner))
        self._facts += forms.facts(entity, card, form, fields, self.deck)
        if phased_out and "phases_in_for" not in fields:
            self._facts.append(("written", entity, "phased_out"))
        if "height" in fields:
            if kind != "object" or zone not in ("graveyard", "exile"):
                raise fields["height"].invalid("only a card in a graveyard or in exile has a `height`")
            self._facts.append(
                ("rank", entity, owner if zone == "graveyard" else zone, fields["height"].number("height"))
            )
        if "controller" in fields:
            holder = self.player(fields["controller"])
        if "base_controller" in fields:
            holder = self.player(fields["base_controller"])
            self._facts.append(("written", entity, "own_controller"))
        if holder != owner and zone in ("battlefield", "stack"):
            self._facts.append(("controlled", entity, holder))
        if "token" in fields and (not fields["token"].is_flag or fields["token"].flag("token")):
            self._facts.append(("token", entity))
        if zone == "battlefield" and kind == "object":
            if "counters" in fields:
                self._facts += [
                    ("written", entity, ("own_counters", kind)) for kind in read_counters(fields["counters"])
                ]
            if "history" not in self._fields and "sick" in fields and fields["sick"].flag("sick"):
                self._facts.append(("written", entity, "just_entered"))
        return entity

    def _read_library(self, player: str, library: Node) -> None:
        runs: list[tuple[str | None, list[tuple[str, dict[str, Node]]]]] = []
        for node in self.deck.rejoined(library.members("cards")):
            order = next((key for key in ("shuffled", "any_order") if node.is_mapping and key in node.value), None)
            if order:
                runs.append((order, list(self._cards(node.fields("a run of cards", [order])[order]))))
            else:
                runs += [(None, [card]) for card in self._cards(node)]
            if (high := sum(len(cards) for _, cards in runs)) > MOST_OBJECTS:
                raise node.invalid(f"the library has more than the limit of {MOST_OBJECTS:,} cards")
        if high := sum(len(cards) for _, cards in runs):
            self._facts.append(("library_size", player, high))
        for order, cards in runs:
            low = high - len(cards) + 1
            for card, fields in cards:
                if card != BLANK:
                    card = forms.shown(card, "library", fields, self.deck)
                    entity = self._new_entry(card, "library", fields)
                    self._facts.append(("library_card", entity, card, player, low, high))
                    if order == "any_order" and low < high:
                        self._facts.append(("arranger", entity, player))
            high = low - 1

    def _read_placed(self, key: str, node: Node, height: int) -> None:
        """An entry of `stack`, `effects` or `gone`."""
        fields = node.fields(f"an entry of `{key}`", _PLACED_KEYS)
        is_ability = "ability" in fields or "rule" in fields
        if key != "gone" and "controller" not in fields:
            raise node.invalid(f"an entry of `{key}` needs a `controller`")
        if key == "gone" and "zone" not in fields:
            entity = self._new_entry(BLANK, None, fields)
        elif key == "gone":
            zone = fields["zone"].word("a zone", (*ZONES, "stack"))
            holder = self.player(fields["owner"]) if "owner" in fields else "p0"
            self._add_object(self.deck.entry(node, fields), zone, holder, fields, "former")
            return
        elif key == "stack" and not is_ability:
            entity = self._add_object(self.deck.entry(node, fields), "stack", self.player(fields["controller"]), fields)
        else:
            entity = self._new_entry(BLANK, key, fields)
            if key == "stack":
                self._facts.append(("stack_ability", entity, self.deck.part(node)))
            elif "duration" in fields:
                ability = self.deck.part(node)
                named = [self.deck.card(fields["card"].text("a card's name"))] if "card" in fields else []
                duration = attributes.read_duration(fields["duration"], ability, [*named, *self.deck.cards.values()])
                self._facts.append(("lasting", entity, ability, duration))
            else:
                raise node.invalid("an effect needs a `duration`")
        if "controller" in fields and (key != "stack" or is_ability):
            self._facts.append(("controlled", entity, self.player(fields["controller"])))
        if key == "stack":
            self._facts.append(("rank", entity, "stack", height))

    def _mark_blocked(self) -> None:
        """`blocking` implies `blocked`, unless the attacker has since been removed from combat."""
        combat = [fact for fact in self._facts if isinstance(fact, tuple) and fact[0] in ("attacking", "blocking")]
        attackers = {fact[1] for fact in combat if fact[0] == "attacking"}
        self._facts += [("blocked", fact[2]) for fact in combat if fact[0] == "blocking" and fact[2] in attackers]

    def _read_history(self) -> None:
        if "history" not in self._fields:
            self._requests.append("no_history")
            return
        self._facts += [attributes.read_event(node, self) for node in self._fields["history"].members("history")]

    def _read_timestamps(self) -> None:
        """The default numbers count permanents and effects. A card in a graveyard follows the one before it."""
        times, place = [], 0
        for order, entry in enumerate(self._entries):
            place += entry.zone in ("battlefield", "effects")
            given = entry.fields.get("timestamp")
            if given or entry.zone in ("battlefield", "effects", "graveyard"):
                times.append((given.integer("timestamp") if given else place, order, entry.entity, bool(given)))
        for time, (*_, entity, is_given) in enumerate(sorted(times), 1):
            self._facts.append(("written", entity, ("at", time)))
            # A saved position keeps its own, though the card that could read them may have left the game.
            if is_given and "history" in self._fields:
                self._facts.append(("rank", entity, "time", time))


def find_player(players: dict[str, str], node: Node) -> str:
    name = node.text("a player's name")
    if name not in players:
        raise node.invalid(f'there is no player "{name}"{hint(name, players)}')
    return players[name]
