"""Productions written as text, built into parsy parsers over word tokens.

In a production, `word` is itself, `draw(s)` has an optional ending, `a|b_c` is "a" or "b c", and `<rule>` is
another rule, whose value is kept. `?`, `*` and `+` follow an element; `&` and `!` before one look ahead.
Its meaning is a function of the kept values, which rejects the match by returning None, or a template such as
"draw(actor,$1)", in which "event(Name,Subject,Other)" is an Event. A rule takes its longest match, and the
earliest production among equals.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from parsy import Parser, Result

from mtgasp import terms
from mtgasp.oracle.text import tokenize
from mtgasp.oracle.tree import Event, Node, RefusalError

Meaning: TypeAlias = Callable[..., Node] | str | int
_FAILURE = Result.failure(-1, "")
_NOTHING: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Parsed:
    """A token that stands for a whole phrase, as a keyword's cost does in the text that defines the keyword."""

    rule: str
    value: Node


class _Stream(list[Any]):
    """Tokens, ended by an empty one, with what each rule found at each place."""

    def __init__(self, tokens: Iterable[str | Parsed]) -> None:
        super().__init__([*tokens, ""])
        self.found: dict[tuple[str, int], Any] = {}
        self.furthest = 0


def _success(index: int, value: Node) -> Any:
    return Result(True, index, value, -1, _NOTHING)


class _Production:
    def __init__(self, pattern: str, meaning: Meaning) -> None:
        self.elements = pattern.split()
        self.meaning = meaning if callable(meaning) else _template(meaning)

    @cached_property
    def steps(self) -> list[tuple[Any, bool]]:
        return [(_element(element).wrapped_fn, element[0] == "<") for element in self.elements]

    @cached_property
    def opening(self) -> tuple[frozenset[str], list["_Rule"]] | None:
        """The words and the rules that it can start with. None if all its elements are optional."""
        words: set[str] = set()
        rules = []
        for element in self.elements:
            if element[0] in "!&":
                continue
            if (core := element.rstrip("?*+"))[0] == "<":
                rules.append(_RULES[core[1:-1]])
            else:
                words |= {each[0] for each in _spellings(core)}
            if element[-1] not in "?*":
                return frozenset(words), rules
        return None

    def may_start(self, token: str) -> bool:
        if self.opening is None:
            return True
        words, rules = self.opening
        return token in words or any(rule.starts(token) != (None, []) for rule in rules)

    def match(self, stream: _Stream, index: int) -> Any:
        values = []
        for step, kept in self.steps:
            result = step(stream, index)
            if not result.status:
                if index > stream.furthest:
                    stream.furthest = index
                return _FAILURE
            index = result.index
            if kept:
                values.append(result.value)
        value = self.meaning(*values)
        return _FAILURE if value is None else _success(index, value)


class _Rule:
    def __init__(self, name: str) -> None:
        self.name = name
        self.productions: list[_Production] = []
        self.words: dict[str, Node] = {}
        self.read_token: Callable[[str], Node] | None = None
        self._by_token: dict[str, tuple[Node, list[_Production]]] = {}

    def starts(self, token: str) -> tuple[Node, list[_Production]]:
        """What the token means by itself, if anything, and the productions that could match from it."""
        if (found := self._by_token.get(token)) is None:
            value = self.read_token(token) if self.read_token and token else self.words.get(token)
            found = self._by_token[token] = value, [each for each in self.productions if each.may_start(token)]
        return found

    def match(self, stream: _Stream, index: int) -> Any:
        if isinstance(token := stream[index], Parsed):
            value, candidates = token.value if token.rule == self.name else None, self.productions
        else:
            value, candidates = self._by_token.get(token) or self.starts(token)
        if candidates and (known := stream.found.get((self.name, index))) is not None:
            return known
        best = _FAILURE if value is None else _success(index + 1, value)
        if not candidates:
            return best
        for production in candidates:
            result = production.match(stream, index)
            if result.index > best.index:
                best = result
        stream.found[self.name, index] = best
        return best


