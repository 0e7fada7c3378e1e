"""Reading a script. Every name in it is checked before anything runs."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import Any

from mtgasp.cards import fold
from mtgasp.errors import InvalidError
from mtgasp.oracle import parse_mana
from mtgasp.scenario.attributes import read_designation
from mtgasp.scenario.colors import mana_letters
from mtgasp.scenario.node import Node, hint
from mtgasp.scenario.position import find_player
from mtgasp.scenario.script import (
    PLAY_VERBS,
    Choice,
    Claim,
    Condition,
    CostTest,
    ExactName,
    Legality,
    ObjectTest,
    OutcomeCount,
    Play,
    PlayerTest,
    Proceed,
    Ref,
    Script,
    Step,
    Test,
)
from mtgasp.scenario.table import Setting
from mtgasp.scenario.values import STEPS, ZONES, mana_term, read_counters, read_mana
from mtgasp.scenario.words import read_way, read_word
from mtgasp.terms import Compound, Term, quote

_PLAYS = (*PLAY_VERBS, "attack", "block")
_CLAIMS = ("always", "possibly", "never", "given")
_ACTIONS = (*_PLAYS, "pass", "resolve", "until", *_CLAIMS, "outcomes")
_PLAY_OPTIONS = ("by", "targets", "x", "modes", "using", "times", "face", "ability")
_ANY_STEP = ("choices", "options")
"""`options` is what `plays` lists beside a play. It asks for nothing."""
_EXACT = re.compile(r".+ \([0-9]+\)|.+'s (ability|effect)|face-down .+")
MOST_STEPS = 5_000


class ScriptReader:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._deck = setting, setting.deck

    def script(self, node: Node) -> Script:
        steps: list[Step] = []
        choices: dict[int, list[Choice]] = {}
        if len(members := node.members("script")) > MOST_STEPS:
            raise node.invalid(f"the script has more than the limit of {MOST_STEPS:,} steps")
        for number, each in enumerate(members, 1):
            steps.append(Step(number, self._action(each), each.place, each))
            if "choices" in each.value:
                given = _choices(each, number)
                choices = {n: [one for one in given if one.step == n] for n in {one.step for one in given}} | choices
        if late := [number for number in choices if number > len(steps)]:
            raise node.invalid(f"there are choices for step {late[0]}, but only {len(steps)} steps")
        return Script(tuple(steps), choices)

    def _action(self, node: Node) -> Play | Proceed | Claim | OutcomeCount:
        key = _only_key(node, "a step", _ACTIONS, (*_PLAY_OPTIONS, *_ANY_STEP))
        if key in _PLAYS:
            return self.play(node)
        value = node.fields(f"a `{key}` step", (key, *_ANY_STEP))[key]
        if key in _CLAIMS:
            if not (conditions := value.members("conditions")):
                raise value.invalid(f"`{key}` needs a condition")
            return Claim(key, tuple(Condition(self._test(each), each) for each in conditions))
        if key == "outcomes":
            return OutcomeCount(value.number("outcomes"))
        if key == "pass":
            return Proceed(("pass", self._player(value)))
        if key == "resolve":
            return Proceed("top" if value.word("what to resolve", ("top", "all")) == "top" else "empty")
        fields = value.fields("`until`", ("turn", "step")) if value.is_mapping else {"step": value}
        if not fields:
            raise value.invalid("`until` needs a `step` or a `turn`")
        turn = fields["turn"].number("turn", 1) if "turn" in fields else "next"
        return Proceed(("until", turn, fields["step"].word("a step", STEPS) if "step" in fields else "untap"))

    def play(self, node: Node) -> Play:
        verb = _only_key(node, "a play", _PLAYS, (*_PLAY_OPTIONS, *_ANY_STEP))
        if verb in ("attack", "block"):
            return self._declaration(verb, node.fields(f"`{verb}`", (verb, *_ANY_STEP))[verb])
        allowed = _PLAY_OPTIONS if verb == "activate" else _PLAY_OPTIONS[:-1]
        fields = node.fields(f"`{verb}`", (verb, *allowed, *_ANY_STEP))
        request: list[Term] = [("verb", verb)]
        references: list[tuple[Compound, Ref]] = [(("source",), self._ref(fields[verb]))]
        if "by" in fields:
            request.append(("by", self._player(fields["by"])))
        if "face" in fields:
            request.append(("face", quote(self._name(fields["face"]))))
        request += [(key, fields[key].number(key)) for key in ("x", "times") if key in fields]
        if "targets" in fields:
            targets = self._refs(fields["targets"])
            request.append(("targets", len(targets)))
            references += [(("target", place), target) for place, target in enumerate(targets, 1)]
        if "modes" in fields:
            modes = [mode.number("a mode", 1) for mode in fields["modes"].members("modes")]
            request += ["modes_given", *(("mode", *each) for each in enumerate(modes))]
        if "using" in fields:
            ways = [read_way(name, self._deck) for name in fields["using"].members("using")]
            request += ["way_given", *(("using", way) for way in ways)]
            request += [("times", times) for times in Counter(ways).values() if times > 1]
        if "ability" in fields:
            request += self._ability(fields["ability"])
        return Play("play", tuple(request), tuple(references))

    def _ability(self, node: Node) -> list[Term]:
        text = node.symbols("an ability's number, or how its line starts")
        if re.fullmatch("[1-9][0-9]{0,8}", text):
            return [("ability_number", node.number("ability"))]
        lines = [(ability.id, ability.line) for card in self._deck.cards.values() for ability in card.abilities]
        lines += [(("land_mana", kind), f"{{T}}: Add {{{kind}}}.") for kind in "wubrg"]  # type: ignore[misc]
        start = re.compile(re.escape(_typed(text)) + (r"(?![0-9])" if text[-1:].isdigit() else ""))
        if not (found := [("ability", ability) for ability, line in lines if start.match(_typed(line))]):
            raise node.invalid(f'no ability of a card here starts with "{text}"; give its cost, or its number')
        return ["some_abilities", *found]

    def _declaration(self, verb: str, node: Node) -> Play:
        first, other_key, second = (
            ("attacker", "defender", "defender") if verb == "attack" else ("blocker", "attacker", "blocked")
        )
        references: list[tuple[Compound, Ref]] = []
        for place, each in enumerate(self._deck.rejoined(node.members(verb)), 1):
            if verb == "attack" and not (each.is_mapping and {"creature", "defender"} & each.value.keys()):
                references.append(((first, place), self._ref(each)))
                continue
            fields = each.fields(f"an entry of `{verb}`", ("creature", other_key))
            if "creature" not in fields or (verb == "block" and other_key not in fields):
                raise each.invalid(f"an entry of `{verb}` needs a `creature` and its `{other_key}`")
            references.append(((first, place), self._ref(fields["creature"])))
            if other_key in fields:
                references.append(((second, place), self._ref(fields[other_key])))
        return Play(verb, (), tuple(references))

    def _player(self, node: Node) -> str:
        return find_player(self._setting.players, node)

    def _refs(self, node: Node) -> list[Ref]:
        return list(map(self._ref, self._deck.rejoined(node.members("targets"))))

    def _ref(self, node: Node) -> Ref:
        if node.is_mapping:
            return self._object_test(node)
        name = node.text("a player, an id or a card's name")
        if name in self._setting.players:
            return "just", self._setting.players[name]
        if name in self._setting.ids:
            return "labelled", quote(name)
        whose = tuple(f"{player}'s " for player in self._setting.players)
        if (_EXACT.fullmatch(name) or name.startswith(whose)) and not self._deck.knows(name):
            return ExactName(name)
        return "named", quote(self._name(node))

    def _name(self, node: Node) -> str:
        with node.blamed():
            return self._deck.printed_name(node.text("a card's name"))

    def _id(self, node: Node) -> str:
        if (name := node.text("an id")) not in self._setting.ids:
            raise node.invalid(
                f'nothing has the id "{name}"{hint(name, sorted(self._setting.ids)) if self._setting.ids else ""}'
            )
        return quote(name)

    def _test(self, node: Node) -> Test:
        keys = node.fields("a condition")
        for key in ("legal", "illegal"):
            if key in keys:
                written = node.fields(f"`{key}`", [key])[key]
                choices = tuple(replace(each, step=0) for each in _choices(written, 0))
                return Legality(self.play(written), key == "legal", choices)
        if "cost" in keys:
            fields = node.fields("`cost`", ("cost", "is"))
            play = self.play(fields["cost"])
            if "is" not in fields or play.stage != "play":
                raise node.invalid("`cost` needs a `cast` or an `activate`, and an `is`")
            if _choices(fields["cost"], 0):
                raise fields["cost"].invalid("`cost` takes no `choices`: give `x`, `modes`, `targets` or `using`")
            return CostTest(play, _costs(fields["is"]))
        if "player" not in keys:
            return self._object_test(node)
        readers: dict[str, Callable[[Node], Any]] = {
            "player": self._player,
            "life": lambda value: value.integer("life"),
            "mana": read_mana,
            "can_make": lambda value: read_mana(value, generic=True),
            "counters": read_counters,
            "lost": lambda value: value.flag("lost"),
            "won": lambda value: value.flag("won"),
        }
        properties = {key: readers[key](value) for key, value in node.fields("a player's condition", readers).items()}
        return PlayerTest(properties.pop("player"), properties)

    def _words(self, node: Node) -> list[str]:
        return [read_word(each, self._deck) for each in node.members("words")]

    def _object_test(self, node: Node) -> ObjectTest:
        def flag_or_ref(value: Node) -> bool | Ref:
            return value.value is not None and (value.flag("this") if value.is_flag else self._ref(value))

        readers: dict[str, Callable[[Node], Any]] = {
            "card": self._name,
            "id": self._id,
            "zone": lambda value: value.word("a zone", (*ZONES, "stack")),
            **dict.fromkeys(("owner", "controller"), self._player),
            **dict.fromkeys(("power", "toughness"), lambda value: value.integer("this")),
            **dict.fromkeys(("count", "mana_value", "damage", "x"), lambda value: value.number("this")),
            **dict.fromkeys(("tapped", "token", "face_down", "commander"), lambda value: value.flag("this")),
            **dict.fromkeys(("attacking", "attached_to"), flag_or_ref),
            **dict.fromkeys(("has", "lacks"), self._words),
            "designations": lambda value: list(map(read_designation, value.members("designations"))),
            "targets": self._refs,
            "counters": read_counters,
            "colors": lambda value: mana_letters(value, "colors") - {"c"},
            "could_produce": lambda value: mana_letters(value, "could_produce"),
        }
        known = (*readers, "player", "legal", "illegal", "cost")
        fields = node.fields("a condition", known)
        if stray := [key for key in fields if key not in readers]:
            raise node.invalid(f"`{stray[0]}` can't pick out an object")
        properties = {"zone": "battlefield"} | {key: readers[key](value) for key, value in fields.items()}
        count: Any = properties.pop("count", None)
        return ObjectTest(properties, count)


def _only_key(node: Node, what: str, kinds: tuple[str, ...], others: tuple[str, ...]) -> str:
    found = [key for key in node.fields(what, (*kinds, *others)) if key in kinds]
    if len(found) != 1:
        raise node.invalid(f"{what} needs exactly one of: {', '.join(found or kinds)}")
    return found[0]


def _typed(line: str) -> str:
    return fold(line).replace("−", "-").replace(" ", "")


def _costs(node: Node) -> frozenset[Compound]:
    """The (generic, mana) pairs that a cost stands for."""
    with node.blamed():
        text = node.symbols("a mana cost")
        parts: Any = parse_mana(f"{{{text}}}" if text.isdigit() else text)
        if any(part[0] == "x" for part in parts) or sum(part[0] == "hybrid" for part in parts) > 10:
            raise InvalidError("a total cost has a number in place of {X}, and at most 10 hybrid symbols")
    fixed = Counter({part[-2]: part[-1] for part in parts if part[0] != "hybrid"})
    totals = (fixed + Counter(halves) for halves in product(*(part[2:] for part in parts if part[0] == "hybrid")))
    return frozenset((total["generic"] + total["snow"] + 2 * total["two"], mana_term(total)) for total in totals)


def _choices(node: Node, step: int) -> list[Choice]:
    given = node.fields("a step").get("choices")
    return [_choice(each, step) for each in given.members("choices")] if given else []


def _choice(node: Node, step: int) -> Choice:
    fields = node.fields("a choice", ("step", "by", "decision", "options"))
    if not {"decision", "options"} <= fields.keys():
        raise node.invalid("a choice needs a `decision` and its `options`, as `mtgasp outcomes` prints them")
    return Choice(
        fields["step"].number("step") if "step" in fields else step,
        fields["by"].text("a player") if "by" in fields else None,
        fields["decision"].text("a decision"),
        tuple(sorted(option.symbols("an option") for option in fields["options"].members("options"))),
    )
