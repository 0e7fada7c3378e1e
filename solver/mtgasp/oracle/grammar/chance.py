"""Coins, dice, clashes and votes (705, 706, 701.30, 701.38)."""

import re

from mtgasp.oracle.grammar.notation import define, define_list, define_token, define_words
from mtgasp.oracle.tree import Event, Node, Noun, Phrase, chain, is_a, walk

_ROLL = ("result", "roll")
_AN_OPPONENT = Phrase("some", Noun(players="opponent", words=frozenset({"player"})))


def _sides(token: str) -> Node:
    if token in ("six-sided", "four-sided"):
        return 6 if token[0] == "s" else 4
    return int(token[1:]) if re.fullmatch("d([1-9][0-9]?|100)", token) else None


def _row(least: Node, most: Node) -> Node:
    tests = [("compare", operator, _ROLL, n) for operator, n in (("ge", least), ("le", most)) if n is not None]
    return chain("both", tests)


def _table(sentences: list[Node], rows: list[Node]) -> Node:
    return [*sentences, ("table", rows)] if any(is_a(each, "roll") for each in walk(sentences)) else None


define_token("die", _sides)
define(
    "action",
    {
        "flip(s) a coin": lambda: ("flip_coin",),
        "flip(s) a coin &._if_it_comes|._if_the_coin_comes": lambda: ("toss_coin",),
        "roll(s) a <die> die?": "roll($1)",
        "clash with an opponent": lambda: ("clash", _AN_OPPONENT),
        "clash with defending player": "clash(defending_player)",
    },
)
define(
    "simple_condition",
    {
        "you|they win the flip": "result(flip_coin)",
        "you|they lose the flip": "negate(result(flip_coin))",
        "it|the_coin comes up heads": "result(toss_coin)",
        "it|the_coin comes up tails": "negate(result(toss_coin))",
        "you win|won": "result(clash)",
        "you roll|rolled a? <comparison>": lambda bound: ("compare", bound[0], _ROLL, bound[1]),
        "<ballot_word> gets more votes": "won_vote($1,gt)",
        "<ballot_word> gets more votes or the vote is tied": "won_vote($1,ge)",
    },
)
define("simple_amount", {"the|that result": "result(roll)"})
define(
    "player_event",
    {
        "win(s) a coin flip": "event(does(win_flip),it)",
        "lose(s) a coin flip": "event(does(lose_flip),it)",
        "roll(s) one_or_more_dice|a_die": "event(does(roll),it)",
        "clash(es)": "event(does(clash),it)",
        "clash and win": lambda: Event(("does", "clash"), "it", facts=[("while", ("number", "amount"))]),
    },
)
define(
    "results",
    {
        "<numeral>": lambda n: _row(n, n),
        "<numeral> — <numeral>": _row,
        "<numeral> <plus>": lambda n, _: _row(n, None),
        "<numeral> or less": lambda n: _row(None, n),
    },
)
define_words("bar", {"|": "bar"})
define_words("plus", {"+": "plus"})
define("table_row", {"• <results> <bar> <full_sentence>+": lambda test, _, sentences: [test, sentences]})
define("effect", {"<full_sentence>+ <table_row>+": _table})

define_token("ballot_word", lambda token: token if re.fullmatch("[a-z]{3,}", token) and token != "not" else None)
define_list("ballot_words", "ballot_word", "or")
define(
    "ballot",
    {
        "<ballot_words>": lambda words: chain("alternatives", [("word", each) for each in words]),
        "<singular>": "among($1)",
    },
)
define("clause", {"starting with you , each player votes for <ballot>": "vote($1)"})
define("countable", {"<ballot_word> vote(s)": "tally($1)"})
define("object", {"each <called> with the most votes or tied for most votes": "given(voted)"})
