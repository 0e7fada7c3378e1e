# Priority, passing and timing (117, 305, 405).
name: The last spell cast resolves first
rules: ["405.5", "117.4"]
players:
  A: {mana: "{R}", hand: [Lightning Bolt]}
  B: {battlefield: [Grizzly Bears], mana: "{G}", hand: [Giant Growth]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Giant Growth, by: B, targets: [Grizzly Bears]}
  - resolve: top
  - always: [{card: Grizzly Bears, power: 5, toughness: 5, damage: 0}, {card: Lightning Bolt, zone: stack}]
  - resolve: top
  - always: [{card: Grizzly Bears, damage: 3}]
---
name: A spell waits for both players to pass
rules: ["117.4", "117.3d"]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - pass: A
  - always: [{player: B, life: 20}, {card: Shock, zone: stack}]
  - pass: B
  - always: [{player: B, life: 18}]
---
name: Four players must all pass before a spell resolves
rules: ["117.4", "117.3d"]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {}
  C: {}
  D: {}
script:
  - {cast: Shock, targets: [C]}
  - pass: A
  - pass: B
  - pass: C
  - always: [{player: C, life: 20}]
  - pass: D
  - always: [{player: C, life: 18}]
---
name: A response starts the round of passes again from the responder
rules: ["117.3c", "117.4", "117.3b"]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {}
  C: {mana: "{R}", hand: [Lightning Bolt]}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Lightning Bolt, by: C, targets: [A]}
  - pass: C
  - pass: A
  - always: [{zone: stack, count: 2}]
  - pass: B
  - always: [{player: A, life: 17}, {player: B, life: 20}]
  # The active player is next, not the player whose spell resolved.
  - pass: A
  - pass: B
  - always: [{zone: stack, count: 1}]
  - pass: C
  - always: [{player: B, life: 18}]
---
name: Making mana breaks a round of passes
rules: ["117.4", "117.3c"]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {battlefield: [Forest]}
script:
  - {cast: Shock, targets: [B]}
  - pass: A
  - {activate: Forest, by: B}
  - pass: B
  - always: [{player: B, life: 20}, {card: Shock, zone: stack}]
  - pass: A
  - always: [{player: B, life: 18}]
---
name: Passing on an empty stack ends the phase
rules: ["117.4", "500.2"]
players:
  A: {battlefield: [Forest], hand: [Llanowar Elves]}
  B: {}
script:
  - pass: A
  - pass: B
  - always: [{illegal: {cast: Llanowar Elves}}]
  - until: {step: main2}
  - always: [{legal: {cast: Llanowar Elves}}]
---
name: Sorceries, creatures and lands wait for an empty stack
rules: ["117.1a", "305.1"]
players:
  A: {battlefield: [3 Mountain], hand: [2 Shock, Lava Spike, Raging Goblin, Forest]}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - always:
      - {legal: {cast: Shock}}
      - {illegal: {cast: Lava Spike}}
      - {illegal: {cast: Raging Goblin}}
      - {illegal: {play: Forest}}
  - resolve: all
  - always: [{legal: {cast: Lava Spike}}, {legal: {cast: Raging Goblin}}, {legal: {play: Forest}}]
---
name: On another player's turn only instants and flash spells can be cast
rules: ["117.1a", "702.8a", "305.3"]
players:
  A: {}
  B: {battlefield: [2 Forest], hand: [Grizzly Bears, Ashcoat Bear, Fog, Mountain]}
script:
  - always:
      - {legal: {cast: Ashcoat Bear, by: B}}
      - {legal: {cast: Fog, by: B}}
      - {illegal: {cast: Grizzly Bears, by: B}}
      - {illegal: {play: Mountain, by: B}}
---
name: Your own upkeep is no time for sorceries or lands
rules: ["117.1a", "305.1"]
turn: {step: upkeep}
players:
  A: {battlefield: [Mountain], hand: [Lava Spike, Shock, Forest]}
  B: {}
script:
  - always: [{legal: {cast: Shock}}, {illegal: {cast: Lava Spike}}, {illegal: {play: Forest}}]
