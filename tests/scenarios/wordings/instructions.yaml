name: Creatures that can't be regenerated die through a shield
rules: ["701.19c"]
players:
  A: {mana: "{W}{W}{W}{W}{B}", battlefield: [Drudge Skeletons], hand: [Wrath of God]}
  B: {}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - cast: Wrath of God
  - resolve: all
  - always: [{card: Drudge Skeletons, zone: graveyard}]
---
name: Undying returns the creature with its counter already on it
rules: ["702.93a", "122.6"]
cards:
  - {name: Tall Watcher, cost: "{G}", type: Enchantment, text: "Whenever a creature with power 2 or greater enters, you gain 5 life."}
players:
  A: {mana: "{R}", battlefield: [Young Wolf, Tall Watcher], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - always: [{card: Young Wolf, power: 2}, {player: A, life: 25}]
---
name: Tokens of two kinds enter together
rules: ["603.2c"]
cards:
  - {name: Greeter, cost: "{W}", type: Enchantment, text: "Whenever one or more creatures enter, you gain 1 life."}
players:
  A: {mana: "{R}{R}", battlefield: [Greeter], hand: [Forbidden Friendship]}
  B: {}
script:
  - cast: Forbidden Friendship
  - resolve: all
  - always: [{token: true, count: 2}, {player: A, life: 21}]
---
name: Doubling Season doubles the counters of an effect, but not those of a cost
rules: ["614.16"]
players:
  A:
    battlefield: [Doubling Season, Ajani Goldmane, Grizzly Bears]
  B: {}
script:
  - {activate: Ajani Goldmane, ability: "+1"}
  - resolve: all
  - always: [{card: Ajani Goldmane, counters: {loyalty: 5}}]
  - until: {turn: 3, step: main1}
  - {activate: Ajani Goldmane, ability: "-1"}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 2}}]
---
name: Searched cards go to two places at once
rules: ["701.23a"]
players:
  A: {mana: "{G}{G}{G}", hand: [Cultivate], library: [Forest, Island, Shock]}
  B: {}
script:
  - cast: Cultivate
  - resolve: all
  - possibly: [{card: Forest, tapped: true}, {card: Island, zone: hand}]
  - never: [{has: [land], zone: hand, count: 2}]
  - never: [{has: [land], count: 2}]
---
name: One card goes to the hand and the rest to the bottom
rules: ["401.4"]
players:
  A: {mana: "{U}{U}", hand: [Anticipate], library: [Forest, Island, Swamp, Shock]}
  B: {}
script:
  - cast: Anticipate
  - resolve: all
  - always: [{has: [land], zone: hand, count: 1}]
  - until: {turn: 3, step: main1}
  - always: [{card: Shock, zone: hand}]
---
name: A reflexive trigger picks its target after the payment, and remembers what was paid
rules: ["603.12"]
turn: {step: main2}
players:
  A: {battlefield: ["Ziatora, the Incinerator", Hill Giant]}
  B: {}
script:
  - until: {step: end}
  - resolve: top
  - possibly: [{card: Hill Giant, zone: graveyard}, {zone: stack, count: 1}, {token: true, count: 0}]
  - resolve: all
  - possibly: [{player: B, life: 17}, {token: true, count: 3}]
  - never: [{card: Hill Giant}, {token: true}]
---
name: A reflexive trigger has its own target beside its maker's
rules: ["603.12"]
cards:
  - name: Grave Bolt
    cost: "{B}"
    type: Sorcery
    text: Exile target creature card from a graveyard. When you do, target opponent loses life equal to that card's power.
players:
  A: {mana: "{B}", hand: [Grave Bolt], graveyard: [Hill Giant]}
  B: {}
script:
  - cast: Grave Bolt
  - resolve: all
  - always: [{player: B, life: 17}]
---
name: A payment of X to save a spell
rules: ["118.12a"]
players:
  A: {mana: "{R}", battlefield: [2 Mountain], hand: [Shock]}
  B: {mana: "{U}{U}{U}{U}", hand: [Clash of Wills]}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Clash of Wills, by: B, x: 3}
  - resolve: all
  - always: [{player: B, life: 20}]
---
name: Cumulative upkeep costs one payment for each age counter
rules: ["702.24a"]
turn: {step: untap}
players:
  A: {battlefield: [{card: Illusionary Forces, counters: {age: 1}}, 3 Island]}
  B: {}
script:
  - until: {step: upkeep}
  - resolve: all
  - possibly: [{card: Illusionary Forces}]
  - never: [{card: Illusionary Forces}, {card: Island, tapped: true, count: 1}]
---
name: A kicker cost equal to the mana cost is paid as well
rules: ["601.2f"]
cards:
  - {name: Twice Over, cost: "{1}{G}", type: Sorcery, text: "Kicker {1}{G}\nYou gain 1 life."}
players:
  A: {battlefield: [3 Forest], hand: [Twice Over]}
  B: {}
script:
  - always: [{cost: {cast: Twice Over, using: [kicker]}, is: "{2}{G}{G}"}, {illegal: {cast: Twice Over, using: [kicker]}}]
