"""The keyword actions that need more than card language."""

from functools import cache

from mtgasp.oracle.actions import put_back
from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.keywords.dungeons import DUNGEONS, ENTRANCES
from mtgasp.oracle.keywords.emblems import THE_RING
from mtgasp.oracle.operands import operand
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import Node, Quoted, RefusalError, all_of, in_order
from mtgasp.terms import parse, quote

_COUNTED = parse("or(and(zone(battlefield),has_counters),and(player,has_counters))")


def _one_player(scope: Scope) -> Node:
    if scope.actor == "each_actor":
        raise RefusalError("they would do it one by one")
    scope.done = None
    return scope.actor


@instruction_of("proliferate")
def _proliferate(node: Node, scope: Scope) -> Node:
    """701.34a"""
    if _one_player(scope) != "you":
        raise RefusalError("only you can proliferate")
    steps: list[Node] = []
    for variable in (scope.fresh() for _ in range(node[1])):
        steps += [("choose", "you", variable, 0, "any", _COUNTED), ("another_of_each", ("var", variable))]
        steps.append(("raise", "proliferate", "you", "none", 1))
    return in_order(*steps)


@instruction_of("exert")
def _exert(node: Node, scope: Scope) -> Node:
    instruction = ("exert", operand(node[1], scope).in_play)
    scope.done = 1
    return instruction


@instruction_of("tempt")
def _tempt(_: Node, scope: Scope) -> Node:
    """701.54c. Each ability of the Ring is an emblem of its own."""
    so_far, bearer = ("stat", ("noted", "ring"), "you"), scope.fresh()
    gifts = [
        ("if", ("compare", "eq", so_far, level), ("emblem", "you", ability), "nothing")
        for level, text in enumerate(THE_RING)
        for ability in scope.compile(Quoted(text))
    ]
    scope.done = None
    return in_order(
        *gifts,
        ("note", "you", "ring", ("plus", so_far, 1)),
        (
            "choose",
            "you",
            bearer,
            1,
            1,
            all_of(("zone", "battlefield"), ("type", "creature"), ("controlled_by", "you")),
        ),
        ("designate_only", ("var", bearer), "ring_bearer"),
        ("raise", "choose_bearer", "you", ("var", bearer), 1),
        ("raise", "tempt", "you", "none", 1),
    )


@instruction_of("venture")
def _venture(node: Node, scope: Scope) -> Node:
    put_back(scope)
    return ("venture", _one_player(scope), ENTRANCES[node[1]], _dungeons(scope))


@instruction_of("take_initiative")
def _take_initiative(_: Node, scope: Scope) -> Node:
    """726.2: the first time, each player gets its three abilities, which do nothing while another player has it."""
    taker, player = _one_player(scope), scope.fresh()
    holding = ("while", ("count", all_of("you", ("designated", "initiative"))))
    delve = ("effect", ("venture", "you", ENTRANCES["undercity"], _dungeons(scope)))
    abilities: list[list[Node]] = [
        [("trigger", ("on", ("begins", "upkeep"), "you", "anything")), holding, delve],
        [("trigger", ("on", ("does", "take_initiative"), "you", "anything")), delve],
        [
            ("trigger", parse("on(combat_damage,anything,you)")),
            holding,
            ("once_per_batch",),
            ("effect", _taken("active_player")),
        ],
    ]
    gifts = in_order(*(("emblem", ("var", player), scope.store.add("a", facts)) for facts in abilities))
    first = in_order(("for_each", player, "player", gifts), ("note", "player", "initiative_rules", 1))
    return in_order(("if", ("stat", ("noted", "initiative_rules"), "you"), "nothing", first), _taken(taker))


def _taken(player: Node) -> Node:
    return in_order(("designate_only", player, "initiative"), ("raise", "take_initiative", player, "none", 1))


@cache
def _shared_store() -> Store:
    return Store()


def _dungeons(scope: Scope) -> str:
    """One ability that lists every room and passage. Rooms are numbered 10, 11... in the first dungeon, and so on."""
    known = _shared_store()
    if not known.entries:
        facts: list[Node] = []
        for order, (name, (entrance, rooms)) in enumerate(DUNGEONS.items(), 1):
            facts.append(("passage", ENTRANCES[entrance], 10 * order))
            for place, (text, exits) in enumerate(rooms):
                ability = [*_room(text, scope), *([] if exits else [("last_room", name)])]
                facts.append(("room", 10 * order + place, scope.store.add("a", ability)))
                facts += [("passage", 10 * order + place, 10 * order + each) for each in exits]
        whole = scope.store.add("a", facts)
        known.entries = {each: scope.store.entries[each] for each in scope.store.reachable(whole)}
    scope.store.entries.update(known.entries)
    return next(iter(known.entries))


def _room(text: str, scope: Scope) -> list[Node]:
    """309.4c. A room that can't be read is refused when a player enters it."""
    try:
        (ability,) = scope.compile(Quoted(f"When ~ enters, {text}"))
    except RefusalError:
        return [("effect", ("unsupported", quote(f"the dungeon room '{text}'")))]
    return [fact for fact in scope.store.entries[ability] if fact[0] != "trigger"]
