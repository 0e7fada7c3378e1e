"""`pytest my_scenarios.yaml` gives one test a scenario (docs/verifying.md).

pytest loads this in every project where mtgasp is installed, so it claims only the files that it is given, and
imports the rest late.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from mtgasp.verifying import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from mtgasp.verifying.reading import Document
    from mtgasp.verifying.report import Result


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mtgasp", "Magic: The Gathering scenarios")
    group.addoption("--mtgasp-cards", metavar="FILE", help="a Scryfall or MTGJSON card file (default: $MTGASP_CARDS)")
    group.addoption("--mtgasp-timeout", type=float, default=DEFAULT_TIMEOUT, metavar="SECONDS", help="each scenario")
    parser.addini("mtgasp_files", "patterns of the scenario files to collect from folders", type="args")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
    wanted = any(map(file_path.match, parent.config.getini("mtgasp_files")))
    if not wanted and file_path.suffix != ".py" and parent.session.isinitpath(file_path):
        from mtgasp.scenario.files import SUFFIXES

        wanted = file_path.suffix.lower() in SUFFIXES
    return ScenarioFile.from_parent(parent, path=file_path) if wanted else None


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[ScenarioTest]:
        from mtgasp.verifying.reading import documents_under
        from mtgasp.verifying.report import title

        names: set[str] = set()
        for number, document in enumerate(documents_under([str(self.path)]), 1):
            name, place = title(document)
            # pytest puts a test's name in the environment, and splits it at "::".
            name = " ".join("".join(filter(str.isprintable, name.replace("\n", " "))).split()).replace("::", ": :")
            name = f"scenario {number}" if name == str(place) else f"{name} ({number})" if name in names else name
            names.add(name)
            yield ScenarioTest.from_parent(self, name=name, document=document)


class ScenarioTest(pytest.Item):
    def __init__(self, *, document: Document, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.document = document

    def runtest(self) -> None:
        from mtgasp.errors import MtgAspError

        try:
            if _RUNNER not in self.config.stash:
                self.config.stash[_RUNNER] = _Runner(self.config)
            result = self.config.stash[_RUNNER].result(self)
        except MtgAspError as error:
            pytest.exit(f"{error.status}: {error}", pytest.ExitCode.USAGE_ERROR)
        if result.status != "pass":
            pytest.fail(f"{result.status}: {result.explanation()}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        place = self.document.place
        return self.path, (place.line or 1) - 1 if place else 0, self.name


class _Runner:
    """Solves the selected scenarios together, and hands each test its result."""

    def __init__(self, config: pytest.Config) -> None:
        from mtgasp.cards import Pool
        from mtgasp.verifying.workers import LocalWorkers

        self._timeout = config.getoption("mtgasp_timeout")
        # A worker of pytest-xdist doesn't know which tests will be its own.
        self._alone = hasattr(config, "workerinput")
        self._workers = LocalWorkers(Pool(config.getoption("mtgasp_cards")), 1 if self._alone else None)
        config.add_cleanup(self._workers.close)
        self._arriving: Iterator[tuple[ScenarioTest, Result]] = iter(())
        self._results: dict[ScenarioTest, Result] = {}

    def result(self, test: ScenarioTest) -> Result:
        while test not in self._results:
            if arrived := next(self._arriving, None):
                self._results.update([arrived])
            else:
                others = [] if self._alone else test.session.items
                tests = [each for each in others if isinstance(each, ScenarioTest) and each is not test]
                self._arriving = self._run([test, *tests])
        return self._results[test]

    def _run(self, tests: list[ScenarioTest]) -> Iterator[tuple[ScenarioTest, Result]]:
        from mtgasp.verifying.batches import in_batches

        for results in in_batches((test.document for test in tests), self._workers, self._timeout):
            yield from ((tests[number], result) for number, result in results.items())


_RUNNER = pytest.StashKey[_Runner]()
