"""The choices on a state's path, in the form in which `outcomes` prints them and scripts give them back."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.state import State
from mtgasp.scenario.chosen import write_chosen
from mtgasp.scenario.script import Choice
from mtgasp.scenario.table import Setting, Table
from mtgasp.scenario.values import mana_amounts, mana_text, spelt
from mtgasp.terms import Term

LIBRARY_ORDER, STACK_ORDER = "library order", "stack order"
OPEN_ORDERS = {LIBRARY_ORDER: "order_library", STACK_ORDER: "order_stack"}
"""The decisions that spell out an order which was left open, and the task that asks for each."""


class Chooser:
    def __init__(self, setting: Setting) -> None:
        self._table = lru_cache(maxsize=256)(lambda facts: Table(State(facts, 0), setting))

    def made(self, state: State) -> list[Choice]:
        return [
            self.choice(fork.note, fork.facts, decision, fork.answer)
            for fork in state.forks()
            for decision in fork.verdict.decisions
        ]

    def steer(self, given: list[Choice], state: State, verdict: Verdict) -> list[Answer]:
        """The answers that agree with the next given choice for each decision."""
        waiting = self.unused(given, state)
        return [answer for answer in verdict.answers if self._after(waiting, state.facts, verdict, answer) is not None]

    def unused(self, given: list[Choice], state: State) -> list[Choice]:
        """Those of one step's choices that the state's path hasn't come to."""
        waiting = given
        for fork in state.forks():
            if fork.note == given[0].step:
                waiting = self._after(waiting, fork.facts, fork.verdict, fork.answer) or []
        return waiting

    def _after(
        self, waiting: list[Choice], facts: frozenset[str], verdict: Verdict, answer: Answer
    ) -> list[Choice] | None:
        """The choices still waiting after this answer, or None if it goes against one."""
        waiting = list(waiting)
        for decision in dict.fromkeys([*verdict.decisions, *answer.choices]):
            made = self.choice(0, facts, decision, answer)
            given = next(
                (each for each in waiting if each.decision == made.decision and each.by in (None, made.by)), None
            )
            if given and given.options == made.options:
                waiting.remove(given)
            elif given and decision in verdict.decisions:
                return None
        return waiting

    def choice(self, step: int, facts: frozenset[str], decision: tuple[Term, Term], answer: Answer) -> Choice:
        table = self._table(facts)
        options = sorted(_words(table, option) for option in answer.choices.get(decision, ()))
        return Choice(step, table.name(decision[0]), _words(table, decision[1]), tuple(options))


def _words(table: Table, term: Term) -> str:
    if not isinstance(term, tuple):
        name = table.exact_name(term)
        return spelt(name) if name == term and term not in table.setting.players else name
    kind, *parts = term
    if kind == "mana":
        return mana_text(mana_amounts(term)) or "no mana"
    if kind in ("color", "creature_type"):
        return str(write_chosen(term, table.name))
    if kind in ("player", "name", "number"):
        return _words(table, parts[0])
    if kind == "some":
        return mana_text({parts[1]: parts[0]})
    forms = {
        "makes": "{0}: {1}",
        "share": "{0} to {1}",
        "against": "{0} on {1}",
        "target_for": "target {1} of {0}",
        "assign": "damage from {0}",
        "to_damage_from": "to damage from {0}",
    }
    return forms.get(kind, f"{spelt(kind)} {{0}}").format(*(_words(table, part) for part in parts))


def orders_named(given: Iterable[Choice]) -> list[str]:
    """The tasks that spell out the open orders which these choices settle."""
    named = {choice.decision for choice in given}
    return [task for decision, task in OPEN_ORDERS.items() if decision in named]


def as_json(choices: list[Choice]) -> Iterator[dict[str, Any]]:
    for choice in choices:
        yield {"step": choice.step, "by": choice.by, "decision": choice.decision, "options": list(choice.options)}


def as_text(choice: Choice) -> str:
    who = f"{choice.by}, " if choice.by else ""
    return f"{who}{choice.decision}: {', '.join(choice.options) or 'none'}"
