"""Ground programs as data, so that they can be chained, pruned and copied. An atom is a number, and -n is `not n`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

import clingo

from mtgasp.families.symbolic import NotProvableError

TRUE, FALSE = 1, -1
new_atom = count(2).__next__


class Rule(NamedTuple):
    head: int | None
    """None in a constraint."""
    body: Sequence[int]
    chosen: bool = False
    weights: Sequence[int] | None = None
    """With these, the body holds if the weights of its true literals add up to `least`."""
    least: int = 0


class Program(list[Rule]):
    def any_of(self, literals: Iterable[int]) -> int:
        return -self.all_of(-literal for literal in literals)

    def all_of(self, literals: Iterable[int]) -> int:
        body = set(literals) - {TRUE}
        if FALSE in body:
            return FALSE
        return self._defined(Rule(None, sorted(body))) if len(body) > 1 else min(body, default=TRUE)

    def at_least(self, least: int, literals: Sequence[int], weights: Sequence[int] | None = None) -> int:
        return self._defined(Rule(None, literals, False, weights or [1] * len(literals), least)) if least > 0 else TRUE

    def choice(self) -> int:
        return self._defined(Rule(None, (), chosen=True))

    def require(self, literal: int) -> None:
        self.append(Rule(None, [-literal]))

    def choices(self) -> list[int]:
        return sorted({rule.head for rule in self if rule.chosen and rule.head})

    def pruned(self, wanted: Iterable[int] = ()) -> "Program":
        """Only the constraints, and the rules that they and those literals depend on."""
        by_head = defaultdict(list)
        for rule in self:
            by_head[rule.head].append(rule)
        kept = Program()
        waiting: list[int | None] = [None, *map(abs, wanted)]
        while waiting:
            for rule in by_head.pop(waiting.pop(), ()):
                kept.append(rule)
                waiting += map(abs, rule.body)
        return kept

    def unconstrained(self) -> tuple["Program", int]:
        """The program with an atom in place of its constraints, and the literal that says that they are met."""
        broken = new_atom()
        return Program(rule if rule.head else rule._replace(head=broken) for rule in self), -broken

    def copied(self) -> "Program":
        """With new atoms for those that it defines."""
        names = {rule.head: new_atom() for rule in self if rule.head}
        return Program(_renamed(rule, names) for rule in self)

    def after_choices(self) -> "Program":
        """The constraints, and the rules that depend on a choice."""
        readers = defaultdict(list)
        for rule in self:
            for literal in rule.body:
                readers[abs(literal)].append(rule.head)
        reached: set[int | None] = {None}
        waiting = self.choices()
        while waiting:
            reached.add(atom := waiting.pop())
            waiting += filter(None, readers.pop(atom, ()))
        return Program(rule for rule in self if rule.head in reached)

    def with_choices_made(self, made: Collection[int]) -> "Program":
        """A copy that takes each of those choices when it is offered, and no other. Most rules then can't fire."""
        rules = [rule._replace(chosen=False) for rule in self if not rule.chosen or rule.head in made]
        impossible = {rule.head for rule in self if rule.head}
        while derivable := {rule.head for rule in rules if rule.head in impossible and _may_fire(rule, impossible)}:
            impossible -= derivable
        live = Program(_without(rule, impossible) for rule in rules if _may_fire(rule, impossible))
        return live.pruned().copied()

    def is_stratified(self) -> bool:
        """If so, its choices and inputs decide all else."""
        import networkx

        edges = {(rule.head, literal) for rule in self if rule.head for literal in rule.body}
        graph: networkx.DiGraph[int] = networkx.DiGraph((head, abs(literal)) for head, literal in edges)
        loop = {atom: n for n, atoms in enumerate(networkx.strongly_connected_components(graph)) for atom in atoms}
        return all(literal > 0 or loop[head] != loop[-literal] for head, literal in edges)

    def _defined(self, rule: Rule) -> int:
        self.append(rule._replace(head=(atom := new_atom())))
        return atom


def _may_fire(rule: Rule, impossible: set[int]) -> bool:
    if rule.weights is None:
        return impossible.isdisjoint(rule.body)
    return (
        sum(weight for each, weight in zip(rule.body, rule.weights, strict=True) if each not in impossible)
        >= rule.least
    )


def _without(rule: Rule, impossible: set[int]) -> Rule:
    body = [FALSE if each in impossible else TRUE if -each in impossible else each for each in rule.body]
    return rule._replace(body=body)


def _renamed(rule: Rule, names: Mapping[int, int]) -> Rule:
    body = [names.get(literal, literal) if literal > 0 else -names.get(-literal, -literal) for literal in rule.body]
    return Rule(rule.head and names[rule.head], body, *rule[2:])


