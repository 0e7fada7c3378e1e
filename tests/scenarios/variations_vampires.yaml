name: Krovikan Vampire takes what it fought, but not a token
rules: ["603.4", "111.7"]
players:
  A: {battlefield: [Krovikan Vampire, 2 Forest], hand: [2 Prey Upon]}
  B: {battlefield: [Llanowar Elves, {token: 1/1 white Soldier creature, id: soldier}]}
script:
  - {cast: Prey Upon, targets: [Krovikan Vampire, Llanowar Elves]}
  - resolve: all
  - {cast: Prey Upon, targets: [Krovikan Vampire, soldier]}
  - until: {step: end}
  - resolve: all
  - always: [{card: Llanowar Elves, controller: A}, {token: true, count: 0}]
---
name: A borrowed Vampire's prey is sacrificed when the loan ends
rules: ["603.7", 514.3a]
players:
  A: {battlefield: [4 Taiga, Llanowar Elves], hand: [Threaten, Prey Upon]}
  B: {battlefield: [Krovikan Vampire, Grizzly Bears]}
script:
  - {cast: Threaten, targets: [Krovikan Vampire]}
  - resolve: all
  - {cast: Prey Upon, targets: [Krovikan Vampire, Grizzly Bears]}
  - until: {step: end}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Krovikan Vampire, controller: B}]
---
name: A blinked Vampire has dealt no damage
rules: ["400.7"]
players: {A: {battlefield: [Krovikan Vampire, 2 Savannah], hand: [Prey Upon, Cloudshift]}, B: {battlefield: [Grizzly Bears]}}
script:
  - cast: Prey Upon
  - resolve: all
  - cast: Cloudshift
  - until: {step: end}
  - always: [{zone: stack, count: 0}]
---
name: A creature that came back by undying is lost to the Vampire
rules: ["400.7"]
players: {A: {battlefield: [Krovikan Vampire, Forest], hand: [Prey Upon]}, B: {battlefield: [Young Wolf, Mountain], hand: [Shock]}}
script:
  - cast: Prey Upon
  - resolve: all
  - {cast: Shock, targets: [Young Wolf]}
  - until: {step: end}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Young Wolf, zone: graveyard}]
---
name: Sengir Vampire grows when something it pinged dies another way
rules: ["603.10a"]
players:
  A: {battlefield: [{card: Sengir Vampire, id: vampire}, {card: Hermetic Study, attached_to: vampire}, 3 Swamp], hand: [Murder]}
  B: {battlefield: [Hill Giant]}
script:
  - {activate: vampire, targets: [Hill Giant]}
  - resolve: all
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - always: [{id: vampire, power: 5}]
---
name: Dread Slaver's prey enters as a Zombie
rules: [611.2e]
cards:
  - {name: Grave Bell, type: Artifact, text: "Whenever a Zombie you control enters, you gain 3 life."}
  - {name: Grave Gift, type: Artifact, text: "Each Zombie you control enters with an additional +1/+1 counter on it."}
players:
  A: {battlefield: [Dread Slaver, Grave Bell, Grave Gift, 2 Savannah], hand: [Prey Upon, Cloudshift]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Prey Upon
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A, colors: [B, G], has: [Zombie, Bear], power: 3}, {player: A, life: 23}]
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, colors: [G], lacks: [Zombie]}, {player: A, life: 23}]
---
name: Seraph's prey arrives at the end step, and goes with Seraph
rules: ["603.7"]
players: {A: {battlefield: [Seraph, Forest], hand: [Prey Upon]}, B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}}
script:
  - cast: Prey Upon
  - until: {step: end}
  - always: [{card: Grizzly Bears, zone: graveyard}]
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A}]
  - {cast: Unsummon, targets: [Seraph]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
name: Prey that arrives after Seraph has gone is kept
rules: ["603.7"]
rulings: ["54add0557a"]
players: {A: {battlefield: [Seraph, Forest], hand: [Prey Upon]}, B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}}
script:
  - cast: Prey Upon
  - resolve: all
  - {cast: Unsummon, targets: [Seraph]}
  - until: {turn: 2, step: main1}
  - always: [{card: Grizzly Bears, controller: A}]
---
name: Dread Slaver still takes what killed it, and can't take what has left the graveyard
rules: [603.10a, "400.7"]
rulings: ["4d05955a83", "5a32c69521"]
players:
  A: {battlefield: [{card: Dread Slaver, damage: 2}, Forest], hand: [Prey Upon]}
  B: {battlefield: [{card: Hill Giant, id: giant}, Tormod's Crypt]}
script:
  - cast: Prey Upon
  - resolve: top
  - always: [{card: Dread Slaver, zone: graveyard}, {zone: stack, count: 1}]
  - {activate: Tormod's Crypt, targets: [B]}
  - resolve: all
  - always: [{id: giant, zone: exile, colors: [R], lacks: [Zombie]}]
