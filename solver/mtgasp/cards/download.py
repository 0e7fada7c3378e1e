"""Fetching Scryfall's bulk file of Oracle cards."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple
from urllib.error import URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from tqdm import tqdm

from mtgasp.cards.index import install
from mtgasp.cards.pool import downloaded_file
from mtgasp.errors import InvalidError, Place

PATIENCE = 30
"""Seconds that the server may stay silent."""
LARGEST_DOWNLOAD = 2**30
_LARGEST_LISTING = 2**20


class BulkFile(NamedTuple):
    address: str
    size: int
    updated_at: str


def update(listing: str) -> BulkFile:
    """Make the file that the listing of bulk data offers the default pool, once it has been read whole."""
    target = downloaded_file()
    try:
        bulk = _oracle_cards(listing)
        with tempfile.TemporaryDirectory(prefix="download-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            _download(bulk, draft)
            try:
                install(draft, target)
            except InvalidError as error:
                raise InvalidError(
                    error.cause, Place(bulk.address, error.place.line if error.place else None)
                ) from None
    except InvalidError as error:
        raise InvalidError(f"{error.cause}; your cards are unchanged", error.place) from None
    return bulk


def _oracle_cards(listing: str) -> BulkFile:
    with _fetched(listing, "application/json") as response:
        content = response.read(_LARGEST_LISTING)
    try:
        [entry] = (entry for entry in json.loads(content)["data"] if entry["type"] == "oracle_cards")
        return BulkFile(str(entry["jsonl_download_uri"]), int(entry["compressed_size"]), str(entry["updated_at"]))
    except (LookupError, TypeError, ValueError, RecursionError):
        cause = 'this is not a list of bulk data with a "jsonl_download_uri" for "oracle_cards"'
        raise InvalidError(cause, Place(listing)) from None


def _download(bulk: BulkFile, draft: Path) -> None:
    with (
        _fetched(bulk.address, "*/*") as response,
        draft.open("wb") as file,
        tqdm(desc="Downloading", total=response.length or bulk.size, unit="B", unit_scale=True, disable=None) as bar,
    ):
        while chunk := response.read1(2**16):
            bar.update(file.write(chunk))
            if file.tell() > LARGEST_DOWNLOAD:
                raise InvalidError(f"it is larger than the limit of {LARGEST_DOWNLOAD:,} bytes", Place(bulk.address))


@contextmanager
def _fetched(address: str, accept: str) -> Iterator[HTTPResponse]:
    try:
        if urlsplit(address).scheme not in ("http", "https"):
            raise ValueError("the address must start with https:// or http://")
        headers = {"User-Agent": f"mtg-asp/{version('mtg-asp')}", "Accept": accept}
        with urlopen(Request(address, headers=headers), timeout=PATIENCE) as response:
            yield response
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if type(error) is URLError else error
        raise InvalidError(f"the download failed: {cause}", Place(address)) from None
