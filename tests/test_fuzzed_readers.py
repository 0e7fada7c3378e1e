"""Damaged scenarios, Forge states and deck lists give a position or a placed refusal, never another exception."""

import json
import random
import re
from collections import Counter

import pytest
import yaml

from asking import ROOT
from mtgasp.errors import MtgAspError
from mtgasp.scenario.files import documents_in
from mtgasp.scenario.scenario import read_scenario
from test_decklists import ARENA, DEK, MTGO
from test_forge import STATE

ROUNDS = 400
SCENARIOS = [
    text
    for file in sorted((ROOT / "tests/scenarios/rules").glob("*.yaml"))
    for text in file.read_text(encoding="utf-8").split("\n---\n")
    if "\ncards:" not in text
]
ODD_TEXT = [
    *"[]{}:,|;=#&*!\"'\\\n\t -",
    "\x00",
    "\ud800",
    "²",
    "９",
    "9" * 5000,
    "-1",
    "~",
    "<<",
    "*a",
    "&a ",
    "\n---\n",
]
ODD_VALUES = [None, True, -1, 0, 1.5, 10**30, "", " ", "²", "A", "Forest", "{", [], {}, [[]], [None], {"card": None}]


def damaged_text(text, chance):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(pieces))
        pieces[start : start + chance.randint(0, 2)] = [chance.choice(chance.choice([pieces, ODD_TEXT, [""]]))]
    return "".join(pieces)


def slots(value):
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        yield value, key
        yield from slots(member)


def damaged_tree(chance):
    """Well-formed JSON, with a value swapped for an odd one, or a key and value brought from another scenario."""
    document, other = (yaml.load(chance.choice(SCENARIOS), yaml.CSafeLoader) for _ in range(2))
    (holder, key), (donor, new_key) = (chance.choice(list(slots(each))) for each in (document, other))
    if isinstance(holder, dict) and isinstance(donor, dict) and chance.random() < 0.4:
        key = new_key
    holder[key] = chance.choice([donor[new_key], chance.choice(ODD_VALUES)])
    return json.dumps(document)


def damaged_deck(chance):
    deck = damaged_text(chance.choice([ARENA, DEK, MTGO]), chance)
    return json.dumps({"players": {"A": {"deck": {"list": deck}}, "B": {}}})


DAMAGE = {
    "yaml": lambda chance: damaged_text(chance.choice(SCENARIOS), chance),
    "json": damaged_tree,
    "forge": lambda chance: damaged_text(STATE, chance),
    "deck": damaged_deck,
}


def outcome(document, pool):
    if isinstance(document, MtgAspError):
        raise document
    with document.blamed():
        read_scenario(document, pool)


@pytest.mark.parametrize("kind", DAMAGE)
def test_damaged_input_is_read_or_refused(starter, kind):
    statuses = Counter()
    for seed in range(ROUNDS):
        for document in documents_in(DAMAGE[kind](random.Random(seed)), "fuzzed"):
            try:
                outcome(document, starter)
                statuses["read"] += 1
            except MtgAspError as refusal:
                assert refusal.place.file.startswith("fuzzed"), seed
                statuses[refusal.status] += 1
    assert statuses["read"] and statuses["invalid"]
