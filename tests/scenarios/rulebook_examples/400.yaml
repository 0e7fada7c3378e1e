# The examples in chapter 4 of the Comprehensive Rules, retold.
name: A player picks where a card goes that two events move at once
rules: ["400.6"]
source: example 1 of 400.6
cards:
  - {name: Wide Blast, cost: "{0}", type: Sorcery, text: Wide Blast deals 5 damage to each creature and each opponent.}
players:
  A: {hand: [Wide Blast]}
  B: {life: 5, battlefield: [Exquisite Archangel]}
script:
  - cast: Wide Blast
  - resolve: all
  - always: [{player: B, life: 20, lost: false}]
  - outcomes: 2
  - possibly: [{card: Exquisite Archangel, zone: graveyard}]
  - possibly: [{card: Exquisite Archangel, zone: exile}]
