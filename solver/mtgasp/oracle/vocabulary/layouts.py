"""The words of docs/vocabulary-layouts.md."""

WORDS: dict[str, str] = {}
