"""The JSON Schema accepts what the readers accept, and catches mistakes of shape."""

import json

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
