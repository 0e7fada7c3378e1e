"""Following a script through the peer's prompts."""

import time
from collections.abc import Iterable, Iterator
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from phase import Game, GameAction

from benchmarks.peer.cards import Pool
from benchmarks.peer.documents import PHASES, RESOLVE, TO_BLOCKS, TO_COMBAT, Json, only
from benchmarks.peer.position import Position, action
from benchmarks.peer.states import effects, state_key, traits

Move: TypeAlias = Json | GameAction
PASS = GameAction.from_dict({"type": "PassPriority"})


def arrived(step: Json, game: Game, prompt: str) -> bool:
    """Whether a step that only passes priority has got where it was going."""
    phase: str = game.phase
    if step == TO_BLOCKS:
        return phase != "DeclareAttackers"
    return prompt == "Priority" and (
        (step == RESOLVE and not game.stack()) or (step == TO_COMBAT and phase != "PreCombatMain")
    )


class Cursor(NamedTuple):
    """A place in the script and, while a spell is being cast, what is still to be chosen and paid."""

    step: int = 0
    spell: int | None = None
    targets: tuple[str, ...] = ()
    cost: int | None = None
    sources: tuple[tuple[str, int, list[int]], ...] = ()  # Of mana, not yet tried: traits, object, abilities.


class ShortLibraryError(Exception):
    """A library costs much to load, so each starts as one card. If that moves, the run is repeated with 40."""


