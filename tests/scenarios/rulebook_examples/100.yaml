# The examples in chapter 1 of the Comprehensive Rules, retold.
name: A ban beats a permission
rules: ["101.2"]
source: example 1 of 101.2
cards:
  - name: Silent Law
    cost: "{0}"
    type: Enchantment
    text: "Players can't cast creature spells."
players:
  A: {mana: "{G}{G}", battlefield: [Silent Law, Vedalken Orrery], hand: [Grizzly Bears]}
  B: {}
script:
  - always: [{illegal: {cast: Grizzly Bears}}]
---
name: Each player picks a creature, and all are sacrificed at once
rules: ["101.4"]
source: example 1 of 101.4
players:
  A: {mana: "{B}", battlefield: [Grizzly Bears, Hill Giant], hand: [Innocent Blood]}
  B: {battlefield: [Blood Artist]}
  C: {battlefield: [Gray Ogre]}
script:
  - {cast: Innocent Blood}
  - resolve: top
  - always: [{zone: graveyard, has: [creature], count: 3}, {zone: stack, count: 3}]
  - never: [{card: Grizzly Bears}, {card: Hill Giant}]
  - possibly: [{card: Grizzly Bears}]
  - possibly: [{card: Hill Giant}]
---
name: Meteor Crater makes nothing without a coloured permanent
rules: ["106.5"]
source: example 1 of 106.5
players:
  A: {battlefield: [Meteor Crater, Ornithopter]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {activate: Meteor Crater}
  - always: [{card: Meteor Crater, tapped: true}, {player: A, mana: ""}]
  - outcomes: 1
---
name: Doubled mana doesn't inherit a restriction
rules: ["106.6"]
source: example 1 of 106.6
cards:
  - {name: Beast Spring, type: Land, text: "{T}: Add {R}{G}. Spend this mana only to cast creature spells."}
  - {name: Twice the Well, cost: "{0}", type: Instant, text: Double the amount of each type of unspent mana you have.}
players:
  A: {battlefield: [Beast Spring], hand: [Twice the Well, 2 Shock, Giant Growth, Grizzly Bears]}
  B: {}
script:
  - activate: Beast Spring
  - always: [{illegal: {cast: Shock}}]
  - cast: Twice the Well
  - resolve: all
  - always: [{player: A, mana: "{R}{R}{G}{G}"}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{illegal: {cast: Shock}}, {legal: {cast: Grizzly Bears}}]
---
name: Exotic Orchard makes nothing opposite no lands
rules: ["106.7"]
source: example 1 of 106.7
players:
  A: {battlefield: [Exotic Orchard, Forest]}
  B: {}
script:
  - {activate: Exotic Orchard}
  - always: [{player: A, mana: ""}]
---
name: Exotic Orchards alone make nothing
rules: ["106.7"]
source: example 1 of 106.7
players:
  A: {battlefield: [{card: Exotic Orchard, id: mine}]}
  B: {battlefield: [Exotic Orchard]}
script:
  - always: [{card: Exotic Orchard, could_produce: [], count: 2}]
  - {activate: mine}
  - always: [{player: A, mana: ""}]
---
name: One Forest feeds both Exotic Orchards
rules: ["106.7"]
source: example 1 of 106.7
players:
  A: {battlefield: [{card: Exotic Orchard, id: mine}, Forest]}
  B: {battlefield: [Exotic Orchard]}
script:
  - always: [{card: Exotic Orchard, could_produce: [G], count: 2}]
  - {activate: mine}
  - always: [{player: A, mana: "{G}"}]
---
name: Negative power deals no damage, and counts in later sums
rules: ["107.1b"]
source: example 1 of 107.1b
cards:
  - name: Sap Five
    cost: "{0}"
    type: Instant
    text: "Target creature gets -5/-0 until end of turn."
  - name: Add Three
    cost: "{0}"
    type: Instant
    text: "Target creature gets +3/+0 until end of turn."
  - name: Stout Ox
    cost: "{0}"
    type: Creature — Ox
    power: 3
    toughness: 4
players:
  A: {battlefield: [Stout Ox], hand: [Sap Five, Add Three]}
  B: {}
script:
  - {cast: Sap Five}
  - resolve: all
  - always: [{card: Stout Ox, power: -2, toughness: 4}]
  - attack: [Stout Ox]
  - until: {step: main2}
  - always: [{player: B, life: 20}]
  - {cast: Add Three}
  - resolve: all
  - always: [{card: Stout Ox, power: 1, toughness: 4}]
---
name: Viridian Joiner with negative power adds no mana
rules: ["107.1b"]
source: example 2 of 107.1b
cards:
  - name: Sap Two
    cost: "{0}"
    type: Instant
    text: "Target creature gets -2/-0 until end of turn."
players:
  A: {battlefield: [Viridian Joiner], hand: [Sap Two]}
  B: {}
script:
  - {cast: Sap Two}
  - resolve: all
  - {activate: Viridian Joiner}
  - always: [{card: Viridian Joiner, power: -1, tapped: true}, {player: A, mana: ""}]
---
name: Chameleon Colossus with negative power gets nothing
rules: ["107.1b"]
source: example 3 of 107.1b
cards:
  - name: Sap Six
    cost: "{0}"
    type: Instant
    text: "Target creature gets -6/-0 until end of turn."
players:
  A: {mana: "{G}{G}{G}{G}", battlefield: [Chameleon Colossus], hand: [Sap Six]}
  B: {}
script:
  - {cast: Sap Six}
  - resolve: all
  - {activate: Chameleon Colossus}
  - resolve: all
  - always: [{card: Chameleon Colossus, power: -2, toughness: 4}]
---
name: Two hybrid symbols can be paid in three ways
rules: ["107.4e"]
source: example 1 of 107.4e
cards:
  - name: Twin Hybrid
    cost: "{G/W}{G/W}"
    type: Creature — Elf
    power: 2
    toughness: 2
players:
  A: {mana: "{G}{G}{W}{W}{U}", hand: [Twin Hybrid]}
  B: {}
script:
  - {cast: Twin Hybrid}
  - outcomes: 3
  - possibly: [{player: A, mana: "{W}{W}{U}"}]
  - possibly: [{player: A, mana: "{G}{W}{U}"}]
  - possibly: [{player: A, mana: "{G}{G}{U}"}]
---
name: Two Phyrexian symbols can be paid in three ways
rules: ["107.4f"]
source: example 1 of 107.4f
cards:
  - name: Twin Phyrexian
    cost: "{W/P}{W/P}"
    type: Creature — Cat
    power: 2
    toughness: 2
players:
  A: {mana: "{W}{W}", hand: [Twin Phyrexian]}
  B: {}
script:
  - {cast: Twin Phyrexian}
  - outcomes: 3
  - possibly: [{player: A, mana: "", life: 20}]
  - possibly: [{player: A, mana: "{W}", life: 18}]
  - possibly: [{player: A, mana: "{W}{W}", life: 16}]
---
name: A permanent stays flipped through each card that it copies
rules: ["110.5c"]
source: example 1 of 110.5c
cards:
  - layout: flip
    faces:
      - {name: Novice, cost: "{U}", type: Creature — Wizard, power: 1, toughness: 2, text: "{0}: Flip Novice."}
      - {name: Sage, type: Creature — Wizard, power: 2, toughness: 3}
  - layout: flip
    faces:
      - {name: Rat Pup, cost: "{B}", type: Creature — Rat, power: 1, toughness: 1}
      - {name: Rat Elder, type: Creature — Rat, power: 3, toughness: 3}
players:
  A:
    mana: "{U}{U}{U}{U}{U}{U}{B}{B}{B}"
    battlefield: [{card: Dimir Doppelganger, id: it}]
    graveyard: [Novice, Runeclaw Bear, Rat Pup]
  B: {}
script:
  - {activate: it, targets: [Novice]}
  - resolve: all
  - {activate: it, ability: 1}
  - resolve: all
  - always: [{id: it, card: Sage}]
  - {activate: it, targets: [Runeclaw Bear]}
  - resolve: all
  - always: [{id: it, card: Runeclaw Bear}]
  - {activate: it, targets: [Rat Pup]}
  - resolve: all
  - always: [{id: it, card: Rat Elder, power: 3}]
---
name: A token has only what its maker gives it
rules: ["111.3"]
source: example 1 of 111.3
players:
  A: {mana: "{G}{G}{G}", battlefield: [Jade Mage]}
  B: {}
script:
  - {activate: Jade Mage}
  - resolve: all
  - always:
      - {token: true, count: 1, colors: [G], mana_value: 0, has: [creature, Saproling], lacks: [legendary], power: 1, toughness: 1}
  - always: [{illegal: {activate: {token: true}}}]
---
name: An unnamed token is named after its subtypes
rules: ["111.4"]
source: example 1 of 111.4
cards:
  - name: Dwarf Muster
    cost: "{0}"
    type: Sorcery
    text: "Create two 2/1 red Dwarf Berserker creature tokens."
players:
  A: {hand: [Dwarf Muster]}
  B: {}
script:
  - {cast: Dwarf Muster}
  - resolve: all
  - always: [{card: Dwarf Berserker Token, count: 2, has: [Dwarf, Berserker], power: 2, toughness: 1}]
---
name: A token that is given a name has only that name
rules: ["111.4"]
source: example 2 of 111.4
cards:
  - {name: Pet Call, cost: "{0}", type: Sorcery, text: "Create Nibbles, a legendary 1/1 red Hamster creature token with haste."}
players:
  A: {hand: [Pet Call]}
  B: {}
script:
  - cast: Pet Call
  - resolve: all
  - always: [{card: Nibbles, token: true, has: [Hamster, legendary]}, {zone: battlefield, count: 1}]
---
name: A token copy has the name of what it copies
rules: ["111.4"]
source: example 3 of 111.4
players:
  A: {mana: "{U}{U}{U}", battlefield: [Doomed Dissenter], hand: [Cackling Counterpart]}
  B: {}
script:
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{card: Doomed Dissenter, token: true, has: [Human], count: 1}]
---
name: No token is made as a copy of a card that isn't there
rules: ["111.12"]
source: example 1 of 111.12
cards:
  - name: Memory Jar Mold
    cost: "{0}"
    type: Artifact
    text: ["{0}: Exile target creature.", "{1}: Create a token that's a copy of a card exiled with this artifact."]
