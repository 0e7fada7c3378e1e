"""Where work that is slow to repeat is kept between runs: the card index and the analysed rules."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from mtgasp.errors import InvalidError, Place


def cache_folder() -> Path:
    folder = Path(os.environ.get("MTGASP_CACHE") or platformdirs.user_cache_dir("mtgasp"))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InvalidError("the cache folder can't be written: name another with MTGASP_CACHE", Place(str(folder)))
    return folder
