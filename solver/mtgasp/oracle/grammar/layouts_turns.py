"""Extra and skipped turns and steps, day and night, and commanders."""

from mtgasp.oracle.grammar.notation import define, define_words
from mtgasp.oracle.tree import Event, Node, Noun, Phrase, all_of, chain

_IN_PLAY = ("zone", "battlefield")
_YOUR_COMMANDER = ("and", "commander", ("owned_by", "you"))
_MAIN = ("either", ("during", "main1"), ("during", "main2"))
_COMBAT_STEPS = ("begin_combat", "attackers", "blockers", "first_strike_damage", "damage", "end_combat")
_COMBAT = chain("either", [("during", step) for step in _COMBAT_STEPS])


def _added(now: Node, phases: str) -> Node:
    """ "After this main phase" adds nothing at another time."""
    added = ("acting", "you", ("add_phases", phases))
    return added if now == "any" else ("if", now, added, "nothing")


def _your_main_phases() -> list[Event]:
    return [Event(("begins", step), "you") for step in ("main1", "main2")]


def _commander(plural: bool) -> Noun:
    return Noun("commander", words=frozenset({"commander", "creature"}), plural=plural)


define_words("daytime", {"day": "day", "night": "night"})
define(
    "skipped_step",
    {"untap step(s)": "untap", "upkeep step(s)?": "upkeep", "draw step(s)": "draw", "combat phase(s)": "begin_combat"},
)
define(
    "action",
    {
        "take(s) an extra turn after this one": "extra_turn(actor)",
        "take(s) two extra turns after this one": lambda: ("sequence", [("extra_turn", "actor")] * 2),
        "skip(s) your|their next two turns": lambda: ("sequence", [("skip", "actor", "turn")] * 2),
        "skip(s) your|their next turn": "skip(actor,turn)",
        "skip(s) your|their next <skipped_step>": "skip(actor,$1)",
        "get(s) an additional upkeep step after this step|phase": "add_upkeeps(actor,1)",
        "get(s) <quantity> additional upkeep steps after this phase": "add_upkeeps(actor,$1)",
        "end the turn": lambda: ("end_turn",),
    },
)
define("player_rule", {"skip(s) your|their <skipped_step>": "skips($1)"})
define("ability_fact", {"skip your <skipped_step>": "rule(you,skips($1))"})
define("this_phase", {"this phase": "any", "this main phase": lambda: _MAIN, "this combat phase": lambda: _COMBAT})
define(
    "added_phases",
    {
        "an additional combat phase": "combat",
        "an additional combat phase followed by an additional main phase": "combat_and_main",
    },
)
define(
    "clause",
    {
        "after <this_phase> , there is|'s <added_phases>": _added,
        "there is|'s an additional combat phase after <this_phase>": lambda now: _added(now, "combat"),
        "it becomes <daytime>": "acting(you,set_daytime($1))",
    },
)
define(
    "simple_condition",
    {
        "it 's <daytime>": "daytime($1)",
        "it 's neither day nor night": "negate(either(daytime(day),daytime(night)))",
        "no spells were cast last turn": "negate(spells_last_turn(player))",
        "a player cast <numeral> or more spells last turn": "compare(ge,spells_last_turn(player),$1)",
    },
)
define(
    "line",
    {
        "if it 's neither day nor night , it becomes day as ~ enters .": lambda: [
            (
                "as_enters",
                [
                    (
                        "if",
                        ("negate", ("either", ("daytime", "day"), ("daytime", "night"))),
                        ("acting", "you", ("set_daytime", "day")),
                        "nothing",
                    )
                ],
            )
        ]
    },
)
define(
    "simple_event",
    {
        "day becomes night or night becomes day": lambda: [Event(("day_changes", to)) for to in ("night", "day")],
    },
)
define("type_word", {"commander": lambda: _commander(False), "commanders": lambda: _commander(True)})
define("palette", {"any color in your commander 's color identity": "commander_colors"})
define("place", {"the command zone": "in(command,anything)"})
define("simple_amount", {"the number of colors in your commander(s) 's color identity": "commander_color_count"})
define(
    "simple_condition",
    {
        "you control your commander": lambda: ("count", all_of(_YOUR_COMMANDER, _IN_PLAY, ("controlled_by", "you"))),
        "it 's the first combat phase of the turn": "first_combat",
    },
)
define(
    "action",
    {
        "put your commander <destination> from the command zone": lambda destination: (
            "move",
            Phrase("some", Noun(_YOUR_COMMANDER, zone="command", words=frozenset({"card"}))),
            destination,
        ),
    },
)
define("next_time", {"at the beginning of your next main phase": _your_main_phases})
define(
    "beginning",
    {
        "the beginning of <whose> first upkeep each turn": lambda who: [
            Event(("begins", "upkeep"), who, facts=[("while", "first_upkeep")])
        ],
        "the beginning of <whose_turn> second main phase": lambda who: [
            Event(("begins", "main2"), who, facts=[("while", "second_main")])
        ],
        "the beginning of each of your main phases": _your_main_phases,
        "the beginning of each of your postcombat main phases": lambda: [Event(("begins", "main2"), "you")],
    },
)
define("countable", {"time(s) you 've cast your|a commander from the command zone this game": "commander_casts"})
define(
    "event_subject",
    {
        "your commander": lambda: Phrase(
            "some", Noun(_YOUR_COMMANDER, zone="battlefield", words=frozenset({"creature"}))
        )
    },
)
define("simple_condition", {"~ is in the command zone or on the battlefield": lambda: ("eminent",)})
