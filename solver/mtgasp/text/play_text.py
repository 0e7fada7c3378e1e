"""Plays and declarations as text."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mtgasp.questions.declarations import Pairs

Json = dict[str, Any]


def plays(listed: list[Json]) -> Iterator[str]:
    if not listed:
        yield "  no legal play: that player can't get priority"
    for play in listed:
        if "pass" in play:
            yield f"  {play['pass']}: pass"
            continue
        verb = next(iter(play))
        head = f"  {play['by']}: {verb} {play[verb]}"
        head += f", ability {play['ability']}" if "ability" in play else ""
        head += f" with {' and '.join(play['using'])}" if play.get("using") else ""
        if "options" in play:
            yield from (head, *(f"       {line}" for line in _options(play["options"])))
        else:
            yield "; ".join([head, *_completion(play)])


def _options(options: Json) -> Iterator[str]:
    if x := options.get("x"):
        yield f"X: {x[0]} to {x[-1]}" if len(x) == x[-1] - x[0] + 1 > 1 else f"X: {', '.join(map(str, x))}"
    if "modes" in options:
        yield f"modes: {' | '.join('+'.join(map(str, modes)) for modes in options['modes'])}"
    for targets in options.get("targets", ()):
        yield f"target: {' | '.join(targets)}"
    if "only_in_some_states" in options:
        yield "legal in only some of the script's outcomes"


def _completion(play: Json) -> Iterator[str]:
    if "x" in play:
        yield f"X = {play['x']}"
    for key in ("modes", "targets"):
        if key in play:
            yield f"{key} {', '.join(map(str, play[key])) or 'none'}"
    for choice in play.get("choices", ()):
        yield f"{choice['decision']} {', '.join(choice['options'])}"


def declaration(stage: str, pairs: Pairs) -> str:
    groups = defaultdict(list)
    for creature, other in pairs:
        groups[other].append(creature)
    sentences = [
        f"{' + '.join(some)} {stage}{'s' * (len(some) == 1)} {other}" for other, some in sorted(groups.items())
    ]
    return "; ".join(sentences) or f"no {stage}"
