"""`mtgasp verify`: statuses, reports and timeouts."""

from xml.etree import ElementTree

import pytest

from asking import mtgasp, written

PLAYERS = {"A": {}, "B": {}}
CASES = {
    "pass": {"players": PLAYERS, "script": [{"always": [{"player": "A", "life": 20}]}]},
    "fail": {"players": PLAYERS, "script": [{"always": [{"player": "A", "life": 19}]}]},
    "invalid": {"players": PLAYERS, "scrypt": []},
    "unsupported": {"players": PLAYERS, "cards": [{"name": "Odd", "type": "Instant", "text": "Frobnicate twice."}]},
}


@pytest.mark.parametrize(("status", "code"), [("pass", 0), ("fail", 1), ("invalid", 2), ("unsupported", 3)])
def test_each_status_has_its_exit_status(tmp_path, status, code):
    ran = mtgasp("verify", written(tmp_path, [CASES[status]]), "--json")
    assert (ran.status, ran.row["status"]) == (code, status)
    assert list(ran.row) == ["file", "name", "status", "message", "seconds"]


def test_a_failure_shows_the_step_the_claim_and_what_was_found(tmp_path):
    message = mtgasp("verify", written(tmp_path, [CASES["fail"]]), "--json").row["message"]
    assert message.endswith(":1: step 1, always: {player: A, life: 19} doesn't hold: A has 20 life and no mana")


def test_junit_has_every_case_and_keeps_names_as_text(tmp_path):
    cases = [case | {"name": f'<{status}> & "x"'} for status, case in CASES.items()]
    mtgasp("verify", written(tmp_path, cases), "--junit", tmp_path / "out.xml")
    [suite] = ElementTree.parse(tmp_path / "out.xml").getroot()
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["4", "1", "2"]
    assert [case.get("name") for case in suite] == [case["name"] for case in cases]


def test_folders_are_searched_and_several_workers_lose_nothing(tmp_path):
    (tmp_path / "inner").mkdir()
    for folder in (tmp_path, tmp_path / "inner"):
        written(folder, [CASES["pass"] | {"name": f"{folder.name} {n}"} for n in range(60)], "cases.jsonl")
    ran = mtgasp("verify", tmp_path, "--jobs", "2", "--json")
    assert (ran.status, len({row["name"] for row in ran.rows})) == (0, 120)


def test_a_scenario_that_takes_too_long_is_stopped_and_the_rest_finish(tmp_path):
    armies = {name: {"battlefield": [{"card": "Hill Giant", "id": f"{name}{n}"} for n in range(12)]} for name in "AB"}
    armies["A"]["battlefield"].append("Craw Wurm")
    armies["A"] |= {"mana": "{R}" * 40, "hand": ["Fireball"]}
    endless = {"name": "slow", "players": armies, "script": [{"cast": "Fireball"}, {"resolve": "all"}]}
    file = written(tmp_path, [endless, CASES["pass"] | {"name": "quick"}])
    ran = mtgasp("verify", file, "--timeout", "2", "--json")
    assert {row["name"]: row["status"] for row in ran.rows} == {"slow": "limit", "quick": "pass"}
