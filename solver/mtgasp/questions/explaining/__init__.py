"""Why an answer is what it is (docs/why.md). asp/explaining picks the rules and cards; this puts them in words."""
