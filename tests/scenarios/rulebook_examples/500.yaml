# The examples in chapter 5 of the Comprehensive Rules, retold.
name: An added upkeep comes with no untap or draw step
rules: ["500.10"]
source: example 1 of 500.10
cards:
  - {name: Dawn Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life."}
turn: {number: 3}
players:
  A: {battlefield: [{card: "Obeka, Splitter of Seconds", id: obeka}, Dawn Bell]}
  B: {}
script:
  - attack: [obeka]
  - until: main2
  - always: [{player: A, life: 22}, {id: obeka, tapped: true}, {zone: hand, count: 0}]
---
name: Two creatures that can't attack alone can attack together
rules: ["508.1c"]
source: example 1 of 508.1c
players:
  A: {battlefield: [{card: Mogg Flunkies, id: first}, {card: Mogg Flunkies, id: second}]}
  B: {}
script:
  - always:
      - {legal: {attack: [first, second]}}
      - {illegal: {attack: [first]}}
      - {illegal: {attack: [second]}}
      - {legal: {attack: []}}
---
name: With one attacker allowed, it is the one that must attack
rules: ["508.1d"]
source: example 1 of 508.1d
players:
  A: {battlefield: [Juggernaut, Grizzly Bears]}
  B: {battlefield: [Silent Arbiter]}
script:
  - always:
      - legal: {attack: [Juggernaut]}
      - illegal: {attack: [Grizzly Bears]}
      - illegal: {attack: [Juggernaut, Grizzly Bears]}
      - illegal: {attack: []}
---
name: Turning green after attacking triggers nothing
rules: ["508.2a"]
source: example 1 of 508.2a
cards:
  - name: Green Snare
    cost: "{0}"
    type: Enchantment
    text: "Whenever a green creature attacks, exile that creature at end of combat."
  - name: Turn Green
    cost: "{0}"
    type: Instant
    text: "Target creature becomes green until end of turn."
players:
  A: {battlefield: [Wind Drake, Grizzly Bears, Green Snare], hand: [Turn Green]}
  B: {}
script:
  - attack: [Wind Drake, Grizzly Bears]
  - {cast: Turn Green, targets: [Wind Drake]}
  - resolve: all
  - until: {step: main2}
  - always: [{card: Wind Drake, colors: [G]}, {card: Grizzly Bears, zone: exile}]
---
name: A blocker must answer every kind of evasion
rules: ["509.1b"]
source: example 1 of 509.1b
cards:
  - name: Dusk Flyer
    cost: "{0}"
    type: Creature — Spirit
    text: "Flying, shadow"
    power: 1
    toughness: 1
players:
  A: {battlefield: [{card: Dusk Flyer, id: attacker}]}
  B: {battlefield: [Wind Drake, Soltari Foot Soldier, {card: Dusk Flyer, id: twin}]}
script:
  - attack: [attacker]
  - always:
      - {illegal: {block: [{creature: Wind Drake, attacker: attacker}]}}
      - {illegal: {block: [{creature: Soltari Foot Soldier, attacker: attacker}]}}
      - {legal: {block: [{creature: twin, attacker: attacker}]}}
---
name: A creature that must block drags in a partner against menace
rules: ["509.1c"]
source: example 1 of 509.1c
cards:
  - name: Eager Guard
    cost: "{0}"
    type: Creature — Soldier
    text: "This creature blocks each combat if able."
    power: 1
    toughness: 1
players:
  A: {battlefield: [{card: Boggart Brute, id: brute}]}
  B: {battlefield: [Eager Guard, Grizzly Bears]}
script:
  - attack: [brute]
  - always:
      - {illegal: {block: []}}
      - {illegal: {block: [{creature: Eager Guard, attacker: brute}]}}
      - {illegal: {block: [{creature: Grizzly Bears, attacker: brute}]}}
      - {legal: {block: [{creature: Eager Guard, attacker: brute}, {creature: Grizzly Bears, attacker: brute}]}}
---
name: Turning white after blocking triggers nothing
rules: ["509.3f"]
source: example 1 of 509.3f
cards:
  - name: Turn White
    cost: "{0}"
    type: Instant
    text: "Target creature becomes white until end of turn."
  - name: Pale Bane
    cost: "{0}"
    type: Creature — Basilisk
    text: "Whenever this creature becomes blocked by a white creature, exile that creature at end of combat."
    power: 0
    toughness: 5
players:
  A: {battlefield: [Pale Bane], hand: [Turn White]}
  B: {battlefield: [Walking Corpse, Savannah Lions]}
script:
  - attack: [Pale Bane]
  - block: [{creature: Walking Corpse, attacker: Pale Bane}, {creature: Savannah Lions, attacker: Pale Bane}]
  - {cast: Turn White, targets: [Walking Corpse]}
  - resolve: all
  - until: {step: main2}
  - always: [{card: Walking Corpse, colors: [W]}, {card: Savannah Lions, zone: exile}]
---
name: Four damage splits freely between two blockers
rules: ["510.1c"]
source: example 1 of 510.1c
players:
  A: {battlefield: [{card: Elvish Regrower, id: elf}]}
  B: {battlefield: [Vampire Spawn, Helpful Hunter]}
script:
  - attack: [elf]
  - block: [{creature: Vampire Spawn, attacker: elf}, {creature: Helpful Hunter, attacker: elf}]
  - until: {step: damage}
  - possibly: [{card: Vampire Spawn, damage: 0}, {card: Helpful Hunter, zone: graveyard}]
  - possibly: [{card: Vampire Spawn, damage: 1}, {card: Helpful Hunter, zone: graveyard}]
  - possibly: [{card: Vampire Spawn, damage: 2}, {card: Helpful Hunter, zone: graveyard}]
  - possibly: [{zone: graveyard, owner: B, count: 2}]
  - possibly: [{card: Vampire Spawn, zone: graveyard}, {card: Helpful Hunter, damage: 0}]
  - outcomes: 5
