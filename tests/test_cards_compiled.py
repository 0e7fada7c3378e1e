"""Compiled cards: the cache, blanks, the starter set and the `cards` commands. The cards here are invented."""

import json
import subprocess
import sys

import pytest

from asking import ROOT
from mtgasp import oracle
from mtgasp.cards import Pool, compiled, make_starter
from mtgasp.cards import starter as starter_set
from mtgasp.cli import main
from mtgasp.errors import InvalidError, UnsupportedError

FROG = {"mana_cost": "{1}{G}", "type_line": "Creature — Frog", "power": "1", "toughness": "3"}
MODERN = {"legalities": {"modern": "legal", "legacy": "banned"}}
CARDS = [
    FROG | MODERN | {"name": "Glorb Newt", "oracle_text": "Flying\n{2}, {T}: You gain 7 life.", "edhrec_rank": 5},
    FROG | MODERN | {"name": "Odd Newt", "oracle_text": "Whenever the moon hums, glorb twice."},
    FROG | {"name": "Plain Newt"},
    {"name": "Day Newt // Eve Newt", "layout": "transform"}
    | {"card_faces": [FROG | {"name": "Day Newt"}, FROG | {"name": "Eve Newt"}]},
]


@pytest.fixture
def newts(tmp_path, monkeypatch):
    monkeypatch.setenv("MTGASP_CACHE", str(tmp_path / "cache"))
    (tmp_path / "newts.json").write_text(json.dumps(CARDS))
    return Pool(tmp_path / "newts.json")


@pytest.fixture
def newt_starter(newts, tmp_path, monkeypatch):
    """A starter set made for a project whose README names two of the newts."""
    (tmp_path / "README.md").write_text("Glorb Newt blocks Odd Newt.")
    (tmp_path / "starter.json").write_text(make_starter.generate(newts, tmp_path), encoding="utf-8")
    monkeypatch.setattr(starter_set, "FILE", tmp_path / "starter.json")
    starter_set._cards.cache_clear()
    yield Pool()
    starter_set._cards.cache_clear()


def run(*words):
    return main(["cards", *map(str, words)])


def test_a_card_is_what_the_compiler_gives(newts):
    expected = oracle.compile_card(newts.text("Glorb Newt"))
    assert newts.card("glorb newt") == Pool(newts.path).card("Glorb Newt") == expected
    assert newts.card("GLORB NEWT") is newts.card("Glorb Newt")


def test_a_warm_start_imports_no_grammar_even_to_refuse(newts):
    script = """
import sys
from mtgasp.cards import Pool
from mtgasp.errors import UnsupportedError
pool = Pool(sys.argv[1])
try:
    pool.card("Odd Newt")
except UnsupportedError as refusal:
    print(pool.card("Glorb Newt").name, "moon hums" in str(refusal), "mtgasp.oracle" in sys.modules)
"""
    outputs = [subprocess.check_output([sys.executable, "-c", script, newts.path], text=True) for _ in range(2)]
    assert outputs == ["Glorb Newt True True\n", "Glorb Newt True False\n"]


def test_a_new_compiler_compiles_again_and_drops_the_old_cache(newts, tmp_path, monkeypatch):
    def refuse(text):
        raise UnsupportedError("the new compiler")

    newts.card("Glorb Newt")
    monkeypatch.setattr(compiled, "compiler_version", lambda: "new")
    monkeypatch.setattr(oracle, "compile_card", refuse)
    with pytest.raises(UnsupportedError, match="the new compiler"):
        Pool(newts.path).card("Glorb Newt")
    assert [file.name for file in tmp_path.glob("cache/compiled-*")] == ["compiled-new.sqlite"]


def test_a_damaged_cache_changes_no_answer(newts, tmp_path):
    card = newts.card("Glorb Newt")
    [file] = tmp_path.glob("cache/compiled-*")
    file.write_text("junk" * 999)
    assert Pool(newts.path).card("Glorb Newt") == card


@pytest.mark.parametrize("name", ["Day Newt", "Eve Newt"])
def test_each_face_gives_the_whole_card(newts, name):
    card = newts.card(name)
    assert (card.name, card.full_name) == (name, "Day Newt // Eve Newt")
    assert [form.name for form in card.forms] == ["Day Newt", "Eve Newt"]


