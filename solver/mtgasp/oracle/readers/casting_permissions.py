"""Leave to play cards becomes an offer during resolution, or an effect that lasts."""

from dataclasses import replace

from mtgasp.oracle.handlers import instruction_of, term_of
from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import describe, refer, resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.started import fixed, start
from mtgasp.oracle.tree import Keyword, Node, Quoted, RefusalError, all_of, chain, in_order, is_a, parts, walk

_NO_CARDS_THERE = ("battlefield", "stack", "stack_or_ability", "top", "bottom", "bottom_random")


@instruction_of("permit")
def _permit(node: Node, scope: Scope) -> Node:
    _, source, spells, terms, number, duration = node
    if scope.actor == "each_actor" and (duration or scope.duration):
        raise RefusalError("each player would need leave of their own")
    duration = duration or scope.duration
    cards = _cards(source, scope, lasting=duration is not None)
    plain = [resolve(term, scope) for term in terms if term != "hasty"]
    if duration is not None:
        return _lasting(cards, resolve(spells, scope), plain, number, duration, scope)
    if number == "all" and is_a(source, "where"):
        raise RefusalError("leave to play cards with no duration")
    if number in ("any", "all") or (number == "named" and cards.plural and "encoded" not in walk(cards.now)):
        plain.append("any_number")
    spell = scope.fresh()
    offer = ("offer_cast", scope.actor, cards.now, resolve(spells, scope), chain("also", plain) or "usual", spell)
    haste = _hasty(("var", spell), scope) if "hasty" in terms else "nothing"
    scope.mention(Referent(("var", spell), ("var", spell), frozenset({"spell"}), "stack"), faint=True)
    scope.done = ("count", ("var", spell))
    return in_order(offer, haste)


def _cards(source: Node, scope: Scope, lasting: bool) -> Referent:
    if is_a(source, "self_from"):
        return refer(("self_in", source[1][0]), scope)
    if is_a(source, "where"):
        selector = resolve(source[1], scope)
        return Referent(selector, selector, frozenset({"card"}), "exile" if selector == "linked" else None, plural=True)
    cards = operand(source, scope)
    if cards.zone in _NO_CARDS_THERE or cards.is_player or (lasting and cards.zone == "lifted"):
        raise RefusalError("it is not a card that could be played from where it is")
    return cards


def _lasting(cards: Referent, spells: Node, terms: list[Node], number: str, duration: Node, scope: Scope) -> Node:
    if duration == "while_exiled":
        if cards.zone != "exile":
            raise RefusalError("it is not in exile")
        duration = "forever"
    selector = cards.now
    # 611.2c doesn't fix the cards of a zone, but those that a reference names must be.
    if not any(is_a(part, "zone", "or", "library_top") for part in parts("and", selector)) and not is_a(
        selector, "var", "target"
    ):
        scope.preparations.append(("select", scope.fresh(), selector))
        selector = ("var", scope.preparations[-1][1])
    player = "player" if "owners_only" in terms else fixed(scope.actor, scope, "owner_of", "controller_of")
    rule = ("rule", selector, ("playable", player, spells, chain("also", terms) or "usual"))
    return start([rule, *([("used_up",)] if number == "one" else [])], duration, scope)


def _hasty(spell: Node, scope: Scope) -> Node:
    """702.62a"""
    haste = [("follows",), ("modifies", spell, ("gain", *scope.compile(Keyword("haste"))))]
    effect = start(haste, ("as_long_as", ("count", all_of(spell, ("controlled_by", "you")))), scope)
    return ("if", ("count", all_of(spell, ("type", "creature"))), effect, "nothing")


@term_of("exile_instead")
def _exile_instead(_: Node, scope: Scope) -> Node:
    exiling = ("replaces", ("would", "to_graveyard", "self", "anything"), ("send", "exile"))
    return scope.store.add("a", [exiling, ("while_on_stack",)])


@instruction_of("dig")
def _dig(node: Node, scope: Scope) -> Node:
    wanted = all_of(*(part for part in parts("and", node[1].objects) if part != ("non", "token")))
    test = describe(replace(node[1], objects=wanted), scope, zoned=False)
    every, last = (("var", scope.fresh()) for _ in range(2))
    scope.record("dug", Referent(every, every, frozenset({"card"}), "exile", plural=True))
    # "The exiled card" could be the last, and "cards exiled this way" all of them.
    scope.given["exiled"] = replace(scope.given["dug"], unsure=True)
    scope.mention(Referent(last, last, node[1].words, "exile", plural=scope.actor == "each_actor"))
    scope.done = None
    return ("dig", scope.actor, test, every[1], last[1])


@instruction_of("airbend")
def _airbend(node: Node, scope: Scope) -> Node:
    """701.65a"""
    exile = scope.finish(("move", node[1], "exile"), scope)
    cards = scope.recall("exiled")
    return in_order(
        exile, _lasting(cards, "anything", [resolve(node[2], scope), "owners_only"], "named", "forever", scope)
    )


@instruction_of("encode")
def _encode(_: Node, scope: Scope) -> Node:
    """702.99a. Its variables have names, as it runs beside the spell's own instructions."""
    creature, card = ("var", "host_creature"), ("var", "encoded_card")
    recast = Quoted(
        "Whenever this creature deals combat damage to a player, you may copy the encoded card and you may cast the "
        "copy without paying its mana cost."
    )
    encoding = in_order(
        ("move", "self", "exile", card[1]),
        ("encode", card, creature),
        start([("modifies", creature, ("gain", *scope.compile(recast)))], "forever", scope),
    )
    yours = all_of(("zone", "battlefield"), ("type", "creature"), ("controlled_by", "you"))
    choice = in_order(("choose", "you", creature[1], 0, 1, yours), ("if", ("count", creature), encoding, "nothing"))
    return ("if", ("count", all_of("self", "spell_copy")), "nothing", choice)


@instruction_of("set_aside")
def _set_aside(node: Node, scope: Scope) -> Node:
    card = operand(node[1], scope)
    if card.zone != "exile":
        raise RefusalError("it is not in exile")
    return ("designate", card.now, node[2])
