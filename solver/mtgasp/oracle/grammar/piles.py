"""Choices that are put to another player: piles (700.3) and villainous choices (701.55)."""

from mtgasp.oracle.grammar.notation import define

define("action", {"separate(s) <movable> into two piles": "separate($1)"})
define("action", {"choose(s) a_pile|one_of_those_piles|one_pile": "choose_pile(actor)"})
define("clause", {"an opponent &separates|chooses_a_pile|chooses_one_of_those_piles <action>": "by_an_opponent($1)"})
define("reference", {"that|the_chosen pile": "given(piled)"})
define("pile_mover", {"put one pile <destination> and the other <destination>": lambda *places: places})
define(
    "action",
    {
        "<pile_mover>": lambda places: (
            "sequence",
            [
                ("choose_pile", "actor"),
                ("at_once", [("move", ("given", "piled"), places[0]), ("move", "rest", places[1])]),
            ],
        ),
        "sacrifice(s) all permanents in the pile of their choice": lambda: (
            "sequence",
            [("choose_pile", "actor"), ("sacrifice", ("given", "piled"))],
        ),
    },
)
define("clause", {"<player> faces a villainous choice — <clauses> , or <clauses>": "dilemma($1,one_of($2,$3))"})
