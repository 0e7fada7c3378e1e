"""The reference pass over phrases and amounts: pronouns, targets and "other" become selectors."""

from dataclasses import replace

from mtgasp.oracle.handlers import term_of
from mtgasp.oracle.scope import ONE_PLAYER, PLAYER, Referent, Scope
from mtgasp.oracle.tree import (
    Cost,
    Keyword,
    Node,
    Noun,
    Phrase,
    Pronoun,
    Quoted,
    RefusalError,
    Token,
    all_of,
    any_of,
    is_a,
    negated,
    parts,
    walk,
)
from mtgasp.oracle.type_names import BASIC_LAND_TYPES, PERMANENT_TYPES
from mtgasp.terms import quote

_ENTERED = ("this_turn", "enters", "anything", "you")


def resolve(node: Node, scope: Scope) -> Node:
    """A term of the vocabulary. A description inside it matches all that fit: nothing is chosen."""
    if isinstance(node, Phrase) and node.determiner != "target":
        _require_any(node)
        return describe(node.noun, scope)
    if (
        isinstance(node, Phrase | Pronoun | Referent)
        or node in ("self", "defending_player", "each_one", "chosen_one")
        or is_a(node, "host", "given", "self_in", "kept", "the_two")
    ):
        return refer(node, scope).now
    if isinstance(node, tuple):
        return (term_of.of(node) or _compound)(node, scope)
    if isinstance(node, Cost | Keyword | Quoted | Token):
        return _only(scope.compile(node) if not isinstance(node, Cost) else [scope.price(node, scope)])
    if node in ("x", "actor", "that_much", "that_palette"):
        meaning = getattr(scope, "palette" if node == "that_palette" else node)
        if meaning is None:
            raise RefusalError('"that" refers to nothing')
        return meaning
    return node


def _require_any(phrase: Phrase) -> None:
    if phrase.chosen:
        raise RefusalError("a choice where none can be made")
    if phrase.at_random or (phrase.determiner == "some" and (phrase.least, phrase.most) not in ((1, 1), (1, "any"))):
        raise RefusalError("a number of objects where any one is expected")


def _only(ids: list[str]) -> str:
    if len(ids) != 1:
        raise RefusalError("several abilities where one is expected")
    return ids[0]


