"""The documents in a scenario file: YAML, JSON, JSON Lines or a Forge state."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import TextIO

from mtgasp.errors import InvalidError, MtgAspError, Place
from mtgasp.scenario.decklists import with_decks_dealt
from mtgasp.scenario.json_nodes import json_documents
from mtgasp.scenario.node import Node
from mtgasp.scenario.reading import LARGEST_DOCUMENT, MOST_VALUES, opened, too_large

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".pzl")
"""Of the files that a search of a folder picks up."""

_Line = tuple[int, str]
_FORGE = re.compile(r"\s*(\[(metadata|state)\]\s*$|\w+\s*=)", re.IGNORECASE)
_SEPARATOR = re.compile(r"---(\s|$)")


def read_documents(path: str) -> Iterator[Node | MtgAspError]:
    """Each document of the file (`-` is standard input), or in its place the reason why it can't be read."""
    name = "<stdin>" if path == "-" else path
    try:
        with opened(sys.stdin.fileno() if path == "-" else path, name) as file:
            yield from _documents(file, name, Path(path).parent)
    except MtgAspError as error:
        yield error


def documents_in(text: str, name: str) -> Iterator[Node | MtgAspError]:
    """The same for a text. The deck lists that it names are looked for in the current folder."""
    try:
        yield from _documents(StringIO(text.removeprefix("\ufeff"), newline=None), name, Path())
    except MtgAspError as error:
        yield error


def _documents(file: TextIO, name: str, folder: Path) -> Iterator[Node | MtgAspError]:
    lines = _lines(file, name)
    first = next((each for each in lines if each[1].strip() and not each[1].lstrip().startswith(("#", "%"))), (1, ""))
    lines = chain([first], lines)
    read: Callable[[str, Place], Iterator[Node]]
    if _FORGE.match(first[1]) or (first[1] and name.lower().endswith(".pzl")):
        from mtgasp.scenario.forge import forge_documents

        read, texts = forge_documents, _texts(lines, name)
    elif name.lower().endswith((".jsonl", ".ndjson")) or _is_json_object(first[1]):
        read, texts = json_documents, (each for each in lines if each[1].strip() not in ("", "---"))
    else:
        from mtgasp.scenario.yaml_nodes import yaml_documents  # Late: JSON Lines needs no YAML parser.

        read, texts = yaml_documents, _texts(lines, name)
    found = False
    for number, text in texts:
        try:
            documents: list[Node | MtgAspError] = [
                _dealt(each, folder)
                for value in read(text, Place(name, number))
                for each in value.members("", MOST_VALUES)
            ]
        except MtgAspError as error:
            documents = [error]
        found |= bool(documents)
        yield from documents
    if not found:
        raise InvalidError("has no scenario in it", Place(name))


def _dealt(document: Node, folder: Path) -> Node | MtgAspError:
    try:
        return with_decks_dealt(document, folder)
    except MtgAspError as error:
        return error


def _lines(file: TextIO, name: str) -> Iterator[_Line]:
    for number, line in enumerate(iter(lambda: file.readline(LARGEST_DOCUMENT + 1), ""), 1):
        if len(line) > LARGEST_DOCUMENT:
            raise too_large(Place(name, number))
        yield number, line


def _texts(lines: Iterable[_Line], name: str) -> Iterator[_Line]:
    """Each document with the number of its first line. They part at `---`, or between two indented JSON objects."""
    start, size = 0, 0
    held: list[str] = []
    for number, line in lines:
        if held and (_SEPARATOR.match(line) or (line == "{\n" and held[-1] == "}\n")):
            yield start, "".join(held)
            held, size = [], 0
        start = start if held else number
        held.append(line)
        if (size := size + len(line)) > LARGEST_DOCUMENT:
            raise too_large(Place(name, start))
    yield start, "".join(held)


def _is_json_object(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False
