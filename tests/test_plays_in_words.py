"""A play can be given in words: as it is printed, or as a person would type it."""

import pytest

from mtgasp import InvalidError, Position, batch

ISAMARU = "Isamaru, Hound of Konda"
TRICKY = {"name": "Strike at Dawn", "cost": "{R}", "type": "Instant", "text": "Tap up to two target creatures."}
BOARD = {
    "cards": [TRICKY],
    "players": {
        "A": {
            "battlefield": ["Mountain", "Taiga", ISAMARU, "2 Grizzly Bears"],
            "hand": ["Blaze", "Strike at Dawn", "Forest", "Healing Salve"],
            "mana": "{W}",
        },
        "B": {"battlefield": ["Grizzly Bears", "Hill Giant", "Island"]},
    },
}


@pytest.fixture(scope="module")
def position():
    return Position(BOARD)


def test_what_is_printed_reads_back(position):
    attacking = position.choose(f"attack with {ISAMARU} and Grizzly Bears")
    for start, plays in [
        (position, position.legal_plays() + position.legal_plays(expand=True)[::3] + position.attacks()),
        (attacking, attacking.blocks()),
    ]:
        assert batch(start.choose, map(str, plays)) == batch(start.choose, plays)
        assert all(batch(start.why, map(str, plays)))


@pytest.mark.parametrize(
    ("words", "step"),
    [
        ("Cast Blaze for X = 1 at B.", {"cast": "Blaze", "x": 1, "targets": ["B"]}),
        ("cast Strike at Dawn", {"cast": "Strike at Dawn"}),
        (
            f"cast Strike at Dawn targeting {ISAMARU} and Hill Giant",
            {"cast": "Strike at Dawn", "targets": [ISAMARU, "Hill Giant"]},
        ),
        ("activate Taiga ability 2", {"activate": "Taiga", "ability": 2}),
        (f"attack B with {ISAMARU}, Grizzly Bears", {"attack": [ISAMARU, "Grizzly Bears"]}),
        ("pass", {"pass": "A"}),
        ("2. I play **Forest**.", {"play": "Forest"}),
        ("- Attack with Isamaru", {"attack": [ISAMARU]}),
        ("cast Healing Salve mode 2 targeting Isamaru", {"cast": "Healing Salve", "modes": [2], "targets": [ISAMARU]}),
    ],
)
def test_typed_words_mean_the_step(position, words, step):
    assert position.choose(words) == position.choose(step)


@pytest.mark.parametrize("words", ["cast Blaze twice", "cast Blaze; then attack", "I would not attack", "A: win"])
def test_words_that_are_not_understood_are_never_dropped(position, words):
    with pytest.raises(InvalidError):
        position.why(words)


def test_a_play_can_be_put_down_to_one_player(position):
    assert position.why("activate Island")
    assert position.why("activate Island", player="A").rules == ["602.2"]
    assert position.why("B: activate Island", player="A")


def test_abilities_can_be_named_as_players_name_them():
    board = {"mana": "{C}", "battlefield": ["Jace Beleren", "Bonesplitter", "Hill Giant"]}
    position = Position({"players": {"A": board, "B": {}}})
    assert position.choose("Equip Bonesplitter to Hill Giant") == position.choose({"activate": "Bonesplitter"})
    assert position.choose("activate Jace Beleren's +2 ability").holds({"counters": {"loyalty": 5}})
    assert not position.why("activate Jace Beleren's -10 ability targeting B")


def test_a_short_name_that_two_cards_share_is_not_guessed():
    cards = [{"name": f"Zug, the {title}", "type": "Creature", "power": 1, "toughness": 1} for title in ("Old", "New")]
    position = Position({"cards": cards, "players": {"A": {"battlefield": [each["name"] for each in cards]}, "B": {}}})
    with pytest.raises(InvalidError):
        position.why("attack with Zug")
