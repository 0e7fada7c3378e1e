"""Working out, once for a version of asp/, which rules each stage can reach and how they depend on one another."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from pathlib import Path

import networkx

from mtgasp.engine.patterns import Pattern, PatternSet, Signature, phrases_in, signature, unifiable
from mtgasp.engine.rulebook import ALARMS, Focus, Rule, Rulebook, Stage
from mtgasp.engine.syntax import STATE, Source, Statement, batched, read_rules
from mtgasp.terms import functor

_NARROW, _FOCUS, _SOUGHT = ("narrow", 0), ("focus", 1), ("sought", 1)
_STEERING = {_FOCUS, _SOUGHT}
"""The driver follows the rules for these itself."""


def analyse(files: Sequence[Path]) -> Rulebook:
    source = read_rules(files)
    analysis = Analysis(source)
    return Rulebook(
        stages={name: analysis.stage(name) for name in analysis.stage_names()},
        says=analysis.asked("says"),
        mentions=analysis.asked("mentions"),
        outputs=tuple(sorted(source.outputs - ALARMS)),
    )


class _Features:
    """Numbers for the atom patterns that a stage's rules read, and for the phrases in the derived atoms they need."""

    def __init__(self, statements: list[Statement], input_predicates: set[Signature]) -> None:
        self._input_predicates = input_predicates
        self.patterns: dict[Pattern, int] = {}
        self._phrases: dict[Pattern, int] = {}
        self.inputs, self.phrases = PatternSet(), PatternSet()
        for statement in statements:
            for atom in statement.reads:
                if atom not in self.patterns and signature(atom) in input_predicates:
                    self.inputs.add(atom, self.count)
                self.patterns.setdefault(atom, self.count)
            for phrase in self._phrases_needed(statement.needs):
                if phrase not in self._phrases:
                    self.phrases.add(phrase, self.count)
                    self._phrases[phrase] = self.count

    @property
    def count(self) -> int:
        return len(self.patterns) + len(self._phrases)

    def of(self, atoms: list[Pattern]) -> tuple[int, ...]:
        phrases = {self._phrases[phrase] for phrase in self._phrases_needed(atoms)}
        return tuple(sorted(phrases | {self.patterns[atom] for atom in atoms}))

    def _phrases_needed(self, atoms: list[Pattern]) -> list[Pattern]:
        return [
            phrase for atom in atoms if signature(atom) not in self._input_predicates for phrase in phrases_in(atom)
        ]


