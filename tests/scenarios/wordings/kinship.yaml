name: Cards that are found together must share a land type
rules: ["701.23a"]
players:
  A: {mana: "{C}{C}", battlefield: [Myriad Landscape], library: [2 Forest, Island]}
  B: {}
script:
  - {activate: Myriad Landscape, ability: 2}
  - resolve: all
  - outcomes: 4
  - never: [{card: Forest}, {card: Island}]
---
name: Targets that must share a creature type
rules: ["601.2c", "702.73a"]
cards:
  - {name: Reunion, cost: "{0}", type: Sorcery, text: "Return two target creature cards that share a creature type from your graveyard to your hand."}
players:
  A: {hand: [Reunion], graveyard: [Grizzly Bears, Hill Giant, Universal Automaton]}
  B: {}
script:
  - always: [{illegal: {cast: Reunion, targets: [Grizzly Bears, Hill Giant]}}, {legal: {cast: Reunion, targets: [Hill Giant, Universal Automaton]}}]
---
name: A name shared with a card in the graveyard
rules: ["201.2", "603.4"]
players:
  A: {mana: "{G}{G}{G}", hand: [Grizzly Bears, Llanowar Elves], battlefield: [Guardian Project], graveyard: [Grizzly Bears], library: [Forest, Island]}
  B: {}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - always: [{card: Forest, zone: library}]
  - {cast: Llanowar Elves}
  - resolve: all
  - always: [{card: Forest, zone: hand}]
---
name: The living and the dead change places at once
rules: ["608.2c", "101.4"]
players:
  A: {mana: "{B}{B}{B}{B}{B}", hand: [Living Death], battlefield: [Grizzly Bears]}
  B: {graveyard: [Hill Giant, Forest]}
script:
  - {cast: Living Death}
  - resolve: all
  - always: [{card: Hill Giant, controller: B}, {card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: graveyard}]
---
name: A player has hexproof from a colour
rules: ["702.11d"]
players:
  A: {mana: "{B}{B}{R}", hand: [Sign in Blood, Shock]}
  B: {mana: "{G}", hand: [Veil of Summer]}
script:
  - {cast: Veil of Summer}
  - resolve: all
  - always: [{illegal: {cast: Sign in Blood, targets: [B]}}, {legal: {cast: Shock, targets: [B]}}]
---
name: An X that nothing defines is the number of objects chosen
rules: ["107.3f"]
players:
  A: {battlefield: [Myr Battlesphere, {token: 1/1 colorless Myr artifact creature, count: 2}]}
  B: {}
script:
  - attack: [Myr Battlesphere]
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Myr Battlesphere, power: 6}, {player: B, life: 18}]
---
name: Each card drawn this turn is paid for or put back
rules: ["121.1"]
turn: {number: 2, step: upkeep}
players:
  A: {battlefield: [Sylvan Library], hand: [Shock], library: [Forest, Island, Swamp]}
  B: {}
script:
  - until: {step: main1}
  - always: [{card: Shock, zone: hand}]
  - possibly: [{player: A, life: 12}, {zone: hand, count: 4}]
  - never: [{player: A, life: 20}, {zone: hand, count: 3}]
---
name: One permanent of each type is kept
rules: ["101.4"]
players:
  A: {battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 9}}]}
  B: {battlefield: [2 Forest, 2 Grizzly Bears]}
script:
  - {activate: "Liliana, Dreadhorde General", ability: 3}
  - resolve: all
  - always: [{card: Forest, count: 1}, {card: Grizzly Bears, count: 1}]
---
name: The attacking opponent does the same
rules: ["508.3d"]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Curse of Opulence, attached_to: C}]}
  C: {life: 20}
script:
  - attack: [{creature: Grizzly Bears, defender: C}]
  - resolve: all
  - always: [{has: [Gold], controller: A, count: 1}, {has: [Gold], controller: B, count: 1}]
