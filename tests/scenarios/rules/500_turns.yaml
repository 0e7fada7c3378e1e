# The structure of a turn (500 to 505, 513, 514).
name: Only the active player untaps
rules: ["502.3"]
players:
  A: {battlefield: [{card: Forest, tapped: true}]}
  B: {battlefield: [{card: Island, tapped: true}]}
script:
  - until: {turn: 2, step: upkeep}
  - always: [{card: Forest, tapped: true}, {card: Island, tapped: false}]
  - until: {turn: 3, step: upkeep}
  - always: [{card: Forest, tapped: false}]
---
name: An effect can keep a creature from untapping
rules: ["502.3"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [{card: Grizzly Bears, id: bears, tapped: true}, {card: Hill Giant, tapped: true}]}
  B: {battlefield: [{card: Claustrophobia, attached_to: bears}]}
script:
  - until: {step: upkeep}
  - always: [{id: bears, tapped: true}, {card: Hill Giant, tapped: false}]
---
name: The first player of two skips the first draw
rules: ["103.8a", "504.1"]
turn: {step: untap}
players:
  A: {}
  B: {}
script:
  - until: {step: main1}
  - always: [{zone: hand, count: 0}]
  - until: {turn: 2, step: upkeep}
  - always: [{zone: hand, count: 0}]
  - until: {step: draw}
  - always: [{zone: hand, owner: B, count: 1}, {zone: hand, owner: A, count: 0}]
---
name: With three players the first player draws, and turns follow the seats
rules: ["103.8c", "504.1"]
turn: {step: untap}
players:
  A: {}
  B: {}
  C: {}
script:
  - until: {step: main1}
  - always: [{zone: hand, owner: A, count: 1}]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: hand, owner: B, count: 1}, {zone: hand, owner: C, count: 0}]
  - until: {turn: 4, step: draw}
  - always: [{zone: hand, owner: A, count: 2}, {zone: hand, owner: C, count: 1}]
---
name: Mana outlasts a resolution but not the step
rules: ["500.5", "106.4"]
turn: {step: upkeep}
players:
  A: {mana: "{R}{R}", hand: [Shock]}
  B: {mana: "{G}"}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: A, mana: "{R}"}, {player: B, mana: "{G}"}]
  - until: {step: main1}
  - always: [{player: A, mana: "", life: 20}, {player: B, mana: ""}]
---
name: Only the active player discards down to seven
rules: ["514.1"]
players:
  A: {hand: [7 Forest, Island, Swamp]}
  B: {hand: [9 Plains]}
script:
  - until: {step: end}
  - always: [{zone: hand, owner: A, count: 9}]
  - until: {turn: 2, step: upkeep}
  # Two Forests, a Forest and either other land, or both other lands.
  - outcomes: 4
  - always: [{zone: hand, owner: A, count: 7}, {zone: hand, owner: B, count: 9}]
---
name: With no maximum hand size nothing is discarded
rules: ["514.1", "402.2"]
players:
  A: {battlefield: [Reliquary Tower], hand: [9 Forest]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - always: [{zone: hand, owner: A, count: 9}]
---
name: Damage and boosts end at the same moment
rules: ["514.2"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{G}{R}", hand: [Giant Growth, Lightning Bolt]}
  B: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - until: {step: end}
  - always: [{card: Grizzly Bears, power: 5, toughness: 5, damage: 3}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, power: 2, toughness: 2, damage: 0}]
---
name: A trigger during cleanup gives priority there
rules: ["514.3a"]
players:
  A: {hand: [8 Forest]}
  B: {battlefield: [Megrim]}
script:
  - until: {step: cleanup}
  - always: [{zone: stack, count: 1}, {player: A, life: 20}, {zone: hand, owner: A, count: 7}]
  - until: {turn: 2, step: upkeep}
  - always: [{player: A, life: 18}]
---
name: A card drawn during cleanup brings a second cleanup
rules: ["514.3a"]
cards:
  - name: Second Thoughts Lamp
    cost: "{2}"
    type: Artifact
    text: "Whenever you discard a land card, draw a card."
players:
  A: {battlefield: [Second Thoughts Lamp], hand: [Forest, 7 Shock], library: [Opt, Island]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  # A discards a Shock, or else the Forest and then a Shock or the Opt.
  - outcomes: 3
  - always: [{zone: hand, owner: A, count: 7}]
  - possibly: [{card: Forest, zone: graveyard}, {card: Opt, zone: graveyard}]
---
name: An upkeep trigger waits for its controller's upkeep and precedes the draw
rules: ["503.1a", "603.2b"]
players:
  A: {battlefield: [Phyrexian Arena]}
  B: {}
script:
  - until: {turn: 2, step: main1}
  - always: [{player: A, life: 20}]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 1}, {zone: hand, owner: A, count: 0}]
  - until: {step: main1}
  - always: [{player: A, life: 19}, {zone: hand, owner: A, count: 2}]
