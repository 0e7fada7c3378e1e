"""The reference pass over sentences: order, choices, conditions, and effects that start."""

from collections.abc import Callable
from dataclasses import replace

from mtgasp.oracle import actions
from mtgasp.oracle.deeds import deed
from mtgasp.oracle.discourse import join, optional
from mtgasp.oracle.effects import fix
from mtgasp.oracle.grammar import parse_definition
from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.keywords import ACTIONS
from mtgasp.oracle.looping import repeated
from mtgasp.oracle.operands import operand
from mtgasp.oracle.payments import as_cost, cost, offer
from mtgasp.oracle.plain import plain_instruction
from mtgasp.oracle.references import refer, resolve
from mtgasp.oracle.scope import Scope, either_way, unmoved
from mtgasp.oracle.simultaneous import spread, together
from mtgasp.oracle.started import (
    continuous,
    delayed,
    emblem,
    exiled_until,
    fixed,
    reflexive,
    start,
    started_replacement,
)
from mtgasp.oracle.store import is_id
from mtgasp.oracle.tidy import swap
from mtgasp.oracle.tree import (
    Cost,
    Event,
    Node,
    Phrase,
    Pronoun,
    RefusalError,
    all_of,
    in_order,
    is_a,
    parts,
    swapped,
    walk,
)
from mtgasp.terms import rewrite

_HARMLESS = ("search", "token", "looked_at")
"""The results that can be asked about whether or not they came about."""


def lower(node: Node, scope: Scope) -> Node:
    """The instruction, after those that prepare for it."""
    if node is None or node == "nothing":
        return "nothing"
    outer, scope.preparations = scope.preparations, []
    scope.clause += 1
    instruction = _one_by_one_if_need_be(node, scope)
    prepared, scope.preparations = scope.preparations, outer
    return in_order(*prepared, instruction)


def _one_by_one_if_need_be(node: Node, scope: Scope) -> Node:
    """A clause about "each" of some things, that can't be said of them all at once, is a loop over them."""
    found = _groups(node)
    if len(found) != 1 or scope.each_one is not None:
        return _lower(node, scope)
    restore = scope.saved()
    try:
        instruction = _lower(node, scope)
        if ("unsure",) not in walk([instruction, scope.preparations]):
            return instruction
    except RefusalError:
        pass
    restore()
    return _lower(("for_each_of", found[0], swapped(node, found[0], "each_one")), scope)


def _groups(node: Node) -> list[Node]:
    """The phrase with "each" that a clause is about: its subject, or else what its verb acts on."""
    match node:
        case ("acting" | "doing" | "continuous", Phrase(determiner="each") as subject, _):
            return [subject]
        case ("acting", Pronoun(word="player", plural=True) as subject, _):
            return [subject]
        case ("acting", _, action) if not is_a(action, "sequence"):
            return _groups(action)
        case ("unless" | "unless_each" | "only_if" | "outcome", inner, *_):
            return _groups(inner)
        case ("doing", _, ("deal", (_, *hit))) | (
            "put_counters" | "double_counters" | "remove_all" | "destroy" | "set_life",
            *hit,
        ):
            return [each for each in hit if isinstance(each, Phrase) and each.determiner == "each"]
    return []


def finish(node: Node, scope: Scope) -> Node:
    """A whole effect, which leaves no card out of its library."""
    instruction = lower(node, scope)
    actions.put_back(scope)
    prepared, scope.preparations = scope.preparations, []
    return in_order(instruction, *prepared)


