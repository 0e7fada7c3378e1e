"""Working out, once for a version of asp/, which rules each stage can reach and how they depend on one another."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

import networkx

from mtgasp.engine.patterns import Pattern, Word, signature, unifiable, words_in
from mtgasp.engine.rulebook import ALARMS, Rule, Rulebook, Stage
from mtgasp.engine.syntax import Source, Statement, batched, read_rules
from mtgasp.terms import functor


def analyse(files: Sequence[Path]) -> Rulebook:
    source = read_rules(files)
    analysis = _Analysis(source)
    return Rulebook(
        stages={name: analysis.stage(name) for name in analysis.stage_names()},
        says=analysis.asked("says"),
        mentions=analysis.asked("mentions"),
        outputs=tuple(sorted(source.outputs - ALARMS)),
    )


class _Analysis:
    def __init__(self, source: Source) -> None:
        self.source, self.statements = source, source.statements
        self.inputs = set().union(*source.inputs.values())
        self.patterns = list(dict.fromkeys(atom for statement in self.statements for atom in statement.reads))
        by_signature = defaultdict(list)
        for pattern in self.patterns:
            by_signature[signature(pattern)].append(pattern)
        self.feeds = [
            {atom for head in statement.heads for atom in by_signature[signature(head)] if unifiable(head, atom)}
            for statement in self.statements
        ]
        dynamic = self._dynamic()
        self.texts = [
            (str(statement.node), batched(statement, dynamic, source.outputs - ALARMS)) for statement in self.statements
        ]

    def _dynamic(self) -> set[Word]:
        """The predicates that can differ between states. Outputs don't need the argument: one state is picked."""
        graph: networkx.DiGraph[Word] = networkx.DiGraph()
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

    def stage(self, name: str) -> Stage:
        numbers = self._in_order(self._needed(self._alive(name)))
        statements = [self.statements[number] for number in numbers]
        serial = count()
        features: dict[Pattern, int] = defaultdict(lambda: next(serial))
        patterns = {atom: features[atom] for statement in statements for atom in statement.reads}
        words = {
            word: features[word, None] for each in statements for atom in each.needs for word in words_in(atom)
        }
        inputs = defaultdict(list)
        for atom, feature in patterns.items():
            if signature(atom) in self.inputs:
                inputs[signature(atom)].append((atom, feature))
        rules = []
        for number, statement in zip(numbers, statements, strict=True):
            needs = {patterns[atom] for atom in statement.needs}
            needs |= {words[word] for atom in statement.needs for word in words_in(atom)}
            rules.append(
                Rule(
                    *self.texts[number],
                    needs=tuple(sorted(needs)),
                    reads=tuple(sorted({patterns[atom] for atom in statement.reads})),
                    feeds=tuple(sorted(patterns[atom] for atom in self.feeds[number] if atom in patterns)),
                    coins=tuple(sorted(words[word] for word in statement.coined if word in words and self.feeds[number])),
                    is_root=self._is_root(statement),
                    chooses=statement.restricts and bool(statement.heads),
                )
            )
        return Stage(tuple(rules), dict(inputs), words, len(features))

    def _is_root(self, statement: Statement) -> bool:
        return statement.restricts or any(signature(head) in self.source.outputs for head in statement.heads)

    def _alive(self, stage: str) -> set[int]:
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
        roots = [number for number in alive if self._is_root(self.statements[number])]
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
