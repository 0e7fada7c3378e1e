"""The last pass: refuses output that docs/vocabulary.md doesn't allow, whatever text it came from."""

import re
from functools import cache

from mtgasp.oracle.payments import announces_x
from mtgasp.oracle.scope import Holder
from mtgasp.oracle.store import Store, is_id
from mtgasp.oracle.tree import Node, RefusalError, is_a, parts, walk
from mtgasp.oracle.vocabulary import INCLUDES, REPLACEMENTS, SIMULTANEOUS, VOCABULARY, WITH_AMOUNT, WITHOUT_OTHER
from mtgasp.terms import functor, show

_NEED_BINDING: tuple[str, ...] = (
    "x",
    "subject",
    "other",
    "target_count",
    "just_produced",
    "enter_tapped",
    "enter_with",
    "so_far",
)
_NEED_BINDING += ("turn_away",)
_LINKED = ("chosen_color", "chosen_type", "the_chosen_color", "linked", "chosen_name", "chosen_player", "chosen_number")
_GROUPINGS = {"once_per_batch": {"subject", "other"}, "once_per_other": {"subject"}, "once_per_subject": {"other"}}
"""The roles that differ among the events of one trigger."""
_LINKED_LATER = ("gain_others",)
"""What links.py replaces with words of the vocabulary."""
_DEALING = {"damage", "divided_damage", "fight"}
_TALLIED = {"damage": _DEALING, "excess": _DEALING, "loses_life": {*_DEALING, "lose_life"}, "gains_life": {"gain_life"}}
_LIBRARY = ("zone", "library")


def check_ability(ability: str, store: Store, holder: Holder) -> None:
    _Checker(store, holder).ability(ability, set())


@cache
def _members(sort: str) -> tuple[dict[tuple[str, int], tuple[str, ...]], frozenset[str]]:
    """The words of a sort with all that it includes, and the open sorts among them."""
    words, opened = dict(VOCABULARY.get(sort, {})), frozenset() if sort in VOCABULARY else frozenset({sort})
    for inner in INCLUDES.get(sort, ()):
        words |= _members(inner)[0]
        opened |= _members(inner)[1]
    return words, opened


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise RefusalError(reason)


