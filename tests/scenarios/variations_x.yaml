name: Hangarback Walker returns from a blink with no counters
rules: [107.3m, 107.3g]
players: {A: {battlefield: [5 Plains], hand: [Hangarback Walker, Cloudshift]}, B: {}}
script:
  - {cast: Hangarback Walker, x: 2}
  - always: [{card: Hangarback Walker, zone: stack, mana_value: 4}]
  - resolve: all
  - always: [{card: Hangarback Walker, power: 2, mana_value: 0}]
  - {cast: Cloudshift, targets: [Hangarback Walker]}
  - resolve: all
  - always: [{card: Hangarback Walker, zone: graveyard}, {token: true, count: 0}]
---
name: A reanimated Stonecoil Serpent has no X, whatever the spell that returns it had
rules: [107.3m]
cards:
  - {name: Dredge Up, cost: "{X}{B}", type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. You gain X life."}
players: {A: {battlefield: [4 Swamp, Glorious Anthem], hand: [Dredge Up], graveyard: [Stonecoil Serpent]}, B: {}}
script:
  - {cast: Dredge Up, x: 3}
  - resolve: all
  - always: [{card: Stonecoil Serpent, power: 1}, {player: A, life: 23}]
---
name: The Massacre's trigger keeps X after the enchantment is gone
rules: [107.3m]
players:
  A: {battlefield: [4 Swamp], hand: [The Meathook Massacre]}
  B: {battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Boomerang]}
script:
  - {cast: The Meathook Massacre, x: 2}
  - resolve: top
  - {cast: Boomerang, targets: [The Meathook Massacre]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, toughness: 1}, {player: A, life: 20}]
---
name: A copy of a creature spell enters with the same X
rules: [107.3m, "707.10", 707.10f]
cards: [{name: Twin Birth, cost: "{U}", type: Instant, text: Copy target creature spell you control.}]
players: {A: {battlefield: [4 Island, Hardened Scales], hand: [Endless One, Twin Birth]}, B: {}}
script:
  - {cast: Endless One, x: 3}
  - cast: Twin Birth
  - resolve: all
  - always: [{card: Endless One, power: 4, count: 2}, {token: true, count: 1}]
---
name: X in a kicker cost reaches the enters trigger
rules: [107.3m]
players: {A: {battlefield: [9 Forest], hand: [Verdeloth the Ancient]}, B: {}}
script:
  - always: [{illegal: {cast: Verdeloth the Ancient, using: [kicker], x: 4}}]
  - {cast: Verdeloth the Ancient, using: [kicker], x: 3}
  - always: [{zone: stack, mana_value: 6}]
  - resolve: all
  - always: [{token: true, power: 2, count: 3}]
---
name: X in an additional cost reaches the entering replacement
rules: [107.3m]
cards:
  - name: Blood Golem
    cost: "{1}"
    type: Artifact Creature — Golem
    power: 0
    toughness: 0
    text: "As an additional cost to cast this spell, pay X life.\nThis creature enters with X +1/+1 counters on it."
players: {A: {life: 6, battlefield: [Swamp], hand: [Blood Golem]}, B: {}}
script:
  - always: [{illegal: {cast: Blood Golem, x: 7}}]
  - {cast: Blood Golem, x: 4}
  - resolve: all
  - always: [{card: Blood Golem, power: 4}, {player: A, life: 2}]
---
name: An intervening if reads the spell's X
rules: [107.3m, "603.4", 702.156a]
cards: [{name: Glutton, cost: "{X}{G}", type: Creature — Beast, power: 1, toughness: 1, text: Ravenous}]
players: {A: {battlefield: [6 Forest], hand: [Glutton]}, B: {}}
script:
  - cast: Glutton
  - resolve: all
  - possibly: [{card: Glutton, power: 6}, {zone: hand, count: 1}]
  - never: [{card: Glutton, power: 6}, {zone: hand, count: 0}]
  - never: [{card: Glutton, power: 5}, {zone: hand, count: 1}]
---
name: X tokens of size X, which counters, anthems and setting effects treat as printed
rules: ["111.3", 613.4b]
players: {A: {battlefield: [7 Tropical Island, Glorious Anthem], hand: [Gelatinous Genesis, Turn to Frog]}, B: {}}
script:
  - {cast: Gelatinous Genesis, x: 2}
  - resolve: all
  - always: [{token: true, power: 3, toughness: 3, count: 2}]
  - cast: Turn to Frog
  - resolve: all
  - always: [{token: true, power: 3, count: 1}, {token: true, power: 2, count: 1}]
