# Exuberant Wolfbear: base power and toughness, layers and last known information.
name: The Human takes the Wolfbear's current size, and keeps it when that changes
rules: ["613.4b", "608.2h"]
rulings: ["8311986804"]
players:
  A:
    battlefield: [{card: Exuberant Wolfbear, counters: {"+1/+1": 1}}, Elite Vanguard, Forest]
    hand: [Giant Growth]
  B: {}
script:
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - given: [{card: Elite Vanguard, power: 5, toughness: 5}]
  - {cast: Giant Growth, targets: [Exuberant Wolfbear]}
  - resolve: all
  - outcomes: 1
  - always:
      - {card: Exuberant Wolfbear, power: 8, toughness: 8}
      - {card: Elite Vanguard, power: 5, toughness: 5}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Elite Vanguard, power: 2, toughness: 1}]
---
name: The Wolfbear keeps its own size
rules: ["613.4b"]
rulings: ["2f7a0a98d8"]
players:
  A: {battlefield: [Exuberant Wolfbear, Elite Vanguard]}
  B: {}
script:
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Elite Vanguard, power: 4, toughness: 4}]
  - always: [{card: Exuberant Wolfbear, power: 4, toughness: 4}]
---
name: Boosts and counters, earlier or later, go on top of the new base
rules: ["613.4b", "613.4c"]
rulings: ["0de6ea1384"]
players:
  A:
    battlefield: [Exuberant Wolfbear, {card: Elite Vanguard, counters: {"+1/+1": 1}}, 2 Forest]
    hand: [2 Giant Growth]
  B: {}
script:
  - {cast: Giant Growth, targets: [Elite Vanguard]}
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Elite Vanguard, power: 6, toughness: 5}]
  - given: [{card: Elite Vanguard, power: 8, toughness: 8}]
  - {cast: Giant Growth, targets: [Elite Vanguard]}
  - resolve: all
  - always: [{card: Elite Vanguard, power: 11, toughness: 11}]
---
name: An anthem counts twice, once in the Wolfbear's size and once on the Human
rules: ["613.4b", "613.4c"]
rulings: ["8311986804", "0de6ea1384"]
players:
  A: {battlefield: [Exuberant Wolfbear, Elite Vanguard, Glorious Anthem]}
  B: {}
script:
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Elite Vanguard, power: 6, toughness: 6}]
  - never: [{card: Elite Vanguard, power: 5}]
---
name: A Wolfbear that has left lends the size that it last had
rules: ["608.2h", "113.7a"]
rulings: ["11a62a922c"]
players:
  A: {battlefield: [Exuberant Wolfbear, Elite Vanguard, Forest], hand: [Giant Growth]}
  B: {battlefield: [Island], hand: [Unsummon]}
script:
  - attack: [Exuberant Wolfbear]
  - {cast: Giant Growth, targets: [Exuberant Wolfbear]}
  - resolve: top
  - {cast: Unsummon, by: B, targets: [Exuberant Wolfbear]}
  - resolve: all
  - outcomes: 2
  - always: [{card: Exuberant Wolfbear, zone: hand}]
  - possibly: [{card: Elite Vanguard, power: 7, toughness: 7}]
  - never: [{card: Elite Vanguard, power: 4}]
---
name: The target is fixed at once, but yes or no waits for resolution
rules: ["603.5", "603.3d"]
rulings: ["62569a92cb"]
players:
  A: {battlefield: [Exuberant Wolfbear, Elite Vanguard, Grizzly Bears]}
  B: {battlefield: [Eager Cadet]}
script:
  - attack: [Exuberant Wolfbear]
  - outcomes: 1
  - always:
      - {zone: stack, targets: [Elite Vanguard], count: 1}
      - {card: Elite Vanguard, power: 2, toughness: 1}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Elite Vanguard, power: 4, toughness: 4}]
  - possibly: [{card: Elite Vanguard, power: 2, toughness: 1}]
