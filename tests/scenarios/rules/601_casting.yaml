# Casting spells: modes, targets, X and costs (115, 118, 601, 700.2).
name: A spell with no legal target can't be cast
rules: ["601.2c"]
players:
  A: {battlefield: [2 Swamp], hand: [Doom Blade]}
  B: {battlefield: [Scathe Zombies], graveyard: [Grizzly Bears]}
script:
  - always: [{illegal: {cast: Doom Blade}}]
---
name: Any target means a creature, a player or a planeswalker
rules: ["115.4"]
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Grizzly Bears, Jace Beleren, Sol Ring]}
script:
  - always: [{illegal: {cast: Shock, targets: [Sol Ring]}}, {illegal: {cast: Shock, targets: [Mountain]}}]
  - cast: Shock
  - outcomes: 4
---
name: Hexproof stops opponents, and shroud stops everyone
rules: ["702.11b", "702.18a"]
players:
  A: {battlefield: [Gladecover Scout, Elvish Lookout, Forest], hand: [Giant Growth]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - always:
      - {legal: {cast: Giant Growth, targets: [Gladecover Scout]}}
      - {illegal: {cast: Giant Growth, targets: [Elvish Lookout]}}
      - {illegal: {cast: Shock, by: B, targets: [Gladecover Scout]}}
      - {illegal: {cast: Shock, by: B, targets: [Elvish Lookout]}}
---
name: A spell can't target itself
rules: ["115.5"]
players:
  A: {battlefield: [2 Island], hand: [Counterspell]}
  B: {}
script:
  - always: [{illegal: {cast: Counterspell}}]
---
name: Another target must differ from the first
rules: ["601.2c", "115.3"]
players:
  A: {mana: "{R}{R}", hand: [Arc Trail]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always:
      - {illegal: {cast: Arc Trail, targets: [B, B]}}
      - {illegal: {cast: Arc Trail, targets: [Grizzly Bears, Grizzly Bears]}}
      - {illegal: {cast: Arc Trail, targets: [B]}}
  - cast: Arc Trail
  - resolve: all
  - outcomes: 6
---
name: Separate uses of the word target may pick one object
rules: ["115.3", "601.2c"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], mana: "{G}{W}", hand: [Seeds of Strength]}
  B: {}
script:
  - cast: Seeds of Strength
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 5}, {card: Hill Giant, power: 3}]
  - possibly: [{card: Grizzly Bears, power: 3}, {card: Hill Giant, power: 5}]
  - never: [{card: Grizzly Bears, power: 2}, {card: Hill Giant, power: 3}]
---
name: Up to two targets means none, one or two different ones
rules: ["115.6", "115.3"]
cards:
  - name: Brief Chill
    cost: "{U}"
    type: Instant
    text: "Tap up to two target creatures."
players:
  A: {mana: "{U}", hand: [Brief Chill]}
  B: {battlefield: [{card: Grizzly Bears, id: bears}, Hill Giant, Gray Ogre]}
script:
  - always:
      - {legal: {cast: Brief Chill, targets: []}}
      - {illegal: {cast: Brief Chill, targets: [bears, bears]}}
      - {illegal: {cast: Brief Chill, targets: [bears, Hill Giant, Gray Ogre]}}
  - cast: Brief Chill
  - resolve: all
  - outcomes: 7
---
name: Divided damage gives every target at least 1
rules: ["601.2d"]
players:
  A: {mana: "{R}{R}{R}", hand: [Arc Lightning]}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Arc Lightning, targets: [B, Craw Wurm]}
  - resolve: all
  - outcomes: 2
  - never: [{player: B, life: 20}]
  - never: [{card: Craw Wurm, damage: 0}]
---
name: A mode without a legal target can't be chosen
rules: ["700.2a", "700.2c"]
players:
  A: {mana: "{R}{R}", hand: [Abrade]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{legal: {cast: Abrade, modes: [1]}}, {illegal: {cast: Abrade, modes: [2]}}]
  - cast: Abrade
  - resolve: all
  - outcomes: 1
