"""`mtgasp why` names the rules and cards that decide, in order, and none that don't."""

import re
from string import Formatter

import pytest

from asking import ROOT, mtgasp, written
from mtgasp.engine.patterns import signature
from mtgasp.engine.syntax import read_rules
from mtgasp.questions.explaining.phrases import PHRASES

FILES = sorted((ROOT / "asp/explaining").glob("*.lp"))
SHOCK = "{cast: Shock, targets: [Hill Giant]}, {resolve: all}"
DEAD = "{card: Hill Giant, zone: graveyard}"


@pytest.fixture
def why(tmp_path):
    def why(question, a="", b="", script=""):
        text = f"name: case\nplayers: {{A: {{{a}}}, B: {{{b}}}}}\nscript: [{script}]"
        ran = mtgasp("why", written(tmp_path, text), question, "--json")
        assert ran.status == 0, ran.err
        return ran.row

    return why


def test_the_answer_as_json(why):
    assert why("cast Forest", "hand: [Forest]") == {
        "name": "case",
        "holds": False,
        "rules": ["305.9"],
        "cards": ["Forest"],
        "text": "It is illegal. Forest is a land, which is played and never cast (305.9).",
    }


def test_a_legal_block_names_what_allows_it(why):
    boards = (
        "battlefield: [Levitation, Grizzly Bears, Forest]",
        "battlefield: [Giant Spider]",
        "attack: [Grizzly Bears]",
    )
    row = why("block: [{creature: Giant Spider, attacker: Grizzly Bears}]", *boards)
    assert (row["holds"], set(row["cards"])) == (True, {"Giant Spider", "Grizzly Bears", "Levitation"})
    assert "702.9b" in row["rules"]


def test_every_fault_is_named_of_a_creature_with_several(why):
    row = why("attack with Hill Giant", "battlefield: [{card: Hill Giant, tapped: true, sick: true}]")
    assert (row["holds"], set(row["rules"])) == (False, {"508.1a", "302.6"})


def test_missing_mana_is_put_down_to_the_cards_that_took_it(why):
    row = why(
        "cast Opt", "hand: [Opt], battlefield: [Tundra, Sol Ring, Hill Giant]", "battlefield: [Blood Moon, Null Rod]"
    )
    assert set(row["cards"]) == {"Opt", "Tundra", "Blood Moon", "Sol Ring", "Null Rod"}
    assert {"601.2h", "305.7", "602.5"} <= set(row["rules"])


def test_a_cost_goes_through_increases_then_reductions_then_the_minimum(why):
    a = "hand: [Lightning Strike], battlefield: [2 Goblin Electromancer, Trinisphere, Hill Giant]"
    row = why('{cost: {cast: Lightning Strike}, is: "{2}{R}"}', a, "battlefield: ['Thalia, Guardian of Thraben']")
    assert row["cards"] == ["Lightning Strike", "Thalia, Guardian of Thraben", "Goblin Electromancer", "Trinisphere"]
    assert row["holds"] and "takes off {1}, 2 times" in row["text"]


def test_a_size_goes_through_the_layers_whatever_the_timestamps(why):
    a = "mana: G, hand: [Giant Growth], battlefield: [Glorious Anthem, Serra Angel, Humility, Levitation]"
    row = why("{card: Serra Angel, power: 4}", a, script="{cast: Giant Growth}, {resolve: all}")
    assert (row["holds"], row["rules"]) == (False, ["208.1", "613.4b", "613.4c"])
    assert (row["cards"][:2], set(row["cards"][2:])) == (
        ["Serra Angel", "Humility"],
        {"Glorious Anthem", "Giant Growth"},
    )
    assert row["text"].endswith("So it is 5/5.")


@pytest.mark.parametrize(("order", "flies"), [("Humility, Levitation", True), ("Levitation, Humility", False)])
def test_the_later_timestamp_wins_within_a_layer(why, order, flies):
    row = why("{card: Hill Giant, has: flying}", f"battlefield: [Hill Giant, {order}]")
    assert (row["holds"], row["rules"], row["cards"]) == (flies, ["613.1f", "613.7"], order.split(", "))


def test_mana_is_followed_to_the_land_that_has_it(why):
    a, b = "battlefield: [Exotic Orchard, Island]", "battlefield: [Forest, Hill Giant]"
    row = why("{card: Exotic Orchard, could_produce: [G]}", a, b)
    assert (row["holds"], row["rules"], row["cards"]) == (True, ["106.7", "305.6"], ["Exotic Orchard", "Forest"])


def test_a_circle_of_pools_supports_nothing(why):
    row = why("{card: Reflecting Pool, could_produce: [G]}", "battlefield: [2 Reflecting Pool]")
    assert (row["holds"], row["rules"], row["cards"]) == (False, ["106.7"], ["Reflecting Pool"])


