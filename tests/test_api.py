"""The Python interface, as a user meets it. docs/api.md has more, as doctests."""

import json
import pickle
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from math import comb

import pytest

import mtgasp
from asking import written
from mtgasp import IllegalError, InvalidError, LimitError, Position, Scenario, UnsupportedError, batch

DUEL = """
players:
  A: {battlefield: [2 Mountain, Taiga, Hill Giant, 2 Grizzly Bears], hand: [Blaze, Shock, Forest]}
  B: {battlefield: [Island, Gray Ogre], hand: [Unsummon]}
"""
UNREADABLE = {"name": "Jig", "type": "Instant", "text": "Dance."}


def board(a, b=None, **rest):
    return {"players": {"A": a, "B": b or {}}, **rest}


def ends(position, odds=Fraction(1)):
    """The positions at rest that stepping leads to, with the probability of each path."""
    decision = position.decision()
    if not decision or not isinstance(decision.options[0], str):
        return [(position, odds)]
    chances = decision.probabilities or [1] * len(decision.options)
    following = batch(Position.choose, [position] * len(chances), decision.options)
    return [end for each, chance in zip(following, chances, strict=True) for end in ends(each, odds * chance)]


def test_importing_loads_no_engine():
    code = "import mtgasp, sys; print([each for each in ('clingo', 'yaml', 'networkx') if each in sys.modules])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
    assert all(getattr(mtgasp, name) for name in mtgasp.__all__)


def test_text_dicts_and_files_give_equal_positions(tmp_path):
    listed = board({"battlefield": ["Forest", {"card": "Mountain", "tapped": True}]})
    text = "players: {A: {battlefield: [{card: mountain, tapped: true}, Forest]}, B: {}}"
    same = {Position(listed), Position(text), Position.load(str(written(tmp_path, text)))}
    assert len(same) == 1
    assert Position(board({"battlefield": ["Mountain", {"card": "Forest", "tapped": True}]})) not in same


def test_positions_and_plays_cannot_be_changed():
    position = Position(DUEL)
    play = position.legal_plays()[0]
    with pytest.raises(AttributeError):
        position.turn = 2
    with pytest.raises(TypeError):
        play["by"] = "B"
    assert {play: 1}[pickle.loads(pickle.dumps(play))] == 1
    assert json.loads(json.dumps(play)) == play == {"play": "Forest", "by": "A"}
    position.choose(play)
    assert position == Position(DUEL)


def test_a_pickle_works_in_another_process_and_plays_keep_their_order():
    at_rest = Position(DUEL)
    positions = [at_rest, at_rest.choose({"cast": "Blaze"}).choose(2)]
    code = f"""
import mtgasp, pickle, sys
at_rest, midway = pickle.load(sys.stdin.buffer)
answers = midway.choose("B"), at_rest.legal_plays(expand=True), at_rest == mtgasp.Position({DUEL!r})
pickle.dump(answers, sys.stdout.buffer)"""
    ran = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(positions), capture_output=True, check=True)
    assert pickle.loads(ran.stdout) == (positions[1].choose("B"), at_rest.legal_plays(expand=True), True)


@pytest.mark.parametrize(
    "step", [{"cast": "Blaze"}, {"cast": "Shock"}, {"activate": "Taiga"}, {"attack": ["Hill Giant"]}]
)
def test_stepping_reaches_just_the_successors(step):
    position = Position(DUEL)
    assert {end for end, _ in ends(position.choose(step))} == set(position.successors(step))


def test_a_completion_leaves_nothing_to_decide():
    position = Position(DUEL)
    plays = position.legal_plays(expand=True)
    after = batch(Position.choose, [position] * len(plays), plays)
    assert {decision.name for decision in batch(Position.decision, after)} == {"priority"}
    assert len(set(after)) == len(plays)


def test_draws_have_hypergeometric_odds():
    library = [{"shuffled": ["4 Forest", "2 Shock", {"blank": True, "count": 3}]}]
    position = Position(board({"mana": "{U}{U}{U}", "hand": ["Divination"], "library": library}))
    forests = Counter()
    for end, odds in ends(position.choose({"cast": "Divination"}).choose({"resolve": "all"})):
        forests[sum(card["card"] == "Forest" for card in end.board()["players"]["A"]["hand"])] += odds
    assert forests == {n: Fraction(comb(4, n) * comb(5, 2 - n), comb(9, 2)) for n in range(3)}


def test_random_discards_count_alike_cards():
    cards = [{"name": "Hex", "cost": "{0}", "type": "Sorcery", "text": "Target player discards two cards at random."}]
    position = Position(board({"hand": ["Hex"]}, {"hand": ["3 Forest", "Shock"]}, cards=cards))
    decision = position.choose({"cast": "Hex", "targets": ["B"]}).choose({"resolve": "all"}).decision()
    odds = dict(zip(decision.options, decision.probabilities, strict=True))
    assert (decision.player, odds) == (None, {"Forest, Forest": Fraction(3, 6), "Forest, Shock": Fraction(3, 6)})


