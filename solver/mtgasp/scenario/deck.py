"""The cards of one scenario: real ones, custom ones and tokens."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from mtgasp.card import Card, CardText, Form
from mtgasp.cards import Pool, compiled, fold
from mtgasp.engine.rulebook import rule_files
from mtgasp.errors import InvalidError, MtgAspError, UnsupportedError
from mtgasp.oracle import compile_token
from mtgasp.oracle.type_names import SUBTYPE_KINDS, constant
from mtgasp.scenario import commas
from mtgasp.scenario.custom_cards import custom_faces
from mtgasp.scenario.node import Node
from mtgasp.terms import Term, subterms, unquote

BLANK = "blank"
"""The card with no name, type, cost or colour."""
INITIATIVE = CardText("The Initiative", "Sorcery", text="You take the initiative.")
"""It holds the abilities of rule 726.2, for a position in which no other card has brought them."""

_CREATURE_TYPES = {constant(name) for name, kind in SUBTYPE_KINDS.items() if kind == "creature"}
_compiled = lru_cache(maxsize=1024)(compiled.card)
_token = lru_cache(maxsize=1024)(compile_token)
_named_by: dict[str, tuple[str, ...]] = {}


def _cards_named_by(card: Card) -> tuple[str, ...]:
    """Remembered by id, as many positions have the same cards."""
    if card.id not in _named_by:
        terms = (term for fact in card.facts for term in subterms(fact) if isinstance(term, tuple))
        _named_by[card.id] = tuple(unquote(term[1]) for term in terms if term[0] == "card_named")
    return _named_by[card.id]


@cache
def _face_down(warded: bool) -> Card:
    from mtgasp.oracle.compiler import compile_face_down  # Late: building the grammar is slow.

    return compile_face_down(warded)


@cache
def inherent_abilities() -> tuple[str, ...]:
    """The abilities that asp/ defines, such as the monarch's."""
    lists = (
        found
        for file in rule_files()
        for found in re.findall(r"^inherent\(([^()]*)\)\.", file.read_text("utf-8"), re.M)
    )
    return tuple(name for each in lists for name in re.findall(r"\w+", each))


