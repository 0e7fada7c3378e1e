"""Results as JUnit XML."""

import os
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable
from types import TracebackType
from xml.etree.ElementTree import Element, SubElement, tostring

from mtgasp.errors import InvalidError, Place
from mtgasp.scenario.files import SUFFIXES
from mtgasp.verifying.report import Result

_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class JUnitReport:
    """The totals come first in the file, so the cases wait on disk. It is written even if the run is interrupted."""

    def __init__(self, path: str, inputs: Iterable[str]) -> None:
        real = os.path.realpath(path)
        if os.path.exists(path) and (real.lower().endswith(SUFFIXES) or real in map(os.path.realpath, inputs)):
            raise InvalidError("is a scenario file, which the JUnit report would overwrite", Place(path))
        try:
            self._file = open(path, "w", encoding="utf-8")  # noqa: SIM115
        except OSError as error:
            raise InvalidError(f"can't be written: {error.strerror}", Place(path)) from None
        self._cases = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self._counts: Counter[str] = Counter()
        self._seconds = 0.0

    def add(self, results: Iterable[Result]) -> None:
        for result in results:
            case = Element("testcase", classname=result.file, name=result.name, time=f"{result.seconds:.6f}")
            kind = {"pass": "passed", "fail": "failure"}.get(result.status, "error")
            if kind != "passed":
                SubElement(case, kind, type=result.status, message=result.message).text = result.explanation()
            self._cases.write(_NOT_XML.sub("\ufffd", tostring(case, encoding="unicode")) + "\n")
            self._counts[kind] += 1
            self._seconds += result.seconds

    def __enter__(self) -> "JUnitReport":
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        counts = self._counts
        totals = f'tests="{counts.total()}" failures="{counts["failure"]}" errors="{counts["error"]}"'
        with self._file as file, self._cases as cases:
            file.write('<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n')
            file.write(f'<testsuite name="mtgasp" {totals} time="{self._seconds:.3f}">\n')
            cases.seek(0)
            shutil.copyfileobj(cases, file)
            file.write("</testsuite>\n</testsuites>\n")
