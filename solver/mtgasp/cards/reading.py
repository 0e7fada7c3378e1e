"""Reading the cache's databases. Opening one costs more than finding a card in it, so connections are kept."""

import os
import sqlite3
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any


def rows(file: Path, sql: str, arguments: Sequence[str | bytes]) -> list[Any]:
    status = file.stat()
    state = (os.getpid(), threading.get_ident(), status.st_ino, status.st_size, status.st_mtime_ns)
    return _connection(file, state).execute(sql, arguments).fetchall()


@lru_cache(maxsize=4)
def _connection(file: Path, _state: tuple[int, ...]) -> sqlite3.Connection:
    """One for each process, thread and version of the file. Any thread may drop it."""
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True, check_same_thread=False)
