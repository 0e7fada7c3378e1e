"""Proofs over a family agree with running each member alone, whether clingo chooses the members or they are listed."""

import random
from collections import Counter

import pytest
import yaml

from asking import ROOT
from mtgasp.engine.machine import Machine
from mtgasp.errors import Place
from mtgasp.families import listing, proving
from mtgasp.scenario.node import Node
from mtgasp.verifying.results import verify
from random_families import cards_in, random_family

EVERY_BOARD = next(yaml.safe_load_all((ROOT / "examples" / "families" / "every_board.yaml").read_text()))


@pytest.fixture(scope="module")
def run(starter):
    machine = Machine()
    return lambda *documents: verify([Node(each, Place("family")) for each in documents], starter, machine)


@pytest.fixture
def by_choices(monkeypatch):
    monkeypatch.setattr(proving, "FEW", 0)
    monkeypatch.setattr(listing, "MOST_LISTED", 1)


def expected(run, members, script):
    """The first step that fails, and the fewest cards of a member that breaks it."""
    results = run(*({"players": players, "script": script} for players in members))
    assert {result.status for result in results} <= {"pass", "fail"}
    stops = [
        (each.failure.step if each.failure else 99, cards_in(one)) for each, one in zip(results, members, strict=True)
    ]
    for number, step in enumerate(script, 1):
        stopped = [cards for stop, cards in stops if stop == number]
        if "given" in step and all(stop <= number for stop, _ in stops):
            return number, None
        if "given" not in step and stopped:
            return number, min(stopped)
    return None


def found(run, players, script):
    [result] = run({"players": players, "script": script})
    assert result.status in ("pass", "fail"), result.message
    if result.status == "pass":
        return None
    if (counterexample := result.failure.counterexample) is None:
        return result.failure.step, None
    assert run(counterexample)[0].failure.step == result.failure.step
    return result.failure.step, cards_in(counterexample["players"])


def claims(rng, condition):
    script = [{"given": [condition()]} for _ in range(rng.randrange(2))]
    return [*script, {rng.choice(["always", "never"]): [condition() for _ in range(rng.choice([1, 1, 2]))]}]


def kind(verdict):
    return "holds" if verdict is None else "empty" if verdict[1] is None else "refuted"


def test_proofs_by_choices_agree_with_each_member_alone(run, by_choices):
    kinds = Counter()
    for seed in range(20):
        rng = random.Random(seed)
        players, members, condition, _ = random_family(rng, 4)
        for script in (claims(rng, condition) for _ in range(2)):
            verdict = expected(run, members, script)
            assert found(run, players, script) == verdict, (players, script)
            kinds[kind(verdict)] += 1
    assert min(kinds["holds"], kinds["refuted"]) >= 5


def test_scripts_on_merged_members_agree_with_each_member_alone(run):
    kinds = Counter()
    for seed in range(20):
        rng = random.Random(seed)
        players, members, condition, spell = random_family(rng, 3, spells=["Lightning Bolt", "Blaze", "Ornithopter"])
        cast = {"cast": spell, "x": 1, "targets": ["B"]} if spell == "Blaze" else {"cast": spell}
        last = {"never": [condition()]}
        script = [{"given": [{"legal": cast}]}] * (seed % 4 > 0) + [cast, {"resolve": "all"}, last]
        verdict = expected(run, members, script)
        assert found(run, players, script) == verdict, (players, script)
        kinds[kind(verdict)] += 1
    assert min(kinds["holds"], kinds["refuted"]) >= 2


def test_a_false_claim_over_2_to_the_24_boards_has_a_counterexample_from_which_no_card_can_go(run):
    claim = {"never": [{"id": "pool", "could_produce": ["W", "U"]}, {"card": "Fellwar Stone", "could_produce": ["B"]}]}
    true, false = run(EVERY_BOARD, EVERY_BOARD | {"script": [claim]})
    assert (true.status, true.message, false.status) == ("pass", "a family of 16,777,216", "fail")
    small = false.failure.counterexample
    assert run(small)[0].status == "fail"
    fewer = [
        small | {"players": small["players"] | {name: {"battlefield": cards[:place] + cards[place + 1 :]}}}
        for name, cards in ((name, seat["battlefield"]) for name, seat in small["players"].items())
        for place, card in enumerate(cards)
        if "id" not in card
    ]
    assert [result.status for result in run(*fewer)] == ["pass"] * len(fewer) != []


def test_for_every_member_there_is_a_way_to_pay(run):
    lands = [f"0..6 {name}" for name in ("Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes")]
    players = {"A": {"battlefield": ["Island", *lands], "hand": ["Divination"]}, "B": {}}
    claim = {"always": [{"legal": {"cast": "Divination"}}, {"player": "A", "can_make": "{1}{U}"}]}
    assert found(run, players, [{"given": [{"has": ["land"], "count": 3}]}, claim]) is None
    assert found(run, players, [{"given": [{"has": ["land"], "count": 2}]}, claim]) == (2, 3)
