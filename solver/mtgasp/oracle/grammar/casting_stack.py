"""Modes, and the spells and abilities that are on the stack."""

from dataclasses import replace

from mtgasp.oracle.grammar.combat import EVERYONE
from mtgasp.oracle.grammar.notation import define, parse_definition
from mtgasp.oracle.keywords.casting import cascading
from mtgasp.oracle.tree import Node, Noun, Phrase, all_of, any_of, parts

_ABILITY = frozenset({"ability"})
_MOST_MODES = 5


def _modes_if(count: list[Node], test: Node, instead: list[Node], modes: list[Node]) -> Node:
    return [("special_modes", count, modes, ("modes_if", test, *(len(modes) if n == "all" else n for n in instead)))]


def _trigger_or_spell(spell: Noun) -> Noun | None:
    either = any_of(all_of("ability", "triggered_ability"), all_of(("zone", "stack"), spell.objects))
    return Noun(either, zone="stack_or_ability", words=_ABILITY | spell.words) if spell.zone == "stack" else None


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
        "choose <mode_count> . you may choose the same mode more than once . <mode>+": lambda count, modes: (
            [("repeatable_modes", count, modes)] if count[1] != "all" and count[1] <= _MOST_MODES else None
        ),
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
define(
    "unqualified",
    {
        "instant spell , sorcery spell , activated ability , or triggered ability": lambda: Noun(
            any_of(("type", "instant"), ("type", "sorcery"), "ability"),
            zone="stack_or_ability",
            words=_ABILITY | {"spell"},
        ),
        "triggered ability or <nominal>": _trigger_or_spell,
    },
)
define("called", {"ability": "ability"})
define("sentence", {"you may choose a new target for the|that copy": "new_targets"})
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
        "copy <object> and may choose a new target for the|that copy": "copy($1,may_change)",
        "change the target of <object>": "retarget($1,must_change)",
        "change a|the target of <object> to ~": "retarget($1,to_self)",
    },
)


def _cast_from(noun: Noun, origin: Node, more: list[Node]) -> Noun | None:
    return replace(noun, objects=all_of(noun.objects, origin, *more)) if noun.zone == "stack" else None


define("noun", {"<spell_kind> cast? <cast_origin> <spell_qualifier>*": _cast_from})


def _cascades(spells: Node) -> Node:
    """The granting permanent waits for the cast, and the ability that triggers is the spell's."""
    if not isinstance(spells, Phrase) or ("controlled_by", "you") not in parts("and", spells.noun.objects):
        return None
    spell = Phrase("some", replace(spells.noun, plural=False))
    [trigger] = parse_definition("line", cascading("$object", "that spell"), {}, spell)
    return [("only_with", ("lent_to_subject", '"cascade"'), trigger)]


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


def _any_time(sources: Node, kind: str) -> list[Node]:
    return [("rule", ("uses_any_time", sources, kind))]


define("as_instant", {"on_any_player_'s_turn? any time you could cast an instant": "instant"})
define(
    "player_predicate",
    {
        "can cast spells only any time you|they could cast a sorcery": lambda: [("rule", "casts_as_sorcery")],
        "may activate <ability_kind> abilities <as_instant>": lambda kind, _: _any_time("anything", kind),
        "may activate loyalty abilities of <object> <as_instant>": lambda sources, _: _any_time(sources, "loyalty"),
        "may activate his|her loyalty abilities <as_instant>": lambda _: _any_time("self", "loyalty"),
        "may spend mana as though it were mana of any color !to": lambda: [("rule", "spends_any_color")],
    },
)
define(
    "sentence",
    {
        "any player may activate this ability": lambda: ("restricted", [("open_to", "anyone")]),
        "any player may activate this ability but only <restrictions>": lambda limits: (
            ("restricted", [("open_to", "anyone"), *limits])
        ),
        "only your opponents may activate this ability": lambda: ("restricted", [("open_to", "opponents")]),
    },
)


def _yours(noun: Noun, more: list[Node]) -> Phrase | None:
    spells = replace(noun, objects=all_of(noun.objects, ("controlled_by", "you"), *more))
    return Phrase("all", spells) if noun.zone == "stack" else None


define("this_turns_spells", {"<spell_kind> you cast this turn <spell_qualifier>*": _yours})
define(
    "spell_effect",
    {
        "<to_cast>": "costs($1)",
        "has|have <aid>": "rule(aided_by($1))",
        "can't be countered": "rule(cant_be_countered)",
        "can be cast as though it had flash": "rule(has_flash)",
    },
)
define(
    "clause",
    {
        "the next <this_turns_spells> <spell_effect>": lambda spells, effect: ("for_spells", spells, effect, True),
        "<this_turns_spells> <spell_effect>": lambda spells, effect: ("for_spells", spells, effect, False),
    },
)