_RULES: dict[str, _Rule] = {}


def _rule(name: str) -> _Rule:
    return _RULES.setdefault(name, _Rule(name))


def _spellings(element: str) -> list[list[str]]:
    forms = [re.sub(r"\((\w+)\)", ending, form) for form in element.split("|") for ending in (r"\1", "")]
    return sorted((form.split("_") for form in dict.fromkeys(forms)), key=len, reverse=True)


def _literal(element: str) -> Any:
    spellings = _spellings(element)

    def match(stream: _Stream, index: int) -> Any:
        for words in spellings:
            if stream[index] == words[0] and stream[index : index + len(words)] == words:
                return _success(index + len(words), None)
        return _FAILURE

    return Parser(match)


def _element(element: str) -> Any:
    if element[0] in "!&" and len(element) > 1:
        ahead, wanted = _element(element[1:]), element[0] == "&"
        return Parser(lambda s, index: _success(index, None) if ahead(s, index).status == wanted else _FAILURE)
    if element[-1] == "?":
        inner = _element(element[:-1]).wrapped_fn
        return Parser(lambda s, index: result if (result := inner(s, index)).status else _success(index, None))
    if element[-1] in "*+":
        return _element(element[:-1]).at_least(1) if element[-1] == "+" else _element(element[:-1]).many()
    return Parser(_RULES[element[1:-1]].match) if element[0] == "<" else _literal(element)


def _template(text: str | int) -> Callable[..., Node]:
    def fill(term: Node, values: Sequence[Node]) -> Node:
        if isinstance(term, tuple):
            filled = tuple(fill(part, values) for part in term)
            return Event(*filled[1:]) if filled[0] == "event" else filled
        return values[int(term[1:]) - 1] if isinstance(term, str) and term[0] == "$" else term

    shape = terms.parse(str(text))
    return lambda *values: fill(shape, values)


def define(name: str, productions: Mapping[str, Meaning]) -> None:
    """Add productions to a rule."""
    _rule(name).productions += [_Production(pattern, meaning) for pattern, meaning in productions.items()]


def define_words(name: str, meanings: Mapping[str, Node]) -> None:
    _rule(name).words.update(meanings)


def define_token(name: str, read: Callable[[str], Node]) -> None:
    """A rule for one token of an open class, such as numbers. `read` gives None for any other token."""
    _rule(name).read_token = read


def define_list(name: str, item: str, conjunction: str, shortest: int = 2) -> None:
    """ "A or B" and "A, B, or C", as a list. With `shortest` 1, also a lone A."""
    define(f"{name}_middle", {f", <{item}>": "$1"})
    productions: dict[str, Meaning] = {
        f"<{item}> {conjunction} <{item}>": lambda first, last: [first, last],
        f"<{item}> <{name}_middle>+ ,? {conjunction} <{item}>": lambda first, middle, last: [first, *middle, last],
    }
    define(name, productions | ({f"<{item}>": lambda only: [only]} if shortest == 1 else {}))


def parse(rule: str, tokens: Sequence[str | Parsed]) -> Node:
    """The tree of all the tokens. There is no partial result."""
    stream = _Stream(tokens)
    result = _RULES[rule].match(stream, 0)
    if result.status and result.index == len(tokens):
        return result.value
    rest = [token for token in tokens[max(stream.furthest, result.index) :] if isinstance(token, str)]
    raise RefusalError(f'stuck at "{" ".join(rest[:4])}"' if rest else "no rule reads it to the end")


def parse_definition(rule: str, text: str, values: Mapping[str, Node], default: Node = None) -> Node:
    """The tree of a keyword's definition, in which `$rule` stands for an argument that is already read."""
    tokens: list[str | Parsed] = []
    for index, piece in enumerate(re.split(r"\$(\w+)", text)):
        tokens += [Parsed(piece, values.get(piece, default))] if index % 2 else tokenize(piece)
    return parse(rule, tokens)
