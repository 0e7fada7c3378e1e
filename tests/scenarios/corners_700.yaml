# Rules of chapters 7 to 9 that are easy to miss, or that follow from others.
name: The opponent picks the pile that Steam Augury's caster separated
rules: [700.3a, 700.3d]
players:
  A: {mana: "{U}{U}{R}{R}", hand: [Steam Augury], library: [5 Forest]}
  B: {}
script:
  - cast: Steam Augury
  - resolve: all
  - outcomes: 6
  - always: [{zone: library, owner: A, count: 0}]
---
name: A player sacrifices one of two piles of their permanents
rules: [700.3b]
players:
  A: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 7}}]}
  B: {battlefield: [Forest, Grizzly Bears]}
script:
  - {activate: Liliana of the Veil, ability: 3, targets: [B]}
  - resolve: all
  - outcomes: 4
  - always: [{card: Liliana of the Veil}]
---
name: Devotion counts a stolen permanent, and not one that is face down
rules: [700.5a]
players:
  A: {mana: "{B}{B}{B}{B}{B}", hand: [Gray Merchant of Asphodel], battlefield: [{card: Grinning Demon, face_down: true}, {card: Black Knight, owner: B}]}
  B: {}
script:
  - cast: Gray Merchant of Asphodel
  - resolve: all
  - always: [{player: B, life: 16}]
---
name: Historic and outlaw name groups of types
rules: [700.6, 700.12]
cards:
  - {name: Purge History, cost: "{0}", type: Sorcery, text: Destroy all historic permanents. Destroy all outlaws.}
players:
  A: {hand: [Purge History]}
  B: {battlefield: [Sol Ring, "Isamaru, Hound of Konda", Royal Assassin, Grizzly Bears, Glorious Anthem]}
script:
  - cast: Purge History
  - resolve: all
  - always: [{controller: B, count: 2}, {card: Grizzly Bears}, {card: Glorious Anthem}]
---
name: A token that dies is no descent, and a permanent card is
rules: [700.11]
cards:
  - {name: Deep Shrine, cost: "{0}", type: Artifact, text: "{0}: You gain 1 life. Activate only if you descended this turn."}
players:
  A: {mana: "{R}{R}", battlefield: [Deep Shrine, Memnite, {token: 1/1 white Soldier creature, id: it}], hand: [2 Shock]}
  B: {}
script:
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{illegal: {activate: Deep Shrine}}]
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - always: [{legal: {activate: Deep Shrine}}]
---
name: Bribery takes a creature from another's library, or none
rules: [701.23a, 110.2a]
players:
  A: {mana: "{U}{U}{U}{U}{U}", hand: [Bribery], library: [Hill Giant]}
  B: {library: [Serra Angel, Forest]}
script:
  - cast: Bribery
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Serra Angel, controller: A, owner: B}]
  - never: [{card: Hill Giant}]
---
name: A search of a library or a graveyard shuffles only if the library was searched
rules: [701.23b]
cards:
  - name: Find Bears
    cost: "{0}"
    type: Sorcery
    text: Search your library and/or graveyard for a card named Grizzly Bears, reveal it, and put it into your hand. If you search your library this way, shuffle.
players:
  A: {hand: [Find Bears], library: [Grizzly Bears, Forest, Island], graveyard: [Grizzly Bears]}
  B: {}
script:
  - cast: Find Bears
  - resolve: all
  - outcomes: 4
  - never: [{zone: hand, count: 2}]
---
name: A granted unearth works from the graveyard
rules: [702.1a, 113.6m]
players:
  A: {mana: "{B}{B}{B}", battlefield: ["Sedris, the Traitor King"], graveyard: [Hill Giant]}
  B: {graveyard: [Grizzly Bears], battlefield: [3 Swamp]}
script:
  - always: [{illegal: {activate: Grizzly Bears}}]
  - activate: Hill Giant
  - resolve: all
  - always: [{card: Hill Giant, has: [haste]}]
---
name: Shared keywords are those of the moment, and stay when their lender leaves
rules: [702.1c, 608.2h]
players:
  A: {mana: "{U}", battlefield: ["Odric, Lunarch Marshal", Serra Angel, Grizzly Bears, 2 Island], hand: [Unsummon]}
  B: {}
