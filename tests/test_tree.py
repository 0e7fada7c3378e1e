"""The tree of choices, in each of its forms."""

import json
import re
from fractions import Fraction
from html.parser import HTMLParser

import networkx
import pytest

from asking import ROOT, mtgasp, written
from mtgasp import Position, Scenario, read

HOSTILE = 'a <b> & "c"). #show. \\N &lt; </style><script>x</script>'


def outcomes_in(graph):
    return [node for node, kind in graph.nodes(data="kind") if kind == "outcome"]


@pytest.mark.parametrize("file", ["positions/outcomes.yaml", "exuberant_wolfbear.yaml", "oath_of_jace.yaml"])
def test_the_leaves_are_the_outcomes(file):
    for scenario in list(read(ROOT / "examples" / file))[:4]:
        graph = scenario.tree().graph()
        leaves = [graph.nodes[node]["position"] for node in outcomes_in(graph)]
        assert networkx.is_directed_acyclic_graph(graph)
        assert (len(leaves), set(leaves)) == (len(scenario.outcomes()), set(scenario.successors()))


def test_branches_join_and_carry_their_probabilities():
    player = {"mana": "{U}{U}{U}", "hand": ["Divination"], "library": [{"shuffled": ["2 Forest", "2 Shock"]}]}
    graph = Position({"players": {"A": player, "B": {}}}).tree({"cast": "Divination"}, {"resolve": "all"}).graph()
    reach = {0: Fraction(1)}
    for node in networkx.topological_sort(graph):
        for _, target, odds in graph.out_edges(node, data="probability"):
            reach[target] = reach.get(target, 0) + reach[node] * (odds or 1)
    assert sorted(reach[node] for node in outcomes_in(graph)) == [Fraction(1, 6), Fraction(1, 6), Fraction(4, 6)]


def test_a_line_that_turns_out_illegal_is_shown_as_dropped():
    tree = Scenario("""
players: {A: {battlefield: [Mountain, Taiga], hand: [Shock, Llanowar Elves]}, B: {}}
script: [{cast: Shock, targets: [B]}, {resolve: all}, {cast: Llanowar Elves}]""").tree()
    assert re.search(r"Mountain -> Outcome 1.*Taiga -> Step 3 is illegal: .*601\.2h", str(tree), re.S)


@pytest.fixture(scope="module")
def hostile():
    card = {"name": HOSTILE, "type": "Creature", "power": 1, "toughness": 1}
    players = {"A": {"mana": "{R}", "hand": ["Shock"]}, f"B{HOSTILE}": {"battlefield": [{"card": HOSTILE}]}}
    return {"name": HOSTILE, "cards": [card], "players": players, "script": [{"cast": "Shock"}, {"resolve": "all"}]}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.links, self.ids = [], [], set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links |= {value for key, value in attributes if key in ("href", "src")}
        self.ids |= {f"#{value}" for key, value in attributes if key == "id"}

    def handle_data(self, data):
        self.texts.append(data)


def test_a_hostile_name_stays_text_in_html(tmp_path, hostile):
    page = Page(mtgasp("tree", written(tmp_path, [hostile]), "--html").out)
    harmless = json.loads(json.dumps(hostile).replace(json.dumps(HOSTILE)[1:-1], "a name"))
    assert page.tags == Page(Scenario(harmless).tree().html()).tags
    assert page.texts.count(HOSTILE) == 3  # The title, the heading and the option.
    assert page.links <= page.ids


def test_a_hostile_name_stays_text_in_dot(tmp_path, hostile):
    dot = mtgasp("tree", written(tmp_path, [hostile]), "--dot").out
    string = r'"((?:[^"\\]|\\.)*)"'
    assert r"a <b> &amp; \"c\"). #show. \\N &amp;lt; </style><script>x</script>" in re.findall(string, dot)
    assert not re.search(r'["<&#\\]', re.sub(string, "", dot))


def test_the_json_is_a_graph_that_networkx_reads(tmp_path, hostile):
    graph = networkx.node_link_graph(mtgasp("tree", written(tmp_path, [hostile]), "--json").row, edges="edges")
    assert len({Position(graph.nodes[node]["position"]) for node in outcomes_in(graph)}) == 3
