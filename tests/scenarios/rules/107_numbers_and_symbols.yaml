name: A delayed trigger copies X times, by its maker's X
rules: [107.3a, "603.7"]
players: {A: {battlefield: [6 Mountain], hand: [Storm King's Thunder, Lava Spike]}, B: {}}
script:
  - {cast: Storm King's Thunder, x: 2}
  - resolve: all
  - {cast: Lava Spike, targets: [B]}
  - resolve: all
  - possibly: [{player: B, life: 11}]
  - never: [{player: B, life: 8}]
---
name: Any number of counters, none included
rules: ["107.1c", "106.7"]
players:
  A: {battlefield: [{card: Black Mana Battery, counters: {charge: 2}}, {card: Bottomless Vault, counters: {storage: 2}}]}
  B: {}
script:
  - always: [{player: A, can_make: "{B}{B}{B}{B}{B}"}]
  - never: [{player: A, can_make: "{6}"}]
  - {activate: Black Mana Battery, ability: 2}
  - outcomes: 3
  - possibly: [{player: A, mana: "{B}"}, {card: Black Mana Battery, counters: {charge: 2}}]
---
name: Thousand-Year Elixir frees both symbols, but not attacking
rules: ["107.5", "107.6", "302.6"]
rulings: ["d3c33583f5"]
players:
  A:
    battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, sick: true}, {card: Pili-Pala, sick: true, tapped: true}, Forest]
  B: {battlefield: [{card: Prodigal Sorcerer, sick: true}]}
script:
  - always: [{player: A, can_make: "{U}"}, {illegal: {activate: Prodigal Sorcerer}}, {illegal: {attack: [Llanowar Elves]}}]
---
name: Untapping others as a cost ignores summoning sickness
rules: ["107.6", "302.6"]
players:
  A:
    battlefield: [{card: Crackleburr, tapped: true}, {card: Wind Drake, count: 2, tapped: true, sick: true}, 2 Island]
  B: {battlefield: [Hill Giant]}
script:
  - {activate: Crackleburr, ability: 2, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Wind Drake, tapped: false, count: 2}, {card: Hill Giant, zone: hand}]
---
name: Crackleburr can't be one of the two creatures that it untaps
rules: ["107.6", "118.3"]
players: {A: {battlefield: [{card: Crackleburr, tapped: true}, {card: Wind Drake, tapped: true}, 2 Island]}, B: {}}
script: [{always: [{illegal: {activate: Crackleburr, ability: 2}}]}]
---
name: A granted untap ability obeys the creature's summoning sickness, not the Equipment's
rules: ["107.6", "302.6"]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, id: old, tapped: true}
      - {card: Hill Giant, id: new, tapped: true, sick: true}
      - {card: Umbral Mantle, attached_to: old, sick: true}
      - {card: Umbral Mantle, attached_to: new}
      - 6 Forest
  B: {}
script:
  - always: [{illegal: {activate: new}}]
  - activate: old
  - resolve: all
  - always: [{id: old, power: 4, tapped: false}, {illegal: {activate: old}}]
---
name: A land played this turn can't tap once it is a creature
rules: ["107.5", "302.6"]
players: {A: {battlefield: [Forest], hand: [Mutavault]}, B: {}}
script:
  - play: Mutavault
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - always: [{illegal: {activate: Mutavault, ability: 1}}]
---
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
---
name: Chalice counts X
rules: [202.3e]
players: {A: {mana: "{C}{C}", hand: [Walking Ballista]}, B: {battlefield: [{card: Chalice of the Void, counters: {charge: 2}}]}}
script: [{cast: Walking Ballista, x: 1}, {resolve: top}, {always: [{card: Walking Ballista, zone: graveyard}]}]
