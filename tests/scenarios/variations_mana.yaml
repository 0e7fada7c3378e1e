name: Star Compass looks at basic lands only, and never makes colourless
rules: ["106.7", "106.5"]
rulings: ["96ca6e3200"]
players: {A: {battlefield: [Star Compass, Wastes, Taiga, Island]}, B: {battlefield: [Swamp]}}
script: [{always: [{card: Star Compass, could_produce: [U]}]}]
---
name: With nothing to ask, an explorer taps for nothing and sets off no mana trigger
rules: ["106.5", 106.12a]
players: {A: {battlefield: [Sylvok Explorer, "Kinnan, Bonder Prodigy", Leyline of Abundance]}, B: {battlefield: [Wastes]}}
script:
  - activate: Sylvok Explorer
  - outcomes: 1
  - always: [{card: Sylvok Explorer, tapped: true}, {player: A, mana: ""}]
---
name: Type includes colourless, and colour doesn't
rules: ["106.7", 106.1b]
rulings: ["a0202b9b60"]
players: {A: {battlefield: [Harvester Druid, Naga Vitalist, Wastes, "Urborg, Tomb of Yawgmoth"]}, B: {}}
script: [{always: [{card: Harvester Druid, could_produce: [B]}, {card: Naga Vitalist, could_produce: [B, C]}]}]
---
name: Every opponent's lands count, as Blood Moon leaves them
rules: ["106.7", "305.7"]
players:
  A: {battlefield: [Sylvok Explorer, Forest]}
  B: {battlefield: [Tundra]}
  C: {battlefield: [Swamp, Blood Moon]}
  D: {battlefield: [Horizon of Progress]}
script: [{always: [{card: Sylvok Explorer, could_produce: [B, R]}, {card: Horizon of Progress, could_produce: [R]}]}]
---
name: Contamination changes what lands could produce, but not what a creature then makes
rules: ["106.7", 106.12b]
players:
  A: {battlefield: [{card: Incubation Druid, counters: {"+1/+1": 1}}, Forest, Mana Reflection]}
  B: {battlefield: [Contamination]}
script:
  - activate: Incubation Druid
    ability: 1
  - always: [{player: A, mana: "{B}{B}{B}{B}{B}{B}"}]
  - activate: Forest
  - outcomes: 2
---
name: Two replacements in either order give both types
rules: ["106.7", "616.1"]
players: {A: {battlefield: [Naga Vitalist, Forest, Infernal Darkness]}, B: {battlefield: [Ritual of Subdual]}}
script: [{always: [{card: Naga Vitalist, could_produce: [B, C]}]}]
---
name: A lone Horizon of Progress makes no mana for Contamination to replace
rules: ["106.7", "106.5", 106.12b]
players: {A: {battlefield: [Horizon of Progress, Contamination]}, B: {}}
script: [{always: [{card: Horizon of Progress, could_produce: []}]}]
---
name: Damping Sphere sees the doubled amount
rules: ["106.7", 106.12b, 616.1f]
rulings: ["73f3a5a542"]
players: {A: {battlefield: [Harvester Druid, Naga Vitalist, Forest, Mana Reflection]}, B: {battlefield: [Damping Sphere]}}
script:
  - always: [{card: Forest, could_produce: [C]}, {card: Harvester Druid, could_produce: []}]
  - activate: Forest
  - outcomes: 1
  - always: [{player: A, mana: "{C}"}]
---
name: Naked Singularity on a land of two types
rules: ["106.7", "616.1"]
players: {A: {battlefield: [Harvester Druid, Taiga, Naked Singularity]}, B: {}}
script: [{always: [{card: Harvester Druid, could_produce: [U, B]}]}]
---
name: Hall of Gemstone leaves colourless alone
rules: ["106.7", 106.12b]
turn: {step: untap}
players: {A: {battlefield: [Hall of Gemstone, Naga Vitalist, Forest, Wastes]}, B: {}}
script:
  - until: {step: main1}
  - outcomes: 5
  - possibly: [{card: Naga Vitalist, could_produce: [U, C]}]
  - never: [{card: Naga Vitalist, could_produce: [U, G, C]}]
