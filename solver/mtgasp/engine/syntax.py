"""Reading asp/ with clingo's parser. Each call into its tree is slow, so atoms are kept as the text that it prints."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from clingo import ast
from clingo.ast import AST, ASTType

from mtgasp.engine.patterns import Except, Pattern, Signature

HOLE = re.compile(r"Atom(\d+)_")
_FUNCTION = re.compile(r"([a-z]\w*)\((.*)\)")
_PUNCTUATION = re.compile(r'"(?:[^"\\]|\\.)*"|[(),]')
_COMPARISON = re.compile(r"([A-Z]\w*) (=|!=|<|<=) (\S+)")
_EXTREMES = (ast.AggregateFunction.Min, ast.AggregateFunction.Max)


@dataclass(frozen=True)
class Variable:
    name: str


class Part(NamedTuple):
    """A rule's head, or one literal of its body."""

    form: str
    """Its text, with a HOLE for each atom."""
    derives: tuple[str, ...] = ()
    reads: tuple[str, ...] = ()
    premises: tuple[str, ...] = ()
    """Atoms without any one of which it is simply true."""
    equations: tuple[tuple[str, ...], ...] = ()
    """Groups of terms of which one may get another's value."""

    @property
    def is_atom(self) -> bool:
        return self.form == "Atom0_"


@dataclass
class Statement:
    """A rule without pools."""

    text: str
    head: Part
    body: list[Part]

    @property
    def restricts(self) -> bool:
        """Whether it is a choice or a constraint."""
        return not self.head.is_atom

    @cached_property
    def heads(self) -> list[Pattern]:
        return list(map(self.pattern, self.head.derives))

    @cached_property
    def needs(self) -> list[Pattern]:
        """The atoms that must all hold for it to fire."""
        return [self.pattern(part.reads[0]) for part in self.body if part.is_atom]

    @cached_property
    def atoms_read(self) -> list[str]:
        return [atom for part in (self.head, *self.body) for atom in part.reads]

    @cached_property
    def reads(self) -> list[Pattern]:
        return list(map(self.pattern, self.atoms_read))

    @cached_property
    def _known(self) -> tuple[tuple[str, Pattern], ...]:
        """What the body's comparisons with constants say of its variables."""
        known: dict[str, Pattern] = {}
        for match in filter(None, (_COMPARISON.fullmatch(part.form) for part in self.body)):
            variable, operator, other = match[1], match[2], pattern_of(term_of(match[3]))
            if operator == "=" and other is not None:
                known[variable] = other
            elif operator == "!=" and isinstance(other, str):
                earlier = known.setdefault(variable, Except(frozenset()))
                known[variable] = Except(earlier.constants | {other}) if isinstance(earlier, Except) else earlier
            elif operator in ("<", "<=") and isinstance(other, int):
                known[variable] = range(-(2**31), other + (operator == "<="))
        return tuple(known.items())

    def pattern(self, atom: str) -> Pattern:
        return pattern_of(term_of(atom), self._known)


@dataclass
class Source:
    statements: list[Statement] = field(default_factory=list)
    inputs: dict[str, set[Signature]] = field(default_factory=dict)
    """The predicates that each file declares with #defined, by the file's stem."""
    outputs: set[Signature] = field(default_factory=set)


def read_rules(files: Sequence[Path]) -> Source:
    source, heads, literals = Source(), dict[str, Part](), dict[str, Part]()

    def part(node: AST, parts: dict[str, Part]) -> Part:
        if (text := str(node)) not in parts:
            parts[text] = _part(node, text, is_head=parts is heads)
        return parts[text]

    for file in files:
        nodes: list[AST] = []
        ast.parse_files([str(file)], nodes.append)
        for node in nodes:
            if (kind := node.ast_type) == ASTType.Defined:
                source.inputs.setdefault(file.stem, set()).add((node.name, node.arity))
            elif kind == ASTType.ShowSignature:
                source.outputs.add((node.name, node.arity))
            elif kind == ASTType.Rule:
                source.statements += [
                    Statement(str(rule), part(rule.head, heads), [part(literal, literals) for literal in rule.body])
                    for rule in node.unpool()
                ]
    return source


