"""A card and its facts, for people to read."""

import textwrap
from collections.abc import Iterator

from mtgasp.card import Card, CardText
from mtgasp.terms import Compound, show, subterms


def printed(text: CardText) -> Iterator[str]:
    """The lines of the card, from its name down to its numbers."""
    yield f"{text.name}  {text.mana_cost}".rstrip()
    yield text.type_line
    for line in text.text.splitlines():
        yield textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="    ")
    if text.power is not None:
        yield f"{text.power}/{text.toughness}"
    if text.loyalty is not None:
        yield f"Loyalty {text.loyalty}"
    if text.defense is not None:
        yield f"Defense {text.defense}"


def facts_by_ability(card: Card) -> Iterator[str]:
    """The lines of an ASP program: the card's own facts, then each ability's, with its costs and what it can make."""
    unlisted: dict[str, list[Compound]] = {}
    for fact in card.facts:
        unlisted.setdefault(fact[1], []).append(fact)
    printed_ids = {ability.id for ability in card.abilities}

    def listed(owner: str) -> Iterator[str]:
        facts = unlisted.pop(owner, [])
        yield from (f"{show(fact)}." for fact in facts)
        for term in (term for fact in facts for term in subterms(fact)):
            if isinstance(term, str) and term in unlisted and term not in printed_ids:
                yield from listed(term)

    yield f"% {card.name}"
    yield from listed(card.id)
    for number, ability in enumerate(card.abilities, 1):
        yield ""
        yield from (f"% {line}" for line in f"Ability {number}: {ability.line}".removesuffix(": ").splitlines())
        yield from listed(ability.id)
    while unlisted:
        yield from listed(next(iter(unlisted)))