@pytest.mark.parametrize("name", ["Glorb Newt", "Odd Newt", "Plain Newt", "Eve Newt"])
def test_a_blank_keeps_cost_types_and_numbers(newts, name):
    card = newts.card(name, blank=True)
    assert {(fact[0], *fact[2:]) for fact in card.facts if fact[0] != "mana_cost"} == {
        ("printed_name", f'"{name}"'),
        ("printed_type", "creature"),
        ("printed_subtype", "creature", "frog"),
        ("printed_color", "g"),
        ("printed_mana_value", 2),
        ("printed_power", 1),
        ("printed_toughness", 3),
        ("cost", ("generic", 1)),
        ("cost", ("pips", "g", 1)),
    }
    assert {fact[1] for fact in card.facts if fact[0] != "cost"} == {card.id}
    assert card.abilities == ()


def test_a_blank_has_0_for_a_number_that_its_text_defined(tmp_path):
    (tmp_path / "star.json").write_text(json.dumps(CARDS[1] | {"power": "*"}))
    card = Pool(tmp_path / "star.json").card("Odd Newt", blank=True)
    assert {("printed_power", card.id, 0), ("printed_toughness", card.id, 3)} <= set(card.facts)


@pytest.mark.parametrize("name", ["Glorb Newt", "Plain Newt"])
def test_a_blank_has_its_own_id(newts, name):
    assert newts.card(name, blank=True).id != newts.card(name).id


def test_the_starter_set_has_facts_and_no_text(newts, newt_starter):
    assert newt_starter.names() == ["Glorb Newt", "Odd Newt"]
    assert newt_starter.card("glorb newt").facts == newts.card("Glorb Newt").facts
    assert [ability.line for ability in newt_starter.card("Glorb Newt").abilities] == ["", "{2}, {T}"]
    assert newt_starter.text("Glorb Newt") is None
    assert "moon" not in starter_set.FILE.read_text(encoding="utf-8")


def test_the_starter_set_has_blanks_even_of_refused_cards(newts, newt_starter):
    for name in ("Glorb Newt", "Odd Newt"):
        blank = newt_starter.card(name, blank=True)
        assert ("printed_toughness", blank.id, 3) in blank.facts
        assert (len(blank.facts), blank.abilities) == (len(newts.card(name, blank=True).facts), ())
    with pytest.raises(UnsupportedError, match="Odd Newt"):
        newt_starter.card("Odd Newt")


def test_the_starter_set_says_how_to_get_other_cards(starter):
    with pytest.raises(InvalidError, match=r"Plain Newt.*--cards or MTGASP_CARDS"):
        starter.card("Plain Newt")


def test_names_are_found_as_whole_words():
    names = ["Zürra's Newt", "Qol, the Idle", "Glorb", "Glorb Newt", "Blorp", "Newt of Qol"]
    texts = ["[2 Zurra’s Newt, Qol, the\n    Idle]", r'"a:\nGlorb Newt"', "blorp Blorps Newt of"]
    assert make_starter.mentioned(names, texts) == {"Zürra's Newt", "Qol, the Idle", "Glorb", "Glorb Newt"}


def test_the_embedded_starter_set_is_up_to_date(pool):
    # Compared apart from the assertion, since pytest takes minutes to diff texts this long.
    fresh = make_starter.generate(pool, ROOT) == starter_set.FILE.read_text(encoding="utf-8")
    assert fresh, "the starter set is stale: run `make starter`"


def test_show_prints_the_text_of_a_refused_card(newts, capsys):
    assert run("show", "Odd Newt", "--cards", newts.path) == 3
    assert "Whenever the moon hums, glorb twice." in capsys.readouterr().out


def test_show_as_json(newts, capsys):
    run("show", "Glorb Newt", "--json", "--cards", newts.path)
    shown = json.loads(capsys.readouterr().out)
    assert shown["printed"]["mana_cost"] == "{1}{G}"
    assert f"printed_power({shown['id']},1)" in shown["facts"]
