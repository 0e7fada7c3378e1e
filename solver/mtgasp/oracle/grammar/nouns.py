"""Descriptions: adjectives, types and a noun, then qualifiers such as "you control" and "with flying"."""

from dataclasses import replace

from mtgasp.oracle import type_names as names
from mtgasp.oracle.grammar.notation import define, define_list, define_words
from mtgasp.oracle.tree import Node, Noun, all_of, any_of, is_a, negated, parts, walk

PERMANENT_CARD = any_of(*(("type", name) for name in names.PERMANENT_TYPES))
_HISTORIC = any_of(("type", "artifact"), ("supertype", "legendary"), ("subtype", "saga"))
_OUTLAW = any_of(*(("subtype", name) for name in ("assassin", "mercenary", "pirate", "rogue", "warlock")))
_ZONES = {"spell": "stack", "card": None, "source": None}

_QUALITIES: dict[str, Node] = {word: ("color", letter) for word, letter in names.COLORS.items()}
_QUALITIES |= {word: ("supertype", word) for word in names.SUPERTYPES}
_QUALITIES |= {word: word for word in ("colorless", "multicolored", "tapped", "attacking", "blocking", "blocked")}
_NEGATABLE = _QUALITIES | {word: ("type", word) for word in names.CARD_TYPES} | {"token": "token"}
define_words("quality", _QUALITIES | {f"non{word}": ("non", quality) for word, quality in _NEGATABLE.items()})
define(
    "quality",
    {
        "untapped": "non(tapped)",
        "monocolored": "and(non(colorless),non(multicolored))",
        "modified": "modified",
        "historic": lambda: _HISTORIC,
        "enchanted &creatures|permanents|creature_you_control": "bearing(aura)",
        "equipped &creatures|creature_you_control|attacking": "bearing(equipment)",
        "<size> &creature(s)": lambda size: all_of(
            ("compares", "power", "eq", size[0]), ("compares", "toughness", "eq", size[1])
        ),
        "non- <subtype>": lambda name: ("non", ("subtype", names.constant(name))),
    },
)
define_list("qualities", "quality", "or|and/or")
define(
    "adjective",
    {
        "<quality>": "$1",
        "<quality> , &<quality> !<qualities>": "$1",
        "<qualities>": lambda qualities: any_of(*qualities),
    },
)


def _type_word(selector: Node, *words: str, plural: bool = False) -> Noun:
    return Noun(selector, words=frozenset(words), plural=plural)


def _subtype(name: str, plural: bool = False) -> Noun:
    word = names.constant(name)
    return _type_word(("subtype", word), word, names.SUBTYPE_KINDS[name], plural=plural)


def _merged(nouns: list[Noun], selector: Node) -> Noun:
    return Noun(selector, words=frozenset().union(*(noun.words for noun in nouns)), plural=nouns[-1].plural)


def _type_run(nouns: list[Noun]) -> Noun | None:
    return None if any(noun.plural for noun in nouns[:-1]) else _merged(nouns, all_of(*(n.objects for n in nouns)))


def _alternatives(nouns: list[Noun], conjoined: bool = False) -> Noun | None:
    kinds = [noun.objects for noun in nouns]
    # In "Adventure instant or sorcery", the subtype may or may not reach the second.
    if is_a(kinds[0], "and") and is_a(kinds[0][1], "subtype") and is_a(kinds[0][2], "type") and is_a(kinds[-1], "type"):
        return None
    return replace(_merged(nouns, any_of(*kinds)), kinds=kinds, conjoined=conjoined)


define(
    "type_word",
    {
        "<card_type>": lambda name: _type_word(("type", name), name),
        "<card_types>": lambda name: _type_word(("type", name), name, plural=True),
        "<subtype>": _subtype,
        "<subtypes>": lambda name: _subtype(name, plural=True),
        "outlaw": lambda: _type_word(_OUTLAW, "creature"),
        "outlaws": lambda: _type_word(_OUTLAW, "creature", plural=True),
    },
)
define("type_run", {"<type_word>+": _type_run})
define_list("either_type", "type_run", "or|and/or")
define_list("both_types", "type_run", "and")
define(
    "types",
    {"<type_run>": "$1", "<either_type>": _alternatives, "<both_types>": lambda nouns: _alternatives(nouns, True)},
)
for _word, _selector in {"card": ("non", "token"), "token": "token"}.items():
    define_words("head", {_word: _type_word(_selector, _word), f"{_word}s": _type_word(_selector, _word, plural=True)})
