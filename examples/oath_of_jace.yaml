# Oath of Jace: the legend rule, and a scry of zero.
name: Of two Oaths of Jace you keep the one you like
rules: ["704.5j"]
rulings: ["dbbb60747c"]
players:
  A: {battlefield: [{card: Oath of Jace, id: old}, 3 Island], hand: [{card: Oath of Jace, id: new}]}
  B: {}
script:
  - cast: new
  - resolve: all
  - outcomes: 2
  - possibly: [{id: old}, {id: new, zone: graveyard}]
  - possibly: [{id: new}, {id: old, zone: graveyard}]
  - never: [{id: old}, {id: new}]
---
name: Oaths with different names stay together
rules: ["704.5j"]
rulings: ["bcd77f551d"]
players:
  A: {battlefield: [Oath of Chandra, Oath of Jace, 3 Plains], hand: [Oath of Gideon]}
  B: {}
script:
  - cast: Oath of Gideon
  - resolve: all
  - outcomes: 1
  - always:
      - {card: Oath of Chandra}
      - {card: Oath of Gideon}
      - {card: Oath of Jace}
      - {token: true, has: [Kor, Ally], count: 2}
  - never: [{zone: graveyard}]
---
name: A second Oath draws its cards after the legend rule, whichever one stays
rules: ["704.5j", "603.6a", "117.5"]
rulings: ["d7f95a7781"]
players:
  A:
    battlefield: [{card: Oath of Jace, id: old}, 3 Island]
    hand: [{card: Oath of Jace, id: new}]
    library: [Forest, Mountain, Plains, Swamp]
  B: {}
script:
  - cast: new
  - resolve: top
  - always:
      - {card: Oath of Jace, count: 1}
      - {card: Oath of Jace, zone: graveyard, count: 1}
      - {zone: stack, count: 1}
      - {zone: hand, owner: A, count: 0}
  - resolve: all
  # Two Oaths to keep, times three cards to keep.
  - outcomes: 6
  - always:
      - {zone: hand, owner: A, count: 1}
      - {zone: graveyard, owner: A, count: 3}
      - {card: Swamp, zone: library}
---
name: With no planeswalker there is no scry for Flamespeaker Adept to see
rules: ["701.22b"]
rulings: ["6a748ef359"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [Oath of Jace, Flamespeaker Adept], library: [Forest, Island]}
  B: {battlefield: [Jace Beleren]}
script:
  - until: {step: upkeep}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - outcomes: 1
  - always: [{card: Flamespeaker Adept, power: 2, lacks: [first strike]}]
---
name: With one planeswalker you scry 1, and the Adept sees it
rules: ["701.22a", "701.22d"]
rulings: ["6a748ef359"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [Oath of Jace, Flamespeaker Adept, Jace Beleren], library: [Forest, Island, Swamp]}
  B: {}
script:
  - until: {step: upkeep}
  - resolve: all
  - outcomes: 2
  - always: [{card: Flamespeaker Adept, power: 4, has: [first strike]}]
  - until: {step: draw}
  - never: [{card: Swamp, zone: hand}]
---
name: Planeswalkers are counted as the upkeep trigger resolves
rules: ["701.22b", "608.2h"]
rulings: ["6a748ef359"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [Oath of Jace, Flamespeaker Adept, Jace Beleren], library: [Forest, Island]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - until: {step: upkeep}
  - {cast: Lightning Bolt, by: B, targets: [Jace Beleren]}
  - resolve: all
  - outcomes: 1
  - always: [{card: Jace Beleren, zone: graveyard}, {card: Flamespeaker Adept, power: 2}]
