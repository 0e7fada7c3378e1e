"""Joins each sentence that leans on an earlier one ("if you do", "instead") to it."""

from collections.abc import Container
from dataclasses import replace

from mtgasp.oracle.tree import Node, Phrase, Pronoun, RefusalError, Token, arriving, is_a, walk

_LEANING: tuple[str, ...] = (
    "if_done",
    "if_not_done",
    "otherwise",
    "instead_if",
    "token_has",
    "countered_to",
    "token_enters",
    "amends",
)
_LEANING += ("same_for",)


def join(sentences: list[Node], paragraphs: Container[int] = ()) -> Node:
    """No condition covers a sentence at one of the places where `paragraphs` begin."""
    joined: list[Node] = []
    for index, sentence in enumerate(sentences):
        if is_a(sentence, "process_ahead"):
            joined.append(("process", sentence[1], join(sentences[index + 1 :])))
            break
        if is_a(sentence, "process_again"):
            joined = [("process", ("plus", 1, sentence[1]), ("sequence", joined))]
            continue
        if is_a(sentence, "when_done") and joined:
            rest = sentences[index + 1 :]
            if not all(isinstance(each, str) or is_a(each, "token_has") or _has_pronoun(each) for each in rest) or any(
                is_a(each, "if_not_done", "otherwise") for each in rest
            ):
                raise RefusalError('"when you do" may or may not cover the next sentence')
            joined[-1] = _attach(joined[-1], ("if_done", _reflexive(sentence[1], rest)))
            break
        if is_a(sentence, "otherwise") and len(joined) > 1 and is_a(joined[-2], "aside"):
            raise RefusalError('"otherwise" could answer either condition')
        if is_a(sentence, "rounding"):
            joined = [("rounded", sentence[1], ("sequence", joined))]
        elif isinstance(sentence, str) or is_a(sentence, *_LEANING):
            if not joined:
                raise RefusalError("a sentence leans on one that isn't there")
            joined[-1] = _attach(joined[-1], sentence)
        elif joined and _are_cases(joined[-1], sentence):
            joined[-1:] = [("aside", joined[-1]), sentence]
        elif joined and (_awaits_arrival(joined[-1], sentence) or _is_about_each(joined[-1], sentence)):
            joined[-1] = ("delayed", ("sequence", [joined[-1][1], sentence]), *joined[-1][2:])
        elif joined and index not in paragraphs and (extended := _continued(joined[-1], sentence)):
            joined[-1] = extended
        else:
            joined.append(sentence)
    return ("sequence", joined)


def _reflexive(statement: Node, rest: list[Node]) -> Node:
    """603.4: its "if" is tested as it triggers, and again as it resolves."""
    if not is_a(statement, "if"):
        return ("reflexive", [statement, *rest])
    if rest:
        raise RefusalError("the condition may or may not cover the next sentence")
    return ("if", statement[1], ("reflexive", [statement]), "nothing")


def _awaits_arrival(previous: Node, sentence: Node) -> bool:
    """After a card is to be returned later, "the creature" is nothing until it has been."""
    return (
        is_a(previous, "delayed")
        and is_a(sentence, "delayed")
        and any(is_a(each, "battlefield") for each in walk(previous[1]))
        and Pronoun("creature") in walk(sentence[1])
    )


def _is_about_each(previous: Node, sentence: Node) -> bool:
    """In "Whenever a creature attacks this turn, untap it. It gains flying", the trigger covers both sentences."""
    return (
        is_a(previous, "delayed")
        and previous[3] == "always"
        and all(isinstance(event.subject, Phrase) for event in previous[2])
        and Pronoun() in walk(previous[1])
        and Pronoun() in walk(sentence)
    )


def _asks_about_it(sentence: Node) -> bool:
    return is_a(sentence, "if") and _has_pronoun(sentence[1])


def _are_cases(previous: Node, sentence: Node) -> bool:
    """ "If it's a creature card, create a token. If it's a land card": both are about the same thing."""
    if _asks_about_it(previous) and _asks_about_it(sentence):
        return True
    return all(
        is_a(each, "if") and not _has_pronoun(each[1]) and _has_pronoun(each[2]) for each in (previous, sentence)
    )


def _is_timed(node: Node) -> bool:
    return any(is_a(each, "lasting") or (is_a(each, "continuous") and each[2][-1][1]) for each in walk(node))


