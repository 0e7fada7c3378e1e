name: Proliferate adds one of each kind to those chosen
rules: ["701.34a"]
cards:
  - {name: Spread, cost: "{0}", type: Sorcery, text: "Proliferate."}
players:
  A: {hand: [Spread], battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1, charge: 2}}, Hill Giant]}
  B: {counters: {poison: 3}}
script:
  - {cast: Spread}
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 2, charge: 3}}, {player: B, counters: {poison: 4}}]
  - never: [{card: Grizzly Bears, counters: {"+1/+1": 2, charge: 2}}]
  - always: [{card: Hill Giant, power: 3}]
---
name: A goaded creature attacks someone other than the goader
rules: ["701.15b", "508.1d"]
cards:
  - {name: Taunt, cost: "{0}", type: Instant, text: "Goad target creature."}
players:
  A: {battlefield: [Hill Giant]}
  B: {hand: [Taunt]}
  C: {life: 20}
script:
  - {cast: Taunt, targets: [Hill Giant]}
  - resolve: all
  - always: [{illegal: {attack: []}}, {illegal: {attack: [{creature: Hill Giant, defender: B}]}}, {legal: {attack: [{creature: Hill Giant, defender: C}]}}]
---
name: With nobody else to attack, a goaded creature attacks the goader
rules: ["701.15b"]
cards:
  - {name: Taunt, cost: "{0}", type: Instant, text: "Goad target creature."}
players:
  A: {battlefield: [Hill Giant]}
  B: {hand: [Taunt]}
script:
  - {cast: Taunt, targets: [Hill Giant]}
  - resolve: all
  - always: [{illegal: {attack: []}}, {legal: {attack: [Hill Giant]}}]
---
name: Control is exchanged
rules: ["701.12b"]
players:
  A: {mana: "{U}{U}{U}{U}{U}", hand: [Switcheroo], battlefield: [Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: B}, {card: Hill Giant, controller: A}]
---
name: No part of an exchange happens if one creature is gone
rules: ["701.12a"]
players:
  A: {mana: "{U}{U}{U}{U}{U}{R}", hand: [Switcheroo, Shock], battlefield: [Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Hill Giant, controller: B}]
---
name: Life totals are exchanged
rules: ["701.12c"]
cards:
  - {name: Swap, cost: "{0}", type: Sorcery, text: "Exchange life totals with target opponent."}
players:
  A: {life: 3, hand: [Swap]}
  B: {}
script:
  - {cast: Swap}
  - resolve: all
  - always: [{player: A, life: 20}, {player: B, life: 3}]
---
name: Life totals aren't exchanged if one player can't gain life
rules: ["701.12c", "119.7"]
cards:
  - {name: Swap, cost: "{0}", type: Sorcery, text: "Exchange life totals with target opponent."}
  - {name: Drought, cost: "{0}", type: Enchantment, text: "Players can't gain life."}
players:
  A: {life: 3, hand: [Swap], battlefield: [Drought]}
  B: {}
script:
  - {cast: Swap}
  - resolve: all
  - always: [{player: A, life: 3}, {player: B, life: 20}]
---
name: Doubling reads each creature's own power and counters
rules: ["701.10b", "701.10e"]
cards:
  - {name: Surge, cost: "{0}", type: Sorcery, text: "Double the number of +1/+1 counters on each creature you control. Double the power of each creature you control until end of turn."}
players:
  A: {hand: [Surge], battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}, Hill Giant]}
  B: {}
script:
  - {cast: Surge}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 12, toughness: 6}, {card: Hill Giant, power: 6, toughness: 3}]
---
name: Each player votes, and a tie goes as the card says
rules: ["701.38a"]
cards:
  - {name: Moot, cost: "{0}", type: Sorcery, text: "Starting with you, each player votes for feast or famine. If feast gets more votes, you gain 5 life. If famine gets more votes or the vote is tied, you lose 1 life. For each feast vote, draw a card."}
