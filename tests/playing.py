"""Seeded random games, a move at a time, for tests that hold each move to an invariant."""

import json
import random
import resource
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mtgasp.cards import Pool
from mtgasp.engine.entities import forms
from mtgasp.engine.identity import Shape, collected, merged
from mtgasp.engine.machine import Machine
from mtgasp.engine.state import State
from mtgasp.errors import IllegalError, LimitError, MtgAspError, Place, UnsupportedError
from mtgasp.questions.asking import each_alone, in_every_order, without_mana_abilities
from mtgasp.questions.board import boards
from mtgasp.questions.declarations import as_step, declarations
from mtgasp.questions.playing import DECLARED_IN, approach, asking
from mtgasp.questions.plays import legal_plays
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.saving import saved
from mtgasp.scenario.scenario import read_scenario
from mtgasp.scenario.script import Proceed
from mtgasp.scenario.script_reader import ScriptReader
from mtgasp.scenario.table import Table

MOST_STATES = 300
MOST_MEMORY = 3 * 2**30
LANDS = {"w": "Plains", "u": "Island", "b": "Swamp", "r": "Mountain", "g": "Forest"}
EXTRAS = ("Grizzly Bears", "Hill Giant", "Serra Angel", "Ornithopter", "Lightning Bolt", "Giant Growth", "Divination")


class Move(NamedTuple):
    before: Run
    """With one state."""
    step: dict
    outcomes: list[State]

    def leftovers(self):
        return list(leftovers(self.before.states[0], self.outcomes, self.before.setting))

    def document(self):
        """A scenario that makes the move, for a failure's message."""
        return json.dumps(saved(Table(self.before.states[0], self.before.setting)) | {"script": [self.step]})


class Games(NamedTuple):
    moves: list[Move]
    errors: list[MtgAspError]


def bound_memory():
    """So that a long run that meets a runaway grounding fails at once, and spares the machine."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def node(value):
    return Node(json.loads(json.dumps(value)), Place("test"))


def loaded(document, pool, machine):
    run = Run(read_scenario(node(document), pool))
    yield from run.script(machine.catalog)
    return run


def continued(run, steps, machine, state=None):
    """A new run that takes those steps from a state of this one."""
    script = ScriptReader(run.setting).script(node(steps))
    following = Run(replace(run.scenario, start=(state or run.states[0])._replace(path=None), script=script))
    yield from following.script(machine.catalog)
    return following


def one_outcome(run, step, chance):
    """Of a play, or of passing: each fork is taken at random, which costs far less than taking all."""

    def steer(_, verdict):
        return [chance.choice(verdict.answers)]

    starts = yield from asked(run.states, run.setting, action_of(step, run.setting), steer)
    [ends] = yield from each_alone(starts, 0, steer)
    if not ends:
        raise IllegalError("no line takes the step")
    return merged((yield from in_every_order(ends, 0, steer)))


def action_of(step, setting):
    return ScriptReader(setting).script(node([step])).steps[0].action


def asked(states, setting, action, steering):
    """The states with the tasks that take the action, once they have moved on to it if it is a declaration."""
    if isinstance(action, Proceed):
        return [state.asked(("proceed", action.goal)) for state in states]
    if action.stage in DECLARED_IN:
        states = (yield from approach(states, action.stage, 0, steering)).ends
    return (yield from asking(states, setting, action, "make"))


def outcomes(run, step, machine):
    return (yield from (yield from continued(run, [step], machine)).outcomes())


def key(state):
    facts = frozenset(fact for fact in state.facts if not fact.startswith("mentions("))
    return Shape(collected(state._replace(facts=facts))).key()


def keys(states):
    return Counter(map(key, states))


def is_refusal(result):
    """A limit, or something that the rules say they don't model: no answer, but no fault either."""
    return isinstance(result, LimitError) or (isinstance(result, UnsupportedError) and "not modelled" in result.cause)


