"""What each event has, and how it can be replaced."""

_DAMAGE = ("prevent", "prevent_all_but", "shield", "multiply", "increase", "decrease", "redirect", "instead")
_AMOUNT = ("multiply", "increase", "instead")
REPLACEMENTS = {
    "enters": ("tapped", "untapped", "with_counters", "first", "instead"),
    "leaves": ("send", "instead"),
    "dies": ("send", "instead"),
    "to_graveyard": ("send", "instead"),
    "destroyed": ("regenerate", "instead"),
    "tapped_for_mana": ("multiply", "retype", "recolor", "become"),
    "damage": _DAMAGE,
    "combat_damage": _DAMAGE,
    "noncombat_damage": _DAMAGE,
    "gains_life": _AMOUNT,
    "draws": ("instead",),
    "gets_counters": _AMOUNT,
    "gets_any_counters": _AMOUNT,
    "creates_tokens": _AMOUNT,
}

WITH_AMOUNT = frozenset(
    [
        "damage",
        "combat_damage",
        "noncombat_damage",
        "is_damaged",
        "gains_life",
        "loses_life",
        "gets_counters",
        "gets_any_counters",
        "creates_tokens",
    ]
)
WITHOUT_OTHER = frozenset(("is_damaged", "gains_life", "loses_life", "scries", "surveils", "creates_tokens", "begins"))
