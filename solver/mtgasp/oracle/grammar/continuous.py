"""What a continuous effect says of its subject, as a list of `change`, `rule` and `grant` nodes."""

from mtgasp.oracle import type_names as names
from mtgasp.oracle.grammar.amounts import times
from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Node, Noun, Phrase, walk

_OTHER_ABILITIES = ("change", "lose_others")
_PERMANENTS = Phrase("all", Noun("anything", zone="battlefield", words=frozenset({"permanent"}), plural=True))


def _changes(*changes: Node) -> list[Node]:
    return [("change", change) for change in changes]


def _rules(*rules: Node) -> list[Node]:
    return [("rule", rule) for rule in rules]


def _size(power: Node, toughness: Node) -> list[Node]:
    return _changes(("set_power", power), ("set_toughness", toughness))


def _boost(boost: list[Node], each: Node) -> list[Node]:
    return _changes(("boost", times(boost[0], each), times(boost[1], each)))


def _identity(
    size: Node, colors: list[str] | None, subtypes: list[str], types: list[str], abilities: Node, kept: Node
) -> list[Node] | None:
    """205.1a, 205.1b: what is named replaces what the object had, unless the text keeps it."""
    kinds = {names.SUBTYPE_KINDS[name] for name in subtypes}
    if not (subtypes or types) or kinds - {"creature", "land"} - set(types):
        return None
    changes: list[Node] = []
    if types and not kept and sorted(types) != ["artifact", "creature"]:
        changes.append("clear_types")
    changes += [("add_type", name) for name in types]
    if not kept:
        changes += [("clear_subtypes", kind) for kind in sorted(kinds)]
    changes += [("add_subtype", names.SUBTYPE_KINDS[name], names.constant(name)) for name in subtypes]
    if colors is not None:
        changes += [*([] if kept == "colors" else ["clear_colors"]), *(("add_color", color) for color in colors)]
    return _changes(*changes) + (_size(*size) if size else []) + (abilities or [])