script:
  - until: begin_combat
  - resolve: all
  - {cast: Unsummon, targets: [Serra Angel]}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [flying, vigilance], lacks: [first strike]}]
---
name: Trample over planeswalkers reaches the player once the planeswalker has left
rules: [702.19e, 702.19f]
cards:
  - {name: Great Lizard, cost: "{0}", type: Creature — Dinosaur, power: 7, toughness: 7, text: Trample over planeswalkers}
players:
  A: {battlefield: [Great Lizard, War Mammoth, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: War Mammoth, defender: Jace Beleren}, {creature: Great Lizard, defender: Jace Beleren}]
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - until: main2
  - always: [{player: B, life: 13}]
---
name: A coin has two sides, and a die as many as it says
rules: [705.1, 706.2, 706.4]
cards:
  - {name: Toss, cost: "{0}", type: Sorcery, text: "Flip a coin. If you win the flip, draw a card."}
  - {name: Cast Lots, cost: "{0}", type: Sorcery, text: "Roll a d4. You gain life equal to the result."}
players:
  A: {hand: [Toss, Cast Lots]}
  B: {}
script:
  - cast: Toss
  - resolve: all
  - outcomes: 2
  - cast: Cast Lots
  - resolve: all
  - outcomes: 8
  - never: [{player: A, life: 20}]
---
name: A delayed copy keeps its exception
rules: [707.9b]
cards:
  - {name: Echo Legend, cost: "{0}", type: Sorcery, text: "When you next cast a creature spell this turn, copy it, except the copy isn't legendary."}
players:
  A: {mana: "{W}", hand: [Echo Legend, "Isamaru, Hound of Konda"]}
  B: {}
script:
  - cast: Echo Legend
  - resolve: all
  - cast: "Isamaru, Hound of Konda"
  - resolve: all
  - always: [{has: [Dog], count: 2}, {token: true, lacks: [legendary]}]
---
name: Spark Double gets only the counter for the type that it copies
rules: [707.9f]
players:
  A: {mana: "{U}{U}{U}{U}", battlefield: [Jace Beleren, "Isamaru, Hound of Konda"], hand: [{card: Spark Double, id: it}]}
  B: {}
script:
  - cast: it
  - resolve: all
  - outcomes: 3
  - possibly: [{id: it, counters: {loyalty: 4, "+1/+1": 0}, lacks: [legendary]}]
  - possibly: [{id: it, power: 3, counters: {loyalty: 0}}]
---
name: A copy of a double-faced permanent spell can transform
rules: [707.10g]
cards:
  - {name: Echo Beast, cost: "{0}", type: Instant, text: Copy target creature spell you control.}
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {mana: "{R}", hand: [Reckless Waif, Echo Beast, Turn Over]}
  B: {}
script:
  - cast: Reckless Waif
  - cast: Echo Beast
  - resolve: all
  - {cast: Turn Over, targets: [{token: true}]}
  - resolve: all
  - always: [{card: Merciless Predator, token: true}, {card: Reckless Waif, token: false}]