---
name: Tokens of different X are different outcomes, and a 0/0 dies
rules: ["111.3", 704.5f]
players: {A: {battlefield: [3 Forest, Doubling Season], hand: [Slime Molding]}, B: {}}
script:
  - cast: Slime Molding
  - resolve: all
  - outcomes: 3
  - possibly: [{token: true, count: 0}]
  - possibly: [{token: true, toughness: 2, count: 2}]
---
name: A cycling trigger knows the X that was paid
rules: [107.3e]
players: {A: {battlefield: [5 Island], hand: [Shark Typhoon]}, B: {}}
script:
  - {activate: Shark Typhoon, x: 3}
  - resolve: all
  - always: [{token: true, power: 3, has: [flying], count: 1}]
---
name: Genesis Hydra's cast trigger digs X deep
rules: [107.3e]
players: {A: {battlefield: [4 Forest], hand: [Genesis Hydra], library: [Hill Giant, Grizzly Bears, Llanowar Elves]}, B: {}}
script:
  - {cast: Genesis Hydra, x: 2}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Grizzly Bears}]
  - always: [{card: Hill Giant, zone: library}, {card: Llanowar Elves, zone: library}, {card: Genesis Hydra, power: 2}]
---
name: Chalice of the Void counters by the mana value on the stack
rules: [107.3m, 202.3e]
players: {A: {battlefield: [6 Forest], hand: [Chalice of the Void, Walking Ballista]}, B: {}}
script:
  - {cast: Chalice of the Void, x: 2}
  - resolve: all
  - {cast: Walking Ballista, x: 1}
  - resolve: all
  - always: [{card: Walking Ballista, zone: graveyard}, {card: Chalice of the Void, counters: {charge: 2}}]
---
name: A loyalty cost of minus X
rules: ["606.6", 107.3a]
players: {A: {battlefield: [Chandra Nalaar]}, B: {battlefield: [Hill Giant]}}
script:
  - always: [{illegal: {activate: Chandra Nalaar, ability: 2, x: 7}}]
  - {activate: Chandra Nalaar, ability: "-X", x: 3, targets: [Hill Giant]}
  - resolve: all
  - always:
      - {card: Chandra Nalaar, counters: {loyalty: 3}}
      - {card: Hill Giant, zone: graveyard}
      - illegal: {activate: Chandra Nalaar}
---
name: Ugin's Conjurant loses counters in place of damage
rules: [107.3m, "615.5"]
players: {A: {battlefield: [4 Mountain], hand: [Ugin's Conjurant, Shock]}, B: {}}
script:
  - {cast: Ugin's Conjurant, x: 3}
  - resolve: all
  - {cast: Shock, targets: [Ugin's Conjurant]}
  - resolve: all
  - always: [{card: Ugin's Conjurant, power: 1, damage: 0}]
---
name: Ugin's Conjurant prevents all the damage of one moment
rules: ["615.5", "510.2"]
rulings: ["e1fb8e3b52"]
turn: {step: begin_combat}
players:
  A: {battlefield: [{card: Ugin's Conjurant, counters: {"+1/+1": 1}}, Glorious Anthem]}
  B: {battlefield: [2 Hill Giant]}
script:
  - attack: [Ugin's Conjurant]
  - block: [{creature: Hill Giant, attacker: Ugin's Conjurant}, {creature: Hill Giant, attacker: Ugin's Conjurant}]
  - until: {step: main2}
  - always: [{card: Ugin's Conjurant, power: 1, damage: 0}]
---
name: Only the enters abilities of a permanent know its X
rules: [107.3m]
cards:
  - name: Spring Idol
    cost: "{X}"
    type: Artifact
    text: "When this artifact enters or leaves the battlefield, you gain X life.\nSacrifice this artifact: Draw X plus one cards."
players: {A: {battlefield: [3 Plains], hand: [Spring Idol]}, B: {}}
script:
  - {cast: Spring Idol, x: 3}
  - resolve: all
  - activate: Spring Idol
  - resolve: all
  - always: [{player: A, life: 23}, {zone: hand, count: 1}]
