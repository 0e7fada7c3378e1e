name: Each attacker is paid for, and one that taps to attack makes no mana
rules: [508.1h, 508.1j]
players:
  A: {battlefield: [Grizzly Bears, Llanowar Elves, Forest]}
  B: {battlefield: [Propaganda]}
script:
  - always:
      - illegal: {attack: [Llanowar Elves]}
      - illegal: {attack: [Grizzly Bears, Llanowar Elves]}
  - attack: [Grizzly Bears]
  - outcomes: 1
  - always: [{tapped: true, count: 3}]
---
name: A creature that must attack needn't be paid for, but must go where it is free
rules: [508.1d]
players:
  A: {battlefield: [Juggernaut, 2 Forest]}
  B: {battlefield: [Propaganda]}
  C: {battlefield: [Propaganda, Jace Beleren]}
script:
  - always:
      - illegal: {attack: []}
      - legal: {attack: [{creature: Juggernaut, defender: B}]}
  - until: {step: attackers}
  - always: [{card: Juggernaut, attacking: Jace Beleren}, {card: Forest, tapped: false, count: 2}]
---
name: With every attack taxed, a requirement binds nobody
rules: [508.1d]
players:
  A: {battlefield: [Juggernaut, 2 Forest]}
  B: {battlefield: [Propaganda]}
script:
  - always: [{legal: {attack: []}}, {legal: {attack: [Juggernaut]}}]
---
name: Toxic adds its poison to combat damage
rules: [120.3g]
cards: [{name: Mite, type: Creature — Mite, power: 3, toughness: 1, text: "Toxic 2"}]
players: {A: {battlefield: [2 Mite]}, B: {}}
script:
  - attack: [Mite, Mite]
  - until: {step: end}
  - always: [{player: B, life: 14, counters: {poison: 4}}]
