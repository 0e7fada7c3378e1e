"""`mtgasp find`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from mtgasp.cli.arguments import Commands
from mtgasp.cli.printing import Reply, print_replies, reply
from mtgasp.errors import MtgAspError

if TYPE_CHECKING:
    from mtgasp.families.finding import Found


def add_to(commands: Commands) -> None:
    commands.add_question("find", "the members of a family for which the script passes", run)


def run(arguments: Namespace) -> int:
    return print_replies(_replies(arguments), arguments)


def _replies(arguments: Namespace) -> Iterator[Reply]:
    from tqdm import tqdm

    from mtgasp.cards import Pool
    from mtgasp.engine.machine import Machine
    from mtgasp.families.family import Family
    from mtgasp.families.finding import Found, found_in
    from mtgasp.scenario.files import read_documents
    from mtgasp.verifying.report import title

    pool, machine = Pool(arguments.cards), Machine()
    for document in read_documents(arguments.file):
        name, place = title(document)
        try:
            if isinstance(document, MtgAspError):
                raise document
            family = Family(document, pool)
            with tqdm(total=family.size, unit=" members", leave=False, disable=None, delay=1) as progress:
                found = found_in(family, machine, progress.update)
        except MtgAspError as error:
            yield reply(name, error.at(place), Found.as_json, _lines, arguments)
            continue
        # Nearly every query takes in some unsupported cards, and the answer counts them.
        troubles = {each.status for each in found.undecided} - ({"unsupported"} if family.has_query else set())
        yield reply(name, found, Found.as_json, _lines, arguments)._replace(status=min(troubles, default="pass"))


def _lines(found: Found) -> Iterator[str]:
    counts = Counter(each.status for each in found.undecided)
    troubles = "".join(f"; {count:,} {status.replace('limit', 'at a limit')}" for status, count in counts.items())
    note = " (--json lists them)" if counts else ""
    yield f"  passes for {len(found.members):,} of {found.candidates:,} candidates{troubles}{note}"
    yield from (f"  {'; '.join(member.picks) or 'nothing optional'}" for member in found.members)
