"""Verb phrases. In `action`, `actor` is the player who does it; in `deed`, `doer` is the object that does."""

from dataclasses import replace

from mtgasp.oracle.grammar.amounts import times
from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Cost, Node, Noun, Phrase, Pronoun, arriving, at_once, chain, is_a, walk

define(
    "owners",
    {"its|their|his|her owner(s) 's": "owner", "your": "you", "their|that_player_'s": lambda: Pronoun("player")},
)
define("entry_control", {"under <owners> control": "$1"})
define(
    "destination",
    {
        "to|into <owners> hand(s)": "owned(hand,$1)",
        "to|into <owners> graveyard(s)": "owned(graveyard,$1)",
        "back? on top of <owners> library|libraries in_any_order?": "owned(top,$1)",
        "back? on top in_any_order?": "top",
        "back in any order": "top",
        "on the bottom of <owners> library|libraries in_any_order?": "owned(bottom,$1)",
        "on the bottom of <owners> library in a random order": "owned(bottom_random,$1)",
        "on the bottom in_any_order?": "bottom",
        "on the bottom in a random order": "bottom_random",
        "to|onto the battlefield <entry_state>? <entry_control>? <entry_state>?": lambda before, who, after: (
            "battlefield",
            who or "actor",
            arriving(before, after),
        ),
    },
)


def _whole_zone(who: Node, zone: str) -> Phrase | None:
    unsure = isinstance(who, Phrase) and who.determiner == "some"
    return None if unsure else Phrase("all", Noun(("owned_by", who), zone=zone))


def _with_counters(thing: Node, destination: Node, counters: list[Node]) -> Node:
    if not is_a(destination, "battlefield"):
        return None
    return ("move", thing, (*destination[:2], arriving(destination[2], ("with_counters", *counters))))


define(
    "movable",
    {
        "<objects>": "$1",
        "<top_cards>": "$1",
        "the rest|other": "rest",
        "the rest of the revealed? cards": "rest",
        "<numeral> &onto|into|on": lambda n: Phrase("some", Noun(("among", Pronoun(plural=True)), zone="among"), n, n),
        "<whose> &hand|graveyard|graveyards <zone_name>": _whole_zone,
        "all the cards from <whose> graveyard": lambda who: _whole_zone(who, "graveyard"),
        "&your|their <whose> hand and graveyard": lambda who: (
            "several",
            *(Phrase("all", Noun(("owned_by", who), zone=zone)) for zone in ("hand", "graveyard")),
        ),
        "all|each opponent(s) 's graveyard(s)": lambda: Phrase("all", Noun(("owned_by", "opponent"), zone="graveyard")),
        "<reference> from your|their|its_owner_'s graveyard": lambda it: (
            ("in_graveyard", it) if isinstance(it, Pronoun) else None
        ),
        "all? the cards from|in <whose> hand": lambda who: _whole_zone(who, "hand"),
        "all graveyards": lambda: Phrase("all", Noun("anything", zone="graveyard")),
    },
)
define("placement", {"<movable> <destination>": "move($1,$2)"})
define("placement", {"<movable> <destination> with <counters> on it|each_of_them": _with_counters})
define_list("placements", "placement", "and", shortest=1)
define(
    "counters",
    {
        "<quantity> additional? <counter>": lambda n, kind: [kind, n],
        "an additional <number> <counter>": lambda n, kind: [kind, n],
        "another <counter>": lambda kind: [kind, 1],
    },
)


def _as_payment(cost: Cost) -> Node:
    """Several things to do, of which "if you do" needs all."""
    return None if any(isinstance(n, Phrase) and n.determiner == "target" for n in walk(cost.parts)) else ("pay", cost)


def _so_many(one: Phrase, number: Node) -> Phrase:
    return replace(one, least=number, most=number)


def _doubled(what: Node, stats: list[str], duration: Node) -> Node:
    """701.10b"""
    boosts = (("stat", stat, ("as_it_was", "the_subject")) if stat in stats else 0 for stat in ("power", "toughness"))
    return ("continuous", what, [[[("change", ("boost", *boosts))], duration]])


