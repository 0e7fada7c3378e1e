"""A real card's text works under another name and with other numbers; with a meaningless clause it is refused."""

import pytest
import yaml

from asking import mtgasp, written

NONSENSE = "Whenever the moon is gibbous, frobnicate a widget."

# For each card: the changes to its text, and a scenario that only the changed text passes.
VARIANTS = {
    "Semblance Anvil": (
        {"{2}": "{3}"},
        """
        players:
          A: {battlefield: [{card: Stand-In, id: it}], exile: [{card: Divination, exiled_with: it}], hand: [Blaze]}
          B: {}
        script: [{always: [{cost: {cast: Blaze, x: 5}, is: "{2}{R}"}]}]
        """,
    ),
    "Oath of Jace": (
        {"three": "five", "two": "four"},
        """
        players: {A: {mana: "{U}{U}{U}", hand: [Stand-In]}, B: {}}
        script: [{cast: Stand-In}, {resolve: all}, {always: [{zone: hand, count: 1}, {zone: graveyard, count: 4}]}]
        """,
    ),
    "Exuberant Wolfbear": (
        {"Human": "Bear"},
        """
        players: {A: {battlefield: [Stand-In, Grizzly Bears]}, B: {}}
        script:
          - attack: [Stand-In]
          - resolve: all
          - possibly: [{card: Grizzly Bears, power: 7, toughness: 6}]
          - possibly: [{card: Grizzly Bears, power: 2, toughness: 2}]
        """,
    ),
    "Krovikan Vampire": (
        {},
        """
        players: {A: {battlefield: [Stand-In]}, B: {battlefield: [Hill Giant]}}
        script:
          - attack: [Stand-In]
          - block: [{creature: Hill Giant, attacker: Stand-In}]
          - until: {step: end}
          - resolve: all
          - always: [{card: Hill Giant, controller: A, owner: B}]
        """,
    ),
    "Zevlor, Elturel Exile": (
        {"{2}": "{1}"},
        """
        players: {A: {battlefield: [Stand-In, 2 Mountain], hand: [Shock]}, B: {}, C: {}}
        script:
          - activate: Stand-In
          - resolve: all
          - {cast: Shock, targets: [B]}
          - resolve: all
          - always: [{player: A, life: 20}, {player: B, life: 18}, {player: C, life: 18}]
        """,
    ),
}


def variant(pool, name, extra=""):
    printed, (changes, scenario) = pool.text(name), VARIANTS[name]
    text = printed.text.replace(name, "Stand-In")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    card = {"name": "Stand-In", "cost": printed.mana_cost, "type": printed.type_line, "text": text + extra}
    return yaml.safe_load(scenario) | {"cards": [card | ({"power": 7, "toughness": 6} if printed.power else {})]}


@pytest.mark.parametrize("name", VARIANTS)
def test_under_another_name_and_with_other_numbers(tmp_path, pool, name):
    row = mtgasp("verify", written(tmp_path, [variant(pool, name)]), "--json").row
    assert (row["status"], row["message"]) == ("pass", "")


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize("separator", [" ", "\n"])
def test_a_meaningless_clause_is_refused_and_quoted(tmp_path, pool, name, separator):
    ran = mtgasp("verify", written(tmp_path, [variant(pool, name, separator + NONSENSE)]), "--json")
    assert (ran.status, ran.row["status"]) == (3, "unsupported")
    assert "Stand-In" in ran.row["message"]
    assert NONSENSE in ran.row["message"]
