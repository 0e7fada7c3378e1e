"""Arena and MTGO deck lists. A player's `deck` is shuffled by a seed and dealt into a hand and a library."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from mtgasp.cards import fold
from mtgasp.errors import InvalidError, Place
from mtgasp.scenario import commas
from mtgasp.scenario.node import Node
from mtgasp.scenario.reading import opened

LARGEST_LIST = 2**20
"""In characters."""
MOST_CARDS = 5_000
DECK_KEYS = ("file", "list", "seed", "hand", "blank")

_OPENING_HAND, _COMMANDER_LIFE, _COMMANDER_DECK, _SMALLEST_DECK, _LARGEST_SIDEBOARD = 7, 40, 100, 40, 15
_HEADINGS = {
    **dict.fromkeys(("deck", "main", "maindeck", "main deck", "mainboard"), "deck"),
    **dict.fromkeys(("commander", "commanders"), "commander"),
    **{heading: heading for heading in ("sideboard", "companion", "maybeboard", "about")},
}
_HEADING = re.compile(r"[/# ]*([a-z ]+?)(?: \([0-9]+\))?:?")
# "4 Lightning Bolt", to which Arena adds the set and the collector's number: "(M10) 146".
_CARD = re.compile(r"(SB: ?)?([0-9]+)x? (.+?)(?: \(\w{2,6}\)(?: \S+)?)?(?: \*[A-Z]\*)?", re.IGNORECASE)


class _Listed(NamedTuple):
    section: str
    """`deck`, `commander`, `sideboard`, `companion` or `maybeboard`."""
    copies: int
    card: Node
    paragraph: int | None = None
    """How many blank lines came before it, where no heading or mark says what section it is in."""


class ListedSideboard(Node):
    """A deck list's sideboard, which is read only if a card of the game can reach it."""

    __slots__ = ()


def with_decks_dealt(document: Node, folder: Path) -> Node:
    """The document with each `deck` replaced by zones. A deck's file is relative to the folder."""
    fields = document.fields("") if document.is_mapping else {}
    seats = fields["players"].fields("") if "players" in fields and fields["players"].is_mapping else {}
    dealt = {
        name: _dealt(seat, number, folder)
        for number, (name, seat) in enumerate(seats.items())
        if seat.is_mapping and "deck" in seat.value
    }
    return (
        Node(fields | {"players": Node(seats | dealt, fields["players"].place)}, document.place) if dealt else document
    )


def _dealt(seat: Node, number: int, folder: Path) -> Node:
    fields = seat.fields("a player")
    deck = fields.pop("deck")
    options = deck.fields("`deck`", DECK_KEYS) if deck.is_mapping else {"file": deck}
    if ("file" in options) == ("list" in options):
        raise deck.invalid("`deck` needs either a `file` or a `list`")
    if "library" in fields:
        raise fields["library"].invalid("a player with a `deck` can't also have a `library`")
    listed = _read(options, folder)
    # Sorted, so that the deal depends on neither the list's order nor its format.
    cards = sorted(_section(listed, "deck"), key=lambda card: fold(card.value).split(" // ")[0])
    if not cards:
        raise deck.invalid("the deck list has no cards in its deck")
    seed = options["seed"].number("seed", most=10**18) if "seed" in options else 0
    random.Random(f"{seed} {number}").shuffle(cards)
    drawn = options["hand"].number("hand", 0, len(cards)) if "hand" in options else _OPENING_HAND
    blanks = _blanks(options["blank"], listed) if "blank" in options else set()

    def entry(card: Node, **keys: bool) -> Node:
        keys |= {"blank": True} if fold(card.value) in blanks else {}
        return Node({"card": card, **keys}, card.place) if keys else card

    added = {"hand": list(map(entry, cards[:drawn])), "library": list(map(entry, cards[drawn:]))}
    if commanders := _section(listed, "commander"):
        added["command"] = [entry(card, commander=True) for card in commanders]
        fields.setdefault("life", Node(_COMMANDER_LIFE, deck.place))
    for zone, entries in added.items():
        fields[zone] = Node([*(fields[zone].members(zone) if zone in fields else ()), *entries], deck.place)
    if aside := _outside_the_game(listed):
        fields.setdefault("sideboard", ListedSideboard(list(map(entry, aside)), deck.place))
    return Node(fields, seat.place)


def cards_to_play(file: str) -> tuple[list[Node], list[Node]]:
    """The list's commanders and deck; and its cards outside the game."""
    listed = _read({"file": Node(file, Place(file))}, Path())
    return _section(listed, "commander") + _section(listed, "deck"), _outside_the_game(listed)


