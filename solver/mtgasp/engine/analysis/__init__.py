"""Working out, once for a version of asp/, which rules each stage can reach and how they depend on one another."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import networkx

from mtgasp.engine.analysed import ALARMS, STATE, Asked, Focus, Rule, Rulebook, Stage
from mtgasp.engine.analysis.batching import batched
from mtgasp.engine.analysis.flows import Flow
from mtgasp.engine.analysis.numbering import Numbering
from mtgasp.engine.bits import mask, union
from mtgasp.engine.firing import firing, watched
from mtgasp.engine.patterns import Pattern, Signature, phrases_in, signature
from mtgasp.engine.syntax import Source, Statement, Variable, read_rules, term_of
from mtgasp.terms import functor

_NARROW, _FOCUS, _SOUGHT = ("narrow", 0), ("focus", 1), ("sought", 1)
_STEERING = {_FOCUS, _SOUGHT}
"""The driver follows the rules for these itself."""
_ANY_FACT = 0


def analyse(files: Sequence[Path]) -> Rulebook:
    analysis = Analysis(source := read_rules(files))
    return Rulebook(
        stages={name: analysis.stage(name) for name in analysis.stage_names()},
        inputs=analysis.features.inputs,
        phrases=analysis.features.phrases,
        channels=dict(analysis.features.channels),
        focus=tuple(analysis.focus_kinds),
        language=source.inputs["language"],
        strings=frozenset(each for atom in analysis.features.atoms for each in phrases_in(atom) if each[0] == '"'),
        says=analysis.asked("says"),
        mentions=analysis.asked("mentions"),
        outputs=tuple(sorted(source.outputs - ALARMS)),
        arities={
            name: [(arity, (name, arity) in source.inputs["state"]) for _, arity in signatures]
            for name, signatures in groupby(sorted(analysis.inputs), itemgetter(0))
        },
    )


class Analysis:
    def __init__(self, source: Source) -> None:
        self.source, self.statements = source, source.statements
        self.inputs = set().union(*source.inputs.values())
        self.card_inputs = source.inputs["cards"] | source.inputs["language"]
        self.flows = [Flow(statement, self.inputs) for statement in self.statements]
        self.features = Numbering(source, self.inputs, self.flows)
        self._heads = [set(map(signature, statement.heads)) for statement in self.statements]
        dynamic = self._dynamic()
        self._rules = [self._rule(number, dynamic) for number in range(len(self.statements))]
        self._joins = [
            mask(self.features.opened([each for each in flow.intakes if each.is_joined], only_ids=True))
            for flow in self.flows
        ]
        self.focus_kinds = {0: _ANY_FACT}
        self._watching = watched(self._rules)
        self._everything = [mask(rule.needs + rule.reads) for rule in self._rules]
        for number in self._alive(None):
            rule = self._rules[number]
            self._rules[number] = rule._replace(is_ambient=STATE in rule.head and not rule.is_root)

    def _dynamic(self) -> set[Signature]:
        """The predicates that can differ between states. Outputs don't need the argument: one state is picked."""
        graph: networkx.DiGraph[Signature] = networkx.DiGraph()
        seeds = self.source.inputs["state"] | ALARMS
        for statement, heads in zip(self.statements, self._heads, strict=True):
            graph.add_edges_from((signature(atom), head) for atom in statement.reads for head in heads)
            if statement.restricts:
                seeds |= heads
        graph.add_nodes_from(seeds)
        reached = {node for layer in networkx.bfs_layers(graph, seeds) for node in layer}
        if mixed := reached & self.card_inputs:
            raise ValueError(f"card facts are the same in every state, but a rule derives these from it: {mixed}")
        return reached - (self.source.outputs - ALARMS)

    def asked(self, predicate: str) -> tuple[Asked, ...]:
        stated = self.card_inputs.difference(*self._heads, [("says", 2)])
        found = [
            Asked(pattern[-1], frozenset(each[0] for each in _on_subject(rule, atom) if signature(each) in stated))
            for rule in self.statements
            for atom, pattern in zip(rule.atoms_read, rule.reads, strict=True)
            if functor(pattern) == predicate
        ]
        return tuple(dict.fromkeys(found))

    def stage_names(self) -> set[str]:
        return {functor(task) for task, _ in self.asked("task") if task is not None}

    def numbers(self, stage: str) -> list[int]:
        """Those of the stage's rules, mostly after the ones that they depend on."""
        alive = self._alive(stage)
        if not any(_NARROW in self._heads[number] for number in alive):
            alive = [number for number in alive if not self._heads[number] & _STEERING]
        kept = {number for number in alive if self._rules[number].is_root or _FOCUS in self._heads[number]}
        read, before = {feature for number in kept for feature in self._rules[number].reads}, -1
        while len(read) > before:
            before = len(read)
            for number in reversed(alive):
                if number not in kept and not read.isdisjoint(self._rules[number].gives):
                    kept.add(number)
                    read.update(self._rules[number].reads)
        return [number for number in alive if number in kept]

    def stage(self, name: str) -> Stage:
        numbers = self.numbers(name)
        steering = [self.statements[number] for number in numbers if self._heads[number] & _STEERING]
        rules = tuple(self._rules[number] for number in numbers if not self._heads[number] & _STEERING)
        open_channels = union(map(self._joins.__getitem__, numbers))
        return Stage(
            rules,
            watched(rules),
            focus=self._focus(steering) if steering else (Focus((), _ANY_FACT),),
            features=union(map(self._everything.__getitem__, numbers)) & (1 << self.features.first_derived) - 1,
            channels=mask({channel for rule in rules for channel in rule.opens}) | open_channels,
            open_channels=open_channels,
            apart=mask(place for place, rule in enumerate(rules) if rule.head == "apart"),
        )

    def _rule(self, number: int, dynamic: set[Signature]) -> Rule:
        statement, flow, features = self.statements[number], self.flows[number], self.features
        head, body = batched(statement, dynamic, self.source.outputs - ALARMS)
        premises = [tuple(features.atoms[statement.pattern(each)] for each in part.premises) for part in statement.body]
        return Rule(
            statement.text,
            head,
            tuple(zip(body, [*premises, ()], strict=False)),
            needs=features.needed(statement.needs),
            reads=tuple({features.atoms[atom] for atom in statement.reads}),
            gives=features.given(statement, flow),
            opens=features.opened(flow.intakes),
            is_root=statement.restricts or not self._heads[number].isdisjoint(self.source.outputs),
            chooses=statement.restricts and bool(statement.heads),
            is_ambient=False,
        )

    def _focus(self, statements: list[Statement]) -> tuple[Focus, ...]:
        """Each focus/1 rule, once for each rule of the sought/1 that it reads."""
        seeking = [each for each in statements if signature(each.heads[0]) == _SOUGHT]
        found = []
        for statement in (each for each in statements if signature(each.heads[0]) == _FOCUS):
            direct = [atom for atom in statement.needs if signature(atom) != _SOUGHT]
            on_subject = _on_subject(statement, statement.head.derives[0])
            for atoms in [direct + each.needs for each in seeking] if direct != statement.needs else [direct]:
                own = [atom for atom in atoms if atom in on_subject or signature(atom) in self.card_inputs]
                needs = self.features.needed([atom for atom in atoms if atom not in own])
                kind = mask(map(self.features.atoms.__getitem__, own))
                found.append(Focus(needs, self.focus_kinds.setdefault(kind, len(self.focus_kinds))))
        return tuple(dict.fromkeys(found))

    def _alive(self, stage: str | None) -> list[int]:
        """The rules that could fire under this stage's task, given any other input."""
        others = {
            number
            for atom, number in self.features.atoms.items()
            if signature(atom) == ("task", 1) and functor(atom[1]) not in (stage, None)
        }
        return firing(self._rules, self._watching, set(range(self.features.first_derived)) - others)


def _on_subject(statement: Statement, about: str) -> list[Pattern]:
    """Those of its needs whose first argument is the variable that that atom's is."""
    if not isinstance(subject := term_of(about)[1], Variable):
        return []
    atoms = [part.reads[0] for part in statement.body if part.is_atom]
    return [statement.pattern(atom) for atom in atoms if term_of(atom)[1:2] == (subject,)]
