"""Write docs/rules.md from the rulebook's numbering and the project's citations. Usage: rules_table.py RULES.TXT"""

import re
import sys
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

from mtgasp.engine.rulebook import rule_files
from mtgasp.oracle.keywords import ACTIONS, KEYWORDS
from mtgasp.verifying.reading import documents_under

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "rules.md"
LEFT_OUT = tomllib.loads((ROOT / "tests" / "left_out.toml").read_text(encoding="utf-8"))

_PAGE = """\
# Rules covered

Made by `make generated`, against the Comprehensive Rules of 2026-08-07. The reasons are kept in \
[tests/left_out.toml](../tests/left_out.toml). A card or position that needs what is *not modelled* or *out of scope* \
is refused, unless its reason says otherwise.

## The rulebook's examples

Of its {examples} examples, **{shown} are scenarios** in `tests/scenarios/rulebook_examples/`. Each names its example, \
as in `source: example 2 of 707.3`; here that is 707.3#2.

| Without a scenario | Reason | Examples |
|---|---|---|
{example_rows}

## Rules

A rule is *encoded* if asp/ or the compiler cites it or one of its subrules, or defines its keyword, and *shown* if a \
scenario cites it. An encoded rule may still have subrules that aren't.

| Rules | Number |
|---|---|
{totals}

| Section | Encoded | Shown | Left out |
|---|---|---|---|
{section_rows}
"""
_UNEXPLAINED = ("No reason given", "")


def numbers_in(rulebook):
    return set(re.findall(r"^(\d{3}(?:\.\d+[a-z]*)?)\b", rulebook, re.M))


def examples_in(rulebook):
    counts, rule = Counter(), None
    for number in re.findall(r"^(?:(\d{3}\.\d+[a-z]*)|\s*Example:)", rulebook, re.M):
        rule = number or rule
        counts[rule] += not number
    return {f"{rule}#{place + 1}" for rule, count in counts.items() for place in range(count)}


def examples_shown(documents):
    found = (re.fullmatch(r"example (\d+) of (\S+)", source) for source in cited_by(documents, "source"))
    return {f"{match[2]}#{match[1]}" for match in found if match}


def excused(table):
    """Each rule, section or example in that table of left_out.toml, with its kind of reason and the reason."""
    return [
        (number, (kind, reason))
        for kind, reasons in LEFT_OUT[table].items()
        for reason, citations in reasons.items()
        for citation in citations.split()
        for number in _spelt_out(citation)
    ]


def _spelt_out(citation):
    match = re.fullmatch(r"(\d+)\.(\d+)[a-z]?-(\d+)", citation)
    if not match:
        return [citation]
    return [citation.split("-")[0], *(f"{match[1]}.{each + 1}" for each in range(int(match[2]), int(match[3])))]


def cited_in_code():
    files = [*rule_files(), *sorted((ROOT / "solver" / "mtgasp" / "oracle").rglob("*.py"))]
    code = "".join(file.read_text(encoding="utf-8") for file in files)
    return {number for each in re.findall(r"\b\d{3}\.\d+[a-z]?(?:-\d+\b)?", code) for number in _spelt_out(each)}


def _keywords(rulebook):
    return {number: name.lower() for number, name in re.findall(r"^(70[12]\.\d+)\. (.{1,40}?)!?$", rulebook, re.M)}


def _keywords_defined(rulebook):
    defined = {name.lower().removesuffix(" !") for name in (*KEYWORDS, *ACTIONS)}
    return {number for number, name in _keywords(rulebook).items() if name in defined}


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


def sections(rulebook, documents):
    """Each section's number, the rules encoded, those shown, and the others by their reason."""
    encoded = _by_section(cited_in_code() | _keywords_defined(rulebook))
    shown = _by_section(cited_by(documents, "rules"))
    reasons = dict(excused("rules"))
    for section, numbers in sorted(_by_section(numbers_in(rulebook)).items()):
        left = defaultdict(set)
        for number in sorted(numbers - encoded[section] - shown[section]):
            left[reasons.get(f"{section}.{number}") or reasons.get(str(section), _UNEXPLAINED)].add(number)
        yield section, encoded[section], shown[section], left


def unexplained(rulebook, documents):
    return [f"{section}.{each}" for section, *_, left in sections(rulebook, documents) for each in left[_UNEXPLAINED]]


def _left_out(section, left, keywords):
    for (kind, reason), numbers in left.items():
        names = [name for number in sorted(numbers) if (name := keywords.get(f"{section}.{number}"))]
        yield f"{_ranges(numbers)}: *{kind.lower()}*, {reason}" + (f" ({', '.join(names)})" if names else "")


def _table(rows):
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in rows)


def page(rulebook):
    documents = list(documents_under([str(ROOT / "examples"), str(ROOT / "tests" / "scenarios")]))
    keywords, totals, rows = _keywords(rulebook), Counter(), []
    for section, encoded, shown, left in sections(rulebook, documents):
        rows.append((section, _ranges(encoded), _ranges(shown), "<br>".join(_left_out(section, left, keywords))))
        totals["Encoded or shown"] += len(encoded | shown)
        totals["Of those, shown"] += len(shown)
        totals.update(kind for (kind, _), numbers in left.items() for _ in numbers)
    return _PAGE.format(
        examples=len(examples_in(rulebook)),
        shown=len(examples_shown(documents)),
        example_rows=_table(
            (f"{kind} ({len(each.split())})", reason, ", ".join(each.split()))
            for kind, reasons in LEFT_OUT["examples"].items()
            for reason, each in reasons.items()
        ),
        totals=_table(totals.items()),
        section_rows=_table(rows),
    )


if __name__ == "__main__":
    PAGE.write_text(page(Path(sys.argv[1]).read_text(encoding="utf-8")), encoding="utf-8")
