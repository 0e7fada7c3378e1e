"""Counts of attacks, blocks and payments on random small boards, against a brute force of the rules."""

import random
from collections import Counter
from itertools import product

import pytest

from mtgasp.engine.machine import Machine
from mtgasp.errors import CheckError
from mtgasp.questions.declarations import declarations
from playing import loaded

BOARDS = 120
ATTACKERS = {
    "plain": "",
    "flier": "Flying",
    "menacing": "Menace",
    "luring": "All creatures able to block this creature do so.",
    "provoking": "This creature must be blocked if able.",
    "duelling": "This creature can't be blocked by more than one creature.",
}
BLOCKERS = {
    "idle": "",
    "reaching": "Reach",
    "dutiful": "This creature blocks each combat if able.",
    "shy": "This creature can't block alone.",
    "unable": "This creature can't block.",
}
RAIDERS = {
    "calm": "",
    "walled": "Defender",
    "eager": "This creature attacks each combat if able.",
    "timid": "This creature can't attack alone.",
    "torn": "This creature attacks each combat if able.\nThis creature can't attack alone.",
}
SOURCES = {
    "Mountain": (0, ["R"]),
    "Island": (0, ["U"]),
    "Forest": (0, ["G"]),
    "rg dual": (0, ["R", "G"]),
    "ur dual": (0, ["U", "R"]),
    "Sol Ring": (0, ["CC"]),
    "ur signet": (1, ["UR"]),
    "rg signet": (1, ["RG"]),
}
"""What each costs besides tapping, and what it can add."""
ALL_SOURCES = SOURCES | {
    "snowy peak": (0, ["r"]),
    "snowy isle": (0, ["u"]),
    "stone": (0, ["P"]),
    "workshop": (0, ["WW"]),
    "engine": (0, ["EE"]),
}
"""Snow mana is in lower case. The other new letters are colourless mana with the USES below."""
USES = {"P": ("Artifact", "ability"), "W": ("Artifact",), "E": ("ability",)}
MADE_UP = [
    {"name": "snowy peak", "type": "Snow Land — Mountain"},
    {"name": "snowy isle", "type": "Snow Land — Island"},
    {"name": "stone", "type": "Land", "text": "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."},
    {"name": "workshop", "type": "Land", "text": "{T}: Add {C}{C}. Spend this mana only to cast artifact spells."},
    {"name": "engine", "type": "Land", "text": "{T}: Add {C}{C}. Spend this mana only to activate abilities."},
    {"name": "rg dual", "type": "Land — Mountain Forest"},
    {"name": "ur dual", "type": "Land — Island Mountain"},
    {"name": "ur signet", "type": "Artifact", "text": "{1}, {T}: Add {U}{R}."},
    {"name": "rg signet", "type": "Artifact", "text": "{1}, {T}: Add {R}{G}."},
]


def creatures(texts):
    return [
        {"name": name, "type": "Creature", "power": 1, "toughness": 1, "text": text} for name, text in texts.items()
    ]


def counted(documents, stage, pool):
    def count(document):
        try:
            run = yield from loaded(document, pool, machine)
        except CheckError:
            return 0
        return len((yield from declarations(run, stage) if stage else run.outcomes()))

    machine = Machine()
    return list(machine.run_all(map(count, documents)))


def most_obedient(legal):
    """508.1d, 509.1c: of the declarations that break no restriction, those that obey the most requirements."""
    most = max(obeyed for obeyed, _ in legal)
    return len({declaration for obeyed, declaration in legal if obeyed == most})


def attacks(team, defenders):
    legal = []
    for aims in product([None, *defenders], repeat=len(team)):
        going = [(kind, aim) for kind, aim in zip(team, aims, strict=True) if aim]
        kinds = [kind for kind, _ in going]
        if "walled" not in kinds and kinds not in (["timid"], ["torn"]):
            legal.append((kinds.count("eager") + kinds.count("torn"), tuple(sorted(going))))
    return most_obedient(legal)


