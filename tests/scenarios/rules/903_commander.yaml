name: A commander costs two more for each earlier cast from the command zone, and may return there when it dies
rules: [903.8, 903.9a, 704.6d]
players:
  A: {battlefield: [4 Plains], command: [{card: "Isamaru, Hound of Konda", commander: true, id: dog}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - always: [{cost: {cast: dog}, is: "{W}"}]
  - {cast: dog}
  - resolve: all
  - {cast: Shock, targets: [dog]}
  - resolve: all
  - outcomes: 2
  - possibly: [{id: dog, zone: graveyard}, {illegal: {cast: dog}}]
  - given: [{id: dog, zone: command}]
  - always: [{cost: {cast: dog}, is: "{2}{W}"}]
---
name: A commander that would go to a hand may go to the command zone instead, and costs no more from a hand
rules: [903.9b, 903.8]
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, commander_casts: 2, id: dog}]}
  B: {battlefield: [Island], hand: [Unsummon]}
script:
  - {cast: Unsummon, targets: [dog]}
  - resolve: all
  - outcomes: 2
  - possibly: [{id: dog, zone: hand}, {cost: {cast: dog}, is: "{W}"}]
  - possibly: [{id: dog, zone: command}, {cost: {cast: dog}, is: "{4}{W}"}]
---
name: Twenty-one combat damage from one commander loses the game
rules: [903.10a, 704.6c]
players:
  A:
    battlefield:
      - {card: "Isamaru, Hound of Konda", commander: true, commander_damage: {B: 19}, id: dog}
      - {card: Hill Giant, commander: true, commander_damage: {C: 17}}
  B: {life: 40}
  C: {life: 40}
script:
  - attack: [{creature: dog, defender: B}, {creature: Hill Giant, defender: C}]
  - until: main2
  - always: [{player: B, lost: true}, {player: C, lost: false, life: 37}]
---
name: Colour identity counts the symbols in rules text, and without a commander there is none
rules: [903.4, 903.4f]
cards:
  - {name: Two-Tone, cost: "{W}", type: Legendary Creature — Elf, power: 1, toughness: 1, text: "{G}: You gain 1 life."}
players:
  A: {battlefield: [{card: Command Tower, id: mine}], command: [{card: Two-Tone, commander: true}]}
  B: {battlefield: [{card: Command Tower, id: theirs}]}
script:
  - always: [{id: mine, could_produce: [W, G]}, {id: theirs, could_produce: []}, {legal: {cast: Two-Tone}}]
---
name: An Adventure's colour is part of a commander's colour identity
rules: [903.4e]
cards:
  - layout: adventure
    faces:
      - {name: Young Hero, cost: "{R}", type: Legendary Creature — Human, power: 1, toughness: 1}
      - {name: First Quest, cost: "{W}", type: Sorcery — Adventure, text: You gain 1 life.}
players:
  A: {battlefield: [Command Tower], command: [{card: Young Hero, commander: true}]}
  B: {}
script:
  - always: [{card: Command Tower, could_produce: [R, W]}]
---
name: A commander that dies sets off triggers before it goes home
rules: [903.9a]
players: {A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, Zulaport Cutthroat], mana: "{R}", hand: [Shock]}, B: {}}
script: [{cast: Shock, targets: ["Isamaru, Hound of Konda"]}, {resolve: all}, {outcomes: 2}, {always: [{player: B, life: 19}]}]
---
name: A commander taken from the command zone may go back there
rules: [400.10, 903.9b]
players:
  A: {battlefield: [Command Beacon], command: [{card: Hill Giant, commander: true}]}
  B: {}
script:
  - {activate: Command Beacon, ability: 2}
  - resolve: all
  - possibly: [{card: Hill Giant, zone: hand}]
  - outcomes: 2
  - possibly: [{card: Hill Giant, zone: command, commander: true}]
