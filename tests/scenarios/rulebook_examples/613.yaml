# The examples in sections 613 to 616 of the Comprehensive Rules, retold.
name: A later boost applies before the switch
rules: ["613.4d"]
source: example 1 of 613.4d
cards:
  - name: Add Five
    cost: "{0}"
    type: Instant
    text: "Target creature gets +5/+0 until end of turn."
  - name: Small Turtle
    cost: "{0}"
    type: Creature — Turtle
    power: 1
    toughness: 3
  - name: Add Shell
    cost: "{0}"
    type: Instant
    text: "Target creature gets +0/+1 until end of turn."
  - name: Flip Over
    cost: "{0}"
    type: Instant
    text: "Switch target creature's power and toughness until end of turn."
players:
  A: {battlefield: [Small Turtle], hand: [Add Shell, Flip Over, Add Five]}
  B: {}
script:
  - {cast: Add Shell}
  - resolve: all
  - {cast: Flip Over}
  - resolve: all
  - always: [{card: Small Turtle, power: 4, toughness: 1}]
  - {cast: Add Five}
  - resolve: all
  - always: [{card: Small Turtle, power: 4, toughness: 6}]
---
name: A boost that ends is taken out before the switch
rules: ["613.4d"]
source: example 2 of 613.4d
cards:
  - name: Banishing Rod
    cost: "{0}"
    type: Artifact
    text: "{T}: Exile target enchantment."
  - name: Small Turtle
    cost: "{0}"
    type: Creature — Turtle
    power: 1
    toughness: 3
  - name: Shell Banner
    cost: "{0}"
    type: Enchantment
    text: "Creatures you control get +0/+1."
  - name: Flip Over
    cost: "{0}"
    type: Instant
    text: "Switch target creature's power and toughness until end of turn."
players:
  A: {battlefield: [Small Turtle, Shell Banner, Banishing Rod], hand: [Flip Over]}
  B: {}
script:
  - {cast: Flip Over}
  - resolve: all
  - always: [{card: Small Turtle, power: 4, toughness: 1}]
  - {activate: Banishing Rod}
  - resolve: all
  - always: [{card: Small Turtle, power: 3, toughness: 1}]
---
name: Two switches cancel
rules: ["613.4d"]
source: example 3 of 613.4d
cards:
  - name: Small Turtle
    cost: "{0}"
    type: Creature — Turtle
    power: 1
    toughness: 3
  - name: Add Shell
    cost: "{0}"
    type: Instant
    text: "Target creature gets +0/+1 until end of turn."
  - name: Flip Over
    cost: "{0}"
    type: Instant
    text: "Switch target creature's power and toughness until end of turn."
players:
  A: {battlefield: [Small Turtle], hand: [Add Shell, 2 Flip Over]}
  B: {}
script:
  - {cast: Add Shell}
  - resolve: all
  - {cast: Flip Over}
  - resolve: all
  - {cast: Flip Over}
  - resolve: all
  - always: [{card: Small Turtle, power: 1, toughness: 4}]
---
name: Honor of the Pure follows the latest colour
rules: ["613.5"]
source: example 1 of 613.5
cards:
  - name: Turn White
    cost: "{0}"
    type: Instant
    text: "Target creature becomes white until end of turn."
  - name: Turn Red
    cost: "{0}"
    type: Instant
    text: "Target creature becomes red until end of turn."
players:
  A: {battlefield: [Honor of the Pure, Walking Corpse], hand: [Turn White, Turn Red]}
  B: {}
script:
  - {cast: Turn White}
  - resolve: all
  - always: [{card: Walking Corpse, power: 3, toughness: 3}]
  - {cast: Turn Red}
  - resolve: all
  - always: [{card: Walking Corpse, power: 2, toughness: 2}]
---
name: A late base size goes under earlier boosts
rules: ["613.5"]
source: example 2 of 613.5
cards:
  - name: Add Counter
    cost: "{0}"
    type: Instant
    text: "Put a +1/+1 counter on target creature."
  - name: Add Four
    cost: "{0}"
    type: Instant
    text: "Target creature gets +4/+4 until end of turn."
  - name: Wall Banner
    cost: "{0}"
    type: Enchantment
    text: "Creatures you control get +0/+2."
  - name: Make Meek
    cost: "{0}"
    type: Instant
    text: "Target creature has base power and toughness 0/1 until end of turn."
players:
  A: {battlefield: [Gray Ogre], hand: [Add Counter, Add Four, Wall Banner, Make Meek]}
  B: {}