define(
    "counter_placement",
    {
        "<counters> on <objects> <for_each>?": lambda c, on, each: ("put_counters", on, c[0], times(c[1], each)),
        "a number of <counter> on <objects> equal to <amount>": "put_counters($2,$1,$3)",
        "a number of <counter> equal to <amount> on <objects>": "put_counters($3,$1,$2)",
    },
)
define_list("counter_placements", "counter_placement", "and", shortest=1)
define(
    "action",
    {
        "draw(s) <cards>": "draw(actor,$1)",
        "draw(s) up to <numeral> cards": lambda n: (
            ("one_of", *(("draw", "actor", each) for each in range(n + 1))) if 0 < n < 8 else None
        ),
        "gain(s) <life>": "gain_life(actor,$1)",
        "lose(s) <life>": "lose_life(actor,$1)",
        "win(s) the game": "win(actor)",
        "lose(s) the game": "lose(actor)",
        "scry|scries <number>": "scry(actor,$1)",
        "surveil(s) <number>": "surveil(actor,$1)",
        "mill(s) <cards>": "move(top(actor,$1),graveyard)",
        "shuffle(s) your_library|their_library?": "shuffle(actor)",
        "shuffle(s) <movable> into <owners> library": "shuffle_into($1,$2)",
        "destroy(s) <objects>": "destroy($1,allowed)",
        "exile(s) <movable>": "move($1,exile)",
        "exile(s) <movable> face down": lambda what: ("sequence", [("move", what, "exile"), ("hide_exiled",)]),
        "destroy(s) the rest": "destroy(given(unchosen),allowed)",
        "sacrifice(s) the rest": "sacrifice(given(unchosen))",
        "exile(s) <object> until ~ leaves the battlefield": "exile_until($1)",
        "get(s) an emblem with <quoted>": "emblem($1)",
        "gain(s) life and draw(s) cards equal to <amount>": lambda n: (
            "where",
            ("sequence", [("gain_life", "actor", "x"), ("draw", "actor", "x")]),
            n,
        ),
        "return(s)|put(s) <placements>": at_once,
        "return(s) <destination> <objects>": "move($2,$1)",
        "sacrifice(s) <objects>": "sacrifice($1)",
        "sacrifice(s) <singular> of_their_choice? <for_each>": lambda one, n: ("sacrifice", _so_many(one, n)),
        "tap(s) <singular> <for_each>": lambda one, n: ("tap", _so_many(one, n)),
        "discard(s) <movable>": "discard($1)",
        "discard(s) all the cards in <whose> hand": lambda who: (
            "discard",
            Phrase("all", Noun(("owned_by", who), zone="hand")),
        ),
        "counter(s) <objects>": "counter($1)",
        "tap(s) <objects>": "tap($1)",
        "untap(s) <objects>": "untap($1)",
        "&pay <payment> or <base_action>": lambda cost, other: ("unless", ("acting", "actor", other), "actor", cost),
        "tap or untap <object>": "tap_or_untap($1)",
        "attach(es) <object> to <object>": "attach($1,$2)",
        "regenerate <object>": "regenerate($1)",
        "put(s) <counter_placements>": at_once,
        "remove(s) <counters> from <object>": lambda counters, source: ("remove_counters", source, *counters),
        "remove(s) all <counter> from <reference>": "remove_all($2,$1)",
        "remove(s) all <counter> from all|each <noun>": lambda kind, noun: ("remove_all", Phrase("each", noun), kind),
        "double the number of <counter> on <object>": "double_counters($2,$1)",
        "get(s) <counters>": lambda counters: ("put_counters", "actor", *counters),
        "add(s) an_additional? <mana>": "add_mana(actor,$1)",
        "look(s)_at|reveal(s) <whose> hand": "look_at_hand($1)",
        "look at an opponent 's hand , then <action>": "$1",
        "reveal(s) <reference>": "reveal($1)",
        "reveal(s) &a_card_at_random <object>": "reveal($1)",
        "reveal(s) <indefinite>": "reveal($1)",
        "choose(s) a color of <indefinite>": "choose_palette(colors_of($1))",
        "copy|copies <object>": "copy($1,same)",
        "copy|copies <object> ,? and you may choose new targets for the copy": "copy($1,may_change)",
        "copy|copies <pronoun> twice": "copy($1,same,2)",
        "copy|copies <pronoun> <number> times": "copy($1,same,$2)",
        "copy|copies <pronoun> for each other spell that was cast before it this turn": "copy($1,same,earlier_spells)",
        "copy|copies <pronoun> <for_each>": "copy($1,same,$2)",
        "copy|copies <object> for each <group> that|the|that_the spell could target": "copy($1,each_of($2))",
        "gain(s) control of <object> <duration>?": lambda what, duration: (
            "continuous",
            what,
            [[[("change", ("control", "actor"))], duration]],
        ),
        "switch <whose_object> power and toughness <duration>": lambda what, duration: (
            "continuous",
            what,
            [[[("change", "switch")], duration]],
        ),
        "have <object_clause>": "$1",
        "have <player> <action>": "acting($1,$2)",
        "&pay(s) <payment> &.|,|if": lambda cost: ("pay", cost),
        "!pay(s) <payment> &._if|._when": _as_payment,
        "double <whose_object> <size_parts> <duration>": _doubled,
        "double the <size_parts> of <object> <duration>": lambda stats, what, duration: _doubled(what, stats, duration),
        "double <whose> life total": "set_life($1,doubled)",
        "exile(s) <movable> with <counters> on it|them": lambda what, counters: (
            "sequence",
            [("move", what, "exile"), ("put_counters", ("given", "exiled"), *counters)],
        ),
        "put(s) <reference> on your|their choice of the top or bottom of their|its_owner_'s library": (
            "one_of(move($1,top),move($1,bottom))"
        ),
    },
)


define(
    "damage_dealt",
    {
        "<quantity> damage to <recipients> <for_each>?": lambda n, to, each: ("hit", to, times(n, each)),
        "damage equal to <amount> to <recipients>": "hit_for($1,$2)",
        "damage to <recipients> equal to <amount>": "hit($1,$2)",
        "<quantity> damage divided as you choose among <targeted>": "divided($2,$1)",
        "<quantity> damage divided evenly , rounded down , among <targeted>": "shared($2,$1)",
        "<quantity> damage &instead": "hit(same,$1)",
    },
)
define_list("damages_dealt", "damage_dealt", "and", shortest=1)
define(
    "deed",
    {
        "fight each other": "fight(each_other)",
        "also|each? deal(s) <damages_dealt>": lambda hits: ("deal", chain("together", hits)),
        "fight(s) <object>": "fight($1)",
        "enter(s) tapped": "on_entry(enter_tapped)",
        "enter(s) with <counters> on it <for_each>?": lambda c, n: ("on_entry", ("enter_with", c[0], times(c[1], n))),
    },
)
