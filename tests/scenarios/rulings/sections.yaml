# Sagas, Classes, Cases and levelers.
name: Lore counters arrive on entering and in the first main phase
rulings: [cfeb9578f2]
players:
  A: {hand: [History of Benalia], mana: "{W}{W}{W}"}
  B: {}
script:
  - {cast: History of Benalia}
  - resolve: top
  - always: [{card: History of Benalia, counters: {lore: 1}}]
  - resolve: all
  - until: {turn: 3, step: draw}
  - always: [{card: History of Benalia, counters: {lore: 1}}]
  - until: main1
  - always: [{card: History of Benalia, counters: {lore: 2}}, {zone: stack, count: 1}]
---
name: A chapter resolves after its Saga has left
rulings: [d6b03e2718]
players:
  A: {battlefield: [{card: "Summon: G.F. Ifrit", counters: {lore: 2}}]}
  B: {hand: [Shock], battlefield: [Mountain]}
script:
  - until: {turn: 3, step: main1}
  - {cast: Shock, targets: ["Summon: G.F. Ifrit"], by: B}
  - resolve: all
  - always: [{card: "Summon: G.F. Ifrit", zone: graveyard}, {player: A, mana: "{R}"}]
---
name: A Saga stays until its last chapter leaves the stack
rulings: [0714625cbe]
players:
  A: {battlefield: [{card: "Summon: G.F. Ifrit", counters: {lore: 3}}]}
  B: {hand: [Stifle], battlefield: [Island]}
script:
  - until: {turn: 3, step: main1}
  - always: [{card: "Summon: G.F. Ifrit", counters: {lore: 4}}]
  - {cast: Stifle, by: B}
  - resolve: top
  - always: [{card: "Summon: G.F. Ifrit", zone: graveyard}, {zone: stack, count: 0}, {player: A, mana: ""}]
---
name: A new lore counter triggers only its own chapter
rulings: [d1d91f2773, e938b98273]
players:
  A: {battlefield: [{card: "Summon: G.F. Ifrit", counters: {lore: 2}}], hand: [Steady Progress], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Steady Progress}
  - resolve: top
  - given: [{card: "Summon: G.F. Ifrit", counters: {lore: 3}}]
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{player: A, mana: "{R}"}]
---
name: Removing lore counters triggers nothing, and chapters then repeat
rulings: [45e8b518cc]
players:
  A: {battlefield: [{card: "Summon: G.F. Ifrit", counters: {lore: 3}}, Vampire Hexmage]}
  B: {}
script:
  - {activate: Vampire Hexmage, targets: ["Summon: G.F. Ifrit"]}
  - resolve: top
  - always: [{zone: stack, count: 0}]
  - until: {turn: 3, step: main1}
  - always: [{card: "Summon: G.F. Ifrit", counters: {lore: 1}}, {zone: stack, count: 1}]
---
name: Two chapters can trigger at once
rulings: [0981f0e24a]
players:
  A: {battlefield: [Doubling Season], hand: ["Summon: G.F. Ifrit"], mana: "{R}{R}{R}"}
  B: {}
script:
  - {cast: "Summon: G.F. Ifrit"}
  - resolve: top
  - always: [{card: "Summon: G.F. Ifrit", counters: {lore: 2}}, {zone: stack, count: 2}]
