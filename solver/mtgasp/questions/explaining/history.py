"""What happened to an object or a player on the way to a state that was reached with `tracing`."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from mtgasp.engine.state import State
from mtgasp.questions.explaining.explanation import Sentence
from mtgasp.questions.explaining.wording import remarks, sentences
from mtgasp.scenario.table import Setting, Table
from mtgasp.terms import Term, functor

_MOST_SENTENCES = 10
_EVENT = (1,)
"""The order of remarks on what can happen twice. The others describe a state, and are told once."""


@dataclass
class Story:
    told: list[Sentence] = field(default_factory=list)
    zones: tuple[str, ...] = ()
    """Those that the object left and went to, if it has."""

    def ending(self) -> list[Sentence]:
        cut = len(self.told) - _MOST_SENTENCES
        return [Sentence("Earlier events are left out"), *self.told[cut:]] if cut > 0 else self.told


def stories(state: State, setting: Setting, wanted: Callable[[Table, Term], bool]) -> list[Story]:
    """Of each object and player that is wanted, in the order of their first events."""
    found: dict[Term, Story] = defaultdict(Story)
    for fork in state.forks():
        if not (traces := [trace for (trace,) in fork.answer.arguments("trace")]):
            continue
        table = Table(State(fork.facts, 0), setting)
        for subject in dict.fromkeys(trace[1] for trace in traces if wanted(table, trace[1])):
            story, about = found[subject], remarks(traces, subject)
            story.told += sentences([each for each in about if each.order == _EVENT], table)
            others = sentences([each for each in about if each.order != _EVENT], table)
            story.told += [sentence for sentence in others if sentence not in story.told]
            for trace in traces:
                if trace[:2] == ("moved", subject):
                    story.zones = tuple(map(functor, trace[2:]))
    return list(found.values())
