name: What a land could produce carries no restriction
rules: ["106.6", "106.7"]
players:
  A: {battlefield: [Ancient Ziggurat, Reflecting Pool], hand: [Lightning Bolt, Grizzly Bears, Rampant Growth]}
  B: {}
script:
  - always:
      - {card: Reflecting Pool, could_produce: [W, U, B, R, G]}
      - legal: {cast: Grizzly Bears}
      - illegal: {cast: Rampant Growth}
  - {cast: Lightning Bolt, targets: [B]}
  - outcomes: 1
  - always: [{card: Ancient Ziggurat, tapped: false}]
---
name: Restricted mana keeps its restriction in the pool, and empties with it
rules: ["106.6", "500.5"]
players:
  A: {battlefield: [Mishra's Workshop, Mountain], hand: [Sol Ring, Gray Ogre, Izzet Signet]}
  B: {}
script:
  - cast: Sol Ring
  - outcomes: 2
  - given: [{player: A, mana: "{C}{C}"}]
  - resolve: top
  - always: [{legal: {cast: Izzet Signet}}, {player: A, can_make: "{5}"}]
  - cast: Gray Ogre
  - outcomes: 1
  - always: [{player: A, mana: "{C}{C}"}, {card: Sol Ring, tapped: true}]
  - resolve: all
  - cast: Izzet Signet
  - resolve: all
  - always: [{player: A, mana: ""}]
---
name: Restricted mana pays for no ability, and is gone in the next step
rules: ["106.6", "500.5"]
players:
  A: {battlefield: [Mishra's Workshop, Izzet Signet], hand: [Baleful Strix, Lightning Bolt]}
  B: {}
script:
  - always: [{illegal: {activate: Izzet Signet}}, {illegal: {cast: Lightning Bolt}}]
  - activate: Mishra's Workshop
  - always: [{player: A, mana: "{C}{C}{C}"}, {illegal: {activate: Izzet Signet}}]
  - until: {step: main2}
  - always: [{player: A, mana: ""}]
---
name: Of two kinds of mana in the pool, either may be kept
rules: ["106.6"]
players:
  A: {mana: "{C}", battlefield: [Mishra's Workshop], hand: [Sol Ring]}
  B: {}
script:
  - activate: Mishra's Workshop
  - cast: Sol Ring
  - outcomes: 2
  - always: [{player: A, mana: "{C}{C}{C}"}]
---
name: The chosen type goes with the mana
rules: ["106.6", 607.2d]
players:
  A: {battlefield: [{card: Unclaimed Territory, chosen: [Elf]}], hand: [Llanowar Elves, Birds of Paradise]}
  B: {}
script:
  - always: [{legal: {cast: Llanowar Elves}}, {illegal: {cast: Birds of Paradise}}]
  - {activate: Unclaimed Territory, ability: 2}
  - given: [{player: A, mana: "{G}"}]
  - always: [{legal: {cast: Llanowar Elves}}, {illegal: {cast: Birds of Paradise}}]
---
name: Food Chain's mana casts only creatures
rules: ["106.6"]
players:
  A: {battlefield: [Food Chain, Grizzly Bears], hand: [Centaur Courser, Giant Growth]}
  B: {battlefield: [Hill Giant]}
script:
  - always: [{illegal: {cast: Giant Growth}}]
  - cast: Centaur Courser
  - outcomes: 1
  - always: [{card: Grizzly Bears, zone: exile}, {player: A, mana: ""}]
---
name: Only the Cavern's own mana is restricted, and not what a trigger adds
rules: ["106.6", 605.1b]
players:
  A: {battlefield: [{card: Cavern of Souls, chosen: [Bear]}, "Mirari's Wake"], hand: [Grizzly Bears, Shock, Counterspell, Goblin Piker]}
  B: {}
script:
  - always: [{legal: {cast: Grizzly Bears}}, {legal: {cast: Shock}}, {illegal: {cast: Goblin Piker}}]
  - {cast: Shock, targets: [B]}
  - outcomes: 1
  - resolve: all
  - always: [{player: B, life: 18}, {illegal: {cast: Goblin Piker}}, {illegal: {cast: Grizzly Bears}}]
---
name: The Cavern's mana keeps its effect beside a mana trigger
rules: ["106.6", 605.1b]
players:
  A: {battlefield: [{card: Cavern of Souls, chosen: [Bear]}, "Mirari's Wake"], hand: [Grizzly Bears]}
  B: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - cast: Grizzly Bears
  - {cast: Counterspell, by: B}
  - resolve: all
  - outcomes: 1
  - always: [{card: Grizzly Bears}, {player: A, mana: ""}]
---
name: Restricted mana that is floated beside a trigger's keeps its chosen type
rules: ["106.6", 605.1b]
players:
  A: {battlefield: [{card: Cavern of Souls, chosen: [Bear]}, Mana Flare], hand: [Grizzly Bears, Giant Growth, Elvish Visionary]}
  B: {battlefield: [Hill Giant]}
script:
  - {activate: Cavern of Souls, ability: 2}
  - outcomes: 5
  - given: [{legal: {cast: Giant Growth}}]
  - outcomes: 1
  - always: [{legal: {cast: Grizzly Bears}}, {illegal: {cast: Elvish Visionary}}]
---
name: A Workshop with Wild Growth pays three more only for an artifact
rules: ["106.6", 605.1b]
players:
  A:
    battlefield: [{card: "Mishra's Workshop", id: shop}, {card: Wild Growth, attached_to: shop}]
    hand: [Juggernaut, Llanowar Elves, Grizzly Bears, Sol Ring, Mind Stone]
  B: {}
script:
  - always: [{legal: {cast: Juggernaut}}, {illegal: {cast: Grizzly Bears}}]
  - cast: Sol Ring
  - outcomes: 2
  - resolve: all
  - given: [{legal: {cast: Llanowar Elves}}]
  - outcomes: 1
  - cast: Llanowar Elves
  - resolve: all
  - always: [{legal: {cast: Mind Stone}}]
---
name: Mana for kicked spells pays for one as it is kicked
rules: [106.6, 702.33d]
players:
  A: {battlefield: [Elfhame Druid, 3 Mountain], hand: [Burst Lightning, Craw Wurm, Durkwood Boars]}
  B: {}
script:
  - always: [{legal: {cast: Burst Lightning, using: [kicker]}}, {illegal: {cast: Durkwood Boars}}]
---
name: Multikicker makes a kicked spell
rules: [106.6, 702.33c]
players:
  A: {battlefield: [Elfhame Druid], hand: [Gnarlid Pack], mana: '{G}{G}'}
  B: {}
script:
  - always: [{legal: {cast: Gnarlid Pack, times: 1}}]
  - {cast: Gnarlid Pack, times: 1}
  - resolve: all
  - always: [{card: Gnarlid Pack, power: 3}]
