"""The keyword abilities that act as a permanent enters, stays or leaves, or from a graveyard or a hand."""

from mtgasp.oracle.keywords.definition import COST, NUMBER, Definition, text

_YOURS = "and(zone(battlefield),and(type(creature),controlled_by(you)))"
_UNPAIRED = f"and({_YOURS},non(paired))"
_FREE = f"count(and(self,{_UNPAIRED}))"
_ENTERS = "trigger(on(enters,self,anything))"
_VANISHES = (
    "At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter from ~.",
    "When the last time counter is removed from ~, sacrifice ~.",
)
_HAUNTS = (
    "target(1,1,1,and(zone(battlefield),type(creature)))",
    "effect(then(move({},exile,1),mark(var(1),haunted,target(1))))",
)


def _from_graveyard(effect: str) -> Definition:
    line = f"$cost_item, Exile ~ from your graveyard: {effect} Activate only as a sorcery."
    return Definition(COST, (line,))


def _embalmed(looks: str) -> Definition:
    return _from_graveyard(
        f"Create a token that's a copy of ~, except it's {looks}, it has no mana cost, and it's a Zombie in addition "
        "to its other types."
    )


KEYWORDS = {
    "echo": Definition(
        COST,
        (
            (
                "At the beginning of your upkeep, sacrifice ~ unless you pay: $cost.",
                "while(count(and(self,designated(newcomer))))",
            ),
        ),
        grantable=False,
    ),
    "vanishing": text("~ enters with $number time counters on it.", *_VANISHES, argument="<numeral_or_none>"),
    "graft": text(
        "~ enters with $number +1/+1 counters on it.",
        "Whenever another creature enters, if ~ has a +1/+1 counter on it, you may move a +1/+1 counter from ~ onto "
        "that creature.",
        argument=NUMBER,
    ),
    "riot": text("As ~ enters, you may have it enter with a +1/+1 counter on it. If you don't, it gains haste."),
    "devour": text(
        (
            "replaces(would(enters,self,anything),first(then(choose(you,1,0,any,$1),then(note(self,devoured,"
            "count(var(1))),then(sacrifice(you,var(1)),enter_with(pt(1,1),times($2,count(var(1)))))))))",
        ),
        argument="<devoured>",
    ),
    "tribute": text(
        (
            "replaces(would(enters,self,anything),first(then(choose(you,1,1,1,opponent),may(var(1),"
            "then(enter_with(pt(1,1),$),note(self,tribute,1)),nothing))))",
        ),
        argument=NUMBER,
    ),
    "amplify": Definition(
        NUMBER,
        (
            (
                "replaces(would(enters,self,anything),first(then(choose(you,1,0,any,and(zone(hand),and(owned_by(you),"
                "shares_creature_type(self)))),enter_with(pt(1,1),times($,count(var(1)))))))",
            ),
        ),
        grantable=False,
    ),
    # The sacrifice comes second so that a creature that exploits itself is still there to trigger.
    "exploit": text(
        (
            _ENTERS,
            f"effect(then(choose(you,1,0,1,{_YOURS}),then(raise(exploit,and(self,zone(battlefield)),var(1),1),"
            "sacrifice(you,var(1)))))",
        )
    ),
    # links.py adds the abilities that are printed below it.
    "backup": Definition(NUMBER, ("When ~ enters, put $number +1/+1 counters on target creature.",), grantable=False),
    "champion": Definition(
        "a|an <championed>",
        (
            "When ~ enters, you may exile $object. If you don't, sacrifice ~.",
            "When ~ leaves the battlefield, return the exiled card to the battlefield under its owner's control.",
        ),
        grantable=False,
    ),
    "soulbond": text(
        (
            _ENTERS,
            f"condition(both({_FREE},count(and(non(self),{_UNPAIRED}))))",
            f"effect(then(choose(you,1,0,1,and(non(self),{_UNPAIRED})),pair(self,var(1))))",
        ),
        (
            "trigger(on(enters,and(type(creature),and(controlled_by(you),non(self))),anything))",
            f"condition(both({_FREE},count(and(subject,{_UNPAIRED}))))",
            "effect(may(you,pair(self,subject),nothing))",
        ),
    ),
    "haunt": Definition(
        texts=(
            ("trigger(on(dies,self,anything))", _HAUNTS[0], _HAUNTS[1].format("successor(self)")),
            (
                *("keyword(haunt)", "trigger(on(does(resolve),self,anything))", "works_in(graveyard)"),
                *(_HAUNTS[0], _HAUNTS[1].format("self")),
            ),
        ),
        grantable=False,
    ),
    "reconfigure": text(
        (
            "$cost: Attach ~ to another target creature you control. Activate only as a sorcery.",
            "keyword(reconfigure)",
        ),
        "$cost: Unattach ~. Activate only if ~ is attached to a creature and only as a sorcery.",
        "As long as ~ is attached to a creature, ~ isn't a creature.",
        argument=COST,
    ),
    "fortify": text("$cost: Attach ~ to target land you control. Activate only as a sorcery.", argument=COST),
    "umbra armor": text(("replaces(would(destroyed,host,anything),instead(then(heal(host),destroy(self,allowed))))",)),
    "living metal": text("During your turn, ~ is an artifact creature in addition to its other types."),
    "absorb": text("If a source would deal damage to ~, prevent $numeral of that damage.", argument=NUMBER),
    "ascend": Definition(facts=("keyword(ascend)",), grantable=False),
    "start your engines !": Definition(facts=("keyword(start_your_engines)",)),
    "dredge": Definition(
        NUMBER,
        facts=(
            *("works_in(graveyard)", "optional", "condition(compare(ge,stat(library_size,you),$))"),
            "replaces(would(draws,you,anything),instead(then(lift(you,$,1),then(move(var(1),graveyard,none),"
            "move(self,hand,none)))))",
        ),
        grantable=False,
    ),
    "reinforce": Definition(
        "<number_and_cost>",
        ("$cost_item, Discard ~: Put $number +1/+1 counters on target creature.",),
        grantable=False,
    ),
    "embalm": _embalmed("white"),
    "eternalize": _embalmed("black, it's 4/4"),
    "encore": _from_graveyard(
        "For each opponent, create a token that's a copy of ~ that's bound for that opponent. The tokens gain haste. "
        "They attack the player they're bound for this turn if able. Sacrifice them at the beginning of the next end "
        "step."
    ),
}
