"""Keywords that vary another, or an exchange."""

from mtgasp.oracle.keywords.definition import COST, Definition

_SWAP = (
    "then(attachable(1,and(zone(hand),owned_by(you)),host),then(choose(you,2,0,1,var(1)),"
    "if(count(var(2)),together(move(self,hand,none),move(var(2),battlefield(you,attached(host)),none)),nothing)))"
)

KEYWORDS = {
    "trample over planeswalkers": Definition(facts=("keyword(trample)", "keyword(tramples_walkers)")),
    # 702.65b: nothing happens unless both halves of the exchange can.
    "aura swap": Definition(
        COST,
        facts=("activated($)", f"effect(if(count(and(self,and(zone(battlefield),owned_by(you)))),{_SWAP},nothing))"),
    ),
}