def blocks(attackers, team):
    legal = []
    for aims in product([None, *range(len(attackers))], repeat=len(team)):
        gangs = [
            (attacker, tuple(sorted(kind for kind, aim in zip(team, aims, strict=True) if aim == place)))
            for place, attacker in enumerate(attackers)
        ]
        blocking = [kind for _, gang in gangs for kind in gang]
        if "unable" in blocking or blocking == ["shy"] or any(evades(*each) for each in gangs):
            continue
        obeyed = blocking.count("dutiful") + sum(
            {"luring": len(gang), "provoking": bool(gang)}.get(attacker, 0) for attacker, gang in gangs
        )
        legal.append((obeyed, tuple(sorted(gangs))))
    return most_obedient(legal)


def evades(attacker, gang):
    ways = {"flier": set(gang) - {"reaching"}, "menacing": len(gang) == 1, "duelling": len(gang) > 1}
    return ways.get(attacker)


def fits(mana, symbol, use):
    """Whether one mana can pay one symbol, where 1 is generic."""
    return use in USES.get(mana, [use]) and (symbol in ("1", mana.upper()) or (symbol == "S" and mana.islower()))


def spent(pool, symbols, use):
    """Each pool that can be left by paying from this one."""
    pools = {pool}
    for symbol in symbols:
        pools = {each.replace(mana, "", 1) for each in pools for mana in set(each) if fits(mana, symbol, use)}
    return pools


def payments(sources, symbols, use):
    """The ways to pay that tap nothing needless, told apart by what is tapped and what is left in the pool."""
    reached, waiting = set(), [((), "")]
    while waiting:
        tapped, mana = each = waiting.pop()
        if each not in reached:
            reached.add(each)
            waiting += [
                (tuple(sorted([*tapped, name])), "".join(sorted(left + made)))
                for name in Counter(sources) - Counter(tapped)
                for left in spent(mana, "1" * ALL_SOURCES[name][0], "ability")
                for made in ALL_SOURCES[name][1]
            ]
    ways = {(tapped, "".join(sorted(left.upper()))) for tapped, mana in reached for left in spent(mana, symbols, use)}
    return sum(not any(Counter(other) < Counter(tapped) for other, _ in ways) for tapped, _ in ways)


@pytest.fixture
def chance():
    return random.Random(0)


def test_attacks(chance, starter):
    boards = [
        (chance.choices(list(RAIDERS), k=chance.randint(1, 5)), chance.choice(["B", "BC"])) for _ in range(BOARDS)
    ]
    documents = [
        {"cards": creatures(RAIDERS), "players": {"A": {"battlefield": team}} | {name: {} for name in defenders}}
        for team, defenders in boards
    ]
    found = counted(documents, "attack", starter)
    assert [board for board, count in zip(boards, found, strict=True) if count != attacks(*board)] == []


def test_blocks(chance, starter):
    def team(kinds, most):
        return chance.choices(chance.sample(list(kinds), 3), k=chance.randint(1, most))

    boards = [(team(ATTACKERS, 3), team(BLOCKERS, 4)) for _ in range(BOARDS)]
    documents = [
        {
            "cards": creatures(ATTACKERS | BLOCKERS),
            "players": {"A": {"battlefield": attackers}, "B": {"battlefield": blockers}},
            "script": [{"attack": attackers}],
        }
        for attackers, blockers in boards
    ]
    found = counted(documents, "block", starter)
    assert [board for board, count in zip(boards, found, strict=True) if count != blocks(*board)] == []


@pytest.mark.parametrize(
    ("kinds", "pips"), [(SOURCES, ["R", "UR", "GG"]), (ALL_SOURCES, ["", "R", "S", "SR"])], ids=["plain", "marked"]
)
def test_payments(chance, starter, kinds, pips):
    boards = [
        (
            chance.choices(list(kinds), k=chance.randint(2, 5)),
            "1" * chance.randint(1 if "" in pips else 0, 3) + chance.choice(pips),
            chance.choice(["Sorcery", "Artifact"]),
        )
        for _ in range(BOARDS)
    ]
    documents = [
        {
            "cards": [*MADE_UP, {"name": "spell", "type": kind, "cost": "".join(f"{{{each}}}" for each in symbols)}],
            "players": {"A": {"battlefield": sources, "hand": ["spell"]}, "B": {}},
            "script": [{"cast": "spell"}],
        }
        for sources, symbols, kind in boards
    ]
    found = counted(documents, None, starter)
    assert [(board, count) for board, count in zip(boards, found, strict=True) if count != payments(*board)] == []
