"""Effects that keep a player in the game, or take them over."""

from mtgasp.oracle.grammar.combat import lasting
from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Node, Noun, Phrase


def _floor(below: int, floor: int) -> Node:
    return lasting("you", ("life_floor", floor)) if below == floor else None


def _all_you_have(things: Node) -> Node:
    return ("several", *(Phrase("all", Noun(("owned_by", "you"), zone=zone)) for zone in ("hand", "graveyard")), things)


define(
    "continuous",
    {"damage that would reduce your life total to less than <numeral> reduces it to <numeral> instead": _floor},
)
define("movable", {"your hand , your graveyard , and <object>": _all_you_have})
define("action", {"control|gain_control_of <player> during that player 's next turn": "control_player($1)"})
define("player_rule", {"don't lose the game for having 0 or less life": "outlives_zero"})
define(
    "continuous",
    {"all damage is dealt to you as though its source had infect": lambda: lasting("you", "takes_poison")},
)
