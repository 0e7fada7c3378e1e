"""Generated positions and steps in which a card is played, and its abilities are activated or set off."""

from collections import Counter, defaultdict
from itertools import islice, pairwise
from typing import NamedTuple

from mtgasp.oracle.type_names import SUBTYPE_KINDS, constant
from mtgasp.scenario.values import STEPS, counter_name, mana_text
from mtgasp.terms import functor, subterms

PLAYED = "played"
"""The aim of casting the card, or playing it as a land. Every other aim is the id of an ability."""

_LANDS = {"w": "Plains", "u": "Island", "b": "Swamp", "r": "Mountain", "g": "Forest"}
_SUBTYPES = {constant(name): (name, kind) for name, kind in SUBTYPE_KINDS.items()}
_STEP_BEFORE = {later: step for step, later in pairwise(STEPS)} | {"end_combat": "main1", "main2": "main1"}
_OWN_RULES = ("Aura", "Saga", "Room", "Class", "Case", "Attraction", "Contraption")
"""Subtypes that would change how a Prop works."""
_TRICK = {"name": "Trick", "type": "Instant", "cost": "{0}", "colors": "WUBRG", "text": "Tap target permanent."}
_ODDITIES = [
    {"name": "Mite", "type": "Artifact Creature", "cost": "{1}", "power": 1, "toughness": 1},
    {"name": "Hulk", "type": "Creature", "cost": "{7}", "power": 21, "toughness": 21, "text": "Defender"},
    {"name": "Relic", "type": "Artifact — Equipment", "cost": "{2}"},
    {"name": "Charm", "type": "Enchantment — Aura", "cost": "{3}", "text": "Enchant creature"},
    {"name": "Walker", "type": "Legendary Planeswalker", "cost": "{4}", "loyalty": 5},
    {"name": "Field", "type": "Snow Land — Plains Island Swamp Mountain Forest"},
    {"name": "Waste", "type": "Land"},
    {"name": "Rite", "type": "Sorcery", "cost": "{5}", "text": "Target player gains 1 life."},
]
"""What a crowded board has that the Props aren't."""
_EVENTFUL = "Cause deals 1 damage to each creature and each player. Each player gains 1 life and draws a card."
_HISTORY = {"did", "this_turn", "times_this_turn", "damaged_by"}
_COMBAT = [{"attack": ["ally"]}, {"block": []}, {"until": "main2"}]
_CAUSES = {
    "dies leaves destroyed to_graveyard control_lost": "Destroy all permanents.",
    "sacrificed": "Each player sacrifices all permanents they control.",
    "exiled leaves_alive": "Exile all permanents.",
    "enters enters_from leaves_graveyard": "Return all permanent cards from all graveyards to the battlefield"
    " under their owners' control.",
    "created creates_tokens": "Each player creates a 1/1 white Soldier creature token.",
    "discarded elsewhere_to_graveyard": "Each player discards their hand.",
    "library_to_graveyard": "Each player mills three cards.",
    "draws": "Each player draws two cards.",
    "gains_life": "Each player gains 3 life.",
    "damage noncombat_damage is_damaged loses_life": "Cause deals 1 damage to each creature and each player.",
    "becomes_tapped": "Tap all permanents.",
    "becomes_untapped": "Tap all permanents. Untap all permanents.",
    "gets_counters gets_any_counters": "Put a +1/+1 counter on each creature.",
    "scries": "Scry 1.",
    "surveils": "Surveil 1.",
    "transforms": "Transform all permanents.",
    "day_changes": "It becomes day. It becomes night.",
}
"""The text of a spell that brings those events about."""
_CAUSE_OF = {event: text for events, text in _CAUSES.items() for event in events.split()}
_IN_COMBAT = {
    *("attacks", "blocks", "becomes_blocked", "blocks_creature", "goes_unblocked", "combat_damage", "damage"),
}


class Trial(NamedTuple):
    position: dict
    steps: list[dict]
    """Script steps, but an activation's `ability` is an id. The stack resolves after each."""


def trials(card):
    """For each aim, the trials that may achieve it, the likeliest first. None is the aim of what can't be seen."""
    stage = _Stage(card)
    yield PLAYED, stage.playing()
    for form, ability in stage.abilities:
        facts = stage.facts[ability]
        if facts["activated"]:
            yield ability, stage.activating(form, ability)
        elif facts["trigger"]:
            yield ability, stage.triggering(form, ability)
        elif facts["replaces"]:
            yield None, stage.causing(form, ability, *facts["replaces"][0][0][1:])
        elif any("attack" in functor(rule) or "block" in functor(rule) for _, rule in facts["rule"]):
            yield None, stage.fighting(form, ability, "blocks")
        elif facts["turns_up"]:
            yield None, stage.causing(form, ability, "turned_face_up", "self")
        elif facts["special"]:
            yield None, iter([Trial(stage.position(form, stage.zone(ability)), [{"special": "it"}])])


