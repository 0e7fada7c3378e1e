"""What was read for one member of a set, for all of them: choices in turn, and then each action at once (608.2f)."""

from dataclasses import dataclass, field

from mtgasp.oracle.scope import Scope
from mtgasp.oracle.store import is_id
from mtgasp.oracle.tidy import BINDS, swap
from mtgasp.oracle.tree import Node, RefusalError, all_of, in_order, is_a, parts, walk
from mtgasp.terms import rewrite

_AT_ONCE = (
    *("damage", "together", "gain_life", "lose_life", "put_counters", "remove_counters", "move", "create", "destroy"),
    *("sacrifice", "discard", "tap", "untap", "counter", "lose"),
)
_IN_TURN = ("draw", "shuffle", "lift", "search", "scry", "surveil", "choose", "raise", "collect", "emblem", "reflex")
_ON_SETS = ("move", "destroy", "sacrifice", "discard", "tap", "untap", "counter", "start", "put_counters")
"""Doing one of these to each part of a set is doing it to the whole."""
_AMOUNT_AT = {"create": 2, "gain_life": 2, "lose_life": 2, "draw": 2, "put_counters": 3, "damage": 3, "lift": 2}


def repeated(amount: Node, instruction: Node) -> Node:
    """ "For each creature that died, create a token" is one event, of that size."""
    if amount == 1:
        return instruction
    if isinstance(instruction, tuple) and (at := _AMOUNT_AT.get(instruction[0])):
        total = amount if instruction[at] == 1 else ("times", instruction[at], amount)
        return (*instruction[:at], total, *instruction[at + 1 :])
    if any(is_a(each, *_AT_ONCE, "lift", "search") for each in walk(instruction)):
        raise RefusalError("things that are repeated would have to happen at once")
    return ("repeat", amount, instruction)


@dataclass
class Loop:
    scope: Scope
    member: int
    of_players: bool
    pooled: set[Node] = field(default_factory=set)
    """Variables that have gathered what was found for all the members."""

    def over(self, members: int, instruction: Node) -> Node:
        done: list[Node] = []
        steps = parts("then", instruction)
        while steps:
            step, *steps = steps
            if is_a(step, "let", "select") and self._is_own(step):
                run = self._until_started([step, *steps])
                if run:
                    done.append(self._in_turn(members, in_order(*run)))
                    steps = self._shared_out(run[-1], steps[len(run) - 1 :])
                    continue
                if len(self._readers(step, steps)) < 2:
                    steps = self._inlined(step, steps)
                    continue
                step = ("collect", *step[1:]) if step[0] == "select" else ("unsure",)
            done.append(self._step(members, step))
            steps = self._shared_out(step, steps)
        return in_order(*done)

    def _is_own(self, node: Node) -> bool:
        return ("var", self.member) in self._words(node)

    def _words(self, node: Node) -> list[Node]:
        inner = [list(self.scope.store.entries[each]) for each in walk(node) if is_id(each) and each[0] in "ak"]
        return list(walk([node, inner]))

    def _until_started(self, steps: list[Node]) -> list[Node]:
        """Steps that only fix values for an effect or a choice, and that one."""
        for index, step in enumerate(steps):
            if not is_a(step, "let", "select"):
                return (
                    steps[: index + 1] if is_a(step, "start") or (is_a(step, "choose") and steps[0][0] == "let") else []
                )
        return []

    def _readers(self, binding: Node, steps: list[Node]) -> list[Node]:
        reads = (("var", binding[1]), ("number", binding[1]))
        return [step for step in steps if any(each in reads for each in self._words(step))]

    def _inlined(self, binding: Node, steps: list[Node]) -> list[Node]:
        for reader in self._readers(binding, steps):
            if any(not is_a(each, "let", "select", "choose") for each in steps[: steps.index(reader)]):
                raise RefusalError("each would need a value of its own")
        read = ("number" if binding[0] == "let" else "var", binding[1])
        inlined = [swap(step, read, binding[2]) for step in steps]
        if self._readers(binding, inlined):
            raise RefusalError("each would need a value of its own")
        return inlined

    def _shared_out(self, step: Node, steps: list[Node]) -> list[Node]:
        """Later steps read each member's share of what this one found, where its owner or controller tells."""
        if not isinstance(step, tuple) or step[0] not in BINDS or is_a(step, "let", "select"):
            return steps
        found, mine = ("var", step[BINDS[step[0]]]), ("var", self.member)
        selector = step[1] if step[0] == "move" else step[-1]
        tells = [each for each in parts("and", selector) if each in (("owned_by", mine), ("controlled_by", mine))]
        if step[0] == "move":
            tells = [each for each in tells if each[0] == "owned_by"]
        elif is_a(step, "lift", "search", "create"):
            tells = [("owned_by", mine)] if step[1] == mine else []
        if not tells:
            self.pooled.add(found)
            return steps

        def share(term: Node) -> Node:
            return term if term == ("non", found) else all_of(found, tells[0]) if term == found else None

        return [rewrite(each, share) for each in steps]

    def _in_turn(self, members: int, instruction: Node) -> Node:
        if self.of_players:
            return ("for_each", self.member, ("var", members), instruction)
        return ("in_turn_for", self.member, members, instruction)

    def _step(self, members: int, step: Node) -> Node:
        words = self._words(step)
        if step == "nothing" or (is_a(step, "let", "select") and not self.pooled.intersection(filter(_is_var, words))):
            return step
        if self.pooled.intersection(filter(_is_var, words)):
            counts = any(is_a(each, "count", "stat", "total") for each in words)
            if self._is_own(step) or counts or not is_a(step, *_ON_SETS):
                raise RefusalError("what was found for each can't be told apart")
            return step
        if is_a(step, "may", "may_pay", "if"):
            return self._branching(members, step)
        if is_a(step, "start") and self._is_own(step):
            return self._in_turn(members, step)
        if is_a(step, "choose") or (is_a(step, *_IN_TURN) and self._is_own(step)):
            return self._in_turn(members, step)
        if is_a(step, *_AT_ONCE) and self._is_own(step):
            return ("at_once_for", self.member, members, step)
        if is_a(step, *_AMOUNT_AT) and not self._is_own(step):
            return repeated(("count", ("var", members)), step)
        raise RefusalError("they would act one by one where the rules have them act at once")

    def _branching(self, members: int, step: Node) -> Node:
        """Each member takes a branch, and then each branch is followed for all who took it."""
        if is_a(step, "may_pay") and any(
            is_a(part, "give") for _, part in self.scope.store.entries[step[2]] if not self.of_players
        ):
            raise RefusalError("they would pay one by one where the rules have them pay at once")
        sets = [None if branch == "nothing" else self.scope.fresh() for branch in step[-2:]]
        sorting = [("collect", each, ("var", self.member)) if each else "nothing" for each in sets]
        followed = [self.over(each, branch) for each, branch in zip(sets, step[-2:], strict=True) if each]
        return in_order(self._in_turn(members, (*step[:-2], *sorting)), *followed)


def _is_var(node: Node) -> bool:
    return is_a(node, "var")
