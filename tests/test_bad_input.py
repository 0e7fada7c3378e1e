"""Bad input gets its file, line and cause; input as people type it gets the same answer as clean input."""

import json
import os
import subprocess
import sys

import pytest

from asking import mtgasp, written
from mtgasp.errors import InvalidError
from mtgasp.scenario.commas import rejoined
from mtgasp.scenario.files import documents_in

HEAD = "name: case\nplayers:\n  B: {}\n  A:\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD + "    hand:\n      - Forest\n      - Lightening Bolt\n", 7, 'did you mean "Lightning Bolt"'),
        (HEAD + "    batlefield: [Forest]\n", 5, 'unknown key "batlefield" in a player (did you mean "battlefield"?)'),
        (HEAD + "    hand: [{card: Forest, taped: true}]\n", 5, 'did you mean "tapped"'),
        (HEAD + "    hand: [{card: Forest, id: f, tapped}]\n", 5, '"tapped" needs a colon and a value'),
        (HEAD + "    hand: [{card: Forest, tapped}]\n", 5, 'unknown card "Forest, tapped"'),
        (HEAD + "    hand: [Forest\n    life: 3\n", 6, "broken YAML"),
        (HEAD + "    mana: {R}{G}\n", 5, "put mana in quotes"),
        (HEAD + "\tlife: 3\n", 5, "spaces, not tabs"),
        (HEAD + "    life: 3\n    life: 4\n", 6, 'the key "life" is given twice'),
        (HEAD + "    life: lots\n", 5, "expected a whole number for life"),
        (HEAD + "    hand: [999999999 Forest]\n", 5, "must be from 0 to 5,000"),
        (HEAD + "    hand: [" + "Forest, " * 10_001 + "]", 5, "limit of 10,000 members"),
        (HEAD + "    hand: [" + "ab " * 4000 + "]", 5, "limit of 10,000 characters"),
        (HEAD + "    hand: " + "[" * 100_000, 5, "nest"),
        (HEAD + "    hand: " + "[" * 50 + "]" * 50, 5, "nested deeper than the limit of 40"),
        (HEAD + "    hand: [Forest]\nscript:\n  - resolve: all\n  - kast: Forest\n", 8, 'did you mean "cast"'),
        (HEAD + "    hand: [Forest]\nscript:\n  - always: [{card: Forrest}]\n", 7, 'unknown card "Forrest"'),
        (HEAD + "    hand: [Forest]\nscript:\n  - always: [{player: C, life: 1}]\n", 7, 'no player "C"'),
        (HEAD + "    hand: [Forest]\nscript:\n  - never: [{has: [flyng]}]\n", 7, 'did you mean "flying"'),
        (HEAD + "    hand: [Shock]\nscript:\n  - {cast: Shock, using: [kickr]}\n", 7, 'did you mean "kicker"'),
        (HEAD + "    designations: [monach]\n", 5, 'did you mean "monarch"'),
        (HEAD + "    counters: {poisin: 9}\n", 5, 'did you mean "poison"'),
        (HEAD + "    battlefield: [{card: Forest, chosen: [Goblim]}]\n", 5, 'did you mean "goblin"'),
        (HEAD + "    battlefield: [{card: Forest, attached_to: bear}]\n", 5, '"bear" is nothing in this position'),
        (HEAD + "    life: 3\nturn: {step: combat}\n", 6, '"combat" is not a step'),
        ("players: {A: {}}\n", 1, "from 2 to 16 players"),
        ('{"players": {"A": {}, "B": {}}}\n{"players": \n', 2, "broken JSON"),
    ],
    ids=lambda value: str(value)[-30:],
)
@pytest.mark.parametrize("command", ["plays", "verify"])
def test_invalid_input_names_its_file_line_and_cause(tmp_path, command, text, line, cause):
    file = written(tmp_path, text)
    ran = mtgasp(command, file)
    assert ran.status == 2
    assert f"{file}:{line}: " in ran.out + ran.err
    assert cause in ran.out + ran.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"source": ' + "[" * 50 + "]" * 50 + "}", "deeper than the limit of 40"),
        ('{"source": ' + "[" * 100_000, "deeper than the limit of 40"),
        ('{"source": [' + "0," * 500_000 + "0]}", "limit of 500,000 values"),
        ('{"name": "' + "x" * 2**24 + '"}', "limit of 16 MB"),
    ],
    ids=["deep", "open brackets", "values", "size"],
)
def test_the_limits_hold_for_json_lines(tmp_path, text, cause):
    ran = mtgasp("plays", written(tmp_path, text, "case.jsonl"))
    assert (ran.status, "case.jsonl:1: " in ran.err, cause in ran.err) == (2, True, True)


def test_the_limit_of_size_is_for_a_document_not_a_file(tmp_path):
    document = "players: {A: {}, B: {}}\n" + ("#" + "x" * 2**20 + "\n") * 9
    assert mtgasp("plays", written(tmp_path, f"{document}---\n{document}")).status == 0
    assert "limit of 16 MB" in mtgasp("plays", written(tmp_path, document * 2)).err


def test_broken_yaml_loses_only_its_own_document(tmp_path):
    good = "players: {A: {}, B: {}}\n"
    ran = mtgasp("plays", written(tmp_path, f"%YAML 1.2\n---\n{good}---\nname: a: b\n--- # last\n{good}"), "--json")
    assert (["plays" in row for row in ran.rows], "case.yaml:5: broken YAML" in ran.err) == ([True, False, True], True)


