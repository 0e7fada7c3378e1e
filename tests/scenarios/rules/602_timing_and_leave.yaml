# Effects on who may cast or activate, and when (307.5, 601.3, 602.2).
name: Any player may activate the ability, pays for it and controls it
rules: ["602.2", "602.1b"]
cards:
  - {name: Well, cost: "{0}", type: Artifact, text: "{1}: You gain 1 life. Any player may activate this ability.\n{0}: You gain 5 life. Only your opponents may activate this ability."}
players:
  A: {battlefield: [Well]}
  B: {battlefield: [Plains]}
script:
  - always: [{illegal: {activate: Well, by: A}}]
  - {activate: Well, by: B, ability: 1}
  - {activate: Well, ability: 2}
  - resolve: all
  - always: [{player: B, life: 26}, {player: A, life: 20}, {card: Plains, tapped: true}]
---
name: A player held to sorcery timing can't cast an instant in response, nor what cascade finds
rules: ["307.5", "101.2"]
cards:
  - {name: Slowness, cost: "{0}", type: Enchantment, text: Each opponent can cast spells only any time they could cast a sorcery.}
players:
  A: {battlefield: [3 Mountain, 2 Forest], hand: [Bloodbraid Elf, Shock], library: [Grizzly Bears]}
  B: {battlefield: [Slowness]}
script:
  - always: [{legal: {cast: Shock}}]
  - {cast: Bloodbraid Elf}
  - always: [{illegal: {cast: Shock}}]
  - resolve: all
  - always: [{card: Grizzly Bears, zone: library}]
---
name: Equip abilities can be given an instant's timing
rules: ["602.5d"]
turn: {step: upkeep}
players:
  A: {battlefield: [Leonin Shikari, Bonesplitter, Plains, Jace Beleren]}
  B: {}
script:
  - always: [{legal: {activate: Bonesplitter}}, {illegal: {activate: Jace Beleren}}]
---
name: An effect on the next spell is used by the first that fits
rules: ["611.2f"]
cards:
  - {name: Prelude, cost: "{0}", type: Sorcery, text: "The next creature spell you cast this turn costs {2} less to cast. The next creature spell you cast this turn can't be countered."}
players:
  A: {battlefield: [4 Mountain], hand: [Prelude, Shock, 2 Gray Ogre]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Prelude}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{cost: {cast: Gray Ogre}, is: "{R}"}]
  - {cast: Gray Ogre}
  - {cast: Counterspell}
  - resolve: all
  - always: [{card: Gray Ogre}, {cost: {cast: Gray Ogre}, is: "{2}{R}"}]
---
name: Drannith Magistrate stops a flashback, and not the hand
rules: ["601.3"]
players:
  A: {battlefield: [5 Mountain], hand: [Shock], graveyard: [Firebolt]}
  B: {battlefield: [Drannith Magistrate]}
script:
  - always: [{legal: {cast: Shock}}, {illegal: {cast: Firebolt}}]
---
name: Each card exiled takes {2} off, and mana of any colour pays the rest
rules: ["601.2f", "609.4b"]
cards:
  - {name: March, cost: "{4}{W}", type: Sorcery, text: "As an additional cost to cast this spell, you may exile any number of white cards from your hand. This spell costs {2} less to cast for each card exiled this way.\nYou gain 1 life."}
  - {name: Prism, cost: "{0}", type: Artifact, text: You may spend mana as though it were mana of any color.}
players:
  A: {battlefield: [Prism, Swamp], hand: [March, Savannah Lions, Serra Angel, Shock]}
  B: {}
script:
  - {cast: March}
  - outcomes: 1
  - always: [{zone: exile, count: 2}, {card: Shock, zone: hand}]
---
name: Path of Ancestry scries for a creature that shares a type with the commander
rules: ["106.6", "903.3"]
players:
  A: {battlefield: [2 Path of Ancestry], command: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Savannah Lions]}
  B: {}
script:
  - {cast: Savannah Lions}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - {cast: "Isamaru, Hound of Konda"}
  - always: [{zone: stack, count: 2}]
---
name: A land's ability counts though the land is sacrificed, and a land card's cycling doesn't
rules: ["602.2", "109.2"]
cards:
  - {name: Toll, cost: "{0}", type: Enchantment, text: "Whenever an opponent activates an ability of a creature or land that isn't a mana ability, you gain 1 life."}
players:
  A: {battlefield: [Evolving Wilds, Swamp], hand: [Barren Moor]}
  B: {battlefield: [Toll]}
script:
  - {activate: Barren Moor}
  - resolve: all
  - always: [{player: B, life: 20}]
  - {activate: Evolving Wilds}
  - resolve: all
  - always: [{player: B, life: 21}]
---
name: Teferi stops cascade
rules: ["307.1", 702.85a]
players: {A: {mana: "{R}{G}{G}{G}", hand: [Bloodbraid Elf], library: [Grizzly Bears, Forest]}, B: {battlefield: ["Teferi, Time Raveler"]}}
script: [{cast: Bloodbraid Elf}, {resolve: all}, {always: [{card: Grizzly Bears, count: 0}, {card: Bloodbraid Elf}]}]
