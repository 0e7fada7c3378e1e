"""The words of docs/vocabulary-layouts.md that speak of players."""

WORDS = {
    "AbilityFact": "stays_attached",
    "Amount": "starting_life commander_casts",
    "Event": "loses_game",
    "Rule": "cant_lose cant_win hand_limit(Number) hand_limit_change(Number) untap_limit(Number,Selector)",
}
WITHOUT_OTHER = "loses_game"
REPLACEMENTS = {"loses_game": "instead"}
