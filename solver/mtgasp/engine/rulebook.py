"""The rules of asp/, analysed once for each version and cached on disk."""

import hashlib
import os
import pickle
from contextlib import suppress
from functools import cache
from pathlib import Path

from mtgasp.cache import cache_folder
from mtgasp.engine.analysed import Rulebook
from mtgasp.engine.collector import age_survivors, collector_paused

_ENGINE = Path(__file__).parent
_VERSIONS_KEPT = 4
"""Several installations may share one cache."""


def rule_files() -> list[Path]:
    """asp/ is inside an installed package, and at the top of a checkout."""
    package = _ENGINE.parent
    folder = package / "asp" if (package / "asp").is_dir() else package.parent.parent / "asp"
    return sorted(folder.rglob("*.lp"))


@cache
def rulebook() -> Rulebook:
    files = rule_files()
    version = hashlib.sha256(b"".join(file.read_bytes() for file in files + sorted(_ENGINE.rglob("*.py"))))
    stored = cache_folder() / f"rules-{version.hexdigest()[:16]}.pickle"
    with collector_paused(), suppress(Exception):  # A damaged pickle can raise almost anything.
        book: Rulebook = pickle.loads(stored.read_bytes())
        age_survivors()
        return book
    from mtgasp.engine.analysis import analyse  # Late: networkx takes a fifth of a second to import.

    book = analyse(files)
    _store(book, stored)
    return book


def _store(book: Rulebook, file: Path) -> None:
    draft = file.with_suffix(f".{os.getpid()}")
    draft.write_bytes(pickle.dumps(book))
    draft.replace(file)
    with suppress(FileNotFoundError):  # Another process is clearing them too.
        for old in sorted(file.parent.glob("rules-*.pickle"), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
            old.unlink()
