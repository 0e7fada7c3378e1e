name: Ending the turn drops what had triggered, and keeps what triggers as it ends
rules: [724.1a, 724.1f]
cards:
  - {name: Last Gulp, cost: "{0}", type: Instant, text: You gain 1 life. End the turn.}
players:
  A: {battlefield: [Ajani's Pridemate], hand: [Last Gulp]}
  B: {}
script:
  - cast: Last Gulp
  - until: {turn: 2, step: upkeep}
  - always: [{player: A, life: 21}, {card: Ajani's Pridemate, power: 2}]