class Deck:
    def __init__(self, pool: Pool, custom: Node | None) -> None:
        self._pool = pool
        self.cards: dict[str, Card] = {}
        """Each as it is in a hand."""
        self.written_as: dict[str, dict[str, Any]] = {}
        """For the id of each of their forms, the keys of a zone's entry that give it."""
        self.homes: dict[str, Card] = {}
        """The card of each form."""
        self._names: dict[str, str] = {}
        self.named: dict[str, str] = {}
        """The cards that others, or the rules, refer to by name (111.11), with their ids."""
        self.custom: dict[str, tuple[CardText, Node]] = {}
        """By each name, of a face or of the whole."""
        for node in custom.members("custom cards") if custom else ():
            faces = custom_faces(node)
            for name, text in (
                {" // ".join(face.name for face in faces): faces[0]} | {f.name: f for f in faces}
            ).items():
                if fold(name) in self.custom:
                    raise node.invalid(f'two custom cards are named "{name}"')
                self.custom[fold(name)] = text, node

    def knows(self, name: str) -> bool:
        return fold(name) in self.custom or self._pool.knows(name)

    def card(self, name: str, blank: bool = False) -> Card:
        """With the id of the face that has that name; for the name of the whole card, as it is in a hand."""
        if self.custom and fold(name) in self.custom:
            text, node = self.custom[fold(name)]
            with node.blamed():
                card = _compiled(compiled.without_text(text) if blank else text)
        else:
            card = _compiled(INITIATIVE) if name == INITIATIVE.name else self._pool.card(name, blank)
        if card.id not in self.homes:
            self._take(card, {"blank": True} if blank else {})
        is_whole = card.forms and fold(name) == fold(card.full_name) != fold(card.name)
        return self.homes[card.id] if is_whole else card

    def _take(self, card: Card, keys: dict[str, Any]) -> None:
        forms = card.forms or [Form(card.id, card.name)]
        home = self.cards[forms[0].id] = replace(card, id=forms[0].id, name=forms[0].name) if card.forms else card
        for form in forms:
            self.homes[form.id] = home
            self._names[form.id] = form.name
            self.written_as[form.id] = (
                {"card": home.name, "form": form.way} if form.way else {"card": form.name}
            ) | keys
        for fact in card.facts:
            if fact[0] == "meld_face":
                self.card(str(self.name_of(fact[3])))
        for name in _cards_named_by(card):
            if not self.knows(name):
                raise UnsupportedError(f'{card.name}: its token is named for "{name}", which is no known card')
            self.refer_to(name)

    def refer_to(self, name: str) -> None:
        self.named[name] = self.card(name).id

    def face_down(self, warded: bool) -> str:
        card = _face_down(warded)
        self.cards[card.id] = card
        self.written_as[card.id] = {"face_down": "disguise" if warded else "morph"}
        return card.id

    def token(self, description: str) -> Card:
        card = self.cards[_token(description).id] = _token(description)
        self.written_as[card.id] = {"token": description}
        return card

    def entry(self, node: Node, fields: dict[str, Node]) -> str:
        """The card, face or token that an entry names."""
        blank = "blank" in fields and fields["blank"].flag("blank")
        if "card" in fields:
            with fields["card"].blamed():
                return self.card(fields["card"].text("a card's name"), blank).id
        if "token" in fields and fields["token"].is_mapping:
            return self.part(fields["token"])
        if "token" in fields and not fields["token"].is_flag:
            with fields["token"].blamed():
                return self.token(fields["token"].text("a token")).id
        if not blank and "face_down" not in fields:
            raise node.invalid("an entry needs a `card`, or a `token` that describes one")
        return BLANK

    def name_of(self, identifier: str) -> str | None:
        """The name of a card, or of a token that one makes."""
        if identifier in self._names:
            return self._names[identifier]
        return next((name for each, name in self._printed_names() if each == identifier), None)

    def says(self, term: Term) -> bool:
        return any(term in subterms(fact) for card in self.cards.values() for fact in card.facts)

    def creature_types(self) -> set[str]:
        """Those of the game, and any that a custom card has."""
        facts = (fact for card in self.cards.values() for fact in card.facts)
        return _CREATURE_TYPES | {fact[3] for fact in facts if fact[0] == "printed_subtype" and fact[2] == "creature"}

    def names_of(self, identifier: str) -> set[str]:
        """Every name that a script may call it by: those that it has, and the whole card's."""
        if identifier not in self.homes or not self.homes[identifier].forms:
            return set(filter(None, [self.name_of(identifier)]))
        facts = self.homes[identifier].facts
        return {
            unquote(fact[2]) for fact in facts if fact[1] == identifier and fact[0] in ("printed_name", "full_name")
        }

    def printed_name(self, name: str) -> str:
        """The name as objects would have it. It needn't be that of a card here, but it must be something's."""
        key = fold(name)
        for card in self.cards.values():
            for printed in (card.name, card.full_name) if card.forms else (card.name,):
                if fold(printed) == key:
                    return printed
        for _, printed in self._printed_names():
            if key in (fold(printed), fold(printed).removesuffix(" token")):
                return printed
        if self.knows(name):
            return name
        try:
            return _token(name).name
        except MtgAspError:
            return self.card(name).name

    def part(self, node: Node) -> str:
        """The id of an ability or token card, from the card, the ability's place on it and the part's place in that."""
        fields = node.fields("an ability")
        if "rule" in fields:
            return fields["rule"].word("an ability that the rules give", inherent_abilities())
        with node.blamed():
            if "token" in fields and not fields["token"].is_flag:
                card = self.token(fields["token"].text("a token"))
            elif "card" in fields:
                card = self.card(fields["card"].text("a card's name"))
            elif "face_down" in fields:
                card = self.cards[self.face_down(warded=True)]
            else:
                raise InvalidError("an ability needs its `card`")
        if "ability" not in fields or not card.abilities:
            raise node.invalid(f"say which `ability` of {card.name} this is; it has {len(card.abilities)}")
        ability = card.abilities[fields["ability"].number("ability", 1, len(card.abilities)) - 1]
        return (
            ability.parts[fields["part"].number("part", 1, len(ability.parts)) - 1] if "part" in fields else ability.id
        )

    def place_of(self, identifier: str, cards: Iterable[Card] = ()) -> dict[str, Any] | None:
        """The inverse of `part`. Equal abilities share an id, so the cards to try first may be given."""
        if identifier[1:2] != "_" and identifier in inherent_abilities():
            return {"rule": identifier}
        for card in (*cards, *self.cards.values()):
            for number, ability in enumerate(card.abilities, 1):
                place = self.written_as[card.id] | {"ability": number}
                if identifier == ability.id:
                    return place
                if identifier in ability.parts:
                    return place | {"part": ability.parts.index(identifier) + 1}
        return None

    def rejoined(self, nodes: list[Node]) -> list[Node]:
        """The list with each name that YAML split at its comma made whole again."""
        return commas.rejoined(nodes, self._is_entry)

    def _is_entry(self, text: str) -> bool:
        return self.knows(text) or self.knows(text.lstrip("0123456789x"))

    def _printed_names(self) -> Iterator[tuple[str, str]]:
        for card in self.cards.values():
            yield from ((fact[1], unquote(fact[2])) for fact in card.facts if fact[0] == "printed_name")
