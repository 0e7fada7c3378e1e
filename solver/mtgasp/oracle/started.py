"""Effects that an instruction starts, which outlast it."""

from dataclasses import replace

from mtgasp.oracle import effects
from mtgasp.oracle.bounds import with_bounds
from mtgasp.oracle.discourse import optional
from mtgasp.oracle.operands import operand
from mtgasp.oracle.produces import effect_facts
from mtgasp.oracle.references import refer, resolve, unzoned
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.store import is_id
from mtgasp.oracle.tidy import BINDS, tidy
from mtgasp.oracle.tree import Event, Node, Phrase, Quoted, RefusalError, all_of, in_order, is_a, parts, walk
from mtgasp.oracle.vocabulary import OF_SELF, REPLACEMENTS
from mtgasp.terms import functor, rewrite


def start(facts: list[Node], duration: Node, scope: Scope) -> Node:
    scope.done = None
    if "host" in walk(facts):
        # The effect keeps to what is enchanted or equipped now, wherever the attachment goes later.
        host = fixed("host", scope)
        facts = [rewrite(fact, lambda term: host if term == "host" else None) for fact in facts]
    return ("start", scope.store.add("a", [*facts, *_captures([*facts, ("lasts", duration)], scope)]), duration)


def continuous(subject: Node, predicates: list[Node], scope: Scope) -> Node:
    # "Gets +1/+1 and gains flying until end of turn": a duration reaches back over its own clause.
    durations = [duration for _, duration in predicates if duration] or [scope.duration or "forever"]
    if any(each != durations[0] for each in durations) or (
        not predicates[-1][1] and any(duration for _, duration in predicates)
    ):
        raise RefusalError("parts of one effect last for different times")
    changes = [effect for group, _ in predicates for effect in group]
    facts, duration = effects.started_effects(subject, changes, scope), durations.pop()
    if is_a(duration, "as_long_as"):
        duration = ("as_long_as", resolve(duration[1], replace(scope, clause=scope.clause + 1)))
    if facts and facts[0][0] == "arriving":
        return (*facts[0], start([("follows",), *facts[1:]], duration, scope))
    if duration == "next_untap" or is_a(duration, "untap_of"):
        return _stays_tapped(facts, duration, scope)
    instruction, scope.done = start(facts, duration, scope), 1
    match facts:
        case [("modifies", permanent, ("control", player))]:
            scope.done = ("count", ("and", permanent, ("controlled_by", player)))
    return instruction


def _stays_tapped(facts: list[Node], duration: Node, scope: Scope) -> Node:
    if len(facts) > 1:
        raise RefusalError("parts of one effect last for different times")
    _, permanents, rule = facts[0]
    if duration != "next_untap":
        player = refer(duration[1], scope)
        if player.plural:
            raise RefusalError("each player has an untap step of their own")
        whose = fixed(player.now, scope, "controller_of", "owner_of")
        return start([("rule", all_of(permanents, ("controlled_by", whose)), rule)], ("untap_of", whose), scope)
    # Each permanent is struck off as its own controller's step passes, so they must be a fixed set.
    if permanents not in ("self", "subject", "other") and not is_a(permanents, "target", "var"):
        raise RefusalError("an unfixed set")
    scope.preparations.append(("select", scope.fresh(), permanents))
    return start([("rule", ("var", scope.preparations[-1][1]), rule)], duration, scope)


def exiled_until(exile: Node, zone: str | None, scope: Scope) -> Node:
    """610.3: nothing is exiled if the source has already left, and the return doesn't use the stack."""
    move = parts("then", exile)[-1]
    if scope.holder.is_spell or scope.me.now != "self" or not is_a(move, "move") or scope.referents[-1].first is None:
        raise RefusalError("it isn't on the battlefield to leave it")
    present = ("count", ("and", "self", ("zone", "battlefield")))
    if zone not in ("battlefield", "hand", "graveyard"):
        raise RefusalError("there is no telling which zone it would return to")
    cards = ("var", move[3])
    returns = ("rule", cards, "returns") if zone == "battlefield" else ("returns_to", cards, zone)
    back = start([returns], ("as_long_as", present), scope)
    return ("if", present, in_order(exile, back), "nothing")


