# Cascade, discover, miracle and storm.
name: X is zero for a cascaded spell
rulings: [01ac337aa7]
players:
  A: {library: [Blaze], mana: "{R}{R}{R}{W}{G}{G}{G}{G}{G}", hand: [Enlisted Wurm]}
  B: {}
script:
  - {cast: Enlisted Wurm}
  - resolve: top
  - possibly: [{card: Blaze, zone: stack, x: 0}]
  - resolve: all
  - always: [{player: B, life: 20}, {player: A, life: 20}]
---
name: Cascade compares mana values, whatever was paid
rulings: [373235a15c]
players:
  A:
    battlefield: [Sphere of Resistance]
    library: [Craw Wurm, Hill Giant]
    mana: "{G}{W}{G}{G}{G}{G}{G}{G}{G}"
    hand: [Enlisted Wurm]
  B: {}
script:
  - {cast: Enlisted Wurm}
  - resolve: top
  - never: [{card: Craw Wurm, zone: stack}]
  - possibly: [{card: Hill Giant, zone: stack}]
---
name: Cascade outlives its countered spell
rulings: [8a83c9d084]
players:
  A: {library: [Grizzly Bears], hand: [Enlisted Wurm], mana: "{W}{G}{G}{G}{G}{G}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Enlisted Wurm}
  - {cast: Counterspell, targets: [Enlisted Wurm], by: B}
  - resolve: all
  - always: [{card: Enlisted Wurm, zone: graveyard}]
  - possibly: [{card: Grizzly Bears}]
---
name: A cascaded spell resolves first
rulings: [acd60f054a]
players:
  A: {library: [Grizzly Bears], hand: [Enlisted Wurm], mana: "{W}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Enlisted Wurm}
  - resolve: top
  - given: [{card: Grizzly Bears, zone: stack}]
  - resolve: top
  - always: [{card: Grizzly Bears}, {card: Enlisted Wurm, zone: stack}]
---
name: Declining a cascade still moves the cards
rulings: [4f3bb4259b]
players:
  A:
    library: [Forest, Grizzly Bears, Shock]
    hand: [Enlisted Wurm, Reach Through Mists]
    mana: "{W}{U}{G}{G}{G}{G}{G}"
  B: {}
script:
  - {cast: Enlisted Wurm}
  - resolve: all
  - given: [{card: Grizzly Bears, zone: library}]
  - {cast: Reach Through Mists}
  - resolve: all
  - always: [{card: Shock, zone: hand}]
---
name: Cascade adds a split card's halves, and casts one
rulings: [6187a75bed]
players:
  A: {library: [Fire // Ice, Wear // Tear], hand: [Bloodbraid Elf], mana: "{R}{R}{R}{G}"}
  B: {battlefield: [Bonesplitter, Glorious Anthem]}
script:
  - {cast: Bloodbraid Elf}
  - resolve: all
  - always: [{card: Fire, zone: library}]
  - possibly: [{card: Bonesplitter, zone: graveyard}]
  - possibly: [{card: Glorious Anthem, zone: graveyard}]
  - never: [{card: Bonesplitter, zone: graveyard}, {card: Glorious Anthem, zone: graveyard}]
---
name: Cascade can't cast a dearer face of the card that it finds
rulings: [8d21f1db88]
players:
  A: {library: [Landscape Painter], hand: [Bloodbraid Elf], mana: "{R}{R}{R}{G}"}
  B: {}
script:
  - {cast: Bloodbraid Elf}
  - resolve: top
  - possibly: [{card: Landscape Painter, zone: stack}]
  - never: [{card: Vibrant Idea, zone: stack}]
---
name: A discovered card is cast or kept, never left
rulings: [99ea8c4427]
players:
  A: {battlefield: [Primordial Gnawer], library: [Forest, Grizzly Bears], hand: [Murder], mana: "{B}{B}{B}"}
  B: {}
script:
  - {cast: Murder, targets: [Primordial Gnawer]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Grizzly Bears}]
  - possibly: [{card: Grizzly Bears, zone: hand}]
---
name: A discovered spell without a target goes to the hand
rulings: [90390e77d1]
players:
  A: {battlefield: [Primordial Gnawer], library: [Naturalize], hand: [Murder], mana: "{B}{B}{B}"}
  B: {}
script:
  - {cast: Murder, targets: [Primordial Gnawer]}
  - resolve: all
  - always: [{card: Naturalize, zone: hand}]
---
name: Discover casts only the face that is cheap enough
rulings: [d9e92bc208]
players:
  A: {battlefield: [Primordial Gnawer], library: [Flaxen Intruder, Forest], hand: [Murder], mana: "{B}{B}{B}"}
  B: {}
script:
  - {cast: Murder, targets: [Primordial Gnawer]}
  - resolve: all
  - possibly: [{card: Flaxen Intruder}]
  - always: [{token: true, count: 0}]
---
name: Only the first of several draws is a miracle
rulings: [0cb05459a5]
players:
  A: {library: [Forest, Zephyrim], mana: "{W}{W}{U}{U}{U}", hand: [Divination]}
  B: {}
script:
  - {cast: Divination}
  - resolve: all
  - always: [{card: Zephyrim, zone: hand}]
---
name: A miracle works on an opponent's turn, and only then and there
rulings: [0f9f54ebb0, bf46370566, ac2fc57717, 33d4b42358]
turn: {player: B}
players:
  A: {library: [Zephyrim], mana: "{W}{W}{U}", hand: [Reach Through Mists]}
  B: {}
script:
  - {cast: Reach Through Mists}
  - resolve: all
  - possibly: [{card: Zephyrim}]
  - given: [{card: Zephyrim, zone: hand}]
  - always: [{illegal: {cast: Zephyrim}}]
---
name: A miracle that leaves the hand can't be cast
rulings: [755b454d02]
players:
  A: {battlefield: [Putrid Imp], library: [Zephyrim], mana: "{W}{W}{U}", hand: [Reach Through Mists]}
  B: {}
script:
  - {cast: Reach Through Mists}
  - resolve: top
  - given: [{zone: stack, count: 1}]
  - {activate: Putrid Imp}
  - resolve: all
  - always: [{card: Zephyrim, zone: graveyard}]
---
name: A card put into the hand is no miracle
rulings: [f353546d97]
players:
  A: {graveyard: [Zephyrim], mana: "{W}{W}{B}", hand: [Raise Dead]}
  B: {}
script:
  - {cast: Raise Dead, targets: [Zephyrim]}
  - resolve: all
  - always: [{card: Zephyrim, zone: hand}]
---
name: Countering the storm trigger stops the copies
rulings: [543beb2e3c]
players:
  A: {hand: [Memnite, Grapeshot], mana: "{R}{R}"}
  B: {hand: [Stifle], mana: "{U}"}
script:
  - {cast: Memnite}
  - resolve: all
  - {cast: Grapeshot, targets: [B]}
  - {cast: Stifle, by: B}
  - resolve: all
  - always: [{player: B, life: 19}]
---
name: Countering a storm spell leaves its copies
rulings: [c33f0cb3bf]
players:
  A: {hand: [Memnite, Grapeshot], mana: "{R}{R}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Memnite}
  - resolve: all
  - {cast: Grapeshot, targets: [B]}
  - {cast: Counterspell, targets: [Grapeshot], by: B}
  - resolve: all
  - possibly: [{player: B, life: 19}]
  - never: [{player: B, life: 18}]
---
name: Storm doesn't count earlier copies
rulings: [500a78f922]
players:
  A: {hand: [Memnite, 2 Grapeshot], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Memnite}
  - resolve: all
  - {cast: Grapeshot, targets: [B]}
  - resolve: all
  - given: [{player: B, life: 18}]
  - {cast: Grapeshot, targets: [B]}
  - resolve: all
  - possibly: [{player: B, life: 15}]
  - never: [{player: B, life: 14}]
---
name: Storm counts countered and flashed-back spells, and each copy aims alone
rulings: [158501c32c, bf7e6c38ef]
players:
  A: {graveyard: [Think Twice], hand: [Grapeshot], mana: "{U}{U}{U}{U}{R}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Think Twice, using: [flashback]}
  - {cast: Counterspell, targets: [Think Twice], by: B}
  - resolve: all
  - {cast: Grapeshot, targets: [B]}
  - resolve: all
  - possibly: [{player: B, life: 17}]
  - possibly: [{player: B, life: 18}, {player: A, life: 19}]
  - never: [{player: B, life: 16}]
