name: A chosen name is one of the scenario's cards, or another
rules: ["201.4", "607.2d"]
players:
  A: {mana: "{W}{U}", hand: [Meddling Mage], battlefield: [Forest, {token: Treasure}]}
  B: {mana: "{R}", hand: [Shock]}
script:
  - {cast: Meddling Mage}
  - resolve: all
  - given: [{token: true}]
  - outcomes: 3
  - possibly: [{illegal: {cast: Shock}}]
  - possibly: [{legal: {cast: Shock}}]
---
name: A position names the chosen card and player
rules: ["607.2d"]
players:
  A: {mana: "{R}{R}", hand: [Shock, Lightning Bolt], battlefield: [{card: Meddling Mage, chosen: [Shock]}, {card: Stuffy Doll, chosen: [C]}]}
  B: {}
  C: {life: 20}
script:
  - always: [{illegal: {cast: Shock}}]
  - {cast: Lightning Bolt, targets: [Stuffy Doll]}
  - resolve: all
  - always: [{player: C, life: 17}, {player: B, life: 20}]
---
name: A permanent has the chosen type, and its lord sees it
rules: ["607.2d", "613.1d"]
players:
  A: {battlefield: [{card: Adaptive Automaton, chosen: [Goblin]}, Goblin King, Grizzly Bears]}
  B: {}
script:
  - always: [{card: Adaptive Automaton, power: 3, has: [Goblin, Construct]}, {card: Goblin King, power: 3}, {card: Grizzly Bears, power: 2}]
---
name: A land becomes the basic land type of your choice
rules: ["305.7", "608.2d"]
cards:
  - {name: Shift, cost: "{0}", type: Instant, text: "Target land becomes the basic land type of your choice until end of turn."}
players:
  A: {hand: [Shift], battlefield: [Forest]}
  B: {}
script:
  - {cast: Shift}
  - resolve: all
  - outcomes: 5
  - possibly: [{card: Forest, could_produce: U, lacks: [Forest]}]
---
name: Each effect keeps the colour that was chosen for it
rules: ["607.2d", "702.16b"]
cards:
  - {name: Veil, cost: "{0}", type: Instant, text: "Target creature gains protection from the color of your choice until end of turn."}
players:
  A: {mana: "{R}{B}{B}{B}", hand: [2 Veil, Shock, Murder], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Veil}
  - resolve: all
  - outcomes: 5
  - given: [{illegal: {cast: Shock, targets: [Grizzly Bears]}}]
  - {cast: Veil}
  - resolve: all
  - always: [{illegal: {cast: Shock, targets: [Grizzly Bears]}}]
  - possibly: [{illegal: {cast: Murder}}]
  - possibly: [{legal: {cast: Murder}}]
---
name: Targets from a single graveyard
rules: ["601.2c"]
players:
  A: {mana: "{B}{B}", hand: [Decompose], graveyard: [Forest, Island]}
  B: {graveyard: [Swamp]}
script:
  - always: [{legal: {cast: Decompose, targets: [Forest, Island]}}, {illegal: {cast: Decompose, targets: [Forest, Swamp]}}]
---
name: A target that the target player must own
rules: ["601.2c"]
cards:
  - {name: Recycle Bin, cost: "{0}", type: Sorcery, text: "Target player shuffles up to two target cards from their graveyard into their library."}
players:
  A: {hand: [Recycle Bin], graveyard: [Forest]}
  B: {graveyard: [Swamp]}
script:
  - always: [{legal: {cast: Recycle Bin, targets: [B, Swamp]}}, {illegal: {cast: Recycle Bin, targets: [B, Forest]}}]
---
name: One target for each opponent
rules: ["601.2c"]
cards:
  - {name: Cull, cost: "{0}", type: Sorcery, text: "For each opponent, destroy up to one target creature that player controls."}
players:
  A: {hand: [Cull]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
  C: {battlefield: [Serra Angel]}
script:
  - always: [{legal: {cast: Cull, targets: [Grizzly Bears, Serra Angel]}}, {illegal: {cast: Cull, targets: [Grizzly Bears, Hill Giant]}}]
---
name: An anchor word that is also a card's name is the anchor word
rules: [614.12c]
players:
  A: {battlefield: [{card: Phenomenon Investigators, chosen: [Believe]}, Grizzly Bears, Mountain], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{token: true, count: 1}]
