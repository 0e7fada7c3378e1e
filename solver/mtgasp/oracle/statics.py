"""Static abilities become facts."""

from string import ascii_lowercase

from mtgasp import terms
from mtgasp.oracle import effects
from mtgasp.oracle.payments import cost
from mtgasp.oracle.references import refer, resolve, unzoned
from mtgasp.oracle.scope import PLAYER, Referent, Scope
from mtgasp.oracle.started import replacement_facts
from mtgasp.oracle.tree import Cost, Node, Phrase, RefusalError, is_a, walk
from mtgasp.terms import functor

_YOUR_HAND = ("count", ("and", ("zone", "hand"), ("owned_by", "you")))
_DEFINABLE = ("clear_colors", "add_color", "add_subtype", "clear_subtypes", "every_creature_type")


def static_ability(node: Node, scope: Scope, granted: bool) -> list[Node]:
    """604.3a: an ability defines a characteristic, in every zone, only if it is the card's own and unconditional."""
    facts = _with_hand_sizes(static_facts(node, scope), scope)
    changes = [fact for fact in facts if fact[0] == "modifies"]
    if granted or any(fact[0] == "condition" for fact in facts):
        facts = [fact for fact in facts if fact != ("defining",)]
    elif changes and all(fact[:2] == ("modifies", "self") and functor(fact[2]) in _DEFINABLE for fact in facts):
        facts.append(("defining",))
    for _, selector, change in changes if ("defining",) not in facts else ():
        gains_flash = is_a(change, "gain") and ("keyword", "flash") in scope.store.entries[change[1]]
        if gains_flash or (selector == "self" and scope.holder.is_spell):
            raise RefusalError("it would have to change a card that isn't on the battlefield")
    return facts


def _with_hand_sizes(facts: list[Node], scope: Scope) -> list[Node]:
    """A property is compared with a simple amount, and a static ability has no moment at which to work one out."""
    sizes = {("number", step[1]): step for step in scope.preparations if step[::2] == ("let", _YOUR_HAND)}
    scope.preparations = [step for step in scope.preparations if step not in sizes.values()]
    return [terms.rewrite(fact, lambda term: ("stat", "hand_size", "you") if term in sizes else None) for fact in facts]


def static_facts(node: Node, scope: Scope) -> list[Node]:
    match node:
        case ("facts", [("additional_cost", Cost([("one_of", _, _)]) as choice)]):
            return _either_cost(choice, scope)
        case ("facts", facts):
            return [
                (fact[0], *(cost(a, scope, named=True) if isinstance(a, Cost) else resolve(a, scope) for a in fact[1:]))
                for fact in facts
            ]
        case ("about", topic, inner):
            refer(topic, scope, "doer")
            scope.clause += 1
            return static_facts(inner, scope)
        case ("provided", condition, inner):
            test = resolve(condition, scope)
            scope.clause += 1
            return _conditional(test, static_facts(inner, scope))
        case ("static_if", inner, condition):
            facts = static_facts(inner, scope)
            scope.clause += 1
            return _conditional(resolve(condition, scope), facts)
        case ("where", inner, amount):
            scope.x = ("pending",)
            facts = static_facts(inner, scope)
            scope.clause += 1
            value = resolve(amount, scope)
            return [terms.rewrite(fact, lambda term: value if term == scope.x else None) for fact in facts]
        case ("several", *members):
            return [fact for member in members for fact in static_facts(member, scope)]
        case ("defined", changes):
            scope.mention(scope.me)
            return [("defining",), *(("modifies", "self", resolve(change, scope)) for change in changes)]
        case ("cost_change", spells, how):
            return [("changes_cost", unzoned(spells, scope), _cost_amount(spells, how, scope))]
        case ("continuous", subject, predicates) if not any(duration for _, duration in predicates):
            facts = effects.static_effects(subject, [each for group, _ in predicates for each in group], scope)
            return facts + ([("works_in", "stack")] if ("rule", "self", "cant_be_countered") in facts else [])
        case ("replacement", event, how, None):
            if event.subject == "self":
                scope.mention(scope.me)
            anywhere = event.subject == "self" and event.name == "to_graveyard" and not scope.holder.is_spell
            return replacement_facts(event, how, scope) + ([("works_in", "anywhere")] if anywhere else [])
    raise RefusalError("a static ability has no duration")


def _either_cost(choice: Cost, scope: Scope) -> list[Node]:
    """Each cost is named for its verb, by which a step's `choices` can pick it."""
    options = _options(choice)
    verbs = [_verb(option.parts[-1]) for option in options]
    names = [
        verb if verbs.count(verb) == 1 else f"{verb}_{letter}"
        for verb, letter in zip(verbs, ascii_lowercase, strict=False)
    ]
    return [("either_cost", name, cost(option, scope, named=True)) for name, option in zip(names, options, strict=True)]


def _options(price: Cost) -> list[Cost]:
    return (
        [each for inner in price.parts[0][1:] for each in _options(inner)]
        if is_a(price.parts[0], "one_of")
        else [price]
    )


def _verb(part: Node) -> str:
    if is_a(part, "give"):
        return str(part[1]) if isinstance(part[1], str) else "counters"
    return "mana" if is_a(part, "generic", "pips", "hybrid") else str(part[0])


def _cost_amount(spells: Node, how: Node, scope: Scope) -> Node:
    if isinstance(spells, Phrase):
        scope.mention(Referent("subject", "subject", frozenset({"spell"}), "stack"))
        if any(is_a(each, "controlled_by") for each in walk(spells)):
            scope.mention(Referent(("controller_of", "subject"), ("controller_of", "subject"), PLAYER))
    scope.clause += 1
    return resolve(how, scope)


def _conditional(condition: Node, facts: list[Node]) -> list[Node]:
    earlier = [fact[1] for fact in facts if fact[0] == "condition"]
    rest = [fact for fact in facts if fact[0] != "condition"]
    return [*rest, ("condition", ("both", condition, earlier[0]) if earlier else condition)]