define(
    "duration",
    {
        "until end of turn": "end_of_turn",
        "this turn": "end_of_turn",
        "until end of combat": "end_of_combat",
        "this combat": "end_of_combat",
        "until your next turn": "your_next_turn",
        "until the end of your next turn": "end_of_your_next_turn",
        "for as long as you control ~": "as_long_as(count(and(self,and(zone(battlefield),controlled_by(you)))))",
        "for as long as ~ remains on the battlefield": "as_long_as(count(and(self,zone(battlefield))))",
        "for as long as you control ~ and ~ remains tapped": (
            "as_long_as(count(and(self,and(zone(battlefield),and(controlled_by(you),tapped)))))"
        ),
        "for as long as <pronoun> <staying>": lambda it, test: (
            None
            if it.plural
            else ("as_long_as", ("count", ("and", ("as_it_is", it), ("and", ("zone", "battlefield"), test))))
        ),
        "for as long as ~ remains tapped": "as_long_as(count(and(self,and(zone(battlefield),tapped))))",
    },
)
define("staying", {"has a|an <counter> on it": "has_counter($1)", "remains tapped": "tapped"})
define("any_subtype", {"<subtype>": "$1", "<subtypes>": "$1"})
define("added_type", {"<subtype>": names.constant})
define_list("added_types", "added_type", "and")
define("any_card_type", {"<card_type>": "$1", "<card_types>": "$1"})
define(
    "kept",
    {
        "in addition to its|their other land|creature? types": "types",
        "in addition to its|their other colors and types": "colors",
        "that 's|are still a? land(s)|planeswalker": "types",
    },
)
define(
    "identity_extra",
    {
        "<ability>": lambda ability: [("grant", ability)],
        "base power and toughness <size>": lambda size: _size(*size),
        "base? power and base? toughness each equal to <amount>": lambda n: _size(n, n),
        "all creature types": lambda: _changes("every_creature_type"),
    },
)
define_list("identity_extra_list", "identity_extra", "and", shortest=1)
define("identity_extras", {"with <identity_extra_list>": lambda extras: [each for extra in extras for each in extra]})
define(
    "other",
    {
        "abilities": lambda: _OTHER_ABILITIES,
        "card types": "change(clear_types)",
        "creature types": "change(clear_subtypes(creature))",
    },
)
define_list("others", "other", "and", shortest=1)
define(
    "loss",
    {"abilities": "lose_all", "creature types": "clear_subtypes(creature)", "land types": "clear_subtypes(land)"},
)
define_list("losses", "loss", "and", shortest=1)
define("blockers", {"<group>": "unzoned($1)", "<group> or|and/or by? <group>": "or(unzoned($1),unzoned($2))"})
define(
    "forbidden",
    {
        "attack": lambda: _rules("cant_attack"),
        "block": lambda: _rules("cant_block"),
        "attack or block": lambda: _rules("cant_attack", "cant_block"),
        "attack alone": lambda: _rules("cant_attack_alone"),
        "block alone": lambda: _rules("cant_block_alone"),
        "attack or block alone": lambda: _rules("cant_attack_alone", "cant_block_alone"),
        "block <blockers>": lambda attackers: _rules(("cant_block_these", attackers)),
        "block ~": lambda: _rules(("cant_block_these", "self")),
        "block or be blocked by <blockers>": lambda them: _rules(
            ("cant_block_these", them), ("cant_be_blocked_by", them)
        ),
        "be blocked": lambda: _rules(("cant_be_blocked_by", "anything")),
        "be blocked by !creatures_with_greater_power <blockers>": lambda blockers: _rules(
            ("cant_be_blocked_by", blockers)
        ),
        "be blocked except by <blockers>": lambda blockers: _rules(("cant_be_blocked_by", ("all_but", blockers))),
        "be blocked by more than <numeral> creature(s)": lambda n: _rules(("most_blockers", n)),
        "be blocked except by <numeral> or more creatures": lambda n: _rules(("fewest_blockers", n)),
        "be countered": lambda: _rules("cant_be_countered"),
        "be regenerated": lambda: _rules("cant_be_regenerated"),
    },
)
define(
    "predicate",
    {
        "get(s) an_additional? <boost> <for_each>?": _boost,
        "has|have|gain(s) <abilities>": lambda abilities: [("grant", ability) for ability in abilities],
        "lose(s) <keyword_names>": lambda keywords: _changes(*(("lose", name) for name in keywords)),
        "lose(s) all <losses>": lambda losses: _changes(*losses),
        "lose(s) all other <others>": "$1",
        "has|have base power and toughness <size>": lambda size: _size(*size),
        "has|have base <size_part> <number>": lambda stat, n: _changes((f"set_{stat}", n)),
        "has|have base power and base? toughness each equal to <amount>": lambda n: _size(n, n),
        "is|are|'s|'re|become(s) a|an? <size>? <token_colors>? <any_subtype>* <any_card_type>* <identity_extras>? "
        "<kept>?": _identity,
        "are <size> <token_colors> <subtype> creatures and <subtype> lands <kept>": (
            lambda size, colors, kin, land, kept: _identity(size, colors, [kin, land], ["creature", "land"], None, kept)
        ),
        "is|are|'s|'re|become(s) <token_colors>": lambda colors: _changes(
            "clear_colors", *(("add_color", c) for c in colors)
        ),
        "is also a|an <added_types>": lambda added: _changes(*(("add_subtype", "creature", each) for each in added)),
        "isn't a creature": lambda: _changes(("remove_type", "creature"), ("clear_subtypes", "creature")),
        "gain(s) all creature types": lambda: _changes("every_creature_type"),
        "is|are every creature type": lambda: _changes("every_creature_type"),
        "is|are|'s|'re|become(s) <supertype>": lambda name: _changes(("add_supertype", name)),
        "can't <forbidden>": "$1",
        "can block only <blockers>": lambda attackers: _rules(("cant_block_these", ("all_but", attackers))),
        "attack(s) each combat if able": lambda: _rules("must_attack"),
        "block(s) each combat if able": lambda: _rules("must_block"),
        "must be blocked each_combat? if able": lambda: _rules("must_be_blocked"),
        "can attack as though it|they didn't have defender": lambda: _rules("ignores_defender"),
        "doesn't|don't untap during its_controller_'s|their_controllers_'s untap step(s)": lambda: _rules(
            "doesnt_untap"
        ),
        "doesn't untap during your untap step": lambda: [("own_rule", "doesnt_untap")],
        "is|are every basic land type in addition to its|their other types": lambda: _changes(
            *(("add_subtype", "land", name) for name in names.BASIC_LAND_TYPES)
        ),
        "its|their activated abilities can't be activated": lambda: _rules("cant_activate"),
    },
)
define("next_untap", {"its|their controller(s) 's next": "next_untap", "<whose> next": "untap_of($1)"})
define(
    "timed_predicate",
    {
        "&is|are|'s|'re|has|have <predicate> <duration>?": lambda effects, end: [[*effects, ("stative", None)], end],
        "<predicate> <duration>?": lambda effects, duration: [effects, duration],
        "get(s) an_additional? <boost> <duration> <for_each>": lambda b, duration, each: [_boost(b, each), duration],
        "doesn't|don't untap during <next_untap> untap step(s)": lambda step: [_rules("doesnt_untap"), step],
        "attack(s) each_combat? <able>": lambda end: [_rules("must_attack"), end],
        "block(s) each_combat? <able>": lambda end: [_rules("must_block"), end],
        "must be blocked each_combat? <duration> if able": lambda duration: [_rules("must_be_blocked"), duration],
        "can attack this turn as though it|they didn't have defender": lambda: [
            _rules("ignores_defender"),
            "end_of_turn",
        ],
        "can't be blocked this turn except by <blockers>": lambda blockers: [
            _rules(("cant_be_blocked_by", ("all_but", blockers))),
            "end_of_turn",
        ],
    },
)
define_list("predicates", "timed_predicate", ",? and", shortest=1)
define("each_turn", {"on|during each of your|their turns": "always"})
define(
    "player_predicate",
    {
        "can't gain life": lambda: _rules("cant_gain_life"),
        "can't cast <group>": lambda spells: _rules(("cant_cast", ("unzoned", spells))),
        "can't cast additional spells": lambda: _rules(("cant_cast", "anything")),
        "may play an additional land <each_turn>?": lambda _: _rules(("extra_lands", 1)),
        "may play up_to? <numeral> additional lands on_each_of_your_turns?": lambda n: _rules(("extra_lands", n)),
        "has|have no maximum hand size": lambda: _rules("no_hand_limit"),
        "has|have|gain(s) hexproof": lambda: _rules("hexproof"),
        "has|have|gain(s) shroud": lambda: _rules("shroud"),
    },
)