---
name: Triggered mana isn't part of what a land could produce
rules: ["106.7", 605.1b]
players:
  A: {battlefield: [Naga Vitalist, {card: Plains, id: land}, {card: Fertile Ground, attached_to: land}, {card: Overgrowth, attached_to: land}]}
  B: {}
script:
  - always: [{card: Naga Vitalist, could_produce: [W]}]
  - activate: land
  - outcomes: 5
  - possibly: [{player: A, mana: "{W}{G}{G}{U}"}]
---
name: Caged Sun adds to mana of its colour only, for its controller only
rules: [605.1b]
rulings: ["bffaec0244"]
players: {A: {battlefield: [{card: Caged Sun, chosen: [green]}, Taiga, Llanowar Elves]}, B: {battlefield: [Forest]}}
script:
  - never: [{player: B, can_make: "{2}"}]
  - activate: Llanowar Elves
  - activate: Taiga
  - outcomes: 2
  - possibly: [{player: A, mana: "{G}{G}{G}"}]
  - possibly: [{player: A, mana: "{G}{R}"}]
---
name: Kinnan adds one mana however much was made, and only for the tap symbol
rules: ["106.12", 106.12a]
rulings: ["47d1616e3f"]
players: {A: {battlefield: ["Kinnan, Bonder Prodigy", Sol Ring, Forest, Blood Pet]}, B: {}}
script:
  - activate: Sol Ring
  - activate: Forest
  - activate: Blood Pet
  - always: [{player: A, mana: "{C}{C}{C}{G}{B}"}]
---
name: Springleaf Drum is tapped for mana, and the creature isn't
rules: ["106.12"]
players: {A: {battlefield: [Springleaf Drum, {card: Llanowar Elves, sick: true}, Leyline of Abundance]}, B: {}}
script: [{always: [{player: A, can_make: "{U}"}]}, {never: [{player: A, can_make: "{2}"}]}]
---
name: Mana triggers add up, and aren't doubled
rules: [106.12a, 106.12b, 605.4a]
players:
  A: {battlefield: [Bayou, Crypt Ghast, Nirkana Revenant, "Nissa, Who Shakes the World", Zendikar Resurgent, Mana Reflection]}
  B: {battlefield: [Heartbeat of Spring]}
  C: {battlefield: [Dictate of Karametra]}
script:
  - activate: Bayou
  - outcomes: 2
  - possibly: [{player: A, mana: "{G}{G}{G}{G}{G}{G}{B}{B}"}]
  - always: [{zone: stack, count: 0}, {player: B, mana: ""}]
---
name: Overabundance's damage comes at once, and Manabarbs's uses the stack
rules: [605.1b, 605.4a]
players: {A: {battlefield: [Forest], hand: [Grizzly Bears]}, B: {battlefield: [Overabundance, Manabarbs]}}
script:
  - cast: Grizzly Bears
  - always: [{player: A, life: 19}, {zone: stack, count: 2}]
  - resolve: all
  - always: [{player: A, life: 18}]
---
name: Price of Glory destroys only lands tapped out of turn
rules: [106.12a, "603.4"]
players:
  A: {battlefield: [Price of Glory, Forest]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - activate: Forest
  - {cast: Shock, targets: [A]}
  - resolve: all
  - always: [{card: Forest}, {card: Mountain, zone: graveyard}]
---
name: Vorinclex keeps a land tapped for one untap step
rules: [106.12a, "502.3"]
players:
  A: {battlefield: ["Vorinclex, Voice of Hunger"]}
  B: {battlefield: [Mountain, {card: Island, tapped: true}], hand: [Shock]}
script:
  - {cast: Shock, targets: [A]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Mountain, tapped: true}, {card: Island, tapped: false}]
  - until: {turn: 4, step: upkeep}
  - always: [{card: Mountain, tapped: false}]
