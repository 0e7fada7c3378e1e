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
---
name: A delayed copy keeps its exception
rules: [707.9b]
cards:
  - {name: Echo Legend, cost: "{0}", type: Sorcery, text: "When you next cast a creature spell this turn, copy it, except the copy isn't legendary."}
players:
  A: {mana: "{W}", hand: [Echo Legend, "Isamaru, Hound of Konda"]}
  B: {}
script:
  - cast: Echo Legend
  - resolve: all
  - cast: "Isamaru, Hound of Konda"
  - resolve: all
  - always: [{has: [Dog], count: 2}, {token: true, lacks: [legendary]}]
---
name: Spark Double gets only the counter for the type that it copies
rules: [707.9f]
players:
  A: {mana: "{U}{U}{U}{U}", battlefield: [Jace Beleren, "Isamaru, Hound of Konda"], hand: [{card: Spark Double, id: it}]}
  B: {}
script:
  - cast: it
  - resolve: all
  - outcomes: 3
  - possibly: [{id: it, counters: {loyalty: 4, "+1/+1": 0}, lacks: [legendary]}]
  - possibly: [{id: it, power: 3, counters: {loyalty: 0}}]
---
name: A copy of a double-faced permanent spell can transform
rules: [707.10g]
cards:
  - {name: Echo Beast, cost: "{0}", type: Instant, text: Copy target creature spell you control.}
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {mana: "{R}", hand: [Reckless Waif, Echo Beast, Turn Over]}
  B: {}
script:
  - cast: Reckless Waif
  - cast: Echo Beast
  - resolve: all
  - {cast: Turn Over, targets: [{token: true}]}
  - resolve: all
  - always: [{card: Merciless Predator, token: true}, {card: Reckless Waif, token: false}]
---
name: A dead copy is its own card again, and triggers as what it copied
rules: [707.2, 603.10a]
players:
  A: {battlefield: [4 Island, Mountain], hand: [{card: Clone, id: copy}, Shock]}
  B: {battlefield: [Doomed Traveler]}
script:
  - {cast: Clone}
  - resolve: all
  - given: [{card: Doomed Traveler, count: 2}, {legal: {cast: Shock}}]
  - {cast: Shock, targets: [copy]}
  - resolve: all
  - always: [{card: Clone, zone: graveyard}, {token: true, controller: A, count: 1}]
---
name: Zevlor makes no copy for a player with hexproof or a creature with protection
rules: [707.10e]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 7 Mountain], hand: [Burst Lightning]}
  B: {}
  C: {battlefield: [Leyline of Sanctity, Kor Firewalker]}
  D: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Burst Lightning, using: [kicker], targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}, {player: D, life: 16}, {card: Kor Firewalker, damage: 0}]
  - never: [{player: C, life: 22}]
---
name: Divided damage with one target is copied whole
rules: ["707.10"]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 8 Mountain], hand: [2 Arc Lightning]}
  B: {}
  C: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Arc Lightning, targets: [B, C]}
  - resolve: all
  - given: [{player: B, life: 19}]
  - {cast: Arc Lightning, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}, {player: C, life: 15}]
---
name: Two modes aimed at one player are both copied
rules: [707.10e, 115.9c]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 5 Badlands], hand: [Kolaghan's Command]}
  B: {hand: [Forest]}
  C: {hand: [Island]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Kolaghan's Command, modes: [2, 4], targets: [B, B]}
  - resolve: all
  - always: [{player: C, life: 18}, {card: Island, zone: graveyard}, {player: B, life: 18}]
---
name: The opponent whose creature was targeted gets no copy, though the creature is gone
rules: [707.10e, 608.2h]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 3 Mountain], hand: [Shock]}
  B: {battlefield: [Mogg Fanatic]}
  C: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Shock, targets: [Mogg Fanatic]}
  - {activate: Mogg Fanatic, targets: [A]}
  - resolve: all
  - always: [{player: B, life: 20}, {player: C, life: 18}]
---
name: Zevlor twice copies twice, and none of the copies is cast
rules: ["707.10"]
cards:
  - name: Echo Imp
    cost: "{R}"
    type: Creature — Imp
    power: 1
    toughness: 1
    text: "{1}, {T}: When you next cast an instant or sorcery spell that targets only a single opponent or a single permanent an opponent controls this turn, for each other opponent, choose that player or a permanent they control, copy that spell, and the copy targets the chosen player or permanent."
players:
  A: {battlefield: [2 Echo Imp, Young Pyromancer, 4 Swamp], hand: [Sign in Blood]}
  B: {}
  C: {}
script:
  - activate: Echo Imp
  - activate: Echo Imp
  - resolve: all
  - {cast: Sign in Blood, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}, {player: C, life: 16}, {token: true, count: 1}]