for _word in ("spell", "permanent", "source"):
    define_words(
        "head", {_word: _type_word("anything", _word), f"{_word}s": _type_word("anything", _word, plural=True)}
    )
define(
    "head",
    {
        "permanent &card(s)|spell(s) <head>": lambda head: replace(head, objects=all_of(PERMANENT_CARD, head.objects)),
    },
)


def _nominal(adjectives: list[Node], types: Noun | None, head: Noun | None = None) -> Noun | None:
    nouns = [noun for noun in (types, head) if noun]
    kinds = types.kinds if types else []
    if types and head and types.plural and not types.words & {"plains"}:
        return None
    # In "basic land or Gate", the adjective belongs to the first alternative alone.
    basic_types = [("subtype", name) for name in names.BASIC_LAND_TYPES]
    if ("supertype", "basic") in adjectives and any(kind not in basic_types for kind in kinds):
        return None
    if adjectives and any(is_a(kind, "and") for kind in kinds):
        return None
    noun = _merged(nouns, all_of(*(noun.objects for noun in nouns[:1]), *adjectives, *(n.objects for n in nouns[1:])))
    zone = next((zone for word, zone in _ZONES.items() if head and word in head.words), "battlefield")
    if not head and noun.words & {"instant", "sorcery"}:
        zone = None
    return replace(noun, zone=zone, kinds=[] if head else kinds, conjoined=bool(types and types.conjoined))


def _either_nominal(nouns: list[Noun], conjoined: bool = False) -> Noun | None:
    """ "Artifact or tapped creature": each alternative has its own adjectives."""
    if len({noun.zone for noun in nouns}) > 1 or len({noun.plural for noun in nouns}) > 1:
        return None
    # In "nontoken artifact creature or Vehicle", the adjective may or may not reach the second.
    plain = [all(is_a(part, "type", "subtype", "supertype") for part in parts("and", noun.objects)) for noun in nouns]
    if not plain[0] and plain[-1] and not nouns[0].words < nouns[-1].words:
        return None
    merged = _alternatives(nouns, conjoined)
    return replace(merged, zone=nouns[0].zone) if merged else None


define("nominal", {"<adjective>* <types> <head>?": _nominal, "<adjective>* <head>": lambda a, h: _nominal(a, None, h)})
define(
    "plain_nominal",
    {"<adjective>* <type_run> <head>?": _nominal, "<adjective>* <head>": lambda a, h: _nominal(a, None, h)},
)
define_list("either_nominal", "plain_nominal", "or|and/or")
define_list("both_nominals", "plain_nominal", "and")
_STACK_WORDS = frozenset({"spell", "ability"})
define(
    "unqualified",
    {
        "<nominal>": "$1",
        "exiled card": lambda: Noun("anything", zone="exile", words=frozenset({"card"})),
        "face-up exiled card": lambda: Noun(("non", "face_down"), zone="exile", words=frozenset({"card"})),
        "<either_nominal>": _either_nominal,
        "<both_nominals>": lambda nouns: _either_nominal(nouns, conjoined=True),
        "spell or <nominal>": lambda noun: (
            Noun(
                any_of(("zone", "stack"), all_of(("zone", "battlefield"), noun.objects)), zone="among", words=noun.words
            )
            if noun.zone == "battlefield"
            else None
        ),
        "spell or ability": lambda: Noun("anything", zone="stack_or_ability", words=_STACK_WORDS),
        "spell , activated ability , or triggered ability": lambda: Noun(
            "anything", zone="stack_or_ability", words=_STACK_WORDS
        ),
        "activated or triggered ability": lambda: Noun(
            "ability", zone="stack_or_ability", words=frozenset({"ability"})
        ),
    },
)

