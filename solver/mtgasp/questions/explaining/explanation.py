"""An explanation: sentences, with the rules and cards that they name."""

from dataclasses import dataclass
from typing import Any, NamedTuple


class Sentence(NamedTuple):
    words: str
    """Without its full stop."""
    rules: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.words} ({', '.join(self.rules)})." if self.rules else f"{self.words}."


@dataclass(frozen=True)
class Explanation:
    holds: bool
    """Whether the play is legal, or the condition true."""
    sentences: tuple[Sentence, ...]

    @property
    def rules(self) -> list[str]:
        """Numbers of the Comprehensive Rules, in the order in which they are cited."""
        return list(dict.fromkeys(rule for sentence in self.sentences for rule in sentence.rules))

    @property
    def cards(self) -> list[str]:
        return list(dict.fromkeys(card for sentence in self.sentences for card in sentence.cards))

    @property
    def text(self) -> str:
        return " ".join(map(str, self.sentences))

    def __bool__(self) -> bool:
        return self.holds

    def __str__(self) -> str:
        return self.text

    def data(self) -> dict[str, Any]:
        return {"holds": self.holds, "rules": self.rules, "cards": self.cards, "text": self.text}

    def lines(self) -> list[str]:
        return [f"  {sentence}" for sentence in self.sentences]
