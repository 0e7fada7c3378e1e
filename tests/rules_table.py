"""Write docs/rules.md from the rulebook's numbering and the project's citations. Usage: rules_table.py RULES.TXT"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from mtgasp.engine.rulebook import rule_files
from mtgasp.oracle.keywords import ACTIONS, KEYWORDS
from mtgasp.verifying.results import documents_under

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "rules.md"

_HEAD = """\
# Rules covered

Made by `make generated`, against the Comprehensive Rules of 2026-08-07. A rule is *encoded* if asp/ or the compiler \
cites it or one of its subrules, or defines its keyword, and *shown* if a scenario cites it. An encoded rule may \
still have subrules that aren't. A card or position that needs what isn't modelled is refused.

| Section | Encoded | Shown | Left out | Reason |
|---|---|---|---|---|
"""
_OUT_OF_SCOPE = (100, 103, 123, 407, 717, 729, 801, *range(803, 812), 901, 902, 904, 905, *range(311, 316))
_REASON = {True: "out of scope", False: "not modelled yet, or needs no rule of its own"}


def numbers_in(rulebook):
    return set(re.findall(r"^(\d{3}(?:\.\d+[a-z]*)?)\b", rulebook, re.M))


def cited_in_code():
    files = [*rule_files(), *sorted((ROOT / "solver" / "mtgasp" / "oracle").rglob("*.py"))]
    cited = set()
    for section, first, letter, last in re.findall(
        r"\b(\d{3})\.(\d+)([a-z]?)(?:-(\d+)\b)?", "".join(file.read_text(encoding="utf-8") for file in files)
    ):
        cited.add(f"{section}.{first}{letter}")
        cited.update(f"{section}.{number}" for number in range(int(first) + 1, int(last or 0) + 1))
    return cited


def _keywords_defined(rulebook):
    headings = re.findall(r"^(70[12]\.\d+)\. (.+?)!?$", rulebook, re.M)
    defined = {name.lower().removesuffix(" !") for name in (*KEYWORDS, *ACTIONS)}
    return {number for number, name in headings if name.lower() in defined}


def cited_by(documents, key):
    fields = (document.fields("a scenario") for document in documents)
    return {each.text(key) for field in fields if key in field for each in field[key].members(key)}


def _by_section(citations):
    sections = defaultdict(set)
    for section, number in (match.groups() for each in citations if (match := re.match(r"(\d{3})\.(\d+)", each))):
        sections[int(section)].add(int(number))
    return sections


def _ranges(numbers):
    starts = sorted(number for number in numbers if number - 1 not in numbers)
    ends = sorted(number for number in numbers if number + 1 not in numbers)
    return ", ".join(str(start) if start == end else f"{start}–{end}" for start, end in zip(starts, ends, strict=True))


def page(rulebook):
    documents = documents_under([str(ROOT / "examples"), str(ROOT / "tests" / "scenarios")])
    encoded = _by_section(cited_in_code() | _keywords_defined(rulebook))
    shown = _by_section(cited_by(documents, "rules"))
    rows = []
    for section, numbers in sorted(_by_section(numbers_in(rulebook)).items()):
        left = numbers - encoded[section] - shown[section]
        reason = _REASON[section in _OUT_OF_SCOPE] if left else ""
        cells = [*map(_ranges, (encoded[section], shown[section], left)), reason]
        rows.append(f"| {section} | {' | '.join(cells)} |\n")
    return _HEAD + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(page(Path(sys.argv[1]).read_text(encoding="utf-8")), encoding="utf-8")
