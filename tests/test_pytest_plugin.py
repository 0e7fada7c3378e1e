"""`pytest my_scenarios.yaml`."""

import os
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

from asking import ROOT, written

PLUGIN = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]["pytest11"]["mtgasp"]
SCENARIOS = """\
name: holds
players: {A: {}, B: {}}
---
name: holds
players: {A: {life: 7}, B: {}}
script: [{always: [{player: A, life: 20}]}]
---
players: {A: {hand: [Forrest]}, B: {}}
"""


def run_pytest(folder, *arguments):
    """The text of each test's failure, or None, by the test's name."""
    words = [sys.executable, "-m", "pytest", "-p", PLUGIN, "--junitxml=out.xml", *arguments]
    subprocess.run(words, cwd=folder, env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}, capture_output=True)
    cases = ElementTree.parse(folder / "out.xml").iterfind(".//testcase")
    return {case.get("name"): case.findtext("failure") for case in cases}


def test_each_scenario_of_a_named_file_is_a_test(tmp_path):
    written(tmp_path, SCENARIOS)
    written(tmp_path, [{"name": "a line", "players": {"A": {}, "B": {}}}], "more.jsonl")
    tests = run_pytest(tmp_path, "case.yaml", "more.jsonl")
    assert [name for name, failure in tests.items() if failure is None] == ["holds", "a line"]
    assert tests["holds (2)"].startswith("fail: ") and "A: 7 life" in tests["holds (2)"]
    assert tests["scenario 3"].startswith("invalid: ") and "case.yaml:8" in tests["scenario 3"]


def test_a_folder_gives_only_the_files_that_the_settings_name(tmp_path):
    written(tmp_path, "services: {}", "compose.yaml")
    written(tmp_path, SCENARIOS, "bolt.mtg.yaml")
    assert run_pytest(tmp_path) == {}
    assert run_pytest(tmp_path, "-o", "mtgasp_files=*.mtg.yaml", "-k", "scenario").keys() == {"scenario 3"}
