"""The words of docs/vocabulary-casting.md."""

WORDS = {
    "AbilityFact": """
        special(Constant,Cost) casting_timing cast_as(Constant) while_on_stack repeated_cost(Number,Cost)
        either_cost(Constant,Cost) mode_cost(Number,Cost) spell_part(Order) on_arrival(Constant,Instruction)
        after_resolving(Instruction) once_only_ever may_trigger if_targets(Spells)
        changes_activation(Spells,Abilities,CostChange) changes_own_cost(CostChange)
        spend_to_activate(Spells) spend_off_stack when_spent(Spells,Instruction) mana_lasts(Lasting)
        splice_cost(Cost) counts_as(Constant) modes_if(Amount,Number,Number) fresh_modes(Span)
        x_at_least(Number) instant_timing mode_instance(Number,Number,Number) open_to(Others) next_spell(Spells)
        next_brings(Ability) mana_for_mana mana_again
    """,
    "Choice": "unpaid(Constant)",
    "Lasting": "end_of_turn end_of_combat",
    "Span": "turn ever",
    "Spent": "colors total",
    "Stat": "mana_spent",
    "Event": "spends copies_spell activates_ability(Abilities)",
    "Selector": "from_source(Spells)",
    "Redirect": "may_change must_change to_self",
    "WorkingZone": "command",
    "Status": "tapped untapped",
    "Mana": "unforeseeable",
    "Order": "before after",
    "CastingZone": "hand_only foretold",
    "Rule": """
        playable(Selector,Spells,Terms) costs_instead(Cost) aided_by(Aid) cant_use(Spells,Abilities)
        keeps_mana(Kept,Becoming) at_most(Event,Number,Spells) untargetable(Aimer,Spells) crews_as(Number)
        casts_as_sorcery uses_any_time(Spells,Abilities) spends_any_color life_for(Color,Number)
    """,
    "Aimer": "spells abilities",
    "Spells": "",
    "Terms": """
        usual also(Terms,Terms) free paying(Cost) paying_own paying_life adding(Cost) way(Constant) valued(Op,Amount)
        any_colors any_types with_flash with_lands only_lands owners_only any_number as_copy transformed
        bringing(Ability)
    """,
    "Instruction": """
        offer_cast(Selector,Selector,Spells,Terms,NewVar) dig(Selector,Spells,NewVar,NewVar) encode(Selector,Selector)
        add_marked(Selector,Mana,Ability) retarget(Selector,Redirect) find_again(Selector)
    """,
    "Reference": "library_top(Reference) promised_player your_commander",
    "Others": "anyone opponents",
    "Property": """
        cast_from(Origin) paid_for(Constant) costs_x encoded spell_copy activated_ability triggered_ability one_target
        was_permanent
    """,
    "Origin": "hand graveyard exile library command",
    "Simple": "times_paid(Constant) spent(Spent)",
    "Part": """
        snow(Number) generic_of(Amount) waterbend(Count) mill(Number) exile_top(Number) exile_for_value(Number,Selector)
        discounted_by(Verb,Number,Selector,Stat) discard_at_random(Number) one_of(Cost,Cost) while_given(Status)
    """,
    "Verb": "reveal get_counters(Counter,Number) lose_counters(Counter,Number)",
    "CostChange": """
        more_of(ManaType,Amount) less_of(ManaType,Amount) less_only(ManaType,Amount) less_to_one(Amount)
        less_its_cost(Amount) more_life(Number)
    """,
    "Abilities": "any non_mana loyalty ordinary",
    "Aid": "convoke delve improvise",
    "Kept": "any",
    "Becoming": "same",
    "Duration": "your_next_end_step",
}
INCLUDES = {
    "Spells": "Selector",
    "Spent": "ManaType",
    "Kept": "ManaType",
    "Becoming": "ManaType",
    "Abilities": "String",
}
REPLACEMENTS = {"discarded": "send"}
WITH_AMOUNT = WITHOUT_OTHER = "spends"
OF_SELF = "spent times_paid promised_player encoded"
