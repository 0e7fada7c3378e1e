"""Reading asp/ with clingo's parser, and rewriting a rule so that one call can run it on many states."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType

from mtgasp.engine.patterns import Pattern, Word, signature, words_in
from mtgasp.terms import parse

STATE = "State_"


@dataclass
class Statement:
    """A rule without pools. `needs` must all hold for it to fire; `reads` is every atom that it looks at."""

    node: AST
    heads: list[Pattern] = field(default_factory=list)
    needs: list[Pattern] = field(default_factory=list)
    reads: list[Pattern] = field(default_factory=list)
    on_subject: list[Pattern] = field(default_factory=list)
    """Those needs whose first argument is the head's."""
    coined: set[Word] = field(default_factory=set)
    """The words that it can put into its heads."""
    restricts: bool = False
    """Whether it is a choice or a constraint."""


@dataclass
class Source:
    statements: list[Statement] = field(default_factory=list)
    inputs: dict[str, set[Word]] = field(default_factory=dict)
    """The predicates that each file declares with #defined, by the file's stem."""
    outputs: set[Word] = field(default_factory=set)


def read_rules(files: Sequence[Path]) -> Source:
    source = Source()
    for file in files:
        nodes: list[AST] = []
        ast.parse_files([str(file)], nodes.append)
        for node in nodes:
            if node.ast_type == ASTType.Defined:
                source.inputs.setdefault(file.stem, set()).add((node.name, node.arity))
            elif node.ast_type == ASTType.ShowSignature:
                source.outputs.add((node.name, node.arity))
            elif node.ast_type == ASTType.Rule:
                source.statements += map(_statement, node.unpool())
    return source


def _statement(rule: AST) -> Statement:
    statement, head = Statement(rule), rule.head
    if head.ast_type == ASTType.Aggregate:
        statement.restricts = True
        for element in head.elements:
            statement.heads.append(_pattern(element.literal.atom.symbol))
            for condition in element.condition:
                _scan(condition, statement)
    elif head.atom.ast_type == ASTType.SymbolicAtom:
        statement.heads.append(_pattern(head.atom.symbol))
    else:
        statement.restricts = True
    for literal in rule.body:
        _scan(literal, statement)
        if _is_atom(literal) and literal.sign == ast.Sign.NoSign:
            statement.needs.append(statement.reads[-1])
            if _is_atom(head) and _subject(head) == _subject(literal) != []:
                statement.on_subject.append(statement.reads[-1])
    statement.coined.update(word for atom in statement.heads for word in words_in(atom))
    return statement


def _is_atom(literal: AST) -> bool:
    return bool(literal.ast_type == ASTType.Literal and literal.atom.ast_type == ASTType.SymbolicAtom)


def _subject(literal: AST) -> list[str]:
    return [str(argument) for argument in literal.atom.symbol.arguments][:1]


def _scan(node: AST, statement: Statement) -> None:
    """Note the atoms below a node, and the words of its other terms, which an `=` may pass to the head."""
    kind = node.ast_type
    if kind == ASTType.SymbolicAtom:
        statement.reads.append(_pattern(node.symbol))
    elif kind in (ASTType.Function, ASTType.SymbolicTerm):
        statement.coined.update(words_in(("", _pattern(node))))
    else:
        for child in _children(node):
            _scan(child, statement)


def _children(node: AST) -> Iterator[AST]:
    for key in node.child_keys:
        child = getattr(node, key)
        if isinstance(child, AST):
            yield child
        elif child is not None:
            yield from child


def _pattern(term: AST) -> Pattern:
    kind = term.ast_type
    if kind == ASTType.Function and term.name:
        arguments = term.arguments
        return (term.name, *map(_pattern, arguments)) if arguments else term.name
    if kind == ASTType.SymbolicTerm and term.symbol.type in (SymbolType.Function, SymbolType.Number):
        return parse(str(term.symbol))
    if kind == ASTType.Interval and (bounds := re.fullmatch(r"\((-?\d+)\.\.(-?\d+)\)", str(term))):
        return range(int(bounds[1]), int(bounds[2]) + 1)
    return None


class _StateArgument(ast.Transformer):
    def __init__(self, dynamic: set[Word]) -> None:
        self.dynamic = dynamic

    def visit_SymbolicAtom(self, atom: AST) -> AST:
        term = atom.symbol
        if (term.name, len(term.arguments)) not in self.dynamic:
            return atom
        state = ast.Variable(term.location, STATE)
        return atom.update(symbol=term.update(arguments=[state, *term.arguments]))


def batched(statement: Statement, dynamic: set[Word], outputs: set[Word]) -> str:
    """The rule with a state argument on each atom that depends on the state.

    Choices, constraints and outputs hold only for the one state that an answer set picks: otherwise the states'
    answers would multiply.
    """
    rule = _StateArgument(dynamic)(statement.node)
    if statement.restricts or any(signature(head) in outputs for head in statement.heads):
        guard = "picked_"
    elif any(signature(atom) in dynamic for atom in statement.needs):
        return str(rule)
    elif any(signature(head) in dynamic for head in statement.heads):
        guard = "state_"
    else:
        return str(rule)
    at = rule.location
    atom = ast.SymbolicAtom(ast.Function(at, guard, [ast.Variable(at, STATE)], False))
    return str(rule.update(body=[*rule.body, ast.Literal(at, ast.Sign.NoSign, atom)]))
