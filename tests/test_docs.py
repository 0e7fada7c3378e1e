"""The Python in the README, in docs/ and in examples/ runs as it is printed."""

import doctest
import re
import runpy
import sys

import pytest

from asking import ROOT

PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if ">>> " in page.read_text("utf-8")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_print_what_is_shown(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = re.sub(r"(?m)^```.*", "", page.read_text("utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def printed_by(name, capsys, monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", [name, *arguments])
    runpy.run_path(str(ROOT / "examples" / "python" / name), run_name="__main__")
    return capsys.readouterr().out


def test_the_example_that_checks_plays(capsys, monkeypatch):
    printed = printed_by("check_plays.py", capsys, monkeypatch)
    assert re.findall(r"(?m)^\w+", printed) == ["legal", *["illegal"] * 5, *["invalid"] * 2]
    assert all(rule in printed for rule in ("702.11b", "601.2h", "305.2", "302.6"))


def test_the_example_of_random_games(capsys, monkeypatch):
    assert printed_by("random_games.py", capsys, monkeypatch, "2", "1").count("turn 2: nobody won") == 2


def test_the_example_of_a_new_card(capsys, monkeypatch):
    printed = printed_by("new_card.py", capsys, monkeypatch)
    assert re.findall(r"(?m)^(pass|fail)", printed) == ["pass", "fail"]
    assert "Glorious Anthem" in printed
