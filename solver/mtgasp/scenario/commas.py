"""Names that YAML split at their commas, in a list such as `[Forest, Akroma, Angel of Fury]`."""

from collections.abc import Callable

from mtgasp.scenario.node import Node

_MOST_PIECES = 4


def rejoined(nodes: list[Node], is_entry: Callable[[str], bool]) -> list[Node]:
    whole, start = [], 0
    while start < len(nodes):
        pieces = _name_at(nodes[start : start + _MOST_PIECES], is_entry)
        whole.append(Node(_joined(pieces), pieces[0].place) if len(pieces) > 1 else pieces[0])
        start += len(pieces)
    return whole


def _name_at(nodes: list[Node], is_entry: Callable[[str], bool]) -> list[Node]:
    """The longest run of the first nodes that is one name."""
    run = next((length for length in range(1, len(nodes)) if not nodes[length].after_comma), len(nodes))
    if run == 1:
        return nodes[:1]
    apart = is_entry(nodes[0].value) and is_entry(nodes[1].value)
    for length in range(2 if apart else run, 1, -1):
        if is_entry(name := _joined(nodes[:length])):
            if apart:
                raise nodes[0].invalid(f'"{name}" could be one card or two: put each name in quotes')
            return nodes[:length]
    return nodes[:1]


def _joined(pieces: list[Node]) -> str:
    return ", ".join(piece.value for piece in pieces)
