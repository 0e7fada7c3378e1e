"""YAML as nodes. Built from the parser's events, to keep lines and scalars as typed, and to bound size and depth."""

from collections.abc import Iterator
from typing import Any

import yaml

from mtgasp.errors import InvalidError, Place
from mtgasp.scenario.node import Node

DEEPEST = 40
MOST_VALUES = 500_000
"""In one document, with aliases written out."""

_NULLS = ("", "~", "null", "Null", "NULL")


def yaml_documents(text: str, name: str) -> Iterator[Node]:
    # Text copied from a web page has no-break spaces, which YAML doesn't take for spaces.
    events: Iterator[Any] = yaml.parse(text.replace("\xa0", " "), Loader=yaml.CSafeLoader)
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield _Builder(events, name).node(next(events), 0)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, name) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InvalidError(f"broken YAML: {error.reason}", Place(name, line)) from None


def _syntax_error(error: yaml.MarkedYAMLError, text: str, name: str) -> InvalidError:
    lines = text.splitlines()
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    cause = f"broken YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    if "}{" in lines[line - 1]:
        cause += '; put mana in quotes, as in "{2}{R}"'
    elif lines[line - 1].startswith("```"):
        cause += "; remove the ``` lines"
    elif "\t" in lines[line - 1]:
        cause += "; indent with spaces, not tabs"
    return InvalidError(cause, Place(name, line))


class _Builder:
    def __init__(self, events: Iterator[Any], name: str) -> None:
        self._events, self._name = events, name
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0

    def node(self, event: Any, depth: int) -> Node:
        place, size_before = Place(self._name, event.start_mark.line + 1), self._size
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InvalidError(f"the alias *{event.anchor} has no anchor before it", place)
            original, size = self._anchors[event.anchor]
            self._grow(size, depth, place)
            return Node(original.value, original.place)
        self._grow(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(None if not event.style and event.value in _NULLS else event.value, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self.node(each, depth + 1) for each in self._until_end()], place)
        else:
            node = Node(self._mapping(depth + 1), place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before
        return node

    def _grow(self, values: int, depth: int, place: Place) -> None:
        self._size += values
        if depth > DEEPEST:
            raise InvalidError(f"is nested deeper than the limit of {DEEPEST}", place)
        if self._size > MOST_VALUES:
            raise InvalidError(f"has more than the limit of {MOST_VALUES:,} values, counting aliases", place)

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        previous = None
        for event in self._until_end():
            key_node = self.node(event, depth)
            key = event.value if isinstance(event, yaml.ScalarEvent) else key_node.text("a key")
            value_event = next(self._events)
            value = self.node(value_event, depth)
            value.key_place = key_node.place
            if key == "<<":
                for each in reversed(value.members("mappings")):
                    inherited |= each.fields("what is merged")
            elif previous and isinstance(previous.value, str) and _is_rest_of_name(event, value_event):
                previous.value += f", {key}"
            elif key in fields:
                raise key_node.invalid(f'the key "{key}" is given twice')
            else:
                fields[key] = previous = value
        return inherited | fields


def _is_rest_of_name(key: Any, value: Any) -> bool:
    """In `{card: Zevlor, Elturel Exile}` YAML sees a second key, with no colon after it."""
    if not isinstance(key, yaml.ScalarEvent) or not isinstance(value, yaml.ScalarEvent):
        return False
    start, end = value.start_mark, key.end_mark
    no_colon = start is not None and end is not None and start.index == end.index
    return no_colon and not value.value and not key.value.islower()
