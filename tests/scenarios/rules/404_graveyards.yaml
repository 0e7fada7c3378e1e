---
name: A card goes on top of a graveyard, which is listed from its top
rules: ["404.1", "404.2"]
players:
  A: {mana: "{B}{B}{B}{B}{R}", battlefield: [Gray Ogre], graveyard: [Forest, Hill Giant, Grizzly Bears], hand: [2 Shallow Grave, Shock]}
  B: {}
script:
  - {cast: Shallow Grave}
  - resolve: all
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {cast: Shallow Grave}
  - resolve: all
  - always: [{card: Gray Ogre}, {card: Grizzly Bears, zone: graveyard}]
---
name: The owner orders cards that arrive together
rules: ["404.3"]
players:
  A: {mana: "{R}{R}", battlefield: [Phyrexian Furnace], hand: [Pyroclasm]}
  B: {battlefield: [Grizzly Bears, Gray Ogre, {card: Necratog, counters: {"+1/+1": 2}}], graveyard: [Hill Giant]}
script:
  - {cast: Pyroclasm}
  - resolve: all
  - {activate: Necratog}
  - outcomes: 2
  - always: [{card: Hill Giant, zone: graveyard}]
  - {activate: Phyrexian Furnace, ability: 1, targets: [B]}
  - resolve: all
  - always: [{card: Hill Giant, zone: exile}, {zone: graveyard, owner: B, count: 1}]