---
name: A face-down spell has none of its card's colours for costs and triggers
rules: [708.4]
players:
  A: {battlefield: [3 Plains, Pearl Medallion, Angel's Feather], hand: [Daru Lancer]}
  B: {}
script:
  - always: [{cost: {cast: Daru Lancer, using: [morph]}, is: "{3}"}]
  - {cast: Daru Lancer, using: [morph]}
  - always: [{zone: stack, count: 1}]
---
name: A split card in a graveyard has the types of both halves
rules: [709.4c]
players:
  A: {battlefield: [Tarmogoyf], graveyard: [Destined // Lead]}
  B: {}
script:
  - always: [{card: Tarmogoyf, power: 2}]
---
name: A leveler past its last level can still level up
rules: [711.4]
players:
  A: {mana: "{W}", battlefield: [{card: Student of Warfare, counters: {level: 7}}]}
  B: {}
script:
  - activate: Student of Warfare
  - resolve: all
  - always: [{card: Student of Warfare, counters: {level: 8}, power: 4}]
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
name: A Saga without abilities isn't sacrificed, and gets no lore
rules: [714.2d, 714.4]
cards:
  - {name: Erase Tale, cost: "{0}", type: Enchantment, text: Sagas lose all abilities.}
players:
  A: {battlefield: [{card: History of Benalia, counters: {lore: 1}}, Erase Tale]}
  B: {}
script:
  - until: {turn: 3, step: main2}
  - always: [{card: History of Benalia, counters: {lore: 1}}]
---
name: A copy of an Adventure leaves nothing in exile to cast
rules: [715.3c]
players:
  A: {mana: "{R}", battlefield: [Grizzly Bears], hand: [Rimrock Knight]}
  B: {battlefield: [2 Island], hand: [Twincast]}
script:
  - cast: Boulder Rush
  - cast: Twincast
  - resolve: all
  - always: [{card: Grizzly Bears, power: 6}, {zone: exile, count: 1}, {zone: exile, owner: A}]
---
name: A copy of a Class starts at level 1
rules: [716.2b]
cards:
  - {name: Reprint, cost: "{0}", type: Sorcery, text: Create a token that's a copy of target enchantment.}
  - {name: Drill Class, cost: "{0}", type: Enchantment — Class, text: ["{0}: Level 2", Creatures you control get +1/+0.]}
players:
  A: {battlefield: [Drill Class, Grizzly Bears], hand: [Reprint]}
  B: {}
script:
  - activate: Drill Class
  - resolve: all
  - cast: Reprint
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3}, {legal: {activate: {token: true}}}]
---
name: A copy of a prototyped permanent is prototyped
rules: [718.3d]
players:
  A: {battlefield: [2 Plains, 4 Island], hand: [Autonomous Assembler, Cackling Counterpart]}
  B: {}
script:
  - {cast: Autonomous Assembler, using: [prototype]}
  - resolve: all
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{token: true, power: 2, mana_value: 2, colors: [W]}]
---
name: A Spacecraft past its last number can still be stationed
rules: [721.4]
players:
  A: {battlefield: [{card: Galvanizing Sawship, counters: {charge: 5}, id: ship}, Grizzly Bears]}
  B: {}
script:
  - activate: ship
  - resolve: all
  - always: [{id: ship, counters: {charge: 7}}]
---
name: Ending the turn drops what had triggered, and keeps what triggers as it ends
rules: [724.1a, 724.1f]
cards:
  - {name: Last Gulp, cost: "{0}", type: Instant, text: You gain 1 life. End the turn.}
players:
  A: {battlefield: [Ajani's Pridemate], hand: [Last Gulp]}
  B: {}
script:
  - cast: Last Gulp
  - until: {turn: 2, step: upkeep}
  - always: [{player: A, life: 21}, {card: Ajani's Pridemate, power: 2}]
---
name: Taking the initiative again ventures again
rules: [726.1, 726.5, 309.3]
cards:
  - {name: Take Point, cost: "{0}", type: Sorcery, text: You take the initiative.}
players:
  A: {hand: [2 Take Point], library: [Shock], battlefield: [Grizzly Bears]}
  B: {}
script:
  - cast: Take Point
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
  - cast: Take Point
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 4}]
---
name: No combat damage is dealt to a player who has left
rules: [800.4e]
players:
  A: {battlefield: [Vampire Nighthawk, Mountain], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - attack: [{creature: Vampire Nighthawk, defender: B}]
  - {cast: Shock, targets: [B]}
  - until: main2
  - always: [{player: A, life: 20}]
---
name: An Adventure's colour is part of a commander's colour identity
rules: [903.4e]
cards:
  - layout: adventure
    faces:
      - {name: Young Hero, cost: "{R}", type: Legendary Creature — Human, power: 1, toughness: 1}
      - {name: First Quest, cost: "{W}", type: Sorcery — Adventure, text: You gain 1 life.}
players:
  A: {battlefield: [Command Tower], command: [{card: Young Hero, commander: true}]}
  B: {}
script:
  - always: [{card: Command Tower, could_produce: [R, W]}]