---
name: One permanent is not both the artifact and the land that are sacrificed
rules: ["608.2d"]
cards:
  - {name: Collapse, cost: "{R}", type: Sorcery, text: Target opponent sacrifices an artifact and a land of their choice.}
players:
  A: {mana: "{R}", hand: [Collapse]}
  B: {battlefield: [Seat of the Synod, Forest]}
script:
  - cast: Collapse
  - resolve: all
  - always: [{controller: B, count: 0}]
---
name: The controller of a countered ability is remembered
rules: ["608.2h"]
cards:
  - {name: Rebuke, cost: "{U}", type: Instant, text: Counter target spell or ability. Its controller loses 2 life.}
players:
  A: {battlefield: [Prodigal Pyromancer]}
  B: {mana: "{U}", hand: [Rebuke]}
script:
  - {activate: Prodigal Pyromancer, targets: [B]}
  - {cast: Rebuke, by: B}
  - resolve: all
  - always: [{player: A, life: 18}, {player: B, life: 20}]
---
name: Each basic land type has its own replacement
rules: ["106.12b"]
players:
  A: {battlefield: [Naked Singularity, Plains, Island]}
  B: {}
script:
  - activate: Plains
  - activate: Island
  - always: [{player: A, mana: "{R}{G}"}]
---
name: A copy that targets a named creature
rules: ["707.10e"]
players:
  A: {mana: "{G}", battlefield: ["Ivy, Gleeful Spellthief", Grizzly Bears], hand: [Giant Growth]}
  B: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 5}]
  - possibly: [{card: "Ivy, Gleeful Spellthief", power: 5}]
---
name: A blank Saga is an enchantment that stays
rules: ["714.4"]
players:
  A: {battlefield: [{card: History of Benalia, blank: true}, {card: Wizard Class, blank: true}]}
  B: {}
script:
  - until: {turn: 3, step: main2}
  - always: [{has: [enchantment], count: 2}, {token: true, count: 0}]
---
name: Each player discards at random from their own hand
rules: ["701.9b"]
players:
  A: {mana: "{R}", hand: [Burning Inquiry, Forest], library: [3 Forest]}
  B: {hand: [Island], library: [3 Island]}
script:
  - cast: Burning Inquiry
  - resolve: all
  - always: [{card: Forest, zone: graveyard, count: 3}, {card: Island, zone: graveyard, count: 3}]
---
name: A spell is copied for each other opponent, with nothing to choose
rules: ["707.10e"]
cards:
  - name: Echo Idol
    cost: "{1}"
    type: Artifact
    text: >-
      {T}: When you next cast an instant spell that targets only a single opponent this turn, for each other opponent,
      copy that spell, and the copy targets that player.
players:
  A: {mana: "{R}", battlefield: [Echo Idol], hand: [Shock]}
  B: {}
  C: {}
script:
  - activate: Echo Idol
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 20}, {player: B, life: 18}, {player: C, life: 18}]
---
name: A reflexive trigger knows the defending player
rules: ["508.5", "603.12"]
cards:
  - name: Toll Raider
    cost: "{B}"
    type: Creature — Rogue
    power: 1
    toughness: 1
    text: Whenever this creature attacks, draw a card. When you do, defending player loses 3 life.
players:
  A: {battlefield: [Toll Raider, Grizzly Bears]}
  B: {}
  C: {}
script:
  - attack: [{creature: Toll Raider, defender: B}, {creature: Grizzly Bears, defender: C}]
  - resolve: all
  - always: [{player: B, life: 17}, {player: C, life: 20}]
---
name: X is 0 when the power that defines it is negative
rules: ["107.1b"]
players:
  A:
    mana: "{G}{G}{G}{G}"
    battlefield: [{card: Chameleon Colossus, counters: {"-1/-0": 6}}]
  B: {}
script:
  - activate: Chameleon Colossus
  - resolve: all
  - always: [{card: Chameleon Colossus, power: -2, toughness: 4}]
---
name: What was returned this way is judged as it was on the battlefield
rules: ["608.2h"]
cards:
  - name: Ebb
    cost: "{U}"
    type: Sorcery
    text: Return all lands to their owners' hands. You gain 1 life for each Swamp returned this way.
players:
  A: {mana: "{U}", battlefield: ["Urborg, Tomb of Yawgmoth", 2 Forest], hand: [Ebb]}
  B: {}
script:
  - cast: Ebb
  - resolve: all
  - always: [{player: A, life: 23}]
---
name: A shield stays on the creature after the Aura has gone
rules: ["615.7"]
cards:
  - name: Brief Ward
    cost: "{W}"
    type: Enchantment — Aura
    text: "Enchant creature\n{0}: Prevent the next 2 damage that would be dealt to enchanted creature this turn."
players:
  A:
    mana: "{W}{R}"
    battlefield: [{card: Grizzly Bears, id: bear}, {card: Brief Ward, attached_to: bear}]
    hand: [Demystify, Shock]
  B: {}
script:
  - activate: Brief Ward
  - resolve: all
  - {cast: Demystify, targets: [Brief Ward]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, damage: 0}]