script:
  - {cast: Add Counter}
  - resolve: all
  - always: [{card: Gray Ogre, power: 3, toughness: 3}]
  - {cast: Add Four}
  - resolve: all
  - always: [{card: Gray Ogre, power: 7, toughness: 7}]
  - {cast: Wall Banner}
  - resolve: all
  - always: [{card: Gray Ogre, power: 7, toughness: 9}]
  - {cast: Make Meek}
  - resolve: all
  - always: [{card: Gray Ogre, power: 5, toughness: 8}]
---
name: One effect changes colour and size in their own layers
rules: ["613.6"]
source: example 1 of 613.6
cards:
  - name: Pale Hound
    cost: "{1}{G}"
    type: Creature — Dog
    text: "{0}: This creature gets +1/+1 and becomes white until end of turn."
    power: 2
    toughness: 2
players:
  A: {battlefield: [Honor of the Pure, Pale Hound]}
  B: {}
script:
  - {activate: Pale Hound}
  - resolve: all
  - always: [{card: Pale Hound, colors: [W], power: 4, toughness: 4}]
---
name: Act of Treason changes control and abilities
rules: ["613.6"]
source: example 2 of 613.6
players:
  A: {mana: "{R}{R}{R}", hand: [Act of Treason]}
  B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - {cast: Act of Treason}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A, tapped: false, has: [haste]}, {legal: {attack: [Grizzly Bears]}}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, controller: B, lacks: [haste]}]
---
name: Artifacts made creatures still get their size
rules: ["613.6"]
source: example 3 of 613.6
cards:
  - name: Rouse Relics
    cost: "{0}"
    type: Instant
    text: "All noncreature artifacts become 4/4 artifact creatures until end of turn."
players:
  A: {battlefield: [Sol Ring, Ornithopter], hand: [Rouse Relics]}
  B: {}
script:
  - {cast: Rouse Relics}
  - resolve: all
  - always:
      - {card: Sol Ring, has: [artifact, creature], power: 4, toughness: 4}
      - {card: Ornithopter, power: 0, toughness: 2}
---
name: Svogthos takes the latest base size
rules: ["613.6"]
source: example 4 of 613.6
cards:
  - name: Add One
    cost: "{0}"
    type: Instant
    text: "Target creature gets +1/+1 until end of turn."
  - name: Rouse Land
    cost: "{0}"
    type: Instant
    text: "Until end of turn, target land becomes a 3/3 creature that's still a land."
  - name: Grave Theft
    cost: "{0}"
    type: Instant
    text: "Exile target card from a graveyard."
players:
  A: {mana: "{B}{G}{G}{G}{G}", battlefield: [{card: "Svogthos, the Restless Tomb", id: tomb}], graveyard: [10 Grizzly Bears], hand: [2 Rouse Land, Add One, Grave Theft]}
  B: {}
script:
  - {cast: Rouse Land}
  - resolve: all
  - {cast: Add One}
  - resolve: all
  - always: [{id: tomb, power: 4, toughness: 4}]
  - {activate: tomb, ability: 2}
  - resolve: all
  - always: [{id: tomb, colors: [B, G], has: [land, Plant, Zombie], power: 11, toughness: 11}]
  - {cast: Grave Theft, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{id: tomb, power: 10, toughness: 10}]
  - {cast: Rouse Land}
  - resolve: all
  - always: [{id: tomb, power: 4, toughness: 4}]
---
name: Rune of Flight stays later than Colossus Hammer when the Hammer moves
rules: ["613.7a"]
source: example 1 of 613.7a
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}", battlefield: [Grizzly Bears, Colossus Hammer], hand: [Rune of Flight]}
  B: {}
script:
  - {cast: Rune of Flight, targets: [Colossus Hammer]}
  - resolve: all
  - {activate: Colossus Hammer}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [flying], power: 12, toughness: 12}]
---
name: The later Aura decides flying
rules: ["613.9"]
source: example 1 of 613.9
cards:
  - name: Lead Boots
    cost: "{0}"
    type: Enchantment — Aura
    text: "Enchant creature\nEnchanted creature loses flying."
players:
  A: {mana: "{U}{U}", battlefield: [Grizzly Bears, Hill Giant], hand: [2 Flight, 2 Lead Boots]}
  B: {}
script:
  - {cast: Flight, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lead Boots, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lead Boots, targets: [Hill Giant]}
  - resolve: all
  - {cast: Flight, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Grizzly Bears, lacks: [flying]}, {card: Hill Giant, has: [flying]}]
---
name: A creature made white gets the boost for white creatures
rules: ["613.9"]
source: example 2 of 613.9
cards:
  - name: White Robe
    cost: "{0}"
    type: Enchantment — Aura
    text: "Enchant creature\nEnchanted creature is white."
players:
  A: {battlefield: [Crusade, Grizzly Bears], hand: [White Robe]}
  B: {}