def _compound(node: Node, scope: Scope) -> Node:
    match node:
        case ("and", *selectors):
            tests = [resolve(each, scope) for each in selectors]
            if any(
                is_a(each, "shares_type", "shares_color", "shares_creature_type") and each[1] in tests for each in tests
            ):
                raise RefusalError("a pronoun could refer to more than one thing")
            return all_of(*tests)
        case ("or" | "several", *selectors):
            return any_of(*(resolve(each, scope) for each in selectors))
        case ("non" | "all_but", selector):
            return negated(resolve(selector, scope))
        case ("unzoned", phrase):
            return unzoned(phrase, scope)
        case ("must_block", ("as_it_was", Pronoun() as attacker)):
            return ("must_block", refer(attacker, scope, "operand").was)
        case ("stat", "mana_value", ("as_it_was", Pronoun(word="card") as card)):
            # "That card's mana value" isn't that of the permanent, which may be a copy.
            it = refer(card, scope)
            if it.zone != "battlefield":
                return ("stat", "mana_value", it.was)
            own = ("stat", "card_value", it.was)
            if not is_a(it.first, "target"):
                return own
            return ("when", ("count", it.was), own, ("stat", "mana_value", it.first))
        case ("so_far", "damage") if scope.last_damage is None:
            if scope.that_much != ("number", "amount"):
                raise RefusalError("no damage has been dealt")
            return scope.that_much
        case ("as_it_was", thing):
            return refer(thing, scope).was
        case ("stat", ("counters", _) as stat, ("as_it_was", Pronoun(word=None) as pronoun)):
            it = refer(pronoun, scope)
            if it.zone == "stack":
                raise RefusalError("a pronoun could refer to more than one thing")
            return ("stat", stat, it.was)
        case ("as_it_is", thing):
            referent = refer(thing, scope, "tested")
            if not scope.earlier and is_a(referent.now, "successor") and referent.zone is not None:
                raise RefusalError("it could be asking about the card, or about the object that it was")
            return referent.was if scope.earlier else referent.now
        case ("controller_of" | "owner_of", _):
            return refer(node, scope).now
        case ("of_self", thing, term):
            if refer(thing, scope, "doer").was != "self":
                raise RefusalError("that can be said only of the card itself")
            return resolve(term, replace(scope, me=replace(scope.me, now="self")))
        case ("akin", _, Phrase(noun=Noun(other=True))) if scope.holder.is_spell:
            raise RefusalError('"another" could mean other than each one that is compared')
        case ("name", name):
            return ("own_name",) if not name.isprintable() else quote(name)
        case ("happened", event, subject, other):
            return _history(event, subject, other, scope)
        case ("this_way", verb, noun):
            done = _as_they_were(verb, scope) if noun.zone == "battlefield" else _done_to(verb, scope).was
            return ("count", all_of(done, describe(noun, scope, zoned=False)))
        case ("removed", kind):
            if kind not in scope.removed:
                raise RefusalError("there is no telling how many counters were removed")
            return scope.removed[kind]
        case ("half", amount):
            if scope.rounding is None:
                raise RefusalError("the text doesn't say how to round")
            whole = resolve(amount, scope)
            return ("quotient", ("plus", whole, 1) if scope.rounding else whole, 2)
        case ("stat_if", kind, stat, thing):
            it = refer(thing, scope).was
            return ("total", stat, all_of(it, ("type", kind)))
        case ("compares", stat, operator, amount):
            if Pronoun() in walk(amount):
                raise RefusalError('"its" could mean each object that is compared')
            value = resolve(amount, scope)
            if isinstance(value, tuple) and not is_a(value, "number", "stat"):
                scope.preparations.append(("let", scope.fresh(), value))
                value = ("number", scope.preparations[-1][1])
            return ("compares", stat, operator, value)
        case ("controlled_by" | "owned_by", Pronoun(word="player")) if scope.listed and scope.listed.is_player:
            return (node[0], scope.listed.now)
        case ("attached_to", thing):
            return ("attached_to", refer(thing, scope).in_play)
        case ("damaged_by", "this_way"):
            if not scope.holder.is_spell or scope.last_damage is None or scope.last_damage[0].was != "self":
                raise RefusalError("damage dealt this way can't be told from other damage")
            return ("damaged_by", "self")
        case ("damaged_by" | "same_name" | "shares_type" | "shares_color" | "shares_creature_type", thing):
            return (node[0], refer(thing, scope).was)
        case ("stat", _, Phrase(determiner="some" | "each")):
            raise RefusalError("the text doesn't say which player")
        case ("done_so", verb):
            return _as_they_were(verb, scope)
        case ("but_that_player", players):
            return all_of(players, ("non", refer(Pronoun("player"), scope).now))
        case ("count", Phrase(noun=noun)) if ("among", ("done_so", "revealed")) in parts("and", noun.objects):
            # They were revealed, wherever they have been put since.
            return ("count", all_of(*(each for each in parts("and", describe(noun, scope)) if each != "lifted")))
        case ("count", Phrase(determiner="all", noun=noun)) if _ENTERED in parts("and", noun.objects):
            # 608.2i: it counts whatever has become of them since.
            kind = all_of(*(each for each in parts("and", describe(noun, scope, zoned=False)) if each != _ENTERED))
            return ("times_this_turn", "enters", kind, "you")
        case ("compare", "le" | "lt", *_):
            test = (node[0], *(resolve(each, scope) for each in node[1:]))
            match test[2]:
                case ("stat", "mana_value" | "power" | "toughness", ("var", int()) as chosen):
                    # Where nothing was chosen, nothing is small enough.
                    return ("both", ("count", chosen), test)
            return test
        case ("count", Phrase(determiner="all", noun=Noun(zone="battlefield")) as group):
            counted = resolve(group, scope)
            scope.mention(
                Referent(counted, counted, group.noun.words | {"counted"}, "battlefield", plural=True), faint=True
            )
            return ("count", counted)
        case ("at_least", stat, size) if stat in ("power", "toughness"):
            return ("compares", stat, "ge", resolve(size, scope))
        case ("still_lifted", _):
            if scope.results.get("looked_at") is None:
                raise RefusalError("no card has been looked at")
            return scope.results["looked_at"]
        case ("those_who", players, test):
            chosen = scope.fresh()
            sorting = ("if", resolve(test, scope), ("collect", chosen, ONE_PLAYER), "nothing")
            scope.preparations.append(("for_each", ONE_PLAYER[1], players, sorting))
            return ("var", chosen)
        case ("x", int()):
            return node
    return (node[0], *(resolve(argument, scope) for argument in node[1:]))


