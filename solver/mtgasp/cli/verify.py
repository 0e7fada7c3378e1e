"""`mtgasp verify`."""

from __future__ import annotations

import json
import signal
import sys
import time
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from mtgasp.cli.arguments import Commands, positive
from mtgasp.cli.printing import exit_status
from mtgasp.verifying import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from mtgasp.verifying.report import Result


def add_to(commands: Commands) -> None:
    parser = commands.add("verify", "run scenarios and check their claims", run)
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a scenario file or a folder; - is standard input")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", "-j", type=positive(int), help="worker processes (default: one a core)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on the workers of this Dask scheduler")
    parser.add_argument("--junit", metavar="FILE", help="also write the results as JUnit XML")
    parser.add_argument(
        "--timeout",
        type=positive(float),
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="each (default: %(default)s)",
    )


def run(arguments: Namespace) -> int:
    import logging

    from mtgasp.cards import Pool
    from mtgasp.verifying.batches import in_batches, start_workers
    from mtgasp.verifying.junit import JUnitReport
    from mtgasp.verifying.reading import documents_under

    counts: Counter[str] = Counter()
    start, pool = time.monotonic(), Pool(arguments.cards)
    with ExitStack() as stack:
        # A CI job that is cancelled keeps its results too.
        stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler))
        workers = start_workers(pool, arguments.jobs, arguments.scheduler)
        # Dask logs a traceback for each connection that it loses. What matters of that is raised too.
        logging.disable(logging.ERROR)
        stack.callback(logging.disable, logging.NOTSET)
        stack.callback(workers.close)
        junit = stack.enter_context(JUnitReport(arguments.junit, arguments.paths)) if arguments.junit else None
        if not arguments.json:
            stack.push(lambda error, *_: print(_summary(counts, time.monotonic() - start, error is None)))
        progress = None
        if sys.stderr.isatty():
            from mtgasp.verifying.progress import Progress

            progress = stack.enter_context(closing(Progress(arguments.paths)))
        for batch in in_batches(documents_under(arguments.paths), workers, arguments.timeout):
            results = batch.values()
            counts.update(result.status for result in results)
            if junit:
                junit.add(results)
            text = "\n".join(json.dumps(each.as_json()) if arguments.json else _text(each) for each in results)
            if progress:
                progress.write(text, counts)
            else:
                print(text, flush=True)
    return exit_status(counts)


def _text(result: Result) -> str:
    heading = f"{result.status.upper() if result.status != 'pass' else 'pass':<5} {result.name}"
    return "\n      ".join([heading, *result.explanation().splitlines()])


def _summary(counts: Counter[str], seconds: float, finished: bool) -> str:
    parts = [f"{counts['pass']:,} passed", f"{counts['fail']:,} failed"]
    parts += [f"{counts[status]:,} {status}" for status in ("invalid", "unsupported", "limit") if counts[status]]
    return f"\n{', '.join(parts)} in {seconds:.1f} s{'' if finished else '; stopped before the end'}"
