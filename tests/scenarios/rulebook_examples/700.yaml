# The examples in sections 700 and 701 of the Comprehensive Rules, retold.
name: Two blockers are one event or two, by the wording
rules: ["700.1"]
source: example 1 of 700.1
cards:
  - name: Proud Ox
    cost: "{0}"
    type: Creature — Ox
    text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you draw a card."
    power: 3
    toughness: 4
players:
  A: {battlefield: [{card: Proud Ox, id: ox}]}
  B: {battlefield: [Grizzly Bears, Memnite]}
script:
  - attack: [ox]
  - block: [{creature: Grizzly Bears, attacker: ox}, {creature: Memnite, attacker: ox}]
  - resolve: all
  - always: [{player: A, life: 21}, {zone: hand, owner: A, count: 2}]
---
name: Cards in piles go straight from the library to where each pile goes
rules: ["700.3c"]
source: example 1 of 700.3c
players:
  A: {mana: "{U}{U}{U}{U}", hand: [Fact or Fiction], library: [4 Forest, Shock, Island]}
  B: {}
script:
  - cast: Fact or Fiction
  - resolve: all
  - outcomes: 10
  - always: [{zone: library, owner: A, count: 1}, {card: Island, zone: library}, {zone: exile, count: 0}]
  - possibly: [{zone: hand, count: 5}]
  - possibly: [{zone: hand, count: 0}]
---
name: Devotion is raised before a God's type is settled
rules: ["700.5a"]
source: example 1 of 700.5a
players:
  A: {mana: "{C}{C}{C}", battlefield: [{card: "Purphoros, God of the Forge", id: god}, Ball Lightning], hand: [Altar of the Pantheon]}
  B: {}
script:
  - always: [{id: god, lacks: [creature]}]
  - cast: Altar of the Pantheon
  - resolve: all
  - always: [{id: god, has: [creature]}]
---
name: A delayed destruction finds what is no longer a creature
rules: ["700.7"]
source: example 1 of 700.7
cards:
  - name: Unmake Body
    cost: "{0}"
    type: Instant
    text: "Target creature becomes an enchantment until end of turn."
  - name: Fatal Surge
    cost: "{0}"
    type: Instant
    text: "Target creature gets +2/+2 until end of turn. Destroy that creature at the beginning of the next end step."
players:
  A: {battlefield: [Grizzly Bears], hand: [Fatal Surge, Unmake Body]}
  B: {}
script:
  - {cast: Fatal Surge}
  - resolve: all
  - {cast: Unmake Body}
  - resolve: all
  - always: [{card: Grizzly Bears, lacks: [creature]}]
  - until: {step: end}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
name: Expending counts the mana spent on earlier spells
rules: ["700.14"]
source: example 1 of 700.14
players:
  A: {mana: "{G}{G}{U}{U}{U}", hand: [Bark-Knuckle Boxer, Divination]}
  B: {}
script:
  - cast: Bark-Knuckle Boxer
  - resolve: all
  - always: [{card: Bark-Knuckle Boxer, lacks: [indestructible]}]
  - cast: Divination
  - resolve: all
  - always: [{card: Bark-Knuckle Boxer, has: [indestructible]}]
---
name: Half an exchange doesn't happen
rules: ["701.12a"]
source: example 1 of 701.12a
players:
  A: {mana: "{U}{U}{U}{U}{U}", battlefield: [Grizzly Bears], hand: [Switcheroo]}
  B: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
script:
  - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Hill Giant, controller: B}]
---
name: A card that is already revealed can be revealed for a cost
rules: ["701.20c"]
source: example 1 of 701.20c
players:
  A: {mana: "{U}{U}{U}{U}", hand: [Silvergill Adept, Coral Merfolk]}
  B: {battlefield: [Telepathy]}
script:
  - cast: Silvergill Adept
  - always: [{player: A, mana: "{U}{U}"}, {card: Coral Merfolk, zone: hand}]
---
name: Splinter must find the card in the graveyard, and may miss those in the library
rules: ["701.23b"]
source: example 1 of 701.23b
players:
  A: {mana: "{G}{G}{G}{G}", hand: [Splinter]}
  B: {battlefield: [Howling Mine], graveyard: [Howling Mine], library: [2 Howling Mine, Forest]}
script:
  - cast: Splinter
  - resolve: all
  - outcomes: 3
  - always: [{zone: graveyard, owner: B, count: 0}, {card: Forest, zone: library}]
  - possibly: [{zone: exile, count: 2}]
  - possibly: [{zone: exile, count: 4}]
---
name: A search for a name that was never chosen finds nothing
rules: ["701.23c"]
source: example 1 of 701.23c
players:
  A: {mana: "{U}{U}{B}{B}{U}", hand: [Lobotomy]}
  B: {graveyard: [Shock], library: [Shock, Forest]}
script:
  - {cast: Lobotomy, targets: [B]}
  - resolve: all
  - always: [{zone: exile, count: 0}]
---
name: A search of the top four cards still shuffles the whole library
rules: ["701.23f"]
source: example 1 of 701.23f
players:
  A: {mana: "{G}{G}{U}", hand: [Rampant Growth, Reach Through Mists], library: [Forest, 3 Shock, Island]}
  B: {battlefield: [Aven Mindcensor]}
script:
  - cast: Rampant Growth
  - resolve: all
  - never: [{card: Island}]
  - given: [{card: Forest}, {player: A, mana: "{U}"}]
  - cast: Reach Through Mists
  - resolve: all
  - possibly: [{card: Island, zone: hand}]
