"""The documents in a scenario file: YAML, JSON or JSON Lines."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from mtgasp.errors import InvalidError, Place
from mtgasp.scenario.node import Node

LARGEST_DOCUMENT = 16 * 2**20
"""Characters in a YAML or JSON file, or in one line of JSON Lines."""


def read_documents(path: str) -> Iterator[Node | InvalidError]:
    """Each document of the file (`-` is standard input), or in its place the reason why it can't be read."""
    name = "<stdin>" if path == "-" else path
    try:
        with open(sys.stdin.fileno() if path == "-" else path, encoding="utf-8-sig", closefd=path != "-") as file:
            lines = iter(lambda: file.readline(LARGEST_DOCUMENT + 1), "")
            first = next(lines, "")
            if path.lower().endswith((".jsonl", ".ndjson")) or _is_json_object(first):
                yield from _json_lines(chain([first], lines), name)
            else:
                yield from documents_in(first + file.read(LARGEST_DOCUMENT + 1), name)
    except OSError as error:
        yield InvalidError(f"can't be read: {error.strerror}", Place(name))
    except UnicodeDecodeError:
        yield InvalidError("isn't UTF-8 text: save it as UTF-8", Place(name))


def documents_in(text: str, name: str) -> Iterator[Node | InvalidError]:
    from mtgasp.scenario.yaml_nodes import yaml_documents  # Late: JSON Lines needs no YAML parser.

    try:
        _check_size(text, Place(name))
        found = False
        for document in yaml_documents(text, name):
            for each in document.members("scenarios"):
                found = True
                yield each
        if not found:
            raise InvalidError("has no scenario in it", Place(name))
    except InvalidError as error:
        yield error


def _check_size(text: str, place: Place) -> None:
    if len(text) > LARGEST_DOCUMENT:
        raise InvalidError(f"is larger than the limit of {LARGEST_DOCUMENT // 2**20} MB; use JSON Lines", place)


def _is_json_object(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def _json_lines(lines: Iterable[str], name: str) -> Iterator[Node | InvalidError]:
    for number, line in enumerate(lines, 1):
        if line.strip() in ("", "---"):
            continue
        place = Place(name, number)
        try:
            _check_size(line, place)
            yield Node(json.loads(line, parse_float=str, object_pairs_hook=_without_repeats), place)
        except InvalidError as error:
            yield error.at(place)  # type: ignore[misc]
        except ValueError as error:
            yield InvalidError(f"broken JSON: {getattr(error, 'msg', error)}", place)
        except RecursionError:
            yield InvalidError("is nested too deeply", place)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise InvalidError(f'the key "{key}" is given twice')
        mapping[key] = value
    return mapping
