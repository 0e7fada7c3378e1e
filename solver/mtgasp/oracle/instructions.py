"""The reference pass over sentences: order, choices, conditions, and effects that start."""

from collections.abc import Callable
from dataclasses import replace

from mtgasp.oracle import actions, effects
from mtgasp.oracle.discourse import join
from mtgasp.oracle.references import cost, operand, refer, resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tidy import spread, tidy
from mtgasp.oracle.tree import Cost, Event, Node, Phrase, RefusalError, in_order, is_a, parts, walk
from mtgasp.terms import rewrite

MOST_REPEATS = 30
"""A cost paid "for each" of something is written out this many times; any more can't be paid."""


def lower(node: Node, scope: Scope) -> Node:
    """The instruction, after those that prepare for it."""
    if node is None or node == "nothing":
        return "nothing"
    outer, scope.preparations = scope.preparations, []
    scope.clause += 1
    instruction = _lower(node, scope)
    prepared, scope.preparations = scope.preparations, outer
    return in_order(*prepared, instruction)


def finish(node: Node, scope: Scope) -> Node:
    """A whole effect, which leaves no card out of its library."""
    instruction = lower(node, scope)
    actions.put_back(scope)
    prepared, scope.preparations = scope.preparations, []
    return in_order(instruction, *prepared)


def _lower(node: Node, scope: Scope) -> Node:
    match node:
        case ("sequence", members):
            return in_order(*(lower(member, scope) for member in members))
        case ("acting", who, action):
            return _acting(who, scope, lambda: lower(action, scope))
        case ("doing", thing, verb):
            return actions.deed(thing, verb, scope)
        case ("may", action):
            return _may(action, None, None, scope)
        case ("outcome", ("acting", who, ("may", action)), then, otherwise):
            return _acting(who, scope, lambda: _may(action, then, otherwise, scope))
        case ("outcome", attempt, then, otherwise):
            return in_order(lower(attempt, scope), _if_done(then, otherwise, scope))
        case ("if", condition, then, otherwise):
            return _if(resolve(condition, scope), then, otherwise, scope)
        case ("only_if", then, condition, *otherwise):
            body = _branch(then, scope)
            return ("if", _earlier(condition, scope), body, _branch(otherwise[0] if otherwise else None, scope))
        case ("instead_if", usual, condition, replacement):
            return _instead(usual, condition, replacement, scope)
        case ("unless" | "unless_each", consequence, who, price, *each):
            return _unless(consequence, who, price, each, scope)
        case ("where", statement, amount):
            variable = scope.fresh()
            scope.x = ("number", variable)
            body = lower(statement, scope)
            return in_order(("let", variable, _earlier(amount, scope)), body)
        case ("rounded", up, statement):
            scope.rounding = up
            return lower(statement, scope)
        case ("lasting", duration, statement):
            if not any(is_a(each, "continuous", "replacement") for each in walk(statement)):
                raise RefusalError("a duration for something that doesn't last")
            scope.duration = duration
            body = lower(statement, scope)
            scope.duration = None
            return body
        case ("modal", count, modes):
            return _modal(count, modes, scope)
        case ("continuous", subject, predicates):
            return _continuous(subject, predicates, scope)
        case ("replacement", event, how, duration):
            return _started_replacement(event, how, duration or scope.duration, scope)
        case ("regenerate", thing):
            shield = (
                "replaces",
                ("would", "destroyed", _fixed(operand(thing, scope).now, scope), "anything"),
                "regenerate",
            )
            if isinstance(thing, Phrase) and (thing.determiner != "target" or thing.most != 1):
                raise RefusalError("each permanent would need a shield of its own")
            return _start([shield, ("used_up",)], "end_of_turn", scope)
        case ("delayed", statement, events, times, duration):
            return _delayed(statement, events, times, duration, scope)
        case ("move_with", thing, destination, [kind, amount]):
            return _move_with_counters(thing, destination, kind, amount, scope)
        case ("copy_for_other_opponents", spell, choices):
            return actions.copy_for_other_opponents(spell, choices, scope)
    return actions.act(node, scope)


def _earlier(node: Node, scope: Scope) -> Node:
    """Words that follow an instruction in the text, but are read before it is carried out."""
    scope.clause += 1
    return resolve(node, replace(scope, earlier=True))


def _acting(who: Node, scope: Scope, body: Callable[[], Node]) -> Node:
    if isinstance(who, Phrase) and who.determiner == "some":
        raise RefusalError("the text doesn't say which player")
    players = operand(who, scope)
    outer, scope.actor = scope.actor, "each_actor" if players.plural else players.now
    instruction = body()
    scope.actor = outer
    if players.plural:
        scope.done = None
        return spread(instruction, players.now, scope.fresh)
    return instruction


