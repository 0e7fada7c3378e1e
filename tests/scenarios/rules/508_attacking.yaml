# Declaring attackers (506, 508).
name: Tapped, new and defender creatures stay home
rules: ["508.1a", "302.6", "702.3b", "702.10b"]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, tapped: true}
      - {card: Hill Giant, sick: true}
      - Wall of Wood
      - {card: Raging Goblin, sick: true}
  B: {}
script:
  - always:
      - {illegal: {attack: [Grizzly Bears]}}
      - {illegal: {attack: [Hill Giant]}}
      - {illegal: {attack: [Wall of Wood]}}
      - {legal: {attack: [Raging Goblin]}}
      - {legal: {attack: []}}
---
name: Attacking taps a creature unless it has vigilance
rules: ["508.1f", "702.20b", "510.1b"]
players:
  A: {battlefield: [Grizzly Bears, Serra Angel]}
  B: {}
script:
  - attack: [Grizzly Bears, Serra Angel]
  - always:
      - {card: Grizzly Bears, tapped: true, attacking: true}
      - {card: Serra Angel, tapped: false, attacking: true}
      - {player: B, life: 20}
  - until: {step: main2}
  - always: [{player: B, life: 14}, {attacking: true, count: 0}]
---
name: A creature that must attack does so only when able
rules: ["508.1d"]
players:
  A: {battlefield: [{card: Juggernaut, id: ready}, {card: Juggernaut, tapped: true}, Grizzly Bears]}
  B: {}
script:
  - always: [{illegal: {attack: []}}, {illegal: {attack: [Grizzly Bears]}}, {legal: {attack: [ready]}}]
  - until: {step: main2}
  - always: [{player: B, life: 15}]
---
name: Two creatures that can't attack alone can attack together
rules: ["508.1c", "506.5"]
players:
  A: {battlefield: [{card: Mogg Flunkies, id: first}, {card: Mogg Flunkies, id: second}]}
  B: {}
script:
  - always: [{illegal: {attack: [first]}}, {legal: {attack: [first, second]}}]
---
name: A restriction beats a requirement
rules: ["508.1c", "508.1d"]
players:
  A: {battlefield: [{card: Juggernaut, id: engine}]}
  B: {battlefield: [{card: Pacifism, attached_to: engine}]}
script:
  - always: [{legal: {attack: []}}, {illegal: {attack: [engine]}}]
---
name: Each attacker picks an opponent or an opponent's planeswalker
rules: ["508.1b", "802.2"]
players:
  A: {battlefield: [Grizzly Bears, Ajani Goldmane]}
  B: {battlefield: [Jace Beleren]}
  C: {}
script:
  - always:
      - {illegal: {attack: [{creature: Grizzly Bears, defender: A}]}}
      - {illegal: {attack: [{creature: Grizzly Bears, defender: Ajani Goldmane}]}}
  - attack: [Grizzly Bears]
  - outcomes: 3
---
name: Damage to a planeswalker removes loyalty and doesn't spill over
rules: ["120.3c", "510.1b"]
players:
  A: {battlefield: [Colossal Dreadmaw, Grizzly Bears]}
  B: {battlefield: [Jace Beleren, Ajani Goldmane]}
script:
  - attack: [{creature: Colossal Dreadmaw, defender: Jace Beleren}, {creature: Grizzly Bears, defender: Ajani Goldmane}]
  - until: {step: end_combat}
  - always:
      - {card: Jace Beleren, zone: graveyard}
      - {card: Ajani Goldmane, counters: {loyalty: 2}}
      - {player: B, life: 20}
---
name: An attacker whose planeswalker has gone deals no damage
rules: ["506.4c", "510.1b"]
players:
  A: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Grizzly Bears, defender: Jace Beleren}]
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - resolve: all
  - until: {step: end_combat}
  - always: [{card: Grizzly Bears, attacking: true}, {player: B, life: 20}]
---
name: A change of control takes a creature out of combat
rules: ["506.4"]
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - attack: [Hill Giant]
  - {cast: Ray of Command, by: B, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Hill Giant, controller: B, attacking: false}]
  - until: {step: end_combat}
  - always: [{player: A, life: 20}, {player: B, life: 20}]