script:
  - {cast: White Robe}
  - resolve: all
  - always: [{card: Grizzly Bears, colors: [W], power: 3, toughness: 3}]
---
name: Regeneration must come before the destruction
rules: ["614.4"]
source: example 1 of 614.4
players:
  A: {mana: "{B}{B}{B}{B}{B}{B}", hand: [2 Murder]}
  B: {battlefield: [Drudge Skeletons, 2 Swamp]}
script:
  - {cast: Murder}
  - {activate: Drudge Skeletons}
  - resolve: all
  - always: [{card: Drudge Skeletons, tapped: true}]
  - {cast: Murder}
  - resolve: all
  - always: [{card: Drudge Skeletons, zone: graveyard}, {illegal: {activate: Drudge Skeletons}}]
---
name: Two doublers each apply once
rules: ["614.5"]
source: example 1 of 614.5
players:
  A: {battlefield: [2 Gratuitous Violence, Grizzly Bears]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - always: [{player: B, life: 12}]
---
name: A token copy of Voice of All gets a colour of its own
rules: ["614.12"]
source: example 1 of 614.12
players:
  A: {mana: "{U}{U}{U}", battlefield: [{card: Voice of All, id: voice, chosen: [red]}], hand: [Cackling Counterpart]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Cackling Counterpart
  - resolve: all
  - outcomes: 5
  - always: [{illegal: {cast: Shock, targets: [voice]}}]
  - possibly: [{legal: {cast: Shock, targets: [{token: true}]}}]
---
name: Yixlid Jailer doesn't stop a card from entering tapped
rules: ["614.12"]
source: example 2 of 614.12
players:
  A: {mana: "{B}{B}{B}{B}", battlefield: [Yixlid Jailer], graveyard: [Scarwood Treefolk], hand: [Zombify]}
  B: {}
script:
  - {cast: Zombify}
  - resolve: all
  - always: [{card: Scarwood Treefolk, tapped: true}]
---
name: Orb of Dreams doesn't tap itself
rules: ["614.12"]
source: example 3 of 614.12
players:
  A: {mana: "{C}{C}{C}", hand: [Orb of Dreams, Forest]}
  B: {}
script:
  - {cast: Orb of Dreams}
  - resolve: all
  - {play: Forest}
  - always: [{card: Orb of Dreams, tapped: false}, {card: Forest, tapped: true}]
---
name: A card can't exile those that enter with it
rules: ["614.13a"]
source: example 1 of 614.13a
cards:
  - name: Grave Eater
    cost: "{0}"
    type: Creature — Zombie
    text: "As this creature enters, exile any number of creature cards from your graveyard."
    power: 1
    toughness: 1
  - name: Mass Return
    cost: "{0}"
    type: Sorcery
    text: "Return all creature cards from your graveyard to the battlefield."
players:
  A: {graveyard: [Grave Eater, Runeclaw Bear], hand: [Mass Return]}
  B: {}
script:
  - {cast: Mass Return}
  - resolve: all
  - always: [{has: [creature], count: 2}, {zone: exile, count: 0}]
---
name: One creature can't be devoured twice
rules: ["614.13b"]
source: example 1 of 614.13b
cards:
  - {name: Twice Hungry, cost: "{0}", type: Creature — Lizard, power: 1, toughness: 1, text: [Devour 3, Devour 5]}
players:
  A: {battlefield: [Runeclaw Bear], hand: [Twice Hungry]}
  B: {}
script:
  - cast: Twice Hungry
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Twice Hungry, counters: {"+1/+1": 0}}, {card: Runeclaw Bear}]
  - possibly: [{card: Twice Hungry, counters: {"+1/+1": 3}}]
  - possibly: [{card: Twice Hungry, counters: {"+1/+1": 5}}]
---
name: A land entering from a library isn't among the cards that its entering moves
rules: ["614.13c"]
source: example 1 of 614.13c
cards:
  - {name: Open Top, cost: "{0}", type: Enchantment, text: You may play lands from the top of your library.}
  - {name: Sinkhole Field, type: Land, text: "As this land enters, exile the top two cards of your library."}
players:
  A: {battlefield: [Open Top], library: [Sinkhole Field, Forest, Island, Swamp]}
  B: {}
script:
  - play: Sinkhole Field
  - always: [{card: Sinkhole Field}, {card: Forest, zone: exile}, {card: Island, zone: exile}, {zone: exile, count: 2}]