def test_a_seed_draws_by_the_probabilities():
    drawing = board({"library": [{"shuffled": ["9 Forest", "Shock"]}]}, turn={"number": 3, "step": "upkeep"})
    decision = Position(drawing).choose({"until": "draw"}).decision()
    draws = [decision.draw(seed) for seed in range(1000)]
    assert draws == [decision.draw(seed) for seed in range(1000)]
    assert 70 < draws.count("Shock") < 130


def test_triggers_are_ordered_before_the_opponent_responds():
    upkeep = "At the beginning of each upkeep, "
    texts = {"Gain": "you gain 1 life.", "Lose": "you lose 1 life."}
    cards = [{"name": name, "type": "Enchantment", "text": upkeep + text} for name, text in texts.items()]
    both = {"battlefield": list(texts)}
    position = Position(board(both, both, cards=cards, turn={"step": "untap"}))
    met = []
    for _ in range(4):
        decision = position.decision()
        met.append((decision.player, decision.name))
        position = position.choose(decision.options[0])
    assert met == [("A", "next turn"), ("A", "stack order"), ("B", "stack order"), ("A", "priority")]


def test_a_library_in_any_order_is_ordered_at_once():
    position = Position(board({"library": [{"any_order": ["Forest", "Shock", "Island"]}]}))
    assert position.decision().name == "library order"
    ordered = position.choose("Shock").choose("Island")
    assert ordered == Position(board({"library": ["Shock", "Island", "Forest"]}))


def test_a_position_that_waits_is_saved_with_its_decision():
    forests = {
        "battlefield": [{"card": "Forest", "id": "f"}, "Mountain", "Taiga", "Forest"],
        "hand": ["Forest", "Blaze"],
    }
    position = Position(board(forests)).choose({"cast": "Blaze"})
    for option in (1, "B", None):
        again = Position(json.dumps(position.to_dict()))
        assert (again, again.decision().name) == (position, position.decision().name)
        position = position.choose(option) if option else position


def test_the_legend_rule_is_a_decision_of_a_new_position():
    cards = [{"name": "King", "type": "Legendary Creature", "power": 1, "toughness": 1}]
    position = Position(board({"battlefield": ["King", {"card": "King", "tapped": True}]}, cards=cards))
    assert (position.decision().name, len(position.decision().options)) == ("keep", 2)
    assert Position(position.to_dict()) == position


def test_random_games_end_and_every_option_can_be_taken():
    deck = {"life": 4, "battlefield": ["Mountain", "Hill Giant"], "library": [{"shuffled": ["Shock", "2 Taiga"]}]}
    games, chance, over = [Position(board(deck, deck))] * 3, random.Random(0), []
    while games:
        games = batch(Position.choose, games, [each.draw(chance) for each in batch(Position.decision, games)])
        over += [game for game in games if game.is_over]
        games = [game for game in games if not game.is_over]
    # An empty library ends it by B's fourth draw, in turn 8.
    assert all(len(game.winners) == 1 and game.turn <= 8 and game.decision() is None for game in over)


@pytest.mark.parametrize(
    ("error", "words", "ask"),
    [
        (InvalidError, "Lightning Bolt", lambda: Position(board({"hand": ["Lightning Blot"]}))),
        (InvalidError, "Position.load", lambda: Position("board.yaml")),
        (InvalidError, "several", lambda: Position(f"{DUEL}---{DUEL}")),
        (InvalidError, "made of dicts", lambda: Position(board({"hand": {"Shock"}}))),
        (InvalidError, "states", lambda: Position(DUEL + "script: [{cast: Shock}, {resolve: all}]")),
        (InvalidError, "middle of a step", lambda: Position(DUEL).choose({"cast": "Shock"}).legal_plays()),
        (InvalidError, "family", lambda: Position(board({"life": "1..3"}))),
        (InvalidError, "family", lambda: Scenario(board({"life": "1..3"})).tree()),
        (InvalidError, "no player", lambda: Position(DUEL).legal_plays("C")),
        (InvalidError, "Taiga", lambda: Position(DUEL).could_produce("tiaga")),
        (InvalidError, "<rules>:2", lambda: Position(DUEL).attacks(where="a.\n:- not powr(_, 2).")),
        (InvalidError, "syntax error", lambda: Position(DUEL).query("a :- .b")),
        (IllegalError, "601.2h", lambda: Position(DUEL).choose({"cast": "Blaze", "x": 3})),
        (IllegalError, "601.2h", lambda: Position(DUEL).successors({"cast": "Blaze", "x": 3})),
        (IllegalError, "117.3d", lambda: Position(DUEL).choose({"pass": "A"}).choose({"pass": "A"})),
        (IllegalError, "no option", lambda: Position(DUEL).choose({"cast": "Shock"}).choose("Island")),
        (UnsupportedError, "dance", lambda: Position(board({}, cards=[UNREADABLE]))),
        (LimitError, "answer sets", lambda: Position(DUEL).query("{ a(1..3) }. #show a/1.")),
    ],
)
def test_each_kind_of_trouble_has_its_exception(error, words, ask, monkeypatch):
    monkeypatch.setattr("mtgasp.questions.queries.MOST_STATES", 5)
    with pytest.raises(error, match=f"(?i){words}"):
        ask()


