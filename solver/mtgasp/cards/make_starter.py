"""Generating the starter set. Run from the project's root, with MTGASP_CARDS set: `make starter`."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mtgasp.card import Card, CardText
from mtgasp.cards import compiled
from mtgasp.cards.blank import without_abilities
from mtgasp.cards.names import plain
from mtgasp.cards.pool import Pool
from mtgasp.cards.starter import FILE
from mtgasp.cards.stored import to_json
from mtgasp.errors import InvalidError, MtgAspError, UnsupportedError

_SCANNED = ("README.md", "docs/*.md", "examples/**/*", "tests/**/*", "benchmarks/*.yaml")
_SUFFIXES = {".md", ".py", ".yaml", ".yml", ".json", ".jsonl", ".pzl", ".txt"}


def generate(pool: Pool, root: Path) -> str:
    """The starter file for the project at `root`."""
    files = (file for pattern in _SCANNED for file in root.glob(pattern) if file.suffix in _SUFFIXES)
    names = mentioned(pool.face_names(), (file.read_text(encoding="utf-8") for file in files))
    names |= {each for name in names for each in _names_of_faces(pool.text(name))}
    return json.dumps(dict(_entries(pool, sorted(names))), indent=1, ensure_ascii=False) + "\n"


def mentioned(names: Iterable[str], texts: Iterable[str]) -> set[str]:
    """The names that occur as whole words, in their printed letter case, whatever spaces or punctuation part them."""
    by_words: dict[tuple[str, ...], list[str]] = {}
    for name in names:
        by_words.setdefault(_words(name), []).append(name)
    starts = {words[:length] for words in by_words for length in range(1, len(words) + 1)}
    found: set[str] = set()
    for words in map(_words, texts):
        for start in range(len(words)):
            end = start + 1
            while end <= len(words) and words[start:end] in starts:
                found.update(by_words.get(words[start:end], ()))
                end += 1
    return found


def _names_of_faces(text: CardText | None) -> list[str]:
    """A saved position may call a card by any of these."""
    names = [side.name for side in text.sides] if text else []
    return [*names, " // ".join(names)] if len(names) == 2 else names


def _words(text: str) -> tuple[str, ...]:
    # In a Python string, an escaped line break would otherwise join the next word.
    return tuple(re.findall(r"\w+", plain(text).replace("\\n", " ")))


def _entries(pool: Pool, names: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name in names:
        text = pool.text(name)
        assert text is not None
        for supported, version in ((True, text), (False, compiled.without_text(text))):
            try:
                card = compiled.card(version)
            except (InvalidError, UnsupportedError):
                continue
            yield name, {"supported": supported} | to_json(_unworded(card) if supported else without_abilities(card))
            break


def _unworded(card: Card) -> Card:
    """The card with no more of its text than a script needs to pick an activated ability: its cost or keyword."""
    activated = {fact[1] for fact in card.facts if fact[0] == "activated"}
    abilities = tuple(
        replace(ability, line=re.split(r"[:.]", ability.line)[0] if ability.id in activated else "")
        for ability in card.abilities
    )
    return replace(card, abilities=abilities)


def main() -> int:
    try:
        pool = Pool()
        if pool.path is None:
            raise InvalidError("set MTGASP_CARDS to the card file to make the starter set from")
        content = generate(pool, Path.cwd())
    except MtgAspError as error:
        print(error, file=sys.stderr)
        return error.exit_status
    FILE.write_text(content, encoding="utf-8", newline="\n")
    cards = json.loads(content)
    blank = [name for name, stored in cards.items() if not stored["supported"]]
    print(f"{FILE.name}: {len(cards) - len(blank)} cards, and {len(blank)} that can only be used blank")
    if blank:
        print("blank only:", "; ".join(blank))
    return 0


if __name__ == "__main__":
    sys.exit(main())
