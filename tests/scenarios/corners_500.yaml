# Rules of chapter 5 that are easy to miss, or that follow from others.
name: An effect until your next turn is over before you untap, and what triggers then waits for the upkeep
rules: [500.4, 502.4]
cards:
  - {name: Hush, cost: "{0}", type: Instant, text: "Until your next turn, target creature loses all abilities."}
  - {name: Early Riser, cost: "{0}", type: Creature — Bird, power: 1, toughness: 1, text: "Whenever Early Riser becomes untapped, you gain 1 life."}
players:
  A: {battlefield: [{card: Early Riser, tapped: true}], hand: [Hush]}
  B: {}
script:
  - cast: Hush
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 1}, {player: A, life: 20}]
---
name: A blocking planeswalker that stops being a creature is still attacked
rules: [506.4d]
cards:
  - {name: Brawler, cost: "{0}", type: Planeswalker, loyalty: 5}
  - {name: Step In, cost: "{0}", type: Instant, text: Target planeswalker becomes a 4/4 creature in addition to its other types until end of turn.}
  - {name: Step Out, cost: "{0}", type: Instant, text: Target creature becomes a planeswalker until end of turn.}
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Brawler], hand: [Step In, Step Out]}
script:
  - attack: [{creature: Grizzly Bears, defender: Brawler}, {creature: Hill Giant, defender: B}]
  - cast: Step In
  - block: [{creature: Brawler, attacker: Hill Giant}]
  - {cast: Step Out, targets: [Brawler]}
  - until: main2
  - always: [{card: Brawler, counters: {loyalty: 3}}, {card: Hill Giant, damage: 0}, {player: B, life: 20}]
---
name: A spell for before blockers can't be cast after them
rules: [506.7b]
cards:
  - {name: Early Feint, cost: "{0}", type: Instant, text: ["Cast this spell only during combat before blockers are declared.", You gain 1 life.]}
players:
  A: {battlefield: [Grizzly Bears], hand: [Early Feint]}
  B: {}
script:
  - always: [{illegal: {cast: Early Feint}}]
  - attack: [Grizzly Bears]
  - always: [{legal: {cast: Early Feint}}]
  - until: blockers
  - always: [{illegal: {cast: Early Feint}}]
---
name: Before attackers are declared means in the turn's first combat
rules: [506.7d]
cards:
  - {name: Early Horn, cost: "{0}", type: Artifact, text: "{0}: You gain 1 life. Activate only during your turn, before attackers are declared."}
players:
  A: {battlefield: [Early Horn, "Aurelia, the Warleader"]}
  B: {}
script:
  - always: [{legal: {activate: Early Horn}}]
  - attack: ["Aurelia, the Warleader"]
  - until: begin_combat
  - always: [{player: B, life: 17}, {illegal: {activate: Early Horn}}]
---
name: A player who attacks only a planeswalker doesn't attack its controller
rules: [508.6, 508.3e]
cards:
  - {name: Alarm Gong, cost: "{0}", type: Artifact, text: "Whenever an opponent attacks you with one or more creatures, you gain 1 life."}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Alarm Gong, Jace Beleren]}
script:
  - attack: [{creature: Grizzly Bears, defender: Jace Beleren}]
  - always: [{zone: stack, count: 0}]
---
name: Void Winnower stops blocks by creatures of even mana value
rules: [509.1b]
players:
  A: {battlefield: [Void Winnower]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Void Winnower]
  - always:
      - illegal: {block: [{creature: Grizzly Bears, attacker: Void Winnower}]}
      - legal: {block: [{creature: Gray Ogre, attacker: Void Winnower}]}
---
name: An effect until end of combat lasts through that step
rules: [511.2]
players:
  A: {battlefield: [Jade Statue, 2 Wastes]}
  B: {}
script:
  - until: begin_combat
  - activate: Jade Statue
  - attack: [Jade Statue]
  - until: end_combat
  - always: [{card: Jade Statue, has: [creature]}]
  - until: main2
  - always: [{card: Jade Statue, lacks: [creature]}]
