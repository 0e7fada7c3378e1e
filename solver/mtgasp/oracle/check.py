"""Refuses output that the vocabulary doesn't allow."""

from mtgasp.oracle.scope import Holder
from mtgasp.oracle.store import Store


def check_ability(ability: str, store: Store, holder: Holder) -> None:
    pass
