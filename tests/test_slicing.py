"""Slicing, focus and batching change no answer, and every word that a card can say is read where it is said."""

import random
import re
from functools import cache

import pytest

from asking import ROOT
from benchmarks.batch import ask_all
from mtgasp.engine.analysis import Analysis, analyse
from mtgasp.engine.bits import holders, mask, members, sets_of
from mtgasp.engine.machine import Machine
from mtgasp.engine.patterns import phrases_in, signature
from mtgasp.engine.rulebook import rule_files
from mtgasp.engine.state import State
from mtgasp.engine.syntax import pattern_of, read_rules, term_of
from mtgasp.errors import MtgAspError
from mtgasp.oracle.vocabulary import INCLUDES, REPLACEMENTS, VOCABULARY
from mtgasp.questions.plays import legal_plays
from mtgasp.terms import functor, show
from mtgasp.verifying.reading import documents_under
from playing import MOST_STATES, continued, keys, starter_games, supported

READ_IN = {
    "Instruction": "do",
    "Reference": "do layers play triggers replace resolve settle attack block",
    "Property": "do layers play triggers replace resolve settle attack block search",
    "Selector": "do layers play triggers replace resolve settle attack block search",
    "Simple": "do layers play triggers replace resolve attack block aftermath",
    "Amount": "do layers play triggers replace resolve attack block aftermath",
    "Stat": "do layers play triggers replace resolve",
    "Variety": "do layers play",
    "Change": "layers",
    "Part": "play offer",
    "Verb": "play offer",
    "CostChange": "play",
    "Mana": "play offer do",
    "Palette": "play offer do",
    "CopyTargets": "copy",
}
"""The stages that must each read every word of a sort. Some stage must read those of the other sorts."""
ONLY_IN = {"own_mana_cost": "play", "target_count": "play", "just_produced": "play offer"}
PASSED_ON = {"untapped", "forever", "nothing", "subject", "other", "target", "var", "allowed"}
"""Words that mean "as usual", or that a rule for all bound references reads."""
ONLY_TESTED = {
    *("protected_from", "cant_play", "triggers_again"),
    *("spend_only", "cant_attack_these", "must_attack", "must_block", "hexproof_from", "attached_to_some"),
    *("on", "would", "protection", "changes_cost", "cant_be_blocked_by", "cant_block_these", "cant_cast", "search"),
    *("and", "or", "targets", "targets_only", "has_attached", "this_turn", "times_this_turn", "enchant", "attack_tax"),
}
"""Words whose selectors are tried on given objects, or are parts of another selector."""
RULES_ON_CARDS = (
    "aided_by",
    "triggers_again",
    "mutes",
    "costs_instead",
    "cant_enter",
    "has_flash",
    "may_be_spliced",
    "paid_with_any_color",
    "unpreventable",
    "unpreventable_in_combat",
)


def summary(run):
    return (yield from legal_plays(run)), keys((yield from run.outcomes()))


def differ(one, other):
    return str(one) != str(other) if isinstance(one, MtgAspError) else one != other


def test_scenarios_end_alike_without_slicing(starter):
    documents = random.Random(0).sample(list(documents_under([str(ROOT / "tests" / "scenarios")])), 20)
    sliced, whole = (list(ask_all(documents, summary, starter, Machine(slicing))) for slicing in (True, False))
    assert [one.name for one, other in zip(sliced, whole, strict=True) if differ(one.result, other.result)] == []


def again(move, machine):
    return (yield from summary((yield from continued(move.before, [move.step], machine))))


@pytest.mark.parametrize(("slicing", "batched", "count"), [(False, True, 20), (True, False, 50)])
def test_random_moves_end_alike(slicing, batched, count):
    moves = random.Random(0).sample([move for move in starter_games().moves if len(move.outcomes) < 5], count)
    usual, other = Machine(most_states=MOST_STATES), Machine(slicing, MOST_STATES)
    expected = usual.run_all(again(move, usual) for move in moves)
    procedures = (again(move, other) for move in moves)
    found = other.run_all(procedures) if batched else map(other.run, procedures)
    assert [move.document() for move, one, two in zip(moves, expected, found, strict=True) if differ(one, two)] == []


@cache
def analysis():
    return Analysis(read_rules(rule_files()))


@cache
def statements(stage=None):
    rules = [analysis().statements[number] for number in analysis().numbers(stage)] if stage else analysis().statements
    return [rule for rule in rules if not {functor(head) for head in rule.heads} & {"focus", "sought", "scans"}]


@cache
def words_read(stage=None):
    atoms = [atom for rule in statements(stage) for atom in rule.reads + rule.heads]
    phrases = [phrase for atom in atoms for phrase in (atom, *phrases_in(atom))]
    equated = [term for rule in statements(stage) for part in rule.body for group in part.equations for term in group]
    return {signature(phrase) for phrase in [*phrases, *phrases_in(("", *map(pattern_of, map(term_of, equated))))]}


