"""Counters that can't be put on something."""

from mtgasp.oracle.grammar.combat import lasting
from mtgasp.oracle.grammar.notation import define

define("banned_counters", {"<counter>": "cant_get($1)", "counters": "cant_get(any)"})
define("player_rule", {"can't get <banned_counters>": "$1"})
define("rule", {"can't have <banned_counters> put on it|them": "$1"})
define("continuous", {"counters can't be put on <group>": lambda holders: lasting(holders, ("cant_get", "any"))})
