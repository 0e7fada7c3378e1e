"""The card of a meld pair that does the melding (712.4)."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mtgasp.card import CardText
from mtgasp.oracle.face import Face
from mtgasp.oracle.layouts.assembly import Assembly
from mtgasp.oracle.layouts.forms import read_normal, with_identity
from mtgasp.oracle.tree import is_a
from mtgasp.terms import quote

_STAND_IN = "Counterpart"
"""The grammar can't tell where a name such as "Bruna, the Fading Light" ends."""


def melding(sides: Sequence[CardText], assembly: Assembly) -> Face:
    """`sides` are that card, the combined face and the other card."""
    card, result, partner = sides
    words = card.text.replace(f"named {partner.name}", f"named {_STAND_IN}")
    if described := re.search(rf"an? \w+ named {_STAND_IN}", words):
        exile = f"exile {card.name} and {described[0]} you own and control, then meld them into named Result"
        words = words.replace(f"exile them, then meld them into {result.name}", exile)
    own, combined, other = (read_normal(each, assembly.store) for each in (replace(card, text=words), result, partner))
    own = assembly.rewritten(own, quote(_STAND_IN), quote(partner.name))
    # 712.8g
    value = sum(fact[1] for face in (own, other) for fact in face.facts if is_a(fact, "printed_mana_value"))
    facts = [("printed_mana_value", value) if is_a(fact, "printed_mana_value") else fact for fact in combined.facts]
    form = assembly.add(replace(combined, facts=facts), "borrows_mana_value", first_key=len(own.abilities) + 1)
    return replace(own, facts=[*own.facts, ("meld_face", form, assembly.card(with_identity(other, [partner])))])
