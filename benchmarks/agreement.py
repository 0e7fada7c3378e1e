"""Compare our answers with phase.rs's on random positions and casts (docs/agreement.md).

Each difference is printed as a line of JSON, with its scenario and the permanents that cause it. The totals go to
standard error.
"""

import json
import math
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import ours
from benchmarks.batch import Question, ask_all
from benchmarks.peer import boards, cards, questions
from benchmarks.peer.search import Search
from benchmarks.positions import BASICS, DUALS, random_lines, random_positions
from benchmarks.run import PERMANENTS, command_line, supported_cards
from mtgasp.cards import Pool
from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import CheckError, MtgAspError, Place
from mtgasp.questions.board import boards as described
from mtgasp.questions.overview import overview
from mtgasp.questions.plays import legal_plays
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node

Json = dict[str, Any]
Answer = Counter[str]
"""What is said of a position, one statement a key. An illegal cast has only the statement ILLEGAL."""

DOCUMENTS = 2000
MOST_STATES = 1000
LANDS = {*BASICS.values(), *DUALS.values()}
ILLEGAL = "the cast is illegal"


def statements(board: Json) -> Answer:
    """What both engines report of a board. A finished game is only its losers, as the peer clears their cards away."""
    if losers := [f"{name} has lost" for name, player in board["players"].items() if player["lost"]]:
        return Counter(losers)
    found: Answer = Counter()
    for name, player in board["players"].items():
        numbers = {key: player[key] for key in ("life", "library")}
        numbers |= {kind: player["counters"].get(kind, 0) for kind in ("poison", "energy")}
        found.update(f"{name} {key}: {number}" for key, number in numbers.items())
        found.update(f"{name} battlefield: {_permanent(each)}" for each in player["battlefield"])
        for zone in ("hand", "graveyard", "exile"):
            found.update(f"{name} {zone}: {_name(each)}" for each in player[zone])
    return found


def _name(thing: Json) -> str:
    """The engines name tokens, blank cards and face-down cards differently."""
    if thing.get("token"):
        return "token"
    return "unnamed" if thing.get("face_down") or thing["card"].lower().startswith("blank") else str(thing["card"])


def _permanent(thing: Json) -> str:
    if thing.get("phased_out"):
        return f"{_name(thing)} phased out"
    words = [_name(thing), "".join(sorted(thing.get("colors", []))), *sorted(thing.get("types", []))]
    if "Creature" in words:
        words.append(f"{thing['power']}/{thing['toughness']}, damage {thing.get('damage', 0)}")
    words += [f"{count} {kind}" for kind, count in sorted(thing.get("counters", {}).items()) if count]
    return " ".join(filter(None, [*words, thing.get("tapped") and "tapped"]))


def _our_plays(run: Run) -> Procedure[list[Answer]]:
    return [Counter(ours.names((yield from legal_plays(run))))]


def _our_boards(run: Run) -> Procedure[list[Answer]]:
    return [statements(overview(board)) for board in (yield from described(run.states, run.setting))]


def _their_plays(pool: cards.Pool, document: Json) -> Answer:
    row: Json = {}
    questions.plays(Search(pool, document, math.inf, library=40), row)
    return Counter(row["plays"])


def _their_board(pool: cards.Pool, document: Json) -> Answer:
    try:
        return statements(boards.board(boards.RandomLine(pool, document)))
    except ValueError:
        return Counter([ILLEGAL])


class Comparison(NamedTuple):
    documents: Callable[[int, int, int, list[Json]], list[Json]]
    ours: Question[list[Answer]]
    """The peer's answer must be one of these."""
    theirs: Callable[[cards.Pool, Json], Answer]


COMPARISONS = {
    "plays": Comparison(random_positions, _our_plays, _their_plays),
    "line": Comparison(random_lines, _our_boards, _their_board),
}


class Verdict(NamedTuple):
    name: str
    ours: Sequence[str] = ()
    """What only the nearest of our answers says."""
    theirs: Sequence[str] = ()


def verdicts(comparison: Comparison, documents: list[Json], pool: Pool, peers: cards.Pool) -> Iterator[Verdict]:
    nodes = [Node(document, Place("agreement")) for document in documents]
    replies = ask_all(nodes, comparison.ours, pool, Machine(most_states=MOST_STATES))
    for document, (_, _, result) in zip(documents, replies, strict=True):
        answers = [Counter([ILLEGAL])] if isinstance(result, CheckError) else result
        if isinstance(answers, MtgAspError):
            yield Verdict(f"ours: {answers.status}")
            continue
        try:
            theirs = comparison.theirs(peers, document)
        except (TimeoutError, RecursionError):
            yield Verdict("theirs: limit")
            continue
        sides = ((sorted((each - theirs).elements()), sorted((theirs - each).elements())) for each in answers)
        nearest = min(sides, key=lambda pair: sum(map(len, pair)))
        yield Verdict("differ" if any(nearest) else "agree", *nearest)


def causes(comparison: Comparison, document: Json, pool: Pool, peers: cards.Pool) -> list[str]:
    """The nonland permanents without any one of which the engines agree."""
    names, smaller = [], []
    for seat, player in document["players"].items():
        for place, name in enumerate(board := player["battlefield"]):
            if name not in LANDS:
                names.append(f"{seat}: {name}")
                rest = player | {"battlefield": board[:place] + board[place + 1 :]}
                smaller.append(document | {"players": document["players"] | {seat: rest}})
    return list(compress(names, (each.name == "agree" for each in verdicts(comparison, smaller, pool, peers))))


def compare(comparison: Comparison, documents: list[Json], pool: Pool, peers: cards.Pool) -> Counter[str]:
    """Prints the differences, and counts the verdicts until enough documents have both answers."""
    counts: Counter[str] = Counter()
    for document, verdict in zip(documents, verdicts(comparison, documents, pool, peers), strict=True):
        counts[verdict.name] += 1
        if verdict.name == "differ":
            found = {"causes": causes(comparison, document, pool, peers), "scenario": document}
            print(json.dumps({"ours": verdict.ours, "theirs": verdict.theirs} | found), flush=True)
        if counts["agree"] + counts["differ"] == DOCUMENTS:
            break
    return counts


def drawn(comparison: Comparison, seed: int, common: list[Json]) -> list[Json]:
    """More than are needed. The peer's positions can't say what was chosen for a permanent as it entered."""
    choosers = {card["name"] for card in common if re.search("As .* enters, .*choose", card.get("oracle_text", ""))}
    return [
        document
        for document in comparison.documents(seed, DOCUMENTS * 3 // 2, PERMANENTS, common)
        if not any(choosers.intersection(player["battlefield"]) for player in document["players"].values())
    ]


def main() -> None:
    arguments = command_line(__doc__)
    supported = supported_cards(arguments.cards)
    peers = cards.Pool(Path(arguments.cards), {card["name"] for card in supported})
    common = [card for card in supported if card["name"] not in peers.unimplemented]
    for name, comparison in COMPARISONS.items():
        if arguments.only in name:
            counts = compare(comparison, drawn(comparison, arguments.seed, common), Pool(arguments.cards), peers)
            print(f"{name}, seed {arguments.seed}, {len(common):,} cards: {dict(counts)}", file=sys.stderr)


if __name__ == "__main__":
    main()