---
name: Choose two takes exactly two different modes
rules: ["700.2d", "601.2b"]
players:
  A: {mana: "{B}{R}{R}", hand: [Kolaghan's Command]}
  B: {battlefield: [Sol Ring], hand: [Forest]}
script:
  - always:
      - {illegal: {cast: Kolaghan's Command, modes: [4]}}
      - {illegal: {cast: Kolaghan's Command, modes: [4, 4]}}
      - {illegal: {cast: Kolaghan's Command, modes: [2, 3, 4]}}
      - {illegal: {cast: Kolaghan's Command, modes: [1, 4]}}
  - {cast: Kolaghan's Command, modes: [3, 4], targets: [Sol Ring, B]}
  - resolve: all
  - always: [{card: Sol Ring, zone: graveyard}, {player: B, life: 18}, {card: Forest, zone: hand}]
---
name: X runs from 0 to what can be paid
rules: ["107.3a", "601.2b"]
players:
  A: {battlefield: [4 Mountain], hand: [Blaze]}
  B: {}
script:
  - {cast: Blaze, targets: [B]}
  - resolve: all
  - outcomes: 4
  - possibly: [{player: B, life: 20}]
  - never: [{player: B, life: 16}]
---
name: A double X is paid twice
rules: ["107.3a", "107.3i"]
players:
  A: {battlefield: [5 Forest], hand: [Walking Ballista]}
  B: {}
script:
  - always: [{cost: {cast: Walking Ballista, x: 2}, is: "{4}"}, {illegal: {cast: Walking Ballista, x: 3}}]
  - {cast: Walking Ballista, x: 2}
  - resolve: all
  - always: [{card: Walking Ballista, power: 2, toughness: 2}, {card: Forest, tapped: true, count: 4}]
---
name: Fireball charges for extra targets and rounds down
rules: ["601.2f"]
players:
  A: {battlefield: [7 Mountain], hand: [Fireball]}
  B: {battlefield: [Hill Giant]}
script:
  - always:
      - {cost: {cast: Fireball, x: 5, targets: [B, Hill Giant]}, is: "{6}{R}"}
      - {illegal: {cast: Fireball, x: 6, targets: [B, Hill Giant]}}
  - {cast: Fireball, x: 5, targets: [B, Hill Giant]}
  - resolve: all
  - always: [{player: B, life: 18}, {card: Hill Giant, damage: 2}]
---
name: An additional cost is paid on casting and isn't given back
rules: ["601.2h", "701.6b"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{B}", hand: [Village Rites]}
  B: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - cast: Village Rites
  - always: [{card: Grizzly Bears, zone: graveyard}]
  - {cast: Counterspell, by: B, targets: [Village Rites]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {zone: hand, owner: A, count: 0}]
---
name: You may sacrifice the creature that the spell targets
rules: ["601.2c", "601.2h", "608.2b"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{B}", hand: [Bone Splinters]}
  B: {battlefield: [Hill Giant]}
script:
  - cast: Bone Splinters
  - resolve: all
  - outcomes: 2
  - always: [{card: Grizzly Bears, zone: graveyard}]
  - possibly: [{card: Hill Giant}]
---
name: Kicker is a choice, and leaves the mana value alone
rules: ["702.33a", "118.8d"]
players:
  A: {battlefield: [5 Mountain], hand: [Burst Lightning]}
  B: {}
script:
  - {cast: Burst Lightning, targets: [B]}
  - always: [{card: Burst Lightning, zone: stack, mana_value: 1}]
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 16}, {card: Mountain, tapped: true, count: 5}]
  - possibly: [{player: B, life: 18}, {card: Mountain, tapped: true, count: 1}]
---
name: An alternative cost replaces the mana cost, but not a tax
rules: ["118.9", "118.9d"]
players:
  A: {battlefield: [2 Mountain], hand: [Fireblast]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - always: [{cost: {cast: Fireblast, using: []}, is: "{5}{R}{R}"}]
  - {cast: Fireblast, targets: [B]}
  # One Mountain is tapped for the tax, and then both are sacrificed.
  - resolve: all
  - outcomes: 1
  - always: [{card: Mountain, zone: graveyard, count: 2}, {player: B, life: 16}]
---
name: Flashback casts from the graveyard and exiles even a countered spell
rules: ["702.34a"]
players:
  A: {battlefield: [5 Mountain], graveyard: [Firebolt, Shock]}
  B: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - always:
      - {cost: {cast: Firebolt, using: [flashback]}, is: "{4}{R}"}
      - {illegal: {cast: Firebolt, using: []}}
      - {illegal: {cast: Shock}}
  - {cast: Firebolt, targets: [B]}
  - {cast: Counterspell, by: B, targets: [Firebolt]}
  - resolve: all
  - always: [{card: Firebolt, zone: exile}, {player: B, life: 20}]
---
name: Increases apply before reductions
rules: ["601.2f"]
players:
  A: {battlefield: [Goblin Electromancer], hand: [Shock, Divination, Glorious Anthem, Grizzly Bears]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - always:
      - {cost: {cast: Shock}, is: "{R}"}
      - {cost: {cast: Divination}, is: "{2}{U}"}
      - {cost: {cast: Glorious Anthem}, is: "{2}{W}{W}"}
      - {cost: {cast: Grizzly Bears}, is: "{1}{G}"}
---
name: The total cost stays locked when its reducer is sacrificed
rules: ["601.2f", "601.2h"]
players:
  A: {battlefield: [Goblin Electromancer, Mountain], hand: [Fling]}
  B: {}
script:
  - {cast: Fling, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}, {card: Goblin Electromancer, zone: graveyard}]
---
name: A minimum cost applies after reductions
rules: ["601.2f"]
players:
  A: {battlefield: [Goblin Electromancer, Trinisphere], hand: [Lightning Strike, Lava Axe, Ornithopter]}
  B: {}
script:
  - always:
      - {cost: {cast: Lightning Strike}, is: "{2}{R}"}
      - {cost: {cast: Lava Axe}, is: "{3}{R}"}
      - {cost: {cast: Ornithopter}, is: "{3}"}
---
name: A hybrid symbol takes either colour, and the card is both
rules: ["107.4e", "202.2d"]
players:
  A: {battlefield: [Mountain, Plains, Forest], hand: [Boros Recruit]}
  B: {}
script:
  - cast: Boros Recruit
  - resolve: all
  - outcomes: 2
  - always: [{card: Boros Recruit, colors: [R, W]}, {card: Forest, tapped: false}]
---
name: A two-or-colour symbol takes one of its colour or any two
rules: ["107.4e", "202.3f"]
players:
  A: {battlefield: [2 Mountain, Forest], hand: [Flame Javelin, Plains]}
  B: {}
script:
  - always: [{illegal: {cast: Flame Javelin}}]
  - play: Plains
  - {cast: Flame Javelin, targets: [B]}
  - outcomes: 1
  - always: [{card: Flame Javelin, zone: stack, mana_value: 6}, {tapped: true, count: 4}]
---
name: Each Phyrexian symbol takes its colour or 2 life
rules: ["107.4f"]
players:
  A: {battlefield: [3 Swamp], hand: [Dismember]}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Dismember, targets: [Craw Wurm]}
  - outcomes: 3
  - possibly: [{player: A, life: 16}, {card: Swamp, tapped: true, count: 1}]
  - possibly: [{player: A, life: 20}, {card: Swamp, tapped: true, count: 3}]
---
name: Life can be paid down to 0 but not below
rules: ["119.4", "107.4f"]
players:
  A: {hand: [Gut Shot], life: 2}
  B: {hand: [Gut Shot], life: 1}
script:
  - always: [{illegal: {cast: Gut Shot, by: B}}]
  - {cast: Gut Shot, by: A, targets: [B]}
  - always: [{player: A, lost: true}, {player: B, life: 1}]
---
name: A missing cost is unpayable, unlike a cost of 0
rules: ["118.6", "118.5"]
cards:
  - name: Costless Idol
    type: Artifact
    text: "{T}: You gain 1 life."
players:
  A: {battlefield: [2 Forest], hand: [Costless Idol, Ornithopter]}
  B: {}
script:
  - always: [{illegal: {cast: Costless Idol}}]
  - cast: Ornithopter
  - outcomes: 1
  - always: [{tapped: true, count: 0}]
---
name: A limit on casting counts one player's spells, turn by turn
rules: ["601.3"]
cards:
  - {name: Vow of Patience, cost: "{W}", type: Enchantment, text: "You can't cast more than one spell each turn."}
players:
  A: {battlefield: [Vow of Patience, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{illegal: {cast: Shock}}, {legal: {cast: Lightning Bolt, by: B}}]
  - until: {turn: 2, step: upkeep}
  - always: [{legal: {cast: Shock, by: A}}]
---
name: Grafdigger's Cage stops flashback
rules: [601.3]
players:
  A: {battlefield: [5 Mountain], graveyard: [{card: Firebolt, id: buried}], hand: [{card: Firebolt, id: held}]}
  B: {battlefield: [Grafdigger's Cage]}
script:
  - always: [{illegal: {cast: buried}}, {legal: {cast: held}}]
---
name: A creature that is sacrificed to cast a spell doesn't see it cast
rules: [601.2i]
players:
  A: {battlefield: [Young Pyromancer, Swamp], hand: [Village Rites]}
  B: {}
script:
  - {cast: Village Rites}
  - always: [{zone: stack, count: 1}]
---
name: Two Anvils, Thalia and a Sphere, on every kind of cost
rules: [601.2f]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: one}, {card: Semblance Anvil, id: two}]
    exile: [{card: Tarfire, exiled_with: one}, {card: Bitterblossom, exiled_with: two}]
    hand: [Crib Swap, Burst Lightning, Glorious Anthem, Mulldrifter, Dismember]
    graveyard: [Think Twice]
  B: {battlefield: ["Thalia, Guardian of Thraben", Sphere of Resistance]}
script:
  - always:
      - {cost: {cast: Crib Swap}, is: "{W}"}
      - {cost: {cast: Burst Lightning, using: [kicker]}, is: "{4}{R}"}
      - {cost: {cast: Glorious Anthem}, is: "{1}{W}{W}"}
      - {cost: {cast: Mulldrifter, using: [evoke]}, is: "{3}{U}"}
      - {cost: {cast: Think Twice, using: [flashback]}, is: "{2}{U}"}
---
name: The Anvil reduces the generic half of a hybrid symbol, and the 1 beside Phyrexian mana
rules: [601.2b, 601.2f]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: one}, {card: Semblance Anvil, id: two}, 2 Plains]
    exile: [{card: Divination, exiled_with: one}, {card: Shock, exiled_with: two}]
    hand: [Spectral Procession, Dismember]
  B: {battlefield: [Hill Giant]}
script:
  - cast: Spectral Procession
  - resolve: all
  - {cast: Dismember, targets: [Hill Giant]}
  - always: [{player: A, life: 16}, {card: Plains, tapped: true, count: 2}]
---
name: Trinisphere comes after the Anvil, and the discount ends when the card leaves exile
rules: [601.2f, 607.2a]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}]
    exile: [{card: Grizzly Bears, exiled_with: anvil}]
    hand: [Hill Giant]
  B: {battlefield: [Trinisphere, 3 Plains], hand: [Pull from Eternity]}
script:
  - always: [{cost: {cast: Hill Giant}, is: "{2}{R}"}]
  - {cast: Pull from Eternity}
  - resolve: all
  - always: [{cost: {cast: Hill Giant}, is: "{3}{R}"}]
---
name: A minimum cost applies to a free spell, after an increase
rules: [601.2f, 118.9d]
players: {A: {battlefield: [Omniscience, 3 Mountain], hand: [Shock]}, B: {battlefield: [Trinisphere, "Thalia, Guardian of Thraben"]}}
script: [{always: [{cost: {cast: Shock}, is: "{3}"}]}, {cast: Shock, targets: [B]}, {always: [{card: Mountain, tapped: true, count: 3}]}]
---
name: Delve pays a minimum cost, and Phyrexian life doesn't
rules: [601.2f, 702.66a]
players: {A: {battlefield: [Swamp], graveyard: [6 Forest], hand: [Gurmag Angler, Gut Shot]}, B: {battlefield: [Trinisphere]}}
script: [{always: [{legal: {cast: Gurmag Angler}}, {illegal: {cast: Gut Shot}}]}]
---
name: A reduction applies to kicker and to X twice
rules: [601.2f]
players: {A: {battlefield: [2 Goblin Electromancer, Foundry Inspector, 3 Mountain], hand: [Burst Lightning, Walking Ballista]}, B: {}}
script:
  - always: [{cost: {cast: Burst Lightning, using: [kicker]}, is: "{2}{R}"}, {legal: {cast: Walking Ballista, x: 2}}, {illegal: {cast: Walking Ballista, x: 3}}]
---
name: Affinity is locked in before a Treasure is sacrificed
rules: [601.2f]
players: {A: {battlefield: [{token: Treasure, count: 2}], hand: [Frogmite]}, B: {}}
script: [{cast: Frogmite}, {resolve: all}, {always: [{card: Frogmite}, {token: true, count: 0}]}]
---
name: Snapcaster's flashback with X and a reduction
rules: [601.2f, 702.34a]
players: {A: {battlefield: [Goblin Electromancer], mana: "{U}{U}{R}{R}", hand: [Snapcaster Mage], graveyard: [Blaze]}, B: {}}
script: [{cast: Snapcaster Mage}, {resolve: all}, {given: [{player: A, mana: "{R}{R}"}]}, {always: [{illegal: {cast: Blaze, x: 3}}]}, {cast: Blaze, x: 2, targets: [B]}, {resolve: all}, {always: [{card: Blaze, zone: exile}, {player: B, life: 18}]}]
---
name: X can bring a spell's mana value up to a reduction
rules: [202.3e, 601.2f]
players: {A: {battlefield: [Krosan Drover, 4 Forest], hand: [Ivy Elemental, Blaze]}, B: {}}
script:
  - always:
      - {cost: {cast: Ivy Elemental, x: 4}, is: "{4}{G}"}
      - {cost: {cast: Ivy Elemental, x: 5}, is: "{3}{G}"}
      - {cost: {cast: Blaze, x: 5}, is: "{5}{R}"}
      - illegal: {cast: Ivy Elemental, x: 4}
      - illegal: {cast: Ivy Elemental, x: 6}
  - never: [{cost: {cast: Ivy Elemental, x: 5}, is: "{5}{G}"}]
  - cast: Ivy Elemental
  - resolve: all
  - outcomes: 5
  - possibly: [{card: Ivy Elemental, power: 5}]
---
name: X can bring a spell's mana value up to a tax
rules: [202.3e, 601.2f]
players: {A: {battlefield: [5 Mountain], hand: [Blaze]}, B: {battlefield: ["Reidane, God of the Worthy"]}}
script: [{always: [{legal: {cast: Blaze, x: 2}}, {illegal: {cast: Blaze, x: 3}}, {cost: {cast: Blaze, x: 3}, is: "{5}{R}"}]}]
---
name: X can take a spell past a ban on small mana values
rules: [202.3e, 601.3a]
players: {A: {battlefield: [5 Mountain], hand: [Blaze, Shock]}, B: {battlefield: ["Brisela, Voice of Nightmares"]}}
script: [{always: [{illegal: {cast: Blaze, x: 2}}, {legal: {cast: Blaze, x: 3}}, {illegal: {cast: Shock}}]}]
---
name: Gaddock Teeg bans a sorcery with X, and not a creature
rules: [202.3e, 601.3a]
players: {A: {battlefield: [6 Taiga], hand: [Blaze, Ivy Elemental]}, B: {battlefield: [Gaddock Teeg]}}
script: [{always: [{illegal: {cast: Blaze}}, {legal: {cast: Ivy Elemental, x: 5}}]}]
---
name: X can bring a spell's mana value up to what restricted mana asks
rules: [202.3e, "106.6"]
cards: [{name: Kiln, type: Artifact, text: "{T}: Add {R}{R}{R}{R}. Spend this mana only to cast spells with mana value 4 or greater."}]
players: {A: {battlefield: [Kiln], hand: [Blaze]}, B: {}}
script: [{always: [{illegal: {cast: Blaze, x: 2}}, {legal: {cast: Blaze, x: 3}}]}]
---
name: A Medallion that is sacrificed for the spell still reduces it
rules: [601.2f]
players: {A: {battlefield: [Ruby Medallion, Mountain], hand: [Shrapnel Blast]}, B: {}}
script: [{cast: Shrapnel Blast, targets: [B]}, {resolve: all}, {always: [{player: B, life: 15}]}]
---
name: A twobrid symbol paid as generic is reduced
rules: [601.2f]
players: {A: {battlefield: [2 Pearl Medallion, 2 Plains], hand: [Spectral Procession]}, B: {}}
script: [{always: [{legal: {cast: Spectral Procession}}]}]
---
name: Mox Opal is activated before the artifact that enables it is sacrificed
rules: [601.2g]
players: {A: {battlefield: [Mox Opal, 2 Lotus Petal], hand: [Gray Ogre]}, B: {}}
script: [{always: [{legal: {cast: Gray Ogre}}]}]
