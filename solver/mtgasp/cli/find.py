"""`mtgasp find`."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from mtgasp.cli.questions import print_error, question_parser
from mtgasp.cli.status import exit_status
from mtgasp.errors import MtgAspError

if TYPE_CHECKING:
    from mtgasp.families.finding import Found


def add_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], common: argparse.ArgumentParser
) -> None:
    parser = question_parser(subparsers, common, "find", "the members of a family for which the script passes")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from mtgasp.cards import Pool
    from mtgasp.engine.machine import Machine
    from mtgasp.families.family import Family
    from mtgasp.families.finding import found_in
    from mtgasp.scenario.files import read_documents
    from mtgasp.verifying.report import title

    pool, machine, statuses, gap = Pool(arguments.cards), Machine(), set(), ""
    for document in read_documents(arguments.file):
        name, place = title(document)
        try:
            if isinstance(document, MtgAspError):
                raise document
            family = Family(document, pool)
            with tqdm(total=family.size, unit=" members", leave=False, disable=None, delay=1) as progress:
                found = found_in(family, machine, progress.update)
        except MtgAspError as error:
            statuses.add(error.status)
            print_error(name, error.at(place), arguments.json)
            continue
        # Nearly every query takes in some unsupported cards, and the answer counts them.
        statuses.update({each.status for each in found.undecided} - ({"unsupported"} if family.has_query else set()))
        if arguments.json:
            print(json.dumps({"name": name, **found.as_json()}), flush=True)
        else:
            print(f"{gap}{name}", *_lines(found), sep="\n  ", flush=True)
            gap = "\n"
    return exit_status(statuses)


def _lines(found: Found) -> Iterator[str]:
    counts = Counter(each.status for each in found.undecided)
    troubles = "".join(f"; {count:,} {status.replace('limit', 'at a limit')}" for status, count in counts.items())
    note = " (--json lists them)" if counts else ""
    yield f"passes for {len(found.members):,} of {found.candidates:,} candidates{troubles}{note}"
    yield from ("; ".join(member.picks) or "nothing optional" for member in found.members)
