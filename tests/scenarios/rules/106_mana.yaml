# Mana abilities and payment (106, 118, 605).
name: Lands of one name are interchangeable in a payment
rules: ["601.2g", "601.2h"]
players:
  A: {battlefield: [3 Forest, 2 Mountain], hand: [Grizzly Bears]}
  B: {}
script:
  - cast: Grizzly Bears
  # Two Forests, or a Forest and a Mountain.
  - outcomes: 2
  - always: [{tapped: true, count: 2}, {player: A, mana: ""}]
---
name: A land with an id is told apart from its twins
rules: ["601.2g"]
players:
  A: {battlefield: [2 Forest, {card: Forest, id: marked}], hand: [Grizzly Bears]}
  B: {}
script:
  - cast: Grizzly Bears
  - outcomes: 2
---
name: A dual land pays for one symbol, not two
rules: ["305.6", "601.2h"]
players:
  A: {battlefield: [Taiga, Plains, Forest], hand: [Lightning Helix, Watchwolf, Boggart Ram-Gang]}
  B: {}
script:
  - always: [{legal: {cast: Lightning Helix}}, {illegal: {cast: Boggart Ram-Gang}}]
  - cast: Watchwolf
  - outcomes: 2
  - always: [{card: Plains, tapped: true}]
---
name: Payments that tap the same lands for different colours merge
rules: ["601.2h"]
players:
  A: {battlefield: [Taiga, Tropical Island], hand: [Grizzly Bears]}
  B: {}
script:
  - cast: Grizzly Bears
  - outcomes: 1
---
name: Two Signets alone make nothing
rules: ["605.3a", "602.2b"]
players:
  A: {battlefield: [Azorius Signet, Dimir Signet], hand: [Opt]}
  B: {}
script:
  - always: [{illegal: {cast: Opt}}, {illegal: {activate: Azorius Signet}}]
  - never: [{player: A, can_make: "{U}"}]
---
name: One land starts a chain of Signets
rules: ["605.3a"]
players:
  A: {battlefield: [Forest, Azorius Signet, Dimir Signet], hand: [Divination, Concentrate]}
  B: {}
script:
  - always:
      - {legal: {cast: Divination}}
      - {illegal: {cast: Concentrate}}
      - {player: A, can_make: "{W}{U}{B}"}
      - {player: A, can_make: "{U}{U}{B}"}
  - never: [{player: A, can_make: "{G}{U}"}]
  - cast: Divination
  - outcomes: 1
---
name: A filter land needs mana of its own colours to filter
rules: ["605.3a", "107.4e"]
players:
  A: {battlefield: [Mystic Gate, Forest], hand: [Opt]}
  B: {battlefield: [Mystic Gate, Plains]}
script:
  - always: [{illegal: {cast: Opt}}, {player: A, can_make: "{G}{C}"}, {player: B, can_make: "{U}{U}"}]
  - never: [{player: B, can_make: "{W}{U}{U}"}]
---
name: Two filter lands can't start each other
rules: ["605.3a"]
players:
  A: {battlefield: [2 Mystic Gate]}
  B: {}
script:
  - always: [{player: A, can_make: "{C}{C}"}]
  - never: [{player: A, can_make: "{W}"}]
---
name: A Treasure is spent once and then is gone
rules: ["111.10a", "704.5d"]
players:
  A: {battlefield: [{token: Treasure}], hand: [Lightning Bolt, Grizzly Bears]}
  B: {}
script:
  - always: [{illegal: {cast: Grizzly Bears}}]
  - {cast: Lightning Bolt, targets: [B]}
  - outcomes: 1
  - always: [{token: true, count: 0}, {zone: graveyard, count: 0}]
---
name: A painland hurts only when it makes colour
rules: ["605.1a", "120.3a"]
players:
  A: {battlefield: [Adarkar Wastes], hand: [Bonesplitter]}
  B: {}
script:
  - cast: Bonesplitter
  # White and blue lead to the same state once the mana is spent.
  - outcomes: 2
  - possibly: [{player: A, life: 20}]
  - possibly: [{player: A, life: 19}]
