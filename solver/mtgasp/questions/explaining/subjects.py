"""Why a condition on objects or on a player holds or not."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.questions.asking import each_alone
from mtgasp.questions.board import Board, boards
from mtgasp.questions.explaining.explanation import Sentence
from mtgasp.questions.explaining.history import stories
from mtgasp.questions.explaining.wording import Namer, listed, remarks, sentences
from mtgasp.scenario.script import ObjectTest, PlayerTest
from mtgasp.scenario.table import Setting, Table
from mtgasp.scenario.values import constant, counter_name, mana_term, mana_text, spelt
from mtgasp.terms import Term, quote

_MOST_OBJECTS = 3
_IDENTITY = ("zone", "card", "id", "owner")
_TRAITS = {"power": "size", "toughness": "size"} | {
    key: key for key in ("colors", "controller", "mana_value", "could_produce")
}


def object_reasons(state: State, setting: Setting, test: ObjectTest) -> Procedure[list[Sentence]]:
    [board] = yield from boards([state], setting, [test])
    asked, matching = test.properties, board.matching(test)
    identity = {key: asked[key] for key in _IDENTITY if key in asked}
    meant = list(
        {board.shortest_name(each): each for each in matching or board.matching(ObjectTest(identity))}.values()
    )
    request = [("why", entity, trait) for entity in meant[:_MOST_OBJECTS] for trait in _traits(asked)]
    tasks = [("describe", "board"), *([("describe", "mana")] if "could_produce" in asked else [])]
    types = setting.deck.creature_types().intersection(_words(asked))
    [[end]] = yield from each_alone([state.asked(*tasks, request=[*request, *(("word", each) for each in types)])])
    found = [_count(board, test)] if test.count is not None or not request or len(meant) != 1 else []
    for entity in meant[:_MOST_OBJECTS]:
        for subject in _with_consulted(entity, end.replies):
            found += sentences(remarks(end.replies, subject), board)
        found += _plain_facts(board, entity, asked)
    found = list(dict.fromkeys(found))
    if not (meant and request):
        found += _past(state, setting, identity)
    return found


def player_reasons(state: State, setting: Setting, test: PlayerTest) -> Procedure[list[Sentence]]:
    table, player, asked = Table(state, setting), test.player, test.properties
    name, found = table.name(player), []
    if asked.keys() & {"life", "lost", "won", "counters"}:
        whom = setting.players.values() if "won" in asked else [player]
        for story in stories(state, setting, lambda _, thing: thing in whom):
            found += story.ending()
    if "life" in asked:
        found.append(Sentence(f"{name} has {table.value(player, 'life', 0)} life"))
    if "mana" in asked:
        found.append(Sentence(f"{name} has {mana_text(table.pool(player)) or 'no mana'} in the pool", ("106.4",)))
    if "counters" in asked:
        found.append(Sentence(f"{name} has {_counters(table, player, asked['counters'])}"))
    for key, rule in (("lost", "104.3"), ("won", "104.2")):
        if key in asked:
            found.append(Sentence(f"{name} {'has' if table.has(player, key) else 'has not'} {key}", (rule,)))
    if "can_make" in asked:
        task = ("can_make", player, ("bill", 0, mana_term({}), 0))
        [ends] = yield from each_alone([state.asked(task, request=[("why", player, "can_make")])])
        found += sentences(remarks(ends[0].replies), table)
    return found


def _words(asked: dict[str, Any]) -> list[str]:
    return [constant(word) for key in ("has", "lacks") for word in asked.get(key, ())]


def _traits(asked: dict[str, Any]) -> list[Term]:
    words = [("word", word, quote(spelt(word))) for word in _words(asked)]
    return [*(trait for key, trait in _TRAITS.items() if key in asked), *words]


def _with_consulted(entity: str, replies: tuple[Any, ...]) -> list[str]:
    """It, then the permanents whose mana it goes by, nearest first."""
    found = [entity]
    for each in found:
        found += [reply[2] for reply in replies if reply[:2] == ("consults", each) and reply[2] not in found]
    return found


def _count(board: Board, test: ObjectTest) -> Sentence:
    namer, count = Namer(board), board.count(test)
    zone = namer.name(("within", test.properties["zone"]))
    names = list(dict.fromkeys(map(namer.name, board.matching(test))))
    many = {0: "No object", 1: "One object"}.get(count, f"{count} objects")
    words = f"{many} {zone} {'match' if count > 1 else 'matches'}" + (f": {listed(names)}" if names else "")
    return Sentence(words, (), tuple(namer.cards))


def _plain_facts(board: Board, entity: str, asked: dict[str, Any]) -> Iterator[Sentence]:
    """The properties that no rule works out."""
    namer = Namer(board)
    name, facts = namer.name(entity), []
    for key in asked:
        if key in ("tapped", "token"):
            facts.append(f"is {'' if board.has(entity, key) else 'not '}{key.replace('token', 'a token')}")
        elif key in ("attacking", "attached_to"):
            other = board.value(entity, key.removesuffix("_to"))
            facts.append(f"is {spelt(key)} {namer.name(other) if other else 'nothing'}")
        elif key in ("damage", "x"):
            facts.append(f"has {key.replace('x', 'X =')} {board.actual(entity, key)}")
        elif key == "counters":
            facts.append(f"has {_counters(board, entity, asked[key])}")
        elif key == "targets":
            targets = [namer.name(target) for slot in board.targets(entity) for target in slot]
            facts.append(f"targets {listed(targets or ['nothing'])}")
    if facts:
        yield Sentence(f"{name} {listed(facts)}", (), tuple(namer.cards))


def _counters(table: Table, holder: str, kinds: dict[Term, int]) -> str:
    held = table.amounts(holder, "counters")
    return listed([f"{held.get(kind, 0)} {counter_name(kind)}" for kind in kinds] or ["any"]) + " counters"


def _past(state: State, setting: Setting, identity: dict[str, Any]) -> list[Sentence]:
    """The latest comings and goings in that zone of such objects, and what has happened to those still in place."""
    if not (named := identity.keys() & {"card", "id"}) and identity["zone"] not in ("graveyard", "exile"):
        return []
    found = stories(state, setting, partial(_is_such, identity))
    on_battlefield = [story for story in found if story.zones[:1] in ((), ("battlefield",))]
    in_zone = [story for story in found if identity["zone"] in story.zones]
    told = on_battlefield if identity["zone"] == "battlefield" else in_zone
    if named and not told:
        told = on_battlefield or found
    return [sentence for story in told[-_MOST_OBJECTS:] for sentence in story.ending()]


def _is_such(identity: dict[str, Any], table: Table, thing: Term) -> bool:
    if not isinstance(thing, str) or thing not in table.placements:
        return False
    actual = {"card": table.card_name(thing), "id": table.value(thing, "label"), "owner": table.placements[thing].owner}
    return all(identity[key] == value for key, value in actual.items() if key in identity)
