name: An ability keeps its controller when its source changes hands, and isn't a spell
rules: [113.8, 113.9]
cards:
  - {name: Life Well, cost: "{0}", type: Artifact, text: "{T}: You gain 2 life."}
  - {name: Snatch, cost: "{0}", type: Instant, text: Gain control of target artifact.}
players:
  A: {battlefield: [Life Well]}
  B: {battlefield: [2 Island], hand: [Snatch, Counterspell]}
script:
  - activate: Life Well
  - always: [{illegal: {cast: Counterspell}}]
  - cast: Snatch
  - resolve: all
  - always: [{player: A, life: 22}, {player: B, life: 20}, {card: Life Well, controller: B}]
---
name: What can't have an ability doesn't gain it from a later effect or a counter
rules: ["113.11"]
players:
  A: {mana: "{U}", battlefield: [Serra Angel, {card: Hill Giant, counters: {flying: 1}}, Grizzly Bears], hand: [Jump]}
  B: {mana: "{B}{B}{B}", battlefield: [Archetype of Imagination], hand: [Murder]}
script:
  - {cast: Jump, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{has: [flying], controller: A, count: 0}, {card: Archetype of Imagination, has: [flying]}]
  - {cast: Murder, targets: [Archetype of Imagination]}
  - resolve: all
  - always: [{has: [flying], controller: A, count: 3}]