---
name: A player may pay with a painland at 1 life, and loses before the spell resolves
rules: ["704.5a", "605.3b"]
players:
  A: {battlefield: [Adarkar Wastes], hand: [Healing Salve], life: 1}
  B: {}
script:
  - {cast: Healing Salve, modes: [1], targets: [A]}
  - always: [{player: A, lost: true}, {player: B, won: true}]
---
name: Sol Ring's spare mana floats and pays for the next spell
rules: ["106.4"]
players:
  A: {battlefield: [Sol Ring], hand: [2 Bonesplitter]}
  B: {}
script:
  - cast: Bonesplitter
  - outcomes: 1
  - always: [{player: A, mana: "{C}"}]
  - resolve: all
  - cast: Bonesplitter
  - resolve: all
  - always: [{player: A, mana: ""}, {card: Bonesplitter, count: 2}]
---
name: A payment taps nothing that it could do without
rules: ["601.2g"]
players:
  A: {battlefield: [Sol Ring, 2 Forest], hand: [Mind Stone]}
  B: {}
script:
  - cast: Mind Stone
  - outcomes: 2
  - never: [{card: Sol Ring, tapped: true}, {card: Forest, tapped: true}]
---
name: The payer chooses which floating mana to spend
rules: ["601.2h", "106.4"]
players:
  A: {mana: "{G}{G}{R}{U}", hand: [Grizzly Bears]}
  B: {}
script:
  - cast: Grizzly Bears
  - outcomes: 3
  - possibly: [{player: A, mana: "{R}{U}"}]
  - never: [{player: A, mana: "{G}{G}"}]
---
name: A colourless symbol takes only colourless mana
rules: ["107.4c"]
players:
  A: {battlefield: [2 Forest, Grizzly Bears], hand: [Spatial Contortion, Wastes]}
  B: {}
script:
  - always: [{illegal: {cast: Spatial Contortion}}]
  - play: Wastes
  - {cast: Spatial Contortion, targets: [Grizzly Bears]}
  - outcomes: 1
  - always: [{card: Wastes, tapped: true}]
---
name: A creature can't be sacrificed both for mana and for the spell
rules: ["601.2h", "118.3"]
players:
  A: {battlefield: [Blood Pet], hand: [Village Rites]}
  B: {battlefield: [Blood Pet, Grizzly Bears], hand: [Village Rites]}
script:
  - always: [{illegal: {cast: Village Rites, by: A}}, {legal: {cast: Village Rites, by: B}}]
---
name: A creature can be tapped for mana and then sacrificed to the same spell
rules: ["601.2g", "601.2h"]
players:
  A: {battlefield: [Birds of Paradise], hand: [Village Rites]}
  B: {}
script:
  - cast: Village Rites
  - resolve: all
  - outcomes: 1
  - always: [{card: Birds of Paradise, zone: graveyard}, {zone: hand, owner: A, count: 2}]
---
name: A permanent can't tap for mana to pay for its own tap ability
rules: ["602.2b", "107.5"]
players:
  A: {battlefield: [Mind Stone], hand: [Forest]}
  B: {}
script:
  - always: [{illegal: {activate: Mind Stone, ability: 2}}]
  - play: Forest
  - {activate: Mind Stone, ability: 2}
  - resolve: all
  - outcomes: 1
  - always:
      - {card: Mind Stone, zone: graveyard}
      - {card: Forest, tapped: true}
      - {zone: hand, owner: A, count: 1}
---
name: An Elf taps for the Drum or for itself, not for both
rules: ["118.3"]
players:
  A: {battlefield: [Springleaf Drum, Llanowar Elves], hand: [Grizzly Bears, Opt]}
  B: {}
script:
  - always: [{legal: {cast: Opt}}, {illegal: {cast: Grizzly Bears}}]
---
name: Wild Growth's mana can be spent in the payment that triggers it
rules: ["605.4a"]
players:
  A:
    battlefield: [{card: Mountain, id: land}, {card: Wild Growth, attached_to: land}]
    hand: [Grizzly Bears, Gray Ogre]
  B: {}
