"""Where work that is slow to repeat is kept between runs: the card index and the analysed rules."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    folder = Path(os.environ.get("MTGASP_CACHE") or platformdirs.user_cache_dir("mtgasp"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder
