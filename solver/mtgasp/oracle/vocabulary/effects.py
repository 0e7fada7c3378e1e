"""The words of docs/vocabulary-effects.md."""

WORDS = {
    "AbilityFact": """
        more_devotion(Number) lent_to_subject(String) reads_tapped spend_on_upkeep taps_lands
        returns_to(Reference,Zone)
    """,
    "Stat": "total_size",
    "Keyword": "tramples_walkers",
    "Part": "own_mana_cost",
    "Property": "no_abilities parity(Stat,Number) exceeds(Stat,Stat) of_color_produced costs_generic(Number)",
    "Amount": "unspent(ManaType)",
    "Instruction": """
        search(Selector,NewVar,Amount,Limit,Selector,Reference) one_by_one(NewVar,Var,Instruction)
        attachable(NewVar,Selector,Reference) station(Permanents,Selector) snapshot(NewVar,Selector)
        control_player(Selector) except_next_copy(Ability)
    """,
    "Change": "gain_like(Borrowed,Selector) only_as(Constant,Change)",
    "Borrowed": "activated",
    "Reference": "maker copies_made",
    "How": "swap_mana(ManaType,ManaType)",
    "Relation": "each_controller every_controller",
    "Rule": """
        life_floor(Number) cant_enter searches_top(Number) cant_cast_parity(Number)
        more_loyalty(Number) stations_with_toughness cant_play(Selector) shares_graveyards
        must_attack_with(Selector) kept_from_own_triggers
    """,
}

INCLUDES = {"Borrowed": "String"}
OF_SELF = "maker"
REPLACEMENTS = {"tapped_for_mana": "swap_mana"}
