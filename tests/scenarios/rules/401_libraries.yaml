# Libraries: drawing, unknown order, scry, search and mill (121, 401, 701).
name: Cards are drawn from the top
rules: ["121.1"]
players:
  A: {mana: "{U}{U}{U}", hand: [Divination], library: [Forest, Island, Swamp]}
  B: {}
script:
  - cast: Divination
  - resolve: all
  - outcomes: 1
  - always: [{card: Forest, zone: hand}, {card: Island, zone: hand}, {card: Swamp, zone: library}]
---
name: A draw from a shuffled run branches once for each distinct card
rules: ["121.1", "701.24a"]
turn: {number: 3, player: A, step: upkeep}
players:
  A: {library: [{shuffled: [3 Forest, 2 Island, Swamp]}, Plains]}
  B: {}
script:
  - outcomes: 1
  - until: {step: draw}
  - outcomes: 3
  - never: [{card: Plains, zone: hand}]
---
name: Two draws from a shuffled run merge whatever their order
rules: ["121.2"]
players:
  A: {mana: "{U}{U}{U}", hand: [Divination], library: [{shuffled: [2 Forest, Island, Swamp]}]}
  B: {}
script:
  - cast: Divination
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Forest, zone: hand, count: 2}]
  - never: [{card: Island, zone: hand, count: 2}]
---
name: Scry 1 keeps the top card or sends it under
rules: ["701.22a"]
players:
  A: {mana: "{U}", hand: [Opt], library: [Forest, Island, Swamp]}
  B: {}
script:
  - cast: Opt
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Island, zone: hand}]
  - never: [{card: Swamp, zone: hand}]
---
name: Scry 2 has five outcomes, as the order of two cards put under stays open
rules: ["701.22a"]
players:
  A: {mana: "{U}", hand: [Preordain], library: [Forest, Island, Swamp, Plains]}
  B: {}
script:
  - cast: Preordain
  - resolve: all
  # Both on top in two orders, either one under, or both under.
  - outcomes: 5
  - possibly: [{card: Swamp, zone: hand}]
  - never: [{card: Plains, zone: hand}]
---
name: A search for a kind of card may find nothing
rules: ["701.23b", "701.24a"]
players:
  A: {battlefield: [Evolving Wilds], library: [2 Forest, Island, Taiga, Grizzly Bears]}
  B: {}
script:
  - activate: Evolving Wilds
  - resolve: all
  - outcomes: 3
  - possibly: [{zone: library, owner: A, count: 5}]
  - never: [{card: Taiga}]
  - never: [{has: [Land], tapped: false}]
---
name: A search for any card must find one
rules: ["701.23d"]
players:
  A: {mana: "{B}{B}", hand: [Demonic Tutor], library: [2 Forest, Grizzly Bears]}
  B: {}
script:
  - cast: Demonic Tutor
  - resolve: all
  - outcomes: 2
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A shuffle forgets the order of the library
rules: ["701.24a"]
turn: {number: 3, player: A, step: upkeep}
players:
  A: {battlefield: [Evolving Wilds], library: [Grizzly Bears, Hill Giant, Shock]}
  B: {}
script:
  - activate: Evolving Wilds
  - resolve: all
  - outcomes: 1
  - until: {step: draw}
  - outcomes: 3
---
name: Milling more than there is loses no game
rules: ["701.17b", "704.5b"]
players:
  A: {mana: "{U}", hand: [Tome Scour]}
  B: {library: [Forest, Island]}
script:
  - {cast: Tome Scour, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{zone: graveyard, owner: B, count: 2}, {player: B, lost: false}]
  - until: {turn: 2, step: draw}
  - always: [{player: B, lost: true}]
---
name: A card put on top of a shuffled library is the next one drawn
rules: ["401.2", "400.3"]
players:
  A: {mana: "{U}{U}{U}", hand: [Time Ebb]}
  B: {battlefield: [Grizzly Bears], library: [{shuffled: [Forest, Island]}]}
script:
  - {cast: Time Ebb, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: draw}
  - outcomes: 1
  - always: [{card: Grizzly Bears, zone: hand}]
