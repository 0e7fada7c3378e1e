"""Where a module says how its own nodes of the syntax tree are read. Plain words need no handler."""

from collections.abc import Callable
from typing import TypeAlias

from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node

Handler: TypeAlias = Callable[[Node, Scope], Node]


class Handlers(dict[str, Handler]):
    """Handlers by the functor of the node that they read."""

    def __call__(self, *functors: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.update(dict.fromkeys(functors, handler))
            return handler

        return register

    def of(self, node: Node) -> Handler | None:
        return self.get(node[0]) if isinstance(node, tuple) else None


instruction_of = Handlers()
"""A clause or verb phrase gives an instruction."""
term_of = Handlers()
"""A selector, amount or other term gives the term with its references settled."""
facts_of = Handlers()
"""One ability of a line gives its facts."""
