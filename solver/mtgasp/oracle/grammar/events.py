"""What a triggered ability waits for. Each rule gives a list of events, any of which triggers it."""

from dataclasses import replace

from mtgasp.oracle.grammar.conditions import YOUR_TURN
from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Event, Node, Noun, Phrase, Pronoun, all_of, any_of
from mtgasp.oracle.vocabulary import WITH_AMOUNT
from mtgasp.terms import functor

_ONCE = ("once_per_batch",)
_IN_PLAY = ("zone", "battlefield")


def _nth(n: int, so_far: Node) -> list[Node]:
    return [("while", ("compare", "eq", so_far, n))]


def _at_least(n: int) -> Node:
    return ("while", ("compare", "ge", ("number", "amount"), n))


def _damaged(kind: str) -> Event:
    return Event(kind, other="it", topic="other", facts=[("once_per_other",)])


def _attack(attackers: Node, defender: Node = None) -> Event:
    """508.3d-e: once for the whole attack, or for each player whom it names."""
    return Event("attacks", attackers, defender or "anything", facts=[("once_per_other",) if defender else _ONCE])


def _first_time(events: list[Event]) -> list[Event] | None:
    """The first for that object or player: the turn's total is no more than this event's."""

    def first(event: Event) -> Event:
        by_player = event.other == "you" and event.subject != "self"
        roles = (("unzoned", event.subject), "other") if by_player else ("subject", ("unzoned", event.other))
        size = ("number", "amount") if functor(event.name) in WITH_AMOUNT else 1
        return _while([event], ("compare", "le", ("times_this_turn", event.name, *roles), size))[0]

    is_grouped = any(isinstance(n, Phrase) and n.most != 1 for e in events for n in (e.subject, e.other))
    return None if is_grouped or any(e.facts for e in events) else list(map(first, events))


def _nth_spell(n: int, spell: Noun) -> Event:
    return Event(
        "cast", Phrase("some", spell), "it", facts=_nth(n, ("times_this_turn", "cast", spell.objects, "other"))
    )


define(
    "damage_kind",
    {"damage": "damage", "combat damage": "combat_damage", "noncombat damage": "noncombat_damage"},
)
define(
    "for_mana",
    {
        "for mana": lambda: [],
        "for <mana_type>": lambda kind: [("of_mana", kind)],
        "for <color> mana": lambda color: [("of_mana", color)],
        "for colorless mana": lambda: [("of_mana", "c")],
        "for mana of the chosen color": lambda: [("of_mana", "the_chosen_color")],
        "for <numeral> or more mana": lambda n: [("of_at_least", n)],
    },
)

