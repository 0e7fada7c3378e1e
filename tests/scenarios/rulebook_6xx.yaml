# Worked examples from section 6 of the Comprehensive Rules.
name: An object can be chosen once for each word "target"
rules: ["601.2c"]
source: example
cards:
  - name: Iron Field
    type: Artifact Land
  - name: Double Tap
    cost: "{0}"
    type: Instant
    text: "Tap two target creatures."
  - name: Double Wreck
    cost: "{0}"
    type: Sorcery
    text: "Destroy target land and target artifact."
players:
  A: {battlefield: [Iron Field, Grizzly Bears, Hill Giant], hand: [Double Tap, Double Wreck]}
  B: {}
script:
  - always:
      - {illegal: {cast: Double Tap, targets: [Hill Giant, Hill Giant]}}
      - {legal: {cast: Double Tap, targets: [Hill Giant, Grizzly Bears]}}
  - {cast: Double Wreck, targets: [Iron Field, Iron Field]}
  - resolve: all
  - always: [{card: Iron Field, zone: graveyard}]
---
name: A discount outlives the creature sacrificed to pay
rules: ["601.2h"]
source: example
players:
  A: {battlefield: [Swamp, Thunderscape Familiar], hand: [Altar's Reap]}
  B: {}
script:
  - always: [{cost: {cast: Altar's Reap}, is: "{B}"}]
  - {cast: Altar's Reap}
  - resolve: all
  - always: [{card: Thunderscape Familiar, zone: graveyard}, {zone: hand, count: 2}]
---
name: An activation cost is everything before the colon
rules: ["602.1a"]
source: example
cards:
  - name: Life Charm
    cost: "{0}"
    type: Artifact
    text: "{2}, {T}: You gain 1 life."
players:
  A: {battlefield: [Life Charm, Forest, Island, 2 Swamp]}
  B: {}
script:
  - {activate: Life Charm}
  - resolve: all
  - always:
      - {player: A, life: 21}
      - {card: Life Charm, tapped: true}
      - {has: [land], tapped: true, count: 2}
      - {illegal: {activate: Life Charm}}
---
name: One sweep triggers once for each land
rules: ["603.2c"]
source: example
cards:
  - name: Land Mourner
    cost: "{0}"
    type: Enchantment
    text: "Whenever a land is put into a graveyard from the battlefield, you gain 1 life."
players:
  A: {mana: "{W}{W}{W}{W}", battlefield: [Land Mourner, Forest], hand: [Armageddon]}
  B: {battlefield: [2 Island]}
script:
  - {cast: Armageddon}
  - resolve: top
  - always: [{zone: stack, count: 3}]
  - resolve: all
  - always: [{player: A, life: 23}]
---
name: Entering tapped, or being tapped already, isn't becoming tapped
rules: ["603.2e"]
source: example
cards:
  - name: Tap Watcher
    cost: "{0}"
    type: Enchantment
    text: "Whenever a creature becomes tapped, you gain 1 life."
  - name: Simple Tap
    cost: "{0}"
    type: Instant
    text: "Tap target creature."
players:
  A: {mana: "{G}{G}{G}{G}", battlefield: [Tap Watcher, Grizzly Bears], hand: [Scarwood Treefolk, 2 Simple Tap]}
  B: {}
script:
  - {cast: Scarwood Treefolk}
  - resolve: all
  - {cast: Simple Tap, targets: [Scarwood Treefolk]}
  - resolve: all
  - always: [{player: A, life: 20}]
  - {cast: Simple Tap, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: Prevented damage triggers nothing
rules: ["603.2g"]
source: example
cards:
  - name: Small Ward
    cost: "{0}"
    type: Instant
    text: "Prevent the next 2 damage that would be dealt to target creature this turn."
  - name: Touchy Ox
    cost: "{0}"
    type: Creature — Ox
    text: "Whenever this creature is dealt damage, you gain 1 life."
    power: 3
    toughness: 4
players:
  A: {mana: "{R}{R}", battlefield: [Touchy Ox], hand: [Small Ward, 2 Shock]}
  B: {}
script:
  - {cast: Small Ward}
  - resolve: all
  - {cast: Shock, targets: [Touchy Ox]}
  - resolve: all
  - always: [{player: A, life: 20}]
  - {cast: Shock, targets: [Touchy Ox]}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: Felidar Sovereign doesn't trigger at 39 life
rules: ["603.4"]
source: example
turn: {number: 3, step: untap}
players:
  A: {life: 39, battlefield: [Felidar Sovereign]}
  B: {}
script:
  - until: {step: upkeep}
  - always: [{zone: stack, count: 0}]
---
name: Felidar Sovereign wins at 40 life
rules: ["603.4"]
source: example
turn: {number: 3, step: untap}
players:
  A: {life: 40, battlefield: [Felidar Sovereign]}
  B: {}
script:
  - until: {step: upkeep}
  - always: [{zone: stack, count: 1}, {player: A, won: false}]
  - resolve: all
  - always: [{player: A, won: true}]
---
name: Felidar Sovereign checks again as it resolves
rules: ["603.4"]
source: example
turn: {number: 3, step: untap}
players:
  A: {life: 40, battlefield: [Felidar Sovereign]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {step: upkeep}
  - always: [{zone: stack, count: 1}]
  - {cast: Shock, targets: [A]}
  - resolve: all
  - always: [{player: A, won: false, life: 38}]
---
name: An animated land enters as a creature
rules: ["603.6b"]
source: example
players:
  A: {battlefield: [Living Plane, Soul Warden], hand: [Forest]}
  B: {}
script:
  - {play: Forest}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A creature that enters without abilities has no trigger
rules: ["603.6b"]
source: example
players:
  A: {mana: "{W}{W}", battlefield: [Humility], hand: [Helpful Hunter]}
  B: {}
script:
  - {cast: Helpful Hunter}
  - resolve: top
  - always: [{card: Helpful Hunter}, {zone: stack, count: 0}, {zone: hand, count: 0}]
---
name: A delayed trigger misses a departure before its creation
rules: ["603.7a"]
source: example
cards:
  - name: Parting Gift
    cost: "{0}"
    type: Creature — Spirit
    text: "{0}: When this creature leaves the battlefield this turn, you gain 3 life."
    power: 1
    toughness: 1
players:
  A: {mana: "{U}", battlefield: [Parting Gift], hand: [Unsummon]}
  B: {}
script:
  - {activate: Parting Gift}
  - {cast: Unsummon}
  - resolve: all
  - always: [{player: A, life: 20}, {card: Parting Gift, zone: hand}]
---
name: A delayed trigger waits for the next untapping
rules: ["603.7a"]
source: example 2
cards:
  - name: Simple Tap
    cost: "{0}"
    type: Instant
    text: "Tap target creature."
  - name: Simple Untap
    cost: "{0}"
    type: Instant
    text: "Untap target creature."
  - name: Waking Gift
    cost: "{0}"
    type: Creature — Spirit
    text: "{0}: When this creature becomes untapped this turn, you gain 3 life."
    power: 1
    toughness: 1
players:
  A: {battlefield: [{card: Waking Gift, tapped: true}], hand: [2 Simple Untap, Simple Tap]}
  B: {}
script:
  - {activate: Waking Gift}
  - {cast: Simple Untap}
  - resolve: all
  - always: [{player: A, life: 20}]
  - {cast: Simple Tap}
  - resolve: all
  - {cast: Simple Untap}
  - resolve: all
  - always: [{player: A, life: 23}]
---
name: A delayed trigger finds a permanent that is no longer a creature
rules: ["603.7c"]
source: example
cards:
  - name: Unmake Body
    cost: "{0}"
    type: Instant
    text: "Target creature becomes an enchantment until end of turn."
  - name: Brief Ox
    cost: "{0}"
    type: Creature — Ox
    text: "{0}: Exile this creature at the beginning of the next end step."
    power: 2
    toughness: 2
players:
  A: {battlefield: [Brief Ox], hand: [Unmake Body]}
  B: {}
script:
  - {activate: Brief Ox}
  - resolve: all
  - {cast: Unmake Body}
  - resolve: all
  - always: [{card: Brief Ox, lacks: [creature]}]
  - until: {step: end}
  - resolve: all
  - always: [{card: Brief Ox, zone: exile}]
---
name: A delayed trigger loses a permanent that left and came back
rules: ["603.7c"]
source: example
cards:
  - name: Brief Ox
    cost: "{0}"
    type: Creature — Ox
    text: "{0}: Exile this creature at the beginning of the next end step."
    power: 2
    toughness: 2
players:
  A: {mana: "{W}", battlefield: [Brief Ox], hand: [Cloudshift]}
  B: {}
script:
  - {activate: Brief Ox}
  - resolve: all
  - {cast: Cloudshift}
  - resolve: all
  - until: {step: end}
  - resolve: all
  - always: [{card: Brief Ox, zone: battlefield}]
---
name: An artifact sees the creatures that die with it
rules: ["603.10a"]
source: example
cards:
  - name: Death Tally
    cost: "{0}"
    type: Artifact
    text: "Whenever a creature dies, you gain 1 life."
players:
  A: {mana: "{W}{W}{W}{W}{W}{W}", battlefield: [Death Tally, Grizzly Bears], hand: [Akroma's Vengeance]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Akroma's Vengeance}
  - resolve: all
  - always: [{player: A, life: 22}, {card: Death Tally, zone: graveyard}]
---
name: A reflexive trigger follows only its own sacrifice
rules: ["603.12"]
source: example
cards:
  - name: Hurling Beast
    cost: "{0}"
    type: Creature — Manticore
    text: "When this creature enters, you may sacrifice another creature. When you do, this creature deals damage equal to the sacrificed creature's power to any target."
    power: 4
    toughness: 3
players:
  A: {mana: "{B}{B}", battlefield: [Grizzly Bears], hand: [Hurling Beast, Altar's Reap]}
  B: {}
script:
  - {cast: Hurling Beast}
  - resolve: all
  - possibly: [{player: B, life: 18}, {card: Grizzly Bears, zone: graveyard}]
  - given: [{card: Grizzly Bears}]
  - always: [{player: B, life: 20}]
  - {cast: Altar's Reap}
  - resolve: all
  - always: [{player: B, life: 20}]
---
name: A mana ability that would add nothing still skips the stack
rules: ["605.2"]
source: example
players:
  A: {battlefield: [Gaea's Cradle]}
  B: {}
script:
  - {activate: Gaea's Cradle}
  - always: [{zone: stack, count: 0}, {player: A, mana: ""}, {card: Gaea's Cradle, tapped: true}]
---
name: Mana from a trigger arrives in time to pay
rules: ["605.4a"]
source: example
players:
  A: {battlefield: [Forest], hand: [Grizzly Bears]}
  B: {battlefield: [Mana Flare]}
script:
  - {cast: Grizzly Bears}
  - always: [{zone: stack, count: 1}, {player: A, mana: ""}]
---
name: One choice is linked to two abilities of Paradise Plume
rules: ["607.4"]
source: example
players:
  A: {mana: "{C}{C}{C}{C}", hand: [Paradise Plume, Shock, Llanowar Elves]}
  B: {}
script:
  - {cast: Paradise Plume}
  - resolve: all
  - outcomes: 5
  - given: [{card: Paradise Plume, could_produce: [R]}]
  - always: [{illegal: {cast: Llanowar Elves}}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - possibly: [{player: A, life: 21}]
  - outcomes: 2
---
name: A linked ability returns only what its partner exiled
rules: ["607.5"]
source: example
cards:
  - name: Stone Jailer
    cost: "{0}"
    type: Artifact
    text: "{0}: Exile target creature.\n{1}: Return all cards exiled with this artifact to the battlefield under your control."
players:
  A: {mana: "{W}{W}", battlefield: [Stone Jailer], hand: [Swords to Plowshares]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Swords to Plowshares, targets: [Hill Giant]}
  - resolve: all
  - {activate: Stone Jailer, ability: 1}
  - resolve: all
  - {activate: Stone Jailer, ability: 2}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A}, {card: Hill Giant, zone: exile}]
---
name: A colour that was never chosen makes no mana
rules: ["607.5a"]
source: example 2
players:
  A: {battlefield: [Quirion Elves]}
  B: {}
script:
  - {activate: Quirion Elves, ability: 2}
  - always: [{player: A, mana: ""}, {card: Quirion Elves, tapped: true}]
---
name: Sorin's Thirst gains no life once its target is gone
rules: ["608.2b"]
source: example
players:
  A: {mana: "{B}{B}", hand: [Sorin's Thirst]}
  B: {mana: "{U}", battlefield: [Grizzly Bears], hand: [Unsummon]}
script:
  - {cast: Sorin's Thirst}
  - {cast: Unsummon}
  - resolve: all
  - always: [{player: A, life: 20}, {card: Sorin's Thirst, zone: graveyard}]
---
name: Plague Spores destroys a land that stopped being its other target
rules: ["608.2b"]
source: example 2
cards:
  - name: Turn Black
    cost: "{0}"
    type: Instant
    text: "Target creature becomes black until end of turn."
players:
  A: {mana: "{B}{B}{B}{R}{R}{R}", hand: [Plague Spores]}
  B: {mana: "{W}", battlefield: [Dryad Arbor], hand: [Turn Black, Death Ward]}
script:
  - {cast: Plague Spores, targets: [Dryad Arbor, Dryad Arbor]}
  - {cast: Turn Black}
  - resolve: top
  - {cast: Death Ward}
  - resolve: all
  - always: [{card: Dryad Arbor, zone: graveyard}]
---
name: A player without creatures can't choose to sacrifice one
rules: ["608.2d"]
source: example
cards:
  - name: Blood Toll
    cost: "{0}"
    type: Sorcery
    text: "You may sacrifice a creature. If you don't, you lose 7 life."
players:
  A: {hand: [Blood Toll]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Blood Toll}
  - resolve: all
  - always: [{player: A, life: 13}, {card: Grizzly Bears}]
  - outcomes: 1
---
name: A white and black creature is black, and not nonblack
rules: ["608.2j"]
source: example
cards:
  - name: Black Purge
    cost: "{0}"
    type: Sorcery
    text: "Destroy all black creatures."
  - name: Nonblack Purge
    cost: "{0}"
    type: Sorcery
    text: "Destroy all nonblack creatures."
  - name: Pied Knight
    cost: "{W}{B}"
    type: Creature — Knight
    power: 2
    toughness: 2
players:
  A: {battlefield: [Pied Knight, Savannah Lions], hand: [Black Purge, Nonblack Purge]}
  B: {}
script:
  - {cast: Nonblack Purge}
  - resolve: all
  - always: [{card: Pied Knight}, {card: Savannah Lions, zone: graveyard}]
  - {cast: Black Purge}
  - resolve: all
  - always: [{card: Pied Knight, zone: graveyard}]
---
name: Wall of Tears returns what is no longer a creature
rules: ["608.2k"]
source: example
cards:
  - name: Unmake Body
    cost: "{0}"
    type: Instant
    text: "Target creature becomes an enchantment until end of turn."
players:
  A: {battlefield: [Grizzly Bears], hand: [Unmake Body]}
  B: {battlefield: [Wall of Tears]}
script:
  - attack: [Grizzly Bears]
  - block: [{creature: Wall of Tears, attacker: Grizzly Bears}]
  - {cast: Unmake Body, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, lacks: [creature]}]
  - until: {step: main2}
  - always: [{card: Grizzly Bears, zone: hand}]
---
name: Effects reach only permanents unless they say otherwise
rules: ["609.2"]
source: example
players:
  A: {battlefield: [Living Plane, Sphere of Resistance, Forest], graveyard: [Island], hand: [Shock]}
  B: {}
script:
  - always:
      - {card: Forest, has: [creature]}
      - {card: Island, zone: graveyard, lacks: [creature]}
      - {cost: {cast: Shock}, is: "{1}{R}"}
      - {card: Shock, zone: hand, mana_value: 1}
---
name: An effect does as much as it can
rules: ["609.3"]
source: example
players:
  A: {mana: "{B}{B}{B}{U}", hand: [Tome Scour, Mind Rot]}
  B: {hand: [Forest], library: [2 Island]}
script:
  - {cast: Tome Scour, targets: [B]}
  - resolve: all
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - always: [{zone: graveyard, owner: B, count: 3}, {player: B, lost: false}]
---
name: Master Thief takes nothing if it changed hands first
rules: ["611.2b"]
source: example
cards:
  - name: Quick Theft
    cost: "{0}"
    type: Instant
    text: "Gain control of target creature until end of turn."
players:
  A: {mana: "{U}{U}{U}{U}", hand: [Master Thief, Quick Theft]}
  B: {battlefield: [Sol Ring], hand: [Quick Theft]}
script:
  - {cast: Master Thief}
  - resolve: top
  - {cast: Quick Theft, by: B}
  - resolve: top
  - resolve: all
  - always: [{card: Sol Ring, controller: B}, {card: Master Thief, controller: B}]
---
name: A spell's boost fixes its creatures as it resolves
rules: ["611.2c"]
source: example
cards:
  - name: Turn White
    cost: "{0}"
    type: Instant
    text: "Target creature becomes white until end of turn."
  - name: Turn Red
    cost: "{0}"
    type: Instant
    text: "Target creature becomes red until end of turn."
  - name: White Rally
    cost: "{0}"
    type: Instant
    text: "All white creatures get +1/+2 until end of turn."
players:
  A: {mana: "{W}", battlefield: [Savannah Lions, Grizzly Bears], hand: [White Rally, Turn Red, Turn White, Elite Vanguard]}
  B: {}
script:
  - {cast: White Rally}
  - resolve: all
  - {cast: Turn Red, targets: [Savannah Lions]}
  - resolve: all
  - {cast: Turn White, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Elite Vanguard}
  - resolve: all
  - always:
      - {card: Savannah Lions, power: 3, toughness: 3}
      - {card: Grizzly Bears, power: 2, toughness: 2}
      - {card: Elite Vanguard, power: 2, toughness: 1}
---
name: Prevention covers creatures that come later
rules: ["611.2c"]
source: example 2
cards:
  - name: Plain Idol
    cost: "{2}"
    type: Artifact
  - name: Gentle Day
    cost: "{0}"
    type: Instant
    text: "Prevent all damage that would be dealt by creatures this turn."
  - name: Quick Ox
    cost: "{0}"
    type: Creature — Ox
    text: "Haste"
    power: 3
    toughness: 3
  - name: Rouse Relics
    cost: "{0}"
    type: Instant
    text: "All noncreature artifacts become 4/4 artifact creatures until end of turn."
players:
  A: {battlefield: [Plain Idol], hand: [Gentle Day, Quick Ox, Rouse Relics]}
  B: {}
script:
  - {cast: Gentle Day}
  - resolve: all
  - {cast: Quick Ox}
  - resolve: all
  - {cast: Rouse Relics}
  - resolve: all
  - attack: [Quick Ox, Plain Idol]
  - until: {step: main2}
  - always: [{player: B, life: 20}]
---
name: A creature that becomes an enchantment after it returns didn't enter as one
rules: ["611.2e"]
source: example
cards:
  - name: Charm Watcher
    cost: "{0}"
    type: Artifact
    text: "Whenever an enchantment enters, you gain 1 life."
  - name: Grave Call
    cost: "{0}"
    type: Sorcery
    text: "Return target creature card from your graveyard to the battlefield. That creature becomes an enchantment in addition to its other types."
players:
  A: {battlefield: [Charm Watcher], graveyard: [Grizzly Bears], hand: [Grave Call]}
  B: {}
script:
  - {cast: Grave Call}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [enchantment, creature]}, {player: A, life: 20}]
---
name: A static boost follows colour changes
rules: ["611.3b"]
source: example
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
  A: {battlefield: [Crusade, Savannah Lions, Grizzly Bears], hand: [Turn Red, Turn White]}
  B: {}
script:
  - always: [{card: Savannah Lions, power: 3, toughness: 2}]
  - {cast: Turn Red, targets: [Savannah Lions]}
  - resolve: all
  - {cast: Turn White, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Savannah Lions, power: 2, toughness: 1}, {card: Grizzly Bears, power: 3, toughness: 3}]
---
name: A creature enters already boosted
rules: ["611.3c"]
source: example
cards:
  - name: Size Watcher
    cost: "{0}"
    type: Artifact
    text: "Whenever a creature with power 1 or less enters, you gain 1 life."
players:
  A: {mana: "{W}", battlefield: [Crusade, Size Watcher], hand: [Suntail Hawk, Memnite]}
  B: {}
script:
  - {cast: Suntail Hawk}
  - resolve: all
  - always: [{card: Suntail Hawk, power: 2, toughness: 2}, {player: A, life: 20}]
  - {cast: Memnite}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A later boost applies before the switch
rules: ["613.4d"]
source: example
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
source: example 2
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
source: example 3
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
source: example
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
source: example 2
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
source: example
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
source: example 2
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
source: example 3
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
source: example 4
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
source: example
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
source: example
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
source: example 2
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
source: example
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
source: example
players:
  A: {battlefield: [2 Gratuitous Violence, Grizzly Bears]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - always: [{player: B, life: 12}]
---
name: Orb of Dreams doesn't tap itself
rules: ["614.12"]
source: example 3
players:
  A: {mana: "{C}{C}{C}", hand: [Orb of Dreams, Forest]}
  B: {}
script:
  - {cast: Orb of Dreams}
  - resolve: all
  - {play: Forest}
  - always: [{card: Orb of Dreams, tapped: false}, {card: Forest, tapped: true}]
---
name: Prevention must come before the damage
rules: ["615.4"]
source: example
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
source: example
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
name: The creature's controller picks one of two replacements
rules: ["616.1f"]
source: example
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
name: Tokens are doubled before each one's entering is replaced
rules: ["616.1g"]
source: example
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
name: One replacement feeds another
rules: ["616.2"]
source: example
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
