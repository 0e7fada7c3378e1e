"""The card facts that states refer to, by the id of their card, ability or cost."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from mtgasp.card import Card
from mtgasp.engine.memo import Memo
from mtgasp.engine.patterns import Pattern, unifiable
from mtgasp.engine.rulebook import rulebook
from mtgasp.terms import Compound, Term, functor, show, subterms

_NAME = re.compile(r'"(?:[^"\\]|\\.)*"|\b[ack]_\w+')
BLANK = "_"
_NO_STRINGS: frozenset[str] = frozenset()


class Outline(NamedTuple):
    """A fact without the ids and strings that no rule names, so that many facts are the same to the slicer."""

    text: str
    blanked: str
    ids: list[str]
    strings: frozenset[str]


class Catalog:
    """Ids are hashes of content, so the cards of any number of scenarios can share one catalog."""

    def __init__(self) -> None:
        self._facts: dict[str, list[Compound]] = {}
        self._mentions: dict[str, frozenset[str]] = {}
        self._phrases: dict[str, set[Term]] = {}
        self.facts = Memo(self._outlines)
        """Those of an id, with its says/2. The first id in each is its own."""
        book = rulebook()
        self._named = book.strings
        self._says, self._asked = _by_functor(book.says), _by_functor(book.mentions)

    def mentions(self, cards: Iterable[Card]) -> frozenset[str]:
        """Take in a scenario's cards, and give the mentions/1 facts of its states."""
        return frozenset().union(*map(self._add, cards))

    def outline(self, fact: str) -> Outline:
        if not (names := _NAME.findall(fact)):
            return Outline(fact, fact, names, _NO_STRINGS)
        ids = [name for name in names if name in self._facts]
        strings = frozenset([name for name in names if name[0] == '"']) if '"' in fact else _NO_STRINGS
        if strings.isdisjoint(self._named):
            return Outline(fact, _NAME.sub(BLANK, fact), ids, strings)
        return Outline(fact, _NAME.sub(lambda name: name[0] if name[0] in self._named else BLANK, fact), ids, strings)

    def _outlines(self, identifier: str) -> list[Outline]:
        says = sorted(map(show, _matches(self._says, self._phrases_of(identifier))))
        texts = [*map(show, self._facts[identifier]), *(f"says({identifier},{word})" for word in says)]
        return list(map(self.outline, texts))

    def behind(self, facts: Iterable[str]) -> list[str]:
        """The facts of every card that these mention, and of all that is inside those cards."""
        found: dict[str, list[Outline]] = {}
        waiting = [each for fact in facts for each in self.outline(fact).ids]
        while waiting:
            if (identifier := waiting.pop()) not in found:
                found[identifier] = self.facts[identifier]
                waiting += [each for fact in found[identifier] for each in fact.ids]
        return [fact.text for each in found.values() for fact in each]

    def _add(self, card: Card) -> frozenset[str]:
        if card.id not in self._mentions:
            by_id: dict[str, list[Compound]] = {card.id: []}
            for fact in card.facts:
                by_id.setdefault(fact[1], []).append(fact)
            self._facts.update(by_id)
            words = _matches(self._asked, self._phrases_of(card.id))
            self._mentions[card.id] = frozenset(show(("mentions", word)) for word in words)
        return self._mentions[card.id]

    def _phrases_of(self, identifier: str) -> set[Term]:
        """The terms that a rule might ask about in its facts (taken without their id), and in those inside it."""
        if identifier not in self._phrases:
            phrases = self._phrases[identifier] = set()
            for term in chain.from_iterable(subterms((fact[0], *fact[2:])) for fact in self._facts[identifier]):
                if term in self._facts:
                    phrases |= self._phrases_of(str(term))
                elif functor(term) in self._says or functor(term) in self._asked:
                    phrases.add(term)
        return self._phrases[identifier]


def _by_functor(patterns: Iterable[Pattern]) -> dict[str, list[Pattern]]:
    grouped: dict[str, list[Pattern]] = {}
    for pattern in patterns:
        grouped.setdefault(functor(pattern), []).append(pattern)
    return grouped


def _matches(asked: dict[str, list[Pattern]], phrases: Iterable[Term]) -> set[Term]:
    return {word for phrase in phrases for word in _beginnings(phrase, asked.get(functor(phrase), ()))}


def _beginnings(phrase: Term, patterns: Iterable[Pattern]) -> Iterator[Term]:
    for pattern in patterns:
        if not isinstance(pattern, tuple):
            yield pattern
        elif isinstance(phrase, tuple) and unifiable(pattern, phrase[: len(pattern)]):
            yield (*phrase[:2], *map(functor, phrase[2 : len(pattern)]))
