"""A constraint solver for the rules of Magic: The Gathering."""
