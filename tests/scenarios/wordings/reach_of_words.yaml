name: A condition doesn't reach into the next paragraph
rules: [608.2c]
players:
  A: {mana: "{U}{U}", battlefield: [Grizzly Bears], hand: [Protect the Negotiators]}
  B: {mana: "{R}", hand: [Shock]}
script:
  - {cast: Shock, targets: [A]}
  - {cast: Protect the Negotiators, using: [], targets: [Shock]}
  - resolve: all
  - always: [{player: A, life: 20}, {token: true, count: 0}]
---
name: A second condition stands by itself
rules: [608.2c]
players:
  A: {mana: "{B}{B}{B}{B}", hand: [River's Grasp]}
  B: {battlefield: [Hill Giant], hand: [Grizzly Bears]}
script:
  - {cast: River's Grasp, targets: [Hill Giant, B]}
  - resolve: all
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
name: A condition doesn't cover a sentence about a card that was named before it
rules: [608.2c]
players:
  A: {battlefield: ["Daredevil, Man Without Fear"], library: [Forest, Island]}
  B: {}
script:
  - attack: ["Daredevil, Man Without Fear"]
  - until: {step: main2}
  - given: [{card: Forest, zone: exile}]
  - always: [{legal: {play: Forest}}]
---
name: A card that may be revealed counts as revealed only if it is
rules: [608.2d]
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Delver of Secrets], library: [Shock, Forest]}
  B: {}
script:
  - until: upkeep
  - resolve: all
  - possibly: [{card: Insectile Aberration}]
  - possibly: [{card: Delver of Secrets}]
---
name: An empty library reveals no card to compare
rules: [608.2d]
players:
  A: {hand: [Ornithopter]}
  B: {battlefield: [Counterbalance], library: []}
script:
  - cast: Ornithopter
  - resolve: all
  - always: [{card: Ornithopter}]
---
name: '"If you search this way" is false when the search is declined'
rules: [608.2d]
players:
  A: {mana: "{C}{C}", battlefield: [Unlucky Cabbage Merchant, {token: Food}], library: [Forest]}
  B: {}
script:
  - activate: Food Token
  - resolve: all
  - possibly: [{card: Unlucky Cabbage Merchant}]
  - never: [{card: Unlucky Cabbage Merchant}, {card: Forest}]
---
name: A land that isn't put onto the battlefield goes where a nonland would
rules: [608.2c]
rulings: [1031b9e019]
players:
  A: {mana: "{G}{G}{G}{G}{G}", hand: [Fecund Greenshell], library: [Forest, Island]}
  B: {}
script:
  - cast: Fecund Greenshell
  - resolve: all
  - possibly: [{card: Forest, zone: hand}]
  - possibly: [{card: Forest, tapped: true}]
  - never: [{card: Forest, zone: library}]
---
name: On an Aura, "other creatures" are those that it doesn't enchant
rules: [303.4b]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, {card: Vampirism, attached_to: Grizzly Bears}]}
  B: {}
script:
  - always: [{card: Grizzly Bears, power: 3, toughness: 3}, {card: Hill Giant, power: 2, toughness: 2}]
---
name: '"Other tokens" are those besides the one just made'
rules: [608.2c]
players:
  A: {mana: "{R}", battlefield: [Abyssal Harvester, {token: 1/1 black Nightmare creature}], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - activate: Abyssal Harvester
  - resolve: all
  - always: [{token: true, count: 1}, {card: Grizzly Bears, token: true, controller: A}]
---
name: After prevention, "it" is what would have been dealt the damage
rules: ["615.5"]
players:
  A: {mana: "{W}{W}{W}{R}", battlefield: [Grizzly Bears], hand: [Gatta and Luzzu, Shock]}
  B: {}
script:
  - cast: Gatta and Luzzu
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - given: [{card: Grizzly Bears}]
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 2}}, {card: Gatta and Luzzu, counters: {"+1/+1": 0}}]
---
name: A spell that has exiled itself still knows when it was cast
rules: [608.2h]
players:
  A: {mana: "{W}{U}{C}{C}{C}{C}{C}", hand: [Emergency Powers], library: [7 Grizzly Bears]}
  B: {}
script:
  - cast: Emergency Powers
  - resolve: all
  - possibly: [{card: Grizzly Bears, count: 1}]
---
name: '"Those tokens" in place of tapped tokens are tapped'
rules: [608.2c]
players:
  A: {mana: "{R}", battlefield: [Skeletal Swarming], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - until: end
  - resolve: all
  - always: [{token: true, tapped: true, count: 2}]
---
name: A creature that was already tapped isn't tapped this way
rules: [701.26a]
players:
  A: {mana: "{U}{U}{U}{U}{U}", counters: {energy: 2}, hand: [Suppression Ray]}
  B: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script:
  - {cast: Suppression Ray, targets: [B]}
  - resolve: all
  - possibly: [{card: Grizzly Bears, counters: {stun: 1}}]
  - never: [{card: Hill Giant, counters: {stun: 1}}]
---
name: A suspended creature card isn't "a creature you control"
rules: ["109.2"]
players:
  A: {mana: "{G}{C}{C}", battlefield: [Winding Constrictor], hand: [Durkwood Baloth, Walking Ballista]}
  B: {}
script:
  - {special: Durkwood Baloth, using: [suspend]}
  - always: [{card: Durkwood Baloth, zone: exile, counters: {time: 5}}]
  - {cast: Walking Ballista, x: 1}
  - resolve: all
  - always: [{card: Walking Ballista, counters: {"+1/+1": 2}}]
---
name: A discarded creature card that deals damage isn't "a creature"
rules: ["109.2"]
players:
  A: {mana: "{W}", hand: [Ethereal Haze]}
  B: {mana: "{R}{R}", battlefield: [Prodigal Sorcerer], hand: [Twinshot Sniper]}
script:
  - cast: Ethereal Haze
  - resolve: all
  - {activate: Prodigal Sorcerer, targets: [A]}
  - {activate: Twinshot Sniper, targets: [A]}
  - resolve: all
  - always: [{player: A, life: 18}]
---
name: An effect that doubles a spell's triggers, and another permanent's, leaves its own alone
rules: [603.2d]
players:
  A: {mana: "{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}", battlefield: [Echoes of Eternity], hand: [Desolation Twin]}
  B: {}
script:
  - cast: Desolation Twin
  - resolve: all
  - always: [{card: Desolation Twin, count: 2}, {card: Eldrazi Token, count: 2}]
---
name: A creature that has died was enchanted or equipped as it last was
rules: [608.2h, "603.4"]
players:
  A:
    mana: "{W}{W}{W}{W}"
    battlefield:
      - Koll, the Forgemaster
      - Grizzly Bears
      - Hill Giant
      - Craw Wurm
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - {card: Bonesplitter, attached_to: Hill Giant}
    hand: [Wrath of God]
  B: {}
script:
  - cast: Wrath of God
  - resolve: all
  - always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}, {card: Craw Wurm, zone: graveyard}]
