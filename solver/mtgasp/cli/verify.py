"""`mtgasp verify`."""

from __future__ import annotations

import argparse
import json
import os
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing

from mtgasp.cli.status import exit_status

DEFAULT_TIMEOUT = 120


def add_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], common: argparse.ArgumentParser
) -> None:
    parser = subparsers.add_parser("verify", parents=[common], help="run scenarios and check their claims")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a scenario file or a folder; - is standard input")
    parser.add_argument("--jobs", "-j", type=_positive(int), default=os.cpu_count() or 1, help="default: one a core")
    parser.add_argument("--junit", metavar="FILE", help="also write the results as JUnit XML")
    parser.add_argument(
        "--timeout",
        type=_positive(float),
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="each (default: %(default)s)",
    )
    parser.set_defaults(run=run)


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:
        if not (number := kind(text)) > 0:
            raise ValueError(text)
        return number

    return positive_number


def run(arguments: argparse.Namespace) -> int:
    from mtgasp.cards import Pool
    from mtgasp.verifying.junit import JUnitReport
    from mtgasp.verifying.results import documents_under
    from mtgasp.verifying.workers import verify_all

    counts: Counter[str] = Counter()
    start, pool = time.monotonic(), Pool(arguments.cards)
    with ExitStack() as stack:
        junit = stack.enter_context(JUnitReport(arguments.junit)) if arguments.junit else None
        if not arguments.json:
            stack.callback(lambda: print(_summary(counts, time.monotonic() - start)))
        results = verify_all(documents_under(arguments.paths), pool, arguments.jobs, arguments.timeout)
        for result in stack.enter_context(closing(results)):
            counts[result.status] += 1
            if junit:
                junit.add(result)
            if arguments.json:
                print(json.dumps(result._asdict()))
            else:
                print(f"{result.status.upper() if result.status != 'pass' else 'pass':<5} {result.name}")
                if result.message:
                    print(f"      {result.message}")
            sys.stdout.flush()
    return exit_status(counts)


def _summary(counts: Counter[str], seconds: float) -> str:
    parts = [f"{counts['pass']:,} passed", f"{counts['fail']:,} failed"]
    parts += [f"{counts[status]:,} {status}" for status in ("invalid", "unsupported", "limit") if counts[status]]
    return f"\n{', '.join(parts)} in {seconds:.1f} s"