players:
  A: {hand: [Moot]}
  B: {}
script:
  - {cast: Moot}
  - resolve: all
  - outcomes: 3
  - possibly: [{player: A, life: 25}, {zone: hand, count: 2}]
  - possibly: [{player: A, life: 19}, {zone: hand, count: 1}]
---
name: Every permanent tied for most votes is exiled
rules: ["701.38b"]
players:
  A: {mana: "{W}{W}{W}", hand: [Council's Judgment]}
  B: {battlefield: [Grizzly Bears, Hill Giant, Forest]}
script:
  - {cast: Council's Judgment}
  - resolve: all
  - outcomes: 3
  - always: [{card: Forest}]
  - never: [{card: Grizzly Bears}, {card: Hill Giant}]
---
name: Populate copies only a token, and bolster picks the least toughness
rules: ["701.36a", "701.39a"]
cards:
  - {name: Muster, cost: "{0}", type: Sorcery, text: "Populate. Bolster 2."}
players:
  A: {hand: [Muster], battlefield: [{token: 3/3 green Centaur creature}, Grizzly Bears]}
  B: {}
script:
  - {cast: Muster}
  - resolve: all
  - outcomes: 1
  - always: [{token: true, power: 3, count: 2}, {card: Grizzly Bears, power: 4}]
---
name: Monstrosity works once, and its trigger reads X
rules: ["701.37a", "701.37c"]
cards:
  - {name: Brute, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "{X}: Monstrosity X.\nWhen this creature becomes monstrous, you gain X life."}
players:
  A: {mana: "{G}{G}{G}", battlefield: [Brute]}
  B: {}
script:
  - {activate: Brute, x: 2}
  - resolve: all
  - {activate: Brute, x: 1}
  - resolve: all
  - always: [{card: Brute, power: 3}, {player: A, life: 22}]
---
name: An exerted attacker triggers, and misses one untap step
rules: ["701.43a", "701.43d"]
players:
  A: {battlefield: [Glorybringer]}
  B: {battlefield: [Hill Giant]}
script:
  - attack: [Glorybringer]
  - resolve: all
  - outcomes: 2
  - until: {turn: 3, step: upkeep}
  - never: [{card: Hill Giant}, {card: Glorybringer, tapped: true}]
  - given: [{card: Hill Giant, zone: graveyard}]
  - always: [{card: Glorybringer, tapped: true}]
  - until: {turn: 5, step: upkeep}
  - always: [{card: Glorybringer, tapped: false}]
---
name: Exerting as a cost
rules: ["701.43a"]
cards:
  - {name: Toiler, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "{T}, Exert this creature: You gain 1 life."}
players:
  A: {battlefield: [Toiler]}
  B: {}
script:
  - {activate: Toiler}
  - until: {turn: 3, step: upkeep}
  - always: [{card: Toiler, tapped: true}, {player: A, life: 21}]
---
name: The higher mana value wins a clash, and each card may go to the bottom
rules: ["701.30a", "701.30d"]
cards:
  - {name: Contest, cost: "{0}", type: Sorcery, text: "Clash with an opponent. If you win, you gain 3 life. Otherwise, you lose 1 life."}
players:
  A: {hand: [Contest], library: [Hill Giant, Forest]}
  B: {library: [Grizzly Bears, Forest]}
script:
  - {cast: Contest}
  - resolve: all
  - outcomes: 4
  - always: [{player: A, life: 23}]
---
name: Nobody wins a tied clash
rules: ["701.30d"]
cards:
  - {name: Contest, cost: "{0}", type: Sorcery, text: "Clash with an opponent. If you win, you gain 3 life. Otherwise, you lose 1 life."}
players:
  A: {hand: [Contest], library: [Hill Giant]}
  B: {library: [Hill Giant]}
script:
  - {cast: Contest}
  - resolve: all
  - always: [{player: A, life: 19}]
---
name: An Incubator transforms into a creature with its counters
rules: ["701.53a", "701.53b"]
cards:
  - {name: Brood, cost: "{0}", type: Sorcery, text: "Incubate 3."}
players:
  A: {mana: "{C}{C}", hand: [Brood]}
  B: {}
script:
  - {cast: Brood}
  - resolve: all
  - always: [{has: [Incubator], lacks: [creature]}]
  - {activate: Incubator Token}
  - resolve: all
  - always: [{has: [Phyrexian, artifact, creature], power: 3}]
---
name: An earthbent land comes back tapped, as a plain land
rules: ["701.66a"]
cards:
  - {name: Heave, cost: "{0}", type: Sorcery, text: "Earthbend 2."}
players:
  A: {mana: "{R}", hand: [Heave, Shock], battlefield: [Forest]}
  B: {}
script:
  - {cast: Heave}
  - resolve: all
  - always: [{card: Forest, power: 2, has: [haste]}]
  - {cast: Shock, targets: [Forest]}
  - resolve: all
  - always: [{card: Forest, tapped: true, lacks: [creature]}]
---
name: A suspected creature has menace and can't block
rules: ["701.60c"]
cards:
  - {name: Accuse, cost: "{0}", type: Sorcery, text: "Suspect target creature."}
players:
  A: {hand: [Accuse], battlefield: [Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Accuse, targets: [Hill Giant]}
  - resolve: all
  - attack: [Grizzly Bears]
  - always: [{card: Hill Giant, has: [menace]}, {illegal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}]
---
name: Endure gives counters or a Spirit, never both
rules: ["701.63a"]
cards:
  - {name: Elder, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "When this creature enters, it endures 2."}
players:
  A: {hand: [Elder]}
  B: {}
script:
  - {cast: Elder}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Elder, power: 3}, {token: true, count: 0}]
  - possibly: [{card: Elder, power: 1}, {has: [Spirit], power: 2}]
---
name: The Ring-bearer is legendary and evasive, and loots from the second temptation
rules: ["701.54c"]
cards:
  - {name: Lure of Gold, cost: "{0}", type: Sorcery, text: "The Ring tempts you."}
players:
  A: {hand: [2 Lure of Gold], battlefield: [Grizzly Bears], library: [Forest]}
  B: {battlefield: [Hill Giant, Llanowar Elves]}
script:
  - {cast: Lure of Gold}
  - resolve: all
  - {cast: Lure of Gold}
  - resolve: all
  - attack: [Grizzly Bears]
  - resolve: all
  - always: [{card: Grizzly Bears, has: [legendary]}, {card: Forest, zone: graveyard}]
  - always: [{illegal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}, {legal: {block: [{creature: Llanowar Elves, attacker: Grizzly Bears}]}}]
---
name: Venturing follows a dungeon's passages, and the last room completes it
rules: ["701.49a", "701.49b", "309.6"]
cards:
  - {name: Guide, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "{0}: Venture into the dungeon.\nThis creature has flying as long as you've completed a dungeon."}
players:
  A: {battlefield: [Guide], numbers: [[room, 15]]}
  B: {}
script:
  - {activate: Guide}
  - resolve: top
  - always: [{card: Guide, lacks: [flying]}]
  - resolve: all
  - outcomes: 1
  - always: [{card: Guide, has: [flying]}, {zone: hand, count: 1}]
  - {activate: Guide}
  - resolve: top
  - outcomes: 3
---
name: The initiative ventures when it is taken, and passes with combat damage
rules: ["726.2"]
cards:
  - {name: Seize, cost: "{0}", type: Instant, text: "You take the initiative."}
players:
  A: {battlefield: [Grizzly Bears], library: [Forest]}
  B: {hand: [Seize], library: [Island]}
script:
  - {cast: Seize}
  - resolve: all
  - given: [{card: Island, zone: hand}]
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - possibly: [{card: Forest, zone: hand}]
---
name: The monarch draws at their end step, and combat damage takes the crown
rules: ["725.2"]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {designations: [monarch]}
script:
  - attack: [Grizzly Bears]
  - until: {turn: 2, step: end}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}, {zone: hand, owner: B, count: 1}]
