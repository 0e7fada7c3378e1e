"""A line of text becomes abilities in a store."""

import re
from dataclasses import replace
from itertools import accumulate

from mtgasp import terms
from mtgasp.oracle import effects, grammar, instructions, readers
from mtgasp.oracle.bounds import with_bounds
from mtgasp.oracle.discourse import join
from mtgasp.oracle.handlers import facts_of
from mtgasp.oracle.keywords import KEYWORDS, PREDEFINED_TOKENS, VARIANTS, as_printed
from mtgasp.oracle.keywords.definition import is_fact
from mtgasp.oracle.keywords.tokens import BACK_FACES
from mtgasp.oracle.payments import cost
from mtgasp.oracle.produces import effect_facts, payment_marks
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Holder, Referent, Scope
from mtgasp.oracle.statics import static_ability
from mtgasp.oracle.store import Store, is_id
from mtgasp.oracle.text import NAME, tokenize
from mtgasp.oracle.tidy import tidy
from mtgasp.oracle.tree import Cost, Event, Keyword, Node, Quoted, RefusalError, Token, chain, in_order, is_a, walk
from mtgasp.oracle.type_names import SUBTYPE_KINDS, constant

readers.register()

_NEVER = ("condition", 0)
_OWN_ZONES: dict[Node, str] = {
    "cast": "stack",
    "to_graveyard": "graveyard",
    "library_to_graveyard": "graveyard",
    "elsewhere_to_graveyard": "graveyard",
    "leaves_graveyard": "graveyard",
}


def card_prefix(name: str) -> str:
    return "_".join(filter(None, ["c", constant(name)[:40].strip("_")]))


