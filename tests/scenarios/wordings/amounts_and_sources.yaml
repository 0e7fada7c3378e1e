name: The creature with the greatest mana value among a player's is one of theirs
rules: ["608.2d"]
players:
  A: {mana: "{U}{U}{U}{U}{U}", battlefield: [Serra Angel], hand: ["Summon: Valefor"]}
  B: {battlefield: [Air Elemental, Gray Ogre]}
script:
  - {cast: "Summon: Valefor"}
  - resolve: all
  - always: [{card: Air Elemental, zone: hand}, {card: Serra Angel}, {card: Gray Ogre}]
---
name: '"That many" after excess damage is the excess'
rules: ["120.4a"]
players:
  A: {mana: "{R}{R}{R}{R}{R}", hand: [Bottle-Cap Blast]}
  B: {battlefield: [Grizzly Bears], life: 7}
script:
  - {cast: Bottle-Cap Blast}
  - resolve: all
  - possibly: [{card: Grizzly Bears, zone: graveyard}, {token: true, tapped: true, count: 3}]
  - possibly: [{player: B, life: 2}]
  - never: [{player: B, life: 2}, {token: true}]
---
name: '"The damage dealt" in a trigger on one or more creatures is that of the ones described'
rules: ["603.2c"]
players:
  A:
    battlefield:
      - {card: "Primo, the Unbounded", counters: {"+1/+1": 2}}
      - {card: Ornithopter, counters: {"+1/+1": 1}}
      - Hill Giant
  B: {}
script:
  - attack: ["Primo, the Unbounded", Ornithopter, Hill Giant]
  - until: main2
  - always: [{token: true, count: 1}, {token: true, counters: {"+1/+1": 3}}, {player: B, life: 14}]
---
name: A creature that is sacrificed to pay was the ability's source, and a card in a hand is no creature
rules: ["109.2", "602.2"]
players:
  A: {mana: "{W}{W}", battlefield: [Mogg Fanatic, Forest], hand: [Barkhide Mauler]}
  B: {battlefield: [Runic Armasaur, Harsh Mentor]}
script:
  - {activate: Forest}
  - {activate: Barkhide Mauler}
  - resolve: all
  - always: [{player: A, life: 20}, {zone: hand, owner: B, count: 0}]
  - {activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 18}]
  - possibly: [{zone: hand, owner: B, count: 1}]
---
name: The city's blessing applies before triggers are checked
rules: ["702.131d"]
cards:
  - {name: Watcher, type: Enchantment, text: "Whenever a creature you control with power 3 or greater enters, you gain 1 life."}
players:
  A: {mana: "{W}", battlefield: [Watcher, 8 Plains], hand: [Snubhorn Sentry]}
  B: {}
script:
  - {cast: Snubhorn Sentry}
  - resolve: all
  - always: [{card: Snubhorn Sentry, power: 3}, {player: A, life: 21}]
---
name: A granted cascade is the spell's ability, so doubling the granter's triggers doesn't double it
rules: ["113.7", "603.2d", "702.85a"]
players:
  A:
    mana: "{G}{G}{G}{G}{G}{G}"
    battlefield: ["Imoti, Celebrant of Bounty", {card: Roaming Throne, chosen: [Druid]}]
    hand: [Craw Wurm]
  B: {}
script:
  - {cast: Craw Wurm}
  - always: [{zone: stack, count: 2}]
---
name: The greatest among a target opponent's creatures is theirs, and there is one target
rules: ["608.2d", "115.1"]
players:
  A: {battlefield: [{card: Fall of the Impostor, counters: {lore: 2}}, Hill Giant]}
  B: {battlefield: [Hill Giant, Gray Ogre]}
turn: {number: 3, step: upkeep}
script:
  - until: main1
  - always: [{zone: stack, targets: [B]}]
  - resolve: all
  - always: [{zone: exile, count: 1}, {card: Hill Giant, zone: exile, owner: B}]
---
name: One target changes to this creature, if it is a legal one
rules: ["115.7a", "115.7b"]
players:
  A: {mana: "{R}{R}{R}{R}", hand: [Arc Trail, Lava Spike]}
  B: {battlefield: [Spellskite, Grizzly Bears, Savannah Lions]}
script:
  - {cast: Arc Trail, targets: [Grizzly Bears, Savannah Lions]}
  - {activate: Spellskite, targets: [Arc Trail]}
  - resolve: all
  - always: [{zone: graveyard, owner: B, count: 1}]
  - possibly: [{card: Spellskite, damage: 1}]
  - possibly: [{card: Spellskite, damage: 2}]
  - {cast: Lava Spike, targets: [B]}
  - {activate: Spellskite, targets: [Lava Spike]}
  - resolve: all
  - always: [{player: B, life: 13}]
---
name: Casting an instant triggers twice, and casting a creature once
rules: ["603.2d"]
players:
  A:
    mana: "{R}{W}"
    battlefield: ["Veyran, Voice of Duality", Angel's Feather]
    hand: [Shock, Savannah Lions]
  B: {}
script:
  - {cast: Savannah Lions}
  - always: [{zone: stack, count: 2}]
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{card: "Veyran, Voice of Duality", power: 4}]
---
name: After casting the card, no additional spell can be cast that turn
rules: ["101.2", "608.2g"]
players:
  A: {mana: "{W}{W}", battlefield: [Conduit of Worlds], graveyard: [Savannah Lions], hand: [Elite Vanguard]}
  B: {}
script:
  - {activate: Conduit of Worlds, targets: [Savannah Lions]}
  - resolve: all
  - never: [{card: Savannah Lions}, {legal: {cast: Elite Vanguard}}]
  - possibly: [{card: Savannah Lions}]
  - possibly: [{legal: {cast: Elite Vanguard}}]
---
name: An ability quoted within a quoted ability
rules: ["714.2b", "111.3"]
players:
  A: {battlefield: [{card: Urza's Saga, counters: {lore: 1}}, Sol Ring]}
  B: {}
turn: {number: 3, step: upkeep}
script:
  - until: main1
  - resolve: all
  - {activate: Urza's Saga, ability: 1}
  - resolve: all
  - always: [{token: true, power: 2, toughness: 2}]
---
name: "A mana cost of {0} or {1} is not a mana value of 0 or 1"
rules: ["202.1"]
players:
  A:
    battlefield: [{card: Urza's Saga, counters: {lore: 2}}]
    library: [Forest, Sol Ring, Ornithopter, Chalice of the Void, Lotus Bloom, Esper Sentinel]
  B: {}
turn: {number: 3, step: upkeep}
script:
  - until: main1
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Sol Ring}]
  - possibly: [{card: Ornithopter}]
