"""Seeded random play: no game gets stuck or leaves work undone, and what is listed is what can be played."""

import random

import pytest

from mtgasp.engine.machine import Machine
from mtgasp.questions.choices import as_json
from mtgasp.questions.plays import completions, legal_plays
from mtgasp.scenario.table import Table
from playing import MOST_STATES, any_cards, continued, faults, games, is_refusal, keys, loaded, outcomes, starter_games


def replays(move, chance, machine):
    """An outcome's choices lead to it alone."""
    wanted = chance.choice(move.outcomes)
    step = move.step | {"choices": list(as_json(move.before.chooser.made(wanted)))}
    found = yield from outcomes(move.before, step, machine)
    return [] if keys(found) == keys([wanted]) else [f"{len(found)} outcomes of {step}"]


def completes(move, chance, machine):
    """A completion can be played, and is one way to make a listed play."""
    plays = [play for play in (yield from completions(move.before)) if "pass" not in play]
    listed = yield from legal_plays(move.before)
    if _names(plays) != _names(listed):
        return [f"completions of {_names(plays)}, but plays of {_names(listed)}"]
    for play in chance.sample(plays, min(len(plays), 2)):
        yield from continued(move.before, [play], machine)
    return []


def _names(plays):
    return {(verb, play[verb]) for play in plays for verb in ("play", "cast", "activate", "special") if verb in play}


def omits_nothing(move, chance, machine):
    """Whatever isn't listed is illegal."""
    table, listed = Table(move.before.states[0], move.before.setting), (yield from legal_plays(move.before))
    player = table.single("priority")
    tried = [
        (verb, table.exact_name(entity))
        for entity, (card, zone, _, gone) in table.placements.items()
        for verb in ("play", "cast", "activate")
        if not gone and zone != "library" and card != "blank" and table.controller(entity) == player
        if not any(
            face in name for face in table.name(entity).split(" // ") for each, name in _names(listed) if each == verb
        )
    ]
    claims = [{"illegal": {verb: name, "by": table.name(player)}} for verb, name in tried if verb != "play"]
    claims = chance.sample(claims, min(len(claims), 6))
    yield from continued(move.before, [{"always": claims}] if claims else [], machine)
    return []


def test_no_game_gets_stuck():
    moves, errors = starter_games()
    assert [str(error) for error in errors if not is_refusal(error)] == []
    assert {next(iter(move.step)) for move in moves} >= {"cast", "activate", "attack", "block", "resolve", "until"}


def test_no_work_is_left_undone():
    assert [(left, move.document()) for move in starter_games().moves if (left := move.leftovers())] == []


def test_choices_replay_to_one_outcome():
    branching = [move for move in starter_games().moves if len(move.outcomes) > 1]
    assert len(branching) > 20
    assert faults(replays, branching) == []


@pytest.mark.parametrize("check", [completes, omits_nothing])
def test_the_plays_listed_are_those_that_can_be_made(check):
    assert faults(check, random.Random(0).sample(starter_games().moves, 60)) == []


def test_games_with_any_cards(pool):
    moves, errors = games(range(20), any_cards(pool), 12, pool, Machine(most_states=MOST_STATES))
    assert len(moves) > 200
    assert [str(error) for error in errors if not is_refusal(error)] == []
    assert [(left, move.document()) for move in moves if (left := move.leftovers())] == []


def test_plays_with_equal_outcomes_each_have_a_completion(starter):
    familiars = ["Skirge Familiar", {"card": "Skirge Familiar", "tapped": True}]
    machine = Machine()
    run = machine.run(
        loaded({"players": {"A": {"battlefield": familiars, "hand": ["Shock"]}, "B": {}}}, starter, machine)
    )
    assert _names(machine.run(completions(run))) >= {("activate", f"Skirge Familiar ({n})") for n in (1, 2)}
