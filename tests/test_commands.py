"""The commands, as a user runs them."""

import re
import subprocess
import sys
from math import comb

import pytest

from asking import ROOT, mtgasp, written

BOLT = """
players:
  A: {battlefield: [2 Mountain], hand: [Lightning Bolt, Blaze, Hill Giant, Forest]}
  B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
"""


def test_plays_are_one_a_card_with_their_options_and_pass_last(tmp_path):
    targets = [["A", "B", "Grizzly Bears"]]
    assert mtgasp("plays", written(tmp_path, BOLT), "--json").row["plays"] == [
        {"play": "Forest", "by": "A"},
        {"cast": "Blaze", "by": "A", "options": {"x": [0, 1], "targets": targets}},
        {"cast": "Lightning Bolt", "by": "A", "options": {"targets": targets}},
        {"activate": "Mountain", "by": "A", "ability": 1},
        {"pass": "A"},
    ]


def test_plays_of_a_player_who_must_first_be_passed_to(tmp_path):
    plays = mtgasp("plays", written(tmp_path, BOLT), "--player", "B", "--json").row["plays"]
    assert [next(iter(play.values())) for play in plays] == ["Unsummon", "Island", "B"]


def test_expanded_plays_are_every_completion(tmp_path):
    plays = mtgasp("plays", written(tmp_path, BOLT), "--expand", "--json").row["plays"]
    # The Forest; Blaze for two values of X and three targets; the Bolt for three; a Mountain; passing.
    assert len(plays) == 1 + 2 * 3 + 3 + 1 + 1


@pytest.mark.parametrize("flags", [(), ("--expand",)])
def test_each_play_is_a_script_step(tmp_path, flags):
    players = {"A": {"battlefield": ["2 Mountain", "Taiga"], "hand": ["Blaze", "Burst Lightning"]}, "B": {}}
    plays = mtgasp("plays", written(tmp_path, [{"players": players}]), "--json", *flags).row["plays"]
    check = [{"outcomes": 1}] if flags else []
    ran = mtgasp(
        "verify", written(tmp_path, [{"players": players, "script": [play, *check]} for play in plays]), "--json"
    )
    assert [(row["status"], row["message"]) for row in ran.rows] == [("pass", "")] * len(plays)


def test_the_benchmark_cases_have_the_counts_worked_out_by_hand():
    cases = ROOT / "benchmarks" / "cases.yaml"
    outcomes = {row["name"]: len(row["outcomes"]) for row in mtgasp("outcomes", cases, "--json").rows}
    blocks = {row["name"]: row for row in mtgasp("blocks", cases, "--json").rows}["blocks 4v5"]
    assert (outcomes["pay"], outcomes["triggers"]) == (122, 45)
    assert blocks["count"] == len(blocks["declarations"]) == 5**5 - 5 * 4**4


def test_attacks_count_identical_creatures_once(tmp_path):
    file = written(tmp_path, "players: {A: {battlefield: [3 Grizzly Bears, Hill Giant, Wall of Stone]}, B: {}}")
    assert mtgasp("attacks", file, "--count", "--json").row["count"] == 4 * 2
    assert "  Grizzly Bears + Hill Giant attack B\n" in mtgasp("attacks", file).out


def test_mana_gives_what_could_be_produced_and_the_largest_pools(tmp_path):
    file = written(
        tmp_path, "players: {A: {battlefield: [Taiga, Reflecting Pool]}, B: {battlefield: [Reflecting Pool]}}"
    )
    [state] = mtgasp("mana", file, "--json").row["states"]
    assert [each["could_produce"] for each in state["A"]["permanents"]] == [["R", "G"], ["R", "G"]]
    assert state["A"]["pools"] == ["{R}{R}", "{R}{G}", "{G}{G}"]
    assert (state["B"]["permanents"][0]["could_produce"], state["B"]["pools"]) == ([], [])


def pools(tmp_path, battlefield):
    row = mtgasp("mana", written(tmp_path, [{"players": {"A": {"battlefield": battlefield}, "B": {}}}]), "--json").row
    return row.get("status") or row["states"][0]["A"]["pools"]


def test_mana_adds_up_many_sources(tmp_path):
    """Twenty mana in five colours can be had in (20 + 4) choose 4 ways."""
    assert len(pools(tmp_path, ["10 Birds of Paradise", {"token": "Treasure", "count": 10}])) == comb(24, 4)


