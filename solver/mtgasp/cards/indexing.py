"""Building a card file's index."""

import sqlite3
import uuid
from contextlib import closing, suppress
from pathlib import Path

from mtgasp.card import with_sides
from mtgasp.cards.entry import Entry, with_meld_pairs
from mtgasp.cards.files import read_entries
from mtgasp.cards.names import fold
from mtgasp.cards.stored import dump_text
from mtgasp.errors import InvalidError, Place

_ALWAYS_HAVE_TEXT = ("Instant", "Sorcery")
_TABLES = """
CREATE TABLE faces (id INTEGER PRIMARY KEY, text TEXT);
CREATE TABLE cards (name TEXT, front INTEGER, rank INTEGER, formats TEXT);
CREATE TABLE names (key TEXT PRIMARY KEY, name TEXT, face INTEGER) WITHOUT ROWID;
"""


def build(path: Path, index: Path) -> None:
    """Index the card file. Other processes see the index whole or not at all."""
    entries = with_meld_pairs(_one_for_each_name(path))
    if not entries:
        raise InvalidError("the card file holds no cards", Place(str(path)))
    faces = [face for entry in entries for face in entry.faces]
    if not any(face.text for face in faces) and any(face.type_line.endswith(_ALWAYS_HAVE_TEXT) for face in faces):
        raise InvalidError("the card file has no rules text, so every card would be blank", Place(str(path)))
    draft = index.with_suffix(f".{uuid.uuid4().hex}.tmp")
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            _fill(database, entries)
            database.commit()
            draft.write_bytes(database.serialize())
        with suppress(FileNotFoundError):  # Another process finished first, and cleared the drafts away.
            draft.replace(index)
    except (UnicodeEncodeError, OverflowError) as error:
        raise InvalidError(f"the card file has a malformed name or rank: {error}", Place(str(path))) from None
    finally:
        draft.unlink(missing_ok=True)


def _precedence(entry: Entry) -> tuple[bool, bool]:
    """Playtest and joke cards have taken the names of real ones, and are legal nowhere."""
    return not entry.formats, entry.reprint


def _one_for_each_name(path: Path) -> list[Entry]:
    best: dict[str, Entry] = {}
    for entry in read_entries(path):
        key = fold(entry.name)
        if key not in best or _precedence(entry) < _precedence(best[key]):
            best[key] = entry
    return sorted(best.values(), key=_precedence)


def _fill(database: sqlite3.Connection, entries: list[Entry]) -> None:
    faces: list[tuple[int, str]] = []
    backs: list[tuple[str, int]] = []
    cards, wholes, fronts = [], [], []
    for entry in entries:
        cards.append((entry.name, len(faces), entry.rank, " ".join(entry.formats)))
        wholes.append((entry.name, len(faces)))
        if entry.faces[0].name != entry.name:
            fronts.append((entry.faces[0].name, len(faces)))
        backs += [(face.name, number) for number, face in enumerate(entry.faces[1:], len(faces) + 1)]
        for face in with_sides(entry.faces) if len(entry.faces) > 1 else entry.faces:
            faces.append((len(faces), dump_text(face)))
    database.executescript(_TABLES)
    database.executemany("INSERT INTO faces VALUES (?, ?)", faces)
    database.executemany("INSERT INTO cards VALUES (?, ?, ?, ?)", cards)
    # The first claim to a name stands: some cards have a second face that is named after an older card.
    names = ((fold(name), name, face) for name, face in [*wholes, *fronts, *backs])
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", names)
