"""Damaged scenarios, Forge states, deck lists, card texts and plays give an answer or a refusal, and nothing else.

FUZZ_SEED=N runs other inputs.
"""

import json
import os
import random
import re
from collections import Counter
from dataclasses import replace

import pytest
import yaml

from asking import ROOT
from mtgasp import Position, batch
from mtgasp.errors import MtgAspError
from mtgasp.oracle import compile_card
from mtgasp.scenario.files import documents_in
from mtgasp.scenario.scenario import read_scenario
from test_decklists import ARENA, DEK, MTGO
from test_forge import STATE
from test_plays_in_words import BOARD

ROUNDS = 400
SEEDS = range(FIRST := int(os.environ.get("FUZZ_SEED", 0)) * ROUNDS, FIRST + ROUNDS)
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
    for seed in SEEDS:
        for document in documents_in(DAMAGE[kind](random.Random(seed)), "fuzzed"):
            try:
                outcome(document, starter)
                statuses["read"] += 1
            except MtgAspError as refusal:
                assert refusal.place.file.startswith("fuzzed"), seed
                statuses[refusal.status] += 1
    assert statuses["read"] and statuses["invalid"]


def spliced(text, other, chance):
    """A run of another card's words in place of a run of its own, which often still reads as a card."""
    words, donor = text.split(" "), other.split(" ")
    start, source = chance.randrange(len(words)), chance.randrange(len(donor))
    words[start : start + chance.randint(0, 3)] = donor[source : source + chance.randint(0, 3)]
    return " ".join(words)


@pytest.mark.parametrize("field", ["text", "mana_cost", "type_line"])
def test_a_damaged_card_is_compiled_or_refused(pool, field):
    cards, statuses = [each for each in pool.texts() if getattr(each, field)], Counter()
    for chance in map(random.Random, SEEDS):
        card, other = chance.sample(cards, 2)
        text = getattr(card, field)
        text = damaged_text(text, chance) if chance.random() < 0.4 else spliced(text, getattr(other, field), chance)
        try:
            compile_card(replace(card, **{field: text}))
            statuses["compiled"] += 1
        except MtgAspError as refusal:
            statuses[refusal.status] += 1
    assert statuses["compiled"] and statuses["unsupported"] + statuses["invalid"]


def test_a_damaged_play_is_judged_or_refused():
    position = Position(BOARD)
    plays = list(map(str, position.legal_plays(expand=True) + position.attacks()))
    texts = [damaged_text(chance.choice(plays), chance) for chance in map(random.Random, SEEDS)]
    answers = batch(position.why, texts, return_errors=True)
    assert {"Explanation", "InvalidError"} <= {type(each).__name__ for each in answers}
