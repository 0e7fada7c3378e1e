"""Scenario files: reading them as states and scripts, and writing states back as positions."""
