"""Continuous effects on spells, and on cards that aren't on the battlefield."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Node, Noun, Phrase, all_of, is_a, parts


def _cards(noun: Noun) -> Phrase | None:
    """A token that has just left is changed too, which nothing can see."""
    kinds = [part for part in parts("and", noun.objects) if part != ("non", "token")]
    return None if noun.zone else Phrase("all", replace(noun, zone="among", objects=all_of("elsewhere", *kinds)))


def _widened(effect: Node, spells: Node, cards: Phrase) -> Node:
    return ("continuous", ("several", effect[1], spells, cards), effect[2]) if is_a(effect, "continuous") else None


define("cards_elsewhere", {"<noun> that aren't on the battlefield": _cards})
define("subjects", {"all <cards_elsewhere> , <group> , and <group>": "several($1,$2,$3)"})
define("bare_static", {"<continuous> . the same is true for <group> and <cards_elsewhere>": _widened})
