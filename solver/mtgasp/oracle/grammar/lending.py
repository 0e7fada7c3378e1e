"""Abilities that an object lacks, borrows from other objects, or is granted at its own cost."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.keywords import KEYWORDS
from mtgasp.oracle.tree import Cost, Keyword, Node, Noun, Phrase, all_of, is_a, parts
from mtgasp.terms import quote

_LANDWALKS = [quote(name) for name in KEYWORDS if name.endswith("walk")]


def _borrowing(kinds: list[Node], lenders: Node) -> list[Node]:
    return [("change", ("gain_like", kind, lenders)) for kind in kinds]


def _sharing(gained: str, lenders: list[Node] | None, more: list[list[str]]) -> list[Node] | None:
    """702.1c: the first sentence tests the lenders for the keyword that it grants."""
    if lenders is None or lenders[0] != gained:
        return None
    return _borrowing([gained, *(name for names in more for name in names)], lenders[1])


def _having(noun: Noun) -> list[Node] | None:
    """A description with one keyword, as that keyword and the rest of it."""
    tests = parts("and", noun.objects)
    keywords = [each for each in tests if is_a(each, "keyword")]
    rest = replace(noun, objects=all_of(*(each for each in tests if each not in keywords)))
    return [keywords[0][1], Phrase("all", rest)] if len(keywords) == 1 else None


def _with(noun: Noun, test: Node, **changes: Node) -> Noun:
    return replace(noun, objects=all_of(noun.objects, test), **changes)


def _shared_for_now(who: Node, gained: str, duration: Node, lenders: list[Node], more: list[list[str]]) -> Node:
    changes = _sharing(gained, lenders, more)
    return changes and ("lend", who, changes, duration)


def _shared_while(lenders: list[Node], gained: str, more: list[list[str]]) -> Node:
    changes = _sharing(gained, lenders, more)
    return changes and ("continuous", "self", [[changes, None]])


def _at_own_cost(cards: Node, name: str, again: str) -> list[Node] | None:
    keyword = Keyword(name, Cost(["own_mana_cost"]))
    return [("static", ("continuous", cards, [[[("grant", keyword)], None]]))] if name == again else None


define("possession", {"no abilities": "no_abilities"})
define("countable", {"<counter> on its maker": "stat(counters($1),maker)"})
define(
    "predicate",
    {
        "has|have all activated abilities of all|each <noun>": lambda noun: _borrowing(
            ["activated"], Phrase("all", noun)
        )
    },
)
define(
    "lenders",
    {
        "a <noun> has <keyword_name>": lambda noun, name: [name, Phrase("all", noun)],
        "you control a <noun>": lambda noun: _having(_with(noun, ("controlled_by", "you"))),
        "a <noun> is in <place>": lambda noun, place: (
            None if noun.zone else _having(_with(noun, place[2], zone=place[1]))
        ),
    },
)
define("keyword_kind", {"<keyword_name>": lambda name: [name], "landwalk": lambda: _LANDWALKS})
define_list("keyword_kinds", "keyword_kind", "and")
define("the_same", {". the same is true for <keyword_kinds>": "$1"})
define("bare_static", {"as long as <lenders> , ~ has <keyword_name> <the_same>": _shared_while})
define(
    "object_clause",
    {
        "<object> gain(s) <keyword_name> <duration> if <lenders> <the_same>": _shared_for_now,
        "<object> gain(s) all activated abilities of <object> <duration>": lambda who, lenders, duration: (
            "lend",
            who,
            _borrowing(["activated"], lenders),
            duration,
        ),
    },
)
define("keyword", {"Aura swap <keyword_cost>": lambda cost: Keyword("aura swap", cost)})
define("graveyard_keyword", {name: name for name in ("scavenge", "unearth", "encore")})
define(
    "line",
    {"<object> has <graveyard_keyword> . the|its <graveyard_keyword> cost is equal to its mana cost .": _at_own_cost},
)