@pytest.mark.parametrize(
    ("battlefield", "expected"),
    [
        (["Izzet Signet", "Boros Signet"], []),
        (["Izzet Signet", "Forest"], ["{U}{R}", "{G}"]),
        (["Cascade Bluffs", "Forest"], ["{G}{C}"]),
        (["Cascade Bluffs", "Taiga"], ["{U}{U}", "{U}{R}", "{R}{R}", "{R}{C}", "{G}{C}"]),
        (["6 Izzet Signet"], "unsupported"),
    ],
)
def test_mana_pays_for_the_sources_that_cost_some(tmp_path, battlefield, expected):
    assert pools(tmp_path, battlefield) == expected


def test_show_has_current_characteristics(tmp_path):
    file = written(tmp_path, "players: {A: {battlefield: [Glorious Anthem, {card: Serra Angel, tapped: true}]}, B: {}}")
    assert "Serra Angel 5/5 (flying, vigilance, tapped): Creature — Angel" in mtgasp("show", file).out
    angel = mtgasp("show", file, "--json").row["states"][0]["players"]["A"]["battlefield"][1]
    assert (angel["power"], angel["toughness"], angel["colors"]) == (5, 5, ["W"])


def test_an_outcome_replays_from_its_choices_and_loads_as_a_position(tmp_path):
    players = {"A": {"battlefield": ["Mountain", "Taiga"], "hand": ["Shock"]}, "B": {"battlefield": ["Grizzly Bears"]}}
    scenario = {"players": players, "script": [{"cast": "Shock"}, {"resolve": "all"}]}
    outcomes = mtgasp("outcomes", written(tmp_path, [scenario]), "--json").row["outcomes"]
    assert len(outcomes) == 2 * 3
    replays = [
        scenario | {"script": [{"cast": "Shock"}, {"resolve": "all", "choices": each["choices"]}]} for each in outcomes
    ]
    for documents in (replays, [each["position"] for each in outcomes]):
        rows = mtgasp("outcomes", written(tmp_path, documents), "--json").rows
        assert [[each["position"] for each in row["outcomes"]] for row in rows] == [
            [each["position"]] for each in outcomes
        ]


def test_choices_that_no_line_makes_fail(tmp_path):
    script = "script: [{cast: Lightning Bolt, choices: [{decision: target 1, options: [Island]}]}]"
    ran = mtgasp("outcomes", written(tmp_path, BOLT + script))
    assert (ran.status, "no line makes these choices" in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ("{cast: Hill Giant}", "601.2h"),
        ("{cast: Lightning Bolt, targets: [Island]}", "601.2c"),
        ("{cast: Lightning Bolt, x: 2}", "107.3"),
        ("{attack: [Grizzly Bears]}", "508.1a"),
        ("{cast: Lightning Bolt}, {play: Forest}", "305.1"),
    ],
)
def test_an_illegal_play_fails_with_its_rule(tmp_path, step, rule):
    row = mtgasp("verify", written(tmp_path, f"{BOLT}script: [{step}]"), "--json").row
    assert row["status"] == "fail"
    assert re.findall(r"\((\d{3}\.\w+)\)", row["message"])[-1] == rule


def test_a_play_that_one_chance_result_makes_illegal_fails(tmp_path):
    position = """
players: {A: {mana: "{U}{U}{U}", hand: [Divination], library: [{shuffled: [Forest, 2 Hill Giant]}]}, B: {}}
script: [{cast: Divination}, {resolve: all}, """
    assert mtgasp("verify", written(tmp_path, position + "{play: Forest}]")).status == 1
    assert (
        mtgasp("verify", written(tmp_path, position + "{given: [{legal: {play: Forest}}]}, {play: Forest}]")).status
        == 0
    )


def test_the_installed_command_reads_standard_input():
    ran = subprocess.run([sys.executable, "-m", "mtgasp", "plays", "-"], input=BOLT, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.splitlines()[-1]) == (0, "  A: pass")


def test_several_processes_print_what_one_does(tmp_path):
    boards = [{"players": {"A": {"battlefield": [f"{n} Mountain"], "hand": ["Blaze"]}, "B": {}}} for n in range(5)]
    file = written(tmp_path, [*boards, {"players": {}}, *boards])
    ran = mtgasp("plays", file, "--json", "--jobs", 2)
    assert (ran, ran.status, len(ran.rows)) == (mtgasp("plays", file, "--json"), 2, 11)