script:
  - always: [{illegal: {cast: Gray Ogre}}]
  - cast: Grizzly Bears
  - outcomes: 1
  - always: [{player: A, mana: ""}, {zone: stack, count: 1}]
---
name: Wild Growth pays the land's controller, not its own
rules: ["605.1b"]
players:
  A: {battlefield: [{card: Wild Growth, attached_to: land}]}
  B: {battlefield: [{card: Island, id: land}]}
script:
  - {activate: land, by: B}
  - always: [{player: A, mana: ""}, {player: B, mana: "{U}{G}"}]
---
name: City of Brass's trigger goes on the stack above the spell it paid for
rules: ["603.3", "605.5a"]
players:
  A: {battlefield: [City of Brass], hand: [Lightning Bolt]}
  B: {}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - always: [{zone: stack, count: 2}, {player: A, life: 20}]
  - resolve: top
  - always: [{player: A, life: 19}, {player: B, life: 20}]
---
name: A spell that makes mana uses the stack
rules: ["605.5b"]
players:
  A: {battlefield: [Swamp], hand: [Dark Ritual, Scathe Zombies]}
  B: {}
script:
  - always: [{illegal: {cast: Scathe Zombies}}]
  - cast: Dark Ritual
  - always: [{player: A, mana: ""}]
  - resolve: all
  - always: [{player: A, mana: "{B}{B}{B}"}, {legal: {cast: Scathe Zombies}}]
---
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
---
name: Could produce reads a replacement effect
rules: ["106.7"]
players: {A: {battlefield: [Fellwar Stone]}, B: {battlefield: [Forest, Contamination]}}
script: [{always: [{card: Fellwar Stone, could_produce: [B]}]}]
---
name: Could produce through three lands of two players
rules: ["106.7"]
players: {A: {battlefield: [Exotic Orchard, Sylvok Explorer, Island]}, B: {battlefield: [Exotic Orchard, Reflecting Pool, Wastes]}}
script: [{always: [{card: Sylvok Explorer, could_produce: [U]}, {card: Reflecting Pool, could_produce: [U, C]}]}]
---
name: A Cradle with no creature could produce nothing
rules: ["106.7"]
players: {A: {battlefield: [Reflecting Pool, "Gaea's Cradle"]}, B: {}}
script: [{always: [{card: Reflecting Pool, could_produce: []}]}]
---
name: Could produce ignores a restriction on spending
rules: ["106.7"]
players: {A: {battlefield: [Reflecting Pool, {card: Ancient Ziggurat, tapped: true}], hand: [Shock]}, B: {}}
script: [{always: [{legal: {cast: Shock}}]}]
---
name: A mana trigger isn't multiplied
rules: [106.12b, 605.1b]
players: {A: {battlefield: [Mana Reflection, {card: Forest, id: f}, {card: Wild Growth, attached_to: f}, "Mirari's Wake"]}, B: {}}
script: [{activate: f}, {outcomes: 1}, {always: [{player: A, mana: "{G}{G}{G}{G}"}]}]
---
name: Kinnan and a Treasure
rules: [106.12a]
players: {A: {battlefield: ["Kinnan, Bonder Prodigy", {token: Treasure}], hand: [Goblin Piker]}, B: {}}
script: [{cast: Goblin Piker}, {resolve: all}, {always: [{card: Goblin Piker}]}]
---
name: Null Rod stops an artifact land, but not what it could produce
rules: ["106.7"]
players: {A: {battlefield: [Great Furnace, Reflecting Pool], hand: [Shock, Goblin Piker]}, B: {battlefield: [Null Rod]}}
script: [{always: [{legal: {cast: Shock}}, {illegal: {cast: Goblin Piker}}]}]
---
name: Command Tower could produce its controller's colours
rules: ["106.7", "903.4"]
players: {A: {battlefield: [Exotic Orchard]}, B: {battlefield: [Command Tower], command: [{card: "Kinnan, Bonder Prodigy", commander: true}]}}
script: [{always: [{card: Exotic Orchard, could_produce: [G, U]}]}]
