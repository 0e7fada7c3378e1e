# Playing lands (305).
name: A land skips the stack, and is the only one for the turn
rules: ["305.1", "305.2", "116.2a"]
players:
  A: {hand: [Forest, Island]}
  B: {}
script:
  - always: [{illegal: {cast: Forest}}]
  - play: Forest
  - always:
      - {card: Forest, tapped: false}
      - {zone: stack, count: 0}
      - {illegal: {play: Island}}
      - {legal: {activate: Forest}}
  - until: {step: main2}
  - always: [{illegal: {play: Island}}]
  - until: {turn: 3, step: main1}
  - always: [{legal: {play: Island}}]
---
name: Exploration allows a second land and no third
rules: ["305.2", "305.2a"]
players:
  A: {battlefield: [Exploration], hand: [Forest, Island], lands_played: 1}
  B: {}
script:
  - play: Forest
  - always: [{illegal: {play: Island}}]
---
name: The extra land play goes when Exploration does
rules: ["305.2b"]
players:
  A: {battlefield: [Exploration], mana: "{W}{W}", hand: [Forest, Island, Disenchant]}
  B: {}
script:
  - play: Forest
  - {cast: Disenchant, targets: [Exploration]}
  - resolve: all
  - always: [{illegal: {play: Island}}]
---
name: A land put onto the battlefield isn't played
rules: ["305.4"]
players:
  A: {mana: "{G}{G}", hand: [Rampant Growth, Island], library: [Forest]}
  B: {}
script:
  - cast: Rampant Growth
  - resolve: all
  - given: [{card: Forest, tapped: true}]
  - always: [{legal: {play: Island}}]
---
name: A land put onto the battlefield isn't played, and none is played in another's turn
rules: [305.4, 305.3]
players:
  A: {mana: "{G}{G}", hand: [Rampant Growth, Island], library: [Forest]}
  B: {hand: [Swamp], battlefield: [Exploration]}
script:
  - cast: Rampant Growth
  - resolve: all
  - always: [{legal: {play: Island}}, {illegal: {play: Swamp}}]
---
name: A player who can't play lands can still put one onto the battlefield
rules: [305.4]
cards:
  - {name: Fallow Year, cost: "{0}", type: Enchantment, text: Players can't play lands.}
players:
  A: {mana: "{G}{G}", hand: [Rampant Growth, Island], library: [Forest]}
  B: {battlefield: [Fallow Year]}
script:
  - always: [{illegal: {play: Island}}]
  - cast: Rampant Growth
  - resolve: all
  - possibly: [{card: Forest}]
---
name: A borrowed mana ability of a basic land pays for a spell
rules: [305.6, 613.1f]
cards:
  - {name: Root Thief, cost: "{0}", type: Creature — Elf, power: 1, toughness: 1, text: Root Thief has all activated abilities of all land cards in your graveyard.}
players:
  A: {battlefield: [Root Thief], graveyard: [Mountain], hand: [Shock, Giant Growth]}
  B: {}
script:
  - always: [{legal: {cast: Shock}}, {illegal: {cast: Giant Growth}}]
---
name: Chromatic Lantern under Blood Moon keeps granting
rules: ["305.7"]
players: {A: {battlefield: [Chromatic Lantern, Tundra]}, B: {battlefield: [Blood Moon]}}
script: [{always: [{card: Tundra, could_produce: [W, U, B, R, G]}]}]
