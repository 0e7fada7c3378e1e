name: Extra counters that come with a copy aren't part of what is copied from it
rules: [707.9e]
cards:
  - name: Big Mimic
    cost: "{0}"
    type: Creature — Shapeshifter
    power: 0
    toughness: 0
    text: You may have this creature enter as a copy of any creature on the battlefield, except it enters with two additional +1/+1 counters on it.
players:
  A: {battlefield: [4 Island], hand: [{card: Big Mimic, id: big}, {card: Clone, id: clone}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: big}
  - resolve: all
  - given: [{id: big}]
  - {cast: clone}
  - resolve: all
  - given: [{id: clone}]
  - always: [{id: big, power: 4}, {id: clone, power: 2}]
---
name: A copy that keeps its ability can copy again, and keeps only the last card
rules: [707.9a, 707.4]
players:
  A: {battlefield: [{card: Unstable Shapeshifter, id: it}, 6 Mountain], hand: [Hill Giant, Ornithopter]}
  B: {}
script:
  - {cast: Ornithopter}
  - resolve: all
  - always: [{id: it, card: Ornithopter, has: [flying]}]
  - {cast: Hill Giant}
  - resolve: all
  - always: [{id: it, card: Hill Giant, lacks: [flying, artifact]}]
---
name: A copy keeps its own colour and size where the exception says so
rules: [707.9c, 707.9d]
cards:
  - name: Blue Mimic
    cost: "{U}"
    type: Creature — Shapeshifter
    power: 0
    toughness: 0
    text: You may have this creature enter as a copy of any creature on the battlefield, except it doesn't copy that creature's color and it's 7/7.
players:
  A: {battlefield: [Island], hand: [{card: Blue Mimic, id: it}]}
  B: {battlefield: [Tarmogoyf]}
script:
  - {cast: it}
  - resolve: all
  - given: [{id: it}]
  - always: [{id: it, card: Tarmogoyf, colors: [U], power: 7, toughness: 7}]
