"""The remarks of asp/explaining as sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mtgasp.engine.entities import is_entity
from mtgasp.questions.explaining.explanation import Sentence
from mtgasp.questions.explaining.phrases import BARE, CUMULATIVE, PHRASES
from mtgasp.questions.reasons import reason_words
from mtgasp.scenario.colors import COLOR_NAMES
from mtgasp.scenario.table import Table
from mtgasp.scenario.values import MANA_TYPES, counter_name, mana_amounts, mana_text, spelt
from mtgasp.terms import Term, functor

_MOST_LISTED = 6
_PLACE = {word: place for place, word in enumerate(PHRASES)}
_COLORS = {letter: name for name, letter in COLOR_NAMES.items()}
_ZONES = {"top": "the top of the library", "bottom": "the bottom of the library", "exile": "exile"}
_ZONES |= {"command": "the command zone", "outside": "no zone at all"}


class Remark(NamedTuple):
    topic: Term
    order: tuple[int, ...]
    rule: Term
    statement: Any


def remarks(terms: Iterable[Any], topic: Term | None = None) -> list[Remark]:
    """Those among the answer/1 or trace/1 terms, or only those on one topic."""
    found = (term[1:] for term in terms if functor(term) == "remark" and topic in (None, term[1]))
    return [Remark(about, order[1:] if isinstance(order, tuple) else (order,), *rest) for about, order, *rest in found]


def sentences(found: Iterable[Remark], table: Table) -> list[Sentence]:
    groups: dict[Any, list[Remark]] = defaultdict(list)
    for remark in sorted(found, key=lambda each: (each.order, _place(each.statement), str(each))):
        listable = isinstance(remark.statement, tuple) and remark.statement[0] != "bare"
        groups[remark.order, remark.statement[:-1] if listable else remark.statement].append(remark)
    told = Counter((functor(group[0].statement), Namer(table).sentence(group)) for group in groups.values())
    return [
        sentence._replace(words=f"{sentence.words}, {times} times") if times > 1 and word in CUMULATIVE else sentence
        for (word, sentence), times in told.items()
    ]


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    if len(words) > _MOST_LISTED:
        words = [*words[: _MOST_LISTED - 1], f"{len(words) - _MOST_LISTED + 1} more"]
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _place(term: Term) -> int:
    if isinstance(term, tuple) and term[0] in ("symbol", "color"):
        return MANA_TYPES.index(term[1])
    return _PLACE.get(functor(term), 0)


class _Words(list[str]):
    def __format__(self, conjunction: str) -> str:
        return listed(self, conjunction or "and")


class Namer:
    """Names the terms of one sentence, and notes the cards among them."""

    def __init__(self, table: Table) -> None:
        self._table, self._deck = table, table.setting.deck
        self.cards: dict[str, None] = {}
        self._subject: Term | None = None

    def sentence(self, group: list[Remark]) -> Sentence:
        statement = group[0].statement
        word, *arguments = statement if isinstance(statement, tuple) else (statement,)
        self._subject = arguments[0] if arguments and is_entity(arguments[0]) else group[0].topic
        if word == "bare":
            template, parts = "{0}", [_Words([reason_words(arguments[0])])]
        else:
            lasts = sorted((each.statement[-1] for each in group), key=_place) if arguments else []
            terms = [*([each] for each in arguments[:-1]), lasts]
            template, parts = PHRASES[word], [_Words(dict.fromkeys(map(self.name, each))) for each in terms]
        text = template.format(*parts, **{"is": "are" if len(parts[-1]) > 1 else "is"})
        # A player's name stays as it was typed.
        if not text.startswith(tuple(self._table.setting.players)) or template[0] != "{":
            text = text[0].upper() + text[1:]
        rules = dict.fromkeys(spelt(each.rule) for each in group if each.rule != "none")
        return Sentence(text, tuple(rules), tuple(self.cards))

    def name(self, term: Any) -> str:
        if isinstance(term, int):
            return str(term)
        if is_entity(term) or term in self._table.setting.players.values():
            return self._thing(term)
        word, *parts = term if isinstance(term, tuple) else (term,)
        if parts and (own := getattr(self, f"_name_{word}", None)):
            return str(own(*parts))
        if word in PHRASES and (parts or word in BARE):
            return PHRASES[word].format(*(_Words([self.name(part)]) for part in parts))
        return " ".join([spelt(word), *map(self.name, parts)])

    def _thing(self, thing: str) -> str:
        table = self._table
        if is_entity(thing):
            self._noted(table.card_name(thing) or table.card_name(table.value(thing, "source")))
        name = table.exact_name(thing)
        if table.has(thing, "label") and table.card_name(thing):
            return f"{table.card_name(thing)} [{name}]"
        if effect := table.value(thing, "lasting"):
            return self._effect(thing, effect)
        return name if table.shortest_name(thing) == name else re.sub(r" \([0-9]+\)$", "", name)

    def _noted(self, card: str | None) -> str:
        if card:
            self.cards[card] = None
        return card or "a card with no name"

    def _name_from(self, context: Term, key: Term, ability: str) -> str:
        """The source of an effect: a permanent's ability, or what a spell or ability left behind."""
        if isinstance(key, tuple) and key[0] == "granted":
            return self.name(key[1])
        if context == self._subject:
            return "its own ability"
        return self.name(context) if context in self._table.placements else self._effect(context, ability)

    def _effect(self, effect: Term, ability: str) -> str:
        if source := self._table.card_name(self._table.value(effect, "source")):
            return self._noted(source)
        place = self._deck.place_of(ability) or {}
        return self._noted(place["card"]) if "card" in place else "an effect"

    def _name_as(self, card: str, face: str, _player: str) -> str:
        return self._name_card(face) if self._deck.name_of(face) else f"face-down {self.name(card)}"

    def _name_card(self, card: str) -> str:
        return self._noted(self._deck.name_of(card))

    def _name_named(self, name: str) -> str:
        return self._noted(spelt(name))

    def _name_labelled(self, label: str) -> str:
        return next((self._thing(entity) for entity, each in self._table.rows["label"] if each == label), spelt(label))

    def _name_just(self, thing: str) -> str:
        return self._thing(thing)

    def _name_among(self, _number: int) -> str:
        return "what is described"

    def _name_by(self, cause: Term) -> str:
        """A spell, or the source of an ability. The game itself goes unsaid."""
        source = cause if cause in self._table.placements else self._table.value(cause, "source")
        return f" because of {self.name(source)}" if source and cause != self._subject else ""

    def _name_zone(self, zone: Term) -> str:
        return _ZONES.get(functor(zone), f"the {spelt(functor(zone))}")

    def _name_within(self, zone: Term) -> str:
        return f"{'on' if zone in ('battlefield', 'stack') else 'in'} {self._name_zone(zone)}"

    def _name_at_most(self, mana: int) -> str:
        return f"at most {mana} mana" if mana else "no mana"

    def _name_type(self, word: str) -> str:
        return spelt(word).title()

    def _name_color(self, letter: str) -> str:
        return _COLORS[letter]

    def _name_add_color(self, letter: str) -> str:
        return PHRASES["add_color"].format(_COLORS[letter])

    def _name_counter(self, kind: Term) -> str:
        return counter_name(kind)

    def _name_boost(self, power: int, toughness: int) -> str:
        return f"gives it {counter_name(('pt', power, toughness))}"

    def _name_gain(self, ability: str) -> str:
        facts = (fact for card in self._deck.cards.values() for fact in card.facts)
        keywords = (spelt(fact[2]) for fact in facts if fact[:2] == ("named_keyword", ability))
        return PHRASES["gain"].format(next(keywords, "an ability"))

    def _name_between(self, least: int, most: int) -> str:
        return str(least) if least == most else PHRASES["between"].format(least, most)

    def _name_generic(self, amount: int) -> str:
        return f"{{{amount}}}"

    def _name_symbol(self, kind: str) -> str:
        return mana_text({kind: 1})

    def _name_some(self, count: int, kind: str) -> str:
        return mana_text({kind: count})

    def _name_mana(self, *amounts: int) -> str:
        return mana_text(mana_amounts(("mana", *amounts))) or "no mana"

    def _name_bill(self, generic: int, mana: Any, life: int) -> str:
        return self._name_with_x(0, ("bill", generic, mana, life))

    def _name_with_x(self, times: int, bill: Any) -> str:
        _, generic, mana, life = bill
        text = "{X}" * times + mana_text(mana_amounts(mana) | {"generic": generic})
        return " and ".join(filter(None, [text, f"{life} life" if life else ""])) or "{0}"
