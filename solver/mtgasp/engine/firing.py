"""Which rules could fire, found by looking at few of the others."""

from collections import defaultdict
from collections.abc import Sequence

from mtgasp.engine.analysed import Rule, Watching

_NOTHING = -1


def watched(rules: Sequence[Rule]) -> Watching:
    watching = defaultdict(list)
    for number, rule in enumerate(rules):
        watching[rule.needs[0] if rule.needs else _NOTHING].append(number)
    return {feature: tuple(numbers) for feature, numbers in watching.items()}


def firing(rules: Sequence[Rule], watching: Watching, possible: set[int]) -> list[int]:
    """Each comes after those that let it fire. `possible` grows by what they give."""
    fired, stalled = [], defaultdict[int, list[int]](list)
    waiting = [*watching.get(_NOTHING, ()), *(each for key in watching.keys() & possible for each in watching[key])]
    for number in waiting:
        rule = rules[number]
        for feature in rule.needs:
            if feature not in possible:
                stalled[feature].append(number)
                break
        else:
            fired.append(number)
            if new := rule.gives - possible:
                possible |= new
                for feature in new:
                    if feature in watching:
                        waiting += watching[feature]
                    if feature in stalled:
                        waiting += stalled[feature]
    return fired
