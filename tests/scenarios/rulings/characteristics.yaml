# Types, colours, sizes and devotion.
name: Devoid holds in every zone
rulings: [747e785b45]
players:
  A: {hand: [Culling Drone], graveyard: [Culling Drone], exile: [Culling Drone]}
  B: {}
script:
  - always:
      - {card: Culling Drone, zone: hand, colors: []}
      - {card: Culling Drone, zone: graveyard, colors: []}
      - {card: Culling Drone, zone: exile, colors: []}
---
name: A devoid creature without abilities stays colourless
rulings: [85aaba03af, 9924d9da23]
players:
  A: {battlefield: [Sludge Crawler, Humility]}
  B: {}
script:
  - always: [{card: Sludge Crawler, colors: []}]
---
name: A devoid creature can be given a colour
rulings: [1896f056da]
players:
  A: {battlefield: [Snapping Voidcraw], hand: [Turn to Frog], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Turn to Frog, targets: [Snapping Voidcraw]}
  - resolve: all
  - always: [{card: Snapping Voidcraw, colors: [U]}]
---
name: Devoid leaves colour identity alone
rulings: [f98c7fa04d]
players:
  A: {command: [{card: Snapping Voidcraw, commander: true}], battlefield: [Command Tower]}
  B: {}
script:
  - always: [{card: Command Tower, could_produce: [U, G]}]
---
name: A changeling keeps its types without its abilities, and off the battlefield
rulings: [f577357915, fe6d028f11, e9d32f2c09]
players:
  A: {battlefield: [Mischievous Sneakling, Humility], graveyard: [Mischievous Sneakling]}
  B: {}
script:
  - always:
      - {card: Mischievous Sneakling, has: [Goblin, Kithkin], lacks: [flash]}
      - {card: Mischievous Sneakling, zone: graveyard, has: [Merfolk]}
---
name: A new creature type overwrites a changeling's
rulings: [a0fdee824d]
players:
  A: {battlefield: [Mischievous Sneakling], hand: [Turn to Frog], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Turn to Frog, targets: [Mischievous Sneakling]}
  - resolve: all
  - always: [{card: Mischievous Sneakling, has: [Frog], lacks: [Goblin]}]
---
name: Kindred is a card type that carries creature types
rulings: [888b5a7ede, 598531ff53]
players:
  A: {graveyard: [Tarfire], battlefield: [Tarmogoyf]}
  B: {}
script:
  - always:
      - {card: Tarmogoyf, power: 2, toughness: 3}
      - {card: Tarfire, zone: graveyard, has: [Goblin], lacks: [creature]}
---
name: Delirium counts types, not cards
rulings: [7c58d09987]
players:
  A: {battlefield: [Moorland Drifter], graveyard: [Memnite, Shock, Divination]}
  B: {}
script:
  - always: [{card: Moorland Drifter, has: [flying]}]
---
name: Delirium ignores supertypes, subtypes and back faces
rulings: [1a5fddb8b7, c23acf8f4c]
players:
  A: {battlefield: [Moorland Drifter], graveyard: ["Isamaru, Hound of Konda", Akoum Warrior, Bonesplitter, Shock]}
  B: {}
script:
  - always: [{card: Moorland Drifter, lacks: [flying]}]
---
name: Delirium must hold when its trigger would happen
rulings: [cf60550a59]
players:
  A: {battlefield: [Soul Swallower], graveyard: [Memnite, Forest]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 0}]
---
name: Descend counts permanent cards only
rulings: [c9ba711f6e]
players:
  A: {battlefield: [Basking Capybara, Grizzly Bears], graveyard: [3 Forest, Shock]}
  B: {hand: [Shock], mana: "{R}"}
script:
  - always: [{card: Basking Capybara, power: 1, toughness: 3}]
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Basking Capybara, power: 4, toughness: 3}]
---
name: Domain counts basic land types
rulings: [3a28a8724e, 59274c4460]
players:
  A: {battlefield: [Kavu Scout, 2 Forest, Bayou, Desert of the Mindful]}
  B: {}
