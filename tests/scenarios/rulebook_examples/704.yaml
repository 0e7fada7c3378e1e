# The examples in sections 704 to 733 of the Comprehensive Rules, retold.
name: Maro survives an empty hand in the middle of a spell
rules: ["704.4"]
source: example 1 of 704.4
cards:
  - name: Fresh Start
    cost: "{0}"
    type: Sorcery
    text: "Discard your hand, then draw seven cards."
players:
  A: {battlefield: [Maro], hand: [Fresh Start, Forest]}
  B: {}
script:
  - {cast: Fresh Start}
  - resolve: all
  - always: [{card: Maro, power: 7, toughness: 7}, {card: Forest, zone: graveyard}]
---
name: Two reasons to lose at once are one loss to replace
rules: ["704.7"]
source: example 1 of 704.7
players:
  A: {life: 1, mana: "{B}{B}", battlefield: [Lich's Mirror, 7 Swamp], hand: [Night's Whisper], library: [Swamp]}
  B: {}
script:
  - cast: Night's Whisper
  - resolve: all
  - always: [{player: A, life: 20, lost: false}, {zone: hand, count: 7}, {zone: battlefield, count: 0}]
---
name: Undying sees the counter that had yet to cancel
rules: ["704.8"]
source: example 1 of 704.8
cards:
  - name: Triple Blight
    cost: "{0}"
    type: Instant
    text: "Put three -1/-1 counters on target creature."
players:
  A: {battlefield: [{card: Young Wolf, counters: {"+1/+1": 1}}], hand: [Triple Blight]}
  B: {}
script:
  - {cast: Triple Blight}
  - resolve: top
  - always: [{card: Young Wolf, zone: graveyard}, {zone: stack, count: 0}]
---
name: A copy of an animated artifact isn't animated
rules: ["707.2"]
source: example 1 of 707.2
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}", battlefield: [{card: Chimeric Staff, id: staff}], hand: [{card: Clone, id: clone}]}
  B: {}
script:
  - {activate: staff, x: 5}
  - resolve: all
  - cast: clone
  - resolve: all
  - given: [{id: clone}]
  - always: [{id: clone, card: Chimeric Staff, lacks: [creature, Construct]}]
  - {activate: clone, x: 2}
  - resolve: all
  - always: [{id: clone, power: 2, has: [creature]}]
---
name: A copy of a face-down creature is a face-up nameless 2/2 without morph
rules: ["707.2"]
source: example 2 of 707.2
players:
  A: {mana: "{U}{U}{U}{U}", battlefield: [4 Swamp, {card: Grinning Demon, face_down: true, id: demon}], hand: [{card: Clone, id: clone}]}
  B: {}
script:
  - cast: clone
  - resolve: all
  - given: [{id: clone}]
  - always:
      - {id: clone, power: 2, toughness: 2, colors: [], mana_value: 0, lacks: [Demon, Shapeshifter], face_down: false}
      - illegal: {special: clone}
      - legal: {special: demon}
---
name: A Clone of Vesuvan Doppelganger gets its colour and its trigger
rules: ["707.3"]
source: example 1 of 707.3
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}", hand: [{card: Vesuvan Doppelganger, id: first}, {card: Clone, id: clone}]}
  B: {battlefield: [{card: Runeclaw Bear, id: bear}, Mountain], hand: [Shock]}
script:
  - cast: first
  - resolve: all
  - given: [{id: first}]
  - {cast: Shock, targets: [bear]}
  - resolve: all
  - cast: clone
  - resolve: all
  - given: [{id: clone}]
  - always: [{id: clone, card: Runeclaw Bear, colors: [U], power: 2, has: [Bear]}]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 2}]
---
name: A flipped permanent that copies a flip card is its flipped half
rules: ["707.3"]
source: example 2 of 707.3
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A: {battlefield: [{card: Tomoya the Revealer, id: it}], hand: [Mimicry]}
  B: {battlefield: [Akki Lavarunner]}
script:
  - cast: Mimicry
  - resolve: all
  - always: [{id: it, card: "Tok-Tok, Volcano Born"}, {card: Akki Lavarunner, controller: B}]
---
name: A face-down copy of a morph turns up for that card's cost
rules: ["707.3"]
source: example 3 of 707.3
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A: {battlefield: [Forest, {card: Grinning Demon, face_down: true, id: it}], hand: [Mimicry]}
  B: {battlefield: [Branchsnap Lorian]}
