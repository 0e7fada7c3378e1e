# The examples in chapter 8 of the Comprehensive Rules, retold.
name: Mind Control leaves the game with its owner
rules: ["800.4a"]
source: example 1 of 800.4a
cards:
  - name: Final Word
    cost: "{0}"
    type: Instant
    text: "Target player loses 20 life."
players:
  A: {battlefield: [{card: Mind Control, attached_to: griffin}]}
  B: {battlefield: [{card: Assault Griffin, id: griffin}]}
  C: {hand: [Final Word]}
script:
  - always: [{id: griffin, controller: A}]
  - {cast: Final Word, targets: [A]}
  - resolve: all
  - always:
      - {id: griffin, controller: B}
      - {card: Mind Control, count: 0}
      - {card: Mind Control, zone: graveyard, count: 0}
---
name: A stolen creature leaves the game with its owner
rules: ["800.4a"]
source: example 1 of 800.4a
cards:
  - name: Final Word
    cost: "{0}"
    type: Instant
    text: "Target player loses 20 life."
players:
  A: {battlefield: [{card: Mind Control, attached_to: griffin}]}
  B: {battlefield: [{card: Assault Griffin, id: griffin}]}
  C: {hand: [Final Word]}
script:
  - {cast: Final Word, targets: [B]}
  - resolve: all
  - always: [{card: Assault Griffin, count: 0}, {card: Mind Control, zone: graveyard}]
---
name: Act of Treason ends when its caster leaves
rules: ["800.4a"]
source: example 2 of 800.4a
cards:
  - name: Final Word
    cost: "{0}"
    type: Instant
    text: "Target player loses 20 life."
players:
  A: {mana: "{R}{R}{R}", hand: [Act of Treason]}
  B: {battlefield: [Runeclaw Bear]}
  C: {hand: [Final Word]}
script:
  - {cast: Act of Treason}
  - resolve: all
  - {cast: Final Word, targets: [A]}
  - resolve: all
  - always: [{card: Runeclaw Bear, controller: B}]
---
name: A creature that entered under a departed player is exiled
rules: ["800.4a"]
source: example 3 of 800.4a
cards:
  - name: Final Word
    cost: "{0}"
    type: Instant
    text: "Target player loses 20 life."
  - name: Grave Bribe
    cost: "{0}"
    type: Sorcery
    text: "Put target creature card from a graveyard onto the battlefield under your control."
players:
  A: {hand: [Grave Bribe]}
  B: {graveyard: [Serra Angel]}
  C: {hand: [Final Word]}
script:
  - {cast: Grave Bribe}
  - resolve: all
  - {cast: Final Word, targets: [A]}
  - resolve: all
  - always: [{card: Serra Angel, zone: exile}]
---
name: A creature that entered under another player leaves with its owner
rules: ["800.4a"]
source: example 3 of 800.4a
cards:
  - name: Final Word
    cost: "{0}"
    type: Instant
    text: "Target player loses 20 life."
  - name: Grave Bribe
    cost: "{0}"
    type: Sorcery
    text: "Put target creature card from a graveyard onto the battlefield under your control."
players:
  A: {hand: [Grave Bribe]}
  B: {graveyard: [Serra Angel]}
  C: {hand: [Final Word]}
script:
  - {cast: Grave Bribe}
  - resolve: all
  - {cast: Final Word, targets: [B]}
  - resolve: all
  - always: [{card: Serra Angel, count: 0}, {card: Serra Angel, zone: exile, count: 0}]
---
name: Other players keep their Myr when Genesis Chamber's owner leaves
rules: ["800.4a"]
source: example 4 of 800.4a
cards:
  - name: Final Word
    cost: "{0}"
    type: Instant
    text: "Target player loses 20 life."
players:
  A: {battlefield: [Genesis Chamber], hand: [Memnite]}
  B: {mana: "{G}{G}", hand: [Ashcoat Bear]}
  C: {hand: [Final Word]}
script:
  - {cast: Memnite}
  - resolve: all
  - {cast: Ashcoat Bear}
  - resolve: all
  - always: [{token: true, count: 2}]
  - {cast: Final Word, targets: [A]}
  - resolve: all
  - always: [{token: true, count: 1}, {token: true, controller: B}]
---
name: A departed player's delayed trigger never returns the creature
rules: ["800.4d"]
source: example 1 of 800.4d
cards:
  - name: Final Word
    cost: "{0}"
    type: Instant
    text: "Target player loses 20 life."
players:
  A: {battlefield: [Hypnotic Specter]}
  B: {mana: "{W}", battlefield: [Astral Slide], hand: [Secluded Steppe]}
  C: {hand: [Final Word]}
script:
  - {activate: Secluded Steppe}
  - resolve: all
  - given: [{card: Hypnotic Specter, zone: exile}]
  - {cast: Final Word, targets: [B]}
  - resolve: all
  - until: {step: end}
  - always: [{zone: stack, count: 0}]
  - until: {step: upkeep}
  - always: [{card: Hypnotic Specter, zone: exile}]
---
name: Mountainwalk looks only at the player attacked
rules: ["802.2a"]
source: example 1 of 802.2a
cards:
  - name: Peak Walker
    cost: "{0}"
    type: Creature — Goat
    text: "Mountainwalk"
    power: 1
    toughness: 1
players:
  A: {battlefield: [Runeclaw Bear, Peak Walker]}
  B: {battlefield: [Mountain]}
  C: {battlefield: [Hill Giant]}
script:
  - attack: [{creature: Runeclaw Bear, defender: B}, {creature: Peak Walker, defender: C}]
  - always: [{legal: {block: [{creature: Hill Giant, attacker: Peak Walker}]}}]