def _lower(node: Node, scope: Scope) -> Node:
    if handler := instruction_of.of(node):
        return handler(node, scope)
    match node:
        case ("sequence" | "continued", members):
            return in_order(*(lower(member, scope) for member in members))
        case ("several", *members):
            return lower(("sequence", members), scope)
        case ("acting", who, action):
            return _acting(who, scope, lambda: lower(action, scope))
        case ("keyword_action", name, values):
            if scope.actor != "you" and name not in ("investigate", "incubate"):
                raise RefusalError(f"only you can {name}")
            return _keyword_action(name, values, scope.actor, scope)
        case ("doing", thing, ("keyword_deed", name, *number)):
            it = operand(thing, scope) if isinstance(thing, Phrase) else refer(thing, scope, "doer")
            if it.plural:
                raise RefusalError("they would do it one by one")
            values = {"reference": it} | ({"number": number[0]} if number else {})
            return _keyword_action(name, values, ("controller_of", it.was), scope)
        case ("doing", thing, ("does", instruction)):
            it = operand(thing, scope) if isinstance(thing, Phrase) else refer(thing, scope, "doer")
            return _lower(swap(instruction, "doer", it), scope)
        case ("one_of", first, *others):
            rest = others[0] if len(others) == 1 else ("one_of", *others)
            return ("may", scope.actor, *_branches(lambda: lower(first, scope), rest, scope))
        case ("unpreventably", statement):
            if not scope.holder.is_spell:
                raise RefusalError("other damage from the same source could be prevented")
            return in_order(start([("rule", "self", "unpreventable")], "end_of_turn", scope), lower(statement, scope))
        case ("doing", thing, verb):
            return deed(thing, verb, scope)
        case ("may", action):
            return _may(action, None, None, scope)
        case ("outcome", ("acting", who, ("may", action)), then, otherwise):
            return _acting(who, scope, lambda: _may(action, then, otherwise, scope))
        case ("outcome", attempt, then, otherwise):
            instruction = lower(attempt, scope)
            if scope.done == 1 and otherwise is not None:
                raise RefusalError("there is no telling whether it was done")
            return _if_done(instruction, then, otherwise, scope)
        case ("if", condition, then, otherwise):
            return _if(scope.weighed(resolve(condition, scope)), then, otherwise, scope)
        case ("only_if", then, condition, *otherwise):
            if any(is_a(each, "permit") and (scope.duration or each[5] == "while_exiled") for each in walk(then)):
                raise RefusalError("the condition would have to be tested for as long as the leave lasts")
            before = replace(scope)
            body = _branch(then, scope)
            test = _earlier(condition, scope, before)
            if otherwise and before.lifted is not None:
                scope.referents = before.referents  # A lifted card is named alike wherever the first branch put it.
            other = _branch(otherwise[0] if otherwise else None, scope)
            if all(is_a(each, "move") and parts("and", each[1])[0] == ("var", scope.lifted) for each in (body, other)):
                scope.lifted = None
            if otherwise and any(is_a(each, "may") for each in walk(then)):
                # "You may ... if ... Otherwise": declining leads there too.
                if not is_a(body, "may") or body[3] != "nothing":
                    raise RefusalError('"otherwise" could answer the condition or the option')
                body = (*body[:3], other)
            return ("if", test, body, other)
        case ("instead_if", usual, condition, replacement):
            return _instead(usual, condition, replacement, scope)
        case ("unless" | "unless_each", consequence, who, price, *each):
            return _unless(consequence, who, price, each, scope)
        case ("unless_so", consequence, who, alternative):
            instruction = _branch(consequence, scope)
            return ("may", refer(who, scope, "doer").now, _branch(alternative, scope), instruction)
        case ("where", statement, amount):
            variable = scope.fresh()
            scope.x = ("number", variable)
            before = replace(scope)
            body = lower(statement, scope)
            return in_order(("let", variable, _earlier(amount, scope, before)), body)
        case ("rounded", up, statement):
            scope.rounding = up
            return lower(statement, scope)
        case ("lasting", duration, statement):
            if not any(is_a(each, "continuous", "replacement", "becomes_copy") for each in walk(statement)):
                raise RefusalError("a duration for something that doesn't last")
            scope.duration = duration
            body = lower(statement, scope)
            scope.duration = None
            return body
        case ("modal", count, modes):
            return _modal(count, modes, scope)
        case ("continuous", subject, predicates):
            return continuous(subject, predicates, scope)
        case ("replacement", Event(other=("several", *recipients)) as event, ("shield", _), _):
            return lower(("sequence", [(node[0], replace(event, other=each), *node[2:]) for each in recipients]), scope)
        case ("replacement", Event(other=Phrase(determiner="each") as group) as event, ("shield", _), _):  # 615.11
            return _lower(("for_each_of", group, (node[0], replace(event, other=Pronoun()), *node[2:])), scope)
        case ("replacement", event, how, duration):
            return started_replacement(event, how, duration or scope.duration, scope)
        case ("regenerate", Phrase() as group) if group.determiner != "some" and (
            group.determiner != "target" or group.most != 1
        ):
            return _lower(("for_each_of", group, ("regenerate", "each_one")), scope)
        case ("regenerate", thing):
            shield = (
                "replaces",
                ("would", "destroyed", fixed(operand(thing, scope).in_play, scope), "anything"),
                "regenerate",
            )
            return start([shield, ("used_up",)], "end_of_turn", scope)
        case ("delayed", statement, events, times, duration):
            return delayed(statement, events, times, duration, scope)
        case ("exile_until", thing):
            zone = thing.noun.zone if isinstance(thing, Phrase) else "among"
            if zone == "among":
                zone = operand(thing, replace(scope, preparations=[], given=dict(scope.given))).zone
            return exiled_until(lower(("move", thing, "exile"), scope), zone, scope)
        case ("emblem", ability):
            return emblem(ability, scope)
        case ("set_life", player, amount):
            return _set_life(player, amount, scope)
        case ("aside", statement):
            known = {each.was for each in scope.referents}
            instruction = lower(statement, scope)
            scope.referents = [each if each.was in known else replace(each, faint=True) for each in scope.referents]
            return instruction
        case ("reflexive", sentences):
            return reflexive(join(sentences), scope)
        case ("at_once", members):
            return together([lower(member, scope) for member in members])
        case ("copy_for_other_opponents", spell, choices):
            return actions.copy_for_other_opponents(spell, choices, scope)
    return actions.act(node, scope) or plain_instruction(node, scope, _branch)