class Builder:
    """Builds the abilities of one kind of card."""

    def __init__(self, holder: Holder, store: Store, granted: bool = False) -> None:
        self.holder, self.store, self.granted = holder, store, granted

    def scope(self) -> Scope:
        return Scope(self.holder, self.store, self._nested, instructions.finish, cost)

    def line(self, abilities: list[Node]) -> list[str]:
        """What acts only before the game, or on what is hidden, is still an ability: one that never applies."""
        built = [facts for each in abilities for facts in self._any(each)]
        return [self.store.add("a", facts or [_NEVER]) for facts in built]

    def _any(self, node: Node) -> list[list[Node]]:
        if is_a(node, "only_with"):
            return [[*facts, node[1]] for facts in self._any(node[2])]
        if is_a(node, "if_chosen"):
            return [_provided(("chose_word", node[1]), facts) for facts in self._any(node[2])]
        return self._keyword(node) if isinstance(node, Keyword) else self._abilities(node)

    def spell(self, lines: list[list[Node]]) -> str:
        scope = self.scope()
        sentences = [sentence for line in lines for sentence in line]
        effect = instructions.finish(join(sentences, list(accumulate(map(len, lines)))), scope)
        scope.facts[:] = with_bounds(scope.facts, effect)
        return self.store.add("a", [("spell",), *effect_facts(effect, scope, mana=False), *scope.facts])

    def _nested(self, node: Keyword | Quoted | Token, granted: bool = True) -> list[str]:
        builder = Builder(Holder(), self.store, granted and not isinstance(node, Token))
        if isinstance(node, Token):
            return [builder.token(node)]
        if isinstance(node, Keyword):
            if not KEYWORDS[node.name].grantable:
                raise RefusalError(f"{node.name} can't be granted")
            return builder.line([node])
        if NAME in node.text.replace(f"named {NAME}", ""):
            raise RefusalError("a granted ability names the card that grants it")
        return builder.line(grammar.parse("line", tokenize(_ended(_requoted(node.text)))))

    def token(self, token: Token) -> str:
        """111.4: unless it is given a name, it is named for its subtypes."""
        types, abilities, backs = token.types, token.abilities, []
        if token.size == ("x", "x"):
            raise RefusalError("X has no meaning there")
        predefined = [name for name in token.subtypes if name in PREDEFINED_TOKENS]
        if not types:
            if predefined != token.subtypes or len(predefined) != 1:
                raise RefusalError("no such predefined token")
            types, abilities = [SUBTYPE_KINDS[predefined[0]]], [Quoted(PREDEFINED_TOKENS[predefined[0]]), *abilities]
            backs = [BACK_FACES[name] for name in predefined if name in BACK_FACES]
        if token.name is not None and NAME in token.name:
            raise RefusalError("a token named for the card")
        name = token.name or " ".join([*token.subtypes, "Token"])
        ids = [
            a
            for each in abilities
            for a in (self.line([each]) if isinstance(each, Keyword) else self._nested(_of_maker(each), granted=False))
        ]
        facts: list[Node] = [("printed_name", terms.quote(name)), ("printed_mana_value", 0)]
        facts += [("printed_type", each) for each in types] + [("printed_supertype", each) for each in token.supertypes]
        facts += [("printed_subtype", SUBTYPE_KINDS[each], constant(each)) for each in token.subtypes]
        facts += [("printed_color", each) for each in token.colors]
        facts += [("back_face", self.token(grammar.parse("token_description", tokenize(each)))) for each in backs]
        if "creature" in types or token.size:
            defining = [list(self.store.entries[each]) for each in ids if ("defining",) in self.store.entries[each]]
            if not token.size and sum(is_a(each, "set_power", "set_toughness") for each in walk(defining)) != 2:
                raise RefusalError("a creature token needs power and toughness")
            facts += zip(("printed_power", "printed_toughness"), token.size or (0, 0), strict=True)
        facts += [("printed_ability", number, ability) for number, ability in enumerate(ids, 1)]
        return self.store.add(card_prefix(name), facts)

    def _keyword(self, keyword: Keyword) -> list[list[Node]]:
        definition, argument = KEYWORDS[keyword.name], keyword.argument
        texts = (*([definition.facts] if definition.facts else []), *definition.texts)
        values: dict[str, Node] = {}
        if isinstance(argument, dict):
            values, argument = dict(argument), argument.get("cost", argument.get("$"))
            texts = (VARIANTS[keyword.name],) if keyword.name in VARIANTS else texts
        if isinstance(argument, Cost):
            values["cost_item"] = argument.parts
        abilities: list[list[Node]] = []
        for part in texts:
            items = (part,) if isinstance(part, str) else part
            facts = self._written_facts([each for each in items if is_fact(each)], argument)
            lines = [grammar.parse_definition("line", each, values, argument) for each in items if not is_fact(each)]
            abilities += [[*self._ability(each), *facts] for line in lines for each in line] or [facts]
        name = terms.quote(as_printed(keyword.name))
        return [[*facts, ("named_keyword", name)] for facts in abilities or [[_NEVER]]]

    def _written_facts(self, facts: list[str], argument: Node) -> list[Node]:
        """`$` is the argument, and `$1`, `$2`... its members if it is a list."""
        scope = self.scope()

        def filled(term: Node) -> Node:
            if not isinstance(term, str) or term[0] != "$":
                return None
            return resolve(argument[int(term[1:]) - 1] if term[1:] else argument, scope)

        return [terms.rewrite(terms.parse(fact), filled) for fact in facts]

    def _abilities(self, node: Node) -> list[list[Node]]:
        try:
            return _one_replacement_each(self._ability(node))
        except RefusalError:
            # Where a pronoun means a different role in each event, each event gets an ability of its own.
            if not is_a(node, "triggered") or len(node[1]) < 2 or ("once_each_turn",) in walk(node):
                raise
            split = [self._ability(("triggered", [event], *node[2:])) for event in node[1]]
            if any(("once_per_batch",) in facts for facts in split) and len(
                {str(event.name) for event in node[1]}
            ) < len(split):
                raise
            return split

    def _ability(self, node: Node) -> list[Node]:
        scope = self.scope()
        facts: list[Node]
        match node:
            case _ if handler := facts_of.of(node):
                facts = handler(node, scope)
            case ("activated", price, sentences):
                paid = cost(price, scope, named=True)
                facts = self._effect(sentences, scope, activated=True)
                facts.insert(0, ("activated", self._without_unread(paid, facts)))
                facts += payment_marks([part for _, part in self.store.entries[paid]], facts)
            case ("triggered", events, condition, sentences):
                scope.triggered = True
                facts = effects.trigger_facts(events, scope) + self._zone(events)
                if is_a(condition, "as_it_was_then"):
                    facts.append(("while", resolve(condition[1], scope)))
                elif condition is not None:
                    facts.append(("condition", self._intervening(condition, scope)))
                facts += self._effect(sentences, scope, activated=False)
            case ("state_triggered", state, condition, sentences):
                scope.clause += 1
                facts = [("state_trigger", resolve(state, scope))]
                if condition is not None:
                    raise RefusalError('a state trigger with an intervening "if"')
                facts += self._effect(sentences, scope, activated=False)
            case ("as_enters" | "as_attacks" as moment, sentences):
                scope.mention(scope.me)
                scope.entering = moment == "as_enters"
                effect = tidy(instructions.finish(join(sentences), scope), self.store)
                entering = ("replaces", ("would", "enters", "self", "anything"), ("first", effect))
                facts = [entering if scope.entering else ("as_attacks", effect)]
            case ("static", ("keeping_types", inner)):
                facts = static_ability(join([inner, "still_a_land"])[1][0], scope, self.granted)
            case _:
                facts = _for_each_defender(static_ability(node[1], scope, self.granted))
        if scope.preparations:
            raise RefusalError("a choice where none can be made")
        return facts + scope.facts

    def _without_unread(self, price: str, facts: list[Node]) -> str:
        """A variable that nothing reads would keep equal positions apart."""
        read = [node[1] for node in walk(facts) if is_a(node, "var")]
        read += [
            n[1] for each in walk(facts) if is_id(each) for n in walk(list(self.store.entries[each])) if is_a(n, "var")
        ]
        paid = [part for _, part in self.store.entries[price]]
        kept = [(*part[:4], "none") if is_a(part, "give") and part[4] not in read else part for part in paid]
        return self.store.add("k", [("cost", part) for part in kept])

    def _intervening(self, condition: Node, scope: Scope) -> Node:
        scope.clause += 1
        test = scope.weighed(resolve(condition, scope))
        # "If a creature ... died this turn, put that card": each such card.
        if is_a(test, "times_this_turn") and test[1] == "dies":
            cards = ("successors", ("this_turn", *test[1:]))
            scope.mention(Referent(cards, ("unsure",), frozenset({"card"}), "graveyard"), faint=True)
        return test

    def _zone(self, events: list[Event]) -> list[Node]:
        """113.6k: a trigger that can't happen on the battlefield works where it can."""
        zones = set()
        for event in events:
            if event.subject == "self" and (event.name == "discarded" or is_a(event.name, "activates")):
                zones.add("anywhere")
            elif event.subject == ("kept", "haunted"):  # 702.55c
                zones.add("exile")
            else:
                zones.add(_OWN_ZONES.get(event.name, "battlefield") if event.subject == "self" else "battlefield")
        if len(zones) > 1:
            raise RefusalError("its events happen in different zones")
        return [("works_in", zone) for zone in zones if zone != "battlefield"]

    def _effect(self, sentences: list[Node], scope: Scope, activated: bool) -> list[Node]:
        restrictions = [each for sentence in sentences if is_a(sentence, "restricted") for each in sentence[1]]
        if not activated and any(each[0] not in ("once_each_turn", "spend_on_upkeep") for each in restrictions):
            raise RefusalError("only an activated ability can be restricted so")
        # They are tested before the cost is paid.
        before = replace(self.scope(), facts=scope.facts)
        before.mention(before.me)
        limits = [resolve(each, before) for each in restrictions]
        conditions = [each[1] for each in limits if each[0] == "condition"]
        limits = [each for each in limits if each[0] != "condition"]
        if conditions:
            limits.append(("condition", conditions[0] if len(conditions) == 1 else ("both", *conditions)))
        effect = instructions.finish(join([each for each in sentences if not is_a(each, "restricted")]), scope)
        opening = [fact[1] for fact in scope.facts if fact[0] == "opening"]
        scope.facts[:] = with_bounds([fact for fact in scope.facts if fact[0] != "opening"], effect)
        return limits + effect_facts(in_order(*opening, effect), scope)


