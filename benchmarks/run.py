"""Print our CPU time beside phase.rs's, on the same inputs in one run (docs/performance.md)."""

import argparse
import multiprocessing
import os
import random
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

from benchmarks import ours, peer
from benchmarks.peer.cards import write_export
from benchmarks.peer.documents import entries
from benchmarks.positions import random_lines, random_positions, read_cards
from benchmarks.processes import Cost, module_cost, written
from benchmarks.variants import other_combat, other_payment
from mtgasp.cards import Pool

Json = dict[str, Any]
Result = TypeVar("Result")
PERMANENTS = 20
START_UP = "start to first answer, whole pool"
MOST_STATES_IN_A_LINE = 200
"""A spell such as "each player discards two cards and sacrifices two creatures" is a search, not a line."""
MOST_SECONDS_IN_A_LINE = 1
"""The peer takes minutes over a rare line, which would swamp the other 499."""


class Row(NamedTuple):
    title: str
    question: str
    documents: Callable[[], list[Json]]
    batched: bool = True


def supported_cards(card_file: str) -> list[Json]:
    names = {listing.name for listing in Pool(card_file).listings() if listing.supported}
    return sorted((card for card in read_cards(card_file) if card["name"] in names), key=lambda card: card["name"])


def rows(card_file: str, seed: int) -> Iterator[Row]:
    cases = {case["name"]: case for case in yaml.safe_load_all(Path(__file__).with_name("cases.yaml").read_text())}
    for name, question in (("pay", "outcomes"), ("blocks 4v5", "blocks"), ("triggers", "outcomes")):
        yield Row(name, question, partial(list, [cases[name]]))
    supported = supported_cards(card_file)
    yield Row("pay, with other lands", "outcomes", partial(list, [other_payment(seed, supported)]))
    yield Row("blocks 4v5, with other creatures", "blocks", partial(list, [other_combat(seed, supported)]))
    some = random.Random(seed).sample([card for card in supported if "Land" not in card["type_line"]], 120)
    yield Row("plays, 1,000 positions of 120 cards", "plays", partial(random_positions, seed, 1000, PERMANENTS, some))
    yield Row(
        "plays, 1,000 positions of all cards", "plays", partial(random_positions, seed, 1000, PERMANENTS, supported)
    )
    yield Row(
        "plays, 100 positions one at a time", "plays", partial(random_positions, seed, 100, PERMANENTS, some), False
    )
    yield Row("line, 500 scenarios of 120 cards", "line", lambda: lines(card_file, seed, some, aimed=True))
    yield Row("line, the same with targets left open", "line", lambda: lines(card_file, seed, some, aimed=False))
    yield Row("line, 500 scenarios of all cards", "line", lambda: lines(card_file, seed, supported, aimed=True))


def lines(card_file: str, seed: int, cards: list[Json], aimed: bool) -> list[Json]:
    """500 scenarios that cast and resolve one spell, and that both engines complete."""
    documents, rng = random_lines(seed, 650, PERMANENTS, cards), random.Random(seed)
    if aimed:
        options, _ = in_new_process(ours.ask, "targets", [each | {"script": []} for each in documents], card_file)
        for document, targets in zip(documents, options, strict=True):
            cast = document["script"][0]
            if slots := (targets or {}).get(cast["cast"]):
                cast["targets"] = [rng.choice(names) for names in slots]
    completed = in_new_process(ours.completed, documents, card_file, MOST_STATES_IN_A_LINE)
    theirs = in_new_process(peer.ask, "line", documents, card_file)
    quick = [row["complete"] and row["seconds"] <= MOST_SECONDS_IN_A_LINE for row in theirs]
    return [each for each, *done in zip(documents, completed, quick, strict=True) if all(done)][:500]


def in_new_process(function: Callable[..., Result], *arguments: Any) -> Result:
    """So that no row gains from what an earlier one left in memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        return executor.submit(function, *arguments).result()


def comparison(row: Row, answers: list[Any], theirs: list[Json]) -> str:
    both = [
        (answer, each) for answer, each in zip(answers, theirs, strict=True) if answer is not None and each["complete"]
    ]
    if row.question == "line":
        return f"our {sum(answer for answer, _ in both):,} outcomes to its {len(both)} lines"
    if row.question == "plays":
        both = [(answer, each) for answer, each in both if not each["unimplemented"]]
        return f"agree on {sum(answer == each['plays'] for answer, each in both)} of the {len(both)} that both support"
    return f"{answers[0]:,} and {theirs[0]['count']:,}"


def start_up(card_file: str, seed: int) -> tuple[Cost, Cost]:
    """From a process's start to the legal plays of one position, with the whole pool at hand and compiled."""
    cards = read_cards(card_file)
    [position] = random_positions(seed, 1, PERMANENTS, supported_cards(card_file))
    names = {entry["card"] for _, _, entry in entries(position)}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        file = written(folder / "position.jsonl", [position])
        own_cards = written(folder / "cards.jsonl", [card for card in cards if card["name"] in names])
        in_new_process(write_export, Path(card_file), folder / "pool.json")
        question = ("mtgasp", "plays", str(file), "--json", "--cards", card_file)
        module_cost(*question)
        theirs = module_cost("benchmarks.peer", "plays", file, "--cards", own_cards, "--export", folder / "pool.json")
        costs = module_cost(*question), theirs
    if not all(cost.rows and "plays" in cost.rows[0] for cost in costs):
        raise RuntimeError(f"an engine didn't answer the first question: {costs}")
    return costs


def print_row(title: str, seconds: float, peers: float, answers: str) -> None:
    print(f"{title:<38}{seconds:>9.3f}{peers:>10.3f}{peers / seconds:>10.2f}×  {answers}", flush=True)


def command_line(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--cards", default=os.environ.get("MTGASP_CARDS"), help="Scryfall cards as JSON Lines")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: a fresh one")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the rows with this in their title")
    arguments = parser.parse_args()
    if not arguments.cards:
        parser.error("name the card file with --cards or MTGASP_CARDS")
    return arguments


def main() -> None:
    arguments = command_line(__doc__)
    print(f"CPU seconds, seed {arguments.seed}. The peer is phase-python, whose bindings can't copy a game.\n")
    print(f"{'Question':<38}{'mtg-asp':>9}{'phase.rs':>10}{'Faster by':>11}  Answers")
    for row in rows(arguments.cards, arguments.seed):
        if arguments.only in row.title:
            documents = row.documents()
            answers, seconds = in_new_process(ours.ask, row.question, documents, arguments.cards, row.batched)
            theirs = in_new_process(peer.ask, row.question, documents, arguments.cards)
            print_row(row.title, seconds, sum(each["seconds"] for each in theirs), comparison(row, answers, theirs))
    if arguments.only in START_UP:
        one, other = start_up(arguments.cards, arguments.seed)
        print_row(START_UP, one.seconds, other.seconds, f"{one.megabytes:.0f} MB and {other.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
