"""What the text of one ability has mentioned so far, and so what its pronouns can mean."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import Cost, Keyword, Node, Pronoun, Quoted, RefusalError, Token, all_of, is_a, parts, walk
from mtgasp.oracle.type_names import PERMANENT_TYPES

PLAYER = frozenset({"player"})
ONE_PLAYER = ("var", "one_player")
"""The player whom a test is read for, in turn."""


@dataclass(frozen=True)
class Holder:
    """All that the reading of a line may depend on, of the card that has it."""

    is_spell: bool = False
    """An instant or sorcery."""
    has_power: bool = True
    has_x: bool = False
    is_aura: bool = False
    given: frozenset[str] = frozenset()
    """The variables that its additional cost binds."""
    cycles_for_x: bool = False
    is_land: bool = False


@dataclass(frozen=True)
class Referent:
    now: Node
    """What an instruction acts on: after a change of zones, the new object (400.7)."""
    was: Node
    """What "its power" and "its controller" read (608.2h)."""
    words: frozenset[str]
    zone: str | None = None
    plural: bool = False
    clause: int = 0
    faint: bool = False
    """Mentioned only in passing: "it" means this only when it can mean nothing else."""
    unsure: bool = False
    """A pronoun that lands here is refused."""
    named: frozenset[str] = frozenset()
    """The words by which "that ..." means this even while it is faint."""
    of_event: bool = False
    """Named by the event that triggered, or is being replaced."""
    spent: bool = False
    """Given up as a cost, and so no likelier than what was named before it."""
    first: Node = None
    """What `now` was before it changed zones."""

    @property
    def origin(self) -> Node:
        return self.first or self.now

    @property
    def is_player(self) -> bool:
        return self.words == PLAYER

    @property
    def in_play(self) -> Node:
        """For a verb that means nothing elsewhere, where a card in another zone is a sign of a misreading."""
        if self.zone in ("graveyard", "exile", "hand", "stack", "lifted", "top", "bottom", "elsewhere"):
            raise RefusalError("it is not on the battlefield by then")
        return self.now

    def answers_to(self, word: str) -> bool:
        if word == "permanent" and self.words & set(PERMANENT_TYPES):
            return True
        return word in self.words or (word == "card" and self.zone not in ("battlefield", "stack", None))


@dataclass
class Scope:
    holder: Holder
    store: Store
    compile: Callable[[Keyword | Quoted | Token], list[str]]
    """Gives the ids of granted abilities, and of tokens."""
    finish: Callable[[Node, "Scope"], Node]
    """Reads the whole effect of an ability nested in this one."""
    price: Callable[[Cost, "Scope"], str]
    """Gives the id of a cost."""
    numbers: Iterator[int] = field(default_factory=lambda: count(1))
    facts: list[Node] = field(default_factory=list)
    referents: list[Referent] = field(default_factory=list)
    me: Referent = field(default_factory=lambda: Referent("self", "self", frozenset()))
    given: dict[str, Referent] = field(default_factory=dict)
    removed: dict[Node, Node] = field(default_factory=dict)
    """How many counters of each kind its cost removes."""
    preparations: list[Node] = field(default_factory=list)
    """Instructions, such as choices, that must come before the one being read."""
    clause: int = 0
    actor: Node = "you"
    doer: Referent | None = None
    last_damage: tuple[Referent, Node] | None = None
    that_much: Node = None
    x: Node = "x"
    done: Node = None
    """The condition that "if you do" tests, where the last instruction has one."""
    earlier: bool = False
    """Reading words that are tested before the instruction that they follow."""
    later: bool = False
    """Reading an ability that this one starts or triggers."""
    lifted: Node = None
    """The variable of cards that are out of their library."""
    lifted_one: bool = False
    left_lifted: int | None = None
    """The most of them that can still be out, where that is known."""
    is_optional: bool = False
    """Reading words that may not be carried out."""
    library: Node = None
    """Whose library they are from."""
    searching: bool = False
    defender: Node = "defending_player"
    target_condition: Node = None
    first_slot: int = 1
    palette: Node = None
    rounding: int | None = None
    duration: Node = None
    may_target: bool = True
    results: dict[str, Node] = field(default_factory=dict)
    """What a flip, a roll, a clash, a vote or a prevention came to."""
    each_one: Referent | None = None
    """In a loop, the member that stands where the text named them all."""
    subject: Referent | None = None
    """Of the continuous effect being read."""
    listed: Referent | None = None
    """The earlier member of a list, as in "each opponent and each creature they control"."""
    triggered: bool = False
    entering: bool = False
    """Reading what happens as the card enters."""
    replacing: bool = False
    """Reading a sentence that ends in "instead"."""

    def note_who(self, instruction: Node, player: Node) -> None:
        """For "each player who does" or "who can't": a test of `var(one_player)`, if the instruction gives one."""
        steps = [step for step in walk(instruction) if is_a(step, "choose", "collect")]
        relations = [
            all_of(("var", step[2]), (part[0], ONE_PLAYER))
            for step in steps
            for part in parts("and", step[-1])
            if step[0] == "choose" and part in (("owned_by", player), ("controlled_by", player))
        ]
        agreed = [all_of(("var", step[1]), ONE_PLAYER) for step in steps if step[0] == "collect" and step[2] == player]
        found = relations or agreed
        self.results = {name: value for name, value in self.results.items() if name != "did"}
        if len(found) == 1 and len(steps) <= 2:
            self.results["did"] = ("count", found[0])

    def weighed(self, test: Node) -> Node:
        """A condition gives "the difference" its meaning, or "that many" if it is on excess damage."""
        if test == ("so_far", "excess"):
            self.that_much = test
        if is_a(test, "compare") and test[1] in ("lt", "gt"):
            more, less = test[2:] if test[1] == "gt" else test[:1:-1]
            self.results = self.results | {"difference": ("minus", more, less)}
        return test

    def saved(self) -> Callable[[], None]:
        """A function that puts the scope back as it is now."""
        state, facts, preparations = vars(self) | {"given": dict(self.given)}, [*self.facts], [*self.preparations]

        def restore() -> None:
            vars(self).update(state)
            self.facts[:], self.preparations[:] = facts, preparations

        return restore

    def fresh(self) -> int:
        return next(self.numbers)

    @property
    def x_is_open(self) -> bool:
        return self.x == "x" and self.triggered and not self.holder.has_x and not self.holder.cycles_for_x

    @property
    def slots(self) -> list[Node]:
        return [fact for fact in self.facts if fact[0] == "target"]

    def mention(self, referent: Referent, faint: bool = False) -> Referent:
        referent = replace(referent, clause=self.clause, faint=faint)
        if self.actor == "each_actor" and referent.plural and not referent.is_player:
            # "It" would mean each player's own, which no selector can say.
            self.referents = [*self.referents, replace(referent, now=("each", referent.now), plural=False, unsure=True)]
        self.referents = [*(each for each in self.referents if each.now != referent.now), referent]
        return referent

    def moved(self, old: Referent, now: Node, zone: str) -> None:
        """Later words mean the new object. On the battlefield, they also read it there."""
        new = replace(
            old,
            now=now,
            was=now if zone == "battlefield" else old.was,
            zone=zone,
            words=old.words | {"card"},
            first=old.origin,
        )
        self.referents = [each for each in self.referents if each.now != old.now]
        if old.now == self.me.now:
            self.me = new
        self.mention(new)

    def record(self, verb: str, referent: Referent) -> None:
        """For "the exiled card" and "exiled this way", which are unsure once two instructions have done it."""
        self.given[verb] = replace(referent, unsure=verb in self.given)

    def recall(self, verb: str) -> Referent:
        if verb not in self.given or self.given[verb].unsure:
            raise RefusalError(f"there is no telling what was {verb}")
        return self.given[verb]

    def antecedent(self, pronoun: Pronoun, role: str) -> Referent:
        """`role` is `doer` for a subject, `tested` for a condition's, `operand` for an object, `permanent` for
        one that no spell could be, `changed` for the subject of a continuous effect, or `inner`."""
        found = [each for each in self.referents if self._fits(each, pronoun)]
        if pronoun.word == "either":
            found = [each for each in found if "player" in each.words and not each.is_player] or found
        if role in ("doer", "changed") or self.earlier:
            found = [each for each in found if "drawn" not in each.words]
        if role in ("operand", "permanent"):
            # Within one clause, the same thing would be "itself".
            found = [each for each in found if each.clause != self.clause] or found
        if role in ("permanent", "changed"):
            away = {"hand", "elsewhere"} | ({"stack"} if role == "permanent" else set())
            found = [each for each in found if each.zone not in away or (each.first and not each.spent)] or found
        passing = [each for each in found if each.faint]
        found = [each for each in found if not each.faint] or found
        if not found:
            raise RefusalError("a pronoun refers to nothing")
        latest = found[-1]
        named = [each for each in (*found, *passing) if pronoun.word in each.named and not each.unsure]
        if named and latest.of_event:
            return named[0]
        rivals = [each for each in found[:-1] if each.clause == latest.clause and each.is_player == latest.is_player]
        if latest.now == self.me.now and role == "inner" and self.doer is None:
            rivals += [
                each for each in found[:-1] if each.zone != "stack" and each.clause < latest.clause == self.clause
            ]
        if latest.spent:
            rivals += found[:-1]
        if not latest.faint:
            beside = [each for each in passing if each.clause == latest.clause and each.was != latest.was]
            rivals += [each for each in beside if self._vies(each, latest, pronoun)]
        if rivals or (latest.unsure and not (latest.is_player and pronoun.plural)):
            raise RefusalError("a pronoun could refer to more than one thing")
        return latest

    def _vies(self, passing: Referent, latest: Referent, pronoun: Pronoun) -> bool:
        """Whether what a clause named in passing is as likely as its topic."""
        if pronoun.word is not None:
            return bool(passing.named) and latest.of_event and latest.was != "self" and passing.zone == latest.zone
        if "dealer" not in passing.words:
            return False
        return passing.was != "self" or (self.earlier and self.holder.has_power)

    def as_doer(self, doer: Referent) -> Referent:
        """ "Its power" in a clause whose subject has one, unless something else is as likely."""
        for each in self.referents:
            is_rival = each.was != doer.was and not each.faint and each.zone != "stack" and self._fits(each, Pronoun())
            if is_rival and (each.clause == self.clause or doer.faint):
                raise RefusalError("a pronoun could refer to more than one thing")
        return doer

    def _fits(self, referent: Referent, pronoun: Pronoun) -> bool:
        is_me = referent.now == self.me.now
        if "hand" in referent.words or ("counted" in referent.words and not (pronoun.word and pronoun.plural)):
            return False
        if pronoun.word == "player":
            return "player" in referent.words and (referent.plural or not pronoun.plural)
        if pronoun.word == "either":
            if referent.words == {"card"} and not pronoun.plural:
                return False
            return not is_me and ("player" in referent.words or referent.plural == pronoun.plural)
        if referent.is_player or referent.plural != pronoun.plural:
            return False
        if pronoun.word is None:
            return True
        return referent.answers_to(pronoun.word) and (not is_me or pronoun.word == "card")

    def works_in(self, zone: str) -> None:
        """113.6m: an ability that takes its card out of a zone works there, unless it has just put it there."""
        if self.me.now == "self":
            self.facts.append(("works_in", zone))
            self.me = replace(self.me, zone=zone)
        elif self.me.zone != zone:
            raise RefusalError("the card would be in another zone by then")


def unmoved(before: list[Referent], after: list[Referent]) -> list[Referent]:
    """For words that are read in place of an instruction: what it named, in its order, but still where it was."""
    found = {}
    for each in after:
        old = next((old for old in before if each.now == old.now or each.origin in (old.now, old.origin)), None)
        if old is not None:
            each = replace(old, clause=each.clause, faint=each.faint)
        elif each.origin in ("self", "host") or is_a(each.origin, "target"):
            each = replace(each, now=each.origin, was=each.origin, zone=each.zone if each.now == each.origin else None)
        elif not each.is_player or each.unsure:
            each = replace(each, unsure=True)
        found[each.now] = each
    return sorted(found.values(), key=lambda each: each.clause)


def either_way(scope: Scope, before: list[Referent], me: Referent, conditional: bool) -> None:
    """After words that may not have been carried out, what they moved may be in either place."""
    kept = {each.now for each in scope.referents}
    for old in before:
        if old.now not in kept:
            # A lifted card is named with `lifted`, which is right whether or not it was moved.
            either = old if old.zone == "lifted" else replace(old, now=("unsure",), zone=None, first=old.origin)
            moved = next((each for each in scope.referents if each.origin == old.origin), old)
            either = replace(either, clause=moved.clause, faint=moved.faint)
            scope.referents = [*(each for each in scope.referents if each.was != old.was), either]
    # A later sentence about a target named here may be meant to share the condition.
    known = {each.was for each in before}
    scope.referents = [
        replace(each, unsure=True) if is_a(each.now, "target") and each.was not in known and conditional else each
        for each in scope.referents
    ]
    if scope.me != me:
        scope.me = replace(me, now=("or", me.now, scope.me.now))