define("stat", {"power": "power", "toughness": "toughness", "mana value": "mana_value"})
define(
    "comparison",
    {
        "<number>": lambda n: ["eq", n],
        "exactly <number>": lambda n: ["eq", n],
        "<number> or less|fewer": lambda n: ["le", n],
        "<number> or greater|more": lambda n: ["ge", n],
        "at least <number>": lambda n: ["ge", n],
        "less|fewer than <amount>": lambda n: ["lt", n],
        "greater|more than <amount>": lambda n: ["gt", n],
        "less than or equal to <amount>": lambda n: ["le", n],
        "greater than or equal to <amount>": lambda n: ["ge", n],
        "equal to <amount>": lambda n: ["eq", n],
    },
)
define_list("generic_costs", "generic_mana", "or", shortest=1)
define_list("either_keyword", "keyword_name", "or", shortest=1)
define(
    "possession",
    {
        "<either_keyword>": lambda keywords: any_of(*(("keyword", name) for name in keywords)),
        "toughness greater than its power": "exceeds(toughness,power)",
        "power greater than its base power": "exceeds(power,base_power)",
        "power greater than its toughness": "exceeds(power,toughness)",
        "<stat> <comparison>": lambda stat, comparison: ("compares", stat, *comparison),
        "the greatest|highest <stat> among <group>": "extreme(greatest,$1,$2)",
        "the least|lowest <stat> among <group>": "extreme(lowest,$1,$2)",
        "lesser <stat>": "compares($1,lt,stat($1,as_it_was(the_rival)))",
        "greater <stat>": "compares($1,gt,stat($1,as_it_was(the_rival)))",
        "equal or lesser <stat>": "compares($1,le,stat($1,as_it_was(the_rival)))",
        "the same <stat> as <reference>": "compares($1,eq,stat($1,as_it_was($2)))",
        "the same name as <model>": "same_name($1)",
        "mana cost <generic_costs>": lambda sizes: any_of(*(("costs_generic", size) for size in sizes)),
        "a basic land type": lambda: any_of(*(("subtype", name) for name in names.BASIC_LAND_TYPES)),
        "<comparison> <counter> on it|them": lambda bound, kind: ("compares", ("counters", kind), *bound),
        "<comparison> counters on it|them": lambda bound: ("compares", "all_counters", *bound),
        "total <stat> <numeral> or less": "related(total_at_most($1,$2))",
        "power and toughness each <comparison>": lambda c: all_of(
            ("compares", "power", *c), ("compares", "toughness", *c)
        ),
        "total power and toughness <comparison>": lambda bound: ("compares", "total_size", *bound),
        "power or toughness <comparison>": lambda c: any_of(("compares", "power", *c), ("compares", "toughness", *c)),
        "a|an|one_or_more? <counter> on it|them|him|her": "has_counter($1)",
        "a|one_or_more|any? counter(s) on it|them": "has_counters",
        "no <counter> on it|them": "non(has_counter($1))",
        "no counters on it|them": "non(has_counters)",
    },
)
define(
    "zone_name",
    {"graveyard(s)": "graveyard", "hand(s)": "hand", "library": "library"},
)
define(
    "place",
    {
        "<whose> <zone_name>": lambda owner, zone: ("in", zone, ("owned_by", owner)),
        "a|all|each? graveyard(s)": "in(graveyard,anything)",
        "all players 's hands": "in(hand,anything)",
        "a single graveyard": "in(graveyard,related(same_owner))",
        "exile": "in(exile,anything)",
    },
)
define(
    "complement",
    {
        "<adjective>": "$1",
        "both? <color> and <color>": "and(color($1),color($2))",
        "a|an <unqualified>": lambda noun: None if noun.conjoined else noun.objects,
        "a|an <unqualified> with <possession>": lambda noun, test: None if noun.kinds else all_of(noun.objects, test),
        "a|an <unqualified> of the chosen type": lambda noun: all_of(noun.objects, "chosen_type"),
        "a|an <unqualified> or a|an <unqualified>": lambda one, other: any_of(one.objects, other.objects),
        "enchanted or equipped": "or(bearing(aura),bearing(equipment))",
        "enchanted": "bearing(aura)",
        "equipped": "bearing(equipment)",
        "one or more colors": "non(colorless)",
    },
)
define(
    "aspect",
    {
        "a color": "colors",
        "a card type": "card_types",
        "a land type": "land_types",
        "a|at_least_one creature type": "creature_types",
    },
)
define("likeness", {"<singular>": "$1", "<singular> or <singular>": "or($1,$2)"})
define("shared", {"<aspect> with <likeness>": "akin($1,$2)"})
define(
    "possession",
    {
        "the same name as <likeness>": "akin(names,$1)",
        "the same mana value as <likeness>": "akin(mana_values,$1)",
    },
)
define("stat", {"base power": "base_power", "base toughness": "base_toughness"})
define(
    "qualifier",
    {
        "that share <aspect> !with": "related(sharing($1))",
        "drawn this turn": "drawn_this_turn",
        "put into your graveyard this way": "their_doing(you,buried)",
        "<simple_player> &exiled|discarded|sacrificed|milled <done> this way": "their_doing($1,$2)",
    },
)
define("model", {"<reference>": "$1", "a card exiled with ~": "every_linked(self)"})
define("shared", {"a card type with <model>": "shares_type($1)", "a color with <model>": "shares_color($1)"})
define("shared", {"a|at_least_one creature type with <model>": "shares_creature_type($1)"})
define(
    "qualifier",
    {
        "<player> control(s)": "controlled_by($1)",
        "you don't control": "non(controlled_by(you))",
        "<player> own(s)": "owned_by($1)",
        "you don't own": "non(owned_by(you))",
        "you own and control": "and(owned_by(you),controlled_by(you))",
        "with <possession>": "$1",
        "without <possession>": negated,
        "that has|have <possession>": "$1",
        "that 's|is|are <complement>": "$1",
        "that isn't|aren't|'s_not <complement>": negated,
        "<name>": "named(name($1))",
        "not <name>": "non(named(name($1)))",
        "dealt damage this way": "damaged_by(this_way)",
        "of the_chosen|that color": "chosen_color",
        "of the_chosen|that type": "chosen_type",
        "that aren't|isn't of the chosen type": "non(chosen_type)",
        "in|from <place>": "$1",
        "on the battlefield": "in(battlefield,anything)",
        "from among? <pronoun>": "among($1)",
        "attached to <reference>": "attached_to($1)",
        "other than <reference>": "non($1)",
        "that share(s) <shared>": "$1",
        "that don't|doesn't share <shared>": "non($1)",
        "<done> this way": "done_so($1)",
        "that was|were <done> this way": "done_so($1)",
        "that didn't attack this turn": "non(did(attacks))",
        "that didn't enter this turn": "non(did(enters))",
        "that was|were turned face up this turn": "did(turned_face_up)",
        "that 's|is|are enchanted by <singular>": "has_attached($1)",
        "with <singular> attached to it|them": "has_attached($1)",
        "you already control": "and(controlled_by(you),non(subject))",
        "controlled by the same player|opponent": "related(same_controller)",
        "controlled by different players": "related(different_controllers)",
        "you control but don't own": "and(controlled_by(you),non(owned_by(you)))",
        "<player> controlled": "controlled_by($1)",
        "each with <possession>": "$1",
        "that dealt damage to <simple_player> this turn": "this_turn(damage,anything,$1)",
        "that was|were put there from anywhere this turn": "did(to_graveyard)",
        "that was|were put there from the battlefield this turn": "successors(this_turn(dies,anything,anything))",
        "that was|were put there this turn": "did(to_graveyard)",
        "that entered the_battlefield? under your control this turn": "this_turn(enters,anything,you)",
        "that 's|is|are attached to a creature": "attached_to_some(type(creature))",
        "attached to a creature": "attached_to_some(type(creature))",
        "attached to a creature you control": "attached_to_some(and(type(creature),controlled_by(you)))",
        "that_was? dealt damage by <reference> this turn": "damaged_by($1)",
        "dealt damage by ~ &would_die_this_turn": "damaged_by(self)",
        "that was|were dealt damage this turn": "did(is_damaged)",
        "that entered the_battlefield? this turn": "did(enters)",
        "that attacked this turn": "did(attacks)",
        "that dealt damage this turn": "did(damage)",
        "that targets <described>": "targets($1)",
        "that targets only <described>": "targets_only($1)",
        "exiled with ~": "in(exile,linked)",
        "that could produce <mana_type>": "could_produce($1)",
        "that 's|is|are <complement> or could produce <mana_type>": "or($1,could_produce($2))",
        "that could produce any type of mana <producer> could produce": "could_produce(types_produced_by($1))",
    },
)
define_list("either_described", "object_or_player", "or", shortest=1)
define("described", {"<either_described>": lambda phrases: any_of(*phrases)})


