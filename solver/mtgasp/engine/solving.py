"""One clingo call: a slice of the rules on a batch of states."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import clingo

from mtgasp.engine.analysed import ALARMS, STATE
from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.deadline import is_timed, watch
from mtgasp.engine.feeding import Feed
from mtgasp.engine.limits import LARGEST_NUMBER, MOST_COUNTED
from mtgasp.engine.memo import Memo
from mtgasp.engine.rulebook import rulebook
from mtgasp.errors import LimitError, UnsupportedError
from mtgasp.terms import parse, unquote, with_first_argument

_STATE = "\0"
# Of clasp's presets this enumerates fastest; picking the state first keeps each one's answers together.
_ARGUMENTS = ["--models=0", "--project=show", "--warn=none", "--configuration=frumpy", "--heuristic=Domain"]
# Picking a state falsifies the choices of all others. Picked through its group, it needs to falsify only a few.
# The two atoms that are shown sort before all others.
_BATCH = """
{ a_group(State / 8) : state_(State) } = 1.
{ picked_(Group * 8 + (0..7)) } = 1 :- a_group(Group).
:- picked_(State), not state_(State).
#heuristic a_group(State / 8) : state_(State). [20, true]
#heuristic picked_(State) : state_(State). [10, true]
a_state(State) :- picked_(State).
refuse(Why) :- refuse(State, Why), picked_(State).
too_large :- too_large(State), picked_(State).
#show a_group/1. #show a_state/1.
"""
_ALONE = "state_. picked_."
_TOO_MANY = "too_many"

_with_state: Memo[str, str] = Memo(lambda fact: f"{with_first_argument(fact, _STATE)}\n")
_text: Memo[clingo.Symbol, str] = Memo(str)


class Tally(NamedTuple):
    total: int
    """Of answer sets, before prefer/1 or effort/1 drops any."""
    union: Answer
    """Every atom that is in any of them."""


def solve(
    rules: Sequence[str], card_facts: Sequence[str], states: Sequence[frozenset[str]], most: int
) -> list[Verdict]:
    """The verdict on each state."""
    options = () if is_timed() else ("--single-shot",)  # It is a little faster, but can't be interrupted.
    control, is_batch = _grounded(rules, card_facts, states, *options), len(states) > 1
    alarms, may_alarm = _alarms(control, is_batch)
    answers: list[list[Answer]] = [[] for _ in states]

    def collect(model: clingo.Model) -> bool:
        atoms, number = sorted(map(_text.__getitem__, model.symbols(shown=True))), 0
        if is_batch:
            _, picked, *atoms = atoms
            number = int(picked.removeprefix("a_state(")[:-1])
        answers[number].append(Answer(atoms))
        if may_alarm and (alarm := _alarm_among(atoms)):
            alarms.setdefault(number, alarm)
        elif len(answers[number]) > most:
            alarms[number] = f"{_TOO_MANY}({most})"
        if is_batch and number in alarms:
            model.context.add_clause([(clingo.Function("picked_", [clingo.Number(number)]), False)])
        return is_batch or not alarms

    watch(control)
    control.solve(on_model=collect)
    watch(control)
    return [Verdict([], alarms[number]) if number in alarms else Verdict(each) for number, each in enumerate(answers)]


def tally(rules: Sequence[str], card_facts: Sequence[str], state: frozenset[str]) -> Tally:
    """The answer sets are only counted, so they cost neither memory nor a call into Python."""
    control, atoms = _grounded(rules, card_facts, [state]), set[str]()
    settings: Any = control.configuration.solve
    settings.enum_mode = "brave"
    control.solve(on_model=lambda model: atoms.update(map(_text.__getitem__, model.symbols(shown=True))))
    if alarm := _alarms(control, is_batch=False)[0].get(0) or _alarm_among(sorted(atoms)):
        raise error_for(alarm)
    settings.enum_mode, settings.models = "auto", MOST_COUNTED + 1
    control.solve()
    if (count := int(control.statistics["summary"]["models"]["enumerated"])) > MOST_COUNTED:
        raise LimitError(f"more than the limit of {MOST_COUNTED:,} to count")
    return Tally(count, Answer(atoms))


def too_many_states(limit: int) -> LimitError:
    return LimitError(f"more than the limit of {limit:,} states")


def error_for(alarm: str) -> UnsupportedError | LimitError:
    if alarm.startswith(_TOO_MANY):
        return too_many_states(parse(alarm)[1])
    if alarm == "too_large":
        return LimitError(f"a number passed its limit ({LARGEST_NUMBER:,} in general; see docs/limits.md)")
    return UnsupportedError(f"not modelled: {unquote(parse(alarm)[1])}")


def _grounded(
    rules: Sequence[str], card_facts: Sequence[str], states: Sequence[frozenset[str]], *options: str
) -> clingo.Control:
    program, facts = [f"#show {name}/{arity}." for name, arity in (*rulebook().outputs, *ALARMS)], [*card_facts]
    if len(states) == 1:
        program += [_ALONE, "\n".join(rules).replace(f"({STATE},", "(").replace(f"({STATE})", "")]
        facts += states[0]
    else:
        program += [_BATCH, f"state_(0..{len(states) - 1}).", *rules]
        for number, own in enumerate(states):
            facts += "".join(map(_with_state.__getitem__, own)).replace(_STATE, str(number)).split("\n")[:-1]
    feed = Feed(facts, stated=len(states) > 1)
    control = clingo.Control([*_ARGUMENTS, *options])
    control.add("\n".join(program + feed.program))
    control.ground(context=feed)
    return control


def _alarm_among(atoms: list[str]) -> str | None:
    return next((atom for atom in atoms if atom.startswith(("refuse(", "too_large"))), None)


def _alarms(control: clingo.Control, is_batch: bool) -> tuple[dict[int, str], bool]:
    """Those that grounding settled, which hold even for a state with no answer set; and whether there may be more."""
    certain, possible = {}, False
    for name, arity in sorted(ALARMS):
        for atom in control.symbolic_atoms.by_signature(name, arity + is_batch):
            possible = True
            if atom.is_fact:
                arguments = atom.symbol.arguments
                certain[arguments[0].number if is_batch else 0] = str(clingo.Function(name, arguments[is_batch:]))
    return certain, possible
