"""The cache of the analysed rules mends itself, and doesn't grow with each version."""

import os

from mtgasp.engine import analysis
from mtgasp.engine.rulebook import rulebook


def test_a_damaged_file_is_rebuilt_and_old_versions_are_cleared(tmp_path, monkeypatch):
    books = iter(["first", "second"])
    monkeypatch.setattr(analysis, "analyse", lambda files: next(books))
    monkeypatch.setenv("MTGASP_CACHE", str(tmp_path))
    for age in range(9):
        (tmp_path / f"rules-{age}.pickle").touch()
        os.utime(tmp_path / f"rules-{age}.pickle", (0, 100 - age))
    load = rulebook.__wrapped__
    assert [load(), load()] == ["first", "first"]
    *old, current = sorted(tmp_path.iterdir(), key=os.path.getmtime)
    assert [file.stem for file in old] == ["rules-2", "rules-1", "rules-0"]
    current.write_bytes(current.read_bytes()[:-3])
    assert [load(), load()] == ["second", "second"]
