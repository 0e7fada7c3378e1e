"""Putting, moving and paying counters, beyond a plain number of one kind."""

from mtgasp.oracle.grammar.amounts import times
from mtgasp.oracle.grammar.notation import define, define_list, define_token
from mtgasp.oracle.tree import Cost, Event, Node, Pronoun, at_once

_ENERGY = '"energy"'
_EACH = ("once_per_amount",)


def _several_kinds(kinds: list[list[Node]], holder: Node) -> Node:
    """The holder is named once, and is "it" after that."""
    plural = getattr(holder, "plural", False) or getattr(holder, "determiner", "") in ("all", "each")
    again = holder if holder == "self" or isinstance(holder, Pronoun) else Pronoun(plural=plural)
    return at_once([("put_counters", again if index else holder, *each) for index, each in enumerate(kinds)])


def _shift(giver: Node, taker: Node, kind: Node, count: list[Node]) -> Node:
    return ("shift_counters", giver, taker, kind, *count) if count[0] in (0, 1) else None


define_token("energy_symbols", lambda token: len(token) // 3 if not token.replace("{e}", "") else None)
define("energy", {"<energy_symbols> <for_each>?": times, "<quantity> {e}": "$1"})
define("energy", {"an amount of {e} equal to <amount>": "$1"})
define("counter", {"first strike counter(s)": '"first strike"', "double strike counter(s)": '"double strike"'})
define_list("kinds_of_counters", "counters", "and")
define_list("either_counters", "counters", "or")
define(
    "action",
    {
        "get(s) <energy>": lambda n: ("put_counters", "actor", _ENERGY, n),
        "put(s) <kinds_of_counters> on <object>": _several_kinds,
        "put(s) your_choice_of? <either_counters> on <reference>": lambda kinds, on: (
            "one_of",
            *(("put_counters", on, *each) for each in kinds),
        ),
        "distribute <quantity> <counter> among <targeted>": "distribute($3,$2,$1)",
        "move <quantity> <counter> from <object> onto <object>": "move_counters($3,$4,$2,$1)",
        "move all <counter> from <object> onto <object>": "move_counters($2,$3,$1,all)",
        "move all counters from <object> onto <object>": "move_counters($1,$2,every,all)",
        "put <whose_object> counters on <object>": "same_counters($1,$2)",
        "put those counters on <object>": lambda holder: ("same_counters", "event_subject", holder),
        "remove <how_many> counter(s) from <object>": lambda n, giver: _shift(giver, "none", "any", n),
        "remove a counter from <object>": lambda giver: _shift(giver, "none", "any", [1, 1]),
        "remove &up_to|any_number <how_many> <counter> from <object>": lambda n, kind, giver: _shift(
            giver, "none", kind, n
        ),
        "move a counter from <object> onto <object>": lambda giver, taker: _shift(giver, taker, "any", [1, 1]),
        "move any number of counters from <object> onto <object>": lambda one, other: _shift(
            one, other, "any", [0, "any"]
        ),
        "move any number of <counter> from <object> onto <object>": lambda kind, one, other: _shift(
            one, other, kind, [0, "any"]
        ),
        "lose(s) all counters": "clear_counters(actor)",
        "get(s) a number of <counter> equal to <amount>": "put_counters(actor,$1,$2)",
        "remove(s) all counters from <object>": "clear_counters($1)",
        "double the number of each kind of counter on <object>": "double_each($1)",
        "double the number of each kind of counter you have": "double_each(you)",
    },
)
define("cost_action", {"pay(s) <energy>": f"pay_counters({_ENERGY},$1)"})
define(
    "payment",
    {"pay(s) <mana_cost> and <energy>": lambda mana, n: Cost([*mana, ("pay_counters", _ENERGY, n)])},
)
define(
    "countable",
    {
        "counter(s) on <reference>": "stat(all_counters,as_it_was($1))",
        "counter(s) on|among <group>": "total(all_counters,$1)",
    },
)
define("simple_amount", {"the amount of {e} you have": f"stat(counters({_ENERGY}),you)"})
define(
    "simple_event",
    {
        "the last <counter> is removed from <reference>": lambda kind, it: [Event(("last_counter", kind), it)],
        "one or more <counter> are removed from <reference>": lambda kind, it: [Event(("loses_counters", kind), it)],
        "a|an <counter> is put on <object>": lambda kind, on: [Event(("gets_counters", kind), on, facts=[_EACH])],
        "a|an <counter> is removed from <reference>": lambda kind, it: [
            Event(("loses_counters", kind), it, facts=[_EACH])
        ],
        "you put a|an <counter> on <object>": lambda kind, on: [
            Event(("gets_counters", kind), on, "you", facts=[_EACH])
        ],
        "one or more counters are put on <object>": lambda on: [Event("gets_any_counters", on)],
        "you get one or more {e}": lambda: [Event(("gets_counters", _ENERGY), "you")],
    },
)
define(
    "replacement",
    {
        "if you would get one or more <some_counters> , you get <scaled_counters> instead": lambda name, more: (
            ("replacement", Event(name, "you"), more[0], None) if more[1] in (name, "gets_any_counters") else None
        ),
        "if you would get one or more {e} , you get <scaled> {e} instead": lambda how: (
            "replacement",
            Event(("gets_counters", _ENERGY), "you"),
            how,
            None,
        ),
    },
)
