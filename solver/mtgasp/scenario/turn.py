"""A position's `turn`, read as facts and written back from them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mtgasp.scenario.node import Node
from mtgasp.scenario.table import Table
from mtgasp.scenario.values import STEPS
from mtgasp.terms import Term, functor

_FLAGS = ("attack_made", "undeclared", "game_over")
_QUEUES = {"extra_turns": "extra_turn", "added_phases": "added_phase"}
"""Lists, of which the first is next. In their facts the highest rank is."""
_SINGLES = ("daytime", "resumes_after", "resumes_at")
_KEYS = ("number", "player", "step", "priority", "passes", *_FLAGS, *_QUEUES, *_SINGLES)


def read(node: Node | None, player: Callable[[Node], str], seats: int, others: Sequence[Term]) -> list[Term]:
    """`others` are the position's other facts."""
    fields = node.fields("turn", _KEYS) if node else {}
    active = player(fields["player"]) if "player" in fields else "p0"
    step = fields["step"].word("a step", STEPS) if "step" in fields else "main1"
    number = fields["number"].number("the turn's number", 1) if "number" in fields else 1
    facts: list[Term] = [("turn_number", number), ("active_player", active), ("step", step)]
    if "priority" not in fields and step != "untap":
        facts.append(("priority", active))
    elif "priority" in fields and fields["priority"].value is not None:
        facts.append(("priority", player(fields["priority"])))
    if "passes" in fields and (passes := fields["passes"].number("passes", 0, seats - 1)):
        facts.append(("passes", passes))

    def stated(predicate: str) -> bool:
        return any(functor(fact) == predicate for fact in others)

    in_combat = step in STEPS[5:10] and stated("attacking")
    flags = {
        "attack_made": in_combat,
        "undeclared": (step == "attackers" and not in_combat) or (step == "blockers" and not stated("blocking")),
        "game_over": False,
    }
    facts += [key for key, default in flags.items() if (fields[key].flag(key) if key in fields else default)]
    return [*facts, *_read_what_follows(fields, player)]


def _read_what_follows(fields: dict[str, Node], player: Callable[[Node], str]) -> Iterator[Term]:
    readers: dict[str, Callable[[Node], str]] = {
        "extra_turns": player,
        "added_phases": lambda node: node.word("the first step of a phase", ("upkeep", "begin_combat", "main2")),
        "daytime": lambda node: node.word("day or night", ("day", "night")),
        "resumes_after": player,
        "resumes_at": lambda node: node.word("a step", STEPS),
    }
    for key, node in fields.items():
        if key in _QUEUES:
            yield from (
                (_QUEUES[key], rank, readers[key](each)) for rank, each in enumerate(node.members(key)[::-1], 1)
            )
        elif key in _SINGLES:
            yield key, readers[key](node)


def write(table: Table) -> dict[str, Any]:
    turn: dict[str, Any] = {
        "number": table.single("turn_number"),
        "player": table.name(table.single("active_player")),
        "step": table.single("step"),
        "priority": table.name(table.single("priority")) if table.rows["priority"] else None,
    }
    if table.rows["passes"]:
        turn["passes"] = table.single("passes")
    if table.rows["attack_made"] or turn["step"] in ("attackers", "blockers"):
        turn |= {key: bool(table.rows[key]) for key in ("attack_made", "undeclared")}
    return turn | what_follows(table) | ({"game_over": True} if table.rows["game_over"] else {})


def what_follows(table: Table) -> dict[str, Any]:
    """The keys that most turns don't have."""
    queues = {key: sorted(table.rows[predicate], reverse=True) for key, predicate in _QUEUES.items()}
    return {key: [table.name(value) for _, value in rows] for key, rows in queues.items() if rows} | {
        key: table.name(table.single(key)) for key in _SINGLES if table.rows[key]
    }
