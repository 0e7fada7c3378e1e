"""Abilities that trigger when damage is prevented (615.13)."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Event, Node

_PREVENTED = ("result", "prevention")


def _when_prevented(replacement: Node, statement: Node) -> Node:
    """Once for all the damage of a moment."""
    word, event, how, duration = replacement
    event = replace(event, facts=[*event.facts, ("all_at_once",)])
    then = ("and_then", how, ("when_prevented", _PREVENTED, statement))
    return (word, event, then, duration) if how == "prevent" else None


define("replacement", {"<on_damage> . when damage is prevented this way , <statement>": _when_prevented})
define("spared_one", {"you": "you", "~": "self"})
define(
    "simple_event",
    {
        "damage that would be dealt to <spared_one> is prevented": lambda it: [
            Event("prevents", other=it, topic="other")
        ]
    },
)
