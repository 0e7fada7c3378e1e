# Combat damage, and the keywords that change it (510, 702).
name: Attacker and blocker deal their damage at once
rules: ["510.2"]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - attack: [Grizzly Bears]
  - block: [{creature: Gray Ogre, attacker: Grizzly Bears}]
  - until: {step: damage}
  - always:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Gray Ogre, zone: graveyard}
      - {player: B, life: 20}
---
name: Damage is split freely among blockers
rules: ["510.1c"]
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Wall of Wood, Wall of Stone]}
script:
  - attack: [Hill Giant]
  - block: [{creature: Wall of Wood, attacker: Hill Giant}, {creature: Wall of Stone, attacker: Hill Giant}]
  - until: {step: damage}
  - outcomes: 4
  - possibly: [{card: Wall of Wood, damage: 1}, {card: Wall of Stone, damage: 2}]
  - always: [{player: B, life: 20}]
---
name: Splits among like blockers merge
rules: ["510.1c"]
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [2 Wall of Stone]}
script:
  - attack: [Hill Giant]
  - block: [{creature: Wall of Stone, attacker: Hill Giant}, {creature: Wall of Stone, attacker: Hill Giant}]
  - until: {step: damage}
  - outcomes: 2
---
name: An attacker stays blocked when its blocker goes, unless it tramples
rules: ["509.1h", "510.1c", "702.19d"]
players:
  A: {battlefield: [Hill Giant, Colossal Dreadmaw, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Hill Giant, Colossal Dreadmaw]
  - block: [{creature: Grizzly Bears, attacker: Hill Giant}, {creature: Gray Ogre, attacker: Colossal Dreadmaw}]
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - until: {step: damage}
  - outcomes: 1
  - always: [{player: B, life: 14}]
---
name: A tapped blocker still deals damage
rules: ["506.4b", "510.1d"]
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Prodigal Pyromancer]}
script:
  - attack: [Hill Giant]
  - block: [{creature: Prodigal Pyromancer, attacker: Hill Giant}]
  - {activate: Prodigal Pyromancer, by: B, targets: [Hill Giant]}
  - resolve: all
  - until: {step: damage}
  - always: [{card: Hill Giant, damage: 2}, {card: Prodigal Pyromancer, zone: graveyard}]
---
name: First strike kills before the other creature strikes
rules: ["510.4", "702.7b"]
players:
  A: {battlefield: [Youthful Knight, Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Youthful Knight, Hill Giant]
  - block: [{creature: Grizzly Bears, attacker: Youthful Knight}]
  - until: {step: first_strike_damage}
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: B, life: 20}]
  - until: {step: damage}
  - always: [{card: Youthful Knight, damage: 0}, {player: B, life: 17}]
---
name: Double strike deals damage in both steps
rules: ["702.4b"]
players:
  A: {battlefield: [Fencing Ace]}
  B: {}
script:
  - attack: [Fencing Ace]
  - until: {step: first_strike_damage}
  - always: [{player: B, life: 19}]
  - until: {step: damage}
  - always: [{player: B, life: 18}]
---
name: A double striker that kills its blocker doesn't hit the player
rules: ["702.4b", "510.1c"]
players:
  A: {battlefield: [Fencing Ace]}
  B: {battlefield: [Savannah Lions]}
script:
  - attack: [Fencing Ace]
  - block: [{creature: Savannah Lions, attacker: Fencing Ace}]
  - until: {step: end_combat}
  - always: [{card: Savannah Lions, zone: graveyard}, {card: Fencing Ace, damage: 0}, {player: B, life: 20}]
---
name: Losing first strike between the steps gives no second hit
rules: ["702.7c"]
players:
  A: {battlefield: [Youthful Knight, 2 Island], hand: [Turn to Frog]}
  B: {}
script:
  - attack: [Youthful Knight]
  - until: {step: first_strike_damage}
  - {cast: Turn to Frog, targets: [Youthful Knight]}
  - resolve: all
  - until: {step: end_combat}
  - always: [{player: B, life: 18}]
---
name: Trample counts damage already on the blocker
rules: ["702.19b"]
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [{card: Hill Giant, damage: 2}]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{creature: Hill Giant, attacker: Colossal Dreadmaw}]
  - until: {step: damage}
  - outcomes: 6
  - always: [{card: Hill Giant, zone: graveyard}]
  - possibly: [{player: B, life: 15}]
  - never: [{player: B, life: 14}]
---
name: Trample reaches the player only past lethal damage to every blocker
rules: ["702.19b"]
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [Grizzly Bears, Wall of Wood]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{creature: Grizzly Bears, attacker: Colossal Dreadmaw}, {creature: Wall of Wood, attacker: Colossal Dreadmaw}]
  - until: {step: damage}
  - possibly: [{player: B, life: 19}]
  - never: [{player: B, life: 18}]
  - never: [{player: B, life: 19}, {card: Grizzly Bears}]
  - never: [{player: B, life: 19}, {card: Wall of Wood}]
---
name: With deathtouch, 1 damage is enough to trample past
rules: ["702.2c", "702.19b", "702.15b"]
players:
  A: {battlefield: [{card: Colossal Dreadmaw, id: maw}, {card: Basilisk Collar, attached_to: maw}]}
  B: {battlefield: [Wall of Stone]}
script:
  - attack: [maw]
  - block: [{creature: Wall of Stone, attacker: maw}]
  - until: {step: damage}
  - outcomes: 6
  - always: [{card: Wall of Stone, zone: graveyard}, {player: A, life: 26}]
  - possibly: [{player: B, life: 15}]
---
name: Trample must assign lethal damage that protection will prevent
rules: ["702.19b", "702.16e"]
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [Vodalian Zombie]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{creature: Vodalian Zombie, attacker: Colossal Dreadmaw}]
  - until: {step: damage}
  - outcomes: 5
  - always: [{card: Vodalian Zombie, damage: 0}]
  - never: [{player: B, life: 15}]
---
name: Lifelink saves a player from simultaneous lethal damage
rules: ["702.15b", "120.4c"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Child of Night], life: 2}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - block: [{creature: Child of Night, attacker: Grizzly Bears}]
  - until: {step: damage}
  - always: [{player: B, life: 1, lost: false}]
---
name: Two lifelinkers are two gains of life
rules: ["702.15e"]
players:
  A: {battlefield: [2 Child of Night, Ajani's Pridemate]}
  B: {}
script:
  - attack: [Child of Night, Child of Night]
  - until: {step: end_combat}
  - always: [{player: A, life: 24}, {card: Ajani's Pridemate, counters: {"+1/+1": 2}}]
---
name: Infect gives counters in place of damage marks and lost life
rules: ["120.3b", "120.3d"]
players:
  A: {battlefield: [{card: Glistener Elf, id: first}, {card: Glistener Elf, id: second}]}
  B: {battlefield: [Wall of Wood]}
script:
  - attack: [first, second]
  - block: [{creature: Wall of Wood, attacker: first}]
  - until: {step: damage}
  - always:
      - {player: B, life: 20, counters: {poison: 1}}
      - {card: Wall of Wood, damage: 0, counters: {"-1/-1": 1}}
---
name: A creature with no power deals no damage, so deathtouch does nothing
rules: ["510.1a", "120.8"]
players:
  A: {battlefield: [{card: Ornithopter, id: thopter}, {card: Basilisk Collar, attached_to: thopter}]}
  B: {battlefield: [Wall of Air]}
script:
  - attack: [thopter]
  - block: [{creature: Wall of Air, attacker: thopter}]
  - until: {step: damage}
  - always: [{card: Wall of Air, damage: 0}, {player: A, life: 20}]
