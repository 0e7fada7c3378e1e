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
