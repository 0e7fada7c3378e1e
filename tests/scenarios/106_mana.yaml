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
