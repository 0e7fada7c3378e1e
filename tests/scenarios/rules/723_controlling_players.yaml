name: The next turn that a player takes is controlled, by whoever was last to take control
rules: [723.1a, 723.1b]
cards:
  - {name: Doze, cost: "{0}", type: Instant, text: Target player skips their next turn.}
players:
  A: {mana: "{C}{C}{C}{C}", battlefield: [{card: Mindslaver, id: first}], hand: [Doze]}
  B: {battlefield: [Mountain], hand: [Shock]}
  C: {battlefield: [{card: Mindslaver, id: last}, 4 Wastes]}
script:
  - {activate: first, targets: [B]}
  - {cast: Doze, targets: [B]}
  - resolve: all
  - {activate: last, targets: [B]}
  - until: {turn: 4, step: main1}
  - {cast: Shock, choices: [{by: C, decision: target 1, options: [A]}]}
  - resolve: all
  - always: [{player: A, life: 18}]
