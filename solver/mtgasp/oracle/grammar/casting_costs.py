"""Abilities that change what a spell or ability costs, or offer a choice of costs (601.2b, 601.2f)."""

from dataclasses import replace

from mtgasp.oracle.grammar.amounts import times
from mtgasp.oracle.grammar.casting_keywords import repeatable
from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.keywords import ABILITY_KINDS
from mtgasp.oracle.tree import Cost, Keyword, Node, Noun, Phrase, all_of, is_a
from mtgasp.terms import quote

define(
    "bare_static",
    {
        "rather than pay ~ 's mana cost , you may <payment>": lambda cost: (
            "facts",
            [("alternative_cost", "alternative", cost, "hand")],
        )
    },
)
define(
    "simple_condition",
    {
        "the <mana_cost> cost was paid": lambda _: ("paid", "alternative"),
        "evidence was collected": "paid(additional)",
        "a|an <type_word> was beheld": lambda _: ("paid", "additional"),
        "you revealed a|an <type_word> card as you cast ~": lambda _: ("paid", "additional"),
    },
)


def _changes(mana: list[Node], direction: str) -> list[Node] | None:
    """One change for each kind of symbol."""
    if mana == [("x", 1)]:
        return [(direction, "x")]
    if not all(is_a(part, "generic", "pips") for part in mana):
        return None
    return [(direction, part[1]) if part[0] == "generic" else (f"{direction}_of", *part[1:]) for part in mana]


def _scaled(changes: list[Node], each: Node, limit: str | None = None) -> list[Node] | None:
    scaled = [(*change[:-1], times(change[-1], each)) for change in changes]
    if limit is None:
        return scaled
    usual = {"less_only": "less_of", "less_to_one": "less"}[limit]
    return [(limit, *change[1:]) for change in scaled] if all(change[0] == usual for change in scaled) else None


def _spell_costs(spells: Node, changes: list[Node], *more: Node) -> Node:
    return ("several", *(("cost_change", spells, change) for change in changes), ("facts", list(more)))


def _cast_by(noun: Noun, player: Node, origin: Node, qualifiers: list[Node]) -> Phrase | None:
    tests = [*([("controlled_by", player)] if player else []), *([origin] if origin else []), *qualifiers]
    return (
        Phrase("all", Noun(all_of(noun.objects, *tests), zone="stack", words=noun.words))
        if noun.zone == "stack"
        else None
    )


def _first_each_turn(noun: Noun, changes: list[Node]) -> Node:
    spells = _cast_by(noun, "you", None, [])
    earlier = ("happened", "cast", Phrase("all", noun), "you")
    return spells and ("provided", ("negate", earlier), _spell_costs(spells, changes))


def _off_turn(spells: Node, changes: list[Node]) -> Node:
    if not isinstance(spells, Phrase):
        return None
    noun = replace(spells.noun, objects=all_of(spells.noun.objects, ("non", ("controlled_by", "active_player"))))
    return _spell_costs(replace(spells, noun=noun), changes)


define("direction", {"more": "more", "less": "less"})
define("costs", {"cost(s) <mana_cost> <direction>": _changes})
define(
    "reduction_limit",
    {
        ". this effect reduces only the amount of colored mana you pay": "less_only",
        ". this effect can't reduce the mana in that cost to less than one mana": "less_to_one",
    },
)
define("to_cast", {"<costs> to cast <for_each>? <reduction_limit>?": _scaled})
define("to_activate", {"<costs> to activate <for_each>? <reduction_limit>?": _scaled})
define("spells", {"each? <spell_kind> <caster>? <cast_origin> <spell_qualifier>*": _cast_by})
define("aimed_at", {"target(s) one_or_more? <described>": "if_targets($1)"})
define("aimed_spells", {"each? <spell_kind> <caster>?": lambda noun, player: _cast_by(noun, player, None, [])})
define(
    "bare_static",
    {
        "<spells> <to_cast>": _spell_costs,
        "~ <to_cast> if it <aimed_at>": lambda changes, aim: _spell_costs("self", changes, aim),
        "<aimed_spells> that <aimed_at> <to_cast>": lambda spells, aim, changes: _spell_costs(spells, changes, aim),
        "<spells> <to_cast> except during its controller 's turn": _off_turn,
        "the first <spell_kind> you cast each turn <to_cast>": _first_each_turn,
    },
)


def _abilities(kind: Node, player: Node, sources: Node = "anything") -> list[Node]:
    return [all_of(sources, *([("controlled_by", player)] if player else [])), kind]


def _activation_costs(abilities: list[Node], aim: Node, changes: list[Node], exempt: Node) -> Node:
    sources, kind = abilities
    if exempt and kind != "any":
        return None
    facts = [("changes_activation", sources, exempt or kind, change) for change in changes]
    return ("facts", [*facts, *([aim] if aim else [])])