script:
  - always: [{illegal: {special: it}}]
  - cast: Mimicry
  - resolve: all
  - always: [{id: it, power: 2, colors: [], lacks: [trample]}]
  - special: it
  - always: [{id: it, card: Branchsnap Lorian, power: 4, has: [trample]}]
---
name: A face-down copy of a card without morph turns up only by an effect
rules: ["707.3"]
source: example 4 of 707.3
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A: {battlefield: [4 Swamp, {card: Grinning Demon, face_down: true, id: it}], hand: [Mimicry]}
  B: {battlefield: [Wandering Ones, 2 Mountain], hand: [Break Open]}
script:
  - cast: Mimicry
  - resolve: all
  - always: [{id: it, power: 2, colors: []}, {illegal: {special: it}}]
  - {cast: Break Open, targets: [it]}
  - resolve: all
  - always: [{id: it, card: Wandering Ones, power: 1}]
---
name: A boost stays on a creature that becomes a copy
rules: ["707.4"]
source: example 1 of 707.4
players:
  A: {mana: "{G}{G}{G}", battlefield: [{card: Unstable Shapeshifter, id: it}], hand: [Giant Growth, Runeclaw Bear]}
  B: {}
script:
  - cast: Giant Growth
  - resolve: all
  - cast: Runeclaw Bear
  - resolve: all
  - always: [{id: it, card: Runeclaw Bear, power: 5, toughness: 5}]
---
name: A Clone enters as its model would
rules: ["707.5"]
source: example 1 of 707.5
players:
  A: {mana: "{U}{U}{U}{U}", hand: [{card: Clone, id: clone}]}
  B: {battlefield: [Skyshroud Behemoth]}
script:
  - cast: clone
  - resolve: all
  - given: [{id: clone}]
  - always: [{id: clone, tapped: true, counters: {fade: 2}}]
---
name: A Clone has its model's enters trigger
rules: ["707.5"]
source: example 2 of 707.5
players:
  A: {mana: "{U}{U}{U}{U}", hand: [{card: Clone, id: clone}]}
  B: {battlefield: [Wall of Omens]}
script:
  - cast: clone
  - resolve: all
  - never: [{id: clone, zone: graveyard}, {zone: hand}]
  - given: [{id: clone}]
  - always: [{zone: hand, owner: A, count: 1}, {zone: hand, owner: B, count: 0}]
---
name: A Clone makes its own choice as it enters
rules: ["707.6"]
source: example 1 of 707.6
players:
  A: {mana: "{U}{U}{U}{U}", hand: [{card: Clone, id: clone}], battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Adaptive Automaton, chosen: [Goblin]}]}
script:
  - cast: clone
  - resolve: all
  - given: [{id: clone, card: Adaptive Automaton}]
  - possibly: [{id: clone, has: [Bear], lacks: [Goblin]}, {card: Grizzly Bears, power: 3}]
  - never: [{id: clone, has: [Bear, Goblin]}]
---
name: A token copy of a double-faced permanent has both faces, and the same one up
rules: ["707.8a"]
source: example 1 of 707.8a
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {mana: "{U}{U}{U}", battlefield: [Merciless Predator], hand: [Cackling Counterpart, Turn Over]}
  B: {}
script:
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{card: Merciless Predator, token: true}]
  - {cast: Turn Over, targets: [{token: true}]}
  - resolve: all
  - always: [{card: Reckless Waif, token: true}, {card: Merciless Predator, token: false}]
---
name: A token copy of a Clone of a double-faced card has one face
rules: ["707.8a"]
source: example 2 of 707.8a
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {mana: "{U}{U}{U}", battlefield: [{card: Reckless Waif, really: Clone}], hand: [Cackling Counterpart, Turn Over]}
  B: {}
script:
  - cast: Cackling Counterpart
  - resolve: all
  - {cast: Turn Over, targets: [{token: true}]}
  - resolve: all
  - always: [{card: Reckless Waif, token: true}]