def _set_life(player: Node, amount: Node, scope: Scope) -> Node:
    """119.5: the player gains or loses the difference."""
    it = operand(player, scope)
    if it.plural:
        raise RefusalError("each player would need an amount of their own")
    variable, life = scope.fresh(), ("stat", "life", it.now)
    scope.preparations.append(
        ("let", variable, life if amount == "doubled" else ("minus", resolve(amount, scope), life))
    )
    change, scope.done = ("number", variable), None
    return ("if", change, ("gain_life", it.now, change), ("lose_life", it.now, ("minus", 0, change)))


def _keyword_action(name: str, values: dict[str, Node], player: Node, scope: Scope) -> Node:
    """Its definition, read apart from the text around it."""
    actions.put_back(scope)
    if "object" in values:
        values = values | {"object": operand(values["object"], scope)}  # It acts on those of that moment.
    if "number" in values:
        values = values | {"number": fix(resolve(values["number"], scope), scope, but=("x",))}
    apart = replace(scope, referents=[], given={}, preparations=[], first_slot=len(scope.slots) + 1, actor="you")
    instruction = _announced(name, values, finish(join(parse_definition("effect", ACTIONS[name], values)), apart))
    scope.done, scope.clause = None, apart.clause
    # Whatever it made or chose is not what a later pronoun means, nor is anything earlier sure to be.
    if not {"reference", "object"} & values.keys() and name != "monstrosity":
        scope.referents = [replace(each, unsure=each.unsure or not each.is_player) for each in scope.referents]
    for each in apart.referents:
        if is_a(each.now, "target") and not each.plural:
            scope.mention(replace(each, unsure=False))
    return _done_by(player, instruction)


def _done_by(player: Node, instruction: Node) -> Node:
    def change(term: Node) -> Node:
        if is_a(term, "put_counters"):
            holders, *rest = (rewrite(each, change) for each in term[1:])
            return (term[0], actions.put_by(player, holders), *rest)
        return player if term == "you" else None

    return rewrite(instruction, change)


def _announced(name: str, values: dict[str, Node], instruction: Node) -> Node:
    """With the event that abilities can wait for, and the condition on which it happens at all."""
    match name:
        case "explore" | "connive":
            return in_order(instruction, ("raise", name, values["reference"].was, "none", 1))
        case "investigate":
            return in_order(instruction, repeated(values["number"], ("raise", name, "you", "none", 1)))
        case "monstrosity":
            ordinary = ("count", all_of("self", ("zone", "battlefield"), ("non", ("designated", "monstrous"))))
            return ("if", ordinary, in_order(instruction, ("raise", name, "self", "none", values["number"])), "nothing")
        case "endure":
            return ("if", values["number"], instruction, "nothing")
    return instruction


