"""Keeps the list of cards that must go on compiling. Run it to add new ones; name any misread ones to drop them."""

import sys
from hashlib import sha256
from pathlib import Path

from mtgasp.cards import Pool, compiled, fold

FILE = Path(__file__).with_suffix(".txt")


def mark(name):
    return sha256(fold(name).encode()).hexdigest()[:10]


def listed():
    return set(FILE.read_text(encoding="utf-8").split())


def compiling(pool, names):
    """Those of the names whose cards compile."""
    verdicts = compiled.supported(list(map(pool.text, names)))
    return {name for name, verdict in zip(names, verdicts, strict=True) if verdict}


if __name__ == "__main__":
    pool = Pool()
    if pool.path is None:
        sys.exit("set MTGASP_CARDS to the card file")
    supported = compiling(pool, pool.names())
    marks = (listed() - set(map(mark, sys.argv[1:]))) | set(map(mark, supported))
    FILE.write_text("".join(f"{each}\n" for each in sorted(marks)), encoding="utf-8")
    lost = [name for name in pool.names() if name not in supported and mark(name) in marks]
    print(f"{len(marks):,} cards are listed; {len(lost)} of them no longer compile", *lost, sep="\n")
