"""The scenarios in tests/scenarios/rulings/ cite many official rulings, each on a card that has it."""

import gzip
import json

from asking import ROOT
from mtgasp.cards.make_starter import mentioned
from mtgasp.scenario.scenario import name_of
from mtgasp.verifying.reading import documents_under
from rules_table import cited_by

DOCUMENTS = list(documents_under([str(ROOT / "tests" / "scenarios" / "rulings")]))


def texts_in(node):
    if node.is_mapping or node.is_list:
        for member in node.fields("a value").values() if node.is_mapping else node.members("a value"):
            yield from texts_in(member)
    else:
        yield node.text("a value")


def test_at_least_500_rulings_are_cited():
    assert len(cited_by(DOCUMENTS, "rulings")) >= 500


def test_each_scenario_cites_a_ruling():
    assert [name_of(each) for each in DOCUMENTS if not cited_by([each], "rulings")] == []


def test_each_cited_ruling_is_on_a_card_of_its_scenario(data):
    with gzip.open(data / "rulings.jsonl.gz", "rt", encoding="utf-8") as lines:
        cards_of = {ruling["id"]: ruling["cards"] for ruling in map(json.loads, lines)}
    strays = [
        (name_of(document), ruling)
        for document in DOCUMENTS
        for ruling in cited_by([document], "rulings")
        if not mentioned(
            (face for card in cards_of[ruling] for face in card.split(" // ")),
            texts_in(document.fields("a scenario")["players"]),
        )
    ]
    assert strays == []