---
name: A token copy of a Clone card has one face, whatever it enters as
rules: ["707.8a"]
source: example 2 of 707.8a
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
  - {name: Grave Print, cost: "{0}", type: Sorcery, text: Create a token that's a copy of target creature card in your graveyard.}
players:
  A: {graveyard: [Clone], hand: [Grave Print, Turn Over]}
  B: {battlefield: [Reckless Waif]}
script:
  - cast: Grave Print
  - resolve: all
  - given: [{card: Reckless Waif, token: true}]
  - {cast: Turn Over, targets: [{token: true}]}
  - resolve: all
  - always: [{card: Reckless Waif, token: true}]
---
name: An ability gained as part of copying is copied too
rules: ["707.9a"]
source: example 1 of 707.9a
players:
  A:
    mana: "{G}{G}{U}{U}{U}{U}"
    battlefield: [{card: Unstable Shapeshifter, id: shifter}]
    hand: [{card: Runeclaw Bear, id: bear}, {card: Clone, id: clone}, Memnite]
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: bear
  - resolve: all
  - {cast: Shock, targets: [bear]}
  - resolve: all
  - cast: clone
  - resolve: all
  - given: [{id: clone, card: Runeclaw Bear}]
  - cast: Memnite
  - resolve: all
  - always: [{id: clone, card: Memnite}, {id: shifter, card: Memnite}]
---
name: A type added as part of copying is copied too
rules: ["707.9b"]
source: example 1 of 707.9b
players:
  A: {mana: "{U}{U}{U}{U}{U}", hand: [{card: Copy Artifact, id: it}, Cackling Counterpart]}
  B: {battlefield: [Juggernaut]}
script:
  - cast: it
  - resolve: all
  - given: [{id: it, card: Juggernaut}]
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{controller: A, has: [artifact, creature, enchantment], count: 2}, {controller: B, lacks: [enchantment]}]
---
name: A copy with a size of its own loses the ability that defines one
rules: ["707.9d"]
source: example 1 of 707.9d
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}", hand: [{card: Quicksilver Gargantuan, id: it}], graveyard: [Forest]}
  B: {battlefield: [Tarmogoyf]}
script:
  - cast: it
  - resolve: all
  - given: [{id: it, card: Tarmogoyf}]
  - always: [{id: it, power: 7, toughness: 7}, {controller: B, power: 1}]
---
name: A copy with added types keeps changeling
rules: ["707.9d"]
source: example 2 of 707.9d
players:
  A: {mana: "{U}{U}{U}", hand: [{card: Glasspool Mimic, id: it}], battlefield: [Woodland Changeling]}
  B: {}
script:
  - cast: it
  - resolve: all
  - given: [{id: it}]
  - always: [{id: it, card: Woodland Changeling, has: [changeling, Rogue, Goblin]}]
---
name: A later copy effect takes away an earlier one's extra counters
rules: ["707.9e"]
source: example 1 of 707.9e
players:
  A: {mana: "{G}{U}{U}{U}{U}{U}", hand: [{card: Altered Ego, id: it}]}
  B: {battlefield: [Glorious Anthem, Clone, Grizzly Bears]}
script:
  - {cast: it, x: 2}
  - resolve: all
  - possibly: [{id: it, card: Grizzly Bears, counters: {"+1/+1": 0}}]
  - possibly: [{id: it, card: Grizzly Bears, counters: {"+1/+1": 2}}]
  - possibly: [{id: it, card: Clone, counters: {"+1/+1": 2}}]
  - never: [{id: it, card: Clone, zone: battlefield, counters: {"+1/+1": 0}}]
---
name: An exception for creatures looks at what the copy would be
rules: ["707.9f"]
source: example 1 of 707.9f
cards:
  - name: Frost Double
    cost: "{0}"
    type: Creature — Shapeshifter
    power: 0
    toughness: 0
    text: You may have this creature enter as a copy of a permanent you control, except it's legendary and snow in addition to its other types and, if it's a creature, it enters with two additional +1/+1 counters on it and has flying.
players:
  A:
    mana: "{C}{C}"
    battlefield: [{card: Mishra's Factory, id: land, tapped: true}, Grizzly Bears]
    hand: [{card: Frost Double, id: it}]
  B: {}
script:
  - {activate: land, ability: 2}
  - resolve: all
  - cast: it
  - resolve: all
  - possibly: [{id: it, card: Grizzly Bears, power: 4, has: [flying]}]
  - given: [{id: it, has: [land]}]
  - always: [{id: it, has: [legendary, snow], lacks: [creature], counters: {"+1/+1": 0}}]
  - {activate: it, ability: 2}
  - resolve: all
  - always: [{id: it, power: 2, lacks: [flying]}]
---
name: Fork's copy is red, and keeps the mode
rules: ["707.10"]
source: example 1 of 707.10
players:
  A: {mana: "{G}{R}{R}", battlefield: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}], hand: [Emerald Charm, Fork]}
  B: {battlefield: [Glorious Anthem]}
