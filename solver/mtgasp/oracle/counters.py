"""Kinds of counter (122.1)."""

import re

from mtgasp.errors import InvalidError, UnsupportedError
from mtgasp.terms import Term, quote

_OWN_RULES = re.compile("decayed|exalted|hexproof .*|shadow|hone")


def counter_kind(text: str) -> Term:
    """`pt(1,1)` for "+1/+1", and a string for a named counter."""
    name = text.strip().lower().replace("−", "-")
    if change := re.fullmatch(r"([+-][0-9]{1,6})/([+-][0-9]{1,6})", name):
        return ("pt", int(change[1]), int(change[2]))
    if _OWN_RULES.fullmatch(name):
        raise UnsupportedError(f"{name} counters have rules of their own, which are not supported")
    if not re.fullmatch(r"[a-z][a-z' -]*", name):
        raise InvalidError(f'"{text}" is not a kind of counter: write it like "+1/+1" or "charge"')
    return quote(name)
