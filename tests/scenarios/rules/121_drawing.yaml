name: Each player's draws come in turn order
rules: [121.2c]
cards:
  - {name: Story Time, cost: "{0}", type: Sorcery, text: Each player draws two cards.}
players:
  A: {hand: [Story Time], battlefield: [Laboratory Maniac], library: [Forest]}
  B: {battlefield: [Laboratory Maniac], library: []}
script:
  - cast: Story Time
  - resolve: all
  - always: [{player: A, won: true}]
---
name: A player may choose to draw from an empty library
rules: [121.3]
cards:
  - {name: Tempt, cost: "{0}", type: Instant, text: You may draw a card.}
players:
  A: {hand: [Tempt], library: []}
  B: {}
script:
  - cast: Tempt
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, lost: true}]
---
name: Putting a card into a hand isn't drawing it
rules: [121.5]
players:
  A: {mana: "{U}{U}", hand: [Anticipate], library: []}
  B: {battlefield: [Underworld Dreams]}
script:
  - cast: Anticipate
  - resolve: all
  - always: [{player: A, life: 20, lost: false}]
---
name: A draw that replaces part of an event comes after the rest of it
rules: [121.7]
cards:
  - {name: Wise Shield, cost: "{0}", type: Enchantment, text: "If you would gain life, draw that many cards instead."}
  - {name: Shared Meal, cost: "{0}", type: Sorcery, text: Each player gains 2 life.}
players:
  A: {battlefield: [Wise Shield], hand: [Shared Meal], library: [Forest]}
  B: {}
script:
  - cast: Shared Meal
  - resolve: all
  - always: [{player: A, life: 20, lost: true}, {player: B, life: 22}, {card: Forest, zone: hand}]
---
name: Narset stops the second draw of a wheel
rules: [121.2b]
players: {A: {mana: "{R}{R}{R}", hand: [Wheel of Fortune], battlefield: ["Narset, Parter of Veils"]}, B: {}}
script: [{cast: Wheel of Fortune}, {resolve: all}, {always: [{zone: hand, owner: B, count: 1}, {zone: hand, owner: A, count: 7}]}]
