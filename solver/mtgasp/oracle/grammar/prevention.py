"""Effects on damage that would be dealt: prevention, redirection and changes of amount (614, 615)."""

from dataclasses import replace

from mtgasp.oracle.grammar.combat import lasting
from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Event, Node, Pronoun, is_a, walk

_ALL_SOURCES = ("and", "anything", "anything")
_PREVENTED = ("result", "prevention")
_UNPREVENTABLE = {"damage": "unpreventable", "combat_damage": "unpreventable_in_combat"}


def _on_damage(how: Node, kind: str, details: list[Node], source: Node = "anything") -> Node:
    found = dict(details)
    if len(found) < len(details) or ("by" in found and source != "anything"):
        return None
    return ("replacement", Event(kind, found.get("by", source), found.get("to", "anything")), how, found.get("for"))


def _next_time(source: Node, kind: str, details: list[Node], how: Node) -> Node:
    """615.8"""
    found = _on_damage(how, kind, details, source)
    return found and (found[0], replace(found[1], facts=[("used_up",), ("all_at_once",)]), *found[2:])


def _followed(replacement: Node, statement: Node) -> Node:
    """615.5: a sentence about the damage "prevented this way" is part of the effect."""
    if not is_a(replacement, "replacement") or _PREVENTED not in walk(statement) or is_a(replacement[2], "and_then"):
        return None
    return (*replacement[:2], ("and_then", replacement[2], statement), replacement[3])


def _unpreventable(kind: str, sources: Node, duration: Node) -> Node:
    if kind not in _UNPREVENTABLE:
        return None
    return lasting(
        ("and", ("unzoned", sources), "anything") if sources else _ALL_SOURCES, _UNPREVENTABLE[kind], duration
    )


define(
    "damage_detail",
    {
        "to <recipients>": "to($1)",
        "to <described>": "to($1)",
        "to <object_or_player> and/or <object_or_player>": "to(or($1,$2))",
        "to you and <object> &is_dealt": "to(several(you,$1))",
        "by <object>": "by($1)",
        "<duration>": "for($1)",
    },
)
define("prevented", {"all": "prevent", "the next <number>": "shield($1)"})
define(
    "same_recipient",
    {
        "to it|that_player|that_creature|that_permanent|that_permanent_or_player": "same",
        "to that player|creature or permanent|planeswalker|player": "same",
    },
)
define("redirected", {"is dealt to <object_or_player> instead": "$1"})
define(
    "damage_change",
    {
        "it|that_source deals <scaled> damage <same_recipient>? instead": "$1",
        "it|that_source deals that much damage plus <number> <same_recipient>? instead": "increase($1)",
        "it|that_source deals that much damage minus <numeral> <same_recipient>? instead": "decrease($1)",
        "it|that_source deals that damage to <object_or_player> instead": "redirect($1)",
        "that damage <redirected>": "redirect($1)",
        "prevent that damage": "prevent",
        "prevent that damage and <clauses>": "and_then(prevent,$1)",
        "prevent <numeral> of that damage": "prevent($1)",
        "prevent half that damage , rounded up": "prevent_half",
        "prevent all but <numeral> of that damage": "prevent_all_but($1)",
        "<instead>": "$1",
    },
)
define(
    "on_damage",
    {
        "prevent <prevented> <damage_kind> that would be dealt <damage_detail>*": _on_damage,
        "prevent <prevented> <damage_kind> that? <object> would deal <damage_detail>*": lambda how, kind, by, details: (
            _on_damage(how, kind, details, by)
        ),
        "if <object> would deal <damage_kind> <damage_detail>* , <damage_change>": lambda by, kind, details, how: (
            _on_damage(how, kind, details, by)
        ),
        "if <damage_kind> would be dealt <damage_detail>* , <damage_change>": lambda kind, details, how: _on_damage(
            how, kind, details
        ),
        "the next time <object> would deal <damage_kind> <damage_detail>* , <damage_change>": _next_time,
        "the next time <damage_kind> would be dealt <damage_detail>* , <damage_change>": lambda *found: _next_time(
            "anything", *found
        ),
        "all <damage_kind> that would be dealt <damage_detail>* <redirected>": lambda kind, details, to: _on_damage(
            ("redirect", to), kind, details
        ),
        "the next <number> <damage_kind> that would be dealt <damage_detail>* <redirected>": (
            lambda n, kind, details, to: _on_damage(("redirect", to, n), kind, details)
        ),
    },
)
define(
    "replacement",
    {
        "<on_damage>": "$1",
        "<on_damage> . <statement>": _followed,
        "<on_damage> . remove a <counter> from <reference>": lambda found, kind, it: (
            (found[0], found[1], ("and_then", "prevent", ("remove_counters", it, kind, 1)), None)
            if found[2:] == ("prevent", None) and it in ("self", Pronoun())
            else None
        ),
        "prevent all <damage_kind> that would be dealt to and dealt by <reference> <duration>?": lambda kind, it, end: (
            "several",
            ("replacement", Event(kind, other=it), "prevent", end),
            ("replacement", Event(kind, it), "prevent", end),
        ),
    },
)
define("simple_condition", {"excess damage was dealt to_that_creature|to_a_permanent? this way": "so_far(excess)"})
define("sentence", {"excess damage is dealt to that creature 's controller instead": "amends(overflowing)"})
define("simple_condition", {"damage is prevented this way": "result(prevention)"})
define("simple_amount", {"the amount_of? damage prevented this way": "result(prevention)"})
define("countable", {"1 damage prevented this way": "result(prevention)"})
define("dealt_by", {"that would be dealt by <object>": "$1"})
define("continuous", {"<damage_kind> <dealt_by>? can't be prevented <duration>?": _unpreventable})
define("sentence", {"the damage can't be prevented": "amends(unpreventably)"})
