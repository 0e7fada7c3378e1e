"""The keywords that turn a card over, or give it another form."""

from mtgasp.oracle.keywords.definition import Definition

KEYWORDS: dict[str, Definition] = {}
ACTIONS: dict[str, str] = {}
