"""What users pass in, as the documents and pools that the readers take."""

import copyreg
import json
import os
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeAlias

from mtgasp.cards import Pool
from mtgasp.errors import InvalidError, MtgAspError, Place
from mtgasp.families.family import family_of
from mtgasp.scenario.files import documents_in, read_documents
from mtgasp.scenario.json_nodes import plain_node
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import Scenario, read_scenario
from mtgasp.scenario.script import PLAY_VERBS
from mtgasp.scenario.table import Table

Written: TypeAlias = str | Mapping[str, Any]
"""A part of a scenario, as YAML or JSON text or as a dict."""
Source: TypeAlias = Written | os.PathLike[str]
Cards: TypeAlias = Pool | str | os.PathLike[str] | None
NOT_OF_A_FAMILY = "that needs one position, and this is a family of them: `find` lists its members"


def document(source: Source) -> Node | MtgAspError:
    """The one document in a text, a dict or a file."""
    if isinstance(source, os.PathLike):
        documents = read_documents(os.fspath(source))
    else:
        documents = documents_in(source if isinstance(source, str) else _json(source), "<scenario>")
    first, *others = islice(documents, 2)
    if others:
        return InvalidError("has several scenarios, where one is wanted; `mtgasp.read` gives them all", first.place)
    if isinstance(first, Node) and isinstance(first.value, str):
        return first.invalid(f'"{first.value}" is no scenario; if it names a file, use `Position.load`')
    return first


def scenario(node: Node, cards: Pool) -> Scenario:
    """Of a document that must not be a family."""
    with node.blamed():
        if family_of(node, cards):
            raise InvalidError(NOT_OF_A_FAMILY)
        return read_scenario(node, cards)


def part(written: Written | Sequence[Written], what: str) -> Node:
    """A step or a condition, or a list of them."""
    place = Place(f"<{what}>")
    if isinstance(written, str):
        from mtgasp.scenario.yaml_nodes import yaml_documents

        if len(found := list(yaml_documents(written, Place(place.file, 1)))) != 1:
            raise InvalidError(f"expected one {what}", place)
        return found[0]
    if isinstance(written, list | tuple):
        return Node([member for each in written for member in part(each, what).members(what)], place)
    return plain_node(json.loads(_json(written), parse_float=str), place)


def play(written: Written, what: str, table: Table, player: str | None = None) -> Node:
    """The same, or a play in words. One that doesn't say who makes it is that player's."""
    if isinstance(written, str):
        from mtgasp.scenario.plays_in_words import step_in

        passer = player or table.name(table.single("priority") or table.single("active_player"))
        written = step_in(written, table.setting, passer) or written
    if isinstance((node := part(written, what)).value, str):
        raise node.invalid(f'"{node.value}" is no play: write one like "cast Shock at B" or {{cast: Shock}}')
    if player and node.is_mapping and not node.value.keys().isdisjoint(PLAY_VERBS):
        return Node({"by": player} | node.value, node.place)
    return node


def with_steps(node: Node, steps: Sequence[Written]) -> Node:
    """The document with those steps added to its script."""
    fields = node.fields("a scenario")
    script = fields["script"].members("script") if "script" in fields else []
    return Node(fields | {"script": script + part(steps, "step").members("steps")}, node.place)


def _json(value: Any) -> str:
    def plain(other: Any) -> Any:
        return dict(other) if isinstance(other, Mapping) else os.fspath(other)

    try:
        return json.dumps(value, default=plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidError(f"a scenario is made of dicts, lists, text, numbers and booleans: {error}") from None


def pool(cards: Cards) -> Pool:
    return cards if isinstance(cards, Pool) else _opened(os.fspath(cards or os.environ.get("MTGASP_CARDS", "")))


@cache
def _opened(path: str) -> Pool:
    return Pool(path)


# A position takes its compiled cards along, and of the pool only the name of its file.
copyreg.pickle(Pool, lambda each: (pool, (each.path,)))