def emblem(ability: Quoted, scope: Scope) -> Node:
    """114.4. It is kept as an effect, which can't be the source of anything."""
    abilities = scope.compile(ability)
    facts = [fact for each in abilities for fact in scope.store.entries[each]]
    if scope.actor == "each_actor":
        raise RefusalError("an emblem for each player")
    if "self" in walk(facts) or any(is_a(fact, "activated", "keyword") for fact in facts):
        raise RefusalError("an emblem that is a source")
    return in_order(*(("emblem", scope.actor, each) for each in abilities))


def fixed(selector: Node, scope: Scope, *also: str) -> Node:
    """The selector with the maker's event saved in variables, for an ability that has an event of its own."""

    def saved(term: Node) -> Node:
        if term in ("subject", "other", "host", "defending_player", ("var", "those")) or is_a(
            term, "successor", "successors", *also
        ):
            scope.preparations.append(("select", scope.fresh(), term))
            return ("var", scope.preparations[-1][1])
        return None

    return rewrite(selector, saved)


def _inner_scope(scope: Scope, *also: str) -> Scope:
    def saved(it: Referent) -> Referent:
        return replace(it, now=fixed(it.now, scope, *also), was=fixed(it.was, scope, *also), first=None)

    referents = [saved(each) for each in scope.referents]
    me = next((new for old, new in zip(scope.referents, referents, strict=True) if old.now == scope.me.now), None)
    me = me or replace(scope.me, now=fixed(scope.me.now, scope))
    given = {verb: saved(it) for verb, it in scope.given.items() if verb != "destroyed"}
    scope.clause += 1
    return replace(
        scope,
        referents=referents,
        me=me,
        given=given,
        preparations=[],
        that_much=None,
        later=True,
        lifted=None,
        actor="you",
        duration=None,
    )


def _captures(facts: list[Node], scope: Scope) -> list[Node]:
    """What a started ability reads from its maker."""
    read: list[Node] = []
    bound: set[Node] = {"each", "chooser", "prevented"}
    for node in walk([list(fact[1:]) for fact in facts]):
        if node in ("self", "x", "subject", "other") or is_a(node, "var") or (is_a(node, "target") and len(node) == 2):
            read.append(node)
        elif isinstance(node, str | tuple) and node and functor(node) in OF_SELF:
            read.append("self")
        elif is_a(node, "number", "shield") or (is_a(node, "redirect") and len(node) == 3):
            read.append(("var", node[-1]))
        elif is_a(node, "at_once_for", "in_turn_for", "one_by_one"):
            read.append(("var", node[2]))
        elif is_a(node, "start", "reflex"):
            read += [fact[1] for fact in scope.store.entries[node[1]] if fact[0] == "captures"]
        elif is_id(node) and node[0] == "k":
            for inner in _captures(list(scope.store.entries[node]), scope):
                read.append(inner[1])
            bound |= {part[4] for _, part in scope.store.entries[node] if is_a(part, "give")}
        if isinstance(node, tuple) and node and node[0] in BINDS:
            bound.add(node[BINDS[node[0]]])
    own: list[Node] = [("var", name) for name in bound] + [("target", fact[1]) for fact in facts if fact[0] == "target"]
    if any(fact[0] in ("trigger", "replaces") for fact in facts):
        own += ["subject", "other", ("var", "amount"), ("var", "those")]
    return [("captures", each) for each in dict.fromkeys(read) if each not in own]


def delayed(statement: Node, events: list[Event], times: str, duration: Node, scope: Scope) -> Node:
    if times != "trailing" and is_a(statement, "if"):
        raise RefusalError('a delayed trigger with an intervening "if"')
    inner = _inner_scope(scope)
    facts = effects.trigger_facts(events, inner, introduces=times != "trailing")
    # Whether a target belongs to the maker or to the delayed ability depends on wording that isn't read here.
    inner.may_target = False
    facts += effect_facts(inner.finish(statement, inner), inner)
    return start([*facts, *([("used_up",)] if times != "always" else [])], duration, scope)


def reflexive(statement: Node, scope: Scope) -> Node:
    """603.12. It has targets of its own, so its maker's are passed on in variables."""
    if scope.lifted is not None:
        raise RefusalError("cards are left out of the library")
    inner = replace(_inner_scope(scope, "target"), facts=[], first_slot=1, target_condition=None, may_target=True)
    inner.last_damage, inner.replacing = None, False
    effect = inner.finish(statement, inner)
    inner.facts[:] = with_bounds(inner.facts, effect)
    facts = effect_facts(effect, inner, mana=False)
    scope.facts += [fact for fact in inner.facts if fact[0] == "works_in"]
    facts += [fact for fact in inner.facts if fact[0] != "works_in"]
    return ("reflex", scope.store.add("a", [*facts, *_captures(facts, scope)]))


