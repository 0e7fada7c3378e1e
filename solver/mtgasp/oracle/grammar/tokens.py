"""Tokens and copies, and the ways in which a permanent can be told to enter."""

from dataclasses import replace

from mtgasp.oracle import type_names as names
from mtgasp.oracle.grammar.amounts import times
from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.keywords.tokens import ROLES
from mtgasp.oracle.tree import Event, Node, Noun, Phrase, Quoted, Token, arriving, at_once, chain, is_a

define("manner", {"tapped": "tapped", "attached to <object_or_player>": "attached($1)"})
define_list("manners", "manner", "and", shortest=1)
define("entry_state", {"<manners>": lambda manners: arriving(*manners)})
define("token_state", {"that 's|are <entry_state>": "$1", "&attached <entry_state>": "$1"})
define("token_state", {"with <counters> on it|them": lambda counters: ("with_counters", *counters)})


def _token(
    supertypes: list[str], size: Node, colors: list[str] | None, subtypes: list[str], types: list[str]
) -> Token | None:
    if (size and "x" in size and size != ["x", "x"]) or not (subtypes or types):
        return None
    if size and "creature" not in types and "Vehicle" not in subtypes:
        return None
    return Token((size[0], size[1]) if size else None, colors or [], supertypes, subtypes, types, [])


def _role(name: str) -> Token:
    abilities = [Quoted(text) for text in ("Enchant creature", *ROLES[name])]
    return Token(None, [], [], ["Aura", "Role"], ["enchantment"], [*abilities], name)


def _detailed(token: Token, details: Node) -> Token:
    return (
        replace(token, abilities=[*token.abilities, *details[0]], name=details[1] or token.name) if details else token
    )


def _created(n: Node, before: Node, model: Node, after: Node = None, each: Node = None) -> Node:
    return ("create", times(n, each), model, arriving(before, after))


define("token_colors", {"<colors>": "$1", "colorless": lambda: []})
define("token_kind", {"<supertype>* <size>? <token_colors>? <subtype>* <card_type>*": _token})
define(
    "token_kind",
    {
        "<size>? <token_colors> <supertype>+ <subtype>* <card_type>*": lambda size, colors, supertypes, *rest: _token(
            supertypes, size, colors, *rest
        ),
        "walker": lambda: Token((2, 2), ["b"], [], ["Zombie"], ["creature"], [], "Walker"),
    },
)
for _name in ROLES:
    _words = " ".join(word if word in names.SUBTYPE_KINDS else word.lower() for word in _name.split())
    define("token_kind", {f"{_words} Role": lambda name=_name: _role(name)})
define(
    "token_details",
    {
        "with <abilities> <name>?": lambda abilities, name: [abilities, name],
        "<name>": lambda name: [[], name],
        "<name> with <abilities>": lambda name, abilities: [abilities, name],
    },
)
define("token", {"<token_kind> token(s) <token_details>?": _detailed})
define("token_description", {"a|an? <token_kind> token? <token_details>?": _detailed})
define(
    "creation",
    {
        "<quantity> <entry_state>? <token> <token_state>? <for_each>?": _created,
        "called <quoted> a|an <token> <token_state>?": lambda name, token, after: _created(
            1, None, replace(token, name=name.text), after
        ),
        "<quantity> of those tokens <token_state>?": lambda n, after: _created(n, None, "those_tokens", after),
        "half x <token> , rounded down": "create(quotient(x,2),$1,untapped)",
        "half x <token> , rounded up": "create(quotient(plus(x,1),2),$1,untapped)",
        "a number of <entry_state>? <token> <token_state>? equal to <amount>": lambda before, token, after, n: _created(
            n, before, token, after
        ),
        "<quantity> <entry_state>? token(s) that 's|are a_copy|copies of <object> <token_state>? <copy_exceptions>?": (
            lambda n, before, it, after, but: _created(n, before, ("like", it, *([but] if but else [])), after)
        ),
    },
)
define_list("creations", "creation", "and")
define_list("either_creation", "creation", "or")
define(
    "action",
    {
        "create(s) <creation>": "$1",
        "create(s) <creations>": lambda creations: ("sequence", [at_once(creations), ("forget",)]),
        "create(s) your_choice_of? <either_creation>": lambda creations: ("one_of", *creations),
    },
)


def _on_creating(kind: Node, how: Node) -> Node:
    return (
        "replacement",
        Event("creates_tokens", "you", facts=[("of_tokens", kind.objects)] if kind else []),
        how,
        None,
    )


def _one_of_each(kinds: Noun) -> Node:
    tokens = [Token(None, [], [], [each[1].title()], [], []) for each in kinds.kinds if each[0] == "subtype"]
    return (
        _on_creating(kinds, ("tokens_instead", chain("and", tokens))) if len(tokens) == len(kinds.kinds) > 1 else None
    )


define(
    "other_tokens",
    {
        "those tokens plus an_additional|a|an <token>": "plus_tokens(1,$1)",
        "those tokens plus that many <token>": "plus_tokens(number(amount),$1)",
        "that many <token>": "tokens_instead($1)",
    },
)
define(
    "replacement",
    {
        "if one or more <types>? tokens would be created under your control , <other_tokens> are created instead": (
            _on_creating
        ),
        "if you would create one or more <types>? tokens , instead create <other_tokens>": _on_creating,
        "if you would create a <types> token , instead create one of each": _one_of_each,
    },
)
define("sentence", {"the_token(s)|those_tokens|that_token enter(s) <entry_state>": "token_enters($1)"})


def _exception(changes: list[Node]) -> list[Node] | None:
    """707.9b: "it's a 4/4 black Zombie" sets what it names, and a creature type replaces only the creature types."""
    return changes if all(is_a(each, "change", "grant") for each in changes) else None


def _sized(size: list[Node]) -> list[Node]:
    return [("change", ("set_power", size[0])), ("change", ("set_toughness", size[1]))]


define("the_copy", {"it|they|the_token(s)|he|she": "copy"})
define(
    "copy_predicate",
    {
        "<predicate>": _exception,
        "is|are|'s|'re <size>": _sized,
        "isn't|aren't|is_not|'s_not|'re_not <supertype>": lambda name: [("change", ("remove_supertype", name))],
        "has no mana cost": lambda: [("change", "no_mana_cost")],
    },
)
define("more_of_the_copy", {",_and|and|, <the_copy>? <copy_predicate>": "$2"})
define(
    "copy_exceptions",
    {
        ",? except <the_copy> <copy_predicate> <more_of_the_copy>*": lambda _, first, rest: (
            "exceptions",
            [change for each in (first, *rest) for change in each],
        )
    },
)
define(
    "object_clause",
    {"<object> become(s) a_copy|copies of <object> <duration>? <copy_exceptions>": "becomes_copy($1,$2,$3,$4)"},
)
define(
    "copy_predicate",
    {
        "has this ability": lambda: [("change", "gain_this")],
        "has ~ 's other abilities": lambda: [("change", "gain_others")],
    },
)
define("copied", {"<singular>": "$1", "any <noun>": lambda noun: Phrase("some", noun)})
