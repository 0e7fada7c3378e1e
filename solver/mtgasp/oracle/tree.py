"""The syntax tree.

A node is a tuple shaped like a term of the vocabulary, in which the classes below stand for what only the
reference pass can settle. Sequences are lists, so that a tuple always starts with its functor.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Node: TypeAlias = Any


class RefusalError(Exception):
    """The text can't be read, or can't be said exactly. The message gives the reason."""


@dataclass(frozen=True)
class Noun:
    """A description without its determiner: "nonblack creature you control"."""

    objects: Node = None
    players: Node = None
    zone: str | None = None
    words: frozenset[str] = frozenset()
    """What a later "that ..." may call it."""
    plural: bool = False
    other: bool = False
    kinds: list[Node] = field(default_factory=list)
    """The alternatives of "artifact or creature", where no noun such as "card" follows them."""
    conjoined: bool = False
    """The alternatives were joined by "and", which means a union only in "all" and "each" phrases."""


@dataclass(frozen=True)
class Phrase:
    """A noun with its determiner: `target`, `all`, `each` or `some` (from `least` to `most` of them)."""

    determiner: str
    noun: Noun
    least: Node = 1
    most: Node = 1
    at_random: bool = False
    chosen: bool = False
    """ "Of your choice": picked out as the effect begins, even where a description would match any."""


@dataclass(frozen=True)
class Pronoun:
    """ "It", "them" or "that creature". `word` is the noun, `player`, or `either` for a player or objects."""

    word: str | None = None
    plural: bool = False


@dataclass(frozen=True)
class Cost:
    parts: list[Node]


@dataclass(frozen=True)
class Keyword:
    name: str
    argument: Node = None


@dataclass(frozen=True)
class Quoted:
    """An ability in quotation marks, which is compiled as a line of its own."""

    text: str


@dataclass(frozen=True)
class Token:
    """What an effect says of the token it creates (111.3)."""

    size: tuple[Node, Node] | None
    colors: list[str]
    supertypes: list[str]
    subtypes: list[str]
    types: list[str]
    abilities: list[Keyword | Quoted]
    name: str | None = None


@dataclass(frozen=True)
class Event:
    """Something that happens. `topic` is the role, `subject` or `other`, that a later "it" means."""

    name: Node
    subject: Node = "anything"
    other: Node = "anything"
    topic: str = "subject"
    facts: list[Node] = field(default_factory=list)
    """What narrows it further, such as `of_mana` or `while`."""


def _joined(functor: str, items: Iterable[Node], empty: Node) -> Node:
    flat = [part for item in items for part in parts(functor, item) if part != empty]
    result = flat.pop() if flat else empty
    for item in reversed(flat):
        result = (functor, item, result)
    return result


def parts(functor: str, node: Node) -> list[Node]:
    """The operands of a chain of one binary functor."""
    if isinstance(node, tuple) and node[0] == functor:
        return [part for operand in node[1:] for part in parts(functor, operand)]
    return [node]


def all_of(*selectors: Node) -> Node:
    return _joined("and", selectors, "anything")


def any_of(*selectors: Node) -> Node:
    return _joined("or", selectors, None)


def chain(functor: str, items: Iterable[Node]) -> Node:
    return _joined(functor, items, None)


def in_order(*instructions: Node) -> Node:
    return _joined("then", instructions, "nothing")


def at_once(members: list[Node]) -> Node:
    return ("at_once", members) if len(members) > 1 else members[0]


def arriving(*manners: Node) -> Node:
    """The State of a permanent that enters in all those ways, of which any may be None."""
    return _joined("also", filter(None, manners), "untapped")


def negated(selector: Node) -> Node:
    """The complement, with `non` pushed inside the combinations."""
    if is_a(selector, "and", "or"):
        return (any_of if selector[0] == "and" else all_of)(*map(negated, selector[1:]))
    return selector[1] if is_a(selector, "non") else ("non", selector)


def is_a(node: Node, *functors: str) -> bool:
    return isinstance(node, tuple) and node[0] in functors


def swapped(node: Node, old: Node, new: Node) -> Node:
    """The tree with that very node replaced, outside noun phrases."""
    if node is old:
        return new
    return type(node)(swapped(each, old, new) for each in node) if isinstance(node, tuple | list) else node


def walk(node: Node) -> Iterator[Node]:
    """The node and everything inside it, through sequences and noun phrases. Functors are left out."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, str):
            continue
        if isinstance(node, tuple):
            waiting += node[:0:-1]
        elif isinstance(node, list):
            waiting += node[::-1]
        elif isinstance(node, dict):
            waiting.append(list(node.values()))
        elif isinstance(node, Phrase):
            waiting.append([node.noun.objects, node.noun.players, node.least, node.most])
        elif isinstance(node, Token) and node.size == ("x", "x"):
            yield "x"
