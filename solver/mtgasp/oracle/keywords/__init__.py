"""The keyword actions and abilities of rules 701 and 702, and the predefined tokens."""

from mtgasp.oracle.keywords import abilities, actions, casting, layouts
from mtgasp.oracle.keywords.abilities import VARIANTS
from mtgasp.oracle.keywords.tokens import PREDEFINED_TOKENS

KEYWORDS = abilities.KEYWORDS | casting.KEYWORDS | layouts.KEYWORDS
ACTIONS = actions.ACTIONS | layouts.ACTIONS

__all__ = ["ACTIONS", "KEYWORDS", "PREDEFINED_TOKENS", "VARIANTS"]
