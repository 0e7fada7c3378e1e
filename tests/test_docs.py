"""The commands and Python of the README, docs/ and examples/ run as printed, and the pages' links lead somewhere."""

import doctest
import re
import runpy
import shlex
import sys

import pytest

from asking import ROOT, mtgasp, written

PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
COMMANDS = dict(shown for text in PAGES.values() for shown in re.findall(r"(?m)^\$ mtgasp (.*)\n([^$`]*)", text))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", PAGES.get(page, ""))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / path).resolve() if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), f"{page.name}: {path}#{anchor}"


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_prints_what_is_shown(command, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    anvil = written(tmp_path, re.search(r"```yaml\n(.*?)```", PAGES[ROOT / "README.md"], re.S)[1])
    printed = mtgasp(*(anvil if word == "anvil.yaml" else word for word in shlex.split(command))).out
    assert re.fullmatch(".*".join(map(re.escape, COMMANDS[command].split("…\n"))), printed, re.S), printed


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in PAGES[page]], ids=lambda page: page.name)
def test_the_examples_print_what_is_shown(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = re.sub(r"(?m)^```.*", "", PAGES[page])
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
