"""What `cards show` and `cards coverage` say of cards, and that no supported card is lost."""

import re
from collections import defaultdict

import pytest

import supported_cards
from asking import mtgasp, written
from mtgasp.card import CardText
from mtgasp.cards import compiled
from mtgasp.cards.plain_words import phrases, understood
from mtgasp.oracle.vocabulary import VOCABULARY


def newt(name, text, rank=None):
    card = {"name": name, "type_line": "Creature — Frog", "mana_cost": "{1}{G}", "power": "1", "toughness": "3"}
    return card | {"oracle_text": text, "edhrec_rank": rank, "legalities": {"modern": "legal" if rank else "banned"}}


@pytest.fixture
def newts(tmp_path):
    cards = [
        newt("Glorb Newt", "Flying\n{2}, {T}: You gain 7 life.", 1),
        newt("Odd Newt", "Glorb 2 times.", 900),
        newt("Odder Newt", "Glorb 3 times a day.", 400),
        newt("Famous Newt", "Zorp the moon.", 4),
        newt("Plain Newt", ""),
    ]
    return written(tmp_path, cards, "newts.jsonl")


def test_show_prints_the_card_then_how_it_was_understood_then_its_facts(newts):
    card, words, own, first, second = mtgasp("cards", "show", "glorb", "newt", "--cards", newts).out.split("\n\n")
    assert card == "Glorb Newt  {1}{G}\nCreature — Frog\n  Flying\n  {2}, {T}: You gain 7 life.\n1/3"
    assert words == "Understood as:\n  1. flying\n  2. cost: {2}, {T}\n     you gain 7 life"
    assert "printed_power(" in own and "pips(g,1)" in own
    assert first.startswith("% Ability 1: Flying\n") and ",flying)." in first
    assert second.startswith("% Ability 2: {2}, {T}: You gain 7 life.\n") and ",generic(2))." in second


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Other tapped creatures you control get +1/+0.", ["tapped", "controlled by you", "other than this", "+1/+0"]),
        ("When this creature dies, each opponent loses 2 life.", ["this dies", "each opponent loses 2 life"]),
        ("{T}: Put two -1/-1 counters on target nonblack creature.", ["non-black", "2 -1/-1 counters on target 1"]),
        ("{W/U}, Sacrifice a land: Create a 2/2 red Elf creature token.", ["{W/U}", "sacrifice 1", "2/2 red elf"]),
    ],
)
def test_the_plain_words_keep_each_detail(text, words):
    reading = " ".join(understood(compiled.card(CardText("Newt", "Creature", "{G}", text, "1", "1"))))
    assert [each for each in words if each not in reading] == []


def test_each_phrase_is_for_a_word_and_holds_all_its_arguments():
    words = {
        (name, arity) for sort, some in VOCABULARY.items() for word, arity in some for name in (word, f"{sort}.{word}")
    }
    assert phrases().keys() - words == set()


def test_abilities_that_differ_read_differently(starter):
    meanings = defaultdict(set)
    for card in (starter.card(listing.name) for listing in starter.listings() if listing.supported):
        readings = re.split(r"(?m)^\d+\. ?", "\n".join(understood(card)) + "\n")[1:]
        for ability, reading in zip(card.abilities, readings, strict=True):
            meanings[reading].add(ability.id)
    assert len(meanings) > 500
    assert [reading for reading, abilities in meanings.items() if len(abilities) > 1] == []
    assert [reading for reading in meanings if re.search(r"\b[ack]_[0-9a-f]{6}|[~=<>]|\(e?s\)", reading)] == []


def test_coverage_groups_refusals_by_construct_and_weighs_them_by_play(newts):
    assert mtgasp("cards", "coverage", "--json", "--cards", newts).row == {
        "cards": 5,
        "supported": 2,
        "unsupported": ["Famous Newt", "Odd Newt", "Odder Newt"],
        "missing": [
            {"construct": '"zorp the…"', "cards": ["Famous Newt"]},
            {"construct": '"glorb N…"', "cards": ["Odder Newt", "Odd Newt"]},
        ],
    }


def test_coverage_as_text(newts):
    shares, missing = mtgasp("cards", "coverage", "--missing", 1, "--cards", newts).out.split("\n\n")
    assert [" ".join(line.split()[:-1]) for line in shares.splitlines()[1:]] == [
        "All cards 2 5 40.0%",
        "The 4 most played 1 4 25.0%",
        "Legal in Modern 1 4 25.0%",
    ]
    assert missing.splitlines()[2:] == ['    1  "zorp the…"  Famous Newt']


def test_no_supported_card_is_lost(pool):
    marks = supported_cards.listed()
    names = [name for name in pool.names() if supported_cards.mark(name) in marks]
    assert len(names) > 0.8 * len(pool.names())
    lost = sorted(set(names) - supported_cards.compiling(pool, names))
    assert lost == [], "if these were misread, drop them: python tests/supported_cards.py NAME..."
