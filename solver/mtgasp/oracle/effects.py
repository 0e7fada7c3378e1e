"""Continuous effects, replacements and trigger events become the facts of an ability."""

from dataclasses import replace

from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import introduce, refer, resolve, unzoned
from mtgasp.oracle.scope import PLAYER, Referent, Scope
from mtgasp.oracle.tree import Event, Keyword, Node, Noun, Phrase, Pronoun, RefusalError, all_of, is_a, parts, walk
from mtgasp.oracle.vocabulary import WITH_AMOUNT
from mtgasp.terms import functor

_DAMAGE = ("damage", "combat_damage", "noncombat_damage")
_COUNTERS = ("gets_counters", "gets_any_counters", "loses_counters")
_COMBAT = ("attacks", "goes_unblocked", "becomes_blocked", "blocks_creature")
_DEPARTURES = {"dies": "graveyard", "sacrificed": "graveyard", "discarded": "graveyard", "leaves": "elsewhere"}
_DEPARTURES |= {"exiled": "exile", "leaves_graveyard": "elsewhere", "leaves_alive": "elsewhere"}
_SUBJECT_ZONES: dict[Node, set[str | None]] = {"cast": {"stack"}, "discarded": {None}, "to_graveyard": {None}}
_SUBJECT_ZONES |= {"leaves_graveyard": {None}, "library_to_graveyard": {None}, "elsewhere_to_graveyard": {None}}
_SUBJECT_ZONES |= {
    name: {"battlefield"} for name in ("enters", "leaves", "dies", "exiled", "sacrificed", "tapped_for_mana")
}


def static_effects(subject: Node, effects: list[Node], scope: Scope) -> list[Node]:
    if isinstance(subject, Phrase) and subject.determiner in ("some", "target"):
        raise RefusalError("a static ability picks nothing out")
    if isinstance(subject, Phrase) or is_a(subject, "several", "and"):
        selector = resolve(subject, scope)
        it = Referent(("var", "each"), ("var", "each"), frozenset({"creature", "permanent"}), "battlefield")
        if isinstance(subject, Phrase) and subject.noun.objects is None:
            it = replace(it, unsure=True)
        scope.mention(it)
        scope.subject = replace(it, words=subject.noun.words) if isinstance(subject, Phrase) else it
    else:
        scope.subject = refer(subject, scope, "doer")
        selector = scope.subject.now
    scope.clause += 1
    return [fact for effect in effects for fact in _effect(effect, selector, selector, scope, fixed=False)]


def started_effects(subject: Node, effects: list[Node], scope: Scope) -> list[Node]:
    """611.2c: a change keeps to the objects of that moment, while a rule goes on matching new ones."""
    live = None
    if is_a(subject, "after_choosing"):
        effects, subject = [("choice", subject[1]), *effects], subject[2]
    if isinstance(subject, Phrase) and subject.determiner == "some" and ("change", ("control", "actor")) not in effects:
        if ("damaged_by", "this_way") not in walk(subject):
            raise RefusalError("the text doesn't say who picks it out")
        subject = replace(subject, determiner="all")
    effects = _after_choices(effects, scope)
    stative = ("stative", None) in effects
    effects = [each for each in effects if each[0] != "stative"]
    if (isinstance(subject, Phrase) and subject.determiner in ("all", "each")) or is_a(subject, "and"):
        live = resolve(subject, replace(scope, facts=list(scope.facts)))
        if all(is_a(effect, "rule") for effect in effects):
            selector = resolve(subject, scope)
            scope.mention(Referent(selector, selector, frozenset({"creature", "player"}), plural=True, unsure=True))
            return [fact for effect in effects for fact in _effect(effect, None, selector, scope, fixed=True)]
    is_plain = isinstance(subject, Phrase) or is_a(subject, "several")
    it = scope.subject = operand(subject, scope) if is_plain else refer(subject, scope, "changed")
    if stative and it.first is not None and it.zone == "battlefield" and is_a(it.now, "var"):
        card = ("var", scope.fresh())
        facts = [fact for effect in effects for fact in _effect(effect, card, card, scope, fixed=True)]
        return [("arriving", it.now, card), *facts]
    if stative and (it.first is not None or "created" in it.words):
        raise RefusalError("it would have to enter with those characteristics (611.2e)")
    recolors = all(each[1] == "clear_colors" or is_a(each[1], "add_color") for each in effects)
    if it.zone in ("stack", "stack_or_ability") and not recolors and any(each[0] != "rule" for each in effects):
        raise RefusalError("a change to a spell, which would have to follow it onto the battlefield")
    fixed = it.now if it.zone == "stack" else it.in_play
    if scope.entering and fixed == "self":
        scope.preparations.append(("select", variable := scope.fresh(), fixed))
        card = ("var", variable)
        return [("follows",), *(fact for effect in effects for fact in _effect(effect, card, card, scope, fixed=True))]
    if not (fixed in ("self", "subject", "other", "you") or is_a(fixed, "target", "var")):
        variable = scope.fresh()
        scope.preparations.append(("select", variable, fixed))
        fixed = ("var", variable)
    return [fact for effect in effects for fact in _effect(effect, fixed, live or fixed, scope, fixed=True)]


