"""The keywords that turn a card over, or give it another form."""

from mtgasp.oracle.keywords.definition import COST, Definition, text


def _marker(name: str, argument: str = "") -> Definition:
    """A keyword that the card's layout gives its meaning."""
    return Definition(argument, facts=(f'named_keyword("{name}")',), grantable=False)


def _cast_as(name: str, zone: str) -> Definition:
    """layouts/forms.py adds the form that it is cast as."""
    return Definition(COST, facts=(f"alternative_cost({name},$,{zone})",), grantable=False)


KEYWORDS = {
    **{
        name: Definition(COST, facts=(f"turns_up({name},$)",), grantable=False)
        for name in ("morph", "megamorph", "disguise")
    },
    **{name: Definition(facts=(f"keyword({name})",), grantable=False) for name in ("daybound", "nightbound")},
    "aftermath": _marker("aftermath"),
    "fuse": _marker("fuse"),
    "prototype": _marker("prototype", "<prototype>"),
    "bestow": _cast_as("bestow", "hand"),
    "disturb": _cast_as("disturb", "graveyard"),
    "more than meets the eye": _cast_as("more_than_meets_the_eye", "hand"),
    "living metal": text("During your turn, ~ is an artifact creature in addition to its other types."),
    "level up": text("$cost: Put a level counter on ~. Activate only as a sorcery.", argument=COST),
    "read ahead": Definition(
        facts=("keyword(read_ahead)", "replaces(would(enters,self,anything),first(read_ahead))"), grantable=False
    ),
    "craft": Definition(
        "<crafted>",
        facts=("activated($)", "effect(move(successor(self),battlefield(owner,transformed),none))", "sorcery_timing"),
        grantable=False,
    ),
    "mutate": Definition(
        COST,
        facts=(
            "alternative_cost(mutate,$,hand)",
            "merges",
            "target(1,1,1,and(permanent(creature),and(non(subtype(human)),owned_by(owner_of(self)))))",
            "target_if(1,paid(mutate))",
        ),
        grantable=False,
    ),
    "phasing": Definition(facts=("keyword(phasing)",)),
}

ACTIONS = {
    "manifest dread": "Look at the top two cards of your library. Manifest one of them, then put the rest into your "
    "graveyard.",
}
