# The examples in chapter 3 of the Comprehensive Rules, retold.
name: A creature can have two subtypes
rules: ["302.3"]
source: example 1 of 302.3
cards:
  - name: Goblin Scholar
    cost: "{0}"
    type: Creature — Goblin Wizard
    power: 1
    toughness: 1
players:
  A: {battlefield: [Goblin Scholar]}
  B: {}
script:
  - always: [{card: Goblin Scholar, has: [creature, Goblin, Wizard], lacks: [Elf]}]
---
name: A Mountain is a land with that subtype
rules: ["305.5"]
source: example 1 of 305.5
players:
  A: {battlefield: [Mountain]}
  B: {}
script:
  - always: [{card: Mountain, has: [basic, land, Mountain], lacks: [Forest], could_produce: [R]}]
