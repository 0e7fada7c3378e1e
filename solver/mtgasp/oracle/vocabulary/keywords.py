"""The words of docs/vocabulary-keywords.md."""

WORDS = {
    "AbilityFact": """
        optional all_at_once afterwards(Instruction) as_attacks(Instruction) state_trigger(Amount) needs_max_speed
        hexproof_from(Selector) room(Number,Ability) passage(Number,Number) last_room(Constant)
    """,
    "Keyword": "ascend start_your_engines banding reconfigure haunt",
    "Part": "exert pay_counters(Counter,Amount)",
    "Reference": "marked(Constant) holder(Constant) partner most_voted attacked_by(Reference)",
    "Property": """
        paired attacking_side(Reference) attacking(Reference) blocking(Reference) blocked_by(Reference)
        under_attack unblocked summoning_sick damage_source
    """,
    "Stat": "noted(Constant) all_counters",
    "Amount": "lowest(Stat,Selector) votes(Constant)",
    "Event": "does(Constant) loses_counters(Counter) last_counter(Counter) goes_unblocked exiled",
    "How": "prevent_all_but(Number) decrease(Number) redirect(Reference) redirect(Reference,Var)",
    "Instruction": """
        at_once_for(NewVar,Var,Instruction) in_turn_for(NewVar,Var,Instruction) collect(NewVar,Selector)
        repeat(Amount,Instruction) unsupported(String) flip_coin(Selector,NewVar)
        toss_coin(Selector,NewVar)
        roll(Selector,Number,NewVar) raise(Constant,Selector,Partner,Amount) note(Selector,Constant,Amount)
        mark(Selector,Constant,Selector) designate_only(Selector,Constant) exert(Permanents) pair(Permanents,Permanents)
        unattach(Permanents) heal(Permanents) vote(Ballot) exchange_life(Selector,Selector) another_of_each(Selector)
        double_each(Selector) same_counters(Selector,Selector) clear_counters(Selector) divided_counters(Slot,Counter)
        remove_from_combat(Permanents) become_blocked(Permanents) venture(Selector,Number,Ability)
        emblem(Selector,Ability)
    """,
    "Partner": "none",
    "Ballot": "word(Constant) alternatives(Ballot,Ballot) among(Selector)",
    "State": """
        also(Arrival,Arrival) attacking attacking(Reference) attacking_side(Reference) blocking(Reference)
        attached(Reference) marked(Constant,Reference)
    """,
    "Rule": """
        goaded must_attack(Selector) must_attack_marked(Constant) cant_attack_these(Selector) cant_attack_if(Amount)
        only_attacks_alone most_attackers(Number) most_blocking(Number) extra_blocks(Number) blocks_any_number
        must_block(Selector) block_tax(Amount) skulks strikes_with_toughness assigns_none may_bypass_blockers
        unpreventable unpreventable_in_combat
    """,
}
INCLUDES = {"Partner": ("Selector",)}
WITH_AMOUNT = "does loses_counters"
WITHOUT_OTHER = "loses_counters last_counter"
OF_SELF = "marked partner"
SIMULTANEOUS = "divided_counters"