# In these, `it` stands for the grammatical subject, which the rule `object_events` fills in.
define(
    "object_event",
    {
        "enter(s) the_battlefield?": lambda: Event("enters", "it"),
        "enter(s) the_battlefield? under your control": lambda: Event("enters", "it", "you"),
        "enters untapped": lambda: Event(
            "enters", "it", facts=[("while", ("count", ("and", "subject", ("non", "tapped"))))]
        ),
        "enter(s) tapped": lambda: Event("enters", "it", facts=[("while", ("count", ("and", "subject", "tapped")))]),
        "enter(s) from a graveyard": "event(enters_from(graveyard),it)",
        "enter(s) from your graveyard": "event(enters_from(graveyard),and(it,owned_by(you)))",
        "enter(s) from exile": "event(enters_from(exile),it)",
        "leave(s) <whose> graveyard": "event(leaves_graveyard,it,$1)",
        "is|are put into <whose> graveyard from your|their|a library": "event(library_to_graveyard,it,$1)",
        "is|are put into a graveyard from anywhere other than the battlefield": "event(elsewhere_to_graveyard,it)",
        "is|are put into <whose> graveyard from anywhere other than the battlefield": (
            "event(elsewhere_to_graveyard,it,$1)"
        ),
        "is|are put into a graveyard !from": "event(dies,it)",
        "is put into your graveyard &this_turn": "event(dies,and(it,owned_by(you)))",
        "is|are dealt &combat|noncombat <damage_kind>": _damaged,
        "is dealt <numeral> or more damage": lambda n: Event("is_damaged", "it", facts=[_at_least(n)]),
        "deals <numeral> or more <damage_kind> to <described>": lambda n, kind, to: Event(
            kind, "it", to, facts=[_at_least(n)]
        ),
        "attacks <described> and isn't blocked": "event(goes_unblocked,it,$1)",
        "die(s)": lambda: Event("dies", "it"),
        "is|are put into a graveyard from the battlefield": lambda: Event("dies", "it"),
        "is|are put into <whose> graveyard from the battlefield": lambda owner: Event(
            "dies", ("and", "it", ("owned_by", owner))
        ),
        "is|are put into a graveyard from anywhere": lambda: Event("to_graveyard", "it"),
        "is|are put into <whose> graveyard from anywhere": lambda owner: Event("to_graveyard", "it", owner),
        "is|are exiled from the battlefield": "event(exiled,it)",
        "leave(s) the battlefield without dying": "event(leaves_alive,it)",
        "is|are put into exile from_the_battlefield?": "event(exiled,it)",
        "leave(s) the battlefield": lambda: Event("leaves", "it"),
        "attack(s)": lambda: Event("attacks", "it"),
        "attack(s) <described>": lambda defender: Event("attacks", "it", defender),
        "attacks alone": lambda: Event(
            "attacks", "it", facts=[("while", ("compare", "eq", ("count", ("and", _IN_PLAY, "attacking")), 1))]
        ),
        "block(s)": lambda: Event("blocks", "it"),
        "blocks <indefinite>": lambda attacker: Event("blocks_creature", "it", attacker),
        "become(s) blocked": lambda: Event("becomes_blocked", "it"),
        "becomes blocked by <indefinite>": lambda blocker: Event("blocks_creature", blocker, "it", topic="other"),
        "become(s) tapped": lambda: Event("becomes_tapped", "it"),
        "become(s) untapped": lambda: Event("becomes_untapped", "it"),
        "become(s) the target of <indefinite>": lambda source: Event("targeted", "it", source),
        "is tapped <for_mana>": lambda facts: Event("tapped_for_mana", "it", facts=facts),
        "deal(s) <damage_kind> to <described>": lambda kind, recipient: Event(kind, "it", recipient),
        "deals <damage_kind>": lambda kind: Event(kind, "it", facts=[("whole_damage",)]),
        "is|are dealt damage": lambda: Event("is_damaged", "it"),
        "is sacrificed": lambda: Event("sacrificed", "it"),
    },
)
define(
    "player_event",
    {
        "cast(s) <object>": lambda spell: Event("cast", spell, "it"),
        "cast(s) your|their <ordinal> <unqualified> each_turn|in_a_turn": _nth_spell,
        "play(s) <indefinite>": lambda land: Event("land_played", land, "it") if "land" in land.noun.words else None,
        "sacrifice(s) <object>": lambda permanent: Event("sacrificed", permanent, "it"),
        "discard(s) <indefinite>": lambda card: Event("discarded", card, "it"),
        "cycle(s) or discard(s) <indefinite>": lambda card: Event("discarded", card, "it"),
        "draw(s) your|their <ordinal> card each_turn|in_a_turn": lambda n: Event(
            "draws", "it", facts=_nth(n, ("times_this_turn", "draws", "subject", "anything"))
        ),
        "cycle(s) <object>": lambda card: Event(("activates", '"cycling"'), card, "it"),
        "tap(s) <object> <for_mana>": lambda land, facts: Event("tapped_for_mana", land, "it", facts=facts),
        "cast(s) your|their <ordinal> <unqualified> &during": _nth_spell,
        "cast a spell , if it 's the <ordinal> <unqualified> you cast this turn": _nth_spell,
        "search(es) their|your library": "event(does(search),it)",
        "shuffle(s) their|your library": "event(does(shuffle),it)",
        "create(s) <indefinite>": "event(created,$1,it)",
        "become(s) the target of <indefinite>": "event(targeted,it,$1)",
        "is|are|'re dealt &combat|noncombat <damage_kind>": _damaged,
        "is attacked": lambda: _attack("anything", "it"),
        "put(s) one or more counters on <described>": "event(gets_any_counters,$1,it)",
        "draw(s) a card": lambda: Event("draws", "it"),
        "gain(s) life": lambda: Event("gains_life", "it"),
        "lose(s) life": lambda: Event("loses_life", "it"),
        "scry|scries": lambda: Event("scries", "it"),
        "surveil(s)": lambda: Event("surveils", "it"),
        "is|are|'re dealt damage": lambda: Event("is_damaged", "it"),
        "lose(s) control of <reference>": lambda permanent: Event("control_lost", permanent, "it"),
        "put(s) one or more <counter> on <object>": lambda kind, on: Event(("gets_counters", kind), on, "it"),
    },
)


