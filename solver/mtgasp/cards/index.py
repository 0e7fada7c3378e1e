"""A card file's index in the cache, through which a start reads only the cards that it needs."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from mtgasp.cache import cache_folder
from mtgasp.card import Card, CardText
from mtgasp.cards import compiled, reading
from mtgasp.cards.source import Listing
from mtgasp.cards.stored import load_text
from mtgasp.errors import InvalidError, Place

_FRONTS = "cards JOIN faces ON front = faces.id ORDER BY name"
_READERS = ("../card", "entry", "files", "indexing", "mtgjson", "names", "scryfall", "stored")


class Index:
    """Holds no connection itself, so it can be pickled, forked and shared among threads."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._file = _up_to_date(path)

    def text(self, key: str) -> CardText | None:
        rows = self._query("SELECT text FROM names JOIN faces ON face = faces.id WHERE key = ?", key)
        return load_text(rows[0][0]) if rows else None

    def texts(self) -> list[CardText]:
        return [load_text(text) for (text,) in self._query(f"SELECT text FROM {_FRONTS}")]

    def knows(self, key: str) -> bool:
        return bool(self._query("SELECT 1 FROM names WHERE key = ?", key))

    def card(self, key: str, need_text: bool) -> Card | None:
        if (text := self.text(key)) is None:
            return None
        return compiled.card(text if need_text else compiled.without_text(text))

    def names(self) -> list[str]:
        return [name for (name,) in self._query("SELECT name FROM cards ORDER BY name")]

    def spellings(self) -> dict[str, str]:
        return dict(self._query("SELECT key, name FROM names"))

    def listings(self) -> list[Listing]:
        rows = self._query(f"SELECT name, rank, formats, text FROM {_FRONTS}")
        supported = compiled.supported([load_text(row[3]) for row in rows])
        return [
            Listing(name, compiles, rank, tuple(formats.split()))
            for (name, rank, formats, _), compiles in zip(rows, supported, strict=True)
        ]

    def _query(self, sql: str, *arguments: str) -> list[Any]:
        try:
            return reading.rows(self._file, sql, arguments)
        except UnicodeEncodeError:
            return []  # Undecodable bytes from the command line are in no card's name.
        except (OSError, sqlite3.DatabaseError):
            # The cache was cleared or damaged since the start.
            self._file.unlink(missing_ok=True)
            self._file = _up_to_date(self.path)
            return reading.rows(self._file, sql, arguments)


def install(download: Path, path: Path) -> None:
    """Move a card file to that path if it can be indexed. Otherwise what is at the path stays."""
    with _writing():
        _build(download, _index_file(path, download.stat()))
        download.replace(path)


def _up_to_date(path: Path) -> Path:
    """The index of the file as it is now, built if need be."""
    try:
        status = path.stat()
    except OSError as error:
        raise InvalidError(f"can't read the card file: {error.strerror}", Place(str(path))) from None
    if not stat.S_ISREG(status.st_mode):
        raise InvalidError("can't read the card file: it is not a regular file", Place(str(path)))
    with _writing():
        if not (file := _index_file(path, status)).exists():
            _build(path, file)
    return file


def _index_file(path: Path, status: os.stat_result) -> Path:
    family = sha256(bytes(path.resolve())).hexdigest()[:16]
    return cache_folder().absolute() / f"cards-{family}-{reader_version()}-{status.st_size}-{status.st_mtime_ns}.sqlite"


@cache
def reader_version() -> str:
    """A hash of every source that decides what an index holds."""
    sources = (Path(__file__).parent / f"{name}.py" for name in _READERS)
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:8]


def _build(path: Path, file: Path) -> None:
    """Also clears away that card file's older indexes, and drafts that a killed process left."""
    from mtgasp.cards.indexing import build

    build(path, file)
    family = "-".join(file.name.split("-")[:2])
    for other in file.parent.glob(f"{family}-*"):
        if other != file:
            other.unlink(missing_ok=True)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise InvalidError(f"can't write the card index ({error}); set MTGASP_CACHE to a writable folder") from None
