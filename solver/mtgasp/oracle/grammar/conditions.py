"""Conditions, as amounts that hold above 0."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Node, Noun, Phrase, Pronoun, all_of, chain, is_a, negated, walk

YOUR_TURN = ("count", ("and", "you", "active_player"))
_ATTACKERS = ("count", ("this_turn", "attacks", "anything", "anything"))
_COMBAT = ("begin_combat", "attackers", "blockers", "first_strike_damage", "damage", "end_combat")


def _compared(amount: Node, bound: list[Node]) -> Node:
    return amount if bound == ["ge", 1] else ("compare", bound[0], amount, bound[1])


def _during(steps: tuple[str, ...]) -> Node:
    return chain("either", [("during", step) for step in steps])


def _is_each(player: Node) -> bool:
    """ "If each opponent ..." asks about all of them, where a count asks about any."""
    return isinstance(player, Phrase) and player.determiner == "each"


def _count(noun: Noun, *extra: Node) -> Node:
    return ("count", Phrase("all", replace(noun, objects=all_of(noun.objects, *extra))))


def _controls(player: Node, holding: list[Node], functor: str) -> Node:
    tests = [_compared(_count(noun, ("controlled_by", player)), bound) for bound, noun in holding]
    # Counting over all the opponents at once is right only for "is there one?".
    if isinstance(player, Phrase) and player.determiner == "some" and [b for b, _ in holding] != [["ge", 1]]:
        return None
    return None if _is_each(player) else chain(functor, tests)


def _of_one(player: Node, test: Node) -> Node:
    """A test of one player's own numbers, which must not be summed over several."""
    return None if isinstance(player, Phrase) and player.determiner != "target" else test


def _life(player: Node, bound: list[Node]) -> Node:
    if isinstance(player, Phrase) and player.determiner == "some":
        return ("count", all_of(player, ("compares", "life", *bound)))
    return _of_one(player, _compared(("stat", "life", player), bound))


def _history(player: Node, happened: Node, bound: list[Node]) -> Node:
    return happened if bound == ["ge", 1] and not _is_each(player) else _of_one(player, _compared(happened, bound))


def _in_zone(player: Node, bound: list[Node], zone: str) -> Node:
    cards = Noun(("owned_by", player), zone=zone)
    return _of_one(player, _compared(("stat", "library_size", player) if zone == "library" else _count(cards), bound))


define(
    "bound",
    {"a|an|any": lambda: ["ge", 1], "no": lambda: ["eq", 0], "<comparison>": "$1"},
)
define(
    "holding",
    {
        "<bound> <noun>": lambda bound, noun: [bound, noun],
        "another <noun>": lambda noun: [["ge", 1], replace(noun, other=True)],
    },
)
define_list("either_holding", "holding", "or", shortest=1)
define_list("both_holdings", "holding", "and")
define(
    "state",
    {
        "is|'s <complement>": "$1",
        "isn't|is_not|'s_not <complement>": negated,
        "is|'s on the battlefield": "zone(battlefield)",
        "is|'s attached to a creature": "attached_to_some(type(creature))",
        "has <possession>": "$1",
        "shares <shared>": "$1",
        "doesn't have <possession>": negated,
    },
)
define(
    "past_state",
    {
        "was <complement>": "$1",
        "wasn't <complement>": negated,
        "had <possession>": "$1",
        "didn't have <possession>": negated,
    },
)
define(
    "simple_condition",
    {
        "<player> control(s) <either_holding>": lambda player, holding: _controls(player, holding, "either"),
        "<player> control(s) <both_holdings>": lambda player, holding: _controls(player, holding, "both"),
        "you don't control <holding>": lambda holding: ("negate", _controls("you", [holding], "both")),
        "there is|are|'s <bound> <countable>": lambda bound, amount: _compared(amount, bound),
        "<bound> <noun> is|are in <place>": lambda bound, noun, place: _in_place(bound, noun, place),
        "<bound> <noun> is|are on the battlefield": lambda bound, noun: _compared(_count(noun), bound),
        "<bound> <unqualified> is|are exiled with ~": lambda bound, noun: _in_place(
            bound, noun, ("in", "exile", "linked")
        ),
        "<player> has|have <bound> card(s) in your|their? <zone_name>": _in_zone,
        "<player> has|have <comparison> life": _life,
        "you have <comparison> opponents": lambda bound: _compared(("count", "opponent"), bound),
        "<amount> is <comparison>": _compared,
        "<group> have total <stat> <comparison>": lambda group, stat, bound: _compared(("total", stat, group), bound),
        "<reference> <state>": "count(and(as_it_is($1),$2))",
        "<reference> <past_state>": "count(and(as_it_was($1),$2))",
        "<reference> has <bound> <counter> on it": lambda it, bound, kind: _compared(
            ("stat", ("counters", kind), ("as_it_is", it)), bound
        ),
        "~ is exiled": "count(and(self_in(exile),zone(exile)))",
        "~ is exiled with <possession>": "count(and(self_in(exile),and(zone(exile),$1)))",
        "~ is in your graveyard": "count(and(self_in(graveyard),zone(graveyard)))",
        "<bound> <noun> is|was|are|were <done> this way": lambda bound, noun, verb: _compared(
            ("this_way", verb, noun), bound
        ),
        "your library has no cards in it": "negate(stat(library_size,you))",
        "<player> controls more <noun> than you": lambda player, noun: _of_one(
            player, ("compare", "gt", _count(noun, ("controlled_by", player)), _count(noun, ("controlled_by", "you")))
        ),
        "it 's your turn": lambda: YOUR_TURN,
        "it 's_not|isn't your turn": lambda: ("negate", YOUR_TURN),
        "it isn't|'s_not that player 's turn": lambda: (
            "negate",
            ("count", ("and", Pronoun("player"), "active_player")),
        ),
        "it 's your main phase": lambda: ("both", YOUR_TURN, ("either", ("during", "main1"), ("during", "main2"))),
        "~ was kicked": "of_self(self,paid(kicker))",
        "~ wasn't kicked": "of_self(self,negate(paid(kicker)))",
        "it was kicked": lambda: ("of_self", Pronoun(), ("paid", "kicker")),
        # Flashback is the only way from there, and a copy has its costs but wasn't cast.
        "~ was cast from a graveyard": "both(was_cast,paid(flashback))",
        "you cast <reference>": "of_self($1,was_cast)",
        "<reference> was cast": "of_self($1,was_cast)",
        "<reference> wasn't cast": "of_self($1,negate(was_cast))",
        "<history> this turn": "$1",
        # Damage dealt this turn already dates the death.
        "<holding> died": lambda holding: (
            _happened("dies", holding) if any(is_a(node, "damaged_by") for node in walk(holding[1].objects)) else None
        ),
    },
)


