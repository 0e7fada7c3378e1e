"""Bans on playing and on entering the battlefield, and what lifts one."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_list, define_words
from mtgasp.oracle.tree import Node, Noun, Phrase, all_of, any_of


def _ruled(subject: Node, rule: Node) -> Node:
    return ("continuous", subject, [[[("rule", rule)], None]])


def _cant_enter(noun: Noun, zones: list[Node] | None) -> Node:
    """Permanents are judged as they would be, and cards where they are."""
    if noun.zone != (None if zones else "battlefield") or not noun.plural:
        return None
    places = any_of(*zones) if zones else "anything"
    return ("facts", [("rule", all_of(places, noun.objects), "cant_enter")])


def _cant_block_with(player: Node, group: Phrase) -> Node:
    return _ruled(
        replace(group, noun=replace(group.noun, objects=all_of(group.noun.objects, ("controlled_by", player)))),
        "cant_block",
    )


def _cant_play(lands: Noun, origin: Node) -> list[Node] | None:
    return [("rule", ("cant_play", all_of(lands.objects, origin or "anything")))] if "land" in lands.words else None


define("from_graveyards", {"from their? graveyards": "cast_from(graveyard)"})
define(
    "player_predicate",
    {
        "can't play <unqualified> <from_graveyards>?": _cant_play,
        "can't play lands or cast spells <from_graveyards>": lambda origin: [
            ("rule", (ban, origin)) for ban in ("cant_play", "cant_cast")
        ],
        "can't cast spells from graveyards or libraries": lambda: [
            ("rule", ("cant_cast", any_of(("cast_from", "graveyard"), ("cast_from", "library"))))
        ],
    },
)
define(
    "simple_player",
    {"other players": lambda: Phrase("all", Noun(players="opponent", words=frozenset({"player"}), plural=True))},
)
define(
    "continuous",
    {
        "you may play lands and cast spells from other players 's graveyards <duration>? "
        "as though those cards were in your graveyard": lambda end: (
            "continuous",
            "you",
            [[[("rule", "shares_graveyards")], end]],
        )
    },
)
define_words("parity", {"even": 0, "odd": 1})
define("possession", {"an? <parity> mana value(s)": "parity(mana_value,$1)"})
define("any_zone", {"graveyards": "zone(graveyard)", "libraries": "lifted", "exile": "zone(exile)"})
define_list("any_zones", "any_zone", "and", shortest=1)
define("in_zones", {"in <any_zones>": "$1"})
define(
    "bare_static",
    {
        "<unqualified> <in_zones>? can't enter the_battlefield?": _cant_enter,
        "<player> can't block with <noun>": lambda player, noun: _cant_block_with(player, Phrase("all", noun)),
        "<group> can't be cast": lambda spells: _ruled(
            ("and", "player", "anything"), ("cant_cast", ("unzoned", spells))
        ),
    },
)
define(
    "bare_static",
    {
        "triggered abilities you control can't cause you to sacrifice or exile <group>": lambda kept: (
            "continuous",
            kept,
            [[[("rule", "kept_from_own_triggers")], None]],
        )
    },
)
