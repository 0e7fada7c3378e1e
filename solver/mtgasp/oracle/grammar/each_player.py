"""Conditions and amounts that are read for each player in turn, and rules on players."""

from collections.abc import Callable
from dataclasses import replace

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.scope import ONE_PLAYER, PLAYER
from mtgasp.oracle.tree import Event, Keyword, Node, Noun, Phrase, Pronoun, all_of, any_of, is_a, parts

_ATTACKS_HOST = (
    "count",
    all_of(("zone", "battlefield"), ("controlled_by", ONE_PLAYER), ("attacking", Pronoun("player"))),
)
_STEP_DRAWS = ("stat", ("noted", "step_draws"), "subject")


def how_many(players: Node, test: Node) -> Node:
    """The number of those players for whom the test of ONE_PLAYER holds."""
    return ("sum_for", "one_player", players, ("compare", "gt", test, 0))


def quantified(player: Node, test: Callable[[Node], Node]) -> Node:
    """A test of one player's own numbers, which "an opponent" needs of some, and "each opponent" of all."""
    if not isinstance(player, Phrase) or player.determiner == "target":
        return test(player)
    if player.determiner == "some":
        return how_many(player, test(ONE_PLAYER))
    return ("negate", how_many(player, ("negate", test(ONE_PLAYER)))) if player.determiner == "each" else None


def _fresh_draws(number: int) -> Node:
    """Whether the subject is in their draw step, and has drawn that many cards in it."""
    theirs = ("both", ("during", "draw"), ("count", ("and", "subject", "active_player")))
    return ("negate", ("both", theirs, ("compare", "eq", _STEP_DRAWS, number)))


def _with_permanents(permanents: Node, rules: list[Node], duration: Node) -> Node:
    """ "You and permanents you control gain hexproof": a rule for you, and a keyword for them."""
    (keyword,) = rules
    rule: Node = {"hexproof": "hexproof", "shroud": "shroud"}.get(keyword.name) if keyword.argument is None else None
    rule = ("protected_from", keyword.argument) if keyword.name == "protection" else rule
    rule = ("hexproof_from", keyword.argument["$"]) if keyword.name == "hexproof" and keyword.argument else rule
    return rule and (
        "several",
        ("continuous", "you", [[[("rule", rule)], duration]]),
        ("continuous", permanents, [[[("grant", keyword)], duration]]),
    )


def _again(cause: Node, sources: Node) -> Node:
    rule = "triggers_again" if cause is None else ("triggers_again", cause[0], ("unzoned", cause[1]))
    options = parts("or", sources)
    spells = [each for each in options if isinstance(each, Phrase) and each.noun.zone == "stack"]
    owners = ("unzoned", sources)
    if spells:
        owners = any_of(*(each if each in spells else ("and", ("unzoned", each), "was_permanent") for each in options))
    return ("continuous", ("and", owners, "anything"), [[[("rule", rule)], None]])


define("first_draw", {"except the first one you|they draw in each of your|their draw steps": "first"})
define(
    "player_event", {"draw(s) a card <first_draw>": lambda _: Event("draws", "it", facts=[("while", _fresh_draws(1))])}
)
define(
    "replacement",
    {
        "if <player> would draw a card <first_draw> , <instead>": lambda who, _, how: (
            "replacement",
            Event("draws", who, facts=[("condition", _fresh_draws(0))]),
            how,
            None,
        )
    },
)
define(
    "player_rule",
    {
        "can't draw more than <numeral> card(s) each turn": "most_draws($1)",
        "can't lose life": "cant_lose_life",
        "has|have|gain(s) protection <protected_from>": "protected_from($1)",
    },
)
define(
    "player_predicate", {"has|have no maximum hand size for the rest of the game": lambda: [("rule", "no_hand_limit")]}
)
define("cause", {"entering the_battlefield?": "enters", "attacking": "attacks", "dying": "dies"})
define("causing", {"<singular> <cause>": lambda what, cause: [cause, what]})
define(
    "causing",
    {
        "you casting or copying <singular>": lambda spell: [
            "cast_or_copied",
            replace(spell, noun=replace(spell.noun, objects=all_of(spell.noun.objects, ("controlled_by", "you")))),
        ]
    },
)
define("causes", {"<cause>": lambda cause: [cause], "entering or dying": lambda: ["enters", "dies"]})
define("owner_of_ability", {"<object>": "$1", "<object> or <object>": any_of})
define(
    "continuous",
    {
        "<whose> life total can't change <duration>?": lambda who, end: (
            "continuous",
            who,
            [[[("rule", "cant_gain_life"), ("rule", "cant_lose_life")], end]],
        ),
        "you , <group> , and <group> has|have hexproof": lambda one, other: _with_permanents(
            ("several", one, other), [Keyword("hexproof")], None
        ),
        "you and <group> has|have|gain <abilities> <duration>?": lambda them, abilities, end: (
            _with_permanents(them, abilities, end) if len(abilities) == 1 and hasattr(abilities[0], "name") else None
        ),
        "untap <object> during each other player 's untap step": lambda what: (
            "continuous",
            what,
            [[[("rule", "untaps_with_others")], None]],
        ),
        "if <causing> causes a triggered ability of <owner_of_ability> to trigger , that_ability|it triggers an "
        "additional time": _again,
        "if a triggered ability of <owner_of_ability> triggers , that_ability|it triggers an additional time": (
            lambda sources: _again(None, sources)
        ),
        "permanents entering don't cause abilities of <group> to trigger": lambda sources: (
            "continuous",
            sources,
            [[[("rule", ("deaf_to", "enters"))], None]],
        ),
        "<group> <causes> don't cause abilities to trigger": lambda what, causes: (
            "continuous",
            ("and", ("unzoned", what), "anything"),
            [[[("rule", ("mutes", cause)) for cause in causes], None]],
        ),
    },
)
define(
    "player_test",
    {
        "control(s) more <noun> than you": lambda noun: (
            "compare",
            "gt",
            *(("count", Phrase("all", _held(noun, who))) for who in (ONE_PLAYER, "you")),
        ),
        "do|does": "result(did)",
        "don't|doesn't|can't|didn't": "negate(result(did))",
        "searched|searches their|a library this way": "result(did)",
        "sacrificed <singular> this way": lambda what: ("this_way", "sacrificed", _held(what.noun, ONE_PLAYER)),
        "tapped <singular> for mana this turn": lambda what: ("happened", "tapped_for_mana", what, ONE_PLAYER),
        "control(s) <holding>": lambda holding: (
            "compare",
            holding[0][0],
            ("count", Phrase("all", _held(holding[1], ONE_PLAYER))),
            holding[0][1],
        ),
        "has|have <bound> card(s) in hand": lambda bound: ("compare", bound[0], hand_size(ONE_PLAYER), bound[1]),
        "has|have <comparison> life": lambda bound: ("compare", bound[0], ("stat", "life", ONE_PLAYER), bound[1]),
        "has|have <bound> <counter>": lambda bound, kind: (
            "compare",
            bound[0],
            ("stat", ("counters", kind), ONE_PLAYER),
            bound[1],
        ),
        "drew <bound> card(s) this turn": lambda bound: (
            "compare",
            bound[0],
            ("happened", "draws", ONE_PLAYER, "anything"),
            bound[1],
        ),
        "has|have more life than you": lambda: ("compare", "gt", ("stat", "life", ONE_PLAYER), ("stat", "life", "you")),
        "has|have less life than you": lambda: ("compare", "lt", ("stat", "life", ONE_PLAYER), ("stat", "life", "you")),
        "has|have more cards in hand than you": lambda: ("compare", "gt", hand_size(ONE_PLAYER), hand_size("you")),
    },
)


