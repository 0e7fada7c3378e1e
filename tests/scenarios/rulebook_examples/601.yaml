# The examples in sections 601 to 607 of the Comprehensive Rules, retold.
name: An object can be chosen once for each word "target"
rules: ["601.2c"]
source: example 1 of 601.2c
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
source: example 1 of 601.2h
players:
  A: {battlefield: [Swamp, Thunderscape Familiar], hand: [Altar's Reap]}
  B: {}
script:
  - always: [{cost: {cast: Altar's Reap}, is: "{B}"}]
  - {cast: Altar's Reap}
  - resolve: all
  - always: [{card: Thunderscape Familiar, zone: graveyard}, {zone: hand, count: 2}]
---
name: X can lift a spell out of a ban on even mana values
rules: ["601.3a"]
source: example 1 of 601.3a
players:
  A: {battlefield: [5 Mountain], hand: [Rolling Thunder]}
  B: {battlefield: [Void Winnower]}
script:
  - always:
      - legal: {cast: Rolling Thunder, x: 1}
      - legal: {cast: Rolling Thunder, x: 3}
      - illegal: {cast: Rolling Thunder, x: 0}
      - illegal: {cast: Rolling Thunder, x: 2}
---
name: Flash for Auras covers a card only when it is bestowed
rules: ["601.3b"]
source: example 1 of 601.3b
cards:
  - {name: Quick Charms, cost: "{0}", type: Enchantment, text: You may cast Aura spells as though they had flash.}
turn: {step: upkeep}
players:
  A: {battlefield: [Quick Charms, Grizzly Bears, 3 Mountain], hand: [Nyxborn Rollicker]}
  B: {}
script:
  - always: [{legal: {cast: Nyxborn Rollicker, using: [bestow]}}, {illegal: {cast: Nyxborn Rollicker, using: []}}]
---
name: A noncreature card with morph is a creature spell from the top of a library
rules: ["601.3e"]
source: example 1 of 601.3e
players:
  A: {battlefield: [Garruk's Horde, 5 Island], library: [Lumithread Field, Forest], mana: "{W}"}
  B: {}
script:
  - always: [{legal: {cast: Lumithread Field, using: [morph]}}, {illegal: {cast: Lumithread Field, using: []}}]
---
name: Leave to cast creatures from a library doesn't cover the Adventure
rules: ["601.3e"]
source: example 2 of 601.3e
players:
  A: {battlefield: [Garruk's Horde, 3 Plains], library: [Giant Killer, Forest]}
  B: {battlefield: [Craw Wurm]}
script:
  - always: [{legal: {cast: Giant Killer}}, {illegal: {cast: Chop Down}}]
---
name: Leave to cast instants from a library covers only the Adventure
rules: ["601.3e"]
source: example 2 of 601.3e
cards:
  - {name: Open Scrolls, cost: "{0}", type: Enchantment, text: You may cast instant spells from the top of your library.}
players:
  A: {battlefield: [Open Scrolls, 3 Plains], library: [Giant Killer, Forest]}
  B: {battlefield: [Craw Wurm]}
script:
  - always: [{legal: {cast: Chop Down}}, {illegal: {cast: Giant Killer}}]
---
name: Modes may count on a kicker that is chosen after them
rules: ["601.4"]
source: example 1 of 601.4
players:
  A: {battlefield: [5 Forest, Grizzly Bears], hand: [Inscription of Abundance]}
  B: {}
script:
  - always:
      - legal: {cast: Inscription of Abundance, modes: [1, 2], using: [kicker]}
      - legal: {cast: Inscription of Abundance, modes: [1], using: []}
      - illegal: {cast: Inscription of Abundance, modes: [1, 2], using: []}
---
name: An activation cost is everything before the colon
rules: ["602.1a"]
source: example 1 of 602.1a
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
source: example 1 of 603.2c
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
source: example 1 of 603.2e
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
source: example 1 of 603.2g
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
source: example 1 of 603.4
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
source: example 1 of 603.4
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
source: example 1 of 603.4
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
source: example 1 of 603.6b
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
source: example 1 of 603.6b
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
source: example 1 of 603.7a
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
source: example 2 of 603.7a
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
source: example 1 of 603.7c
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
source: example 1 of 603.7c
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
name: A state trigger waits for itself to leave the stack
rules: ["603.8"]
source: example 1 of 603.8
cards:
  - {name: Empty Shelf, cost: "{0}", type: Artifact, text: "When you have no cards in hand, draw a card."}
players:
  A: {battlefield: [Empty Shelf], hand: [Forest]}
  B: {}
script:
  - play: Forest
  - always: [{zone: stack, count: 1}]
  - activate: Forest
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{zone: hand, count: 1}]
---
name: A state trigger sees a hand that is empty in the middle of a spell
rules: ["603.8"]
source: example 1 of 603.8
cards:
  - {name: Empty Shelf, cost: "{0}", type: Artifact, text: "When you have no cards in hand, draw a card."}
  - {name: Fresh Pages, cost: "{0}", type: Sorcery, text: "Discard your hand, then draw two cards."}
players:
  A: {battlefield: [Empty Shelf], hand: [Fresh Pages, 2 Forest]}
  B: {}
script:
  - cast: Fresh Pages
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{zone: hand, count: 3}]
---
name: An artifact sees the creatures that die with it
rules: ["603.10a"]
source: example 1 of 603.10a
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
name: A trigger linked to a static ability sees only the first card drawn
rules: ["603.11"]
source: example 1 of 603.11
players:
  A: {mana: "{U}{U}{U}", battlefield: [Primitive Etchings], hand: [Divination], library: [2 Grizzly Bears, Hill Giant, 2 Forest]}
  B: {}
script:
  - cast: Divination
  - resolve: all
  - always: [{zone: hand, count: 3}, {card: Forest, zone: hand, count: 0}]
---
name: A reflexive trigger follows only its own sacrifice
rules: ["603.12"]
source: example 1 of 603.12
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
source: example 1 of 605.2
players:
  A: {battlefield: [Gaea's Cradle]}
  B: {}
script:
  - {activate: Gaea's Cradle}
  - always: [{zone: stack, count: 0}, {player: A, mana: ""}, {card: Gaea's Cradle, tapped: true}]
---
name: Mana from a trigger arrives in time to pay
rules: ["605.4a"]
source: example 1 of 605.4a
players:
  A: {battlefield: [Forest], hand: [Grizzly Bears]}
  B: {battlefield: [Mana Flare]}
script:
  - {cast: Grizzly Bears}
  - always: [{zone: stack, count: 1}, {player: A, mana: ""}]
---
name: Changes to a loyalty cost are added up before it is paid
rules: ["606.5"]
source: example 1 of 606.5
cards:
  - {name: Walker, cost: "{0}", type: Planeswalker, loyalty: 3, text: ["+1: You gain 1 life.", "−4: You gain 4 life.", "−5: You gain 5 life."]}
players:
  A: {battlefield: [Carth the Lion, Walker]}
  B: {}
script:
  - always: [{legal: {activate: Walker, ability: 2}}, {illegal: {activate: Walker, ability: 3}}]
  - {activate: Walker, ability: 1}
  - always: [{card: Walker, counters: {loyalty: 5}}]
---
name: Each of two kickers has its own trigger
rules: ["607.2i"]
source: example 1 of 607.2i
players:
  A: {mana: "{U}{U}{U}{W}{B}{B}{B}", hand: [Stormscape Battlemage]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Stormscape Battlemage
  - resolve: all
  - possibly: [{player: A, life: 23}, {card: Grizzly Bears}, {card: Stormscape Battlemage}]
  - possibly: [{player: A, life: 20}, {card: Grizzly Bears, zone: graveyard}]
  - possibly: [{player: A, life: 23}, {card: Grizzly Bears, zone: graveyard}]
  - never: [{player: A, life: 23, can_make: "{W}"}]
  - never: [{card: Grizzly Bears, zone: graveyard}, {player: A, can_make: "{B}{B}{B}"}]
---
name: One choice is linked to two abilities of Paradise Plume
rules: ["607.4"]
source: example 1 of 607.4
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
source: example 1 of 607.5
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
name: A borrowed pair of abilities doesn't return what another borrowed ability exiled
rules: ["607.5"]
source: example 1 of 607.5
cards:
  - {name: Borrower, cost: "{0}", type: Creature — Elemental, power: 1, toughness: 1, text: "{0}: Borrower gains all activated abilities of target creature until end of turn."}
  - {name: Digger, cost: "{0}", type: Creature — Beast, power: 1, toughness: 1, text: "{0}: Exile the top card of your library."}
  - name: Gorgon Jailer
    cost: "{0}"
    type: Creature — Gorgon
    power: 1
    toughness: 1
    text: ["{0}: Exile target creature.", "{0}: Return all cards exiled with Gorgon Jailer to the battlefield under your control."]
players:
  A: {battlefield: [Borrower], library: [Hill Giant]}
  B: {battlefield: [Digger, Gorgon Jailer, Grizzly Bears]}
script:
  - {activate: Borrower, targets: [Digger]}
  - resolve: all
  - {activate: Borrower, ability: 2}
  - resolve: all
  - {activate: Borrower, ability: 1, targets: [Gorgon Jailer]}
  - resolve: all
  - {activate: Borrower, targets: [Grizzly Bears]}
  - resolve: all
  - given: [{card: Grizzly Bears, zone: exile}]
  - {activate: Borrower, ability: 4}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A}, {card: Hill Giant, zone: exile}]
---
name: A creature that becomes Voice of All has no colour to be protected from
rules: ["607.5a"]
source: example 1 of 607.5a
players:
  A: {mana: "{W}{W}{W}{W}", battlefield: [{card: Unstable Shapeshifter, id: shifter}], hand: [{card: Voice of All, id: voice}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: voice
  - resolve: all
  - always: [{id: shifter, card: Voice of All}, {legal: {cast: Shock, targets: [shifter]}}]
  - possibly: [{illegal: {cast: Shock, targets: [voice]}}]
---
name: A colour that was never chosen makes no mana
rules: ["607.5a"]
source: example 2 of 607.5a
players:
  A: {battlefield: [Quirion Elves]}
  B: {}
script:
  - {activate: Quirion Elves, ability: 2}
  - always: [{player: A, mana: ""}, {card: Quirion Elves, tapped: true}]
---
name: A colour chosen for one copied card isn't chosen for the next
rules: ["607.5a"]
source: example 2 of 607.5a
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A: {battlefield: [{card: Utopia Tree, really: Clone, chosen: [blue], id: it}], hand: [Mimicry]}
  B: {battlefield: [{card: Quirion Elves, chosen: [red]}]}
script:
  - cast: Mimicry
  - resolve: all
  - {activate: it, ability: 2}
  - always: [{player: A, mana: ""}, {id: it, tapped: true}]