script:
  - {cast: Emerald Charm, modes: [1], targets: [Grizzly Bears]}
  - cast: Fork
  - resolve: top
  - always: [{card: Emerald Charm, zone: stack, colors: [R]}, {card: Emerald Charm, zone: stack, colors: [G]}]
  - resolve: all
  - always: [{card: Glorious Anthem}]
  - possibly: [{card: Hill Giant, tapped: false}]
---
name: A copy of Fling reads the creature sacrificed for the original
rules: ["707.10"]
source: example 2 of 707.10
players:
  A: {mana: "{R}{R}", battlefield: [Hill Giant], hand: [Fling]}
  B: {mana: "{U}{U}", hand: [Twincast]}
script:
  - {cast: Fling, targets: [B]}
  - {cast: Twincast}
  - resolve: all
  - possibly: [{player: B, life: 14}]
  - possibly: [{player: A, life: 17}, {player: B, life: 17}]
  - outcomes: 2
---
name: No mana was spent on a copy
rules: ["707.10"]
source: example 3 of 707.10
cards:
  - name: Green Dawn
    cost: "{X}{G/W}"
    type: Sorcery
    text: "If {G} was spent to cast this spell, you gain X life. If {W} was spent to cast this spell, you gain X life."
players:
  A: {mana: "{G}{W}{W}{U}{U}", hand: [Green Dawn, Twincast]}
  B: {}
script:
  - {cast: Green Dawn, x: 2}
  - cast: Twincast
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: A copy targets just one of two tokens
rules: ["707.10e"]
source: example 1 of 707.10e
players:
  A: {mana: "{G}", battlefield: [Frontline Heroism, Anointed Procession, Grizzly Bears], hand: [Giant Growth]}
  B: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{token: true, power: 4, count: 1}, {token: true, power: 1, count: 1}]
---
name: An ability finds its source under another name
rules: ["707.11"]
source: example 1 of 707.11
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A: {mana: "{R}{R}", battlefield: [{card: Olivia Voldaren, really: Clone, id: it}], hand: [Mimicry]}
  B: {battlefield: [{card: Hill Giant, id: giant}]}
script:
  - {activate: it, ability: 1}
  - cast: Mimicry
  - resolve: all
  - always: [{id: it, card: Hill Giant, counters: {"+1/+1": 1}}, {id: giant, damage: 1, counters: {"+1/+1": 0}}]
