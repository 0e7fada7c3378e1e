"""How the nodes of grammar/layouts.py that aren't plain words are read."""

from dataclasses import replace

from mtgasp.oracle.discourse import join
from mtgasp.oracle.handlers import facts_of, instruction_of, term_of
from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tidy import tidy
from mtgasp.oracle.tree import Node, Phrase, RefusalError


@term_of("materials")
def _materials(node: Node, _: Scope) -> Node:
    return ("give", "exile", *node[1:], "none")


@facts_of("as_turned_up")
def _as_turned_up(node: Node, scope: Scope) -> Node:
    scope.mention(scope.me)
    scope.may_target = False
    return ["as_turned_up", ("effect", tidy(scope.finish(join(node[1]), scope), scope.store))]


@instruction_of("hide_exiled")
def _hide_exiled(_: Node, scope: Scope) -> Node:
    return ("designate", scope.recall("exiled").now, "face_down")


@term_of("entering_with")
def _entering_with(node: Node, scope: Scope) -> Node:
    how = ("with_counters", node[1], resolve(node[2], scope))
    return ("on_entering", scope.store.add("a", [("replaces", ("would", "enters", "self", "anything"), how)]))


@term_of("eminent")
def _eminent(_: Node, scope: Scope) -> Node:
    scope.facts.append(("works_in", "anywhere"))
    return ("count", ("and", "self", ("or", ("zone", "battlefield"), ("zone", "command"))))


@instruction_of("becomes_copy")
def _becomes_copy(node: Node, scope: Scope) -> Node:
    _, thing, model, duration, exceptions = node
    if isinstance(thing, Phrase) and thing.determiner == "each" and thing.noun.other:
        original, copies = operand(model, scope), operand(thing, scope)  # "Other" than the model.
    else:
        copies, original = operand(thing, scope), operand(model, scope)
    duration = duration or scope.duration or "forever"
    if original.plural or original.is_player or original.zone == "stack":
        raise RefusalError("a permanent is a copy of one permanent or card")
    if duration not in ("forever", "end_of_turn"):
        raise RefusalError("a copy that lasts that long")
    like = ("like", original.was, resolve(exceptions, scope)) if exceptions else ("like", original.was)
    # "It" might now be either of them.
    scope.referents = [replace(each, unsure=each.unsure or not each.is_player) for each in scope.referents]
    scope.done = None
    return ("become_copy", copies.in_play, like, duration)
