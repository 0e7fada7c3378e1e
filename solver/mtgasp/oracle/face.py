"""Runs the passes over one face of a card: tokens, syntax tree, references, facts, check."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mtgasp.card import CardText
from mtgasp.errors import MtgAspError
from mtgasp.oracle import grammar
from mtgasp.oracle.abilities import Builder
from mtgasp.oracle.check import check_ability
from mtgasp.oracle.keywords import KEYWORDS
from mtgasp.oracle.layouts.sections import gated, sectioned
from mtgasp.oracle.links import linked, refusal
from mtgasp.oracle.payments import GIVEN, announces_x
from mtgasp.oracle.printed import printed_facts
from mtgasp.oracle.scope import Holder
from mtgasp.oracle.store import Store
from mtgasp.oracle.text import NAME, mark_name, printed_lines, tokenize
from mtgasp.oracle.tree import Cost, Keyword, Node, RefusalError, is_a, walk

_WAYS_TO_CAST = [name for name, each in KEYWORDS.items() if re.search("(alternative|optional)_cost", str(each))]


@dataclass(frozen=True)
class _Reading:
    """Abilities and their facts, which any card with the same words can share."""

    abilities: tuple[str, ...]
    store: Store


@dataclass(frozen=True)
class Face:
    text: CardText
    facts: list[Node]
    """Those of all but its rules text."""
    abilities: list[tuple[str, str]]
    """Each one's id and printed line."""


def read_face(text: CardText, store: Store) -> Face:
    try:
        facts = printed_facts(text, store)
        return Face(text, facts, _abilities(text, facts, store))
    except MtgAspError as error:
        raise type(error)(f"{text.name}: {error.cause}") from None


def _abilities(text: CardText, facts: list[Node], store: Store) -> list[tuple[str, str]]:
    is_spell = ("printed_type", "instant") in facts or ("printed_type", "sorcery") in facts
    lines = sectioned(printed_lines(text.text.replace(NAME, "\ufffd")), text, facts)
    legendary = ("printed_supertype", "legendary") in facts
    parsed = [(line.printed, *_read(line.words, text.name, legendary, is_spell)) for line in lines]
    trees = [tree for _, _, _, tree in parsed]
    given = {
        GIVEN.get(part[1])
        for n in walk(trees)
        if is_a(n, "additional_cost")
        for part in n[1].parts
        if part[0] == "give"
    }
    holder = Holder(
        is_spell,
        text.power is not None,
        "{x}" in text.mana_cost.lower() or any(announces_x(price.parts) for price in _added_costs(trees)),
        ("printed_subtype", "enchantment", "aura") in facts,
        frozenset(filter(None, given)),
        any(announces_x(price.parts) for price in _keyword_costs(trees, "cycling")),
        ("printed_type", "land") in facts,
    )
    effect_lines = [(line, tokens) for line, tokens, rule, _ in parsed if rule == "effect"]
    abilities: list[tuple[str, str]] = []
    for (line, tokens, rule, _), (*_, gate) in zip(parsed, lines, strict=True):
        group = effect_lines if rule == "effect" else [(line, tokens)]
        if tokens is not group[0][1] or (
            rule == "effect" and any(("spell",) in store.entries[a] for a, _ in abilities)
        ):
            continue
        printed = "\n".join(each for each, _ in group)
        try:
            reading = _build(rule, tuple(each for _, each in group), holder)
        except (RefusalError, RecursionError) as reason:
            raise refusal(printed, reason) from None
        store.entries.update(reading.store.entries)
        abilities += [(gated(ability, gate, store), printed) for ability in reading.abilities]
    _check_casting_costs(abilities, store)
    return linked(text, abilities, store)


def _keyword_costs(trees: list[Node], *names: str) -> list[Cost]:
    keywords = [node for node in walk(trees) if isinstance(node, Keyword) and node.name in names]
    return [each.argument for each in keywords if isinstance(each.argument, Cost)]


def _added_costs(trees: list[Node]) -> list[Cost]:
    return _keyword_costs(trees, *_WAYS_TO_CAST) + [node[1] for node in walk(trees) if is_a(node, "additional_cost")]


def _check_casting_costs(abilities: list[tuple[str, str]], store: Store) -> None:
    """Equal objects to give up are one fact, so they would be paid once for both."""
    seen: set[Node] = set()
    for ability, line in abilities:
        for fact in store.entries[ability]:
            if is_a(fact, "additional_cost", "optional_cost"):
                price = str(fact[1 if fact[0] == "additional_cost" else 2])
                marks = {part for _, part in store.entries[price] if is_a(part, "give")}
                marks |= {fact[0]} if fact[0] == "additional_cost" else set()
                if marks & seen:
                    raise refusal(line, RefusalError("two of its costs could not be told apart"))
                seen |= marks


def _read(line: str, name: str, legendary: bool, is_spell: bool) -> tuple[tuple[str, ...], str, Node]:
    """The line's tokens, the rule that reads them and their tree."""
    # A name may also be an ordinary word, as on a custom card named "Flying".
    readings = dict.fromkeys([tokenize(mark_name(line, name, legendary)), tokenize(line)])
    reasons: list[Exception] = []
    for tokens in readings:
        try:
            return (tokens, *_parse(tokens, is_spell))
        except (RefusalError, RecursionError) as reason:
            reasons.append(reason)
    raise refusal(line, reasons[0])


@lru_cache(maxsize=1 << 12)
def _parse(tokens: tuple[str, ...], is_spell: bool) -> tuple[str, Node]:
    if not is_spell:
        return "line", grammar.parse("line", tokens)
    try:
        tree = grammar.parse("line", tokens)
        if all(map(_belongs_on_spell, tree)):
            return "line", tree
    except RefusalError:
        pass
    return "effect", grammar.parse("effect", tokens)


def _belongs_on_spell(ability: Node) -> bool:
    """113.3a: on an instant or sorcery, a line is an instruction unless it works outside resolution."""
    if isinstance(ability, Keyword) or is_a(ability, "activated"):
        return True
    if is_a(ability, "triggered"):
        is_own = all(event.subject in ("self", ("kept", "haunted")) for event in ability[1])
        return is_own or ("self_in", "graveyard") in walk(ability)
    return any(
        is_a(node, "facts") or (is_a(node, "cost_change", "continuous") and node[1] == "self") for node in walk(ability)
    )


@lru_cache(maxsize=1 << 12)
def _build(rule: str, lines: tuple[tuple[str, ...], ...], holder: Holder) -> _Reading:
    builder = Builder(holder, Store())
    trees = [_parse(tokens, holder.is_spell)[1] for tokens in lines]
    abilities = [builder.spell(trees)] if rule == "effect" else builder.line(trees[0])
    for ability in abilities:
        check_ability(ability, builder.store, holder)
    return _Reading(tuple(abilities), builder.store)