def optional(replacement: Node) -> Node:
    """In "you may ... instead", what replaces the usual event unless you decline. None if there is no such choice."""
    match replacement:
        case ("acting", "you", ("may", action)):
            return ("acting", "you", action)
    if "may" in _verbs(replacement)[:1]:
        raise RefusalError("a replacement that is optional in part, or for another player")
    return None


def _continued(previous: Node, sentence: Node) -> Node:
    """In "If you do, untap target creature. It gains haste", the condition covers both sentences."""
    if not is_a(previous, "if", "outcome") or previous[3] not in (None, "nothing"):
        return None
    if _asks_how_it_went(previous[2], sentence):
        earlier = previous[2][1] if is_a(previous[2], "continued") else [previous[2]]
        return (*previous[:2], ("continued", [*earlier, sentence]), previous[3])
    if not _has_pronoun(sentence) or (is_a(sentence, "if") and not _has_pronoun(sentence[1])):
        return None
    if is_a(previous[2], "continued"):
        return (*previous[:2], ("continued", [*previous[2][1], sentence]), previous[3])
    if not _has_pronoun(previous[2]):
        of_cards = all(each.word in ("card", "player") for each in walk(sentence) if isinstance(each, Pronoun))
        names_something = any(
            isinstance(each, Phrase)
            or is_a(each, "top")
            or (not of_cards and (isinstance(each, Token) or each == "self"))
            for each in walk(previous[2])
        )
        return (*previous[:2], ("continued", [previous[2], sentence]), previous[3]) if names_something else None
    # After a move, the pronoun means the new object, of which there is none if the condition failed.
    if not is_a(sentence, "if", "only_if") and not any(is_a(each, "move", "create") for each in walk(previous[2])):
        raise RefusalError("the condition may or may not cover the next sentence")
    return None


def _asks_how_it_went(consequence: Node, sentence: Node) -> bool:
    """ "If you lose the flip", "each opponent who doesn't" and "shuffle" belong with the flip, option or search."""
    if _verbs(sentence) == ["shuffle"]:
        return any(is_a(each, "search", "search_zones") for each in walk(consequence))
    asked = {each[1] for each in walk(sentence) if is_a(each, "result")}
    return any(is_a(each, *asked, *(["may"] if "did" in asked else [])) for each in walk(consequence))


def _has_pronoun(node: Node) -> bool:
    return any(isinstance(each, Pronoun) and each.word != "player" for each in walk(node))


def _attach(previous: Node, sentence: Node) -> Node:
    if is_a(previous, "if", "outcome") and is_a(sentence, *_LEANING):
        if is_a(previous[2], "continued"):
            *before, last = previous[2][1]
            # "Otherwise" and "if you don't" answer the nearest condition or choice.
            if not is_a(sentence, "otherwise", "if_not_done") or any(
                is_a(n, "if", "only_if", "may") for n in walk(last)
            ):
                return (*previous[:2], ("continued", [*before, _attach(last, sentence)]), previous[3])
        elif is_a(sentence, "otherwise") and is_a(previous[2], "if", "only_if"):
            raise RefusalError('"otherwise" could answer either condition')
    match sentence:
        case "no_regeneration":
            return _amend(previous, lambda n: ("destroy", n[1], "denied") if is_a(n, "destroy") else None)
        case "new_targets":
            return _amend(
                previous, lambda n: ("copy", n[1], "may_change", *n[3:]) if is_a(n, "copy") and n[2] == "same" else None
            )
        case ("countered_to", zone):
            return _amend(previous, lambda n: (*n, zone) if is_a(n, "counter") and len(n) == 2 else None)
        case ("same_for", players) if is_a(previous, "acting") and previous[1] == "you":
            return ("sequence", [previous, ("acting", players, previous[2])])
        case ("same_for", _):
            raise RefusalError('"the same" follows nothing that you do')
        case ("amends", name):
            return (name, previous)
        case ("token_enters", state):
            return _amend(previous, lambda n: (*n[:3], arriving(n[3], state)) if is_a(n, "create") else None)
        case "distinct_copies":
            return _amend(previous, lambda n: n if is_a(n, "each_of") else None)
        case "still_a_land":
            return _amend(previous, _keeping_types)
        case "copy_targets_self":
            return _amend(
                previous,
                lambda n: ("copy", n[1], ("each_of", "self"), *n[3:]) if is_a(n, "copy") and n[2] == "same" else None,
            )
        case ("token_has", abilities) if ("forget",) not in walk(previous):
            return _amend(
                previous, lambda n: replace(n, abilities=[*n.abilities, *abilities]) if isinstance(n, Token) else None
            )
        case ("token_has", _):
            raise RefusalError("a pronoun could refer to more than one thing")
        case ("instead_if", condition, replacement):
            if (
                _is_timed(previous)
                and not _is_timed(replacement)
                and any(is_a(n, "continuous") for n in walk(replacement))
            ):
                raise RefusalError("the duration may or may not carry over")
            if _changes(replacement) and "add_type" in _changes(previous) - _changes(replacement):
                raise RefusalError('"instead" could replace more than one thing')
            usual, new = previous, replacement
            if is_a(usual, "only_if") and is_a(new, "only_if") and len(usual) == len(new) == 3:
                usual, new = usual[1], new[1]
            if _verbs(usual) != _verbs(new) and len(_verbs(usual)) > 1:
                raise RefusalError('"instead" could replace more than one thing')
            return ("instead_if", previous, condition, replacement)
        case ("otherwise", consequence):
            match previous:
                case ("if", condition, ("acting", _, ("may", ("move", Pronoun(), _))) as option, "nothing") if (
                    _moves_it(consequence)
                ):
                    # A card that has two places to go also goes to the second if the option is declined.
                    return ("if", condition, ("outcome", option, None, consequence), consequence)
                case ("if", condition, then, "nothing"):
                    return ("if", condition, then, consequence)
                case ("outcome", attempt, then, None):
                    return ("outcome", attempt, then, consequence)
                case ("only_if", then, condition):
                    return ("only_if", then, condition, consequence)
            raise RefusalError('"otherwise" follows no condition')
    return _outcome(previous, sentence[0] == "if_done", sentence[1])


