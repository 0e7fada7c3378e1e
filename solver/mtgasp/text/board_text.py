"""Boards and mana as text that a player can read at a glance."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from mtgasp.scenario.values import ZONES

Json = dict[str, Any]
_DURATIONS = {
    "end_of_step": "restricting mana in the pool",
    "end_of_turn": "this turn",
    "end_of_combat": "this combat",
    "your_next_turn": "until its controller's next turn",
    "end_of_your_next_turn": "until the end of its controller's next turn",
    "forever": "with no end",
    "as_long_as": "while its condition holds",
    "next_untap": "through the next untap step",
    "untap_of": "through that player's next untap step",
    "emblem": "as an emblem",
}
_FLAGS = {
    "copy": "copy",
    "commander": "commander",
    "face_down": "face down",
    "phased_out": "phased out",
    "tapped": "tapped",
    "sick": "summoning sick",
}
_MOST_POOLS = 12


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def board(view: Json) -> Iterator[str]:
    yield f"  {_turn(view['turn'])}"
    yield from (f"  Stack: {_stacked(entry)}" for entry in view["stack"])
    yield from (f"  {_effect(effect)}" for effect in view["effects"])
    for name, player in view["players"].items():
        yield f"  {name}: {', '.join(_standing(player))}"
        permanents = sorted(player["battlefield"], key=lambda each: "Land" in each.get("types", ()))
        yield from (f"    {line}" for line in _grouped(_permanent(each, types=True) for each in permanents))
        for zone in ZONES[1:-1]:
            if player[zone]:
                yield f"    {zone}: {'; '.join(_grouped(map(_card, player[zone])))}"


def differences(before: Json, after: Json) -> list[str]:
    """What is so afterwards that wasn't before."""
    lines = [_turn(after["turn"])] if _turn(after["turn"]) != _turn(before["turn"]) else []
    lines += [f"Stack: {_stacked(entry)}" for entry in after["stack"]]
    lines += [_effect(effect) for effect in after["effects"] if effect not in before["effects"]]
    for name, player in after["players"].items():
        earlier = before["players"][name]
        news = [each for each in _standing(player) if each not in _standing(earlier)]
        news += ["no mana"] if earlier["mana"] and not player["mana"] else []
        ended = [each for each in earlier.get("designations", ()) if each not in player.get("designations", ())]
        news += [f"no longer {each}" for each in ended]
        news += [f"0 {kind}" for kind in earlier["counters"] if kind not in player["counters"]]
        lines += [f"{name}: {each}" for each in news]
        for zone in ZONES[:-1]:
            changes = _zone_changes(earlier[zone], player[zone], _permanent if zone == "battlefield" else _named)
            lines += [f"{name}'s {zone}: {'; '.join(changes)}"] if changes else []
    return lines


def _zone_changes(before: list[Json], after: list[Json], describe: Callable[[Json], str]) -> list[str]:
    """What is new, what has changed and what has gone."""
    then, now = (Counter(each["card"] for each in zone) for zone in (before, after))
    marked = (
        Counter((each["card"], describe(each)) for each in after)
        - Counter((each["card"], describe(each)) for each in before)
    ).elements()
    added: dict[bool, list[str]] = {True: [], False: []}
    for card, text in marked:
        added[now[card] > then[card]].append(text)
    groups = {"+": added[True], "now": added[False], "-": list((then - now).elements())}
    return [f"{sign} {each}" for sign, lines in groups.items() for each in _grouped(lines)]


def mana(report: Json) -> Iterator[str]:
    for name, player in report.items():
        yield f"  {name}"
        for line in _grouped(map(_source, player["permanents"])):
            yield f"    {line}"
        pools = player["pools"]
        more = f", and {len(pools) - _MOST_POOLS:,} more (--json lists all)" if len(pools) > _MOST_POOLS else ""
        yield f"    can reach {' or '.join(pools[:_MOST_POOLS]) or 'no mana'}{more}"


def _source(source: Json) -> str:
    types = " ".join(f"{{{kind}}}" for kind in source["could_produce"]) or "nothing"
    return f"{source['card']}{' (tapped)' if source['tapped'] else ''} could produce {types}"


def _grouped(lines: Iterable[str]) -> list[str]:
    return [f"{count} {line}" if count > 1 else line for line, count in Counter(lines).items()]


def _turn(turn: Json) -> str:
    holder = "the game is over" if turn["game_over"] else f"{turn['priority'] or 'nobody'} has priority"
    parts = [f"Turn {turn['number']}, {turn['player']}'s {turn['step']}", holder]
    parts += [f"it is {turn['daytime']}"] if turn.get("daytime") else []
    parts += [f"extra turns to come: {', '.join(turn['extra_turns'])}"] if turn.get("extra_turns") else []
    return "; ".join(parts)


def _standing(player: Json) -> list[str]:
    parts = [f"{player['life']} life", f"{player['library']} in library"]
    parts += [f"{player['mana']} in pool"] if player["mana"] else []
    parts += [f"{count} {kind}" for kind, count in player["counters"].items()]
    parts += [f"speed {player['speed']}"] if "speed" in player else []
    parts += player.get("designations", ())
    return parts + [f"has {key}" for key in ("won", "lost") if player[key]]


def _named(view: Json) -> str:
    return str(view["card"]) + (f" [{view['id']}]" if "id" in view else "")


def _card(view: Json) -> str:
    return _named(view) + (" (face down)" if "face_down" in view else "")


def _notes(view: Json) -> str:
    notes = [*view.get("keywords", ()), *view.get("using", ())]
    notes += [*(text for key, text in _FLAGS.items() if key in view), *view.get("designations", ())]
    notes += [counted(count, f"{kind} counter") for kind, count in view.get("counters", {}).items()]
    forms = {
        "damage": "{} damage",
        "x": "X = {}",
        "attached_to": "on {}",
        "attacking": "attacking {}",
        "blocking": "blocking {}",
        "protector": "protected by {}",
        "owner": "owned by {}",
    }
    notes += [form.format(view[key]) for key, form in forms.items() if key in view]
    notes += [f"{key} {' and '.join(map(str, view[key]))}" for key in ("chosen", "modes", "targets") if key in view]
    return f" ({', '.join(notes)})" if notes else ""


def _permanent(view: Json, types: bool = False) -> str:
    size = f" {view['power']}/{view['toughness']}" if "power" in view and "toughness" in view else ""
    line = " ".join([*view.get("types", ()), *(["—", *view["subtypes"]] if "subtypes" in view else [])])
    return f"{_named(view)}{size}{_notes(view)}" + (f": {line}" if types and line else "")


def _stacked(view: Json) -> str:
    notes = _notes({key: value for key, value in view.items() if key != "keywords"})
    return f"{_named(view)}{notes}, by {view['controller']}"


def _effect(effect: Json) -> str:
    on = f" on {' and '.join(effect['on'])}" if effect["on"] else ""
    duration = _DURATIONS.get(effect["duration"]) or effect["duration"].replace("_", " ")
    return f"Effect of {effect['card']}{on}, {duration}"
