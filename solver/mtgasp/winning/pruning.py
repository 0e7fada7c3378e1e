"""Moves that can be left out without changing the answer.

Tapping a land for one mana, into an empty pool, can always be put off until the mana is spent, where a payment does
it. That is so unless something can touch a land or see that it is tapped, or the goal can.
"""

import re
from collections.abc import Iterable
from typing import Any

from mtgasp.card import Card
from mtgasp.scenario.table import Table
from mtgasp.stepping.decisions import Crossroads
from mtgasp.terms import Compound, Term, functor, subterms

_TELLING_WORDS = re.compile(
    r"land|battlefield|becomes_(un)?tapped|enters_from|activate|cant_use|_for_mana|keeps_mana|spent|spends|snow"
)
"""A selector reaches a land only by `permanent(land)` or `zone(battlefield)`; the rest are events and rules."""
_TELLING_KEYS = re.compile(r"tapped|mana|can_make|legal|cost")
_QUIET_FACTS = ("printed_", "identity_color")


class Pruning:
    def __init__(self, cards: Iterable[Card], goal: Any) -> None:
        """The goal is as it was written."""
        cards = list(cards)
        noticed = _TELLING_KEYS.search(str(goal)) or any(map(_notices_lands, cards))
        self._plain_lands = set() if noticed else {card.id for card in cards if _is_plain_land(card)}

    def pruned(self, due: Crossroads, table: Table) -> Crossroads:
        holder = table.single("priority")
        if not self._plain_lands or any(table.pool(holder).values()):
            return due
        lands = (entity for entity, placement in table.placements.items() if placement.card in self._plain_lands)
        idle = {table.shortest_name(entity) for entity in lands if table.controller(entity) == holder}
        options: list[Any] = due.options
        return due._replace(options=[option for option in options if option.get("activate") not in idle])


def _notices_lands(card: Card) -> bool:
    facts = (fact for fact in card.facts if not fact[0].startswith(_QUIET_FACTS))
    return any(_is_telling(term) for fact in facts for argument in fact[2:] for term in subterms(argument))


def _is_telling(term: Term) -> bool:
    if isinstance(term, tuple) and term[1] == "enters":
        return term[2] != "self" and "creature" not in subterms(term[2])
    word = str(functor(term))
    return not word.startswith(('"', "c_", "a_", "k_")) and bool(_TELLING_WORDS.search(word))


def _is_plain_land(card: Card) -> bool:
    types = [fact[2] for fact in card.facts if fact[0] == "printed_type"]
    mana_abilities = {fact[1] for fact in card.facts if fact[0] == "produces" and _is_one_mana(fact[2])}
    return types == ["land"] and not card.forms and all(_is_plain(fact, mana_abilities) for fact in card.facts)


def _is_plain(fact: Compound, mana_abilities: set[str]) -> bool:
    predicate, subject, *rest = fact
    if predicate in ("activated", "effect", "produces"):
        return subject in mana_abilities
    if predicate == "replaces":
        return rest == [("would", "enters", "self", "anything"), "tapped"]
    return rest == ["tap"] if predicate == "cost" else bool(predicate.startswith(_QUIET_FACTS))


def _is_one_mana(mana: Compound) -> bool:
    if mana[0] == "one_or":
        return all(map(_is_one_mana, mana[1:]))
    return sum(mana[1:]) == 1 if mana[0] == "mana" else mana == ("all_one", 1, "any_color")
