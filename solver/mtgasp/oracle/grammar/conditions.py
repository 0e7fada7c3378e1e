"""Conditions, as amounts that hold above 0."""

from collections.abc import Callable
from dataclasses import replace

from mtgasp.oracle.grammar.each_player import quantified
from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.grammar.nouns import PERMANENT_CARD, qualified
from mtgasp.oracle.tree import Node, Noun, Phrase, Pronoun, all_of, chain, is_a, negated, parts, walk

YOUR_TURN = ("count", ("and", "you", "active_player"))
_A_PLAYER = Phrase("some", Noun(players="player", words=frozenset({"player"})))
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
    def test(who: Node) -> Node:
        return chain(functor, [_held(bound, noun, who) for bound, noun in holding])

    # Counting over all the opponents at once is right only for "is there one?".
    is_plain = [bound for bound, _ in holding] == [["ge", 1]] and not _is_each(player)
    return test(player) if is_plain or getattr(player, "determiner", "") == "all" else quantified(player, test)


def _held(bound: list[Node], noun: Noun, player: Node) -> Node:
    *others, last = parts("and", noun.objects)
    if not is_a(last, "tallied"):
        return _compared(_count(noun, ("controlled_by", player)), bound)
    return _compared((*last[1:], _count(replace(noun, objects=all_of(*others)), ("controlled_by", player))[1]), bound)


def _life(player: Node, bound: list[Node]) -> Node:
    if isinstance(player, Phrase) and player.determiner == "some":
        return ("count", all_of(player, ("compares", "life", *bound)))
    return quantified(player, lambda who: _compared(("stat", "life", who), bound))


def _history(player: Node, happened: Callable[[Node], Node], bound: list[Node]) -> Node:
    if bound == ["ge", 1] and not _is_each(player):
        return happened(player)
    return quantified(player, lambda who: _compared(happened(who), bound))


def _own(event: str, player: Node, bound: list[Node] | None = None) -> Node:
    return _history(player, lambda who: ("happened", event, who, "anything"), bound or ["ge", 1])


def _in_zone(player: Node, bound: list[Node], noun: Noun, zone: str) -> Node:
    def size(who: Node) -> Node:
        cards = qualified(noun, [("in", zone, ("owned_by", who))])
        return ("stat", "library_size", who) if zone == "library" else _count(cards or noun)

    if noun.zone is not None or (zone == "library" and noun.objects != ("non", "token")):
        return None
    return quantified(player, lambda who: _compared(size(who), bound))


def _with_tally(bound: list[Node], noun: Noun, tally: Node) -> list[Node]:
    return [bound, replace(noun, objects=all_of(noun.objects, tally))]


define(
    "bound",
    {"a|an|any": lambda: ["ge", 1], "no": lambda: ["eq", 0], "<comparison>": "$1"},
)


def _outdoes(it: Node, stat: str, same: str) -> Node:
    rivals = ("and", ("zone", "battlefield"), ("and", ("type", "creature"), ("non", ("as_it_was", it))))
    size = ("stat", stat, ("as_it_was", it))
    return ("negate", ("count", ("and", rivals, ("at_least", stat, size)))) if stat == same else None


define(
    "tally",
    {
        "with different names": "tallied(kinds,names)",
        "with different powers": "tallied(kinds,powers)",
        "with the same name as_one_another?": "tallied(most_alike)",
    },
)
define(
    "did_so",
    {
        "discard(s)|discarded": "discarded",
        "sacrifice(s)|sacrificed": "sacrificed",
        "exile(s)|exiled": "exiled",
        "mill(s)|milled": "milled",
        "reveal(s)|revealed": "revealed",
        "create(s)|created": "created",
    },
)
define("put_where", {"into your hand": "returned", "onto the battlefield": "deployed"})


def _did_this_way(player: Node, verb: str, holding: Node) -> Node:
    """Every player may have done it, so only what was yours counts for you."""
    bound, noun = holding
    if player != "you" and not isinstance(player, Pronoun):
        return None
    if player == "you" and verb in ("discarded", "milled", "sacrificed"):
        yours = ("controlled_by" if verb == "sacrificed" else "owned_by", "you")
        noun = replace(noun, objects=all_of(noun.objects, yours))
    return _compared(("this_way", verb, noun), bound)


