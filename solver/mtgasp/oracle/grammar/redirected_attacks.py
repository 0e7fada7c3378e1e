"""Changing what a creature attacks (508.7)."""

from mtgasp.oracle.grammar.notation import define

define("new_defender", {"player": "player", "player or permanent": "or(player,zone(battlefield))"})
define("action", {"reselect which <new_defender> <object> is attacking": "reselect($2,$1)"})
