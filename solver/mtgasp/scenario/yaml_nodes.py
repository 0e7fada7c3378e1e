"""YAML as nodes. Built from the parser's events, to keep lines and scalars as typed, and to bound size and depth."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from mtgasp.errors import InvalidError, Place
from mtgasp.scenario.node import Node
from mtgasp.scenario.reading import check_extent

_NAMING_KEYS = ("card", "play", "cast", "activate", "special", "creature", "attacker", "defender")
_NULLS = ("", "~", "null", "Null", "NULL")
# JSON escapes a character past U+FFFF as a pair of surrogates, which is the one piece of JSON that YAML refuses.
_ESCAPES = re.compile(r"\\\\|(\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2}))")


def yaml_documents(text: str, start: Place) -> Iterator[Node]:
    # Text copied from a web page has no-break spaces, which YAML doesn't take for spaces.
    text = text.replace("\xa0", " ")
    if text.lstrip().startswith(("{", "[")):
        text = _ESCAPES.sub(lambda found: json.loads(f'"{found[0]}"') if found[1] else found[0], text)
    try:
        events: Iterator[Any] = yaml.parse(text, Loader=yaml.CSafeLoader)
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield _Builder(events, start).node(next(events), 0)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, start) from None
    except yaml.reader.ReaderError as error:
        lines_before = text.encode()[: error.position].count(b"\n")
        raise InvalidError(f"broken YAML: {error.reason}", _below(start, lines_before)) from None
    except UnicodeError:
        raise InvalidError("broken YAML: it has a character that isn't valid Unicode", start) from None


def _below(start: Place, lines: int) -> Place:
    return Place(start.file, (start.line or 1) + lines)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, start: Place) -> InvalidError:
    lines = text.splitlines()
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    cause = f"broken YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} that starts on line {_below(start, error.context_mark.line).line})"
    if "}{" in lines[line - 1]:
        cause += '; put mana in quotes, as in "{2}{R}"'
    elif lines[line - 1].startswith("```"):
        cause += "; remove the ``` lines"
    elif "\t" in lines[line - 1]:
        cause += "; indent with spaces, not tabs"
    return InvalidError(cause, _below(start, line - 1))


class _Builder:
    def __init__(self, events: Iterator[Any], start: Place) -> None:
        self._events, self._start = events, start
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0

    def node(self, event: Any, depth: int) -> Node:
        place, size_before = _below(self._start, event.start_mark.line), self._size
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
            node = Node(self._list(depth + 1, bool(event.flow_style)), place)
        else:
            node = Node(self._mapping(depth + 1), place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before
        return node

    def _grow(self, values: int, depth: int, place: Place) -> None:
        self._size += values
        check_extent(self._size, depth, place)

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _list(self, depth: int, in_brackets: bool) -> list[Node]:
        members, after_text = [], False
        for event in self._until_end():
            members.append(member := self.node(event, depth))
            is_text = in_brackets and _is_unquoted(event) and member.value is not None
            member.after_comma, after_text = after_text and is_text, is_text
        return members

    def _mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        previous, previous_key = None, ""
        for event in self._until_end():
            key_node = self.node(event, depth)
            key = event.value if isinstance(event, yaml.ScalarEvent) else key_node.text("a key")
            value_event = next(self._events)
            value = self.node(value_event, depth)
            value.key_place = key_node.place
            if key == "<<":
                for each in reversed(value.members("mappings")):
                    inherited |= each.fields("what is merged")
            elif previous and isinstance(previous.value, str) and _has_no_colon(event, value_event):
                # In `{card: Zevlor, Elturel Exile}` YAML sees a second key.
                if re.fullmatch("[a-z_]+", key) and previous_key not in _NAMING_KEYS:
                    raise key_node.invalid(f'"{key}" needs a colon and a value, or the text before it needs quotes')
                previous.value += f", {key}"
            elif key in fields:
                raise key_node.invalid(f'the key "{key}" is given twice')
            else:
                fields[key] = previous = value
                previous_key = key
        return inherited | fields


def _is_unquoted(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _has_no_colon(key: Any, value: Any) -> bool:
    return _is_unquoted(key) and _is_unquoted(value) and value.end_mark.index == key.end_mark.index
