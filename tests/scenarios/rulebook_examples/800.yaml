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
name: A range of 1 reaches only the neighbours
rules: ["801.2a"]
source: example 1 of 801.2a
players:
  A: {range_of_influence: 1, mana: "{R}", hand: [Shock], battlefield: [Grizzly Bears]}
  B: {range_of_influence: 1}
  C: {range_of_influence: 1}
  D: {range_of_influence: 1}
script:
  - always:
      - legal: {cast: Shock, targets: [A]}
      - legal: {cast: Shock, targets: [B]}
      - legal: {cast: Shock, targets: [D]}
      - illegal: {cast: Shock, targets: [C]}
      - legal: {attack: [{creature: Grizzly Bears, defender: D}]}
      - illegal: {attack: [{creature: Grizzly Bears, defender: C}]}
---
name: A range of 2 reaches two seats each way
rules: ["801.2a"]
source: example 2 of 801.2a
players:
  A: {range_of_influence: 2, mana: "{R}", hand: [Shock]}
  B: {range_of_influence: 2}
  C: {range_of_influence: 2}
  D: {range_of_influence: 2}
  E: {range_of_influence: 2}
  F: {range_of_influence: 2}
script:
  - always:
      - legal: {cast: Shock, targets: [C]}
      - legal: {cast: Shock, targets: [E]}
      - illegal: {cast: Shock, targets: [D]}
---
name: A new neighbour comes into range only in the next turn
rules: ["801.2c"]
source: example 1 of 801.2c
players:
  A: {range_of_influence: 1, battlefield: [2 Mountain], hand: [2 Shock]}
  B: {range_of_influence: 1, life: 2}
  C: {range_of_influence: 1}
  D: {range_of_influence: 1}
  E: {range_of_influence: 1}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, lost: true}, {illegal: {cast: Shock, targets: [C]}}]
  - until: {turn: 2, step: upkeep}
  - always:
      - legal: {cast: Shock, targets: [C]}
      - illegal: {cast: Shock, targets: [D]}
---
name: An opponent chooses within both their range and the caster's
rules: ["801.5a"]
source: example 1 of 801.5a
cards:
  - {name: Cruel Offer, cost: "{0}", type: Sorcery, text: "Target opponent chooses a creature, then you destroy that creature."}
players:
  A: {range_of_influence: 1, battlefield: [Grizzly Bears], hand: [Cruel Offer]}
  B: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  C: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  D: {range_of_influence: 1, battlefield: [Grizzly Bears]}
script:
  - {cast: Cruel Offer, targets: [B]}
  - resolve: all
  - outcomes: 2
  - always: [{controller: C}, {controller: D}]
---
name: A player may choose an option that concerns someone out of range
rules: ["801.5b"]
source: example 1 of 801.5b
cards:
  - name: Cruel Offer
    cost: "{0}"
    type: Sorcery
    text: You gain 1 life, then target opponent faces a villainous choice — You draw two cards, or you gain 5 life.
players:
  A: {range_of_influence: 2, hand: [Cruel Offer]}
  B: {}
  C: {range_of_influence: 1}
  D: {}
script:
  - {cast: Cruel Offer, targets: [C]}
  - resolve: all
  - outcomes: 2
  - possibly: [{zone: hand, owner: A, count: 2}]
  - possibly: [{player: A, life: 26}]
---
name: A trigger on the blocker misses one that is out of range
rules: ["801.7"]
source: example 1 of 801.7
cards:
  - name: Block Bell
    cost: "{0}"
    type: Enchantment — Aura
    text: [Enchant creature, "Whenever enchanted creature becomes blocked, you gain 1 life."]
  - name: Blocker Bell
    cost: "{0}"
    type: Enchantment — Aura
    text: [Enchant creature, "Whenever enchanted creature becomes blocked by a creature, you gain 10 life."]
players:
  A: {range_of_influence: 1, battlefield: [{card: Runeclaw Bear, id: bear}]}
  B: {range_of_influence: 1, battlefield: [Wall of Stone]}
  C: {range_of_influence: 1}
  D: {range_of_influence: 1, battlefield: [{card: Block Bell, attached_to: bear}, {card: Blocker Bell, attached_to: bear}]}
script:
  - attack: [{creature: bear, defender: B}]
  - block: [{creature: Wall of Stone, attacker: bear}]
  - resolve: all
  - always: [{player: D, life: 21}]
---
name: A creature leaves within the range of its controller, and not of its owner
rules: ["801.7a"]
source: example 1 of 801.7a
cards:
  - {name: Exit Bell, cost: "{0}", type: Artifact, text: "Whenever a creature leaves the battlefield, you gain 1 life."}