players:
  A: {mana: "{C}{C}", battlefield: [{card: Memory Jar Mold, id: mold}], exile: [Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {activate: mold, ability: 2}
  - resolve: all
  - always: [{token: true, count: 0}]
  - {activate: mold, ability: 1}
  - resolve: all
  - {activate: mold, ability: 2}
  - resolve: all
  - always: [{token: true, count: 1}, {card: Grizzly Bears, controller: A}]
---
name: A creature spell that turned white enters white, for as long as the effect lasts
rules: ["112.4"]
source: example 1 of 112.4
cards:
  - {name: Whitewash, cost: "{0}", type: Instant, text: Target spell becomes white until end of turn.}
players:
  A: {mana: "{B}{B}", hand: [Walking Corpse, Whitewash]}
  B: {}
script:
  - cast: Walking Corpse
  - {cast: Whitewash, targets: [Walking Corpse]}
  - resolve: all
  - always: [{card: Walking Corpse, colors: [W]}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Walking Corpse, colors: [B]}]
---
name: A drawback is an ability, and can be lost
rules: ["113.2a"]
source: example 1 of 113.2a
cards:
  - name: Timid Ogre
    cost: "{0}"
    type: Creature — Ogre
    text: "This creature can't block."
    power: 2
    toughness: 2
players:
  A: {battlefield: [Grizzly Bears, Plains, Plains, Plains, Plains], hand: [Humility]}
  B: {battlefield: [Timid Ogre]}
script:
  - {cast: Humility}
  - resolve: all
  - attack: [Grizzly Bears]
  - always: [{legal: {block: [{creature: Timid Ogre, attacker: Grizzly Bears}]}}]
---
name: One ability triggers from the battlefield and from exile
rules: ["113.6k"]
source: example 1 of 113.6k
players:
  A: {mana: "{W}{W}{W}{W}", hand: [Absolver Thrull]}
  B: {battlefield: [3 Glorious Anthem, 2 Mountain], hand: [2 Lightning Bolt]}
  C: {battlefield: [Grizzly Bears]}
script:
  - cast: Absolver Thrull
  - resolve: all
  - always: [{card: Glorious Anthem, count: 2}]
  - {cast: Lightning Bolt, targets: [Absolver Thrull]}
  - resolve: all
  - always: [{card: Absolver Thrull, zone: exile}, {card: Glorious Anthem, count: 2}]
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Glorious Anthem, count: 1}]
---
name: Reassembling Skeleton's ability works only in the graveyard
rules: ["113.6m"]
source: example 1 of 113.6m
players:
  A: {mana: "{B}{B}{B}{B}", battlefield: [{card: Reassembling Skeleton, id: alive}], hand: [{card: Reassembling Skeleton, id: held}], graveyard: [{card: Reassembling Skeleton, id: dead}]}
  B: {}