class _Checker:
    """`known` holds what may be read at a place: variables, targets, `x`, and words that need a context."""

    def __init__(self, store: Store, holder: Holder) -> None:
        self.store, self.holder = store, holder

    def ability(self, name: str, captured: set[Node], started: bool = False) -> None:
        facts = self.store.entries[name]
        known = captured | self._context(facts, started)
        slots = {("target", fact[1]) for fact in facts if fact[0] == "target"}
        for fact in facts:
            if fact[0] == "activated":
                known |= {"x"} if announces_x([part for _, part in self.store.entries[fact[1]]]) else set()
                self.term(fact[1], "Cost", known)
        known |= {("var", fact[1]) for fact in facts if fact[0] == "upon_triggering"}
        for fact in facts:
            here = set(known)
            if fact[0] in ("effect", "rider", "produces", "distinct", "target_if", "divides", "together_as"):
                here |= slots | {"so_far"}
            elif fact[0] in ("target", "condition"):
                # Targets are chosen, and restrictions tested, before costs are paid.
                here = {each for each in here if not is_a(each, "var") or each in captured or each[1] == "amount"}
                if fact[0] == "condition" and any((each,) in facts for each in _GROUPINGS):
                    here.discard(("var", "amount"))
            elif fact[0] == "trigger":
                here = set(captured)
            elif fact[0] == "additional_cost" and self.holder.has_x:
                here.add("x")
            elif fact[0] == "changes_cost":
                here |= {"subject", "target_count"} if fact[1] == "self" else {"subject"}
            elif fact[0] == "afterwards":
                here.add(("var", "prevented"))
            elif fact[0] == "modifies":
                here.add(("var", "each"))
            self.term(fact if len(fact) > 1 else fact[0], "AbilityFact", here)
            _check_fact(fact, facts, started)
        _require(len({fact[1] for fact in facts if fact[0] == "modifies"}) < 2, "changes to different sets of objects")

    def _context(self, facts: tuple[Node, ...], started: bool) -> set[Node]:
        known: set[Node] = set()
        if ("spell",) in facts:
            known |= {("var", name) for name in self.holder.given} | ({"x"} if self.holder.has_x else set())
        # 107.3m: outside its entering, a permanent's X is 0.
        if self.holder.has_x and not self.holder.is_spell and not started:
            known.add("x")
        contexts = [self._of_event(fact[1], started) for fact in facts if fact[0] in ("trigger", "replaces")]
        shared = set.intersection(*contexts) if contexts else set()
        for grouping, lost in _GROUPINGS.items():
            if (grouping,) in facts:
                shared = (shared - lost) | {("var", "those"), ("var", "amount")}
        known |= shared
        return known

    def _of_event(self, event: Node, started: bool) -> set[Node]:
        name = functor(event[1])
        known: set[Node] = {"subject"} if name in WITHOUT_OTHER else {"subject", "other"}
        if name in WITH_AMOUNT:
            known.add(("var", "amount"))
        if name == "tapped_for_mana" and event[0] == "on":
            known.add("just_produced")
        if name == "activates" and event[2] == "self" and self.holder.cycles_for_x:
            known.add("x")
        if name in ("enters", "cast") and event[2] == "self" and not started:
            known |= {"x"} if self.holder.has_x else set()
            known |= {"enter_tapped", "enter_with", "turn_away"} if event[0] == "would" else set()
        return known

    def term(self, term: Node, sort: str, known: set[Node]) -> None:
        words, opened = _members(sort)
        word, arguments = (term[0], term[1:]) if isinstance(term, tuple) else (term, ())
        sorts = () if term in _LINKED_LATER else words.get((word, len(arguments)))
        if sorts is None:
            _require(
                any(self._is_open(term, each, known) for each in opened), f"the vocabulary can't say {_brief(term)}"
            )
            return
        if word in _NEED_BINDING and sort != "Part":
            _require(word in known, f"{'X' if word == 'x' else word} has no meaning there")
        _require(term != _LIBRARY or _LIBRARY in known, "a library is read outside a search")
        _require(word != "related" or known & {("var", "chooser"), _LIBRARY}, "a set that nobody chooses")
        if sort == "Instruction":
            _check_instruction(term)
        if word in ("enter_as", "on_entering") and is_id(term[-1]):
            # 107.3m: an exception to how a copy enters can read the X of the spell.
            for argument, inner in zip(arguments[:-1], sorts, strict=False):
                self.term(argument, inner, known)
            self.ability(term[-1], set())
            return
        if word in ("start", "reflex"):
            captured = {fact[1] for fact in self.store.entries[term[1]] if fact[0] == "captures"}
            _require(captured - {"self"} <= known, "an effect reads something that its maker doesn't have")
            self.ability(term[1], captured, started=True)
            if word == "start":
                self.term(term[2], "Duration", known)
            return
        temporary = {"choose": ("var", "chooser"), "search": _LIBRARY}.get(word)
        known |= {temporary} if temporary else set()
        for argument, inner in zip(arguments, sorts, strict=True):
            self.term(argument, inner, known)
        known.discard(temporary)
        if sort == "Part" and word == "x":
            known.add("x")

    def _is_open(self, term: Node, sort: str, known: set[Node]) -> bool:
        match sort:
            case "Number":
                return isinstance(term, int)
            case "String":
                return term == ("own_name",) or (isinstance(term, str) and term.startswith('"'))
            case "Constant":
                return isinstance(term, str) and re.fullmatch(r"[a-z]\w*", term) is not None
            case "Var" | "Slot":
                _require(("var" if sort == "Var" else "target", term) in known, "it reads something not yet chosen")
            case "NewVar":
                known |= set() if term == "none" else {("var", term)}
            case "Ability":
                _Checker(self.store, Holder()).ability(term, set())
                if any(is_a(fact, "protection") for fact in self.store.entries[term]):
                    return True  # asp/ reads its quality as the giver would.
                inside = walk([list(self.store.entries[each]) for each in self.store.reachable(term)])
                _require(
                    not any(each in _LINKED or is_a(each, "paid") for each in inside),
                    "a granted ability is linked to its giver",
                )
            case "Cost" | "Card":
                # X is chosen before any part of the cost is paid.
                for fact in sorted(self.store.entries[term], key=lambda fact: not is_a(fact[1], "x")):
                    self.term(fact, f"{sort}Fact", known)
        return True


def _brief(term: Node) -> str:
    return "what a pronoun means" if term in (None, ("unsure",)) else f"{functor(term)} there"


def _check_instruction(instruction: Node) -> None:
    if is_a(instruction, "then"):
        _require(not is_a(instruction[1], "then"), "a sequence within a sequence")
    elif is_a(instruction, "together"):
        _require(all(is_a(each, *SIMULTANEOUS) for each in instruction[1:]), "those can't happen at one moment")
        members = [each[3] if is_a(each, "create") else each for each in parts("together", instruction)]
        _require(len(set(members)) == len(members), "the same thing twice at one moment")
    elif is_a(instruction, "choose"):
        is_related = any(is_a(each, "related") for each in walk(instruction[5]))
        _require(instruction[3] == 0 or not is_related, "a set that may not exist must be chosen")
        _require(instruction[1] != "chance" or instruction[3] == instruction[4], "a chosen number of random cards")
    elif is_a(instruction, "may", "may_pay"):
        _require(instruction[1] not in ("player", "opponent"), "several players decide as one")


