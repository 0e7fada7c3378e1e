"""Following every choice of a script."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from mtgasp.engine.catalog import Catalog
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import IllegalError, LimitError
from mtgasp.questions.asking import side_by_side
from mtgasp.questions.board import boards
from mtgasp.questions.choices import OPEN_ORDERS, STACK_ORDER
from mtgasp.questions.overview import overview
from mtgasp.questions.running import Run
from mtgasp.scenario.script import Claim, Play, Proceed
from mtgasp.stepping.chance import CHANCE
from mtgasp.stepping.decisions import Branch, Guide
from mtgasp.stepping.points import Errand, Point
from mtgasp.text import board_text
from mtgasp.tree.choice_tree import ChoiceTree
from mtgasp.tree.shape import Edge, Vertex, outline

MOST_VERTICES = 10_000


class _Stop(NamedTuple):
    begun: int
    """How many of the script's steps."""
    point: Point


def grown(name: str, run: Run, position_at: Callable[[State], Any], catalog: Catalog) -> Procedure[ChoiceTree]:
    """The tree of a script that has run, and so is known to be legal."""
    walker = _Walker(run)
    vertices, states = [Vertex("start", "Start")], {0: run.start}
    numbers: dict[Hashable, int] = {}
    ways: list[tuple[int, Branch | None, Procedure[_Stop | str]]] = [
        (0, None, walker.onward(0, walker.guide.started(catalog)))
    ]
    while ways:
        taken, ways = ways, []
        for (origin, branch, _), stop in zip(taken, (yield from side_by_side(way[2] for way in taken)), strict=True):
            number = numbers.setdefault(walker.key(stop), len(vertices))
            vertices[origin].edges.append(
                Edge(branch.label, number, branch.probability) if branch else Edge("", number)
            )
            if number < len(vertices):
                continue
            if isinstance(stop, str):
                vertices.append(Vertex("dropped", stop))
            elif stop.point.verdict:
                who, decision, branches = walker.guide.branches(stop.point)
                player = None if who == CHANCE else run.setting.player_name(who)
                vertices.append(Vertex("decision", f"{player or CHANCE}, {decision}", player=player))
                ways += [(number, each, walker.after(stop, each)) for each in branches if isinstance(each, Branch)]
            else:
                vertices.append(Vertex("outcome", ""))
                states[number] = stop.point.state
        if len(vertices) > MOST_VERTICES:
            raise LimitError(f"the tree has more than the limit of {MOST_VERTICES:,} decisions and outcomes")
    firsts = (edge.target for _, edge, is_new in outline(vertices) if is_new and edge.target in states)
    for place, number in enumerate(firsts, 1):
        vertices[number].label = f"Outcome {place}"
    views = list(map(overview, (yield from boards(list(states.values()), run.setting))))
    for (number, state), view in zip(states.items(), views, strict=True):
        vertex = vertices[number]
        vertex.position, vertex.board = position_at(state), tuple(board_text.board(view))
        vertex.changes = tuple(board_text.differences(views[0], view)) if number else ()
    return ChoiceTree(name, vertices)


class _Walker:
    """Orders stay open for as long as they do in `outcomes`, so that the two agree."""

    def __init__(self, run: Run) -> None:
        self.guide, self._script = Guide(run.scenario, in_time=False), run.scenario.script

    def key(self, stop: _Stop | str) -> Hashable:
        if isinstance(stop, str):
            return stop
        state, _, _, (_, given, declaration) = stop.point
        unused = tuple(self.guide.chooser.unused(list(given), state)) if given else ()
        return stop.begun, stop.point.key(), unused, declaration is None

    def after(self, stop: _Stop, branch: Branch) -> Procedure[_Stop | str]:
        return self.onward(stop.begun, self.guide.taken(stop.point, branch))

    def onward(self, begun: int, way: Procedure[Point]) -> Procedure[_Stop | str]:
        """The next choice or the script's end; or why the line is dropped."""
        steps = self._script.steps
        try:
            point = yield from way
            while not point.verdict and begun < len(steps):
                action, begun = steps[begun].action, begun + 1
                if isinstance(action, Play | Proceed):
                    errand = Errand(begun, tuple(self._script.choices.get(begun, ())))
                    point = yield from self.guide.begun(point.state, action, errand)
                elif isinstance(action, Claim) and action.quantifier == "given":
                    tests = [condition.test for condition in action.conditions]
                    if not (yield from self.guide.meets(point.state, tests)):
                        return f"Step {begun} rules it out"
        except IllegalError as error:
            return f"Step {begun} is illegal: {error.cause}"
        if not point.verdict:
            point = yield from self.guide.advanced(point.state.asked(OPEN_ORDERS[STACK_ORDER]), Errand(begun))
        return _Stop(begun, point)
