"""Play each supported card and its abilities, outside CI. Usage: every_card.py [NAME... | PART/PARTS]"""

import json
import random
import re
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from mtgasp.cards import Pool
from mtgasp.engine.identity import merged
from mtgasp.engine.machine import Machine
from mtgasp.engine.patterns import unifiable
from mtgasp.engine.rulebook import rule_files
from mtgasp.engine.search import Search
from mtgasp.engine.syntax import read_rules
from mtgasp.errors import LimitError, MtgAspError, UnsupportedError
from mtgasp.oracle.vocabulary import VOCABULARY
from mtgasp.terms import functor, show
from playing import MOST_STATES, action_of, asked, bound_memory, is_refusal, leftovers, loaded, lost_in_saving
from trials import PLAYED, trials

CARDS_AT_ONCE = 600
MOST_STATES_AGAIN = 20_000
"""For the second attempt at a trial that has more states than a batch allows."""
MOST_BRANCHES = 5
MOST_RESOLUTIONS = 8
_WAYS = ("face", "using", "modes", "may", "may_pay", "may_cast", "flip")
"""The decisions that lead to different parts of a card's text."""


@dataclass
class Record:
    """What became of one card's trials."""

    aims: set = field(default_factory=set)
    achieved: set = field(default_factory=set)
    refusals: set = field(default_factory=set)
    faults: list = field(default_factory=list)
    limited: bool = False

    @property
    def status(self):
        if self.faults:
            return "fault"
        if self.refusals:
            return "refused in part" if self.achieved else "always refused"
        return "limit" if self.limited else "played" if PLAYED in self.achieved else "found no way to be played"


class Walk:
    """A few of the lines of a trial: at each fork, one for each way through the card's text."""

    def __init__(self, run, chance):
        self.states, self.setting, self.chance, self.achieved = run.states[:1], run.setting, chance, set()

    def take(self, step):
        """Whether it could be taken. It is followed until the stack is empty."""
        ability = step.get("ability")
        action = action_of({key: value for key, value in step.items() if key != "ability"}, self.setting)
        if ability:
            action = replace(action, request=(*action.request, "some_abilities", ("ability", ability)))
        starts = yield from asked(self.states, self.setting, action, self._steer)
        if not (ends := (yield from self._ends(starts))):
            return False
        self.achieved.add(ability or (PLAYED if "it" in (step.get("cast"), step.get("play")) else None))
        for _ in range(MOST_RESOLUTIONS):
            self.achieved.update(each for state in ends for _, each in state.find("stack_ability"))
            if not (busy := list(filter(_has_stack, ends))):
                break
            ends = [state for state in ends if not _has_stack(state)]
            ends += yield from self._ends([state.asked(("proceed", "top")) for state in busy])
        self.states = self._some(ends)
        return True

    def _ends(self, starts):
        search = Search(starts, 0, self._steer)
        yield [search]
        return self._some(merged(search.ends))

    def _some(self, things):
        return things if len(things) <= MOST_BRANCHES else self.chance.sample(things, MOST_BRANCHES)

    def _steer(self, state, verdict):
        """Of a few answers that go one way, the one that does most. Once a line has forked twice, it forks no more."""
        ways = defaultdict(list)
        for answer in verdict.answers:
            ways[str([options for (_, decision), options in answer.choices.items() if decision in _WAYS])].append(
                answer
            )
        picked = [max(self._some(answers), key=lambda answer: len(answer.atoms)) for answers in ways.values()]
        forks = sum(any(decision in _WAYS for _, decision in fork.verdict.decisions) for fork in state.forks())
        return self._some(picked) if forks < 2 else [self.chance.choice(picked)]


def _has_stack(state):
    return "game_over" not in state.facts and any(scale == "stack" for _, scale, _ in state.find("rank"))


def _tried(trial, card, pool, machine):
    """The aims that it achieves, and what is wrong with the states that it leaves."""
    run = yield from loaded(trial.position, pool, machine)
    walk = Walk(run, random.Random(card.name))
    for step in trial.steps:
        if not (yield from walk.take(step)):
            return walk.achieved, []
    delayed = {fact[1] for fact in card.facts if fact[0] == "trigger" and functor(fact[2][1]) == "begins"}
    ends = walk.states
    if waiting := [state for state in ends if any(each in delayed for _, each, _ in state.find("lasting"))]:
        walk.states = waiting[:1]
        yield from walk.take({"until": {"turn": 5, "step": "upkeep"}})
        ends = ends + walk.states
    faults = list(leftovers(run.states[0], ends, run.setting))
    if settled := [state for state in ends if not state.find("stack_ability")]:
        fullest = max(settled, key=lambda state: len(state.facts))
        faults += filter(None, [(yield from lost_in_saving(fullest, run.setting, pool, machine))])
    return walk.achieved, faults