def _check_fact(fact: Node, facts: tuple[Node, ...], started: bool) -> None:
    match fact:
        case ("trigger", ("on", event, _, _)):
            _require(event != "creates_tokens", "creating tokens triggers nothing")
        case ("replaces", ("would", event, subject, _), how):
            _require(functor(how) in REPLACEMENTS.get(functor(event), ()), f"{show(event)} can't be replaced so")
            _require(functor(how) != "first" or subject == "self", '"as enters" on another permanent')
            _require(
                started or not (functor(how) == "shield" or (is_a(how, "redirect") and len(how) == 3)),
                "a shield that never runs out",
            )
            _check_lifts(how)
        case ("rule", _, "cant_attack" | "must_attack" | "ignores_defender"):
            _require("defending_player" not in walk(list(facts)), "no player is defending before the attack")
        case ("rule", selector, ("cant_be_blocked_by", _)) if selector != "self" and not started:
            _require("defending_player" not in walk(list(facts)), "each attacker may have its own defending player")
        case ("produces", mana) if not any(each[0] == "target" for each in facts):
            paid_for = any(each[0] == "activated" for each in facts)
            _require(paid_for or not any(is_a(each, "var") for each in walk(mana)), "mana that reads an earlier choice")
        case ("spend_only", spells):
            _require(
                not any(
                    each in ("self", "linked") or is_a(each, "targets", "targets_only", "paid") for each in walk(spells)
                ),
                "restricted mana that reads its source, or how a spell is cast",
            )
        case ("of_at_least", _):
            _require(any(each[0] == "replaces" for each in facts), "a trigger on an amount of mana")
        case ("modifies", selector, change) if started:
            _require(selector in ("self", "subject", "other") or is_a(selector, "target", "var"), "an unfixed set")
            if is_a(change, "boost", "set_power", "set_toughness"):
                _require(all(isinstance(n, int) or is_a(n, "number") for n in change[1:]), "an unfixed amount")
        case ("afterwards" | "as_attacks", instruction):
            _check_lifts(instruction)
        case ("effect", instruction):
            _check_lifts(instruction)
            _check_tallies(instruction, set())
            if ("spell",) not in facts and not any(each[0] == "target" for each in facts):
                _check_mana_ability(instruction, facts)


def _check_lifts(effect: Node) -> None:
    nodes = list(walk(effect))
    for index, node in enumerate(nodes):
        if is_a(node, "lift", "search"):
            cards = ("var", node[3 if node[0] == "lift" else 2])
            later = nodes[index:]
            moved = any(is_a(each, "move") and _takes_all(each[1], cards) for each in later)
            _require(moved, "cards are left out of the library")
            _require(node[0] == "lift" or any(is_a(each, "shuffle") for each in later), "a search with no shuffle")


def _check_tallies(instruction: Node, earlier: set[str]) -> set[str]:
    """ "That much" can't mean what only the other branch deals. Gives the words that may have been carried out."""
    for step in parts("then", instruction):
        is_fork = is_a(step, "if", "may", "may_pay")
        words = list(walk(list(step[1:-2]) if is_fork else step))
        own = {each[0] for each in words if isinstance(each, tuple)}
        for tally in (each[1] for each in words if is_a(each, "so_far")):
            _require((earlier | own - {functor(step)}) & _TALLIED[tally], '"that" refers to nothing')
        earlier = earlier.union(own, *(_check_tallies(each, earlier) for each in (step[-2:] if is_fork else ())))
    return earlier


def _takes_all(selector: Node, cards: Node) -> bool:
    if is_a(selector, "or"):
        return cards in parts("or", selector)
    first, *others = parts("and", selector)
    return first == cards and ("lifted" in others or all(is_a(each, "owned_by") for each in others))


def _check_mana_ability(effect: Node, facts: tuple[Node, ...]) -> None:
    """Payment puts the mana of a mana ability in the pool of the player who is paying."""
    pools = {node[1] for node in walk(effect) if is_a(node, "add_mana")}
    for fact in facts:
        allowed: set[Node] = pools
        if fact[0] == "activated":
            allowed = {"you"}
        elif fact[0] == "trigger" and fact[1][1] == "tapped_for_mana":
            _, _, subject, other = fact[1]
            yours = other == "you" or subject == "self" or ("controlled_by", "you") in parts("and", subject)
            allowed = {"other", ("controller_of", "subject"), *(["you"] if yours else [])}
        _require(pools <= allowed, "a mana ability that adds to another player's pool")
