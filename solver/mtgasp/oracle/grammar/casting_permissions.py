"""Leave to play cards: "you may cast that card this turn", "you may play lands from your graveyard"."""

from dataclasses import dataclass, field, replace

from mtgasp.oracle.grammar.conditions import YOUR_TURN
from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Cost, Node, Noun, Phrase, Pronoun, all_of, any_of, chain, is_a, parts
from mtgasp.oracle.type_names import PERMANENT_TYPES

_LAND = ("type", "land")


@dataclass(frozen=True)
class _Leave:
    cards: Node
    """A reference, or ("where", selector) for all the cards in some place."""
    spells: Node = "anything"
    terms: list[Node] = field(default_factory=list)
    number: str = "named"
    """How the text counts them: `named`, `one`, `any` ("any number of") or `all` (a bare plural)."""
    duration: Node = None

    def on(self, *terms: Node) -> "_Leave":
        return replace(self, terms=[*self.terms, *terms])

    @property
    def all_terms(self) -> Node:
        return chain("also", self.terms) or "usual"


def _kind(noun: Noun, qualifiers: list[Node]) -> Noun | None:
    kept = [part for part in parts("and", noun.objects) if part != ("non", "token")]
    if noun.kinds and qualifiers and noun.zone != "stack":
        return None
    return replace(noun, objects=all_of(*kept, *qualifiers))


def _described(verb: str, number: str | None, noun: Noun) -> _Leave | None:
    """601.3e: a limit on the mana value is kept apart, as it must count X."""
    is_land = noun.zone == "battlefield"
    if (is_land and (verb != "play" or "land" not in noun.words)) or (number is None and not noun.plural):
        return None
    tests = parts("and", noun.objects)
    limits = [each for each in tests if is_a(each, "compares") and each[1] == "mana_value"]
    terms: list[Node] = [("valued", *each[2:]) for each in limits]
    terms += ["only_lands"] if is_land else ["with_lands"] if verb == "play" and noun.zone is None else []
    return _Leave(None, all_of(*(each for each in tests if each not in limits)), terms, number or "all")


def _lands_and_spells(lands: _Leave, spells: _Leave) -> _Leave | None:
    if lands.terms != ["only_lands"] or not lands.number == spells.number == "all":
        return None
    either = any_of(all_of(_LAND, lands.spells), all_of(("non", _LAND), spells.spells))
    return replace(spells, spells=either).on("with_lands")


def _in_zones(whose: Node, *zones: str) -> Node:
    return ("where", all_of(any_of(*(("zone", zone) for zone in zones)), ("owned_by", whose)))


def _named(verb: str, cards: Node) -> _Leave:
    return _Leave(cards, terms=["with_lands"] if verb == "play" else [])


def _from(leave: _Leave, source: Node, more: list[Node]) -> _Leave | None:
    extra = _described("cast", "one", Noun(all_of(*more), zone="stack"))
    return extra and replace(leave, cards=source, spells=all_of(leave.spells, extra.spells)).on(*extra.terms)


def _with_riders(leave: _Leave, riders: list[Node]) -> _Leave | None:
    durations = [rider[1] for rider in riders if is_a(rider, "lasts")]
    if len(durations) > 1:
        return None
    terms = [rider for rider in riders if not is_a(rider, "lasts")]
    return replace(leave.on(*terms), duration=next(iter(durations), None))


