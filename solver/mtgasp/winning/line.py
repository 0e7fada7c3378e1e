"""The main line of a proof, as a script."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import IllegalError, UnsupportedError
from mtgasp.questions.choices import as_json
from mtgasp.stepping.decisions import Branch, Guide
from mtgasp.stepping.points import Point
from mtgasp.winning.proof import Node

Json = dict[str, Any]


class _Leg(NamedTuple):
    step: Json
    choices: list[Json]
    end: State


def main_line(guide: Guide, start: State, first: Point, root: Node, goal: Any) -> Procedure[list[Json]]:
    """The solver's winning moves against the defence that holds out longest, and then the claim that they win.

    A node's state stands for all that equal it, so the line is played again to get the names that a script needs.
    """
    point, step, legs, is_exact = first, _staying(start), [], True
    for like, wanted in _best_moves(root):
        option, following = yield from _matching(guide, point, like, wanted)
        if isinstance(option, Branch):
            is_exact &= option.choice is not None
        else:
            legs.append(_leg(guide, step, point))
            step = {key: value for key, value in option.items() if key != "options"}
        point = following
    legs.append(_leg(guide, step, point))
    steps = yield from _shortened(Guide(guide.scenario, in_time=False), legs)
    return [*steps, {"always" if is_exact else "possibly": goal}]


def _best_moves(node: Node) -> Iterator[tuple[Json | Branch, Point]]:
    while (move := node.best) and move.target:
        node = move.target
        if move.option is not None:
            yield move.option, node.point


def _staying(state: State) -> Json:
    """A step that does nothing, to carry the choices that come before any other."""
    return {"until": {"turn": state.find("turn_number")[0][0], "step": state.find("step")[0][0]}}


def _leg(guide: Guide, step: Json, end: Point) -> _Leg:
    made = as_json(guide.chooser.made(end.state))
    return _Leg(step, [{key: value for key, value in each.items() if key != "step"} for each in made], end.state)


def _matching(guide: Guide, point: Point, like: Json | Branch, wanted: Point) -> Procedure[tuple[Json | Branch, Point]]:
    """The option that leads to a point equal to the one wanted. It nearly always has the same name."""
    due = yield from guide.crossroads(point)
    options: list[Json | Branch] = list(due.options) if due else []
    name = like.label if isinstance(like, Branch) else like
    for option in sorted(options, key=lambda each: (each.label if isinstance(each, Branch) else each) != name):
        if (following := (yield from guide.taken(point, option))).key() == wanted.key():
            return option, following
    raise UnsupportedError("a line wins, but it can't be written as a script; please report this")


def _shortened(guide: Guide, legs: list[_Leg]) -> Procedure[list[Json]]:
    """Each run of passes as one step, where that comes to the very same state."""
    steps, done = [_written(legs[0].step, legs[:1])] if legs[0].choices else [], 1
    while done < len(legs):
        passes = next((n for n, leg in enumerate(legs[done:]) if "pass" not in leg.step), len(legs) - done)
        step, start, length = _written(legs[done].step, legs[done : done + 1]), legs[done - 1].end, 1
        for count in range(min(passes + 1, len(legs) - done), 1, -1):
            run = legs[done : done + count]
            if (shortcut := _shortcut(start, run)) and (yield from _comes_to(guide, start, shortcut, run[-1].end)):
                step, length = shortcut, count
                break
        steps.append(step)
        done += length
    return steps


def _shortcut(start: State, run: list[_Leg]) -> Json | None:
    last, end = run[-1].step, run[-1].end
    if "pass" not in last:
        return _written(last, run) if last.keys() & {"attack", "block"} else None
    if end.find("step") != start.find("step"):
        return _written({"until": end.find("step")[0][0]}, run)
    is_empty = not any(scale == "stack" for _, scale, _ in end.find("rank"))
    return _written({"resolve": "all" if is_empty else "top"}, run)


def _written(step: Json, legs: list[_Leg]) -> Json:
    choices = [choice for leg in legs for choice in leg.choices]
    return step | {"choices": choices} if choices else step


def _comes_to(guide: Guide, start: State, step: Json, end: State) -> Procedure[bool]:
    try:
        point = yield from guide.taken(Point(start), step)
    except IllegalError:
        return False
    return not point.verdict and (point.state.facts, point.state.entity_count) == (end.facts, end.entity_count)
