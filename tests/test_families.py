"""How families are written, what their scripts mean, and `find`."""

import textwrap

import pytest
import yaml

from asking import ROOT, mtgasp, written
from mtgasp import Scenario
from mtgasp.engine.machine import Machine
from mtgasp.errors import Place, UnsupportedError
from mtgasp.families.family import Family
from mtgasp.families.queries import names_matching
from mtgasp.scenario.files import documents_in
from mtgasp.scenario.node import Node
from mtgasp.verifying.results import verify

WHICH_INSTANT = (ROOT / "examples" / "families" / "which_instant.yaml").read_text()
ODD = "cards: [{name: Odd, type: Artifact, text: Frobnicate twice.}]\n"
MANY = ", ".join(f"0..9 {name}" for name in ("Plains", "Island", "Swamp", "Mountain", "Forest"))


def document(a, script="", b="", more=""):
    [node] = documents_in(f"{more}players:\n  A: {{{a}}}\n  B: {{{b}}}\nscript: [{script}]\n", "family.yaml")
    return node


@pytest.fixture(scope="module")
def check(starter):
    machine = Machine()
    return lambda node: verify([node], starter, machine)[0]


@pytest.mark.parametrize(
    ("seat", "size"),
    [
        ("battlefield: [{card: Forest, maybe: true}, {card: Island, maybe: false}]", 2),
        ("battlefield: [0..3 Forest, {card: Island, count: 1..2}]", 8),
        ("life: -1..1, counters: {poison: {one_of: [0, 9]}}", 6),
        ("hand: [{one_of: [Zevlor, Elturel Exile, Shock]}, 0..1 Zevlor, Elturel Exile]", 4),
        ("hand: [{one_of: [[], [Shock, Shock], 1..2 Blaze], maybe: true}]", 5),
        ("hand: {one_of: [[Shock], [Blaze, Forest]]}, library: [{shuffled: [Forest, 0..1 Island]}]", 4),
        ("battlefield: [{one_of: [Forest, {card: Island, tapped: true}], id: land}]", 2),
    ],
)
def test_each_way_to_vary(starter, check, seat, size):
    assert Family(document(seat), starter).size == size
    assert check(document(seat)).message == f"a family of {size}"


@pytest.mark.parametrize(
    ("node", "status", "words"),
    [
        (document("life: 5..1"), "invalid", "family.yaml:2: the range"),
        (document("hand: [{one_of: []}]"), "invalid", "needs a list of options"),
        (document("hand: [{one_of: [Shock, Shokc]}]"), "invalid", "in the member with A hand: Shokc"),
        (document(f"battlefield: [{MANY}, {{card: Shokc, maybe: true}}]"), "invalid", 'unknown card "Shokc"'),
        (document("hand: [{one_of: {type: instant}}]"), "invalid", "cards update"),
        (document(f"battlefield: [{MANY}, {{card: Odd, maybe: true}}]", more=ODD), "unsupported", "Frobnicate"),
        (document(f"battlefield: [{MANY}]", "{until: end}"), "limit", "100,000 members"),
        (document("battlefield: [0..1000000 Forest]"), "limit", "1,000,001 members"),
    ],
)
def test_what_cannot_be_proved_is_refused(check, node, status, words):
    result = check(node)
    assert (result.status, words in result.message) == (status, True), result.message


def test_a_member_that_the_rules_refuse_is_not_passed_over(check):
    fountain = "cards: [{name: Fountain, type: Artifact, text: '{0}: Add {G}.'}]\n"
    seat = f"battlefield: [{MANY}, {{card: Fountain, maybe: true}}]"
    result = check(document(seat, "{never: [{player: A, can_make: '{50}'}]}", more=fountain))
    assert (result.status, "Fountain" in result.message) == ("unsupported", True), result.message


def test_a_play_that_is_illegal_in_one_member_fails_unless_it_is_assumed(check):
    seat, cast = "battlefield: [0..2 Mountain], hand: [Shock]", "{cast: Shock, targets: [B]}"
    failure = check(document(seat, cast)).failure
    assert failure.counterexample["players"]["A"]["battlefield"] == ["0 Mountain"]
    script = f"{{given: [{{legal: {cast}}}]}}, {cast}, {{resolve: all}}, {{always: [{{player: B, life: 18}}]}}"
    assert check(document(seat, script)).status == "pass"


def test_a_play_that_is_illegal_only_after_some_choices_drops_those_states(check):
    seat = "battlefield: [Mountain, 1..2 Forest], hand: [Sol Ring, Shock]"
    assert "dropped" in check(document(seat, "{cast: Sol Ring}, {cast: Shock, targets: [B]}")).message


def test_members_that_come_to_the_same_state_are_one_outcome(check):
    seat = "battlefield: [{card: Grizzly Bears, damage: 0..1}], life: 19..20"
    assert check(document(seat, "{outcomes: 4}, {until: {turn: 2, step: upkeep}}, {outcomes: 2}")).status == "pass"


