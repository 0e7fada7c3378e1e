"""Noun phrases: a description with its determiner, a reference or a pronoun."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.grammar.nouns import qualified
from mtgasp.oracle.tree import Node, Noun, Phrase, Pronoun, all_of, any_of, is_a, parts, walk
from mtgasp.oracle.type_names import SUBTYPE_PLURALS, constant

_PLAYER = frozenset({"player"})
_UNCHANGING = {constant(name) for plural, name in SUBTYPE_PLURALS.items() if plural == name}
# 115.4
_ANY_TARGET = Noun(
    any_of(("type", "creature"), ("type", "planeswalker"), ("type", "battle")),
    "player",
    "battlefield",
    frozenset({"creature", "planeswalker", "player"}),
)


def _counted(determiner: str, count: list[Node], noun: Noun, other: bool = False) -> Phrase | None:
    if noun.conjoined and not noun.plural:
        return None
    # "Two target cards from an opponent's graveyard" must all be one opponent's.
    holders = [each for each in walk(noun.objects) if is_a(each, "owned_by", "controlled_by")]
    if count[1] != 1 and determiner == "target" and any(getattr(h[1], "determiner", "") == "some" for h in holders):
        noun = replace(noun, objects=all_of(noun.objects, ("related", "same_controller")))
    return Phrase(determiner, replace(noun, other=other or noun.other), count[0], count[1])


def _either(first: Phrase, second: Phrase) -> Phrase | None:
    """ "Another creature or a Treasure". A qualifier on the second alone might be meant for both."""
    nouns = [first.noun, second.noun]
    bare = [not any(is_a(each, "controlled_by", "owned_by") for each in walk(noun.objects)) for noun in nouns]
    if any(noun.zone != "battlefield" or noun.players for noun in nouns) or bare == [True, False]:
        return None
    options = [all_of(noun.objects, ("non", ("as_it_was", "self"))) if noun.other else noun.objects for noun in nouns]
    return Phrase("some", Noun(any_of(*options), zone="battlefield", words=first.noun.words | second.noun.words))


def _either_card(first: Phrase, second: Phrase) -> Phrase | None:
    """ "A creature card or a land card from your graveyard": the place is that of both."""
    one, other = first.noun, second.noun
    if "card" not in one.words & other.words or one.zone is not None or one.other or other.other:
        return None
    place = [part for part in parts("and", other.objects) if is_a(part, "owned_by", "among")]
    kinds = [[p for p in parts("and", n.objects) if p not in place and p != ("non", "token")] for n in (one, other)]
    return Phrase("some", replace(other, objects=all_of(any_of(*(all_of(*each) for each in kinds)), *place)))


def _random_from(phrase: Phrase, place: Node) -> Phrase | None:
    noun = qualified(phrase.noun, [place])
    return replace(phrase, noun=noun, at_random=True) if noun else None


def _may_be_plural(noun: Noun) -> bool:
    """ "Merfolk you control", but not "Merfolk creature" or "Merfolk Wizard"."""
    kinds = [part for part in parts("and", noun.objects) if is_a(part, "type", "subtype")]
    return noun.plural or (len(kinds) == 1 and kinds[0][1] in _UNCHANGING and noun.zone == "battlefield")


def _one(determiner: str, noun: Noun, other: bool = False) -> Phrase | None:
    return None if noun.plural and "plains" not in noun.words else _counted(determiner, [1, 1], noun, other)


define(
    "how_many",
    {
        "<number>": lambda n: [n, n],
        "up to <number>": lambda n: [0, n],
        "any number of": lambda: [0, "any"],
        "one or more": lambda: [1, "any"],
        "one or two": lambda: [1, 2],
        "one , two , or three": lambda: [1, 3],
        "that many": lambda: ["that_much", "that_much"],
        "up to that many": lambda: [0, "that_much"],
    },
)
define(
    "called",
    {
        "<card_type>": "$1",
        "<subtype>": constant,
        "card": "card",
        "spell": "spell",
        "permanent": "permanent",
        "token": "token",
        "source": "source",
        "nonland? creature|land|artifact|permanent|enchantment card": "card",
        "creature or planeswalker": "permanent",
        "artifact or creature|enchantment": "permanent",
        "creature token": "token",
        "spell or ability": "spell",
    },
)
define("called_plural", {"<card_types>": "$1", "<subtypes>": constant, "cards": "card", "tokens": "token"})
define("called_plural", {"permanents": "permanent", "creature|land|artifact|permanent cards": "card"})
define(
    "pronoun",
    {
        "it": Pronoun,
        "them|they": lambda: Pronoun(plural=True),
        "that <called>": Pronoun,
        "the creature": lambda: Pronoun("creature"),
        "the &land|spell|permanent|artifact <called> !you|that|with|of|card": Pronoun,
        "the revealed|milled card": lambda: Pronoun("card"),
        "the token created this way": lambda: Pronoun("token"),
        "the card": lambda: Pronoun("card"),
        "the token": lambda: Pronoun("token"),
        "those <called_plural>": lambda word: Pronoun(word, plural=True),
        "the tokens": lambda: Pronoun("token", plural=True),
        "the chosen <called>": Pronoun,
        "the chosen <called_plural>": lambda word: Pronoun(word, plural=True),
        "the revealed|milled cards": lambda: Pronoun("card", plural=True),
        "the cards milled|revealed this way": lambda: Pronoun("card", plural=True),
        "all &those|of_them|of_those of? <pronoun>": "$1",
        "each of <pronoun>": lambda pronoun: pronoun if pronoun.plural else None,
    },
)
define(
    "reference",
    {
        "~|he|she|him|her": "self",
        "<pronoun>": "$1",
        "enchanted|equipped|fortified <called>": "host($1)",
        "the sacrificed <called>": "given(sacrificed)",
        "the tapped creature": "given(tapped)",
        "both <called_plural>": "the_two($1)",
        "the discarded card": "given(discarded)",
        "the exiled card(s)|creature": "given(exiled)",
        "the card exiled this way": "given(exiled)",
    },
)
define(
    "targeted",
    {
        "target <noun>": lambda noun: _one("target", noun),
        "another|a_second|a_third target <noun>": lambda noun: _one("target", noun, other=True),
        "each_of? <how_many> target <noun>": lambda count, noun: _counted("target", count, noun),
        "each_of? <how_many> other target <noun>": lambda count, noun: _counted("target", count, noun, other=True),
        "any target": lambda: Phrase("target", _ANY_TARGET),
        "any_other|another target": lambda: Phrase("target", replace(_ANY_TARGET, other=True)),
        "each_of? <how_many> other targets": lambda count: _counted("target", count, _ANY_TARGET, other=True),
        "each_of? <how_many> targets": lambda count: _counted("target", count, _ANY_TARGET),
    },
)
define(
    "singular",
    {
        "any &card <noun>": lambda noun: _one("some", noun),
        "a|an|a_single <noun>": lambda noun: _one("some", noun),
        "another <noun>": lambda noun: _one("some", noun, other=True),
    },
)
define(
    "indefinite",
    {
        "<singular>": "$1",
        "<singular> or <singular>": _either,
        "<singular> or <singular> !or": _either_card,
        "<how_many> <noun>": lambda count, noun: _counted("some", count, noun),
        "<how_many> of <pronoun>": lambda n, them: Phrase("some", Noun(("among", them), zone="among"), n[0], n[1]),
    },
)
define(
    "object",
    {
        "<reference>": "$1",
        "~ from your <zone_name>": "self_in($1)",
        "<targeted>": "$1",
        "<indefinite>": "$1",
        "<indefinite> of their|your choice": lambda phrase: replace(phrase, chosen=True),
        "<indefinite> at random from|in <place>": _random_from,
        "<indefinite> of their|your choice <qualifier>+": lambda phrase, more: (
            (noun := qualified(phrase.noun, more)) and replace(phrase, noun=noun, chosen=True)
        ),
        "<singular> of each permanent type": "of_each_type($1)",
        "<indefinite> chosen? at random": lambda phrase: replace(phrase, at_random=True),
        "each <noun>": lambda noun: None if noun.plural else Phrase("each", noun),
        "all <noun>": lambda noun: Phrase("all", noun),
        "<noun>": lambda noun: Phrase("all", replace(noun, plural=True)) if _may_be_plural(noun) else None,
    },
)
define(
    "player_qualifier",
    {
        "who_was? dealt damage by <reference> this turn": "damaged_by($1)",
        "who was dealt damage this turn": "this_turn(is_damaged,anything,anything)",
        "who lost life this turn": "this_turn(loses_life,anything,anything)",
        "who gained life this turn": "this_turn(gains_life,anything,anything)",
    },
)
define(
    "qualified_player",
    {"<player_noun> <player_qualifier>": lambda n, test: replace(n, players=all_of(n.players, test))},
)
define(
    "simple_player",
    {
        "you": "you",
        "target <player_noun>": lambda noun: _one("target", noun),
        "each_of? <how_many> target <player_noun>": lambda count, noun: _counted("target", count, noun),
        "target <qualified_player>": lambda noun: _one("target", noun),
        "each <qualified_player>": lambda noun: Phrase("each", noun),
        "each <player_noun>": lambda noun: Phrase("each", noun),
        "each other player": lambda: Phrase("each", Noun(players="opponent", words=frozenset({"player"}), other=True)),
        "each of your opponents": lambda: Phrase("each", Noun(players="opponent", words=_PLAYER)),
        "that attacking player": lambda: Pronoun("player"),
        "your &opponents <player_noun>": lambda noun: Phrase("all", noun),
        "&players <player_noun>": lambda noun: Phrase("all", noun),
        "a|an|a_single|one_of_your <player_noun>": lambda noun: Phrase("some", noun),
        "that|the player|opponent": lambda: Pronoun("player"),
        "they": lambda: Pronoun("player"),
        "each other opponent": lambda: Phrase("each", Noun(players=("but_that_player", "opponent"), words=_PLAYER)),
        "each of that player 's opponents": lambda: Phrase(
            "each", Noun(players=("but_that_player", "player"), words=_PLAYER)
        ),
        "another player": lambda: Phrase("some", Noun(players="opponent", words=_PLAYER, other=True)),
        "any &player|opponent <player_noun>": lambda noun: Phrase("some", noun, most="any"),
        "each_of_those_players|those_players|those_opponents|each_of_them": lambda: Pronoun("player", plural=True),
        "enchanted opponent": "host(player)",
        "the? defending player": "defending_player",
        "enchanted player": "host(player)",
    },
)
define(
    "whose_object",
    {"its": Pronoun, "his|her": "self", "<reference> 's": "$1", "<targeted> 's": "$1"},
)
define(
    "player",
    {
        "<simple_player>": "$1",
        "<whose_object> controller": "controller_of($1)",
        "the controller of <object>": "controller_of($1)",
        "the owner of <object>": "owner_of($1)",
        "<whose_object> owner": "owner_of($1)",
        "that player or that planeswalker|permanent 's controller": lambda: ("controller_of", Pronoun("either")),
    },
)
define("whose", {"your": "you", "their": lambda: Pronoun("player"), "<player> 's": "$1"})
define(
    "object_or_player",
    {
        "them": lambda: Pronoun("either", plural=True),
        "<object>": "$1",
        "<player>": "$1",
        "itself": "itself",
        "that permanent|creature or player": lambda: Pronoun("either"),
        "that player or planeswalker|permanent": lambda: Pronoun("either"),
    },
)

# What follows "and" belongs to the list only if no verb of its own comes next.
_VERBS = (
    "gain(s)|lose(s)|draw(s)|get(s)|deal(s)|has|have|discard(s)|sacrifice(s)|create(s)|mill(s)|may|can't|become(s)"
    "|put(s)|scry|fight(s)|is|are|don't|doesn't|damage"
)
for _name, _item in (("objects", "object"), ("recipients", "object_or_player")):
    define(f"listed_{_item}", {f"<{_item}> !{_VERBS}": "$1"})
    define_list(f"{_name}_list", f"listed_{_item}", "and")
    define(_name, {f"<{_item}>": "$1", f"<{_name}_list>": lambda phrases: ("several", *phrases)})
define("objects", {"<singular> and/or <singular>": lambda *each: ("several", *(replace(p, least=0) for p in each))})
define(
    "subjects",
    {
        "<object>": "$1",
        "<object> each": "$1",
        "<object> and <object> each?": "several($1,$2)",
    },
)
