"""The cards of a Forge state, such as `Oakenform|Attaching:1`, as the entries of a zone."""

import re
from itertools import takewhile
from typing import Any

from mtgasp.oracle.type_names import COLORS, SUBTYPE_KINDS
from mtgasp.scenario.node import Node
from mtgasp.scenario.reading import check_extent

_Entry = dict[str, Any]

_FLAGS = {
    "tapped": "tapped",
    "iscommander": "commander",
    "istoken": "token",
    "transformed": "transformed",
    "flipped": "transformed",
}
_DESIGNATIONS = ("monstrous", "renowned", "solved")
_FACE_DOWN = {"": True, "manifested": "manifest", "cloaked": "cloak"}
_CHOICES = ("chosencolor", "chosentype", "chosentype2", "namedcard")
_LINKS = {"attaching": "attached_to", "attachedto": "attached_to", "exiledwith": "exiled_with"}
_OF_NO_EFFECT = ("set", "art", "noetbtrigs")
_TOKEN = re.compile(r"(c|all|[wubrg]+)_(?:([0-9]+)_([0-9]+)_)?((?:[ae]_)*)([a-z_]+)")
_COLOR_WORDS = {letter: word for word, letter in COLORS.items()} | {"c": "colorless"}
_TOKEN_TYPES = {"a": "artifact", "e": "enchantment"}
# Forge's names for predefined tokens (111.10) end in a hint of their ability.
_PREDEFINED = re.compile(r"c_a_(blood|clue|food|gold|incubator|junk|lander|map|powerstone|treasure)(_[a-z]+)*")


class Setup:
    """What the cards of one state share."""

    def __init__(self, players: dict[str, str], settled: bool) -> None:
        self._players, self.settled = players, settled
        self.by_id: dict[str, tuple[_Entry, str]] = {}
        """The entry and its holder."""
        self.imprinted: list[tuple[Node, _Entry]] = []
        self.attacked: list[tuple[Node, _Entry]] = []

    def player(self, node: Node) -> Node:
        return Node(self._players[node.word("a player", self._players)], node.place)

    def opponent(self, holder: str, node: Node) -> str:
        first, *others = {name: None for name in self._players.values() if name != holder}
        if others:
            raise node.unsupported("`Attacking` doesn't say which of several opponents is attacked")
        return first

    def link(self) -> None:
        """Write the links that need a card that may come later in the file."""
        for number, (card, host) in enumerate(self.imprinted):
            self._entry(card)[0]["exiled_with"] = host.setdefault("ref", f"imprinting {number}")
        for card, attacker in self.attacked:
            attacker["attacking"] = [_ref(card), self._entry(card)[1]]

    def _entry(self, card: Node) -> tuple[_Entry, str]:
        if _ref(card) not in self.by_id:
            raise card.invalid(f"no card has {_ref(card)}")
        return self.by_id[_ref(card)]


def zone_entries(zone: Node, holder: str, setup: Setup) -> list[Node]:
    check_extent(zone.value.count(";") + zone.value.count("|"), 0, zone.place)
    return [_entry(card, holder, setup) for card in _split(zone, ";")]


def counters(node: Node) -> Node:
    """From `P1P1=2,TIME=1`."""
    counts: dict[str, Node] = {}
    for each in _split(node, ","):
        kind, _, count = each.value.lower().partition("=")
        if change := re.fullmatch(r"([pm])([0-9]+)([pm])([0-9]+)", kind := kind.strip()):
            kind = "{}{}/{}{}".format(*change.groups()).replace("p", "+").replace("m", "-")
        if kind in counts:
            raise node.invalid(f"{kind} counters are given twice")
        counts[kind] = Node(count, node.place)
    return Node(counts, node.place)


def _split(node: Node, separator: str) -> list[Node]:
    return [Node(part.strip(), node.place) for part in node.value.split(separator) if part.strip()]


def _ref(number: Node) -> str:
    return f"Id:{number.number('an Id', most=2**31)}"


def _entry(card: Node, holder: str, setup: Setup) -> Node:
    name, *details = map(str.strip, card.value.split("|"))
    entry: _Entry = {"token": _token(Node(name[2:], card.place))} if name[:2].upper() == "T:" else {"card": name}
    for detail in filter(None, details):
        written, _, text = map(str.strip, detail.partition(":"))
        key, value = written.lower(), Node(text, card.place)
        if key in _FLAGS and not text:
            entry.setdefault(_FLAGS[key], True)
        elif key in _DESIGNATIONS and not text:
            entry.setdefault("designations", []).append(key)
        elif key == "summonsick" and not text:
            entry["sick"] = not setup.settled
        elif key == "facedown":
            entry["face_down"] = _FACE_DOWN[value.word("a way to be face down", _FACE_DOWN)]
        elif key == "id":
            entry["ref"] = _ref(value)
            setup.by_id[_ref(value)] = entry, holder
        elif key == "counters":
            entry[key] = counters(value)
        elif key == "damage":
            entry[key] = value
        elif key in _LINKS:
            entry[_LINKS[key]] = _ref(value)
        elif key in ("enchantingplayer", "owner"):
            entry["owner" if key == "owner" else "attached_to"] = setup.player(value)
        elif key in _CHOICES:
            entry.setdefault("chosen", []).extend([{"name": value}] if key == "namedcard" else _split(value, ","))
        elif key == "imprinting":
            setup.imprinted += [(each, entry) for each in _split(value, ",")]
        elif key == "attacking" and text:
            setup.attacked.append((value, entry))
        elif key == "attacking":
            entry[key] = setup.opponent(holder, card)
        elif key in ("ability", "executescript"):
            raise card.unsupported(
                f"`{written}` on {name} runs one of Forge's own card scripts, which are not supported"
            )
        elif key not in _OF_NO_EFFECT:
            raise card.unsupported(f"Forge's `{detail}` on {name} is not supported")
    return Node(entry, card.place)


def _token(name: Node) -> str:
    """The description for Forge's name: `wb_1_1_spirit_flying` is "1/1 white and black Spirit creature with flying"."""
    if predefined := _PREDEFINED.fullmatch(name.value.lower()):
        return predefined[1].title()
    parts = _TOKEN.fullmatch(name.value.lower())
    words = parts[5].split("_") if parts else []
    subtypes = list(takewhile(lambda word: SUBTYPE_KINDS.get(word) == "creature", map(str.title, words)))
    if not (parts and parts[2] and subtypes):
        raise name.unsupported(f"Forge's token \"{name.value}\" is not supported: its name doesn't describe it")
    colors = _listed([_COLOR_WORDS[letter] for letter in parts[1].replace("all", "wubrg")])
    types = [_TOKEN_TYPES[letter] for letter in parts[4][::2]]
    keywords = re.findall(
        r"(?:first |double )?\w+", re.sub(r"(?<=\w)strike", " strike", " ".join(words[len(subtypes) :]))
    )
    body = " ".join([f"{parts[2]}/{parts[3]}", colors, *subtypes, *types, "creature"])
    return f"{body} with {_listed(keywords)}" if keywords else body


def _listed(words: list[str]) -> str:
    return " and ".join(words) if len(words) < 3 else f"{', '.join(words[:-1])}, and {words[-1]}"
