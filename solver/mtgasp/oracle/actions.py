"""Single verbs become instructions."""

from dataclasses import replace

from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import refer, resolve
from mtgasp.oracle.scope import PLAYER, Referent, Scope
from mtgasp.oracle.tree import Node, Phrase, Pronoun, RefusalError, all_of, arriving, in_order, is_a, walk
from mtgasp.oracle.type_names import SUBTYPE_KINDS, constant
from mtgasp.terms import rewrite

_ON_BATTLEFIELD = ("zone", "battlefield")
_ALWAYS_POSSIBLE = ("draw", "gain_life", "lose_life", "scry", "surveil", "add_mana", "win", "lose", "choose_value")


def act(node: Node, scope: Scope) -> Node:
    """The instruction for one verb, or None for a plain one. What must be chosen or fixed first is left in
    `scope.preparations`."""
    scope.done = None
    if node[0] in ("draw", "scry", "surveil", "look"):
        put_back(scope)
    match node:
        case ("move", thing, destination):
            return _move(thing, destination, scope)
        case ("shuffle_into", "rest", _):
            return in_order(_move("rest", "top", scope), ("shuffle", scope.library))
        case ("shuffle_into", thing, owner):
            it = operand(thing, scope)
            owners = ("owner_of", it.was) if owner == "owner" else resolve(owner, scope)
            if it.plural and owner == "owner":
                raise RefusalError("several owners shuffle")
            return in_order(_move_referent(it, ("owned", "top", owner), scope), ("shuffle", owners))
        case ("destroy", thing, regeneration):
            it = operand(thing, scope)
            scope.record("destroyed", replace(it, was=("this_turn", "destroyed", it.in_play, "anything")))
            return ("destroy", _leaving(it, scope), regeneration)
        case ("counter", thing, *zone):
            it = operand(thing, scope)
            if it.zone not in ("stack", "stack_or_ability") and not (it.zone is None and is_a(it.now, "target")):
                raise RefusalError("only a spell or ability can be countered")
            if zone:
                scope.moved(it, ("unsure",), zone[0])
                return ("counter_into", it.now, zone[0])
            return ("counter", _leaving(it, scope))
        case ("sacrifice" | "discard", thing):
            return _give_up(node[0], thing, scope)
        case ("tap" | "untap", thing):
            it = operand(thing, scope)
            if not it.plural:
                state = ("non", "tapped") if node[0] == "tap" else "tapped"
                scope.preparations.append(("let", scope.fresh(), ("count", all_of(it.now, _ON_BATTLEFIELD, state))))
                scope.done = ("number", scope.preparations[-1][1])
            changed = it
            if it.plural and node[0] == "tap":  # 701.26a: what is already tapped isn't tapped this way.
                scope.preparations.append(("select", scope.fresh(), all_of(it.now, ("non", "tapped"))))
                changed = replace(it, now=("var", scope.preparations[-1][1]), was=("var", scope.preparations[-1][1]))
            scope.record("tapped" if node[0] == "tap" else "untapped", changed)
            return (node[0], it.in_play)
        case ("tap_or_untap", thing):
            selector = operand(thing, scope).in_play
            return ("may", scope.actor, ("tap", selector), ("untap", selector))
        case ("attach", thing, host):
            return ("attach", operand(thing, scope).in_play, operand(host, scope).in_play)
        case ("put_counters" | "remove_counters", thing, kind, amount):
            it, number = operand(thing, scope, role="permanent"), resolve(amount, scope)
            scope.removed = {}
            if node[0] == "put_counters" and not it.plural:
                scope.done = 1 if it.is_player else ("count", all_of(it.now, _ON_BATTLEFIELD))
            if node[0] == "remove_counters" and not it.plural:
                had = ("total", ("counters", kind), all_of(it.now, _ON_BATTLEFIELD))
                scope.preparations.append(("let", scope.fresh(), ("compare", "ge", had, number)))
                scope.done = ("number", scope.preparations[-1][1]) if it.zone != "exile" else None
            holders = it.now if it.zone == "exile" else it.in_play
            is_put = node[0] == "put_counters" and not it.is_player
            return (node[0], put_by(scope.actor, holders) if is_put else holders, kind, number)
        case ("double_counters" | "remove_all", thing, kind):
            it = operand(thing, scope)
            if it.plural:
                raise RefusalError("each object would need an amount of its own")
            scope.that_much = None
            verb = "put_counters" if node[0] == "double_counters" else "remove_counters"
            scope.removed = {}
            return (verb, it.now, kind, ("stat", ("counters", kind), it.now))
        case ("create", amount, ("like", thing, *but), state):
            return _create_copies(resolve(amount, scope), operand(thing, scope), but, state, scope)
        case ("enter_as", phrase, *but):
            chosen = operand(replace(phrase, least=0), scope)
            scope.done = ("count", chosen.now)
            return ("enter_as", chosen.now, *(resolve(each, scope) for each in but))
        case ("create", amount, token, state):
            return _create(resolve(amount, scope), token, state, scope)
        case ("look", top, *revealed):
            cards, scope.done = _lift(top, scope), 1
            if revealed:
                scope.record("revealed", cards)
                scope.done = ("count", cards.now) if scope.lifted_one else 1
            return "nothing"
        case ("look_at_hand", player):
            hand = ("and", ("zone", "hand"), ("owned_by", refer(player, scope, "doer").now))
            scope.mention(Referent(hand, hand, frozenset({"hand"}), "hand", plural=True), faint=True)
            return "nothing"
        case ("reveal" | "pick", thing):
            if node[0] == "reveal" and isinstance(thing, Phrase) and thing.noun.zone not in ("hand", "among"):
                raise RefusalError("only cards in a hand or a library are revealed")
            it = operand(thing, scope)
            _chosen(it, thing, scope)
            if node[0] == "reveal":
                scope.done = 1 if isinstance(thing, Pronoun) else scope.done
                if isinstance(thing, Pronoun) and scope.is_optional:
                    scope.preparations.append(("select", shown := scope.fresh(), it.now))
                    it = replace(it, now=("var", shown), was=("var", shown))
                scope.record("revealed", it)
            return "nothing"
        case ("choose_palette", palette):
            scope.palette = resolve(palette, scope)
            return "nothing"
        case ("copy", thing, targets, *times):
            return _copy(operand(thing, scope), targets, times, scope)
        case ("forget",):
            # After tokens of several kinds, a pronoun means more than the last kind.
            scope.referents = [
                replace(each, unsure=True) if "token" in each.words else each for each in scope.referents
            ]
            return "nothing"
        case ("shuffle", _):
            if not scope.searching and scope.lifted is not None and not scope.lifted_one:
                return act(("shuffle_into", "rest", "you"), scope)
            if not scope.searching:
                put_back(scope)
            return ("shuffle", scope.actor)
        case (verb, *_) if verb in _ALWAYS_POSSIBLE:
            return _simple(resolve(node, scope), scope)
    return None