def _in_place(bound: list[Node], noun: Noun, place: Node) -> Node:
    return None if noun.zone else _compared(_count(replace(noun, zone=place[1]), place[2]), bound)


def _happened(event: str, holding: list[Node], other: Node = "anything") -> Node:
    return _history(other, ("happened", event, Phrase("all", holding[1]), other), holding[0])


define(
    "history",
    {
        "<holding> died": lambda holding: _happened("dies", holding),
        "<holding> died under your control": lambda holding: _happened("dies", holding, "you"),
        "<holding> left the battlefield": lambda holding: _happened("leaves", holding),
        "<holding> left the battlefield under your control": lambda holding: _happened("leaves", holding, "you"),
        "<holding> entered the_battlefield? under your control": lambda holding: _happened("enters", holding, "you"),
        "you had <holding> enter the_battlefield? under your control": lambda h: _happened("enters", h, "you"),
        "<player> 've|has|have? cast <holding>": lambda player, holding: _happened("cast", holding, player),
        "you haven't cast <holding>": lambda holding: ("negate", _happened("cast", holding, "you")),
        "<player> 've|has|have? sacrificed <holding>": lambda player, h: _happened("sacrificed", h, player),
        "<player> 've|has|have? discarded <holding>": lambda player, h: _happened("discarded", h, player),
        "you 've? played a land": "happened(land_played,anything,you)",
        # Only the active player attacks, whoever controls the attackers by now.
        "you 've? attacked with_a_creature?": lambda: ("both", YOUR_TURN, _ATTACKERS),
        "you attacked with <numeral> or more creatures": lambda n: (
            "both",
            YOUR_TURN,
            ("compare", "ge", _ATTACKERS, n),
        ),
        "<reference> attacked": "happened(attacks,as_it_was($1),anything)",
        "<reference> entered the_battlefield?": "happened(enters,as_it_was($1),anything)",
        "<player> was|were|has_been dealt damage": lambda player: _history(
            player, ("happened", "is_damaged", player, "anything"), ["ge", 1]
        ),
        "<player> 've|has|have? gained <bound>? life": lambda player, bound: _history(
            player, ("happened", "gains_life", player, "anything"), bound or ["ge", 1]
        ),
        "<player> 've|has|have? lost <bound>? life": lambda player, bound: _history(
            player, ("happened", "loses_life", player, "anything"), bound or ["ge", 1]
        ),
        "<player> 've|has|have drawn <bound> card(s)": lambda player, bound: _history(
            player, ("happened", "draws", player, "anything"), bound
        ),
    },
)
define(
    "condition",
    {
        "<simple_condition>": "$1",
        "<simple_condition> and only_if? <simple_condition>": "both($1,$2)",
        "<simple_condition> or if? <simple_condition>": "either($1,$2)",
    },
)
define(
    "period",
    {
        "during your turn": lambda: YOUR_TURN,
        "during turns_other_than_yours|an_opponent_'s_turn": lambda: ("negate", YOUR_TURN),
        "during your upkeep": lambda: ("both", YOUR_TURN, ("during", "upkeep")),
        "during the declare attackers step": "during(attackers)",
        "during the declare blockers step": "during(blockers)",
        "during combat on your turn": lambda: ("both", YOUR_TURN, _during(_COMBAT)),
        "during combat before blockers are declared": lambda: _during(_COMBAT[:2]),
        "during combat after blockers are declared": lambda: _during(_COMBAT[2:]),
        "during combat": lambda: _during(_COMBAT),
        "during your turn , before attackers are declared": lambda: (
            "both",
            YOUR_TURN,
            _during(("upkeep", "draw", "main1", "begin_combat")),
        ),
    },
)


define(
    "cost_name",
    {
        "evoke": "evoke",
        "flashback": "flashback",
        "spectacle": "spectacle",
        "surge": "surge",
        "additional": "additional",
    },
)
define("simple_condition", {"its|~_'s <cost_name> cost was paid": "paid($1)", "~ escaped": "paid(escape)"})
