"""Phasing out "until" (610.4)."""

from mtgasp.oracle.grammar.notation import define

_UNTIL = "phase(s) out until ~ leaves the battlefield"

define(
    "deed",
    {
        _UNTIL: "does(phase_out_until(doer,untapped))",
        f"{_UNTIL} . tap that creature as it phases in this way": "does(phase_out_until(doer,tapped))",
    },
)
define("countable", {"creature(s) that phased out this way": "result(phased_out)"})
