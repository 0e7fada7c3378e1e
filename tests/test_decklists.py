"""Deck lists, dealt by seed."""

from collections import Counter

import pytest

from asking import mtgasp, written
from mtgasp.scenario.files import read_documents

CARDS = {"Mountain": 52, "Shock": 4, "Isamaru, Hound of Konda": 4}
MTGO = "4 Shock\n52 Mountain\n4 Isamaru, Hound of Konda\n\n3 Island\n"
ARENA = """About\nName My 60 cards\n\nCompanion\n1 Island (M21) 263\n
Deck\n4 Isamaru, Hound of Konda (J25) 211\n50 Mountain (ANB) 114\n\n2 Mountain (PLST) M21-269 *F*\n4 Shock (M21) 159\n
Sideboard\n3 Island (M21) 263\n"""
DEK = """<?xml version="1.0" encoding="utf-8"?>\n<Deck>\n<NetDeckID>0</NetDeckID>
<Cards CatID="1" Quantity="52" Sideboard="false" Name="Mountain" />
<Cards CatID="2" Quantity="4" Sideboard="false" Name="Shock" />
<Cards CatID="3" Quantity="4" Sideboard="false" Name="Isamaru, Hound of Konda" />
<Cards CatID="4" Quantity="3" Sideboard="true" Name="Island" />\n</Deck>"""
TYPED = "\ufeff// Spells\r\n4x Shock\r\n\r\n4\tIsamaru, Hound of Konda\r\n\r\n52 Mountain \r\nSB: 3 Island\r\n"


def game(folder, deck, first="deck: deck.txt"):
    written(folder, deck, "deck.txt")
    return written(folder, f"players:\n  A: {{{first}}}\n  B: {{deck: deck.txt}}\n")


def dealt(*arguments):
    [document] = read_documents(str(game(*arguments)))
    return document.plain()["players"]


@pytest.mark.parametrize("deck", [ARENA, DEK, TYPED], ids=["Arena", "dek", "typed"])
def test_every_format_deals_the_same_game(tmp_path, deck):
    players = dealt(tmp_path, deck)
    assert (len(players["A"]["hand"]), Counter(players["A"]["hand"] + players["A"]["library"])) == (7, CARDS)
    assert players["A"]["sideboard"] == ["Island"] * 3
    assert players == dealt(tmp_path, MTGO)


def test_seeds_and_seats_shuffle_differently(tmp_path):
    games = [dealt(tmp_path, MTGO, f"deck: {{file: deck.txt, seed: {seed}}}") for seed in range(5)]
    assert len({tuple(players["A"]["library"]) for players in games} | {tuple(games[0]["B"]["library"])}) == 6


def test_a_wish_finds_the_sideboard_and_not_the_maybeboard(tmp_path):
    deck = ["40 Forest", "Companion", "1 Blaze", "Sideboard", "1 Blaze", "1 Shock", "Maybeboard", "1 Divination"]
    player = {"mana": "{R}{R}", "hand": ["Burning Wish"], "deck": {"list": deck}}
    script = [
        {"always": [{"zone": "sideboard", "count": 2}]},
        {"cast": "Burning Wish"},
        {"resolve": "all"},
        {"possibly": [{"card": "Blaze", "zone": "hand"}]},
        {"outcomes": 2},
    ]
    assert mtgasp("verify", written(tmp_path, [{"players": {"A": player, "B": {}}, "script": script}])).status == 0


@pytest.mark.parametrize(("hand", "status"), [("Shock", 0), ("Burning Wish", 2)])
def test_a_sideboard_is_read_only_if_a_card_can_reach_it(tmp_path, hand, status):
    first = f"life: '1..2', hand: [{hand}], deck: {{list: [40 Forest, Sideboard, 1 Unheard Of]}}"
    assert mtgasp("verify", "--jobs", "2", game(tmp_path, MTGO, first)).status == status


