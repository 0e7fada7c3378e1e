# Keywords that are alternative or additional costs.
name: Entwine takes every mode, and only then
rules: ["702.42a"]
players:
  A: {battlefield: [6 Mountain], hand: [Barbed Lightning]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always:
      - {illegal: {cast: Barbed Lightning, using: [], modes: [1, 2]}}
      - {illegal: {cast: Barbed Lightning, using: [entwine], modes: [1]}}
  - {cast: Barbed Lightning, modes: [1, 2], targets: [Grizzly Bears, B]}
  - resolve: all
  - always: [{player: B, life: 17}, {card: Grizzly Bears, zone: graveyard}, {card: Mountain, tapped: true, count: 5}]
---
name: Escalate costs once for each mode beyond the first
rules: ["702.120a"]
cards:
  - {name: Trio, cost: "{B}", type: Sorcery, text: "Escalate—Discard a card.\nChoose one or more —\n• You gain 1 life.\n• You gain 2 life.\n• You gain 4 life."}
players:
  A: {battlefield: [Swamp], hand: [Trio, Forest]}
  B: {}
script:
  - always: [{illegal: {cast: Trio, modes: [1, 2, 3]}}]
  - {cast: Trio}
  - resolve: all
  - outcomes: 6
  - never: [{player: A, life: 23}, {card: Forest, zone: hand}]
---
name: Multikicker is paid any number of times
rules: ["702.33c", "702.33d"]
players:
  A: {battlefield: [5 Island], hand: [Everflowing Chalice]}
  B: {}
script:
  - always:
      - {cost: {cast: Everflowing Chalice, using: [multikicker], times: 2}, is: "{4}"}
      - {illegal: {cast: Everflowing Chalice, using: [kicker, kicker, kicker]}}
  - {cast: Everflowing Chalice}
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Everflowing Chalice, counters: {charge: 2}}, {card: Island, tapped: true, count: 4}]
---
name: Replicate and squad make a copy for each payment
rules: ["702.56a", "702.157a"]
cards:
  - {name: Troop, cost: "{0}", type: Creature — Soldier, power: 1, toughness: 1, text: "Squad {1}"}
  - {name: Echo, cost: "{0}", type: Instant, text: "Replicate {1}\nYou gain 1 life."}
players:
  A: {battlefield: [5 Island], hand: [Troop, Echo]}
  B: {}
script:
  - {cast: Troop, times: 2}
  - resolve: all
  - {cast: Echo, times: 3}
  - resolve: all
  - always: [{card: Troop, count: 3}, {player: A, life: 24}]
---
name: Bargain gives up an artifact, an enchantment or a token
rules: ["702.166a"]
cards:
  - {name: Deal, cost: "{0}", type: Sorcery, text: "Bargain\nYou gain 1 life. If this spell was bargained, draw a card."}
players:
  A: {battlefield: [Grizzly Bears, Ornithopter, {token: 1/1 white Soldier creature}], hand: [Deal]}
  B: {}
script:
  - {cast: Deal, using: [bargain]}
  - resolve: all
  - outcomes: 2
  - always: [{card: Grizzly Bears}, {zone: hand, owner: A, count: 1}]
---
name: A gift goes to one opponent, before the spell's own effect
rules: ["702.174a", "702.174b", "702.174j"]
cards:
  - {name: Present, cost: "{0}", type: Sorcery, text: "Gift a tapped Fish\nIf the gift was promised, destroy all creatures."}
  - {name: Giver, cost: "{0}", type: Creature — Bird, power: 1, toughness: 1, text: Gift a card}
players:
  A: {hand: [Present, Giver]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {cast: Present, using: [gift]}
  - resolve: all
  - always: [{has: [creature], count: 0}]
  - {cast: Giver}
  - resolve: all
  - outcomes: 3
  - never: [{zone: hand, owner: A}]
---
name: Casualty and conspire copy the spell
rules: ["702.153a", "702.78a"]
cards:
  - {name: Toll, cost: "{G}", type: Sorcery, text: "Casualty 3\nYou gain 1 life."}
  - {name: Cabal, cost: "{G}", type: Sorcery, text: "You gain 5 life.\nConspire"}
players:
  A: {battlefield: [2 Forest, 2 Grizzly Bears, Hill Giant], hand: [Toll, Cabal]}
  B: {}
script:
  - {cast: Cabal, using: [conspire]}
  - resolve: all
  - {cast: Toll, using: [casualty]}
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 32}, {card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, tapped: true, count: 2}]
---
name: Emerge takes off the sacrificed creature's mana value, in generic mana only
rules: ["702.119a", "118.7a"]
players:
  A: {battlefield: [3 Island, Hill Giant, Grizzly Bears], hand: [Wretched Gryff]}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Wretched Gryff, using: [emerge]}
  - outcomes: 1
  - always: [{card: Hill Giant, zone: graveyard}, {card: Island, tapped: true, count: 2}]
