"""Reading and indexing card files. The cards here are invented."""

import gzip
import json
import os
import pickle
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from mtgasp.card import CardText, with_sides
from mtgasp.cards import Pool, fold, index, indexing
from mtgasp.errors import InvalidError

LEGAL = {"legalities": {"vintage": "legal"}}
NEWT = {"name": "Zürra's Newt", "mana_cost": "{1}{G}", "type_line": "Creature — Frog", "power": "1", "toughness": "3"}
NEWT_TEXT = CardText("Zürra's Newt", "Creature — Frog", "{1}{G}", power="1", toughness="3")
HITHER = {"name": "Hitherward", "mana_cost": "{R}", "type_line": "Instant", "oracle_text": "You gain 7 life."}
THITHER = {"name": "Thitherward", "mana_cost": "{U}", "type_line": "Instant", "oracle_text": "You gain 8 life."}
SPLIT = {"name": "Hitherward // Thitherward", "layout": "split", "card_faces": [HITHER, THITHER], **LEGAL}
SPLIT_TEXTS = with_sides(
    [
        CardText("Hitherward", "Instant", "{R}", "You gain 7 life.", layout="split"),
        CardText("Thitherward", "Instant", "{U}", "You gain 8 life.", layout="split"),
    ]
)


def json_lines(cards):
    return "".join(json.dumps(card) + "\n" for card in cards)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MTGASP_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def write(tmp_path):
    def write(content, name="cards.json"):
        data = content.encode() if isinstance(content, str) else content
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return tmp_path / name

    return write


@pytest.mark.parametrize("name", ["cards.json", "cards.json.gz"])
@pytest.mark.parametrize(
    "content",
    [
        json_lines([NEWT, SPLIT]),
        "\ufeff\n" + json_lines([NEWT, SPLIT]).replace("\n", "\r\n\r\n"),
        json.dumps([NEWT, SPLIT]),
        json.dumps([NEWT, SPLIT], indent=1, ensure_ascii=False),
        json.dumps({"object": "list", "data": [NEWT, SPLIT]}, indent=1),
    ],
    ids=["lines", "windows lines", "array", "indented array", "search page"],
)
def test_scryfall_formats(write, content, name):
    pool = Pool(write(content, name))
    assert pool.names() == ["Hitherward // Thitherward", "Zürra's Newt"]
    assert pool.text("Zürra's Newt") == NEWT_TEXT
    assert pool.texts() == [SPLIT_TEXTS[0], NEWT_TEXT]


WALKER = {"name": "Qol, the Idle", "type": "Planeswalker", "manaCost": "{W}", "colors": ["W"], "loyalty": "4"}
WALKER["text"] = "[+2]: You gain 7 life.\n[0]: You gain 8 life.\n[−X]: You gain X life."
HALVES = [
    {"name": SPLIT["name"], "faceName": face["name"], "side": side, "layout": "aftermath", "type": "Instant"}
    | {"manaCost": face["mana_cost"], "text": face["oracle_text"]}
    for side, face in (("b", THITHER), ("a", HITHER))
]


@pytest.mark.parametrize(
    "data",
    [
        {WALKER["name"]: [WALKER], SPLIT["name"]: HALVES},
        {"code": "AAA", "cards": [WALKER, *HALVES, *HALVES], "tokens": [{"name": "Glorb", "layout": "token"}]},
        {"AAA": {"cards": [WALKER]}, "BBB": {"cards": [WALKER, *HALVES]}},
    ],
    ids=["AtomicCards", "set", "AllPrintings"],
)
def test_mtgjson_formats(write, data):
    pool = Pool(write(json.dumps({"meta": {}, "data": data})))
    assert pool.names() == ["Hitherward // Thitherward", "Qol, the Idle"]
    text = "+2: You gain 7 life.\n0: You gain 8 life.\n−X: You gain X life."
    assert pool.text("Qol, the Idle") == CardText("Qol, the Idle", "Planeswalker", "{W}", text, loyalty="4")
    assert pool.text(SPLIT["name"]) == SPLIT_TEXTS[0]


@pytest.mark.parametrize(("colors", "expected"), [(["G"], None), ([], ""), (["G", "U"], "UG")])
def test_colors_are_stated_only_where_the_cost_does_not_give_them(write, colors, expected):
    assert Pool(write(json_lines([NEWT | {"colors": colors}]))).text(NEWT["name"]).colors == expected


@pytest.mark.parametrize("name", ["zürra's newt", "ZURRA'S NEWT", "Zürra’s Newt", "Zu\u0308rra's  Newt "])
def test_spellings(write, name):
    assert Pool(write(json_lines([NEWT]))).text(name) == NEWT_TEXT


def test_fold_joins_ligatures_and_slashes():
    assert fold("Ætherglorb//Glorb") == fold("Aetherglorb/Glorb") == fold("aetherglorb /// glorb")


