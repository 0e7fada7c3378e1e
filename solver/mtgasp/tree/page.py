"""Trees of choices as one web page, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from mtgasp.text.board_text import counted
from mtgasp.tree.shape import Vertex, outline

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
{body}
</html>
"""
_MOST_OPEN = 60
"""A tree with more vertices starts folded."""


def page(trees: Sequence[tuple[str, list[Vertex]]]) -> str:
    body = (line for place, (name, vertices) in enumerate(trees) for line in _section(f"t{place}", name, vertices))
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    return _PAGE.format(title=escape(trees[0][0] if len(trees) == 1 else "Outcomes"), style=style, body="\n".join(body))


def _section(prefix: str, name: str, vertices: list[Vertex]) -> Iterator[str]:
    count = counted(sum(each.kind == "outcome" for each in vertices), "outcome")
    yield f"<section><header><h1>{escape(name)}</h1><p>{count}. What differs from the start is <mark>marked</mark>."
    yield f'</p></header><nav aria-label="Choices"><h2>Choices</h2><a href="#{prefix}-0">Start</a>'
    yield from _choices(prefix, vertices)
    yield '</nav><div class="boards">'
    ways = _ways(vertices)
    for number in [0, *(edge.target for _, edge, is_new in outline(vertices) if is_new)]:
        if (vertex := vertices[number]).board:
            yield f'<article id="{prefix}-{number}"><h2>{escape(vertex.label)}</h2>'
            yield _list("way", map(escape, ways.get(number, ())))
            yield _list("changes", map(escape, vertex.changes or ["No change"] if number else ()))
            yield "".join(_board(vertex.board, vertices[0].board)) + "</article>"
    yield "</div></section>"


def _choices(prefix: str, vertices: list[Vertex]) -> Iterator[str]:
    open_lists = 0
    yield "<ul>"
    for depth, edge, is_new in outline(vertices):
        yield "</ul></details></li>" * (open_lists - depth)
        vertex, open_lists, anchor = vertices[edge.target], depth, f"{prefix}-{edge.target}"
        option = f"<b>{escape(edge.text)}</b> → " if edge.label else ""
        if vertex.edges and is_new:
            unfolded = " open" if depth == 0 or len(vertices) <= _MOST_OPEN else ""
            yield f'<li><details{unfolded}><summary id="{anchor}">{option}{escape(vertex.label)}</summary><ul>'
            open_lists += 1
        elif vertex.kind == "dropped":
            yield f'<li class="dropped">{option}{escape(vertex.label)}</li>'
        else:
            again = " (as above)" if vertex.edges else ""
            yield f'<li>{option}<a href="#{anchor}">{escape(vertex.label)}{again}</a></li>'
    yield "</ul></details></li>" * open_lists + "</ul>"


def _ways(vertices: list[Vertex]) -> dict[int, list[str]]:
    """The choices of the first path to each vertex."""
    ways: dict[int, list[str]] = {}
    for number, vertex in enumerate(vertices):
        for edge in vertex.edges:
            ways.setdefault(edge.target, [*ways[number], f"{vertex.label}: {edge.text}"] if number else [])
    return ways


def _board(lines: Sequence[str], start: Sequence[str]) -> Iterator[str]:
    before = set(_owned(start))
    for owner, line in _owned(lines):
        text = escape(line.strip())
        text = text if (owner, line) in before else f"<mark>{text}</mark>"
        yield f'<p class="{"thing" if owner else "heading"}">{text}</p>'


def _owned(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each line of a board's text with the player that it is indented under, if any."""
    owner = ""
    for line in lines:
        is_inner = line.startswith("    ")
        owner = owner if is_inner else line.rpartition(": ")[0]
        yield owner if is_inner else "", line


def _list(kind: str, items: Iterable[str]) -> str:
    inner = "".join(f"<li>{item}</li>" for item in items)
    return f'<ul class="{kind}">{inner}</ul>' if inner else ""
