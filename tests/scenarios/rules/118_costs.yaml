# Choices between costs, and effects that change them (118, 601.2f, 602.2b).
name: One of two additional costs is paid
rules: ["118.8", "601.2b"]
players:
  A: {battlefield: [6 Mountain], hand: [Lightning Axe, Forest]}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Lightning Axe}
  - outcomes: 2
  - never: [{card: Forest, zone: hand}, {card: Mountain, tapped: false}]
---
name: Coloured reductions spill into generic mana, unless they say otherwise
rules: ["118.7b", "118.7c"]
cards:
  - {name: Thrift, cost: "{0}", type: Artifact, text: "Creature spells you cast cost {G}{G} less to cast."}
  - {name: Tithe, cost: "{0}", type: Artifact, text: "Instant spells you cast cost {R}{U} less to cast. This effect reduces only the amount of colored mana you pay.\nSorcery spells cost {B} more to cast."}
players:
  A: {battlefield: [Thrift, Tithe], hand: [Grizzly Bears, Hill Giant, Lightning Strike, Divination]}
  B: {}
script:
  - always:
      - {cost: {cast: Grizzly Bears}, is: "{0}"}
      - {cost: {cast: Hill Giant}, is: "{1}{R}"}
      - {cost: {cast: Lightning Strike}, is: "{1}"}
      - {cost: {cast: Divination}, is: "{2}{U}{B}"}
