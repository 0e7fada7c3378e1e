"""Users' own ASP rules, over the facts of docs/facts.md."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import clingo

from mtgasp.engine.limits import MOST_STATES
from mtgasp.engine.machine import Procedure
from mtgasp.engine.rulebook import rule_files
from mtgasp.engine.state import State
from mtgasp.errors import InvalidError, LimitError, Place
from mtgasp.questions.board import Board, boards
from mtgasp.scenario.script import ObjectTest
from mtgasp.scenario.table import Setting
from mtgasp.terms import quote, show

Shown = tuple[str, ...]
Candidate = tuple[State, Iterable[Any]]
"""One answer to a question: a state, and the answer/1 terms that describe it."""

_TRAITS = ("controller", "supertype", "type", "subtype", "color", "keyword", "power", "toughness", "mana_value")
_ADDED = (*(f"{each}/2" for each in (*_TRAITS, "could_produce", "zone", "name", "called")), "answer/1")
_ARGUMENTS = ["--models=0", "--project=show", "--opt-mode=optN"]
_FAULTS = (clingo.MessageCode.RuntimeError, clingo.MessageCode.AtomUndefined)
_LOCATED = re.compile(r"<block>:(\d+):\S+ \w+: (.*)", re.DOTALL)


def sifted(program: str, candidates: Sequence[Candidate], setting: Setting) -> Procedure[dict[int, list[Shown]]]:
    """For each candidate that the program allows, by its place, what each of its answer sets shows."""
    states = list({state.facts: state for state, _ in candidates}.values())
    # A creature with every type is said to have only those that are asked about.
    asked = ObjectTest({"has": re.findall(r"\bsubtype\([^,]*,\s*([a-z]\w*)", program)})
    described = yield from boards(states, setting, [asked], mana="could_produce" in program)
    facts = {board.state.facts: frozenset(_facts(board)) for board in described}
    numbers = {key: number for number, key in enumerate(facts)}
    common = frozenset.intersection(*facts.values()) if facts else frozenset()
    lines = [_declarations(), "#show. #show candidate_/1. #defined candidate_/1. #defined board_/1."]
    lines.append(f"{{ candidate_(0..{len(candidates) - 1}) }} = 1.")
    lines += [f"{fact}." for fact in sorted(common)]
    lines += [f"{fact} :- board_({numbers[key]})." for key, own in facts.items() for fact in sorted(own - common)]
    for place, (state, replies) in enumerate(candidates):
        heads = [f"board_({numbers[state.facts]})", *(show(("answer", reply)) for reply in replies)]
        lines += [f"{head} :- candidate_({place})." for head in heads]
    return _solved(_grounded("\n".join(lines), program))


def _facts(board: Board) -> Iterator[str]:
    yield from board.state.facts
    for entity, placement in board.placements.items():
        if not placement.gone:
            yield f"zone({entity},{placement.zone})"
            yield from (f"name({entity},{quote(name)})" for name in [board.card_name(entity)] if name)
            for trait in (*_TRAITS, "could_produce"):
                yield from (show((trait, entity, value)) for value in board.traits[entity][trait])
    for thing in (*board.placements, *board.stack(), *board.setting.players.values()):
        yield f"called({thing},{quote(board.name(thing))})"


@cache
def _declarations() -> str:
    """Every predicate of the format, so that any other is known for a slip."""
    texts = (file.read_text(encoding="utf-8") for file in rule_files() if file.stem == "state")
    signatures = [*_ADDED, *(each for text in texts for each in re.findall(r"#defined (\w+/\d+)", text))]
    return " ".join(f"#defined {each}." for each in signatures)


def _grounded(ours: str, program: str) -> clingo.Control:
    faults: list[str] = []
    control = clingo.Control(_ARGUMENTS, logger=lambda code, text: faults.append(text) if code in _FAULTS else None)
    try:
        control.add(ours)
        control.add(program)
        control.ground()
    except RuntimeError as error:
        faults.append(str(error))
    if faults:
        located = _LOCATED.match(faults[0])
        cause, line = (located[2], int(located[1])) if located else (faults[0], None)
        raise InvalidError(" ".join(cause.split()), Place("<rules>", line))
    return control


def _solved(control: clingo.Control) -> dict[int, list[Shown]]:
    found: dict[int, list[Shown]] = {}
    with control.solve(yield_=True) as models:
        for count, model in enumerate(each for each in models if each.optimality_proven or not each.cost):
            if count >= MOST_STATES:
                raise LimitError(f"the rules have more than the limit of {MOST_STATES:,} answer sets")
            symbols = sorted(model.symbols(shown=True))
            place = next(each.arguments[0].number for each in symbols if each.match("candidate_", 1))
            found.setdefault(place, []).append(tuple(str(each) for each in symbols if not each.match("candidate_", 1)))
    return {place: sorted(found[place]) for place in sorted(found)}
