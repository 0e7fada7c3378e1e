"""Reading asp/ with clingo's parser, and rewriting a rule so that one call can run it on many states."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType

from mtgasp.engine.patterns import Except, Pattern, Signature, phrases_in, signature
from mtgasp.terms import parse

STATE = "State_"
_VARIABLE = re.compile(r"\b[A-Z]\w*")


@dataclass
class Statement:
    """A rule without pools. `needs` must all hold for it to fire; `reads` is every atom that it looks at."""

    node: AST
    heads: list[Pattern] = field(default_factory=list)
    needs: list[Pattern] = field(default_factory=list)
    reads: list[Pattern] = field(default_factory=list)
    on_subject: list[Pattern] = field(default_factory=list)
    """Those needs whose first argument is the head's."""
    coined: set[Pattern] = field(default_factory=set)
    """The phrases that it can put into its heads, other than by passing on those of a derived atom."""
    carried: set[Signature] = field(default_factory=set)
    """The predicates from whose arguments, after the first, it can pass a term to its head."""
    known: dict[str, Pattern] = field(default_factory=dict)
    """What the body's comparisons with constants say of its variables."""
    restricts: bool = False
    """Whether it is a choice or a constraint."""


@dataclass
class Source:
    statements: list[Statement] = field(default_factory=list)
    inputs: dict[str, set[Signature]] = field(default_factory=dict)
    """The predicates that each file declares with #defined, by the file's stem."""
    outputs: set[Signature] = field(default_factory=set)


def read_rules(files: Sequence[Path]) -> Source:
    source, rules = Source(), []
    for file in files:
        nodes: list[AST] = []
        ast.parse_files([str(file)], nodes.append)
        for node in nodes:
            if node.ast_type == ASTType.Defined:
                source.inputs.setdefault(file.stem, set()).add((node.name, node.arity))
            elif node.ast_type == ASTType.ShowSignature:
                source.outputs.add((node.name, node.arity))
            elif node.ast_type == ASTType.Rule:
                rules += node.unpool()
    inputs = set().union(*source.inputs.values())
    source.statements = [_statement(rule, inputs) for rule in rules]
    return source


def _statement(rule: AST, inputs: set[Signature]) -> Statement:
    statement, head = Statement(rule, known=dict(_comparisons(rule))), rule.head
    if head.ast_type == ASTType.Aggregate:
        statement.restricts = True
        for element in head.elements:
            statement.heads.append(_pattern(element.literal.atom.symbol, statement.known))
            for condition in element.condition:
                _scan(condition, statement)
    elif head.atom.ast_type == ASTType.SymbolicAtom:
        statement.heads.append(_pattern(head.atom.symbol, statement.known))
    else:
        statement.restricts = True
    for literal in rule.body:
        _scan(literal, statement)
        if _is_positive(literal):
            statement.needs.append(statement.reads[-1])
            if _is_atom(head) and _subject(head) == _subject(literal) != []:
                statement.on_subject.append(statement.reads[-1])
    derived = filter(_is_positive, rule.body)
    echoes = {
        str(term)
        for each in derived
        if signature(_pattern(each.atom.symbol)) not in inputs
        for term in _terms(each.atom.symbol)
    }
    for atom in [each.literal for each in head.elements] if head.ast_type == ASTType.Aggregate else [head]:
        if _is_atom(atom):
            statement.coined.update(_pattern(term) for term in _terms(atom.atom.symbol) if str(term) not in echoes)
    statement.coined = {each for each in statement.coined if isinstance(each, tuple | str)}
    return statement


def _terms(term: AST) -> Iterator[AST]:
    """Those among its arguments, at any depth."""
    for argument in term.arguments if term.ast_type == ASTType.Function else ():
        yield argument
        yield from _terms(argument)


def _is_atom(literal: AST) -> bool:
    return bool(literal.ast_type == ASTType.Literal and literal.atom.ast_type == ASTType.SymbolicAtom)


def _is_positive(literal: AST) -> bool:
    return _is_atom(literal) and bool(literal.sign == ast.Sign.NoSign)