def _done_to(verb: str, scope: Scope) -> Referent:
    """What was destroyed, exiled and so on "this way", as cards."""
    if verb != "buried":
        return scope.recall(verb)
    verbs = [each for each in ("milled", "destroyed", "discarded", "sacrificed") if each in scope.given]
    if len(verbs) != 1 or scope.later:
        raise RefusalError("there is no telling what was put into a graveyard")
    it = scope.recall(verbs[0])
    cards = all_of(it.now if verbs == ["milled"] else ("successors", it.was), ("zone", "graveyard"))
    return replace(it, now=cards, was=cards, first=it.was if verbs == ["destroyed"] else it.first, zone="graveyard")


def _as_they_were(verb: str, scope: Scope) -> Node:
    """ "Each Plains returned this way" is judged as the permanent was, and "each land card" as the card is."""
    it = _done_to(verb, scope)
    if verb == "buried" and it.first:
        return all_of(it.first, ("predecessors", it.now))
    return all_of(it.first, ("non", ("zone", "battlefield"))) if it.first and it.zone != "battlefield" else it.was


def _history(event: Node, subject: Node, other: Node, scope: Scope) -> Node:
    if event == "cast" and isinstance(subject, Phrase) and subject.noun.zone != "stack":
        raise RefusalError("only spells are cast")
    other = ("as_it_was", other) if isinstance(other, Pronoun) else other
    return ("times_this_turn", event, unzoned(subject, scope), unzoned(other, scope))


def unzoned(node: Node, scope: Scope) -> Node:
    """A selector for the role of an event or a rule, which fixes the zone itself."""
    if isinstance(node, Phrase) and node.determiner != "target":
        _require_any(node)
        if node.noun.zone not in ("battlefield", "stack", "stack_or_ability", None):
            raise RefusalError("a zone can't be named here")
        return describe(node.noun, scope, zoned=False)
    if is_a(node, "and", "or", "several"):
        return (all_of if node[0] == "and" else any_of)(*(unzoned(each, scope) for each in node[1:]))
    return resolve(node, scope)


def describe(noun: Noun, scope: Scope, zoned: bool = True) -> Node:
    if noun.objects is None:
        if noun.other and any(each.is_player for each in scope.referents):
            raise RefusalError('"other" could mean other than you or than that player')
        return resolve(noun.players, scope)
    exclusion = [negated(each) for each in (_contrast(noun, scope), *_spared(noun, scope))] if noun.other else []
    properties = [_among(part[1], scope) if is_a(part, "among") else part for part in parts("and", noun.objects)]
    resolved = [part.now if isinstance(part, Referent) else resolve(part, scope) for part in properties]
    if noun.zone is None and zoned and "source" not in noun.words:
        raise RefusalError("the text doesn't say where the card is")
    if noun.zone == "stack_or_ability" and zoned:
        either = [] if "ability" in resolved else [any_of(("zone", "stack"), "ability")]
        return all_of(*either, *resolved, *exclusion)
    zone = [("zone", noun.zone)] if zoned and noun.zone not in (None, "among", "gone") else []
    objects = all_of(*zone, *resolved, *exclusion)
    return any_of(noun.players, objects) if noun.players else objects


