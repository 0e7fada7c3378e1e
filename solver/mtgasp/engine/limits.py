"""The stated limits of a search (docs/limits.md). Reaching one is the status `limit`, never an answer."""

MOST_STATES = 200_000
"""At any one time in one search, and answers of one stage."""

MOST_COUNTED = 20_000_000
"""Answers of one stage that are only counted."""

MOST_ROUNDS = 2_000
"""Resolutions and steps of the turn on the way to one goal."""

MOST_STAGES = 50_000
"""Stages on one path to one goal."""

LARGEST_NUMBER = 1_000_000
"""As largest_number/1 in asp/interface/driver.lp."""
