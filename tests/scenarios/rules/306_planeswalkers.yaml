name: Two doublers and a planeswalker's starting loyalty
rules: [306.5b, 614.16]
players:
  A: {battlefield: [2 Doubling Season, 3 Island], hand: [Jace Beleren]}
  B: {}
script:
  - {cast: Jace Beleren}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - always: [{card: Jace Beleren, counters: {loyalty: 14}}]
---
name: Oath of Gideon adds a loyalty counter
rules: [306.5b, 614.1c]
players: {A: {battlefield: [Oath of Gideon, Oath of Ajani, 2 Island], hand: [Jace Beleren]}, B: {}}
script: [{cast: Jace Beleren}, {resolve: all}, {always: [{card: Jace Beleren, counters: {loyalty: 4}}]}]
---
name: Two Oaths of Teferi still allow only two loyalty abilities
rules: ["606.3"]
rulings: ["bed4e6f82d"]
players: {A: {battlefield: [2 Oath of Teferi, Mirror Gallery, Jace Beleren]}, B: {}}
script:
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - always: [{illegal: {activate: Jace Beleren}}, {card: Jace Beleren, counters: {loyalty: 7}}]
---
name: A loyalty cost of minus X
rules: ["606.6", 107.3a]
players: {A: {battlefield: [Chandra Nalaar]}, B: {battlefield: [Hill Giant]}}
script:
  - always: [{illegal: {activate: Chandra Nalaar, ability: 2, x: 7}}]
  - {activate: Chandra Nalaar, ability: "-X", x: 3, targets: [Hill Giant]}
  - resolve: all
  - always:
      - {card: Chandra Nalaar, counters: {loyalty: 3}}
      - {card: Hill Giant, zone: graveyard}
      - illegal: {activate: Chandra Nalaar}
