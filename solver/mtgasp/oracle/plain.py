"""Instructions that need no handler: the sorts of a word's arguments say how each is read."""

from collections.abc import Callable

from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Node, Phrase, Pronoun, RefusalError, is_a
from mtgasp.oracle.vocabulary import VOCABULARY

_NAMED = ("several", "host", "given", "self_in", "kept", "the_two")


def plain_instruction(node: Node, scope: Scope, branch: Callable[[Node, Scope], Node]) -> Node:
    """`branch` reads an instruction within this one."""
    word, *arguments = node if isinstance(node, tuple) else (node,)
    sorts = VOCABULARY["Instruction"].get((word, len(arguments)))
    if sorts is None:
        raise RefusalError(f'"{word}" can\'t be said here')
    read = [
        branch(argument, scope) if sort == "Instruction" else _argument(argument, sort, scope)
        for argument, sort in zip(arguments, sorts, strict=True)
    ]
    scope.done = None
    return (word, *read) if read else word


def _argument(node: Node, sort: str, scope: Scope) -> Node:
    if sort == "NewVar" and node == "new":
        return scope.fresh()
    if sort in ("Selector", "Permanents", "Partner") and (
        isinstance(node, Phrase | Pronoun | Referent) or node in ("self", "each_one") or is_a(node, *_NAMED)
    ):
        it = operand(node, scope)
        return it.in_play if sort == "Permanents" else it.now
    return resolve(node, scope)
