name: Two cards meld into one permanent, which dies once and as two cards
rules: [701.42a, 712.8g, 712.21]
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers, Soul Warden]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - until: begin_combat
  - resolve: all
  - always: [{card: Chittering Host, mana_value: 7, power: 5}, {zone: exile, count: 0}, {player: A, life: 21}]
  - {cast: Murder, targets: [Chittering Host]}
  - resolve: all
  - always: [{card: Graf Rats, zone: graveyard}, {card: Midnight Scavengers, zone: graveyard}]
---
name: A melded permanent goes to the top of the library as two cards, in its owner's order
rules: [712.21a]
players:
  A: {battlefield: [Chittering Host]}
  B: {battlefield: [4 Island], hand: [Griptide]}
script:
  - {cast: Griptide}
  - resolve: all
  - always: [{card: Graf Rats, zone: library}, {card: Midnight Scavengers, zone: library}]
  - until: {turn: 3, step: main1}
  - outcomes: 2
