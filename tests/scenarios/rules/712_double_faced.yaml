name: A transformed permanent is the same object, with its back face's characteristics and its front's mana value
rules: [712.8e, 712.18, 701.27a]
players:
  A:
    battlefield: [7 Forest, {card: Ulvenwald Captive, id: wolf, counters: {"+1/+1": 1}, damage: 1}]
  B: {}
script:
  - {activate: wolf, ability: "{5}{G}{G}"}
  - resolve: all
  - always:
      - {id: wolf, card: Ulvenwald Abomination, power: 5, toughness: 7, mana_value: 2, colors: [], damage: 1}
      - {id: wolf, lacks: [defender]}
      - {card: Ulvenwald Captive, count: 0}
---
name: An ability doesn't transform a permanent that has transformed since it was activated
rules: [701.27f]
players:
  A:
    battlefield: [{card: Ulvenwald Captive, id: wolf, tapped: true}]
    mana: "{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}"
  B: {}
script:
  - {activate: wolf, ability: "{5}{G}{G}"}
  - {activate: wolf, ability: "{5}{G}{G}"}
  - resolve: all
  - always: [{card: Ulvenwald Abomination}]
---
name: A back face that dies is its front face in the graveyard
rules: [712.8a]
players:
  A: {battlefield: [2 Swamp], hand: [Doom Blade]}
  B: {battlefield: [Ulvenwald Abomination]}
script:
  - {cast: Doom Blade, targets: [Ulvenwald Abomination]}
  - resolve: all
  - always: [{card: Ulvenwald Captive, zone: graveyard}, {card: Ulvenwald Abomination, zone: graveyard, count: 0}]
---
name: A copy of a back face has mana value 0 and can't transform
rules: [202.3b, 707.8, 712.9]
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {battlefield: [4 Island], hand: [{card: Clone, id: clone}, Turn Over]}
  B: {battlefield: [{card: Ulvenwald Captive, transformed: true}]}
script:
  - {cast: Clone}
  - resolve: all
  - given: [{id: clone}]
  - {cast: Turn Over, targets: [clone]}
  - resolve: all
  - always: [{id: clone, card: Ulvenwald Abomination, mana_value: 0}, {controller: B, mana_value: 2}]
---
name: A card returned transformed enters as its back face, and a copy of it stays where it is
rules: [712.14a, 614.12]
cards:
  - layout: transform
    faces:
      - name: Page
        cost: "{W}"
        type: Creature — Human
        power: 1
        toughness: 1
        text: "{0}: Exile Page, then return it to the battlefield transformed under its owner's control."
      - {name: Paladin, type: Planeswalker, loyalty: 4, colors: W, text: "+1: You gain 1 life."}
players:
  A: {battlefield: [{card: Page, id: real}, {card: Page, really: Clone, id: copy}]}
  B: {}
script:
  - {activate: real}
  - {activate: copy}
  - resolve: all
  - always: [{id: real, card: Paladin, counters: {loyalty: 4}}, {id: copy, card: Clone, zone: exile}]
  - outcomes: 1
---
name: A werewolf transforms after a turn without spells, and back after a turn with two
rules: [701.27a, 603.4]
players:
  A: {battlefield: [{card: Reckless Waif, id: waif}]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - until: {turn: 2, step: main1}
  - always: [{card: Merciless Predator}]
  - {cast: Shock, targets: [A]}
  - {cast: Shock, targets: [A]}
  - until: {turn: 3, step: main1}
  - always: [{card: Reckless Waif}]
---
name: It becomes day with a daybound permanent, and night after a turn in which the active player cast nothing
rules: [702.145c, 702.145d, 731.2a]
players:
  A: {battlefield: [{card: Tavern Ruffian, id: wolf}, Mountain], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Tavern Ruffian}]
  - until: {turn: 3, step: upkeep}
  - always: [{id: wolf, card: Tavern Smasher}]
---
name: At night a daybound creature enters transformed, and two spells bring the day
rules: [702.145b, 702.145f, 731.2b]
turn: {daytime: night}
players:
  A: {battlefield: [5 Mountain], hand: [Tavern Ruffian, Shock]}
  B: {}
script:
  - {cast: Tavern Ruffian}
  - resolve: all
  - always: [{card: Tavern Smasher}]
  - {cast: Shock, targets: [B]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Tavern Ruffian}]
---
name: A flipped permanent keeps its cost and colour, and a copy of it is unflipped
rules: [710.1c, 710.2, 707.2]
players:
  A: {battlefield: [4 Island, {card: Akki Lavarunner, id: akki}], hand: [{card: Clone, id: clone}]}
  B: {}
script:
  - attack: [akki]
  - until: main2
  - always: [{id: akki, card: "Tok-Tok, Volcano Born", mana_value: 4, colors: [R], power: 2}]
  - {cast: Clone}
  - resolve: all
  - possibly: [{id: clone, card: Akki Lavarunner}]
  - never: [{id: clone, power: 2}]
---
name: A modal double-faced card with an instant in front isn't put onto the battlefield
rules: [712.14b]
cards:
  - {name: Raise All, cost: "{0}", type: Sorcery, text: Return all cards from your graveyard to the battlefield.}
players:
  A: {graveyard: [Kazuul's Fury], hand: [Raise All]}
  B: {}
script:
  - cast: Raise All
  - resolve: all
  - always: [{zone: battlefield, count: 0}]
---
name: A manifested double-faced card can't transform, and turns up as its front
rules: [712.15a]
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {battlefield: [2 Plains, Mountain], hand: [Soul Summons, Turn Over], library: [{card: Reckless Waif, id: it}]}
  B: {}
script:
  - cast: Soul Summons
  - resolve: all
  - given: [{card: Mountain, tapped: false}]
  - cast: Turn Over
  - resolve: all
  - special: it
  - always: [{id: it, card: Reckless Waif}]
---
name: The name of a back face, or of a flipped half, can be chosen
rules: [712.19, 710.5]
cards:
  - {name: Banned List, cost: "{0}", type: Sorcery, text: Choose a card name. Destroy all permanents with the chosen name.}
players:
  A: {hand: [Banned List]}
  B: {battlefield: [Merciless Predator, Reckless Waif, "Tok-Tok, Volcano Born"]}
script:
  - cast: Banned List
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Reckless Waif}, {card: Merciless Predator, count: 0}]
  - possibly: [{card: Akki Lavarunner, zone: graveyard}]
---
name: '"As this transforms" happens with the transforming, off the stack, and only into that face'
rules: ["712.20"]
cards:
  - layout: transform
    faces:
      - {name: Larva, type: Creature, power: 1, toughness: 1, text: "{0}: Transform Larva."}
      - name: Moth
        type: Creature
        power: 0
        toughness: 0
        text: ["As this creature transforms into Moth, put two +1/+1 counters on it.", "{0}: Transform Moth."]
players:
  A: {battlefield: [Larva]}
  B: {}
script:
  - {activate: Larva}
  - resolve: top
  - always: [{card: Moth, toughness: 2}, {zone: stack, count: 0}]
  - {activate: Moth}
  - resolve: top
  - always: [{card: Larva, counters: {"+1/+1": 2}}]
---
name: A blinked modal land with a sorcery front stays in exile
rules: ["712.14"]
players: {A: {mana: "{U}{U}{U}", hand: [Ghostly Flicker], battlefield: [Bala Ged Sanctuary, Forest]}, B: {}}
script: [{cast: Ghostly Flicker}, {resolve: all}, {always: [{card: Bala Ged Recovery, zone: exile}, {card: Forest}]}]