def _branch(node: Node, scope: Scope, body: Callable[[], Node] | None = None) -> Node:
    """Words that may not be carried out. What they moved may be in either place afterwards."""
    before, me, lifted, x = scope.referents, scope.me, scope.lifted, scope.x
    instruction = body() if body else lower(node, scope)
    if scope.lifted not in (None, lifted):
        inner = replace(scope, preparations=[])
        actions.put_back(inner)
        instruction = in_order(instruction, *inner.preparations)
    kept = {each.now for each in scope.referents}
    for old in before:
        if old.now not in kept:
            # A lifted card is named with `lifted`, which is right whether or not it was moved.
            either = old if old.zone == "lifted" else replace(old, now=("unsure",), zone=None)
            scope.referents = [*(each for each in scope.referents if each.was != old.was), either]
    if scope.me != me:
        scope.me = replace(me, now=("or", me.now, scope.me.now))
    scope.lifted, scope.x, scope.done = lifted, x if x == "x" else scope.x, None
    return instruction


def _branches(then: Callable[[], Node], otherwise: Node, scope: Scope) -> tuple[Node, Node]:
    before, me = scope.referents, scope.me
    first = _branch(None, scope, then)
    if otherwise in (None, "nothing"):
        return first, "nothing"
    after, me_after = scope.referents, scope.me
    scope.referents, scope.me = [*(each for each in after if is_a(each.now, "target")), *before], me
    scope.referents = list({each.now: each for each in scope.referents}.values())
    second = _branch(otherwise, scope)
    known = {each.now for each in scope.referents}
    scope.referents += [replace(each, unsure=True) for each in after if each.now not in known]
    if me_after != me:
        scope.me = replace(me, now=("unsure",))
    return first, second


def _if(condition: Node, then: Node, otherwise: Node, scope: Scope) -> Node:
    outer = scope.target_condition
    if is_a(condition, "paid") and scope.holder.is_spell:  # 702.33g
        scope.target_condition = condition if outer is None else ("unsure",)

    def body() -> Node:
        instruction = lower(then, scope)
        scope.target_condition = outer
        return instruction

    return ("if", condition, *_branches(body, otherwise, scope))


def _as_you(node: Node, scope: Scope) -> Node:
    """A later sentence that is nested in this one has a subject of its own."""
    if node is not None and scope.actor == "each_actor":
        raise RefusalError("an outcome for each player")
    return lower(node, scope)


def _if_done(then: Node, otherwise: Node, scope: Scope) -> Node:
    if scope.done is None:
        raise RefusalError("there is no telling whether it was done")
    return lower(then, scope) if scope.done == 1 else _if(scope.done, then, otherwise, scope)


def _as_cost(action: Node) -> Cost | None:
    """118.12: "you may sacrifice ... If you do" is a cost, which can't be half paid."""
    if is_a(action, "pay"):
        return Cost(action[1].parts)
    if is_a(action, "sacrifice", "discard", "tap") and (
        action[1] == "self" or (isinstance(action[1], Phrase) and action[1].determiner == "some")
    ):
        fixed = action[1] == "self" or (action[1].least == action[1].most and not action[1].at_random)
        return Cost([("give", *action)]) if fixed else None
    return None


def _may(action: Node, then: Node, otherwise: Node, scope: Scope) -> Node:
    actor, depends = scope.actor, then is not None or otherwise is not None
    price = _as_cost(action) if depends or is_a(action, "pay") else None
    paid: list[str] = []

    def body() -> Node:
        if price:
            if any(is_a(part, "x") for part in price.parts):
                raise RefusalError("a payment of a variable amount of mana")
            paid.append(cost(price, scope))
            return _as_you(then, scope)
        attempt = lower(action, scope)
        if not depends:
            return attempt
        if is_a(action, "put_counters") and action[1] != "actor" and len(parts("then", attempt)) == 1:
            scope.done = ("count", ("and", attempt[1], ("zone", "battlefield")))
        elif is_a(action, "doing", "search", "create", "gain_life", "lose_life", "continuous"):
            scope.done = 1
        if actor == "each_actor":
            raise RefusalError("an outcome for each player")
        return in_order(attempt, _if_done(then, otherwise, scope))

    if otherwise is not None:
        scope.may_target = scope.may_target and not any(
            isinstance(n, Phrase) and n.determiner == "target" for n in walk(otherwise)
        )
    branches = _branches(body, otherwise, scope)
    return ("may_pay", actor, paid[0], *branches) if price else ("may", actor, *branches)


