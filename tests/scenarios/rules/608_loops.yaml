name: Each creature deals damage to its own controller at once
rules: ["608.2f"]
cards:
  - {name: Backlash Wave, cost: "{0}", type: Sorcery, text: "Each creature deals damage to its controller equal to its power."}
players:
  A: {hand: [Backlash Wave], battlefield: [2 Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Backlash Wave}
  - resolve: all
  - always: [{player: A, life: 16}, {player: B, life: 17}]
---
name: Each player draws as many as they discarded
rules: ["608.2f", "101.4"]
cards:
  - {name: Renewal, cost: "{0}", type: Sorcery, text: "Each player discards their hand, then draws that many cards."}
players:
  A: {hand: [Renewal, 2 Forest]}
  B: {hand: [Island]}
script:
  - {cast: Renewal}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 2}, {zone: hand, owner: B, count: 1}, {zone: graveyard, count: 4}]
---
name: Each opponent pays or loses life on their own
rules: ["101.4", "118.12a"]
cards:
  - {name: Levy, cost: "{0}", type: Sorcery, text: "Each opponent loses 3 life unless they discard a card."}
players:
  A: {hand: [Levy]}
  B: {hand: [Island]}
  C: {life: 20}
script:
  - {cast: Levy}
  - resolve: all
  - outcomes: 2
  - always: [{player: C, life: 17}, {player: A, life: 20}]
  - never: [{player: B, life: 17}, {card: Island, zone: graveyard}]
---
name: A copy is made of each token, and of no other
rules: ["608.2f"]
cards:
  - {name: Harvest, cost: "{0}", type: Sorcery, text: "For each token you control, create a token that's a copy of that permanent."}
players:
  A: {hand: [Harvest], battlefield: [{token: Treasure, count: 2}, {token: Food}, Forest]}
  B: {}
script:
  - {cast: Harvest}
  - resolve: all
  - always: [{has: [Treasure], count: 4}, {has: [Food], count: 2}, {card: Forest, count: 1}]
