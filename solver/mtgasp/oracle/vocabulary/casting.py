"""The words of docs/vocabulary-casting.md."""

WORDS: dict[str, str] = {}
