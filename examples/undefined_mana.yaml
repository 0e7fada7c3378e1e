# Mana abilities that have no type of mana to make (106.5).
name: Meteor Crater makes nothing while all your permanents are colourless
rules: ["106.5"]
players:
  A: {battlefield: [Meteor Crater, Ornithopter]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{legal: {activate: Meteor Crater}}]
  - never: [{player: A, can_make: "{G}"}]
  - activate: Meteor Crater
  - outcomes: 1
  - always: [{card: Meteor Crater, tapped: true}, {player: A, mana: ""}]
---
name: One coloured permanent gives Meteor Crater a colour to make
rules: ["106.5"]
players:
  A: {battlefield: [Meteor Crater, Grizzly Bears]}
  B: {}
script:
  - activate: Meteor Crater
  - outcomes: 1
  - always: [{player: A, mana: "{G}"}]
---
name: Chrome Mox with no imprint makes no mana, not even colourless
rules: ["106.5", "607.2a"]
players:
  A: {battlefield: [Chrome Mox], hand: [Sol Ring]}
  B: {}
script:
  - always: [{illegal: {cast: Sol Ring}}]
  - activate: Chrome Mox
  - outcomes: 1
  - always: [{card: Chrome Mox, tapped: true}, {player: A, mana: ""}]
---
name: Doubling mana of no type still gives none
rules: ["106.5", "106.12b"]
players:
  A: {battlefield: [Reflecting Pool, Mana Reflection]}
  B: {}
script:
  - activate: Reflecting Pool
  - outcomes: 1
  - always: [{card: Reflecting Pool, tapped: true}, {player: A, mana: ""}]
