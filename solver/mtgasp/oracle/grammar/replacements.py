"""Replacement effects (614), as `replacement(Event, How, Duration)`."""

from dataclasses import replace

from mtgasp.oracle.grammar.amounts import times
from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Event, Node, Pronoun, walk


def _replacement(event: Event, how: Node, duration: Node = None) -> Node:
    return ("replacement", event, how, duration)


def _exiled_and(more: Node) -> Node:
    """The card is exiled along with the other events of that moment, and the rest follows."""
    return None if any(isinstance(each, Pronoun) for each in walk(more)) else ("and_then", ("send", "exile"), more)


def _exiled_unless_cast(permanent: Node) -> Node:
    uncast = ("or", ("non", ("zone", "stack")), "spell_copy")
    exile = ("acting", "you", ("move", Pronoun(), "exile"))
    return _replacement(Event("enters", ("and", permanent, uncast)), ("instead", exile))


define(
    "scaled",
    {
        "twice|double that many|much?": "multiply(2)",
        "triple that": "multiply(3)",
        "<numeral> times that many|much": "multiply($1)",
        "that many|much plus <number>": "increase($1)",
    },
)
define(
    "instead",
    {
        "<clauses> instead": "instead($1)",
        "instead <clauses>": "instead($1)",
        "you may instead <base_actions>": "instead(acting(you,may($1)))",
    },
)
define(
    "produced_instead",
    {"<group> produce <new_mana>": lambda lands, mana: _replacement(Event("tapped_for_mana", lands), ("retype", mana))},
)
define_list("all_produced_instead", "produced_instead", "and", shortest=1)
define(
    "sent",
    {
        "exile it|that_card|that_creature instead of_putting_it_anywhere_else?": "send(exile)",
        "instead exile it|that_card": "send(exile)",
        "instead exile it|that_card and <clauses>": _exiled_and,
        "exile it|that_card instead and <clauses>": _exiled_and,
        "put|return it <destination> instead": "send($1)",
        "<instead>": "$1",
        "reveal ~ and shuffle it into its owner 's library instead": "instead(shuffle_into(self,owner))",
    },
)
define(
    "would_go",
    {
        "<object> would die": lambda what: Event("dies", what),
        "<object> would be destroyed": lambda what: Event("destroyed", what),
        "<object> would leave the battlefield": lambda what: Event("leaves", what),
        "<object> would be put into a graveyard from the battlefield": lambda what: Event("dies", what),
        "<object> would be put into a graveyard from anywhere": lambda what: Event("to_graveyard", what),
        "<object> would be put into <whose> graveyard from anywhere": lambda what, o: Event("to_graveyard", what, o),
        "a card or token would be put into a graveyard from anywhere": lambda: Event("to_graveyard"),
        "a card or token would be put into <whose> graveyard from anywhere": lambda o: Event("to_graveyard", other=o),
    },
)
define(
    "would_tap",
    {
        "<player> tap(s) <object> <for_mana>": lambda who, what, facts: Event(
            "tapped_for_mana", what, who, facts=facts
        ),
        "<object> is tapped <for_mana>": lambda what, facts: Event("tapped_for_mana", what, facts=facts),
    },
)
define("some_counters", {"<counter>": "gets_counters($1)", "counters": "gets_any_counters"})
define(
    "would_get",
    {
        "one or more <some_counters> would be put on <described>": Event,
        "an effect would put one or more <some_counters> on <described>": lambda name, on: Event(
            name, on, facts=[("effects_only",)]
        ),
        "<simple_player> would put one or more <some_counters> on <described>": lambda who, name, on: Event(
            name, on, who
        ),
    },
)
define("on_it", {"on it|that_creature|that_permanent|that_permanent_or_player instead": "same"})
define("scaled_counters", {"<scaled> of_those|of_each_of_those_kinds_of? <some_counters>": lambda *found: found})
define("scaled_counters", {"that many <some_counters> minus <numeral>": lambda name, less: (("decrease", less), name)})
define(
    "more_counters",
    {
        "<scaled_counters> are put <on_it>": "$1",
        "it_puts|put <scaled_counters> <on_it>": "$1",
        "they put half that many of each of those kinds of counters <on_it> , rounded down": (
            lambda _: ("halve", "gets_any_counters")
        ),
    },
)
define(
    "replacement",
    {
        "if <would_go> <duration>? , <sent>": lambda event, duration, how: _replacement(event, how, duration),
        "if <singular> would enter the_battlefield? and it wasn't cast , exile it instead": _exiled_unless_cast,
        "if <would_tap> , <pronoun> produces <mana_change>": lambda event, _, how: _replacement(event, how),
        "if <would_tap> , <pronoun> produces <new_mana> instead of <color> mana": lambda event, _, new, old: (
            _replacement(replace(event, facts=[("of_mana", old)]), ("swap_mana", old, new)) if not event.facts else None
        ),
        "<group> tapped for mana produce <mana_change>": lambda lands, how: _replacement(
            Event("tapped_for_mana", lands), how
        ),
        "if tapped for mana , <all_produced_instead> instead of any other type": lambda each: ("several", *each),
        "if <would_get> , <more_counters>": lambda event, more: (
            _replacement(event, more[0]) if more[1] in (event.name, "gets_any_counters") else None
        ),
        "if an effect would create one or more tokens under your control , "
        "it creates <scaled> of those tokens instead": (
            lambda how: _replacement(Event("creates_tokens", "you", facts=[("effects_only",)]), how)
        ),
        "if one or more tokens would be created under your control , <scaled> of those tokens are created instead": (
            lambda how: _replacement(Event("creates_tokens", "you"), how)
        ),
        "if one or more <types> tokens would be created under your control , <scaled> of those tokens are created "
        "instead": lambda kind, how: _replacement(
            Event("creates_tokens", "you", facts=[("of_tokens", kind.objects)]), how
        ),
        "if one or more tokens would be created , <scaled> of those tokens are created instead": lambda how: (
            _replacement(Event("creates_tokens"), how)
        ),
        "if you would gain life , you gain <scaled> life instead": lambda how: _replacement(
            Event("gains_life", "you"), how
        ),
        "if you would gain life , you gain that much life plus <number> instead": lambda n: _replacement(
            Event("gains_life", "you"), ("increase", n)
        ),
        "if <player> would gain life , <instead>": lambda who, how: _replacement(Event("gains_life", who), how),
        "if <player> would draw a card , <instead>": lambda who, how: _replacement(Event("draws", who), how),
    },
)
define(
    "entry",
    {
        "tapped": "tapped",
        "untapped": "untapped",
        "with <counters> on it|them|him|her <for_each>?": lambda c, each: ("with_counters", c[0], times(c[1], each)),
        "with a number of additional? <counter> on it equal to <amount>": "with_counters($1,$2)",
    },
)
define_list("entries", "entry", "and?", shortest=1)
