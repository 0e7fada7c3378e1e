"""Rewriting a rule so that one clingo call can run it on many states."""

import re
from itertools import count

from mtgasp.engine.analysed import STATE
from mtgasp.engine.patterns import Signature, signature
from mtgasp.engine.syntax import HOLE, Part, Statement, term_of
from mtgasp.terms import with_first_argument

_VARIABLE = re.compile(r"\b[A-Z]\w*")
_BLANK = re.compile(r"(?<=[(,])_(?=[,)])")
_AGGREGATE = re.compile(r"#(count|sum|min|max)")


def batched(statement: Statement, dynamic: set[Signature], outputs: set[Signature]) -> tuple[str, list[str]]:
    """Its head and body, with a state argument on each atom that depends on the state, and perhaps a guard last.

    Choices, constraints and outputs hold only for the one state that an answer set picks: otherwise the states'
    answers would multiply.
    """
    body = [_with_state(part, dynamic) for part in _without_projections(statement)]
    heads = set(map(signature, statement.heads))
    if statement.restricts or heads & outputs:
        body.append(f"picked_({STATE})")
    elif heads & dynamic and dynamic.isdisjoint(map(signature, statement.needs)):
        body.append(f"state_({STATE})")
    return _with_state(statement.head, dynamic), body


def _with_state(part: Part, dynamic: set[Signature]) -> str:
    atoms = [
        with_first_argument(atom, STATE) if signature(term_of(atom)) in dynamic else atom
        for atom in part.derives + part.reads
    ]
    return HOLE.sub(lambda hole: atoms[int(hole[1])], part.form)


def _without_projections(statement: Statement) -> list[Part]:
    """For each `_` clingo first derives the atom without that argument, which is dearer than ignoring it.

    Except where each match would repeat a choice or an aggregate, or multiply with another's.
    """
    if statement.restricts or any(_AGGREGATE.search(part.form) for part in statement.body):
        return statement.body
    numbers = count()
    return [
        part._replace(reads=(_BLANK.sub(lambda _: f"Any{next(numbers)}_", part.reads[0]),))
        if part.is_atom and _VARIABLE.search(part.reads[0])
        else part
        for part in statement.body
    ]
