"""`mtgasp verify`: statuses, reports and timeouts."""

import json
import os
import pty
import resource
import signal
import subprocess
import sys
import termios
from contextlib import suppress
from functools import partial
from itertools import count
from xml.etree import ElementTree

import psutil
import pytest

from asking import mtgasp, written
from mtgasp.cards import Pool
from mtgasp.engine.rulebook import rulebook
from mtgasp.errors import Place
from mtgasp.scenario.node import Node
from mtgasp.verifying.batches import _FIRST_SIZE, in_batches, verify
from mtgasp.verifying.workers import LocalWorkers

PLAYERS = {"A": {}, "B": {}}
CASES = {
    "pass": {"players": PLAYERS, "script": [{"always": [{"player": "A", "life": 20}]}]},
    "fail": {"players": PLAYERS, "script": [{"always": [{"player": "A", "life": 19}]}]},
    "invalid": {"players": PLAYERS, "scrypt": []},
    "unsupported": {"players": PLAYERS, "cards": [{"name": "Odd", "type": "Instant", "text": "Frobnicate twice."}]},
}
GIANTS = {name: {"battlefield": [{"card": "Hill Giant", "id": f"{name}{n}"} for n in range(12)]} for name in "AB"}
SLOW = {
    "name": "slow",
    "players": GIANTS | {"A": GIANTS["A"] | {"mana": "{R}" * 40, "hand": ["Fireball"]}},
    "script": [{"cast": "Fireball"}, {"resolve": "all"}],
}
NAMED = [case | {"name": status} for status, case in CASES.items()]
BOLT = """\
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Lightning Bolt
  - resolve: all
  - always: [{player: B, life: 20}]
"""


def command(*arguments, **options):
    rulebook()
    words = [sys.executable, "-m", "mtgasp", "verify", *map(str, arguments)]
    return subprocess.Popen(words, **{"stdout": subprocess.PIPE, "text": True} | options)


@pytest.mark.parametrize(("status", "code"), [("pass", 0), ("fail", 1), ("invalid", 2), ("unsupported", 3)])
def test_each_status_has_its_exit_status(tmp_path, status, code):
    ran = mtgasp("verify", written(tmp_path, [CASES[status]]), "--json")
    assert (ran.status, ran.row["status"]) == (code, status)
    assert list(ran.row)[:5] == ["file", "name", "status", "message", "seconds"]


def test_a_failure_shows_the_step_the_claim_and_what_was_found(tmp_path):
    message = mtgasp("verify", written(tmp_path, [CASES["fail"]]), "--json").row["message"]
    assert message.endswith(":1: step 1, always: {player: A, life: 19} doesn't hold: A has 20 life and no mana")


def test_junit_has_every_case_and_keeps_names_as_text(tmp_path):
    cases = [case | {"name": f'{status} a <b> & "c"). #show. ]]>'} for status, case in CASES.items()]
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


def test_a_failure_has_the_state_and_the_choices_that_replay_it(tmp_path):
    file = written(tmp_path, BOLT)
    [result] = verify(file)
    step, expected, choices, state, _ = result.failure
    assert (step, list(expected), state["players"]["B"]["life"]) == (3, ["always"], 17)
    assert [(each["decision"], each["options"]) for each in choices] == [("target 1", ["B"])]
    replay = BOLT.replace("- cast: Lightning Bolt", f"- {{cast: Lightning Bolt, choices: {json.dumps(choices)}}}")
    assert mtgasp("verify", written(tmp_path, replay.replace("life: 20", "life: 17"), "replay.yaml")).status == 0
    assert "B: 17 life" in mtgasp("verify", file, "--junit", tmp_path / "out.xml").out
    assert "B: 17 life" in ElementTree.parse(tmp_path / "out.xml").find(".//failure").text


def test_junit_never_overwrites_scenarios(tmp_path):
    file = written(tmp_path, BOLT)
    assert mtgasp("verify", tmp_path, "--junit", file).status == 2
    assert file.read_text() == BOLT


def test_a_scenario_that_takes_too_long_is_stopped_and_the_rest_finish(tmp_path):
    ran = mtgasp("verify", written(tmp_path, [SLOW, NAMED[0]]), "--timeout", "2", "--json")
    assert {row["name"]: row["status"] for row in ran.rows} == {"slow": "limit", "pass": "pass"}
    assert not [child for child in psutil.Process().children() if "serve()" in " ".join(child.cmdline())]


def test_a_scenario_that_kills_its_worker_is_named_and_the_rest_finish(tmp_path):
    def killed_after_three_seconds_of_work():
        resource.setrlimit(resource.RLIMIT_CPU, (3, 3))

    file = written(tmp_path, [*NAMED[:2], SLOW, *NAMED[2:]])
    with command(file, "--json", preexec_fn=killed_after_three_seconds_of_work) as process:
        rows = {row["name"]: row for row in map(json.loads, process.stdout)}
    assert "worker process died" in rows["slow"]["message"]
    assert {name: row["status"] for name, row in rows.items()} == {each: each for each in CASES} | {"slow": "limit"}


def test_input_is_read_only_as_far_as_the_workers_need():
    numbers = count()
    workers = LocalWorkers(Pool(), 1)
    first = next(in_batches((Node(CASES["pass"], Place("endless", n)) for n in numbers), workers, 60))
    workers.close()
    assert next(numbers) == len(first)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_keeps_its_results_and_leaves_no_worker(tmp_path, stop):
    # A shell's background job ignores Ctrl-C, and so would the command that it starts.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    file = written(tmp_path, [NAMED[0]] * _FIRST_SIZE + [SLOW])
    with command(file, "--jobs", 1, "--json", "--junit", tmp_path / "out.xml", preexec_fn=heeding) as process:
        rows = [json.loads(process.stdout.readline()) for _ in range(_FIRST_SIZE)]
        [worker] = psutil.Process(process.pid).children()
        process.send_signal(stop)
    with suppress(psutil.NoSuchProcess):
        while worker.status() != psutil.STATUS_ZOMBIE:
            assert worker.cpu_times().user < 10
    assert {row["status"] for row in rows} == {"pass"}
    if stop != signal.SIGKILL:
        assert process.returncode == 130
        assert len(ElementTree.parse(tmp_path / "out.xml").findall(".//testcase")) == _FIRST_SIZE


def test_a_terminal_gets_a_progress_bar_and_the_results_stay_clean(tmp_path):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 120))
    with command(written(tmp_path, NAMED), "--json", stderr=theirs) as process:
        assert len(list(map(json.loads, process.stdout))) == 4
    assert " 4/4 " in os.read(ours, 10_000).decode()
    os.close(ours)
    os.close(theirs)
