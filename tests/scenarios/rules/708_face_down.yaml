name: A morph is cast for three as a nameless 2/2, and turns up without using the stack
rules: [702.37a, 702.37e, 708.2a, 708.8]
players:
  A: {battlefield: [7 Plains], hand: [{card: Daru Lancer, id: it}]}
  B: {battlefield: [Soul Warden]}
script:
  - always: [{cost: {cast: it, using: [morph]}, is: "{3}"}]
  - {cast: it, using: [morph]}
  - resolve: all
  - always:
      - {id: it, power: 2, toughness: 2, colors: [], mana_value: 0, lacks: [first strike, Soldier]}
      - {card: Daru Lancer, count: 0}
      - {player: B, life: 21}
  - {special: it, using: [morph]}
  - always: [{id: it, card: Daru Lancer, power: 3}, {zone: stack, count: 0}, {illegal: {special: it}}]
---
name: A face-down creature dies as its card, and damage stays on it when it turns up
rules: [708.9, 708.8]
players:
  A:
    battlefield: [4 Plains, {card: Daru Lancer, face_down: true, id: one}, {card: Daru Lancer, face_down: true, id: two, damage: 1}]
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [one]}
  - resolve: all
  - {special: two}
  - always: [{id: one, card: Daru Lancer, zone: graveyard}, {id: two, damage: 1, toughness: 4}]
---
name: Megamorph adds a counter, and turning face up triggers
rules: [702.37b]
cards:
  - name: Masked Monk
    cost: "{5}"
    type: Creature — Monk
    power: 1
    toughness: 1
    text: ["Megamorph {1}", "When Masked Monk is turned face up, you gain life equal to its power."]
players:
  A: {battlefield: [Plains, {card: Masked Monk, face_down: true}]}
  B: {}
script:
  - {special: Masked Monk}
  - resolve: all
  - always: [{card: Masked Monk, counters: {"+1/+1": 1}}, {player: A, life: 22}]
---
name: A disguised creature has ward
rules: [702.168a]
players:
  A: {battlefield: [{card: Dog Walker, face_down: true, id: it}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{id: it, power: 2, has: [ward]}]
---
name: A manifested creature card turns up for its mana cost, and doesn't use its enters ability
rules: [701.40a, 701.40b, 708.3]
players:
  A: {battlefield: [6 Plains, 2 Forest], hand: [2 Soul Summons], library: [{card: Elvish Visionary, id: elf}, {card: Shock, id: shock}]}
  B: {}
script:
  - {cast: Soul Summons}
  - resolve: all
  - {cast: Soul Summons}
  - resolve: all
  - always: [{power: 2, count: 2}, {illegal: {special: shock}}]
  - {special: elf, using: [manifest]}
  - resolve: all
  - always: [{card: Elvish Visionary}, {zone: hand, count: 0}, {player: A, lost: false}]
---
name: Manifest dread manifests one of two cards and puts the other into the graveyard
rules: [701.62a]
players:
  A: {battlefield: [2 Forest], hand: [Manifest Dread], library: [Shock, Hill Giant, Forest]}
  B: {}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - outcomes: 2
  - always: [{power: 2, count: 1}, {zone: graveyard, count: 2}]
---
name: A copy of a face-down creature is a face-up 2/2 that can't be turned up
rules: [707.2, 708.2]
players:
  A: {battlefield: [8 Plains, 4 Island, {card: Daru Lancer, face_down: true}], hand: [{card: Clone, id: clone}]}
  B: {}
script:
  - {cast: Clone}
  - resolve: all
  - given: [{id: clone}]
  - always: [{id: clone, power: 2, colors: []}, {illegal: {special: clone}}]
---
name: Without abilities a face-down permanent has no morph cost to pay
rules: [702.37e]
players:
  A: {battlefield: [4 Plains, Humility, {card: Daru Lancer, face_down: true, id: it}]}
  B: {}
script:
  - always: [{illegal: {special: it}}]
---
name: A creature can be turned face down, but not a double-faced one
rules: [708.2a, 712.16]
cards:
  - {name: Hush Up, cost: "{0}", type: Sorcery, text: Turn all creatures face down.}
players:
  A: {battlefield: [Hill Giant, Ulvenwald Captive], hand: [Hush Up]}
  B: {}
script:
  - {cast: Hush Up}
  - resolve: all
  - always: [{card: Hill Giant, count: 0}, {power: 2, count: 1}, {card: Ulvenwald Captive}]
---
name: A face-down spell has none of its card's colours for costs and triggers
rules: [708.4]
players:
  A: {battlefield: [3 Plains, Pearl Medallion, Angel's Feather], hand: [Daru Lancer]}
  B: {}
script:
  - always: [{cost: {cast: Daru Lancer, using: [morph]}, is: "{3}"}]
  - {cast: Daru Lancer, using: [morph]}
  - always: [{zone: stack, count: 1}]
---
name: A face-down permanent's name in output is a REF, though another has it too
rules: ["708.2", 508.1a]
players:
  A: {battlefield: [{card: Serra Angel, face_down: true}]}
  B: {battlefield: [{card: Serra Angel, face_down: true, count: 2}]}
script:
  - attack: [face-down Serra Angel]
  - block: [{creature: face-down Serra Angel, attacker: face-down Serra Angel}]
  - until: {step: main2}
  - always: [{card: Serra Angel, zone: graveyard, count: 2}]
---
name: A face-down permanent that is turned face up triggers what waits for one
rules: [708.8]
players:
  A: {battlefield: [Sumala Sentry, {card: Willbender, face_down: true}], mana: '{U}{U}'}
  B: {}
script:
  - {special: Willbender}
  - resolve: all
  - always: [{card: Sumala Sentry, power: 2}, {card: Willbender, power: 2}]
---
name: A card is face down as its cost is worked out
rules: [708.4]
players:
  A: {battlefield: [Dream Chisel], hand: [Exalted Angel]}
  B: {}
script:
  - always: [{cost: {cast: Exalted Angel, using: [morph]}, is: '{2}'}, {cost: {cast: Exalted Angel, using: []}, is: '{4}{W}{W}'}]
---
name: Only the first face-down spell of the turn is cheaper
rules: [708.4]
players:
  A: {battlefield: ['Kadena, Slinking Sorcerer'], hand: [Exalted Angel, Willbender]}
  B: {}
script:
  - {cast: Exalted Angel, using: [morph]}
  - resolve: all
  - always: [{cost: {cast: Willbender, using: [morph]}, is: '{3}'}, {zone: hand, owner: A, count: 2}]
