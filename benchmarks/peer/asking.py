"""Timing the peer's answers."""

import math
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.peer.cards import Pool
from benchmarks.peer.documents import Json, entries
from benchmarks.peer.questions import QUESTIONS
from benchmarks.peer.search import Search, ShortLibraryError


def ask(
    question: str, documents: Sequence[Json], card_file: Path | str, limit: float = math.inf, export: Path | None = None
) -> list[Json]:
    """A row for each document: `name`, `count`, `seconds`, `complete`, `unimplemented`, and the answer or an `error`.

    `seconds` is CPU time for set-up plus answer, and is cut off at `limit`; compiling the cards is not timed.
    `unimplemented` names the cards with text that the engine doesn't understand. The card file is Scryfall's JSON
    Lines, gzipped or not.
    """
    names = [{entry["card"] for _, _, entry in entries(doc)} for doc in documents]
    pool = Pool(Path(card_file), set().union(*names), export)
    return [
        _row(question, pool, doc, limit) | {"unimplemented": sorted(used & pool.unimplemented)}
        for doc, used in zip(documents, names, strict=True)
    ]


def _row(question: str, pool: Pool, doc: Json, limit: float) -> Json:
    row: Json = {"name": doc.get("name"), "count": 0, "seconds": 0.0, "complete": False}
    answer, start = QUESTIONS[question], time.process_time()
    try:
        try:
            answer(Search(pool, doc, start + limit, library=1), row)
        except ShortLibraryError:
            row["count"] = 0
            answer(Search(pool, doc, start + limit, library=40), row)
        row["complete"] = True
    except TimeoutError:
        pass
    except (ValueError, RecursionError) as error:
        row["error"] = str(error)
    return row | {"seconds": round(time.process_time() - start, 6)}
