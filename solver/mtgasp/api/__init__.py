"""The Python interface (docs/api.md). Users import these names from `mtgasp`."""

from mtgasp.api.batches import batch
from mtgasp.api.position import Position
from mtgasp.api.questions import Outcome, Outcomes
from mtgasp.api.scenario import Scenario, read
from mtgasp.api.solving import Solution
from mtgasp.api.values import Choice, Decision, Play
from mtgasp.cards import Pool
from mtgasp.families.finding import Found
from mtgasp.questions.explaining.explanation import Explanation
from mtgasp.tree import ChoiceTree

__all__ = [
    "Choice",
    "ChoiceTree",
    "Decision",
    "Explanation",
    "Found",
    "Outcome",
    "Outcomes",
    "Play",
    "Pool",
    "Position",
    "Scenario",
    "Solution",
    "batch",
    "read",
]
