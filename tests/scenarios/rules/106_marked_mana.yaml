# Mana that carries something with it, snow mana, and the mana spent (106.6, 107.4h, 601.2h).
name: Eldrazi Temple's mana pays for an Eldrazi's ability, and not another creature's
rules: ["106.6"]
cards:
  - {name: Drone, cost: "{4}", type: Creature — Eldrazi, power: 1, toughness: 1, text: "{2}: You gain 1 life."}
  - {name: Golem, cost: "{4}", type: Artifact Creature — Golem, power: 1, toughness: 1, text: "{2}: You gain 1 life."}
players:
  A: {battlefield: [Eldrazi Temple, Drone, Golem]}
  B: {}
script:
  - always: [{legal: {activate: Drone}}, {illegal: {activate: Golem}}]
---
name: A Powerstone pays for a Signet, whose mana can cast anything
rules: ["106.6", "111.10h"]
players:
  A: {battlefield: [{token: Powerstone, count: 2}, Boros Signet], hand: [Goblin Piker, Gray Ogre, Darksteel Ingot]}
  B: {}
script:
  - always: [{illegal: {cast: Gray Ogre}}, {legal: {cast: Darksteel Ingot}}, {legal: {cast: Goblin Piker}}]
  - {cast: Goblin Piker}
  - outcomes: 1
  - always: [{token: true, tapped: true, count: 1}, {player: A, mana: ""}]
---
name: Only Cavern of Souls' coloured mana keeps a spell from being countered
rules: ["106.6"]
players:
  A: {battlefield: [{card: Cavern of Souls, chosen: [Bear]}, Forest], hand: [Grizzly Bears]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Grizzly Bears}
  - outcomes: 2
  - {cast: Counterspell}
  - resolve: all
  - possibly: [{card: Grizzly Bears}]
  - possibly: [{card: Grizzly Bears, zone: graveyard}]
