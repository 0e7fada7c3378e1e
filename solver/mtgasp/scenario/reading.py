"""What the readers of every format share: opening a file, and the limits on a document."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from mtgasp.errors import InvalidError, Place

LARGEST_DOCUMENT = 16 * 2**20
"""In characters."""
DEEPEST = 40
MOST_VALUES = 500_000
"""In one document, with aliases written out."""


@contextmanager
def opened(file: Path | str | int, name: str) -> Iterator[TextIO]:
    try:
        with open(file, encoding="utf-8-sig", closefd=not isinstance(file, int)) as stream:
            yield stream
    except OSError as error:
        raise InvalidError(f"can't be read: {error.strerror}", Place(name)) from None
    except UnicodeDecodeError:
        raise InvalidError("isn't UTF-8 text: save it as UTF-8", Place(name)) from None


def too_large(place: Place) -> InvalidError:
    megabytes = LARGEST_DOCUMENT // 2**20
    cause = f"reading stops at a document over the limit of {megabytes} MB; part scenarios with `---` or use JSON Lines"
    return InvalidError(cause, place)


def check_extent(values: int, depth: int, place: Place) -> None:
    if depth > DEEPEST:
        raise InvalidError(f"is nested deeper than the limit of {DEEPEST}", place)
    if values > MOST_VALUES:
        raise InvalidError(f"has more than the limit of {MOST_VALUES:,} values, counting aliases", place)
