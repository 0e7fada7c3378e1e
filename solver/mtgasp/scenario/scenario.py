"""A whole document: a position and its script."""

from dataclasses import dataclass

from mtgasp.cards import Pool
from mtgasp.engine.state import State
from mtgasp.errors import Place
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node
from mtgasp.scenario.position import PositionReader
from mtgasp.scenario.script import Script
from mtgasp.scenario.script_reader import ScriptReader
from mtgasp.scenario.table import Setting

_KEYS = (
    "name", "rules", "rulings", "source", "cards", "turn", "players", "script", "stack", "effects", "gone", "history",
)  # fmt: skip


@dataclass(frozen=True)
class Scenario:
    place: Place
    setting: Setting
    start: State
    script: Script


def read_scenario(document: Node, pool: Pool) -> Scenario:
    fields = document.fields("a scenario", _KEYS)
    for key in ("name", "rules", "rulings"):
        for each in fields[key].members(key) if key in fields else ():
            each.text(f"text for `{key}`")
    reader = PositionReader(document, fields, Deck(pool, fields.get("cards")))
    start = reader.read()
    setting = Setting(reader.players, reader.ids, reader.deck)
    for text, _ in reader.deck.custom.values():
        reader.deck.card(text.name)
    script = ScriptReader(setting).script(fields["script"]) if "script" in fields else Script()
    return Scenario(document.place, setting, start, script)


def name_of(document: Node) -> str:
    """Its `name` or, without one, its place. Never fails, so that a faulty document can be reported by name."""
    name = document.fields("").get("name") if document.is_mapping else None
    return str(name.value) if name and isinstance(name.value, str | int) else str(document.place)
