"""`solve`, against a plain minimax and on positions whose answer is known."""

import random
from functools import cache

import pytest

from asking import mtgasp, written
from mtgasp import LimitError, Position, Scenario, UnsupportedError, batch
from mtgasp.engine.deadline import OutOfTime, time_limit
from mtgasp.engine.solving import solve

SPELLS = {
    **dict.fromkeys(("Shock", "Lightning Bolt", "Raging Goblin"), ("Mountain", "{R}")),
    "Giant Growth": ("Forest", "{G}"),
    "Unsummon": ("Island", "{U}"),
    "Healing Salve": ("Plains", "{W}"),
}
CREATURES = ["Grizzly Bears", "Hill Giant", "Prodigal Sorcerer", "Serra Angel", "Llanowar Elves", "Mogg Fanatic"]


def small_position(chance):
    """Mana that is already in a pool must be spent at once, which keeps the whole game small enough to list."""

    def player(creatures):
        spell = chance.choice(sorted(SPELLS))
        land, mana = SPELLS[spell]
        means = {"battlefield": [land]} if chance.random() < 0.3 else {"mana": mana, "battlefield": []}
        means["battlefield"] += chance.sample(CREATURES, creatures)
        return means | {"hand": [spell]}

    a, b = player(chance.choice([0, 1, 1])), player(chance.choice([0, 0, 1]))
    turn = {"number": 3, "step": chance.choice(["main1", "begin_combat", "begin_combat", "main2"])}
    return {"turn": turn, "players": {"A": a, "B": b | {"life": chance.randint(1, 3)}}}


def minimax(starts):
    """Whether A wins each in turn 3, from every option of every decision, with nothing left out."""
    game, new = {}, set(starts)
    while new := [each for each in new if each not in game and each.turn == 3 and not each.is_over]:
        decisions = batch(Position.decision, new)
        moves = [(each, option) for each, due in zip(new, decisions, strict=True) for option in due.options]
        following = iter(after := batch(Position.choose, *zip(*moves, strict=True)))
        for each, due in zip(new, decisions, strict=True):
            game[each] = any if due.player == "A" else all, [next(following) for _ in due.options]
        new = set(after)

    @cache
    def wins(position):
        if position not in game:
            return position.turn == 3 and position.winners == ("A",)
        combined, options = game[position]
        return combined(map(wins, options))

    return list(map(wins, starts))


def replays(tmp_path, document, script):
    document = document | {"script": [*document.get("script", ()), *script]}
    return mtgasp("verify", written(tmp_path, [document]), "--json", "--jobs", 1).row["status"] == "pass"


def board(a, b, **rest):
    return {"players": {"A": a, "B": b}, **rest}


def test_solve_agrees_with_minimax_and_its_lines_replay(tmp_path):
    documents = [small_position(random.Random(seed)) for seed in range(8)]
    solutions = [Position(document).solve() for document in documents]
    assert [each.solved for each in solutions] == minimax(batch(Position, documents))
    lines = [document | {"script": each.script} for document, each in zip(documents, solutions, strict=True) if each]
    assert 0 < len(lines) < len(documents)
    assert mtgasp("verify", written(tmp_path, lines), "--jobs", 1).status == 0


@pytest.mark.parametrize(("library", "solved"), [(["Shock", "Lightning Bolt"], True), (["9 Shock", "Forest"], False)])
def test_a_win_must_hold_for_every_draw(tmp_path, library, solved):
    a = {"battlefield": ["Mountain"], "library": [{"shuffled": library}]}
    document = board(a, {"life": 2}, turn={"number": 3, "step": "upkeep"})
    solution = Position(document).solve()
    assert solution.solved == solved
    assert replays(tmp_path, document, solution.script)


@pytest.mark.parametrize(("hand", "solved"), [([], True), (["Ambusher"], False)])
def test_triggers_are_ordered_before_the_response(tmp_path, hand, solved):
    """One trigger wins if B has a creature, and the other if not. Knowing their order, B can dodge both."""
    upkeep = "At the beginning of your upkeep, you gain 1 life. If {} on the battlefield, you win the game."
    body = {"type": "Creature", "cost": "{0}", "power": 0, "toughness": 1}
    cards = [
        {"name": "Crowd", "type": "Enchantment", "text": upkeep.format("there are one or more creatures")},
        {"name": "Void", "type": "Enchantment", "text": upkeep.format("there are no creatures")},
        {"name": "Ambusher", "text": ["Flash", "Sacrifice this creature: You gain 1 life."], **body},
    ]
    b = {"battlefield": ["Ambusher"], "hand": hand}
    document = board({"battlefield": ["Crowd", "Void"]}, b, cards=cards, turn={"step": "untap"})
    solution = Position(document).solve()
    assert solution.solved == solved
    assert replays(tmp_path, document, solution.script)


