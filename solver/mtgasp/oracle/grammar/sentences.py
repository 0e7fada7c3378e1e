"""Clauses, and the sentences that they make. How a sentence leans on the one before is left to discourse.py."""

from dataclasses import replace

from mtgasp.oracle.grammar.amounts import where
from mtgasp.oracle.grammar.notation import define, define_token
from mtgasp.oracle.tree import Event, Node, Phrase, Pronoun, Quoted, is_a, walk

_OWNERS_ZONES = [("owned", zone, "owner") for zone in ("hand", "top", "bottom")]


def _spend_only(spells: Node) -> Node:
    is_spell = isinstance(spells, Phrase) and spells.noun.zone == "stack"
    return ("restricted", [("spend_only", ("unzoned", replace(spells, determiner="all")))]) if is_spell else None


def _sequence(first: Node, rest: list[Node]) -> Node:
    return ("sequence", [first, *rest]) if rest else first


def _clauses(first: Node, rest: list[Node]) -> Node:
    sequence = _sequence(first, rest)
    # One duration at the end may or may not reach back over an earlier clause.
    lasting = [node[2][-1][1] for node in walk(sequence) if is_a(node, "continuous")]
    return None if None in lasting and any(lasting) else sequence


def _where(statement: Node, amount: Node) -> Node:
    """608.2h: X is fixed when the first clause that needs it is reached."""
    match statement:
        case ("sequence", [first, *rest]) if rest and "x" not in walk(first):
            return ("sequence", [first, _where(_sequence(rest[0], rest[1:]), amount)])
        case ("acting", who, action) if is_a(action, "sequence", "may") and "x" not in walk(who):
            return ("acting", who, _where(action, amount))
        case ("may", ("sequence", _) as action):
            return ("may", _where(action, amount))
    return where(statement, amount)


def _last_only(functor: str, clauses: Node, *more: Node) -> Node:
    """A trailing "if" or "unless". After several clauses, its reach is unsure."""
    inner = clauses[2] if is_a(clauses, "acting") else clauses
    return None if is_a(inner, "sequence") else (functor, clauses, *more)


define_token("third_person", lambda token: token if token.endswith("s") and not token.endswith("ss") else None)
define("joint", {",_then|,_and_then|and_then|,_and|and|,|then": "then"})
define("base_action", {"!<third_person> <action>": "$1"})
define("next_base_action", {"<joint> <base_action>": "$2"})
define("base_actions", {"<base_action> <next_base_action>*": _sequence})
define("their_action", {"&<third_person> <action>": "$1", "may <base_actions>": "may($1)"})
define("next_their_action", {"<joint> <their_action>": "$2"})
define("your_action", {"<base_action>": "$1", "may <base_actions>": "may($1)"})
define("next_your_action", {"<joint> <your_action>": "$2"})
define(
    "object_clause",
    {
        "<continuous>": "$1",
        "<object> <deed>": "doing($1,$2)",
        "<object> <predicates> and <deed>": lambda doer, predicates, deed: (
            "sequence",
            [("continuous", doer, predicates), ("doing", Pronoun(), deed)],
        ),
    },
)
define(
    "clause",
    {
        "<object_clause>": "$1",
        "<replacement>": "$1",
        "<whose> life total becomes <amount>": "set_life($1,$2)",
        "<object> get(s) <boost> or <boost> <duration>": lambda what, one, other, end: (
            (
                "acting",
                "you",
                ("one_of", *(("continuous", what, [[[("change", ("boost", *b))], end]]) for b in (one, other))),
            )
            if not isinstance(what, Phrase)
            else None
        ),
        "<player> skips that draw and <clause>": "$2",
        "<base_action>": "acting(you,$1)",
        "&you|they <player> <your_action> <next_your_action>*": lambda who, first, rest: (
            "acting",
            who,
            _sequence(first, rest),
        ),
        "<player> <their_action> <next_their_action>*": lambda who, first, rest: (
            "acting",
            who,
            _sequence(first, rest),
        ),
        "<player> each may <base_actions>": "acting($1,may($2))",
        "<player> each <base_actions>": "acting($1,$2)",
        "you and <player> each <base_actions>": "acting(several(you,$1),$2)",
    },
)
define("next_clause", {"<joint> <clause>": "$2"})
define("clauses", {"<clause> <next_clause>*": _clauses})
define(
    "qualified_clauses",
    {
        "<clauses>": "$1",
        "<clauses> if <condition>": lambda *found: _last_only("only_if", *found),
        "<clauses> unless <condition>": lambda clauses, test: _last_only("only_if", clauses, ("negate", test)),
        "<clauses> unless <player> has|have <object_clause>": lambda *found: _last_only("unless_so", *found),
        "<clauses> unless <player> <payment>": lambda *found: _last_only("unless", *found),
        "<clauses> unless <player> <payment> <for_each>": lambda *found: _last_only("unless_each", *found),
        "<clauses> <next_time>": lambda clauses, events: _delayed_last(clauses, events),
        "<clauses> when <event>": lambda clauses, events: _delayed_last(clauses, events),
    },
)


