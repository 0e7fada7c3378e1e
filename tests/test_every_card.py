"""A seeded slice of what every_card.py does for the whole pool."""

import random
from dataclasses import replace

from every_card import compiling, records, unread_instructions
from trials import PLAYED


def test_cards_and_their_abilities_are_played_without_a_fault(pool):
    found = records(list(compiling(random.Random(0).sample(pool.names(), 300), pool)), pool)
    assert {name: record.faults[0] for name, record in found.items() if record.faults} == {}
    assert [name for name, record in found.items() if record.status == "always refused"] == []
    assert sum(PLAYED in record.achieved for record in found.values()) > 0.95 * len(found) > 200
    assert sum(len(each.achieved) for each in found.values()) > 0.9 * sum(len(each.aims) for each in found.values())


def test_an_instruction_that_no_rule_reads_is_found(starter):
    card = starter.card("Divination")
    strange = ("effect", "a_strange", ("then", ("draw", "you", 1), ("draw", "you")))
    assert unread_instructions(card) == []
    assert unread_instructions(replace(card, facts=(*card.facts, strange))) == ["draw(you)"]
