name: A keyword counter gives its keyword
rules: ["122.1b"]
cards:
  - {name: Wings, cost: "{0}", type: Sorcery, text: "Put a +1/+1 counter and a first strike counter on target creature."}
players:
  A: {hand: [Wings], battlefield: [{card: Grizzly Bears, counters: {flying: 1}}]}
  B: {}
script:
  - {cast: Wings}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, has: [flying, first strike], lacks: [reach]}]
---
name: A stun counter is removed in place of untapping
rules: ["122.1d"]
turn: {number: 2, step: untap}
players:
  A: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}]}
  B: {}
script:
  - until: {step: upkeep}
  - always: [{card: Grizzly Bears, tapped: true, counters: {stun: 0}}]
  - until: {turn: 4, step: upkeep}
  - always: [{card: Grizzly Bears, tapped: false}]
---
name: One shield counter stops all the damage of a moment, and another a destroy effect
rules: ["122.1c"]
players:
  A: {mana: "{B}{B}{B}", hand: [Murder], battlefield: [{card: Grizzly Bears, counters: {shield: 3}}]}
  B: {battlefield: [2 Hill Giant]}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - attack: [Grizzly Bears]
  - block: [{creature: Hill Giant, attacker: Grizzly Bears}, {creature: Hill Giant, attacker: Grizzly Bears}]
  - until: {step: main2}
  - always: [{card: Grizzly Bears, damage: 0, counters: {shield: 1}}]
---
name: A finality counter exiles what would die
rules: ["122.1h"]
players:
  A: {mana: "{R}", hand: [Shock], battlefield: [{card: Grizzly Bears, counters: {finality: 1}}]}
  B: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}]
---
name: Rad counters mill, and each nonland card costs a life and a counter
rules: ["728.1"]
turn: {number: 1, step: upkeep}
players:
  A: {counters: {rad: 3}, library: [Forest, Shock, Shock, Island]}
  B: {}
script:
  - until: {step: main1}
  - resolve: all
  - always: [{player: A, life: 18, counters: {rad: 1}}, {zone: graveyard, count: 3}]
---
name: Energy is paid from the player's counters
rules: ["107.14"]
cards:
  - {name: Dynamo, cost: "{0}", type: Artifact, text: "{T}: You get {E}{E}.\nPay {E}{E}{E}: You gain 1 life."}
players:
  A: {counters: {energy: 2}, battlefield: [Dynamo]}
  B: {}
script:
  - always: [{illegal: {activate: Dynamo, ability: 2}}]
  - {activate: Dynamo, ability: 1}
  - resolve: all
  - {activate: Dynamo, ability: 2}
  - resolve: all
  - always: [{player: A, life: 21, counters: {energy: 1}}]
---
name: Counters are distributed as targets are chosen
rules: ["601.2d"]
cards:
  - {name: Share, cost: "{0}", type: Sorcery, text: "Distribute three +1/+1 counters among one or two target creatures."}
players:
  A: {hand: [Share], battlefield: [Grizzly Bears, Hill Giant]}
  B: {}
script:
  - {cast: Share}
  - resolve: all
  - outcomes: 4
  - never: [{card: Grizzly Bears, power: 4}, {card: Hill Giant, power: 5}]
---
name: A creature's counters outlive it
rules: ["122.8"]
cards:
  - {name: Heir, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "When this creature dies, put its counters on target creature you control."}
players:
  A: {mana: "{R}", hand: [Shock], battlefield: [{card: Heir, counters: {"+1/+1": 1, flying: 1}}, Hill Giant]}
  B: {}
script:
  - {cast: Shock, targets: [Heir]}
  - resolve: all
  - always: [{card: Hill Giant, power: 4, has: [flying]}]
---
name: A card exiled with counters counts them down there
rules: ["122.1", "113.6m"]
turn: {number: 2, step: untap}
players:
  A: {exile: [{card: Darigaaz Reincarnated, counters: {egg: 1}}], mana: ""}
  B: {}
script:
  - until: {step: main1}
  - always: [{card: Darigaaz Reincarnated}]
---
name: A sacrificed permanent's counters are put on another
rules: [122.9]
cards:
  - {name: Seed Pod, cost: "{0}", type: Artifact, text: "Sacrifice Seed Pod: Put its counters on target creature."}
players:
  A: {battlefield: [{card: Seed Pod, counters: {"+1/+1": 2, charge: 1}}, Grizzly Bears]}
  B: {}
script:
  - activate: Seed Pod
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 2, charge: 1}}]
---
name: A keyword counter outlasts an earlier loss of abilities, and not a later one
rules: [613.7c, 122.1b]
cards:
  - {name: Blank, cost: "{0}", type: Instant, text: Target creature loses all abilities until end of turn.}
  - {name: Lift, cost: "{0}", type: Instant, text: Put a flying counter on target creature.}
players:
  A: {battlefield: [{card: Hill Giant, counters: {flying: 1, trample: 1}}], hand: [2 Blank, Lift]}
  B: {}
script:
  - {cast: Blank}
  - resolve: all
  - always: [{card: Hill Giant, lacks: [flying, trample]}]
  - {cast: Lift}
  - resolve: all
  - always: [{card: Hill Giant, has: [flying], lacks: [trample]}]
  - {cast: Blank}
  - resolve: all
  - always: [{card: Hill Giant, lacks: [flying]}]
  - until: upkeep
  - always: [{card: Hill Giant, has: [flying, trample]}]
---
name: Vorinclex halves a planeswalker's entering and its cost
rules: ["122.6"]
players: {A: {mana: "{U}{U}{U}", hand: [Jace Beleren]}, B: {battlefield: ["Vorinclex, Monstrous Raider"]}}
script: [{cast: Jace Beleren}, {resolve: all}, {activate: Jace Beleren, ability: "+2"}, {always: [{card: Jace Beleren, counters: {loyalty: 2}}]}]
---
name: A shield counter and regeneration, as the controller likes
rules: [122.1c, "616.1"]
players: {A: {mana: "{B}{B}{B}", hand: [Murder]}, B: {mana: "{B}", battlefield: [{card: Drudge Skeletons, counters: {shield: 1}}]}}
script: [{cast: Murder}, {activate: Drudge Skeletons, by: B}, {resolve: all}, {outcomes: 2}, {always: [{card: Drudge Skeletons}]}]