---
name: Becoming the monarch deposes the last one
rules: ["725.3"]
cards:
  - {name: Crown, cost: "{0}", type: Enchantment, text: "When this enchantment enters, you become the monarch.\nCreatures you control get +1/+1 as long as an opponent is the monarch."}
players:
  A: {hand: [Crown], battlefield: [Grizzly Bears]}
  B: {designations: [monarch]}
script:
  - {cast: Crown}
  - resolve: top
  - always: [{card: Grizzly Bears, power: 3}]
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
---
name: A coin is won or lost
rules: ["705.2"]
cards:
  - {name: Wager, cost: "{0}", type: Sorcery, text: "Flip a coin. If you win the flip, you gain 2 life. If you lose the flip, you lose 3 life."}
  - {name: Luck, cost: "{0}", type: Enchantment, text: "Whenever you win a coin flip, draw a card."}
players:
  A: {hand: [Wager], battlefield: [Luck]}
  B: {}
script:
  - {cast: Wager}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, life: 22}, {zone: hand, count: 1}]
  - possibly: [{player: A, life: 17}, {zone: hand, count: 0}]
---
name: A die's result picks one row of its table
rules: ["706.3a"]
cards:
  - {name: Cast Lots, cost: "{0}", type: Sorcery, text: "Roll a d6.\n1—3 | You lose 1 life.\n4—5 | You gain life equal to the result.\n6 | Draw a card."}