---
name: Mana abilities that keep their land tapped
rules: [605.1b, "502.3"]
players:
  A: {battlefield: [Winter's Night, Snow-Covered Forest, Thalakos Lowlands], hand: [Centaur Courser]}
  B: {}
script:
  - {activate: Thalakos Lowlands, ability: 2}
  - cast: Centaur Courser
  - until: {turn: 3, step: upkeep}
  - always: [{has: [Land], tapped: true, count: 2}]
  - until: {turn: 5, step: upkeep}
  - always: [{has: [Land], tapped: false, count: 2}]
---
name: Benthic Explorers untaps an opponent's land and makes what it could
rules: ["106.7"]
players:
  A: {battlefield: [Benthic Explorers, {card: Swamp, tapped: true}]}
  B: {battlefield: [{card: Mountain, tapped: true}, Forest]}
script:
  - activate: Benthic Explorers
  - outcomes: 1
  - always: [{player: A, mana: "{R}"}, {card: Mountain, tapped: false}]
---
name: Any number of counters, none included
rules: ["107.1c", "106.7"]
players:
  A: {battlefield: [{card: Black Mana Battery, counters: {charge: 2}}, {card: Bottomless Vault, counters: {storage: 2}}]}
  B: {}
script:
  - always: [{player: A, can_make: "{B}{B}{B}{B}{B}"}]
  - never: [{player: A, can_make: "{6}"}]
  - {activate: Black Mana Battery, ability: 2}
  - outcomes: 3
  - possibly: [{player: A, mana: "{B}"}, {card: Black Mana Battery, counters: {charge: 2}}]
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
name: Harvest Mage replaces type and amount
rules: [106.12b]
players: {A: {battlefield: [Harvest Mage, Forest, Ancient Tomb], hand: [Swamp]}, B: {}}
script:
  - activate: Harvest Mage
  - resolve: all
  - activate: Ancient Tomb
  - outcomes: 5
  - never: [{player: A, can_make: "{2}"}]
---
name: High Tide works for every player until the turn ends
rules: [605.1b, 603.7b]
players: {A: {battlefield: [2 Island], hand: [High Tide]}, B: {battlefield: [Island]}}
script:
  - cast: High Tide
  - resolve: all
  - always: [{player: A, can_make: "{U}{U}"}, {player: B, can_make: "{U}{U}"}]
  - until: {turn: 2, step: upkeep}
  - never: [{player: B, can_make: "{U}{U}"}]
---
name: Thousand-Year Elixir frees both symbols, but not attacking
rules: ["107.5", "107.6", "302.6"]
rulings: ["d3c33583f5"]
players:
  A:
    battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, sick: true}, {card: Pili-Pala, sick: true, tapped: true}, Forest]
  B: {battlefield: [{card: Prodigal Sorcerer, sick: true}]}
script:
  - always: [{player: A, can_make: "{U}"}, {illegal: {activate: Prodigal Sorcerer}}, {illegal: {attack: [Llanowar Elves]}}]
---
name: Untapping others as a cost ignores summoning sickness
rules: ["107.6", "302.6"]
players:
  A:
    battlefield: [{card: Crackleburr, tapped: true}, {card: Wind Drake, count: 2, tapped: true, sick: true}, 2 Island]
  B: {battlefield: [Hill Giant]}
script:
  - {activate: Crackleburr, ability: 2, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Wind Drake, tapped: false, count: 2}, {card: Hill Giant, zone: hand}]
---
name: Crackleburr can't be one of the two creatures that it untaps
rules: ["107.6", "118.3"]
players: {A: {battlefield: [{card: Crackleburr, tapped: true}, {card: Wind Drake, tapped: true}, 2 Island]}, B: {}}
script: [{always: [{illegal: {activate: Crackleburr, ability: 2}}]}]
---
name: A granted untap ability obeys the creature's summoning sickness, not the Equipment's
rules: ["107.6", "302.6"]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, id: old, tapped: true}
      - {card: Hill Giant, id: new, tapped: true, sick: true}
      - {card: Umbral Mantle, attached_to: old, sick: true}
      - {card: Umbral Mantle, attached_to: new}
      - 6 Forest
  B: {}
