# Krovikan Vampire: the turn's history, object identity and an intervening "if".
name: The Vampire claims what it kills in combat, until it leaves
rules: ["603.4", "603.7"]
rulings: ["0527cf2c1f"]
players:
  A: {battlefield: [Krovikan Vampire]}
  B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - attack: [Krovikan Vampire]
  - block: [{creature: Grizzly Bears, attacker: Krovikan Vampire}]
  - until: {step: end}
  - always: [{card: Grizzly Bears, zone: graveyard}, {zone: stack, count: 1}]
  - resolve: all
  - outcomes: 1
  - always: [{card: Grizzly Bears, controller: A, owner: B}]
  - {cast: Unsummon, by: B, targets: [Krovikan Vampire]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard, owner: B}]
---
name: Any damage from the Vampire counts, whatever did the killing
rules: ["603.4", "700.4"]
rulings: ["0527cf2c1f"]
players:
  A:
    battlefield:
      - {card: Krovikan Vampire, id: vampire}
      - {card: Hermetic Study, attached_to: vampire}
      - 2 Swamp
      - Mountain
    hand: [Doom Blade, Shock]
  B: {battlefield: [Craw Wurm, Grizzly Bears]}
script:
  - {activate: vampire, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Doom Blade, targets: [Craw Wurm]}
  - resolve: all
  - until: {step: end}
  - resolve: all
  - outcomes: 1
  - always: [{card: Craw Wurm, controller: A}, {card: Grizzly Bears, zone: graveyard}]
---
name: A card that left the graveyard and came back is out of reach
rules: ["400.7"]
rulings: ["e232865a51"]
players:
  A:
    battlefield:
      - {card: Krovikan Vampire, id: vampire}
      - {card: Hermetic Study, attached_to: vampire}
      - Savannah Lions
      - 2 Swamp
    hand: [Raise Dead, One with Nothing]
  B: {}
script:
  - {activate: vampire, targets: [Savannah Lions]}
  - resolve: all
  - {cast: Raise Dead, targets: [Savannah Lions]}
  - resolve: all
  - cast: One with Nothing
  - resolve: all
  - always: [{card: Savannah Lions, zone: graveyard}]
  - until: {step: end}
  - resolve: all
  - outcomes: 1
  - always: [{card: Savannah Lions, zone: graveyard}]
  - never: [{card: Savannah Lions}]
---
name: A Vampire that is gone by the end step returns nothing
rules: ["603.2", "113.6"]
rulings: ["7717ce48f3"]
players:
  A: {battlefield: [Krovikan Vampire]}
  B: {battlefield: [Hill Giant]}
script:
  - attack: [Krovikan Vampire]
  - block: [{creature: Hill Giant, attacker: Krovikan Vampire}]
  - until: {step: end}
  - never: [{zone: stack}]
  - always: [{card: Krovikan Vampire, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
---
name: The card goes to whoever controls the Vampire at the end step
rules: ["603.3a", "514.3a"]
rulings: ["9ed815dcfa"]
players:
  A:
    battlefield:
      - {card: Krovikan Vampire, id: vampire}
      - {card: Hermetic Study, attached_to: vampire}
      - Savannah Lions
  B: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - {activate: vampire, targets: [Savannah Lions]}
  - resolve: all
  - {cast: Ray of Command, by: B, targets: [vampire]}
  - resolve: all
  - until: {step: end}
  - resolve: all
  - outcomes: 1
  - always: [{card: Savannah Lions, controller: B, owner: A}]
  # B loses the Vampire during cleanup, and so gives up the Lions.
  - until: {turn: 2, step: upkeep}
  - always: [{id: vampire, controller: A}, {card: Savannah Lions, zone: graveyard, owner: A}]
---
name: A second victim that dies in response comes along too
rules: ["603.4", "608.2h"]
rulings: ["08a94c92fe"]
players:
  A: {battlefield: [Krovikan Vampire, Mountain], hand: [Shock]}
  B: {battlefield: [Savannah Lions, Wall of Wood]}
script:
  - attack: [Krovikan Vampire]
  - block: [{creature: Savannah Lions, attacker: Krovikan Vampire}, {creature: Wall of Wood, attacker: Krovikan Vampire}]
  - until: {step: end}
  - given: [{card: Savannah Lions, zone: graveyard}, {card: Wall of Wood, damage: 2}]
  - {cast: Shock, targets: [Wall of Wood]}
  - resolve: all
  - outcomes: 1
  - always: [{card: Savannah Lions, controller: A}, {card: Wall of Wood, controller: A}]
---
name: A first victim that dies during the end step is too late
rules: ["603.4"]
rulings: ["08a94c92fe"]
players:
  A: {battlefield: [Krovikan Vampire, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Giant Spider]}
script:
  - attack: [Krovikan Vampire]
  - block: [{creature: Giant Spider, attacker: Krovikan Vampire}]
  - until: {step: end}
  - never: [{zone: stack}]
  - {cast: Lightning Bolt, targets: [Giant Spider]}
  - resolve: all
  - until: {turn: 2, step: end}
  - resolve: all
  - always: [{card: Giant Spider, zone: graveyard}]