---
name: The library is shuffled though the card is gone
rules: ["701.24c"]
source: example 1 of 701.24c
cards:
  - name: Returning Ox
    cost: "{0}"
    type: Creature — Ox
    text: "When this creature is put into a graveyard from anywhere, shuffle it into its owner's library."
    power: 2
    toughness: 2
  - name: Grave Theft
    cost: "{0}"
    type: Instant
    text: "Exile target card from a graveyard."
players:
  A: {mana: "{B}{B}{B}{U}", battlefield: [Returning Ox], hand: [Murder, Grave Theft, Reach Through Mists], library: [Forest, Island]}
  B: {}
script:
  - {cast: Murder}
  - given: [{player: A, mana: "{U}"}]
  - resolve: top
  - {cast: Grave Theft, targets: [Returning Ox]}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - always: [{card: Returning Ox, zone: exile}]
  - possibly: [{card: Island, zone: hand}]
  - possibly: [{card: Forest, zone: hand}]
---
name: Flashback exiles the spell, and the library is still shuffled
rules: ["701.24c"]
source: example 2 of 701.24c
cards:
  - name: Zenith Echo
    cost: "{0}"
    type: Sorcery
    text: "You gain 1 life. Shuffle Zenith Echo into its owner's library.\nFlashback {0}"
players:
  A: {mana: "{U}", graveyard: [Zenith Echo], hand: [Reach Through Mists], library: [Forest, Island]}
  B: {}
script:
  - {cast: Zenith Echo}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - always: [{card: Zenith Echo, zone: exile}]
  - possibly: [{card: Island, zone: hand}]
  - possibly: [{card: Forest, zone: hand}]
---
name: Shuffling in no cards still shuffles
rules: ["701.24d"]
source: example 1 of 701.24d
cards:
  - name: Loam Rite
    cost: "{0}"
    type: Sorcery
    text: "Shuffle any number of target cards from your graveyard into your library."
players:
  A: {mana: "{U}", hand: [Loam Rite, Reach Through Mists], library: [Forest, Island]}
  B: {}
script:
  - {cast: Loam Rite}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - possibly: [{card: Island, zone: hand}]
  - possibly: [{card: Forest, zone: hand}]
---
name: A card put on top stays there through a simultaneous shuffle
rules: ["701.24g"]
source: example 1 of 701.24g
cards:
  - name: Great Wither
    cost: "{0}"
    type: Sorcery
    text: "All creatures get -20/-20 until end of turn."
players:
  A: {mana: "{U}", battlefield: [Gravebane Zombie, Darksteel Colossus], hand: [Great Wither, Reach Through Mists], library: [Forest]}
  B: {}
script:
  - {cast: Great Wither}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - always: [{card: Gravebane Zombie, zone: hand}, {card: Darksteel Colossus, zone: library}]
---
name: A token can't meld, and its partner stays in exile
rules: ["701.42c"]
source: example 1 of 701.42c
players:
  A: {battlefield: [Midnight Scavengers, {card: Graf Rats, token: true}]}
  B: {}
script:
  - until: main2
  - always: [{card: Midnight Scavengers, zone: exile}, {zone: exile, count: 1}, {zone: battlefield, count: 0}]
---
name: Waterbending pays only for its own part of a cost
rules: ["701.67b"]
source: example 1 of 701.67b
cards:
  - {name: Tide Lesson, cost: "{1}{U}", type: Sorcery, text: ["As an additional cost to cast this spell, waterbend {2}.", Draw a card.]}
players:
  A: {battlefield: [Island, 3 Memnite], hand: [Tide Lesson, Island]}
  B: {}
script:
  - always: [{illegal: {cast: Tide Lesson}}]
  - play: Island
  - cast: Tide Lesson
  - always: [{card: Memnite, tapped: true, count: 2}, {card: Island, tapped: true, count: 2}]
---
name: Whoever exiles a melded permanent chooses which of its cards is the last exiled
rules: [712.21b]
source: example 1 of 712.21b
rulings: [68b6b620a5]
players:
  A: {mana: "{C}{C}{C}{C}{C}{C}", hand: [Duplicant]}
  B: {battlefield: [Chittering Host]}
script:
  - {cast: Duplicant}
  - resolve: all
  - given: [{zone: exile, count: 2}]
  - outcomes: 2
  - possibly: [{card: Duplicant, power: 2, toughness: 1, has: [Rat, Shapeshifter], lacks: [Human]}]
  - possibly: [{card: Duplicant, power: 3, toughness: 3, has: [Human, Rogue, Shapeshifter], lacks: [Rat]}]
---
name: When another player undoes a free ability, the active player must do something else
rules: ["732.3"]
source: example 1 of 732.3
cards:
  - {name: Hopper, type: Creature, power: 1, toughness: 1, text: "{0}: This creature gains flying."}
  - {name: Anchor, type: Artifact, text: "{0}: Target creature loses flying."}
players:
  A: {battlefield: [Hopper], hand: [Forest]}
  B: {battlefield: [Anchor]}
script:
  - {activate: Hopper}
  - resolve: top
  - always: [{card: Hopper, has: [flying]}, {legal: {activate: Hopper}}]
  - {activate: Anchor, targets: [Hopper]}
  - resolve: top
  - always: [{card: Hopper, lacks: [flying]}, {illegal: {activate: Hopper}}, {legal: {activate: Anchor}}]
  - {play: Forest}
  - always: [{legal: {activate: Hopper}}]
