name: What was exiled until a permanent leaves comes back without the stack
rules: ["610.3"]
rulings: ["9398525c07"]
players:
  A: {battlefield: [3 Plains], hand: [Banisher Priest]}
  B: {battlefield: [{card: Hill Giant, counters: {"+1/+1": 1}}, Mountain], hand: [Shock]}
script:
  - cast: Banisher Priest
  - resolve: all
  - always: [{card: Hill Giant, zone: exile}]
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: top
  - always: [{card: Hill Giant, controller: B, power: 3}, {zone: stack, count: 0}]
---
name: Nothing is exiled if the source has left first
rules: [610.3b]
rulings: ["5142502402"]
players: {A: {battlefield: [3 Plains], hand: [Banisher Priest]}, B: {battlefield: [{card: Hill Giant, tapped: true}, Mountain], hand: [Shock]}}
script:
  - cast: Banisher Priest
  - resolve: top
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - always: [{card: Hill Giant, tapped: true}]
---
name: The exiled card returns when the exiler's owner leaves the game
rules: ["610.3", 800.4a]
players:
  A: {life: 2, battlefield: [3 Plains], hand: [Banishing Light]}
  B: {battlefield: [Soul Warden]}
  C: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Banishing Light}
  - resolve: all
  - {cast: Shock, targets: [A]}
  - resolve: all
  - always: [{card: Soul Warden, controller: B}]
---
name: Each creature skips its own controller's next untap step
rules: ["502.3"]
players:
  A: {battlefield: [3 Island], hand: [Frost Breath]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {cast: Frost Breath, targets: [Hill Giant, Grizzly Bears]}
  - until: {turn: 4, step: upkeep}
  - always: [{has: [Creature], tapped: true, count: 2}]
  - until: {turn: 5, step: upkeep}
  - always: [{card: Hill Giant, tapped: false}, {card: Grizzly Bears, tapped: true}]
  - until: {turn: 6, step: upkeep}
  - always: [{card: Grizzly Bears, tapped: false}]
---
name: Sleep lasts through that player's next untap step only
rules: ["502.3"]
players: {A: {battlefield: [4 Island], hand: [Sleep]}, B: {battlefield: [Hill Giant]}}
script:
  - {cast: Sleep, targets: [B]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Hill Giant, tapped: true}]
  - until: {turn: 4, step: upkeep}
  - always: [{card: Hill Giant, tapped: false}]