def _continuous(subject: Node, predicates: list[Node]) -> Node:
    """An effect keeps what it grants itself, which is all that "other abilities" can spare."""
    if any(effect[0] == "grant" for effects, _ in predicates for effect in effects):
        predicates = [
            [[("change", "lose_all") if each == _OTHER_ABILITIES else each for each in effects], duration]
            for effects, duration in predicates
        ]
    return ("continuous", subject, predicates)


def _flash(spells: Node, duration: Node) -> Node:
    if isinstance(spells, Phrase) and spells.noun.zone == "stack":
        return ("continuous", ("and", ("unzoned", spells), ("controlled_by", "you")), [[_rules("has_flash"), duration]])
    return None


define("exempt", {"to <group>": "$1"})
define(
    "defenders",
    {"you": "you", "you or planeswalkers you control": "or(you,and(type(planeswalker),controlled_by(you)))"},
)
define(
    "per_attacker",
    {"for each of those creatures": "each", "for each creature they control that 's attacking you": "each"},
)
define(
    "continuous",
    {
        "<subjects> also? <predicates>": _continuous,
        "<group> can't block it <duration>?": lambda blockers, end: (
            ("continuous", "self", [[_rules(("cant_be_blocked_by", ("unzoned", blockers))), end]])
            if "self" in walk(blockers)
            else None
        ),
        "<subjects> <predicates> ,? and it &loses_all_other <timed_predicate>": lambda it, predicates, last: (
            _continuous(it, [*predicates, last])
        ),
        "<subjects> <predicates> , and they <timed_predicate>": lambda them, predicates, last: _continuous(
            them, [*predicates, last]
        ),
        "<player> <player_predicate> <duration>?": lambda who, rules, time: ("continuous", who, [[rules, time]]),
        "all creatures able to block <object> <duration>? do so": lambda attacker, duration: (
            "continuous",
            attacker,
            [[_rules("lures"), duration]],
        ),
        "<group> can't attack <defenders> unless their controller pays <generic_mana> <per_attacker>": (
            lambda group, whom, price, _: ("continuous", group, [[_rules(("attack_tax", price, whom)), None]])
        ),
        "you control &enchanted <reference>": lambda host: ("continuous", host, [[_changes(("control", "you")), None]]),
        "you may cast <group> <duration>? as though they had flash": _flash,
        "the <quoted> doesn't apply <exempt>?": lambda name, exempt: (
            ("continuous", exempt or _PERMANENTS, [[_rules("no_legend_rule"), None]])
            if name.text == "legend rule"
            else None
        ),
        "you may activate abilities of <group> as though those creatures had haste": lambda group: (
            "continuous",
            ("and", group, ("controlled_by", "you")),
            [[_rules("activates_as_hasty"), None]],
        ),
        "you may spend mana as though it were mana of any color to cast <group>": lambda spells: (
            "continuous",
            ("and", ("unzoned", spells), ("controlled_by", "you")),
            [[_rules("paid_with_any_color"), None]],
        ),
        "you may activate the? loyalty abilities of <group> twice each turn rather than only once": lambda group: (
            "continuous",
            ("and", group, ("controlled_by", "you")),
            [[_rules("second_loyalty"), None]],
        ),
        "you may choose not to untap ~ during your untap step": lambda: (
            "continuous",
            "self",
            [[_rules("may_stay_tapped"), None]],
        ),
        "activated abilities of <group> can't be activated": lambda group: (
            "continuous",
            group,
            [[_rules("cant_activate"), None]],
        ),
        "<whose_object> activated abilities can't be activated <duration>?": lambda what, duration: (
            "continuous",
            what,
            [[_rules("cant_activate"), duration]],
        ),
    },
)
