# The costs {T} (107.5) and {Q} (107.6).
name: A tapped permanent can't pay {T} again
rules: ["107.5"]
players:
  A: {battlefield: [Prodigal Pyromancer]}
  B: {}
script:
  - {activate: Prodigal Pyromancer, targets: [B]}
  - always: [{card: Prodigal Pyromancer, tapped: true}, {illegal: {activate: Prodigal Pyromancer}}]
  - resolve: all
  - always: [{player: B, life: 19}]
---
name: A new creature pays {T} only once its controller's turn has begun
rules: ["107.5", "302.6"]
players:
  A: {battlefield: [{card: Prodigal Pyromancer, sick: true}]}
  B: {}
script:
  - always: [{illegal: {activate: Prodigal Pyromancer}}]
  - until: {turn: 2, step: main1}
  - always: [{illegal: {activate: Prodigal Pyromancer}}]
  - until: {turn: 3, step: upkeep}
  - always: [{legal: {activate: Prodigal Pyromancer}}]
---
name: Haste lifts the wait for {T}, and a noncreature never has one
rules: ["107.5", "302.6", "702.10c"]
players:
  A:
    battlefield: [{card: Llanowar Elves, sick: true}, {card: Sol Ring, sick: true}, 3 Mountain]
    hand: [Fervor]
  B: {}
script:
  - always: [{legal: {activate: Sol Ring}}, {illegal: {activate: Llanowar Elves}}]
  - cast: Fervor
  - resolve: all
  - always: [{legal: {activate: Llanowar Elves}}]
---
name: Only a tapped permanent can pay {Q}, and paying untaps it
rules: ["107.6"]
players:
  A: {battlefield: [{card: Patrol Signaler, tapped: true}, 4 Plains]}
  B: {}
script:
  - activate: Patrol Signaler
  - always:
      - {card: Patrol Signaler, tapped: false}
      - {token: true, count: 0}
      - {illegal: {activate: Patrol Signaler}}
  - resolve: all
  - outcomes: 1
  - always: [{token: true, has: [Kithkin, Soldier], count: 1}]
---
name: A new creature can't pay {Q} either
rules: ["107.6", "302.6"]
players:
  A:
    battlefield:
      - {card: Patrol Signaler, id: new, tapped: true, sick: true}
      - {card: Patrol Signaler, id: old, tapped: true}
      - 2 Plains
  B: {}
script:
  - always: [{illegal: {activate: new}}, {legal: {activate: old}}]
