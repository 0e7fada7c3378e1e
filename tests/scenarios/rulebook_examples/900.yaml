# The examples in chapter 9 of the Comprehensive Rules, retold.
name: A commander stays one face down or as a copy, and its copy isn't one
rules: ["903.3"]
source: example 1 of 903.3
cards:
  - {name: Mask, cost: "{0}", type: Instant, text: Turn target creature face down.}
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A:
    battlefield:
      - {card: "Isamaru, Hound of Konda", commander: true, id: masked}
      - {card: Jedit Ojanen, commander: true, id: mimic}
      - {card: Memnite, id: copy}
    hand: [Mask, 2 Mimicry]
  B: {battlefield: [Grizzly Bears, {card: Barktooth Warbeard, commander: true}]}
script:
  - {cast: Mask, targets: [masked]}
  - {cast: Mimicry, targets: [mimic, Grizzly Bears]}
  - {cast: Mimicry, targets: [copy, Barktooth Warbeard]}
  - resolve: all
  - always:
      - {id: masked, face_down: true, commander: true}
      - {id: mimic, card: Grizzly Bears, commander: true}
      - {id: copy, card: Barktooth Warbeard, commander: false}
---
name: A symbol in a commander's text is part of its colour identity
rules: ["903.4"]
source: example 1 of 903.4
players:
  A: {battlefield: [Command Tower], command: [{card: "Bosh, Iron Golem", commander: true}]}
  B: {}
script:
  - always: [{card: Command Tower, could_produce: [R]}]
---
name: A back face's colour is part of a commander's colour identity
rules: ["903.4d"]
source: example 1 of 903.4d
cards:
  - layout: transform
    faces:
      - {name: Calm Doctor, cost: "{2}{U}", type: Legendary Creature — Human, power: 0, toughness: 1}
      - {name: Wild Doctor, type: Legendary Creature — Mutant, colors: R, power: 5, toughness: 1}
players:
  A: {battlefield: [Command Tower], command: [{card: Calm Doctor, commander: true}]}
  B: {}
script:
  - always: [{card: Command Tower, could_produce: [U, R]}, {card: Calm Doctor, zone: command, colors: [U]}]
