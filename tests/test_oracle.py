"""The Oracle compiler, on custom cards. Expected facts follow from the text and docs/vocabulary.md."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mtgasp.card import Card, CardText
from mtgasp.errors import InvalidError, UnsupportedError
from mtgasp.oracle import compile_card, compile_token, counter_kind, parse_mana
from mtgasp.oracle.check import check_ability
from mtgasp.oracle.scope import Holder
from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import RefusalError
from mtgasp.oracle.vocabulary import VOCABULARY
from mtgasp.terms import functor, parse, quote, show

CREATURES = "permanent(creature)"


def spell(text: str) -> Card:
    return compile_card(CardText("Trial", "Sorcery", "{X}{R}", text))


def creature(text: str) -> Card:
    return compile_card(CardText("Orla, Test Pilot", "Legendary Creature — Elf", "{1}{G}", text, "2", "3"))


def said(card: Card) -> set[str]:
    """The facts without the id that each describes, and with `A`, `K` or `C` for other ids."""
    facts = (show((fact[0], *fact[2:])).removesuffix("()") for fact in card.facts)
    return {re.sub(r"\b([akc])_\w*[0-9a-f]{12}", lambda name: name[1].upper(), fact) for fact in facts}


SPELLS = {
    "Trial deals 7 damage to target creature.": ["effect(damage(self,target(1),7))", f"target(1,1,1,{CREATURES})"],
    "Destroy target land. It can't be regenerated.": ["effect(destroy(target(1),denied))"],
    "Exile target artifact. Its owner gains life equal to its mana value.": [
        "effect(then(move(target(1),exile,none),gain_life(owner_of(target(1)),stat(mana_value,target(1)))))"
    ],
    "Exile target land, then return it to the battlefield tapped under its owner's control.": [
        "effect(then(move(target(1),exile,1),move(var(1),battlefield(owner,tapped),none)))"
    ],
    "Kicker {9}\nTrial deals 1 damage to each opponent. If this spell was kicked, it deals 8 damage instead.": [
        "effect(if(paid(kicker),damage(self,opponent,8),damage(self,opponent,1)))"
    ],
    "Each opponent sacrifices three lands of their choice.": [
        "effect(then(choose(opponent,1,3,3,and(permanent(land),controlled_by(var(chooser)))),"
        "sacrifice(opponent,var(1))))"
    ],
    "Draw five cards, then you gain X life, where X is the number of cards in your hand.": [
        "effect(then(draw(you,5),gain_life(you,count(and(zone(hand),owned_by(you))))))"
    ],
    "All creatures get +X/+0 until end of turn.": [
        f"effect(then(select(1,{CREATURES}),then(let(2,x),start(A,end_of_turn))))",
        "modifies(var(1),boost(number(2),0))",
        "captures(var(2))",
    ],
    "Choose one or both —\n• Tap target land.\n• Target player mills nine cards.": [
        "modes(1,2)",
        "target_if(2,mode(2))",
    ],
    "Tap target Elf. Untap another target Elf.": ["distinct(2,1)"],
    "Tap target land or creature with reach.": [
        'target(1,1,1,and(zone(battlefield),or(type(land),and(type(creature),keyword("reach")))))'
    ],
    "You may pay {7}. If you do, reveal the top card of your library. If it's an Elf card, put it into your hand. "
    "Otherwise, exile it.": [
        "effect(may_pay(you,K,then(lift(you,1,1),then(if(count(and(var(1),and(subtype(elf),non(token)))),"
        "move(and(var(1),lifted),hand,none),move(and(var(1),lifted),exile,none)),move(and(var(1),lifted),top,none))),"
        "nothing))"
    ],
    "Kicker {1}\nTap target Elf. If this spell was kicked, it deals 2 damage to you.": [
        "effect(then(tap(target(1)),if(paid(kicker),damage(self,you,2),nothing)))"
    ],
    "You may discard a card, then scry 3.": [
        "effect(may(you,then(choose(you,1,1,1,and(zone(hand),owned_by(you))),"
        "if(count(var(1)),then(discard(var(1)),scry(you,3)),nothing)),nothing))"
    ],
    "You may discard four cards. If you do, scry 6.": ["effect(may_pay(you,K,scry(you,6),nothing))"],
}
CREATURE_TEXTS = {
    "Reach, ward {7}": ["keyword(reach)", 'named_keyword("ward")', "cost(generic(7))"],
    "When Orla dies, return it to its owner's hand. You gain life equal to its power.": [
        "effect(then(move(successor(self),hand,none),gain_life(you,stat(power,self))))"
    ],
    "Whenever another Elf dies, this creature deals 5 damage to its controller.": [
        "trigger(on(dies,and(subtype(elf),non(self)),anything))",
        "effect(damage(self,controller_of(subject),5))",
    ],
    "Whenever Orla, Test Pilot attacks, you may pay {5}. If you do, tap target land. Put a wax counter on it.": [
        'effect(may_pay(you,K,then(tap(target(1)),put_counters(target(1),"wax",1)),nothing))'
    ],
    "{T}: Add {R}{R}. If you control an Island, add {U} instead. You lose 3 life.": [
        "produces(depending(count(and(zone(battlefield),and(subtype(island),controlled_by(you)))),"
        "mana(0,1,0,0,0,0),mana(0,0,0,2,0,0)))",
        "rider(lose_life(you,3))",
    ],
    "{6}: Return this card from your graveyard to your hand.": ["works_in(graveyard)"],
    "Whenever a land enters, sacrifice it at the beginning of the next end step.": [
        "effect(then(select(1,subject),start(A,forever)))",
        "effect(sacrifice(you,var(1)))",
        "used_up",
    ],
    "If an effect would put one or more counters on an Elf, it puts twice that many of those counters on it instead.": [
        "effects_only"
    ],
    "Whenever a Sliver deals damage to a creature, tap that creature.": ["effect(tap(other))"],
    "Whenever a Sliver deals damage to a creature, untap that Sliver.": ["effect(untap(subject))"],
    "Whenever Orla attacks, you may remove two wax counters from it. If you do, scry 1.": [
        "effect(may_pay(you,K,scry(you,1),nothing))"
    ],
    "Orla is colorless.": ["defining", "modifies(self,clear_colors)"],
    "{T}: Sacrifice Orla unless it attacked this turn.": [
        "effect(if(negate(times_this_turn(attacks,self,anything)),sacrifice(you,self),nothing))"
    ],
    "{T}: Detain each Elf.": ["rule(var(1),cant_block)"],
    "{T}: Each opponent discards a card at random.": [
        "effect(then(for_each(2,opponent,choose(chance,1,1,1,and(zone(hand),owned_by(var(2))))),discard(var(1))))"
    ],
    "Whenever an Archer deals damage to a creature, that Archer deals 1 damage to that creature's controller.": [
        "effect(damage(subject,controller_of(other),1))"
    ],
    "Whenever a Warrior deals damage to a creature, tap that creature at end of combat.": [
        "effect(then(select(1,other),start(A,forever)))"
    ],
    "Intimidate": [
        "rule(self,cant_be_blocked_by(and(or(non(type(artifact)),non(type(creature))),"
        "or(non(type(creature)),non(shares_color(self))))))"
    ],
    "If you tap an Elf for mana, it produces five times as much of that mana instead.": [
        "replaces(would(tapped_for_mana,subtype(elf),you),multiply(5))"
    ],
}


@pytest.mark.parametrize("text", SPELLS)
def test_spell(text: str) -> None:
    assert set(SPELLS[text]) <= said(spell(text))


@pytest.mark.parametrize("text", CREATURE_TEXTS)
def test_creature(text: str) -> None:
    assert set(CREATURE_TEXTS[text]) <= said(creature(text))


@pytest.mark.parametrize(
    "line",
    [
        "When Orla enters, draw a card and sing.",
        "When Orla enters, draw X cards.",
        "{T}: Untap it. That player draws a card.",
        "{T}: Look at the top six cards of your library.",
        "{T}: Look at the top six cards of target opponent's library, then put them back in any order.",
        "{T}: Search your library for an Elf card and put it into your hand.",
        "{T}: Target player adds {G}. Destroy target land that target player controls.",
        "{T}: You gain life equal to an opponent's life total.",
        "{T}: Tap target land. Each player sacrifices a creature, then gains life equal to its mana value.",
        "{T}: Add one mana of the chosen color.",
        "Whenever one or more Elves die, you gain life equal to its power.",
        "Whenever you reveal a card, you gain 1 life.",
        "{T}: Target creature loses flying or reach until end of turn.",
        "{T}: Discard any number of cards at random.",
        "{T}: You may exile two cards from your graveyard.",
        "{T}: Each player chooses a color.",
        "{T}: Destroy target creature with toughness greater than its mana value.",
        "{T}: Tap target untapped Elf or Goblin creature.",
        "{T}: Target spell becomes an artifact.",
        "{T}: Target creature deals 1 damage to another target creature. Then sacrifice it.",
        "{T}: Target opponent reveals their hand. Choose a card from it. Exile those cards.",
        "{T}: You may pay {1}. When you do, draw a card. You gain 1 life.",
        "Sacrifice two lands: Draw three cards, then discard one of them.",
        "Sacrifice a land, Sacrifice a land: Draw a card.",
        "Whenever an Elf dies, you may sacrifice Orla. If you do, return that card to the battlefield.",
        "Orla has flash as long as you control an Elf.",
        "{T}: Tap target Elf. When that creature dies, if it has a wax counter on it, draw a card.",
        "Whenever an Elf dealt damage by Orla this turn dies, put a +1/+1 counter on that creature.",
        "{T}: Target Elf gets +1/+1 until end of turn. It gets +2/+2 instead if you control a Goblin.",
        "{T}: Sacrifice a creature. Sacrifice a land. You gain life equal to the sacrificed creature's power.",
        "Whenever Orla is dealt damage, each opponent loses 1 life and you gain that much life.",
        "Whenever Orla becomes the target of a spell, counter it.",
        "Whenever you cast an Adventure instant or sorcery spell, draw a card.",
        "{T}: Choose a permanent you control. Tap target creature if it shares a color with that permanent.",
        "{T}: Target creature gains split second until end of turn.",
        "When Orla enters, exile target spell until Orla leaves the battlefield.",
        "Elves can't be blocked as long as defending player controls an artifact.",
        "{T}: You lose 2 life if Orla is attacking. Otherwise, each opponent loses that much life.",
        "{T}: Exile target creature card from your graveyard with a wax counter on it.",
        "{T}: Exile target Elf. For as long as it remains exiled, you may play it if you control an Elf.",
        "{T}: Flip a coin. If you win the flip, tap target Elf. If you lose the flip, destroy it.",
    ],
)
def test_refusal_quotes_the_line(line: str) -> None:
    with pytest.raises(UnsupportedError) as refusal:
        creature(f"Reach\n{line}")
    assert "Orla, Test Pilot" in str(refusal.value)
    assert f'"{line}"' in str(refusal.value)


@pytest.mark.parametrize(
    ("card", "error"),
    [
        (CardText("N", "Instant", "{R"), InvalidError),
        (CardText("N", "Instant", "{Q}"), InvalidError),
        (CardText("N", "Gadget"), InvalidError),
        (CardText("N", "Creature — Elf"), InvalidError),
        (CardText("N", "Creature", power="big", toughness="1"), InvalidError),
        (CardText("N", "Creature", power="*", toughness="1"), UnsupportedError),
        (CardText("N", "Instant", text="Kicker {1}\nKicker {2}"), UnsupportedError),
        (CardText("N", "Instant", text="Draw 99999999999 cards."), UnsupportedError),
        (CardText("N", "Instant", text="Draw a card. " * 3000), UnsupportedError),
    ],
)
def test_bad_card(card: CardText, error: type[Exception]) -> None:
    with pytest.raises(error, match=r"^N: "):
        compile_card(card)


@pytest.mark.parametrize("name", ['"). a :- b. %', "火", "", "Flying", "(a+", "back\\slash\n"])
def test_any_name_stays_text(name: str) -> None:
    card = compile_card(CardText(name, "Artifact", text="Flying"))
    assert re.fullmatch(r"c_[a-z0-9_]+", card.id)
    assert ("printed_name", card.id, quote(name)) in card.facts


@pytest.mark.parametrize(
    "text",
    [
        "During your turn, Orla's power is equal to your life total.",
        'Elves have "This creature\'s power is equal to your life total."',
    ],
)
def test_conditional_or_granted_ability_defines_nothing(text: str) -> None:
    facts = said(creature(text))
    assert "modifies(self,set_power(stat(life,you)))" in facts
    assert "defining" not in facts


def test_abilities_match_their_facts() -> None:
    card = creature("Reach, haste (A reminder.)\n{T}: Create a Treasure token.")
    numbered = {fact[2]: fact[3] for fact in card.facts if fact[:2] == ("printed_ability", card.id)}
    assert numbered == {number: ability.id for number, ability in enumerate(card.abilities, 1)}
    assert card.abilities[1].line == "Reach, haste"
    assert card.abilities[2].parts[0] == compile_token("Treasure").id


def test_described_token_is_the_one_created() -> None:
    token = compile_token("5/1 white Soldier creature with flying")
    assert set(token.facts) <= set(spell("Create a 5/1 white Soldier creature token with flying.").facts)


def test_symbols() -> None:
    assert parse_mana("{3}{R}") == (("generic", 3), ("pips", "r", 1))
    assert parse_mana("{0}") == (("generic", 0),)
    assert parse_mana("{X}{X}{2/W}{G/P}") == (("x", 2), ("hybrid", 1, "two", "w"), ("hybrid", 2, "g", "life"))
    assert (counter_kind("+1/+1"), counter_kind("Poison")) == (("pt", 1, 1), '"poison"')
    with pytest.raises(UnsupportedError):
        counter_kind("hone")


def test_import_is_light_and_ids_are_stable() -> None:
    script = (
        "import sys, mtgasp.oracle as oracle; assert 'parsy' not in sys.modules; "
        "print(oracle.compile_token('1/1 red and green Elf Warrior creature with prowess and ward {1}'))"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    "facts",
    [
        "spell effect(juggle(you))",
        "spell effect(draw(you))",
        "spell effect(draw(you,x))",
        "spell effect(tap(var(1)))",
        "spell effect(tap(subject))",
        "spell effect(tap(non(and(tapped,token))))",
        "spell effect(tap(compares(power,le,count(token))))",
        "spell effect(lift(you,1,1))",
        "spell target(1,1,1,player) target(2,1,1,controlled_by(target(1)))",
        "replaces(would(attacks,self,anything),prevent)",
        "replaces(would(dies,self,anything),multiply(2))",
    ],
)
def test_checker_refuses(facts: str) -> None:
    store = Store()
    with pytest.raises(RefusalError):
        check_ability(store.add("a", map(parse, facts.split())), store, Holder())


def test_vocabulary_is_documented() -> None:
    page = " ".join(each.read_text() for each in (Path(__file__).parent.parent / "docs").glob("vocabulary*.md"))
    documented = set(re.findall(r"\w+", page))
    words = {functor(word) for sort, entries in VOCABULARY.items() if sort != "Step" for word in entries}
    assert words - documented == set()
