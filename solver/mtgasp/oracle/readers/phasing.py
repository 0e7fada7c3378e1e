"""Phasing out "until" (610.4)."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.started import start
from mtgasp.oracle.tree import Node, RefusalError, all_of, in_order
from mtgasp.terms import quote

_IN_PLAY = ("zone", "battlefield")
_FOR_EVER = ("unsupported", quote("a permanent that phases itself out until it leaves the battlefield"))


@instruction_of("phase_out_until")
def _phase_out_until(node: Node, scope: Scope) -> Node:
    """610.4b-c: nothing phases out if the source has already left."""
    _, permanents, status = node
    if scope.holder.is_spell or scope.me.now != "self":
        raise RefusalError("it isn't on the battlefield to leave it")
    them, number, present = ("var", scope.fresh()), scope.fresh(), ("count", all_of("self", _IN_PLAY))
    scope.results = scope.results | {"phased_out": ("number", number)}
    manner = [("returns_tapped",)] if status == "tapped" else []
    fading = in_order(
        ("select", them[1], all_of(permanents.in_play, _IN_PLAY)),
        ("let", number, ("count", all_of(them, ("type", "creature")))),
        ("if", ("count", all_of(them, "self")), _FOR_EVER, "nothing"),
        start([("rule", them, "returns"), *manner], ("as_long_as", present), scope),
        ("phase_out", them),
    )
    return ("if", present, fading, "nothing")