def _after_choices(effects: list[Node], scope: Scope) -> list[Node]:
    """ "Of your choice" is chosen first, and the effect keeps the value."""
    kept = []
    for kind, content in effects:
        if isinstance(content, Keyword) and is_a(content.argument, "after_choosing"):
            scope.preparations.append(("choose_value", scope.actor, content.argument[1]))
            content = replace(content, argument=content.argument[2])
        if kind == "choice":
            scope.preparations.append(("choose_value", scope.actor, content))
        else:
            kept.append((kind, content))
    return kept


def _effect(effect: Node, changed: Node, ruled: Node, scope: Scope, fixed: bool) -> list[Node]:
    kind, content = effect
    if kind == "stative":
        return []
    if kind == "choice":
        raise RefusalError("a choice where none can be made")
    if kind == "chosen_subtype":
        # A land takes the chosen land type, and anything else the chosen creature type.
        is_land = scope.holder.is_land if changed == "self" else scope.subject and "land" in scope.subject.words
        of = "land" if is_land else "creature"
        clearing = [] if content else [("modifies", changed, ("clear_subtypes", of))]
        return [*clearing, ("modifies", changed, ("add_chosen_subtype", of))]
    if kind == "grant":
        return [("modifies", changed, ("gain", ability)) for ability in scope.compile(content)]
    if kind == "own_rule" and ruled != "self":
        raise RefusalError("it may not be yours by then")
    content = resolve(content, scope)
    if kind != "change":
        return [("rule", ruled, content)]
    if fixed and is_a(content, "boost", "set_power", "set_toughness"):
        content = (content[0], *(fix(amount, scope) for amount in content[1:]))
    return [("modifies", changed, content)]


def fix(amount: Node, scope: Scope, but: tuple[Node, ...] = ()) -> Node:
    """608.2h: the amount as it is now."""
    if isinstance(amount, int) or is_a(amount, "number") or amount in but:
        return amount
    for earlier in scope.preparations:
        if earlier[0] == "let" and earlier[2] == amount:
            return ("number", earlier[1])
    scope.preparations.append(("let", scope.fresh(), amount))
    return ("number", scope.preparations[-1][1])


