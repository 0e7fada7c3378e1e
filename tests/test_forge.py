"""Forge's state files mean what the scenario beside each says."""

import pytest
import yaml

from asking import mtgasp, written
from mtgasp.scenario.files import documents_in

STATE = """\
# A comment
[metadata]
Name:Two: a puzzle
Goal:Win
[State]
Turn=3
ActivePlayer=AI
ActivePhase=Main2
HumanLife=7
humancounters=POISON=2
humanlandsplayed=1
humanmanapool=R G
humanhand=Shock|Set:M19;Isamaru, Hound of Konda;
humanplay=Bonesplitter|Attaching:1;Semblance Anvil|Imprinting:2;Forest|Tapped|Owner:AI
humangraveyard=Island;Swamp
humanlibrary=Plains;Mountain
humanexile=Divination|Id:2
p1battlefield=Grizzly Bears|Id:1|Counters:P1P1=2,TIME=1|Damage:1|SummonSick;T:wb_1_1_spirit_flying;T:c_a_treasure_sac
"""
SAME = """
name: "Two: a puzzle"
turn: {number: 3, player: ai, step: main2}
players:
  human:
    life: 7
    counters: {poison: 2}
    lands_played: 1
    mana: "{R}{G}"
    hand: [Shock, "Isamaru, Hound of Konda"]
    battlefield:
      [{card: Bonesplitter, attached_to: Grizzly Bears}, Semblance Anvil, {card: Forest, tapped: true, owner: ai}]
    graveyard: [Swamp, Island]
    library: [Plains, Mountain]
    exile: [{card: Divination, exiled_with: Semblance Anvil}]
  ai:
    library: []
    battlefield:
      - {card: Grizzly Bears, counters: {"+1/+1": 2, time: 1}, damage: 1, sick: true}
      - {token: 1/1 white and black Spirit creature with flying}
      - {token: Treasure}
"""


def translated(text):
    [document] = documents_in(text, "state.txt")
    return document.plain()


@pytest.mark.parametrize("text", [STATE, "\ufeff" + STATE.replace("\n", " \r\n").replace("=", " = ")])
def test_a_state_is_the_position_that_it_describes(tmp_path, text):
    theirs = mtgasp("outcomes", "--json", written(tmp_path, text, "state.pzl"))
    assert (theirs.status, theirs.row) == (0, mtgasp("outcomes", "--json", written(tmp_path, SAME)).row)


@pytest.mark.parametrize(
    ("card", "entry"),
    [
        ("X|EnchantingPlayer:P1|ExiledWith:07", "{card: X, attached_to: p1, exiled_with: 'Id:7'}"),
        ("X|ChosenColor:Red,Blue|ChosenType:Elf|NamedCard:Y, Z", "{card: X, chosen: [Red, Blue, Elf, name: 'Y, Z']}"),
        ("X|Transformed|IsCommander|FaceDown", "{card: X, transformed: true, commander: true, face_down: true}"),
        ("X|Monstrous|FaceDown:Cloaked", "{card: X, designations: [monstrous], face_down: cloak}"),
        ("X|Counters:M0M1=2|Attacking", "{card: X, counters: {'-0/-1': '2'}, attacking: p1}"),
        ("T:c_1_1_a_thopter_flying", "{token: 1/1 colorless Thopter artifact creature with flying}"),
        ("T:w_1_1_human_soldier", "{token: 1/1 white Human Soldier creature}"),
        ("T:r_2_2_cat_firststrike_haste", "{token: 2/2 red Cat creature with first strike and haste}"),
    ],
)
def test_what_follows_a_name(card, entry):
    assert translated(f"p0battlefield={card}")["players"]["p0"]["battlefield"] == [yaml.safe_load(entry)]