def test_a_dealt_position_is_played(tmp_path):
    first = "hand: [Island], deck: {list: [40 Forest], hand: 1}"
    plays = mtgasp("plays", "--json", game(tmp_path, MTGO, first)).row["plays"]
    assert {play.get("play") for play in plays} == {"Forest", "Island", None}


@pytest.mark.parametrize(
    "deck", ["Commander\n1 Isamaru, Hound of Konda\n\nDeck\n99 Plains", "99 Plains\n\n1 Isamaru, Hound of Konda"]
)
def test_a_commander_starts_in_the_command_zone(tmp_path, deck):
    player = dealt(tmp_path, deck)["A"]
    assert player["command"] == [{"card": "Isamaru, Hound of Konda", "commander": True}]
    assert (player["life"], len(player["library"])) == (40, 92)


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        ("56 Mountain\n4 Shokc", 'deck.txt:2: unknown card "Shokc" (did you mean "Shock"?)'),
        ("56 Mountain\nShock", "deck.txt:2: expected a count and a name"),
        ("999999999 Forest", "deck.txt:1: the count must be from 0 to 5,000"),
        ("36 Shock\n\n24 Mountain", "deck.txt:3: a blank line may or may not start a sideboard"),
        ("Sideboard\n4 Shock", "case.yaml:2: the deck list has no cards"),
        (DEK.replace('Quantity="4"', "", 1), "deck.txt:5: expected a whole number for Quantity"),
        (DEK[:-9], "deck.txt:7: broken XML"),
    ],
)
def test_a_fault_is_placed_in_the_list(tmp_path, deck, message):
    ran = mtgasp("plays", game(tmp_path, deck))
    assert (ran.status, message in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        ("deck: absent.txt", "No such file"),
        ("deck: {file: deck.txt, blank: [Swamp]}", 'no "Swamp"'),
        ("deck: deck.txt, library: []", "can't also have"),
        ("deck: {}", "either"),
    ],
)
def test_a_fault_is_placed_in_the_scenario(tmp_path, first, cause):
    ran = mtgasp("plays", game(tmp_path, MTGO, first))
    assert (ran.status, "case.yaml:2: " in ran.err, cause in ran.err) == (2, True, True)


def test_listed_cards_can_be_played_blank(tmp_path):
    player = dealt(tmp_path, MTGO, "deck: {file: deck.txt, blank: [shock, Isamaru, Hound of Konda]}")["A"]
    blanks = [each for each in player["hand"] + player["library"] if each != "Mountain"]
    assert Counter((each["card"], each["blank"]) for each in blanks) == {(name, True): 4 for name in [*CARDS][1:]}


def test_check_names_every_card_that_cannot_be_played(tmp_path):
    cards = [
        {"name": name, "layout": "normal", "type_line": "Instant", "oracle_text": text}
        for name, text in {"Jig": "Dance.", "Reel": "Dance again.", "Peer": "Draw a card."}.items()
    ]
    pool = written(tmp_path, cards, "cards.jsonl")
    deck = written(tmp_path, "4 Jig\n4 Peer\n2 Reel\n2 Reel\nSideboard\n1 Unheard Of", "deck.txt")
    ran = mtgasp("cards", "check", deck, "--cards", pool, "--json")
    assert (ran.status, ran.row["cards"], [each["name"] for each in ran.row["refused"]]) == (3, 3, ["Jig", "Reel"])
    assert 'blank: ["Jig", "Reel"]' in mtgasp("cards", "check", deck, "--cards", pool).out


@pytest.mark.parametrize(("card", "refused"), [("Shock", []), ("Burning Wish", ["Unheard Of"])])
def test_check_takes_in_the_sideboard_if_a_card_can_reach_it(tmp_path, card, refused):
    deck = written(tmp_path, f"4 {card}\nSideboard\n1 Unheard Of", "deck.txt")
    assert [each["name"] for each in mtgasp("cards", "check", deck, "--json").row["refused"]] == refused
