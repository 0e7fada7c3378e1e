"""How a card was understood: its facts in plain words, made without its text, so that the two can be compared."""

import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from string import Formatter
from typing import Any

from mtgasp.card import Card
from mtgasp.oracle.vocabulary import INCLUDES, VOCABULARY
from mtgasp.terms import Compound, Term, functor, unquote

_COLORS = {"w": "white", "u": "blue", "b": "black", "r": "red", "g": "green", "c": "colourless"}
_MANA_PARTS = ("x", "generic", "snow", "hybrid", "pips")
_HALVES = {"two": "2", "life": "P"}
_EVENT_WORDS = {"on": "{}", "would": "this would happen: {}", "this_turn": "of which, this turn: {}"}
_EVENT_WORDS["times_this_turn"] = "how often, this turn: {}"
_CONDITIONS = ("compare", "both", "either", "negate", "paid", "chose", "chose_word", "during", "was_cast", "daytime")
_UNSAID = ("captures", "mode", "produces", "rider", "reads_tapped")
"""Facts that only repeat, for the rules, what others say."""
_FIRST = ("named_keyword", "spell", "activated", "trigger", "state_trigger", "modes", "target")


@cache
def phrases() -> dict[tuple[str, int], str]:
    """By word, or by sort and word, and by the number of arguments."""
    found = {}
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            word, _, phrase = line.partition(":")
            places = {field for _, field, _, _ in Formatter().parse(phrase) if field and field.isdigit()}
            found[word, len(places)] = phrase.removeprefix(" ")
    return found


def understood(card: Card) -> Iterator[str]:
    """Each ability's number, then a line for each thing that it says."""
    for number, ability in enumerate(card.abilities, 1):
        clauses = _Reader(card).clauses(ability.id) or ["nothing, in a position"]
        yield from (f"{'' if place else f'{number}.':3}{_agreed(clause)}" for place, clause in enumerate(clauses))


def _agreed(text: str) -> str:
    text = re.sub(r"(?<!by )(?<!of )\b(you \w+)\(e?s\)", r"\1", text)
    text = re.sub(r"(?<!\S)(1 (?:\S+ )?(?:card|counter|token|land|upkeep))\(s\)", r"\1", text)
    text = re.sub(r"\bfrom (\w+) to \1\b", r"\1", re.sub(r"\((e?s)\)", r"\1", text))
    text = re.sub(r"\bin the (battlefield|stack)\b", r"on the \1", text)
    text = re.sub(r"\bthe (library|graveyard|control|life) of you\b", r"your \1", text)
    return re.sub(r"\ba (?=[aeiou])", "an ", text)


def _spelt(word: Any) -> str:
    text = unquote(word) if str(word).startswith('"') else str(word).replace("_", " ")
    return re.sub(r"\b(can|doesn)t\b", r"\1't", text)


@cache
def _home(sort: str, word: str, arity: int) -> str | None:
    """The sort, among this one and those that it includes, that has the word."""
    if (word, arity) in VOCABULARY.get(sort, ()):
        return sort
    return next(filter(None, (_home(inner, word, arity) for inner in INCLUDES.get(sort, ()))), None)


class _Argument:
    """Is worded when a phrase says how."""

    def __init__(self, words: Any) -> None:
        self._words = words

    def __format__(self, manner: str) -> str:
        return "" if manner == "-" else str(self._words(manner))