def _role(node: Node, event: Event, role: str, scope: Scope) -> Node:
    options = node[1:] if is_a(node, "several") else parts("or", node)
    nouns = [each.noun for each in options if isinstance(each, Phrase) and each.noun.objects is not None]
    zones = {noun.zone for noun in nouns}
    if role == "subject" and zones - _SUBJECT_ZONES.get(event.name, zones):
        raise RefusalError("the event doesn't fit that kind of object")
    # A player, or an ability, could fill these roles too, and only the zone would tell them apart.
    recipient = role == ("other" if event.name in _DAMAGE else "subject") and event.name not in _SUBJECT_ZONES
    if (recipient and any("permanent" in noun.words for noun in nouns)) or (
        event.name == "targeted" and zones <= {"stack", "battlefield"}
    ):
        return resolve(node, scope)
    if role == "subject" and event.name in _DAMAGE and any(noun.words & {"spell", "permanent"} for noun in nouns):
        return resolve(node, scope)
    # 109.2: cards elsewhere get counters and deal damage too, and "a creature" isn't one of them.
    if (
        role == "subject"
        and zones == {"battlefield"}
        and all(getattr(o, "determiner", "") != "target" for o in options)
    ):
        if functor(event.name) in _COUNTERS:
            return resolve(node, scope)
        if event.name in ("damage", "noncombat_damage"):
            return all_of(unzoned(node, scope), "was_permanent")
    return unzoned(node, scope)


def event_term(tense: str, event: Event, scope: Scope) -> Node:
    subject = _role(event.subject, event, "subject", scope)
    if event.name == "turned_face_up":  # "Face-down" says only what it was before.
        subject = all_of(*(each for each in parts("and", subject) if each != "face_down"))
    return (tense, event.name, subject, _role(event.other, event, "other", scope))


def mention_roles(events: list[Event], scope: Scope, happened: bool) -> None:
    """Let later words refer to the event's subject, other and amount, where all the events agree on them."""
    readings = []
    for event in events:
        trial = replace(scope)
        for role in ("other", "subject"):
            _mention_role(event, role, trial, happened)
        has_amount = functor(event.name) in WITH_AMOUNT and (not is_a(event.name, "does") or event.name[1] == "roll")
        has_amount |= happened and _is_many(event.subject)  # "That many" counts them.
        readings.append((trial.referents, trial.me, ("number", "amount") if has_amount else None))
    referents, scope.me, scope.that_much = readings[0]
    for others, me, amount in readings[1:]:
        agreed = {(each.now, each.was, each.faint or each.was == "self") for each in others}
        known = {(each.now, each.was) for each in referents}
        referents = [
            each if (each.now, each.was, each.faint or each.was == "self") in agreed else replace(each, unsure=True)
            for each in referents
        ]
        referents += [replace(each, unsure=True) for each in others if (each.now, each.was) not in known]
        if me != scope.me:
            # Damage and amounts read the same either way, but it is unsure which object an instruction acts on.
            scope.me = replace(scope.me, now=("or", "self", ("successor", "self")), zone=None)
            referents = [*(each for each in referents if each.was != "self"), scope.me]
        if amount != scope.that_much:
            scope.that_much = None
    scope.referents = [replace(each, of_event=each.of_event or each.clause == scope.clause) for each in referents]
    scope.clause += 1


