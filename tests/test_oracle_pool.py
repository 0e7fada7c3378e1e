"""The Oracle compiler on real cards: nothing crashes it, and no word that matters is dropped."""

import gzip
import json
import random
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pytest

from mtgasp.card import CardText
from mtgasp.errors import MtgAspError, UnsupportedError
from mtgasp.oracle import compile_card

NAMED = """
    Zevlor, Elturel Exile; Krovikan Vampire; Semblance Anvil; Oath of Jace; Exuberant Wolfbear; Fireball; Drain Life;
    Reflecting Pool; Hall of Gemstone; Infernal Darkness; Damping Sphere; Gauntlet of Power; Meteor Crater; Chrome Mox;
    Incubation Druid; Hydroid Krasis; Voracious Hydra; Opalescence; Doubling Season; Tarmogoyf; Zada, Hedron Grinder
"""
QUALIFIERS = (
    r" (you control|an opponent controls|other|tapped|attacking|non\w+|basic|legendary|with flying|may|up to|combat"
    r"|until end of turn|this turn|at random|or less|or greater|or more|target|from your graveyard)\b(?! \w+ from)"
)


def card_id(text: CardText) -> str | None:
    try:
        return compile_card(text).id
    except MtgAspError:
        return None


@pytest.fixture(scope="module")
def texts(card_file: Path) -> dict[str, CardText]:
    with gzip.open(card_file, "rt", encoding="utf-8") as lines:
        cards = [card for card in map(json.loads, lines) if card["layout"] == "normal"]
    return {
        card["name"]: CardText(
            card["name"],
            card["type_line"],
            card.get("mana_cost", ""),
            re.sub(r" ?\(.*?\)", "", card.get("oracle_text", "")),
            *(card.get(key) for key in ("power", "toughness", "loyalty", "defense")),
        )
        for card in cards
    }


@pytest.fixture(scope="module")
def sample(texts: dict[str, CardText]) -> list[CardText]:
    # Ability words and text about the deck are meant to change nothing.
    plain = [text for text in texts.values() if not re.search("—|deck|Partner|commander|opening hand", text.text)]
    return [text for text in random.Random(1).sample(plain, 1500) if text.text.strip() and card_id(text)]


@pytest.mark.parametrize("name", [name.strip() for name in NAMED.split(";")])
def test_name_does_not_matter(texts: dict[str, CardText], name: str) -> None:
    text = texts[name]
    renamed = replace(text, name="Qwerty", text=text.text.replace(name, "Qwerty").replace(name.split(",")[0], "Qwerty"))
    assert [each.id for each in compile_card(renamed).abilities] == [each.id for each in compile_card(text).abilities]


def test_four_fifths_of_the_pool_compile(texts: dict[str, CardText]) -> None:
    chosen = random.Random(2).sample(list(texts.values()), 3000)
    assert sum(card_id(text) is not None for text in chosen) > len(chosen) * 0.8


@pytest.mark.parametrize(
    ("pattern", "change"),
    [
        (r"\d+", lambda old: str(int(old) + 1)),
        (r"\b(two|three|four)\b", lambda old: "nine"),
        (QUALIFIERS, lambda old: ""),
        (r"\b[Yy]ou\b", lambda old: "an opponent"),
    ],
    ids=["numeral", "number word", "qualifier", "player"],
)
def test_mutation_is_noticed(sample: list[CardText], pattern: str, change: Callable[[str], str]) -> None:
    unnoticed = [
        (text.name, found[0])
        for text in sample
        for found in re.finditer(pattern, text.text)
        if card_id(replace(text, text=text.text[: found.start()] + change(found[0]) + text.text[found.end() :]))
        == card_id(text)
        # 701.23b: a search for cards with a stated quality may find fewer anyway.
        and not text.text[: found.start()].endswith("library for")
        # An effect keeps the abilities that it grants itself.
        and not text.text[found.end() :].startswith(" abilities")
        # A card that has just died is in its graveyard, whether or not the text says so again.
        and not re.search(r"dies, .*this card$", text.text[: found.start()])
        # 701.21a: nobody can sacrifice a permanent of someone else's.
        and not re.search(r"sacrifice all [a-z ]+s$", text.text[: found.start()])
        # A later "this turn" covers both halves of the sentence.
        and not re.match(r" and [^.]* this turn\.", text.text[found.end() :])
        # Of two kickers, one is known by its colour alone.
        and not re.match(r"[^ ]* kicker", text.text[found.end() :])
    ]
    assert unnoticed == []


def test_nonsense_is_refused(sample: list[CardText]) -> None:
    for text in sample:
        for ending in (" Then the moon sings.", "\nThe moon sings.", " while the moon sings."):
            with pytest.raises(UnsupportedError):
                compile_card(replace(text, text=(text.text.rstrip(".") if "while" in ending else text.text) + ending))
