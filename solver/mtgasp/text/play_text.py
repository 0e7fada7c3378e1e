"""Plays and declarations as text."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

Json = Mapping[str, Any]


def step(play: Json) -> str:
    """A script step, as the questions list it, on one line."""
    return "; ".join([_head(play), *_completion(play)])


def _head(play: Json) -> str:
    verb, subject = next(iter(play.items()))
    if verb in ("attack", "block"):
        return _declaration(verb, (each.values() for each in subject))
    if verb == "pass":
        return f"{subject}: pass"
    if verb == "resolve":
        return f"all pass, and {'everything' if subject == 'all' else 'the top of the stack'} resolves"
    if verb == "until":
        return f"all pass until {subject}" if isinstance(subject, str) else "first"
    if "by" not in play:
        return json.dumps(play)
    head = f"{play['by']}: {verb} {subject}"
    head += f" as {play['face']}" if "face" in play else ""
    head += f", ability {play['ability']}" if "ability" in play else ""
    head += f" with {' and '.join(play['using'])}" if play.get("using") else ""
    head += f", {play['times']} times" if "times" in play else ""
    return head


def options(play: Json) -> Iterator[str]:
    """What is left to choose."""
    left = play.get("options", {})
    if x := left.get("x"):
        yield f"X: {x[0]} to {x[-1]}" if len(x) == x[-1] - x[0] + 1 > 1 else f"X: {', '.join(map(str, x))}"
    if "times" in left:
        yield f"times: {', '.join(map(str, left['times']))}"
    if "modes" in left:
        yield f"modes: {' | '.join('+'.join(map(str, modes)) for modes in left['modes'])}"
    for targets in left.get("targets", ()):
        yield f"target: {' | '.join(targets)}"
    if "only_in_some_states" in left:
        yield "legal in only some of the script's outcomes"


def _completion(play: Json) -> Iterator[str]:
    if "x" in play:
        yield f"X = {play['x']}"
    for key in ("modes", "targets"):
        if key in play:
            yield f"{key} {', '.join(map(str, play[key])) or 'none'}"
    for choice in play.get("choices", ()):
        who = "" if choice["by"] == play.get("by") else f"{choice['by']}, "
        if choice["options"] or "by" not in play:
            yield f"{who}{choice['decision']}: {', '.join(choice['options']) or 'none'}"


def _declaration(stage: str, pairs: Iterable[Iterable[str]]) -> str:
    groups = defaultdict(list)
    for creature, other in pairs:
        groups[other].append(creature)
    sentences = [
        f"{' + '.join(some)} {stage}{'s' * (len(some) == 1)} {other}" for other, some in sorted(groups.items())
    ]
    return "; ".join(sentences) or f"no {stage}"
