"""The keyword abilities of permanents and cards. Most are card language; asp/ has rules for the rest."""

from mtgasp.oracle.keywords.definition import COST, NUMBER, Definition, text

_WITH_RULES = (
    "flying reach vigilance haste defender flash first_strike double_strike trample deathtouch lifelink infect wither "
    "indestructible hexproof shroud menace"
)
_RETURNS = (
    "When ~ dies, if it had no {0} counters on it, "
    "return it to the battlefield under its owner's control with a {0} counter on it."
)

KEYWORDS = {name.replace("_", " "): Definition(facts=(f"keyword({name})",)) for name in _WITH_RULES.split()}
KEYWORDS |= {
    "protection": Definition("<protected_from>", facts=("protection($)",)),
    "enchant": Definition("<enchantable>", facts=("enchant($)", "target(1,1,1,$)"), grantable=False),
    "toxic": Definition(NUMBER, facts=("keyword(toxic($))",)),
    "crew": text("$cost: ~ becomes an artifact creature until end of turn.", argument="<crew_cost>"),
    "changeling": Definition(facts=("defining", "modifies(self,every_creature_type)"), grantable=False),
    "devoid": Definition(facts=("defining", "modifies(self,clear_colors)"), grantable=False),
    "ravenous": Definition(
        texts=("~ enters with X +1/+1 counters on it.", "When ~ enters, if X is 5 or more, draw a card."),
        grantable=False,
    ),
    "cycling": Definition(COST, ("$cost_item, Discard ~: Draw a card.",), grantable=False),
    "equip": text("$cost: Attach ~ to target creature you control. Activate only as a sorcery.", argument=COST),
    "outlast": text("$cost_item, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery.", argument=COST),
    "scavenge": Definition(
        COST,
        (
            "$cost_item, Exile ~ from your graveyard: Put a number of +1/+1 counters equal to ~'s power on target "
            "creature. Activate only as a sorcery.",
        ),
    ),
    "unearth": Definition(
        COST,
        (
            "$cost: Return ~ from your graveyard to the battlefield. It gains haste. Exile it at the beginning of the "
            "next end step. If it would leave the battlefield, exile it instead. Activate only as a sorcery.",
        ),
    ),
    "ward": text(
        "Whenever ~ becomes the target of a spell or ability an opponent controls, counter that spell or ability "
        "unless that player pays: $cost.",
        argument=COST,
    ),
    "cumulative upkeep": text(
        "At the beginning of your upkeep, if ~ is on the battlefield, put an age counter on ~. "
        "Then sacrifice ~ unless you pay: $cost for each age counter on ~.",
        argument=COST,
    ),
    "prowess": text("Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn."),
    "exalted": text("Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn."),
    "battle cry": text("Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn."),
    "fear": text("~ can't be blocked except by artifact creatures and/or black creatures."),
    "intimidate": text("~ can't be blocked except by artifact creatures and/or creatures that share a color with ~."),
    "skulk": text("~ can't be blocked by creatures with power greater than ~'s power."),
    "horsemanship": text("~ can't be blocked by creatures without horsemanship."),
    "shadow": text("~ can't be blocked by creatures without shadow and can block only creatures with shadow."),
    "flanking": text(
        "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn."
    ),
    "undying": text(_RETURNS.format("+1/+1")),
    "persist": text(_RETURNS.format("-1/-1")),
    "extort": text(
        "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life equal "
        "to the life lost this way."
    ),
    "mentor": text(
        "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than ~'s power."
    ),
    "living weapon": text("When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it."),
    "for mirrodin !": text("When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it."),
    "job select": text("When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it."),
    "bushido": text("Whenever ~ blocks or becomes blocked, it gets $boost until end of turn.", argument="<both_ways>"),
    "afflict": text("Whenever ~ becomes blocked, defending player loses $number life.", argument=NUMBER),
    "annihilator": text("Whenever ~ attacks, defending player sacrifices $number permanents.", argument=NUMBER),
    "afterlife": text(
        "When ~ dies, create $number 1/1 white and black Spirit creature tokens with flying.", argument=NUMBER
    ),
    "bloodthirst": text(
        "If an opponent was dealt damage this turn, ~ enters with $number +1/+1 counters on it.", argument=NUMBER
    ),
    "soulshift": text(
        "When ~ dies, you may return target Spirit card with mana value $number or less from your graveyard to your "
        "hand.",
        argument=NUMBER,
    ),
    "modular": text(
        "~ enters with $number +1/+1 counters on it.",
        "When ~ dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on ~.",
        argument=NUMBER,
    ),
    "fabricate": text(
        "When ~ enters, you may put $number +1/+1 counters on it. If you don't, create $number 1/1 colorless Servo "
        "artifact creature tokens.",
        argument=NUMBER,
    ),
    "evolve": text(
        "Whenever a creature you control enters, if that creature's power is greater than ~'s power or that creature's "
        "toughness is greater than ~'s toughness, put a +1/+1 counter on ~."
    ),
    "training": text(
        "Whenever ~ attacks while you control an attacking creature with power greater than ~'s power, put a +1/+1 "
        "counter on ~."
    ),
    "ingest": text("Whenever ~ deals combat damage to a player, that player exiles the top card of their library."),
    "poisonous": text(
        "Whenever ~ deals combat damage to a player, that player gets $number poison counters.", argument=NUMBER
    ),
    "decayed": text("~ can't block.", "When ~ attacks, sacrifice it at end of combat."),
    "unleash": text(
        "As ~ enters, you may have it enter with a +1/+1 counter on it.",
        "~ can't block as long as it has a +1/+1 counter on it.",
    ),
    "fading": text(
        "~ enters with $number fade counters on it.",
        "At the beginning of your upkeep, remove a fade counter from ~. If you can't, sacrifice ~.",
        argument=NUMBER,
    ),
    "transmute": Definition(
        COST,
        (
            "$cost_item, Discard ~: Search your library for a card with mana value equal to ~'s mana value, reveal it, "
            "put it into your hand, then shuffle. Activate only as a sorcery.",
        ),
        grantable=False,
    ),
    "partner with": text(
        "When ~ enters, target player may search their library for a card $qualifier, reveal it, put it into their "
        "hand, then shuffle.",
        argument="<partner_name>",
    ),
    # 702.124: these matter only in building a deck.
    "partner": Definition(),
    "friends forever": Definition(),
    "Doctor 's companion": Definition(),
    "choose a Background": Definition(),
}

VARIANTS: dict[str, str | tuple[str, ...]] = {
    "hexproof": ("hexproof_from($)",),
    "cycling": "$cost_item, Discard ~: Search your library for a $type_word card, reveal it, put it into your hand, "
    "then shuffle.",
    "equip": "$cost: Attach ~ to target $unqualified you control. Activate only as a sorcery.",
}
"""Typecycling, "equip [quality]" and "hexproof from [quality]"."""
