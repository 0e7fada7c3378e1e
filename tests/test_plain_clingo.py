"""The rules are all in asp/: plain clingo on the output of `mtgasp facts` finds the same legal plays."""

import json
import random
import re
import subprocess
import sys
from functools import cache

import clingo
import networkx

from asking import ROOT, mtgasp, written
from benchmarks.positions import random_positions, read_cards
from mtgasp.engine.analysis import Analysis
from mtgasp.engine.bits import members
from mtgasp.engine.patterns import PatternSet
from mtgasp.engine.rulebook import rule_files
from mtgasp.engine.syntax import pattern_of, read_rules, term_of
from mtgasp.scenario.files import read_documents
from mtgasp.terms import parse, unquote

VERBS = ("play", "cast", "activate")


def legal_in(atoms):
    return {(term[1], unquote(term[2])) for term in map(parse, atoms) if term[0] == "legal"}


def solved(program):
    control, atoms = clingo.Control(["--models=0", "--project", "--warn=none"]), set()
    control.add(program)
    control.ground()
    control.solve(on_model=lambda model: atoms.update(map(str, model.symbols(shown=True))))
    return legal_in(atoms)


def listed(row):
    return {(verb, play[verb]) for play in row["plays"] for verb in VERBS if verb in play}


def agree(file, *options):
    plays, programs = (mtgasp(command, file, "--json", *options).rows for command in ("plays", "facts"))
    answered = [(one, other) for one, other in zip(plays, programs, strict=True) if "plays" in one]
    assert len(answered) > 0.9 * len(plays)
    for one, other in answered:
        plain = {(verb, re.sub(r"^\w's | \(\d+\)$", "", name)) for verb, name in listed(one)}
        assert solved(other["program"]) == plain, one["name"]


def test_the_clingo_command_solves_the_printed_program():
    file = ROOT / "examples" / "positions" / "plays.yaml"
    command = [sys.executable, "-m", "clingo", "--models=0", "--project", "--outf=2"]
    output = subprocess.run(command, input=mtgasp("facts", file).out, capture_output=True, text=True).stdout
    atoms = {atom for answer in json.loads(output)["Call"][0]["Witnesses"] for atom in answer["Value"]}
    assert legal_in(atoms) == listed(mtgasp("plays", file, "--json").row)
    assert ("cast", "Blaze") in legal_in(atoms)


def test_the_starting_positions_of_the_examples(tmp_path):
    documents = [each.plain() for file in sorted(ROOT.glob("examples/*.yaml")) for each in read_documents(str(file))]
    agree(written(tmp_path, [document | {"script": []} for document in documents]))


def test_random_positions(tmp_path, pool, card_file):
    def compiles(card):
        return mtgasp("cards", "show", card["name"], "--cards", card_file).status == 0

    cards = list(filter(compiles, random.Random(1).sample(list(read_cards(str(card_file))), 400)))
    agree(written(tmp_path, random_positions(1, 40, 20, cards)), "--cards", card_file)


def test_every_stage_is_stratified():
    """Recursion through negation or an aggregate would leave to the solver what grounding should settle.

    Atoms are matched as written, for the grounder reads no comparison when it orders the rules. The exceptions are
    selectors that are circular by nature, and so are solved apart.
    """
    analysis = Analysis(read_rules(rule_files()))
    circular = {("has", None, ("could_produce", None), None)}
    circular |= {("meets", None, (end, None), None) for end in ("topmost", "bottommost")}
    written_as = cache(lambda atom: pattern_of(term_of(atom)))
    atoms = list({written_as(atom) for rule in analysis.statements for atom in rule.atoms_read})
    readers = PatternSet({atom: 1 << number for number, atom in enumerate(atoms)})
    fed = cache(lambda head: [atoms[number] for number in members(readers.matching(written_as(head)))])
    for stage in analysis.stage_names():
        rules = {number: analysis.statements[number] for number in analysis.numbers(stage)}
        rules = {number: rule for number, rule in rules.items() if circular.isdisjoint(rule.heads)}
        graph = networkx.DiGraph((written_as(atom), n) for n, rule in rules.items() for atom in rule.atoms_read)
        graph.add_edges_from((n, atom) for n, rule in rules.items() for head in rule.head.derives for atom in fed(head))
        for component in networkx.strongly_connected_components(graph):
            for rule in (rules[node] for node in component if isinstance(node, int)):
                tests = [rule.head, *(part for part in rule.body if not part.is_atom)]
                assert component.isdisjoint(written_as(atom) for part in tests for atom in part.reads), rule.text
