"""Every legal play, each as a script step."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mtgasp.engine.identity import merged
from mtgasp.engine.machine import Procedure
from mtgasp.engine.search import Search
from mtgasp.engine.state import State
from mtgasp.questions.asking import replies_to
from mtgasp.questions.choices import as_json
from mtgasp.questions.running import Run
from mtgasp.scenario.script import PLAY_VERBS
from mtgasp.scenario.table import Table
from mtgasp.scenario.values import spelt
from mtgasp.terms import unquote

Json = dict[str, Any]
_IN_THE_STEP = ("play", "face", "by", "ability", "using", "x", "times", "modes")
"""Decisions that a step states with keys of its own, as it does targets."""


@dataclass(frozen=True, order=True)
class _Way:
    """One card or ability, and one way to play it."""

    verb: int
    name: str
    face: str
    ability: int
    using: tuple[str, ...]
    by: str

    def step(self) -> Json:
        step: Json = {PLAY_VERBS[self.verb]: self.name, "by": self.by}
        return (
            step
            | ({"face": self.face} if self.face else {})
            | ({"ability": self.ability} if self.ability else {})
            | ({"using": list(self.using)} if self.using else {})
        )


class Completion(NamedTuple):
    step: Json
    state: State
    """The one that it is made in."""
    replies: tuple[Any, ...]
    """Its answer/1 atoms (docs/facts.md)."""


@dataclass
class _Options:
    x: set[int] = field(default_factory=set)
    times: set[int] = field(default_factory=set)
    modes: set[tuple[int, ...]] = field(default_factory=set)
    targets: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    states: set[int] = field(default_factory=set)


def asked_for_plays(state: State, player: str | None, purpose: str = "list") -> State:
    return state.asked(("play", purpose), request=["any_play", *([("by", player)] if player else [])])


def legal_plays(run: Run, player: str | None = None) -> Procedure[list[Json]]:
    """One for each card and way to play it, in any of the run's states. `options` has what is left to choose."""
    found: dict[_Way, _Options] = defaultdict(_Options)
    listed = yield from replies_to(asked_for_plays(state, player) for state in run.states)
    for number, (state, answers) in enumerate(zip(run.states, listed, strict=True)):
        table = Table(state, run.setting)
        for replies in map(_by_kind, answers):
            options = found[_way(table, replies)]
            options.states.add(number)
            options.x.update(x for (x,) in replies["x"])
            options.times.update(times for (times,) in replies["times"])
            if replies["mode"]:
                options.modes.add(tuple(sorted(mode for mode, *_ in replies["mode"])))
            for slot, target in replies["target"]:
                options.targets[slot].add(table.shortest_name(target))
    plays = [_listed(way, found, len(run.states)) for way in sorted(found)]
    return plays + (yield from _passes(run, player))


def _listed(way: _Way, found: dict[_Way, _Options], state_count: int) -> Json:
    step, options = _unambiguous(way, found), found[way]
    listed = {
        "x": sorted(options.x),
        "times": sorted(options.times),
        "modes": [list(modes) for modes in sorted(options.modes)],
        "targets": [sorted(options.targets[slot]) for slot in sorted(options.targets)],
        "only_in_some_states": len(options.states) < state_count,
    }
    return step | {"options": given} if (given := {key: value for key, value in listed.items() if value}) else step


def _unambiguous(way: _Way, ways: Iterable[_Way]) -> Json:
    """A step without `using` means any way, so the plain way says so when there is another."""
    others = any(other.using and (other.verb, other.name) == (way.verb, way.name) for other in ways)
    return way.step() | {"using": list(way.using)} if others else way.step()


def completions(run: Run, player: str | None = None) -> Procedure[list[Json]]:
    """Every distinct way to complete every legal play, with its payment among its `choices`."""
    steps = {str(each.step): each.step for each in (yield from completed(run, player))}
    return [*steps.values(), *(yield from _passes(run, player))]


def completed(run: Run, player: str | None = None) -> Procedure[list[Completion]]:
    """Those of each of the run's states, so a step may come more than once."""
    searches = [
        Search([asked_for_plays(state._replace(path=None), player, "expand")], 0, shallow=True) for state in run.states
    ]
    yield searches
    found = []
    for state, search in zip(run.states, searches, strict=True):
        table = Table(state, run.setting)
        for end in _distinct(table, search.ends):
            replies = _by_kind(end.replies)
            made = [each for each in run.chooser.made(end) if each.options and each.decision not in _IN_THE_STEP]
            rest: Json = {key: replies[key][0][0] for key in ("x", "times") if replies[key]}
            rest |= {"modes": sorted(mode for mode, *_ in replies["mode"])} if replies["mode"] else {}
            rest |= {"targets": [table.exact_name(target) for _, target in sorted(replies["target"])]}
            if choices := [each for each in as_json(made) if not each["decision"].startswith("target")]:
                rest["choices"] = [{key: value for key, value in each.items() if key != "step"} for each in choices]
            found.append((_way(table, replies), Completion(rest, state, end.replies)))
    ways = {way for way, _ in found}
    aimed = {way for way, each in found if each.step["targets"]}
    found.sort(key=lambda pair: (pair[0], pair[1].step.get("x", 0), str(pair[1].step)))
    for way, each in found:
        if way not in aimed:
            del each.step["targets"]
    return [each._replace(step=_unambiguous(way, ways) | each.step) for way, each in found]


def _distinct(table: Table, ends: list[State]) -> list[State]:
    """Of each way to play. Replies name objects by number, so they would keep equal states apart."""
    by_path, by_way = {id(end.path): end for end in ends}, defaultdict(list)
    for end in ends:
        by_way[_way(table, _by_kind(end.replies))].append(end._replace(replies=()))
    return [by_path[id(end.path)] for each in by_way.values() for end in merged(each)]


def _passes(run: Run, player: str | None) -> Procedure[list[Json]]:
    answers = yield from replies_to(
        state.asked("who_can_pass", request=[("by", player)] if player else []) for state in run.states
    )
    passers = {passer for [replies] in answers for passer in replies}
    return [{"pass": name} for name, each in run.setting.players.items() if each in passers]


def _by_kind(replies: Iterable[Any]) -> dict[str, list[Any]]:
    kinds = defaultdict(list)
    for reply in replies:
        kinds[reply[0]].append(reply[1:])
    return kinds


def _way(table: Table, replies: dict[str, list[Any]]) -> _Way:
    verb = next(verb for verb in PLAY_VERBS if replies[verb])
    source, *ability = replies[verb][0]
    using = tuple(sorted(spelt(name) for (name,) in replies["using"]))
    name, face = table.shortest_name(source), "".join(unquote(face) for (face,) in replies["face"])
    if face and name == table.card_name(source):
        name, face = face, ""
    return _Way(PLAY_VERBS.index(verb), name, face, sum(ability), using, table.name(replies["by"][0][0]))
