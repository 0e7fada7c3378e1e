# Auras, Roles, Equipment and Vehicles.
name: An indestructible creature doesn't spend its umbra
rulings: [1e06f3e5de]
players:
  A: {battlefield: [Darksteel Myr, {card: Boar Umbra, attached_to: Darksteel Myr}]}
  B: {hand: [Murder], mana: "{B}{B}{B}"}
script:
  - {cast: Murder, targets: [Darksteel Myr], by: B}
  - resolve: all
  - always: [{card: Boar Umbra}, {card: Darksteel Myr}]
---
name: An umbra doesn't stop a sacrifice
rulings: ["343e026e37"]
players:
  A: {battlefield: [Grizzly Bears, {card: Boar Umbra, attached_to: Grizzly Bears}]}
  B: {hand: [Diabolic Edict], mana: "{B}{B}"}
script:
  - {cast: Diabolic Edict, targets: [A], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Boar Umbra, zone: graveyard}]
---
name: An umbra must be spent, and heals all damage
rulings: [420b7b9af9, 762e4de42f]
players:
  A: {battlefield: [{card: Grizzly Bears, damage: 3}, {card: Boar Umbra, attached_to: Grizzly Bears}]}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, damage: 0}, {card: Boar Umbra, zone: graveyard}]
---
name: An umbra isn't regeneration
rulings: [44930d1c26]
players:
  A:
    battlefield: [Grizzly Bears, {card: Boar Umbra, attached_to: Grizzly Bears}]
    hand: [Wrath of God]
    mana: "{W}{W}{W}{W}"
  B: {}
script:
  - {cast: Wrath of God}
  - resolve: all
  - always: [{card: Grizzly Bears, tapped: false}, {card: Boar Umbra, zone: graveyard}]
---
name: One of two umbras is spent
rulings: [5ca58f1ef6]
players:
  A:
    battlefield: [Grizzly Bears, {card: Boar Umbra, attached_to: Grizzly Bears}, {card: Hyena Umbra, attached_to: Grizzly Bears}]
  B: {hand: [Murder], mana: "{B}{B}{B}"}
script:
  - {cast: Murder, targets: [Grizzly Bears], by: B}
  - resolve: all
  - outcomes: 2
  - always: [{card: Grizzly Bears}, {has: [Aura], count: 1}]
---
name: An umbra destroyed with its creature still saves it
rulings: [9bd2f2870e]
players:
  A:
    battlefield: [Grizzly Bears, {card: Boar Umbra, attached_to: Grizzly Bears}]
    hand: [Planar Cleansing]
    mana: "{W}{W}{W}{W}{W}{W}"
  B: {}
script:
  - {cast: Planar Cleansing}
  - resolve: all
  - always: [{card: Grizzly Bears}, {card: Boar Umbra, zone: graveyard}]
---
name: One umbra answers lethal deathtouch damage
rulings: [9c092c5037]
players:
  A: {battlefield: [Grizzly Bears, {card: Boar Umbra, attached_to: Grizzly Bears}], hand: [Prey Upon], mana: "{G}"}
  B: {battlefield: [{card: Typhoid Rats, counters: {"+1/+1": 5}}]}
script:
  - {cast: Prey Upon, targets: [Grizzly Bears, Typhoid Rats]}
  - resolve: all
  - always: [{card: Grizzly Bears, damage: 0}, {card: Boar Umbra, zone: graveyard}]
---
name: A newer Role replaces its controller's older one
rulings: [a4f4054c23]
players:
  A: {hand: [Cursed Courtier, Monstrous Rage], mana: "{W}{W}{W}{R}"}
  B: {}
script:
  - {cast: Cursed Courtier}
  - resolve: all
  - {cast: Monstrous Rage, targets: [Cursed Courtier]}
  - resolve: all
  - always: [{has: [Role], count: 1}, {card: Cursed Courtier, power: 6, toughness: 4}]
---
name: Each player can have a Role on one creature
rulings: [f05e8140f9, a8981109df]
players:
  A: {battlefield: [Grizzly Bears], hand: [Monstrous Rage], mana: "{R}"}
  B: {hand: [Monstrous Rage], mana: "{R}"}
