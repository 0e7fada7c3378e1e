# Keywords that cast a card from somewhere other than the hand, or at another time.
name: Cascade casts the first cheaper nonland card, and buries the rest
rules: ["702.85a"]
players:
  A: {battlefield: [2 Mountain, 2 Forest], hand: [Bloodbraid Elf], library: [Forest, Hill Giant, Grizzly Bears, Shock]}
  B: {}
script:
  - {cast: Bloodbraid Elf}
  - resolve: top
  - outcomes: 2
  - possibly: [{card: Grizzly Bears, zone: stack}, {card: Bloodbraid Elf, zone: stack}]
  - always: [{zone: exile, count: 0}, {card: Hill Giant, zone: library}]
  - until: {turn: 3, step: main1}
  - always: [{card: Shock, zone: hand}]
---
name: Cascade that finds nothing puts the library back
rules: ["702.85a"]
players:
  A: {battlefield: [2 Mountain, 2 Forest], hand: [Bloodbraid Elf], library: [Forest, Hill Giant]}
  B: {}
script:
  - {cast: Bloodbraid Elf}
  - resolve: all
  - outcomes: 1
  - always: [{zone: library, owner: A, count: 2}]
---
name: A discovered card is cast or put into the hand
rules: ["701.57a"]
players:
  A: {battlefield: [4 Mountain], hand: [Geological Appraiser], library: [Hill Giant, Gray Ogre, Shock]}
  B: {}
script:
  - {cast: Geological Appraiser}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Gray Ogre}]
  - possibly: [{card: Gray Ogre, zone: hand}]
  - always: [{zone: library, owner: A, count: 2}]
---
name: A card with madness is cast as its trigger resolves, or goes to the graveyard
rules: ["702.35a"]
players:
  A: {battlefield: [Wild Mongrel, Mountain], hand: [Fiery Temper]}
  B: {}
cards:
  - {name: Wild Mongrel, cost: "{1}{G}", type: Creature — Dog, power: 2, toughness: 2, text: "Discard a card: This creature gets +1/+1 until end of turn."}
script:
  - {activate: Wild Mongrel}
  - always: [{card: Fiery Temper, zone: exile}, {illegal: {cast: Fiery Temper}}]
  - resolve: all
  - always: [{card: Fiery Temper, zone: graveyard}]
  - possibly: [{player: B, life: 17}, {card: Mountain, tapped: true}]
  - possibly: [{player: B, life: 20}, {card: Mountain, tapped: false}]
---
name: A miracle is only the first card drawn in a turn
rules: ["702.94a"]
players:
  A: {battlefield: [3 Island, 2 Mountain], hand: [Divination], library: [Thunderous Wrath, Thunderous Wrath]}
  B: {}
script:
  - {cast: Divination}
  - resolve: all
  - possibly: [{player: B, life: 15}]
  - possibly: [{card: Thunderous Wrath, zone: hand, count: 2}]
  - never: [{player: B, life: 10}]
---
name: A card is foretold on its owner's turn, and cast on a later one
rules: ["702.143a", "116.2h"]
players:
  A: {battlefield: [4 Island], hand: [2 Behold the Multiverse]}
  B: {}
script:
  - {special: Behold the Multiverse, using: [foretell]}
  - always: [{illegal: {cast: Behold the Multiverse}}, {card: Island, tapped: true, count: 2}]
  - until: {turn: 2, step: upkeep}
  - always:
      - {illegal: {special: Behold the Multiverse}}
      - {cost: {cast: Behold the Multiverse, using: [foretell]}, is: "{1}{U}"}
      - {legal: {cast: Behold the Multiverse, using: [foretell]}}
---
name: A plotted card is cast for nothing on a later turn, as a sorcery
rules: ["702.170a", "702.170d", "116.2k"]
players:
  A: {battlefield: [2 Mountain], hand: [Slickshot Show-Off]}
  B: {}
script:
  - {special: Slickshot Show-Off, using: [plot]}
  - always: [{illegal: {cast: Slickshot Show-Off}}]
  - until: {turn: 3, step: upkeep}
  - always: [{illegal: {cast: Slickshot Show-Off}}]
  - until: {step: main1}
  - {cast: Slickshot Show-Off}
  - always: [{card: Mountain, tapped: false, count: 2}]
---
name: A spell rebounds once, from the hand only
rules: ["702.88a"]
players:
  A: {battlefield: [3 Mountain], hand: [Staggershock]}
  B: {}
script:
  - {cast: Staggershock, targets: [B]}
  - resolve: all
  - always: [{card: Staggershock, zone: exile}]
  - until: {turn: 3, step: draw}
  - possibly: [{player: B, life: 16}, {card: Staggershock, zone: graveyard}]
  - never: [{player: B, life: 16}, {card: Staggershock, zone: exile}]
---
name: A spell whose target is gone doesn't rebound
rules: ["702.88a", "608.2b"]
players:
  A: {battlefield: [4 Mountain], hand: [Staggershock, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Staggershock, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Staggershock, zone: graveyard}]
