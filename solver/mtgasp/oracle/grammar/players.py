"""The rules of the game as they bind players: winning and losing, starting life, hand size and untapping."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Event, Node, Noun, Phrase

_YOUR_LIFE = ("stat", "life", "you")


def _ruled(who: Node, rule: Node, duration: Node) -> Node:
    return ("continuous", who, [[[("rule", rule)], duration]])


def _untap_limit(most: int, noun: Noun) -> Node:
    return ("untap_limit", most, Phrase("all", noun))


define(
    "player_rule",
    {
        "can't lose the game": "cant_lose",
        "can't win the game": "cant_win",
        "can't untap more than <numeral> <noun> during your|their untap step(s)": _untap_limit,
    },
)
# By then they are no longer what `player` and `opponent` match.
define(
    "simple_event",
    {
        "a player loses the game": lambda: [Event("loses_game")],
        "enchanted player loses the game": lambda: [Event("loses_game", ("host", "player"))],
        "an opponent loses the game": lambda: [Event("loses_game", ("non", "you"))],
    },
)
define(
    "replacement",
    {
        "if <player> would lose the game , <instead>": lambda who, how: (
            "replacement",
            Event("loses_game", who),
            how,
            None,
        )
    },
)
define(
    "hand_size",
    {
        "<numeral>": "hand_limit($1)",
        "increased by <numeral>": "hand_limit_change($1)",
        "reduced by <numeral>": lambda fewer: ("hand_limit_change", -fewer),
    },
)
define("continuous", {"<whose> maximum hand size is <hand_size> <duration>?": _ruled})
define(
    "static",
    {
        "<player> <player_rule> and <player> <player_rule>": lambda one, first, other, second: (
            "several",
            _ruled(one, first, None),
            _ruled(other, second, None),
        ),
    },
)
define("ability_fact", {"this effect doesn't remove ~": "stays_attached"})
define("simple_amount", {"your starting life total": "starting_life"})
define(
    "simple_condition",
    {
        "you have at least <numeral> life more than your starting life total": lambda more: (
            "compare",
            "ge",
            _YOUR_LIFE,
            ("plus", "starting_life", more),
        ),
    },
)
define("clause", {"<whose> life total becomes equal to <amount>": "set_life($1,$2)"})
