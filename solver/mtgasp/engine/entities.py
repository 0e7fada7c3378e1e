"""The entities in a fact: objects, abilities on the stack, effects and events, all named o0, o1 and so on."""

import re
import sys
from typing import NamedTuple

from mtgasp.engine.memo import Memo

_ENTITY = re.compile(r'"(?:[^"\\]|\\.)*"|\b(o\d+)\b')


class Form(NamedTuple):
    """A fact with its entities taken out."""

    template: str
    entities: tuple[str, ...]
    owner: str | None
    """The entity whose attribute it is."""


def _form(fact: str) -> Form:
    entities = tuple(map(sys.intern, filter(None, _ENTITY.findall(fact))))
    template = _ENTITY.sub(lambda match: "@" if match[1] else match[0], fact) if entities else fact
    return Form(sys.intern(template), entities, entities[0] if template.partition("(")[2].startswith("@") else None)


forms = Memo(_form)


def is_entity(term: object) -> bool:
    return isinstance(term, str) and term[0] == "o" and term[1:].isdigit()


def entity_number(entity: str) -> int:
    return int(entity[1:])
