"""The reasons of illegal/2 (asp/), in words."""

from mtgasp.scenario.values import spelt
from mtgasp.terms import Term

_WORDS = {
    "no_priority": "that player can't get priority now",
    "not_sorcery_time": "it needs that player's own main phase and an empty stack",
    "no_land_play_left": "that player has no land play left this turn",
    "forbidden": "an effect forbids it",
    "no_legend": "it needs a legendary creature or planeswalker",
    "condition_unmet": "its condition isn't met",
    "already_used": "that has already been done this turn",
    "wrong_modes": "those aren't modes that can be chosen",
    "too_few_targets": "it doesn't have enough legal targets",
    "same_target_twice": "its targets must differ",
    "bad_target": "target {} isn't a legal one",
    "no_x": "it has no X",
    "already_tapped": "it is tapped",
    "already_untapped": "it is untapped",
    "summoning_sick": "the creature hasn't been under its controller's control since their turn began",
    "too_little_life": "there isn't enough life to pay",
    "too_few_counters": "there aren't enough counters to remove",
    "too_little_power": "the creatures that could be tapped have too little power",
    "nothing_to": "there isn't enough to {}",
    "cannot_pay": "the mana can't be paid",
    "already_past": "the game is already past that point",
    "defender": "a creature with defender can't attack",
    "alone": "the creature can't do that alone",
    "requirement_unmet": "more requirements could be obeyed",
    "not_their_turn": "a land can be played only in its player's turn",
    "too_few_cards_in_library": "the library has too few cards to pay with",
    "too_little_evidence": "the cards that could be exiled have too little mana value",
    "too_many_attackers": "a creature can't block so many attackers",
    "wrong_mana_value": "the effect doesn't allow a spell of that mana value",
    "already_used_once": "that ability can be activated only once",
    "not_until_a_later_turn": "it can't be cast until a later turn",
    "x_too_small": "X must be larger",
    "too_little_snow_mana": "there isn't enough mana from snow sources",
    "mode_already_chosen": "that mode has already been chosen",
    "no_such_attacker": "attacker {} isn't another creature that the active player controls",
    "no_such_defender": "attacker {} can't attack that",
    "no_such_block": "block {} isn't by another creature of the player whom that attacker attacks",
    "evasion": "that creature can't block that attacker",
    "too_few_blockers": "the attacker needs more blockers",
    "too_many_blockers": "the attacker can't have so many blockers",
}


def reason_words(reason: Term) -> str:
    name, *details = reason if isinstance(reason, tuple) else (reason,)
    return _WORDS[name].format(*details) if name in _WORDS else " ".join(map(spelt, (name, *details)))


def reason_text(rule: Term, reason: Term) -> str:
    return f"{reason_words(reason)} ({spelt(rule)})"
