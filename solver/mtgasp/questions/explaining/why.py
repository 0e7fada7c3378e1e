"""Reading a play or a condition, and explaining it in the states at the end of a script."""

from dataclasses import replace

from mtgasp.engine.catalog import Catalog
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.questions.asking import each_alone
from mtgasp.questions.choices import Chooser, as_text
from mtgasp.questions.conditions import holds
from mtgasp.questions.explaining.explanation import Explanation, Sentence
from mtgasp.questions.explaining.plays import cost_reasons, play_reasons
from mtgasp.questions.explaining.subjects import object_reasons, player_reasons
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.script import Claim, CostTest, Legality, ObjectTest, PlayerTest, Proceed, Test
from mtgasp.scenario.script_reader import ScriptReader
from mtgasp.scenario.table import Setting

_VERBS = ("play", "cast", "activate", "special", "attack", "block")


def why(run: Run, question: Node, catalog: Catalog) -> Procedure[Explanation]:
    """The script must have been run. It is run again if the question may turn on what happened in it."""
    asked = read_question(question, run.setting)
    states = run.states
    # A family's run has more starts than its scenario shows, so it is explained without its history.
    if isinstance(asked, ObjectTest | PlayerTest) and type(run) is Run:
        start = run.scenario.start
        traced = Run(replace(run.scenario, start=start._replace(facts=start.facts | {"tracing"})))
        yield from traced.script(catalog)
        states = [state._replace(facts=state.facts - {"tracing"}) for state in traced.states]
    return (yield from explained(states, run.setting, asked))


def read_question(question: Node, setting: Setting) -> Test | Proceed:
    """A play, a pass or a condition."""
    keys = question.fields("a play or a condition").keys()
    if not keys:
        raise question.invalid("expected a play or a condition")
    condition = Node({"legal": question}, question.place) if keys & {*_VERBS} else question
    step = question if "pass" in keys else Node({"always": [condition]}, question.place)
    action = ScriptReader(setting).script(step).steps[0].action
    if isinstance(action, Claim):
        return action.conditions[0].test
    assert isinstance(action, Proceed)
    return action


def explained(states: list[State], setting: Setting, asked: Test | Proceed) -> Procedure[Explanation]:
    """It holds if it does in every state. Otherwise one in which it doesn't is explained."""
    if isinstance(asked, Proceed):
        verdicts = list(map(bool, (yield from each_alone(state.asked(("proceed", asked.goal)) for state in states))))
    else:
        verdicts = yield from holds(asked, states, setting)
    verdict = all(verdicts)
    state = states[verdicts.index(verdict)]
    words, failing = _verdict(asked, verdict), verdicts.count(False)
    if 0 < failing < len(states):
        made = "; ".join(map(as_text, Chooser(setting).made(state)))
        words += f" in {failing} of {len(states)} states" + (
            f", such as that after these choices: {made}" if made else ""
        )
    elif len(states) > 1:
        words += f"; this is so in all {len(states)} states, of which the first is explained"
    return Explanation(verdict, (Sentence(words), *(yield from _reasons(state, setting, asked, verdict))))


def _verdict(asked: Test | Proceed, verdict: bool) -> str:
    if isinstance(asked, Legality | Proceed):
        return "It is legal" if verdict == (isinstance(asked, Proceed) or asked.legal) else "It is illegal"
    return "It holds" if verdict else "It doesn't hold"


def _reasons(state: State, setting: Setting, asked: Test | Proceed, verdict: bool) -> Procedure[list[Sentence]]:
    if isinstance(asked, Proceed):
        return [Sentence(f"That player {'can' if verdict else 'cannot'} get priority now, and so pass it", ("117.3d",))]
    if isinstance(asked, Legality):
        is_legal = verdict == asked.legal
        if asked.choices and not is_legal and (yield from holds(Legality(asked.play, True), [state], setting))[0]:
            given = "; ".join(map(as_text, asked.choices))
            return [Sentence(f"It can be done, but not with these choices: {given}", ("733.1",))]
        return (yield from play_reasons(state, setting, asked.play, is_legal))
    if isinstance(asked, CostTest):
        return (yield from cost_reasons(state, setting, asked))
    if isinstance(asked, PlayerTest):
        return (yield from player_reasons(state, setting, asked))
    return (yield from object_reasons(state, setting, asked))
