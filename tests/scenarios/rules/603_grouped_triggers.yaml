name: One or more triggers once for each player who is dealt damage
rules: ["603.2c"]
cards:
  - {name: Spoils, cost: "{0}", type: Enchantment, text: "Whenever one or more creatures you control deal combat damage to a player, you gain that much life and those creatures get +0/+1 until end of turn."}
players:
  A: {battlefield: [Spoils, 2 Grizzly Bears, Hill Giant]}
  B: {}
  C: {life: 20}
script:
  - attack: [{creature: Grizzly Bears, defender: B}, {creature: Grizzly Bears, defender: B}, {creature: Hill Giant, defender: C}]
  - until: {step: damage}
  - always: [{zone: stack, count: 2}]
  - resolve: all
  - always: [{player: A, life: 27}, {card: Grizzly Bears, toughness: 3, count: 2}, {card: Hill Giant, toughness: 4}]
---
name: All the damage of one source triggers once
rules: ["603.2c"]
players:
  A: {battlefield: [{card: Colossal Dreadmaw, id: beast}, {card: Spirit Link, attached_to: beast}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [beast]
  - block: [{creature: Grizzly Bears, attacker: beast}]
  - until: {step: damage}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{player: A, life: 26}]
---
name: Cards that leave a graveyard together trigger once
rules: ["603.2c", "603.10a"]
cards:
  - {name: Sexton, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Whenever one or more cards leave your graveyard, you gain 1 life."}
players:
  A: {mana: "{B}{B}", hand: [Decompose], battlefield: [Sexton], graveyard: [Forest, Sexton]}
  B: {}
script:
  - {cast: Decompose, targets: [Forest, Sexton]}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: An ability triggers an additional time for entering, but not for dying
rules: ["603.2d"]
cards:
  - {name: Bell, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "When this creature enters or dies, you gain 1 life."}
players:
  A: {mana: "{R}", hand: [Bell, Shock], battlefield: [2 Panharmonicon]}
  B: {}
script:
  - {cast: Bell}
  - resolve: all
  - always: [{player: A, life: 23}]
  - {cast: Shock, targets: [Bell]}
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: A creature's entering triggers nothing, while a land's still does
rules: ["603.2", "603.6a"]
cards:
  - {name: Bell, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Whenever a permanent enters, you gain 1 life."}
players:
  A: {hand: [Bell, Forest], battlefield: [Torpor Orb]}
  B: {}
script:
  - {cast: Bell}
  - resolve: all
  - {play: Forest}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: Once it has been done, the ability stops triggering
rules: ["603.2h"]
cards:
  - {name: Scribe, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Whenever you gain life, you may draw a card. Do this only once each turn.\n{0}: You gain 1 life."}
players:
  A: {battlefield: [Scribe]}
  B: {}
script:
  - {activate: Scribe}
  - resolve: all
  - {activate: Scribe}
  - resolve: all
  - outcomes: 2
  - never: [{zone: hand, count: 2}]
---
name: The first time each turn, and the second resolution
rules: ["603.2"]
cards:
  - {name: Scribe, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Whenever you gain life for the first time each turn, put a +1/+1 counter on this creature.\n{0}: You gain 2 life. If this is the second time this ability has resolved this turn, draw a card."}
players:
  A: {battlefield: [Scribe]}
  B: {}
script:
  - {activate: Scribe}
  - resolve: all
  - always: [{zone: hand, count: 0}]
  - {activate: Scribe}
  - resolve: all
  - {activate: Scribe}
  - resolve: all
  - always: [{card: Scribe, power: 2}, {zone: hand, count: 1}]
---
name: Only the first draw of a draw step is spared
rules: ["121.2", "614.11"]
turn: {number: 2, step: upkeep}
cards:
  - {name: Toll, cost: "{0}", type: Enchantment, text: "Whenever an opponent draws a card except the first one they draw in each of their draw steps, you gain 1 life."}
  - {name: Peek, cost: "{0}", type: Instant, text: "Draw a card."}
players:
  A: {hand: [2 Peek]}
  B: {battlefield: [Toll]}
script:
  - {cast: Peek}
  - until: {step: draw}
  - resolve: all
  - always: [{player: B, life: 21}]
  - {cast: Peek}
  - resolve: all
  - always: [{player: B, life: 22}]
