# Declaring blockers (509).
name: A blocker must be untapped, may be new, and blocks one attacker
rules: ["509.1a"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}, {card: Savannah Lions, id: lions, sick: true}]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - always:
      - {illegal: {block: [{creature: Gray Ogre, attacker: Grizzly Bears}]}}
      - {legal: {block: [{creature: lions, attacker: Grizzly Bears}]}}
      - {illegal: {block: [{creature: lions, attacker: Grizzly Bears}, {creature: lions, attacker: Hill Giant}]}}
---
name: Only flying or reach blocks a flyer, and a flyer blocks anything
rules: ["702.9b", "702.17b"]
players:
  A: {battlefield: [Wind Drake, Hill Giant]}
  B: {battlefield: [Grizzly Bears, Giant Spider, Ornithopter]}
script:
  - attack: [Wind Drake, Hill Giant]
  - always:
      - {illegal: {block: [{creature: Grizzly Bears, attacker: Wind Drake}]}}
      - {legal: {block: [{creature: Giant Spider, attacker: Wind Drake}]}}
      - {legal: {block: [{creature: Ornithopter, attacker: Wind Drake}]}}
      - {legal: {block: [{creature: Ornithopter, attacker: Hill Giant}]}}
---
name: Menace allows no blockers or at least two
rules: ["702.111b"]
players:
  A: {battlefield: [Boggart Brute]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Boggart Brute]
  - always:
      - {legal: {block: []}}
      - {illegal: {block: [{creature: Grizzly Bears, attacker: Boggart Brute}]}}
      - {legal: {block: [{creature: Grizzly Bears, attacker: Boggart Brute}, {creature: Hill Giant, attacker: Boggart Brute}]}}
---
name: Landwalk looks at the defending player's lands only
rules: ["702.14c", "802.4a"]
players:
  A: {battlefield: [{card: Bog Wraith, id: first}, {card: Bog Wraith, id: second}, Swamp]}
  B: {battlefield: [Swamp, Grizzly Bears]}
  C: {battlefield: [Forest, Hill Giant]}
script:
  - attack: [{creature: first, defender: B}, {creature: second, defender: C}]
  - always:
      - {illegal: {block: [{creature: Grizzly Bears, attacker: first}]}}
      - {legal: {block: [{creature: Hill Giant, attacker: second}]}}
      - {illegal: {block: [{creature: Hill Giant, attacker: first}]}}
      - {illegal: {block: [{creature: Grizzly Bears, attacker: second}]}}
---
name: Lure draws every creature that can block
rules: ["509.1c"]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bait}, {card: Lure, attached_to: bait}, Hill Giant]}
  B: {battlefield: [Gray Ogre, Savannah Lions, {card: Craw Wurm, tapped: true}]}
script:
  - attack: [bait, Hill Giant]
  - always:
      - {illegal: {block: []}}
      - {illegal: {block: [{creature: Gray Ogre, attacker: bait}]}}
      - {illegal: {block: [{creature: Gray Ogre, attacker: bait}, {creature: Savannah Lions, attacker: Hill Giant}]}}
      - {legal: {block: [{creature: Gray Ogre, attacker: bait}, {creature: Savannah Lions, attacker: bait}]}}
---
name: A lone creature isn't lured into blocking menace
rules: ["509.1b", "509.1c"]
players:
  A: {battlefield: [{card: Boggart Brute, id: bait}, {card: Lure, attached_to: bait}, Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [bait, Hill Giant]
  - always:
      - {legal: {block: []}}
      - {legal: {block: [{creature: Grizzly Bears, attacker: Hill Giant}]}}
      - {illegal: {block: [{creature: Grizzly Bears, attacker: bait}]}}
---
name: Protection stops targeting, and damage to a blocker
rules: ["702.16b", "702.16e"]
turn: {number: 2, player: B, step: main1}
players:
  A: {battlefield: [White Knight]}
  B: {battlefield: [Bog Wraith, 2 Swamp], hand: [Doom Blade]}
script:
  - always: [{illegal: {cast: Doom Blade, targets: [White Knight]}}]
  - attack: [Bog Wraith]
  - block: [{creature: White Knight, attacker: Bog Wraith}]
  - until: {step: end_combat}
  - always: [{card: White Knight, damage: 0}, {card: Bog Wraith, damage: 2}]
---
name: A creature can't block one that has protection from it
rules: ["702.16f"]
players:
  A: {battlefield: [White Knight]}
  B: {battlefield: [Scathe Zombies, Grizzly Bears]}
script:
  - attack: [White Knight]
  - always:
      - {illegal: {block: [{creature: Scathe Zombies, attacker: White Knight}]}}
      - {legal: {block: [{creature: Grizzly Bears, attacker: White Knight}]}}
---
name: Flying gained after blocks changes nothing
rules: ["509.1h", "506.4a"]
players:
  A: {battlefield: [Hill Giant, Island], hand: [Jump]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: [{creature: Grizzly Bears, attacker: Hill Giant}]
  - {cast: Jump, targets: [Hill Giant]}
  - resolve: all
  - until: {step: end_combat}
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, damage: 2}, {player: B, life: 20}]
---
name: Becoming blocked triggers once however many block
rules: ["509.3c"]
players:
  A: {battlefield: [Deeproot Warrior]}
  B: {battlefield: [2 Wall of Wood]}
script:
  - attack: [Deeproot Warrior]
  - block: [{creature: Wall of Wood, attacker: Deeproot Warrior}, {creature: Wall of Wood, attacker: Deeproot Warrior}]
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Deeproot Warrior, power: 3, toughness: 3}]
---
name: Void Winnower stops blocks by creatures of even mana value
rules: [509.1b]
players:
  A: {battlefield: [Void Winnower]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Void Winnower]
  - always:
      - illegal: {block: [{creature: Grizzly Bears, attacker: Void Winnower}]}
      - legal: {block: [{creature: Gray Ogre, attacker: Void Winnower}]}
---
name: Lure with menace and one blocker
rules: [509.1c]
players: {A: {battlefield: [{card: Boggart Brute, id: b}, {card: Lure, attached_to: b}, Grizzly Bears]}, B: {battlefield: [Hill Giant]}}
script:
  - attack: [b, Grizzly Bears]
  - always: [{legal: {block: []}}, {legal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}, {illegal: {block: [{creature: Hill Giant, attacker: b}]}}]
---
name: A blocker that can block two, with two lures
rules: [509.1c]
players: {A: {battlefield: [Prized Unicorn, Elvish Bard]}, B: {battlefield: [Palace Guard]}}
script: [{attack: [Prized Unicorn, Elvish Bard]}, {always: [{illegal: {block: [{creature: Palace Guard, attacker: Elvish Bard}]}}, {legal: {block: [{creature: Palace Guard, attacker: Elvish Bard}, {creature: Palace Guard, attacker: Prized Unicorn}]}}]}]
