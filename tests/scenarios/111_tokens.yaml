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
