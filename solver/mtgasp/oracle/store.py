"""Gives cards, abilities and costs their ids, which are hashes of their content."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from mtgasp.oracle.tree import Node
from mtgasp.terms import Compound, show, subterms

_ID = re.compile(r"[ack]_\w*[0-9a-f]{12}")


def is_id(term: Node) -> bool:
    return isinstance(term, str) and term[1:2] == "_" and _ID.fullmatch(term) is not None


class Store:
    """Facts by the id that they describe. Within the store, a fact leaves that id out."""

    def __init__(self) -> None:
        self.entries: dict[str, tuple[Compound, ...]] = {}

    def add(self, prefix: str, facts: Iterable[Node]) -> str:
        content = tuple(dict.fromkeys(fact if isinstance(fact, tuple) else (fact,) for fact in facts))
        text = ".".join(sorted(map(show, content)))
        name = f"{prefix}_{hashlib.sha256(text.encode(errors='backslashreplace')).hexdigest()[:12]}"
        self.entries.setdefault(name, content)
        return name

    def mentioned(self, name: str) -> Iterator[str]:
        return (str(term) for fact in self.entries[name] for term in subterms(fact) if is_id(term))

    def reachable(self, name: str) -> list[str]:
        """The id, then all that it leads to, in the order of the text."""
        return list(dict.fromkeys([name, *(each for inner in self.mentioned(name) for each in self.reachable(inner))]))

    def facts(self, name: str) -> tuple[Compound, ...]:
        return tuple((fact[0], each, *fact[1:]) for each in self.reachable(name) for fact in self.entries[each])