def _among(pronoun: Node, scope: Scope) -> Referent:
    """ "From among them", "revealed this way" and, of a revealed hand, "from it"."""
    if is_a(pronoun, "done_so"):
        it = _done_to(pronoun[1], scope)
        if pronoun[1] == "destroyed":
            return replace(it, now=("successors", it.was))
        return replace(it, now=all_of(it.now, "lifted")) if it.zone == "lifted" else it
    hands = [each for each in scope.referents if "hand" in each.words]
    if pronoun == Pronoun() and hands:
        return hands[-1]
    if not pronoun.plural:
        raise RefusalError("a pronoun refers to nothing")
    if scope.lifted is not None:
        return Referent(("and", ("var", scope.lifted), "lifted"), None, frozenset())
    return scope.antecedent(pronoun, "inner")


def _spared(noun: Noun, scope: Scope) -> list[Node]:
    """A target that was to be destroyed may still be there, and is no "other" one."""
    gone = [each for each in scope.referents if each.zone == "graveyard" and is_a(each.first, "target")]
    return [each.first for each in gone if noun.zone == "battlefield" and "destroyed" in scope.given]


def _contrast(noun: Noun, scope: Scope) -> Node:
    """What "other" sets aside: the card itself, unless the text has named a likelier thing."""
    kinds = noun.words & {*PERMANENT_TYPES, "spell"}
    rivals = [
        each
        for each in scope.referents
        if each.now != scope.me.now and not each.is_player and not each.faint and "another" not in each.words
        if noun.zone != "battlefield" or each.zone in ("battlefield", None, "stack") or each.of_event
        if each.words & (kinds | (noun.words & {"token"})) or (not kinds and each.zone == noun.zone)
    ]
    if [each.now for each in rivals] == [("var", "each")]:
        return rivals[0].now
    if "token" in noun.words and len(rivals) == 1 and "created" in rivals[0].words:
        return rivals[0].now
    if not rivals and ("type", "creature") in parts("and", noun.objects) and not scope.holder.has_power:
        if any(is_a(each, "attached_to_some") for each in walk(scope.slots)):
            raise RefusalError('"other" could set aside more than one thing')
        if scope.holder.is_aura and noun.zone == "battlefield" and not scope.triggered:
            return any_of(scope.me.was, "host")
    if not rivals:
        # 601.2c: targets are chosen before a cost moves the card.
        return scope.me.was if noun.zone == "battlefield" else any_of(*dict.fromkeys([scope.me.was, scope.me.now]))
    # A card that is no creature, or isn't attacking, needn't be set aside from those that are.
    is_apart = not scope.holder.has_power and (kinds == {"creature"} or "attacking" in walk(noun.objects))
    is_apart |= any(is_a(each, "shares_creature_type", "shares_color", "same_name") for each in walk(noun.objects))
    # A land that speaks of "other Mountains" after one has entered means other than that one.
    is_apart |= scope.holder.is_land and rivals[0].of_event and bool(noun.words & rivals[0].words & {*BASIC_LAND_TYPES})
    if any(each.faint and each.of_event and each.named & kinds for each in scope.referents):
        raise RefusalError('"other" could set aside more than one thing')
    if len(rivals) == 1 and (scope.holder.is_spell or noun.zone == "stack" or is_apart) and not rivals[0].unsure:
        return rivals[0].was if noun.zone == "battlefield" else rivals[0].now
    raise RefusalError('"other" could set aside more than one thing')


def _target(phrase: Phrase, scope: Scope) -> Referent:
    if not scope.may_target:
        raise RefusalError("a target that is chosen only in some cases")
    noun = phrase.noun
    slots = scope.slots[scope.first_slot - 1 :]
    earlier = [fact[1] for fact in slots if noun.players or fact[4] not in ("player", "opponent")]
    is_distinct = noun.other and bool(earlier)
    selector = describe(replace(noun, other=False) if is_distinct else noun, scope)
    slot = len(scope.slots) + 1
    relations = {each: _relation(each, scope) for each in parts("and", selector)}
    selector = all_of(*(each for each, relation in relations.items() if not relation))
    scope.facts += [("together_as", slot, relation) for relation in relations.values() if relation]
    scope.facts.append(("target", slot, resolve(phrase.least, scope), resolve(phrase.most, scope), selector))
    scope.facts += [("distinct", slot, each) for each in earlier if is_distinct]
    if scope.target_condition:
        scope.facts.append(("target_if", slot, scope.target_condition))
    return introduce(("target", slot), noun, scope, plural=phrase.most != 1)


