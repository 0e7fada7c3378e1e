"""The words of docs/vocabulary-rare.md."""

WORDS = {
    "AbilityFact": "mode_worth(Number,Number) most_worth(Number) as_transformed returns_tapped",
    "Change": "bar(String) creature_types_of(Reference)",
    "Event": "prevents",
    "Instruction": "reselect(Permanents,Selector) end_combat_phase draw_game",
    "Model": "card_named(String)",
    "Property": "color_pair",
    "Reference": "last_linked(Constant)",
    "Rule": "extra_coin extra_die renews(String)",
    "Selector": "topmost(Selector) bottommost(Selector)",
    "Variety": "color_pairs",
    "Zone": "sideboard",
}
WITH_AMOUNT = "prevents"
OF_SELF = "last_linked"
