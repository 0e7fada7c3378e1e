"""The part of the scenario format that the peer reads."""

from collections.abc import Iterator
from itertools import product
from typing import Any

Json = dict[str, Any]
PHASES = {"main1": "PreCombatMain", "begin_combat": "BeginCombat"}
ZONES = ("battlefield", "hand", "graveyard")
RESOLVE: Json = {"resolve": "all"}
TO_COMBAT: Json = {"until": {"step": "begin_combat"}}
TO_BLOCKS: Json = {"until": {"step": "blockers"}}


def only(mapping: Json, *known: str) -> Json:
    if unknown := set(mapping) - set(known):
        raise ValueError(f"unsupported: {', '.join(sorted(unknown))}")
    return mapping


def entries(doc: Json) -> Iterator[tuple[int, str, Json]]:
    """Seat, zone and entry for each card of a position."""
    for (seat, player), zone in product(enumerate(doc["players"].values()), ZONES):
        for entry in (player or {}).get(zone, []):
            if isinstance(entry, str):
                count, _, name = entry.partition(" ")
                entry = {"card": name, "count": int(count)} if count.isdigit() else {"card": entry}
            yield from [(seat, zone, entry)] * entry.get("count", 1)