def _relation(part: Node, scope: Scope) -> Node:
    """What a part of a target's description says of it and other targets, which its selector can't."""
    if is_a(part, "controlled_by", "owned_by") and is_a(part[1], "target"):
        (earlier,) = (fact for fact in scope.slots if fact[1] == part[1][1])
        return ("held_by", earlier[1]) if earlier[3] == 1 and earlier[4] in ("player", "opponent") else None
    if is_a(part, "controlled_by") and is_a(part[1], "controller_of") and is_a(part[1][1], "target"):
        slot = part[1][1][1]
        return ("held_by", slot) if any(fact[1:4] == (slot, 1, 1) for fact in scope.slots) else None
    return part[1] if is_a(part, "related") else None


def introduce(term: Node, noun: Noun, scope: Scope, plural: bool = False, faint: bool = False) -> Referent:
    """Mention what a description has picked out, and the opponent that it says controls it."""
    for part in parts("and", noun.objects):
        if is_a(part, "controlled_by", "owned_by") and isinstance(part[1], Phrase) and part[1].determiner == "some":
            holder = ("controller_of" if part[0] == "controlled_by" else "owner_of", term)
            scope.mention(Referent(holder, holder, PLAYER, unsure=plural), faint=True)
    words = noun.words | ({"another"} if noun.other and term in ("subject", "other") else set())
    if any(part in (("owned_by", "actor"), ("owned_by", Pronoun("player"))) for part in parts("and", noun.objects)):
        words |= {"own"}
    if noun.zone == "battlefield":
        words |= {"permanent"}
    if noun.zone == "gone":
        return scope.mention(
            Referent(("successors", term), term, words | {"card"}, "elsewhere", plural, first=term), faint
        )
    return scope.mention(Referent(term, term, words, noun.zone, plural), faint)


