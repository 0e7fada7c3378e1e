""" "As this transforms" (712.20)."""

from mtgasp.oracle.grammar.notation import define

define("line", {"as ~ transforms into ~ , <effect>": lambda effect: [("as_transformed", effect)]})