---
name: Strive adds its coloured cost for each target beyond the first
rules: ["601.2f"]
players:
  A: {battlefield: [4 Plains, Grizzly Bears, Hill Giant, Craw Wurm], hand: [Ajani's Presence]}
  B: {}
script:
  - always:
      - {cost: {cast: Ajani's Presence, targets: [Grizzly Bears, Hill Giant]}, is: "{2}{W}{W}"}
      - {illegal: {cast: Ajani's Presence, targets: [Grizzly Bears, Hill Giant, Craw Wurm]}}
---
name: A cost can depend on what the spell targets
rules: ["601.2c", "601.2f"]
players:
  A: {battlefield: [2 Swamp], hand: [Price of Fame, Disfigure]}
  B: {battlefield: [Grizzly Bears, "Isamaru, Hound of Konda", Boreal Elemental]}
script:
  - always:
      - {cost: {cast: Price of Fame, targets: ["Isamaru, Hound of Konda"]}, is: "{1}{B}"}
      - {cost: {cast: Disfigure, targets: [Boreal Elemental]}, is: "{2}{B}"}
      - {illegal: {cast: Price of Fame, targets: [Grizzly Bears]}}
  - {cast: Disfigure}
  - outcomes: 2
---
name: Training Grounds leaves one mana, and Suppression Field spares mana abilities
rules: ["602.2b", "118.7"]
cards:
  - {name: Pupil, cost: "{1}", type: Creature — Human, power: 1, toughness: 1, text: "{2}: You gain 1 life.\n{2}{G}: You gain 2 life.\n{T}: You gain 3 life."}
players:
  A: {battlefield: [Training Grounds, Pupil, Forest]}
  B: {battlefield: [{card: Pupil, id: theirs}, Plains]}
script:
  - always:
      - {cost: {activate: Pupil, by: A, ability: 1}, is: "{1}"}
      - {cost: {activate: Pupil, by: A, ability: 2}, is: "{G}"}
      - {cost: {activate: Pupil, by: A, ability: 3}, is: "{0}"}
      - {cost: {activate: theirs, ability: 1}, is: "{2}"}
---
name: An ability's own reduction counts legends
rules: ["602.2b"]
players:
  A: {battlefield: [3 Island, "Isamaru, Hound of Konda", Suppression Field], hand: ["Otawara, Soaring City"]}
  B: {}
script:
  - always: [{cost: {activate: "Otawara, Soaring City"}, is: "{4}{U}"}, {legal: {activate: Island}}]
---
name: A payment for each of many things has no limit
rules: ["118.12a"]
players:
  A: {battlefield: [15 Island], hand: [Clash of Wills]}
  B: {battlefield: [15 Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [A]}
  - {cast: Clash of Wills, x: 14}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, life: 18}, {card: Mountain, tapped: false, count: 0}]
---
name: Cumulative upkeep repeats a sacrifice, or a choice of colour
rules: ["702.24a"]
cards:
  - {name: Hunger, cost: "{0}", type: Enchantment, text: "Cumulative upkeep—Sacrifice a creature."}
  - {name: Chill, cost: "{0}", type: Enchantment, text: "Cumulative upkeep {W} or {U}"}
turn: {number: 3, step: untap}
players:
  A: {battlefield: [{card: Hunger, counters: {age: 1}}, {card: Chill, counters: {age: 1}}, 3 Grizzly Bears, Plains, Island]}
  B: {}
script:
  - until: {step: draw}
  - outcomes: 4
  - possibly: [{card: Hunger}, {card: Chill}, {card: Grizzly Bears, count: 1}, {tapped: true, count: 2}]
---
name: X creatures are sacrificed for X targets
rules: ["107.3a", "118.8"]
players:
  A: {battlefield: [5 Swamp, 2 Grizzly Bears], hand: [Eliminate the Competition]}
  B: {battlefield: [3 Hill Giant]}
script:
  - always: [{illegal: {cast: Eliminate the Competition, x: 3}}]
  - {cast: Eliminate the Competition, x: 2, targets: [Hill Giant, Hill Giant]}
  - resolve: all
  - always: [{has: [creature], count: 1}]
---
name: Costs can take a whole hand, cards of a library, or counters of a chosen creature
rules: ["118.3", "701.17b"]
cards:
  - {name: Bazaar, cost: "{0}", type: Artifact, text: "Discard your hand: You gain 1 life.\nMill two cards: You gain 2 life.\nRemove a +1/+1 counter from a creature you control: You gain 4 life.\nBlight 1: You gain 8 life."}
players:
  A: {battlefield: [Bazaar, {card: Grizzly Bears, counters: {"+1/+1": 1}}], hand: [Forest, Shock], library: [3 Island]}
  B: {battlefield: [{card: Hill Giant, counters: {"+1/+1": 1}}]}
script:
  - {activate: Bazaar, ability: 1}
  - {activate: Bazaar, ability: 1}
  - {activate: Bazaar, ability: 2}
  - {activate: Bazaar, ability: 3}
  - always: [{illegal: {activate: Bazaar, ability: 2}}, {illegal: {activate: Bazaar, ability: 3}}]
  - {activate: Bazaar, ability: 4}
  - resolve: all
  - always: [{player: A, life: 36}, {zone: graveyard, owner: A, count: 4}, {card: Grizzly Bears, power: 1}]
---
name: A random discard needs a card, and chance picks it
rules: ["118.3", "601.2h"]
players:
  A: {battlefield: [2 Mountain], hand: [Sonic Burst, Forest, Island]}
  B: {battlefield: [2 Mountain], hand: [{card: Sonic Burst, id: alone}]}
script:
  - always: [{illegal: {cast: alone}}]
  - {cast: Sonic Burst, by: A, targets: [B]}
  - outcomes: 2
---
name: Either of two costs averts the effect
rules: ["118.12a"]
cards:
  - {name: Demand, cost: "{0}", type: Sorcery, text: "Target player loses 3 life unless they sacrifice a creature or discard a card."}
players:
  A: {hand: [Demand]}
  B: {battlefield: [Grizzly Bears], hand: [Forest]}
script:
  - {cast: Demand, targets: [B]}
  - resolve: all
  - outcomes: 3
  - never: [{player: B, life: 17}, {zone: graveyard, owner: B}]
---
name: Lion's Eye Diamond can't pay for a card in the hand
rules: ["602.5e"]
players:
  A: {battlefield: [Lion's Eye Diamond], hand: [Shock, Forest]}
  B: {}
script:
  - always: [{illegal: {cast: Shock}}, {player: A, can_make: "{R}{R}{R}"}]
  - {activate: Lion's Eye Diamond}
  - outcomes: 5
  - always: [{zone: hand, count: 0}]
---
name: A pilot crews with more than its power
rules: ["702.122a"]
players:
  A: {battlefield: [Hotshot Mechanic, Renegade Freighter, Consulate Dreadnought, Aradara Express]}
  B: {}
script:
  - always: [{legal: {activate: Aradara Express}}, {illegal: {activate: Consulate Dreadnought}}]
---
name: Any amount of energy can be paid, up to what there is
rules: ["107.14", "118.3"]
players:
  A: {battlefield: [Mountain], hand: [Galvanic Discharge]}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Galvanic Discharge}
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Craw Wurm, damage: 2}, {player: A, counters: {energy: 1}}]
---
name: A payment of X life during resolution uses the spell's X
rules: ["107.3a", "119.4"]
players:
  A: {battlefield: [4 Swamp], hand: [Killing Wave]}
  B: {life: 5, battlefield: [Grizzly Bears]}
script:
  - {cast: Killing Wave, x: 3}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 2}, {card: Grizzly Bears}]
---
name: K'rrik's life pays for black symbols, and for no generic mana
rules: ["118.3", "119.4"]
players:
  A: {battlefield: ["K'rrik, Son of Yawgmoth", Swamp], hand: [Murder, Gravedigger]}
  B: {battlefield: [Terror of the Peaks]}
script:
  - always: [{illegal: {cast: Gravedigger}}]
  - {cast: Murder, targets: [Terror of the Peaks]}
  - outcomes: 1
  - always: [{player: A, life: 13}]
---
name: A card with no mana cost can't be cast, even with a cost added
rules: [118.6a]
cards:
  - {name: Priceless, type: Sorcery, text: Draw a card.}
players:
  A: {battlefield: [3 Island, Sphere of Resistance], hand: [Priceless]}
  B: {}
script:
  - always: [{illegal: {cast: Priceless}}]
---
name: Force of Will pays Thalia
rules: [118.9d]
players: {A: {hand: [Force of Will, Divination]}, B: {mana: "{R}{R}", hand: [Shock], battlefield: ["Thalia, Guardian of Thraben"]}}
script: [{cast: Shock, by: B, targets: [A]}, {always: [{illegal: {cast: Force of Will}}]}]
---
name: The card that is discarded has the mana value that X has
rules: [107.3a, "118.3"]
players: {A: {battlefield: [Knollspine Invocation, 3 Mountain], hand: [Grizzly Bears, Hill Giant, Forest]}, B: {}}
script:
  - always: [{illegal: {activate: Knollspine Invocation, x: 1}}, {illegal: {activate: Knollspine Invocation, x: 4}}]
  - {activate: Knollspine Invocation, targets: [B]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 18}, {card: Grizzly Bears, zone: graveyard}]
  - possibly: [{player: B, life: 20}, {card: Forest, zone: graveyard}]
