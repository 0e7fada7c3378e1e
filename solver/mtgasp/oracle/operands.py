"""What a verb acts on, and the choices that must be made first."""

from dataclasses import replace

from mtgasp.oracle.references import describe, introduce, refer, resolve
from mtgasp.oracle.scope import PLAYER, Referent, Scope
from mtgasp.oracle.tree import Node, Noun, Phrase, RefusalError, all_of, any_of, is_a, parts, walk
from mtgasp.oracle.type_names import PERMANENT_TYPES


def operand(node: Node, scope: Scope, zone: str | None = None, own: bool = False, role: str = "operand") -> Referent:
    """What a verb acts on. "A creature" is chosen first. The verb may imply the zone, and that it is the actor's."""
    if is_a(node, "after_choosing"):
        scope.preparations.append(("choose_value", scope.actor, node[1]))
        node = node[2]
    if is_a(node, "of_each_type"):
        return _of_each_type(node[1].noun, scope)
    if is_a(node, "several"):
        start = len(scope.preparations)
        members = []
        for each in _sharing_place(list(node[1:])):
            members.append(operand(each, scope, zone, own))
            scope.listed = members[0] if members[0].plural else None
        scope.listed = None
        scope.preparations[start:] = _apart(scope.preparations[start:])
        zones = {member.zone for member in members}
        now, was = any_of(*(each.now for each in members)), any_of(*(each.was for each in members))
        words = frozenset().union(*(each.words for each in members)) - PLAYER or PLAYER
        scope.given.pop("unchosen", None)
        return scope.mention(Referent(now, was, words, zones.pop() if len(zones) == 1 else None, plural=True))
    if not isinstance(node, Phrase) or node.determiner == "target":
        return refer(node, scope, role)
    noun = node.noun
    if own and noun.zone != "among":
        noun = _own(noun, zone)
    selector = describe(noun, scope)
    if "source" in noun.words and noun.zone is None:
        selector = all_of("damage_source", selector)
    if noun.objects is None and node.determiner != "some":
        return scope.mention(Referent(selector, selector, PLAYER, plural=True, unsure=True))
    variable = scope.fresh()
    if node.determiner == "some":
        # 107.3f: an X that nothing defines is the number that the player chooses.
        is_open = node.least == "x" and scope.x_is_open
        least, most = (
            (1 if scope.is_optional else 0, "any")
            if is_open
            else (resolve(node.least, scope), resolve(node.most, scope))
        )
        scope.preparations.append(
            ("choose", "chance" if node.at_random else scope.actor, variable, least, most, selector)
        )
        _note_rest(selector, variable, noun, scope)
        if is_open:
            scope.preparations.append(("let", scope.fresh(), ("count", ("var", variable))))
            scope.x = ("number", scope.preparations[-1][1])
        if least != most:
            scope.that_much = None if scope.actor == "each_actor" else ("count", ("var", variable))
    else:
        scope.preparations.append(("select", variable, selector))
    if node.determiner == "each":
        # "It" would mean each of them in turn, which no selector can say.
        scope.mention(Referent(("each", variable), None, noun.words, noun.zone, unsure=True))
    if noun.zone == "among":
        place = "hand" if ("zone", "hand") in parts("and", selector) else None
        noun = replace(noun, words=noun.words | {"card"}, zone="lifted" if "lifted" in walk(selector) else place)
    plural = node.determiner != "some" or node.most != 1 or scope.actor == "each_actor"
    return introduce(("var", variable), noun, scope, plural)


def _of_each_type(noun: Noun, scope: Scope) -> Referent:
    """A permanent with several types may be chosen for more than one."""
    selector, variable = describe(noun, scope), scope.fresh()
    scope.preparations += [
        ("choose", scope.actor, variable, 1, 1, all_of(selector, ("type", kind))) for kind in PERMANENT_TYPES
    ]
    _note_rest(selector, variable, noun, scope)
    return introduce(("var", variable), noun, scope, plural=True)


def _note_rest(selector: Node, variable: int, noun: Noun, scope: Scope) -> None:
    rest = all_of(selector, ("non", ("var", variable)))
    scope.record("unchosen", Referent(rest, rest, noun.words, noun.zone, plural=True))


def _sharing_place(members: list[Node]) -> list[Node]:
    """In "a creature card and a land card from your graveyard", the place is that of both."""
    last = members[-1]
    if not isinstance(last, Phrase) or last.noun.zone not in ("graveyard", "hand", "among"):
        return members
    place = [part for part in parts("and", last.noun.objects) if is_a(part, "owned_by", "among")]

    def placed(noun: Noun) -> Noun:
        kept = [part for part in parts("and", noun.objects) if part != ("non", "token")]
        return replace(noun, zone=last.noun.zone, objects=all_of(*kept, *place))

    lacks = [isinstance(each, Phrase) and each.noun.zone is None and "card" in each.noun.words for each in members]
    return [replace(each, noun=placed(each.noun)) if lack else each for each, lack in zip(members, lacks, strict=True)]


def _apart(steps: list[Node]) -> list[Node]:
    """In "an artifact and a creature", one object can't serve as both."""
    taken: list[Node] = []
    result = []
    for step in steps:
        result.append((*step[:5], all_of(step[5], *taken)) if is_a(step, "choose") else step)
        taken += [("non", ("var", step[2]))] if is_a(step, "choose") else []
    return result


def _own(noun: Noun, zone: str | None) -> Noun:
    if noun.zone not in (zone, None) or noun.objects is None:
        raise RefusalError("the verb doesn't fit that zone")
    relation = "controlled_by" if zone == "battlefield" else "owned_by"
    properties = [part for part in parts("and", noun.objects) if zone == "battlefield" or part != ("non", "token")]
    if not any(is_a(part, relation) for part in properties):
        properties.append((relation, "actor"))
    return replace(noun, objects=all_of(*properties), zone=zone)