players:
  A: {hand: [Cast Lots]}
  B: {}
script:
  - {cast: Cast Lots}
  - resolve: all
  - outcomes: 4
  - possibly: [{player: A, life: 25}]
  - never: [{player: A, life: 26}]
---
name: A newer Role of the same player replaces the older
rules: ["704.5z", "111.10k", "111.10q"]
cards:
  - {name: Casting Call, cost: "{0}", type: Sorcery, text: "Create a Wicked Role token attached to target creature. Create a Monster Role token attached to that creature."}
players:
  A: {hand: [Casting Call], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Casting Call}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, has: [trample]}, {token: true, count: 1}, {player: B, life: 19}]
---
name: A doubler of creature tokens judges the token as it is described
rules: [701.7b]
cards:
  - name: Quicken Relics
    cost: "{0}"
    type: Enchantment
    text: "Artifacts are 1/1 creatures in addition to their other types."
  - name: Twin Cradle
    cost: "{0}"
    type: Enchantment
    text: "If one or more creature tokens would be created under your control, twice that many of those tokens are created instead."
  - {name: Loot, cost: "{0}", type: Sorcery, text: "Create a Treasure token."}
players:
  A: {battlefield: [Quicken Relics, Twin Cradle], hand: [Loot]}
  B: {}
script:
  - cast: Loot
  - resolve: all
  - always: [{token: true, count: 1}]
---
name: Doubling a negative power lowers it
rules: [701.10c]
cards:
  - {name: Double Up, cost: "{0}", type: Instant, text: "Double target creature's power until end of turn."}
players:
  A: {mana: "{U}", battlefield: [Grizzly Bears], hand: [Double Up, Hydrosurge]}
  B: {}
script:
  - cast: Hydrosurge
  - resolve: all
  - cast: Double Up
  - resolve: all
  - always: [{card: Grizzly Bears, power: -6}]
---
name: A creature that fights itself deals twice its power
rules: [701.14c]
cards:
  - {name: Inner Strife, cost: "{0}", type: Instant, text: "Target creature fights target creature."}
players:
  A: {battlefield: [Giant Spider], hand: [Inner Strife]}
  B: {}
script:
  - cast: Inner Strife
  - resolve: all
  - always: [{card: Giant Spider, zone: graveyard}]
