"""Tests run on the starter set and a cache of their own. Those that need every card ask for `pool` or `data`."""

import os
import shutil
import tempfile
from collections.abc import Generator
from pathlib import Path

import pytest

from mtgasp.cards import Pool

CARD_FILE = pytest.StashKey[Path | None]()
IN_CI = os.environ.get("CI", "").lower() in ("true", "1")


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):  # It inherits the environment, and so shares the cache.
        named = config.workerinput["cards"]
        config.stash[CARD_FILE] = Path(named) if named else None
        return
    # Not a fixture, since test modules may load cards while they are collected.
    named = os.environ.get("MTGASP_CARDS")
    config.stash[CARD_FILE] = Path(named).absolute() if named else None
    cache = tempfile.mkdtemp(prefix="mtgasp-tests-")
    environment = pytest.MonkeyPatch()
    environment.delenv("MTGASP_CARDS", raising=False)
    environment.setenv("MTGASP_CACHE", cache)
    config.add_cleanup(environment.undo)
    config.add_cleanup(lambda: shutil.rmtree(cache, ignore_errors=True))


def pytest_configure_node(node) -> None:
    node.workerinput["cards"] = str(node.config.stash[CARD_FILE] or "")


def _fail_if_skipped(report: pytest.TestReport | pytest.CollectReport) -> None:
    if IN_CI and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI. {report.longrepr[-1]}"


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport() -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    _fail_if_skipped(report)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report() -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    _fail_if_skipped(report)
    return report


@pytest.fixture(scope="session")
def card_file(pytestconfig: pytest.Config) -> Path:
    """The file of every card."""
    path = pytestconfig.stash[CARD_FILE]
    if path is None or not path.exists():
        pytest.skip("needs the full card file, named by MTGASP_CARDS")
    return path


@pytest.fixture(scope="session")
def data(card_file: Path) -> Path:
    """The card file's folder, which also has the rules, the rulings and samples of other formats."""
    return card_file.parent


@pytest.fixture(scope="session")
def pool(card_file: Path) -> Pool:
    return Pool(card_file)


@pytest.fixture(scope="session")
def starter() -> Pool:
    return Pool()
