"""A card or a position that needs a rule which is left out is refused, and the refusal names that rule."""

import pytest

from asking import mtgasp, written
from mtgasp.card import CardText
from mtgasp.errors import UnsupportedError
from mtgasp.oracle import compile_card


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("{T}: Add {G/W}.", "106.8"),
        ("{T}: Add {2}.", "106.8"),
        ("{T}: Add {S}.", "106.8"),
        ("{T}: Target player loses all unspent mana and you add the mana lost this way.", "106.13"),
        ("This creature can't have more than two charge counters on it.", "122.4"),
        ("{T}: You may play a land card you own from outside the game this turn.", "400.11"),
        ("{T}: If the top card of your graveyard is a land card, draw a card.", "404.2"),
        ("Cast this spell only after your upkeep step.", "503.2"),
        ("{T}: Destroy target creature that had to attack this combat.", "506.6"),
        ("{T}: Tap target creature of an opponent's choice.", "601.7"),
        ("{T}: Change the text of target land by replacing all instances of one land type with another.", "612"),
        ("{T}: Tap target artifact that was activated this turn.", "700.10"),
        ("Worthy creatures you control get +1/+1.", "700.16"),
        ("{T}: You may reroll a die you rolled.", "705.3"),
        ("{T}: Choose a card name. Create a copy of the card with the chosen name.", "707.13"),
        ("{T}: Reveal target face-down permanent.", "708.12"),
        ("You control your opponents while they're scrying.", "723.2"),
        ("{T}: Restart the game.", "out of scope: restarting the game"),
    ],
)
def test_the_refusal_names_what_is_missing(text, name):
    with pytest.raises(UnsupportedError, match=name):
        compile_card(CardText("Newt", "Creature", "{G}", text, "1", "1"))


@pytest.mark.parametrize(
    ("player", "name"),
    [
        ({"battlefield": ["Nykthos, Shrine to Nyx", "2 Blood Pet"], "hand": ["Black Knight"]}, "removes something"),
        ({"battlefield": ["Crypt of Agadeem", "2 Blood Pet"], "hand": ["Shock"]}, "counts a graveyard"),
        ({"battlefield": ["Lotus Petal", "Underworld Breach"], "graveyard": ["Shock", "2 Forest"]}, "given up for"),
        ({"battlefield": ["Ancient Tomb", "Urza's Armor"], "hand": ["Vault Skirge"]}, "paying life after"),
        ({"battlefield": ["Kiln"], "hand": ["Shock"]}, "counts the card that is being cast"),
    ],
)
def test_a_payment_that_changes_its_own_terms_is_refused(tmp_path, player, name):
    kiln = {"name": "Kiln", "type": "Artifact", "text": "{T}: Add {R} for each card in your hand."}
    ran = mtgasp("plays", written(tmp_path, [{"cards": [kiln], "players": {"A": player, "B": {}}}]))
    assert (ran.status, name in ran.out + ran.err) == (3, True)


def test_what_entered_is_not_judged_by_the_face_that_it_has_since_turned_up(tmp_path):
    player = {"battlefield": ["Tunnel Tipster"], "hand": ["Willbender"], "mana": "{U}{U}{U}{U}{U}"}
    script = [{"cast": "Willbender", "using": ["morph"]}, {"resolve": "all"}, {"special": "Willbender"}]
    script += [{"until": "end"}]
    ran = mtgasp("show", written(tmp_path, [{"players": {"A": player, "B": {}}, "script": script}]))
    assert (ran.status, "has since turned over" in ran.out + ran.err) == (3, True)


def test_a_condition_on_the_quality_of_a_keyword_is_refused(tmp_path):
    script = [{"never": [{"has": ["protection from black"]}]}]
    ran = mtgasp("verify", written(tmp_path, [{"players": {"A": {}, "B": {}}, "script": script}]))
    assert (ran.status, 'only for "protection"' in ran.out) == (3, True)