def _of_maker(ability: Quoted) -> Quoted:
    """201.5a: in a token's text, the card's name means the permanent that made it."""
    return Quoted(ability.text.replace(f"counters on {NAME}", "counters on its maker"))


def _requoted(text: str) -> str:
    """An ability within a quoted ability is in single quotation marks."""
    return re.sub(r"(?<= )'([A-Z{~].*?[.}])'", r'"\1"', text)


def _ended(text: str) -> str:
    return text if text.endswith('."') else text.rstrip(".,") + "."


def _provided(test: Node, facts: list[Node]) -> list[Node]:
    kind = "while" if any(fact[0] == "trigger" for fact in facts) else "condition"
    if not any(is_a(fact, "trigger", "modifies", "rule", "replaces") for fact in facts):
        raise RefusalError("that kind of ability can't depend on a choice")
    tests = [test, *(fact[1] for fact in facts if fact[0] == kind)]
    return [*(fact for fact in facts if fact[0] != kind), (kind, chain("both", tests))]


def _for_each_defender(facts: list[Node]) -> list[Node]:
    """508.5: a restriction on attacking that reads the defending player is read for each who could be attacked."""
    rules, conditions = ([fact for fact in facts if fact[0] == kind] for kind in ("rule", "condition"))
    if (
        len(facts) == 2
        and conditions
        and rules
        and rules[0][2] == "cant_attack"
        and "defending_player" in walk(conditions)
    ):
        return [("rule", rules[0][1], ("cant_attack_if", conditions[0][1]))]
    return facts


def _one_replacement_each(facts: list[Node]) -> list[list[Node]]:
    """614.5: "enters tapped with a counter" is two effects, each of which gets its turn."""
    rest = [fact for fact in facts if fact[0] != "replaces"]
    return [[fact, *rest] for fact in facts if fact[0] == "replaces"] or [facts]
