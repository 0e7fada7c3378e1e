"""The abilities that rule 701.54c gives the Ring, in the order in which it gains them."""

THE_RING = (
    "Your Ring-bearer is legendary and can't be blocked by creatures with greater power.",
    "Whenever your Ring-bearer attacks, draw a card, then discard a card.",
    "Whenever a creature blocks your Ring-bearer, its controller sacrifices it at end of combat.",
    "Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.",
)