def test_a_library_in_any_order_is_ordered_by_the_line(tmp_path):
    a = {"battlefield": ["Mountain"], "library": [{"any_order": ["Forest", "Island", "Shock"]}]}
    document = board(a, {"life": 2}, turn={"number": 3, "step": "upkeep"})
    script = Position(document).solve().script
    assert script[0]["choices"][0] == {"by": "A", "decision": "library order", "options": ["Shock"]}
    assert replays(tmp_path, document, script)


@pytest.mark.parametrize(
    "a",
    [
        # The Mountain must be tapped before it is sacrificed.
        {"battlefield": ["Mountain"], "hand": ["Offering", "Encore"]},
        # A payment would spend the {R} in the pool on Levy, unless the Island is tapped first.
        {"battlefield": ["Island"], "mana": "{R}", "hand": ["Levy", "Encore"]},
    ],
)
def test_mana_is_floated_where_that_matters(tmp_path, a):
    sacrifice = "As an additional cost to cast this spell, sacrifice a land."
    cards = {
        "Offering": {"cost": "{0}", "text": [sacrifice, "Each opponent loses 1 life."]},
        "Levy": {"cost": "{1}", "text": "Each opponent loses 1 life."},
        "Encore": {"cost": "{R}", "text": "Each opponent loses 1 life for each card in your graveyard."},
    }
    custom = [{"name": name, "type": "Sorcery", **cards[name]} for name in a["hand"]]
    document = board(a, {"life": 2}, cards=custom)
    solution = Position(document).solve()
    assert solution.script[0].verb == "activate"
    assert replays(tmp_path, document, solution.script)


def test_a_goal_from_the_end_of_a_script(tmp_path):
    a = {"battlefield": ["2 Mountain"], "hand": ["Shock", "Lightning Bolt"]}
    document = board(a, {"battlefield": ["Serra Angel"]}, script=[{"cast": "Shock", "targets": ["Serra Angel"]}])
    file = written(tmp_path, [document])
    row = mtgasp("solve", file, "--goal", "{card: Serra Angel, zone: graveyard}", "--json").row
    assert (row["solved"], replays(tmp_path, document, row["script"])) == (True, True)
    ran = mtgasp("solve", file, "--goal", "[{card: Serra Angel, zone: graveyard}, {player: B, life: 17}]", "--json")
    assert (ran.status, ran.row["solved"], ran.row["script"]) == (0, False, [])


def test_running_out_of_time_is_a_limit_and_no_answer(tmp_path):
    document = board({"battlefield": ["Mountain"], "hand": ["Shock"]}, {})
    with pytest.raises(LimitError):
        Scenario(document).solve(timeout=0)
    ran = mtgasp("solve", written(tmp_path, [document]), "--timeout", 0, "--json")
    assert (ran.status, ran.row["status"], "solved" in ran.row) == (3, "limit", False)


def test_the_time_limit_stops_clingo_in_a_call_that_would_never_end():
    pigeons = ["{ add((Pigeon, 1..19)) } = 1 :- Pigeon = 1..20.", ":- Hole = 1..19, 2 { add((1..20, Hole)) }."]
    with pytest.raises(OutOfTime), time_limit(0.2):
        solve(pigeons, [], [frozenset()], most=1)


def test_a_defence_that_only_stalls_is_refused():
    cards = [{"name": "Wheel", "type": "Artifact", "text": ["{T}: Add {C}.", "{1}: Untap this artifact."]}]
    document = board({"mana": "{R}", "hand": ["Shock"]}, {"life": 2, "battlefield": ["Wheel"]}, cards=cards)
    with pytest.raises(UnsupportedError, match="loop"):
        Position(document).solve()


def test_the_first_pauper_puzzle(tmp_path, data, card_file):
    position = Position.load(data / "forge" / "PP01.pzl", card_file)
    document = position.to_dict() | {"script": position.solve().script}
    assert document["script"][-1] == {"always": [{"player": "human", "won": True}]}
    assert mtgasp("verify", written(tmp_path, [document]), "--cards", card_file, "--jobs", 1).status == 0