def _held(noun: Noun, player: Node) -> Noun:
    return replace(noun, objects=all_of(noun.objects, ("controlled_by", player)))


def hand_size(player: Node) -> Node:
    return ("count", Phrase("all", Noun(("owned_by", player), zone="hand")))


def _tested(player: Node, test: Node) -> Node:
    """A test that was read for ONE_PLAYER, of a particular player or of some or all."""
    if isinstance(player, Phrase) and player.determiner != "target":
        return quantified(player, lambda _: test)
    return how_many(player, test) if isinstance(player, Pronoun | str) or is_a(player, "controller_of") else None


def _ahead(amount: Callable[[Node], Node], rivals: Node) -> Node:
    return quantified(rivals, lambda who: ("compare", "gt", amount("you"), amount(who)))


define(
    "simple_condition",
    {
        "<player> &control(s)_more|has_more|have_more|has_less|have_less <player_test>": _tested,
        "no opponent has more life than <simple_player>": lambda who: (
            "compare",
            "le",
            ("greatest", "life", "opponent"),
            ("stat", "life", who),
        ),
        "you have more life than <simple_player>": lambda rivals: _ahead(lambda who: ("stat", "life", who), rivals),
        "you have more cards in hand than <simple_player>": lambda rivals: _ahead(hand_size, rivals),
        "you have the most life or are tied for most life": "compare(ge,stat(life,you),greatest(life,player))",
        "you have a full party": "compare(ge,party,4)",
    },
)
define(
    "simple_player",
    {
        "each <player_noun> who <player_test>": lambda noun, test: Phrase(
            "each", replace(noun, players=("those_who", noun.players, test))
        )
    },
)
define(
    "countable",
    {
        "<player_noun> who <player_test>": lambda noun, test: how_many(noun.players, test),
        "<qualified_player>": lambda noun: ("count", Phrase("all", noun)),
        "player(s) in_the_game?": "count(player)",
        "opponent(s) you 're attacking": "count(and(opponent,under_attack))",
        "player(s) being attacked": "count(and(player,under_attack))",
        "creature(s) in your party": "party",
    },
)
define(
    "simple_amount",
    {
        "the greatest number of <noun> a|an <player_noun> controls": lambda noun, who: (
            "most_for",
            "one_player",
            who.players,
            ("count", Phrase("all", _held(noun, ONE_PLAYER))),
        ),
        "the total? amount_of? life <player> 've|has|have? lost this turn": "happened(loses_life,$1,anything)",
        "the greatest number of cards a player discarded this way": lambda: (
            "most_for",
            "one_player",
            "player",
            ("this_way", "discarded", Noun(("owned_by", ONE_PLAYER))),
        ),
        "the amount of life you gained": "that_much",
        "the highest life total among all? players": "greatest(life,player)",
        "your devotion to <color> and <color>": "devotion($1,$2)",
    },
)
define(
    "sentence",
    {
        "each opponent attacking that player does the same": lambda: (
            "same_for",
            Phrase("each", Noun(players=("those_who", "opponent", _ATTACKS_HOST), words=PLAYER)),
        )
    },
)