script:
  - {cast: Monstrous Rage, targets: [Grizzly Bears], by: A}
  - resolve: all
  - {cast: Monstrous Rage, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always:
      - {has: [Role, Aura, enchantment], colors: [], token: true, count: 2}
      - {card: Grizzly Bears, power: 8, toughness: 4}
---
name: No Role is made for a creature that it couldn't enchant
rulings: [a58039888a]
players:
  A: {battlefield: [Azorius First-Wing, Nexus Wardens], hand: [Monstrous Rage], mana: "{R}"}
  B: {}
script:
  - {cast: Monstrous Rage, targets: [Azorius First-Wing]}
  - resolve: all
  - always: [{has: [Role], count: 0}, {player: A, life: 20}, {card: Azorius First-Wing, power: 4, toughness: 2}]
---
name: No Role comes from a spell without its target
rulings: [bbd551d285]
players:
  A: {battlefield: [Grizzly Bears, Nexus Wardens], hand: [Monstrous Rage], mana: "{R}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{player: A, life: 20}, {has: [Role], count: 0}]
---
name: Of doubled Roles one stays
rulings: [c05e90aec8]
players:
  A: {battlefield: [Grizzly Bears, Doubling Season], hand: [Monstrous Rage], mana: "{R}"}
  B: {}
script:
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{has: [Role], count: 1}, {card: Grizzly Bears, power: 5, toughness: 3}]
---
name: A stolen creature's attachments keep their controller
rulings: [d1104cf0b3]
players:
  A: {hand: [Control Magic], mana: "{U}{U}{U}{U}"}
  B:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears}]
script:
  - {cast: Control Magic, targets: [Grizzly Bears]}
  - resolve: all
  - always:
      - {card: Grizzly Bears, controller: A, power: 5, toughness: 4}
      - {card: Bonesplitter, controller: B}
      - {card: Holy Strength, controller: B}
---
name: A banished creature comes back bare
rulings: [9398525c07]
players:
  A: {hand: [Banisher Priest], mana: "{W}{W}{W}"}
  B:
    battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, {card: Bonesplitter, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears}]
    hand: [Shock]
    mana: "{R}"
script:
  - {cast: Banisher Priest}
  - resolve: all
  - always: [{card: Holy Strength, zone: graveyard}, {card: Bonesplitter}]
  - {cast: Shock, targets: [Banisher Priest], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2, toughness: 2}]
---
name: A returning Aura can enchant a creature with shroud
rulings: [aff80611a4]
players:
  A: {battlefield: [Elvish Lookout], hand: [Portable Hole, Naturalize], mana: "{W}{W}{G}"}
  B: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {cast: Portable Hole}
  - resolve: all
  - given: [{card: Holy Strength, zone: exile}]
  - {cast: Naturalize, targets: [Portable Hole]}
  - resolve: all
  - possibly: [{card: Holy Strength, attached_to: Elvish Lookout}]
  - possibly: [{card: Holy Strength, attached_to: Grizzly Bears}]
---
name: A creature of both colours gets both bonuses
rulings: [df1fd49c1c]
players:
  A: {battlefield: [Kingpin's Pet, {card: Edge of the Divinity, attached_to: Kingpin's Pet}]}
  B: {}