@pytest.mark.parametrize("lands", ["0..1 Forest", MANY])
def test_possibly_needs_one_member_and_a_counterexample_leaves_it_out(check, lands):
    seat = f"battlefield: [{lands}, {{card: Sol Ring, id: ring, maybe: true}}]"
    assert check(document(seat, "{possibly: [{id: ring}]}, {possibly: [{id: ring, count: 0}]}")).status == "pass"
    assert check(document(seat, "{possibly: [{card: Sol Ring, count: 2}]}")).status == "fail"
    failure = check(document(seat, "{possibly: [{card: Forest}]}, {always: [{id: ring}]}")).failure
    assert (failure.step, failure.counterexample["script"]) == (2, [{"always": [{"id": "ring"}]}])
    assert check(Node(failure.counterexample, Place("alone"))).status == "fail"


def test_a_step_and_a_library_may_vary_in_a_large_family(check):
    seat = f"battlefield: [{MANY}], hand: [Divination], library: [0..1 Forest]"
    step = "turn: {step: {one_of: [main1, upkeep]}}\n"
    script = "{given: [{card: Island, count: 3}]}, {always: [{legal: {cast: Divination}}]}"
    assert check(document(seat, script, more=step)).failure.counterexample["turn"] == {"step": "upkeep"}


def test_each_version_of_a_script_must_pass(check):
    seat = "battlefield: [3..4 Mountain], hand: [Blaze]"
    assert check(document(seat, "{cast: Blaze, x: 0..2}")).status == "pass"
    assert check(document(seat, "{cast: Blaze, x: 0..3}")).failure.counterexample["script"][0]["x"] == 3


def test_the_printed_counterexample_runs(tmp_path):
    text = "players: {no: {battlefield: [0..3 Forest]}, B: {}}\nscript: [{never: [{player: no, can_make: '{2}'}]}]"
    printed = mtgasp("verify", written(tmp_path, text)).out.split("counterexample:\n")[1].split("\n\n")[0]
    assert yaml.safe_load(textwrap.dedent(printed))["players"]["no"] == {"battlefield": ["2 Forest"]}
    assert mtgasp("verify", written(tmp_path, printed)).status == 1


def test_find_gives_the_members_that_pass_as_scenarios(tmp_path):
    ran = mtgasp("find", written(tmp_path, WHICH_INSTANT), "--json")
    saviours = [member["picks"] for member in ran.row["members"]]
    assert saviours == [[f"B hand: {name}"] for name in ("Giant Growth", "Dispel", "Blossoming Defense")]
    assert (ran.status, ran.row["complete"], ran.row["candidates"]) == (0, True, 6)
    assert mtgasp("verify", written(tmp_path, [member["scenario"] for member in ran.row["members"]])).status == 0


def test_find_lists_the_smallest_first_and_counts_what_it_cannot_decide(starter):
    seat = "battlefield: [{one_of: [2 Sol Ring, Sol Ring, Forest, {token: Odd Thing}]}]"
    found = Scenario(document(seat, "{always: [{player: A, can_make: '{2}'}]}"), starter).find()
    assert [member.picks for member in found.members] == [["A battlefield: Sol Ring"], ["A battlefield: 2 Sol Ring"]]
    assert (found.candidates, [each.status for each in found.undecided]) == (4, ["unsupported"])


def test_find_over_a_query_says_how_many_candidates_were_unsupported(pool):
    query = "{one_of: {type: instant, cost: '{G}', text: [target creature, +3/+3]}}"
    [node] = documents_in(WHICH_INSTANT.replace("card: {one_of: [", f"card: {query} # "), "query")
    instants = [card for card in pool.texts() if "Instant" in card.type_line and card.mana_cost == "{G}"]
    fitting = [card.name for card in instants if "target creature" in card.text.lower() and "+3/+3" in card.text]
    refused = 0
    for name in fitting:
        try:
            pool.card(name)
        except UnsupportedError:
            refused += 1
    found = Scenario(node, pool).find()
    assert (found.candidates, found.as_json()["unsupported"]) == (len(fitting), refused)
    assert ["B hand: Giant Growth"] in [member.picks for member in found.members]


@pytest.mark.parametrize(
    ("query", "inside", "outside"),
    [
        ("{colors: [W, U], mana_value: 2..3}", "Absorb", "Counterspell"),
        ("{colors: [], type: legendary land}", "Gaea's Cradle", "Reflecting Pool"),
        ("{mana_value: 1, type: artifact}", "Arcum's Astrolabe", "Ornithopter"),
        ("{text: flying, type: creature}", "Serra Angel", "Giant Spider"),
    ],
)
def test_what_each_key_of_a_query_means(pool, query, inside, outside):
    names = names_matching(next(documents_in(query, "query")), pool)
    assert (inside in names, outside in names) == (True, False)
