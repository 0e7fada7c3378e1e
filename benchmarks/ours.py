"""Our side of the benchmark: the same questions as the peer's, through the code that the commands use."""

import time
from collections.abc import Callable
from typing import Any

from mtgasp.cards import Pool
from mtgasp.engine.limits import MOST_STATES
from mtgasp.engine.machine import Machine, Procedure
from mtgasp.engine.rulebook import rulebook
from mtgasp.errors import MtgAspError, Place
from mtgasp.questions.batch import ask_all
from mtgasp.questions.declarations import declarations
from mtgasp.questions.plays import legal_plays
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import read_scenario

Json = dict[str, Any]


def _plays(run: Run) -> Procedure[Any]:
    """All the plays are found, with their targets. The peer lists only the names of the cards."""
    plays = yield from legal_plays(run)
    return sorted({play[verb] for play in plays for verb in ("play", "cast") if verb in play})


def _blocks(run: Run) -> Procedure[Any]:
    return len((yield from declarations(run, "block")))


def _outcomes(run: Run) -> Procedure[Any]:
    return len((yield from run.outcomes()))


def _targets(run: Run) -> Procedure[Any]:
    """For each card that can be cast without choosing modes, the names that each of its targets can have."""
    plays = yield from legal_plays(run)
    options = {play["cast"]: play.get("options", {}) for play in plays if "cast" in play}
    return {card: each.get("targets", []) for card, each in options.items() if "modes" not in each}


QUESTIONS: dict[str, Callable[[Run], Procedure[Any]]] = {
    "plays": _plays,
    "blocks": _blocks,
    "outcomes": _outcomes,
    "line": _outcomes,
    "targets": _targets,
}


def ask(
    question: str, documents: list[Json], card_file: str, batched: bool = True, most_states: int = MOST_STATES
) -> tuple[list[Any], float]:
    """Each document's answer (None if it has none) and the CPU time of them all, with cards and rules compiled."""
    pool, nodes = Pool(card_file), [Node(document, Place("benchmark")) for document in documents]
    rulebook()
    for node in nodes:
        read_scenario(node, pool)
    start, machine = time.process_time(), Machine(most_states=most_states)
    batches = [nodes] if batched else [[node] for node in nodes]
    results = [reply.result for batch in batches for reply in ask_all(batch, QUESTIONS[question], pool, machine)]
    seconds = time.process_time() - start
    return [None if isinstance(result, MtgAspError) else result for result in results], seconds
