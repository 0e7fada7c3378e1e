# What counts as an event, and whose it is, for the abilities that ask (603.2).
name: A card that is cast from a graveyard leaves it
rules: ["601.2a"]
players:
  A: {battlefield: [Desecrated Tomb, Swamp, Walking Corpse], graveyard: [Gravecrawler]}
  B: {}
script:
  - cast: Gravecrawler
  - resolve: all
  - outcomes: 1
  - always: [{token: true, count: 1}]
---
name: Casting a card and exiling others for its cost are two departures from a graveyard
rules: ["601.2a", "601.2h"]
players:
  A: {battlefield: [2 Forest, 2 Island, "Quintorius, Field Historian"], graveyard: ["Uro, Titan of Nature's Wrath", 5 Forest]}
  B: {}
script:
  - cast: "Uro, Titan of Nature's Wrath"
  - resolve: all
  - always: [{token: true, count: 2}]
---
name: Counters that another player is told to put are put by that player
rules: ["122.6"]
cards: [{name: Spark, cost: "{G}", type: Sorcery, text: "Target opponent puts two +1/+1 counters on a creature they control."}]
players:
  A: {battlefield: ["Vorinclex, Monstrous Raider", 2 Forest], hand: [Spark]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Spark
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3}]
---
name: A creature's own controller puts the counter when it explores
rules: ["701.44a"]
cards: [{name: Spark, cost: "{G}", type: Sorcery, text: "Target creature explores."}]
players:
  A: {battlefield: ["Vorinclex, Monstrous Raider", Forest], hand: [Spark]}
  B: {battlefield: [Grizzly Bears], library: [Shock]}
script:
  - {cast: Spark, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
---
name: A God that enters as no creature is still new when it becomes one
rules: ["302.6"]
players:
  A: {battlefield: [9 Mountain], hand: ["Purphoros, God of the Forge", Ball Lightning, Goblin Piker]}
  B: {battlefield: [Authority of the Consuls]}
script:
  - cast: "Purphoros, God of the Forge"
  - resolve: all
  - cast: Ball Lightning
  - resolve: all
  - cast: Goblin Piker
  - resolve: all
  - always: [{card: "Purphoros, God of the Forge", has: [Creature], tapped: false}, {illegal: {attack: ["Purphoros, God of the Forge"]}}]
---
name: A spell that enters as a copy was cast, for the ability that it copies
rules: ["707.5", "400.7d"]
cards: [{name: Greeter, cost: "{W}", type: Creature, power: 1, toughness: 1, text: "When this creature enters, if you cast it, you gain 3 life."}]
players:
  A: {battlefield: [4 Island, Greeter], hand: [Clone]}
  B: {}
script:
  - cast: Clone
  - resolve: all
  - given: [{card: Greeter, count: 2}]
  - always: [{player: A, life: 23}]
---
name: A spell that enters as a copy with sunburst counts its own colours
rules: ["707.5", "702.44a"]
players:
  A: {battlefield: [2 Island, Forest, Plains, {card: Etched Oracle, counters: {"+1/+1": 1}}], hand: [Clone]}
  B: {}
script:
  - cast: Clone
  - resolve: all
  - given: [{card: Etched Oracle, count: 2}]
  - always: [{card: Etched Oracle, power: 3}]
---
name: A player whose library another searches has not searched it
rules: ["701.23a"]
players:
  A: {battlefield: [5 Island, "Ob Nixilis, Unshackled"], hand: [Bribery]}
  B: {battlefield: [Grizzly Bears], library: [Hill Giant]}
script:
  - cast: Bribery
  - resolve: all
  - always: [{player: B, life: 20}, {card: Grizzly Bears}]
