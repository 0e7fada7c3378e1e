"""A line of JSON Lines as a node."""

import json
from collections.abc import Iterator
from typing import Any

from mtgasp.errors import InvalidError, Place
from mtgasp.scenario.node import Node
from mtgasp.scenario.reading import DEEPEST, check_extent


def json_documents(line: str, place: Place) -> Iterator[Node]:
    try:
        value = json.loads(line, parse_float=str, object_pairs_hook=_without_repeats)
    except InvalidError as error:
        raise error.at(place) from None
    except ValueError as error:
        raise InvalidError(f"broken JSON: {getattr(error, 'msg', error)}", place) from None
    except RecursionError:
        raise InvalidError(f"is nested deeper than the limit of {DEEPEST}", place) from None
    yield plain_node(value, place)


def plain_node(value: Any, place: Place) -> Node:
    """A node for nested lists and dicts, if they are within the limits."""
    level, values, depth = [value], 0, 0
    while level:
        check_extent(values := values + len(level), depth, place)
        containers = (each for each in level if isinstance(each, dict | list))
        level = [member for each in containers for member in (each.values() if isinstance(each, dict) else each)]
        depth += 1
    return Node(value, place)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise InvalidError(f'the key "{key}" is given twice')
        mapping[key] = value
    return mapping
