"""A tree of choices, in each of its forms."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mtgasp.tree.shape import Vertex, outline

if TYPE_CHECKING:
    import networkx

_SHAPES = {"start": "shape=oval", "decision": "style=rounded", "outcome": "style=filled", "dropped": "style=dashed"}
# Graphviz reads a backslash as an escape, and "&lt;" as "<", even between quotes.
_DOT_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": " ", "\r": " "})


@dataclass(frozen=True, repr=False)
class ChoiceTree:
    """Every choice on the way to a script's outcomes. Branches that come to equal states join. The start is 0."""

    name: str
    vertices: list[Vertex]

    def graph(self) -> networkx.MultiDiGraph[int]:
        """Nodes have `kind`, `label`, `player`, `position` and `changes`; edges have `label` and `probability`."""
        import networkx

        graph: networkx.MultiDiGraph[int] = networkx.MultiDiGraph(name=self.name)
        for number, each in enumerate(self.vertices):
            graph.add_node(
                number, **{key: vars(each)[key] for key in ("kind", "label", "player", "position", "changes")}
            )
        for number, each in enumerate(self.vertices):
            for label, target, probability in each.edges:
                graph.add_edge(number, target, label=label, probability=probability)
        return graph

    def to_dict(self) -> dict[str, Any]:
        """As JSON, in the form that `networkx.node_link_graph` reads."""
        nodes = [
            {"id": number, "kind": each.kind, "label": each.label, "player": each.player}
            | ({"changes": list(each.changes), "position": each.position.to_dict()} if each.position else {})
            for number, each in enumerate(self.vertices)
        ]
        edges = [
            {"source": number, "target": target, "label": label, "probability": probability and float(probability)}
            for number, each in enumerate(self.vertices)
            for label, target, probability in each.edges
        ]
        return {"directed": True, "multigraph": True, "nodes": nodes, "edges": edges}

    def dot(self) -> str:
        """For Graphviz."""
        lines = [f"label={_dot_text(self.name)}; labelloc=t; rankdir=LR;", "node [shape=box, fillcolor=gray95];"]
        for number, each in enumerate(self.vertices):
            lines.append(f"{number} [{_SHAPES[each.kind]}, label={_dot_text(each.label, *each.changes)}];")
            lines += [f"{number} -> {edge.target} [label={_dot_text(edge.text)}];" for edge in each.edges]
        return "digraph {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"

    def html(self) -> str:
        """One page, which needs no other file, with each outcome's board and how it differs from the start."""
        from mtgasp.tree.page import page

        return page([(self.name, self.vertices)])

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def __repr__(self) -> str:
        return f"<ChoiceTree {self.name!r}: {sum(each.kind == 'outcome' for each in self.vertices):,} outcomes>"

    def _lines(self) -> Iterator[str]:
        for depth, edge, is_new in outline(self.vertices):
            vertex = self.vertices[edge.target]
            indent, again = "  " * depth, "" if is_new or not vertex.edges else " (as above)"
            yield f"{indent}{f'{edge.text} -> ' if edge.label else ''}{vertex.label}{again}"
            yield from (f"{indent}    {line}" for line in vertex.changes if is_new)


def _dot_text(*lines: str) -> str:
    """Several lines are set flush left."""
    end = "\\l" if len(lines) > 1 else ""
    return '"' + "".join(line.translate(_DOT_ESCAPES) + end for line in lines) + '"'