script:
  - always: [{illegal: {activate: alive}}, {illegal: {activate: held}}]
  - {activate: dead}
  - resolve: all
  - always: [{id: dead, tapped: true}, {illegal: {activate: dead}}]
---
name: Being red or unblockable by an Aura's effect is no ability, and flying is
rules: ["113.12"]
source: example 1 of 113.12
cards:
  - {name: Red Dye, cost: "{0}", type: Enchantment — Aura, text: [Enchant creature, Enchanted creature is red.]}
  - {name: Mist Veil, cost: "{0}", type: Enchantment — Aura, text: [Enchant creature, Enchanted creature can't be blocked.]}
players:
  A:
    battlefield:
      - Muraganda Petroglyphs
      - {card: Runeclaw Bear, id: flier}
      - {card: Runeclaw Bear, id: red}
      - {card: Runeclaw Bear, id: unseen}
      - {card: Flight, attached_to: flier}
      - {card: Red Dye, attached_to: red}
      - {card: Mist Veil, attached_to: unseen}
  B: {}
script:
  - always: [{id: flier, power: 2}, {id: red, power: 4}, {id: unseen, power: 4}]
---
name: A targeted cycling trigger doesn't make the spell targeted
rules: ["115.1a"]
source: example 1 of 115.1a
cards:
  - name: Cycling Sting
    cost: "{0}"
    type: Sorcery
    text: "You gain 2 life.\nCycling {1}\nWhen you cycle this card, target creature gets -3/-0 until end of turn."
players:
  A: {hand: [Cycling Sting]}
  B: {}
script:
  - {cast: Cycling Sting}
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: New targets can be swapped
rules: ["115.7e"]
source: example 1 of 115.7e
cards:
  - name: Stout Ox
    cost: "{0}"
    type: Creature — Ox
    power: 3
    toughness: 4
players:
  A: {mana: "{R}{R}{U}{U}", hand: [Arc Trail, Twincast]}
  B: {battlefield: [Hill Giant, Stout Ox]}
script:
  - {cast: Arc Trail, targets: [Hill Giant, Stout Ox]}
  - given: [{player: A, mana: "{U}{U}"}]
  - {cast: Twincast, targets: [Arc Trail]}
  - resolve: all
  - possibly: [{card: Hill Giant, zone: graveyard}, {card: Stout Ox, damage: 3}]
  - never: [{player: B, life: 17}]
---
name: Redirect swaps the two targets of Arc Trail
rules: ["115.7e"]
source: example 1 of 115.7e
players:
  A: {mana: "{R}{R}", hand: [Arc Trail]}
  B: {battlefield: [Runeclaw Bear, Llanowar Elves, 2 Island], hand: [Redirect]}
script:
  - {cast: Arc Trail, targets: [Runeclaw Bear, Llanowar Elves]}
  - cast: Redirect
  - resolve: all
  - possibly: [{card: Runeclaw Bear, damage: 1}, {card: Llanowar Elves, zone: graveyard}]
  - never: [{player: A, life: 17}]
---
name: A cost is paid even if its action is replaced
rules: ["118.11"]
source: example 1 of 118.11
cards:
  - name: Grave Mind
    cost: "{0}"
    type: Enchantment
    text: "If you would draw a card, return a card from your graveyard to your hand instead."
  - name: Paid Study
    cost: "{0}"
    type: Sorcery
    text: "You may draw a card. If you do, you gain 3 life."
players:
  A: {battlefield: [Grave Mind], graveyard: [Forest], hand: [Paid Study]}
  B: {}
script:
  - {cast: Paid Study}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, life: 23}, {card: Forest, zone: hand}]
  - never: [{player: A, life: 20}, {card: Forest, zone: hand}]
