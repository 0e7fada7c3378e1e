"""Amounts: "the number of Elves you control", "its power", "for each card in your hand"."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Node, Phrase, Pronoun, is_a, walk


def times(factor: Node, amount: Node) -> Node:
    """The product, where the amount may be left out."""
    if amount is None or factor == 0:
        return factor
    return amount if factor == 1 else ("times", factor, amount)


def where(statement: Node, amount: Node) -> Node:
    """107.1b: X is never negative, which matters where it changes power or toughness without setting them."""
    signed = any(is_a(each, "minus") or each in ("power", "toughness", "life") for each in walk(amount))
    boosts = any(is_a(each, "boost") for each in walk(statement))
    return ("where", statement, ("most", 0, amount) if signed and boosts else amount)


define(
    "group",
    {
        "<noun>": lambda noun: Phrase("all", noun),
        "<pronoun>": lambda pronoun: pronoun if pronoun.plural else None,
    },
)
define(
    "countable",
    {
        "card(s) in <whose> library": "stat(library_size,$1)",
        # 608.2i: it counts whatever has become of it since.
        "creature(s) that attacked this turn": "count(this_turn(attacks,anything,anything))",
        "<noun> <done> this way": "this_way($2,$1)",
        "<group>": "count($1)",
        "opponent(s) you_have?": "count(opponent)",
        "<counter> on <reference>": "stat(counters($1),as_it_was($2))",
        "<counter> on|among <group>": "total(counters($1),$2)",
        "<counter> <player> has|have": "stat(counters($1),$2)",
        "<variety> among <group>": "kinds($1,$2)",
        "differently named <group>": "kinds(names,$1)",
        "of <whose_object> colors": "kinds(colors,as_it_was($1))",
        "target beyond the first": "most(0,minus(target_count,1))",
        "<group> that died this turn": "happened(dies,$1,anything)",
        "<group> that died under your control this turn": "happened(dies,$1,you)",
        "<group> <player> 've|has|have? cast this turn": "happened(cast,$1,$2)",
        "card(s) <player> 've|has|have drawn this turn": "happened(draws,$1,anything)",
        "card(s) <player> 've|has|have? cycled_or? discarded this turn": "happened(discarded,anything,$1)",
        "of? those <called_plural>": lambda word: ("count", ("as_it_was", Pronoun(word, plural=True))),
        "<group> put into your graveyard from the battlefield this turn": (
            "happened(dies,and($1,owned_by(you)),anything)"
        ),
        "<group> that entered the_battlefield? under your control this turn": "happened(enters,$1,you)",
        "<group> <player> 've|has|have? sacrificed this turn": "happened(sacrificed,$1,$2)",
        "<group> <player> 've|has|have? created this turn": "happened(created,$1,$2)",
        "time(s) <reference> has attacked this turn": "happened(attacks,as_it_was($1),anything)",
        "1 life <player> 've|has|have lost this turn": "happened(loses_life,$1,anything)",
        "<counter> removed this way": "removed($1)",
        "1? life you 've? gained this turn": "happened(gains_life,you,anything)",
    },
)
define(
    "done", {word: word for word in ("discarded", "sacrificed", "exiled", "returned", "milled", "destroyed", "created")}
)
define("done", {"revealed": "revealed", "tapped": "tapped", "put onto the battlefield": "deployed"})
define("done", {"put into a|their graveyard(s)": "buried"})
define(
    "variety",
    {
        "card type(s)": "card_types",
        "basic land type(s)": "basic_land_types",
        "color(s)": "colors",
        "different? mana value(s)": "mana_values",
        "different power(s)": "powers",
        "different? kind(s) of counter(s)": "counter_kinds",
    },
)
define("for_each", {"for each <countable>": "$1", "for each <countable> and for? each <countable>": "plus($1,$2)"})
define(
    "simple_amount",
    {
        "<number>": "$1",
        "the total? number of <countable>": "$1",
        "<whose_object> <stat>": "stat($2,as_it_was($1))",
        "the <stat> of <reference>": "stat($1,as_it_was($2))",
        "<whose> life total": "stat(life,$1)",
        "the greatest|highest <stat> among <group>": "greatest($1,$2)",
        "the least|lowest <stat> among <group>": "lowest($1,$2)",
        "their total <stat>": lambda stat: ("total", stat, ("as_it_was", Pronoun(plural=True))),
        "the <stat> of <targeted>": "stat($1,$2)",
        "the number of colors that <called> is": lambda word: ("kinds", "colors", ("as_it_was", Pronoun(word))),
        "the total <stat> of <group>": "total($1,$2)",
        "your devotion to <color>": "devotion($1)",
        "your devotion to that color": "devotion(that_palette)",
        "that much|many|number": "that_much",
        "that damage": "that_much",
        "the difference": "result(difference)",
        "the amount_of? excess damage dealt to_that_creature? this way": "so_far(excess)",
        "that excess damage": "so_far(excess)",
        "the amount_of? life lost this way": "so_far(loses_life)",
        "the amount_of? damage dealt this_way?": "so_far(damage)",
        "the amount of life you 've? gained this turn": "happened(gains_life,you,anything)",
        "the total life lost by <player> this turn": "happened(loses_life,$1,anything)",
        "twice|double <simple_amount>": "times(2,$1)",
        "<numeral> times <simple_amount>": "times($1,$2)",
        "half <simple_amount>": "half($1)",
        "half <simple_amount> , rounded down": "quotient($1,2)",
        "half <simple_amount> , rounded up": "quotient(plus($1,1),2)",
    },
)
# Each limit applies to the kind of recipient that it names, and is read before the damage.
define(
    "limit",
    {
        "the player 's life total": lambda: ("stat", "life", Pronoun("either")),
        "the planeswalker 's loyalty": lambda: (
            "stat_if",
            "planeswalker",
            ("counters", '"loyalty"'),
            Pronoun("either"),
        ),
        "the creature 's toughness": lambda: ("stat_if", "creature", "toughness", Pronoun("either")),
    },
)
define("earlier_limit", {"<limit> before_the_damage_was_dealt?": "$1"})
define(
    "amount",
    {
        "<simple_amount>": "$1",
        "<simple_amount> plus <simple_amount>": "plus($1,$2)",
        "<simple_amount> minus <simple_amount>": "minus($1,$2)",
        "<simple_amount> , but not more life than <earlier_limit> , <earlier_limit> , or <earlier_limit>": (
            "least($1,beforehand(plus($2,plus($3,$4))))"
        ),
    },
)
define(
    "quantity",
    {
        "a|an": 1,
        "<number>": "$1",
        "that much|many": "that_much",
        "twice that much|many": "times(2,that_much)",
        "twice|double x": "times(2,x)",
        "<numeral> times x": "times($1,x)",
        "half x": "half(x)",
        "x plus <numeral>": "plus(x,$1)",
        "that much|many plus <numeral>": "plus(that_much,$1)",
    },
)
for _name, _unit in (("life", "life"), ("cards", "additional? card(s)")):
    define(
        _name,
        {
            f"<quantity> {_unit} <for_each>?": times,
            f"half x {_unit} , rounded down": "quotient(x,2)",
            f"half x {_unit} , rounded up": "quotient(plus(x,1),2)",
            f"an_amount_of|a_number_of? {_unit} equal to <amount>": "$1",
        },
    )
define(
    "life",
    {
        "no life": 0,
        "half <whose> life , rounded up": "quotient(plus(stat(life,$1),1),2)",
        "half <whose> life , rounded down": "quotient(stat(life,$1),2)",
    },
)
