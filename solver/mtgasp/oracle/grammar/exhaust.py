"""Activating an exhaust ability again (702.177b)."""

from mtgasp.oracle.grammar.notation import define

_EXHAUST = '"exhaust"'
_NONE_YET = ("negate", ("times_this_turn", ("activates", _EXHAUST), "anything", "you"))

# The rules for a payment count on that condition: one activation uses the permission up.
define(
    "static",
    {
        "as long as you haven't activated an exhaust ability this turn , "
        "you may activate exhaust abilities as though they haven't been activated": lambda: (
            "provided",
            _NONE_YET,
            ("facts", [("rule", "you", ("renews", _EXHAUST))]),
        )
    },
)
