name: Convoke pays coloured mana only with a creature of that colour
rules: [702.51a]
players:
  A: {battlefield: [{card: Grizzly Bears, sick: true}, 6 Hill Giant], hand: [Siege Wurm]}
  B: {battlefield: [Forest, 2 Grizzly Bears]}
script:
  - always: [{illegal: {cast: Siege Wurm}}, {cost: {cast: Siege Wurm}, is: "{5}{G}{G}"}]
---
name: A creature convokes or taps for mana, not both
rules: [702.51a, 702.51b]
players:
  A: {battlefield: [Llanowar Elves, Forest, 4 Hill Giant, Mountain, {card: Grizzly Bears, sick: true}], hand: [Siege Wurm]}
  B: {}
script:
  - cast: Siege Wurm
  # Eight permanents for seven mana: any one kind stays untapped, as two green ones remain.
  - outcomes: 5
  - always: [{tapped: false, count: 1}, {player: A, mana: ""}]
---
name: Delve pays only generic mana
rules: [702.66a]
players:
  A: {battlefield: [2 Swamp], graveyard: [7 Forest], hand: [Gurmag Angler]}
  B: {graveyard: [7 Forest], hand: [Treasure Cruise]}
script:
  - cast: Gurmag Angler
  - outcomes: 2
  - never: [{zone: exile, count: 7}]
  - possibly: [{zone: exile, owner: A, count: 5}, {card: Swamp, tapped: true, count: 2}]
---
name: A Treasure that is sacrificed for mana can't improvise too
rules: [702.126a, 601.2g]
players:
  A: {battlefield: [{token: Gold, count: 2}, 2 Island], hand: [Reverse Engineer]}
  B: {}
script:
  - always: [{illegal: {cast: Reverse Engineer}}]
---
name: A creature can't be sacrificed for the mana of its own tap ability
rules: [601.2g, 601.2h]
cards: [{name: Sniper, type: Creature — Human, power: 1, toughness: 1, text: "{2}, {T}: You gain 1 life."}]
players: {A: {battlefield: [Ashnod's Altar, Sniper]}, B: {}}
script:
  - always: [{illegal: {activate: Sniper}}, {legal: {activate: Ashnod's Altar}}]
---
name: Crew takes any creatures with enough power, summoning sick or not
rules: [702.122a]
players:
  A: {battlefield: [Renegade Freighter, {card: Grizzly Bears, sick: true}, Llanowar Elves]}
  B: {battlefield: [Renegade Freighter, Llanowar Elves]}
script:
  - always: [{illegal: {activate: Renegade Freighter, by: B}}]
  - {activate: Renegade Freighter, ability: Crew 2}
  - resolve: all
  - outcomes: 2
  - always: [{card: Renegade Freighter, controller: A, has: [creature, artifact, Vehicle], power: 4, tapped: false}]
---
name: Split second leaves only mana abilities
rules: [702.61a]
players:
  A: {mana: "{R}{R}", hand: [Sudden Shock]}
  B: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - {cast: Sudden Shock, targets: [B]}
  - always: [{illegal: {cast: Shock}}, {illegal: {activate: Prodigal Sorcerer}}, {legal: {activate: Mountain}}]
  - resolve: all
  - always: [{legal: {cast: Shock}}]
