name: A Siege enters with defense counters, and its controller attacks it past its protector's blockers
rules: [310.4b, 310.6, 310.9b, 310.9c, 310.12a]
cards:
  - {name: Long Siege, cost: "{0}", type: Battle — Siege, defense: 5}
players:
  A: {battlefield: [Grizzly Bears], hand: [Long Siege]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Long Siege}
  - resolve: all
  - attack: [{creature: Grizzly Bears, defender: Long Siege}]
  - always: [{legal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}]
  - until: main2
  - always: [{card: Long Siege, counters: {defense: 3}}, {player: B, life: 20}]
  - until: {turn: 2, step: main1}
  - always: [{illegal: {attack: [{creature: Hill Giant, defender: Long Siege}]}}]
---
name: A battle with no defense is put into the graveyard, and any opponent can protect a Siege
rules: [310.7, 704.5v, 704.5x, 115.4]
cards:
  - {name: Short Siege, cost: "{0}", type: Battle — Siege, defense: 2}
players:
  A: {battlefield: [Mountain, Short Siege], hand: [Shock]}
  B: {}
  C: {}
script:
  - outcomes: 2
  - {cast: Shock, targets: [Short Siege]}
  - resolve: all
  - always: [{card: Short Siege, zone: graveyard}]
  - outcomes: 1
---
name: A defeated Siege is exiled, and its back face may be cast for nothing
rules: [310.12b, 712.11a]
players:
  A: {battlefield: [Mountain, {card: Invasion of Belenon, counters: {defense: 2}}, Grizzly Bears], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Invasion of Belenon]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Belenon War Anthem}, {card: Grizzly Bears, power: 3}]
  - possibly: [{card: Invasion of Belenon, zone: exile}]
---
name: A Siege with no defense stays while its trigger waits
rules: [310.7, 704.5v]
players:
  A: {battlefield: [Mountain, {card: Invasion of Belenon, counters: {defense: 2}}], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Invasion of Belenon]}
  - resolve: top
  - always: [{card: Invasion of Belenon, counters: {defense: 0}}, {zone: stack, count: 1}]
---
name: A battle that is no Siege goes to the graveyard without defense
rules: [310.8]
cards:
  - {name: Skirmish, cost: "{0}", type: Battle, defense: 2}
players:
  A: {mana: "{R}", battlefield: [Skirmish], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Skirmish]}
  - resolve: all
  - always: [{card: Skirmish, zone: graveyard}]
---
name: The defending player of a battle is its protector
rules: [310.9d]
cards:
  - {name: Long Siege, cost: "{0}", type: Battle — Siege, defense: 5}
players:
  A: {battlefield: [{card: Long Siege, protector: B}, Bog Wraith]}
  B: {battlefield: [Swamp, Hill Giant]}
script:
  - attack: [{creature: Bog Wraith, defender: Long Siege}]
  - always: [{illegal: {block: [{creature: Hill Giant, attacker: Bog Wraith}]}}]
---
name: A battle can't be attached
rules: ["310.10"]
cards:
  - {name: Siege Ram, cost: "{0}", type: Artifact Battle — Equipment, defense: 3, text: ["Equipped creature gets +2/+0.", "Equip {0}"]}
players:
  A: {battlefield: [Siege Ram, Grizzly Bears]}
  B: {}
script:
  - activate: Siege Ram
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
---
name: A Siege gets a new protector when its own leaves the game
rules: [310.11]
cards:
  - {name: Long Siege, cost: "{0}", type: Battle — Siege, defense: 5}
players:
  A: {mana: "{R}", battlefield: [{card: Long Siege, protector: B}, Grizzly Bears], hand: [Shock]}
  B: {life: 2}
  C: {battlefield: [Hill Giant]}
script:
  - {cast: Shock, targets: [B]}
  - attack: [{creature: Grizzly Bears, defender: Long Siege}]
  - always: [{legal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}]