---
name: A copy of a spell with buyback or flashback goes nowhere
rules: [707.10a, 702.27a]
players: {A: {battlefield: [8 Island], hand: [Whispers of the Muse, Twincast]}, B: {}}
script:
  - {cast: Whispers of the Muse, using: [buyback]}
  - {cast: Twincast, targets: [Whispers of the Muse]}
  - resolve: all
  - always: [{zone: hand, count: 3}, {card: Whispers of the Muse, zone: hand, count: 1}]
---
name: An opponent's Reverberate keeps X, and may turn the copy round
rules: [707.10c]
players: {A: {battlefield: [4 Mountain], hand: [Blaze]}, B: {battlefield: [2 Mountain], hand: [Reverberate]}}
script:
  - {cast: Blaze, x: 3, targets: [B]}
  - cast: Reverberate
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, life: 17}, {player: B, life: 17}]
---
name: Copies of Act of Treason take a creature from each opponent
rules: [707.10e]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 5 Mountain], hand: [Act of Treason]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Hill Giant]}
  D: {battlefield: [Gladecover Scout]}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Hill Giant, controller: A, has: [haste]}]
  - always: [{card: Gladecover Scout, controller: D}]
---
name: Zevlor copies a spell that Remand has returned to hand
rules: ["707.10", 608.2h]
players:
  A: {battlefield: ["Zevlor, Elturel Exile", 5 Mountain], hand: [Blaze]}
  B: {battlefield: [2 Island], hand: [Remand]}
  C: {}
script:
  - activate: "Zevlor, Elturel Exile"
  - resolve: all
  - {cast: Blaze, x: 2, targets: [B]}
  - cast: Remand
  - resolve: all
  - always: [{card: Blaze, zone: hand}, {player: B, life: 20}, {player: C, life: 18}]
---
name: Increasing Vengeance copies twice from the graveyard
rules: ["707.10", 702.34a]
rulings: ["4db0359ef0"]
players: {A: {battlefield: [7 Volcanic Island, Island], hand: [Divination], graveyard: [Increasing Vengeance]}, B: {}}
script:
  - cast: Divination
  - cast: Increasing Vengeance
  - resolve: all
  - always: [{zone: hand, count: 6}]
---
name: A copy with a new target sets off ward
rules: [707.10c, 702.21a]
players: {A: {mana: "{R}{R}{R}", hand: [Shock, Reverberate]}, B: {battlefield: [Tolarian Terror]}}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Reverberate}
  - resolve: all
  - never: [{card: Tolarian Terror, damage: 2}]
  - possibly: [{player: B, life: 18}]
  - possibly: [{player: B, life: 16}]
---
name: A token copy of a clone that copied nothing
rules: ["707.2"]
players: {A: {battlefield: [Glorious Anthem, Clone], mana: "{U}{U}{U}", hand: [Cackling Counterpart]}, B: {battlefield: [Hill Giant]}}
script: [{cast: Cackling Counterpart}, {resolve: all}, {possibly: [{token: true, card: Hill Giant, power: 4}]}]
---
name: A copy of an animated land is a land
rules: ["707.2"]
players: {A: {battlefield: [Mutavault], mana: "{U}{U}{U}{U}{U}", hand: [Clone]}, B: {}}
script: [{activate: Mutavault, ability: 2}, {resolve: all}, {cast: Clone}, {resolve: all}, {possibly: [{card: Mutavault, lacks: [Creature], count: 1}]}]
---
name: Spark Double copies a planeswalker under Doubling Season
rules: [707.9e]
players: {A: {battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}, Doubling Season], mana: "{U}{U}{U}{U}", hand: [Spark Double]}, B: {}}
script: [{cast: Spark Double}, {resolve: all}, {possibly: [{card: Jace Beleren, counters: {loyalty: 8}, lacks: [Legendary]}]}]
---
name: A copy of a kicked spell is kicked
rules: ["707.10"]
players: {A: {mana: "{R}{R}{R}{R}{R}{R}{R}", hand: [Burst Lightning, Reverberate]}, B: {}}
script: [{cast: Burst Lightning, using: [kicker], targets: [B]}, {cast: Reverberate}, {resolve: all}, {possibly: [{player: B, life: 12}]}, {never: [{player: B, life: 14}]}]
---
name: Mirrorweave on an animated land makes lands
rules: ["707.2"]
players: {A: {mana: "{U}{U}{U}{U}{U}", hand: [Mirrorweave], battlefield: [Mutavault]}, B: {battlefield: [Hill Giant]}}
script: [{activate: Mutavault, ability: 2}, {resolve: all}, {cast: Mirrorweave, targets: [Mutavault]}, {resolve: all}, {always: [{card: Mutavault, controller: B, lacks: [Creature]}]}, {until: {turn: 2, step: upkeep}}, {always: [{card: Hill Giant}]}]