def test_a_face_is_found_by_its_name(write):
    pool = Pool(write(json_lines([SPLIT])))
    assert pool.text("thitherward") == SPLIT_TEXTS[1]
    assert pool.knows("Hitherward") and not pool.knows("Hither")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "rival",
    [
        NEWT | LEGAL | {"layout": "token", "power": "9"},
        NEWT | LEGAL | {"layout": "emblem", "power": "9"},
        {"name": "Zürra's Newt // Zürra's Newt", "layout": "art_series", "card_faces": [{"name": NEWT["name"]}] * 2},
        {"name": NEWT["name"], "type_line": "Card"},
        NEWT | {"power": "9", "legalities": {"vintage": "not_legal"}},
        {"name": "Zürra's Newt // Hitherward", "layout": "prepare", "card_faces": [NEWT, HITHER], **LEGAL},
        {"name": "Zürra's Newt // Zürra's Newt", "layout": "reversible_card", **LEGAL}
        | {"card_faces": [NEWT | {"power": "9"}] * 2},
    ],
    ids=["token", "emblem", "art", "divider", "playtest", "face", "reversible"],
)
def test_nothing_shadows_a_real_card(write, rival, order):
    assert Pool(write(json_lines([rival, NEWT | LEGAL][::order]))).text(NEWT["name"]) == NEWT_TEXT


def test_an_unknown_layout_does_not_stop_the_rest(write):
    pool = Pool(write(json_lines([{"name": "Glorb", "layout": "origami"}, NEWT])))
    assert pool.text("Glorb").layout == "origami"
    assert pool.text(NEWT["name"]) == NEWT_TEXT


@pytest.mark.parametrize(("typed", "meant"), [("Zuras Newt", "Zürra's Newt"), ("Qol", "Qol, the Idle")])
def test_an_unknown_name_gets_a_suggestion(write, typed, meant):
    pool = Pool(write(json_lines([NEWT, NEWT | {"name": "Qol, the Idle"}])))
    with pytest.raises(InvalidError) as raised:
        pool.card(typed)
    assert str(raised.value) == f'unknown card "{typed}" (did you mean "{meant}"?)'


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (json_lines([NEWT, SPLIT])[:-20], 2, "cut short"),
        (json_lines([NEWT]) + "\n{oops}\n", 3, "not valid JSON"),
        ("[\n" + json.dumps(NEWT) + ",\n{", 3, "cut short"),
        ("name: Glorb\n", 1, "not valid JSON"),
        (json_lines([NEWT, {"name": "Glorb"}]), 2, '"Glorb".*no "type_line"'),
        (json_lines([NEWT | {"oracle_text": 3}]), 1, '"oracle_text" is not a string'),
        (json_lines([NEWT, 7]), 2, "not a Scryfall or MTGJSON card"),
        (json.dumps({"data": {"Glorb": 7}}), 1, "not a Scryfall or MTGJSON card"),
        ("", None, "no cards"),
        ("[]", None, "no cards"),
        (gzip.compress(b"[]", mtime=0), None, "must end in .gz"),
    ],
)
def test_a_malformed_file(write, cache, content, line, cause):
    path = write(content)
    with pytest.raises(InvalidError, match=cause) as raised:
        Pool(path)
    assert (raised.value.place.file, raised.value.place.line) == (str(path), line)
    assert not list(cache.iterdir())


@pytest.mark.parametrize(
    ("content", "cause"),
    [(gzip.compress(json_lines([NEWT]).encode(), mtime=0)[:-12], "cut short"), (b"[]", "not valid gzip")],
)
def test_a_broken_gzip_file(tmp_path, content, cause):
    (tmp_path / "cards.gz").write_bytes(content)
    with pytest.raises(InvalidError, match=f"cards.gz: .*{cause}"):
        Pool(tmp_path / "cards.gz")


@pytest.mark.parametrize(("name", "cause"), [("absent.json", "No such file"), ("", "not a regular file")])
def test_a_path_that_is_no_file(tmp_path, name, cause):
    with pytest.raises(InvalidError, match=cause):
        Pool(tmp_path / name)


def test_an_unusable_cache_folder(write, cache):
    cache.write_text("in the way")
    with pytest.raises(InvalidError, match="MTGASP_CACHE"):
        Pool(write(json_lines([NEWT])))


def test_the_argument_wins_over_the_environment(write, monkeypatch):
    monkeypatch.setenv("MTGASP_CARDS", str(write(json_lines([NEWT]), "one.jsonl")))
    assert Pool().names() == [NEWT["name"]]
    assert Pool(write(json_lines([SPLIT]), "other.jsonl")).names() == [SPLIT["name"]]


def test_a_later_start_does_not_read_the_file(write):
    path = write(json_lines([NEWT]))
    Pool(path)
    before = path.stat()
    path.write_bytes(b"?" * before.st_size)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert Pool(path).text(NEWT["name"]) == NEWT_TEXT