players:
  A: {range_of_influence: 1, battlefield: [Exit Bell]}
  B: {range_of_influence: 1, battlefield: [Mountain], hand: [Shock]}
  C: {range_of_influence: 1, battlefield: [Exit Bell, {card: Runeclaw Bear, owner: A}]}
  D: {range_of_influence: 1}
script:
  - {cast: Shock, targets: [Runeclaw Bear]}
  - resolve: all
  - always: [{card: Runeclaw Bear, zone: graveyard, owner: A}, {player: A, life: 20}, {player: C, life: 21}]
---
name: Pyroclasm burns only the creatures in range
rules: ["801.10"]
source: example 1 of 801.10
players:
  A: {range_of_influence: 1, mana: "{R}{R}", hand: [Pyroclasm], battlefield: [Grizzly Bears]}
  B: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  C: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  D: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  E: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  F: {range_of_influence: 1, battlefield: [Grizzly Bears]}
script:
  - cast: Pyroclasm
  - resolve: all
  - always: [{card: Grizzly Bears, count: 3}, {controller: C}, {controller: D}, {controller: E}]
---
name: Coat of Arms counts only the creatures in its controller's range
rules: ["801.11"]
source: example 1 of 801.11
players:
  A: {range_of_influence: 1, battlefield: [Coat of Arms, Grizzly Bears]}
  B: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  C: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  D: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  E: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  F: {range_of_influence: 1, battlefield: [Grizzly Bears]}
script:
  - always: [{controller: A, card: Grizzly Bears, power: 4}, {controller: D, power: 2}]
---
name: Coat of Arms counts for a neighbour what that neighbour can't reach
rules: ["801.11"]
source: example 2 of 801.11
players:
  A: {range_of_influence: 1, battlefield: [Coat of Arms]}
  B: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  C: {range_of_influence: 1}
  D: {range_of_influence: 1}
  E: {range_of_influence: 1, battlefield: [2 Grizzly Bears]}
  F: {range_of_influence: 1, battlefield: [Grizzly Bears]}
script:
  - always: [{controller: F, power: 3}, {controller: E, power: 2, count: 2}]
---
name: Damage that is redirected out of its spell's range isn't dealt
rules: ["801.13a"]
source: example 1 of 801.13a
cards:
  - name: Pass Along
    cost: "{0}"
    type: Instant
    text: The next 3 damage that would be dealt to you this turn is dealt to target player instead.
players:
  A: {range_of_influence: 1, mana: "{R}{R}{R}{R}{R}", hand: [Lava Axe]}
  B: {range_of_influence: 1, hand: [Pass Along]}
  C: {range_of_influence: 1}
  D: {range_of_influence: 1}
script:
  - {cast: Lava Axe, targets: [B]}
  - {cast: Pass Along, targets: [C]}
  - resolve: all
  - always: [{player: B, life: 18}, {player: C, life: 20}]
---
name: Prevention by source misses a source out of range
rules: ["801.13b"]
source: example 1 of 801.13b
cards:
  - {name: Gentle Air, cost: "{0}", type: Enchantment, text: Prevent all damage that creatures would deal.}
players:
  A: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  B: {range_of_influence: 1}
  C: {range_of_influence: 1, battlefield: [Gentle Air]}
  D: {range_of_influence: 1}
script:
  - attack: [{creature: Grizzly Bears, defender: B}]
  - until: main2
  - always: [{player: B, life: 18}]
---
name: Prevention by recipient stops a source out of range
rules: ["801.13b"]
source: example 2 of 801.13b
players:
  A: {range_of_influence: 1, mana: "{R}{R}{R}{R}", hand: [Lightning Blast]}
  B: {range_of_influence: 1}
  C: {range_of_influence: 1, battlefield: [Plains], hand: [Mending Hands]}
  D: {range_of_influence: 1}
script:
  - {cast: Lightning Blast, targets: [B]}
  - {cast: Mending Hands, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 20}]
---
name: Fog needs both the source and the recipient in range
rules: ["801.13b"]
source: example 3 of 801.13b
players:
  A: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  B: {range_of_influence: 1, battlefield: [Grizzly Bears]}
  C: {range_of_influence: 1, battlefield: [Forest], hand: [Fog]}
  D: {range_of_influence: 1}
script:
  - attack: [{creature: Grizzly Bears, defender: B}]
  - block: [{creature: {controller: B}, attacker: {controller: A}}]
  - cast: Fog
  - until: main2
  - always: [{card: Grizzly Bears, zone: graveyard, count: 2}]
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