---
name: Mana can give haste to its creature, or trigger as it is spent
rules: ["106.6", "106.6a"]
players:
  A: {battlefield: [Hall of the Bandit Lord, Pyromancer's Goggles], hand: [Phyrexian Walker, Bonded Construct, Shock, Glistening Oil]}
  B: {}
cards:
  - {name: Bonded Construct, cost: "{1}", type: Artifact Creature — Construct, power: 2, toughness: 1}
  - {name: Glistening Oil, cost: "{9}", type: Artifact}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - given: [{player: B, life: 16}]
  - {cast: Phyrexian Walker}
  - resolve: all
  - {cast: Bonded Construct}
  - resolve: all
  - always: [{card: Bonded Construct, has: [haste]}, {card: Phyrexian Walker, lacks: [haste]}]
---
name: Firebending's mana lasts through combat, and no longer
rules: ["702.189a"]
cards:
  - {name: Soldier of Flame, cost: "{2}", type: Creature — Human, power: 1, toughness: 1, text: Firebending 2}
players:
  A: {battlefield: [Soldier of Flame], hand: [Shock]}
  B: {}
script:
  - attack: [Soldier of Flame]
  - until: {step: end_combat}
  - always: [{player: A, mana: "{R}{R}"}]
  - {cast: Shock, targets: [B]}
  - always: [{player: A, mana: "{R}"}]
  - until: {step: main2}
  - always: [{player: A, mana: ""}]
---
name: Omnath keeps green mana only
rules: ["500.5", "106.4"]
players:
  A: {mana: "{G}{G}{R}", battlefield: ["Omnath, Locus of Mana"]}
  B: {mana: "{G}"}
script:
  - until: {turn: 2, step: upkeep}
  - always: [{player: A, mana: "{G}{G}"}, {player: B, mana: ""}, {card: "Omnath, Locus of Mana", power: 3}]
---
name: One snow source can't pay both a snow symbol and a coloured one
rules: ["107.4h"]
cards:
  - {name: Frost, cost: "{S}{G}", type: Sorcery, text: You gain 1 life.}
  - {name: Rime, cost: "{1}{S}", type: Artifact}
players:
  A: {battlefield: [Snow-Covered Forest, Mountain, Foundry Inspector, Foundry Inspector], hand: [Frost, Rime]}
  B: {}
script:
  - always: [{illegal: {cast: Frost}}, {cost: {cast: Rime}, is: "{S}"}]
  - {cast: Rime}
  - outcomes: 1
  - always: [{card: Mountain, tapped: false}]
---
name: Snow mana stays snow in the pool
rules: ["107.4h"]
players:
  A: {mana: "{R}", battlefield: [2 Snow-Covered Forest], hand: [2 Arcum's Astrolabe]}
  B: {}
script:
  - {activate: Snow-Covered Forest}
  - {cast: Arcum's Astrolabe}
  - outcomes: 1
  - always: [{player: A, mana: "{R}"}, {card: Snow-Covered Forest, tapped: false, count: 1}]
---
name: Snow mana that paid for a mana ability isn't what is left
rules: ["107.4h"]
cards:
  - {name: Kiln, type: Artifact, text: "{R}, {T}: Add {R}{R}{R}."}
  - {name: Glacier, type: Snow Artifact, text: "{R}, {T}: Add {R}{R}{R}."}
  - {name: Ember, cost: "{2}", type: Instant, text: You gain 1 life.}
  - {name: Frost, cost: "{S}", type: Instant, text: You gain 1 life.}
players:
  A: {battlefield: [Snow-Covered Mountain, Kiln], hand: [Ember, Frost]}
  B: {battlefield: [Mountain, Glacier], hand: [Ember, Frost]}
script:
  - {cast: Ember, by: A}
  - always: [{player: A, mana: "{R}"}, {illegal: {cast: Frost, by: A}}]
  - {cast: Ember, by: B}
  - always: [{player: B, mana: "{R}"}, {legal: {cast: Frost, by: B}}]
---
name: Sunburst counts the colours spent, and the payer picks them
rules: ["702.44a", "702.44b"]
players:
  A: {mana: "{R}{R}", battlefield: [Forest, Wastes], hand: [Pentad Prism]}
  B: {}
script:
  - {cast: Pentad Prism}
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Pentad Prism, counters: {charge: 2}}, {player: A, mana: "{R}"}]
  - never: [{card: Pentad Prism, counters: {charge: 2}}, {card: Forest, tapped: false}]
---
name: No mana is spent on a copy
rules: ["707.10", "601.2h"]
cards:
  - {name: Glow, cost: "{2}", type: Sorcery, text: "If {G} was spent to cast this spell, you gain 2 life."}
players:
  A: {battlefield: [Forest, Plains, 2 Island], hand: [Glow, Twincast]}
  B: {}
script:
  - {cast: Glow}
  - {cast: Twincast}
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: A spell that no mana was spent on can be told from others
rules: ["601.2h"]
players:
  A: {battlefield: [Mountain], hand: [Ornithopter, Shock]}
  B: {battlefield: [Vexing Bauble]}
script:
  - {cast: Ornithopter}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{card: Ornithopter, zone: graveyard}, {player: B, life: 18}]
---
name: A player expends 4 once, with the spell that reaches it
rules: ["700.14"]
cards:
  - {name: Tally, cost: "{0}", type: Enchantment, text: "Whenever you expend 4, you gain 1 life."}
players:
  A: {battlefield: [Tally, 7 Mountain], hand: [Gray Ogre, 2 Goblin Piker]}
  B: {}
script:
  - {cast: Gray Ogre}
  - resolve: all
  - always: [{player: A, life: 20}]
  - {cast: Goblin Piker}
  - resolve: all
  - {cast: Goblin Piker}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: Another player assists with generic mana only
rules: ["702.132a"]
cards:
  - {name: Favor, cost: "{2}{G}", type: Sorcery, text: "Assist\nYou gain 1 life."}
players:
  A: {battlefield: [Island], hand: [Favor, Forest]}
  B: {battlefield: [3 Forest]}
script:
  - always: [{illegal: {cast: Favor}}]
  - {play: Forest}
  - always: [{illegal: {cast: Favor, using: []}}]
  - {cast: Favor}
  - outcomes: 2
  - always: [{tapped: true, count: 3}]
---
name: X can be chosen for a payment during resolution
rules: ["107.3f"]
cards:
  - {name: Tithe, cost: "{0}", type: Sorcery, text: "You may pay {X}. If you do, you gain X life."}
players:
  A: {battlefield: [2 Plains], hand: [Tithe]}
  B: {}
script:
  - {cast: Tithe}
  - resolve: all
  - outcomes: 3
  - possibly: [{player: A, life: 22}, {tapped: true, count: 2}]
---
name: Firebending X counts as its trigger resolves
rules: ["702.189a"]
cards:
  - {name: Heir, cost: "{2}", type: Creature — Human, power: 1, toughness: 1, text: "Firebending X, where X is this creature's power."}
players:
  A: {battlefield: [Heir, Forest], hand: [Giant Growth]}
  B: {}
script:
  - attack: [Heir]
  - {cast: Giant Growth}
  - resolve: all
  - always: [{player: A, mana: "{R}{R}{R}{R}"}]