@cache
def _instructions_read():
    reads = (atom for rule in read_rules(rule_files()).statements for atom in rule.reads)
    patterns = defaultdict(set)
    for atom in reads:
        if functor(atom) in ("instruction", "running", "first_step") and isinstance(atom[2], tuple | str):
            patterns[functor(atom[2])].add(atom[2])
    return patterns


def _instructions_in(term, sort):
    word, *arguments = term if isinstance(term, tuple) else (term,)
    if sort == "Instruction":
        yield term
    for argument, inner in zip(arguments, VOCABULARY.get(sort, {}).get((word, len(arguments)), ()), strict=False):
        yield from _instructions_in(argument, inner)


def unread_instructions(card):
    """Those that no rule's body can match, arguments and all."""
    facts = [(fact[0], *fact[2:]) for fact in card.facts]
    said = {term for fact in facts for term in _instructions_in(fact, "AbilityFact")} - {"nothing"}
    return [
        show(term) for term in said if not any(unifiable(each, term) for each in _instructions_read()[functor(term)])
    ]


def records(cards, pool):
    """Each card's record, by name. A round runs the next trial for each aim that isn't yet achieved."""
    machine, found, plans, done = Machine(most_states=MOST_STATES), {}, [], set()
    roomy = Machine(most_states=MOST_STATES_AGAIN)
    for card in cards:
        record = found[card.name] = Record(faults=[f"no rule reads {each}" for each in unread_instructions(card)])
        plans += [(card, record, aim, options) for aim, options in trials(card)]
    for _, record, aim, _ in plans:
        record.aims |= {aim} - {None}
    while plans:
        due, following = [], []
        for card, record, aim, options in plans:
            if (aim is None or aim not in record.achieved) and (trial := next(options, None)):
                following += [(card, record, aim, options)] if aim else []
                if (text := json.dumps(trial.position | {"script": trial.steps})) not in done:
                    done.add(text)
                    due.append((card, record, trial, text))
        due.sort(key=lambda each: [next(iter(step)) for step in each[2].steps])
        results = list(machine.run_all(_tried(trial, card, pool, machine) for card, _, trial, _ in due))
        for (card, record, trial, text), first in zip(due, results, strict=True):
            [result] = roomy.run_all([_tried(trial, card, pool, roomy)]) if isinstance(first, LimitError) else [first]
            _note(record, result, text)
        plans = following
    return found


def _note(record, result, trial):
    if isinstance(result, LimitError):
        record.limited = True
    elif is_refusal(result):
        record.refusals.add(result.cause.partition("not modelled: ")[2])
    elif isinstance(result, MtgAspError):
        record.faults.append(f"{result.cause} in {trial}")
    else:
        record.achieved |= result[0] & record.aims
        record.faults += [f"{fault} in {trial}" for fault in result[1]]


def compiling(names, pool):
    for name in names:
        with suppress(UnsupportedError):
            yield pool.card(name)


def main(*arguments):
    bound_memory()
    pool, totals, reasons = Pool(), Counter(), Counter()
    share = re.fullmatch(r"(\d+)/(\d+)", " ".join(arguments) or "1/1")
    names = pool.names()[int(share[1]) - 1 :: int(share[2])] if share else arguments
    for start in range(0, len(names), CARDS_AT_ONCE):
        pool = Pool()
        for name, record in records(list(compiling(names[start : start + CARDS_AT_ONCE], pool)), pool).items():
            totals.update({record.status: 1, "abilities": len(record.aims - {PLAYED})})
            totals["abilities set off"] += len(record.achieved - {PLAYED})
            reasons.update(record.refusals)
            if missed := record.aims - record.achieved - {PLAYED}:
                print("not set off", name, *sorted(missed), sep="\t")
            if record.status != "played":
                print(record.status, name, *sorted(record.refusals), *record.faults[:1], sep="\t", flush=True)
    print(*(f"{count:6} {what}" for what, count in [*totals.most_common(), *reasons.most_common()]), sep="\n")
    return int(totals["fault"] > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