def _is_about_creatures(qualifier: Node) -> bool:
    return any(is_a(node, "keyword") or node in ("power", "toughness") for node in walk(qualifier))


def _last_is_wider(kinds: list[Node]) -> bool:
    """In "artifact creatures or creatures that ...", the first would be idle unless only the last is qualified."""
    return any(kinds[-1] in parts("and", kind) for kind in kinds[:-1])


def qualified(noun: Noun, qualifiers: list[Node]) -> Noun | None:
    for qualifier in qualifiers:
        if is_a(qualifier, "their_doing") and noun.zone is None:
            noun, qualifier = (
                replace(noun, objects=all_of(noun.objects, ("owned_by", qualifier[1]))),
                ("done_so", qualifier[2]),
            )
        if is_a(qualifier, "done_so") and noun.zone is None:
            qualifier = ("among", qualifier)
        elif is_a(qualifier, "done_so") and qualifier[1] not in ("tapped", "created", "deployed"):
            noun = replace(noun, zone="gone")
        if is_a(qualifier, "in", "among"):
            zone, owner = qualifier[1:] if qualifier[0] == "in" else ("among", qualifier)
            if noun.zone != ("battlefield" if zone == "battlefield" else None):
                return None
            # 704.5d: a token is not found in these zones, so "card" adds nothing.
            kept = [part for part in parts("and", noun.objects) if part != ("non", "token") or zone == "battlefield"]
            noun = replace(noun, zone=zone, objects=all_of(*kept, owner))
        elif is_a(qualifier, "controlled_by") and is_a(parts("and", noun.objects)[-1], "attached_to_some"):
            return None  # The words are about the creature that it is attached to.
        elif noun.zone in ("graveyard", "hand") and is_a(qualifier, "has_counter"):
            return None  # 122.2: it has none there, so the words say how it is moved.
        elif noun.kinds and (_is_about_creatures(qualifier) or _last_is_wider(noun.kinds)):
            # "Artifact, enchantment, or creature with flying" qualifies the creature alone.
            *others, last = noun.kinds
            if last != ("type", "creature") or noun.objects != any_of(*noun.kinds):
                return None
            noun = replace(noun, objects=any_of(*others, all_of(last, qualifier)))
        else:
            noun = replace(noun, objects=all_of(noun.objects, qualifier))
    return noun


def _or_players(players: Noun, objects: Noun) -> Noun | None:
    if objects.zone != "battlefield":
        return None
    return replace(objects, players=players.players, words=objects.words | players.words)


define(
    "player_noun",
    {
        "player": lambda: Noun(players="player", words=frozenset({"player"})),
        "players": lambda: Noun(players="player", words=frozenset({"player"}), plural=True),
        "opponent": lambda: Noun(players="opponent", words=frozenset({"player"})),
        "opponents": lambda: Noun(players="opponent", words=frozenset({"player"}), plural=True),
    },
)
define("unplaced", {"!from <qualifier>": "$1"})
define(
    "noun",
    {
        "<unqualified> <qualifier>*": qualified,
        # In "the number of lands you control from your hand", the place is that of an earlier noun.
        "<unqualified> <unplaced>* &from": qualified,
        "other <noun>": lambda noun: replace(noun, other=True),
        "<player_noun> or <noun>": _or_players,
        "<unqualified> or|and/or <player_noun>": lambda objects, players: _or_players(players, objects),
    },
)
