name: '"Instead" replaces an instruction together with its "if"'
rules: [608.2c]
players:
  A: {mana: "{B}{B}{B}", battlefield: [{token: Treasure}], hand: [3 Fatal Push]}
  B: {battlefield: [Hill Giant, Serra Angel]}
script:
  - {cast: Fatal Push, targets: [Hill Giant]}
  - resolve: all
  - given: [{card: Treasure Token}]
  - always: [{card: Hill Giant}]
  - {activate: Treasure Token}
  - {cast: Fatal Push, targets: [Hill Giant]}
  - {cast: Fatal Push, targets: [Serra Angel]}
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}, {card: Serra Angel}]
---
name: A second target must belong to the targeted player, or to the targeted planeswalker's controller
rules: [601.2c]
players:
  A: {mana: "{R}{R}{R}{R}", battlefield: [Grizzly Bears], hand: [2 Searing Blaze, Forest]}
  B: {battlefield: [Craw Wurm, Hill Giant, Jace Beleren]}
script:
  - always:
      - illegal: {cast: Searing Blaze, targets: [B, Grizzly Bears]}
      - illegal: {cast: Searing Blaze, targets: [Jace Beleren, Grizzly Bears]}
      - legal: {cast: Searing Blaze, targets: [A, Grizzly Bears]}
  - {cast: Searing Blaze, targets: [Jace Beleren, Craw Wurm]}
  - resolve: all
  - always: [{card: Jace Beleren, counters: {loyalty: 2}}, {card: Craw Wurm, damage: 1}, {player: B, life: 20}]
  - play: Forest
  - {cast: Searing Blaze, targets: [B, Hill Giant]}
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}, {player: B, life: 17}]
---
name: The second target stays legal when the targeted planeswalker has left
rules: [608.2b]
players:
  A: {mana: "{R}{R}{R}", hand: [Searing Blaze, Lightning Bolt]}
  B: {battlefield: [Craw Wurm, Jace Beleren]}
script:
  - {cast: Searing Blaze, targets: [Jace Beleren, Craw Wurm]}
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - resolve: all
  - always: [{card: Craw Wurm, damage: 1}, {player: B, life: 20}]
---
name: A card exiled "until" from a hand returns to that hand
rules: ["610.3"]
players:
  A: {mana: "{B}{B}{R}", hand: [Kitesail Freebooter, Shock]}
  B: {hand: [Sol Ring, Grizzly Bears]}
script:
  - {cast: Kitesail Freebooter}
  - resolve: all
  - given: [{legal: {cast: Shock}}]
  - always: [{card: Sol Ring, zone: exile}, {card: Grizzly Bears, zone: hand}]
  - {cast: Shock, targets: [Kitesail Freebooter]}
  - resolve: all
  - always: [{card: Sol Ring, zone: hand, owner: B}]
---
name: '"Your choice of" abilities gives exactly one, picked on resolution'
rules: [608.2d]
players:
  A: {mana: "{G}", battlefield: [Shifting Ceratops]}
  B: {}
script:
  - {activate: Shifting Ceratops}
  - outcomes: 1
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Shifting Ceratops, has: [reach], lacks: [trample, haste]}]
  - possibly: [{card: Shifting Ceratops, has: [haste], lacks: [trample, reach]}]
---
name: Protection from colorless or from a color is one of six
rules: [608.2d, 702.16a]
players:
  A: {battlefield: [Giver of Runes, Grizzly Bears]}
  B: {mana: "{R}", hand: [Shock]}
script:
  - {activate: Giver of Runes, targets: [Grizzly Bears]}
  - resolve: all
  - outcomes: 6
  - given: [{illegal: {cast: Shock, targets: [Grizzly Bears]}}]
  - outcomes: 1
---
name: A creature enters with one of two counters
rules: [614.1c, 122.1b]
players:
  A: {mana: "{B}{B}", hand: [Boot Nipper]}
  B: {}
script:
  - {cast: Boot Nipper}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Boot Nipper, has: [deathtouch], lacks: [lifelink]}]
  - possibly: [{card: Boot Nipper, has: [lifelink], lacks: [deathtouch]}]
---
name: Total power and toughness is their sum
rules: [601.2c]
players:
  A: {mana: "{B}", hand: [Cut Down]}
  B: {battlefield: [Vampire Noble, Hill Giant]}
script:
  - always: [{legal: {cast: Cut Down, targets: [Vampire Noble]}}, {illegal: {cast: Cut Down, targets: [Hill Giant]}}]
---
name: '"If a player is dealt damage this way" doesn''t hold of a creature'
rules: [608.2c]
players:
  A: {mana: "{R}{R}", hand: [2 Play with Fire], library: [Forest, Island]}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Play with Fire, targets: [Craw Wurm]}
  - resolve: all
  - outcomes: 1
  - {cast: Play with Fire, targets: [B]}
  - resolve: all
  - outcomes: 2
---
name: A permanent that the spell damaged is exiled if it dies later in the turn
rules: [614.1a]
players:
  A: {mana: "{R}{R}{R}", hand: [Torch the Tower, 2 Shock]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Torch the Tower, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: graveyard}]
---
name: After an option with a condition, "otherwise" also covers declining it
rules: [608.2c]
rulings: [47f7f8efc9]
players:
  A: {mana: "{R}", battlefield: [Matter Reshaper], hand: [Shock], library: [Grizzly Bears, Forest]}
  B: {}
script:
  - {cast: Shock, targets: [Matter Reshaper]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Grizzly Bears}]
  - possibly: [{card: Grizzly Bears, zone: hand}]
