name: A restriction on attacking is read for each defending player
rules: ["508.1c", "508.5"]
players:
  A: {battlefield: [Sea Serpent, Island]}
  B: {battlefield: [Island]}
  C: {life: 20}
script:
  - always: [{legal: {attack: [{creature: Sea Serpent, defender: B}]}}, {illegal: {attack: [{creature: Sea Serpent, defender: C}]}}]
---
name: A creature that can't attack one player may attack another
rules: ["508.1c"]
cards:
  - {name: Truce, cost: "{0}", type: Enchantment, text: "Creatures can't attack you."}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Truce]}
  C: {life: 20}
script:
  - always: [{illegal: {attack: [{creature: Grizzly Bears, defender: B}]}}, {legal: {attack: [{creature: Grizzly Bears, defender: C}]}}]
---
name: A creature blocks one more attacker, and divides its damage
rules: ["509.1a", "510.1d"]
cards:
  - {name: Wide, cost: "{0}", type: Creature, power: 2, toughness: 9, text: "This creature can block an additional creature each combat."}
players:
  A: {battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant]}
  B: {battlefield: [Wide]}
script:
  - attack: [Grizzly Bears, Llanowar Elves, Hill Giant]
  - always: [{illegal: {block: [{creature: Wide, attacker: Grizzly Bears}, {creature: Wide, attacker: Llanowar Elves}, {creature: Wide, attacker: Hill Giant}]}}]
  - block: [{creature: Wide, attacker: Grizzly Bears}, {creature: Wide, attacker: Llanowar Elves}]
  - until: {step: main2}
  - outcomes: 3
  - always: [{card: Wide, damage: 3}, {player: B, life: 17}]
---
name: A cost to block is paid, and no requirement forces it
rules: ["509.1c", "509.1d"]
cards:
  - {name: Hireling, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "This creature can't block unless its controller pays {1}.\nThis creature blocks each combat if able."}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [2 Hireling, Forest]}
script:
  - attack: [Grizzly Bears]
  - always: [{legal: {block: []}}, {illegal: {block: [{creature: Hireling, attacker: Grizzly Bears}, {creature: Hireling, attacker: Grizzly Bears}]}}]
  - block: [{creature: Hireling, attacker: Grizzly Bears}]
  - always: [{card: Forest, tapped: true}]
---
name: A creature removed from combat deals no damage
rules: ["506.4"]
cards:
  - {name: Recall, cost: "{0}", type: Instant, text: "Remove target attacking creature from combat."}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [Recall]}
script:
  - attack: [Grizzly Bears]
  - {cast: Recall}
  - until: {step: main2}
  - always: [{player: B, life: 20}, {card: Grizzly Bears, tapped: true}]
---
name: Attacking and not being blocked
rules: ["509.1h", "509.3g"]
cards:
  - {name: Sneak, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Whenever this creature attacks and isn't blocked, you gain 2 life."}
players:
  A: {battlefield: [{card: Sneak, id: one}, Sneak]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Sneak, Sneak]
  - block: [{creature: Grizzly Bears, attacker: one}]
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: Damage is assigned by toughness, or all of it as though unblocked
rules: ["510.1a"]
players:
  A: {battlefield: ["Doran, the Siege Tower", Lone Wolf]}
  B: {battlefield: [Hill Giant]}
script:
  - attack: ["Doran, the Siege Tower", Lone Wolf]
  - block: [{creature: Hill Giant, attacker: Lone Wolf}]
  - until: {step: main2}
  - outcomes: 2
  - possibly: [{player: B, life: 13}]
  - possibly: [{player: B, life: 15}]
---
name: A token that enters attacking has its choice of defender
rules: ["508.4"]
players:
  A: {battlefield: [Hero of Bladehold]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Hero of Bladehold, defender: B}]
  - resolve: all
  - possibly: [{token: true, attacking: true, count: 2}]
  - until: {step: main2}
  - possibly: [{card: Jace Beleren, zone: graveyard}, {player: B, life: 17}]
  - possibly: [{player: B, life: 13}]
---
name: A token that enters blocking stops the attacker
rules: ["509.4"]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {mana: "", battlefield: [3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Grizzly Bears]
  - block: []
  - {cast: Flash Foliage}
  - until: {step: main2}
  - always: [{player: B, life: 20}, {card: Grizzly Bears, damage: 1}]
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
---
name: A creature that regenerates as it attacks is no longer blocked
rules: [506.4]
players:
  A: {battlefield: [Drudge Skeletons, Swamp]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - attack: [Drudge Skeletons]
  - block: [{creature: Grizzly Bears, attacker: Drudge Skeletons}]
  - {activate: Drudge Skeletons}
  - resolve: all
  - {cast: Shock, targets: [Drudge Skeletons]}
  - until: end_combat
  - always: [{card: Drudge Skeletons, attacking: false}, {card: Grizzly Bears, damage: 0}]
---
name: A planeswalker that changes controller is no longer attacked
rules: [506.4]
cards:
  - {name: Seizure, type: Instant, cost: "{0}", text: Gain control of target permanent.}
players:
  A: {battlefield: [Grizzly Bears], hand: [Seizure]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Grizzly Bears, defender: Jace Beleren}]
  - {cast: Seizure, targets: [Jace Beleren]}
  - until: end
  - always: [{card: Jace Beleren, counters: {loyalty: 3}}]
---
name: A blocked creature that gains flying is still blocked
rules: ["506.4"]
players: {A: {battlefield: [Grizzly Bears, Island], hand: [Jump]}, B: {battlefield: [Hill Giant]}}
script: [{attack: [Grizzly Bears]}, {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}, {cast: Jump, targets: [Grizzly Bears]}, {until: {step: main2}}, {always: [{card: Grizzly Bears, zone: graveyard}]}]
