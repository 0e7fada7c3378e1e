name: A player who takes a special action keeps priority
rules: [116.3]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {battlefield: [4 Plains, {card: Daru Lancer, face_down: true, id: it}]}
script:
  - {cast: Shock, targets: [it]}
  - special: it
  - pass: B
  - always: [{card: Shock, zone: stack}]
  - pass: A
  - always: [{id: it, damage: 2}]