def _filled(role: Node, subject: Node) -> Node:
    if isinstance(role, tuple) and role[:2] == ("and", "it"):
        return all_of(subject, role[2])
    return subject if role == "it" else role


def _with_subject(subject: Node, events: list[Event]) -> list[Event] | None:
    # "Blocks or becomes blocked by a creature" shares its object between the two verbs.
    if len(events) > 1 and events[0].name == "blocks" and events[1].name == "blocks_creature":
        events = [Event("blocks_creature", "it", events[1].subject), *events[1:]]
    return [replace(e, subject=_filled(e.subject, subject), other=_filled(e.other, subject)) for e in events]


def _while(events: list[Event], condition: Node) -> list[Event]:
    return [replace(event, facts=[*event.facts, ("while", condition)]) if condition else event for event in events]


def _attack_with(creatures: Phrase) -> list[Event] | None:
    if (creatures.least, creatures.most) != (1, "any"):
        return None
    noun = replace(creatures.noun, objects=all_of(creatures.noun.objects, ("controlled_by", "you")))
    return [Event("attacks", replace(creatures, noun=noun))]


def _attackers(noun: Noun, least: int) -> Node:
    return ("compare", "ge", ("count", Phrase("all", replace(noun, objects=all_of(noun.objects, "attacking")))), least)


def _many_attack(who: Node, least: int, noun: Noun) -> list[Event]:
    attackers = Phrase("some", replace(noun, objects=all_of(noun.objects, ("controlled_by", who))), 1, "any")
    return _while([Event("attacks", attackers)], _attackers(noun, least))


def _nth_counter(n: int, kind: Node) -> list[Event]:
    """122.7"""
    held = ("stat", ("counters", kind), "self")
    crossed = ("both", ("compare", "ge", held, n), ("compare", "lt", ("minus", held, ("number", "amount")), n))
    return _while([Event(("gets_counters", kind), "self")], crossed)


def _both_triggers(one: list[Event], other: list[Event]) -> list[Event]:
    """In "when ~ enters and when you sacrifice it", the pronoun is the first one's subject."""
    return one + [
        replace(e, subject="self") if e.subject == Pronoun() and one[0].subject == "self" else e for e in other
    ]


def _self_or_another(another: Phrase) -> Node:
    return any_of("self", another)


