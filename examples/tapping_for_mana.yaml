# What counts as tapping for mana, and the triggers and replacements that watch for it (106.12).
name: Only a mana ability that costs {T} taps its permanent for mana
rules: ["106.12", "106.12b"]
players:
  A: {battlefield: [Mana Reflection, Llanowar Elves, Blood Pet]}
  B: {}
script:
  - activate: Llanowar Elves
  - activate: Blood Pet
  - outcomes: 1
  - always: [{player: A, mana: "{B}{G}{G}"}]
---
name: A land tapped by a spell is not tapped for mana
rules: ["106.12", "106.12a"]
players:
  A: {battlefield: [{card: Forest, id: forest}, {card: Wild Growth, attached_to: forest}, Manabarbs]}
  B: {mana: "{U}", hand: [Twiddle]}
script:
  - {cast: Twiddle, by: B, targets: [forest]}
  - resolve: all
  - possibly: [{id: forest, tapped: true}]
  - always: [{player: A, life: 20, mana: ""}]
---
name: A creature tapped to pay for another permanent's ability is not tapped for mana
rules: ["106.12", "106.12a"]
cards:
  - name: Grove Chorus
    cost: "{1}{G}"
    type: Enchantment
    text: "Whenever you tap a creature for mana, add an additional {G}."
players:
  A: {battlefield: [Grove Chorus, Springleaf Drum, Grizzly Bears]}
  B: {}
script:
  - activate: Springleaf Drum
  - outcomes: 5
  - always: [{card: Grizzly Bears, tapped: true}]
  - never: [{player: A, can_make: "{G}{G}"}]
---
name: Wild Growth adds its mana at once, and Manabarbs waits on the stack
rules: ["106.12a", "605.1b", "605.4a"]
players:
  A: {battlefield: [{card: Mountain, id: land}, {card: Wild Growth, attached_to: land}, Manabarbs]}
  B: {}
script:
  - activate: land
  - always: [{player: A, mana: "{R}{G}", life: 20}, {zone: stack, count: 1}]
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 19}]
---
name: A land that makes no mana sets off no trigger
rules: ["106.12a", "106.5"]
players:
  A: {battlefield: [{card: Reflecting Pool, id: pool}, {card: Wild Growth, attached_to: pool}, Manabarbs]}
  B: {}
script:
  - activate: pool
  - always: [{id: pool, tapped: true}, {player: A, mana: ""}]
  - never: [{zone: stack}]
---
name: A trigger for one type of mana ignores the other types
rules: ["106.12a"]
players:
  A: {battlefield: [Forsaken Monument, Adarkar Wastes]}
  B: {}
script:
  - activate: Adarkar Wastes
  - outcomes: 3
  - possibly: [{player: A, mana: "{C}{C}", life: 20}]
  - possibly: [{player: A, mana: "{W}", life: 19}]
  - never: [{player: A, mana: "{W}{C}"}]
---
name: Mana Flare sees the type that was made after replacement
rules: ["106.12a", "106.12b"]
players:
  A: {battlefield: [Forest, Mana Flare, Contamination]}
  B: {}
script:
  - activate: Forest
  - outcomes: 1
  - always: [{player: A, mana: "{B}{B}"}]
---
name: Mana Reflection doubles the land's mana but not Wild Growth's
rules: ["106.12b", "106.12a"]
players:
  A: {battlefield: [{card: Mountain, id: land}, {card: Wild Growth, attached_to: land}, Mana Reflection]}
  B: {}
script:
  - activate: land
  - outcomes: 1
  - always: [{player: A, mana: "{R}{R}{G}"}]
---
name: A replacement for two or more mana leaves single mana and nonlands alone
rules: ["106.12b"]
players:
  A: {battlefield: [Ancient Tomb, Forest, Sol Ring]}
  B: {battlefield: [Damping Sphere]}
script:
  - activate: Ancient Tomb
  - always: [{player: A, mana: "{C}", life: 18}]
  - activate: Forest
  - activate: Sol Ring
  - outcomes: 1
  - always: [{player: A, mana: "{G}{C}{C}{C}"}]
---
name: The player orders a doubling and a replacement that fixes the amount
rules: ["106.12b", "616.1"]
players:
  A: {battlefield: [Forest, Mana Reflection]}
  B: {battlefield: [Contamination]}
script:
  - activate: Forest
  - outcomes: 2
  - possibly: [{player: A, mana: "{B}"}]
  - possibly: [{player: A, mana: "{B}{B}"}]
  - never: [{player: A, can_make: "{G}"}]
