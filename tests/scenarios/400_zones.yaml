# Zones and object identity (400).
name: A blinked creature is no longer the spell's target
rules: ["400.7", "608.2b"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{W}", hand: [Cloudshift]}
  B: {mana: "{R}", hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, by: B, targets: [Grizzly Bears]}
  - {cast: Cloudshift, by: A, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, damage: 0}, {card: Lightning Bolt, zone: graveyard}]
---
name: A blinked creature drops counters, damage and boosts, and comes back untapped and new
rules: ["400.7", "122.2", "302.6"]
players:
  A:
    battlefield: [{card: Hill Giant, tapped: true, damage: 2, counters: {"+1/+1": 1}}]
    mana: "{G}{W}"
    hand: [Giant Growth, Cloudshift]
  B: {}
script:
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: all
  - {cast: Cloudshift, targets: [Hill Giant]}
  - resolve: all
  - always:
      - {card: Hill Giant, power: 3, toughness: 3, damage: 0, tapped: false, counters: {"+1/+1": 0}}
      - {illegal: {attack: [Hill Giant]}}
---
name: A blinked creature leaves its Aura and Equipment behind
rules: ["400.7", "704.5m", "704.5n"]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Holy Strength, attached_to: bears}
      - {card: Bonesplitter, attached_to: bears}
    mana: "{W}"
    hand: [Cloudshift]
  B: {}
script:
  - {cast: Cloudshift, targets: [bears]}
  - resolve: all
  - always:
      - {id: bears, power: 2, toughness: 2}
      - {card: Holy Strength, zone: graveyard}
      - {card: Bonesplitter}
---
name: A card goes to its owner's hand or graveyard, whoever controlled it
rules: ["400.3"]
players:
  A:
    battlefield: [{card: Grizzly Bears, owner: B}, {card: Hill Giant, owner: B}]
    mana: "{U}{R}"
    hand: [Unsummon, Lightning Bolt]
  B: {}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - always:
      - {card: Grizzly Bears, zone: hand, owner: B}
      - {card: Hill Giant, zone: graveyard, owner: B}
      - {zone: hand, owner: A, count: 0}
---
name: A borrowed creature blinked under your control stays after the turn
rules: ["400.7", "110.2"]
players:
  A: {mana: "{R}{R}{R}{W}", hand: [Act of Treason, Cloudshift]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, lacks: [haste]}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, controller: A, owner: B}]
---
name: A once-a-turn ability is fresh on a new object
rules: ["400.7", "602.5b"]
players:
  A: {battlefield: [Rootwalla, 4 Forest, Plains], hand: [Cloudshift]}
  B: {}
script:
  - activate: Rootwalla
  - resolve: all
  - given: [{card: Plains, tapped: false}]
  - always: [{illegal: {activate: Rootwalla}}]
  - {cast: Cloudshift, targets: [Rootwalla]}
  - resolve: all
  - always: [{card: Rootwalla, power: 2}, {legal: {activate: Rootwalla}}]
---
name: An ability doesn't follow its source to a new object
rules: ["400.7", "113.7a"]
players:
  A: {battlefield: [Shivan Dragon], mana: "{R}{W}", hand: [Cloudshift]}
  B: {}
script:
  - activate: Shivan Dragon
  - {cast: Cloudshift, targets: [Shivan Dragon]}
  - resolve: all
  - always: [{card: Shivan Dragon, power: 5}]
---
name: Undying finds the card in the graveyard, once
rules: ["400.7e", "702.93a"]
players:
  A: {battlefield: [Young Wolf], mana: "{R}{R}", hand: [2 Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - always: [{card: Young Wolf, power: 2, toughness: 2}]
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - always: [{card: Young Wolf, zone: graveyard}]
---
name: An ability that works from the graveyard works only there
rules: ["113.6m"]
players:
  A:
    battlefield: [{card: Reassembling Skeleton, id: alive}, 2 Swamp]
    graveyard: [{card: Reassembling Skeleton, id: dead}, Drudge Skeletons]
  B: {}
script:
  - always: [{illegal: {activate: alive}}, {illegal: {activate: Drudge Skeletons}}]
  - activate: dead
  - resolve: all
  - always: [{id: dead, tapped: true}]