---
name: With no attackers the blocking and damage steps are skipped
rules: ["508.8"]
players:
  A: {battlefield: [Mountain], hand: [Lava Spike]}
  B: {battlefield: [Forest]}
script:
  - until: {step: blockers}
  - always: [{illegal: {cast: Lava Spike}}]
  # This is the end of combat, so one round of passes reaches the second main phase.
  - pass: A
  - pass: B
  - always: [{legal: {cast: Lava Spike}}]
---
name: An effect until your next turn is over before you untap, and what triggers then waits for the upkeep
rules: [500.4, 502.4]
cards:
  - {name: Hush, cost: "{0}", type: Instant, text: "Until your next turn, target creature loses all abilities."}
  - {name: Early Riser, cost: "{0}", type: Creature — Bird, power: 1, toughness: 1, text: "Whenever Early Riser becomes untapped, you gain 1 life."}
players:
  A: {battlefield: [{card: Early Riser, tapped: true}], hand: [Hush]}
  B: {}
script:
  - cast: Hush
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 1}, {player: A, life: 20}]
---
name: A creature stays tapped through its own controller's untap step only
rules: [502.3]
players:
  A: {battlefield: [3 Island], hand: [Frost Breath]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Frost Breath, targets: [Grizzly Bears]}
  - until: {turn: 3, step: upkeep}
  - always: [{card: Grizzly Bears, tapped: true}]
  - until: {turn: 4, step: upkeep}
  - always: [{card: Grizzly Bears, tapped: false}]
---
name: Damage wears off a Vehicle as it stops being a creature
rules: [514.2]
players:
  A: {battlefield: [Smuggler's Copter, Grizzly Bears, Mountain], hand: [Shock]}
  B: {}
script:
  - {activate: Smuggler's Copter}
  - resolve: all
  - {cast: Shock, targets: [Smuggler's Copter]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Smuggler's Copter, lacks: [creature], damage: 0}]
---
name: A storage land may stay tapped
rules: ["502.3"]
turn: {step: untap}
players: {A: {battlefield: [{card: Bottomless Vault, tapped: true}]}, B: {}}
script:
  - until: {step: main1}
  - outcomes: 2
  - possibly: [{card: Bottomless Vault, tapped: true, counters: {storage: 1}}]
  - never: [{card: Bottomless Vault, tapped: false, counters: {storage: 1}}]
---
name: Each creature skips its own controller's next untap step
rules: ["502.3"]
players:
  A: {battlefield: [3 Island], hand: [Frost Breath]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {cast: Frost Breath, targets: [Hill Giant, Grizzly Bears]}
  - until: {turn: 4, step: upkeep}
  - always: [{has: [Creature], tapped: true, count: 2}]
  - until: {turn: 5, step: upkeep}
  - always: [{card: Hill Giant, tapped: false}, {card: Grizzly Bears, tapped: true}]
  - until: {turn: 6, step: upkeep}
  - always: [{card: Grizzly Bears, tapped: false}]
---
name: Sleep lasts through that player's next untap step only
rules: ["502.3"]
players: {A: {battlefield: [4 Island], hand: [Sleep]}, B: {battlefield: [Hill Giant]}}
script:
  - {cast: Sleep, targets: [B]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Hill Giant, tapped: true}]
  - until: {turn: 4, step: upkeep}
  - always: [{card: Hill Giant, tapped: false}]
---
name: Gitrog triggers in cleanup, and there is another cleanup
rules: [514.3a]
players: {A: {battlefield: [The Gitrog Monster], hand: [8 Forest], library: [5 Shock]}, B: {}}
script: [{until: {turn: 2, step: upkeep}}, {always: [{zone: hand, owner: A, count: 7}]}, {possibly: [{card: Shock, zone: graveyard}]}]
