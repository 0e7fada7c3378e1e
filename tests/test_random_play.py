"""Seeded random play: no game gets stuck or leaves work undone, and what is listed is what can be played."""

import random
from collections import Counter

import pytest

from mtgasp.engine.machine import Machine
from mtgasp.questions.choices import as_json
from mtgasp.questions.plays import completions, legal_plays
from mtgasp.scenario.table import Table
from playing import MOST_STATES, any_cards, continued, faults, games, is_refusal, keys, outcomes, starter_games

UNFINISHED = ("pending", "occurred", "waiting", "unannounced", "entering", "layering", "probe", "written", "request")


def leftovers(move):
    """What no state may have while a player has priority."""
    cards = _cards(Table(move.before.states[0], move.before.setting))
    for state in move.outcomes:
        table = Table(state, move.before.setting)
        if table.rows["game_over"]:
            continue
        yield from (predicate for predicate in UNFINISHED if table.rows[predicate])
        yield from (f"a card in {zone}" for _, _, zone, _ in table.rows["object"] if zone in ("library", "nowhere"))
        places = Counter(row[0] for predicate in ("object", "former", "library_card") for row in table.rows[predicate])
        if max(places.values(), default=1) > 1:
            yield "an object in two places"
        if len(table.rows["priority"]) != 1:
            yield "not one player with priority"
        stack = [row[0] for row in table.rows["object"] if row[2] == "stack"]
        if sorted(stack + [row[0] for row in table.rows["stack_ability"]]) != sorted(table.stack()):
            yield "a spell or ability with no place on the stack"
        if not table.rows["lost"] and _cards(table) != cards:
            yield "a card made or lost"


def _cards(table):
    """Each player's cards, with the blanks of their library."""
    found = Counter({(player, "blank"): size for player, size in table.rows["library_size"]})
    for entity, (card, zone, owner, gone) in table.placements.items():
        if table.has(entity, "component") and not gone:
            found.update((owner, each) for _, each, kind, _ in table.about[entity]["component"] if kind == "card")
        elif not (gone or table.has(entity, "token") or table.has(entity, "spell_copy")):
            found[owner, table.value(entity, "really", card)] += 1
            found[owner, "blank"] -= zone == "library"
    return +found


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


def omits_nothing(move, _, machine):
    """Whatever isn't listed is illegal."""
    table, listed = Table(move.before.states[0], move.before.setting), (yield from legal_plays(move.before))
    player = table.single("priority")
    tried = [
        (verb, table.exact_name(entity))
        for entity, (card, zone, _, gone) in table.placements.items()
        for verb in ("play", "cast", "activate")
        if not gone and zone != "library" and card != "blank" and table.controller(entity) == player
        if not any(table.name(entity) in name for each, name in _names(listed) if each == verb)
    ]
    claims = [{"illegal": {verb: name, "by": table.name(player)}} for verb, name in tried if verb != "play"][:6]
    yield from continued(move.before, [{"always": claims}] if claims else [], machine)
    return []


def test_no_game_gets_stuck():
    moves, errors = starter_games()
    assert [str(error) for error in errors if not is_refusal(error)] == []
    assert {next(iter(move.step)) for move in moves} >= {"cast", "activate", "attack", "block", "resolve", "until"}


def test_no_work_is_left_undone():
    assert [(left, move.document()) for move in starter_games().moves if (left := list(leftovers(move)))] == []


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
    assert [(left, move.document()) for move in moves if (left := list(leftovers(move)))] == []