def _moves_it(node: Node) -> bool:
    return any(is_a(each, "move") and isinstance(each[1], Pronoun) for each in walk(node))


def _changes(node: Node) -> set[str]:
    return {each[1][0] for each in walk(node) if is_a(each, "change") and isinstance(each[1], tuple)}


def _keeping_types(node: Node) -> Node:
    """205.1b: an object that is "still a land" keeps all its types."""
    if not isinstance(node, list) or not any(is_a(each, "change") and is_a(each[1], "add_type") for each in node):
        return None
    return [each for each in node if each[1] != "clear_types" and not is_a(each[1], "clear_subtypes")]


def _outcome(previous: Node, done: bool, consequence: Node) -> Node:
    match previous:
        case ("outcome", attempt, then, otherwise) if (then if done else otherwise) is None:
            return ("outcome", attempt, consequence if done else then, otherwise if done else consequence)
        case ("if", condition, then, "nothing") if done:
            return ("if", condition, _outcome(then, done, consequence), "nothing")
        case ("sequence", [*before, last]):
            return ("sequence", [*before, _outcome(last, done, consequence)])
        case ("acting", who, ("sequence", [*before, last])) if who == "you":
            return (
                "sequence",
                [("acting", who, ("sequence", before)), _outcome(("acting", who, last), done, consequence)],
            )
        case ("delayed", statement, events, times, duration) if times != "trailing":
            return ("delayed", _outcome(statement, done, consequence), events, times, duration)
        case ("acting", who, ("pay", price) as payment) if not done:
            if any(is_a(part, "pay_counters", "life") for part in price.parts):
                raise RefusalError("a payment that can't be declined")
            return _outcome(("acting", who, ("may", payment)), done, consequence)
        case ("acting", _, _):
            return ("outcome", previous, consequence if done else None, None if done else consequence)
    raise RefusalError('"if you do" follows nothing that a player does')


def _verbs(node: Node) -> list[Node]:
    match node:
        case ("sequence" | "at_once", members):
            return [verb for member in members for verb in _verbs(member)]
        case ("acting" | "doing", _, inner) | ("where", inner, _):
            return _verbs(inner)
        case ("if" | "outcome" | "only_if" | "instead_if", *_):
            return [node, node]
    return [node[0]]


def _amend(node: Node, change: Node) -> Node:
    """The node with the change made wherever it applies, which must be somewhere."""
    if not any(change(each) is not None for each in walk(node)):
        raise RefusalError("a sentence leans on one that isn't there")

    def amended(each: Node) -> Node:
        if (new := change(each)) is not None:
            return new
        return type(each)(map(amended, each)) if isinstance(each, tuple | list) else each

    return amended(node)