class Search:
    """One document, set up in the engine."""

    def __init__(self, pool: Pool, doc: Json, deadline: float, library: int) -> None:
        self.engine, self.deadline = pool.engine, deadline
        self.script = [
            step if step in (RESOLVE, TO_COMBAT) else only(step, "cast", "targets", "attack")
            for step in doc.get("script", [])
        ]
        self.seen: set[tuple[int, str]] | None = None  # Kept only when every line is wanted.
        self.position = Position(pool, doc, library)

    def accepts(self, game: Game, seat: int, move: Move) -> bool:
        """Try an action; a refused one leaves the game as it was."""
        if time.process_time() > self.deadline:
            raise TimeoutError
        try:
            game.apply(seat, move)
        except ValueError:
            return False
        return True

    def walk(self, game: Game, path: list[tuple[int, Move]], at: Cursor, merge: bool) -> Iterator[Game]:
        """The script's end states, depth first. A game can't be copied, and replaying beats saving and loading it."""
        prompt, step = game.waiting_for(), at.step
        kind, data = prompt["type"], prompt.get("data", {})
        if kind == "Priority" and at.spell is not None:
            if at.cost is not None and game.player(self.position.objects[at.spell]["owner"])["mana_pool"]["mana"]:
                return
            spell = [entry for entry in game.stack() if entry["id"] == at.spell] if at.targets else []
            chosen = [target for entry in spell for part in effects(entry) for target in part["targets"]]
            if not all(any(target in chosen for target in self.position.targets(ref)) for ref in at.targets):
                return  # The engine takes a sole legal target without asking, and it wasn't the script's.
            at = Cursor(step + 1)
        while at.step < len(self.script) and arrived(self.script[at.step], game, kind):
            at = Cursor(at.step + 1)
        if self.seen is not None and (kind == "GameOver" or (kind == "Priority" and (merge or at.step > step))):
            if (key := (at.step, state_key(self.position, game))) in self.seen:
                return
            self.seen.add(key)
        if kind == "GameOver" or (at.step == len(self.script) and kind in ("Priority", "DeclareBlockers")):
            yield game
            return
        seat, used = data.get("player", game.priority_player()), False
        merge = kind not in ("Priority", "OrderTriggers", "TriggerTargetSelection")  # These lead to distinct stacks.
        for move, after in self.moves(game, kind, data, seat, at):
            if used:
                game = self.engine.load_game(self.position.start)
                for earlier in path:
                    game.apply(*earlier)
            if used := self.accepts(game, seat, move):
                yield from self.walk(game, [*path, (seat, move)], after, merge)

    def moves(self, game: Game, kind: str, data: Json, seat: int, at: Cursor) -> Iterable[tuple[Move, Cursor]]:
        """The answers to a prompt that the script allows, each with the place in the script that it leads to."""
        step = self.script[at.step] if at.step < len(self.script) else {}
        if kind == "Priority" and "cast" in step:
            cards = [
                obj
                for obj in map(game.object, self.position.named(step["cast"]))
                if obj["zone"] in ("Hand", "Graveyard")
            ]
            mine = {(obj["zone"], self.position.label(obj["id"])): obj["id"] for obj in cards if obj["owner"] == seat}
            mode, targets = {"type": "Auto" if self.seen is None else "Manual"}, tuple(step.get("targets", ()))
            return [
                (
                    action("CastSpell", object_id=key, card_id=key, targets=[], payment_mode=mode),
                    Cursor(at.step, key, targets),
                )
                for key in mine.values()
            ] or ([(PASS, at)] if cards else [])
        if kind == "Priority":
            return [(PASS, at)] if "attack" not in step or game.phase in PHASES.values() else []
        if kind == "ManaPayment" and self.seen is not None:
            return self.payments(game, seat, at)
        if kind == "TargetSelection" and at.targets:
            return [
                (action("ChooseTarget", target=target), at._replace(targets=at.targets[1:]))
                for target in self.position.targets(at.targets[0])
            ]
        if kind == "OrderTriggers":
            return ((action(kind, order=order), at) for order in permutations(range(len(data["triggers"]))))
        if kind == "DeclareAttackers" and "attack" in step:
            able = (
                [key for key in self.position.named(ref) if key in data["valid_attacker_ids"]] for ref in step["attack"]
            )
            keys = next((keys for keys in product(*able) if len(set(keys)) == len(keys)), None)
            attacks = [[key, {"type": "Player", "data": 1 - seat}] for key in keys or ()]
            return [] if keys is None else [(action(kind, attacks=attacks), Cursor(at.step + 1))]
        return [(move, at) for move in game.actions() if move.kind != "CancelCast"]

    def payments(self, game: Game, seat: int, at: Cursor) -> Iterable[tuple[Move, Cursor]]:
        """Use each source at most once, in a fixed order, and the first of equal ones, until the pool holds enough."""
        if (cost := at.cost) is None:
            state = game.state()["state"]
            only({key: value for key, value in state["waiting_for"]["data"].items() if value}, "player")  # No convoke.
            total = state["pending_cast"]["cost"]
            cost = total.get("generic", 0) + sum(shard != "X" for shard in total.get("shards", []))
            mine = [obj for obj in game.battlefield() if obj["controller"] == seat]
            mine.sort(
                key=lambda obj: ("'Mana'" in repr([a["cost"] for a in obj["abilities"]]), traits(self.position, obj))
            )
            at = at._replace(
                cost=cost,
                sources=tuple(
                    (traits(self.position, obj), obj["id"], abilities)
                    for obj in mine
                    if (
                        abilities := [i for i, ability in enumerate(obj["abilities"]) if ability.get("is_mana_ability")]
                    )
                ),
            )
        if len(game.player(seat)["mana_pool"]["mana"]) >= cost:
            return [(PASS, at)]
        return [
            (action("ActivateAbility", source_id=key, ability_index=index), at._replace(sources=at.sources[i + 1 :]))
            for i, (kind, key, abilities) in enumerate(at.sources)
            if i == 0 or kind != at.sources[i - 1][0]
            for index in abilities
        ]

    def ends(self) -> Iterator[Game]:
        game = None
        for game in self.walk(self.engine.load_game(self.position.start), [], Cursor(), False):
            if any(game.object(key).get("incarnation") for key in self.position.short):  # It has changed zones.
                raise ShortLibraryError
            yield game
        if game is None:
            raise ShortLibraryError if self.position.short else ValueError("the engine refuses the script")
