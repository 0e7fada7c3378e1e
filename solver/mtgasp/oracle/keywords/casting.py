"""The keywords that change how a card is cast, or paid for."""

from mtgasp.oracle.keywords.definition import COST, NUMBER, Definition, text

_YOUR_TURN = "count(and(you,active_player))"
_NEW_TARGETS = "You may choose new targets for the copies."


def _own(*parts: str | tuple[str, ...], argument: str = COST) -> Definition:
    return Definition(argument, parts, grantable=False)


def _instead(name: str, zone: str = "hand", *more: str) -> tuple[str, ...]:
    return (f"alternative_cost({name},$,{zone})", *more)


def _copied_if_paid(name: str) -> str:
    return f"When you cast ~, if its {name} cost was paid, copy it. {_NEW_TARGETS}"


def _from_graveyard(name: str, card: str) -> Definition:
    leave = f"You may cast ~ from your graveyard by discarding {card} in addition to paying its other costs."
    return _own((leave, f"cast_as({name})"), argument="")


def _ninjutsu(*zones: str) -> Definition:
    effect = "effect(move(self,battlefield(you,also(tapped,attacking(attacked_by(var(returned))))),none))"
    return _own((*(f"works_in({zone})" for zone in zones), "activated($)", effect), argument="<swap_cost>")


def cascading(spell: str, it: str) -> str:
    return (
        f"Whenever you cast {spell}, exile cards from the top of your library until you exile a nonland card with mana "
        f"value less than {it}'s mana value. You may cast that card without paying its mana cost if the resulting "
        f"spell's mana value is less than {it}'s mana value. Put the remaining exiled cards on the bottom of your "
        "library in a random order."
    )


_ADDITIONAL = {
    "kicker": _own(("optional_cost(kicker,$)",)),
    "buyback": _own(("optional_cost(buyback,$)",)),
    "entwine": _own(("optional_cost(entwine,$)",)),
    "multikicker": _own(("As its kicker cost, you may pay: $cost any number of times.", 'named_keyword("kicker")')),
    "escalate": _own("As its escalate cost, you may pay: $cost any number of times."),
    "replicate": _own(
        "As its replicate cost, you may pay: $cost any number of times.",
        f"When you cast ~, if its replicate cost was paid, copy it for each time its replicate cost was paid. "
        f"{_NEW_TARGETS}",
    ),
    "squad": _own(
        "As its squad cost, you may pay: $cost any number of times.",
        "When ~ enters, if its squad cost was paid, create X tokens that are copies of it, where X is the number of "
        "times its squad cost was paid.",
    ),
    "offspring": _own(
        ("optional_cost(offspring,$)",),
        "When ~ enters, if its offspring cost was paid, create a token that's a copy of it, except it's 1/1.",
    ),
    "bargain": _own("As its bargain cost, you may sacrifice an artifact, enchantment, or token.", argument=""),
    "casualty": _own(
        "As its casualty cost, you may sacrifice a creature with power $number or greater.",
        _copied_if_paid("casualty"),
        argument=NUMBER,
    ),
    "conspire": _own(
        "As its conspire cost, you may tap two untapped creatures you control that share a color with ~.",
        _copied_if_paid("conspire"),
        argument="",
    ),
    "teamwork": _own(("optional_cost(teamwork,$)",), argument="<team_cost>"),
    "gift": _own("As its gift cost, you may pay {0}.", "As a gift, the promised player gets $gift.", argument="<gift>"),
}

_ALTERNATIVE = {
    "evoke": _own(_instead("evoke"), "When ~ enters, if its evoke cost was paid, sacrifice it."),
    "flashback": _own(_instead("flashback", "graveyard")),
    "escape": _own(_instead("escape", "graveyard")),
    "overload": _own(_instead("overload")),
    "cleave": _own(_instead("cleave")),
    "spectacle": _own(_instead("spectacle", "hand", "condition(times_this_turn(loses_life,non(you),anything))")),
    "surge": _own(_instead("surge", "hand", "condition(times_this_turn(cast,non(self),you))")),
    "mayhem": _own(
        _instead("mayhem", "graveyard", "condition(count(and(self,successors(this_turn(discarded,anything,you)))))")
    ),
    "prowl": _own(
        _instead(
            "prowl",
            "hand",
            "condition(times_this_turn(combat_damage,and(controlled_by(you),shares_creature_type(self)),player))",
        )
    ),
    "sneak": _own(_instead("sneak", "hand", f"condition(both({_YOUR_TURN},during(blockers)))"), argument="<swap_cost>"),
    "dash": _own(
        _instead("dash"),
        "Once ~ has entered for its dash cost, return it to its owner's hand at the beginning of the next end step.",
        "~ has haste as long as its dash cost was paid.",
    ),
    "blitz": _own(
        _instead("blitz"),
        "Once ~ has entered for its blitz cost, sacrifice it at the beginning of the next end step.",
        'As long as its blitz cost was paid, ~ has haste and "When this creature dies, draw a card."',
    ),
    "warp": _own(
        _instead("warp", "hand_only"),
        "Once ~ has entered for its warp cost, at the beginning of the next end step, exile it and it becomes warped.",
    ),
    "web-slinging": _own(
        "As its web-slinging cost, you may pay: $cost_item, return a tapped creature you control to its owner's hand "
        "rather than pay its mana cost."
    ),
    "emerge": _own(_instead("emerge"), argument="<emerge_cost>"),
    "harmonize": _own(_instead("harmonize", "graveyard"), argument="<harmonize_cost>"),
    "freerunning": _own(
        _instead(
            "freerunning",
            "hand",
            "condition(times_this_turn(combat_damage,and(controlled_by(you),or(subtype(assassin),commander)),player))",
        )
    ),
    "awaken": _own(
        _instead("awaken"),
        "As ~ finishes resolving, if its awaken cost was paid, put $number +1/+1 counters on target land you control "
        "and it becomes a 0/0 Elemental creature with haste that's still a land.",
        argument="<counted_cost>",
    ),
    "impending": _own(
        _instead("impending"),
        "If its impending cost was paid, ~ enters with $number time counters on it.",
        "As long as its impending cost was paid and ~ has a time counter on it, ~ isn't a creature.",
        "At the beginning of your end step, if its impending cost was paid and ~ has a time counter on it, remove a "
        "time counter from ~.",
        argument="<counted_cost>",
    ),
}