---
name: A sacrifice that can't be made earns nothing
rules: ["118.12"]
source: example 1 of 118.12
cards:
  - name: Uneasy Truce
    cost: "{0}"
    type: Enchantment
    text: "When a player casts a spell, sacrifice this enchantment. If you do, you draw three cards."
  - name: Banishing Rod
    cost: "{0}"
    type: Artifact
    text: "{T}: Exile target enchantment."
players:
  A: {battlefield: [Uneasy Truce, Banishing Rod], hand: [Ornithopter]}
  B: {}
script:
  - {cast: Ornithopter}
  - always: [{zone: stack, count: 2}]
  - {activate: Banishing Rod, targets: [Uneasy Truce]}
  - resolve: all
  - always: [{zone: hand, count: 0}, {card: Uneasy Truce, zone: exile}]
---
name: A sacrifice that is sent elsewhere still counts as paid
rules: ["118.12"]
source: example 2 of 118.12
cards:
  - name: Paid Offering
    cost: "{0}"
    type: Sorcery
    text: "You may sacrifice a creature. If you do, you gain 3 life."
players:
  A: {battlefield: [Rest in Peace, Grizzly Bears], hand: [Paid Offering]}
  B: {}
script:
  - {cast: Paid Offering}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, life: 23}, {card: Grizzly Bears, zone: exile}]
