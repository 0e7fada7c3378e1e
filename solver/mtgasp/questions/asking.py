"""The ways in which a procedure hands states to the machine."""

from collections.abc import Iterable, Sequence
from typing import Any

from mtgasp.engine.identity import merged
from mtgasp.engine.machine import Procedure, Result
from mtgasp.engine.search import Search, Steering
from mtgasp.engine.state import State
from mtgasp.questions.choices import orders_named
from mtgasp.scenario.script import Choice


def each_alone(
    states: Iterable[State], note: int | None = None, steering: Steering | None = None
) -> Procedure[list[list[State]]]:
    """The ends of each state's agenda, kept apart."""
    searches = [Search([state], note, steering) for state in states]
    yield searches
    return [search.ends for search in searches]


def replies_to(states: Iterable[State]) -> Procedure[list[list[tuple[Any, ...]]]]:
    """For each state, the replies of each answer. Its last task must start no others."""
    searches = [Search([state], replies=[]) for state in states]
    yield searches
    return [search.replies or [] for search in searches]


def side_by_side(procedures: Iterable[Procedure[Result]]) -> Procedure[list[Result]]:
    """The result of each, with their searches sharing clingo calls."""
    running, results = dict(enumerate(procedures)), {}
    while running:
        searches = []
        for place, procedure in list(running.items()):
            try:
                searches += next(procedure)
            except StopIteration as stop:
                results[place] = stop.value
                del running[place]
        yield searches
    return [results[place] for place in sorted(results)]


def in_every_order(states: Sequence[State], note: int, steering: Steering | None = None) -> Procedure[list[State]]:
    """The states, which must be distinct, with the order of their stacks spelt out."""
    search = Search([state.asked("order_stack") for state in states], note, steering)
    yield [search]
    unchanged = {state.facts for state in states}.issuperset(end.facts for end in search.ends)
    return search.ends if unchanged else merged(search.ends)


def ordered_as_given(
    states: list[State], given: list[Choice], note: int, steering: Steering | None
) -> Procedure[list[State]]:
    """The states with those open orders spelt out that the given choices speak of."""
    if not (tasks := orders_named(given)):
        return states
    search = Search([state.asked(*tasks) for state in merged(states)], note, steering)
    yield [search]
    return search.ends


def without_mana_abilities(states: Iterable[State]) -> list[State]:
    """The states, marked so that their lists of plays leave those out."""
    return [state._replace(facts=state.facts | {"request(no_mana_abilities)"}) for state in states]
