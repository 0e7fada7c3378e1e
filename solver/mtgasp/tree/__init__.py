"""The tree of choices of a script: as a networkx graph, as text, as DOT and as a web page."""

from mtgasp.tree.choice_tree import ChoiceTree

__all__ = ["ChoiceTree"]