def test_each_word_is_read_in_each_stage_that_can_meet_it():
    unread = [
        (word, stage)
        for sort, words in VOCABULARY.items()
        for word, arity in words
        for stage in ONLY_IN.get(word, READ_IN.get(sort, "")).split() or [None]
        if word not in PASSED_ON and (word, arity + sort.endswith("Fact")) not in words_read(stage)
    ]
    assert unread == []


def derived(predicate, place):
    """The words that some rule's head has at that place."""
    return {functor(head[place]) for rule in statements() for head in rule.heads if functor(head) == predicate}


def test_each_event_is_raised_and_noted():
    events = {word for word, _ in VOCABULARY["Event"]} - {"creates_tokens"}
    by_variable = {"combat_damage", "noncombat_damage", "scries", "surveils"}
    assert events - derived("occurs", 1) <= by_variable
    noting = " ".join(rule.text for rule in statements() if "noted" in map(functor, rule.heads))
    assert events - set(re.findall(r"\w+", noting)) == set()


def test_each_event_that_can_be_replaced_is_offered():
    assert REPLACEMENTS.keys() - derived("aspect", 2) <= {"combat_damage", "noncombat_damage", "tapped_for_mana"}


def test_each_rule_is_both_looked_for_and_obeyed():
    obeyed = {functor(atom[2]) for rule in statements() for atom in rule.reads if functor(atom) == "under"}
    heeding = (rule for rule in statements() if any(functor(head) == "heeds" for head in rule.heads))
    heeded = {functor(atom[3]) for rule in heeding for atom in rule.reads if functor(atom) == "rule"}
    read_directly = {"returns"}
    assert {word for word, _ in VOCABULARY["Rule"]} - (obeyed & heeded) <= read_directly


@cache
def words_of(sort):
    return VOCABULARY.get(sort, {}) | {k: v for inner in INCLUDES.get(sort, ()) for k, v in words_of(inner).items()}


def gathered(term, sort):
    """The selectors in a term whose matches are collected or counted."""
    word, *arguments = term if isinstance(term, tuple) else (term,)
    for argument, inner in zip(arguments, words_of(sort).get((word, len(arguments)), ()), strict=False):
        if inner == "Selector" and word not in ONLY_TESTED and functor(term[-1]) not in RULES_ON_CARDS:
            yield argument
        yield from gathered(argument, inner)


def anchored(selector):
    """Whether it says where its matches are. Only those are in focus, and objects that are gone match the others."""
    if (word := functor(selector)) in ("and", "or"):
        return (any if word == "and" else all)(map(anchored, selector[1:]))
    references = {word for word, _ in VOCABULARY["Reference"]}
    if word == "put_by":
        return anchored(selector[2])
    return word in {
        "zone",
        "permanent",
        "elsewhere",
        "ability",
        "this_turn",
        "successors",
        "damage_source",
        *references,
    }


def loose_selectors(cards):
    return [
        (card.name, fact[0], show(selector))
        for card in cards
        for fact in card.facts
        for sort in ("AbilityFact", "CostFact")
        for selector in gathered((fact[0], *fact[2:]), sort)
        if not anchored(selector)
    ]


def test_gathered_selectors_say_where_to_look(starter):
    assert loose_selectors(map(starter.card, supported(starter))) == []


def test_a_card_fact_cannot_depend_on_the_state(tmp_path):
    (rule := tmp_path / "rule.lp").write_text("printed_color(Card, r) :- object(_, Card, exile, _).")
    with pytest.raises(ValueError, match="printed_color"):
        analyse([*(ROOT / "asp" / "interface").glob("*.lp"), rule])


@pytest.mark.parametrize(("card", "loaded"), [("Giant Growth", False), ("Glorious Anthem", True)])
def test_an_effect_that_a_card_could_only_start_loads_no_rules(starter, card, loaded):
    machine, compiled = Machine(), starter.card(card)
    machine.catalog.mentions([compiled])
    state = State(frozenset([f"object(o0,{compiled.id},battlefield,p0)"]), 1).asked(("layers", 0, 0))
    rules, _ = machine.stages.program(state)
    assert any("boost(" in rule.plain for rule in rules) == loaded


@pytest.mark.parametrize("count", [1, 3, 40])
def test_transposing_sets(count):
    rng = random.Random(count)
    sets = [set(rng.sample(range(300), rng.randrange(20))) for _ in range(count)]
    held = holders(list(map(mask, sets)))
    assert {member: members(whom) for member, whom in held.items()} == {
        member: [place for place, each in enumerate(sets) if member in each] for member in set().union(*sets)
    }
    assert [set(members(each)) for each in sets_of(held, count)] == sets