def _controls_greatest(noun: Noun, stat: str) -> Node:
    """The noun ends "with the greatest power", among all such permanents."""
    *kind, last = parts("and", noun.objects)
    if last != ("superlative", stat):
        return None
    rivals = Phrase("all", replace(noun, objects=all_of(*kind)))
    yours = Phrase("all", replace(noun, objects=all_of(*kind, ("controlled_by", "you"))))
    return ("both", ("count", yours), ("compare", "ge", ("greatest", stat, yours), ("greatest", stat, rivals)))


define("possession", {"the greatest <stat>": "superlative($1)"})
define(
    "holding",
    {
        "<bound> <noun>": lambda bound, noun: [bound, noun],
        "another <noun>": lambda noun: [["ge", 1], replace(noun, other=True)],
        "<bound> <noun> <tally>": _with_tally,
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
        "targets only <described>": "targets_only($1)",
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
        "<player> has|have <bound> <unqualified> in your|their? <zone_name>": _in_zone,
        "a graveyard has <bound> <unqualified> in it": lambda bound, noun: _in_zone(
            _A_PLAYER, bound, noun, "graveyard"
        ),
        "a library has <bound> <unqualified> in it": lambda bound, noun: _in_zone(_A_PLAYER, bound, noun, "library"),
        "<player> has|have <bound> <counter>": lambda player, bound, kind: quantified(
            player, lambda who: _compared(("stat", ("counters", kind), who), bound)
        ),
        "no <player_noun> controls <holding>": lambda who, holding: (
            "negate",
            _controls(Phrase("some", who), [holding], "both"),
        ),
        "<player> control(s) <reference>": "count(and(as_it_is($2),and(zone(battlefield),controlled_by($1))))",
        "you control the <noun> or tied for the_greatest|greatest <stat>": _controls_greatest,
        "<holding> is|are <adjective>": lambda holding, test: _compared(_count(holding[1], test), holding[0]),
        "<holding> is|are attacking <simple_player>": lambda holding, whom: _compared(
            _count(holding[1], ("attacking", whom)), holding[0]
        ),
        "<whose_object> <stat> was <comparison>": lambda it, stat, bound: _compared(
            ("stat", stat, ("as_it_was", it)), bound
        ),
        "<reference> 's|is attacking alone": lambda it: (
            "both",
            ("count", ("and", ("as_it_is", it), "attacking")),
            ("compare", "eq", ("count", ("and", ("zone", "battlefield"), "attacking")), 1),
        ),
        "you attacked with creatures with total power <comparison> this combat": lambda bound: (
            "as_it_was_then",
            _compared(
                ("total", "power", ("and", ("zone", "battlefield"), ("and", "attacking", ("controlled_by", "you")))),
                bound,
            ),
        ),
        "this is the <ordinal> time this ability has resolved this turn": "compare(eq,resolutions(self),$1)",
        "it 's the <ordinal> time": "compare(eq,resolutions(self),$1)",
        "<simple_player> <did_so> <holding> this way": _did_this_way,
        "<simple_player> didn't <did_so> <holding> this way": lambda *found: (
            ("negate", did) if (did := _did_this_way(*found)) else None
        ),
        "you put <holding> <put_where> this way": lambda holding, verb: _compared(
            ("this_way", verb, holding[1]), holding[0]
        ),
        "you didn't put <holding> <put_where> this way": lambda holding, verb: (
            "negate",
            ("this_way", verb, holding[1]),
        ),
        "<holding> is|was|are|were dealt damage this way": lambda holding: _compared(
            _count(holding[1], ("damaged_by", "this_way")), holding[0]
        ),
        "a player is dealt damage this way": "count(and(player,damaged_by(this_way)))",
        "it 's_not|isn't their turn": lambda: ("negate", ("count", ("and", Pronoun("player"), "active_player"))),
        "<player> has|have <comparison> life": _life,
        "you have <comparison> opponents": lambda bound: _compared(("count", "opponent"), bound),
        "<amount> is <comparison>": _compared,
        "<group> have total <stat> <comparison>": lambda group, stat, bound: _compared(("total", stat, group), bound),
        "<reference> is_not|isn't|'s_not a token": "count(and(as_it_was($1),non(token)))",
        "<reference> doesn't have &the_same <possession>": "negate(count(and(as_it_is($1),$2)))",
        "<reference> doesn't share <shared>": "negate(count(and(as_it_is($1),$2)))",
        "<reference> <state>": "count(and(as_it_is($1),$2))",
        "you don't put <pronoun> <destination>": lambda it, _: ("count", ("and", ("still_lifted", it), "lifted")),
        "<whose_object> <stat> is greater than each other creature 's <stat>": _outdoes,
        "<comparison> of those creatures is|are &attacking <complement>": lambda bound, test: _compared(
            ("count", ("and", ("zone", "battlefield"), test)), bound
        ),
        "that creature dies this way": lambda: ("this_way", "buried", Noun("anything", zone="battlefield")),
        "there is|are card(s) exiled with ~": "count(linked)",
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
    return _history(other, lambda who: ("happened", event, Phrase("all", holding[1]), who), holding[0])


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
        "<player> was|were|has_been dealt <bound>? damage": lambda player, bound: _own("is_damaged", player, bound),
        "<player> 've|has|have? gained <bound>? life": lambda player, bound: _own("gains_life", player, bound),
        "<player> 've|has|have? lost <bound>? life": lambda player, bound: _own("loses_life", player, bound),
        "<player> 've_drawn|has_drawn|have_drawn|drew <bound> card(s)": lambda player, bound: _own(
            "draws", player, bound
        ),
        "you 've? gained or lost life": lambda: ("either", _own("gains_life", "you"), _own("loses_life", "you")),
        "you 've? gained and lost life": lambda: ("both", _own("gains_life", "you"), _own("loses_life", "you")),
        "you didn't lose life": lambda: ("negate", _own("loses_life", "you")),
        "you didn't attack with a creature": lambda: ("negate", ("both", YOUR_TURN, _ATTACKERS)),
        "you attacked with <singular>": lambda what: ("both", YOUR_TURN, ("happened", "attacks", what, "anything")),
        "you descended": lambda: ("happened", "to_graveyard", all_of(PERMANENT_CARD, ("non", "token")), "you"),
        "<player> 've|has|have? created <holding>": lambda player, holding: _happened("created", holding, player),
        "<holding> left your graveyard": lambda holding: _happened("leaves_graveyard", holding, "you"),
        "<holding> was|were put into your graveyard from anywhere": lambda h: _happened("to_graveyard", h, "you"),
        "<holding> was|were put into a graveyard from the battlefield": lambda holding: _happened("dies", holding),
        "<holding> entered the_battlefield?": lambda holding: _happened("enters", holding),
        "<holding> attacked": lambda holding: _happened("attacks", holding),
        "<reference> didn't attack": "negate(happened(attacks,as_it_was($1),anything))",
        "<reference> didn't enter the_battlefield?": "negate(happened(enters,as_it_was($1),anything))",
        "<reference> was dealt damage": "happened(is_damaged,as_it_was($1),anything)",
        "<reference> dealt damage to <described>": "happened(damage,as_it_was($1),$2)",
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
        "during your_turn|each_of_your_turns": lambda: YOUR_TURN,
        "during each opponent 's turn": lambda: ("negate", YOUR_TURN),
        "during your main phase": lambda: ("both", YOUR_TURN, _during(("main1", "main2"))),
        "during your untap step": lambda: ("both", YOUR_TURN, ("during", "untap")),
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
            ("either", _during(("upkeep", "draw", "main1")), ("both", ("during", "begin_combat"), "first_combat")),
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
define("simple_condition", {"it escaped": lambda: ("of_self", Pronoun(), ("paid", "escape"))})