script:
  - always: [{card: Kavu Scout, power: 2, toughness: 2}]
---
name: A dual land makes both colours and isn't basic
rulings: ["1e87269432", 2ad14f7c58]
players:
  A: {battlefield: [Bayou], library: [Bayou], hand: [Rampant Growth], mana: "{G}{G}"}
  B: {}
script:
  - always: [{card: Bayou, could_produce: [B, G], lacks: [basic]}]
  - {cast: Rampant Growth}
  - resolve: all
  - always: [{card: Bayou, count: 1}]
---
name: A shock land put in tapped stays tapped, and has its land types
rulings: [c355f0250b, fa3e7a0371]
players:
  A: {library: [Watery Grave], hand: [Farseek], mana: "{G}{G}"}
  B: {}
script:
  - {cast: Farseek}
  - resolve: all
  - possibly: [{card: Watery Grave}]
  - never: [{card: Watery Grave, tapped: false}]
---
name: Hybrid and Phyrexian symbols add to devotion
rulings: [4760ea2ee9]
players:
  A:
    battlefield: [Safehold Elite, {card: Birthing Pod, blank: true}, {card: Reaper King, blank: true}, Memnite]
    hand: [Aspect of Hydra]
    mana: "{G}"
  B: {}
script:
  - {cast: Aspect of Hydra, targets: [Memnite]}
  - resolve: all
  - always: [{card: Memnite, power: 4, toughness: 4}]
