name: Zevlor makes no copy for a player with hexproof or a creature with protection
rules: [707.10e]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 7 Mountain], hand: [Burst Lightning]}
  B: {}
  C: {battlefield: [Leyline of Sanctity, Kor Firewalker]}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Burst Lightning, using: [kicker], targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}, {player: D, life: 16}, {card: Kor Firewalker, damage: 0}]
  - never: [{player: C, life: 22}]
---
name: Divided damage with one target is copied whole
rules: ["707.10"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 8 Mountain], hand: [2 Arc Lightning]}
  B: {}
  C: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Arc Lightning, targets: [B, C]}
  - resolve: all
  - given: [{player: B, life: 19}]
  - {cast: Arc Lightning, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}, {player: C, life: 15}]
---
name: Two modes aimed at one player are both copied
rules: [707.10e, 115.9c]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 5 Badlands], hand: [Kolaghan's Command]}
  B: {hand: [Forest]}
  C: {hand: [Island]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Kolaghan's Command, modes: [2, 4], targets: [B, B]}
  - resolve: all
  - always: [{player: C, life: 18}, {card: Island, zone: graveyard}, {player: B, life: 18}]
---
name: The opponent whose creature was targeted gets no copy, though the creature is gone
rules: [707.10e, 608.2h]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 3 Mountain], hand: [Shock]}
  B: {battlefield: [Mogg Fanatic]}
  C: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Shock, targets: [Mogg Fanatic]}
  - {activate: Mogg Fanatic, targets: [A]}
  - resolve: all
  - always: [{player: B, life: 20}, {player: C, life: 18}]
---
name: Zevlor twice copies twice, and none of the copies is cast
rules: ["707.10"]
cards:
  - name: Echo Imp
    cost: "{R}"
    type: Creature — Imp
    power: 1
    toughness: 1
    text: "{1}, {T}: When you next cast an instant or sorcery spell that targets only a single opponent or a single permanent an opponent controls this turn, for each other opponent, choose that player or a permanent they control, copy that spell, and the copy targets the chosen player or permanent."
players:
  A: {battlefield: [2 Echo Imp, Young Pyromancer, 4 Swamp], hand: [Sign in Blood]}
  B: {}
  C: {}
script:
  - activate: Echo Imp
  - activate: Echo Imp
  - resolve: all
  - {cast: Sign in Blood, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}, {player: C, life: 16}, {token: true, count: 1}]
---
name: A copy of a spell with buyback or flashback goes nowhere
rules: [707.10a, 702.27a]
players: {A: {battlefield: [8 Island], hand: [Whispers of the Muse, Twincast]}, B: {}}
script:
  - {cast: Whispers of the Muse, using: [buyback]}
  - {cast: Twincast, targets: [Whispers of the Muse]}
  - resolve: all
  - always: [{zone: hand, count: 3}, {card: Whispers of the Muse, zone: hand, count: 1}]
---
name: An opponent's Reverberate keeps X, and may turn the copy round
rules: [707.10c]
players: {A: {battlefield: [4 Mountain], hand: [Blaze]}, B: {battlefield: [2 Mountain], hand: [Reverberate]}}
script:
  - {cast: Blaze, x: 3, targets: [B]}
  - cast: Reverberate
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, life: 17}, {player: B, life: 17}]
---
name: Copies of Act of Treason take a creature from each opponent
rules: [707.10e]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 5 Mountain], hand: [Act of Treason]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Hill Giant]}
  D: {battlefield: [Gladecover Scout]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Hill Giant, controller: A, has: [haste]}]
  - always: [{card: Gladecover Scout, controller: D}]
---
name: Zevlor copies a spell that Remand has returned to hand
rules: ["707.10", 608.2h]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 5 Mountain], hand: [Blaze]}
  B: {battlefield: [2 Island], hand: [Remand]}
  C: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Blaze, x: 2, targets: [B]}
  - cast: Remand
  - resolve: all
  - always: [{card: Blaze, zone: hand}, {player: B, life: 20}, {player: C, life: 18}]
---
name: Storm counts earlier spells, not those cast in response
rules: [702.40a]
players: {A: {battlefield: [5 Mountain], hand: [3 Shock, Grapeshot]}, B: {}}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Grapeshot, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - outcomes: 3
  - possibly: [{player: B, life: 11}, {player: A, life: 20}]
  - possibly: [{player: B, life: 13}, {player: A, life: 18}]
---
name: Increasing Vengeance copies twice from the graveyard
rules: ["707.10", 702.34a]
rulings: ["4db0359ef0"]
players: {A: {battlefield: [7 Volcanic Island, Island], hand: [Divination], graveyard: [Increasing Vengeance]}, B: {}}
script:
  - cast: Divination
  - cast: Increasing Vengeance
  - resolve: all
  - always: [{zone: hand, count: 6}]
---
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
name: In a saved position, what is gone was last controlled by its owner
rules: [608.2h]
players:
  A: {battlefield: [{card: "Zevlor, Elturel Exile", ref: "@1"}]}
  B: {}
  C: {}
stack:
  - {card: "Zevlor, Elturel Exile", ability: 2, part: 1, controller: A, source: "@1", objects: [[subject, {object: "@2"}]]}
  - {card: Shock, controller: A, targets: ["@3"], ref: "@2"}
gone: [{card: Mogg Fanatic, zone: battlefield, owner: B, ref: "@3"}]
script:
  - resolve: all
  - always: [{player: B, life: 20}, {player: C, life: 18}]
