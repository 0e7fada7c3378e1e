# A permanent's entering abilities read the X of its spell (107.3m).
name: Endless One gets X counters, yet its mana value on the battlefield is 0
rules: ["107.3m", "202.3e"]
players:
  A: {battlefield: [3 Forest], hand: [Endless One]}
  B: {}
script:
  - {cast: Endless One, x: 3}
  - always: [{card: Endless One, zone: stack, mana_value: 3}]
  - resolve: all
  - outcomes: 1
  - always: [{card: Endless One, power: 3, toughness: 3, counters: {"+1/+1": 3}, mana_value: 0}]
---
name: An enters trigger reads the spell's X
rules: ["107.3m"]
players:
  A: {battlefield: [5 Island], hand: ["Gadwick, the Wizened"]}
  B: {}
script:
  - {cast: "Gadwick, the Wizened", x: 2}
  - resolve: top
  - always: [{card: "Gadwick, the Wizened", mana_value: 3}, {zone: hand, owner: A, count: 0}]
  - resolve: all
  - outcomes: 1
  - always: [{zone: hand, owner: A, count: 2}]
---
name: The trigger keeps its X after the permanent has gone
rules: ["107.3m", "113.7a"]
players:
  A: {battlefield: [5 Island], hand: ["Gadwick, the Wizened"]}
  B: {battlefield: [Swamp, Mountain], hand: [Terminate]}
script:
  - {cast: "Gadwick, the Wizened", x: 2}
  - resolve: top
  - {cast: Terminate, by: B, targets: ["Gadwick, the Wizened"]}
  - resolve: all
  - outcomes: 1
  - always: [{card: "Gadwick, the Wizened", zone: graveyard}, {zone: hand, owner: A, count: 2}]
---
name: A permanent that leaves and returns has forgotten X
rules: ["107.3m", "107.3g", "400.7"]
players:
  A: {battlefield: [4 Plains], hand: [Endless One, Cloudshift]}
  B: {}
script:
  - {cast: Endless One, x: 3}
  - resolve: all
  - {cast: Cloudshift, targets: [Endless One]}
  - resolve: all
  - always: [{card: Endless One, zone: graveyard}]
  - never: [{card: Endless One}]