def replacement_facts(event: Event, how: Node, scope: Scope) -> list[Node]:
    would, more = effects.event_term("would", event, scope), [resolve(fact, scope) for fact in event.facts]
    if is_a(how, "and_then"):
        more += _afterwards(event, how[2], scope)
        how = how[1]
    if is_a(how, "instead"):
        option = optional(how[1])
        more += [("optional",)] if option else []
        effects.mention_roles([event], scope, happened=False)
        scope.may_target = False
        how = ("instead", tidy(scope.finish(option or how[1], scope), scope.store))
    elif is_a(how, "send"):
        how = ("send", how[1][1] if is_a(how[1], "owned") else how[1])
    elif is_a(how, "redirect"):
        effects.mention_roles([event], scope, happened=False)
        recipient = refer(how[1], scope, "operand")
        if recipient.plural:
            raise RefusalError("damage is redirected to one recipient")
        how = ("redirect", recipient.in_play, *how[2:])
    elif not is_a(how, "shield"):
        if event.name == "enters" and event.subject != "self":
            effects.mention_roles([event], scope, happened=False)
        how = resolve(how, scope)
    return [("replaces", would, how), *more]


def _afterwards(event: Event, statement: Node, scope: Scope) -> list[Node]:
    """615.5. What doesn't grow with the damage is done once for all the damage of a moment."""
    inner = replace(scope, results={"prevention": ("number", "prevented")}, may_target=False, preparations=[])
    effects.mention_roles([event], inner, happened=False)
    if ("result", "prevention") in walk(statement):
        inner.that_much = ("number", "prevented")
    instruction = tidy(inner.finish(statement, inner), scope.store)
    if "prevent" not in REPLACEMENTS.get(functor(event.name), ()):
        return [("afterwards", instruction)]
    grows = any(each in (("number", "amount"), ("number", "prevented")) for each in walk(instruction))
    if not grows and event.other not in ("self", "you") and not is_a(event.other, "host"):
        raise RefusalError("it would happen once for each recipient")
    return [("afterwards", instruction), *([] if grows else [("all_at_once",)])]


def started_replacement(event: Event, how: Node, duration: Node, scope: Scope) -> Node:
    is_aimed = isinstance(event.subject, Phrase) and event.subject.determiner == "target"
    if duration is None and event.name != "leaves" and not (is_aimed and event.name == "tapped_for_mana"):
        raise RefusalError("a replacement effect with no duration")
    how = _with_shield(event, how, scope)
    follows: list[Node] = []
    if isinstance(event.subject, Phrase) and event.subject.chosen:
        # 609.7a-b: it keeps to the chosen source, onto the battlefield, for as long as that fits the description.
        qualities = unzoned(replace(event.subject, chosen=False), scope)
        source = operand(event.subject, scope)
        scope.referents = [each for each in scope.referents if each.now != source.now]
        noun = replace(event.subject.noun, objects=all_of(source.now, qualities))
        event, follows = replace(event, subject=Phrase("all", noun)), [("follows",)]
    inner = _inner_scope(scope)
    slots = len(scope.slots)
    facts = replacement_facts(event, how, inner)
    scope.referents = [*scope.referents, *(r for r in inner.referents if is_a(r.now, "target") and r.now[1] > slots)]
    return start([*facts, *follows], duration or "forever", scope)


def _with_shield(event: Event, how: Node, scope: Scope) -> Node:
    """615.7: "the next N damage" is a number that the effect uses up."""
    if is_a(how, "and_then"):
        return ("and_then", _with_shield(event, how[1], scope), how[2])
    if not is_a(how, "shield") and not (is_a(how, "redirect") and len(how) == 3):
        return how
    if is_a(event.other, "several") or (
        isinstance(event.other, Phrase) and (event.other.determiner != "target" or event.other.most != 1)
    ):
        raise RefusalError("each recipient would need a shield of its own")
    scope.preparations.append(("let", scope.fresh(), resolve(how[-1], scope)))
    return (*how[:-1], scope.preparations[-1][1])