def _delayed_last(clauses: Node, events: list[Event]) -> Node:
    return _last_only("delayed", clauses, events, "trailing", "forever")


def _delayed_on_it(events: list[Event], then: Node) -> Node:
    """Only a pronoun shows that this is a delayed trigger, and not another ability on the same line."""
    return ("delayed", then, events, "once", "forever") if all(isinstance(e.subject, Pronoun) for e in events) else None


def _looks_back(statement: Node) -> bool:
    return any(isinstance(each, Pronoun) for each in walk(statement))


def _for_each(group: Phrase, number: Node, statement: Node) -> Node:
    return ("for_each_of", group, statement) if _looks_back(statement) else ("for_each_time", number, statement)


define("did", {"you|they do": "did", "the|that player does": "did"})
define("did_not", {"you|they don't|can't": "did_not", "the|that player doesn't|can't": "did_not"})
define("more_times", {"once": 1, "<number> more times": "$1"})
define("where", {", where x is <amount>": "$1"})
define(
    "statement",
    {
        "<qualified_clauses>": "$1",
        "<qualified_clauses> <where>": _where,
        "<qualified_clauses> <where> , then <clauses>": lambda first, x, rest: ("sequence", [_where(first, x), rest]),
        "for each <noun> , <statement>": lambda noun, then: _for_each(
            Phrase("each", noun), ("count", Phrase("all", noun)), then
        ),
        "for &each_opponent|each_player|each_other_player <simple_player> , <statement>": lambda who, then: _for_each(
            who, ("count", replace(who, determiner="all")), then
        ),
        "for &each_of <pronoun> , <statement>": lambda them, then: ("for_each_of", them, then),
        "<for_each> , <statement>": lambda n, then: None if _looks_back(then) else ("for_each_time", n, then),
        "<duration> , <statement>": "lasting($1,$2)",
        "if <condition> , <statement>": "if($1,$2,nothing)",
        "<next_time> , <statement>": "delayed($2,$1,once,forever)",
        "whenever <event> this turn , <statement>": "delayed($2,$1,always,end_of_turn)",
        "until end of turn , whenever <event> , <statement>": "delayed($2,$1,always,end_of_turn)",
        "until end of turn , <continuous> and whenever <event> , <statement>": lambda effect, events, then: (
            "sequence",
            [("lasting", "end_of_turn", effect), ("delayed", then, events, "always", "end_of_turn")],
        ),
        "until your next turn , whenever <event> , <statement>": "delayed($2,$1,always,your_next_turn)",
        "when <event> this turn , <statement>": "delayed($2,$1,once,end_of_turn)",
        "when <event> , <statement>": _delayed_on_it,
        "when you cast your next <noun> this turn , <statement>": lambda spell, then: (
            "delayed",
            then,
            [Event("cast", Phrase("some", spell), "you")],
            "once",
            "end_of_turn",
        ),
        "when you next cast <object> this turn , <statement>": lambda spell, then: (
            "delayed",
            then,
            [Event("cast", spell, "you")],
            "once",
            "end_of_turn",
        ),
        "for each other opponent , choose <described> , copy <pronoun> , and the copy targets <chosen_ones>": (
            "copy_for_other_opponents($2,$1)"
        ),
        "for each other opponent , copy <pronoun> ,? and the copy targets that player|opponent": lambda spell: (
            "copy_for_other_opponents",
            spell,
            Pronoun("player"),
        ),
    },
)
define("chosen_one", {"player|opponent": "player", "<called>": "$1"})
define("chosen_ones", {"the chosen <chosen_one>": "$1", "the chosen <chosen_one> or <chosen_one>": "$1"})
define(
    "sentence",
    {
        "if_you_do_,? you may choose new targets for the|that copy|copies": "new_targets",
        "if <did> , <statement>": "if_done($2)",
        "when <did> , <statement>": "when_done($2)",
        "repeat this process <more_times>": "process_again($1)",
        "repeat the following process <number> times": "process_ahead($1)",
        "if <did_not> , <statement>": "if_not_done($2)",
        "otherwise , <statement>": "otherwise($1)",
        "if <condition> , instead <statement>": "instead_if($1,$2)",
        "if <condition> , <statement> instead": "instead_if($1,$2)",
        "<clauses> instead if <condition>": "instead_if($2,$1)",
        "<clauses> if <condition> instead if <condition>": lambda clauses, inner, test: (
            (replacement := _last_only("only_if", clauses, inner)) and ("instead_if", test, replacement)
        ),
        "it|they|that_creature|those_creatures can't be regenerated": "no_regeneration",
        "a_creature|creatures destroyed this way can't be regenerated": "no_regeneration",
        "if that spell is countered this way , exile it instead of putting it into its owner 's graveyard": (
            "countered_to(exile)"
        ),
        "if that spell is countered this way , put it <destination> instead of into that player 's graveyard": (
            lambda place: ("countered_to", place[1]) if place in _OWNERS_ZONES else None
        ),
        "the copy targets ~": "copy_targets_self",
        "each copy targets a different one of those <called_plural> and_players?": "distinct_copies",
        "do this only once each turn": "amends(once_each_turn)",
        "round down each time": "rounding(0)",
        "round up each time": "rounding(1)",
        "it|they|he|she 's|'re still a? land(s)|planeswalker": "still_a_land",
        "it|they|those_tokens|the_token(s) has|have <abilities>": lambda abilities: (
            ("token_has", abilities) if any(isinstance(each, Quoted) for each in abilities) else None
        ),
        "then? <statement>": "$1",
        "spend this mana only to cast <group>": _spend_only,
        "spend this mana only to cast <indefinite>": _spend_only,
        "spend this mana only to pay cumulative upkeep costs": lambda: ("restricted", [("spend_on_upkeep",)]),
        "activate only <restrictions>": "restricted($1)",
        "this ability triggers only once each turn": lambda: ("restricted", [("once_each_turn",)]),
    },
)
define(
    "restriction",
    {
        "as a sorcery": lambda: ("sorcery_timing",),
        "once each turn": lambda: ("once_each_turn",),
        "if <condition>": "condition($1)",
        "<period>": "condition($1)",
    },
)
define("next_restriction", {",? and only <restriction>": "$1"})
define("restrictions", {"<restriction> <next_restriction>*": lambda first, rest: [first, *rest]})
define("full_sentence", {"<sentence> .": "$1"})
define("mode", {"• <full_sentence>+": "$1"})
define(
    "mode_count",
    {
        "<numeral>": lambda n: [n, n],
        "one or both": lambda: [1, 2],
        "one or more": lambda: [1, "all"],
        "up to <numeral>": lambda n: [0, n],
    },
)
define(
    "effect",
    {
        "<full_sentence>+": "$1",
        "choose <mode_count> — <mode>+": lambda count, modes: [("modal", count, modes)],
    },
)