def _instead(usual: Node, condition: Node, replacement: Node, scope: Scope) -> Node:
    before, me, amount = scope.referents, scope.me, scope.that_much
    first = lower(usual, scope)
    after = scope.referents
    # The replacement speaks of things as they were before the usual instruction.
    fresh = [each for each in after if is_a(each.was, "target") and all(old.was != each.was for old in before)]
    unmoved = [replace(each, now=each.was, zone=each.zone if each.now == each.was else None) for each in fresh]
    scope.referents, scope.me, scope.that_much = [*before, *unmoved], me, amount
    test = _earlier(condition, scope)
    allowed, scope.may_target, scope.replacing = scope.may_target, False, True
    second = lower(replacement, scope)
    scope.may_target, scope.replacing = allowed, False
    kept = {each.now for each in after}
    scope.referents = [each if each.now in kept else replace(each, unsure=True) for each in scope.referents]
    return ("if", test, second, first)


def _unless(consequence: Node, who: Node, price: Cost, each: list[Node], scope: Scope) -> Node:
    if is_a(consequence, "acting") and isinstance(consequence[1], Phrase) and consequence[1].determiner != "target":
        raise RefusalError("a payment for each player")
    before, me = scope.referents, scope.me
    body = _branch(consequence, scope)
    targets = [replace(r, now=r.was) for r in scope.referents if is_a(r.was, "target") and r not in before]
    unmoved = [*before, *(r for r in targets if all(old.now != r.now for old in before))]
    payer = replace(scope, referents=unmoved, me=me, clause=scope.clause + 1)
    player = refer(who, payer, "doer").now
    if any(is_a(part, "x") for part in price.parts) or (each and not is_a(each[0], "stat")):
        raise RefusalError("a payment of a variable amount of mana")
    if not each:
        return ("may_pay", player, cost(price, payer), "nothing", body)
    variable = scope.fresh()
    result = body
    for n in range(MOST_REPEATS, -1, -1):
        offer = ("may_pay", player, cost(_repeated(price, n), payer), "nothing", body)
        result = ("if", ("compare", "le", ("number", variable), n), offer, result)
    return in_order(("let", variable, resolve(each[0], payer)), result)


def _repeated(price: Cost, n: int) -> Cost:
    if not all(is_a(part, "generic", "pips", "life") and isinstance(part[-1], int) for part in price.parts):
        raise RefusalError("only mana and life can be paid repeatedly")
    return Cost([(*part[:-1], part[-1] * n) for part in price.parts] if n else [("generic", 0)])


def _modal(count: list[Node], modes: list[list[Node]], scope: Scope) -> Node:
    if any(fact[0] == "modes" for fact in scope.facts):
        raise RefusalError("two sets of modes")
    scope.facts.append(("modes", count[0], len(modes) if count[1] == "all" else count[1]))
    branches = []
    for number, sentences in enumerate(modes, 1):
        scope.facts.append(("mode", number))
        mode = replace(scope, target_condition=("mode", number), first_slot=len(scope.slots) + 1, preparations=[])
        mode.given = dict(scope.given)
        branches.append(("if", ("chose", number), finish(join(sentences), mode), "nothing"))
    return in_order(*branches)


def _start(facts: list[Node], duration: Node, scope: Scope) -> Node:
    scope.done = None
    return ("start", scope.store.add("a", [*facts, *effects.captures([*facts, ("lasts", duration)], scope)]), duration)


def _continuous(subject: Node, predicates: list[Node], scope: Scope) -> Node:
    # "Gets +1/+1 and gains flying until end of turn": a duration reaches back over its own clause.
    durations = {duration for _, duration in predicates if duration} or {scope.duration or "forever"}
    if len(durations) > 1 or (not predicates[-1][1] and any(duration for _, duration in predicates)):
        raise RefusalError("parts of one effect last for different times")
    changes = [effect for group, _ in predicates for effect in group]
    return _start(effects.started_effects(subject, changes, scope), durations.pop(), scope)


def _fixed(selector: Node, scope: Scope) -> Node:
    """The selector with the maker's event saved in variables, for an ability that has an event of its own."""

    def saved(term: Node) -> Node:
        if term in ("subject", "other", "host", "defending_player") or is_a(term, "successor", "successors"):
            scope.preparations.append(("select", scope.fresh(), term))
            return ("var", scope.preparations[-1][1])
        return None

    return rewrite(selector, saved)


