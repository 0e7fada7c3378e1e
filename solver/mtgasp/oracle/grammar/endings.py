"""Ending the combat phase (724.2), or the game in a draw (104.4c)."""

from mtgasp.oracle.grammar.notation import define

define("action", {"end the combat phase": "end_combat_phase"})
define("clause", {"the game is a draw": "acting(you,draw_game)"})