define("play_verb", {"play": "play", "cast": "cast"})
define("spell_qualifier", {"!from|in <qualifier>": "$1"})
define("spell_kind", {"<unqualified> <spell_qualifier>*": _kind})
define("spell_number", {"a|an|one": "one", "up to one": "one", "any number of": "any"})
define("described_play", {"<play_verb> <spell_number>? <spell_kind>": _described})
define("described_plays", {"<described_play>": "$1", "<described_play> and <described_play>": _lands_and_spells})
define("own_zone", {"graveyard": "graveyard", "hand": "hand"})
define(
    "exiled_cards",
    {
        "the? card(s) exiled this way": "given(exiled)",
        "those exiled cards": "given(exiled)",
        "the? card(s) exiled with ~": "where(linked)",
    },
)
define(
    "card_source",
    {
        "from your <own_zone>": lambda zone: _in_zones("you", zone),
        "from your <own_zone> or|and/or your? <own_zone>": lambda *zones: _in_zones("you", *zones),
        "from the top of your library": "where(library_top(you))",
        "from among <reference>": "$1",
        "from among <exiled_cards>": "$1",
    },
)
define("own_source", {"from your graveyard": "graveyard", "from exile": "exile"})
define_list("own_sources", "own_source", "or", shortest=1)
define(
    "playing",
    {
        "<play_verb> !~ <reference> from_exile?": _named,
        "<play_verb> <targeted>": _named,
        "cast <reference> transformed": lambda card: _Leave(card, terms=["transformed"]),
        "<play_verb> <exiled_cards>": _named,
        "<play_verb> ~ <own_sources>": lambda verb, zones: _named(verb, ("self_from", zones)),
        "<play_verb> it from your graveyard": lambda verb: _named(verb, ("in_graveyard", Pronoun())),
        "play the top card of your library": lambda: replace(
            _named("play", ("where", ("library_top", "you"))), number="all"
        ),
        "<described_plays> <card_source> <spell_qualifier>*": _from,
    },
)
define(
    "permit_duration",
    {
        "<duration>": "$1",
        "for as long as it|they|that_card|those_cards remain(s) exiled": "while_exiled",
        "until your next end step": "your_next_end_step",
    },
)
define("that_spell", {"it|them|that_spell|those_spells|that_card": "spell"})
define(
    "loose_mana",
    {
        "you|they may spend mana as though it were mana of any color to cast <that_spell>": "any_colors",
        "you|they may spend mana as though it were mana of any type to cast <that_spell>": "any_types",
        "mana of any type can be spent to cast <that_spell>": "any_types",
    },
)
define("its_cost", {"rather than pay|paying its|their mana cost(s)": "instead"})
define("life_for_value", {"life equal to its|the_spell_'s|that_spell_'s mana value <its_cost>": "paying_life"})
define(
    "play_rider",
    {
        "<permit_duration>": "lasts($1)",
        "without paying its|their mana cost(s)": "free",
        "by <payment> <its_cost>": "paying($1)",
        "by <payment> in addition to paying its|their other costs": "adding($1)",
        "by paying <life_for_value>": "$1",
        "as though it|they had flash": "with_flash",
        "if it 's a spell with mana value <comparison>": lambda bound: ("valued", *bound),
        "if that|the_resulting spell 's mana value is <comparison>": lambda bound: ("valued", *bound),
        ",? and <loose_mana>": "$1",
        ". if you cast a spell this way , <loose_mana>": "$1",
        ". if you cast a spell this way , you? pay <life_for_value>": "$1",
        ". if you cast a spell this way , you may cast it as though it had flash": "with_flash",
        ". if that_spell|those_spells|a_spell_cast_this_way would be put into a|your|their graveyard , exile it|them "
        "instead": "bringing(exile_instead(graveyard))",
        ". if you cast a creature spell this way , it gains haste until you lose control of it": "hasty",
    },
)
define("leave", {"<playing> <play_rider>*": _with_riders})


def _permit(who: Node, leave: _Leave, duration: Node = None) -> Node:
    if (duration and leave.duration) or (is_a(leave.cards, "self_from") and len(leave.cards[1]) > 1):
        return None
    return ("acting", who, ("permit", leave.cards, leave.spells, leave.terms, leave.number, duration or leave.duration))


def _copy_and_cast(cards: Node, riders: list[Node]) -> Node:
    leave = _with_riders(_Leave(cards, terms=["as_copy"]), riders)
    return _permit("you", leave) if leave and not leave.duration else None


define(
    "clause",
    {
        "<player> may <leave>": _permit,
        "<permit_duration> , <player> may <leave>": lambda duration, who, leave: _permit(who, leave, duration),
        "you_may? copy <object> <then_the_copy> <play_rider>*": lambda it, _, riders: _copy_and_cast(it, riders),
    },
)
define("then_the_copy", {"._if_you_do_,|.|,_and|and|,_then you may cast the copy": "copy"})


def _static(leave: _Leave, *limits: Node) -> Node:
    """On an instant or sorcery, leave for "a spell" is an instruction, so only a plural or a limit makes it static."""
    if leave.duration or not (is_a(leave.cards, "self_from") or leave.number == ("one" if limits else "all")):
        return None
    rule = ("playable", "you", leave.spells, leave.all_terms)
    if is_a(leave.cards, "self_from"):
        return ("facts", [("rule", "self", rule), *(("works_in", zone) for zone in leave.cards[1]), *limits])
    return ("facts", [("rule", leave.cards[1], rule), *limits]) if is_a(leave.cards, "where") else None


def _for_another_cost(leave: _Leave, cost: Cost, *limits: Node) -> Node:
    if leave.terms or leave.number != ("one" if limits else "all"):
        return None
    spells = all_of(leave.spells, ("controlled_by", "you"))
    return ("facts", [("rule", spells, ("costs_instead", cost)), *limits])


