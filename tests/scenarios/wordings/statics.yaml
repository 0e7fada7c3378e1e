name: A card's own colour is defined in every zone
rules: ["604.3"]
players:
  A: {hand: [Ghostfire], graveyard: [Mistform Ultimus]}
  B: {}
script:
  - always: [{card: Ghostfire, zone: hand, colors: []}, {card: Mistform Ultimus, zone: graveyard, has: [Goblin]}]
---
name: A granted ability that sets power applies with other setting effects
rules: ["604.3a", "613.4b"]
players:
  A: {mana: "{C}", battlefield: [{card: Chimeric Mass, counters: {charge: 3}}]}
  B: {}
script:
  - activate: Chimeric Mass
  - resolve: all
  - always: [{card: Chimeric Mass, power: 3, toughness: 3}]
---
name: Spells can be given deathtouch
rules: ["702.2d"]
players:
  A: {mana: "{R}", battlefield: [Pestilent Spirit], hand: [Shock]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}]
---
name: Cards in graveyards can lose their abilities
rules: ["613.1f"]
players:
  A: {mana: "{G}{B}{B}", battlefield: [Grizzly Bears], graveyard: [Reassembling Skeleton]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - always: [{illegal: {activate: Reassembling Skeleton}}]
---
name: A card in a graveyard that has lost flashback can't be cast
rules: ["613.1f", "702.34a"]
players:
  A: {mana: "{W}", battlefield: [Grizzly Bears], graveyard: [Thrill of the Hunt]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - always: [{illegal: {cast: Thrill of the Hunt}}]
---
name: Losing all other abilities spares the one that is given
rules: ["613.1f"]
players:
  A: {battlefield: [{card: Serra Angel, id: angel}, {card: Stasis Field, attached_to: angel}]}
  B: {}
script:
  - always: [{card: Serra Angel, has: [defender], lacks: [flying], power: 0}]
---
name: A changeling can lose all creature types
rules: ["613.3"]
players:
  A: {battlefield: [Amoeboid Changeling, War-Spike Changeling]}
  B: {}
script:
  - {activate: Amoeboid Changeling, ability: 2, targets: [War-Spike Changeling]}
  - resolve: all
  - always: [{card: War-Spike Changeling, lacks: [Goblin, Shapeshifter]}]
---
name: A second sentence about entering reads X too
rules: ["107.3m"]
players:
  A: {mana: "{R}{G}{G}{G}{G}{G}{G}", hand: [Apocalypse Hydra]}
  B: {}
script:
  - {cast: Apocalypse Hydra, x: 5}
  - resolve: all
  - always: [{card: Apocalypse Hydra, counters: {"+1/+1": 10}}]