class Analysis:
    def __init__(self, source: Source) -> None:
        self.source, self.statements = source, source.statements
        self.inputs = set().union(*source.inputs.values())
        self.card_inputs = source.inputs["cards"] | source.inputs["language"]
        self.patterns = list(dict.fromkeys(atom for statement in self.statements for atom in statement.reads))
        by_signature = defaultdict(list)
        for pattern in self.patterns:
            by_signature[signature(pattern)].append(pattern)
        self.feeds = [
            {atom for head in statement.heads for atom in by_signature[signature(head)] if unifiable(head, atom)}
            for statement in self.statements
        ]
        self.lanes = {predicate: lane for lane, predicate in enumerate(sorted(source.inputs["language"]))}
        self.ambient = self._alive(None)
        dynamic = self._dynamic()
        self.texts = [
            (str(statement.node), batched(statement, dynamic, source.outputs - ALARMS)) for statement in self.statements
        ]

    def _dynamic(self) -> set[Signature]:
        """The predicates that can differ between states. Outputs don't need the argument: one state is picked."""
        graph: networkx.DiGraph[Signature] = networkx.DiGraph()
        seeds = self.source.inputs["state"] | ALARMS
        for statement in self.statements:
            heads = set(map(signature, statement.heads))
            graph.add_edges_from((signature(atom), head) for atom in statement.reads for head in heads)
            if statement.restricts:
                seeds |= heads
        graph.add_nodes_from(seeds)
        reached = {node for layer in networkx.bfs_layers(graph, seeds) for node in layer}
        return reached - (self.source.outputs - ALARMS)

    def asked(self, predicate: str) -> tuple[Pattern, ...]:
        return tuple(dict.fromkeys(atom[-1] for atom in self.patterns if functor(atom) == predicate))

    def stage_names(self) -> set[str]:
        return {functor(task) for task in self.asked("task") if task is not None}

    def graph(self, stage: str) -> "networkx.DiGraph[Pattern]":
        """How the stage's rules, by number, and the atoms that they read depend on one another."""
        alive = self._alive(stage)
        if not any(_NARROW in self._heads(number) for number in alive):
            alive = {number for number in alive if not self._heads(number) & _STEERING}
        return self._needed(alive)

    def stage(self, name: str) -> Stage:
        numbers = self._in_order(self.graph(name))
        features = _Features([self.statements[number] for number in numbers], self.inputs)
        steering = [self.statements[number] for number in numbers if self._heads(number) & _STEERING]
        rules = tuple(self._rule(number, features) for number in numbers if not self._heads(number) & _STEERING)
        focus = self._focus(steering, features) if steering else (Focus((), 0),)
        return Stage(rules, focus, features.inputs, features.phrases, self.lanes, features.count)

    def _rule(self, number: int, features: _Features) -> Rule:
        statement, patterns = self.statements[number], features.patterns
        feeds = {patterns[atom] for atom in self.feeds[number] if atom in patterns}
        matches = reduce(or_, map(features.phrases.matching, statement.coined), 0)
        coined = {feature for feature in range(matches.bit_length()) if matches >> feature & 1}
        return Rule(
            *self.texts[number],
            needs=features.of(statement.needs),
            reads=tuple(sorted({patterns[atom] for atom in statement.reads})),
            feeds=tuple(sorted(feeds and feeds | coined)),
            carries=tuple(sorted(self.lanes[each] for each in statement.carried if feeds and each in self.lanes)),
            is_root=self._is_root(statement),
            chooses=statement.restricts and bool(statement.heads),
            is_ambient=number in self.ambient and STATE in self.texts[number][1] and not self._is_root(statement),
        )

    def _focus(self, statements: list[Statement], features: "_Features") -> tuple[Focus, ...]:
        """Each focus/1 rule, once for each rule of the sought/1 that it reads."""
        seeking = [each for each in statements if signature(each.heads[0]) == _SOUGHT]
        found = []
        for statement in (each for each in statements if each not in seeking):
            direct = [atom for atom in statement.needs if signature(atom) != _SOUGHT]
            for atoms in [direct + each.needs for each in seeking] if direct != statement.needs else [direct]:
                own = [atom for atom in atoms if atom in statement.on_subject or signature(atom) in self.card_inputs]
                mask = sum({1 << features.patterns[atom] for atom in own})
                found.append(Focus(features.of([atom for atom in atoms if atom not in own]), mask))
        return tuple(dict.fromkeys(found))

    def _heads(self, number: int) -> set[Signature]:
        return set(map(signature, self.statements[number].heads))

    def _is_root(self, statement: Statement) -> bool:
        return statement.restricts or any(signature(head) in self.source.outputs for head in statement.heads)

    def _alive(self, stage: str | None) -> set[int]:
        """The rules that could fire under this stage's task, given any other input."""
        possible = {
            atom
            for atom in self.patterns
            if signature(atom) in self.inputs and (functor(atom) != "task" or functor(atom[1]) in (stage, None))
        }
        alive: set[int] = set()
        while firing := [
            number
            for number, statement in enumerate(self.statements)
            if number not in alive and possible.issuperset(statement.needs)
        ]:
            alive.update(firing)
            possible.update(*(self.feeds[number] for number in firing))
        return alive

    def _needed(self, alive: set[int]) -> "networkx.DiGraph[Pattern]":
        """The graph of those that an output, choice or constraint depends on. Rules are numbers; atoms, patterns."""
        graph: networkx.DiGraph[Pattern] = networkx.DiGraph()
        for number in sorted(alive):
            graph.add_node(number)
            graph.add_edges_from((atom, number) for atom in self.statements[number].reads)
            graph.add_edges_from((number, atom) for atom in self.feeds[number])
        roots = [each for each in alive if self._is_root(self.statements[each]) or _FOCUS in self._heads(each)]
        needed = {node for layer in networkx.bfs_layers(graph.reverse(copy=False), roots) for node in layer}
        graph.remove_nodes_from(set(graph) - needed)
        return graph

    @staticmethod
    def _in_order(graph: "networkx.DiGraph[Pattern]") -> list[int]:
        """Rules after those that they depend on, so that slicing needs few passes."""
        components = networkx.condensation(graph)
        members: Iterable[set[Pattern]] = (
            components.nodes[component]["members"] for component in networkx.topological_sort(components)
        )
        return [number for group in members for number in sorted(node for node in group if isinstance(node, int))]
