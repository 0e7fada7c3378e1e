"""The words of docs/vocabulary-layouts.md."""

WORDS = {
    "AbilityFact": "needs_designation(Constant) needs_counters(Counter,Number,Most)",
    "Property": "designated(Constant)",
    "Event": "designated(Constant)",
    "Instruction": "designate(Selector,Constant) undesignate(Selector,Constant)",
}
