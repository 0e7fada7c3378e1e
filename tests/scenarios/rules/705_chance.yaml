name: A coin has two sides, and a die as many as it says
rules: [705.1, 706.2, 706.4]
cards:
  - {name: Toss, cost: "{0}", type: Sorcery, text: "Flip a coin. If you win the flip, draw a card."}
  - {name: Cast Lots, cost: "{0}", type: Sorcery, text: "Roll a d4. You gain life equal to the result."}
players:
  A: {hand: [Toss, Cast Lots]}
  B: {}
script:
  - cast: Toss
  - resolve: all
  - outcomes: 2
  - cast: Cast Lots
  - resolve: all
  - outcomes: 8
  - never: [{player: A, life: 20}]
---
name: With a second coin the player keeps either, and has no choice if they agree
rules: ["705.2", "614.5"]
cards: [{name: Wager, cost: "{0}", type: Sorcery, text: "Flip a coin. If you win the flip, you gain 3 life."}]
players:
  A: {battlefield: [Krark's Thumb], hand: [2 Wager]}
  B: {}
script:
  - {cast: Wager}
  - resolve: all
    choices: [{decision: flip, options: [lost]}, {decision: flip 2, options: [lost]}]
  - outcomes: 1
  - always: [{player: A, life: 20}]
  - {cast: Wager}
  - resolve: all
    choices: [{decision: flip, options: [lost]}, {decision: flip 2, options: [won]}]
  - outcomes: 2
  - possibly: [{player: A, life: 23}]
---
name: The lowest of two dice is ignored
rules: ["706.6"]
cards: [{name: Wager, cost: "{0}", type: Sorcery, text: "Roll a d4. You gain life equal to the result."}]
players:
  A: {battlefield: [Barbarian Class], hand: [Wager]}
  B: {}
script:
  - {cast: Wager}
  - resolve: all
    choices: [{decision: roll 2, options: [3]}]
  - outcomes: 2
  - possibly: [{player: A, life: 23}]
  - possibly: [{player: A, life: 24}]
