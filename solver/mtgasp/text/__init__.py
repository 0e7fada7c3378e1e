"""Boards and plays as text."""