def put_by(player: Node, holders: Node) -> Node:
    """The holders of counters that this player puts. Where several act at once, each puts them on their own."""
    if player in ("you", ("controller_of", "self")):
        return holders
    return ("put_by", "own" if player in ("each_actor", ("controller_of", holders)) else player, holders)


def _copy(it: Referent, targets: Node, times: list[Node], scope: Scope) -> Node:
    if it.zone not in ("stack", "stack_or_ability") and not (it.now == "self" and scope.holder.is_spell):
        raise RefusalError("only a spell can be copied")
    if scope.actor != "you" and (times or scope.actor == "each_actor"):
        raise RefusalError("several copies, by other players")
    if times:
        return ("copies", it.was, _times(times[0], it, scope), resolve(targets, scope))
    if is_a(targets, "each_of") and isinstance(group := targets[1], Phrase) and group.noun.other:
        others = resolve(replace(group, noun=replace(group.noun, other=False)), scope)
        targets = ("each_of", all_of(others, ("non", scope.results.get("sole_target", ("targets_of", it.now)))))
    elif is_a(targets, "each_of"):
        targets = resolve(targets, replace(scope, referents=[]))
    return ("copy", it.now, targets) if scope.actor == "you" else ("copy_by", scope.actor, it.now, targets)


def _times(amount: Node, spell: Referent, scope: Scope) -> Node:
    if amount != "earlier_spells":
        return resolve(amount, scope)
    if spell.was != "self" or scope.me.zone != "stack":
        raise RefusalError("only its own cast trigger can count the spells before it")
    # Spells cast in response mustn't count.
    scope.facts.append(("upon_triggering", "earlier", ("times_this_turn", "cast", ("non", "self"), "anything")))
    return ("number", "earlier")


def _simple(instruction: Node, scope: Scope) -> Node:
    if instruction[0] == "lose_life":
        new_amount(("so_far", "loses_life"), instruction, scope)
    elif instruction[0] == "choose_value" and instruction[2] == "color":
        scope.palette = "the_chosen_color"
    elif instruction[0] == "add_mana" and is_a(instruction[2], "all_one"):
        scope.palette = instruction[2][2]
    elif instruction[0] == "draw":
        # No word names the cards that were drawn, so a pronoun that may mean them is refused.
        drawn = Referent(("drawn",), ("drawn",), frozenset({"card", "drawn"}), "hand", instruction[2] != 1, unsure=True)
        scope.mention(drawn)
    scope.done = 1 if instruction[0] in ("draw", "scry", "surveil", "choose_value") else None
    return instruction