---
name: A dashed creature has haste and goes home, and a blitzed one is sacrificed for a card
rules: ["702.109a", "702.152a"]
cards:
  - {name: Runner, cost: "{3}", type: Creature — Orc, power: 2, toughness: 2, text: "Dash {1}"}
  - {name: Rusher, cost: "{3}", type: Creature — Orc, power: 3, toughness: 3, text: "Blitz {1}"}
players:
  A: {battlefield: [5 Mountain], hand: [Runner, Rusher, {card: Runner, id: slow}]}
  B: {}
script:
  - {cast: slow, using: []}
  - resolve: all
  - {cast: Runner, using: [dash]}
  - resolve: all
  - always: [{zone: stack, count: 0}, {illegal: {attack: [slow]}}]
  - {cast: Rusher, using: [blitz]}
  - attack: [Runner, Rusher]
  - until: {turn: 2, step: upkeep}
  - always: [{player: B, life: 15}, {id: slow}, {card: Rusher, zone: graveyard}, {zone: hand, owner: A, count: 2}]
---
name: Awaken has a target only if its cost is paid
rules: ["702.113a", "702.113b"]
players:
  A: {battlefield: [4 Island, {card: Island, id: woken}], hand: [Clutch of Currents]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{illegal: {cast: Clutch of Currents, using: [], targets: [Grizzly Bears, woken]}}]
  - {cast: Clutch of Currents, using: [awaken], targets: [Grizzly Bears, woken]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: hand}, {id: woken, power: 3, has: [land, creature, haste]}]
---
name: Freerunning needs combat damage from an Assassin
rules: ["702.173a"]
cards:
  - {name: Leap, cost: "{5}", type: Sorcery, text: "Freerunning {0}\nYou gain 1 life."}
  - {name: Blade, cost: "{1}", type: Creature — Assassin, power: 1, toughness: 1}
players:
  A: {battlefield: [Blade, Grizzly Bears], hand: [Leap]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - always: [{illegal: {cast: Leap}}]
  - until: {turn: 3, step: main1}
  - attack: [Blade]
  - until: {step: main2}
  - always: [{legal: {cast: Leap, using: [freerunning]}}]
---
name: An impending permanent is no creature until its time counters are gone
rules: ["702.176a"]
cards:
  - {name: Omen Beast, cost: "{5}", type: Enchantment Creature — Horror, power: 5, toughness: 5, text: "Impending 1—{0}"}
players:
  A: {hand: [Omen Beast]}
  B: {}
script:
  - {cast: Omen Beast, using: [impending]}
  - resolve: all
  - always: [{card: Omen Beast, lacks: [creature], counters: {time: 1}}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Omen Beast, has: [creature]}]
---
name: Web-slinging returns a tapped creature, and teamwork taps enough power
rules: ["702.188a", "702.194a"]
cards:
  - {name: Swinger, cost: "{5}", type: Creature — Spider, power: 2, toughness: 2, text: "Web-slinging {0}"}
  - {name: Rally, cost: "{0}", type: Sorcery, text: "Teamwork 3\nIf this spell was cast using teamwork, you gain 3 life."}
players:
  A: {battlefield: [Grizzly Bears, Savannah Lions], hand: [Swinger, Rally]}
  B: {}
script:
  - always: [{illegal: {cast: Swinger}}]
  - {cast: Rally, using: [teamwork]}
  - resolve: all
  - always: [{player: A, life: 23}, {tapped: true, count: 2}]
  - {cast: Swinger, using: [web-slinging]}
  - outcomes: 2
---
name: Waterbending taps no more than its own cost
rules: ["701.67a", "701.67b"]
cards:
  - {name: Wave, cost: "{1}", type: Sorcery, text: "As an additional cost to cast this spell, waterbend {2}.\nYou gain 1 life."}
players:
  A: {battlefield: [3 Ornithopter], hand: [Wave, Island]}
  B: {}
script:
  - always: [{illegal: {cast: Wave}}, {cost: {cast: Wave}, is: "{3}"}]
  - {play: Island}
  - {cast: Wave}
  - outcomes: 1
---
name: Evidence must add up, and a beheld card stays where it is
rules: ["701.59a", "701.59b", "701.4a"]
cards:
  - {name: Sleuth, cost: "{0}", type: Sorcery, text: "As an additional cost to cast this spell, you may collect evidence 5.\nIf evidence was collected, you gain 5 life."}
  - {name: Awe, cost: "{0}", type: Sorcery, text: "As an additional cost to cast this spell, behold a Dragon or pay {3}.\nYou gain 1 life."}
players:
  A: {hand: [Sleuth, Awe, Shivan Dragon], graveyard: [Hill Giant, Shock, Forest]}
  B: {}
script:
  - {cast: Sleuth, using: [collect evidence]}
  - resolve: all
  - outcomes: 2
  - {cast: Awe}
  - resolve: all
  - always: [{player: A, life: 26}, {card: Shivan Dragon, zone: hand}, {card: Shock, zone: exile}]
