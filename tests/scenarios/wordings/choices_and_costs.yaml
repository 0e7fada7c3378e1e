name: Living weapon attaches to one of two tokens
rules: ["301.5c", "702.92a"]
cards:
  - {name: Blade Seed, cost: "{0}", type: Artifact — Equipment, text: "Living weapon\nEquipped creature gets +1/+1."}
players:
  A: {hand: [Blade Seed], battlefield: [Parallel Lives]}
  B: {}
script:
  - {cast: Blade Seed}
  - resolve: all
  - always: [{has: [Germ], count: 1}]
---
name: A target's description reads a count, as it is chosen and as it resolves
rules: ["601.2c", "608.2b"]
cards:
  - {name: Smite Kin, cost: "{0}", type: Instant, text: "Destroy target creature with power less than or equal to the number of lands you control."}
players:
  A: {mana: "{R}{R}{R}", hand: [Smite Kin], battlefield: [2 Forest]}
  B: {battlefield: [Grizzly Bears, Hill Giant, Strip Mine]}
script:
  - always: [{illegal: {cast: Smite Kin, targets: [Hill Giant]}}]
  - {cast: Smite Kin, targets: [Grizzly Bears]}
  - {activate: Strip Mine, targets: [Forest]}
  - resolve: all
  - always: [{card: Grizzly Bears}]
---
name: Up to that many targets
rules: ["601.2c"]
cards:
  - {name: Tide Caller, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Whenever this creature deals combat damage to a player, tap up to that many target lands."}
players:
  A: {battlefield: [Tide Caller]}
  B: {battlefield: [3 Forest]}
script:
  - attack: [Tide Caller]
  - until: {step: main2}
  - possibly: [{card: Forest, tapped: true, count: 2}]
  - never: [{card: Forest, tapped: true, count: 3}]
---
name: Each player who can't sacrifice discards
rules: ["101.4"]
players:
  A: {mana: "{B}{B}{B}", hand: [Plaguecrafter, Forest]}
  B: {hand: [Island]}
script:
  - {cast: Plaguecrafter}
  - resolve: all
  - always: [{card: Forest, zone: hand}, {card: Island, zone: graveyard}, {card: Plaguecrafter, zone: graveyard}]
---
name: Each opponent's own greatest
rules: ["101.4"]
players:
  A: {mana: "{B}{B}{B}", hand: [Soul Shatter]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
  C: {battlefield: [Llanowar Elves]}
script:
  - {cast: Soul Shatter}
  - resolve: all
  - always: [{card: Grizzly Bears}, {has: [creature], count: 1}]
---
name: A token for each creature destroyed, and none for one that wasn't
rules: ["608.2f", "702.12b"]
cards:
  - {name: Reap, cost: "{0}", type: Sorcery, text: "Destroy all creatures. For each creature destroyed this way, its controller creates a Clue token. You gain 1 life for each creature destroyed this way."}
players:
  A: {hand: [Reap], battlefield: [Grizzly Bears, Darksteel Myr]}
  B: {battlefield: [2 Hill Giant]}
script:
  - {cast: Reap}
  - resolve: all
  - always: [{has: [Clue], controller: A, count: 1}, {has: [Clue], controller: B, count: 2}, {player: A, life: 23}]
---
name: A repeated process chooses anew each time
rules: ["608.2c"]
players:
  A: {mana: "{B}{B}{B}{B}", hand: [Torment of Hailfire]}
  B: {hand: [Island]}
script:
  - {cast: Torment of Hailfire, x: 2}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 17}]
  - possibly: [{player: B, life: 14}]
---
name: A permanent whose price isn't paid never enters
rules: ["614.12a"]
cards:
  - {name: Bell, cost: "{0}", type: Enchantment, text: "Whenever an artifact enters, you gain 1 life."}
players:
  A: {hand: [Mox Diamond, Forest], battlefield: [Bell]}
  B: {}
script:
  - {cast: Mox Diamond}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Mox Diamond, zone: graveyard}, {player: A, life: 20}, {card: Forest, zone: hand}]
  - possibly: [{card: Mox Diamond}, {player: A, life: 21}]
---
name: Only the ability of the chosen word works
rules: ["614.12c"]
players:
  A: {mana: "{R}", hand: [Shock], battlefield: [{card: Outpost Siege, chosen: [Khans]}, Grizzly Bears]}
  B: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: top
  - always: [{zone: stack, count: 0}]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 1}]
---
name: Tokens of one kind are replaced, in either order
rules: ["614.1a", "616.1"]
cards:
  - {name: Mint, cost: "{0}", type: Sorcery, text: "Create a Treasure token. Create a 1/1 white Soldier creature token."}
players:
  A: {hand: [Mint], battlefield: [Academy Manufactor, Xorn]}
  B: {}
script:
  - {cast: Mint}
  - resolve: all
  - outcomes: 2
  - always: [{has: [Soldier], count: 1}, {has: [Treasure], count: 2}]
  - possibly: [{has: [Food], count: 1}]
  - possibly: [{has: [Food], count: 2}]
---
name: Counters are moved onto other creatures as their controller likes
rules: ["122.5"]
turn: {number: 2, step: untap}
players:
  A: {battlefield: [{card: Forgotten Ancient, counters: {"+1/+1": 2}}, Grizzly Bears, Hill Giant]}
  B: {}
script:
  - until: {step: draw}
  - outcomes: 6
  - never: [{card: Forgotten Ancient, power: 2}, {card: Hill Giant, power: 4}]
---
name: Excess damage goes to the creature's controller
rules: ["120.4a"]
players:
  A: {mana: "{R}{R}{R}", hand: [Flame Spill]}
  B: {battlefield: [{card: Hill Giant, damage: 2}]}
script:
  - {cast: Flame Spill}
  - resolve: all
  - always: [{player: B, life: 17}, {card: Hill Giant, zone: graveyard}]
---
name: An effect lasts for as long as its counter does
rules: ["611.2b"]
cards:
  - {name: Flood Mark, cost: "{0}", type: Artifact, text: "{0}: Put a flood counter on target land. That land is an Island in addition to its other types for as long as it has a flood counter on it.\n{0}: Remove all counters from target land."}
players:
  A: {battlefield: [Flood Mark, Forest]}
  B: {}
script:
  - {activate: Flood Mark, ability: 1}
  - resolve: all
  - always: [{card: Forest, has: [Island]}]
  - {activate: Flood Mark, ability: 2}
  - resolve: all
  - always: [{card: Forest, lacks: [Island]}]
---
name: A trigger for each counter, and a lord of a type whose plural is the same
rules: ["603.2c"]
cards:
  - {name: Reef Sage, cost: "{0}", type: Creature — Merfolk, power: 1, toughness: 1, text: "Whenever a +1/+1 counter is put on this creature, you gain 1 life.\n{0}: Put two +1/+1 counters on this creature."}
players:
  A: {battlefield: [Reef Sage, Lord of Atlantis]}
  B: {}
script:
  - {activate: Reef Sage}
  - resolve: top
  - always: [{zone: stack, count: 2}, {card: Reef Sage, power: 4}, {card: Lord of Atlantis, power: 2}]