class _Reader:
    def __init__(self, card: Card) -> None:
        self._facts: dict[str, list[Compound]] = {}
        for word, owner, *arguments in card.facts:
            self._facts.setdefault(owner, []).append((word, *arguments))

    def clauses(self, ability: str) -> list[str]:
        def place(fact: Compound) -> tuple[int, bool]:
            return _FIRST.index(fact[0]) if fact[0] in _FIRST else len(_FIRST), fact[0] == "effect"

        facts = sorted((fact for fact in self._facts.get(ability, ()) if fact[0] not in _UNSAID), key=place)
        if [fact[0] for fact in facts] == ["named_keyword", "keyword"]:
            return [self.words(facts[1][1], "Keyword")]
        clauses = []
        for fact in facts:
            if fact[0] == "effect":
                first, *later = (self.words(step, "Instruction") for step in _joined(fact[1], "then"))
                clauses += [first, *(f"then {step}" for step in later)]
            else:
                clauses.append(self.words(fact, "AbilityFact"))
        return clauses

    def words(self, term: Any, sort: str, manner: str = "") -> str:
        word, *arguments = term if isinstance(term, tuple) else (term,)
        home = _home(sort, word, len(arguments)) if isinstance(word, str) else None
        if manner == "if":
            return self._condition(term)
        if manner == "+":
            text = self.words(term, sort)
            return text if text.startswith("-") else f"+{text}"
        if home in ("Reference", "Property", "Selector"):
            return self._selector(term, manner or "each")
        return self._phrase(term, home) if home else self._open(term, sort, manner)

    def _open(self, term: Any, sort: str, manner: str) -> str:
        """A term of a sort that has no list of words."""
        if sort == "NewVar" and manner != "var":
            return "" if term == "none" else f" as [{_spelt(term)}]"
        if sort in ("Var", "NewVar"):
            return f"[{_spelt(term)}]"
        if sort == "Slot":
            return str(term) if manner == "var" else f"target {term}"
        if term in self._facts:
            return {"a": self._ability, "k": self._cost, "c": self._card}[term[0]](term)
        return "{ }" if str(term).startswith("a_") else _spelt(term)

    def _phrase(self, term: Any, sort: str, **parties: _Argument) -> str:
        word, *arguments = term if isinstance(term, tuple) else (term,)
        sorts = VOCABULARY[sort][word, len(arguments)]
        if (special := self._special(word, arguments, sort)) is not None:
            return special
        parts = [_Argument(partial(self.words, *each)) for each in zip(arguments, sorts, strict=True)]
        generic = f"{_spelt(word)} {'; '.join(f'{{{place}}}' for place in range(len(parts)))}".strip()
        if sort == "Event":
            generic = f"{{s}} {generic}<, with {{o}}>"
        phrase = phrases().get((f"{sort}.{word}", len(parts)), phrases().get((word, len(parts)), generic))
        if sort == "Event" and not parties:
            return _spelt(word)
        if sort == "Event":
            phrase = re.sub("<(.*?)>", "" if f"{parties['o']}" == "anything" else r"\1", phrase)
        return phrase.format(*parts, **parties)

    def _special(self, word: str, arguments: list[Any], sort: str) -> str | None:
        """The words whose wording depends on their arguments."""
        if word in _EVENT_WORDS and len(arguments) == 3:
            event, *roles = arguments
            parties = (_Argument(lambda _, role=role: self._party(role)) for role in roles)
            return _EVENT_WORDS[word].format(self._phrase(event, "Event", **dict(zip("so", parties, strict=True))))
        if sort == "Instruction" and word in ("if", "may", "may_pay"):
            return self._branches(word, arguments)
        if word == "mana" and sort == "Mana":
            return "".join(f"{{{kind}}}" * count for kind, count in zip("WUBRGC", arguments, strict=True)) or "nothing"
        if word == "pt":
            sign = "-" if min(arguments) < 0 else "+"
            return "/".join(f"{sign}0" if change == 0 else f"{change:+}" for change in arguments)
        return _COLORS[word] if sort in ("Color", "ManaType") else None

    def _party(self, role: Term) -> str:
        return "anything" if role == "anything" else self._selector(role, "a")

    def _branches(self, word: str, arguments: list[Any]) -> str:
        first, *cost, then, otherwise = arguments
        taken = self.words(then, "Instruction")
        if word == "if":
            text = f"if {self._condition(first)}: ({taken})"
        elif cost:
            text = f"{self._selector(first, 'each')} may pay {self.words(cost[0], 'Cost')}; if so: ({taken})"
        else:
            text = f"{self._selector(first, 'each')} may: ({taken})"
        return text if otherwise == "nothing" else f"{text}; if not: ({self.words(otherwise, 'Instruction')})"

    def _condition(self, amount: Any) -> str:
        if functor(amount) == "count":
            return self._selector(amount[1], "is")
        text = self.words(amount, "Amount")
        return text if functor(amount) in _CONDITIONS else f"{text} is above 0"

    def _selector(self, term: Any, manner: str) -> str:
        """`manner` is an article, `bare`, or `is` for the claim that something matches."""
        if functor(term) == "or":
            return f"({' or '.join(self._selector(each, manner) for each in _joined(term, 'or'))})"
        adjectives, nouns, clauses, named = (list[str]() for _ in range(4))
        for part in _joined(term, "and"):
            negated = functor(part) == "non"
            text, is_reference = self._trait(part[1] if negated else part)
            if text.startswith("~") or (negated and text.startswith("=") and not is_reference):
                adjectives.append("non-" * negated + text[1:])
            elif negated:
                clauses.append(f"{'other than' if is_reference else 'not'} {text.removeprefix('=')}")
            elif text.startswith("="):
                nouns.insert(len(nouns) if functor(part) == "permanent" else 0, text[1:])
            elif functor(part) == "or":
                clauses.append(f"that is {text}")
            else:
                (named if is_reference else clauses).append(text)
        if named:
            rest = [*named[1:], *adjectives, *nouns, *(each.removeprefix("that is ") for each in clauses)]
            if manner == "is":
                return f"{named[0]} is {', '.join(rest or ['there'])}".replace("you is ", "you are ", 1)
            return f"{named[0]} (if {', '.join(rest)})" if rest else named[0]
        words = [{"bare": "", "is": "there is a"}.get(manner, manner), *adjectives, *(nouns or ["object"])]
        return " ".join([*words, ", ".join(clauses)]).strip()

    def _trait(self, part: Any) -> tuple[str, bool]:
        """One part of a selector, and whether it names things rather than tests them."""
        if functor(part) == "or":
            return self._selector(part, "a"), False
        home = _home("Selector", functor(part), len(part) - 1 if isinstance(part, tuple) else 0)
        text = self._phrase(part, home) if home else _spelt(part)
        return text, home == "Reference" or functor(part) == "successors"

    def _ability(self, ability: str) -> str:
        return f"{{ {'; '.join(self.clauses(ability))} }}"

    def _cost(self, cost: str) -> str:
        parts = [fact[1] for fact in self._facts[cost]]
        mana = sorted(
            (part for part in parts if functor(part) in _MANA_PARTS), key=lambda part: _MANA_PARTS.index(part[0])
        )
        others = [self.words(part, "Part") for part in parts if part not in mana]
        return ", ".join(filter(None, ["".join(map(_symbols, mana)), *others]))

    def _card(self, card: str) -> str:
        """A token, or another form of the card."""
        facts = self._facts[card]

        def listed(word: str) -> list[Any]:
            return [fact[-1] for fact in facts if fact[0] == f"printed_{word}"]

        size = "/".join(map(str, listed("power") + listed("toughness")))
        types = map(_spelt, listed("supertype") + listed("subtype") + listed("type"))
        body = " ".join(filter(None, [size, *(_COLORS[color] for color in listed("color")), *types]))
        abilities = " and ".join(map(self._ability, listed("ability")))
        return f"{' '.join(map(_spelt, listed('name')))} ({body}{f' with {abilities}' if abilities else ''})".lstrip()


def _joined(term: Any, word: str) -> list[Any]:
    return [each for part in term[1:] for each in _joined(part, word)] if functor(term) == word else [term]


def _symbols(part: Compound) -> str:
    word, *arguments = part
    if word == "generic":
        return f"{{{arguments[0]}}}"
    if word == "hybrid":
        return f"{{{'/'.join(_HALVES.get(half, str(half)).upper() for half in arguments[1:])}}}"
    return f"{{{arguments[0] if word == 'pips' else word[0]}}}".upper() * int(arguments[-1])
