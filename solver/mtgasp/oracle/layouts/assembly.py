"""A card as it is put together from its faces."""

from collections.abc import Iterable
from dataclasses import replace

from mtgasp.card import Form
from mtgasp.oracle.abilities import card_prefix
from mtgasp.oracle.face import Face
from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import Node
from mtgasp.terms import quote, rewrite


class Assembly:
    def __init__(self, full_name: str | None) -> None:
        """Only a card with several names has a `full_name`."""
        self.store = Store()
        self.full_name = full_name
        self._faces: list[tuple[Form, Face]] = []

    def add(self, face: Face, *facts: Node, way: str = "", first_key: int = 1) -> str:
        """The id of a form. Each is added after those that its facts name, so the card itself is the last."""
        whole = [("full_name", quote(self.full_name))] if self.full_name else []
        form = self.card(face, *whole, *facts, first_key=first_key)
        self._faces.append((Form(form, face.text.name, way), face))
        return form

    def card(self, face: Face, *facts: Node, first_key: int = 1) -> str:
        """The id of a face that needn't be a form of this card."""
        keys = [("printed_ability", key, ability) for key, (ability, _) in enumerate(face.abilities, first_key)]
        return self.store.add(card_prefix(face.text.name), [*face.facts, *keys, *facts])

    def rewritten(self, face: Face, old: Node, new: Node) -> Face:
        """The face with one term in its abilities put for another."""

        def changed(ability: str) -> str:
            facts = self.store.entries[ability]
            return self.store.add("a", [rewrite(fact, lambda term: new if term == old else None) for fact in facts])

        return replace(face, abilities=[(changed(ability), line) for ability, line in face.abilities])

    @property
    def forms(self) -> list[Form]:
        return [form for form, _ in self._in_order()]

    @property
    def abilities(self) -> list[tuple[str, str]]:
        """The card's own, then those that only its other forms have."""
        listed: list[tuple[str, str]] = []
        for _, face in self._in_order():
            known = {ability for ability, _ in listed}
            listed += [each for each in face.abilities if each[0] not in known]
        return listed

    def _in_order(self) -> Iterable[tuple[Form, Face]]:
        return [self._faces[-1], *self._faces[:-1]]