def _earlier(node: Node, scope: Scope, before: Scope) -> Node:
    """Words that follow an instruction in the text, but are read before it is carried out."""
    scope.clause += 1
    return resolve(
        node, replace(scope, earlier=True, referents=unmoved(before.referents, scope.referents), me=before.me)
    )


def _acting(who: Node, scope: Scope, body: Callable[[], Node]) -> Node:
    if isinstance(who, Phrase) and who.determiner == "some" and (who.noun.players, who.most) != ("opponent", 1):
        raise RefusalError("the text doesn't say which player")
    players = operand(who, scope)
    outer, scope.actor = scope.actor, "each_actor" if players.plural else players.now
    instruction = body()
    scope.actor = outer
    if players.plural:
        scope.done = None
        started = [list(scope.store.entries[each]) for each in walk(instruction) if is_id(each)]
        if "each_actor" in walk(started):
            raise RefusalError("an effect for each player")
        scope.note_who(instruction, "each_actor")
        return spread(instruction, players.now, scope.fresh)
    return instruction


def _branch(node: Node, scope: Scope, body: Callable[[], Node] | None = None) -> Node:
    """Words that may not be carried out."""
    before, me, lifted, x = scope.referents, scope.me, scope.lifted, scope.x
    results, was_optional, scope.is_optional = scope.results, scope.is_optional, True
    instruction = body() if body else lower(node, scope)
    scope.is_optional = was_optional
    # A coin that may not have been flipped was neither won nor lost.
    scope.results = {name: it for name, it in scope.results.items() if name in _HARMLESS or results.get(name) == it}
    if scope.lifted not in (None, lifted):
        inner = replace(scope, preparations=[])
        actions.put_back(inner)
        instruction = in_order(instruction, *inner.preparations)
    either_way(scope, before, me, conditional=body is not None)
    scope.lifted, scope.x, scope.done = lifted, x if x == "x" else scope.x, None
    return instruction


def _branches(then: Callable[[], Node], otherwise: Node, scope: Scope) -> tuple[Node, Node]:
    before, me = scope.referents, scope.me
    first = _branch(None, scope, then)
    if otherwise in (None, "nothing"):
        return first, "nothing"
    after, me_after = scope.referents, scope.me
    targets = [replace(each, unsure=False) for each in after if is_a(each.now, "target")]
    scope.referents, scope.me = [*targets, *before], me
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


def _if_done(attempt: Node, then: Node, otherwise: Node, scope: Scope) -> Node:
    if scope.done is None:
        raise RefusalError("there is no telling whether it was done")
    if scope.done == 1:
        return in_order(attempt, lower(then, scope))
    *fork, failed = _if(scope.done, then, otherwise, scope)
    match parts("then", attempt)[-1]:
        case ("move", stayed, _, moved) if fork[1] == ("count", ("var", moved)):
            failed = swap(failed, ("var", moved), stayed)
    return in_order(attempt, (*fork, failed))


