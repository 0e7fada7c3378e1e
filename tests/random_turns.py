"""Long seeded random play over any supported cards, outside CI. Usage: random_turns.py TURNS [FIRST_SEED]"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

from mtgasp.cards import Pool
from mtgasp.engine.machine import Machine
from mtgasp.scenario.table import Table
from playing import MOST_STATES, any_cards, bound_memory, faults, games, is_refusal
from test_random_play import completes, omits_nothing
from test_saved_positions import reloads

GAMES, MOVES = 260, 60
BRANCHING = 0.1
"""The share of moves of which every outcome is found. The others follow one line."""
LISTS_CHECKED = 0.03
"""The share of moves whose list of plays is checked. Every move's outcome is held to the other invariants."""


def turns_in(moves):
    def turn(state, move):
        return Table(state, move.before.setting).single("turn_number")

    return sum(turn(move.outcomes[0], move) - turn(move.before.states[0], move) for move in moves)


def played(first):
    """The totals of one round of games. Its faults and refusals are printed."""
    bound_memory()
    pool = Pool()
    moves, errors = games(
        range(first, first + GAMES), any_cards(pool), MOVES, pool, Machine(most_states=MOST_STATES), BRANCHING
    )
    some = random.Random(first).sample(moves, int(len(moves) * LISTS_CHECKED))
    found = [str(error) for error in errors if not is_refusal(error)]
    found += [f"{left} in {move.document()}" for move in moves if (left := move.leftovers())]
    found += faults(partial(reloads, pool), moves) + faults(completes, some) + faults(omits_nothing, some)
    reasons = [error.cause.partition(" in {")[0].rpartition("}: ")[2] for error in errors if is_refusal(error)]
    print(*found, *(f"refused: {reason}" for reason in reasons), sep="\n", flush=True)
    return {"turns": turns_in(moves), "moves": len(moves), "refusals": len(reasons), "faults": len(found)}


def main(wanted, seed=0):
    totals = Counter()
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for first in count(seed, GAMES):
            totals.update(fresh.submit(played, first).result())
            print(f"up to seed {first + GAMES - 1}: {dict(totals)}", flush=True)
            if totals["turns"] >= wanted:
                return int(totals["faults"] > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
