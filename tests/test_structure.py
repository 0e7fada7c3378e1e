"""The shape of the code (docs/architecture.md): imports run one way, no rule is dead, and no card is named."""

import ast
import re

import networkx

from asking import ROOT
from mtgasp.cards.make_starter import mentioned
from mtgasp.engine.patterns import signature
from mtgasp.engine.rulebook import rule_files
from mtgasp.engine.syntax import read_rules

PACKAGE = ROOT / "solver" / "mtgasp"
LAYERS = [
    "errors terms",
    "cache card",
    "engine oracle",
    "cards",
    "scenario",
    "questions text",
    "families stepping",
    "tree verifying winning",
    "api",
    "__init__ cli pytest_plugin",
    "__main__",
]
"""Each may import only from those above it."""
LAYER_OF = {name: number for number, names in enumerate(LAYERS) for name in names.split()}
READ_BY_PYTHON = {("focus", 1), ("inherent", 1)}


def imported(node):
    """What it imports when it runs, at once or late."""
    if isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{each.name}" for each in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        yield from (name for child in ast.iter_child_nodes(node) for name in imported(child))


def import_graph():
    files = {".".join(file.relative_to(PACKAGE).with_suffix("").parts): file for file in PACKAGE.rglob("*.py")}
    graph = networkx.DiGraph()
    for module, file in files.items():
        for name in imported(ast.parse(file.read_bytes())):
            if name.startswith("mtgasp."):
                path = name.removeprefix("mtgasp.")
                home = path.rpartition(".")[0]
                meant = (path, f"{path}.__init__", home, f"{home}.__init__", "__init__")
                graph.add_edge(module, next(each for each in meant if each in files))
    return graph


def test_packages_import_only_from_lower_layers():
    pairs = {(importer.split(".")[0], module.split(".")[0]) for importer, module in import_graph().edges}
    assert [pair for pair in pairs if pair[0] != pair[1] and LAYER_OF[pair[0]] <= LAYER_OF[pair[1]]] == []


def test_no_modules_import_one_another():
    assert [each for each in networkx.strongly_connected_components(import_graph()) if len(each) > 1] == []


def test_each_predicate_is_both_derived_and_read():
    source = read_rules(rule_files())
    derived = {signature(head) for each in source.statements for head in each.heads}
    read = {signature(atom) for each in source.statements for atom in each.reads}
    assert derived - read - source.outputs == READ_BY_PYTHON
    assert read - derived - set().union(*source.inputs.values()) == set()


def test_no_card_is_named_in_the_rules_or_the_compiler(pool):
    """Names of one word are ordinary words too. type_names.py lists subtypes, which can spell a name in a row."""
    files = [*rule_files(), *(file for file in PACKAGE.glob("oracle/**/*.py") if file.stem != "type_names")]
    code = "\n".join(re.sub(r'(?ms)^ *""".*?"""$|^ *[%#] [^\n]*', "", file.read_text("utf-8")) for file in files)
    assert [name for name in mentioned(pool.face_names(), [code]) if " " in name and name in code] == []