class _Recorder:
    """A clingo observer."""

    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self.has_disjunction = False

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._record(head, Rule(None, body, choice))

    def weight_rule(self, choice: bool, head: Sequence[int], least: int, body: Sequence[tuple[int, int]]) -> None:
        self._record(head, Rule(None, [each for each, _ in body], choice, [weight for _, weight in body], least))

    def _record(self, head: Sequence[int], rule: Rule) -> None:
        self.has_disjunction |= len(head) > 1 and not rule.chosen
        self.rules += [Rule(atom, *rule[1:]) for atom in head] if head or rule.chosen else [rule]


def grounded(
    rules: Iterable[str], facts: Mapping[str, int], outputs: Iterable[tuple[str, int]]
) -> tuple[Program, dict[str, int]]:
    """The rules, where each fact holds if its literal does; and the literal of each output that might be derived."""
    lines = [f"{fact}." if literal == TRUE else f"{fact} :- given_({literal})." for fact, literal in facts.items()]
    lines += [f"#external given_({literal})." for literal in set(facts.values()) - {TRUE}]
    control, recorder = clingo.Control(["--warn=none"]), _Recorder()
    control.register_observer(recorder, replace=True)  # type: ignore[arg-type]
    control.add("\n".join([*rules, *lines]))
    control.ground()
    if recorder.has_disjunction:
        raise NotProvableError("a rule counts what it derives")
    atoms = control.symbolic_atoms
    names: dict[int, int] = defaultdict(new_atom)
    names |= {atom.literal: atom.symbol.arguments[0].number for atom in atoms.by_signature("given_", 1)}
    for rule in recorder.rules:
        for literal in (rule.head or 0, *rule.body):
            names[abs(literal)]
    shown = (atom for name, arity in outputs for atom in atoms.by_signature(name, arity))
    derived = {str(atom.symbol): TRUE if atom.is_fact else names[atom.literal] for atom in shown if atom.literal}
    return Program(_renamed(rule, names) for rule in recorder.rules), derived


class Solver:
    """Takes more rules between calls, as long as they define no atom that it has seen."""

    def __init__(self, *programs: Program) -> None:
        self._control = clingo.Control(["--warn=none"])
        self._atoms: dict[int, int] = {}
        self.add(Program([Rule(TRUE, ())]), *programs)

    def add(self, *programs: Program) -> None:
        with self._control.backend() as backend:

            def known(literal: int) -> int:
                if abs(literal) not in self._atoms:
                    self._atoms[abs(literal)] = backend.add_atom()
                return self._own(literal)

            for head, body, chosen, weights, least in (rule for program in programs for rule in program):
                heads, literals = [known(head)] if head else [], list(map(known, body))
                if weights is None:
                    backend.add_rule(heads, literals, chosen)
                else:
                    backend.add_weight_rule(heads, least, list(zip(literals, weights, strict=True)), chosen)

    def model(
        self, assumed: Iterable[int], watched: Iterable[int] = (), conflicts: int | None = None
    ) -> set[int] | None:
        """For each watched literal, it or its negation, as an answer set has it. None if none was found."""
        self._control.configuration.solve.solve_limit = str(conflicts or "umax")  # type: ignore[union-attr]
        with self._control.solve(list(map(self._own, assumed)), yield_=True) as handle:
            model = handle.model()
            return model and {each if model.is_true(self._own(each)) else -each for each in watched}

    def combinations(self, literals: Collection[int], most: int, what: str) -> Iterator[set[int]]:
        """Each way in which the literals can be true and false together."""
        asking = Program()
        active = asking.choice()
        self.add(asking)
        for _ in range(most + 1):
            if (found := self.model([active], literals)) is None:
                self.add(Program([Rule(None, [active])]))
                return
            yield found
            self.add(Program([Rule(None, [active, *found])]))
        raise NotProvableError(f"{what} varies in more than {most:,} ways")

    def constants(self, literals: Collection[int]) -> dict[int, int]:
        """TRUE or FALSE, for the literals that are so in every answer set."""
        suspects = self.model((), literals) or set()
        for literal in list(suspects):
            if literal in suspects and (other := self.model([-literal], suspects)) is not None:
                suspects &= other
        return dict.fromkeys(suspects, TRUE) | {-literal: FALSE for literal in suspects}

    def _own(self, literal: int) -> int:
        """An atom that no rule mentions is false."""
        atom = self._atoms.get(abs(literal), -self._atoms[TRUE] if TRUE in self._atoms else 0)
        return atom if literal > 0 else -atom
