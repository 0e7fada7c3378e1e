# Double-faced and meld cards, battles, and day and night.
name: A modal card put onto the battlefield shows its front
rulings: [47775ed746]
players:
  A: {battlefield: [{card: Mistgate Pathway, id: it}], hand: [Flicker], mana: "{W}{W}"}
  B: {}
script:
  - {cast: Flicker, targets: [it]}
  - resolve: all
  - always: [{card: Hengegate Pathway}, {card: Mistgate Pathway, count: 0}]
---
name: A modal card's mana value is that of the face in view
rulings: [a3b8218458]
players:
  A: {hand: [{card: Kazandu Mammoth, id: it}]}
  B: {}
script:
  - always: [{id: it, zone: hand, mana_value: 3}]
  - {play: Kazandu Valley}
  - always: [{id: it, mana_value: 0}]
---
name: Leave to play a modal card covers either face
rulings: [62d54d1424, b0d988d880]
players:
  A: {library: [Kazandu Mammoth], hand: [Act on Impulse], mana: "{R}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Act on Impulse}
  - resolve: all
  - always: [{legal: {play: Kazandu Valley}}, {legal: {cast: Kazandu Mammoth}}]
---
name: Leave to play lands from the graveyard reaches a land face only
rulings: [b0d988d880, 819a55be64]
players:
  A: {battlefield: [Crucible of Worlds], graveyard: [Kazandu Mammoth], mana: "{G}{G}{G}"}
  B: {}
script:
  - always: [{legal: {play: Kazandu Valley}}, {illegal: {cast: Kazandu Mammoth}}]
---
name: A land face isn't a land card in the hand
rulings: [ab2029316c]
players:
  A: {hand: [Revitalizing Repast, Growth Spiral], mana: "{U}{G}"}
  B: {}
script:
  - {cast: Growth Spiral}
  - resolve: all
  - always: [{card: Revitalizing Repast, zone: hand}, {card: Old-Growth Grove, count: 0}]
---
name: Each face of a modal card has its own timing
rulings: [24e3281b0b]
turn: {step: upkeep}
players:
  A: {battlefield: [Grizzly Bears], hand: [Revitalizing Repast // Old-Growth Grove], mana: "{B}"}
  B: {}
script:
  - always: [{legal: {cast: Revitalizing Repast}}, {illegal: {play: Old-Growth Grove}}]
---
name: A back face has its own types and its front's mana value
rulings: [bb60223055, ec26954215, 165eb81a59]
players:
  A: {battlefield: [{card: Magicked Card, id: it}], hand: [Naturalize], mana: "{G}{G}"}
  B: {}
script:
  - always: [{id: it, mana_value: 4, has: [artifact], lacks: [enchantment]}]
  - {cast: Naturalize, targets: [it]}
  - resolve: all
  - always: [{id: it, zone: graveyard, has: [enchantment], lacks: [artifact]}]
---
name: A double-faced card comes back front face up
rulings: [3d92373755]
players:
  A: {battlefield: [{card: Magicked Card, id: it}], hand: [Flicker], mana: "{W}{W}"}
  B: {}
script:
  - {cast: Flicker, targets: [it]}
  - resolve: all
  - always: [{card: "Sidequest: Card Collection"}, {card: Magicked Card, count: 0}]
---
name: A token copy of a back face enters as that face
rulings: [efbce0fdee]
players:
  A: {battlefield: [{card: Magicked Card, id: it}, Grizzly Bears], hand: [Cackling Counterpart], mana: "{U}{U}{U}"}
  B: {}
script:
  - {activate: it}
  - resolve: all
  - {cast: Cackling Counterpart, using: [], targets: [it]}
  - resolve: all
  - always: [{card: Magicked Card, token: true}]
---
name: Crafting can exile a token
rulings: [b70a36bc63]
players:
  A: {battlefield: [Oteclan Landmark, {token: Treasure, tapped: true}], mana: "{W}{W}{W}"}
  B: {}
script:
  - {activate: Oteclan Landmark}
  - resolve: all
  - always: [{card: Oteclan Levitator}, {token: true, count: 0}]
---
name: A single-faced copy of a craft card stays in exile
rulings: [eb325c8a5d]
players:
  A: {battlefield: [{card: Oteclan Landmark, really: Sculpting Steel}], graveyard: [Bonesplitter], mana: "{W}{W}{W}"}
  B: {}
script:
  - {activate: Oteclan Landmark}
  - resolve: all
  - always: [{card: Sculpting Steel, zone: exile}, {card: Oteclan Levitator, count: 0}]
---
name: A spell from each player doesn't turn a werewolf back
rulings: [bdb95490e1]
players:
  A: {battlefield: [Branded Howler, 3 Mountain], hand: [3 Shock]}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [B], by: A}
  - {cast: Shock, targets: [A], by: B}
  - resolve: all
  - until: {turn: 2, step: draw}
  - always: [{card: Branded Howler}]
  - {cast: Shock, targets: [B], by: A}
  - {cast: Shock, targets: [B], by: A}
  - resolve: all
  - until: {turn: 3, step: draw}
  - always: [{card: Convicted Killer}]
---
name: A werewolf counts spells cast before it arrived
rulings: [dc4f135aba]
players:
  A: {graveyard: [Convicted Killer], hand: [Zombify], mana: "{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Zombify, targets: [Convicted Killer]}
  - resolve: all
  - until: {turn: 2, step: draw}
  - always: [{card: Convicted Killer}]
  - until: {turn: 3, step: draw}
  - always: [{card: Branded Howler}]
---
name: The game becomes day, then night, then day, before untapping
rulings: [0a3a2fe8db, 6a566e12f5, dc720becae, 03d27f1502]
players:
  A: {hand: [Tavern Ruffian // Tavern Smasher, 2 Shock], battlefield: [6 Mountain]}
  B: {}
script:
  - {cast: Tavern Ruffian}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - always: [{card: Tavern Ruffian}]
  - until: {turn: 3, step: upkeep}
  - always: [{card: Tavern Smasher}, {zone: stack, count: 0}]
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 4, step: upkeep}
  - always: [{card: Tavern Ruffian}]
---
name: A daybound spell cast at night enters as its back
rulings: [483aa5862f]
turn: {daytime: night}
players:
  A: {battlefield: [Garruk's Packleader], hand: [Tavern Ruffian // Tavern Smasher], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Tavern Ruffian}
  - always: [{card: Tavern Ruffian, zone: stack}]
  - resolve: all
  - always: [{card: Tavern Smasher}]
  - possibly: [{zone: hand, owner: A, count: 1}]
---
name: A daybound card reanimated at night enters as its back
rulings: [9d7e753717]
turn: {daytime: night}
players:
  A: {graveyard: [Tavern Ruffian], hand: [Zombify], mana: "{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Zombify, targets: [Tavern Ruffian]}
  - resolve: all
  - always: [{card: Tavern Smasher}]
---
name: The first day is no change
rulings: [afc27abb04]
players:
  A: {hand: [Firmament Sage], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Firmament Sage}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 0}]
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A Siege enters with its defense, and any-target damage removes it
rulings: [9fc61d1a8c, 30d924daab, cb566e54e7]
players:
  A: {hand: [Invasion of Dominaria // Serra Faithkeeper, Shock], mana: "{W}{W}{W}{R}"}
  B: {}
script:
  - {cast: Invasion of Dominaria}
  - resolve: all
  - always: [{card: Invasion of Dominaria, counters: {defense: 5}}]
  - {cast: Shock, targets: [Invasion of Dominaria]}
  - resolve: all
  - always: [{card: Invasion of Dominaria, counters: {defense: 3}}]
---
name: Only a Siege's protector blocks for it, and can't attack it
rulings: [d461895123, f3eab0b441, 9de7bc4abf]
players:
  A: {battlefield: [{card: Invasion of Dominaria, protector: B}, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Craw Wurm]}
script:
  - attack: [{creature: Grizzly Bears, defender: Invasion of Dominaria}]
  - always:
      - {legal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}
      - {illegal: {block: [{creature: Craw Wurm, attacker: Grizzly Bears}]}}
  - until: {turn: 2, step: main1}
  - always: [{illegal: {attack: [{creature: Hill Giant, defender: Invasion of Dominaria}]}}]
  - until: {turn: 3, step: main1}
  - attack: [{creature: Craw Wurm, defender: Invasion of Dominaria}]
  - always: [{illegal: {block: [{creature: Grizzly Bears, attacker: Craw Wurm}]}}]
---
name: Losing all defense counters offers the back face
rulings: [6ee3753a85]
players:
  A: {battlefield: [Invasion of Dominaria, Vampire Hexmage]}
  B: {}
script:
  - {activate: Vampire Hexmage, targets: [Invasion of Dominaria]}
  - resolve: all
  - possibly: [{card: Serra Faithkeeper}]
  - possibly: [{card: Invasion of Dominaria, zone: exile}]
  - never: [{card: Invasion of Dominaria, zone: graveyard}]
---
name: A battle's copy enters with its defense, and a single-faced one stays in exile
rulings: [2306a29acf, cb566e54e7]
players:
  A:
    battlefield: [{card: Invasion of Dominaria, id: real, counters: {defense: 1}}, Vampire Hexmage]
    hand: [Clever Impersonator]
    mana: "{U}{U}{U}{U}"
  B: {}
script:
  - {cast: Clever Impersonator}
  - resolve: all
  - given: [{card: Invasion of Dominaria, counters: {defense: 5}}]
  - {activate: Vampire Hexmage, targets: [{card: Invasion of Dominaria, counters: {defense: 5}}]}
  - resolve: all
  - always: [{card: Clever Impersonator, zone: exile}, {card: Serra Faithkeeper, count: 0}]
---
name: A Siege that never had counters is just put into the graveyard
rulings: [450b01638c, d4b5a6bc6f]
players:
  A: {battlefield: [{card: Invasion of Dominaria, counters: {defense: 0}}]}
  B: {}
script:
  - resolve: all
  - always: [{card: Invasion of Dominaria, zone: graveyard}, {card: Serra Faithkeeper, count: 0}]
---
name: A protector who gains the Siege picks another
rulings: [f38cf49257]
turn: {player: B}
players:
  A: {battlefield: [{card: Invasion of Dominaria, protector: B}]}
  B: {battlefield: [Grizzly Bears], hand: [Confiscate], mana: "{U}{U}{U}{U}{U}{U}"}
script:
  - {cast: Confiscate, targets: [Invasion of Dominaria], by: B}
  - resolve: all
  - always:
      - {card: Invasion of Dominaria, controller: B}
      - {legal: {attack: [{creature: Grizzly Bears, defender: Invasion of Dominaria}]}}
---
name: A battle gets a new protector when its own leaves
rulings: [b95e9ff09f]
players:
  A: {battlefield: [{card: Invasion of Dominaria, protector: B}, Grizzly Bears], hand: [Shock], mana: "{R}"}
  B: {life: 2}
  C: {battlefield: [Hill Giant]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - attack: [{creature: Grizzly Bears, defender: Invasion of Dominaria}]
  - always: [{legal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}]
---
name: Melding makes one new object of two cards
rulings: [c0172ca960, c7cc70ee84, 3efd41db55, b84c632e7c]
turn: {step: untap}
players:
  A:
    battlefield: [{card: "Titania, Voice of Gaea", counters: {"+1/+1": 1}}, "Argoth, Sanctum of Nature", Wastes]
    graveyard: [4 Forest]
  B: {}
script:
  - until: upkeep
  - resolve: all
  - always:
      - {card: "Titania, Gaea Incarnate", power: 5, toughness: 5, mana_value: 3, colors: [G], lacks: [land]}
      - {card: "Titania, Voice of Gaea", count: 0}
      - {card: "Argoth, Sanctum of Nature", count: 0}
---
name: Both cards of a melded creature die
rulings: [9949b16999, b14c9fb546]
turn: {step: untap}
players:
  A: {battlefield: ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature", Wastes], graveyard: [4 Forest]}
  B: {hand: [Murder], battlefield: [3 Swamp]}
script:
  - until: upkeep
  - resolve: all
  - {cast: Murder, by: B}
  - resolve: all
  - always:
      - {card: "Titania, Voice of Gaea", zone: graveyard}
      - {card: "Argoth, Sanctum of Nature", zone: graveyard, has: [land]}
      - {card: "Titania, Gaea Incarnate", zone: graveyard, count: 0}
---
name: A token can't meld
rulings: [cd7b612eaf]
turn: {step: untap}
players:
  A:
    battlefield: ["Titania, Voice of Gaea", {card: "Argoth, Sanctum of Nature", token: true}, Wastes]
    graveyard: [4 Forest]
  B: {}
script:
  - until: upkeep
  - resolve: all
  - always: [{card: "Titania, Voice of Gaea", zone: exile}, {card: "Titania, Gaea Incarnate", count: 0}]
---
name: One of two partners melds
rulings: [065cfe2b25]
turn: {step: untap}
players:
  A: {battlefield: ["Titania, Voice of Gaea", "2 Argoth, Sanctum of Nature", Wastes], graveyard: [4 Forest]}
  B: {}
script:
  - until: upkeep
  - resolve: all
  - always: [{card: "Titania, Gaea Incarnate"}, {card: "Argoth, Sanctum of Nature", count: 1}]
---
name: A flickered melded creature comes back as both cards
rulings: [f1cbe335b8]
turn: {step: untap}
players:
  A:
    battlefield: ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature", Wastes, Plains]
    graveyard: [4 Forest]
    hand: [Cloudshift]
  B: {}
script:
  - until: upkeep
  - resolve: all
  - {cast: Cloudshift}
  - resolve: all
  - always:
      - {card: "Titania, Voice of Gaea"}
      - {card: "Argoth, Sanctum of Nature"}
      - {card: "Titania, Gaea Incarnate", count: 0}
---
name: A copy of a melded creature has mana value zero
rulings: [c7cc70ee84]
turn: {step: untap}
players:
  A:
    battlefield: ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature", Wastes, 4 Island]
    graveyard: [4 Forest]
    hand: [Clone]
  B: {hand: [Ray of Command], battlefield: [4 Island]}
script:
  - until: upkeep
  - resolve: all
  - until: main1
  - {cast: Ray of Command, by: B}
  - resolve: all
  - {cast: Clone}
  - resolve: all
  - possibly: [{card: "Titania, Gaea Incarnate", controller: A, mana_value: 0}]
  - never: [{card: "Titania, Gaea Incarnate", controller: A, mana_value: 3}]
