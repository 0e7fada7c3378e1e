"""Things that happen at one moment: every choice is made first, and then all are carried out (101.4, 608.2e)."""

from collections.abc import Callable

from mtgasp.oracle.tidy import BINDS, swap
from mtgasp.oracle.tree import Node, RefusalError, all_of, chain, in_order, is_a, negated, parts, walk
from mtgasp.oracle.vocabulary import FOR_MANY_PLAYERS

_AT_ONCE = ("sacrifice", "discard", "destroy", "lift")


def together(instructions: list[Node]) -> Node:
    """The last step of each instruction at once, after all that prepares for them."""
    preparations: list[Node] = []
    acts: list[Node] = []
    for instruction in instructions:
        *before, act = parts("then", instruction)
        made = [("var", each[-1]) for each in acts if is_a(each, "move", "create")]
        if any(node in made for node in walk(instruction)):
            raise RefusalError("one of several simultaneous actions depends on another")
        # What an earlier part will move is still in its place, so later parts must leave it out.
        left = [negated(each[1]) for each in acts if is_a(each, "move")]
        preparations += [
            (*step[:-1], all_of(step[-1], *left)) if is_a(step, "choose", "select") else step for step in before
        ]
        acts.append(("move", all_of(act[1], *left), *act[2:]) if is_a(act, "move") and "lifted" in walk(act) else act)
    return in_order(*preparations, chain("together", acts))


def spread(instruction: Node, players: Node, fresh: Callable[[], int]) -> Node:
    """What was read for `each_actor`, for all the players: each step at once where it can be (101.4)."""
    steps = []
    made = [("var", step[-1]) for step in parts("then", instruction) if is_a(step, "create") and "each_actor" in step]
    for step in parts("then", instruction):
        if "each_actor" in walk(step) and any(node in made for node in walk(step)):
            raise RefusalError("each player would act on the tokens of all")
        if "each_actor" not in walk(step):
            steps.append(step)
        elif is_a(step, "choose") and step[1] == "chance":
            variable = fresh()
            steps.append(("for_each", variable, players, swap(step, "each_actor", ("var", variable))))
        elif is_a(step, "choose") and "each_actor" not in walk(list(step[3:5])):
            steps.append(("choose", players, *step[2:5], swap(step[5], "each_actor", ("var", "chooser"))))
        elif is_a(step, "select", "let") or (
            is_a(step, *FOR_MANY_PLAYERS) and "each_actor" not in walk(list(step[2:]))
        ):
            steps.append(swap(step, "each_actor", players) if step[0] != "let" else ("unsure",))
        elif any(is_a(node, *BINDS, *_AT_ONCE, "start", "may_pay", "choose_value", "reflex") for node in walk(step)):
            raise RefusalError("players would act one by one where the rules have them act at once")
        else:
            variable = fresh()
            steps.append(("for_each", variable, players, swap(step, "each_actor", ("var", variable))))
    return in_order(*steps)
