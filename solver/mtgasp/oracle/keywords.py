"""The keywords of rule 702. Most are card language; asp/ has rules for the few that are not."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Definition:
    argument: str = ""
    """The production of what follows the keyword."""
    texts: tuple[str, ...] = ()
    """One for each ability. `$rule` stands for the argument, read as that rule of the grammar."""
    facts: tuple[str, ...] = ()
    """An ability that has no wording of its own, with `$` for the argument."""
    grantable: bool = True


def _text(*texts: str, argument: str = "") -> Definition:
    return Definition(argument, texts)


def _casting(*facts: str, texts: tuple[str, ...] = ()) -> Definition:
    return Definition("<keyword_cost>", texts, facts, grantable=False)


_COST, _NUMBER = "<keyword_cost>", "<numeral>"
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
    f"{land.lower()}walk": _text(f"~ can't be blocked as long as defending player controls a {land}.")
    for land in ("Plains", "Island", "Swamp", "Mountain", "Forest", "Desert")
}
KEYWORDS |= {
    "protection": Definition("<protected_from>", facts=("protection($)",)),
    "enchant": Definition("<enchantable>", facts=("enchant($)", "target(1,1,1,$)"), grantable=False),
    **{name: Definition(facts=(f"keyword({name})",), grantable=False) for name in ("convoke", "delve", "improvise")},
    "toxic": Definition(_NUMBER, facts=("keyword(toxic($))",)),
    "crew": _text("$cost: ~ becomes an artifact creature until end of turn.", argument="<crew_cost>"),
    "changeling": Definition(facts=("defining", "modifies(self,every_creature_type)"), grantable=False),
    "devoid": Definition(facts=("defining", "modifies(self,clear_colors)"), grantable=False),
    "affinity": Definition("for <affinity>", ("~ costs {1} less to cast for each $countable.",), grantable=False),
    "kicker": _casting("optional_cost(kicker,$)"),
    "split second": Definition(facts=("keyword(split_second)",), grantable=False),
    "buyback": _casting("optional_cost(buyback,$)"),
    "splice": Definition("onto <spliced>", facts=("works_in(hand)", "rule($,may_be_spliced)"), grantable=False),
    "storm": Definition(
        texts=(
            "When you cast ~, copy it for each other spell that was cast before it this turn. You may choose new "
            "targets for the copies.",
        ),
        grantable=False,
    ),
    "ravenous": Definition(
        texts=("~ enters with X +1/+1 counters on it.", "When ~ enters, if X is 5 or more, draw a card."),
        grantable=False,
    ),
    "evoke": _casting(
        "alternative_cost(evoke,$,hand)", texts=("When ~ enters, if its evoke cost was paid, sacrifice it.",)
    ),
    "flashback": _casting("alternative_cost(flashback,$,graveyard)"),
    "spectacle": _casting(
        "alternative_cost(spectacle,$,hand)", "condition(times_this_turn(loses_life,opponent,anything))"
    ),
    "cycling": Definition(_COST, ("$cost_item, Discard ~: Draw a card.",), grantable=False),
    "equip": _text("$cost: Attach ~ to target creature you control. Activate only as a sorcery.", argument=_COST),
    "outlast": _text("$cost_item, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery.", argument=_COST),
    "scavenge": Definition(
        _COST,
        (
            "$cost_item, Exile ~ from your graveyard: Put a number of +1/+1 counters equal to ~'s power on target "
            "creature. Activate only as a sorcery.",
        ),
        grantable=False,
    ),
    "unearth": Definition(
        _COST,
        (
            "$cost: Return ~ from your graveyard to the battlefield. It gains haste. Exile it at the beginning of the "
            "next end step. If it would leave the battlefield, exile it instead. Activate only as a sorcery.",
        ),
        grantable=False,
    ),
    "ward": _text(
        "Whenever ~ becomes the target of a spell or ability an opponent controls, counter that spell or ability "
        "unless that player pays: $cost.",
        argument=_COST,
    ),
    "cumulative upkeep": _text(
        "At the beginning of your upkeep, if ~ is on the battlefield, put an age counter on ~. "
        "Then sacrifice ~ unless you pay: $cost for each age counter on ~.",
        argument=_COST,
    ),
    "prowess": _text("Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn."),
    "exalted": _text("Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn."),
    "battle cry": _text("Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn."),
    "fear": _text("~ can't be blocked except by artifact creatures and/or black creatures."),
    "intimidate": _text("~ can't be blocked except by artifact creatures and/or creatures that share a color with ~."),
    "skulk": _text("~ can't be blocked by creatures with power greater than ~'s power."),
    "horsemanship": _text("~ can't be blocked by creatures without horsemanship."),
    "shadow": _text("~ can't be blocked by creatures without shadow and can block only creatures with shadow."),
    "flanking": _text(
        "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn."
    ),
    "undying": _text(_RETURNS.format("+1/+1")),
    "persist": _text(_RETURNS.format("-1/-1")),
    "extort": _text(
        "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life equal "
        "to the life lost this way."
    ),
    "mentor": _text(
        "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than ~'s power."
    ),
    "living weapon": _text("When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it."),
    "for mirrodin !": _text("When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it."),
    "job select": _text("When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it."),
    "bushido": _text("Whenever ~ blocks or becomes blocked, it gets $boost until end of turn.", argument="<both_ways>"),
    "afflict": _text("Whenever ~ becomes blocked, defending player loses $number life.", argument=_NUMBER),
    "annihilator": _text("Whenever ~ attacks, defending player sacrifices $number permanents.", argument=_NUMBER),
    "afterlife": _text(
        "When ~ dies, create $number 1/1 white and black Spirit creature tokens with flying.", argument=_NUMBER
    ),
    "bloodthirst": _text(
        "If an opponent was dealt damage this turn, ~ enters with $number +1/+1 counters on it.", argument=_NUMBER
    ),
    "soulshift": _text(
        "When ~ dies, you may return target Spirit card with mana value $number or less from your graveyard to your "
        "hand.",
        argument=_NUMBER,
    ),
    "modular": _text(
        "~ enters with $number +1/+1 counters on it.",
        "When ~ dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on ~.",
        argument=_NUMBER,
    ),
    "fabricate": _text(
        "When ~ enters, you may put $number +1/+1 counters on it. If you don't, create $number 1/1 colorless Servo "
        "artifact creature tokens.",
        argument=_NUMBER,
    ),
    "evolve": _text(
        "Whenever a creature you control enters, if that creature's power is greater than ~'s power or that creature's "
        "toughness is greater than ~'s toughness, put a +1/+1 counter on ~."
    ),
    "training": _text(
        "Whenever ~ attacks while you control an attacking creature with power greater than ~'s power, put a +1/+1 "
        "counter on ~."
    ),
    "ingest": _text("Whenever ~ deals combat damage to a player, that player exiles the top card of their library."),
    "poisonous": _text(
        "Whenever ~ deals combat damage to a player, that player gets $number poison counters.", argument=_NUMBER
    ),
    "decayed": _text("~ can't block.", "When ~ attacks, sacrifice it at end of combat."),
    "unleash": _text(
        "As ~ enters, you may have it enter with a +1/+1 counter on it.",
        "~ can't block as long as it has a +1/+1 counter on it.",
    ),
    "fading": _text(
        "~ enters with $number fade counters on it.",
        "At the beginning of your upkeep, remove a fade counter from ~. If you can't, sacrifice ~.",
        argument=_NUMBER,
    ),
    "transmute": Definition(
        _COST,
        (
            "$cost_item, Discard ~: Search your library for a card with mana value equal to ~'s mana value, reveal it, "
            "put it into your hand, then shuffle. Activate only as a sorcery.",
        ),
        grantable=False,
    ),
    "escape": _casting("alternative_cost(escape,$,graveyard)"),
    "surge": _casting("alternative_cost(surge,$,hand)", "condition(times_this_turn(cast,non(self),you))"),
    "nonbasic landwalk": _text("~ can't be blocked as long as defending player controls a nonbasic land."),
    # 702.124: these matter only in building a deck.
    "partner": Definition(),
    "friends forever": Definition(),
    "Doctor 's companion": Definition(),
    "choose a Background": Definition(),
}

VARIANTS = {
    "cycling": "$cost_item, Discard ~: Search your library for a $type_word card, reveal it, put it into your hand, "
    "then shuffle.",
    "equip": "$cost: Attach ~ to target $unqualified you control. Activate only as a sorcery.",
}
"""Typecycling and "equip [quality]"."""

ACTIONS = {
    "adapt": "If ~ has no +1/+1 counters on it, put $number +1/+1 counters on it.",
    "amass": "If you don't control an Army creature, create a 0/0 black $subtype Army creature token. Choose an Army "
    "creature you control. Put $number +1/+1 counters on it. If it isn't a $subtype, it becomes a $subtype in addition "
    "to its other types.",
    "blight": "Put $number -1/-1 counters on a creature you control.",
    "connive": "Draw a card, then discard a card. If the discarded card wasn't a land card, put a +1/+1 counter on "
    "$reference.",
    "detain": "Until your next turn, $object can't attack or block and its activated abilities can't be activated.",
    "explore": "Reveal the top card of your library. If it's a land card, put it into your hand. Otherwise, put a "
    "+1/+1 counter on $reference and you may put that card into your graveyard.",
    "investigate": "Create $number Clue tokens.",
    "support": "Put a +1/+1 counter on each of up to $number other target creatures.",
}
"""The keyword actions of rule 701 that are card language. Where a permanent acts, "you" is its controller."""

# 111.10
PREDEFINED_TOKENS = {
    "Treasure": "{T}, Sacrifice ~: Add one mana of any color.",
    "Food": "{2}, {T}, Sacrifice ~: You gain 3 life.",
    "Gold": "Sacrifice ~: Add one mana of any color.",
    "Shard": "{2}, Sacrifice ~: Scry 1, then draw a card.",
    "Clue": "{2}, Sacrifice ~: Draw a card.",
    "Blood": "{1}, {T}, Discard a card, Sacrifice ~: Draw a card.",
    "Lander": "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped, "
    "then shuffle.",
    "Map": "{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a sorcery.",
    "Mutagen": "{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
}