class _Stage:
    """The card is `it`. Each player has a Prop, made to have what the card's selectors ask for, and a plain Bear."""

    def __init__(self, card):
        self.card, self.facts = card, defaultdict(lambda: defaultdict(list))
        for predicate, identifier, *rest in card.facts:
            self.facts[identifier][predicate].append(tuple(rest))
        self.said = defaultdict(set)
        for term in (term for fact in card.facts for term in subterms(fact) if isinstance(term, tuple)):
            self.said[term[0]].add(term[1])
        self.words = {functor(term) for fact in card.facts for term in subterms(fact) if not isinstance(term, int)}
        self.forms = {form.id: form.name for form in card.forms if not form.way} or {card.id: card.name}
        printed = {ability: form for form in reversed(self.forms) for _, ability in self.facts[form]["printed_ability"]}
        self.abilities = [(form, ability) for ability, form in printed.items()]

    def playing(self):
        verb = "play" if ("land",) in self.facts[self.card.id]["printed_type"] else "cast"
        for scene, first in self._scenes():
            yield Trial(self.position(self.card.id, "hand", **scene), [*first, {verb: "it"}])
        free = self.position(self.card.id, "hand")
        free["players"]["A"]["battlefield"].append("Omniscience")
        yield Trial(free, [{verb: "it"}])

    def activating(self, form, ability):
        for scene, first in self._scenes():
            position = self.position(form, self.zone(ability), ability, **scene)
            yield Trial(position, [*first, {"activate": "it", "ability": ability}])
        if self.zone(ability) == "battlefield":
            for status in [{"tapped": True}, *({"designations": [each]} for each in sorted(self.said["designated"]))]:
                position = self.position(form, "battlefield", ability, **status)
                yield Trial(position, [{"activate": "it", "ability": ability}])

    def triggering(self, form, ability):
        """Plainly, and then on a crowded board."""
        for ((_, *on),) in self.facts[ability]["trigger"]:
            yield from self.causing(form, ability, *on)
        for ((_, *on),) in self.facts[ability]["trigger"]:
            for position, steps in islice(self.causing(form, ability, *on), 2):
                yield Trial(self._crowded(position), steps)
                if steps[0].get("cast") == "it" and self.words & _HISTORY:
                    eventful = self.position(self.card.id, "hand", cause=_EVENTFUL, crowded=True)
                    yield Trial(eventful, [{"cast": "Cause"}, *_COMBAT, *steps])

    def causing(self, form, ability, event, subject, *_):
        zone, word = self.zone(ability), functor(event)

        def trial(*steps, zone=zone, **scene):
            return Trial(self.position(form, zone, ability, **scene), list(steps))

        if subject == "self" and word in ("enters", "enters_from", "cast", "unlocks"):
            yield next(self.playing())
        elif subject == "self" and word == "discarded":
            yield trial({"cast": "Cause"}, zone="hand", cause=_CAUSE_OF[word])
        elif chapters := self.facts[ability]["chapter"]:
            yield trial({"until": "main1"}, step="draw", counters={"lore": chapters[0][0] - 1})
        elif word == "begins":
            yield from (trial({"until": event[1]}, step=_STEP_BEFORE[event[1]], player=player) for player in "AB")
            if event[1] in ("main2", "end"):
                yield trial({"cast": "Cause"}, *_COMBAT, {"until": event[1]}, cause=_EVENTFUL, crowded=True)
            if zone == "battlefield":
                yield trial({"until": event[1]}, step=_STEP_BEFORE[event[1]], tapped=True, sick=True)
        elif word == "last_counter":
            last = {counter_name(event[1]): 1}
            yield trial({"until": "upkeep"}, step="untap", counters=last)
            yield trial(
                {"cast": "Cause", "targets": ["it"]}, cause="Cause deals 1 damage to any target.", counters=last
            )
        elif word in _IN_COMBAT:
            yield from self.fighting(form, ability, word)
        elif word in ("cast", "targeted", "spends", "does"):
            aim = "it" if zone == "battlefield" else "ally"
            yield trial({"cast": "Trick", "by": "A", "targets": [aim]})
            yield trial({"cast": "Prop", "by": "A"}, {"cast": "Trick", "by": "A", "targets": ["rival"]})
            yield trial({"cast": "Trick", "by": "B", "targets": [aim]}, {"cast": "Prop", "by": "B"}, player="B")
        elif word == "land_played":
            yield from (trial({"play": "Forest", "by": player}, player=player) for player in "AB")
        elif word == "turned_face_up":
            yield trial({"special": "it"}, face_down=True)
        if word in ("dies", "leaves", "to_graveyard"):
            for victim in ["it"] if subject == "self" else ["ally", "rival"]:
                yield trial({"cast": "Cause", "targets": [victim]}, cause="Destroy target permanent.")
        if word in _CAUSE_OF:
            yield from (trial({"cast": "Cause"}, cause=_CAUSE_OF[word], player=player) for player in "AB")

    def fighting(self, form, ability, event):
        """An attack by all that A has, or by B's Prop; unblocked or blocked."""
        zone = self.zone(ability)
        ours = [["it", "ally"], ["it"], ["ally"]] if zone == "battlefield" else [["ally"]]
        lines = [("A", team, [{"creature": "rival", "attacker": team[0]}]) for team in ours]
        lines += [("B", ["rival"], [{"creature": blocker, "attacker": "rival"}]) for blocker in ("it", "ally")]
        if "block" not in event or event == "goes_unblocked":
            lines = [(player, team, []) for player, team, _ in lines[:4]] + lines
        for player, team, blocks in lines:
            rest = [{"block": blocks}, {"until": "first_strike_damage"}, {"until": "damage"}]
            steps = [{"attack": team}, *(rest if event != "attacks" else ())]
            yield Trial(self.position(form, zone, ability, player=player, step="begin_combat"), steps)

    def zone(self, ability):
        zones = [zone for (zone,) in self.facts[ability]["works_in"]]
        return next((zone for zone in zones if zone in ("hand", "graveyard", "exile", "command")), "battlefield")

    def _scenes(self):
        """Moments that between them meet most limits on timing and targets, each with the steps that lead to it."""
        yield {}, []
        yield {"stack": True}, []
        yield {"step": "blockers"}, []
        yield {"step": "attackers", "player": "B"}, []
        yield {"crowded": True}, []
        if self.said["during"]:
            yield from (({"step": step, "player": player}, []) for step in ("upkeep", "end") for player in "AB")
        if "stack" in self.said["zone"]:
            yield {"crowded": True, "stack": True}, []
        if self.words & {"attacking", "blocking", "during"}:
            yield from (
                ({"crowded": True, "step": step, "player": player}, [])
                for step in ("attackers", "blockers")
                for player in "BA"
            )
        if self.words & _HISTORY:
            yield {"crowded": True, "cause": _EVENTFUL}, [{"cast": "Cause"}, {"cast": "Mite", "by": "A"}]
            yield {}, _COMBAT

    def position(self, form, zone, ability=None, step="main1", player="A", stack=False, cause=None, **keys):
        crowded = keys.pop("crowded", False)
        lands = [f"2 {_LANDS[color]}" for color in _LANDS if color in self.said["pips"]][:2] or ["2 Forest"]
        players = {name: self._player(name, prop, lands) for name, prop in (("A", "ally"), ("B", "rival"))}
        entry = {"card": self.forms.get(form, self.card.name), "id": "it"}
        players["A"].setdefault(zone, []).append(
            entry | (self._status(form, ability) if zone == "battlefield" else {}) | keys
        )
        position = {"turn": {"number": 3, "step": step, "player": player}, "cards": self._props(), "players": players}
        if step in ("attackers", "blockers"):
            attacker, blocker = (players[name]["battlefield"][0] for name in ("AB" if player == "A" else "BA"))
            attacker["attacking"] = "B" if player == "A" else "A"
            blocker |= {"blocking": attacker["id"]} if step == "blockers" else {}
        if stack:
            spells = [{"card": "Trick", "targets": ["ally"]}, {"card": "Prop"}]
            spells += [{"card": "Prodigal Sorcerer", "ability": 1, "source": "rival", "targets": ["ally"]}]
            position["stack"] = [spell | {"controller": name} for name in "AB" for spell in spells]
        if cause:
            position["cards"].append({"name": "Cause", "type": "Instant", "cost": "{0}", "text": cause})
            players[player]["hand"].append("Cause")
        return self._crowded(position) if crowded else position

    def _crowded(self, position):
        """With objects of many kinds in each zone, and more of them in any combat and on any stack."""
        if _ODDITIES[0] in position["cards"]:
            return position
        position["cards"] += _ODDITIES
        fighters = {"attacking", "blocking"}
        for name, player in position["players"].items():
            prop = player["battlefield"][0]
            role = {key: prop[key] for key in fighters & prop.keys()}
            player["battlefield"] += [
                {"card": "Mite", "id": f"mite {name}", **role},
                *(["3 Prop"] if "legendary" not in self.said["supertype"] else []),
                *("Hulk", "Walker", "Field", "Waste"),
                *({"card": each, "attached_to": prop["id"]} for each in ("Relic", "Charm")),
                {"token": "1/1 white Soldier creature"},
                {"card": "Grizzly Bears", "face_down": True},
            ]
            player["hand"] += ["Mite", "Rite", "Relic"]
            player["graveyard"] += [each["name"] for each in _ODDITIES]
            player["exile"] = [*player.get("exile", ()), "Prop"]
        if "stack" in position:
            position["stack"] += [{"card": "Rite", "targets": ["A"], "controller": "B"}]
            position["stack"] += [{"card": each, "controller": "B"} for each in ("Mite", "Relic")]
        return position

    def _player(self, name, prop, lands):
        cards = ["Prop", "Trick", "Forest"]
        counters = {counter_name(kind): 6 for kind in self.said["pay_counters"]}
        kinds = [kind for kind in self.said["has_counter"] | self.said["lose_counters"] if kind != "pt(-1,-1)"]
        return {
            "mana": self._mana() if name == "A" else "{C}{C}",
            "counters": counters,
            "battlefield": [
                {"card": "Prop", "id": prop, "counters": {counter_name(kind): 1 for kind in kinds}},
                {"card": "Grizzly Bears", "tapped": name == "B"},
                *lands,
                *(["Snow-Covered Forest"] * 2 if self.said["snow"] else []),
            ],
            "hand": [*cards],
            "graveyard": [*cards, "Grizzly Bears"],
            "library": [*cards, {"blank": True, "count": 12}],
        }

    def _status(self, form, ability):
        """What lets it stay on the battlefield, and have and use that ability."""
        card, own = self.facts[form], self.facts[ability]
        counters = {counter_name(kind): 4 for kind in self.said["remove_counters"] if self._is_counter(kind)}
        counters |= {counter_name(kind): 2 for kind in self.said["last_counter"]}
        counters |= {"+1/+1": 2} if (0,) in card["printed_toughness"] else {}
        counters |= {"loyalty": 15} if ("planeswalker",) in card["printed_type"] else {}
        counters |= {counter_name(kind): least for kind, least, _ in own["needs_counters"]}
        status = {"counters": counters, "designations": [name for (name,) in own["needs_designation"]]}
        if hosts := [host for _, each in card["printed_ability"] for (host,) in self.facts[each]["enchant"]]:
            words = set(subterms(hosts[0]))
            status["attached_to"] = "B" if words & {"player", "opponent"} and "creature" not in words else "ally"
        elif ("artifact", "equipment") in card["printed_subtype"] and ("creature",) not in card["printed_type"]:
            status["attached_to"] = "ally"
        return status

    @staticmethod
    def _is_counter(term):
        return functor(term) == "pt" or str(term).startswith('"')

    def _mana(self):
        """Enough for the card's own cost and its dearest other one, with 2 to spare."""
        bills, repeats = [], {fact[3] for fact in self.card.facts if fact[0] == "repeated_cost" and fact[2] > 2}
        for facts in [facts for cost, facts in self.facts.items() if cost.startswith("k_") and cost not in repeats]:
            bills.append(bill := Counter())
            for word, *parts in (part for (part,) in facts["cost"] if isinstance(part, tuple)):
                if word == "generic":
                    bill["c"] += parts[0]
                elif word == "pips":
                    bill[parts[0]] += parts[1]
                elif word == "hybrid":
                    bill[next(half for half in parts[1:] if len(half) == 1)] += 1
        return mana_text(
            {kind: sum(sorted(bill[kind] for bill in bills)[-2:]) + 2 * (kind == "c") for kind in "wubrgc"}
        )

    def _props(self):
        wanted = self.said["type"] | self.said["permanent"]
        subtypes = [_SUBTYPES[each] for each in sorted(self.said["subtype"] & _SUBTYPES.keys())]
        kinds = wanted | {kind for _, kind in subtypes}
        line = [each for each in ("legendary", "snow") if each in self.said["supertype"]]
        line += [each for each in ("artifact", "enchantment") if each in kinds] + ["creature"]
        names = [name for name, kind in subtypes if kind in line and name not in _OWN_RULES]
        prop = {"name": "Prop", "cost": "{0}", "colors": "WUBRG", "power": 4, "toughness": 4}
        prop["type"] = " — ".join(filter(None, [" ".join(line).title(), " ".join(names)]))
        return [prop | ({"text": "Flying"} if '"flying"' in self.said["keyword"] else {}), _TRICK]
