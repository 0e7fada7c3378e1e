"""The keys of an entry that say something about it, each read as facts and written back from them."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from mtgasp.card import Card
from mtgasp.engine.limits import LARGEST_NUMBER
from mtgasp.scenario import forms
from mtgasp.scenario.chosen import read_chosen, write_chosen
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node
from mtgasp.scenario.values import constant, counter_name, read_counters, spelt
from mtgasp.terms import Compound, Term, functor, quote, subterms, unquote

DURATIONS = (
    "end_of_step",
    "end_of_turn",
    "end_of_combat",
    "your_next_turn",
    "your_next_end_step",
    "end_of_your_next_turn",
    "forever",
    "as_long_as",
    "next_untap",
    "untap_of",
    "emblem",
)
_DESIGNATIONS = (
    *("monarch", "initiative", "citys_blessing", "completed_dungeon", "ring_bearer", "monstrous", "renowned"),
    *("suspected", "saddled", "solved", "prepared", "foretold", "plotted", "resolved"),
)
_PLAYER_NUMBERS = {
    **dict.fromkeys(("spells_last_turn", "starting_life", "range_of_influence"), LARGEST_NUMBER),
    "speed": 4,
}
"""Each with the most that it can be."""


class Reader(Protocol):
    deck: Deck
    players: dict[str, str]

    def thing(self, node: Node) -> str: ...

    def player(self, node: Node) -> str: ...


class Writer(Protocol):
    deck: Deck

    def reference(self, thing: Term) -> str | None: ...


class _Attribute(NamedTuple):
    predicate: str
    read: Callable[[Node, Reader], list[Compound]]
    """Gives the arguments after the entity, for each fact."""
    write: Callable[[list[Compound], Writer], Any]
    covers: Callable[[Compound], bool] = lambda _: True


def read_term(node: Node, reader: Reader) -> Term:
    """A number, a word, `[word, values...]`, `{text}`, `{object}`, a card, or an ability by its card and place."""
    if node.is_list:
        head, *rest = node.members("a value") or [Node(None, node.place)]
        return (_read_word(head), *(read_term(each, reader) for each in rest))
    if not node.is_mapping:
        return node.integer("a value") if node.text("a value").lstrip("-").isdigit() else _read_word(node)
    fields = node.fields("a value")
    if "object" in fields:
        return reader.thing(fields["object"])
    if "text" in fields:
        return quote(fields["text"].text("text"))
    if "ability" in fields or "rule" in fields:
        return reader.deck.part(node)
    return forms.shown(reader.deck.entry(node, fields), None, fields, reader.deck)


def _read_word(node: Node) -> str:
    word = node.text("a word")
    if not re.fullmatch(r"[a-z][a-z_]*[0-9]+", word) and (word := constant(word)).startswith('"'):
        raise node.invalid(f'"{node.value}" should be a lower-case word')
    return word


def write_term(term: Term, writer: Writer) -> Any:
    if isinstance(term, tuple):
        return [term[0], *(write_term(each, writer) for each in term[1:])]
    if isinstance(term, int):
        return term
    if term.startswith('"'):
        return {"text": unquote(term)}
    if reference := writer.reference(term):
        return {"object": reference}
    return writer.deck.place_of(term) or writer.deck.written_as.get(term) or term


def _flag(predicate: str) -> _Attribute:
    return _Attribute(predicate, lambda node, _: [()] if node.flag(predicate) else [], lambda *_: True)


def _count(predicate: str) -> _Attribute:
    return _Attribute(
        predicate, lambda node, _: [(count,)] if (count := node.number(predicate)) else [], lambda facts, _: facts[0][0]
    )


def _named_number(name: str) -> _Attribute:
    return _Attribute(
        "number",
        lambda node, _: [(name, count)] if (count := node.number(name, most=_PLAYER_NUMBERS[name])) else [],
        lambda facts, _: facts[0][1],
        lambda row: row[0] == name,
    )


def _link(predicate: str) -> _Attribute:
    return _Attribute(
        predicate, lambda node, reader: [(reader.thing(node),)], lambda facts, writer: writer.reference(facts[0][0])
    )


def _list(predicate: str, read: Callable[[Node], Term], write: Callable[[Any], Any]) -> _Attribute:
    return _Attribute(
        predicate,
        lambda node, _: [(read(each),) for each in node.members(predicate)],
        lambda facts, _: [write(value) for (value,) in facts],
    )


def _rows(predicate: str, width: int, covers: Callable[[Compound], bool] = lambda _: True) -> _Attribute:
    """Facts that only saved positions have, as lists of values."""

    def read(node: Node, reader: Reader) -> list[Compound]:
        rows = [tuple(read_term(each, reader) for each in row.members(predicate)) for row in node.members(predicate)]
        if any(len(row) != width for row in rows):
            raise node.invalid(f"each item here should have {width} values")
        return rows

    return _Attribute(
        predicate, read, lambda facts, writer: [[write_term(each, writer) for each in row] for row in facts], covers
    )


def _read_targets(node: Node, reader: Reader) -> list[Compound]:
    slots = enumerate(node.members("targets"), 1)
    return [(("target", slot), reader.thing(each)) for slot, targets in slots for each in targets.members("targets")]


def _write_targets(facts: list[Compound], writer: Writer) -> list[Any]:
    last = max(slot for (_, slot), _ in facts)
    slots = [[writer.reference(each) for (_, slot), each in facts if slot == n] for n in range(1, last + 1)]
    return [targets[0] if len(targets) == 1 else targets for targets in slots]


def _read_attacking(node: Node, reader: Reader) -> list[Compound]:
    """A player, or `[planeswalker, its controller]`."""
    things = [reader.thing(each) for each in node.members("attacking")]
    if len(things) not in (1, 2) or not things[-1].startswith("p"):
        raise node.invalid("`attacking` is a player, or a list of a planeswalker and its controller")
    return [(things[0], things[-1])]


def _write_attacking(facts: list[Compound], writer: Writer) -> Any:
    names = [writer.reference(each) or "none" for each in dict.fromkeys(facts[0])]
    return names[0] if len(names) == 1 else names


def _read_chosen(node: Node, reader: Reader) -> list[Compound]:
    return [(read_chosen(each, reader.players, reader.deck),) for each in reader.deck.rejoined(node.members("chosen"))]


def _write_chosen(facts: list[Compound], writer: Writer) -> list[Any]:
    return [write_chosen(value, writer.reference) for (value,) in facts]


def _write_blocking(facts: list[Compound], writer: Writer) -> Any:
    names = [writer.reference(attacker) for (attacker,) in facts]
    return names[0] if len(names) == 1 else names


def _read_commander_damage(node: Node, reader: Reader) -> list[Compound]:
    totals = node.fields("the damage dealt to each player").items()
    rows = [(reader.player(Node(name, total.place)), total.number("damage")) for name, total in totals]
    return [row for row in rows if row[1]]


def read_designation(node: Node) -> str:
    word = re.sub(r"[ -]+", "_", re.sub("['’]", "", node.text("a designation").lower()))
    if not re.fullmatch(r"[a-z][a-z0-9_]*", word) or word == "not":
        raise node.invalid(f'"{node.value}" is not a designation, such as monstrous')
    node.check_spelling(word, "a designation", _DESIGNATIONS)
    return word


def _is_target(arguments: Compound) -> bool:
    return bool(functor(arguments[0]) == "target")


_ATTRIBUTES = {
    "tapped": _flag("tapped"),
    "sick": _flag("sick"),
    "counters": _Attribute(
        "counters",
        lambda node, _: [each for each in read_counters(node).items() if each[1]],
        lambda facts, _: {counter_name(kind): count for kind, count in facts},
    ),
    "damage": _count("damage"),
    "attached_to": _link("attached"),
    "exiled_with": _link("exiled_with"),
    "chosen": _Attribute("remembered", _read_chosen, _write_chosen),
    "designations": _list("designated", read_designation, spelt),
    "attacking": _Attribute("attacking", _read_attacking, _write_attacking),
    "blocking": _Attribute(
        "blocking", lambda node, reader: [(reader.thing(each),) for each in node.members("attackers")], _write_blocking
    ),
    "blocked": _flag("blocked"),
    "struck_first": _flag("struck_first"),
    "deathtouched": _flag("deathtouched"),
    "used": _rows("used", 1),
    "source": _link("source"),
    "copy": _flag("spell_copy"),
    "was_cast": _flag("was_cast"),
    "using": _list("paid", lambda node: constant(node.text("a keyword")), spelt),
    "modes": _list("mode_chosen", lambda node: node.number("a mode", 1), int),
    "x": _Attribute(
        "number", lambda node, _: [("x", node.number("x"))], lambda facts, _: facts[0][1], lambda row: row[0] == "x"
    ),
    "targets": _Attribute("bound", _read_targets, _write_targets, _is_target),
    "shares": _rows("share", 3),
    "objects": _rows("bound", 2, lambda row: not _is_target(row)),
    "numbers": _rows("number", 2, lambda row: row[0] not in ("x", *_PLAYER_NUMBERS)),
    "exceptions": _rows("exception", 2),
    "formerly": _rows("formerly", 1),
    "beneath": _rows("beneath", 1),
    "components": _rows("component", 4),
    "protector": _link("protector"),
    "phases_in_for": _link("phases_in_for"),
    "commander": _flag("commander"),
    "commander_casts": _count("commander_casts"),
    "commander_damage": _Attribute(
        "commander_damage",
        _read_commander_damage,
        lambda facts, writer: {writer.reference(player): total for player, total in facts},
    ),
    **{name: _named_number(name) for name in _PLAYER_NUMBERS},
    "became": _link("became"),
    "changes": _rows("last_change", 3),
}
KEYS = tuple(key for key in _ATTRIBUTES if key not in _PLAYER_NUMBERS)
PLAYER_KEYS = ("designations", "used", *_PLAYER_NUMBERS, "numbers", "objects")


def read(entity: str, fields: dict[str, Node], reader: Reader) -> Iterator[Compound]:
    for key, node in fields.items():
        if key in _ATTRIBUTES and node.value is not None:
            attribute = _ATTRIBUTES[key]
            yield from ((attribute.predicate, entity, *rest) for rest in attribute.read(node, reader))


def write(facts: dict[str, list[Compound]], writer: Writer) -> dict[str, Any]:
    """The keys for an entity, from the arguments after it in its facts, by predicate."""
    return {
        key: attribute.write(rows, writer)
        for key, attribute in _ATTRIBUTES.items()
        if attribute.predicate in facts and (rows := list(filter(attribute.covers, facts[attribute.predicate])))
    }


def read_duration(node: Node, ability: str, cards: Iterable[Card]) -> Term:
    """A duration's condition or player is the one with which the first such card starts that ability."""
    word = node.word("a duration", DURATIONS)
    if word not in ("as_long_as", "untap_of"):
        return word
    for duration in (duration for card in cards for duration in durations(card, ability)):
        if functor(duration) == word:
            return duration
    raise node.invalid(f"that effect doesn't have the duration {word}")


def durations(card: Card, ability: str) -> list[Term]:
    terms = (term for fact in card.facts for term in subterms(fact))
    return [term[2] for term in terms if isinstance(term, tuple) and term[:2] == ("start", ability)]


def read_event(node: Node, reader: Reader) -> Compound:
    keys = ("event", "subject", "other", "amount")
    fields = node.fields("an event", keys)
    if not {"event", "subject"} <= fields.keys():
        raise node.invalid("an event needs an `event` and a `subject`")
    other = reader.thing(fields["other"]) if "other" in fields else "none"
    amount = fields["amount"].number("amount", 1) if "amount" in fields else 1
    return "happened", read_term(fields["event"], reader), reader.thing(fields["subject"]), other, amount


def write_event(arguments: Compound, writer: Writer) -> dict[str, Any]:
    event, subject, other, amount = arguments
    written = {"event": write_term(event, writer), "subject": writer.reference(subject)}
    return written | ({"other": writer.reference(other)} if other != "none" else {}) | {"amount": amount}
