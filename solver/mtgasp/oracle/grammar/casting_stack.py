"""Modes, and the spells and abilities that are on the stack."""

from dataclasses import replace

from mtgasp.oracle.grammar.combat import EVERYONE
from mtgasp.oracle.grammar.notation import define, parse_definition
from mtgasp.oracle.keywords.casting import cascading
from mtgasp.oracle.tree import Node, Noun, Phrase, all_of, parts

_ABILITY = frozenset({"ability"})


def _modes_if(count: list[Node], test: Node, instead: list[Node], modes: list[Node]) -> Node:
    return [("special_modes", count, modes, ("modes_if", test, *(len(modes) if n == "all" else n for n in instead)))]


define(
    "more_modes",
    {
        "choose both instead": lambda: [2, 2],
        "you may choose both|two instead": lambda: [1, 2],
        "choose any number instead": lambda: [0, "all"],
        "choose one or more instead": lambda: [1, "all"],
    },
)
define("when_unchosen", {"that hasn't been chosen": "ever", "that hasn't been chosen this turn": "turn"})
define(
    "effect",
    {
        "choose <mode_count> . if <condition> as_you_cast_~? , <more_modes> . <mode>+": _modes_if,
        "choose <mode_count> <when_unchosen> — <mode>+": lambda count, when, modes: [
            ("special_modes", count, modes, ("fresh_modes", when))
        ],
    },
)

define(
    "unqualified",
    {
        f"{kind} ability": lambda kind=kind: Noun(
            ("and", "ability", f"{kind}_ability"), zone="stack_or_ability", words=_ABILITY
        )
        for kind in ("activated", "triggered")
    },
)
define("called", {"ability": "ability"})
define(
    "qualifier",
    {
        "with a single target": "one_target",
        "from a|an &artifact|enchantment|creature|colorless|noncreature <nominal>": lambda noun: (
            ("from_source", ("unzoned", Phrase("all", noun))) if "source" in noun.words else None
        ),
    },
)
define(
    "action",
    {
        "choose new targets for <object>": "retarget($1,may_change)",
        "change the target of <object>": "retarget($1,must_change)",
    },
)


def _cast_from(noun: Noun, origin: Node, more: list[Node]) -> Noun | None:
    return replace(noun, objects=all_of(noun.objects, origin, *more)) if noun.zone == "stack" else None


define("noun", {"<spell_kind> cast? <cast_origin> <spell_qualifier>*": _cast_from})


def _cascades(spells: Node) -> Node:
    """The trigger is the granting permanent's, which only an effect on that permanent's abilities could tell."""
    if not isinstance(spells, Phrase) or ("controlled_by", "you") not in parts("and", spells.noun.objects):
        return None
    spell = Phrase("some", replace(spells.noun, plural=False))
    return parse_definition("line", cascading("$object", "that spell"), {}, spell)


define("aid", {name: name for name in ("convoke", "delve", "improvise")})
define("line", {"<spells> has|have cascade .": _cascades})
define(
    "bare_static",
    {
        "<spells> has|have <aid>": lambda spells, aid: (
            None if spells == "self" else ("facts", [("rule", ("unzoned", spells), ("aided_by", aid))])
        )
    },
)


def _kept_from(sources: Node, kind: str = "any") -> list[Node]:
    return [("rule", ("cant_use", sources, kind))]


define(
    "activating",
    {
        "activate abilities of <group>": _kept_from,
        "activate abilities that aren't mana abilities": lambda: _kept_from("anything", "non_mana"),
        "activate abilities that aren't mana abilities or loyalty abilities": lambda: _kept_from(
            "anything", "ordinary"
        ),
        "activate planeswalkers 's loyalty abilities": lambda: _kept_from(("type", "planeswalker"), "loyalty"),
    },
)
define(
    "player_predicate",
    {
        "can't <activating>": "$1",
        "can't cast <group> or <activating>": lambda spells, rules: [
            ("rule", ("cant_cast", ("unzoned", spells))),
            *rules,
        ],
    },
)
define(
    "continuous",
    {
        "activated abilities of <group> can't be activated <unless_mana>": lambda group, kind: (
            "continuous",
            EVERYONE,
            [[_kept_from(group, kind), None]],
        )
    },
)
