"""Chapters, levels and doors; transforming, and turning face up or down."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Cost, Event, Node, Phrase, Pronoun, all_of, any_of, is_a

_LORE = ("stat", ("counters", '"lore"'), "self")
_PLAIN = ("face_down", "none", "plain_face_down")
_DOWN = {
    "manifest": ("face_down", "manifested", "plain_face_down"),
    "cloak": ("face_down", "manifested", "warded_face_down"),
}


def _is(name: str) -> Node:
    return ("count", ("and", "self", ("designated", name)))


def _you(action: Node) -> Node:
    return ("acting", "you", action)


def _chapter(number: int, effect: list[Node]) -> Node:
    """714.2b"""
    before = ("minus", _LORE, ("number", "amount"))
    reached = ("both", ("compare", "ge", _LORE, number), ("compare", "lt", before, number))
    event = Event(("gets_counters", '"lore"'), "self", facts=[("while", reached), ("chapter", number)])
    return [("triggered", [event], None, effect)]


def _class_level(cost: Cost, level: int) -> Node:
    """716.2a. A Class keeps the designations of its earlier levels."""
    limits = [("sorcery_timing",), ("condition", ("negate", _is(f"level_{level}")))]
    limits += [("condition", _is(f"level_{level - 1}"))] if level > 2 else []
    return [("activated", cost, [_you(("designate", "self", f"level_{level}")), ("restricted", limits)])]


def _to_solve(condition: Node) -> Node:
    """719.3a"""
    unsolved = ("both", condition, ("negate", _is("solved")))
    return [("triggered", [Event(("begins", "end"), "you")], unsolved, [_you(("designate", "self", "solved"))])]


def _own_both(other: Phrase) -> Node:
    yours = all_of(("zone", "battlefield"), ("owned_by", "you"), ("controlled_by", "you"))
    return ("both", ("count", all_of(("as_it_is", "self"), yours)), ("count", all_of(other.noun.objects, yours)))


def _craft_cost(materials: list[Node], mana: list[Node]) -> Cost | None:
    """702.167a-b"""
    count, noun = materials
    if noun.zone != "battlefield":
        return None
    permanents = all_of(("zone", "battlefield"), ("controlled_by", "you"), ("non", "self"), noun.objects)
    cards = all_of(("zone", "graveyard"), ("owned_by", "you"), noun.objects)
    return Cost([*mana, ("give", "exile", "self"), ("materials", count, any_of(permanents, cards))])


def _face_down(verb: str, cards: Node) -> Node:
    """701.40e: several would be manifested one at a time."""
    count = cards[2] if is_a(cards, "top") else getattr(cards, "most", 1)
    return ("move", cards, ("battlefield", "actor", _DOWN[verb])) if count == 1 else None


define(
    "line",
    {
        "chapter <numeral> : <effect>": _chapter,
        "<cost> : level <numeral>": _class_level,
        "to solve — <condition> .": _to_solve,
        "as ~ is turned face up , <effect>": lambda effect: [("as_turned_up", effect)],
    },
)
define("materials", {"<nominal>": lambda noun: [1, noun], "<numeral> <nominal>": lambda count, noun: [count, noun]})
define("crafted", {"with <materials> <mana_cost>": _craft_cost})
define("entry", {"prepared": "first(designate(self,prepared))", "as a copy of ~": "as_copy(self)"})
define("simple_condition", {"you both own and control ~ and <singular>": _own_both})
define(
    "deed",
    {
        "become(s) prepared": "does(designate(doer,prepared))",
        "become(s) unprepared": "does(undesignate(doer,prepared))",
    },
)
define("quality", {"prepared": "designated(prepared)"})
define("prototype", {"<mana_cost> — <size>": "none"})
define(
    "turned", {"transformed|converted": "transformed", "tapped and transformed|converted": "also(tapped,transformed)"}
)
define(
    "destination",
    {
        "to|onto the battlefield <turned> <entry_control>?": lambda how, who: ("battlefield", who or "actor", how),
        "to|onto the battlefield <entry_control> <turned>": "battlefield($1,$2)",
    },
)
define(
    "destination",
    {
        "to|onto the battlefield face down <entry_control>?": lambda who: ("battlefield", who or "actor", _PLAIN),
        "to|into the command zone": "command",
    },
)
define("simple_amount", {"the number of times ~ has mutated": "mutations"})
define("concealing", {"manifest(s)": "manifest", "cloak(s)": "cloak"})
define(
    "action",
    {
        "transform(s)|convert(s) <objects>": "transform($1)",
        "meld them into <name>": lambda _: ("meld", Pronoun(plural=True)),
        "flip <reference>": "flip($1)",
        "turn <objects> face up": "turn_face_up($1)",
        "turn <objects> face down": lambda them: ("turn_face_down", them, _PLAIN),
        "<concealing> <movable>": _face_down,
        "manifest(s) dread": lambda: ("keyword_action", "manifest dread", {}),
    },
)
define("deed", {"phase(s) out": "does(phase_out(doer))"})
define("quality", {"face-down": "face_down", "transformed": "transformed"})
define("complement", {"face down": "face_down", "face up": "non(face_down)"})
define(
    "object_event",
    {
        "is turned face up": "event(turned_face_up,it)",
        "transform(s)": "event(transforms,it)",
        "mutate(s)": "event(mutates,it)",
        "phase(s) in": "event(phases_in,it)",
        "becomes level <numeral>": lambda level: Event(("designated", f"level_{level}"), "it"),
    },
)
define(
    "simple_event",
    {
        # Only the face of that name has the ability.
        "~ transforms into ~": lambda: [Event("transforms", "self")],
        "~ enters or transforms into ~": lambda: [Event("enters", "self"), Event("transforms", "self")],
        "you unlock this door": lambda: [Event(("unlocks", "this_door"), "self", "you")],
        "you fully unlock <singular>": lambda room: [Event("fully_unlocks", room, "you")],
    },
)
define(
    "object_clause",
    {
        "<object> become(s) a_copy|copies of <object> <duration>?": lambda *found: ("becomes_copy", *found, None),
    },
)
define(
    "copy_predicate",
    {
        "doesn't copy that creature 's color": lambda: [("change", "keep_colors")],
        "has <abilities> and this ability": lambda more: [("change", "gain_this"), *(("grant", each) for each in more)],
        "enters with <counters> on it": lambda counters: [("change", ("entering_with", *counters))],
    },
)
