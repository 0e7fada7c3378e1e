"""A position as a program that plain clingo solves for its legal plays."""

from mtgasp.engine.machine import Machine
from mtgasp.questions.plays import asked_for_plays
from mtgasp.scenario.table import Table
from mtgasp.terms import quote

_HEADER = """\
% The legal plays of a position. Solve with: clingo --models=0 --project --warn=none FILE
% Each answer set is one play, with one value of X and one set of modes. docs/facts.md describes the facts.
"""
_READABLE = """\
legal(play, Name) :- answer(play(Object)), called(Object, Name).
legal(cast, Name) :- answer(cast(Object)), called(Object, Name).
legal(activate, Name) :- answer(activate(Object, _)), called(Object, Name).
#show legal/2. #show answer/1. #show refuse/1. #show too_large/0."""


def plays_program(table: Table, machine: Machine, player: str | None) -> str:
    """All of the state's facts are given, for users' own rules; of asp/, only the rules that can matter to it."""
    state = asked_for_plays(table.state, player)
    rules, read = machine.stages.program(state)
    facts = sorted(read | state.facts)
    names = [f"called({entity},{quote(table.name(entity))})" for entity in table.placements]
    names += [f"called({constant},{quote(name)})" for name, constant in table.setting.players.items()]
    sections = {
        "The position": [f"{fact}." for fact in facts + names],
        "The cards": [f"{fact}." for fact in machine.catalog.behind(facts)],
        "The rules": [rule.plain for rule in rules],
        "The answers": [_READABLE],
    }
    return _HEADER + "".join(f"\n% {title}\n" + "\n".join(lines) + "\n" for title, lines in sections.items())
