"""Every state of a game is saved as a position that loads again, whole, and goes on in the same way."""

import random
from functools import partial

from asking import ROOT
from benchmarks.batch import ask_all
from mtgasp.engine.machine import Machine
from mtgasp.scenario.saving import saved
from mtgasp.scenario.table import Table
from mtgasp.verifying.reading import documents_under
from playing import faults, keys, loaded, lost_in_saving, outcomes, starter_games


def reloads(pool, move, chance, machine):
    return lost_in_saving(chance.choice(move.outcomes), move.before.setting, pool, machine)


def goes_on(pool, move, _, machine):
    """Cards that have left the game aren't saved, so what only they could read is put back."""
    [state] = move.before.states
    again = yield from loaded(saved(Table(state, move.before.setting)), pool, machine)
    mentions = {fact for fact in state.facts if fact.startswith("mentions(")}
    again.states = [each._replace(facts=each.facts | mentions) for each in again.states]
    return keys((yield from outcomes(again, move.step, machine))) != keys(move.outcomes) and "other outcomes"


def test_the_states_of_random_games_load_again(starter):
    assert faults(partial(reloads, starter), starter_games().moves[::2]) == []


def test_a_loaded_position_goes_on_to_the_same_outcomes(starter):
    """Namesakes are numbered in the order of the file, so a step that says "(2)" may mean another after loading."""
    moves = [move for move in starter_games().moves if "(" not in str(move.step)]
    assert faults(partial(goes_on, starter), random.Random(0).sample(moves, 100)) == []


def test_the_end_of_each_scenario_loads_again(starter):
    def question(run):
        return (yield from lost_in_saving((yield from run.outcomes())[-1], run.setting, starter, machine))

    machine = Machine()
    folders = [str(ROOT / "tests" / "scenarios" / folder) for folder in ("rules", "rulebook_examples")]
    replies = ask_all(documents_under(folders), question, starter, machine)
    wrong = [f"{name}: {result}" for name, _, result in replies if result]
    assert not wrong, "\n".join(wrong)


def test_a_timestamp_outlasts_the_card_that_could_read_it(starter):
    players = {"A": {"battlefield": ["Levitation"]}, "B": {}, "C": {"life": 0, "hand": ["Humility"]}}
    machine = Machine()
    run = machine.run(loaded({"players": players}, starter, machine))
    assert [rank[1] for rank in run.states[0].find("rank")] == ["time"]
    assert machine.run(lost_in_saving(run.states[0], run.setting, starter, machine)) is None