def refer(node: Node, scope: Scope, role: str = "inner") -> Referent:
    """What a reference, a pronoun or a target stands for."""
    if isinstance(node, Referent):
        return node
    if isinstance(node, Phrase) and node.determiner == "target":
        return _target(node, scope)
    if isinstance(node, Pronoun):
        if node == Pronoun("player") and scope.actor == "each_actor":
            return Referent("each_actor", "each_actor", PLAYER)
        if node == Pronoun() and role == "inner" and scope.doer and scope.doer.words & {"doer"}:
            return scope.as_doer(scope.doer)
        found = scope.antecedent(node, role)
        if node.word == "creature" and is_a(found.now, "target") and "player" in found.words:
            # After "any target", it is nothing if the target is not a creature.
            creature = all_of(found.now, ("type", "creature"))
            found = replace(found, now=creature, was=creature, words=frozenset({"creature", "permanent"}))
            scope.referents = [each for each in scope.referents if each.now != creature[1]] + [found]
        return found if role == "inner" else scope.mention(found)
    if node == "self":
        if role != "inner":
            return scope.mention(scope.me, faint=scope.holder.is_spell)
        # In passing, as in "damage dealt by ~", it counts only if nothing else has been named.
        if not any(each.now == scope.me.now for each in scope.referents):
            scope.mention(scope.me, faint=True)
        return scope.me
    match node:
        case "you" | "actor" | "player":
            player = resolve(node, scope)
            return Referent(player, player, PLAYER)
        case "defending_player":
            return scope.mention(Referent(scope.defender, scope.defender, PLAYER))
        case "itself" if scope.doer and not scope.doer.plural:
            return scope.doer
        case "each_one" if scope.each_one:
            return scope.each_one if role == "inner" else scope.mention(scope.each_one)
        case "the_subject" if scope.subject and not scope.subject.plural:
            return scope.subject
        case ("the_two", word):
            return _both(word, scope)
        case "the_rival":
            return _rival(scope)
        case "chosen_one":
            return scope.mention(Referent("chosen_player", "chosen_player", PLAYER))
        case ("in_graveyard", pronoun):
            return _in_graveyard(refer(pronoun, scope, role), scope)
        case ("kept", name):
            return scope.mention(Referent(("marked", name), ("marked", name), frozenset({"creature"}), "battlefield"))
        case ("holder", _) | ("attacked_by", _):
            it = resolve(node, scope)
            return scope.mention(Referent(it, it, PLAYER if node[0] == "holder" else PLAYER | {"planeswalker"}))
        case ("self_in", zone):
            scope.works_in(zone)
            return scope.mention(scope.me)
        case ("host", word):
            known = [each for each in scope.referents if each.was == "host"]
            words = PLAYER if word == "player" else frozenset({word, "permanent"})
            return scope.mention(known[-1] if known else Referent("host", "host", words, "battlefield"))
        case ("every_linked", _):
            return Referent("linked", "linked", frozenset({"card"}), "exile", plural=True)
        case ("given", name):
            return scope.mention(_given(name, scope), faint=role == "inner")
        case ("controller_of" | "owner_of", thing):
            # The controller of the card itself would be "you".
            of_self = scope.doer is not None and scope.doer.was == "self" and thing == Pronoun()
            it = scope.antecedent(thing, "inner") if of_self else refer(thing, scope)
            if is_a(thing, "given"):
                scope.mention(it)
            if node == ("controller_of", "self") and scope.holder.is_spell:
                raise RefusalError("a pronoun could refer to more than one thing")
            # 608.2h: an exiled card has no controller, so the permanent's last one is meant.
            is_card = (
                it.first is not None and it.was == it.now and it.zone != "battlefield" and node[0] == "controller_of"
            )
            player = (node[0], it.first if is_card else it.was)
            if (
                player == ("controller_of", "self")
                and thing == Pronoun()
                and any(each.was != "self" and not each.is_player for each in scope.referents)
            ):
                raise RefusalError("a pronoun could refer to more than one thing")
            return scope.mention(Referent(player, player, PLAYER))
    raise RefusalError("this must name particular objects or players")


def _in_graveyard(it: Referent, scope: Scope) -> Referent:
    """A discarded card may be elsewhere for now, as with madness, and is then not found."""
    if it.zone != "graveyard":
        raise RefusalError("it may not be in a graveyard")
    if not is_a(it.now, "successor", "successors"):
        return it
    there = replace(it, now=all_of(it.now, ("zone", "graveyard")))
    scope.referents = [there if each.now == it.now else each for each in scope.referents]
    scope.me = there if scope.me.now == it.now else scope.me
    return there


def _both(word: str, scope: Scope) -> Referent:
    """ "Both creatures": a pair that was named together, or the only two that were named singly."""
    named = [each for each in scope.referents if each.answers_to(word) and not each.unsure and not each.is_player]
    if any(each.plural for each in named):
        return scope.antecedent(Pronoun(word, plural=True), "operand")
    if len(named) != 2:
        raise RefusalError("a pronoun could refer to more than one thing")
    one, other = named
    zone = one.zone if one.zone == other.zone else "elsewhere"
    if scope.lifted is not None and ("var", scope.lifted) in (one.now, other.now):
        scope.lifted = None
    return scope.mention(Referent(any_of(one.now, other.now), any_of(one.was, other.was), one.words, zone, plural=True))


def _rival(scope: Scope) -> Referent:
    """What "with lesser power" is compared with: the one object that has been named."""
    named = {each.was: each for each in scope.referents if not each.is_player and not each.faint}
    if len(named) > 1 or any(each.plural or each.unsure for each in named.values()):
        raise RefusalError("there is no telling what it is compared with")
    return next(iter(named.values()), scope.me)


def _given(name: str, scope: Scope) -> Referent:
    if name in scope.given:
        return scope.recall(name)
    if name in scope.holder.given:
        return Referent(("successor", ("var", name)), ("var", name), frozenset({"card", "creature"}))
    if name == "exiled":
        return Referent("linked", "linked", frozenset({"card"}), "exile")
    raise RefusalError(f"nothing was {name}")
