"""Every play that the project's scenarios call illegal is explained by a rule, and for many the rule is stated here."""

import re
from dataclasses import replace
from functools import cache

import pytest
import yaml

from asking import ROOT
from mtgasp.cards import Pool
from mtgasp.engine.machine import Machine
from mtgasp.errors import MtgAspError
from mtgasp.questions.explaining.why import explained
from mtgasp.questions.running import Run
from mtgasp.scenario.files import documents_in
from mtgasp.scenario.scenario import name_of, read_scenario
from mtgasp.scenario.script import Claim, Legality

# How the scenario's name starts, the play, the rule that it breaks, and any card that is responsible.
STATED = """
Three Oblivion Rings | activate: Plains | 104.1
Food Chain's mana casts only creatures | cast: Giant Growth | 106.6 | Food Chain
Restricted mana pays for no ability | activate: Izzet Signet | 106.6 | Mishra's Workshop
A tapped permanent can't pay {T} again | activate: Prodigal Pyromancer | 107.5
Only a tapped permanent can pay {Q} | activate: Patrol Signaler | 107.6
Reassembling Skeleton's ability works only | activate: held | 113.6
Another target must differ | {cast: Arc Trail, targets: [B, B]} | 115.3
Without abilities a face-down permanent | special: it | 116.2
Sorceries, creatures and lands wait | cast: Lava Spike | 117.1a | Shock
Your own upkeep is no time | cast: Lava Spike | 117.1a
A creature can't be sacrificed both for mana | {cast: Village Rites, by: A} | 118.3
A minus ability needs the counters | {activate: Garruk Wildspeaker, ability: "-4"} | 118.3
A missing cost is unpayable | cast: Costless Idol | 118.6
Coloured symbols are never discounted | cast: Lightning Bolt | 118.7a | Semblance Anvil
A kicker cost equal to the mana cost | {cast: Twice Over, using: [kicker]} | 118.8
Life can be paid down to 0 | {cast: Gut Shot, by: B} | 119.4
X in an additional cost reaches | {cast: Blood Golem, x: "7"} | 119.4
A new creature pays {T} only once | activate: Prodigal Pyromancer | 302.6
Tapped, new and defender creatures | attack: [Hill Giant] | 302.6
A land played this turn can't attack or tap | attack: [Mutavault] | 302.6
On another player's turn only instants | {play: Mountain, by: B} | 305.1
Exploration allows a second land | play: Island | 305.2 | Exploration
A land skips the stack | cast: Forest | 305.9
A skipped combat phase | attack: [Grizzly Bears] | 506.1
Tapped, new and defender creatures | attack: [Grizzly Bears] | 508.1a
Each attacker picks an opponent | attack: [{creature: Grizzly Bears, defender: A}] | 508.1b
A restriction beats a requirement | attack: [engine] | 508.1c | Pacifism
Two creatures that can't attack alone | attack: [first] | 508.1c
A creature that must attack does so only | attack: [] | 508.1d | Juggernaut
Each attacker is paid for | attack: [Llanowar Elves] | 508.1h | Propaganda
A blocker must be untapped | block: [{creature: Gray Ogre, attacker: Grizzly Bears}] | 509.1a | Gray Ogre
An adjective belongs to its own | block: [{creature: Nyxborn Courser, attacker: Temple Thief}] | 509.1b
Lure draws every creature | block: [] | 509.1c | Lure
A spell with no legal target | cast: Doom Blade | 601.2c
A mode without a legal target | {cast: Abrade, modes: ["2"]} | 601.2c
Any target means a creature | {cast: Shock, targets: [Sol Ring]} | 601.2c | Sol Ring
Lodestone Golem's tax is added | cast: Lava Spike | 601.2f | Lodestone Golem
Two Signets alone make nothing | cast: Opt | 601.2h
A colourless symbol takes only | cast: Spatial Contortion | 601.2h
Rule of Law counts each player's own spells | cast: Shock | 601.3 | Rule of Law
A ban beats a permission | cast: Grizzly Bears | 601.3 | Silent Law
Flashback casts from the graveyard | cast: Shock | 601.3
A token has only what its maker gives it | activate: {token: "true"} | 602.1
Only its controller activates | {activate: Prodigal Pyromancer, by: A} | 602.2
A once-a-turn ability is fresh | activate: Rootwalla | 602.5b
Equip has sorcery timing | activate: Bonesplitter | 602.5d
Two Oaths of Teferi | activate: Jace Beleren | 606.3
Cards in graveyards can lose their abilities | activate: Reassembling Skeleton | 613.1f | Yixlid Jailer
Choose two takes exactly two | {cast: Kolaghan's Command, modes: ["4"]} | 700.2
Choose two takes exactly two | {cast: Kolaghan's Command, modes: ["4", "4"]} | 700.2d
A goaded creature attacks someone other | attack: [{creature: Hill Giant, defender: B}] | 701.15b
Tapped, new and defender creatures | attack: [Wall of Wood] | 702.3b
Only flying or reach blocks | block: [{creature: Grizzly Bears, attacker: Wind Drake}] | 702.9b | Wind Drake
Hexproof stops opponents | {cast: Shock, by: B, targets: [Gladecover Scout]} | 702.11b | Gladecover Scout
Protection stops targeting | {cast: Doom Blade, targets: [White Knight]} | 702.16b | White Knight
A creature can't block one that has protection | block: [{creature: Scathe Zombies, attacker: White Knight}] | 702.16f
Hexproof stops opponents | {cast: Giant Growth, targets: [Elvish Lookout]} | 702.18a | Elvish Lookout
Split second leaves only mana abilities | cast: Shock | 702.61a
Menace allows no blockers | block: [{creature: Grizzly Bears, attacker: Boggart Brute}] | 702.111b
Crew takes any creatures | {activate: Renegade Freighter, by: B} | 702.122a
""".strip().splitlines()


