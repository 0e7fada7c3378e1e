"""The words of docs/vocabulary.md."""

WORDS = {
    "CardFact": """
        printed_name(String) printed_type(Constant) printed_supertype(Constant) printed_subtype(Kind,Constant)
        printed_color(Color) printed_mana_value(Number) printed_power(Number) printed_toughness(Number)
        printed_loyalty(Number) mana_cost(Cost) printed_ability(Number,Ability)
    """,
    "CostFact": "cost(Part)",
    "Part": """
        generic(Number) pips(ManaType,Number) x(Number) hybrid(Number,Half,Half) tap untap life(Amount) loyalty(Number)
        remove_counters(Counter,Amount) put_counters(Counter,Amount) give(Verb,Given,Selector,NewVar)
        tap_for_power(Number,Selector)
    """,
    "Given": "all",
    "Half": "two life",
    "Verb": "sacrifice discard exile tap untap return",
    "AbilityFact": """
        spell activated(Cost) sorcery_timing once_each_turn trigger(On) once_per_batch effect(Instruction)
        condition(Amount) while(Amount) works_in(WorkingZone) target(Number,Count,Most,Selector) distinct(Slot,Slot)
        target_if(Slot,Choice) divides(Slot,Count) modes(Number,Number) mode(Number) named_keyword(String)
        keyword(Keyword) protection(Selector) enchant(Selector) modifies(Selector,Change) defining rule(Selector,Rule)
        replaces(Would,How) used_up effects_only additional_cost(Cost) optional_cost(Constant,Cost)
        alternative_cost(Constant,Cost,CastingZone) cast_only_if(Amount) x_only(ManaType)
        changes_cost(Selector,CostChange) produces(Mana) rider(Instruction) of_mana(Palette) of_at_least(Number)
        captures(Capture) spend_only(Selector) any_ability follows once_per_other upon_triggering(NewVar,Amount)
    """,
    "On": "on(Event,Selector,Selector)",
    "Would": "would(Event,Selector,Selector)",
    "WorkingZone": "hand graveyard exile stack anywhere",
    "CastingZone": "hand graveyard",
    "Count": "x",
    "Most": "any",
    "Choice": "mode(Number) paid(Constant)",
    "Keyword": """
        flying reach vigilance haste defender flash first_strike double_strike trample deathtouch lifelink infect wither
        indestructible hexproof shroud menace split_second convoke delve improvise toxic(Number)
    """,
    "CostChange": "more(Amount) less(Amount) at_least(Number)",
    "Capture": "self x target(Slot) var(Var) subject other",
    "Reference": """
        self you opponent player active_player defending_player target(Slot) var(Var) subject other host linked
        controller_of(Reference) owner_of(Reference) targets_of(Reference) successor(Reference)
    """,
    "Property": """
        zone(Zone) anything type(Constant) subtype(Constant) supertype(Constant) color(Color) named(String)
        permanent(Constant) keyword(String) colorless multicolored token tapped attacking blocking blocked ability
        lifted chosen_color chosen_type has_counter(Counter) has_counters controlled_by(Reference) owned_by(Reference)
        attached_to(Reference) shares_type(Reference) shares_color(Reference) same_name(Reference)
        shares_creature_type(Reference)
        damaged_by(Reference) compares(Stat,Op,Simple) could_produce(Palette)
    """,
    "Plain": "",
    "Permanents": "",
    "Selector": """
        and(Selector,Selector) or(Selector,Selector) non(Plain) targets(Selector) targets_only(Selector)
        has_attached(Selector) attached_to_some(Selector) this_turn(Event,Selector,Selector) successors(Selector)
        predecessors(Selector)
    """,
    "Zone": "battlefield hand graveyard exile stack library",
    "Op": "lt le eq ge gt",
    "Stat": "power toughness mana_value life library_size counters(Counter)",
    "Counter": "pt(Number,Number)",
    "Simple": "x number(Var) stat(Stat,Reference)",
    "Amount": """
        count(Selector) total(Stat,Selector) greatest(Stat,Selector) kinds(Variety,Selector) devotion(Color)
        times_this_turn(Event,Selector,Selector) so_far(Caused) target_count paid(Constant) chose(Number) during(Step)
        was_cast plus(Amount,Amount) minus(Amount,Amount) times(Amount,Amount) quotient(Amount,Amount)
        least(Amount,Amount) most(Amount,Amount) compare(Op,Amount,Amount) both(Amount,Amount) either(Amount,Amount)
        negate(Amount) when(Amount,Amount,Amount)
    """,
    "Limit": "any",
    "Variety": "colors card_types basic_land_types",
    "Caused": "damage loses_life gains_life",
    "Step": """
        untap upkeep draw main1 begin_combat attackers blockers first_strike_damage damage end_combat main2 end cleanup
    """,
    "Event": """
        enters leaves dies destroyed sacrificed to_graveyard discarded cast land_played activates(String) targeted
        becomes_tapped becomes_untapped tapped_for_mana attacks blocks becomes_blocked blocks_creature damage
        combat_damage noncombat_damage is_damaged gains_life loses_life draws scries surveils gets_counters(Counter)
        gets_any_counters creates_tokens control_lost begins(Step)
    """,
    "How": """
        prevent prevent(Number) shield(Var) multiply(Number) increase(Amount) instead(Instruction) send(Destination)
        regenerate tapped untapped with_counters(Counter,Amount) first(Instruction) retype(Palette) recolor(Palette)
        become(Palette)
    """,
    "Instruction": """
        nothing then(Instruction,Instruction) together(Instruction,Instruction) if(Amount,Instruction,Instruction)
        may(Selector,Instruction,Instruction) may_pay(Selector,Cost,Instruction,Instruction)
        for_each(NewVar,Selector,Instruction) let(NewVar,Amount) select(NewVar,Selector)
        choose(Chooser,NewVar,Amount,Limit,Selector) choose_value(Chooser,Value) damage(Selector,Selector,Amount)
        divided_damage(Selector,Slot) fight(Selector,Selector) gain_life(Selector,Amount) lose_life(Selector,Amount)
        draw(Selector,Amount) win(Selector) lose(Selector) move(Selector,Destination,NewVar)
        destroy(Selector,Regeneration) sacrifice(Selector,Selector) discard(Selector) counter(Selector) tap(Selector)
        untap(Selector) attach(Selector,Selector) put_counters(Selector,Counter,Amount)
        remove_counters(Selector,Counter,Amount) create(Selector,Amount,Model,Arrival,NewVar)
        lift(Selector,Amount,NewVar)
        search(Selector,NewVar,Amount,Limit,Selector) shuffle(Selector) scry(Selector,Amount) surveil(Selector,Amount)
        add_mana(Selector,Mana) start(Ability,Duration) copy(Selector,CopyTargets) enter_tapped
        enter_with(Counter,Amount) reflex(Ability) past_limit copies(Selector,Amount,CopyTargets)
        counter_into(Selector,Destination) enter_as(Selector)
    """,
    "Model": "like(Selector)",
    "Chooser": "chance",
    "Value": "color color_but(Color) creature_type",
    "Destination": "hand graveyard exile linked_exile top bottom bottom_random battlefield(Controller,Arrival)",
    "Controller": "owner",
    "State": "tapped untapped",
    "Arrival": "with_counters(Counter,Amount) sized(Amount)",
    "Regeneration": "allowed denied",
    "CopyTargets": "same may_change each_of(Selector)",
    "Duration": """
        end_of_turn end_of_combat your_next_turn end_of_your_next_turn forever as_long_as(Amount) next_untap
        untap_of(Reference)
    """,
    "Mana": """
        mana(Number,Number,Number,Number,Number,Number) all_one(Amount,Palette) any_mix(Amount,Palette)
        one_or(Mana,Mana) depending(Amount,Mana,Mana)
    """,
    "Palette": """
        any_color the_chosen_color colors_of(Selector) types_produced_by(Selector) colors_produced_by(Selector)
        union(Palette,Palette) just_produced
    """,
    "Color": "w u b r g",
    "ManaType": "c",
    "Kind": "land creature artifact enchantment planeswalker spell",
    "Change": """
        control(Reference) add_type(Constant) remove_type(Constant) clear_types add_supertype(Constant)
        add_subtype(Kind,Constant) clear_subtypes(Kind) every_creature_type clear_colors add_color(Color) gain(Ability)
        lose(String) lose_all set_power(Amount) set_toughness(Amount) boost(Amount,Amount) switch
    """,
    "Rule": """
        cant_attack cant_block cant_attack_alone cant_block_alone must_attack must_block must_be_blocked lures
        cant_be_blocked_by(Selector) cant_block_these(Selector) most_blockers(Number) fewest_blockers(Number)
        ignores_defender doesnt_untap cant_activate cant_be_regenerated cant_be_countered has_flash cant_gain_life
        cant_cast(Selector) extra_lands(Number) no_hand_limit hexproof shroud no_legend_rule may_stay_tapped
        activates_as_hasty returns may_be_spliced paid_with_any_color second_loyalty attack_tax(Amount,Selector)
    """,
}


INCLUDES = {
    "Given": ("Count",),
    "Half": ("ManaType",),
    "ManaType": ("Color",),
    "Palette": ("ManaType",),
    "Count": ("Number",),
    "Most": ("Count",),
    "Plain": ("Reference", "Property"),
    "Selector": ("Plain",),
    "Permanents": ("Selector",),
    "Chooser": ("Selector",),
    "Model": ("Card",),
    "Controller": ("Reference",),
    "Arrival": ("State",),
    "Counter": ("String",),
    "Simple": ("Number",),
    "Amount": ("Simple",),
    "Limit": ("Amount",),
}

OF_SELF = "host linked chosen_color chosen_type the_chosen_color defending_player was_cast paid linked_exile"
SIMULTANEOUS = "damage together gain_life lose_life put_counters remove_counters move create"
FOR_MANY_PLAYERS = "draw gain_life lose_life shuffle lift search create sacrifice lose put_counters"
