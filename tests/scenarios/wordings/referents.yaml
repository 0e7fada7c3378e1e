name: '"That card" is the exiled card, and not the one that left'
rules: ["607.2a"]
players:
  A: {mana: "{W}{U}{C}", hand: [Spell Queller]}
  B: {mana: "{R}{R}", hand: [Shock, Lightning Bolt]}
script:
  - {cast: Shock, targets: [A]}
  - cast: Spell Queller
  - resolve: all
  - given: [{card: Shock, zone: exile}]
  - {cast: Lightning Bolt, targets: [Spell Queller]}
  - resolve: all
  - possibly: [{player: A, life: 18}, {card: Shock, zone: graveyard}]
  - always: [{card: Spell Queller, zone: graveyard}]
---
name: Revealed cards are counted after they have been put away
rules: [608.2h]
players:
  A: {mana: "{R}{C}{C}{C}", hand: [Madcap Experiment], library: [Forest, Island, Sol Ring, Swamp]}
  B: {}
script:
  - cast: Madcap Experiment
  - resolve: all
  - always: [{player: A, life: 17}, {card: Sol Ring}]
---
name: What entered this turn is counted though it has left
rules: [608.2i]
players:
  A: {mana: "{R}", battlefield: [Kinbinding, Hill Giant], hand: [Ornithopter, Lightning Bolt]}
  B: {}
script:
  - always: [{card: Hill Giant, power: 3}]
  - cast: Ornithopter
  - resolve: all
  - {cast: Lightning Bolt, targets: [Ornithopter]}
  - resolve: all
  - always: [{card: Hill Giant, power: 4}, {card: Ornithopter, zone: graveyard}]
---
name: '"Attached to a creature you control" is about the creature'
rules: ["115.1"]
players:
  A: {battlefield: [Miracle Worker, Grizzly Bears, {card: Holy Strength, attached_to: Hill Giant}]}
  B: {battlefield: [Hill Giant, {card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - always:
      - legal: {activate: Miracle Worker, targets: [Pacifism]}
      - illegal: {activate: Miracle Worker, targets: [Holy Strength]}
---
name: '"Put into your graveyard this way" leaves out other graveyards'
rules: ["400.3"]
players:
  A: {mana: "{W}{W}{C}{C}{C}", battlefield: [Grizzly Bears], hand: [Starfall Invocation]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Starfall Invocation, using: [gift]}
  - resolve: all
  - always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]
---
name: An Aura that enters "attached to it" is attached to what was named before
rules: [303.4f]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, {card: Holy Avenger, attached_to: Grizzly Bears}], hand: [Holy Strength]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - possibly: [{card: Holy Strength, attached_to: Grizzly Bears}]
  - never: [{card: Holy Strength, attached_to: Hill Giant}]
---
name: A delayed trigger covers a later sentence about its creature
rules: ["603.7"]
turn: {number: 3, step: draw}
players:
  A: {battlefield: [Grizzly Bears, {card: The Last Ronin, counters: {lore: 2}}]}
  B: {}
script:
  - until: {step: main1}
  - resolve: all
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - always: [{player: A, life: 25}, {player: B, life: 15}]
---
name: Damage dealt to a creature is remembered after it dies
rules: [608.2i]
players:
  A: {mana: "{R}", battlefield: ["Hawkeye, Avenging Archer"], hand: [Shock]}
  B: {battlefield: [Llanowar Elves, Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 0}]
  - {activate: "Hawkeye, Avenging Archer", targets: [Llanowar Elves]}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A card that wasn't chosen has no mana value to compare
rules: [608.2c]
players:
  A: {mana: "{W}{B}{W}{B}", hand: [{card: Soul Search, id: first}, {card: Soul Search, id: second}]}
  B: {hand: [Forest, Shock]}
script:
  - {cast: first, targets: [B]}
  - resolve: all
  - {cast: second, targets: [B]}
  - resolve: all
  - always: [{token: true, count: 1}]
---
name: '"If they do" is false when the permanent has left'
rules: [608.2b]
players:
  A: {mana: "{C}{C}", battlefield: ["Stiltzkin, Moogle Merchant", Grizzly Bears]}
  B: {mana: "{R}", hand: [Shock]}
script:
  - {activate: "Stiltzkin, Moogle Merchant", targets: [B, Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 0}]
---
name: '"If they do" is true when control has changed'
rules: [608.2c]
players:
  A: {mana: "{C}{C}", battlefield: ["Stiltzkin, Moogle Merchant", Grizzly Bears]}
  B: {}
script:
  - {activate: "Stiltzkin, Moogle Merchant", targets: [B, Grizzly Bears]}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}, {card: Grizzly Bears, controller: B}]
---
name: A sacrificed token's creature types are compared as they were
rules: [608.2h]
players:
  A: {mana: "{B}{C}{C}{C}", battlefield: [{token: 1/1 green Bear creature}], hand: [Endemic Plague]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Endemic Plague
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]
---
name: '"That creature" is nothing when any target is a planeswalker'
rules: [608.2c]
players:
  A: {mana: "{R}{R}{R}{R}{R}{R}{R}", hand: [{card: Burn from Within, id: first}, {card: Burn from Within, id: second}]}
  B: {battlefield: [Jace Beleren, Grizzly Bears]}
script:
  - {cast: first, x: 3, targets: [Jace Beleren]}
  - resolve: all
  - {cast: second, x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Jace Beleren, zone: graveyard}, {card: Grizzly Bears, zone: exile}]
