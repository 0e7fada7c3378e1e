"""The keywords that change how a card is cast."""

from mtgasp.oracle.keywords.definition import COST, Definition


def _casting(*facts: str, texts: tuple[str, ...] = ()) -> Definition:
    return Definition(COST, texts, facts, grantable=False)


KEYWORDS = {
    **{name: Definition(facts=(f"keyword({name})",), grantable=False) for name in ("convoke", "delve", "improvise")},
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
    "evoke": _casting(
        "alternative_cost(evoke,$,hand)", texts=("When ~ enters, if its evoke cost was paid, sacrifice it.",)
    ),
    "flashback": _casting("alternative_cost(flashback,$,graveyard)"),
    "spectacle": _casting(
        "alternative_cost(spectacle,$,hand)", "condition(times_this_turn(loses_life,opponent,anything))"
    ),
    "escape": _casting("alternative_cost(escape,$,graveyard)"),
    "surge": _casting("alternative_cost(surge,$,hand)", "condition(times_this_turn(cast,non(self),you))"),
}
