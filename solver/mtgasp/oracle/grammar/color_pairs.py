"""Colour pairs (105.5)."""

from mtgasp.oracle.grammar.notation import define

define("variety", {"different? color pair(s)": "color_pairs"})
define("complement", {"exactly two colors": "color_pair"})
define(
    "statement",
    {
        "for each color pair , choose a card that 's exactly those colors from among them": (
            "acting(you,of_each_pair(card))"
        )
    },
)
