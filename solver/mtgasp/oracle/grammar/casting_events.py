"""When and how spells are cast: events, conditions and limits."""

from dataclasses import replace

from mtgasp.oracle.grammar.combat import EVERYONE
from mtgasp.oracle.grammar.conditions import YOUR_TURN
from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.scope import Referent
from mtgasp.oracle.tree import Event, Node, Noun, Phrase, all_of, chain, is_a

_CRIME = ("does", "crime")
_TO_BLOCKERS = ("upkeep", "draw", "main1", "begin_combat", "attackers", "blockers")
_COMBAT = (*_TO_BLOCKERS[3:], "first_strike_damage", "damage", "end_combat")


def _during(*steps: str) -> Node:
    return chain("either", [("during", step) for step in steps])


def _at_most(most: int, spell: Noun) -> Node:
    return [("rule", ("at_most", "cast", most, ("unzoned", Phrase("all", spell))))] if spell.zone == "stack" else None


def _cast_or_copied(player: Node, spell: Node) -> list[Event]:
    return [Event(name, spell, player) for name in ("cast", "copies_spell")]


define(
    "unqualified",
    {"kicked <nominal>": lambda noun: replace(noun, objects=all_of(noun.objects, ("paid_for", "kicker")))},
)
define("possession", {"{x} in its|their mana cost(s)": "costs_x"})
define("simple_event", {"<simple_player> cast(s) or copy|copies <singular>": _cast_or_copied})
define("player_event", {"commit(s) a crime": lambda: Event(_CRIME, "it")})
define(
    "history",
    {
        "you 've? committed a crime": lambda: ("happened", _CRIME, "you", "anything"),
        "a spell was warped": "happened(cast,paid_for(warp),anything)",
    },
)
define(
    "simple_condition",
    {
        "you cast <this_spell> during your main phase": "of_self($1,count(and(self,designated(cast_in_main_phase))))",
        "you 've been attacked this step": "both(during(attackers),count(and(you,under_attack)))",
    },
)
define(
    "period",
    {
        "before blockers are declared": lambda: ("both", "first_combat", _during(*_TO_BLOCKERS[:-1])),
        "before attackers are declared": lambda: ("both", "first_combat", _during(*_TO_BLOCKERS[:-2])),
        "before the combat damage step": lambda: ("both", "first_combat", _during(*_TO_BLOCKERS)),
        "during combat on an opponent 's turn": lambda: ("both", ("negate", YOUR_TURN), _during(*_COMBAT)),
        "during an opponent 's upkeep": lambda: ("both", ("negate", YOUR_TURN), ("during", "upkeep")),
        "during any upkeep step": "during(upkeep)",
        "during your end step": lambda: ("both", YOUR_TURN, ("during", "end")),
        "during the end of combat step": "during(end_combat)",
    },
)
define(
    "static",
    {
        "cast ~ only <period> and only if <condition>": lambda when, test: (
            "facts",
            [("cast_only_if", ("both", when, test))],
        )
    },
)
define("player_predicate", {"can't cast more than <numeral> <noun> each turn": _at_most})


def _untargetable(spells: Node, sources: Node = None) -> list[Node]:
    rules = [("spells", spells), *([("abilities", sources)] if sources else [])]
    return [("rule", ("untargetable", *rule)) for rule in rules]


define("some_spells", {"<nominal>": lambda noun: noun.objects if noun.zone == "stack" and noun.plural else None})
define("some_sources", {"<nominal>": lambda noun: noun.objects if "source" in noun.words else None})
define(
    "forbidden",
    {
        "be the target(s) of spells or abilities": lambda: _untargetable("anything", "anything"),
        "be the target(s) of <some_spells>": _untargetable,
        "be the target(s) of <some_spells> or abilities from <some_sources>": _untargetable,
    },
)


def _as_activated(sources: Node) -> Node:
    """A permanent that the cost gave up was still the source, but is no longer equipped or enchanted."""
    if is_a(sources, "host"):
        return all_of(sources, ("zone", "battlefield"))
    if isinstance(sources, Phrase) and sources.noun.zone == "battlefield":
        return all_of(("unzoned", sources), "was_permanent")
    return ("unzoned", sources)


def _activation(player: Node, kind: str, sources: Node = None) -> list[Event]:
    tests = ["ability", *([("from_source", _as_activated(sources))] if sources else [])]
    ability = Noun(all_of(*tests), zone="stack_or_ability", words=frozenset({"ability"}))
    return [Event(("activates_ability", kind), Phrase("some", ability), player)]


define("no_mana_ability", {"that_isn't|,_if_it_isn't a mana ability": "non_mana"})
define("of_source", {"of <object> on_the_battlefield?": "$1"})
define("named_kind", {"<ability_kind>": "$1", "loyalty": "loyalty"})
define(
    "simple_event",
    {
        "<simple_player> activate(s) an ability <of_source>? <no_mana_ability>": lambda player, sources, kind: (
            _activation(player, kind, sources)
        ),
        "<simple_player> activate(s) a|an <named_kind> ability <of_source>?": _activation,
        "an ability <of_source> is activated <no_mana_ability>": lambda sources, kind: _activation(
            "anything", kind, sources
        ),
    },
)
define("static", {"you can't cast ~ unless <condition>": lambda test: ("facts", [("cast_only_if", test)])})
define("model", {"your commander": lambda: Referent("your_commander", "your_commander", frozenset())})
define("group", {"your commanders": lambda: Referent("your_commander", "your_commander", frozenset(), plural=True)})
define(
    "continuous",
    {
        "each player who has cast a <unqualified> this turn can't cast additional <unqualified>": lambda one, more: (
            ("continuous", EVERYONE, [[_at_most(1, one), None]])
            if one.objects == more.objects and one.zone == "stack"
            else None
        )
    },
)