@pytest.mark.parametrize(
    ("a", "script", "rules", "cards"),
    [
        ("mana: RR, hand: [2 Shock]", f"{SHOCK}, {SHOCK}", ["120.3", "704.5g"], {"Shock"}),
        ("mana: BB, hand: [Doom Blade]", "{cast: Doom Blade}, {resolve: all}", ["701.8a"], {"Doom Blade"}),
        (
            "battlefield: [Typhoid Rats]",
            "{attack: [Typhoid Rats]}, {block: [{creature: Hill Giant, attacker: Typhoid Rats}]}, {until: main2}",
            ["510.2", "704.5h"],
            {"Typhoid Rats"},
        ),
        (
            "mana: BBB, hand: [Last Gasp, Shock]",
            "{cast: Last Gasp}, {resolve: all}",
            ["208.1", "613.4c", "704.5f"],
            {"Last Gasp"},
        ),
    ],
    ids=["damage", "destroyed", "deathtouch", "toughness"],
)
def test_why_something_died(why, a, script, rules, cards):
    row = why(DEAD, a, "battlefield: [Hill Giant, Forest]", script)
    assert (row["holds"], row["rules"], set(row["cards"])) == (True, rules, cards | {"Hill Giant"})


@pytest.mark.parametrize(
    ("victim", "others", "rule"), [("Darksteel Myr", "Forest", "702.12b"), ("Hill Giant", "Rest in Peace", "614.1")]
)
def test_why_something_is_not_in_the_graveyard(why, victim, others, rule):
    boards = "mana: WWWW, hand: [Wrath of God]", f"battlefield: [{victim}, {others}]"
    row = why(f"{{card: {victim}, zone: graveyard}}", *boards, "{cast: Wrath of God}, {resolve: all}")
    assert (row["holds"], row["rules"][0]) == (False, rule)


def test_why_a_player_lost(why):
    row = why(
        "{player: B, lost: true}", "mana: R, hand: [Shock]", "life: 2", "{cast: Shock, targets: [B]}, {resolve: all}"
    )
    assert (row["holds"], row["rules"][:2], row["cards"]) == (True, ["120.3", "704.5a"], ["Shock"])


def test_why_a_player_has_not_lost(why):
    row = why("{player: B, lost: true}", b="life: 0, battlefield: [Platinum Angel]")
    assert (row["holds"], row["rules"][:2], row["cards"]) == (False, ["704.5a", "101.2"], ["Platinum Angel"])


def test_a_claim_that_fails_in_some_states_is_explained_in_one_of_those(why):
    boards = "mana: R, hand: [Shock]", "battlefield: [Grizzly Bears]", "{cast: Shock}, {resolve: all}"
    row = why("{card: Grizzly Bears}", *boards)
    assert (row["holds"], "704.5g" in row["rules"]) == (False, True)
    assert "in 1 of 3 states" in row["text"] and "target 1: Grizzly Bears" in row["text"]


@pytest.mark.parametrize(
    ("question", "cause"), [("{kast: Shock}", "unknown key"), ("{cast: Shokc}", '"Shock"'), ("{cast: [", "broken YAML")]
)
def test_a_faulty_question_is_invalid(tmp_path, question, cause):
    ran = mtgasp("why", written(tmp_path, "players: {A: {}, B: {}}"), question)
    assert (ran.status, cause in ran.err) == (2, True)


def test_a_game_that_a_loop_has_drawn_is_explained(why):
    a = "mana: WWW, hand: [Oblivion Ring], battlefield: [{card: Oblivion Ring, id: first}]"
    a += ", exile: [{card: Oblivion Ring, exiled_with: first}]"
    row = why("{player: A, won: true}", a, script="{cast: Oblivion Ring}, {resolve: all}")
    assert (row["holds"], row["rules"]) == (False, ["104.2"])


def test_a_failed_play_in_a_script_is_explained(tmp_path):
    text = "players: {A: {battlefield: [Hill Giant, {card: Pacifism, attached_to: Hill Giant}]}, B: {}}\n"
    row = mtgasp("verify", written(tmp_path, text + "script: [attack: [Hill Giant]]"), "--json").row
    assert "Hill Giant can't attack, because of Pacifism (508.1c)" in row["message"]


def test_each_statement_has_a_phrase_that_fits_it():
    speaking = {"remark", "fault_shown", "shut_out", "sentence", "way_out", "payment_short"}
    heads = (head for rule in read_rules(FILES).statements for head in rule.heads if signature(head)[0] in speaking)
    statements = {signature(head[-1]) for head in heads if head[-1] is not None} - {("bare", 1)}
    assert len(statements) > 100
    for word, arity in statements:
        fields = {field for _, field, _, _ in Formatter().parse(PHRASES[word]) if field and field != "is"}
        assert fields <= set(map(str, range(arity))), word


def test_each_rule_that_is_cited_exists(data):
    numbers = set(re.findall(r"^(\d{3}\.\d+[a-z]?)", (data / "rules.txt").read_text(encoding="utf-8"), re.MULTILINE))
    cited = {rule for file in FILES for rule in re.findall(r'"(\d{3}\.\w+)"', file.read_text(encoding="utf-8"))}
    assert len(cited) > 70 and cited - numbers == set()


@pytest.mark.parametrize(("land", "is_legal"), [("Mountain", True), ("Forest", False)])
def test_a_payment_that_is_given_is_judged(why, land, is_legal):
    play = f"{{cast: Shock, choices: [{{decision: pay, options: [{land}]}}]}}"
    claim = f"{{always: [{{{'legal' if is_legal else 'illegal'}: {play}}}]}}"
    row = why(play, "battlefield: [Mountain, Forest], hand: [Shock]", script=claim)
    assert (row["holds"], "pay: Forest" in row["text"]) == (is_legal, not is_legal)