---
name: Retrace takes a land card and returns to the graveyard, and jump-start exiles
rules: ["702.81a", "702.133a"]
players:
  A: {battlefield: [4 Mountain], hand: [Forest, Shock], graveyard: [Flame Jab, Direct Current]}
  B: {}
script:
  - {cast: Flame Jab, using: [retrace], targets: [B]}
  - resolve: all
  - always: [{card: Flame Jab, zone: graveyard}, {card: Forest, zone: graveyard}, {illegal: {cast: Flame Jab}}]
  - {cast: Direct Current, using: [jump-start], targets: [B]}
  - resolve: all
  - always: [{card: Direct Current, zone: exile}, {card: Shock, zone: graveyard}, {player: B, life: 17}]
---
name: Mayhem needs the card to have been discarded this turn
rules: ["702.187b"]
cards:
  - {name: Outlet, cost: "{0}", type: Artifact, text: "Discard a card: You gain 1 life."}
  - {name: Rioter, cost: "{5}", type: Creature — Ogre, power: 3, toughness: 3, text: "Mayhem {R}"}
players:
  A: {battlefield: [Outlet, Mountain], hand: [{card: Rioter, id: fresh}], graveyard: [{card: Rioter, id: old}]}
  B: {}
script:
  - {activate: Outlet}
  - resolve: all
  - always: [{legal: {cast: fresh, using: [mayhem]}}, {illegal: {cast: old}}]
  - until: {turn: 3, step: main1}
  - always: [{illegal: {cast: fresh}}]
---
name: Harmonize takes off the power of one tapped creature
rules: ["702.180a"]
cards:
  - {name: Refrain, cost: "{G}", type: Sorcery, text: "You gain 2 life.\nHarmonize {4}{G}"}
players:
  A: {battlefield: [2 Forest, Hill Giant, Grizzly Bears], graveyard: [Refrain]}
  B: {}
script:
  - {cast: Refrain, using: [harmonize]}
  - resolve: all
  - outcomes: 1
  - always: [{card: Hill Giant, tapped: true}, {card: Grizzly Bears, tapped: false}, {card: Refrain, zone: exile}]
---
name: A warped creature is exiled at the end step, and cast again on a later turn for its mana cost
rules: ["702.185a"]
cards:
  - {name: Drifter, cost: "{2}{R}", type: Creature — Alien, power: 3, toughness: 3, text: "Flash\nWarp {R}"}
players:
  A: {battlefield: [4 Mountain], hand: [Drifter]}
  B: {}
script:
  - {cast: Drifter, using: [warp]}
  - until: {step: end}
  - resolve: all
  - always: [{card: Drifter, zone: exile}, {illegal: {cast: Drifter}}]
  - until: {turn: 2, step: upkeep}
  - always: [{illegal: {cast: Drifter, using: [warp]}}]
  - {cast: Drifter}
  - until: {turn: 3, step: upkeep}
  - always: [{card: Drifter}]
---
name: An encoded card is cast again when its creature connects
rules: ["702.99a"]
cards:
  - {name: Whisper, cost: "{B}", type: Sorcery, text: "You gain 3 life.\nCipher"}
players:
  A: {battlefield: [Swamp, Grizzly Bears], hand: [Whisper]}
  B: {}
script:
  - {cast: Whisper}
  - resolve: all
  - outcomes: 2
  - given: [{card: Whisper, zone: exile}]
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - outcomes: 2
  - possibly: [{player: A, life: 26}]
  - always: [{card: Whisper, zone: exile, count: 1}]
---
name: Hideaway's card is played by the linked ability
rules: ["702.75a", "607.2a"]
cards:
  - {name: Cache, cost: "{0}", type: Artifact, text: "Hideaway 2\n{T}: You may play the exiled card without paying its mana cost if you control a Forest."}
players:
  A: {battlefield: [Forest], hand: [Cache], library: [Craw Wurm, Island, Shock]}
  B: {}
script:
  - {cast: Cache}
  - resolve: all
  - {activate: Cache}
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Craw Wurm}]
  - possibly: [{card: Island}]
---
name: An airbent card's owner may cast it for {2}
rules: ["701.65a"]
cards:
  - {name: Gust, cost: "{0}", type: Instant, text: Airbend target creature.}
players:
  A: {battlefield: [2 Plains], hand: [Gust]}
  B: {battlefield: [Craw Wurm, 2 Island]}
script:
  - {cast: Gust}
  - resolve: all
  - always: [{illegal: {cast: Craw Wurm}}]
  - until: {turn: 2, step: main1}
  - always: [{cost: {cast: Craw Wurm}, is: "{2}"}, {legal: {cast: Craw Wurm, by: B}}]
---
name: Suspend counts down, then casts the card for nothing
rules: ["702.62a", "116.2f"]
players:
  A: {battlefield: [Mountain], hand: [Rift Bolt]}
  B: {battlefield: [Mountain], hand: [{card: Rift Bolt, id: theirs}]}
