name: An "until" exile does nothing if the end has already come
rules: [610.3a, 610.3b]
players:
  A: {mana: "{W}{W}{W}{R}", hand: [Banisher Priest, Shock]}
  B: {battlefield: [Soul Warden]}
script:
  - cast: Banisher Priest
  - resolve: top
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - always: [{card: Soul Warden}, {player: B, life: 21}]
---
name: A spell that is given convoke has it as it is paid for
rules: [610.5]
players:
  A: {battlefield: [Chief Engineer, Grizzly Bears], hand: [Mind Stone, Hill Giant]}
  B: {}
script:
  - cast: Mind Stone
  - always: [{tapped: true, count: 2}]
---
name: What a player exiled comes back when they leave the game
rules: [610.3, 800.4a]
players:
  A: {life: 2, battlefield: [3 Plains], hand: [Banishing Light]}
  B: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  C: {}
script:
  - {cast: Banishing Light}
  - resolve: all
  - {cast: Shock, targets: [A]}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: B}]
---
name: What was exiled until a permanent leaves comes back without the stack
rules: ["610.3"]
rulings: ["9398525c07"]
players:
  A: {battlefield: [3 Plains], hand: [Banisher Priest]}
  B: {battlefield: [{card: Hill Giant, counters: {"+1/+1": 1}}, Mountain], hand: [Shock]}
script:
  - cast: Banisher Priest
  - resolve: all
  - always: [{card: Hill Giant, zone: exile}]
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: top
  - always: [{card: Hill Giant, controller: B, power: 3}, {zone: stack, count: 0}]
---
name: Nothing is exiled if the source has left first
rules: [610.3b]
rulings: ["5142502402"]
players: {A: {battlefield: [3 Plains], hand: [Banisher Priest]}, B: {battlefield: [{card: Hill Giant, tapped: true}, Mountain], hand: [Shock]}}
script:
  - cast: Banisher Priest
  - resolve: top
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - always: [{card: Hill Giant, tapped: true}]
---
name: The exiled card returns when the exiler's owner leaves the game
rules: ["610.3", 800.4a]
players:
  A: {life: 2, battlefield: [3 Plains], hand: [Banishing Light]}
  B: {battlefield: [Soul Warden]}
  C: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Banishing Light}
  - resolve: all
  - {cast: Shock, targets: [A]}
  - resolve: all
  - always: [{card: Soul Warden, controller: B}]
---
name: An Aura that comes back from exile chooses what to enchant, hexproof or not
rules: ["610.3", 303.4f]
players:
  A: {battlefield: [3 Plains, {card: Gladecover Scout, id: scout}, {card: Hill Giant, id: giant}], hand: [Banishing Light]}
  B: {battlefield: [{card: Pacifism, attached_to: giant}, 2 Forest], hand: [Naturalize]}
script:
  - cast: Banishing Light
  - resolve: all
  - {cast: Naturalize, targets: [Banishing Light]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Pacifism, controller: B, attached_to: scout}]
---
name: What phases out "until" stays out through untap steps, and comes back at once with its Aura
rules: ["610.4", 610.4a]
rulings: [0402cd5866]
players:
  A: {mana: "{B}{B}{B}", hand: [Oubliette]}
  B: {battlefield: [{card: Hill Giant, id: giant}, {card: Rancor, attached_to: giant}, 2 Plains], hand: [Disenchant]}
script:
  - {cast: Oubliette}
  - resolve: all
  - until: {turn: 2, step: main1}
  - never: [{card: Hill Giant}]
  - never: [{card: Rancor}]
  - {cast: Disenchant, targets: [Oubliette]}
  - resolve: top
  - always: [{card: Hill Giant, tapped: true, power: 5}, {card: Rancor, tapped: false}, {zone: stack, count: 0}]
---
name: Nothing phases out "until" what has already happened
rules: [610.4c]
rulings: [cbea0aca74]
players:
  A: {mana: "{B}{B}{B}", hand: [Oubliette]}
  B: {battlefield: [Hill Giant, 2 Plains], hand: [Disenchant]}
script:
  - {cast: Oubliette}
  - resolve: top
  - {cast: Disenchant, targets: [Oubliette]}
  - resolve: all
  - always: [{card: Hill Giant, tapped: false}]
---
name: Out of Time counts what it phases out, and gives all of it back together
rules: [610.4d]
players:
  A: {mana: "{W}{W}{W}", battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Out of Time]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Out of Time}
  - resolve: all
  - always: [{card: Out of Time, counters: {time: 2}}]
  - until: {turn: 4, step: main1}
  - never: [{has: [creature]}]
  - until: {turn: 5, step: main1}
  - always: [{has: [creature], tapped: false, count: 2}]
---
name: Oblivion Ring exiles for good, and Banishing Light not at all
rules: [610.3b, "603.6"]
players: {A: {mana: "{W}{W}{W}{W}{W}{W}{U}{U}{U}{U}", hand: [Oblivion Ring, Banishing Light, 2 Boomerang]}, B: {battlefield: [Grizzly Bears, Hill Giant]}}
script:
  - cast: Oblivion Ring
  - resolve: top
  - {cast: Boomerang, targets: [Oblivion Ring]}
  - resolve: all
  - given: [{card: Grizzly Bears, zone: exile}, {player: A, mana: "{W}{W}{W}{U}{U}"}]
  - cast: Banishing Light
  - resolve: top
  - {cast: Boomerang, targets: [Banishing Light]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant}]
