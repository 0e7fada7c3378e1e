# Tokens (111).
name: A token has what its maker gave it, and a mana value of 0
rules: ["111.3", "111.2", "202.3a"]
players:
  A: {mana: "{W}{W}", hand: [Raise the Alarm]}
  B: {}
script:
  - cast: Raise the Alarm
  - resolve: all
  - outcomes: 1
  - always:
      - {token: true, power: 1, toughness: 1, colors: [W], has: [Creature, Soldier], mana_value: 0, owner: A, count: 2}
      - {illegal: {attack: [{token: true}]}}
---
name: A bounced token reaches no hand to stay
rules: ["111.7", "704.5d"]
players:
  A: {battlefield: [{token: 1/1 white Soldier creature, id: soldier}], mana: "{U}", hand: [Unsummon]}
  B: {}
script:
  - {cast: Unsummon, targets: [soldier]}
  - resolve: all
  - always: [{zone: hand, count: 0}, {token: true, count: 0}]
---
name: A token that has left can't come back
rules: ["111.8"]
players:
  A:
    battlefield: [{token: 1/1 white Soldier creature, id: soldier}, Soul Warden]
    mana: "{W}"
    hand: [Cloudshift]
  B: {}
script:
  - {cast: Cloudshift, targets: [soldier]}
  - resolve: all
  - always: [{token: true, count: 0}, {zone: exile, count: 0}, {player: A, life: 20}]
---
name: A token dies before it ceases to exist
rules: ["111.7", "700.4"]
players:
  A:
    battlefield: [{token: 1/1 white Soldier creature, id: soldier}, Zulaport Cutthroat]
    mana: "{R}"
    hand: [Shock]
  B: {}
script:
  - {cast: Shock, targets: [soldier]}
  - resolve: all
  - always: [{player: B, life: 19}, {player: A, life: 21}, {zone: graveyard, count: 1}]
---
name: Tokens made together are interchangeable targets
rules: ["111.1", "601.2c"]
players:
  A: {mana: "{W}{W}{G}", hand: [Raise the Alarm, Giant Growth]}
  B: {}
script:
  - cast: Raise the Alarm
  - resolve: all
  - cast: Giant Growth
  - resolve: all
  - outcomes: 1
  - always: [{token: true, power: 4, count: 1}, {token: true, power: 1, count: 1}]
---
name: Damage tells two like creatures apart
rules: ["601.2c", "120.3e"]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {battlefield: [2 Hill Giant, {card: Hill Giant, damage: 1}]}
script:
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Hill Giant, zone: graveyard}]
  - possibly: [{card: Hill Giant, damage: 2, count: 1}, {card: Hill Giant, count: 3}]
---
name: A token that dies is no card put into a graveyard
rules: [111.6, 108.2b]
cards:
  - name: Grave Ledger
    cost: "{0}"
    type: Enchantment
    text: ["Whenever a creature card is put into a graveyard from anywhere, you gain 10 life.", "Whenever a creature dies, you gain 1 life."]
players:
  A: {mana: "{R}", battlefield: [Grave Ledger, {token: 1/1 white Soldier creature, id: it}], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A token that has left the battlefield doesn't come back
rules: [111.8]
players:
  A: {mana: "{W}", battlefield: [{token: 1/1 white Soldier creature}], hand: [Cloudshift]}
  B: {}
script:
  - cast: Cloudshift
  - resolve: all
  - always: [{token: true, count: 0}]
---
name: A legendary token has the name that it is given, and obeys the legend rule
rules: [111.9]
cards:
  - {name: Pet Call, cost: "{0}", type: Sorcery, text: "Create Nibbles, a legendary 1/1 red Hamster creature token."}
players:
  A: {hand: [2 Pet Call]}
  B: {}
script:
  - cast: Pet Call
  - resolve: all
  - cast: Pet Call
  - resolve: all
  - always: [{card: Nibbles, count: 1}]
---
name: A copy of a permanent spell becomes a token, which wasn't created
rules: [111.13, 707.10f]
cards:
  - {name: Echo Beast, cost: "{0}", type: Instant, text: Copy target creature spell you control.}
players:
  A: {mana: "{G}{G}", battlefield: [Anointed Procession], hand: [Grizzly Bears, Echo Beast]}
  B: {}
script:
  - cast: Grizzly Bears
  - cast: Echo Beast
  - resolve: all
  - always: [{card: Grizzly Bears, token: true, count: 1}, {card: Grizzly Bears, count: 2}]
---
name: X tokens of size X, which counters, anthems and setting effects treat as printed
rules: ["111.3", 613.4b]
players: {A: {battlefield: [7 Tropical Island, Glorious Anthem], hand: [Gelatinous Genesis, Turn to Frog]}, B: {}}
script:
  - {cast: Gelatinous Genesis, x: 2}
  - resolve: all
  - always: [{token: true, power: 3, toughness: 3, count: 2}]
  - cast: Turn to Frog
  - resolve: all
  - always: [{token: true, power: 3, count: 1}, {token: true, power: 2, count: 1}]
---
name: Tokens of different X are different outcomes, and a 0/0 dies
rules: ["111.3", 704.5f]
players: {A: {battlefield: [3 Forest, Doubling Season], hand: [Slime Molding]}, B: {}}
script:
  - cast: Slime Molding
  - resolve: all
  - outcomes: 3
  - possibly: [{token: true, count: 0}]
  - possibly: [{token: true, toughness: 2, count: 2}]