def _inner_scope(scope: Scope) -> Scope:
    referents = [replace(each, now=_fixed(each.now, scope), was=_fixed(each.was, scope)) for each in scope.referents]
    me = next((new for old, new in zip(scope.referents, referents, strict=True) if old.now == scope.me.now), None)
    me = me or replace(scope.me, now=_fixed(scope.me.now, scope))
    scope.clause += 1
    return replace(
        scope,
        referents=referents,
        me=me,
        given={},
        preparations=[],
        that_much=None,
        lifted=None,
        actor="you",
        duration=None,
    )


def _delayed(statement: Node, events: list[Event], times: str, duration: Node, scope: Scope) -> Node:
    inner = _inner_scope(scope)
    facts = effects.trigger_facts(events, inner, introduces=times != "trailing")
    # Whether a target belongs to the maker or to the delayed ability depends on wording that isn't read here.
    inner.may_target = False
    facts += effect_facts(finish(statement, inner), inner)
    return _start([*facts, *([("used_up",)] if times != "always" else [])], duration, scope)


def replacement_facts(event: Event, how: Node, scope: Scope) -> list[Node]:
    would = effects.event_term("would", event, scope)
    if is_a(how, "instead"):
        effects.mention_roles([event], scope, happened=False)
        scope.may_target = False
        how = ("instead", tidy(finish(how[1], scope), scope.store))
    elif is_a(how, "send"):
        how = ("send", how[1][1] if is_a(how[1], "owned") else how[1])
    elif not is_a(how, "shield"):
        if event.name == "enters" and event.subject != "self":
            effects.mention_roles([event], scope, happened=False)
        how = resolve(how, scope)
    return [("replaces", would, how), *(resolve(fact, scope) for fact in event.facts)]


def _started_replacement(event: Event, how: Node, duration: Node, scope: Scope) -> Node:
    if duration is None and event.name != "leaves":
        raise RefusalError("a replacement effect with no duration")
    if is_a(how, "shield"):
        if isinstance(event.other, Phrase) and (event.other.determiner != "target" or event.other.most != 1):
            raise RefusalError("each recipient would need a shield of its own")
        scope.preparations.append(("let", scope.fresh(), resolve(how[1], scope)))
        how = ("shield", scope.preparations[-1][1])
    inner = _inner_scope(scope)
    slots = len(scope.slots)
    facts = replacement_facts(event, how, inner)
    scope.referents = [*scope.referents, *(r for r in inner.referents if is_a(r.now, "target") and r.now[1] > slots)]
    return _start(facts, duration or "forever", scope)


def _move_with_counters(thing: Node, destination: Node, kind: Node, amount: Node, scope: Scope) -> Node:
    """The counters follow the move within one resolution, before any state-based action can see it without them."""
    if not is_a(destination, "battlefield") or not isinstance(amount, int):
        raise RefusalError("counters on a card that isn't entering")
    move = actions.act(("move", thing, destination), scope)
    return in_order(move, ("put_counters", ("var", move[3]), kind, amount))


def effect_facts(instruction: Node, scope: Scope, mana: bool = True) -> list[Node]:
    """`effect`, and beside it `produces` and `rider` if the ability can add mana."""
    effect = tidy(instruction, scope.store)
    if not mana or not any(is_a(node, "add_mana") for node in walk(effect)):
        return [("effect", effect)]
    steps = parts("then", effect)
    adding = [step for step in steps if any(is_a(node, "add_mana") for node in walk(step))]
    if len(adding) > 1:
        raise RefusalError("mana is added in several steps")
    rider = in_order(*(step for step in steps if step is not adding[0]))
    if steps[0] is not adding[0] and any(
        is_a(n, "count", "stat", "var", "number") or n == "the_chosen_color" for n in walk(adding[0])
    ):
        raise RefusalError("the mana depends on what the ability has done")
    return [("effect", effect), ("produces", _produced(adding[0])), *([("rider", rider)] if rider != "nothing" else [])]


def _produced(instruction: Node) -> Node:
    match instruction:
        case "nothing":
            return ("mana", 0, 0, 0, 0, 0, 0)
        case ("add_mana", _, mana):
            return mana
        case ("if", condition, then, otherwise):
            return ("depending", condition, _produced(then), _produced(otherwise))
        case ("may", _, then, otherwise):
            return ("one_or", _produced(then), _produced(otherwise))
    raise RefusalError("the mana that it adds can't be told beforehand")
