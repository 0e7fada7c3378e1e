"""Running scenarios in this process."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from mtgasp.cards import Pool
from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import CheckError, MtgAspError
from mtgasp.families.family import Family, as_data, family_of
from mtgasp.families.proving import Proof
from mtgasp.questions.board import boards
from mtgasp.questions.choices import as_json
from mtgasp.questions.overview import overview
from mtgasp.questions.running import Run
from mtgasp.scenario.scenario import read_scenario
from mtgasp.scenario.script import Step
from mtgasp.verifying.reading import Document, documents_under
from mtgasp.verifying.report import Failure, Result, title

__all__ = ["documents_under", "verify"]


class _Verdict(NamedTuple):
    status: str
    message: str
    failure: Failure | None = None


def verify(documents: Sequence[Document], pool: Pool, machine: Machine) -> list[Result]:
    start = time.perf_counter()
    replies = list(machine.run_all(_verdict(document, pool, machine) for document in documents))
    seconds = round((time.perf_counter() - start) / max(len(replies), 1), 6)
    results = []
    for (name, place), reply in zip(map(title, documents), replies, strict=True):
        status, message, failure = _Verdict(reply.status, str(reply)) if isinstance(reply, MtgAspError) else reply
        results.append(Result(place.file, name, status, message, seconds, failure))
    return results


def _verdict(document: Document, pool: Pool, machine: Machine) -> Procedure[_Verdict]:
    if isinstance(document, MtgAspError):
        raise document
    with document.blamed():
        if family := family_of(document, pool):
            return (yield from _family_verdict(family, machine))
        run = Run(read_scenario(document, pool))
        try:
            yield from run.script(machine.catalog)
        except CheckError as error:
            return _Verdict(error.status, str(error.at(document.place)), (yield from _failure(run.step, run)))
    return _passed(run.dropped)


def _family_verdict(family: Family, machine: Machine) -> Procedure[_Verdict]:
    proof = Proof(family, machine)
    try:
        yield from proof.check()
    except CheckError as error:
        failure = yield from _failure(proof.step, proof.run)
        if proof.counterexample:
            failure = failure._replace(counterexample=as_data(proof.counterexample))
        return _Verdict(error.status, str(error.at(family.document.place)), failure)
    return _passed(proof.dropped, f"a family of {family.size:,}")


def _passed(dropped: int, *notes: str) -> _Verdict:
    drops = [f"{dropped} dropped, of the states in which a play was illegal"] if dropped else []
    return _Verdict("pass", "; ".join([*notes, *drops]))


def _failure(step: Step | None, run: Run | None) -> Procedure[Failure]:
    number, written = (step.number, as_data(step.written)) if step else (0, None)
    if not (run and run.culprits):
        return Failure(number, written, [], None)
    [board] = yield from boards(run.culprits[:1], run.setting)
    return Failure(number, written, list(as_json(run.chooser.made(run.culprits[0]))), overview(board))