def test_a_batch_answers_as_a_loop_does_and_keeps_errors_apart():
    sources = [board({"battlefield": [f"{n} Mountain"], "hand": ["Blaze"]}) for n in range(4)]
    *positions, error = batch(Position, [*sources, {"players": {}}], return_errors=True)
    assert isinstance(error, InvalidError)
    assert batch(Position.legal_plays, positions, expand=True) == [each.legal_plays(expand=True) for each in positions]


def test_a_scenario_is_asked_of_all_its_states():
    scenario = Scenario(DUEL + "script: [{cast: Shock, targets: [B]}]")
    assert [each.position.life["B"] for each in scenario.outcomes({"resolve": "all"})] == [18, 18]


def test_own_rules_drop_answers_and_pick_the_best():
    position = Position(DUEL)
    strength = "#sum { Power, Creature : answer(attacking(Creature, _)), power(Creature, Power) }"
    assert list(map(str, position.attacks(where=f":- {strength} != 5."))) == ["Grizzly Bears + Hill Giant attack B"]
    [best] = position.outcomes({"cast": "Blaze"}, {"resolve": "all"}, where="#minimize { Life : life(p1, Life) }.")
    assert best.position.life == {"A": 20, "B": 18}
    assert position.attacks(where=":- not answer(attacking(_, p0)).") == ()


def test_mana_abilities_can_be_left_out():
    a = {"battlefield": ["Mountain", "Llanowar Elves", "Prodigal Sorcerer"], "hand": ["Shock"]}
    position = Position(board(a))
    plays = position.legal_plays(mana_abilities=False)
    assert [play[play.verb] for play in plays] == ["Shock", "Prodigal Sorcerer", "A"]
    assert position.decision(mana_abilities=False).options == plays


def test_a_loop_that_nobody_can_stop_is_a_draw():
    text = "Whenever this creature becomes {}, {} it."
    lines = [text.format("tapped", "untap"), text.format("untapped", "tap"), "{T}: You gain 1 life."]
    card = {"name": "Top", "type": "Creature", "power": 1, "toughness": 1, "text": lines}
    end = Position(board({"battlefield": ["Top"]}, cards=[card])).choose({"activate": "Top"}).choose("resolve: all")
    assert (end.is_over, end.winners) == (True, ())


def test_a_family_is_asked_of_all_its_members():
    assert [each.life["A"] for each in Scenario(board({"life": "1..3"})).successors()] == [1, 2, 3]


def test_the_successors_of_a_position_that_waits_finish_its_step():
    position = Position(DUEL)
    midway = position.choose({"cast": "Blaze"}).choose(1)
    assert set(midway.successors("resolve: all")) == set(position.successors({"cast": "Blaze", "x": 1}, "resolve: all"))


def test_own_rules_on_an_empty_list():
    assert Position(board({})).legal_plays(where=":- answer(x(0)).") == ()


def test_a_controlled_player_decides_nothing():
    position = Position(board({"mana": "{C}{C}{C}{C}", "battlefield": ["Mindslaver"]}))
    position = position.choose({"activate": "Mindslaver", "targets": ["B"]}).choose("until: {turn: 2, step: main1}")
    decision = position.decision()
    assert (decision.player, decision.options) == ("A", ({"pass": "B"},))


@pytest.mark.parametrize(
    ("attackers", "blockers", "count"),
    [
        (["Hill Giant", "Gray Ogre", "Craw Wurm"], ["Hill Giant", "Gray Ogre"], 4**2),
        (["Hill Giant", "Gray Ogre"], ["3 Grizzly Bears"], comb(3 + 2, 2)),
        # Neither blocks, either does, or both do: the same attacker or different ones.
        (["2 Hill Giant"], ["Grizzly Bears", "Gray Ogre"], 1 + 2 + 2),
    ],
)
def test_counting_blocks_agrees_with_listing_them(attackers, blockers, count):
    position = Position(board({"battlefield": attackers}, {"battlefield": blockers}))
    position = position.choose(position.attacks()[-1])
    assert position.count_blocks() == len(position.blocks()) == count


def test_forced_decisions_can_be_skipped():
    start = Position(board({"battlefield": ["Forest"]}, {"hand": ["Island"]}, turn={"step": "main2"}))
    assert start.skip_forced() == start
    waiting = start.skip_forced(mana_abilities=False)
    assert (waiting.turn, waiting.step) == (2, "main1")
    assert [play.verb for play in waiting.decision().options] == ["play", "pass"]
