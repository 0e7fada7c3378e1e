"""The JSON Schema accepts what the readers accept, and catches mistakes of shape."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

from asking import ROOT, mtgasp, written
from mtgasp.scenario.schema import scenario_schema

VALIDATOR = Draft7Validator(scenario_schema())
FILES = sorted(file for folder in ("examples", "tests", "benchmarks") for file in (ROOT / folder).rglob("*.yaml"))
SEATS = "players: {B: {}, A: %s}\n"


def fault(document):
    """As an editor sees it, with keys as text."""
    error = best_match(VALIDATOR.iter_errors(json.loads(json.dumps(document))))
    return error and f"{error.json_path}: {error.message}"


def test_it_is_a_schema():
    Draft7Validator.check_schema(scenario_schema())


def test_every_scenario_of_the_project_is_valid():
    documents = [(file, each) for file in FILES for each in yaml.load_all(file.read_bytes(), yaml.CSafeLoader) if each]
    assert len(documents) > 500
    assert [f"{file.name}: {found}" for file, document in documents if (found := fault(document))] == []


def test_a_saved_position_is_valid(tmp_path):
    text = SEATS % "{mana: GG, battlefield: [Grizzly Bears], hand: [2 Giant Growth]}"
    text += "script: [{cast: Giant Growth}, {resolve: all}, {cast: Giant Growth}]"
    [outcome] = mtgasp("outcomes", "--json", written(tmp_path, text)).row["outcomes"]
    assert {"stack", "effects"} <= outcome["position"].keys()
    assert fault(outcome["position"]) is None


@pytest.mark.parametrize(
    "player",
    [
        "{hand: [{card: Forest, maybe: true}, {one_of: [Island, 2 Swamp]}, {card: {one_of: {type: instant}}}]}",
        "{life: 0..4, battlefield: {one_of: [[], [Forest]]}, counters: {poison: {one_of: [0, 9]}}}",
        "{mana: {R}, hand: [{card: Isamaru, Hound of Konda}], library: [Forest, {shuffled: [2 Island]}]}",
        "{deck: {file: burn.txt, seed: 3}}",
    ],
)
def test_families_and_loose_yaml_are_valid(player):
    assert fault(yaml.safe_load(SEATS % player)) is None


@pytest.mark.parametrize(
    "text",
    [
        "players: {A: {}}",
        SEATS % "{batlefield: [Forest]}",
        SEATS % "{life: lots}",
        SEATS % "{hand: [{one_of: {typ: instant}}]}",
        SEATS % "{hand: [{card: Forest, taped: true}]}",
        SEATS % "{}" + "turn: {step: combat}",
        SEATS % "{}" + "script: [{cast: Shock, resolve: all}]",
        SEATS % "{}" + "script: [{block: [{creature: Grizzly Bears}]}]",
        SEATS % "{}" + "script: [{always: [{cost: {cast: Shock}}]}]",
        SEATS % "{}" + "script: [{always: [{player: A, power: 1}]}]",
    ],
)
def test_mistakes_are_caught(text):
    assert fault(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        (SEATS % "{}" + "zzz: 1", "scenario"),
        (SEATS % "{}" + "turn: {zzz: 1}", "turn"),
        (SEATS % "{}" + "cards: [{zzz: 1}]", "custom_card"),
        (SEATS % "{zzz: 1}", "player"),
        (SEATS % "{}" + "stack: [{zzz: 1}]", "entry"),
        (SEATS % "{}" + "script: [{zzz: 1}]", "step play"),
        (SEATS % "{}" + "script: [{always: {zzz: 1}}]", "condition object_condition"),
        (SEATS % "{}" + "script: [{always: {player: A, zzz: 1}}]", "condition"),
    ],
)
def test_it_has_every_key_that_a_reader_takes(tmp_path, text, definition):
    taken = re.search(r"expected one of: (.*)\)", mtgasp("show", written(tmp_path, text)).err)[1].split(", ")
    parts = [scenario_schema()["definitions"][name] for name in definition.split()]
    described = {key for part in parts for each in part.get("anyOf", [part]) for key in each.get("properties", ())}
    assert set(taken) - described == set()
