"""ASP terms as Python values: a number, a constant, a quoted string (quotes kept) or `(functor, *arguments)`."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias

Compound: TypeAlias = tuple[Any, ...]
Term: TypeAlias = int | str | Compound

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[^(),"]+\(?|\)')
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n"})


def quote(text: str) -> str:
    """Text as an ASP string, so that it can never be read as a rule."""
    return f'"{text.translate(_ESCAPES)}"'


def unquote(string: str) -> str:
    return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], string[1:-1])


def show(term: Term) -> str:
    """The term as clingo prints it."""
    if isinstance(term, tuple):
        return f"{term[0]}({','.join(map(show, term[1:]))})"
    return str(term)


@lru_cache(maxsize=1 << 17)
def parse(text: str) -> Any:
    """The inverse of `show`. Several times faster than taking a clingo symbol apart."""
    open_terms: list[list[Term]] = [[]]
    for token in _TOKEN.findall(text):
        if token == ")":
            finished = tuple(open_terms.pop())
            open_terms[-1].append(finished)
        elif token[-1] == "(":
            open_terms.append([token[:-1]])
        else:
            open_terms[-1].append(int(token) if token[0] in "-0123456789" else token)
    return open_terms[0][0]


def with_first_argument(atom: str, argument: str) -> str:
    return atom.replace("(", f"({argument},", 1) if "(" in atom else f"{atom}({argument})"


def functor(term: Term) -> Any:
    return term[0] if isinstance(term, tuple) else term


def subterms(term: Term) -> Iterator[Term]:
    """The term and everything inside it, outermost first."""
    yield term
    if isinstance(term, tuple):
        for argument in term[1:]:
            yield from subterms(argument)


def rewrite(term: Term, replacement: Callable[[Term], Term | None]) -> Any:
    """The term with each outermost part swapped for its replacement, where it has one."""
    if (new := replacement(term)) is not None:
        return new
    if isinstance(term, tuple):
        return (term[0], *(rewrite(argument, replacement) for argument in term[1:]))
    return term