def _mention_role(event: Event, role: str, scope: Scope, happened: bool) -> None:
    node = getattr(event, role)
    node = node[1] if is_a(node, "and") else node
    faint = role != event.topic and not (isinstance(node, Pronoun) and getattr(event, event.topic) == "anything")
    if node == ("host", "player"):
        scope.mention(Referent(role, role, PLAYER))
        return
    if event.name == "attacks" and is_a(node, "controlled_by") and node[1] != "you":
        scope.mention(Referent("active_player", "active_player", PLAYER))
    if _is_many(node):
        _mention_group(event, node, scope, happened, role)
        return
    if node in ("anything", "you") or is_a(node, "controlled_by"):
        return
    options = parts("or", node)
    nouns = [each.noun for each in options if isinstance(each, Phrase) and each.determiner != "target"]
    if node in ("player", "defending_player", "chosen_one") or is_a(node, "controller_of", "owner_of", "holder"):
        if is_a(node, "controller_of") and is_a(node[1], "host"):
            refer(node[1], scope)
        it = scope.mention(Referent(role, role, PLAYER))
    elif nouns:
        words = frozenset().union(*(noun.words for noun in nouns))
        noun = replace(nouns[0], words=words) if len(options) == 1 else Noun(words=words, zone=nouns[0].zone)
        it = introduce(role, noun, scope, faint=faint and noun.objects is not None)
        if it.faint and noun.zone == "battlefield":
            # In "a Sliver deals damage to a creature", "that creature" is the one that was called so.
            named = {each[1] for each in walk([n.objects for n in nouns]) if is_a(each, "type", "subtype")}
            named |= it.words if is_a(getattr(event, event.topic), "host") else set()
            it = scope.mention(replace(it, named=frozenset(named or noun.words)), faint=True)
    elif node == "self":
        scope.me = replace(scope.me, zone="stack") if event.name == "cast" else scope.me
        it = scope.mention(scope.me, faint)
    elif len(options) == 2 and options[0] == "self" and is_a(options[1], "host"):
        it = scope.mention(Referent(role, role, frozenset({"creature", "permanent"}), "battlefield"), faint)
    elif isinstance(node, Phrase | Pronoun) or is_a(node, "host", "kept"):
        known = refer(node, replace(scope, facts=[]), "doer") if not isinstance(node, Phrase) else None
        words = known.words if known else node.noun.words
        scope.referents = [each for each in scope.referents if not known or each.now != known.now]
        it = scope.mention(Referent(role, role, words, "battlefield"), faint)
    else:
        return
    if happened and role == "subject" and event.name in _DEPARTURES:
        scope.moved(it, ("successor", it.now), _DEPARTURES[event.name])
        if is_a(node, "host") and scope.holder.is_aura:  # 400.7f
            scope.me = replace(scope.me, now=("successor", "self"), zone="graveyard")


def _mention_group(event: Event, node: Node, scope: Scope, happened: bool, role: str) -> None:
    if role == "subject" and happened and isinstance(node, Phrase):
        them = introduce(("var", "those"), node.noun, scope, plural=True)
        if event.name in _DEPARTURES:
            scope.moved(them, ("successors", them.now), _DEPARTURES[event.name])
    elif not happened and isinstance(node, Phrase):
        scope.mention(Referent(role, role, node.noun.words, plural=True, unsure=True))


def trigger_facts(events: list[Event], scope: Scope, introduces: bool = True) -> list[Node]:
    narrowing = [_narrowing(event) for event in events]
    if any(each != narrowing[0] for each in narrowing):
        raise RefusalError("its events would need different conditions")
    facts = [("trigger", event_term("on", event, scope)) for event in events]
    facts += [resolve(fact, scope) for fact in narrowing[0]]
    scope.referents = [each for each in scope.referents if each.clause < scope.clause]
    if introduces:
        mention_roles(events, scope, happened=True)
    names = {event.name for event in events}
    if names == {("does", "monstrosity")}:  # 701.37c
        scope.x = ("number", "amount")
    elif names in ({("does", "roll")}, {("does", "clash")}):
        scope.results = {names.pop()[1]: ("number", "amount")}
    # 508.5: the defending player is the one whom the creature of the event attacks.
    if any(event.name in _COMBAT and "self" not in (event.subject, event.other) for event in events):
        scope.defender = ("controller_of", "other") if all(e.name in _COMBAT[:2] for e in events) else ("unsure",)
    if any(is_a(fact, "of_mana") and fact[1] == "the_chosen_color" for fact in facts):
        scope.palette = "the_chosen_color"
    return facts


def _is_many(role: Node) -> bool:
    return any(isinstance(each, Phrase) and each.most == "any" for each in parts("or", role))


def _narrowing(event: Event) -> list[Node]:
    """603.2c: "one or more" triggers once, or once for each of what the other role names singly."""
    facts = [fact for fact in event.facts if fact != ("whole_damage",)]
    many = [_is_many(event.subject), _is_many(event.other) or ("whole_damage",) in event.facts]
    if not any(many):
        return facts
    rest = event.subject if many[1] else event.other
    if all(many) or rest in ("anything", "you"):
        return [*facts, ("once_per_batch",)]
    return [*facts, ("once_per_subject",) if many[1] else ("once_per_other",)]