---
name: A player who attacks only a planeswalker doesn't attack its controller
rules: [508.6, 508.3e]
cards:
  - {name: Alarm Gong, cost: "{0}", type: Artifact, text: "Whenever an opponent attacks you with one or more creatures, you gain 1 life."}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Alarm Gong, Jace Beleren]}
script:
  - attack: [{creature: Grizzly Bears, defender: Jace Beleren}]
  - always: [{zone: stack, count: 0}]
---
name: Oath of Kaya triggers once for each planeswalker attacked
rules: [508.3b]
rulings: ["87071947c2"]
players: {A: {battlefield: [4 Grizzly Bears]}, B: {battlefield: [Oath of Kaya, Jace Beleren, Garruk Wildspeaker]}}
script:
  - attack:
      - {creature: Grizzly Bears, defender: Jace Beleren}
      - {creature: Grizzly Bears, defender: Jace Beleren}
      - {creature: Grizzly Bears, defender: Garruk Wildspeaker}
      - {creature: Grizzly Bears, defender: B}
  - resolve: all
  - always: [{player: A, life: 16}, {player: B, life: 24}]
---
name: A reselected attack goes to an opponent or a planeswalker of theirs, and isn't a new attack
rules: [508.7a, 508.7b, 508.7c]
cards: [{name: Raider, type: Creature, power: 2, toughness: 2, text: "Whenever this creature attacks, you gain 1 life."}]
players:
  A: {battlefield: [Raider, Jace Beleren]}
  B: {battlefield: [3 Island], hand: [Misleading Signpost]}
  C: {battlefield: [Ghostly Prison, {card: Jace Beleren, id: jace}]}
script:
  - attack: [{creature: Raider, defender: B}]
  - {cast: Misleading Signpost}
  - until: main2
  - outcomes: 3
  - always: [{player: A, life: 21}]
  - possibly: [{player: B, life: 18}]
  - possibly: [{player: B, life: 20}, {player: C, life: 18}]
  - possibly: [{player: B, life: 20}, {id: jace, counters: {loyalty: 1}}]
---
name: A creature that must attack needn't pay to
rules: [508.1d]
turn: {step: begin_combat}
players: {A: {battlefield: [Juggernaut, 2 Forest]}, B: {battlefield: [Ghostly Prison]}}
script: [{always: [{legal: {attack: []}}, {legal: {attack: [Juggernaut]}}]}]
---
name: A creature that must attack goes for a planeswalker that costs nothing
rules: [508.1d]
turn: {step: begin_combat}
players: {A: {battlefield: [Juggernaut, 2 Forest]}, B: {battlefield: [Ghostly Prison, Jace Beleren]}}
script: [{always: [{illegal: {attack: []}}, {legal: {attack: [{creature: Juggernaut, defender: B}]}}]}]
---
name: One attacker only, and one that must
rules: [508.1d]
turn: {step: begin_combat}
players: {A: {battlefield: [Juggernaut, Grizzly Bears]}, B: {battlefield: [Silent Arbiter]}}
script: [{always: [{illegal: {attack: [Grizzly Bears]}}, {legal: {attack: [Juggernaut]}}, {illegal: {attack: [Juggernaut, Grizzly Bears]}}]}]
---
name: Two taxes on attacking add up, and a vigilant Elf can pay
rules: [508.1h]
turn: {step: begin_combat}
players: {A: {battlefield: [Llanowar Elves, Serra's Blessing, 3 Forest]}, B: {battlefield: [Ghostly Prison, Propaganda]}}
script: [{always: [{legal: {attack: [Llanowar Elves]}}]}]
---
name: Many creatures of one name attack and block
rules: [508.1a, 509.1a]
players: {A: {battlefield: [15 Grizzly Bears, Colossal Dreadmaw]}, B: {battlefield: [13 Hill Giant]}}
script:
  - attack: [&bear Grizzly Bears, *bear, *bear, *bear, *bear, *bear, *bear, *bear, *bear, *bear, *bear, *bear, *bear, *bear, Colossal Dreadmaw]
  - block: [&giant {creature: Hill Giant, attacker: Colossal Dreadmaw}, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant]
  - outcomes: 1
  - always: [{card: Grizzly Bears, attacking: true, count: 14}]
