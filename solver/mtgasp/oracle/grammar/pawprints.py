"""Modes that are worth pawprints (700.2i)."""

import re

from mtgasp.oracle.grammar.notation import define, define_token

_MOST_WORTH = 5

define_token("pawprints", lambda token: token.count("p") if re.fullmatch(r"(\{p\})+", token) else None)
define("pawprint_mode", {"• <pawprints> — <full_sentence>+": lambda worth, sentences: [worth, sentences]})
define(
    "effect",
    {
        "choose up to <numeral> {p} worth of modes . you may choose the same mode more than once . <pawprint_mode>+": (
            lambda most, modes: [("pawprint_modes", most, modes)] if most <= _MOST_WORTH else None
        )
    },
)