def illegal_claims():
    """Each scenario up to a claim that a play is always illegal, with that claim. Families have no one reason."""
    pool = Pool()
    files = [*ROOT.glob("tests/scenarios/**/*.yaml"), *ROOT.glob("examples/*.yaml")]
    for file in sorted(each for each in files if each.parent.name != "rulings"):
        texts = file.read_text(encoding="utf-8").split("\n---\n")
        chosen = [each for each in texts if "illegal:" in each and not re.search(r"one_of|maybe:|\d\.\.\d", each)]
        for document in (document for text in chosen for document in documents_in(text, file.name)):
            try:
                scenario = read_scenario(document, pool)
            except MtgAspError:
                continue  # test_scenarios.py fails for it.
            for place, step in enumerate(steps := scenario.script.steps):
                is_claim = isinstance(step.action, Claim) and step.action.quantifier == "always"
                for claim in step.action.conditions if is_claim else ():
                    if isinstance(claim.test, Legality) and not claim.test.legal:
                        script = replace(scenario.script, steps=steps[:place])
                        yield name_of(document), replace(scenario, script=script), claim


@cache
def explanations():
    machine, claims = Machine(), list(illegal_claims())

    def explanation(scenario, claim):
        run = Run(scenario)
        yield from run.script(machine.catalog)
        return (yield from explained(run.states, run.setting, claim.test))

    found = machine.run_all(explanation(scenario, claim) for _, scenario, claim in claims)
    return [
        (name, claim.written.plain()["illegal"], each) for (name, _, claim), each in zip(claims, found, strict=True)
    ]


def test_every_illegal_play_has_a_rule():
    assert len(explanations()) > 150
    assert [(name, play) for name, play, why in explanations() if not (why.holds and why.rules)] == []


@pytest.mark.parametrize("row", STATED, ids=lambda row: row[:40])
def test_the_rule_is_the_one_that_is_broken(row):
    start, play, rule, *cards = row.split(" | ")
    why = next(why for name, each, why in explanations() if name.startswith(start) and each == yaml.safe_load(play))
    assert rule in why.rules, why.text
    assert set(cards) <= set(why.cards), why.text
