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
