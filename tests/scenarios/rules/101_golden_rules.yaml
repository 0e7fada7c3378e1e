name: The possible part of an instruction is still done
rules: [101.3]
players:
  A: {mana: "{B}{B}{B}", hand: [Mind Rot]}
  B: {hand: [Forest]}
script:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - always: [{card: Forest, zone: graveyard}, {zone: hand, count: 0}]
