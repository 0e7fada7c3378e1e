name: Worship doesn't stop a loss of life
rules: [120.4c]
players:
  A: {mana: "{B}", hand: [Bump in the Night]}
  B: {life: 2, battlefield: [Worship, Memnite]}
script:
  - {cast: Bump in the Night, using: []}
  - resolve: all
  - always: [{player: B, lost: true}]
---
name: Worship leaves 1 life, and lifelink gains for all the damage
rules: [120.4c, 120.3f]
players:
  A: {battlefield: [Vampire Nighthawk, Hill Giant]}
  B: {life: 2, battlefield: [Worship, Memnite]}
script:
  - attack: [Vampire Nighthawk, Hill Giant]
  - until: main2
  - always: [{player: B, life: 1, lost: false}, {player: A, life: 22}]
---
name: Worship does nothing without a creature
rules: [120.4c]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {life: 2, battlefield: [Worship]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, lost: true}]
---
name: Damage stays on a permanent that stops being a creature
rules: [120.6]
cards:
  - {name: Unmake Body, cost: "{0}", type: Instant, text: Target creature becomes an enchantment until end of turn.}
  - {name: Give Body, cost: "{0}", type: Instant, text: Target enchantment becomes a 2/2 creature until end of turn.}
players:
  A: {mana: "{R}", hand: [Shock, Unmake Body, Give Body], battlefield: [Hill Giant]}
  B: {}
script:
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - cast: Unmake Body
  - resolve: all
  - always: [{card: Hill Giant, damage: 2}]
  - cast: Give Body
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}]
---
name: A chosen source may be a spell, and is checked again as it deals damage
rules: [120.7, 615.9]
cards:
  - {name: Whitewash, cost: "{0}", type: Instant, text: Target spell becomes white.}
players:
  A: {mana: "{R}", hand: [Shock, Whitewash]}
  B: {battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {cast: Shock, targets: [B]}
  - activate: "Circle of Protection: Red"
  - resolve: top
  - cast: Whitewash
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: A trigger on one source's damage doesn't count another's
rules: [120.9]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear}, Hill Giant, {card: Armadillo Cloak, attached_to: bear}]}
  B: {}
script:
  - attack: [bear, Hill Giant]
  - until: main2
  - always: [{player: A, life: 24}, {player: B, life: 13}]
---
name: Excess damage is what is beyond lethal
rules: ["120.10", 120.4a]
players:
  A: {mana: "{R}{R}{R}", hand: [Flame Spill]}
  B: {battlefield: [{card: Hill Giant, damage: 1}]}
script:
  - cast: Flame Spill
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: Worship and lifelink see the whole damage
rules: ["120.4"]
players: {A: {battlefield: [Baneslayer Angel]}, B: {life: 2, battlefield: [Worship, Grizzly Bears]}}
script: [{attack: [Baneslayer Angel]}, {until: {step: main2}}, {always: [{player: A, life: 25}, {player: B, life: 1}]}]
---
name: What dealt damage this turn is remembered
rules: [120.2b]
players:
  A: {battlefield: [Prodigal Sorcerer, Grizzly Bears], hand: [Avenging Arrow], mana: "{W}{W}{W}"}
  B: {}
script:
  - always: [{illegal: {cast: Avenging Arrow}}]
  - {activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - always:
      - legal: {cast: Avenging Arrow, targets: [Prodigal Sorcerer]}
      - illegal: {cast: Avenging Arrow, targets: [Grizzly Bears]}
