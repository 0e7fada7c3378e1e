"""The words of docs/vocabulary-layouts.md."""

WORDS = {
    "CardFact": """
        printed_defense(Number) identity_color(Color) full_name(String) back_face(Card) flip_face(Card) flipped
        borrows_mana_value faceless bestowed locked_form(Card) open_door(Constant) door(Constant,Cost,Card)
        prepare_spell(Card) face(Card) only_faces face_zone(Constant) face_way(Constant)
        meld_face(Card,Card)
    """,
    "AbilityFact": """
        needs_designation(Constant) needs_counters(Counter,Number,Most) chapter(Number) turns_up(Constant,Cost)
        alternative_form(Card) merges as_turned_up
    """,
    "Keyword": "daybound nightbound read_ahead phasing",
    "Property": "designated(Constant) face_down transformed commander",
    "Amount": """
        daytime(Constant) spells_last_turn(Selector) first_combat second_main first_upkeep mutations
        commander_color_count
    """,
    "Event": """
        designated(Constant) transforms turned_face_up unlocks(Constant) fully_unlocks phases_in
        day_changes(Constant) mutates
    """,
    "Arrival": "transformed face_down(Constant,Constant)",
    "Instruction": """
        designate(Permanents,Constant) undesignate(Permanents,Constant) transform(Permanents) flip(Permanents)
        turn_face_up(Permanents) turn_face_down(Permanents,Concealed) phase_out(Permanents) read_ahead
        set_daytime(Constant) extra_turn(Selector) skip(Selector,Skipped) add_phases(Phases) end_turn
        enter_as(Selector,Ability) add_upkeeps(Selector,Amount) meld(Selector) become_copy(Permanents,Model,Duration)
    """,
    "Model": "like(Selector,Ability)",
    "Change": "remove_supertype(Constant)",
    "Exception": "no_mana_cost gain_this keep_colors on_entering(Ability)",
    "Concealed": "face_down(Constant,Constant)",
    "Skipped": "turn",
    "Phases": "combat combat_and_main",
    "Zone": "command",
    "Destination": "command",
    "How": "as_copy(Reference)",
    "Rule": "skips(Step)",
    "Palette": "commander_colors",
}
INCLUDES = {"Change": "Exception", "Skipped": "Step"}
WITHOUT_OTHER = "designated transforms phases_in day_changes mutates"
OF_SELF = "mutations"
REPLACEMENTS = {"enters": "as_copy"}
