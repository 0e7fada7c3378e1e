# Continuous effects on spells, and on cards in other zones (611.3).
name: A chosen type reaches a spell's cost, a hand, a graveyard and a library
rules: ["611.3a", "613.1d"]
players:
  A: {battlefield: [{card: Conspiracy, chosen: [Goblin]}, Goblin Warchief, 2 Mountain], hand: [Goblin Matron, Hill Giant], graveyard: [Grizzly Bears], library: [Craw Wurm, Shock]}
  B: {hand: [Serra Angel]}
script:
  - always: [{cost: {cast: Hill Giant}, is: "{2}{R}"}, {card: Grizzly Bears, zone: graveyard, has: [Goblin], lacks: [Bear]}, {card: Serra Angel, zone: hand, lacks: [Goblin]}]
  - cast: Goblin Matron
  - resolve: all
  - possibly: [{card: Craw Wurm, zone: hand}]
  - never: [{card: Shock, zone: hand}]
---
name: A type that only cards and spells you own have doesn't decide how a card enters for another
rules: ["614.12"]
turn: {player: B}
players:
  A: {battlefield: [{card: Arcane Adaptation, chosen: [Elf]}], graveyard: [Grizzly Bears]}
  B: {battlefield: [Swamp, Elvish Archdruid], hand: [Reanimate]}
script:
  - cast: Reanimate
  - resolve: all
  - always: [{card: Grizzly Bears, controller: B, power: 2, lacks: [Elf]}]
---
name: Every card has the chosen colour, so a land pays for a pitched spell
rules: ["611.3a", "613.1e"]
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [{card: Painter's Servant, chosen: [blue]}, Mountain], hand: [Force of Will, Forest, Red Elemental Blast]}
script:
  - {cast: Shock, targets: [B]}
  - always: [{card: Shock, zone: stack, colors: [U, R]}, {legal: {cast: Force of Will}}, {legal: {cast: Red Elemental Blast, modes: [1], targets: [Shock]}}]
---
name: Artifact lands that become creatures have no toughness, and spells no colour
rules: ["613.8a", "704.5f"]
players:
  A: {battlefield: [Mycosynth Lattice, March of the Machines, Forest], hand: [Shock]}
  B: {}
script:
  - always: [{card: Forest, zone: graveyard}, {card: March of the Machines, power: 4, colors: []}, {card: Shock, zone: hand, colors: []}]
---
name: A chosen type is a spell's as it is cast, and a card's once it has died
rules: ["611.3a"]
players:
  A: {battlefield: [Maskwood Nexus, Lys Alana Huntmaster, 2 Forest, Swamp, Mountain], hand: [Grizzly Bears, Shock, Return from Extinction]}
  B: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - possibly: [{token: true, count: 1}]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard, has: [Elf]}]
