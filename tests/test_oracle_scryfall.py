"""Our facts against the `keywords` and `produced_mana` that Scryfall works out from the same text."""

import gzip
import json
import re
from pathlib import Path
from typing import Any

import pytest

from mtgasp.card import Card
from mtgasp.cards import Pool
from mtgasp.errors import UnsupportedError
from mtgasp.oracle.keywords import ACTIONS, KEYWORDS, PREDEFINED_TOKENS
from mtgasp.terms import Term, functor, subterms, unquote

Entry = dict[str, Any]
BASIC_LAND_MANA = {"plains": "w", "island": "u", "swamp": "b", "mountain": "r", "forest": "g"}
RULE_701_VERBS = [
    "airbend",
    "behold",
    "clash",
    "cloak",
    "collect evidence",
    "double",
    "exert",
    "fight",
    "forage",
    "heal",
    "manifest",
    "meld",
    "mill",
    "proliferate",
    "regenerate",
    "scry",
    "surveil",
    "suspect",
    "transform",
    "triple",
    "venture into the dungeon",
    "waterbend",
]
# Words that compile to other facts than a keyword, and Scryfall's "Jump" for jump-start.
UNNAMED = ("prepared", "role token", "spree", "tiered", "hexproof from", "jump")


def text_of(entry: Entry) -> str:
    return "\n".join(face.get("oracle_text", "") for face in entry.get("card_faces") or [entry])


def letters(name: str) -> str:
    return re.sub(r"\W", "", name.lower())


@pytest.fixture(scope="module")
def supported(card_file: Path, pool: Pool) -> list[tuple[Entry, Card]]:
    found = []
    with gzip.open(card_file, "rt", encoding="utf-8") as lines:
        for entry in map(json.loads, lines):
            if (
                entry.get("keywords")
                or entry.get("produced_mana")
                or re.search("[Aa]dds? ", entry.get("oracle_text", ""))
            ):
                try:
                    found.append((entry, pool.card(entry["name"])))
                except UnsupportedError:
                    continue
    assert len(found) > 5000
    return found


def keywords(card: Card, own: bool) -> set[str]:
    """Those that the card has; or also those that it grants, gives its tokens or looks for."""
    if own:
        printed = {ability.id for ability in card.abilities}
        return {letters(unquote(str(f[2]))) for f in card.facts if f[0] == "named_keyword" and f[1] in printed}
    terms = (term for fact in card.facts for term in subterms(fact) if functor(term) in ("named_keyword", "keyword"))
    return {letters(str(term[-1])) for term in terms if isinstance(term, tuple)}


def is_no_ability(keyword: str, text: str) -> bool:
    """Scryfall also lists verbs, tokens, labels and words about the deck."""
    about_deck = {name for name, definition in KEYWORDS.items() if not definition.texts and not definition.facts}
    known = {*RULE_701_VERBS, *UNNAMED, *ACTIONS, *PREDEFINED_TOKENS, *about_deck}
    is_label = re.search(rf"(?im)(^|• |— ){re.escape(keyword)}( \d+)? ?—", text) and keyword.lower() not in KEYWORDS
    is_mention = re.search({"Plot": "becomes? plotted", "Sunburst": "—Sunburst"}.get(keyword, "(?!)"), text)
    return letters(keyword) in map(letters, known) or bool(is_label or is_mention)


def test_no_keyword_is_dropped(supported: list[tuple[Entry, Card]]) -> None:
    dropped = []
    for entry, card in supported:
        ours = keywords(card, own=False)
        ours |= {"landwalk"} if any(each.endswith("walk") for each in ours) else set()
        for keyword in entry["keywords"]:
            name = "cycling" if keyword.endswith("cycling") else letters(keyword)
            if name not in ours and not is_no_ability(keyword, text_of(entry)):
                dropped.append((card.name, keyword))
    assert dropped == []


def listed(entry: Entry) -> set[str]:
    """Scryfall's keywords, with those that they imply (702.33c, 702.103b, 702.14a)."""
    theirs = set(map(letters, entry["keywords"]))
    implied = {"multikicker": "kicker", "bestow": "enchant", "landwalk": "snowlandwalk"}
    return theirs | {implied[each] for each in theirs & implied.keys()}


def test_no_keyword_is_invented(supported: list[tuple[Entry, Card]]) -> None:
    invented = [
        (card.name, keyword)
        for entry, card in supported
        # Scryfall leaves out the keywords of a station's striations and of a melded permanent.
        if "Station" not in entry["keywords"] and entry["layout"] != "meld"
        for keyword in keywords(card, own=True) - listed(entry)
        # Scryfall overlooks some of the equip abilities that name a quality.
        if keyword != "equip" or not re.search(r"(?m)^Equip [a-z]", text_of(entry))
    ]
    assert invented == []


def palette(term: Term) -> set[str]:
    if isinstance(term, tuple) and term[0] == "union":
        return palette(term[1]) | palette(term[2])
    if term in tuple("wubrgc"):
        return {str(term)}
    return set("wubrg")  # Scryfall reads "any type" as any colour.


def mana_types(card: Card, with_tokens: bool) -> set[str]:
    of_tokens = {fact[3] for fact in card.facts if fact[0] == "printed_ability" and fact[1] != card.id}
    of_tokens -= {ability.id for ability in card.abilities}
    found: set[str] = set()
    for fact in card.facts:
        for term in subterms(fact) if with_tokens or fact[1] not in of_tokens else ():
            match term:
                case ("mana", *amounts):
                    found |= {kind for kind, amount in zip("wubrgc", amounts, strict=True) if amount}
                case ("all_one" | "any_mix", _, kinds):
                    found |= palette(kinds)
                case ("printed_subtype", _, "land", str(name)) | ("add_subtype", "land", str(name)) if (
                    with_tokens or term[1] == card.id
                ):
                    found |= set(BASIC_LAND_MANA.get(name, ""))
    return found


def test_mana_agrees(supported: list[tuple[Entry, Card]]) -> None:
    """Scryfall counts the mana of tokens and of granted land types only sometimes."""
    different = [
        (card.name, theirs)
        for entry, card in supported
        if (theirs := {kind.lower() for kind in entry.get("produced_mana", ())})
        and "opening hand" not in text_of(entry)
        and not mana_types(card, with_tokens=False) <= theirs <= mana_types(card, with_tokens=True)
    ]
    assert different == []
