# Copies of spells (707.10).
name: A copy may keep or change its target, and leaves no card behind
rules: ["707.10c", "704.5e"]
players:
  A: {mana: "{R}{U}{U}", hand: [Lightning Bolt, Twincast]}
  B: {}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Twincast, targets: [Lightning Bolt]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 14}]
  - possibly: [{player: A, life: 17}, {player: B, life: 17}]
  - always: [{zone: graveyard, count: 2}]
---
name: A copy belongs to the player who made it
rules: ["707.10"]
players:
  A: {mana: "{U}{U}{U}", hand: [Divination]}
  B: {mana: "{U}{U}", hand: [Twincast]}
script:
  - cast: Divination
  - {cast: Twincast, by: B, targets: [Divination]}
  - resolve: top
  - resolve: top
  - always: [{zone: hand, owner: B, count: 2}, {zone: hand, owner: A, count: 0}]
---
name: A copy keeps X
rules: ["707.10"]
players:
  A: {battlefield: [4 Mountain, 2 Island], hand: [Blaze, Twincast]}
  B: {}
script:
  - {cast: Blaze, x: 3, targets: [B]}
  - given: [{card: Island, tapped: false, count: 2}]
  - {cast: Twincast, targets: [Blaze]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 14}]
  - possibly: [{player: A, life: 17}, {player: B, life: 17}]
---
name: A copy of a kicked spell is kicked
rules: ["707.10", "702.33d"]
players:
  A: {mana: "{R}{R}{R}{R}{R}", hand: [Burst Lightning]}
  B: {mana: "{U}{U}", hand: [Twincast]}
script:
  - {cast: Burst Lightning, using: [kicker], targets: [B]}
  - {cast: Twincast, by: B, targets: [Burst Lightning]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, life: 16}, {player: B, life: 16}]
  - possibly: [{player: B, life: 12}]
---
name: A copy isn't cast
rules: ["707.10"]
players:
  A: {battlefield: [Guttersnipe], mana: "{U}{U}{U}", hand: [Opt, Twincast]}
  B: {}
script:
  - cast: Opt
  - resolve: top
  - {cast: Twincast, targets: [Opt]}
  - resolve: all
  - always: [{player: B, life: 16}, {zone: hand, owner: A, count: 2}]
---
name: A copy outlives its countered original
rules: ["707.10", "701.6a"]
players:
  A: {mana: "{R}{U}{U}", hand: [{card: Lava Spike, id: original}, Twincast]}
  B: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - {cast: original, targets: [B]}
  - {cast: Twincast, targets: [original]}
  - resolve: top
  - {cast: Counterspell, by: B, targets: [original]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 17}]
  - never: [{player: B, life: 14}]
---
name: A copy may keep a target that has gone
rules: ["707.10c", "608.2b"]
players:
  A: {mana: "{R}{U}{U}", hand: [Lightning Bolt, Twincast]}
  B: {battlefield: [Grizzly Bears], mana: "{U}", hand: [Unsummon]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Lightning Bolt]}
  - {cast: Unsummon, by: B, targets: [Grizzly Bears]}
  - resolve: all
  - outcomes: 3
  - possibly: [{player: A, life: 20}, {player: B, life: 20}]