def _subject(literal: AST) -> list[str]:
    return [str(argument) for argument in literal.atom.symbol.arguments][:1]


def _scan(node: AST, statement: Statement) -> None:
    """Note the atoms below a node, and the phrases of its other terms, which an `=` may pass to the head."""
    kind = node.ast_type
    if kind == ASTType.SymbolicAtom:
        statement.reads.append(_pattern(node.symbol, statement.known))
        passed = _VARIABLE.findall(" ".join(map(str, list(node.symbol.arguments)[1:])))
        if not set(passed).isdisjoint(_VARIABLE.findall(str(statement.node.head))) or (
            passed and "=" in str(statement.node)
        ):
            statement.carried.add(signature(statement.reads[-1]))
    elif kind == ASTType.Comparison and all(each.comparison != ast.ComparisonOperator.Equal for each in node.guards):
        return
    elif kind in (ASTType.Function, ASTType.SymbolicTerm):
        statement.coined.update(phrases_in(("", _pattern(node))))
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


def _comparisons(rule: AST) -> Iterator[tuple[str, Pattern]]:
    for literal in rule.body:
        if literal.ast_type != ASTType.Literal or literal.atom.ast_type != ASTType.Comparison:
            continue
        variable, [guard, *more] = literal.atom.term, literal.atom.guards
        if more or literal.sign != ast.Sign.NoSign or variable.ast_type != ASTType.Variable:
            continue
        operator, other = ast.ComparisonOperator(guard.comparison), _pattern(guard.term)
        if operator == ast.ComparisonOperator.Equal and other is not None:
            yield variable.name, other
        elif operator == ast.ComparisonOperator.NotEqual and isinstance(other, str):
            yield variable.name, Except(other)
        elif operator in (ast.ComparisonOperator.LessThan, ast.ComparisonOperator.LessEqual) and isinstance(other, int):
            yield variable.name, range(-(2**31), other + (operator == ast.ComparisonOperator.LessEqual))


def _pattern(term: AST, known: Mapping[str, Pattern] = {}) -> Pattern:
    kind = term.ast_type
    if kind == ASTType.Function and term.name:
        arguments = term.arguments
        return (term.name, *(_pattern(argument, known) for argument in arguments)) if arguments else term.name
    if kind == ASTType.SymbolicTerm and term.symbol.type in (SymbolType.Function, SymbolType.Number):
        return parse(str(term.symbol))
    return known.get(term.name) if kind == ASTType.Variable else None


class _StateArgument(ast.Transformer):
    def __init__(self, dynamic: set[Signature]) -> None:
        self.dynamic = dynamic

    def visit_SymbolicAtom(self, atom: AST) -> AST:
        term = atom.symbol
        if (term.name, len(term.arguments)) not in self.dynamic:
            return atom
        state = ast.Variable(term.location, STATE)
        return atom.update(symbol=term.update(arguments=[state, *term.arguments]))


class _NamedBlanks(ast.Transformer):
    """For each `_` clingo first derives the atom without that argument, which is dearer than ignoring it."""

    def __init__(self) -> None:
        self._numbers = count()

    def visit_Variable(self, variable: AST) -> AST:
        return variable.update(name=f"Any{next(self._numbers)}_") if variable.name == "_" else variable


def _without_projections(statement: Statement) -> AST:
    """Except where each match would repeat a choice or an aggregate, or multiply with another's."""
    rule = statement.node
    if statement.restricts or any(
        each.ast_type == ASTType.Literal and each.atom.ast_type == ASTType.BodyAggregate for each in rule.body
    ):
        return rule
    name = _NamedBlanks()
    return rule.update(
        body=[name(each) if _is_positive(each) and _VARIABLE.search(str(each)) else each for each in rule.body]
    )


def batched(statement: Statement, dynamic: set[Signature], outputs: set[Signature]) -> str:
    """The rule with a state argument on each atom that depends on the state.

    Choices, constraints and outputs hold only for the one state that an answer set picks: otherwise the states'
    answers would multiply.
    """
    rule = _StateArgument(dynamic)(_without_projections(statement))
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
