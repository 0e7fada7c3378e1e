# Worked examples from section 7 of the Comprehensive Rules.
name: Two blockers are one event or two, by the wording
rules: ["700.1"]
source: example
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
name: A delayed destruction finds what is no longer a creature
rules: ["700.7"]
source: example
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
name: A search of a hidden zone for a quality may find fewer
rules: ["701.23b"]
source: example
cards:
  - name: Mine Hunt
    cost: "{0}"
    type: Sorcery
    text: "Search your library for any number of cards named Howling Mine, exile them, then shuffle."
players:
  A: {hand: [Mine Hunt], library: [2 Howling Mine, Forest]}
  B: {}
script:
  - {cast: Mine Hunt}
  - resolve: all
  - outcomes: 3
  - possibly: [{zone: exile, count: 0}]
  - possibly: [{zone: exile, count: 2}]
  - never: [{card: Forest, zone: exile}]
---
name: The library is shuffled though the card is gone
rules: ["701.24c"]
source: example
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
source: example 2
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
source: example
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
name: A cost with a variable is read as the ability resolves
rules: ["702.1b"]
source: example
cards:
  - name: Costly Hellion
    cost: "{0}"
    type: Creature — Hellion
    text: "At the beginning of your upkeep, sacrifice this creature unless you pay {X}, where X is your life total."
    power: 6
    toughness: 5
turn: {number: 3, step: untap}
players:
  A: {life: 4, battlefield: [Costly Hellion, 2 Mountain]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {step: upkeep}
  - {cast: Shock, targets: [A]}
  - resolve: all
  - possibly: [{card: Costly Hellion}, {card: Mountain, controller: A, tapped: true, count: 2}]
---
name: Landwalk doesn't cancel landwalk
rules: ["702.14d"]
source: example
players:
  A: {battlefield: [{card: Shanodin Dryads, id: attacker}]}
  B: {battlefield: [Forest, {card: Shanodin Dryads, id: twin}, Grizzly Bears]}
script:
  - attack: [attacker]
  - always:
      - {illegal: {block: [{creature: twin, attacker: attacker}]}}
      - {illegal: {block: [{creature: Grizzly Bears, attacker: attacker}]}}
---
name: Two lifelinkers are two gains of life
rules: ["702.15e"]
source: example
players:
  A: {battlefield: [Ajani's Pridemate, Child of Night, Trained Caracal]}
  B: {}
script:
  - attack: [Child of Night, Trained Caracal]
  - until: {step: main2}
  - always: [{card: Ajani's Pridemate, counters: {"+1/+1": 2}}, {player: A, life: 23}]
---
name: Trample assigns lethal damage without regard to protection
rules: ["702.19b"]
source: example 2
cards:
  - name: Green Ward Ox
    cost: "{0}"
    type: Creature — Ox
    text: "Protection from green"
    power: 2
    toughness: 2
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [Green Ward Ox]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{creature: Green Ward Ox, attacker: Colossal Dreadmaw}]
  - until: {step: damage}
  - always: [{card: Green Ward Ox, damage: 0}]
  - possibly: [{player: B, life: 16}]
  - possibly: [{player: B, life: 20}]
  - never: [{player: B, life: 15}]
  - outcomes: 5
---
name: Two cumulative upkeeps share their age counters
rules: ["702.24b"]
source: example
cards:
  - name: Cold Upkeep
    cost: "{0}"
    type: Creature — Ox
    text: "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life."
    power: 2
    toughness: 2
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Cold Upkeep]}
  B: {}
script:
  - until: {step: upkeep}
  - resolve: all
  - given: [{card: Cold Upkeep}]
  - always: [{player: A, life: 17}, {card: Cold Upkeep, counters: {age: 2}}]
---
name: Maro survives an empty hand in the middle of a spell
rules: ["704.4"]
source: example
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
name: Undying sees the counter that had yet to cancel
rules: ["704.8"]
source: example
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
name: A copy keeps the mode and may change the target
rules: ["707.10"]
source: example
players:
  A: {mana: "{G}{U}{U}", battlefield: [{card: Wind Drake, tapped: true}, {card: Serra Angel, tapped: true}], hand: [Emerald Charm, Twincast]}
  B: {}
script:
  - {cast: Emerald Charm, modes: [1], targets: [Wind Drake]}
  - {cast: Twincast, targets: [Emerald Charm]}
  - resolve: all
  - always: [{has: [flying], count: 2}, {card: Wind Drake, tapped: false}]
  - possibly: [{card: Serra Angel, tapped: false}]
  - outcomes: 2
---
name: A copy of Fling reads the creature sacrificed for the original
rules: ["707.10"]
source: example 2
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
name: Presence of Gond and Intruder Alarm repeat at will
rules: ["732.2a"]
source: example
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