def supported(pool):
    return [listing.name for listing in pool.listings() if listing.supported]


def any_cards(pool):
    """A way to deal five supported cards, which compiles no more than it draws."""
    names = pool.names()

    def deal(chance):
        dealt = []
        while len(dealt) < 5:
            with suppress(MtgAspError):
                dealt.append(pool.card(chance.choice(names)).name)
        return dealt

    return deal


def position(chance, names, pool):
    """The cards dealt to two or three players, who have the lands to cast them."""
    players = {name: {zone: [] for zone in ("battlefield", "hand", "graveyard")} for name in "ABC"}
    seats = "ABC" if chance.random() < 0.15 else "AB"
    colors = {seat: set() for seat in seats}
    for name in [*names, *chance.sample(EXTRAS, 4)]:
        card, seat = pool.card(name), chance.choice("A" + seats)
        words = {fact[2] for fact in card.facts if fact[:2] in (("printed_type", card.id), ("printed_color", card.id))}
        stays = not words & {"instant", "sorcery"} and not any(fact[0] == "enchant" for fact in card.facts)
        zones = ["hand"] * (name in names or not stays) + ["battlefield"] * stays * chance.choice([0, 1, 1, 1, 2])
        for zone in zones + ["graveyard"] * (chance.random() < 0.25):
            players[seat][zone].append({"card": name})
        colors[seat] |= words & LANDS.keys()
    for seat in seats:
        players[seat]["battlefield"] += [f"{max(12 // len(colors[seat]), 3)} {LANDS[c]}" for c in sorted(colors[seat])]
        players[seat]["life"] = chance.choice([3, 20, 20])
        players[seat]["library"] = [*chance.sample([*EXTRAS, *LANDS.values()], 3), {"blank": True, "count": 9}]
    return {"turn": {"number": 3}, "players": {seat: players[seat] for seat in seats}}


def _play(run, chance):
    """A listed play, but seldom one that only makes mana."""
    listed = run if chance.random() < 0.2 else Run(run.scenario, without_mana_abilities(run.states))
    plays = yield from legal_plays(listed, chance.choice([None, None, *run.setting.players.values()]))
    plays = [play for play in plays if "pass" not in play]
    return chance.choice(
        [play for play in plays if play.get("activate", "").split(" (")[0] not in LANDS.values()] or [None]
    )


def _step(run, chance):
    table = Table(run.states[0], run.setting)
    step, stack = table.single("step"), table.stack()
    eagerness = 0.25 if stack else 0.85 if step == "main1" else 0.25
    if chance.random() < eagerness and (play := (yield from _play(run, chance))):
        return play
    if stack:
        return {"resolve": "top"}
    for stage, due in (
        ("attack", step == "begin_combat"),
        ("block", step == "attackers" and table.rows["attack_made"]),
    ):
        if due:
            return as_step(stage, chance.choice((yield from declarations(run, stage))))
    following = {"upkeep": "main1", "main1": "begin_combat", "blockers": "damage", "end": "upkeep"}.get(step, "end")
    return {"until": following}


def _move(run, chance, machine, branching):
    step = yield from _step(run, chance)
    try:
        if chance.random() >= branching and not step.keys() & DECLARED_IN:
            return Move(run, step, (yield from one_outcome(run, step, chance)))
        return Move(run, step, (yield from outcomes(run, step, machine)))
    except MtgAspError as error:
        raise type(error)(f"{error.cause} in {Move(run, step, []).document()}") from None


