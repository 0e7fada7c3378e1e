"""What no line can settle alone: the card's name, and the links between its abilities (607)."""

from typing import TypeAlias

from mtgasp.card import CardText
from mtgasp.errors import UnsupportedError
from mtgasp.oracle.check import check_ability
from mtgasp.oracle.scope import Holder
from mtgasp.oracle.store import Store
from mtgasp.oracle.text import NAME
from mtgasp.oracle.tree import Node, RefusalError, all_of, arriving, in_order, is_a, parts, walk
from mtgasp.terms import functor, quote, rewrite

Printed: TypeAlias = list[tuple[str, str]]
"""Each ability's id and printed line."""

_COLORS, _TYPES = {"color", "color_but"}, {"creature_type", "land_type", "word"}
_CHOICES: dict[Node, set[str]] = {
    **dict.fromkeys(("chosen_color", "the_chosen_color", "add_chosen_color"), _COLORS),
    **dict.fromkeys(("chosen_type", "add_chosen_subtype", "chose_word"), _TYPES),
    "chosen_name": {"card_name"},
    "chosen_player": {"one_of"},
    "chosen_number": {"between"},
}
"""The kinds of value that each word can read."""
_GAINS_OTHERS = ("modifies", "self", "gain_others")
_BACKUP = ("named_keyword", '"backup"')


def refusal(line: str, reason: Exception | str) -> UnsupportedError:
    cause = "it is nested too deeply" if isinstance(reason, RecursionError) else str(reason).replace(NAME, "~")
    return UnsupportedError(f'can\'t read "{" ".join(line.splitlines())}" ({cause})')


def linked(text: CardText, abilities: Printed, store: Store) -> Printed:
    words = {
        ability: list(walk([list(store.entries[e]) for e in store.reachable(ability)])) for ability, _ in abilities
    }
    everything = [node for ability, _ in abilities for node in words[ability]]
    _check_links(abilities, words, everything)
    for stat, value in (("power", text.power), ("toughness", text.toughness)):
        defined = any(("defining",) in words[a] and any(is_a(n, f"set_{stat}") for n in words[a]) for a, _ in abilities)
        if "*" in (value or "") and not defined:
            raise UnsupportedError(f'no ability defines the {stat} "{value}"')

    def settled(ability: str, linking: bool) -> str:
        def change(term: Node) -> Node:
            if term == ("own_name",):
                return quote(text.name)
            if linking and is_a(term, "move") and term[2] == "exile":
                return ("move", rewrite(term[1], change), "linked_exile", term[3])
            if is_a(term, "move") and is_a(term[2], "battlefield") and "brought" in everything:
                return (*term[:2], (*term[2][:2], arriving(term[2][2], ("marked", "bringer", "self"))), term[3])
            if linking and term == ("send", "exile"):
                return ("send", "linked_exile")
            return settled(term, linking) if isinstance(term, str) and term in store.entries else None

        return store.add(ability.rsplit("_", 1)[0], [rewrite(fact, change) for fact in store.entries[ability]])

    if any(word in everything for word in ("linked", "brought", ("own_name",))):
        abilities = [(settled(each, "linked" in everything), line) for each, line in abilities]
    if "gain_others" in everything:
        abilities = [(_with_others(each, abilities, store), line) for each, line in abilities]
        for each, line in abilities:
            if "gain_others" in walk([list(store.entries[inner]) for inner in store.reachable(each)]):
                raise refusal(line, "only the card itself has other abilities")
    return _backed_up(abilities, store) if _BACKUP in everything else abilities


def _check_links(abilities: Printed, words: dict[str, list[Node]], everything: list[Node]) -> None:
    exiling = [a for a, _ in abilities if any(map(_exiles, words[a]))]
    unlinkable = any(is_a(node, "give") and node[1] == "exile" and node[3] != "self" for node in everything)
    costs = [node[1] for node in everything if is_a(node, "optional_cost", "alternative_cost", "either_cost")]
    ways = {node[1] for node in everything if is_a(node, "way")}
    values = [each for node in everything if is_a(node, "choose_value") for each in parts("alternatives", node[2])]
    chosen = set(map(functor, values))
    for ability, line in abilities:
        for node in words[ability]:
            if node == "linked" and (len(exiling) != 1 or unlinkable or ability in exiling):
                raise refusal(line, "no one ability exiles the card that it refers to")
            if is_a(node, "paid", "times_paid", "optional_cost", "alternative_cost"):
                if costs.count(node[1]) > 1 or (node[1] not in costs and node[1] not in ways):
                    raise refusal(line, f"the card must have one {node[1]} cost")
            elif isinstance(node, str | tuple) and functor(node) in _CHOICES and not _CHOICES[functor(node)] & chosen:
                raise refusal(line, "nothing is chosen")


def _exiles(node: Node) -> bool:
    return node == ("send", "exile") or (is_a(node, "move") and node[2] == "exile")


def _with_others(ability: str, abilities: Printed, store: Store) -> str:
    """707.9a: "except it has its other abilities"."""
    gains = [("modifies", "self", ("gain", each)) for each, _ in abilities if each != ability]

    def change(term: Node) -> Node:
        facts = store.entries.get(term, ()) if isinstance(term, str) else ()
        if _GAINS_OTHERS not in facts:
            return None
        return store.add("a", [*(fact for fact in facts if fact != _GAINS_OTHERS), *gains])

    return store.add("a", [rewrite(fact, change) for fact in store.entries[ability]])


def _backed_up(abilities: Printed, store: Store) -> Printed:
    """702.165a: another creature that gets the counters also gains the abilities printed below."""

    def completed(place: int, ability: str, line: str) -> str:
        if _BACKUP not in store.entries[ability]:
            return ability
        below = [each for each, _ in abilities[place:] if _BACKUP not in store.entries[each]]
        gains = store.add(
            "a", [*(("modifies", ("target", 1), ("gain", a)) for a in below), ("captures", ("target", 1))]
        )
        lends = ("if", ("count", all_of(("target", 1), ("non", "self"))), ("start", gains, "end_of_turn"), "nothing")
        facts = [("effect", in_order(f[1], lends)) if f[0] == "effect" else f for f in store.entries[ability]]
        try:
            check_ability(whole := store.add("a", facts), store, Holder())
        except RefusalError as reason:
            raise refusal(line, reason) from None
        return whole

    return [(completed(place, *each), each[1]) for place, each in enumerate(abilities)]
