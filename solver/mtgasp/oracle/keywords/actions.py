"""The keyword actions of rule 701."""

ACTIONS = {
    "adapt": "If ~ has no +1/+1 counters on it, put $number +1/+1 counters on it.",
    "amass": "If you don't control an Army creature, create a 0/0 black $subtype Army creature token. Choose an Army "
    "creature you control. Put $number +1/+1 counters on it. If it isn't a $subtype, it becomes a $subtype in addition "
    "to its other types.",
    "blight": "Put $number -1/-1 counters on a creature you control.",
    "bolster": "Put $number +1/+1 counters on a creature you control with the least toughness among creatures you "
    "control.",
    "earthbend": "Target land you control becomes a 0/0 land creature with haste in addition to its other types. Put "
    "$number +1/+1 counters on it. When that land dies or is put into exile, return it to the battlefield tapped under "
    "your control.",
    "endure": "You may put $number +1/+1 counters on $reference. If you don't, create an X/X white Spirit creature "
    "token, where X is $number.",
    "goad": "Until your next turn, $object is goaded.",
    "incubate": "Create an Incubator token with $number +1/+1 counters on it.",
    "learn": "You may discard a card. If you do, draw a card. If you don't, put up to one Lesson card you own from "
    "outside the game into your hand.",
    "monstrosity": "Put $number +1/+1 counters on ~ and ~ becomes monstrous.",
    "populate": "Create a token that's a copy of a creature token you control.",
    "connive": "Draw a card, then discard a card. If the discarded card wasn't a land card, put a +1/+1 counter on "
    "$reference.",
    "detain": "Until your next turn, $object can't attack or block and its activated abilities can't be activated.",
    "explore": "Reveal the top card of your library. If it's a land card, put it into your hand. Otherwise, put a "
    "+1/+1 counter on $reference and you may put that card into your graveyard.",
    "investigate": "Create $number Clue tokens.",
    "support": "Put a +1/+1 counter on each of up to $number other target creatures.",
}
"""The keyword actions of rule 701 that are card language. Where a permanent acts, "you" is its controller."""