def _spells_you_cast(number: str | None, noun: Noun, zone: str | None) -> _Leave | None:
    leave = _described("cast", number, noun)
    return leave and replace(leave, spells=all_of(leave.spells, *([("cast_from", zone)] if zone else [])))


_FREE = Cost([("generic", 0)])
_ONCE = ("once_each_turn",)
define(
    "exiled_plurals",
    {
        "<play_verb> &cards <exiled_cards> <play_rider>*": lambda verb, cards, riders: _with_riders(
            replace(_named(verb, cards), number="all"), riders
        )
    },
)
define("your_zone", {"from your <own_zone>": "$1", "from exile": "exile"})
define("spells_you_cast", {"<spell_number>? <spell_kind> that? you cast <your_zone>?": _spells_you_cast})
define(
    "bare_static",
    {
        "you may <exiled_plurals>": _static,
        "you may <leave>": _static,
        "once each turn , you may <leave>": lambda leave: _static(leave, _ONCE),
        "once during each of your turns , you may <leave>": lambda leave: _static(
            leave, _ONCE, ("condition", YOUR_TURN)
        ),
        "you may <described_play> without paying their mana costs": lambda leave: _for_another_cost(leave, _FREE),
        "you may <payment> rather than pay the mana cost for <spells_you_cast>": lambda cost, leave: _for_another_cost(
            leave, cost
        ),
        "once each turn , you may <payment> rather than pay the mana cost for <spells_you_cast>": lambda cost, leave: (
            _for_another_cost(leave, cost, _ONCE)
        ),
    },
)


def _one_of_each_type(cards: Node) -> Node:
    """Each type is a leave of its own, so a card of several types uses just one."""
    leaves = [
        _Leave(cards, ("type", name), ["only_lands"] if name == "land" else [], "one") for name in PERMANENT_TYPES
    ]
    return [("static", _static(leave, _ONCE, ("condition", YOUR_TURN))) for leave in leaves]


define(
    "line",
    {
        "during each of your turns , you may play a land and cast a permanent spell of each permanent type "
        "<card_source> .": _one_of_each_type
    },
)

_INSTANT_OR_SORCERY = any_of(("type", "instant"), ("type", "sorcery"))
_LAND_CARD = Phrase("some", Noun(_LAND, words=frozenset({"card"})))


def _way(name: str, *terms: Node) -> _Leave:
    spells = _INSTANT_OR_SORCERY if name == "flashback" else "anything"
    return _Leave(None, spells, [*terms, ("way", name), "owners_only"], "all")


def _has_way(cards: Node, leave: _Leave) -> Node:
    is_described = isinstance(cards, Phrase) and cards.determiner in ("all", "each") and cards.noun.zone == "graveyard"
    return (
        ("facts", [("rule", replace(cards, determiner="all"), ("playable", "player", leave.spells, leave.all_terms))])
        if is_described
        else None
    )


define("its_own_cost", {"equal to its|that_card_'s|the_card_'s mana cost": "own"})
define(
    "granted_way",
    {
        "flashback <duration>? . the|its flashback cost is <its_own_cost>": lambda duration, _: replace(
            _way("flashback", "paying_own"), duration=duration
        ),
        "escape <duration>? . the escape cost is <its_own_cost> plus <payment>": lambda duration, _, more: replace(
            _way("escape", "paying_own", ("adding", more)), duration=duration
        ),
        "flashback <mana_cost> <duration>": lambda mana, duration: replace(
            _way("flashback", ("paying", Cost(mana))), duration=duration
        ),
        "retrace <duration>?": lambda duration: replace(
            _way("retrace", ("adding", Cost([("give", "discard", _LAND_CARD)]))), duration=duration
        ),
    },
)
define(
    "clause",
    {
        "<object> gain(s) <granted_way>": lambda cards, leave: (
            leave.duration and _permit("you", replace(leave, cards=cards, number="named"))
        )
    },
)
define(
    "static",
    {"<object> has|have <granted_way>": lambda cards, leave: None if leave.duration else _has_way(cards, leave)},
)

define(
    "action",
    {
        "exile(s) cards from the top of your|their library until you|they exile <singular>": lambda card: (
            ("dig", card.noun) if card.noun.zone is None else None
        )
    },
)
define(
    "movable",
    {
        "the exiled cards that weren't cast this_way?": "given(dug)",
        "all|the cards exiled this way that weren't cast": "given(dug)",
        "the remaining exiled cards": "given(dug)",
    },
)
define("did", {"you cast it|that_card|a_spell_this_way": "did"})
define("did_not", {"you don't cast it|that_card": "did_not"})
define("deed", {f"become(s) {name}": f"does(set_aside(doer,{name}))" for name in ("plotted", "warped")})
