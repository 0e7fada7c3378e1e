"""What a whole process costs, from its start."""

import json
import resource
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
    """Through a small process in between, since a child's peak memory starts at its parent's."""
    command = [sys.executable, "-m", __name__, sys.executable, "-m", module, *map(str, arguments)]
    *rows, (seconds, kilobytes) = map(json.loads, subprocess.check_output(command, text=True).splitlines())
    return Cost(seconds, kilobytes / 1024, rows)


def written(path: Path, documents: list[dict[str, Any]]) -> Path:
    path.write_text("".join(f"{json.dumps(document)}\n" for document in documents), encoding="utf-8")
    return path


if __name__ == "__main__":
    subprocess.run(sys.argv[1:], check=False)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(json.dumps([usage.ru_utime + usage.ru_stime, usage.ru_maxrss]))