---
name: Damage is prevented first, and its results are replaced after
rules: ["120.4d"]
source: example 1 of 120.4d
cards:
  - name: Withering Leech
    cost: "{0}"
    type: Creature — Leech
    text: "Wither, lifelink"
    power: 3
    toughness: 3
  - name: Small Ward
    cost: "{0}"
    type: Instant
    text: "Prevent the next 2 damage that would be dealt to target creature this turn."
players:
  A: {battlefield: [Boon Reflection, Withering Leech]}
  B: {battlefield: [Grizzly Bears], hand: [Small Ward]}
script:
  - attack: [Withering Leech]
  - block: [{creature: Grizzly Bears, attacker: Withering Leech}]
  - {cast: Small Ward, targets: [Grizzly Bears]}
  - resolve: all
  - until: {step: end_combat}
  - always:
      - {player: A, life: 22}
      - {card: Grizzly Bears, damage: 0, counters: {"-1/-1": 1}}
      - {card: Withering Leech, damage: 2}
---
name: Life gained from prevention counts before Worship looks
rules: ["120.4d"]
source: example 2 of 120.4d
players:
  A: {battlefield: [{token: 5/5 green Beast creature, id: one}, {token: 5/5 green Beast creature, id: two}]}
  B: {life: 2, battlefield: [Worship, Memnite, Plains], hand: [Awe Strike]}
script:
  - attack: [one, two]
  - {cast: Awe Strike, targets: [one]}
  - until: main2
  - always: [{player: B, life: 2, lost: false}]
---
name: Lethal damage kills only once the spell has finished
rules: ["120.5"]
source: example 1 of 120.5
cards:
  - name: Spark Census
    cost: "{0}"
    type: Instant
    text: "Spark Census deals 3 damage to target creature. You gain 1 life for each creature you control."
players:
  A: {battlefield: [Grizzly Bears], hand: [Spark Census]}
  B: {}
script:
  - {cast: Spark Census}
  - resolve: all
  - always: [{player: A, life: 21}, {card: Grizzly Bears, zone: graveyard}]
---
name: A token that is named for a card has that card's characteristics
rules: ["111.11"]
source: example 1 of 111.11
players:
  A: {battlefield: [Disa the Restless], graveyard: [Shock, Forest]}
  B: {}
script:
  - attack: [Disa the Restless]
  - until: main2
  - always: [{card: Tarmogoyf, token: true, count: 1, power: 2, toughness: 3, mana_value: 2, colors: [G], has: [Lhurgoyf]}]
  - outcomes: 1