script:
  - always: [{illegal: {activate: new}}]
  - activate: old
  - resolve: all
  - always: [{id: old, power: 4, tapped: false}, {illegal: {activate: old}}]
---
name: A land played this turn can't tap once it is a creature
rules: ["107.5", "302.6"]
players: {A: {battlefield: [Forest], hand: [Mutavault]}, B: {}}
script:
  - play: Mutavault
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - always: [{illegal: {activate: Mutavault, ability: 1}}]
---
name: Mana Web taps the lands that share a type with the one tapped
rules: ["106.7", 106.12a]
rulings: ["802cefb741"]
players: {A: {battlefield: [Mountain, Taiga, Reflecting Pool, Forest]}, B: {battlefield: [Mana Web, Badlands]}}
script:
  - activate: Mountain
  - resolve: all
  - always: [{has: [Land], tapped: true, count: 3}, {card: Forest, tapped: false}, {card: Badlands, tapped: false}]
---
name: Obsidian Charmaw counts lands that could produce colourless
rules: ["106.7", 601.2f]
players: {A: {hand: [Obsidian Charmaw], battlefield: [Wastes]}, B: {battlefield: [{card: Wastes, tapped: true}, Reflecting Pool, Exotic Orchard]}}
script: [{always: [{cost: {cast: Obsidian Charmaw}, is: "{1}{R}{R}"}]}]
---
name: Gond Gate makes what Gates could, and lets them enter untapped
rules: ["106.7", "616.1"]
players: {A: {battlefield: [Gond Gate, Swamp], hand: [Izzet Guildgate]}, B: {}}
script:
  - play: Izzet Guildgate
  - outcomes: 2
  - always: [{card: Gond Gate, could_produce: [U, R, C]}]
  - possibly: [{card: Izzet Guildgate, tapped: false}]
---
name: Treasure Nabber keeps an artifact through its controller's next turn
rules: [106.12a, 611.2a]
players: {A: {battlefield: [Sol Ring]}, B: {battlefield: [Treasure Nabber]}}
script:
  - activate: Sol Ring
  - until: {turn: 2, step: end}
  - always: [{card: Sol Ring, controller: B}]
  - until: {turn: 3, step: upkeep}
  - always: [{card: Sol Ring, controller: A}]
---
name: Bloom Tender makes one mana of each colour there is
rules: ["106.7"]
players: {A: {battlefield: [Bloom Tender, Boros Recruit, Forest]}, B: {battlefield: [Wind Drake]}}
script: [{activate: Bloom Tender}, {outcomes: 1}, {always: [{player: A, mana: "{W}{R}{G}"}]}]
---
name: A trigger on one type of mana sees the mana as replaced
rules: [106.12a, 106.12b]
cards: [{name: Ash Tithe, type: Enchantment, text: "Whenever a land is tapped for colorless mana, you gain 2 life."}]
players: {A: {battlefield: [Ash Tithe, Damping Sphere, Forest, Simic Growth Chamber]}, B: {}}
script:
  - activate: Forest
  - activate: Simic Growth Chamber
  - resolve: all
  - always: [{player: A, life: 22, mana: "{G}{C}"}]
---
name: A thriving land could produce the colour chosen for it, and has none without a choice
rules: ["106.7", "106.5", 607.2d]
players: {A: {battlefield: [Naga Vitalist], hand: [Thriving Bluff]}, B: {battlefield: [Thriving Isle]}}
script:
  - play: Thriving Bluff
  - outcomes: 4
  - always: [{card: Thriving Isle, could_produce: [U]}]
  - possibly: [{card: Naga Vitalist, could_produce: [R, G]}]
  - never: [{card: Naga Vitalist, could_produce: [R]}]
