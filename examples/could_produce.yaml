# What a permanent could produce (106.7): circles, replacements and ignored costs.
name: Two Reflecting Pools have nothing to reflect
rules: ["106.7", "106.5"]
players:
  A: {battlefield: [2 Reflecting Pool], hand: [Sol Ring]}
  B: {battlefield: [Forest]}
script:
  - always: [{card: Reflecting Pool, could_produce: [], count: 2}, {illegal: {cast: Sol Ring}}]
---
name: One Forest feeds every Reflecting Pool
rules: ["106.7"]
players:
  A: {battlefield: [2 Reflecting Pool, Forest], hand: [Centaur Courser, Shock]}
  B: {}
script:
  - always:
      - {card: Reflecting Pool, could_produce: [G], count: 2}
      - {legal: {cast: Centaur Courser}}
      - {illegal: {cast: Shock}}
---
name: A circle of Orchards and Pools across the table makes nothing
rules: ["106.7", "106.5"]
players:
  A: {battlefield: [Exotic Orchard, Reflecting Pool]}
  B: {battlefield: [Exotic Orchard, Reflecting Pool]}
script:
  - always: [{could_produce: [], count: 4}]
  - {activate: Exotic Orchard, by: A}
  - outcomes: 1
  - always: [{player: A, mana: ""}]
---
name: Your own Forest reaches your Orchard by way of the opponent's Orchard
rules: ["106.7"]
players:
  A: {battlefield: [Exotic Orchard, Forest]}
  B: {battlefield: [Exotic Orchard, Reflecting Pool]}
script:
  - always: [{could_produce: [G], count: 4}, {player: A, can_make: "{G}{G}"}, {player: B, can_make: "{G}{G}"}]
  - never: [{player: A, can_make: "{G}{G}{G}"}]
---
name: Colourless is a type for the Pool but not a colour for the Orchard
rules: ["106.7", "106.1a", "106.1b"]
players:
  A: {battlefield: [Reflecting Pool, Wastes]}
  B: {battlefield: [Exotic Orchard]}
script:
  - always: [{card: Reflecting Pool, could_produce: [C]}, {card: Exotic Orchard, could_produce: []}]
---
name: A tapped land with an unpayable cost still counts
rules: ["106.7"]
players:
  A: {battlefield: [Reflecting Pool, {card: Mystic Gate, tapped: true}]}
  B: {}
script:
  - always: [{card: Reflecting Pool, could_produce: [W, U, C]}, {illegal: {activate: Mystic Gate}}]
  - activate: Reflecting Pool
  - outcomes: 3
  - never: [{player: A, mana: "{G}"}]
---
name: A land that would add no mana right now could produce none
rules: ["106.7"]
players:
  A: {battlefield: [Reflecting Pool, Gaea's Cradle], hand: [Memnite]}
  B: {}
script:
  - always: [{card: Reflecting Pool, could_produce: []}]
  - cast: Memnite
  - resolve: all
  - always: [{card: Reflecting Pool, could_produce: [G]}]
---
name: A replacement changes what a land could produce
rules: ["106.7", "106.12b"]
players:
  A: {battlefield: [Fellwar Stone]}
  B: {battlefield: [Forest, Contamination]}
script:
  - always: [{card: Forest, could_produce: [B]}, {card: Fellwar Stone, could_produce: [B]}]
  - never: [{player: A, can_make: "{G}"}]
---
name: Two replacements count in both of their orders
rules: ["106.7", "616.1"]
players:
  A: {battlefield: [Fellwar Stone]}
  B: {battlefield: [Forest, Contamination, Deep Water], mana: "{U}"}
script:
  - {activate: Deep Water, by: B}
  - given: [{card: Forest, tapped: false}]
  - resolve: all
  # Whichever replacement comes last decides, and neither leaves the mana green.
  - always: [{card: Forest, could_produce: [U, B]}, {card: Fellwar Stone, could_produce: [U, B]}]
  - activate: Fellwar Stone
  - outcomes: 2
  - never: [{player: A, mana: "{G}"}]
