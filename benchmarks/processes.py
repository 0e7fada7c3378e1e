"""What a whole process costs, from its start."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple


class Cost(NamedTuple):
    seconds: float
    """Of CPU, with those of its worker processes."""
    megabytes: float
    rows: list[dict[str, Any]]
    """The JSON lines that it printed."""


def module_cost(module: str, *arguments: str | Path) -> Cost:
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, list(map(json.loads, output.splitlines())))


def written(path: Path, documents: list[dict[str, Any]]) -> Path:
    path.write_text("".join(f"{json.dumps(document)}\n" for document in documents), encoding="utf-8")
    return path