def _outside_the_game(listed: list[_Listed]) -> list[Node]:
    """Arena lists a companion in the sideboard as well."""
    sideboard = _section(listed, "sideboard")
    names = {fold(card.value) for card in sideboard}
    return sideboard + [card for card in _section(listed, "companion") if fold(card.value) not in names]


def _blanks(node: Node, listed: list[_Listed]) -> set[str]:
    names = {fold(each.card.value) for each in listed}
    blanks = set()
    for each in commas.rejoined(node.members("cards"), lambda name: fold(name) in names):
        if (name := fold(each.text("a card's name"))) not in names:
            raise each.invalid(f'the deck list has no "{each.value}"')
        blanks.add(name)
    return blanks


def _section(listed: list[_Listed], section: str) -> list[Node]:
    return [each.card for each in listed if each.section == section for _ in range(each.copies)]


def _read(options: dict[str, Node], folder: Path) -> list[_Listed]:
    if "list" in options:
        text = "\n".join(line.text("a deck list", LARGEST_LIST) for line in options["list"].members("a deck list"))
        name = f"{options['list'].place}, deck list"
    else:
        name = str(folder / options["file"].text("a deck list's file"))
        try:
            with opened(name, name) as file:
                text = file.read(LARGEST_LIST + 1)
        except InvalidError as error:
            raise options["file"].invalid(f"the deck list {name} {error.cause}") from None
    if len(text) > LARGEST_LIST:
        raise InvalidError(f"is larger than the limit of {LARGEST_LIST // 2**20} MB for a deck list", Place(name))
    listed = _from_xml(text, name) if text.lstrip().startswith("<") else _with_sideboard([*_from_text(text, name)])
    if sum(each.copies for each in listed) > MOST_CARDS:
        raise InvalidError(f"has more than the limit of {MOST_CARDS:,} cards", Place(name))
    return _with_commanders(listed)


def _from_text(text: str, name: str) -> Iterator[_Listed]:
    section, paragraph = "", 0
    for number, raw in enumerate(text.split("\n"), 1):
        line, place = " ".join(raw.split()), Place(name, number)
        if (heading := _HEADING.fullmatch(line.lower())) and heading[1] in _HEADINGS:
            section = _HEADINGS[heading[1]]
        elif not line:
            paragraph += 1
            section = "" if section in ("about", "commander") else section
        elif card := _CARD.fullmatch(line):
            copies = Node(card[2], place).number("the count", 0, MOST_CARDS)
            stated = "sideboard" if card[1] else section
            yield _Listed(stated or "deck", copies, Node(card[3], place), None if stated else paragraph)
        elif section != "about" and not line.startswith(("#", "//")):
            raise InvalidError('expected a count and a name, as in "4 Mountain", or a heading such as "Deck"', place)


def _with_sideboard(listed: list[_Listed]) -> list[_Listed]:
    """MTGO writes no headings, and puts a blank line before the sideboard."""
    later = [each for each in listed if each.paragraph != listed[0].paragraph]
    if not later or any(each.paragraph is None for each in listed):
        return listed
    deck = listed[: -len(later)]
    if (
        later[0].paragraph != later[-1].paragraph
        or sum(each.copies for each in later) > _LARGEST_SIDEBOARD
        or sum(each.copies for each in deck) < _SMALLEST_DECK
    ):
        raise later[0].card.invalid(
            'a blank line may or may not start a sideboard here: add "Deck" and "Sideboard" lines'
        )
    return deck + [each._replace(section="sideboard") for each in later]


def _with_commanders(listed: list[_Listed]) -> list[_Listed]:
    """MTGO keeps a deck's one or two commanders in its sideboard."""
    aside = len(_section(listed, "sideboard"))
    if aside > 2 or aside + len(_section(listed, "deck")) != _COMMANDER_DECK or _section(listed, "commander"):
        return listed
    return [each._replace(section="commander") if each.section == "sideboard" else each for each in listed]


def _from_xml(text: str, name: str) -> list[_Listed]:
    """MTGO's .dek files."""
    parser, listed = expat.ParserCreate(), []

    def element(tag: str, attributes: dict[str, str]) -> None:
        if tag == "Cards":
            place = Place(name, parser.CurrentLineNumber)
            aside = Node(attributes.get("Sideboard", "false"), place).flag("Sideboard")
            copies = Node(attributes.get("Quantity"), place).number("Quantity", 0, MOST_CARDS)
            card = Node(Node(attributes.get("Name"), place).text("a Name"), place)
            listed.append(_Listed("sideboard" if aside else "deck", copies, card))

    parser.StartElementHandler = element
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise InvalidError(f"broken XML: {expat.ErrorString(error.code)}", Place(name, error.lineno)) from None
    return listed
