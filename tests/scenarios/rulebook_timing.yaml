name: A past attacker counts though it is no longer a creature
rules: ["608.2i"]
source: example
cards:
  - name: Unmake Body
    cost: "{0}"
    type: Instant
    text: "Target creature becomes an enchantment until end of turn."
  - name: Late Captain
    cost: "{3}{W}"
    type: Creature — Soldier
    text: "This spell costs {1} less to cast for each creature that attacked this turn."
    power: 2
    toughness: 2
players:
  A: {battlefield: [Bear Cub, 3 Plains], hand: [Unmake Body, Late Captain]}
  B: {}
script:
  - attack: [Bear Cub]
  - until: {step: main2}
  - {cast: Unmake Body}
  - resolve: all
  - always: [{card: Bear Cub, lacks: [creature]}, {cost: {cast: Late Captain}, is: "{2}{W}"}]
---
name: A past attacker counts though it has died
rules: ["608.2i"]
source: example
cards:
  - name: Late Captain
    cost: "{3}{W}"
    type: Creature — Soldier
    text: "This spell costs {1} less to cast for each creature that attacked this turn."
    power: 2
    toughness: 2
  - name: Triple Blight
    cost: "{0}"
    type: Instant
    text: "Put three -1/-1 counters on target creature."
players:
  A: {battlefield: [Bear Cub, 3 Plains], hand: [Triple Blight, Late Captain]}
  B: {}
script:
  - attack: [Bear Cub]
  - until: {step: main2}
  - {cast: Triple Blight}
  - resolve: all
  - always: [{cost: {cast: Late Captain}, is: "{2}{W}"}]
---
name: Witchstalker Frenzy counts an attacker that has died
rules: ["608.2i"]
source: example
players:
  A: {mana: "", battlefield: [Bear Cub, 4 Mountain], hand: [Shock, Witchstalker Frenzy]}
  B: {battlefield: [Hill Giant]}
script:
  - attack: [Bear Cub]
  - until: {step: main2}
  - {cast: Shock, targets: [Bear Cub]}
  - resolve: all
  - always: [{cost: {cast: Witchstalker Frenzy}, is: "{2}{R}"}]
---
name: Getting Master Thief back in time doesn't restart the duration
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
  - {cast: Quick Theft, by: A}
  - resolve: all
  - always: [{card: Sol Ring, controller: B}, {card: Master Thief, controller: A}]
---
name: Yixlid Jailer doesn't stop a card from entering tapped
rules: ["614.12"]
source: example 2
players:
  A: {mana: "{B}{B}{B}{B}", battlefield: [Yixlid Jailer], graveyard: [Scarwood Treefolk], hand: [Zombify]}
  B: {}
script:
  - {cast: Zombify}
  - resolve: all
  - always: [{card: Scarwood Treefolk, tapped: true}]
---
name: A card can't exile those that enter with it
rules: ["614.13a"]
source: example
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
name: A card put on top stays there through a simultaneous shuffle
rules: ["701.24g"]
source: example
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