---
name: Exhaust works once, boast after attacking, and forecast in its owner's upkeep
rules: ["702.177a", "702.142a", "702.57b"]
cards:
  - {name: Braggart, cost: "{1}", type: Creature — Dwarf, power: 1, toughness: 1, text: "Exhaust — {0}: You gain 1 life.\nBoast — {0}: You gain 2 life."}
  - {name: Almanac, cost: "{9}", type: Sorcery, text: "Draw a card.\nForecast — {0}, Reveal this card from your hand: You gain 4 life."}
players:
  A: {battlefield: [Braggart], hand: [Almanac]}
  B: {}
script:
  - always: [{illegal: {activate: Braggart, ability: Boast}}, {illegal: {activate: Almanac}}]
  - {activate: Braggart, ability: Exhaust}
  - attack: [Braggart]
  - {activate: Braggart, ability: Boast}
  - always: [{illegal: {activate: Braggart}}]
  - until: {turn: 3, step: upkeep}
  - {activate: Almanac}
  - resolve: all
  - always: [{player: A, life: 27}, {illegal: {activate: Almanac}}, {illegal: {activate: Braggart}}, {card: Almanac, zone: hand}]
---
name: Powering up is cheaper by the mana cost in the turn that it entered
rules: ["702.193a", "702.193b"]
cards:
  - {name: Hero, cost: "{1}{R}{G}", type: Creature — Hero, power: 1, toughness: 1, text: "Power-up — {4}{R}: Put a +1/+1 counter on this creature."}
players:
  A: {battlefield: [2 Mountain, Forest], hand: [Hero]}
  B: {}
script:
  - {cast: Hero}
  - resolve: all
  - always: [{cost: {activate: Hero}, is: "{2}"}]
  - until: {turn: 2, step: upkeep}
  - always: [{cost: {activate: Hero}, is: "{4}{R}"}]
---
name: Station counts the tapped creature's power
rules: ["702.184a"]
cards:
  - {name: Dock, cost: "{1}", type: Artifact, text: Station}
players:
  A: {battlefield: [Dock, {card: Hill Giant, sick: true}]}
  B: {}
script:
  - {activate: Dock}
  - resolve: all
  - always: [{card: Dock, counters: {charge: 3}}, {illegal: {activate: Dock}}]
---
name: Each mode of a spree has its own cost
rules: ["702.172a", "702.183a"]
cards:
  - {name: Binge, cost: "{R}", type: Instant, text: "Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life."}
  - {name: Steps, cost: "{R}", type: Instant, text: "Tiered\n• Low — {0} — You gain 1 life.\n• High — {1} — You gain 2 life."}
players:
  A: {battlefield: [3 Mountain], hand: [Binge, Steps]}
  B: {}
script:
  - always:
      - {cost: {cast: Binge, modes: [1, 2]}, is: "{3}{R}"}
      - {cost: {cast: Steps, modes: [2]}, is: "{1}{R}"}
      - {illegal: {cast: Steps, modes: [1, 2]}}
  - {cast: Binge}
  - outcomes: 2
---
name: Offspring is a 1/1 copy, which makes none of its own
rules: ["702.175a"]
cards:
  - {name: Parent, cost: "{1}", type: Creature — Rabbit, power: 3, toughness: 3, text: "Offspring {1}"}
players:
  A: {battlefield: [2 Plains], hand: [Parent]}
  B: {}
script:
  - {cast: Parent, using: [offspring]}
  - resolve: all
  - always: [{card: Parent, count: 2}, {card: Parent, token: true, power: 1, toughness: 1}]
---
name: A creature can be tapped for mana, then returned for web-slinging
rules: ["601.2g", "702.188a"]
cards:
  - {name: Swinger, cost: "{5}", type: Creature — Spider, power: 2, toughness: 2, text: "Web-slinging {G}"}
players:
  A: {battlefield: [Llanowar Elves, Grizzly Bears], hand: [Swinger]}
  B: {}
script:
  - {cast: Swinger, using: [web-slinging]}
  - outcomes: 1
  - always: [{card: Llanowar Elves, zone: hand}]
---
name: Multikicker is paid as often as the lands allow
rules: [702.33c]
players: {A: {battlefield: [12 Plains], hand: [Everflowing Chalice]}, B: {}}
script:
  - cast: Everflowing Chalice
  - resolve: all
  - outcomes: 7
  - possibly: [{card: Everflowing Chalice, counters: {charge: 6}}]
---
name: Replicate and squad are paid as often as the lands allow
rules: [702.56a, 702.157a]
players: {A: {battlefield: [6 Mountain, 7 Swamp], hand: [Pyromatics, Arco-Flagellant]}, B: {}}
script:
  - cast: Arco-Flagellant
  - resolve: all
  - possibly: [{token: true, count: 5}]
  - never: [{token: true, count: 6}]
  - given: [{token: true, count: 2}, {card: Mountain, tapped: true, count: 0}]
  - {cast: Pyromatics, targets: [B]}
  - resolve: all
  - possibly: [{player: B, life: 17}]
  - never: [{player: B, life: 16}]