_ELSEWHERE = {
    "ninjutsu": _ninjutsu("hand"),
    "commander ninjutsu": _ninjutsu("hand", "command"),
    "retrace": _from_graveyard("retrace", "a land card"),
    "jump-start": _from_graveyard("jump_start", "a card"),
    "madness": _own(
        ("works_in(hand)", "replaces(would(discarded,self,anything),send(exile))"),
        (
            "works_in(anywhere)",
            "trigger(on(discarded,self,anything))",
            "while(count(and(successor(self),zone(exile))))",
            "effect(then(offer_cast(you,successor(self),anything,also(paying($),way(madness)),none),"
            "then(move(successor(self),graveyard,none),find_again(self))))",
        ),
    ),
    "miracle": _own(
        (
            "works_in(hand)",
            "may_trigger",
            "trigger(on(draws,you,self))",
            "while(compare(eq,times_this_turn(draws,you,anything),1))",
            "effect(offer_cast(you,self,anything,also(paying($),way(miracle)),none))",
        )
    ),
    "suspend": _own(
        (
            "works_in(hand)",
            "special(suspend,$2)",
            "casting_timing",
            'effect(then(move(self,exile,1),put_counters(var(1),"time",$1)))',
        ),
        (
            "At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter from it.",
            "works_in(exile)",
        ),
        (
            "When the last time counter is removed from ~, you may cast it without paying its mana cost. If you cast a "
            "creature spell this way, it gains haste until you lose control of it.",
            "works_in(exile)",
        ),
        argument="<suspension>",
    ),
    "foretell": _own(
        (
            "works_in(hand)",
            "special(foretell,$1)",
            f"condition({_YOUR_TURN})",
            "effect(then(move(self,exile,1),designate(var(1),foretold)))",
        ),
        ("alternative_cost(foretell,$2,foretold)",),
        argument="<foretelling>",
    ),
    "plot": _own(
        (
            "works_in(hand)",
            "special(plot,$)",
            "sorcery_timing",
            "effect(then(move(self,exile,1),designate(var(1),plotted)))",
        )
    ),
    "rebound": _own(
        "As ~ resolves, if ~ was cast from your hand, instead exile it. At the beginning of your next upkeep, you may "
        "cast that card without paying its mana cost.",
        argument="",
    ),
    "cipher": _own("As ~ finishes resolving, encode ~ on a creature you control.", argument=""),
    "hideaway": _own(
        "When ~ enters, look at the top $number cards of your library, exile one of them face down, then put the rest "
        "on the bottom of your library in a random order.",
        argument=NUMBER,
    ),
}

_ON_THE_STACK = {
    "split second": _own(("keyword(split_second)",), argument=""),
    "storm": _own(
        f"When you cast ~, copy it for each other spell that was cast before it this turn. {_NEW_TARGETS}", argument=""
    ),
    "cascade": _own(cascading("~", "~"), argument=""),
    "gravestorm": _own(f"When you cast ~, copy it for each permanent that died this turn. {_NEW_TARGETS}", argument=""),
    "splice": _own(("works_in(hand)", "rule($1,may_be_spliced)", "splice_cost($2)"), argument="<splicing>"),
}

_PAYING = {
    **{name: _own((f"keyword({name})",), argument="") for name in ("convoke", "delve", "improvise")},
    "assist": _own("As its assist cost, you may pay {0}.", argument=""),
    "sunburst": _own("~ enters with counters for its sunburst.", argument=""),
    "firebending": text(
        "Whenever ~ attacks, add $number {R}. Until end of combat, you don't lose this mana as steps and phases end.",
        argument="<number_or_x>",
    ),
    "increment": text(
        "Whenever you cast a spell, if the amount of mana spent to cast that spell is greater than ~'s power or the "
        "amount of mana spent to cast that spell is greater than ~'s toughness, put a +1/+1 counter on ~."
    ),
    "affinity": _own("~ costs {1} less to cast for each $countable.", argument="for <affinity>"),
    "undaunted": _own("~ costs {1} less to cast for each opponent you have.", argument=""),
    "station": _own(
        "Tap another untapped creature you control: Station ~ with the tapped creature. Activate only as a sorcery.",
        argument="",
    ),
}

KEYWORDS = _ADDITIONAL | _ALTERNATIVE | _ELSEWHERE | _ON_THE_STACK | _PAYING

ACTIONS = {
    "discover": "Exile cards from the top of your library until you exile a nonland card with mana value $number or "
    "less. You may cast that card without paying its mana cost if the resulting spell's mana value is $number or less. "
    "Put that card into your hand. Put the remaining exiled cards on the bottom of your library in a random order.",
}

PREDEFINED_TOKENS = {
    "Powerstone": "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    "Junk": "{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn. Activate "
    "only as a sorcery.",
}
