"""The words of docs/vocabulary-rare.md."""

WORDS = {
    "AbilityFact": "mode_worth(Number,Number) most_worth(Number) as_transformed returns_tapped",
    "Change": "bar(String) creature_types_of(Reference)",
    "Event": "prevents",
    "Instruction": "reselect(Permanents,Selector) end_combat_phase draw_game copy_by(Selector,Selector,CopyTargets)",
    "Model": "card_named(String)",
    "Property": "color_pair elsewhere brought",
    "Stat": "hand_size",
    "Reference": "last_linked(Constant)",
    "Rule": """
        extra_coin extra_die renews(String) cant_get(Kinds) deaf_to(Cause) most_against(Number) outlives_zero
        takes_poison
    """,
    "Selector": "topmost(Selector) bottommost(Selector) put_by(Putter,Selector)",
    "Putter": "own",
    "Variety": "color_pairs",
    "Zone": "sideboard",
}
INCLUDES = {"Putter": "Reference"}
WITH_AMOUNT = "prevents"
OF_SELF = "last_linked brought"
REPLACEMENTS = dict.fromkeys(("gets_counters", "gets_any_counters"), "decrease")