---
name: A Saga without chapters stays and gains no lore
rulings: [3953a19576]
players:
  A: {battlefield: [{card: "Summon: G.F. Ifrit", counters: {lore: 2}}, Humility]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - always: [{card: "Summon: G.F. Ifrit", counters: {lore: 2}}]
---
name: Levels are gained in order, through the stack
rulings: [01bd734a20, 353e4a19b7]
players:
  A: {battlefield: [Wizard Class], mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - always: [{illegal: {activate: Wizard Class, ability: 2}}]
  - {activate: Wizard Class, ability: 1}
  - always: [{zone: stack, count: 1}, {zone: hand, owner: A, count: 0}]
  - resolve: all
  - always:
      - {zone: hand, owner: A, count: 2}
      - {illegal: {activate: Wizard Class, ability: 1}}
      - {legal: {activate: Wizard Class, ability: 2}}
---
name: A Class keeps its earlier abilities
rulings: [0d70edc6ab]
players:
  A: {battlefield: [{card: Wizard Class, designations: [level 2, level 3]}], hand: [9 Forest]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - always: [{zone: hand, owner: A, count: 9}]
---
name: Each Class has its own level
rulings: [b6d7beb8e6]
players:
  A: {battlefield: [{card: Wizard Class, id: one}, {card: Wizard Class, id: two}], mana: "{U}{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {activate: one, ability: 1}
  - resolve: all
  - always:
      - {legal: {activate: two, ability: 1}}
      - {illegal: {activate: two, ability: 2}}
      - {legal: {activate: one, ability: 2}}
---
name: A Case is solved at the end step and stays solved
rulings: [72470f8dbd, e3a6bc5dde, f5773d90aa]
players:
  A: {battlefield: [Case of the Crimson Pulse]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - always: [{card: Case of the Crimson Pulse, designations: [solved]}]
  - until: {turn: 3, step: main1}
  - always: [{zone: hand, owner: A, count: 3}]
  - until: {turn: 4, step: upkeep}
  - always: [{card: Case of the Crimson Pulse, designations: [solved]}]
---
name: A Case checks its condition again on resolving
rulings: [8d364cb76d]
players:
  A: {battlefield: [Case of the Crimson Pulse, 3 Island], graveyard: [Think Twice]}
  B: {}
script:
  - until: end
  - always: [{zone: stack, count: 1}]
  - {cast: Think Twice, using: [flashback]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 0}]
---
name: A copy of a solved Case is unsolved
rulings: [34a2b8f7d3]
players:
  A:
    battlefield: [{card: Case of the Crimson Pulse, designations: [solved]}]
    hand: [Copy Enchantment]
    mana: "{U}{U}{U}"
  B: {}
script:
  - {cast: Copy Enchantment}
  - resolve: all
  - given: [{card: Case of the Crimson Pulse, count: 2}]
  - always: [{card: Case of the Crimson Pulse, designations: [solved], count: 1}]
---
name: Level follows the counters
rulings: [672949b400]
players:
  A:
    battlefield: [{card: Caravan Escort, counters: {level: 4}}, Vampire Hexmage]
    hand: [Steady Progress]
    mana: "{U}{U}{U}"
  B: {}
script:
  - {cast: Steady Progress}
  - resolve: all
  - given: [{card: Caravan Escort, counters: {level: 5}}]
  - always: [{card: Caravan Escort, power: 5, toughness: 5}]
  - {activate: Vampire Hexmage, targets: [Caravan Escort]}
  - resolve: all
  - always: [{card: Caravan Escort, power: 1, toughness: 1}]
---
name: A copy of a leveler starts at level zero
rulings: [715bca5b2d]
players:
  A: {battlefield: [{card: Caravan Escort, counters: {level: 5}}], hand: [Cackling Counterpart], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Cackling Counterpart, using: [], targets: [Caravan Escort]}
  - resolve: all
  - always: [{card: Caravan Escort, token: true, power: 1, toughness: 1, lacks: [first strike]}]
---
name: Earlier boosts apply on top of a new level, which keeps level up
rulings: [d755b33d47, "e3246596e0"]
players:
  A: {battlefield: [Caravan Escort], hand: [Giant Growth], mana: "{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Giant Growth, targets: [Caravan Escort]}
  - resolve: all
  - {activate: Caravan Escort}
  - resolve: all
  - always: [{card: Caravan Escort, power: 5, toughness: 5}, {legal: {activate: Caravan Escort}}]
---
name: A later base size beats a level gained after it
rulings: [e4d54018f5]
players:
  A: {battlefield: [{card: Caravan Escort, counters: {level: 4}}], hand: [Diminish], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Diminish, targets: [Caravan Escort]}
  - resolve: all
  - {activate: Caravan Escort}
  - resolve: all
  - always: [{card: Caravan Escort, power: 1, toughness: 1, has: [first strike]}]
