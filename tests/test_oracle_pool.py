"""The Oracle compiler on real cards: nothing crashes it, and no word that matters is dropped."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import pytest

from benchmarks.positions import read_cards
from mtgasp.card import CardText, with_sides
from mtgasp.cards import Pool, compiled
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
MUTATIONS = {
    "numeral": (r"\d+", lambda old: str(int(old) + 1)),
    "number word": (r"\b(two|three|four)\b", lambda old: "nine"),
    "qualifier": (QUALIFIERS, lambda old: ""),
    "player": (r"\b[Yy]ou\b", lambda old: "an opponent"),
}
OUTSIDE_THE_GAME = r"(?m)^(Companion —|Partner—|A deck can|.*opening hand|Any time you could mulligan)"
IDLE = (
    # 113.6n, 207.2c
    OUTSIDE_THE_GAME + ".*<",
    r"(?m)^[^—.\n]*<(\d+|You)>[^—.\n]* — ",
    # 701.23b: a search for cards with a stated quality may find fewer anyway.
    r"library for<up to>",
    # Nobody has to play a land.
    r"may play<up to> \w+ additional lands",
    # An effect keeps the abilities that it grants itself.
    r"all<other> abilities",
    # The ability has already said where the card is.
    r"(dies|(is|put) in(to)? (a|your) graveyard|in your graveyard)\b.*<from your graveyard>",
    # 701.21a: nobody can sacrifice a permanent of someone else's.
    r"(?i)sacrifice (all|any number of) [\w -]+s<you control>",
    # A later duration covers both halves of the sentence.
    r"<(this turn|until end of turn)> [^.]*and [^.]* (this turn|until end of turn)",
    # The cost is only named here: one of two kickers, or the one alternative cost.
    r"\{<\d+>[^ ]* (kicker|cost was paid)",
    # A payment with an "if you don't" is optional either way.
    r"you<may> pay [^.]*\. If you don't",
    # 118.3: only what is tapped can be untapped for a cost.
    r"Untap \w+<tapped> [^.]*:",
    r"targets? one<or more>",
    # The words only point back at something already named.
    r"(that<nonland>|the<tapped>) ",
)
"""Where a change of words, marked <so>, changes no meaning."""


@lru_cache(maxsize=16)
def facts(text: CardText) -> tuple | None:
    try:
        return compile_card(text).facts
    except MtgAspError:
        return None


def rules_text(face: CardText) -> str:
    return re.sub(r" ?\(.*?\)", "", face.text)


def rewritten(card: CardText, side: int, text: str) -> CardText:
    faces = [replace(face, sides=()) for face in card.sides or [card]]
    faces[side] = replace(faces[side], text=text)
    return next(face for face in with_sides(faces) if face.name == card.name)


def unnoticed(card: CardText, pattern: str, change: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    """Each change of the pattern, on any face, that matters and leaves the facts as they were."""
    for side, face in enumerate(card.sides or [card]):
        text = rules_text(face)
        for found in re.finditer(pattern, text):
            before, after = text[: found.start()], text[found.end() :]
            marked = f"{before}<{found[0].strip()}>{after}"
            same = facts(rewritten(card, side, before + change(found[0]) + after)) == facts(card)
            if same and not any(re.search(idle, marked) for idle in IDLE):
                yield face.name, f"{before[-40:]}<{found[0]}>{after[:30]}"


@pytest.fixture(scope="module")
def texts(card_file: Path, pool: Pool) -> dict[str, CardText]:
    return {text.name: text for text in pool.texts()}


@pytest.fixture(scope="module")
def sample(texts: dict[str, CardText]) -> list[CardText]:
    return [text for text in random.Random(1).sample(list(texts.values()), 1500) if text.text.strip() and facts(text)]


@pytest.mark.parametrize("name", [name.strip() for name in NAMED.split(";")])
def test_name_does_not_matter(texts: dict[str, CardText], name: str) -> None:
    text = texts[name]
    renamed = replace(text, name="Qwerty", text=text.text.replace(name, "Qwerty").replace(name.split(",")[0], "Qwerty"))
    assert [each.id for each in compile_card(renamed).abilities] == [each.id for each in compile_card(text).abilities]


def test_nineteen_in_twenty_of_the_most_played_compile(card_file: Path, pool: Pool) -> None:
    ranked = sorted((card["edhrec_rank"], card["name"]) for card in read_cards(card_file) if card.get("edhrec_rank"))
    assert sum(compiled.supported([pool.text(name) for _, name in ranked[:1000]])) >= 950


def test_cards_on_mana_and_the_legend_rule_compile(texts: dict[str, CardText]) -> None:
    topics = re.compile(r"could produce|[Tt]ap(s|ped|ping)? [^.:]*for (mana|\{)|legend rule")
    cards = [card for card in texts.values() if any(topics.search(rules_text(face)) for face in card.sides or [card])]
    assert len(cards) > 100
    assert [card.name for card in cards if facts(card) is None] == []


@pytest.mark.parametrize("kind", MUTATIONS)
def test_mutation_is_noticed(sample: list[CardText], kind: str) -> None:
    assert sum(bool(re.search(MUTATIONS[kind][0], card.text)) for card in sample) > 100
    assert [each for card in sample for each in unnoticed(card, *MUTATIONS[kind])] == []


def test_nonsense_is_refused(sample: list[CardText]) -> None:
    for text in sample:
        lines = rules_text(text).strip()
        if not lines or re.search(OUTSIDE_THE_GAME, lines.splitlines()[-1]):
            continue
        for ending in (" Then the moon sings.", "\nThe moon sings.", " while the moon sings."):
            with pytest.raises(UnsupportedError):
                compile_card(rewritten(text, 0, (lines.rstrip(".") if "while" in ending else lines) + ending))
