# Semblance Anvil: a linked ability and the total cost of a spell.
name: Sharing two card types saves no more than sharing one
rules: ["601.2f", "607.2a"]
rulings: ["233d3910d0"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, Mountain]
    exile: [{card: Ornithopter, exiled_with: anvil}]
    hand: [Juggernaut]
  B: {}
script:
  - always: [{cost: {cast: Juggernaut}, is: "{2}"}, {illegal: {cast: Juggernaut}}]
---
name: The discount reaches a kicker cost
rules: ["601.2f", "702.33a"]
rulings: ["d91b5e9dda"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, 3 Mountain]
    exile: [{card: Shock, exiled_with: anvil}]
    hand: [Burst Lightning]
  B: {}
script:
  - always:
      - {cost: {cast: Burst Lightning, using: [kicker]}, is: "{2}{R}"}
      - {cost: {cast: Burst Lightning, using: []}, is: "{R}"}
  - {cast: Burst Lightning, using: [kicker], targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 16}]
---
name: The discount reaches an evoke cost
rules: ["601.2f", "702.74a"]
rulings: ["d91b5e9dda"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, Island]
    exile: [{card: Grizzly Bears, exiled_with: anvil}]
    hand: [Mulldrifter]
  B: {}
script:
  - always:
      - {cost: {cast: Mulldrifter, using: [evoke]}, is: "{U}"}
      - {cost: {cast: Mulldrifter, using: []}, is: "{2}{U}"}
      - {illegal: {cast: Mulldrifter, using: []}}
  - {cast: Mulldrifter, using: [evoke]}
  - resolve: all
  - outcomes: 1
  - always: [{card: Mulldrifter, zone: graveyard}, {zone: hand, owner: A, count: 2}]
---
name: Lodestone Golem's tax is added before the discount comes off
rules: ["601.2f"]
rulings: ["d91b5e9dda"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, Mountain]
    exile: [{card: Shock, exiled_with: anvil}]
    hand: [Lightning Bolt, Lava Spike]
  B: {battlefield: [Lodestone Golem]}
script:
  - always:
      - {cost: {cast: Lightning Bolt}, is: "{R}"}
      - {legal: {cast: Lightning Bolt}}
      - {cost: {cast: Lava Spike}, is: "{1}{R}"}
      - {illegal: {cast: Lava Spike}}
---
name: You can't turn the discount down
rules: ["601.2f"]
rulings: ["c78169df90"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}]
    mana: "{R}{R}{R}{R}"
    exile: [{card: Grizzly Bears, exiled_with: anvil}]
    hand: [Hill Giant]
  B: {}
script:
  - cast: Hill Giant
  - outcomes: 1
  - always: [{player: A, mana: "{R}{R}"}]
---
name: The discount pays for part of Blaze's X
rules: ["601.2f", "107.3a"]
rulings: ["426c26bd53"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, 4 Mountain]
    exile: [{card: Divination, exiled_with: anvil}]
    hand: [Blaze]
  B: {}
script:
  - always: [{cost: {cast: Blaze, x: 5}, is: "{3}{R}"}, {illegal: {cast: Blaze, x: 6}}]
  - {cast: Blaze, x: 5, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 15}]
---
name: The discount pays for Drain Life's X, though that X takes only black mana
rules: ["601.2f", "107.3a"]
rulings: ["426c26bd53"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, Swamp, 2 Mountain]
    exile: [{card: Divination, exiled_with: anvil}]
    hand: [Drain Life]
  B: {}
script:
  # The Swamp pays {B} and a Mountain pays {1}. A third point of X would need a second Swamp.
  - always: [{illegal: {cast: Drain Life, x: 3}}]
  - {cast: Drain Life, x: 2, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 22}, {player: B, life: 18}]
---
name: Coloured symbols are never discounted
rules: ["601.2f", "118.7a"]
rulings: ["5e44d91e60"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, Island]
    exile: [{card: Shock, exiled_with: anvil}]
    hand: [Think Twice, Counterspell, Lightning Bolt]
  B: {}
script:
  - always:
      - {cost: {cast: Think Twice}, is: "{U}"}
      - {cost: {cast: Lightning Bolt}, is: "{R}"}
      - {illegal: {cast: Lightning Bolt}}
  - cast: Think Twice
  - outcomes: 1
  - always: [{card: Island, tapped: true}, {cost: {cast: Counterspell}, is: "{U}{U}"}]
---
name: Kindred and instant are card types, and Goblin is not
rules: ["205.2a", "601.2f"]
rulings: ["c8fa571059"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}]
    exile: [{card: Tarfire, exiled_with: anvil}]
    hand: [Bitterblossom, Lightning Strike, Goblin Piker, Glorious Anthem]
  B: {}
script:
  - always:
      - {cost: {cast: Bitterblossom}, is: "{B}"}
      - {cost: {cast: Lightning Strike}, is: "{R}"}
      - {cost: {cast: Goblin Piker}, is: "{1}{R}"}
      - {cost: {cast: Glorious Anthem}, is: "{1}{W}{W}"}
---
name: Planeswalker is a card type, and legendary is not
rules: ["205.2a", "205.4a"]
rulings: ["c8fa571059"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}]
    exile: [{card: Jace Beleren, exiled_with: anvil}]
    hand: [Garruk Wildspeaker, Oath of Jace]
  B: {}
script:
  - always: [{cost: {cast: Garruk Wildspeaker}, is: "{G}{G}"}, {cost: {cast: Oath of Jace}, is: "{2}{U}"}]
---
name: Artifact, enchantment and creature each count on their own
rules: ["205.2a", "601.2f"]
rulings: ["c8fa571059"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: first}, {card: Semblance Anvil, id: second}]
    exile: [{card: Sol Ring, exiled_with: first}, {card: Nyxborn Courser, exiled_with: second}]
    hand: [Jayemdae Tome, Glorious Anthem, Hill Giant, Divination]
  B: {}
script:
  - always:
      - {cost: {cast: Jayemdae Tome}, is: "{2}"}
      - {cost: {cast: Glorious Anthem}, is: "{W}{W}"}
      - {cost: {cast: Hill Giant}, is: "{1}{R}"}
      - {cost: {cast: Divination}, is: "{2}{U}"}
---
name: Imprinting is optional, takes no land, and helps only you
rules: ["607.2a", "603.5"]
players:
  A: {battlefield: [3 Mountain], hand: [Semblance Anvil, Shock, Forest, Hill Giant]}
  B: {hand: [Lightning Strike]}
script:
  - cast: Semblance Anvil
  - resolve: all
  - outcomes: 3
  - never: [{card: Forest, zone: exile}]
  - possibly: [{zone: exile, count: 0}, {cost: {cast: Hill Giant}, is: "{3}{R}"}]
  - possibly: [{card: Hill Giant, zone: exile}]
  - given: [{card: Shock, zone: exile}]
  - always: [{cost: {cast: Hill Giant}, is: "{3}{R}"}, {cost: {cast: Lightning Strike, by: B}, is: "{1}{R}"}]