---
name: Devotion ignores generic mana and text boxes
rulings: [a40c5a6dfc, 1c8cb6b961]
players:
  A: {battlefield: [Karametra's Acolyte, Llanowar Elves]}
  B: {}
script:
  - {activate: Karametra's Acolyte}
  - always: [{player: A, mana: "{G}{G}"}]
---
name: Devotion is counted on resolving
rulings: [e36f6dac5c]
players:
  A: {battlefield: [Typhoid Rats], hand: [Gray Merchant of Asphodel], mana: "{B}{B}{B}{B}{B}"}
  B: {hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Gray Merchant of Asphodel}
  - resolve: top
  - {cast: Unsummon, targets: [Gray Merchant of Asphodel], by: B}
  - resolve: all
  - always: [{player: B, life: 19}]
---
name: An Aura on an opponent's creature adds to devotion
rulings: [af26ed9c04]
players:
  A:
    battlefield: [Memnite, {card: Rancor, attached_to: Grizzly Bears}]
    hand: [Klothys's Design]
    mana: "{G}{G}{G}{G}{G}{G}"
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Klothys's Design}
  - resolve: all
  - always: [{card: Memnite, power: 2, toughness: 2}]
---
name: A God short of devotion is a working enchantment with its counters
rulings: [0e6956181f, 644726d912, 18d27c646a]
players:
  A: {battlefield: [{card: "Erebos, God of the Dead", counters: {"+1/+1": 1}}]}
  B: {hand: [Healing Salve], mana: "{W}"}
script:
  - {cast: Healing Salve, modes: [1], targets: [B], by: B}
  - resolve: all
  - always:
      - {card: "Erebos, God of the Dead", lacks: [creature, God], has: [legendary, enchantment], counters: {"+1/+1": 1}}
      - {player: B, life: 20}
---
name: A God's own symbol decides whether a creature entered
rulings: [3a082bc9ae]
players:
  A: {battlefield: [Soul Warden, 2 Vampire Hexmage], hand: ["Erebos, God of the Dead"], mana: "{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: "Erebos, God of the Dead"}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A God short of devotion is a creature spell, but no creature enters
rulings: [3a082bc9ae, 872901b9ff]
players:
  A: {battlefield: [Soul Warden], hand: ["Erebos, God of the Dead"], mana: "{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: "Erebos, God of the Dead"}
  - always: [{card: "Erebos, God of the Dead", zone: stack, has: [creature]}]
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A God without abilities is still no creature
rulings: [990fb1deb8]
players:
  A: {battlefield: ["Erebos, God of the Dead", 2 Vampire Hexmage]}
  B: {hand: [Turn to Frog, Unsummon], mana: "{U}{U}{U}"}
script:
  - {cast: Turn to Frog, targets: ["Erebos, God of the Dead"], by: B}
  - resolve: all
  - {cast: Unsummon, targets: [Vampire Hexmage], by: B}
  - resolve: all
  - always: [{card: "Erebos, God of the Dead", lacks: [creature]}]
---
name: A God's own symbol doesn't count for replacements as it enters
rulings: [30de5df543]
players:
  A: {battlefield: [2 Vampire Hexmage], hand: ["Erebos, God of the Dead"], mana: "{B}{B}{B}{B}"}
  B: {battlefield: [Imposing Sovereign]}
script:
  - {cast: "Erebos, God of the Dead"}
  - resolve: all
  - always: [{card: "Erebos, God of the Dead", has: [creature], tapped: false}]
---
name: A God that stops being a creature leaves combat for good
rulings: [579568106a]
players:
  A: {battlefield: ["Erebos, God of the Dead", 2 Vampire Hexmage, Plains], hand: [Cloudshift]}
  B: {}
script:
  - attack: ["Erebos, God of the Dead"]
  - {cast: Cloudshift, targets: [Vampire Hexmage]}
  - resolve: all
  - always: [{card: "Erebos, God of the Dead", has: [creature]}]
  - until: main2
  - possibly: [{player: B, life: 20}]
---
name: Switching can make damage lethal
rulings: [753dfb1cb6]
players:
  A: {battlefield: [{card: Giant Spider, damage: 2}], hand: [About Face], mana: "{R}"}
  B: {}
script:
  - {cast: About Face, targets: [Giant Spider]}
  - resolve: all
  - always: [{card: Giant Spider, zone: graveyard}]
---
name: Two switches cancel
rulings: [57dc3ed1c8]
players:
  A: {battlefield: [Giant Spider], hand: [2 About Face], mana: "{R}{R}"}
  B: {}
script:
  - {cast: About Face, targets: [Giant Spider]}
  - {cast: About Face, targets: [Giant Spider]}
  - resolve: all
  - always: [{card: Giant Spider, power: 2, toughness: 4}]
---
name: A switch applies after later boosts
rulings: [b03ce41eed]
players:
  A: {battlefield: [Giant Spider, Bonesplitter], hand: [About Face, Holy Strength], mana: "{W}{R}{R}"}
  B: {}
script:
  - {cast: About Face, targets: [Giant Spider]}
  - resolve: all
  - {activate: Bonesplitter, targets: [Giant Spider]}
  - resolve: all
  - always: [{card: Giant Spider, power: 4, toughness: 4}]
  - {cast: Holy Strength, targets: [Giant Spider]}
  - resolve: all
  - always: [{card: Giant Spider, power: 6, toughness: 5}]
---
name: An animated land attacks only if it was there at the start of the turn
rulings: [e89d882c79]
players:
  A:
    battlefield: [{card: Swamp, id: old}, {card: Swamp, id: new, sick: true}]
    hand: [Kormus Bell]
    mana: "{B}{B}{B}{B}{B}"
  B: {}
script:
  - {cast: Kormus Bell}
  - resolve: all
  - always: [{illegal: {attack: [new]}}, {illegal: {activate: new}}]
  - possibly: [{legal: {attack: [old]}}]
---
name: A newly animated old artifact can attack
rulings: [8733df7128]
players:
  A: {battlefield: [Bonesplitter], hand: [Ensoul Artifact], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Ensoul Artifact, targets: [Bonesplitter]}
  - resolve: all
  - always: [{legal: {attack: [Bonesplitter]}}]
---
name: A new land that animates can't tap or attack
rulings: [cdbf63eca1]
players:
  A: {battlefield: [{card: Soulstone Sanctuary, sick: true}], mana: "{C}{C}{C}{C}"}
  B: {}
script:
  - {activate: Soulstone Sanctuary, ability: 2}
  - resolve: all
  - always: [{illegal: {activate: Soulstone Sanctuary, ability: 1}}, {illegal: {attack: [Soulstone Sanctuary]}}]
---
name: An enchantment that becomes a creature is no enchantment
rulings: [30e1858d42]
players:
  A: {battlefield: [Lurking Evil]}
  B: {}
script:
  - {activate: Lurking Evil}
  - resolve: all
  - always: [{card: Lurking Evil, has: [creature], lacks: [enchantment]}, {player: A, life: 10}]
---
name: Animating again overrides a set size and keeps boosts
rulings: [5d5bbba094]
players:
  A: {battlefield: [{card: Stalking Stones, tapped: true}], mana: "{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}"}
  B: {hand: [Diminish, Giant Growth], mana: "{U}{G}"}
script:
  - {activate: Stalking Stones, ability: 2}
  - resolve: all
  - {cast: Diminish, targets: [Stalking Stones], by: B}
  - resolve: all
  - {cast: Giant Growth, targets: [Stalking Stones], by: B}
  - resolve: all
  - {activate: Stalking Stones, ability: 2}
  - resolve: all
  - always: [{card: Stalking Stones, power: 6, toughness: 6}]
---
name: A Keyrune has colour only as a creature
rulings: [27a470b579]
players:
  A: {battlefield: [{card: Selesnya Keyrune, tapped: true}], mana: "{W}{G}"}
  B: {}
script:
  - {activate: Selesnya Keyrune, ability: 2}
  - always: [{card: Selesnya Keyrune, colors: []}]
  - resolve: all
  - always: [{card: Selesnya Keyrune, colors: [W, G]}]
---
name: A land animated another way keeps its attack trigger
rulings: [4a5ce74143]
players:
  A: {battlefield: [Restless Prairie, Grizzly Bears], hand: [Earthbending Lesson], mana: "{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Earthbending Lesson, targets: [Restless Prairie]}
  - resolve: all
  - given: [{card: Restless Prairie, tapped: false}]
  - attack: [Restless Prairie]
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, toughness: 3}]
---
name: An earthbent land keeps its types and mana, and has no colour
rulings: [0decf500da, a1b92c377d]
players:
  A: {battlefield: [Swamp], hand: [Earthbending Lesson], mana: "{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Earthbending Lesson, targets: [Swamp]}
  - resolve: all
  - always: [{card: Swamp, power: 4, toughness: 4, has: [basic, haste], could_produce: [B], colors: []}]
---
name: Earthbending again adds counters to a 0/0
rulings: [28832e4a11]
players:
  A: {battlefield: [{card: Dryad Arbor, counters: {"+1/+1": 1}}], hand: [Earthbending Lesson], mana: "{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Earthbending Lesson, targets: [Dryad Arbor]}
  - resolve: all
  - always: [{card: Dryad Arbor, power: 5, toughness: 5}]
---
name: An earthbent land returns tapped from death or exile
rulings: [9ce0a2f9b0]
players:
  A: {battlefield: [Swamp], hand: [Earthbending Lesson], mana: "{G}{G}{G}{G}"}
  B: {hand: [Swords to Plowshares], mana: "{W}"}
script:
  - {cast: Earthbending Lesson, targets: [Swamp]}
  - resolve: all
  - {cast: Swords to Plowshares, targets: [Swamp], by: B}
  - resolve: all
  - always: [{card: Swamp, tapped: true, lacks: [creature]}]
---
name: An earthbent land stays in the hand
rulings: [b4e0984fab]
players:
  A: {battlefield: [Swamp], hand: [Earthbending Lesson], mana: "{G}{G}{G}{G}"}
  B: {hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Earthbending Lesson, targets: [Swamp]}
  - resolve: all
  - {cast: Unsummon, targets: [Swamp], by: B}
  - resolve: all
  - always: [{card: Swamp, zone: hand}]
---
name: Earthbending a land that is gone does nothing
rulings: [8c334374e0]
players:
  A: {battlefield: [Swamp], hand: [Earthbending Lesson], mana: "{G}{G}{G}{G}"}
  B: {hand: [Boomerang], mana: "{U}{U}"}
script:
  - {cast: Earthbending Lesson, targets: [Swamp]}
  - {cast: Boomerang, targets: [Swamp], by: B}
  - resolve: all
  - always: [{card: Swamp, zone: hand}, {has: [creature], count: 0}]
---
name: Slivers' boosts add up
rulings: [2ef69b8a11]
players:
  A: {battlefield: [2 Blade Sliver]}
  B: {}
script:
  - always: [{card: Blade Sliver, power: 4, toughness: 2, count: 2}]
---
name: A lord that is no Sliver boosts only the others
rulings: [06273915aa]
players:
  A: {battlefield: [Blade Sliver, Metallic Sliver], hand: [Amoeboid Changeling], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Amoeboid Changeling}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {activate: Amoeboid Changeling, ability: 2, targets: [Blade Sliver]}
  - resolve: all
  - always: [{card: Blade Sliver, power: 2, toughness: 2}, {card: Metallic Sliver, power: 2, toughness: 1}]
---
name: A creature of both colours gets both of a liege's boosts
rulings: [f3f218f276]
players:
  A: {battlefield: [Boartusk Liege, Horned Kavu]}
  B: {}
script:
  - always: [{card: Horned Kavu, power: 5, toughness: 6}]
---
name: The newer world enchantment stays
rulings: [924adaa072]
players:
  A: {hand: [Gravity Sphere], mana: "{R}{R}{R}"}
  B: {battlefield: [Concordant Crossroads]}
script:
  - {cast: Gravity Sphere}
  - resolve: all
  - always: [{card: Gravity Sphere}, {card: Concordant Crossroads, zone: graveyard}]
---
name: X is zero on the battlefield
rulings: [8044d61deb]
players:
  A: {hand: [Isolate], mana: "{W}{W}"}
  B:
    battlefield: [{card: Endless One, counters: {"+1/+1": 1}}, {card: Mistcutter Hydra, blank: true, counters: {"+1/+1": 3}}]
script:
  - always: [{illegal: {cast: Isolate, targets: [Endless One]}}, {legal: {cast: Isolate, targets: [Mistcutter Hydra]}}]
---
name: X is zero in the graveyard
rulings: [750a2a6163]
players:
  A: {graveyard: [Ravener, Hill Giant], hand: [Helping Hand], mana: "{W}{W}"}
  B: {}
script:
  - always: [{legal: {cast: Helping Hand, targets: [Ravener]}}, {illegal: {cast: Helping Hand, targets: [Hill Giant]}}]
---
name: X counts on the stack
rulings: [975aa50a9d]
players:
  A: {hand: [Blaze], mana: "{R}{R}{R}"}
  B: {hand: [Spell Burst], mana: "{U}{U}{U}{U}"}
script:
  - {cast: Blaze, x: 2, targets: [B]}
  - always:
      - {legal: {cast: Spell Burst, x: 3, targets: [Blaze], by: B}}
      - {illegal: {cast: Spell Burst, x: 1, targets: [Blaze], by: B}}
---
name: A cast trigger counts X in the mana value
rulings: [f465045138]
players:
  A: {battlefield: [Tanufel Rimespeaker], hand: [2 Blaze], mana: "{R}{R}{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Blaze, x: 2, targets: [B]}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
  - {cast: Blaze, x: 3, targets: [B]}
  - resolve: all
  - always: [{card: Blaze, zone: graveyard, count: 2}, {zone: hand, owner: A, count: 1}]
---
name: A plain token has mana value zero
rulings: [889d19e053]
players:
  A:
    battlefield: [{token: 1/1 white Soldier creature}, {card: Hill Giant, token: true}]
    hand: [Ritual of Soot]
    mana: "{B}{B}{B}{B}"
  B: {}
script:
  - {cast: Ritual of Soot}
  - resolve: all
  - always: [{token: true, count: 1}, {card: Hill Giant}]
---
name: Tokens of the same subtypes share a name
rulings: [4f5714f990]
players:
  A:
    battlefield: [{token: 1/1 white Soldier creature, id: it}, {token: 2/2 red Soldier creature}, {token: 1/1 white Human Soldier creature}]
    hand: [Bile Blight]
    mana: "{B}{B}"
  B: {}
script:
  - {cast: Bile Blight, targets: [it]}
  - resolve: all
  - always: [{token: true, count: 1}, {has: [Human]}]
---
name: Each outlaw on the battlefield counts once
rulings: [5307d199b8, 76405d7021]
players:
  A:
    battlefield: [Mischievous Sneakling, Storm Fleet Spy, Grizzly Bears]
    graveyard: [Hypnotic Grifter]
    hand: [Hellspur Brute]
  B: {}
script:
  - always: [{cost: {cast: Hellspur Brute}, is: "{2}{R}"}]
---
name: Lands and colourless permanents add no colour
rulings: [2f2e4f50f1, 71104ba919]
players:
  A: {battlefield: [Bloom Tender, Mountain, Memnite]}
  B: {}
script:
  - {activate: Bloom Tender}
  - always: [{player: A, mana: "{G}"}]
---
name: Colourless is a type of mana
rulings: [a0202b9b60]
players:
  A: {battlefield: [Reflecting Pool, Wastes]}
  B: {}
script:
  - always: [{card: Reflecting Pool, could_produce: [C]}]
---
name: An artifact creature spell is a creature spell
rulings: [28f5f1f19d]
players:
  A: {hand: [Memnite]}
  B: {hand: [Remove Soul], mana: "{U}{U}"}
script:
  - {cast: Memnite}
  - {cast: Remove Soul, targets: [Memnite], by: B}
  - resolve: all
  - always: [{card: Memnite, zone: graveyard}]
---
name: Negative power lowers a total
rulings: [6e5f29cce0]
players:
  A: {battlefield: [Dragon-Scarred Bear, Craw Wurm, Memnite], mana: "{G}{G}"}
  B: {hand: [Jace's Scrutiny], mana: "{U}{U}"}
script:
  - always: [{legal: {activate: Dragon-Scarred Bear}}]
  - {cast: Jace's Scrutiny, targets: [Memnite], by: B}
  - resolve: all
  - always: [{illegal: {activate: Dragon-Scarred Bear}}]
---
name: Time Lord is one creature type
rulings: [16ec56e80a]
players:
  A: {battlefield: ["Jenny, Generated Anomaly"]}
  B: {}
script:
  - always: [{card: "Jenny, Generated Anomaly", has: [Time Lord, Soldier]}]
---
name: Equip is an activated ability
rulings: [954c6e31f9]
players:
  A: {battlefield: [Null Rod, Bonesplitter, Grizzly Bears], mana: "{W}"}
  B: {}
script:
  - always: [{illegal: {activate: Bonesplitter}}]
---
name: A token's owner is its creator
rulings: [d5275f9c2a]
players:
  A: {hand: [Raise the Alarm, Brand], mana: "{W}{W}{R}"}
  B: {hand: [Ray of Command], mana: "{U}{U}{U}{U}"}
script:
  - {cast: Raise the Alarm}
  - resolve: all
  - {cast: Ray of Command, by: B}
  - resolve: all
  - {cast: Brand}
  - resolve: all
  - always: [{token: true, controller: A, count: 2}]