def test_attackers_meet_the_phase_that_forge_advances_to(tmp_path):
    text = """activephase=COMBAT_DECLARE_ATTACKERS\nactivephaseadvance=MAIN2\nremovesummoningsickness=true
p0battlefield=Grizzly Bears|Attacking|SummonSick;Hill Giant|Attacking:5
p1battlefield=Jace Beleren|Id:5|Counters:LOYALTY=4"""
    [outcome] = mtgasp("outcomes", "--json", written(tmp_path, text, "state.txt")).row["outcomes"]
    players = outcome["position"]["players"]
    assert (players["p1"]["life"], players["p1"]["battlefield"][0]["counters"]) == (18, {"loyalty": 1})
    assert "sick" not in str(players["p0"])


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("p0precast=Shock:Script", 3, "`p0precast` runs one of Forge's own card scripts"),
        ("HumanPutOnStack=Shock", 3, "`humanputonstack` runs one of Forge's"),
        ("ability1=AB$ Draw", 3, "`ability1` runs one of Forge's"),
        ("p0hand=Forest|ExecuteScript:Trig", 3, "`ExecuteScript` on Forest runs one of Forge's"),
        ("p0play=Forest|Glowing", 3, "`Glowing` on Forest is not supported"),
        ("p0play=T:marit_lage", 3, '"marit_lage" is not supported'),
        ("p0play=T:c_0_1_eldrazi_spawn_sac", 3, "can't read the token"),
        ("p0hnad=Forest", 2, 'did you mean "p0hand"'),
        ("p0hand=Forrest", 2, 'did you mean "Forest"'),
        ("P1Life=3", 2, "given twice"),
        ("ailife=3", 2, "repeats an earlier key"),
        ("p0life=lots", 2, "expected a whole number"),
        ("activephase=COMBAT", 2, "is not a phase"),
        ("activeplayer=p2", 2, "is not a player"),
        ("p0play=Bonesplitter|Attaching:4", 2, '"Id:4" is nothing in this position'),
        ("p0play=Forest|Imprinting:4", 2, "no card has Id:4"),
        ("Forest;Island", 2, "expected key=value"),
    ],
)
def test_a_refusal_names_its_line(tmp_path, line, status, cause):
    file = written(tmp_path, f"# A state\n\n[state]\np1life=4\n{line}\n", "state.pzl")
    ran = mtgasp("plays", file)
    assert (ran.status, f"{file}:5: " in ran.err, cause in ran.err) == (status, True, True)


@pytest.mark.parametrize(("puzzle", "life", "hand"), [("PP01", 7, 4), ("PS_AKH1", 14, 4), ("PS_M191", 12, 4)])
def test_a_real_puzzle_loads(data, card_file, puzzle, life, hand):
    [board] = mtgasp("show", data / f"forge/{puzzle}.pzl", "--cards", card_file, "--json").row["states"]
    assert (board["players"]["ai"]["life"], len(board["players"]["human"]["hand"])) == (life, hand)


def test_a_real_puzzle_that_needs_a_script_is_refused(data, card_file):
    ran = mtgasp("show", data / "forge/PS_MKM1.pzl", "--cards", card_file)
    assert (ran.status, "p0precast" in ran.err) == (3, True)


@pytest.mark.parametrize("aim", ["Goal:Survive", "Turns:2"])
def test_a_puzzle_with_another_goal_is_not_solved_as_a_win(tmp_path, aim):
    file = written(tmp_path, f"[metadata]\n{aim}\n[state]\nhumanlife=3\nailife=3\n", "case.pzl")
    ran = mtgasp("solve", file)
    assert (ran.status, "case.pzl:2: " in ran.err) == (3, True)
    assert mtgasp("solve", file, "--goal", "{player: human, life: 3}", "--json").row["solved"]


def test_speed_and_a_face_down_exiled_card_are_read(tmp_path):
    state = tmp_path / "state.txt"
    state.write_text("humanlife=20\nhumanspeed=3\nhumanexile=Shock|FaceDown\nailife=20\n")
    shown = mtgasp("show", state).out
    assert ("speed 3" in shown, "exile: Shock (face down)" in shown) == (True, True)
