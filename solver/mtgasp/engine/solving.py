"""One clingo call: a slice of the rules on a batch of states."""

from collections.abc import Sequence

import clingo

from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.memo import Memo
from mtgasp.engine.rulebook import rulebook

_STATE = "\0"
# Of clasp's presets this enumerates fastest; picking the state first keeps each one's answers together.
_ARGUMENTS = ["--models=0", "--project=show", "--warn=none", "--configuration=frumpy", "--heuristic=Domain"]
_PRELUDE = """
{ picked_(State) : state_(State) } = 1.
#heuristic picked_(State) : state_(State). [10, true]
refuse(Why) :- refuse(State, Why), picked_(State).
too_large :- too_large(State), picked_(State).
#show picked_/1. #show refuse/1. #show too_large/0.
"""
TOO_MANY = "too_many"

_with_state: Memo[str, str] = Memo(
    lambda fact: fact.replace("(", f"({_STATE},", 1) + "." if "(" in fact else f"{fact}({_STATE})."
)
_text: Memo[clingo.Symbol, str] = Memo(str)


def solve(
    rules: Sequence[str], card_facts: Sequence[str], states: Sequence[frozenset[str]], most: int
) -> list[Verdict]:
    """The verdict on each state."""
    program = [_PRELUDE, f"state_(0..{len(states) - 1}).", *rules]
    program += [f"#show {name}/{arity}." for name, arity in rulebook().outputs]
    program += [f"{fact}." for fact in card_facts]
    for number, facts in enumerate(states):
        program.append("".join(map(_with_state.__getitem__, sorted(facts))).replace(_STATE, str(number)))
    control = clingo.Control(_ARGUMENTS)
    control.add("\n".join(program))
    control.ground()

    alarms = _certain_alarms(control)
    answers: list[list[Answer]] = [[] for _ in states]

    def collect(model: clingo.Model) -> None:
        atoms = sorted(map(_text.__getitem__, model.symbols(shown=True)))
        picked = next(atom for atom in atoms if atom.startswith("picked_("))
        atoms.remove(picked)
        number = int(picked[8:-1])
        answers[number].append(Answer(atoms))
        if alarm := next((atom for atom in atoms if atom.startswith(("refuse(", "too_large"))), None):
            alarms.setdefault(number, alarm)
        elif len(answers[number]) > most:
            alarms[number] = f"{TOO_MANY}({most})"
        if number in alarms:
            model.context.add_clause([(clingo.Function("picked_", [clingo.Number(number)]), False)])

    control.solve(on_model=collect)
    return [Verdict([], alarms[number]) if number in alarms else Verdict(each) for number, each in enumerate(answers)]


def _certain_alarms(control: clingo.Control) -> dict[int, str]:
    """Alarms that grounding already settled: these hold even for a state with no answer set."""
    alarms = {}
    for name, arity in (("refuse", 2), ("too_large", 1)):
        for atom in control.symbolic_atoms.by_signature(name, arity):
            if atom.is_fact:
                state, *why = atom.symbol.arguments
                alarms[state.number] = str(clingo.Function(name, why))
    return alarms