def test_a_changed_file_replaces_only_its_own_index(write, cache):
    Pool(write(json_lines([SPLIT]), "other.jsonl"))
    Pool(write(json_lines([NEWT])))
    assert Pool(write(json_lines([NEWT | {"power": "11"}]))).text(NEWT["name"]).power == "11"
    assert len(list(cache.iterdir())) == 2


@pytest.mark.parametrize(
    "harm", [os.remove, lambda file: file.write_text("junk" * 999), lambda file: file.write_text("")]
)
def test_a_lost_or_damaged_index_is_rebuilt(write, cache, harm):
    pool = Pool(write(json_lines([NEWT])))
    [file] = cache.iterdir()
    harm(file)
    assert pool.text(NEWT["name"]) == NEWT_TEXT


def test_an_interrupted_build_leaves_no_index(write, cache, monkeypatch):
    def interrupt(database, entries):
        database.execute("CREATE TABLE names (key)")
        raise KeyboardInterrupt

    monkeypatch.setattr(indexing, "_fill", interrupt)
    with pytest.raises(KeyboardInterrupt):
        Pool(write(json_lines([NEWT])))
    assert not list(cache.iterdir())


def test_a_build_that_is_killed_leaves_a_usable_cache(write, cache):
    path = write(json_lines([NEWT]))
    dies_with_half_a_draft = """
import os, pathlib, sys, mtgasp.cards
pathlib.Path.replace = lambda draft, _: (os.truncate(draft, 100), os._exit(9))
mtgasp.cards.Pool(sys.argv[1])
"""
    assert subprocess.run([sys.executable, "-c", dies_with_half_a_draft, path]).returncode == 9
    assert [file.suffix for file in cache.iterdir()] == [".tmp"]
    assert Pool(path).text(NEWT["name"]) == NEWT_TEXT
    assert [file.suffix for file in cache.iterdir()] == [".sqlite"]


def test_an_index_from_another_version_is_rebuilt(write, cache, monkeypatch):
    path = write(json_lines([NEWT]))
    with monkeypatch.context() as other_version:
        other_version.setattr(index, "reader_version", lambda: "old")
        other_version.setattr(indexing, "dump_text", lambda face: "another format")
        Pool(path)
    assert Pool(path).text(NEWT["name"]) == NEWT_TEXT
    assert len(list(cache.iterdir())) == 1


def test_concurrent_first_starts(write, cache):
    path = write(json_lines(NEWT | {"name": f"Newt {number}"} for number in range(3000)))
    command = [sys.executable, "-c", "import sys, mtgasp.cards as c; print(len(c.Pool(sys.argv[1]).names()))", path]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    assert [process.communicate()[0] for process in processes] == ["3000\n"] * 3
    assert len(list(cache.iterdir())) == 1


def test_a_pool_can_be_pickled(write):
    assert pickle.loads(pickle.dumps(Pool(write(json_lines([NEWT]))))).text(NEWT["name"]) == NEWT_TEXT


def test_the_pool_has_every_card_of_its_file(pool, card_file):
    with (gzip.open if card_file.suffix == ".gz" else open)(card_file, "rt", encoding="utf-8") as lines:
        cards = [card for card in map(json.loads, lines) if "legal" in card["legalities"].values()]
    assert {card["name"] for card in cards} <= set(pool.names())


@pytest.mark.parametrize(
    ("sample", "least"), [("AtomicCards.json.gz", 50), ("mtgjson-set.json", 50), ("scryfall-full.json.gz", 29_000)]
)
def test_samples_agree_with_the_pool(pool, data, sample, least):
    if not (data / "samples" / sample).exists():
        pytest.skip("needs the samples beside the card file")
    other = Pool(data / "samples" / sample)
    type_lines = [other.text(name).type_line for name in pool.face_names() if other.knows(name)]
    assert [line for line in type_lines if re.match("Token|Card|Emblem", line)] == []
    pairs = [(other.text(name), pool.text(name)) for name in other.names() if pool.knows(name)]
    pairs = [(replace(a, sides=()), replace(b, sides=())) for a, b in pairs]
    # Texts and type lines have had errata since the samples were taken.
    pairs = [(a, b) for a, b in pairs if (a.text, a.type_line) == (b.text, b.type_line)]
    assert len(pairs) >= least
    if sample.startswith("scryfall"):
        # That sample calls a few Sagas "normal", and puts an Adventure's cost on its land.
        pairs = [(replace(a, layout="saga") if b.layout == "saga" else a, b) for a, b in pairs]
        pairs = [(a, b) for a, b in pairs if not (a.layout == "adventure" and "Land" in a.type_line)]
    assert [(a, b) for a, b in pairs if a != b] == []


def test_a_file_that_was_stripped_of_its_text_is_refused(write):
    with pytest.raises(InvalidError, match="no rules text"):
        Pool(write(json_lines([NEWT, HITHER | {"oracle_text": None}])))