---
name: A creature goaded by two players attacks a third
rules: [701.15c]
cards:
  - {name: Taunt Them, cost: "{0}", type: Instant, text: "Goad target creature."}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [{card: Taunt Them, id: one}]}
  C: {hand: [{card: Taunt Them, id: two}]}
script:
  - cast: one
  - resolve: all
  - always: [{illegal: {attack: [{creature: Grizzly Bears, defender: B}]}}]
  - cast: two
  - resolve: all
  - always: [{legal: {attack: [{creature: Grizzly Bears, defender: B}]}}, {illegal: {attack: []}}]
---
name: A milled card is found in exile
rules: [701.17c]
cards:
  - name: Dig Once
    cost: "{0}"
    type: Sorcery
    text: "Mill a card. You gain life equal to the milled card's mana value."
players:
  A: {hand: [Dig Once], library: [Hill Giant], battlefield: [Rest in Peace]}
  B: {}
script:
  - cast: Dig Once
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: Players who scry at once each order their own library
rules: [701.22c]
cards:
  - {name: Shared Sight, cost: "{0}", type: Sorcery, text: "Each player scries 1."}
players:
  A: {hand: [Shared Sight], library: [Forest, Island]}
  B: {library: [Swamp, Plains]}
script:
  - cast: Shared Sight
  - resolve: all
  - outcomes: 4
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
name: Shuffling an empty library triggers
rules: [701.24e]
cards:
  - {name: Mix Up, cost: "{0}", type: Instant, text: "Shuffle your library."}
