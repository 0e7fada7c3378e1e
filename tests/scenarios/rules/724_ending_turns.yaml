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
---
name: Ending the combat phase exiles the stack, and skips damage and the end of combat
rules: [724.2b, 724.2d, 724.2e]
cards: [{name: Bell, type: Artifact, text: "At end of combat, you gain 5 life."}]
players:
  A: {battlefield: [Hill Giant, Bell, Mountain], hand: [Shock]}
  B: {battlefield: [2 Plains], hand: [Mandate of Peace]}
script:
  - attack: [Hill Giant]
  - {cast: Shock, targets: [B]}
  - {cast: Mandate of Peace}
  - resolve: top
  - always: [{zone: exile, count: 2}, {zone: stack, count: 0}, {card: Hill Giant, attacking: false}]
  - until: {turn: 1, step: main2}
  - always: [{player: A, life: 20}, {player: B, life: 20}]
  - outcomes: 1
---
name: Sundial exiles a delayed trigger
rules: ["724.1"]
players: {A: {battlefield: [Sneak Attack, Mountain, Forest, Sundial of the Infinite], hand: [Grizzly Bears]}, B: {}}
script: [{activate: Sneak Attack}, {resolve: all}, {given: [{card: Grizzly Bears}]}, {until: {step: end}}, {activate: Sundial of the Infinite}, {until: {turn: 3, step: main1}}, {always: [{card: Grizzly Bears}]}]