define(
    "ability_kind",
    {name: lambda name=name: quote(name) for name in ABILITY_KINDS},
)
define(
    "costed_abilities",
    {
        "activated abilities": lambda: _abilities("any", None),
        "activated abilities of <group>": lambda group: _abilities("any", None, group),
        "<ability_kind> abilities of <group>": lambda kind, group: _abilities(kind, None, group),
        "<ability_kind> abilities <player> activate(s)": _abilities,
        "abilities <player> activate(s)": lambda player: _abilities("any", player),
        "abilities <player> activate(s) that aren't mana abilities": lambda player: _abilities("non_mana", player),
    },
)
define("that_target", {"that <aimed_at>": "$1"})
define("unless_mana", {"unless they 're mana abilities": "non_mana"})
define("bare_static", {"<costed_abilities> <that_target>? <to_activate> <unless_mana>?": _activation_costs})


def _own_cost(changes: list[Node], condition: Node = None) -> Node:
    amounts = [(*each[:-1], ("when", condition, each[-1], 0)) if condition else each for each in changes]
    return ("restricted", [("changes_own_cost", each) for each in amounts])


def _own_cost_where(changes: list[Node], amount: Node) -> Node:
    return _own_cost([(changes[0][0], amount)]) if changes[0][1:] == ("x",) else None


define(
    "sentence",
    {
        "this ability <to_activate>": _own_cost,
        "this ability <to_activate> if <condition>": _own_cost,
        "this ability <to_activate> <period>": _own_cost,
        "this ability <to_activate> <where>": _own_cost_where,
        "this ability <to_activate> if it <aimed_at>": lambda changes, aim: (
            "restricted",
            [*_own_cost(changes)[1], aim],
        ),
    },
)
define(
    "bare_static",
    {
        "you may cast ~ as though it had flash": lambda: ("facts", [("rule", "self", "has_flash")]),
        "you may cast ~ as though it had flash if you pay <mana_cost> more to cast it": lambda mana: (
            "facts",
            [("optional_cost", "flash", Cost(mana))],
        ),
        "x can't be 0": lambda: ("facts", [("x_at_least", 1)]),
    },
)
define("sentence", {"x can't be 0": lambda: ("restricted", [("x_at_least", 1)])})
define("restriction", {"as an instant": lambda: ("instant_timing",)})
define(
    "predicate",
    {"crews Vehicles as though its power were <numeral> greater": lambda more: [("rule", ("crews_as", more))]},
)


def _any_number(verb: str, cards: Phrase, changes: list[Node], _: str) -> Node:
    """Each object that is given up is one more payment of a repeatable cost."""
    if (cards.least, cards.most) != (0, "any"):
        return None
    optional = repeatable("additional", Cost([("give", verb, replace(cards, least=1, most=1))]))
    reduction = _spell_costs("self", _scaled(changes, ("times_paid", "additional")) or [])
    return [("static", optional), ("static", reduction)]


def _keyword_discount(keyword: Keyword, changes: list[Node]) -> Node:
    facts = [("changes_activation", "self", quote(keyword.name), change) for change in changes]
    return [keyword, ("static", ("facts", facts))] if keyword.name == "equip" else None


define("giving_up", {"exile": "exile", "sacrifice": "sacrifice", "tap": "tap"})
define("given_up", {"card|creature|permanent|artifact exiled|sacrificed|tapped this way": "given"})
define("cheaper", {"~ <costs> to cast for each": "$1"})
define(
    "line",
    {
        "as an additional cost to cast ~ , you may <giving_up> <indefinite> . <cheaper> <given_up> .": _any_number,
        "<keyword> . this ability <to_activate> .": _keyword_discount,
    },
)
define("one_payment", {"pay(s) mana equal to <amount>": lambda n: Cost([("generic", 0), ("generic_of", n)])})
define(
    "one_payment",
    {
        "pay(s) any amount of life": lambda: Cost([("x", 0), ("life", "x")]),
        "pay(s) any amount of {e}": lambda: Cost([("x", 0), ("pay_counters", quote("energy"), "x")]),
    },
)
define("simple_amount", {"the amount of {e}|life paid this way": "x"})
define("countable", {"{e} paid this way": "x"})
define("to_cast", {"cost(s) an additional <numeral> life to cast": lambda life: [("more_life", life)]})
define(
    "static",
    {
        "for each <mana_type> in a cost , you may pay <numeral> life rather than pay that mana": lambda kind, life: (
            "facts",
            [("rule", "you", ("life_for", kind, life))],
        )
    },
)