---
name: A split card has both costs, and its spell only one
rules: ["709.4b"]
source: example 1 of 709.4b
players:
  A: {mana: "{R}", hand: [{card: Assault // Battery, id: it}]}
  B: {}
script:
  - always: [{id: it, zone: hand, mana_value: 5, colors: [R, G]}]
  - {cast: Assault, targets: [B]}
  - always: [{id: it, zone: stack, mana_value: 1, colors: [R]}]
---
name: A split card's cost adds up to that of a card with both colours
rules: ["709.4b"]
source: example 2 of 709.4b
players:
  A: {hand: [Fire // Ice, {card: Steam Augury, blank: true}]}
  B: {}
script:
  - always: [{zone: hand, mana_value: 4, colors: [U, R], count: 2}]
---
name: A flip card is legendary only once it has flipped
rules: ["710.2"]
source: example 1 of 710.2
cards:
  - {name: Hall of Fame, cost: "{0}", type: Enchantment, text: Legendary creatures get +2/+2.}
  - {name: Call a Hero, cost: "{0}", type: Sorcery, text: "Search your library for a legendary card, put it into your hand, then shuffle."}
players:
  A: {battlefield: [Hall of Fame, {card: Akki Lavarunner, id: akki}], hand: [Call a Hero], library: [Akki Lavarunner]}
  B: {}
script:
  - cast: Call a Hero
  - resolve: all
  - always: [{zone: hand, count: 0}, {id: akki, power: 1}]
  - attack: [akki]
  - until: main2
  - always: [{id: akki, power: 4, has: [legendary]}]
---
name: A Clone of a back face can't transform
rules: ["712.9"]
source: example 1 of 712.9
cards:
  - {name: Full Turn, cost: "{0}", type: Instant, text: Transform all creatures.}
players:
  A: {mana: "{U}{U}{U}{U}", hand: [{card: Clone, id: clone}, Full Turn]}
  B: {battlefield: [Wildblood Pack]}
script:
  - cast: clone
  - resolve: all
  - given: [{id: clone}]
  - cast: Full Turn
  - resolve: all
  - always: [{id: clone, card: Wildblood Pack}, {card: Instigator Gang, controller: B}]
---
name: A double-faced card transforms under a copy effect
rules: ["712.9"]
source: example 2 of 712.9
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature until end of turn.}
  - {name: Full Turn, cost: "{0}", type: Instant, text: Transform all Humans.}
players:
  A: {battlefield: [{card: Kruin Outlaw, id: it}], hand: [Mimicry, Full Turn, Memnite]}
  B: {battlefield: [Elite Vanguard]}
script:
  - cast: Mimicry
  - resolve: all
  - cast: Full Turn
  - resolve: all
  - always: [{id: it, card: Elite Vanguard}]
  - until: {turn: 2, step: upkeep}
  - always: [{id: it, card: Terror of Kruin Pass}]
---
name: A spell that would enter with a sorcery face up goes to the graveyard
rules: ["712.13a"]
source: example 1 of 712.13a
turn: {daytime: night}
cards:
  - {name: Mirror Wolf, cost: "{0}", type: Creature — Werewolf, power: 1, toughness: 1, text: [Daybound, Battles you control enter as a copy of Mirror Wolf.]}
  - layout: transform
    faces:
      - {name: Border War, cost: "{0}", type: Battle — Siege, defense: 3}
      - {name: Spoils, type: Sorcery, colors: R, text: Draw a card.}
players:
  A: {battlefield: [Mirror Wolf], hand: [{card: Border War, id: it}]}
  B: {}
script:
  - cast: it
  - resolve: all
  - always: [{id: it, zone: graveyard}]
---
name: A boost outlasts a transformation
rules: ["712.18"]
source: example 1 of 712.18
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {mana: "{G}", battlefield: [{card: Village Ironsmith, id: it}], hand: [Giant Growth, Turn Over]}
  B: {}
script:
  - cast: Giant Growth
  - resolve: all
  - cast: Turn Over
  - resolve: all
  - always: [{id: it, card: Ironfang, power: 6, toughness: 4}]
  - until: {turn: 2, step: upkeep}
  - always: [{id: it, toughness: 1}]
---
name: A melded permanent dies as one creature and two cards
rules: ["712.21"]
source: example 1 of 712.21
cards:
  - name: Tally
    cost: "{0}"
    type: Enchantment
    text: ["Whenever a creature dies, you gain 1 life.", "Whenever a creature card is put into a graveyard from anywhere, you gain 10 life."]
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers, Tally]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - until: main2
  - {cast: Murder, targets: [Chittering Host]}
  - resolve: all
  - always: [{player: A, life: 41}]
---
name: Both cards of a melded permanent come back from exile
rules: ["712.21c"]
source: example 1 of 712.21c
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers, 2 Plains], hand: [Otherworldly Journey]}
  B: {}
script:
  - until: main2
  - {cast: Otherworldly Journey, targets: [Chittering Host]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Graf Rats, counters: {"+1/+1": 1}}, {card: Midnight Scavengers, counters: {"+1/+1": 1}}]
---
name: Both cards of a melded permanent come back from the graveyard
rules: ["712.21c"]
source: example 2 of 712.21c
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers, 3 Island], hand: [False Demise]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - until: main2
  - {cast: False Demise, targets: [Chittering Host]}
  - resolve: all
  - cast: Murder
  - resolve: all
  - always: [{card: Graf Rats}, {card: Midnight Scavengers}, {card: Chittering Host, count: 0}]
---
name: One choice covers both cards of a melded permanent
rules: ["712.21c"]
source: example 3 of 712.21c
cards:
  - {name: Bone Urn, cost: "{0}", type: Artifact, text: "Whenever a creature dies, you may exile that card."}
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers]}
  B: {battlefield: [3 Swamp, Bone Urn], hand: [Murder]}
script:
  - until: main2
  - cast: Murder
  - resolve: all
  - outcomes: 2
  - possibly: [{zone: exile, count: 2}]
  - never: [{zone: exile, count: 1}]
---
name: One replacement moves both cards of a melded permanent
rules: ["712.21d"]
source: example 1 of 712.21d
cards:
  - {name: Deep Burial, cost: "{0}", type: Enchantment, text: "If a card would be put into your graveyard from anywhere, put it on the bottom of its owner's library instead."}
players:
  A: {battlefield: [Graf Rats, Midnight Scavengers, Deep Burial], library: []}
  B: {battlefield: [3 Swamp, Leyline of the Void], hand: [Murder]}