def new_amount(amount: Node, instruction: Node, scope: Scope) -> None:
    """A later "that much" means this amount, unless an earlier one is still in play."""
    if scope.that_much != ("number", "amount") or scope.that_much not in walk(instruction):
        scope.that_much = amount if scope.that_much is None else None


def _chosen(it: Referent, phrase: Node, scope: Scope) -> None:
    if isinstance(phrase, Phrase) and phrase.determiner == "some" and phrase.most == 1:
        scope.done = ("count", it.was)


def _leaving(it: Referent, scope: Scope) -> Node:
    """For a verb that binds no variable, the new object is the old one's successor."""
    scope.moved(it, ("successors" if it.plural else "successor", it.now), "graveyard")
    return it.now


def _give_up(verb: str, thing: Node, scope: Scope) -> Node:
    it = operand(thing, scope, "battlefield" if verb == "sacrifice" else "hand", own=True)
    _chosen(it, thing, scope)
    if verb == "sacrifice" and not isinstance(thing, Phrase) and not it.plural:
        present = scope.fresh()
        scope.preparations.append(
            ("let", present, ("count", all_of(it.now, _ON_BATTLEFIELD, ("controlled_by", scope.actor))))
        )
        scope.done = ("number", present)
    if verb == "discard" and isinstance(thing, Phrase) and thing.determiner == "all":
        scope.done = 1  # 118.12: even an empty hand can be discarded.
    if it.plural and getattr(thing, "least", None) != "that_much":
        scope.that_much = None if scope.actor == "each_actor" else ("count", it.was)
    _leaving(it, scope)
    scope.record("sacrificed" if verb == "sacrifice" else "discarded", scope.referents[-1])
    return ("sacrifice", scope.actor, it.in_play) if verb == "sacrifice" else ("discard", it.now)


def put_back(scope: Scope) -> None:
    """A single card that was only looked at goes back before the library is next used."""
    if scope.lifted is not None:
        if not scope.lifted_one and scope.left_lifted not in (0, 1):
            raise RefusalError("cards are left out of the library")
        scope.preparations.append(("move", ("and", ("var", scope.lifted), "lifted"), "top", "none"))
        scope.referents = [replace(each, unsure=True) if each.zone == "lifted" else each for each in scope.referents]
        scope.lifted = None


def _lift(top: Node, scope: Scope) -> Referent:
    put_back(scope)
    owner = operand(top[1], scope)
    player = owner.now
    scope.lifted, scope.lifted_one = scope.fresh(), top[2] == 1 and player != "each_actor" and not owner.plural
    scope.library, scope.searching = player, False
    scope.preparations.append(("lift", player, resolve(top[2], scope), scope.lifted))
    cards = ("var", scope.lifted)
    scope.results = scope.results | {"looked_at": cards if scope.lifted_one else None}
    scope.left_lifted = top[2] if isinstance(top[2], int) and player != "each_actor" and not owner.plural else None
    return scope.mention(Referent(cards, cards, frozenset({"card"}), "lifted", plural=not scope.lifted_one))


def _move(thing: Node, destination: Node, scope: Scope) -> Node:
    if thing == "rest":
        if scope.lifted is None:
            raise RefusalError('"the rest" of nothing')
        rest = ("and", ("var", scope.lifted), "lifted")
        scope.lifted, place = None, _destination(destination, scope)
        _check_order(Referent(rest, rest, frozenset(), "lifted", plural=True), place, scope)
        return ("move", rest, place, "none")
    if isinstance(thing, Phrase) and ("attached", Pronoun()) in walk(destination):
        # "It" is what was named before the card that is attached to it.
        host = ("attached", refer(Pronoun(), scope))
        destination = rewrite(destination, lambda term: host if term == ("attached", Pronoun()) else None)
    it = _lift(thing, scope) if is_a(thing, "top") else operand(thing, scope)
    if it.zone == "lifted" and scope.left_lifted and isinstance(thing, Phrase) and not scope.is_optional:
        is_sure = thing.least == thing.most and isinstance(thing.most, int) and is_a(thing.noun.objects, "among")
        scope.left_lifted -= thing.most if is_sure else 0
    if it.zone == "lifted" and it.now == ("var", scope.lifted):
        scope.lifted = None
        if not is_a(thing, "top"):
            return _move_referent(it, destination, scope, all_of(it.now, "lifted"))
    return _move_referent(it, destination, scope)