script:
  - always: [{illegal: {special: theirs, using: [suspend]}}]
  - {special: Rift Bolt, using: [suspend]}
  - always: [{card: Rift Bolt, zone: exile, counters: {time: 1}}, {zone: stack, count: 0}]
  - until: {turn: 3, step: draw}
  - possibly: [{player: B, life: 17}, {card: Mountain, controller: A, tapped: false}]
  - possibly: [{card: Rift Bolt, zone: exile, counters: {time: 0}}]
---
name: A suspended creature has haste
rules: ["702.62a", "702.62b"]
turn: {number: 3, step: untap}
players:
  A: {exile: [{card: Durkwood Baloth, counters: {time: 1}}, {card: Rift Bolt}]}
  B: {}
script:
  - until: {step: main1}
  - given: [{card: Durkwood Baloth}]
  - always: [{legal: {attack: [Durkwood Baloth]}}, {card: Rift Bolt, zone: exile}]
---
name: A Ninja takes the place of an unblocked attacker
rules: ["702.49a", "702.49c"]
players:
  A: {battlefield: [2 Island, Grizzly Bears, Hill Giant], hand: [Ninja of the Deep Hours]}
  B: {}
  C: {battlefield: [Wall of Stone]}
script:
  - attack: [{creature: Grizzly Bears, defender: B}, {creature: Hill Giant, defender: C}]
  - always: [{illegal: {activate: Ninja of the Deep Hours}}]
  - block: [{creature: Wall of Stone, attacker: Hill Giant}]
  - {activate: Ninja of the Deep Hours}
  - resolve: all
  - outcomes: 1
  - always: [{card: Grizzly Bears, zone: hand}, {card: Ninja of the Deep Hours, tapped: true, attacking: B}]
---
name: Sneak casts a creature in the declare blockers step, attacking
rules: ["702.190a", "702.190b"]
cards:
  - {name: Shade, cost: "{5}", type: Creature — Ninja, power: 4, toughness: 4, text: "Sneak {0}"}
players:
  A: {battlefield: [Grizzly Bears], hand: [Shade]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - always: [{illegal: {cast: Shade}}]
  - block: []
  - {cast: Shade, using: [sneak]}
  - until: {step: main2}
  - always: [{player: B, life: 16}, {card: Shade, tapped: true}, {card: Grizzly Bears, zone: hand}]
---
name: Prowl needs damage from a creature that shares a type
rules: ["702.76a"]
cards:
  - {name: Cub, cost: "{5}", type: Creature — Bear, power: 1, toughness: 1, text: "Prowl {0}"}
  - {name: Thief, cost: "{5}", type: Creature — Rogue, power: 1, toughness: 1, text: "Prowl {0}"}
players:
  A: {battlefield: [Grizzly Bears], hand: [Cub, Thief]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - always: [{legal: {cast: Cub}}, {illegal: {cast: Thief}}]
---
name: Spells can be given cascade or improvise
rules: ["702.85a", "702.126a"]
cards:
  - {name: Nexus, cost: "{0}", type: Artifact, text: "Creature spells you cast have cascade.\nCreature spells you cast have improvise."}
players:
  A: {battlefield: [Nexus, Mountain], hand: [Goblin Piker, Lightning Strike], library: [Gray Ogre, Sol Ring]}
  B: {}
script:
  - always: [{illegal: {cast: Lightning Strike}}]
  - {cast: Goblin Piker}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Sol Ring}, {card: Nexus, tapped: true}]
---
name: Underworld Breach's escape takes three other cards
rules: ["702.138a"]
players:
  A: {battlefield: [Underworld Breach, 2 Mountain], graveyard: [Shock, 3 Forest]}
  B: {}
script:
  - {cast: Shock, using: [escape], targets: [B]}
  - resolve: all
  - always: [{zone: exile, count: 3}, {card: Shock, zone: graveyard}, {illegal: {cast: Shock}}]
---
name: A companion is fetched for {3}, as a sorcery
rules: ["702.139a", "116.2g"]
players:
  A: {battlefield: [3 Plains], command: [{card: Lurrus of the Dream-Den, designations: [companion]}]}
  B: {}
script:
  - always: [{illegal: {cast: Lurrus of the Dream-Den}}]
  - {special: Lurrus of the Dream-Den}
  - always: [{card: Lurrus of the Dream-Den, zone: hand}, {tapped: true, count: 3}]
---
name: With Rest in Peace, the caster picks whether buyback applies
rules: ["616.1", "702.27a"]
players:
  A: {battlefield: [6 Island], hand: [Whispers of the Muse]}
  B: {battlefield: [Rest in Peace]}
script:
  - {cast: Whispers of the Muse, using: [buyback]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Whispers of the Muse, zone: hand}]
  - possibly: [{card: Whispers of the Muse, zone: exile}]
---
name: An effect on another player's graveyard leaves rebound alone
rules: ["616.1", "702.88a"]
players:
  A: {battlefield: [3 Mountain, Leyline of the Void], hand: [Staggershock]}
  B: {}
script:
  - {cast: Staggershock, targets: [B]}
  - resolve: all
  - outcomes: 1
