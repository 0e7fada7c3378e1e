"""Effects that keep an object from having an ability (113.11)."""

from mtgasp.oracle.grammar.notation import define

define(
    "forbidden",
    {
        "have or_gain? <either_keyword>": lambda names: [
            ("change", (word, n)) for n in names for word in ("lose", "bar")
        ]
    },
)
