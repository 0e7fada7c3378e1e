name: Three Oblivion Rings with nothing else to exile are a draw
rules: [104.4b]
players:
  A:
    battlefield: [{card: Oblivion Ring, ref: second}, 3 Plains]
    exile: [{card: Oblivion Ring, exiled_with: second}]
    hand: [Oblivion Ring]
  B: {}
script:
  - cast: Oblivion Ring
  - resolve: all
  - outcomes: 1
  - always:
      - {player: A, lost: false, won: false}
      - {player: B, lost: false, won: false}
      - illegal: {activate: Plains}
---
name: A loop that drains a player is no draw
rules: [104.4b, 704.5a]
players:
  A: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  B: {life: 30}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: A, won: true}]
---
name: Sanguine Bond and Exquisite Blood end the game
rules: ["104.4b"]
players: {A: {mana: "{R}", hand: [Shock], battlefield: [Sanguine Bond, Exquisite Blood]}, B: {}}
script: [{cast: Shock, targets: [B]}, {resolve: all}, {always: [{player: A, won: true}]}]
