"""The words of docs/vocabulary-casting.md."""

WORDS = {
    "AbilityFact": """
        special(Constant,Cost) casting_timing cast_as(Constant) while_on_stack repeated_cost(Number,Cost)
        either_cost(Constant,Cost) mode_cost(Number,Cost) spell_part(Order) on_arrival(Constant,Instruction)
        after_resolving(Instruction) once_only_ever may_trigger if_targets(Spells)
        changes_activation(Spells,Abilities,CostChange) changes_own_cost(CostChange)
    """,
    "Choice": "unpaid(Constant)",
    "Order": "before after",
    "CastingZone": "hand_only foretold",
    "Rule": "playable(Selector,Spells,Terms) costs_instead(Cost)",
    "Spells": "",
    "Terms": """
        usual also(Terms,Terms) free paying(Cost) paying_own paying_life adding(Cost) way(Constant) valued(Op,Amount)
        any_colors any_types with_flash with_lands only_lands owners_only any_number as_copy bringing(Ability)
    """,
    "Instruction": """
        offer_cast(Selector,Selector,Spells,Terms,NewVar) dig(Selector,Spells,NewVar,NewVar) encode(Selector,Selector)
    """,
    "Reference": "library_top(Reference) promised_player",
    "Property": "cast_from(Origin) encoded spell_copy",
    "Origin": "hand graveyard exile library command",
    "Simple": "times_paid(Constant)",
    "Part": """
        give(Verb,Given,Selector,NewVar)
        generic_of(Amount) waterbend(Count) mill(Number) exile_top(Number) exile_for_value(Number,Selector)
        discounted_by(Verb,Number,Selector,Stat)
    """,
    "Verb": "reveal get_counters(Counter,Number) lose_counters(Counter,Number)",
    "Given": "all",
    "CostChange": """
        more_of(ManaType,Amount) less_of(ManaType,Amount) less_only(ManaType,Amount) less_to_one(Amount)
        less_its_cost(Amount)
    """,
    "Abilities": "any non_mana",
    "Duration": "your_next_end_step",
}
INCLUDES = {"Spells": "Selector", "Given": "Count", "Abilities": "String"}
REPLACEMENTS = {"discarded": "send"}
OF_SELF = "times_paid promised_player encoded"