def _move_referent(it: Referent, destination: Node, scope: Scope, selector: Node = None) -> Node:
    place = _destination(destination, scope)
    if is_a(place, "battlefield") and place[1] == "each_actor" and (it.zone == "lifted" or "own" in it.words):
        place = ("battlefield", "owner", place[2])
    if is_a(place, "battlefield") and any((how, it.now) in walk(place[2]) for how in ("blocking", "attached")):
        raise RefusalError("a pronoun could refer to more than one thing")
    _check_order(it, place, scope)
    variable = scope.fresh()
    zone = "battlefield" if is_a(place, "battlefield") else place
    scope.moved(it, ("var", variable), zone)
    if not it.plural:
        scope.done = ("count", ("var", variable))
    elif it.zone == "lifted" and zone == "graveyard":
        scope.done = 1
    if it.plural and scope.that_much is None and scope.actor != "each_actor" and is_a(it.was, "var"):
        scope.that_much = ("count", it.was)
    if is_a(destination, "owned") and destination[2] == "owner" and not it.plural:
        owner = ("owner_of", it.was)
        scope.referents = [Referent(owner, owner, PLAYER, faint=True), *scope.referents]
    verb = {"exile": "exiled", "hand": "returned", "graveyard": "milled", "battlefield": "deployed"}.get(zone)
    if verb and (verb != "milled" or it.zone == "lifted"):
        scope.record(verb, replace(scope.referents[-1], was=("var", variable)))
    return ("move", selector or it.now, place, variable)


def _check_order(it: Referent, place: Node, scope: Scope) -> None:
    if place in ("top", "bottom") and it.plural and it.zone == "lifted" and scope.library != scope.actor:
        raise RefusalError("only their owner can put cards in order")


def _destination(node: Node, scope: Scope) -> Node:
    match node:
        case ("owned", zone, owner):
            if isinstance(owner, Pronoun):
                resolve(owner, scope)
            return zone  # 400.3: a card goes to its owner's zone, whoever's is named.
        case ("battlefield", controller, state):
            return ("battlefield", resolve(controller, scope), resolve(state, scope))
    return node


def _create(amount: Node, token: Node, state: Node, scope: Scope) -> Node:
    if token == "those_tokens":
        if (token := scope.results.get("token")) is None:
            raise RefusalError("no token has been described")
        state = scope.results.get("token_state", state) if state == "untapped" and scope.replacing else state
    if is_a(token, "like"):
        return _create_copies(amount, token[1], token[2], state, scope)
    variable, state = scope.fresh(), resolve(state, scope)
    scope.results, scope.done = scope.results | {"token": token, "token_state": state}, ("count", ("var", variable))
    scope.clause += 1
    words = {
        "token",
        "created",
        "permanent",
        *token.types,
        *map(constant, token.subtypes),
        *(SUBTYPE_KINDS[name] for name in token.subtypes),
    }
    made = ("var", variable)
    scope.record("created", scope.mention(Referent(made, made, frozenset(words), "battlefield", plural=amount != 1)))
    if token.size == ("x", "x"):
        token, state = replace(token, size=(0, 0)), arriving(state, ("sized", resolve("x", scope)))
    return ("create", scope.actor, amount, scope.compile(token)[0], state, variable)


def _create_copies(amount: Node, original: Referent, but: list[Node], state: Node, scope: Scope) -> Node:
    if original.plural or original.is_player or original.zone == "stack":
        raise RefusalError("a token is a copy of one permanent or card")
    variable, state = scope.fresh(), resolve(state, scope)
    made = ("var", variable)
    scope.results, scope.done = scope.results | {"token": ("like", original, but)}, ("count", made)
    # After this, "it" and "that token" are the copy, but "that creature" might be either.
    scope.referents = [replace(each, unsure=each.unsure or not each.is_player) for each in scope.referents]
    scope.clause += 1
    copies = Referent(made, made, frozenset({"token", "created"}), "battlefield", plural=amount != 1)
    scope.record("created", scope.mention(copies))
    return (
        "create",
        scope.actor,
        amount,
        ("like", original.was, *(resolve(each, scope) for each in but)),
        state,
        variable,
    )


def copy_for_other_opponents(spell: Node, choices: Node, scope: Scope) -> Node:
    """A copy for each opponent whom the spell doesn't touch, aimed at what is chosen for that opponent."""
    original = refer(spell, scope, "operand").now
    opponent, chosen = scope.fresh(), scope.fresh()
    scope.mention(Referent(("var", opponent), ("var", opponent), PLAYER))
    others = ("and", "opponent", ("non", ("controller_of", ("targets_of", original))))
    choose = ("choose", "you", chosen, 1, 1, resolve(choices, scope))
    return in_order(("for_each", opponent, others, choose), ("copy", original, ("each_of", ("var", chosen))))
