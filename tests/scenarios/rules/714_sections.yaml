name: A Saga goes through its chapters, and is sacrificed only once the last has left the stack
rules: [714.2b, 714.3a, 714.3c, 714.4]
players:
  A: {battlefield: [3 Plains], hand: [History of Benalia]}
  B: {}
script:
  - {cast: History of Benalia}
  - resolve: all
  - always: [{card: History of Benalia, counters: {lore: 1}}, {has: [Knight], count: 1}]
  - until: {turn: 5, step: main1}
  - always: [{card: History of Benalia, counters: {lore: 3}}, {has: [Knight], power: 2, count: 2}]
  - resolve: all
  - always: [{card: History of Benalia, zone: graveyard}, {has: [Knight], power: 4, count: 2}]
---
name: Doubling Season doubles a Saga's first lore counter, but not the one of the turn
rules: [714.2b, 714.3c]
cards:
  - name: Long Tale
    cost: "{0}"
    type: Enchantment — Saga
    text: ["I — You gain 1 life.", "II — You gain 2 life.", "III — You gain 4 life.", "IV — You gain 8 life."]
players:
  A: {battlefield: [Doubling Season], hand: [Long Tale]}
  B: {}
script:
  - {cast: Long Tale}
  - resolve: all
  - always: [{player: A, life: 23}]
  - until: {turn: 3, step: main2}
  - always: [{player: A, life: 27}, {card: Long Tale, counters: {lore: 3}}]
---
name: With read ahead, the chapters that are skipped don't trigger
rules: [702.155a, 714.3b]
cards:
  - name: Short Tale
    cost: "{0}"
    type: Enchantment — Saga
    text: [Read ahead, "I — You gain 1 life.", "II — You gain 2 life.", "III — You gain 4 life."]
players:
  A: {hand: [Short Tale]}
  B: {}
script:
  - {cast: Short Tale}
  - resolve: all
  - outcomes: 3
  - possibly: [{player: A, life: 21}]
  - possibly: [{player: A, life: 22}]
  - possibly: [{player: A, life: 24}, {card: Short Tale, zone: graveyard}]
---
name: A leveler has the abilities and size of its level alone
rules: [711.2a, 711.2b, 711.5, 702.87a]
players:
  A:
    battlefield:
      - Plains
      - {card: Student of Warfare, id: low, counters: {level: 1}}
      - {card: Student of Warfare, id: high, counters: {level: 7}}
  B: {}
script:
  - always:
      - {id: low, power: 1, lacks: [first strike]}
      - {id: high, power: 4, has: [double strike], lacks: [first strike]}
  - {activate: low}
  - always: [{id: low, power: 1}]
  - resolve: all
  - always: [{id: low, power: 3, toughness: 3, has: [first strike]}]
---
name: A Class gains its levels in order, as a sorcery, and keeps the earlier abilities
rules: [716.2a, 716.3]
cards:
  - name: Drill Class
    cost: "{0}"
    type: Enchantment — Class
    text:
      - Creatures you control have vigilance.
      - "{1}: Level 2"
      - When this Class becomes level 2, you gain 2 life.
      - "{2}: Level 3"
      - Creatures you control get +1/+1.
players:
  A: {battlefield: [Drill Class, Grizzly Bears], mana: "{C}{C}{C}{C}"}
  B: {}
script:
  - always: [{illegal: {activate: Drill Class, ability: 2}}, {card: Grizzly Bears, power: 2}]
  - {activate: Drill Class, ability: 1}
  - resolve: all
  - always: [{player: A, life: 22}, {illegal: {activate: Drill Class, ability: 1}}, {card: Grizzly Bears, power: 2}]
  - {activate: Drill Class, ability: 2}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, has: [vigilance]}, {illegal: {activate: Drill Class}}]
---
name: A Case is solved at its controller's end step, and only then has its last ability
rules: [719.3a, 719.3c, 702.169]
cards:
  - name: Case of the Empty Hand
    cost: "{0}"
    type: Enchantment — Case
    text: ["To solve — You have no cards in hand.", "Solved — Sacrifice this Case: You gain 5 life."]
players:
  A: {battlefield: [{card: Case of the Empty Hand, id: mine}]}
  B: {battlefield: [{card: Case of the Empty Hand, id: theirs}]}
script:
  - always: [{illegal: {activate: mine}}]
  - until: end
  - resolve: all
  - always: [{legal: {activate: mine}}, {illegal: {activate: theirs}}]
---
name: A leveler past its last level can still level up
rules: [711.4]
players:
  A: {mana: "{W}", battlefield: [{card: Student of Warfare, counters: {level: 7}}]}
  B: {}
script:
  - activate: Student of Warfare
  - resolve: all
  - always: [{card: Student of Warfare, counters: {level: 8}, power: 4}]
---
name: A Saga without abilities isn't sacrificed, and gets no lore
rules: [714.2d, 714.4]
cards:
  - {name: Erase Tale, cost: "{0}", type: Enchantment, text: Sagas lose all abilities.}
players:
  A: {battlefield: [{card: History of Benalia, counters: {lore: 1}}, Erase Tale]}
  B: {}
script:
  - until: {turn: 3, step: main2}
  - always: [{card: History of Benalia, counters: {lore: 1}}]
---
name: A copy of a Class starts at level 1
rules: [716.2b]
cards:
  - {name: Reprint, cost: "{0}", type: Sorcery, text: Create a token that's a copy of target enchantment.}
  - {name: Drill Class, cost: "{0}", type: Enchantment — Class, text: ["{0}: Level 2", Creatures you control get +1/+0.]}
players:
  A: {battlefield: [Drill Class, Grizzly Bears], hand: [Reprint]}
  B: {}
script:
  - activate: Drill Class
  - resolve: all
  - cast: Reprint
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3}, {legal: {activate: {token: true}}}]
---
name: A Spacecraft past its last number can still be stationed
rules: [721.4]
players:
  A: {battlefield: [{card: Galvanizing Sawship, counters: {charge: 5}, id: ship}, Grizzly Bears]}
  B: {}
script:
  - activate: ship
  - resolve: all
  - always: [{id: ship, counters: {charge: 7}}]
---
name: Urza's Saga under Blood Moon stays
rules: ["714.4", "305.7"]
players: {A: {battlefield: [{card: "Urza's Saga", counters: {lore: 1}}]}, B: {battlefield: [Blood Moon]}}
script: [{always: [{card: "Urza's Saga", could_produce: [R]}]}]
---
name: A Saga under Doubling Season enters with two chapters
rules: [714.2b]
players: {A: {mana: "{W}{W}{W}", hand: [History of Benalia], battlefield: [Doubling Season]}, B: {}}
script: [{cast: History of Benalia}, {resolve: all}, {always: [{token: true, count: 4}]}, {until: {turn: 3, step: main1}}, {always: [{card: History of Benalia, counters: {lore: 3}}]}]
