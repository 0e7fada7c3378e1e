name: A star with nothing to define it is 0
rules: [208.2, 208.5]
cards:
  - {name: Muzzle, cost: "{0}", type: Instant, text: Target creature loses all abilities until end of turn.}
players:
  A: {battlefield: [Tarmogoyf], graveyard: [Forest], hand: [Muzzle]}
  B: {}
script:
  - cast: Muzzle
  - resolve: all
  - always: [{card: Tarmogoyf, power: 0, toughness: 1}]
---
name: Base power leaves out counters
rules: [208.4b]
cards:
  - {name: Cull, cost: "{0}", type: Sorcery, text: "Destroy all creatures with base power 2."}
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, {card: Memnite, counters: {"+1/+1": 1}}], hand: [Cull]}
  B: {}
script:
  - cast: Cull
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Memnite}]
