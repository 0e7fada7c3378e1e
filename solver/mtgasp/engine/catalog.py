"""The card facts that states refer to, by the id of their card, ability or cost."""

import re
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from mtgasp.card import Card
from mtgasp.engine.analysed import Asked
from mtgasp.engine.memo import Memo
from mtgasp.engine.patterns import unifiable
from mtgasp.engine.rulebook import rulebook
from mtgasp.terms import Compound, Term, functor, parse, show, subterms

_NAME = re.compile(r'"(?:[^"\\]|\\.)*"|\b[ack]_\w+')
BLANK = "_"
_NO_STRINGS: frozenset[str] = frozenset()
_says, _mentions, _opening = attrgetter("says"), attrgetter("mentions"), attrgetter("opening")


class Outline(NamedTuple):
    """A fact without the ids and strings that no rule names, so that many facts are the same to the slicer."""

    blanked: str
    ids: list[str]
    strings: frozenset[str]


class Gist(NamedTuple):
    """A card fact without its first argument, which many cards share."""

    opening: str
    closing: str
    blanked: str
    ids: list[str]
    strings: frozenset[str]
    says: frozenset[tuple[str, frozenset[str]]]
    """Each word that a rule asks about, with the predicates that the rule also needs of the id."""
    mentions: frozenset[str]


class Catalog:
    """Ids are hashes of content, so the cards of any number of scenarios can share one catalog."""

    def __init__(self) -> None:
        self._facts: dict[str, list[Compound]] = {}
        """Each without its id."""
        self._added: set[str] = set()
        self._gists = Memo(self._gist)
        self._words = Memo(self._words_in)
        self._said = Memo(self._says_gist)
        book = rulebook()
        self._named = book.strings
        self._says, self._asked = _by_functor(book.says), _by_functor(book.mentions)

    def mentions(self, cards: Iterable[Card]) -> frozenset[str]:
        """Take in a scenario's cards, and give the mentions/1 facts of its states."""
        return frozenset().union(*(self._words[identifier][2] for identifier in list(map(self._add, cards))))

    def outline(self, fact: str) -> Outline:
        if not (names := _NAME.findall(fact)):
            return Outline(fact, names, _NO_STRINGS)
        ids = [name for name in names if name in self._facts]
        strings = frozenset([name for name in names if name[0] == '"']) if '"' in fact else _NO_STRINGS
        if strings.isdisjoint(self._named):
            return Outline(_NAME.sub(BLANK, fact), ids, strings)
        return Outline(_NAME.sub(lambda name: name[0] if name[0] in self._named else BLANK, fact), ids, strings)

    def facts(self, identifier: str) -> list[Gist]:
        """Those of an id, with its says/2."""
        gists, says, _ = self._words[identifier]
        if not says:
            return gists
        predicates = {opening[:-1] for opening in map(_opening, gists)}
        return gists + [self._said[word] for word in sorted({word for word, beside in says if beside <= predicates})]

    def behind(self, facts: Iterable[str]) -> list[str]:
        """The facts of every card that these mention, and of all that is inside those cards."""
        found: dict[str, list[Gist]] = {}
        waiting = [each for fact in facts for each in self.outline(fact).ids]
        while waiting:
            if (identifier := waiting.pop()) not in found:
                found[identifier] = self.facts(identifier)
                waiting += [each for gist in found[identifier] for each in gist.ids]
        return [f"{gist.opening}{identifier}{gist.closing}" for identifier, gists in found.items() for gist in gists]

    def _add(self, card: Card) -> str:
        if card.id not in self._added:
            by_id: dict[str, list[Compound]] = {card.id: []}
            for fact in card.facts:
                by_id.setdefault(fact[1], []).append(fact[:1] + fact[2:])
            self._facts.update(by_id)
            self._added.add(card.id)
        return card.id

    def _words_in(self, identifier: str) -> tuple[list[Gist], set[tuple[str, frozenset[str]]], set[str]]:
        """Its facts, and what they and those inside it say and mention."""
        gists = list(map(self._gists.__getitem__, self._facts[identifier]))
        _, says, mentions = found = gists, set().union(*map(_says, gists)), set().union(*map(_mentions, gists))
        self._words[identifier] = found  # Already, since the faces of a card name one another.
        for _, inner_says, inner_mentions in [self._words[inner] for gist in gists for inner in gist.ids]:
            says |= inner_says
            mentions |= inner_mentions
        return found

    def _says_gist(self, word: str) -> Gist:
        return self._gist(("says", parse(word)))

    def _gist(self, fact: Compound) -> Gist:
        opening, closing = f"{fact[0]}(", "".join([f",{show(argument)}" for argument in fact[1:]]) + ")"
        blanked, ids, strings = self.outline(f"{opening}{BLANK}{closing}")
        phrases = list(subterms(fact))
        says = frozenset(_matches(self._says, phrases))
        mentions = frozenset([f"mentions({word})" for word, _ in _matches(self._asked, phrases)])
        return Gist(opening, closing, blanked, ids, strings, says, mentions)


def _by_functor(questions: Iterable[Asked]) -> dict[str, list[Asked]]:
    grouped: dict[str, list[Asked]] = {}
    for question in questions:
        grouped.setdefault(functor(question.word), []).append(question)
    return grouped


def _matches(asked: dict[str, list[Asked]], phrases: Iterable[Term]) -> Iterator[tuple[str, frozenset[str]]]:
    for phrase in phrases:
        for pattern, beside in asked.get(phrase[0] if isinstance(phrase, tuple) else str(phrase), ()):
            if not isinstance(pattern, tuple):
                yield pattern, beside
            elif isinstance(phrase, tuple) and unifiable(pattern, phrase[: len(pattern)]):
                yield show((*phrase[:2], *map(functor, phrase[2 : len(pattern)]))), beside
