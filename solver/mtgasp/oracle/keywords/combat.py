"""The keyword abilities that matter as a creature attacks or blocks."""

from mtgasp.oracle.keywords.definition import NUMBER, Definition, text

_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_WALKS = {f"{land.lower()}walk": f"a {land}" for land in (*_LAND_TYPES, "Desert", "Gate", "Cave")}
_WALKS |= {f"snow {land.lower()}walk": f"a snow {land}" for land in _LAND_TYPES}
_WALKS |= {f"{kind} landwalk": f"a {kind} land" for kind in ("nonbasic", "legendary", "snow", "artifact")}

KEYWORDS = {
    name: text(f"~ can't be blocked as long as defending player controls {land}.") for name, land in _WALKS.items()
}
KEYWORDS |= {
    "banding": Definition(facts=("keyword(banding)",)),
    "renown": text(
        "When ~ deals combat damage to a player, if ~ isn't renowned, put $number +1/+1 counters on ~ and ~ becomes "
        "renowned.",
        argument=NUMBER,
    ),
    "rampage": text(
        "Whenever ~ becomes blocked, ~ gets $boost until end of turn for each creature blocking ~ beyond the first.",
        argument="<both_ways>",
    ),
    "melee": text("Whenever ~ attacks, ~ gets +1/+1 until end of turn for each opponent you attacked this combat."),
    "dethrone": text(
        "Whenever ~ attacks the player with the most life or tied for most life, put a +1/+1 counter on ~."
    ),
    "provoke": text(
        "Whenever ~ attacks, you may have target creature defending player controls block ~ this combat if able. "
        "If you do, untap that creature."
    ),
    "frenzy": text("Whenever ~ attacks and isn't blocked, it gets $boost until end of turn.", argument="<power_only>"),
    "mobilize": text(
        "Whenever ~ attacks, create $number 1/1 red Warrior creature tokens that are tapped and attacking. Sacrifice "
        "each token created this way at the beginning of the next end step.",
        argument="<keyword_number>",
    ),
    "myriad": text(
        "Whenever ~ attacks, for each opponent other than defending player, you may create a token that's a copy of ~ "
        "that's tapped and attacking that player or a planeswalker they control. If one or more tokens are created "
        "this way, exile the tokens at end of combat."
    ),
    "enlist": text(
        "As ~ attacks, tap up to one untapped nonattacking creature you control without summoning sickness. When you "
        "do, ~ gets +X/+0 until end of turn, where X is the tapped creature's power."
    ),
    "saddle": text("$cost: ~ becomes saddled until end of turn. Activate only as a sorcery.", argument="<crew_cost>"),
}
