# The examples in chapter 2 of the Comprehensive Rules, retold.
name: A nameless Demon isn't one of four with different names
rules: ["201.2b"]
source: example 1 of 201.2b
turn: {number: 3, step: untap}
players:
  A:
    battlefield:
      - Liliana's Contract
      - {card: Lord of the Pit, blank: true}
      - {card: Abyssal Persecutor, blank: true}
      - {card: Desecration Demon, blank: true}
      - {card: Daru Lancer, face_down: true, id: masked}
      - {card: Horns, attached_to: masked}
      - 4 Plains
  B: {}
cards:
  - {name: Horns, cost: "{0}", type: Enchantment — Aura, text: [Enchant creature, Enchanted creature is a Demon in addition to its other types.]}
script:
  - until: upkeep
  - always: [{has: [Demon], count: 4}, {zone: stack, count: 0}]
  - special: masked
  - until: {turn: 5, step: draw}
  - always: [{player: A, won: true}]
---
name: A land that was made an artifact has no artifact card name
rules: ["201.4a"]
source: example 1 of 201.4a
cards:
  - name: Banned List
    cost: "{0}"
    type: Sorcery
    text: Choose an artifact card name. Destroy all permanents with the chosen name.
  - {name: Tin Plating, cost: "{0}", type: Enchantment, text: All lands are artifacts in addition to their other types.}
players:
  A: {hand: [Banned List], battlefield: [Tin Plating]}
  B: {battlefield: [Island, Sol Ring]}
script:
  - cast: Banned List
  - resolve: all
  - always: [{card: Island, has: [artifact]}]
  - possibly: [{card: Sol Ring, zone: graveyard}]
  - outcomes: 2
---
name: An Ooze counts only the Gutter Grime that made it, and so does its copy
rules: ["201.5a"]
source: example 1 of 201.5a
players:
  A:
    mana: "{R}{U}{U}{U}"
    battlefield: [{card: Gutter Grime, counters: {slime: 2}}, Grizzly Bears]
    hand: [Shock, Cackling Counterpart]
  B: {battlefield: [{card: Gutter Grime, counters: {slime: 7}}]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{token: true, count: 2}, {token: true, power: 3, toughness: 3, count: 2}]
---
name: A borrowed ability that names its card means the borrower
rules: ["201.5b"]
source: example 1 of 201.5b
cards:
  - {name: Sweep Clean, cost: "{0}", type: Instant, text: Destroy all creatures.}
  - {name: Bone Drake, cost: "{0}", type: Creature — Drake, power: 1, toughness: 1, text: "{B}: Regenerate Bone Drake."}
players:
  A: {mana: "{B}", battlefield: [Necrotic Ooze], graveyard: [Bone Drake]}
  B: {battlefield: [Bone Drake], hand: [Sweep Clean]}
script:
  - activate: Necrotic Ooze
  - resolve: all
  - cast: Sweep Clean
  - resolve: all
  - always: [{card: Necrotic Ooze, tapped: true}, {card: Bone Drake, count: 0}]
---
name: A creature that gains a regenerating ability for a turn regenerates itself
rules: ["201.5b"]
source: example 1 of 201.5b
cards:
  - {name: Sweep Clean, cost: "{0}", type: Instant, text: Destroy all creatures.}
  - {name: Borrower, cost: "{0}", type: Creature — Elemental, power: 1, toughness: 1, text: "{0}: Borrower gains all activated abilities of target creature until end of turn."}
  - {name: Bone Drake, cost: "{0}", type: Creature — Drake, power: 1, toughness: 1, text: "{B}: Regenerate Bone Drake."}
players:
  A: {battlefield: [Borrower, 2 Swamp], hand: [Sweep Clean]}
  B: {battlefield: [Bone Drake]}
script:
  - {activate: Borrower, targets: [Bone Drake]}
  - resolve: all
  - {activate: Borrower, ability: 2}
  - resolve: all
  - cast: Sweep Clean
  - resolve: all
  - always: [{card: Borrower, tapped: true}, {card: Bone Drake, zone: graveyard}, {legal: {activate: Borrower, ability: 2}}]
---
name: Spliced text that names its card means the spell
rules: ["201.5b"]
source: example 2 of 201.5b
cards:
  - {name: Blue Lens, cost: "{0}", type: Enchantment, text: "If a blue source would deal damage to a player, it deals double that damage to that player instead."}
players:
  A: {mana: "{U}{R}{R}", hand: [Reach Through Mists, Glacial Ray], battlefield: [Blue Lens]}
  B: {}
script:
  - {cast: Reach Through Mists, using: [splice], targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}]