def _may(action: Node, then: Node, otherwise: Node, scope: Scope) -> Node:
    actor, depends = scope.actor, then is not None or otherwise is not None
    is_open = scope.x_is_open and any(isinstance(each, Phrase) and each.least == "x" for each in walk(action))
    price = as_cost(action) if (depends and not is_open) or is_a(action, "pay") else None
    paid: list[str] = []

    def body() -> Node:
        if price:
            if any(is_a(part, "x") for part in price.parts) and (scope.x != "x" or scope.holder.has_x):
                raise RefusalError("a payment of a variable amount of mana")
            paid.append(cost(price, scope))
            return _as_you(then, scope)
        attempt = lower(action, scope)
        first, *rest = parts("then", attempt)
        if is_a(first, "choose") and first[3] not in (0, 1):
            raise RefusalError("an option that could be taken only in part")
        if not depends:
            # 608.2d: with nothing to give up, the rest of the option isn't open either.
            if is_a(first, "choose") and first[3] == 1 and len(rest) > 1:
                return in_order(first, ("if", ("count", ("var", first[2])), in_order(*rest), "nothing"))
            return attempt
        if is_open:
            scope.done = scope.x
        elif is_a(action, "sacrifice", "discard") and is_a(first, "choose") and first[3] == 0:
            scope.done = ("count", ("var", first[2]))
        elif is_a(action, "put_counters") and action[1] != "actor" and len(parts("then", attempt)) == 1:
            scope.done = ("count", ("and", attempt[1], ("zone", "battlefield")))
        elif is_a(action, "doing", "search", "create", "gain_life", "lose_life", "continuous", "keyword_action") or (
            is_a(action, "acting") and is_a(action[2], "draw", "gain_life", "lose_life", "create")
        ):
            scope.done = 1
        if actor == "each_actor":
            raise RefusalError("an outcome for each player")
        return _if_done(attempt, then, otherwise, scope)

    branches = _branches(body, otherwise, scope)
    if price:
        return ("may_pay", actor, paid[0], *branches)
    match parts("then", branches[0])[:2]:
        case [("lift", player, size, cards), ("move", moved, "graveyard", _)] if (
            moved == ("var", cards) and player == actor
        ):
            # 701.17b: nobody can choose to mill more cards than the library has.
            enough = ("compare", "ge", ("stat", "library_size", player), size)
            return ("if", enough, ("may", actor, *branches), branches[1])
    return ("may", actor, *branches)


def _instead(usual: Node, condition: Node, replacement: Node, scope: Scope) -> Node:
    before, me, amount = scope.referents, scope.me, scope.that_much
    if _has_targets(replacement) and is_a(test := resolve(condition, replace(scope)), "paid"):
        return _with_other_targets(usual, test, replacement, scope)
    first = lower(usual, scope)
    after = scope.referents
    scope.referents, scope.me, scope.that_much = unmoved(before, after), me, amount
    scope.clause, scope.earlier = scope.clause + 1, True
    test = resolve(condition, scope)
    scope.earlier = False
    allowed, scope.may_target, scope.replacing = scope.may_target, False, True
    if is_a(replacement, "acting") and is_a(replacement[1], "controller_of") and is_a(replacement[2], "may"):
        who = refer(replacement[1], scope)
        second = ("may", who.now, lower(("acting", who, replacement[2][1]), scope), first)
    else:
        option = optional(replacement)
        second = lower(option or replacement, scope)
        second = ("may", "you", second, first) if option else second
    scope.may_target, scope.replacing = allowed, False
    kept = {each.now for each in after}
    scope.referents = [each if each.now in kept else replace(each, unsure=True) for each in scope.referents]
    return ("if", test, second, first)


def _has_targets(node: Node) -> bool:
    return any(isinstance(each, Phrase) and each.determiner == "target" for each in walk(node))


def _with_other_targets(usual: Node, paid: Node, replacement: Node, scope: Scope) -> Node:
    """601.2c: a spell has the targets of one wording or the other, as a cost was paid or not."""
    if scope.target_condition or not scope.holder.is_spell or any(isinstance(n, Pronoun) for n in walk(replacement)):
        raise RefusalError("a target that is chosen only in some cases")
    before, branches = scope.referents, []
    for node, choice in ((usual, ("unpaid", paid[1])), (replacement, paid)):
        scope.referents, scope.target_condition, scope.first_slot = before, choice, len(scope.slots) + 1
        branches.append(_branch(node, scope))
    scope.referents, scope.target_condition = [replace(each, unsure=True) for each in scope.referents], None
    return ("if", paid, branches[1], branches[0])


def _unless(consequence: Node, who: Node, price: Cost, each: list[Node], scope: Scope) -> Node:
    if is_a(consequence, "acting") and isinstance(consequence[1], Phrase) and consequence[1].determiner != "target":
        raise RefusalError("a payment for each player")
    before, me = scope.referents, scope.me
    body = _branch(consequence, scope)
    payer = replace(scope, referents=unmoved(before, scope.referents), me=me, clause=scope.clause + 1)
    return offer(refer(who, payer, "doer").now, price, each[0] if each else None, body, payer)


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
