"""Reading a card file: JSON or JSON Lines, gzipped or not, from Scryfall or MTGJSON."""

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from mtgasp.cards import mtgjson, scryfall
from mtgasp.cards.entry import Entry, Json
from mtgasp.errors import InvalidError, Place

# Most of a download's bulk. Dropping it while parsing keeps a file that is one JSON value within memory.
_CLUTTER = (
    *("image_uris", "prices", "purchase_uris", "related_uris", "all_parts"),
    *("foreignData", "rulings", "purchaseUrls", "printings", "booster", "sealedProduct"),
)
_WRONG_SHAPE = (AttributeError, LookupError, TypeError, ValueError)


def read_entries(path: Path) -> Iterator[Entry]:
    """Every card of the file, in its order, with any reprints."""
    file = str(path)
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as stream:
            for value, place in _values(stream, file):
                yield from _entries(value, place)
    except EOFError:
        raise InvalidError("the card file is cut short; download it again", Place(file)) from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise InvalidError(f"the card file is not valid gzip: {error}", Place(file)) from None
    except OSError as error:
        raise InvalidError(f"can't read the card file: {error.strerror}", Place(file)) from None
    except UnicodeDecodeError:
        cause = "the card file is not UTF-8 text (the name of a gzipped one must end in .gz)"
        raise InvalidError(cause, Place(file)) from None


def _values(stream: TextIO, file: str) -> Iterator[tuple[Any, Place]]:
    """Each line's value if the first line is a whole object, as in JSON Lines; otherwise the file's one value."""
    first = next((line.strip() for line in stream if not line.isspace()), "")
    by_line = not first or (first.startswith("{") and first.endswith("}"))
    del first  # It may be the whole of a large file.
    stream.seek(0)
    if by_line:
        for number, line in enumerate(stream, 1):
            if not line.isspace():
                yield _parse(line.rstrip(), file, number), Place(file, number)
    else:
        yield _parse(stream.read(), file, 1), Place(file)


def _parse(text: str, file: str, first_line: int) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it is cut short" if cut_short else f"{error.msg.removesuffix(' at')} at column {error.colno}"
        place = Place(file, first_line + error.lineno - 1)
        raise InvalidError(f"the card file is not valid JSON: {cause}", place) from None
    except RecursionError:
        raise InvalidError("the card file is nested too deeply", Place(file, first_line)) from None


def _without_clutter(record: Json) -> Json:
    if "name" in record:
        for key in _CLUTTER:
            record.pop(key, None)
    return record


_DECODER = json.JSONDecoder(object_hook=_without_clutter)


def _entries(value: Any, place: Place) -> Iterator[Entry]:
    # MTGJSON wraps its cards in "data", and so does a page of Scryfall's search results.
    data = value.get("data") if isinstance(value, dict) else None
    current = None
    try:
        if isinstance(data, dict):
            for faces in mtgjson.cards(data):
                current = faces[0]
                yield from mtgjson.entries(faces)
                current = None
        else:
            cards = data if isinstance(data, list) else value if isinstance(value, list) else [value]
            for current in cards:
                yield from scryfall.entries(current)
    except _WRONG_SHAPE as error:
        name = current.get("name") if isinstance(current, dict) else None
        what = f'the entry "{name}" is' if name else "this is"
        detail = f": {error}" if isinstance(error, ValueError) else ""
        raise InvalidError(f"{what} not a Scryfall or MTGJSON card{detail}", place) from None
