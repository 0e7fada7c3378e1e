"""Counts and totals that an effect reads or changes: names, unspent mana, devotion, loyalty costs, crewing."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.mana_symbols import MANA_TYPES
from mtgasp.oracle.tree import Node, all_of


def _doubled_mana() -> Node:
    return ("sequence", [("add_mana", "actor", ("all_one", ("unspent", kind), kind)) for kind in MANA_TYPES])


def _more_loyalty(more: int) -> Node:
    walkers = all_of(("zone", "battlefield"), ("type", "planeswalker"), ("controlled_by", "you"))
    return ("facts", [("rule", walkers, ("more_loyalty", more))])


define("countable", {"differently named <group>": "kinds(names,$1)", "<group> with different names": "kinds(names,$1)"})
define("action", {"double the amount of each type of unspent mana you have": _doubled_mana})
define("action", {"station ~ with <reference>": "station(self,as_it_was($1))"})
define(
    "ability_fact",
    {"your devotion to each color and each combination of colors is increased by <numeral>": "more_devotion($1)"},
)
define(
    "bare_static",
    {
        "planeswalkers 's loyalty abilities you activate cost an additional [ <loyalty_change> ] to activate": (
            _more_loyalty
        )
    },
)
define("crewing", {"crew(s)": "crew", "saddle(s)": "saddle"})
define("object_event", {"<crewing> <singular>": "event(does($1),it,$2)"})
define("rule", {"stations permanents using its toughness rather than its power": "stations_with_toughness"})
