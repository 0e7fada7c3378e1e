name: A mutating spell goes over or under its target, which keeps its counters and has the abilities of both
rules: [702.140c, 702.140d, 702.140e, 730.2a, 730.2c]
cards:
  - &beast
    name: Sky Beast
    cost: "{9}"
    type: Creature — Beast
    power: 5
    toughness: 5
    text:
      - "Mutate {0}"
      - Flying
      - Whenever this creature mutates, you gain X life, where X is the number of times this creature has mutated.
players:
  A:
    battlefield: [{card: Llanowar Elves, id: elf, counters: {"+1/+1": 1}}, Soul Warden]
    hand: [2 Sky Beast]
  B: {battlefield: [Grizzly Bears]}
script:
  - always:
      - {illegal: {cast: Sky Beast, targets: [Soul Warden]}}
      - {illegal: {cast: Sky Beast, targets: [Grizzly Bears]}}
  - {cast: Sky Beast, using: [mutate], targets: [elf]}
  - resolve: all
  - outcomes: 2
  - always: [{id: elf, has: [flying], could_produce: [G]}, {player: A, life: 21}, {legal: {attack: [elf]}}]
  - possibly: [{id: elf, card: Sky Beast, power: 6}]
  - possibly: [{id: elf, card: Llanowar Elves, power: 2}]
  - {cast: Sky Beast, using: [mutate], targets: [elf]}
  - resolve: all
  - always: [{player: A, life: 25}]
---
name: A merged permanent dies once, and each of its cards goes to the graveyard
rules: [730.3, 730.2d]
cards:
  - {name: Sky Beast, cost: "{9}", type: Creature — Beast, power: 5, toughness: 5, text: ["Mutate {0}", Flying]}
players:
  A: {battlefield: [{token: 2/2 green Bear creature, id: bear}], hand: [2 Sky Beast]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {cast: Sky Beast, using: [mutate], targets: [bear]}
  - resolve: all
  - possibly: [{id: bear, token: false}]
  - possibly: [{id: bear, token: true}]
  - {cast: Sky Beast, using: [mutate], targets: [bear]}
  - resolve: all
  - {cast: Murder, targets: [bear]}
  - resolve: all
  - always: [{card: Sky Beast, zone: graveyard, count: 2}, {zone: graveyard, owner: A, count: 2}]
---
name: A mutating spell whose target is gone enters as a creature
rules: [702.140b]
cards:
  - {name: Sky Beast, cost: "{9}", type: Creature — Beast, power: 5, toughness: 5, text: ["Mutate {0}", Flying]}
players:
  A: {battlefield: [Llanowar Elves], hand: [Sky Beast]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Sky Beast, using: [mutate], targets: [Llanowar Elves]}
  - {cast: Shock, targets: [Llanowar Elves]}
  - resolve: all
  - always: [{card: Sky Beast, power: 5}, {card: Llanowar Elves, zone: graveyard}]
  - outcomes: 1