script:
  - always: [{card: Kingpin's Pet, power: 5, toughness: 5}]
---
name: One of two Heroes is equipped
rulings: [217d5a763c]
players:
  A: {battlefield: [Doubling Season], hand: [Monk's Fist], mana: "{W}{W}"}
  B: {}
script:
  - {cast: Monk's Fist}
  - resolve: all
  - always: [{has: [Hero], power: 2, toughness: 1, count: 1}, {has: [Hero], power: 1, toughness: 1, count: 1}]
---
name: A job's Equipment moves, and outlasts its Hero
rulings: [4c59876b33, fa0b8d71f0]
players:
  A: {battlefield: [Grizzly Bears], hand: [Monk's Fist], mana: "{W}{W}{W}{W}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Monk's Fist}
  - resolve: all
  - {cast: Shock, targets: [{token: true}], by: B}
  - resolve: all
  - {activate: Monk's Fist, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, toughness: 2, has: [Monk]}]
---
name: A Germ is equipped before it can die, and dies once it isn't
rulings: [0af8030ec5, 756d0eba5c]
players:
  A: {battlefield: [Grizzly Bears], hand: [Flayer Husk], mana: "{W}{W}{W}"}
  B: {}
script:
  - {cast: Flayer Husk}
  - resolve: all
  - always: [{has: [Germ], power: 1, toughness: 1}]
  - {activate: Flayer Husk, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{has: [Germ], count: 0}, {card: Grizzly Bears, power: 3, toughness: 3}]
---
name: A living weapon outlasts its Germ
rulings: [55a2589693]
players:
  A: {hand: [Flayer Husk], mana: "{W}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Flayer Husk}
  - resolve: all
  - {cast: Shock, targets: [{token: true}], by: B}
  - resolve: all
  - always: [{card: Flayer Husk}, {token: true, count: 0}]
---
name: One of two Germs survives
rulings: [9800df1a68]
players:
  A: {battlefield: [Doubling Season, Blood Artist], hand: [Flayer Husk], mana: "{W}"}
  B: {}
script:
  - {cast: Flayer Husk}
  - resolve: all
  - always: [{has: [Germ], count: 1}]
  - possibly: [{player: B, life: 19}]
---
name: A Rebel's Equipment outlasts it
rulings: [338a52dfa0]
players:
  A: {battlefield: [Grizzly Bears], hand: [Barbed Batterfist], mana: "{R}{R}{R}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Barbed Batterfist}
  - resolve: all
  - {cast: Shock, targets: [{token: true}], by: B}
  - resolve: all
  - {activate: Barbed Batterfist, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, toughness: 1}]
---
name: Equipment whose first bearer is gone stays unattached
rulings: [4b83e2f982]
players:
  A: {battlefield: [Grizzly Bears], hand: [Utility Knife], mana: "{W}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Utility Knife}
  - resolve: top
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Utility Knife}, {card: Grizzly Bears, zone: graveyard}]
---
name: Attaching on entering is free and ignores timing
rulings: [a680031df7]
turn: {player: B}
players:
  A: {battlefield: [Grizzly Bears, Vedalken Orrery], hand: [Utility Knife], mana: "{W}"}
  B: {}
script:
  - {cast: Utility Knife}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, toughness: 3}]
---
name: A reconfigured Equipment is no creature until it comes off
rulings: [cff2c1c6b0, "8638297264"]
players:
  A: {battlefield: [Leech Gauntlet, Grizzly Bears], mana: "{W}{W}{W}{W}{W}{W}{W}{W}"}
  B: {}
script:
  - always: [{illegal: {activate: Leech Gauntlet, ability: 2}}]
  - {activate: Leech Gauntlet, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Leech Gauntlet, lacks: [creature, Leech]}, {card: Grizzly Bears, has: [lifelink]}]
  - {activate: Leech Gauntlet, ability: 2}
  - resolve: all
  - always: [{card: Leech Gauntlet, has: [creature, Leech]}]
---
name: A tapped Equipment reconfigures, and sheds its Auras
rulings: [19d3529af8, a2560fad42]
players:
  A:
    battlefield: [{card: Leech Gauntlet, tapped: true}, Grizzly Bears, {card: Holy Strength, attached_to: Leech Gauntlet}, {card: Bonesplitter, attached_to: Leech Gauntlet}]
    mana: "{W}{W}{W}{W}"
  B: {}
script:
  - {activate: Leech Gauntlet, targets: [Grizzly Bears]}
  - resolve: all
  - always:
      - {card: Leech Gauntlet, tapped: true, attached_to: Grizzly Bears}
      - {card: Holy Strength, zone: graveyard}
      - {card: Bonesplitter, attached_to: Leech Gauntlet, count: 0}
---
name: Other effects attach a reconfigure card, but never to itself
rulings: [35466139d2, f76d59c9c8]
players:
  A: {battlefield: [Leech Gauntlet, Grizzly Bears, 2 Brass Squire]}
  B: {}
script:
  - {activate: Brass Squire, targets: [Leech Gauntlet, Leech Gauntlet]}
  - resolve: all
  - always: [{card: Leech Gauntlet, has: [creature]}]
  - {activate: Brass Squire, targets: [Leech Gauntlet, Grizzly Bears]}
  - resolve: all
  - always: [{card: Leech Gauntlet, attached_to: Grizzly Bears, lacks: [creature]}]
---
name: An attached Equipment without abilities is still no creature
rulings: [05fbac9047]
players:
  A: {battlefield: [Leech Gauntlet, Grizzly Bears], hand: [Humility], mana: "{W}{W}{W}{W}{W}{W}{W}{W}"}
  B: {}
script:
  - {activate: Leech Gauntlet, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Humility}
  - resolve: all
  - always: [{card: Leech Gauntlet, lacks: [creature], attached_to: Grizzly Bears}]
---
name: An Equipment doesn't tap with its bearer
rulings: [dde8305df2]
players:
  A: {battlefield: [{card: Leech Gauntlet, attached_to: Grizzly Bears}, Grizzly Bears]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - always: [{card: Leech Gauntlet, tapped: false}, {card: Grizzly Bears, tapped: true}]
---
name: New creatures can crew, and more than are needed
rulings: [15f2809bcd, 3a81a6c3db]
players:
  A: {battlefield: [Sleek Schooner, {card: Grizzly Bears, count: 2, sick: true}]}
  B: {}
script:
  - {activate: Sleek Schooner}
  - resolve: all
  - possibly: [{card: Grizzly Bears, tapped: true, count: 2}]
  - possibly: [{card: Grizzly Bears, tapped: true, count: 1}]
  - always: [{card: Sleek Schooner, power: 4, toughness: 3}]
---
name: A Vehicle is crewed in time to block during the attack
rulings: [bfeae3bee2]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Sleek Schooner, Memnite]}
script:
  - attack: [Grizzly Bears]
  - always: [{illegal: {block: [{creature: Sleek Schooner, attacker: Grizzly Bears}]}}]
  - {activate: Sleek Schooner, by: B}
  - resolve: all
  - always: [{legal: {block: [{creature: Sleek Schooner, attacker: Grizzly Bears}]}}]
---
name: A copy of a crewed Vehicle is no creature
rulings: [1bccbeb45b]
players:
  A: {battlefield: [Sky Skiff, Grizzly Bears], hand: [Cackling Counterpart], mana: "{U}{U}{U}"}
  B: {}
script:
  - {activate: Sky Skiff}
  - resolve: all
  - {cast: Cackling Counterpart, using: [], targets: [Sky Skiff]}
  - resolve: all
  - always: [{card: Sky Skiff, token: true, lacks: [creature]}]
---
name: Crewing gives the printed size and isn't entering
rulings: [429c547416, 526a6c5c15]
players:
  A: {battlefield: [Sky Skiff, Soul Warden]}
  B: {}
script:
  - always: [{card: Sky Skiff, lacks: [creature]}]
  - {activate: Sky Skiff}
  - resolve: all
  - always: [{card: Sky Skiff, has: [creature], power: 2, toughness: 3}, {player: A, life: 20}]
---
name: A new Vehicle can't attack
rulings: [8de9353a0b]
players:
  A: {battlefield: [{card: Sky Skiff, sick: true}, Grizzly Bears]}
  B: {}
script:
  - {activate: Sky Skiff}
  - resolve: all
  - always: [{illegal: {attack: [Sky Skiff]}}]
---
name: Crewing again keeps a set size
rulings: [d5ea249a78, ea843c4481]
players:
  A: {battlefield: [Sky Skiff, Grizzly Bears, {card: Ensoul Artifact, attached_to: Sky Skiff}]}
  B: {}
script:
  - {activate: Sky Skiff}
  - resolve: all
  - always: [{card: Sky Skiff, power: 5, toughness: 5}]
---
name: A crew survives its Vehicle
rulings: [e863d618b5, db2bccf43b]
players:
  A: {battlefield: [Sky Skiff, Grizzly Bears]}
  B: {hand: [Murder], mana: "{B}{B}{B}"}
script:
  - {activate: Sky Skiff}
  - always: [{card: Grizzly Bears, tapped: true}]
  - resolve: all
  - {cast: Murder, targets: [Sky Skiff], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears}, {card: Sky Skiff, zone: graveyard}]
---
name: An Equipment that is still a creature comes off
rulings: [576a8296db]
players:
  A: {battlefield: [Leech Gauntlet, Grizzly Bears, March of the Machines], mana: "{W}{W}{W}{W}"}
  B: {}
script:
  - {activate: Leech Gauntlet, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, lacks: [lifelink]}, {card: Leech Gauntlet, has: [creature]}]
