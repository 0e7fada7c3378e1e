"""Every scenario in examples/ and tests/scenarios/ passes on the starter set, and cites what exists."""

import gzip
import json

import pytest

from asking import ROOT, mtgasp
from mtgasp.engine.machine import Machine
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import name_of
from mtgasp.verifying.reading import documents_under
from mtgasp.verifying.results import verify
from rules_table import PAGE, cited_by, cited_in_code, numbers_in, page

EXAMPLES = list(documents_under([str(ROOT / "examples")]))
DOCUMENTS = EXAMPLES + list(documents_under([str(ROOT / "tests" / "scenarios")]))
STARTING_CARDS = {"Zevlor, Elturel Exile", "Krovikan Vampire", "Semblance Anvil", "Oath of Jace", "Exuberant Wolfbear"}
STARTING_RULES = {"106.5", "106.7", "106.12", "106.12a", "106.12b", "107.3m", "107.5", "107.6"}


@pytest.fixture(scope="module")
def results(starter):
    return verify(DOCUMENTS, starter, Machine())


@pytest.fixture(scope="module")
def rulings(data):
    with gzip.open(data / "rulings.jsonl.gz", "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


@pytest.mark.parametrize(
    "number", range(len(DOCUMENTS)), ids=[name_of(each) if isinstance(each, Node) else str(each) for each in DOCUMENTS]
)
def test_scenario(results, number):
    assert results[number].status == "pass", results[number].message


def test_the_examples_pass_on_the_whole_pool(card_file):
    ran = mtgasp("verify", ROOT / "examples", "--json", "--cards", card_file)
    assert [row["status"] for row in ran.rows] == ["pass"] * len(EXAMPLES)


def test_the_examples_show_each_starting_rule():
    assert cited_by(EXAMPLES, "rules") >= STARTING_RULES


def test_the_examples_show_each_ruling_on_the_starting_cards(rulings):
    wanted = {ruling["id"] for ruling in rulings if STARTING_CARDS.intersection(ruling["cards"])}
    assert len(wanted) == 29
    assert cited_by(EXAMPLES, "rulings") >= wanted


def test_cited_rulings_exist(rulings):
    assert cited_by(DOCUMENTS, "rulings") <= {ruling["id"] for ruling in rulings}


def test_cited_rules_exist(data):
    numbers = numbers_in((data / "rules.txt").read_text(encoding="utf-8"))
    assert (cited_in_code() | cited_by(DOCUMENTS, "rules")) - numbers == set()


def test_the_table_of_rules_is_current(data):
    current = page((data / "rules.txt").read_text(encoding="utf-8"))
    assert PAGE.read_text(encoding="utf-8") == current, "run `make generated`"


def test_faults_reported_in_other_engines(data, card_file):
    ran = mtgasp("verify", data.parent / "scenarios" / "reports.yaml", "--json", "--cards", card_file)
    assert ran.rows
    assert [row["message"] for row in ran.rows if row["status"] != "pass"] == []