---
name: A kept ability that names its card works under the new name
rules: ["201.5b"]
source: example 3 of 201.5b
players:
  A: {mana: "{C}{C}", battlefield: [{card: The Ever-Changing 'Dane, id: it}, {card: Runeclaw Bear, id: bear}, Hill Giant]}
  B: {}
script:
  - activate: it
  - resolve: all
  - given: [{id: bear, zone: graveyard}]
  - always: [{id: it, card: Runeclaw Bear}]
  - activate: it
  - resolve: all
  - always: [{id: it, card: Hill Giant}, {has: [creature], count: 1}]
---
name: Colour follows the mana cost
rules: ["202.2a"]
source: example 1 of 202.2a
cards:
  - name: White Idol
    cost: "{2}{W}"
    type: Artifact
  - name: Plain Idol
    cost: "{2}"
    type: Artifact
  - name: Pied Idol
    cost: "{2}{W}{B}"
    type: Artifact
players:
  A: {battlefield: [White Idol, Plain Idol, Pied Idol]}
  B: {}
script:
  - always: [{card: White Idol, colors: [W]}, {card: Plain Idol, colors: []}, {card: Pied Idol, colors: [W, B]}]
---
name: Mana value adds generic and coloured mana
rules: ["202.3"]
source: example 1 of 202.3
cards:
  - name: Azure Five
    cost: "{3}{U}{U}"
    type: Creature — Bird
    power: 1
    toughness: 1
players:
  A: {battlefield: [Azure Five]}
  B: {}
script:
  - always: [{card: Azure Five, mana_value: 5}]
---
name: A transformed permanent keeps its front's mana value
rules: ["202.3b"]
source: example 1 of 202.3b
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {battlefield: [{card: Kruin Outlaw, id: it}], hand: [Turn Over]}
  B: {}
script:
  - always: [{id: it, mana_value: 3}]
  - cast: Turn Over
  - resolve: all
  - always: [{id: it, card: Terror of Kruin Pass, mana_value: 3}]
---
name: A Clone of a back face has mana value 0
rules: ["202.3b"]
source: example 2 of 202.3b
players:
  A: {mana: "{U}{U}{U}{U}", hand: [{card: Clone, id: clone}]}
  B: {battlefield: [Terror of Kruin Pass]}
script:
  - cast: Clone
  - resolve: all
  - given: [{id: clone}]
  - always: [{id: clone, card: Terror of Kruin Pass, mana_value: 0}, {controller: B, mana_value: 3}]
---
name: A back face that copies another back face has mana value 0
rules: ["202.3b"]
source: example 3 of 202.3b
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A: {battlefield: [{card: Merciless Predator, id: it}], hand: [Mimicry]}
  B: {battlefield: [Terror of Kruin Pass]}
script:
  - always: [{id: it, mana_value: 1}]
  - cast: Mimicry
  - resolve: all
  - always: [{id: it, card: Terror of Kruin Pass, mana_value: 0}]
---
name: A two-colour hybrid symbol counts as one
rules: ["202.3f"]
source: example 1 of 202.3f
cards:
  - name: Hybrid Three
    cost: "{1}{W/U}{W/U}"
    type: Creature — Bird
    power: 1
    toughness: 1
players:
  A: {battlefield: [Hybrid Three]}
  B: {}
script:
  - always: [{card: Hybrid Three, mana_value: 3}]
---
name: A hybrid symbol counts as its larger half
rules: ["202.3f"]
source: example 2 of 202.3f
cards:
  - name: Hybrid Six
    cost: "{2/B}{2/B}{2/B}"
    type: Creature — Bird
    power: 1
    toughness: 1
players:
  A: {battlefield: [Hybrid Six]}
  B: {}
script:
  - always: [{card: Hybrid Six, mana_value: 6}]
---
name: A Phyrexian symbol counts as one
rules: ["202.3g"]
source: example 1 of 202.3g
cards:
  - name: Phyrexian Three
    cost: "{1}{W/P}{W/P}"
    type: Creature — Bird
    power: 1
    toughness: 1
players:
  A: {battlefield: [Phyrexian Three]}
  B: {}
script:
  - always: [{card: Phyrexian Three, mana_value: 3}]
---
name: Animated lands keep their other types
rules: ["205.1b"]
source: example 1 of 205.1b
cards:
  - name: Iron Field
    type: Artifact Land
players:
  A: {battlefield: [Living Plane, Iron Field, Forest]}
  B: {}
script:
  - always:
      - {card: Iron Field, has: [artifact, land, creature], power: 1, toughness: 1}
      - {card: Forest, has: [basic, land, creature, Forest], lacks: [artifact]}
---
name: Becoming an artifact creature keeps the other types
rules: ["205.1b"]
source: example 2 of 205.1b
cards:
  - name: Waking Relics
    cost: "{0}"
    type: Enchantment
    text: "All artifacts are 3/3 artifact creatures."
  - name: Blessed Relic
    cost: "{0}"
    type: Artifact Enchantment
players:
  A: {battlefield: [Waking Relics, Blessed Relic]}
  B: {}
script:
  - always: [{card: Blessed Relic, has: [artifact, enchantment, creature], power: 3, toughness: 3}]
---
name: Each word after the dash is a subtype
rules: ["205.3b"]
source: example 1 of 205.3b
cards:
  - name: Goblin Scholar
    cost: "{0}"
    type: Creature — Goblin Wizard
    power: 1
    toughness: 1
players:
  A: {battlefield: [Mountain, Goblin Scholar, Bonesplitter]}
  B: {}
script:
  - always:
      - {card: Mountain, has: [land, Mountain]}
      - {card: Goblin Scholar, has: [creature, Goblin, Wizard]}
      - {card: Bonesplitter, has: [artifact, Equipment]}
---
name: Dryad Arbor's subtypes each belong to one card type
rules: ["205.3c"]
source: example 1 of 205.3c
players:
  A: {battlefield: [Dryad Arbor], mana: "{R}{R}{R}", hand: [Blood Moon]}
  B: {}
script:
  - always: [{card: Dryad Arbor, has: [Forest, Dryad]}]
  - {cast: Blood Moon}
  - resolve: all
  - always: [{card: Dryad Arbor, has: [Mountain, Dryad], lacks: [Forest]}]
---
name: A chosen creature type is a single creature type
rules: ["205.3e"]
source: example 1 of 205.3e
cards:
  - name: Goblin Scholar
    cost: "{0}"
    type: Creature — Goblin Wizard
    power: 1
    toughness: 1
  - name: Kin Banner
    cost: "{0}"
    type: Artifact
    text: "As this artifact enters, choose a creature type.\nCreatures of the chosen type get +1/+1."
  - name: Merfolk Fisher
    cost: "{0}"
    type: Creature — Merfolk
    power: 1
    toughness: 1
players:
  A: {battlefield: [Goblin Scholar, Merfolk Fisher, Swamp, Living Plane], hand: [Kin Banner]}
  B: {}
script:
  - {cast: Kin Banner}
  - resolve: all
  - possibly: [{card: Goblin Scholar, power: 2}]
  - possibly: [{card: Merfolk Fisher, power: 2}]
  - never: [{card: Goblin Scholar, power: 2}, {card: Merfolk Fisher, power: 2}]
  - never: [{card: Swamp, power: 2}]
---
name: An animated land stays legendary
rules: ["205.4b"]
source: example 1 of 205.4b
cards:
  - name: Famous Field
    type: Legendary Land
players:
  A: {battlefield: [Living Plane, Famous Field]}
  B: {}
script:
  - always: [{card: Famous Field, has: [legendary, land, creature]}]
---
name: With no player chosen, Lost Order of Jarkeld is 1/1
rules: ["208.2a"]
source: example 1 of 208.2a
players:
  A: {mana: "{W}{W}{W}{W}", hand: [{card: Lost Order of Jarkeld, id: it}]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - always: [{id: it, zone: hand, power: 1, toughness: 1}]
  - cast: it
  - resolve: all
  - always: [{id: it, power: 3, toughness: 3}]
---
name: A boost to a noncreature shows once it is a creature
rules: ["208.3a"]
source: example 1 of 208.3a
cards:
  - name: Plain Idol
    cost: "{2}"
    type: Artifact
  - name: Polish Relic
    cost: "{0}"
    type: Instant
    text: "Target artifact gets +1/+1 until end of turn."
  - name: Rouse Relics
    cost: "{0}"
    type: Instant
    text: "All noncreature artifacts become 4/4 artifact creatures until end of turn."
players:
  A: {battlefield: [Plain Idol], hand: [Polish Relic, Rouse Relics]}
  B: {}
script:
  - {cast: Polish Relic}
  - resolve: all
  - always: [{card: Plain Idol, lacks: [creature]}]
  - {cast: Rouse Relics}
  - resolve: all
  - always: [{card: Plain Idol, power: 5, toughness: 5}]
---
name: Veteran Motorist's boost waits for the Vehicle to be a creature
rules: ["208.3a"]
source: example 1 of 208.3a
players:
  A: {battlefield: [Veteran Motorist, Smuggler's Copter]}
  B: {}
script:
  - activate: Smuggler's Copter
  - resolve: top
  - always: [{card: Smuggler's Copter, lacks: [creature]}]
  - resolve: all
  - always: [{card: Smuggler's Copter, power: 4, toughness: 4}]
