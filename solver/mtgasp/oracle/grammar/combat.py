"""Who attacks and blocks whom, and the rules that effects lay on combat (506-510)."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Event, Node, Noun, Phrase, Pronoun, all_of

EVERYONE = Phrase("all", Noun(players="player", words=frozenset({"player"}), plural=True))
_LEADER = ("compare", "ge", ("stat", "life", "other"), ("greatest", "life", "player"))


def lasting(subject: Node, rule: Node, duration: Node = None) -> Node:
    return ("continuous", subject, [[[("rule", rule)], duration]])


def _timed(rule: Node, duration: Node) -> list[Node]:
    return [[("rule", rule)], duration]


def _taxes(price: Node, *verbs: str) -> list[Node]:
    rules = {"attack": ("attack_tax", price, "anything"), "block": ("block_tax", price)}
    return [("rule", rules[verb]) for verb in verbs]


define("quality", {"unblocked": "unblocked", "nonattacking": "non(attacking)", "nonblocking": "non(blocking)"})
define("combatant", {"<reference>": "as_it_was($1)", "<targeted>": "$1"})
define(
    "qualifier",
    {
        "that_'s|that_are? attacking <simple_player>": "attacking($1)",
        "that_'s|that_are? attacking you and/or|or planeswalkers|a_planeswalker you control": "attacking_side(you)",
        "that_'s? blocking <combatant>": "blocking($1)",
        "that_'s? blocked by <combatant>": "blocked_by($1)",
        "<combatant> is|'s blocking": "blocked_by($1)",
        "blocking or blocked by <reference>": "or(blocking(as_it_was($1)),blocked_by(as_it_was($1)))",
        "without summoning sickness": "non(summoning_sick)",
        "that blocked this turn": "this_turn(blocks,anything,anything)",
        "that attacked or blocked this turn": (
            "or(this_turn(attacks,anything,anything),this_turn(blocks,anything,anything))"
        ),
        "that blocked or was blocked this turn": (
            "or(this_turn(blocks,anything,anything),this_turn(becomes_blocked,anything,anything))"
        ),
    },
)
define(
    "countable",
    {
        "<group> beyond the first": "most(0,minus(count($1),1))",
        "opponent you attacked with_a_creature? this combat": "as_it_triggers(count(and(opponent,under_attack)))",
    },
)
define(
    "complement",
    {
        "attacking <simple_player>": "attacking($1)",
        "attacking you and/or|or planeswalkers|a_planeswalker you control": "attacking_side(you)",
    },
)
define("player_qualifier", {"other than <simple_player>": "non($1)"})
define("object_or_player", {"the player or planeswalker <reference> is|'s attacking": "attacked_by($1)"})
define(
    "object_event",
    {
        "attacks and isn't blocked": "event(goes_unblocked,it)",
        "blocks your ring-bearer": lambda: Event(
            "blocks_creature", "it", ("and", ("designated", "ring_bearer"), ("controlled_by", "you"))
        ),
        "attacks the player with the most life or tied for most life": lambda: Event(
            "attacks", "it", "player", facts=[("while", _LEADER)]
        ),
    },
)
define(
    "rule",
    {
        "is|are goaded": "goaded",
        "can't attack <defenders>": "cant_attack_these($1)",
        "can't be blocked by creatures with greater power": "skulks",
        "attack(s) a player other than you if able": "must_attack(opponent)",
        "can only attack alone": "only_attacks_alone",
        "can block an additional creature each_combat?": "extra_blocks(1)",
        "can block an additional <numeral> creatures each_combat?": "extra_blocks($1)",
        "can block any number of creatures": "blocks_any_number",
        "assign(s) combat damage equal to its|their toughness rather than its|their power": "strikes_with_toughness",
        "assign(s) no combat damage": "assigns_none",
    },
)
define("toll", {"unless its|their controller pays <generic_mana> <per_attacker>?": "$1"})
define(
    "predicate",
    {
        "can't attack <toll>": lambda price: _taxes(price, "attack"),
        "can't block <toll>": lambda price: _taxes(price, "block"),
        "can't attack or block <toll>": lambda price: _taxes(price, "attack", "block"),
        "attack(s) or block(s) each combat if able": lambda: [("rule", "must_attack"), ("rule", "must_block")],
    },
)
define("able", {"<duration> if able": "$1"})
define(
    "timed_predicate",
    {
        "attack(s) <simple_player> <able>": lambda whom, end: _timed(("must_attack", whom), end),
        "attack(s) <simple_player> each combat if able": lambda whom: _timed(("must_attack", whom), None),
        "attack the player they 're bound for <able>": lambda end: _timed(("must_attack_marked", "foe"), end),
        "block(s) <combatant> <able>": lambda whom, end: _timed(("must_block", whom), end),
        "attack(s) or block(s) this turn if able": lambda: [
            [("rule", "must_attack"), ("rule", "must_block")],
            "end_of_turn",
        ],
    },
)
define(
    "continuous",
    {
        "you may have <object> assign its|his|her combat damage as though it|he|she weren't blocked": lambda what: (
            lasting(what, "may_bypass_blockers")
        ),
        "no more than <numeral> creature(s) can attack each combat": lambda n: lasting(EVERYONE, ("most_attackers", n)),
        "no more than <numeral> creature(s) can attack you each combat": lambda n: lasting("you", ("most_against", n)),
        "no more than <numeral> creature(s) can block each combat": lambda n: lasting(EVERYONE, ("most_blocking", n)),
    },
)
define("action", {"remove(s) <objects> from combat": "remove_from_combat($1)"})
define("deed", {"become(s) blocked": "does(become_blocked(doer))"})
define(
    "aim",
    {
        "that player|opponent": lambda: ("attacking", Pronoun("player")),
        "that player or a planeswalker they control": lambda: ("attacking_side", Pronoun("player")),
    },
)
define(
    "manner",
    {
        "attacking": "attacking",
        "attacking <aim>": "$1",
        "blocking <combatant>": "blocking($1)",
        "bound for that opponent": lambda: ("marked", "foe", Pronoun("player")),
    },
)
define("defenders", {"planeswalkers you control": lambda: all_of(("type", "planeswalker"), ("controlled_by", "you"))})


def _attack_along(leader: Node, followers: Node) -> Node:
    """ "That opponent" is the attacking player, whose creatures alone can attack."""
    rule = ("must_attack_with", leader)
    return ("continuous", followers, [[[("rule", rule)], None]])


define(
    "follower",
    {
        "all creatures that opponent controls": "and(zone(battlefield),type(creature))",
        "<object>": "$1",
    },
)
define("bare_static", {"if <object> attacks , <follower> also? attack(s) if able": _attack_along})
