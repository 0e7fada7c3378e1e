"""A last pass, for speed alone: "on the battlefield" and a card type become one word, so that a selector of creatures
doesn't have the solver look at every land."""

from mtgasp.terms import Compound, Term, functor, rewrite

_ON_BATTLEFIELD = ("zone", "battlefield")


def fused(fact: Compound) -> Compound:
    result: Compound = rewrite(fact, _fuse)
    return result


def _fuse(term: Term) -> Term | None:
    parts = _conjuncts(term)
    kind = next((part for part in parts if isinstance(part, tuple) and part[0] == "type"), None)
    if kind is None or _ON_BATTLEFIELD not in parts:
        return None
    rest = [rewrite(part, _fuse) for part in parts if part not in (kind, _ON_BATTLEFIELD)]
    fusion: Term = ("permanent", kind[1])
    for part in rest:
        fusion = ("and", fusion, part)
    return fusion


def _conjuncts(term: Term) -> list[Term]:
    return _conjuncts(term[1]) + _conjuncts(term[2]) if isinstance(term, tuple) and functor(term) == "and" else [term]