def games(seeds, deal, length, pool, machine, branching=1):
    """The moves of a game for each seed, and the errors that end some.

    `deal` gives a game's cards, and `branching` is the share of moves of which every outcome is found.
    """
    chances = [random.Random(seed) for seed in seeds]
    results = machine.run_all(loaded(position(chance, deal(chance), pool), pool, machine) for chance in chances)
    going, moves, errors = [], [], []
    for chance, run in zip(chances, list(results), strict=True):
        if isinstance(run, MtgAspError):
            errors.append(run)
        else:
            run.states = run.states[:1]
            going.append((chance, run))
    for _ in range(length):
        results = list(machine.run_all(_move(run, chance, machine, branching) for chance, run in going))
        playing, going = going, []
        for (chance, run), move in zip(playing, results, strict=True):
            if isinstance(move, MtgAspError):
                errors.append(move)
                continue
            moves.append(move)
            if "game_over" not in (state := chance.choice(move.outcomes)).facts:
                going.append((chance, Run(run.scenario, [state._replace(path=None)])))
    return Games(moves, errors)


@cache
def starter_games():
    """Several turns each, shared by the tests."""
    pool = Pool()
    names = supported(pool)
    return games(range(24), lambda chance: chance.sample(names, 5), 24, pool, Machine(most_states=MOST_STATES))


def faults(check, moves, machine=None):
    """What a procedure finds wrong with each move, with a scenario that makes that move."""
    machine = machine or Machine(most_states=MOST_STATES)
    for move in moves:
        machine.catalog.mentions(move.before.setting.deck.cards.values())
    results = machine.run_all(check(move, random.Random(n), machine) for n, move in enumerate(moves))
    found = zip(moves, list(results), strict=True)
    return [f"{result} in {move.document()}" for move, result in found if result and not is_refusal(result)]


UNFINISHED = ("pending", "occurred", "waiting", "unannounced", "entering", "layering", "probe", "written", "request")


def leftovers(before, states, setting):
    """What no state may have while a player has priority."""
    cards = _cards(Table(before, setting))
    for state in states:
        table = Table(state, setting)
        if table.rows["game_over"]:
            continue
        yield from (predicate for predicate in UNFINISHED if table.rows[predicate])
        yield from (f"a card in {zone}" for _, _, zone, _ in table.rows["object"] if zone in ("library", "nowhere"))
        places = Counter(row[0] for predicate in ("object", "former", "library_card") for row in table.rows[predicate])
        if max(places.values(), default=1) > 1:
            yield "an object in two places"
        if len(table.rows["priority"]) != 1:
            yield "not one player with priority"
        stack = [row[0] for row in table.rows["object"] if row[2] == "stack"]
        if sorted(stack + [row[0] for row in table.rows["stack_ability"]]) != sorted(table.stack()):
            yield "a spell or ability with no place on the stack"
        if not table.rows["lost"] and _cards(table) != cards:
            yield "a card made or lost"


def _cards(table):
    """Each player's cards, with the blanks of their library."""
    found = Counter({(player, "blank"): size for player, size in table.rows["library_size"]})
    for entity, (card, zone, owner, gone) in table.placements.items():
        if table.has(entity, "component") and not gone:
            found.update((owner, each) for _, each, kind, _ in table.about[entity]["component"] if kind == "card")
        elif not (gone or table.has(entity, "token") or table.has(entity, "spell_copy")):
            found[owner, table.value(entity, "really", card)] += 1
            found[owner, "blank"] -= zone == "library"
    return +found


def described(board):
    """The characteristics, which a state's key leaves out."""
    return Counter(
        (board.card_name(entity), *sorted((trait, *sorted(values)) for trait, values in traits.items()))
        for entity, traits in board.traits.items()
    )


def outline(state):
    return Counter(forms[fact].template for fact in state.facts if not fact.startswith(("mentions(", "change(")))


def lost_in_saving(state, setting, pool, machine):
    again = yield from loaded(saved(Table(state, setting)), pool, machine)
    if list(map(key, again.states)) != [key(state)]:
        had, has = outline(state), outline(again.states[0])
    elif not any(each.find("change") for each in (state, *again.states)):
        return None
    else:
        [before], [after] = (yield from boards([state], setting)), (yield from boards(again.states, again.setting))
        if (had := described(before)) == (has := described(after)):
            return None
    return f"had {list(had - has)}, but loads with {list(has - had)}"