---
name: Prevention must come before the damage
rules: ["615.4"]
source: example 1 of 615.4
players:
  A: {mana: "{R}{R}", hand: [2 Shock]}
  B: {mana: "{W}{W}", hand: [2 Mending Hands]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Mending Hands, targets: [A]}
  - resolve: all
  - always: [{player: B, life: 18}]
  - {cast: Shock, targets: [B]}
  - {cast: Mending Hands, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: Daunting Defender shields each of its player's Clerics
rules: ["615.10"]
source: example 1 of 615.10
cards:
  - name: Stout Cleric
    cost: "{0}"
    type: Creature — Cleric
    power: 1
    toughness: 3
players:
  A: {mana: "{R}{R}", battlefield: [Daunting Defender, Stout Cleric, Hill Giant], hand: [Pyroclasm]}
  B: {battlefield: [Stout Cleric]}
script:
  - {cast: Pyroclasm}
  - resolve: all
  - always:
      - {has: [Cleric], controller: A, damage: 1, count: 2}
      - {card: Hill Giant, damage: 2}
      - {controller: B, damage: 2}
---
name: Each creature gets a shield of its own, as the ability resolves
rules: ["615.11"]
source: example 1 of 615.11
cards:
  - name: Radiant Ward
    cost: "{0}"
    type: Instant
    text: Prevent the next 1 damage that would be dealt to target creature and each other creature that shares a color with it this turn.
  - {name: Recolor, cost: "{0}", type: Instant, text: Target creature becomes red until end of turn.}
  - {name: Recruit, cost: "{0}", type: Creature — Soldier, colors: W, power: 1, toughness: 4}
players:
  A:
    mana: "{R}{R}"
    battlefield: [{card: Recruit, id: one}, {card: Recruit, id: two}, Hill Giant]
    hand: [Radiant Ward, Recolor, {card: Recruit, id: late}, Pyroclasm]
  B: {}
script:
  - {cast: Radiant Ward, targets: [one]}
  - resolve: all
  - {cast: Recolor, targets: [two]}
  - resolve: all
  - cast: late
  - resolve: all
  - cast: Pyroclasm
  - resolve: all
  - always: [{id: one, damage: 1}, {id: two, damage: 1}, {id: late, damage: 2}, {card: Hill Giant, damage: 2}]
---
name: The creature's controller picks one of two replacements
rules: ["616.1f"]
source: example 1 of 616.1f
players:
  A: {mana: "{R}{R}{R}", battlefield: [Rest in Peace], hand: [Lightning Bolt]}
  B: {battlefield: [Gravebane Zombie]}
script:
  - {cast: Lightning Bolt, targets: [Gravebane Zombie]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Gravebane Zombie, zone: exile}]
  - possibly: [{card: Gravebane Zombie, zone: library}]
  - never: [{card: Gravebane Zombie, zone: graveyard}]
---
name: Becoming a copy comes first, and takes away entering tapped
rules: ["616.1f"]
source: example 2 of 616.1f
players:
  A: {mana: "{C}{C}{C}{C}", battlefield: [Essence of the Wild], hand: [{card: Rusted Sentinel, id: it}]}
  B: {}
script:
  - cast: it
  - resolve: all
  - always: [{id: it, card: Essence of the Wild, tapped: false}]
---
name: Tokens are doubled before each one's entering is replaced
rules: ["616.1g"]
source: example 1 of 616.1g
cards:
  - name: Seed Maker
    cost: "{0}"
    type: Sorcery
    text: "Create a 0/0 green Plant creature token with \"This token enters with a +1/+1 counter on it.\""
players:
  A: {battlefield: [Doubling Season], hand: [Seed Maker]}
  B: {}
script:
  - {cast: Seed Maker}
  - resolve: all
  - always: [{token: true, count: 2, counters: {"+1/+1": 2}}]
---
name: Each of two doubled copies of Voice of All gets its own colour
rules: ["616.1g"]
source: example 1 of 616.1g
players:
  A: {mana: "{U}{U}{U}", battlefield: [Doubling Season, {card: Voice of All, chosen: [red]}], hand: [Cackling Counterpart]}
  B: {}
script:
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{token: true, count: 2}]
  - outcomes: 15
---
name: One replacement feeds another
rules: ["616.2"]
source: example 1 of 616.2
cards:
  - name: Hungry Mind
    cost: "{0}"
    type: Enchantment
    text: "If you would gain life, draw that many cards instead."
  - name: Grave Mind
    cost: "{0}"
    type: Enchantment
    text: "If you would draw a card, return a card from your graveyard to your hand instead."
  - name: Small Mercy
    cost: "{0}"
    type: Instant
    text: "You gain 1 life."
players:
  A: {battlefield: [Grave Mind, Hungry Mind], graveyard: [Forest], hand: [Small Mercy]}
  B: {}
script:
  - {cast: Small Mercy}
  - resolve: all
  - always: [{player: A, life: 20}, {card: Forest, zone: hand}, {zone: hand, count: 1}]