script:
  - until: main2
  - cast: Murder
  - resolve: all
  - possibly: [{zone: exile, count: 2}]
  - possibly: [{zone: library, owner: A, count: 2}]
  - never: [{zone: exile, count: 1}]
---
name: The exceptions of a copy don't reach its prepare spell
rules: ["722.3c"]
source: example 1 of 722.3c
players:
  A: {battlefield: [3 Forest, 2 Island], hand: [Croaking Counterpart]}
  B: {battlefield: [Encouraging Aviator]}
script:
  - cast: Croaking Counterpart
  - until: {turn: 3, step: main1}
  - attack: [{token: true}]
  - resolve: all
  - always: [{token: true, colors: [G], has: [Frog]}, {card: Jump, zone: exile, colors: [U], has: [instant], lacks: [Frog]}]
---
name: A player's controller picks the targets of that player's spells
rules: ["723.5"]
source: example 1 of 723.5
players:
  A: {mana: "{C}{C}{C}{C}", battlefield: [Mindslaver]}
  B: {battlefield: [Mountain, Grizzly Bears], hand: [2 Shock]}
script:
  - {activate: Mindslaver, targets: [B]}
  - until: {turn: 2, step: main1}
  - {cast: Shock, choices: [{by: A, decision: target 1, options: [B]}]}
  - resolve: all
  - always: [{player: B, life: 18}]
  - until: {turn: 4, step: main1}
  - {cast: Shock, choices: [{by: B, decision: target 1, options: [A]}]}
  - resolve: all
  - always: [{player: A, life: 18}]
---
name: A player's controller assigns the damage of that player's attackers
rules: ["723.5"]
source: example 2 of 723.5
players:
  A: {mana: "{C}{C}{C}{C}", battlefield: [Mindslaver, Memnite]}
  B: {battlefield: [War Mammoth]}
script:
  - {activate: Mindslaver, targets: [B]}
  - until: {turn: 2, step: main1}
  - attack: [War Mammoth]
  - block: [{creature: Memnite, attacker: War Mammoth}]
  - {until: main2, choices: [{by: A, decision: damage from War Mammoth, options: [3 to Memnite]}]}
  - always: [{player: A, life: 20}, {card: War Mammoth, controller: B}]
---
name: A controlled player's spell is paid for with that player's cards
rules: ["723.5a"]
source: example 1 of 723.5a
players:
  A: {mana: "{C}{C}{C}{C}", battlefield: [Mindslaver, 2 Mountain], hand: [Island]}
  B: {battlefield: [2 Mountain], hand: [Tormenting Voice], library: [3 Forest]}
script:
  - {activate: Mindslaver, targets: [B]}
  - until: {turn: 2, step: main1}
  - cast: Tormenting Voice
  - always: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}, {controller: B, tapped: true, count: 2}]
---
name: Presence of Gond and Intruder Alarm repeat at will
rules: ["732.2a"]
source: example 1 of 732.2a
players:
  A: {battlefield: [{card: Grizzly Bears, id: host}, {card: Presence of Gond, attached_to: host}]}
  B: {battlefield: [Intruder Alarm]}
script:
  - {activate: host}
  - resolve: all
  - {activate: host}
  - resolve: all
  - {activate: host}
  - resolve: all
  - always: [{token: true, count: 3}, {legal: {activate: host}}]
---
name: A player can cut short another's pass to the end of the turn
rules: ["732.2b"]
source: example 1 of 732.2b
turn: {number: 3, step: draw}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Mountain], hand: [Into the Fray]}
script:
  - until: begin_combat
  - {cast: Into the Fray, targets: [Grizzly Bears], using: []}
  - always: [{illegal: {attack: []}}, {legal: {attack: [Grizzly Bears]}}]
---
name: Nobody has to break a loop of mandatory actions
rules: ["732.5"]
source: example 1 of 732.5
cards:
  - {name: Restless Cog, cost: "{0}", type: Artifact, text: ["Whenever Restless Cog becomes tapped, untap it.", "Whenever Restless Cog becomes untapped, tap it.", "{T}: You gain 1 life."]}
players:
  A: {battlefield: [Restless Cog]}
  B: {battlefield: [Seal of Cleansing]}
script:
  - activate: Restless Cog
  - always: [{legal: {activate: Seal of Cleansing, targets: [Restless Cog]}}]
  - resolve: all
  - always: [{card: Seal of Cleansing}, {card: Restless Cog}, {player: A, won: false}, {player: B, won: false}]
  - always: [{illegal: {activate: Seal of Cleansing}}]