def _part(node: AST, text: str, is_head: bool) -> Part:
    if node.ast_type == ASTType.Literal and node.atom.ast_type == ASTType.SymbolicAtom:
        atom = text.rpartition("not ")[2] if text.startswith("not ") else text
        form = f"{text.removesuffix(atom)}Atom0_"
        return Part(form, (atom,)) if is_head else Part(form, (), (atom,), (atom,) if text == f"not {atom}" else ())
    node = deepcopy(node)
    derived = [element.literal.atom for element in node.elements] if is_head and text != "#false" else []
    conditions = node.condition if node.ast_type == ASTType.ConditionalLiteral else ()
    premises = tuple(str(each) for each in conditions if _is_positive(each))
    atoms: list[str] = []
    for atom in derived:
        _hollow(atom, atoms, [])
    equations: list[tuple[str, ...]] = []
    _hollow(node, atoms, equations)
    return Part(str(node), tuple(atoms[: len(derived)]), tuple(atoms[len(derived) :]), premises, tuple(equations))


def _is_positive(literal: AST) -> bool:
    return bool(literal.atom.ast_type == ASTType.SymbolicAtom and literal.sign == ast.Sign.NoSign)


def _hollow(node: AST, atoms: list[str], equations: list[tuple[str, ...]]) -> None:
    """Swap the atoms below a node for holes, and note them and its equations."""
    kind = node.ast_type
    if kind == ASTType.SymbolicAtom:
        if not HOLE.fullmatch(text := str(node)):
            node.symbol = ast.Variable(node.symbol.location, f"Atom{len(atoms)}_")
            atoms.append(text)
    elif kind == ASTType.Comparison:
        if any(guard.comparison == ast.ComparisonOperator.Equal for guard in node.guards):
            equations.append((str(node.term), *(str(guard.term) for guard in node.guards)))
    else:
        if kind == ASTType.BodyAggregate and node.function in _EXTREMES:
            guards = [guard.term for guard in (node.left_guard, node.right_guard) if guard]
            equations.append(tuple(map(str, [*guards, *(element.terms[0] for element in node.elements)])))
        for child in _children(node):
            _hollow(child, atoms, equations)


def _children(node: AST) -> Iterator[AST]:
    """Those that can hold atoms."""
    for key in node.child_keys:
        if key in ("atom", "literal"):
            yield getattr(node, key)
        elif key in ("elements", "condition"):
            yield from getattr(node, key)


@cache
def term_of(text: str) -> Any:
    """As in terms.py, with Variables, and None for a blank or arithmetic. A tuple's functor is empty."""
    if function := _FUNCTION.fullmatch(text):
        return (function[1], *map(term_of, _arguments(function[2])))
    if text.startswith("(") and len(members := _arguments(text[1:-1])) > 1:
        return ("", *map(term_of, filter(None, members)))
    if text.removeprefix("-").isdigit():
        return int(text)
    if text.startswith('"'):
        return text
    if not text.isidentifier() or text == "_":
        return None
    return Variable(text) if text[0].isupper() else text


def _arguments(text: str) -> list[str]:
    arguments, depth, start = [], 0, 0
    for mark in _PUNCTUATION.finditer(text):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if mark[0] == "," and not depth:
            arguments.append(text[start : mark.start()])
            start = mark.end()
    return [*arguments, text[start:]]


@cache
def pattern_of(term: Any, known: tuple[tuple[str, Pattern], ...] = ()) -> Pattern:
    if isinstance(term, tuple):
        return (term[0], *(pattern_of(argument, known) for argument in term[1:]))
    return dict(known).get(term.name) if isinstance(term, Variable) else term
