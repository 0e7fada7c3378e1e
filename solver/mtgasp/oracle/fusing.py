"""A last pass, for speed alone: "on the battlefield" and a card type become one word, so that a selector of creatures
doesn't have the solver look at every land."""

from mtgasp.terms import Compound, Term, functor, rewrite

_ON_BATTLEFIELD = ("zone", "battlefield")


def fused(fact: Compound) -> Compound:
    result: Compound = rewrite(fact, _fuse)
    return result


def _fuse(term: Term) -> Term | None:
    parts = _conjuncts(term)
    if _ON_BATTLEFIELD not in parts:
        return None
    for kind in parts:
        if fusion := _permanents(kind):
            for part in parts:
                if part not in (kind, _ON_BATTLEFIELD):
                    fusion = ("and", fusion, rewrite(part, _fuse))
            return fusion
    return None


def _permanents(term: Term) -> Compound | None:
    """The permanents of a card type, or of one of several."""
    if not isinstance(term, tuple) or term[0] not in ("type", "or"):
        return None
    if term[0] == "type":
        return "permanent", term[1]
    left, right = map(_permanents, term[1:])
    return left and right and ("or", left, right)


def _conjuncts(term: Term) -> list[Term]:
    return _conjuncts(term[1]) + _conjuncts(term[2]) if isinstance(term, tuple) and functor(term) == "and" else [term]
