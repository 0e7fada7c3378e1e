"""Print what the commands cost as their inputs grow (docs/performance.md)."""

import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.positions import random_positions
from benchmarks.processes import module_cost, written
from benchmarks.run import command_line, supported_cards

Json = dict[str, Any]
CREATURES = [
    *("Grizzly Bears", "Hill Giant", "Craw Wurm", "Gray Ogre", "Pearled Unicorn"),
    *("Savannah Lions", "Scathe Zombies", "Hurloon Minotaur"),
]
LANDS = ["4 Forest", "4 Mountain", "3 Island", "3 Plains", "3 Swamp", "Taiga", "Tropical Island", "Volcanic Island"]
WATCHERS = [
    *("Soul Warden", "Essence Warden", "Impact Tremors", "Ajani's Welcome"),
    *("Witty Roastmaster", "Impassioned Orator", "Prosperous Innkeeper", "Corpse Knight"),
]
LISTS = ("plays", "outcomes", "states")
RESOLVE = {"resolve": "all"}


class Case(NamedTuple):
    title: str
    command: str
    documents: list[Json]


def cases(seed: int, cards: list[Json]) -> Iterator[Case]:
    for count, permanents in ((100, 20), (100, 200), (1000, 20)):
        positions = random_positions(seed, count, permanents, cards)
        yield Case(f"{count:,} positions of {permanents} permanents", "plays", positions)
    for permanents in (20, 200):
        for command in ("plays", "show", "facts", "why pass"):
            yield Case(f"a position of {permanents} permanents", command, random_positions(seed, 1, permanents, cards))
    tokens = {"token": "1/1 white Soldier creature", "count": 30}
    yield Case("30 identical tokens attack", "attacks", _game({"battlefield": [tokens]}))
    sweep = {"battlefield": ["2 Mountain", "Soul Warden", tokens], "hand": ["Pyroclasm"]}
    yield Case("30 identical tokens die", "outcomes", _game(sweep, {"cast": "Pyroclasm"}, RESOLVE))
    wurm = {"battlefield": LANDS, "hand": ["Streetbreaker Wurm"]}
    yield Case("20 lands pay", "outcomes", _game(wurm, {"cast": "Streetbreaker Wurm"}))
    yield Case("20 lands make mana", "mana", _game(wurm))
    bears = {"battlefield": ["2 Forest", *WATCHERS], "hand": ["Grizzly Bears"]}
    yield Case("8 triggers at once", "outcomes", _game(bears, {"cast": "Grizzly Bears"}, RESOLVE))
    for size in (10, 99):
        library = random.Random(seed).sample([card["name"] for card in cards if card["layout"] == "normal"], size)
        tutor = {"battlefield": ["2 Swamp"], "hand": ["Demonic Tutor"], "library": library}
        yield Case(f"a search of {size} cards", "outcomes", _game(tutor, {"cast": "Demonic Tutor"}, RESOLVE))
    attackers = ["Boggart Brute", *CREATURES[:5]]
    players = {"A": {"battlefield": attackers}, "B": {"battlefield": CREATURES}}
    yield Case("8 creatures block 6", "blocks --count", [{"players": players, "script": [{"attack": attackers}]}])


def _game(player: Json, *script: Json) -> list[Json]:
    return [{"players": {"A": player, "B": {}}, "script": list(script)}]


def main() -> None:
    arguments = command_line(__doc__)
    print(f"Whole processes, seed {arguments.seed}.\n\n{'Input':<36}{'Command':<16}{'CPU s':>7}{'MB':>6}  Answers")
    for title, command, documents in cases(arguments.seed, supported_cards(arguments.cards)):
        if arguments.only in title:
            with tempfile.TemporaryDirectory() as folder:
                file = written(Path(folder, "case.jsonl"), documents)
                name, *rest = command.split()
                cost = module_cost("mtgasp", name, file, *rest, "--json", "--cards", arguments.cards)
            answers = sum(row.get("count") or sum(len(row.get(key, ())) for key in LISTS) for row in cost.rows)
            faults = [
                f"({count} {status})"
                for status, count in Counter(row.get("status") for row in cost.rows).items()
                if status
            ]
            print(
                f"{title:<36}{command:<16}{cost.seconds:>7.2f}{cost.megabytes:>6.0f}  {answers:,}", *faults, flush=True
            )


if __name__ == "__main__":
    main()
