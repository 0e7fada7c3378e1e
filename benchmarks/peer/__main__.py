"""Ask phase.rs a question about each scenario of a file, and print one JSON line for each, then the totals.

Exit status: 0 all answered, 2 a document has an `error`, 3 a limit cut one off (`complete` is false).
"""

import argparse
import json
import math
import sys
from pathlib import Path

import yaml

from benchmarks.peer import ask
from benchmarks.peer.questions import QUESTIONS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=QUESTIONS)
    parser.add_argument("file", type=Path, help="scenarios, as .jsonl or .yaml")
    parser.add_argument("--cards", required=True, help="Scryfall cards as JSON Lines, gzipped or not")
    parser.add_argument("--export", type=Path, help="a whole compiled pool for the engine to load")
    parser.add_argument("--name", help="only the documents of this name")
    parser.add_argument("--limit", type=float, default=math.inf, metavar="SECONDS", help="CPU time for each document")
    args = parser.parse_args()
    with args.file.open(encoding="utf-8") as file:
        loaded = map(json.loads, filter(str.strip, file)) if args.file.suffix == ".jsonl" else yaml.safe_load_all(file)
        docs = [doc for doc in loaded if doc and args.name in (None, doc.get("name"))]
    rows = ask(args.command, docs, args.cards, args.limit, args.export)
    for row in rows:
        print(json.dumps(row))
    total = {key: round(sum(row[key] for row in rows), 6) for key in ("count", "seconds", "complete")}
    print(json.dumps({"total": {"documents": len(rows)} | total}))
    return 2 if not rows or any("error" in row for row in rows) else 0 if total["complete"] == len(rows) else 3


if __name__ == "__main__":
    sys.exit(main())
