"""Why a play, attack or block is legal or not, and why it costs what it does."""

from dataclasses import replace
from typing import Any

from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.questions.asking import each_alone
from mtgasp.questions.explaining.explanation import Sentence
from mtgasp.questions.explaining.wording import remarks, sentences
from mtgasp.questions.playing import DECLARED_IN, approach, asking
from mtgasp.scenario.script import CostTest, Play
from mtgasp.scenario.table import Setting, Table
from mtgasp.scenario.values import spelt
from mtgasp.terms import Term, functor

_MOST_WAYS = 3
_ALREADY_PAST = Sentence("That declaration doesn't come again in this turn", ("506.1",))


def why_not(state: State, setting: Setting, play: Play) -> Procedure[str]:
    """The reason for a play that has just failed."""
    found = yield from play_reasons(state, setting, play, legal=False)
    return " ".join(map(str, found)).removesuffix(".") or "no way to make it fits the choices given"


def play_reasons(state: State, setting: Setting, play: Play, legal: bool) -> Procedure[list[Sentence]]:
    """What is so of the completion with the fewest faults, on a branch of the way there where it is `legal` or not."""
    states, past = [state], False
    if play.stage in DECLARED_IN and "undeclared" not in state.facts:
        way = yield from approach(states, play.stage)
        states, past = way.ends, bool(way.dead_ends)
    for branch in states:
        ends = yield from _completions(branch, setting, play, ("most_announced", len(play.references)))
        if not ends or (legal and all(map(_faults, ends))):
            ends = yield from _completions(branch, setting, play)
        if not ends:
            if not legal:
                return (yield from _absence(branch, setting, play))
        elif bool(_faults(best := min(ends, key=_weight))) != legal:
            return _with_rules(sentences(remarks(best.replies, "verdict"), Table(branch, setting)), _faults(best))
    return [_ALREADY_PAST] if past else []


def cost_reasons(state: State, setting: Setting, test: CostTest) -> Procedure[list[Sentence]]:
    """How the play comes to the cost that is claimed or, failing that, to each of its costs for the least X."""
    if not (ends := (yield from _completions(state, setting, test.play, "unpaid"))):
        return (yield from _absence(state, setting, test.play))
    claimed = [end for end in ends if _costs(end)[1][1:3] in test.costs]
    least = min(_costs(end)[0] for end in claimed or ends)
    table = Table(state, setting)
    ways = {_costs(end): end for end in sorted(claimed or ends, key=_weight)[::-1] if _costs(end)[0] == least}
    told = [sentences(remarks(ways[costs].replies, "cost"), table) for costs in sorted(ways)[:_MOST_WAYS]]
    return [sentence for way in told for sentence in way]


def _completions(state: State, setting: Setting, play: Play, *bounds: Term) -> Procedure[list[State]]:
    """Legal or not: those that leave out the fewest of the modes, targets or creatures that the play names."""
    modes = sum(functor(each) == "mode" for each in play.request)
    for most in range(len(play.references) + modes + 1):
        bounded = replace(play, request=(*play.request, *bounds, ("most_left_out", most)))
        [ends] = yield from each_alone((yield from asking([state], setting, bounded, "explain")))
        if ends:
            break
    return ends


def _absence(state: State, setting: Setting, play: Play) -> Procedure[list[Sentence]]:
    if play.stage in DECLARED_IN:
        rule = "508.1" if play.stage == "attack" else "509.1"
        return [Sentence("No declaration has exactly those creatures", (rule,))]
    [ends] = yield from each_alone((yield from asking([state], setting, play, "absent")))
    return sentences(remarks(ends[0].replies, "verdict"), Table(state, setting))


def _faults(end: State) -> list[Any]:
    return [reply[1:] for reply in end.replies if reply[0] == "illegal"]


def _costs(end: State) -> Any:
    """X and the bill."""
    return next((reply[1:] for reply in end.replies if reply[0] == "costs"), ())


def _weight(end: State) -> tuple[Any, ...]:
    return len(_faults(end)), _costs(end), len(end.replies)


def _with_rules(found: list[Sentence], faults: list[Any]) -> list[Sentence]:
    """A sentence may cite a narrower rule than the one that was broken, which is then added to the first."""
    cited = {rule for sentence in found for rule in sentence.rules}
    missing = [rule for rule in dict.fromkeys(spelt(rule) for rule, _ in faults) if rule not in cited]
    return [found[0]._replace(rules=(*found[0].rules, *missing)), *found[1:]] if missing else found
