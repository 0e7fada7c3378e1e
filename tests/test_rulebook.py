"""Each rule and each example of the rulebook is accounted for."""

import pytest

from mtgasp.verifying.reading import documents_under
from rules_table import ROOT, examples_in, examples_shown, excused, numbers_in, unexplained


@pytest.fixture(scope="module")
def rulebook(data):
    return (data / "rules.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def documents():
    return list(documents_under([str(ROOT / "examples"), str(ROOT / "tests" / "scenarios")]))


def test_each_example_has_a_scenario_or_one_reason(rulebook, documents):
    examples = sorted(examples_in(rulebook))
    assert len(examples) == 277
    assert sorted([*examples_shown(documents), *(example for example, _ in excused("examples"))]) == examples


def test_each_rule_that_is_left_out_has_a_reason(rulebook, documents):
    assert unexplained(rulebook, documents) == []


def test_reasons_are_given_once_and_for_rules_that_exist(rulebook):
    numbers = [number for number, _ in excused("rules")]
    assert sorted(numbers) == sorted(numbers_in(rulebook).intersection(numbers))
