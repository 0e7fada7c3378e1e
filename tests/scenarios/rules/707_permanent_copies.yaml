name: A Clone copies what is printed, not counters or effects, and is a Clone again in the graveyard
rules: ["707.2", "400.7"]
players:
  A: {mana: "{U}{U}{U}{U}", battlefield: [Mountain], hand: [{card: Clone, id: it}, Lightning Bolt]}
  B: {battlefield: [{card: Hill Giant, counters: {"+1/+1": 2}, tapped: true}, Glorious Anthem]}
script:
  - cast: it
  - resolve: all
  - outcomes: 2
  - possibly: [{id: it, card: Clone, zone: graveyard}]
  - given: [{id: it}]
  - always: [{id: it, card: Hill Giant, power: 3, tapped: false, colors: [R], mana_value: 4}]
  - {cast: Lightning Bolt, targets: [it]}
  - resolve: all
  - always: [{id: it, card: Clone, zone: graveyard}, {card: Hill Giant, zone: graveyard, count: 0}]
---
name: A copy has the enters abilities of what it copies
rules: ["707.5", 616.1c]
players:
  A: {mana: "{U}{U}{U}{U}", hand: [{card: Clone, id: it}]}
  B: {battlefield: [Mulldrifter, {card: Spike Feeder, counters: {"+1/+1": 1}}, {card: Endless One, counters: {"+1/+1": 5}}]}
script:
  - cast: it
  - resolve: all
  - possibly: [{id: it, card: Mulldrifter}, {zone: hand, owner: A, count: 2}]
  - possibly: [{id: it, card: Spike Feeder, counters: {"+1/+1": 2}}]
  - never: [{id: it, card: Endless One}]
  # Copying Endless One, with no X, ends as copying nothing does.
  - outcomes: 3
---
name: A token copy of a legend meets the legend rule, and a copy of a Clone copies what it copied
rules: ["707.3", 704.5j]
players:
  A:
    mana: "{U}{U}{U}"
    battlefield: [{card: "Isamaru, Hound of Konda", really: Clone}]
    hand: [Cackling Counterpart]
  B: {}
script:
  - cast: Cackling Counterpart
  - resolve: all
  - outcomes: 2
  - always: [{card: "Isamaru, Hound of Konda", count: 1}]
  - possibly: [{card: "Isamaru, Hound of Konda", token: true}, {card: Clone, zone: graveyard}]
