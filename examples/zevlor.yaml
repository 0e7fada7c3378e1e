# Zevlor, Elturel Exile at a table of four. A always starts by activating him.
name: Countering the spell doesn't stop the copies
rules: ["707.10", "608.2h"]
rulings: ["a59148ac77"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 3 Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
  C: {}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Counterspell, by: B, targets: [Lightning Bolt]}
  - resolve: top
  - always: [{card: Lightning Bolt, zone: graveyard}, {zone: stack, count: 1}]
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 20}, {player: C, life: 17}, {player: D, life: 17}]
---
name: Explosive Entry aimed at one creature is copied for creatures only
rules: ["707.10", "707.10e", "115.9c"]
rulings: ["11a159d5cf"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 4 Mountain], hand: [Explosive Entry]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Hill Giant, Sol Ring]}
  D: {battlefield: [Gray Ogre]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Explosive Entry, targets: [Grizzly Bears]}
  - resolve: all
  # C and D each either get a counter on their creature or get no copy.
  - outcomes: 4
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]
  - possibly: [{card: Hill Giant, counters: {"+1/+1": 1}}, {card: Gray Ogre, counters: {"+1/+1": 1}}]
  - never: [{card: Sol Ring, zone: graveyard}]
---
name: One sacrifice to Fling sets the damage of every copy
rules: ["707.10"]
rulings: ["b267675c80"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", Hill Giant, Grizzly Bears, 4 Mountain], hand: [Fling]}
  B: {}
  C: {}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Fling, targets: [B]}
  - given: [{card: Hill Giant, zone: graveyard}]
  - resolve: all
  - outcomes: 1
  - always:
      - {player: B, life: 17}
      - {player: C, life: 17}
      - {player: D, life: 17}
      - {card: Grizzly Bears}
      - {card: "Zevlor, Elturel Exile"}
---
name: Copies of an unkicked spell can't be kicked
rules: ["707.10", "702.33d"]
rulings: ["b267675c80"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 11 Mountain], hand: [Burst Lightning]}
  B: {}
  C: {}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Burst Lightning, using: [], targets: [B]}
  - resolve: all
  - outcomes: 1
  - always:
      - {player: B, life: 18}
      - {player: C, life: 18}
      - {player: D, life: 18}
      - {card: Mountain, tapped: true, count: 3}
---
name: A copy that loses its target does nothing, and the rest resolve
rules: ["608.2b", "707.10"]
rulings: ["1a402d0bae"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 3 Mountain, Plains], hand: [Lightning Helix]}
  B: {}
  C: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - given: [{card: Plains, tapped: false}]
  - resolve: all
  - {cast: Lightning Helix, targets: [B]}
  - resolve: top
  - given: [{card: Lightning Helix, zone: stack, targets: [Grizzly Bears]}]
  - {cast: Unsummon, by: C, targets: [Grizzly Bears]}
  - resolve: all
  - outcomes: 1
  - always:
      - {player: A, life: 26}
      - {player: B, life: 17}
      - {player: C, life: 20}
      - {player: D, life: 17}
      - {card: Grizzly Bears, zone: hand}
---
name: Every copy of Fireball has the original's X
rules: ["707.10"]
rulings: ["bceb6909ad"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 7 Mountain], hand: [Fireball]}
  B: {}
  C: {}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Fireball, x: 4, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 20}, {player: B, life: 16}, {player: C, life: 16}, {player: D, life: 16}]
---
name: A spell with two different targets is passed over, and Zevlor keeps waiting
rules: ["115.9c", "603.7b"]
rulings: ["f150af6f9b"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 6 Mountain], hand: [Arc Trail, Shock, Lightning Bolt]}
  B: {}
  C: {}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Arc Trail, targets: [B, A]}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{player: A, life: 19}, {player: B, life: 18}, {player: C, life: 20}, {player: D, life: 20}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}, {player: C, life: 18}, {player: D, life: 18}]
  # Shock used the delayed trigger up.
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 13}, {player: C, life: 18}, {player: D, life: 18}]
---
name: Copies of Abrade keep its mode
rules: ["700.2g", "707.10"]
rulings: ["6fee422caa"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 4 Mountain], hand: [Abrade]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Hill Giant, Sol Ring]}
  D: {battlefield: [Juggernaut]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Abrade, modes: [1], targets: [Grizzly Bears]}
  - resolve: all
  - outcomes: 4
  - possibly:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Hill Giant, zone: graveyard}
      - {card: Juggernaut, zone: graveyard}
  - never: [{card: Sol Ring, zone: graveyard}]
---
name: The copies are yours, and wait on the stack for responses
rules: ["707.10"]
rulings: ["78deb28e7e"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 3 Mountain], hand: [Shock]}
  B: {}
  C: {}
  D: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: top
  - always:
      - {card: Shock, zone: stack, controller: A, count: 3}
      - {player: C, life: 20}
      - {player: D, life: 20}
  - {cast: Counterspell, by: D, targets: [{card: Shock, zone: stack, targets: [D]}]}
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 18}, {player: C, life: 18}, {player: D, life: 20}]
---
name: The copies aren't cast, so Young Pyromancer makes one token
rules: ["707.10"]
rulings: ["78deb28e7e"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", Young Pyromancer, 3 Mountain], hand: [Shock]}
  B: {}
  C: {}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{token: true, count: 1}, {player: B, life: 18}, {player: C, life: 18}, {player: D, life: 18}]
---
name: Choosing something that the spell can't target makes no copy
rules: ["707.10e", "702.11b"]
rulings: ["6fe3569b36"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 3 Mountain], hand: [Shock]}
  B: {}
  C: {battlefield: [Gladecover Scout]}
  D: {battlefield: [Forest]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: top
  - possibly: [{zone: stack, count: 1}]
  - possibly: [{zone: stack, count: 3}]
  - never: [{card: Shock, zone: stack, targets: [Gladecover Scout]}]
  - never: [{card: Shock, zone: stack, targets: [Forest]}]
  - resolve: all
  - outcomes: 4
  - always: [{player: B, life: 18}, {card: Gladecover Scout}]