---
name: An emblem outlives its planeswalker, and affects later creatures
rules: ["114.4", "611.3a"]
players:
  A: {battlefield: [{card: "Elspeth, Sun's Champion", counters: {loyalty: 7}}, 2 Forest], hand: [Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - {activate: "Elspeth, Sun's Champion", ability: "-7"}
  - resolve: all
  - cast: Grizzly Bears
  - until: {turn: 2, step: main1}
  - always: [{card: Grizzly Bears, power: 4, has: [flying]}, {card: Hill Giant, power: 3}]
---
name: Mirror Box spares only its controller, and only while it stays
rules: [704.5j]
rulings: ["75720cace9"]
players:
  A: {battlefield: [Mirror Box, 2 Oath of Jace]}
  B: {battlefield: [2 Oath of Jace, 2 Forest], hand: [Naturalize]}
script:
  - always: [{card: Oath of Jace, controller: A, count: 2}, {card: Oath of Jace, controller: B, count: 1}]
  - {cast: Naturalize, targets: [Mirror Box]}
  - resolve: all
  - always: [{card: Oath of Jace, controller: A, count: 1}]
---
name: Under Mirror Gallery both Oaths stay, and each scries
rules: [704.5j]
turn: {step: untap}
players: {A: {battlefield: [2 Oath of Jace, Jace Beleren, Flamespeaker Adept]}, B: {battlefield: [Mirror Gallery]}}
script:
  - until: {step: upkeep}
  - resolve: all
  - always: [{card: Flamespeaker Adept, power: 6}]
---
name: A second Oath of Chandra deals its damage whichever stays
rules: [704.5j]
players:
  A: {battlefield: [{card: Oath of Chandra, id: old}, Oath of Gideon, 2 Mountain], hand: [{card: Oath of Chandra, id: new}]}
  B: {battlefield: [Hill Giant, Oath of Chandra]}
script:
  - cast: new
  - resolve: all
  - outcomes: 2
  - always: [{card: Hill Giant, zone: graveyard}, {card: Oath of Chandra, count: 2}, {card: Oath of Gideon}]
---
name: Oath of Gideon adds a loyalty counter
rules: [306.5b, 614.1c]
players: {A: {battlefield: [Oath of Gideon, Oath of Ajani, 2 Island], hand: [Jace Beleren]}, B: {}}
script: [{cast: Jace Beleren}, {resolve: all}, {always: [{card: Jace Beleren, counters: {loyalty: 4}}]}]
---
name: Buyback is part of the total cost, and returns the card only if it resolves
rules: [702.27a, 601.2f]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, 8 Island]
    exile: [{card: Shock, exiled_with: anvil}]
    hand: [Capsize]
  B: {battlefield: [Hill Giant, Mogg Fanatic]}
script:
  - always: [{cost: {cast: Capsize, using: [buyback]}, is: "{2}{U}{U}"}, {cost: {cast: Capsize, using: []}, is: "{U}{U}"}]
  - {cast: Capsize, using: [buyback], targets: [Hill Giant]}
  - resolve: all
  - {cast: Capsize, using: [buyback], targets: [Mogg Fanatic]}
  - {activate: Mogg Fanatic, targets: [A]}
  - resolve: all
  - always: [{card: Capsize, zone: graveyard}, {card: Hill Giant, zone: hand}]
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
name: A blinked Anvil forgets its first card
rules: [607.2a, "400.7"]
cards:
  - name: Mimic Forge
    cost: "{1}"
    type: Artifact
    text: "Imprint — When this artifact enters, you may exile a nonland card from your hand.\nSpells you cast that share a card type with the exiled card cost {3} less to cast."
players:
  A:
    battlefield: [{card: Mimic Forge, id: forge}, 2 Plains]
    exile: [{card: Grizzly Bears, exiled_with: forge}]
    hand: [Flicker, Hill Giant, Lava Axe, Divination]
  B: {}
script:
  - always: [{cost: {cast: Hill Giant}, is: "{R}"}]
  - {cast: Flicker, targets: [forge]}
  - resolve: all
  - given: [{card: Divination, zone: exile}]
  - always: [{cost: {cast: Hill Giant}, is: "{3}{R}"}, {cost: {cast: Lava Axe}, is: "{1}{R}"}]
---
name: A card with splice is cast as usual, and so is an Arcane spell cast the plain way
rules: [702.47a]
players: {A: {battlefield: [3 Mountain], hand: [Glacial Ray, Lava Spike]}, B: {}}
script:
  - {cast: Lava Spike, using: [], targets: [B]}
  - {cast: Glacial Ray, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 15}]
