"""The compiler behind a cache on disk, so that a warm start never imports the grammar."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from mtgasp.cache import cache_folder
from mtgasp.card import Card, CardText
from mtgasp.cards import reading
from mtgasp.cards.stored import from_json, to_json
from mtgasp.errors import InvalidError, MtgAspError, UnsupportedError

_REFUSALS: dict[str, type[MtgAspError]] = {error.status: error for error in (InvalidError, UnsupportedError)}
_COMPILED = "compiled"
# Results are saved this many at a time, which is as much as an interrupted run loses.
_BATCH = 900
_CHUNK = 15

_Result = tuple[str, str]
"""A status, then the card as JSON or the cause of its refusal."""
_Map = Callable[[Callable[[CardText], _Result], Iterable[CardText]], Iterable[_Result]]


def card(text: CardText) -> Card:
    """What `mtgasp.oracle.compile_card` gives or raises."""
    [(status, detail)] = _results([text])
    if status != _COMPILED:
        raise _REFUSALS[status](detail)
    return from_json(json.loads(detail))


def supported(texts: Sequence[CardText]) -> list[bool]:
    """Many cards are compiled on all cores. No process is started while the cache has them."""
    batches = [texts[start : start + _BATCH] for start in range(0, len(texts), _BATCH)]
    with ExitStack() as stack:
        each_of: _Map = map
        if len(batches) > 1:
            # Imported late: a question about a position needs no other process.
            from concurrent.futures import ProcessPoolExecutor

            each_of = partial(stack.enter_context(ProcessPoolExecutor()).map, chunksize=_CHUNK)
        return [status == _COMPILED for batch in batches for status, _ in _results(batch, each_of)]


def without_text(text: CardText) -> CardText:
    """The face as a card of its own with no rules text. A number that the text defined is 0."""
    power, toughness, loyalty = (
        "0" if number and ("*" in number or number == "X") else number
        for number in (text.power, text.toughness, text.loyalty)
    )
    return replace(text, text="", layout="normal", sides=(), power=power, toughness=toughness, loyalty=loyalty)


@cache
def compiler_version() -> str:
    """A hash of every source that decides what a text compiles to, or how that is stored."""
    package = Path(__file__).parent.parent
    grammar = sorted(file for file in (package / "oracle").rglob("*.*") if file.suffix != ".pyc" and file.is_file())
    digest = sha256()
    for file in [*grammar, package / "card.py", package / "terms.py", package / "cards/stored.py", Path(__file__)]:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _results(texts: Sequence[CardText], each_of: _Map = map) -> list[_Result]:
    keys = [sha256(ascii(text).encode()).digest()[:16] for text in texts]
    known: dict[bytes, _Result] = {}
    # A cache that is read-only, full or damaged costs time, never an answer.
    with suppress(OSError, sqlite3.Error):
        rows = reading.rows(_file(), f"SELECT * FROM results WHERE key IN ({','.join('?' * len(keys))})", keys)
        known = {key: (status, detail) for key, status, detail in rows}
    missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    if new := dict(zip(missing, each_of(_compile, missing.values()), strict=True)):
        with suppress(OSError, sqlite3.Error), _database() as database:
            database.executemany("INSERT OR IGNORE INTO results VALUES (?, ?, ?)", [(key, *new[key]) for key in new])
    return [known.get(key) or new[key] for key in keys]


def _compile(text: CardText) -> _Result:
    from mtgasp.oracle import compile_card

    try:
        return _COMPILED, json.dumps(to_json(compile_card(text)))
    except (InvalidError, UnsupportedError) as refusal:
        return refusal.status, refusal.cause


def _file() -> Path:
    return cache_folder() / f"compiled-{compiler_version()}.sqlite"


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    file = _file()
    if not file.exists():
        for stale in file.parent.glob("compiled-*"):
            if not stale.name.startswith(file.name):
                stale.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, status TEXT, detail TEXT)")
            yield database
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            file.unlink(missing_ok=True)
        raise