players:
  A: {hand: [Mix Up], library: []}
  B: {battlefield: [Cosi's Trickster]}
script:
  - cast: Mix Up
  - always: [{zone: stack, count: 1}]
  - resolve: top
  - always: [{zone: stack, count: 1}]
---
name: Surveilling 0 triggers nothing, and surveilling an empty library does
rules: [701.25c, 701.25d]
cards:
  - {name: Peek None, cost: "{0}", type: Instant, text: "Surveil 0."}
  - {name: Peek One, cost: "{0}", type: Instant, text: "Surveil 1."}
  - {name: Spy Glass, cost: "{0}", type: Artifact, text: "Whenever you surveil, you gain 1 life."}
players:
  A: {hand: [Peek None, Peek One], battlefield: [Spy Glass], library: []}
  B: {}
script:
  - cast: Peek None
  - resolve: all
  - always: [{player: A, life: 20}]
  - cast: Peek One
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: Converting is transforming
rules: [701.28a]
cards:
  - {name: Shift Gear, cost: "{0}", type: Instant, text: "Convert target creature."}
players:
  A: {battlefield: [Reckless Waif], hand: [Shift Gear]}
  B: {}
script:
  - cast: Shift Gear
  - resolve: all
  - always: [{card: Merciless Predator}]
---
name: A copy of a monstrous creature isn't monstrous
rules: [701.37b]
cards:
  - {name: Big Ox, cost: "{0}", type: Creature — Ox, power: 1, toughness: 1, text: "{0}: Monstrosity 2."}
players:
  A: {mana: "{U}{U}{U}", battlefield: [Big Ox], hand: [Cackling Counterpart]}
  B: {}
script:
  - activate: Big Ox
  - resolve: all
  - cast: Cackling Counterpart
  - resolve: all
  - activate: {token: true}
  - activate: {token: false}
  - resolve: all
  - always: [{card: Big Ox, power: 3, count: 2}]
---
name: A manifested morph turns up for either cost
rules: [701.40c]
players:
  A: {mana: "{W}{W}", hand: [Soul Summons], library: [{card: Branchsnap Lorian, id: it}], battlefield: [{card: Forest, tapped: true}, Llanowar Elves]}
  B: {}
script:
  - cast: Soul Summons
  - resolve: all
  - always: [{legal: {special: it, using: [morph]}}]
---
name: A card that can't enter as a creature isn't manifested
rules: [701.40f]
players:
  A: {mana: "{W}{W}", hand: [Soul Summons], library: [{card: Shock, id: it}]}
  B: {battlefield: [Grafdigger's Cage]}
script:
  - cast: Soul Summons
  - resolve: all
  - always: [{card: Shock, zone: library}, {controller: A, count: 0}]
---
name: Two exertions end in the same untap step
rules: [701.43b]
cards:
  - name: Runner
    cost: "{0}"
    type: Creature — Human
    power: 1
    toughness: 1
    text: "Exert Runner: You gain 1 life."
players:
  A: {battlefield: [{card: Runner, tapped: true}]}
  B: {}
script:
  - activate: Runner
  - activate: Runner
  - until: {turn: 3, step: upkeep}
  - always: [{card: Runner, tapped: true}]
  - until: {turn: 5, step: upkeep}
  - always: [{card: Runner, tapped: false}]
---
name: A creature that has left still explores
rules: [701.44c]
players:
  A: {mana: "{G}{G}", hand: [Merfolk Branchwalker], library: [Forest]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Merfolk Branchwalker
  - resolve: top
  - {cast: Shock, targets: [Merfolk Branchwalker]}
  - resolve: all
  - always: [{card: Forest, zone: hand}]
---
name: A creature that has left still connives
rules: [701.50b]
players:
  A: {mana: "{W}{W}", hand: [Raffine's Informant], library: [Hill Giant]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Raffine's Informant
  - resolve: top
  - {cast: Shock, targets: [Raffine's Informant]}
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}]
---
name: Each opponent picks a side of a villainous choice, even one that does nothing
rules: [701.55a]
cards:
  - name: Dilemma
    cost: "{0}"
    type: Sorcery
    text: "You gain 1 life, then each opponent faces a villainous choice — That player discards a card, or you gain 3 life."
players:
  A: {hand: [Dilemma]}
  B: {hand: [Forest]}
  C: {}
script:
  - cast: Dilemma
  - resolve: all
  - outcomes: 4
  - never: [{player: A, life: 27}, {card: Forest, zone: graveyard}]
  - possibly: [{player: A, life: 21}]
---
name: One player's villainous choice is carried out before the next is made
rules: [701.55d]
cards:
  - name: Dilemma
    cost: "{0}"
    type: Sorcery
    text: "You gain 1 life, then each opponent faces a villainous choice — That player loses 1 life, or you create a Treasure token."
  - name: Coin Count
    cost: "{0}"
    type: Artifact
    text: "Whenever one or more artifacts you control enter, you gain 10 life."
players:
  A: {hand: [Dilemma], battlefield: [Coin Count]}
  B: {}
  C: {}
script:
  - cast: Dilemma
  - resolve: all
  - outcomes: 4
  - possibly: [{player: A, life: 41}]
  - never: [{token: true, count: 2}, {player: A, life: 31}]
---
name: Foraging takes three cards or a Food
rules: [701.61a]
cards:
  - {name: Nibble, cost: "{0}", type: Sorcery, text: "You may forage. If you do, you gain 5 life."}
players:
  A: {graveyard: [2 Forest], hand: [Nibble]}
  B: {}
script:
  - cast: Nibble
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A player with no creature can't choose to blight
rules: [701.68b]
cards:
  - {name: Wither Rite, cost: "{0}", type: Sorcery, text: "You may blight 1. If you do, you gain 5 life."}
players:
  A: {hand: [Wither Rite]}
  B: {}
script:
  - cast: Wither Rite
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A goaded creature attacks another player
rules: [701.15b]
turn: {step: begin_combat}
players: {A: {battlefield: [{card: Grizzly Bears, id: b}]}, B: {battlefield: [{card: Shiny Impetus, attached_to: b}]}, C: {}}
script: [{always: [{illegal: {attack: []}}, {illegal: {attack: [{creature: b, defender: B}]}}, {legal: {attack: [{creature: b, defender: C}]}}]}]