def test_indented_json_objects_may_follow_one_another(tmp_path):
    text = '{\n  "players": {"A": {}, "B": {}}\n}\n'
    assert ["plays" in row for row in mtgasp("plays", written(tmp_path, text * 2), "--json").rows] == [True, True]


def test_json_as_other_programs_write_it(tmp_path):
    scenario = {"name": "\U0001f525 \\ud83d\\udd25", "players": {"A": {"life": 7.0}, "B": {}}}
    row = mtgasp("outcomes", written(tmp_path, json.dumps(scenario, indent="\t")), "--json").row
    assert (row["name"], row["outcomes"][0]["position"]["players"]["A"]["life"]) == (scenario["name"], 7)


def test_aliases_that_multiply_are_refused(tmp_path):
    levels = "".join(f"  - &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 10))
    ran = mtgasp("plays", written(tmp_path, f"source:\n  - &a0 [x]\n{levels}"))
    assert (ran.status, "counting aliases" in ran.err) == (2, True)


def test_a_file_that_is_missing_empty_or_not_text(tmp_path):
    (tmp_path / "binary.yaml").write_bytes(b"\xff\xfe\x00")
    for file in (tmp_path / "absent.yaml", written(tmp_path, "# nothing\n"), tmp_path / "binary.yaml"):
        ran = mtgasp("plays", file)
        assert (ran.status, ran.err.startswith(f"invalid: {file}: ")) == (2, True)


def test_one_faulty_document_loses_none_of_the_others(tmp_path):
    good, bad = "players: {A: {}, B: {}}\n", "players: {A: {hand: [Nonesuch]}, B: {}}\n"
    ran = mtgasp("plays", written(tmp_path, "---\n".join([good, bad, good])), "--json")
    assert (ran.status, ["plays" in row for row in ran.rows]) == (2, [True, False, True])


@pytest.mark.parametrize(
    "entry", ["{card: Forest, maybe: true}", "{card: {one_of: [Forest, Island]}}", "{card: Forest, count: 0..2}"]
)
def test_a_command_for_one_position_refuses_a_family(tmp_path, entry):
    ran = mtgasp("why", written(tmp_path, f"{HEAD}    hand: [{entry}]\n"), "play Forest")
    assert (ran.status, "this is a family" in ran.err) == (2, True)


def test_the_traps_of_yaml_dont_bite(tmp_path):
    text = """\ufeffrules: [603.10]\r
players:\r
  no: {mana: {R}, battlefield: [zevlor, elturel exile], hand: [{card: Isamaru, Hound of Konda, id: 1}, SHOCK]}\r
  on:\xa0{hand: [Djeru’s Resolve]}\r
script:\r
  - {cast: shock, by: no, targets: [on]}\r
  - resolve: all\r
  - always: [{player: on, life: 18}, {card: Zevlor, Elturel Exile, count: 1}, {id: 1, zone: hand}]\r
"""
    assert mtgasp("verify", written(tmp_path, text), "--json").row["message"] == ""


def hand(text):
    [document] = documents_in(text, "case")
    names = {"Ig", "Ook", "Ig, Ook", "Zug, Ook", "Ig, Zug, Zag"}
    return [node.plain() for node in rejoined(document.fields("")["hand"].members(""), names.__contains__)]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("hand: [Ook, Zug, Ook, Ig, Zug, Zag, Ig]", ["Ook", "Zug, Ook", "Ig, Zug, Zag", "Ig"]),
        ("hand: ['Ig', 'Ook', 'Ig, Ook']", ["Ig", "Ook", "Ig, Ook"]),
        ("hand:\n- Ig\n- Ook", ["Ig", "Ook"]),
        ("hand: [{card: zug, ook, id: x}]", [{"card": "zug, ook", "id": "x"}]),
    ],
)
def test_a_comma_in_a_name_needs_no_quotes(text, entries):
    assert hand(text) == entries


def test_a_comma_that_can_be_read_both_ways_is_refused():
    with pytest.raises(InvalidError, match="could be one card or two"):
        hand("hand: [Ig, Ook]")


def test_names_stay_text(tmp_path):
    name = 'a <b> & "c"). #show. o1 \\'
    scenario = {
        "cards": [{"name": name, "type": "Creature — Bear", "cost": "{0}", "power": 1, "toughness": 1}],
        "players": {f"{name}!": {"hand": [name, {"card": name, "id": f"{name}?"}]}, "B": {}},
        "script": [{"cast": f"{name}?"}, {"resolve": "all"}],
    }
    plays = mtgasp("plays", written(tmp_path, [scenario]), "--json").row["plays"]
    assert plays == [{"cast": name, "by": f"{name}!"}, {"pass": f"{name}!"}]


def test_a_number_past_the_limit_is_never_wrapped(tmp_path):
    text = """
players: {A: {battlefield: [12 Furnace of Rath], mana: "{R}", hand: [Meteor]}, B: {}}
cards: [{name: Meteor, cost: "{R}", type: Instant, text: Meteor deals 900000 damage to target player.}]
script: [{cast: Meteor, targets: [B]}, {resolve: all}]
"""
    assert mtgasp("verify", written(tmp_path, text), "--json").row["status"] == "limit"


def test_a_cache_folder_that_cant_be_made_is_named(tmp_path):
    file = written(tmp_path, "players: {A: {}, B: {}}")
    environment = os.environ | {"MTGASP_CACHE": str(file / "cache")}
    ran = subprocess.run(
        [sys.executable, "-m", "mtgasp", "plays", file], env=environment, capture_output=True, text=True
    )
    assert (ran.returncode, ran.stderr.startswith(f"invalid: {file / 'cache'}: ")) == (2, True)