define_list("object_events", "object_event", "or", shortest=1)
define_list("player_events", "player_event", "or", shortest=1)
define(
    "event_subject",
    {
        "<object>": "$1",
        "~ or|and/or <indefinite>": _self_or_another,
        "~ or &equipped|enchanted <reference>": _self_or_another,
        "you or <singular> &becomes_the": lambda permanent: any_of("you", permanent),
    },
)
define(
    "simple_event",
    {
        "<event_subject> <object_events>": _with_subject,
        "<player> <player_events>": _with_subject,
        "<simple_player> attack(s) with_one_or_more_creatures|with_creatures?": lambda who: [
            _attack(("controlled_by", who))
        ],
        "<simple_player> attack(s) <simple_player> with_one_or_more_creatures?": lambda who, whom: [
            _attack(("controlled_by", who), whom)
        ],
        "<simple_player> attack(s) with <numeral> or more <noun>": _many_attack,
        "<simple_player> attack(s) <simple_player> with <numeral> or more creatures": lambda who, whom, n: _while(
            [_attack(("controlled_by", who), whom)],
            ("compare", "ge", ("count", ("and", _IN_PLAY, ("attacking", "other"))), n),
        ),
        "<simple_player> gain(s) or lose(s) life": lambda who: [Event("gains_life", who), Event("loses_life", who)],
        "<simple_player> create(s) or sacrifice(s) <indefinite>": lambda who, what: [
            Event(name, what, who) for name in ("created", "sacrificed")
        ],
        "you sacrifice ~ or <indefinite>": lambda other: [Event("sacrificed", any_of("self", other), "you")],
        "the <ordinal> <counter> is put on ~": _nth_counter,
        "<singular> 's ability causes you to add one or more mana of the chosen color": lambda source: (
            [Event("tapped_for_mana", source, "you", facts=[("of_mana", "the_chosen_color"), ("any_ability",)])]
            if "land" in source.noun.words
            else None
        ),
        "an opponent attacks <described> with one or more creatures": lambda defender: [
            _attack(("controlled_by", "opponent"), defender)
        ],
        "you attack with <indefinite>": _attack_with,
        "~ and at least <numeral> <noun> attack": lambda n, noun: _while(
            [Event("attacks", "self")], _attackers(noun, n)
        ),
        "one or more <counter> are put on <object>": lambda kind, on: [Event(("gets_counters", kind), on)],
    },
)
define("other_event", {",? or <simple_event>": "$1"})
define(
    "event",
    {
        "<simple_event> <period>?": _while,
        "<simple_event> while <condition>": _while,
        "<simple_event> for the first time each_turn|this_turn": _first_time,
        "<simple_event> for the first time &during_each <period>": lambda events, period: (
            (first := _first_time(events)) and _while(first, period)
        ),
        "<simple_event> <other_event>+": lambda first, others: [each for events in (first, *others) for each in events],
    },
)

define(
    "step",
    {
        "upkeep(s)": "upkeep",
        "draw step": "draw",
        "end step": "end",
        "first|precombat main phase": "main1",
        "postcombat main phase": "main2",
        "combat": "begin_combat",
    },
)
define("whose_turn", {"<whose>": "$1", "each|the": "player", "each of your": "you"})
define(
    "beginning",
    {
        "the beginning of <whose_turn> <step>": lambda player, step: [Event(("begins", step), player)],
        "the beginning of combat on <whose_turn> turn": lambda player: [Event(("begins", "begin_combat"), player)],
        "the beginning of the <step> of <player>": lambda step, player: [Event(("begins", step), player)],
        "end of combat": lambda: [Event(("begins", "end_combat"))],
        "end of combat on your turn": lambda: _while([Event(("begins", "end_combat"))], YOUR_TURN),
    },
)
define("one_trigger", {"when|whenever <event>": "$1", "at <beginning>": "$1"})
define("trigger", {"<one_trigger>": "$1", "<one_trigger> and <one_trigger>": _both_triggers})
define(
    "next_time",
    {
        "at the beginning of the next <step>": lambda step: [Event(("begins", step))],
        "at the beginning of your next <step>": lambda step: [Event(("begins", step), "you")],
        "at the beginning of the next turn 's upkeep": lambda: [Event(("begins", "upkeep"))],
        "at end of combat": lambda: [Event(("begins", "end_combat"))],
    },
)
