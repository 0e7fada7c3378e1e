"""The words of docs/vocabulary.md for what is chosen, tallied or related."""

WORDS = {
    "AbilityFact": "together_as(Slot,Relation) once_per_subject once_per_amount of_tokens(NameQuality)",
    "Relation": """
        same_owner same_controller different_controllers total_at_most(Stat,Number) held_by(Slot) at_most(Amount)
        compared(Stat,Op,Amount) sharing(Aspect)
    """,
    "Value": """
        color(Color) land_type word(Constant) alternatives(Value,Value) between(Number,Number) one_of(Selector)
        card_name(NameQuality)
    """,
    "NameQuality": """
        anything type(Constant) subtype(Constant) or(NameQuality,NameQuality)
        non(Barred) and(NameQuality,NameQuality)
    """,
    "Barred": "type(Constant) supertype(Constant)",
    "Reference": "chosen_player",
    "Property": "chosen_name bearing(Constant) modified did(Event) drawn_this_turn related(Relation)",
    "Selector": "akin(Aspect,Selector)",
    "Aspect": "names colors card_types mana_values land_types creature_types",
    "Stat": "card_value damage_taken base_power base_toughness",
    "Caused": "excess",
    "Tokens": "and(Card,Tokens)",
    "Kinds": "any",
    "Simple": "chosen_number",
    "Amount": """
        chose_word(Constant) sum_for(NewVar,Selector,Amount) most_for(NewVar,Selector,Amount) most_alike(Selector) party
        devotion(Color,Color) done_this_turn
    """,
    "Variety": "names powers mana_values counter_kinds",
    "Change": "add_chosen_subtype(Kind) add_chosen_color",
    "Event": "leaves_graveyard library_to_graveyard enters_from(Zone) created leaves_alive elsewhere_to_graveyard",
    "How": "plus_tokens(Amount,Card) tokens_instead(Tokens) halve prevent_half",
    "Instruction": """
        as_long(Amount,Instruction) count_as_done reset(NewVar) turn_away
        shift_counters(Selector,Partner,Kinds,Number,Limit)
    """,
    "Rule": """
        most_draws(Number) cant_lose_life protected_from(Selector) untaps_with_others triggers_again
        hexproof_from(Selector) triggers_again(Cause,Selector) mutes(Cause)
    """,
    "Cause": "enters attacks dies cast_or_copied",
}
INCLUDES = {"Tokens": "Card", "Kinds": "Counter"}
REPLACEMENTS = {
    "creates_tokens": "plus_tokens tokens_instead",
    **dict.fromkeys(("gets_counters", "gets_any_counters"), "halve"),
    **dict.fromkeys(("damage", "combat_damage", "noncombat_damage"), "prevent_half"),
}
OF_SELF = """
    chosen_player chosen_name chosen_number chose_word add_chosen_subtype add_chosen_color done_this_turn count_as_done
"""
