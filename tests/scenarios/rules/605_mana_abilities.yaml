name: Caged Sun adds to mana of its colour only, for its controller only
rules: [605.1b]
rulings: ["bffaec0244"]
players: {A: {battlefield: [{card: Caged Sun, chosen: [green]}, Taiga, Llanowar Elves]}, B: {battlefield: [Forest]}}
script:
  - never: [{player: B, can_make: "{2}"}]
  - activate: Llanowar Elves
  - activate: Taiga
  - outcomes: 2
  - possibly: [{player: A, mana: "{G}{G}{G}"}]
  - possibly: [{player: A, mana: "{G}{R}"}]
---
name: Overabundance's damage comes at once, and Manabarbs's uses the stack
rules: [605.1b, 605.4a]
players: {A: {battlefield: [Forest], hand: [Grizzly Bears]}, B: {battlefield: [Overabundance, Manabarbs]}}
script:
  - cast: Grizzly Bears
  - always: [{player: A, life: 19}, {zone: stack, count: 2}]
  - resolve: all
  - always: [{player: A, life: 18}]
---
name: Mana abilities that keep their land tapped
rules: [605.1b, "502.3"]
players:
  A: {battlefield: [Winter's Night, Snow-Covered Forest, Thalakos Lowlands], hand: [Centaur Courser]}
  B: {}
script:
  - {activate: Thalakos Lowlands, ability: 2}
  - cast: Centaur Courser
  - until: {turn: 3, step: upkeep}
  - always: [{has: [Land], tapped: true, count: 2}]
  - until: {turn: 5, step: upkeep}
  - always: [{has: [Land], tapped: false, count: 2}]
---
name: High Tide works for every player until the turn ends
rules: [605.1b, 603.7b]
players: {A: {battlefield: [2 Island], hand: [High Tide]}, B: {battlefield: [Island]}}
script:
  - cast: High Tide
  - resolve: all
  - always: [{player: A, can_make: "{U}{U}"}, {player: B, can_make: "{U}{U}"}]
  - until: {turn: 2, step: upkeep}
  - never: [{player: B, can_make: "{U}{U}"}]
---
name: Urborg makes Coffers count every land, and itself set off a mana trigger
rules: ["605.1a"]
players: {A: {battlefield: ["Urborg, Tomb of Yawgmoth", Cabal Coffers, 4 Plains, Crypt Ghast]}, B: {}}
script: [{always: [{player: A, can_make: "{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}"}]}]
---
name: Treasures and Tolarian Academy
rules: ["605.1a", 601.2g]
players: {A: {battlefield: [Tolarian Academy, {token: Treasure, count: 2}], hand: [Hill Giant]}, B: {}}
script: [{always: [{legal: {cast: Hill Giant}}]}]
---
name: A Spirit Guide pays from the hand
rules: [605.1a]
players: {A: {hand: [2 Simian Spirit Guide, Goblin Piker, Gray Ogre]}, B: {}}
script: [{always: [{legal: {cast: Goblin Piker}}, {illegal: {cast: Gray Ogre}}, {illegal: {cast: Simian Spirit Guide}}]}]