---
name: Setting a life total gains or loses the difference
rules: ["119.5"]
cards: [{name: Level, cost: "{0}", type: Instant, text: "Target player's life total becomes 10."}]
players: {A: {life: 4, battlefield: [Ajani's Pridemate], hand: [2 Level]}, B: {}}
script:
  - {cast: Level, targets: [A]}
  - {cast: Level, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 10}, {player: B, life: 10}, {card: Ajani's Pridemate, power: 3}]
---
name: Wolfbear passes on its switched size, and the Human's own switch comes last
rules: [613.4b, 613.4d]
players:
  A:
    battlefield: [Exuberant Wolfbear, {card: Elite Vanguard, counters: {"+1/+1": 1}}, 3 Volcanic Island]
    hand: [2 Twisted Image, Kindled Fury]
  B: {}
script:
  - {cast: Kindled Fury, targets: [Exuberant Wolfbear]}
  - {cast: Twisted Image, targets: [Exuberant Wolfbear]}
  - {cast: Twisted Image, targets: [Elite Vanguard]}
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Elite Vanguard, power: 6, toughness: 5}]
  - always: [{card: Exuberant Wolfbear, power: 4, toughness: 5}]
---
name: A renamed Wolfbear that dies of minus effects passes on its last size
rules: [608.2h, 613.4b]
cards:
  - name: Gleeful Elk
    cost: "{G}"
    type: Creature — Elk
    power: 1
    toughness: 2
    text: Whenever Gleeful Elk attacks, you may change the base power and toughness of target Elf you control to Gleeful Elk's power and toughness until end of turn.
players:
  A: {battlefield: [Gleeful Elk, {card: Llanowar Elves, counters: {"+1/+1": 2}}]}
  B: {battlefield: [Swamp], hand: [Disfigure]}
script:
  - attack: [Gleeful Elk]
  - {cast: Disfigure, targets: [Gleeful Elk]}
  - resolve: all
  - possibly: [{card: Llanowar Elves, power: 1, toughness: 2}]
---
name: A Human turned to a Frog is no longer a legal target
rules: [608.2b]
players: {A: {battlefield: [Exuberant Wolfbear, Elite Vanguard]}, B: {battlefield: [2 Island], hand: [Turn to Frog]}}
script:
  - attack: [Exuberant Wolfbear]
  - {cast: Turn to Frog, targets: [Elite Vanguard]}
  - resolve: all
  - always: [{card: Elite Vanguard, power: 1}]
---
name: Wolfbear's later timestamp beats Godhead of Awe
rules: [613.4b, "613.7"]
players: {A: {battlefield: [Exuberant Wolfbear, Elite Vanguard, Glorious Anthem]}, B: {battlefield: [Godhead of Awe]}}
script:
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - possibly: [{card: Elite Vanguard, power: 3, toughness: 3}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Elite Vanguard, power: 2}]
---
name: Oath of Nissa lets any mana cast planeswalkers, and nothing else
rules: [609.4b]
players: {A: {battlefield: [Oath of Nissa, 2 Forest, Wastes], hand: [Jace Beleren, Divination]}, B: {}}
script:
  - always: [{illegal: {cast: Divination}}, {cost: {cast: Jace Beleren}, is: "{1}{U}{U}"}]
  - cast: Jace Beleren
  - always: [{tapped: true, count: 3}]
---
name: Two Oaths of Teferi still allow only two loyalty abilities
rules: ["606.3"]
rulings: ["bed4e6f82d"]
players: {A: {battlefield: [2 Oath of Teferi, Mirror Gallery, Jace Beleren]}, B: {}}
script:
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - always: [{illegal: {activate: Jace Beleren}}, {card: Jace Beleren, counters: {loyalty: 7}}]
---
name: Oath of Kaya triggers once for each planeswalker attacked
rules: [508.3b]
rulings: ["87071947c2"]
players: {A: {battlefield: [4 Grizzly Bears]}, B: {battlefield: [Oath of Kaya, Jace Beleren, Garruk Wildspeaker]}}
script:
  - attack:
      - {creature: Grizzly Bears, defender: Jace Beleren}
      - {creature: Grizzly Bears, defender: Jace Beleren}
      - {creature: Grizzly Bears, defender: Garruk Wildspeaker}
      - {creature: Grizzly Bears, defender: B}
  - resolve: all
  - always: [{player: A, life: 16}, {player: B, life: 24}]
---
name: Split second leaves only mana abilities
rules: [702.61a]
players:
  A: {battlefield: [3 Swamp], hand: [Sudden Spoiling]}
  B: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - {cast: Sudden Spoiling, targets: [B]}
  - always: [{illegal: {cast: Shock}}, {illegal: {activate: Prodigal Sorcerer}}, {legal: {activate: Mountain}}]
  - resolve: all
  - always: [{legal: {cast: Shock}}, {card: Prodigal Sorcerer, power: 0, toughness: 2}]
---
name: Darksteel Mutation leaves only what it gives
rules: [205.1a, 613.1f]
players:
  A: {battlefield: [{card: Nyxborn Courser, id: it}, {card: Darksteel Mutation, attached_to: it}]}
  B: {}
script:
  - always: [{id: it, power: 0, has: [Artifact, Creature, Insect, indestructible], lacks: [Enchantment, Centaur]}]
---
name: Protection from a colour of your choice
rules: [702.16b]
players: {A: {battlefield: [Mother of Runes, Mountain], hand: [Shock]}, B: {}}
script:
  - {cast: Shock, targets: [Mother of Runes]}
  - activate: Mother of Runes
  - resolve: top
  - outcomes: 5
  - resolve: all
  - outcomes: 2
---
name: An Aura that comes back from exile chooses what to enchant, hexproof or not
rules: ["610.3", 303.4f]
players:
  A: {battlefield: [3 Plains, {card: Gladecover Scout, id: scout}, {card: Hill Giant, id: giant}], hand: [Banishing Light]}
  B: {battlefield: [{card: Pacifism, attached_to: giant}, 2 Forest], hand: [Naturalize]}
script:
  - cast: Banishing Light
  - resolve: all
  - {cast: Naturalize, targets: [Banishing Light]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Pacifism, controller: B, attached_to: scout}]
