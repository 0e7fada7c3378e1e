name: Vanishing counts down, and the last counter sacrifices it
rules: ["702.63a"]
turn: {number: 2, step: untap}
players:
  A: {battlefield: [{card: Aven Riftwatcher, counters: {time: 2}}]}
  B: {}
script:
  - until: {step: main1}
  - always: [{card: Aven Riftwatcher, counters: {time: 1}}]
  - until: {turn: 4, step: main1}
  - always: [{card: Aven Riftwatcher, zone: graveyard}, {player: A, life: 22}]
---
name: Echo is owed once
rules: ["702.30a"]
cards:
  - {name: Drifter, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Echo {1}"}
players:
  A: {hand: [Drifter], battlefield: [Forest]}
  B: {}
script:
  - {cast: Drifter}
  - resolve: all
  - until: {turn: 3, step: draw}
  - outcomes: 2
  - given: [{card: Drifter}]
  - always: [{card: Forest, tapped: true}]
  - until: {turn: 5, step: draw}
  - always: [{card: Drifter}, {card: Forest, tapped: false}]
---
name: A permanent that a position doesn't call sick owes no echo
rules: ["702.30a"]
turn: {number: 2, step: untap}
cards:
  - {name: Drifter, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Echo {1}"}
players:
  A: {battlefield: [Drifter]}
  B: {}
script:
  - until: {step: main1}
  - always: [{card: Drifter}]
---
name: Renown happens once
rules: ["702.112a"]
cards:
  - {name: Squire, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Double strike\nRenown 2"}
players:
  A: {battlefield: [Squire]}
  B: {}
script:
  - attack: [Squire]
  - until: {step: main2}
  - always: [{card: Squire, power: 3}, {player: B, life: 16}]
---
name: Devour counts what it ate
rules: ["702.82a", "702.82b"]
cards:
  - {name: Glutton, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Devour 2\nWhen this creature enters, you gain 1 life for each creature it devoured."}
players:
  A: {hand: [Glutton], battlefield: [2 Grizzly Bears]}
  B: {}
script:
  - {cast: Glutton}
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Glutton, power: 5}, {player: A, life: 22}, {card: Grizzly Bears, count: 0}]
---
name: A creature can exploit itself
rules: ["702.110b"]
cards:
  - {name: Schemer, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Exploit\nWhen this creature exploits a creature, you gain 3 life."}
players:
  A: {hand: [Schemer]}
  B: {}
script:
  - {cast: Schemer}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Schemer, zone: graveyard}, {player: A, life: 23}]
  - never: [{card: Schemer}, {player: A, life: 23}]
---
name: Myriad attacks each other opponent with a copy that is then exiled
rules: ["702.116a", "508.4"]
cards:
  - {name: Host, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Myriad"}
players:
  A: {battlefield: [Host]}
  B: {}
  C: {life: 20}
script:
  - attack: [{creature: Host, defender: B}]
  - resolve: all
  - outcomes: 2
  - until: {step: main2}
  - always: [{player: B, life: 18}, {token: true, count: 0}]
  - possibly: [{player: C, life: 18}]
---
name: Encore's tokens each attack their own opponent
rules: ["702.141a"]
cards:
  - {name: Star, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Encore {0}"}
players:
  A: {graveyard: [Star]}
  B: {}
  C: {life: 20}
script:
  - {activate: Star}
  - resolve: all
  - always: [{illegal: {attack: [{creature: Star, defender: B}, {creature: Star, defender: B}]}}]
  - until: {step: end}
  - resolve: all
  - always: [{player: B, life: 18}, {player: C, life: 18}, {token: true, count: 0}]
---
name: An eternalized card is a black 4/4 Zombie with no mana cost
rules: ["702.129a", "707.9b"]
players:
  A: {mana: "{W}{W}{W}{W}{W}", graveyard: [Adorned Pouncer]}
  B: {}
script:
  - {activate: Adorned Pouncer}
  - resolve: all
  - always: [{card: Adorned Pouncer, token: true, power: 4, colors: B, mana_value: 0, has: [Cat, Zombie, double strike]}]
---
name: Backup lends the abilities below it, to another creature only
rules: ["702.165a"]
cards:
  - {name: Second, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Reach\nBackup 1\nFlying"}
players:
  A: {hand: [Second], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Second}
  - resolve: all
  - outcomes: 2
  - given: [{card: Second, power: 1}]
  - always: [{card: Grizzly Bears, power: 3, has: [flying], lacks: [reach]}]
---
name: Soulbond pairs two creatures until one leaves
rules: ["702.95a", "702.95e"]
players:
  A: {mana: "{U}{U}{U}{R}", hand: [Wingcrafter, Shock], battlefield: [Hill Giant]}
  B: {}
script:
  - {cast: Wingcrafter}
  - resolve: all
  - given: [{card: Hill Giant, has: [flying]}]
  - always: [{card: Wingcrafter, has: [flying]}]
  - {cast: Shock, targets: [Wingcrafter]}
  - resolve: all
  - always: [{card: Hill Giant, lacks: [flying]}]
---
name: An Equipment with reconfigure is a creature only while unattached
rules: ["702.151a", "702.151b"]
cards:
  - {name: Gear, cost: "{0}", type: Artifact Creature — Equipment Rabbit, power: 1, toughness: 1, text: "Equipped creature gets +1/+1.\nReconfigure {0}"}
players:
  A: {battlefield: [Gear, Grizzly Bears]}
  B: {}
script:
  - always: [{illegal: {activate: Gear, ability: 2}}]
  - {activate: Gear, ability: 1}
  - resolve: all
  - always: [{card: Gear, lacks: [creature]}, {card: Grizzly Bears, power: 3}]
  - {activate: Gear, ability: 2}
  - resolve: all
  - always: [{card: Gear, power: 1}, {card: Grizzly Bears, power: 2}]
---
name: Umbra armor is destroyed in the creature's place
rules: ["702.89a"]
players:
  A: {mana: "{R}", hand: [Lightning Bolt], battlefield: [{card: Grizzly Bears, id: bear}, {card: Hyena Umbra, attached_to: bear}]}
  B: {}
script:
  - {cast: Lightning Bolt, targets: [bear]}
  - resolve: all
  - always: [{id: bear, damage: 0}, {card: Hyena Umbra, zone: graveyard}]
---
name: Dredge may replace a draw, with enough cards to mill
rules: ["702.52a", "702.52b"]
cards:
  - {name: Muck, cost: "{0}", type: Sorcery, text: "Dredge 2"}
  - {name: Peek, cost: "{0}", type: Sorcery, text: "Draw a card."}
players:
  A: {hand: [2 Peek], graveyard: [Muck], library: [Forest, Island]}
  B: {}
script:
  - {cast: Peek}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Muck, zone: hand}, {card: Island, zone: graveyard}]
  - given: [{card: Forest, zone: hand}]
  - {cast: Peek}
  - resolve: all
  - always: [{card: Muck, zone: graveyard}]
---
name: Graft may move a counter to a creature that enters
rules: ["702.58a"]
cards:
  - {name: Stock, cost: "{0}", type: Creature, power: 0, toughness: 0, text: "Graft 2"}
  - {name: Sprig, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Reach"}
players:
  A: {hand: [Stock, Sprig]}
  B: {}
script:
  - {cast: Stock}
  - resolve: all
  - {cast: Sprig}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Stock, power: 1}, {card: Sprig, power: 2}]
---
name: Riot gives a counter or haste
rules: ["702.136a"]
cards:
  - {name: Rowdy, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Riot"}
players:
  A: {hand: [Rowdy]}
  B: {}
script:
  - {cast: Rowdy}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Rowdy, power: 1, has: [haste]}]
  - possibly: [{card: Rowdy, power: 2, lacks: [haste]}]
---
name: Mobilize's tokens attack without having been declared
rules: ["702.181a", "508.4"]
cards:
  - {name: Captain, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Mobilize 2\nWhenever a creature you control attacks, you gain 1 life."}
players:
  A: {battlefield: [Captain]}
  B: {}
script:
  - attack: [Captain]
  - until: {step: end}
  - resolve: all
  - always: [{player: B, life: 17}, {player: A, life: 21}, {token: true, count: 0}]
---
name: Melee counts the opponents attacked, and dethrone the one with most life
rules: ["702.121a", "702.105a"]
cards:
  - {name: Brawler, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Melee, dethrone"}
players:
  A: {battlefield: [Brawler, Grizzly Bears]}
  B: {}
  C: {life: 30}
script:
  - attack: [{creature: Brawler, defender: B}, {creature: Grizzly Bears, defender: C}]
  - resolve: all
  - always: [{card: Brawler, power: 3}]
---
name: Rampage counts blockers beyond the first
rules: ["702.23a"]
cards:
  - {name: Bull, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Rampage 2"}
players:
  A: {battlefield: [Bull]}
  B: {battlefield: [3 Grizzly Bears]}
script:
  - attack: [Bull]
  - block: [{creature: Grizzly Bears, attacker: Bull}, {creature: Grizzly Bears, attacker: Bull}]
  - resolve: all
  - always: [{card: Bull, power: 3}]
---
name: Enlist taps a creature that could have attacked
rules: ["702.154a"]
cards:
  - {name: Sergeant, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Enlist"}
players:
  A: {battlefield: [Sergeant, Grizzly Bears, {card: Hill Giant, sick: true}]}
  B: {}
script:
  - attack: [Sergeant]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Sergeant, power: 3}, {card: Grizzly Bears, tapped: true}]
  - always: [{card: Hill Giant, tapped: false}]
---
name: Provoke untaps a creature and makes it block
rules: ["702.39a", "509.1c"]
cards:
  - {name: Bully, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Provoke"}
players:
  A: {battlefield: [Bully]}
  B: {battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - attack: [Bully]
  - resolve: all
  - given: [{card: Hill Giant, tapped: false}]
  - always: [{illegal: {block: []}}]
---
name: A champion's card returns when it leaves
rules: ["702.72a"]
cards:
  - {name: Hero of Bears, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Champion a Bear"}
players:
  A: {mana: "{R}", hand: [Hero of Bears, Shock], battlefield: [Grizzly Bears, Hill Giant]}
  B: {}
script:
  - {cast: Hero of Bears}
  - resolve: all
  - outcomes: 2
  - given: [{card: Hero of Bears}]
  - always: [{card: Grizzly Bears, zone: exile}]
  - {cast: Shock, targets: [Hero of Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears}]
---
name: Tribute is paid, or its trigger happens
rules: ["702.104a", "702.104b"]
cards:
  - {name: Tyrant, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 4 life."}
players:
  A: {hand: [Tyrant]}
  B: {}
script:
  - {cast: Tyrant}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Tyrant, power: 3}, {player: A, life: 20}]
  - possibly: [{card: Tyrant, power: 1}, {player: A, life: 24}]
---
name: A creature haunts another, and triggers from exile
rules: ["702.55a", "702.55c"]
players:
  A: {mana: "{R}{R}", hand: [2 Shock], battlefield: [Blind Hunter]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Blind Hunter]}
  - resolve: all
  - always: [{card: Blind Hunter, zone: exile}, {player: A, life: 20}]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - possibly: [{player: A, life: 22}, {player: B, life: 18}]
---
name: A spell haunts once it has resolved
rules: ["702.55a"]
cards:
  - {name: Echoing Cry, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nHaunt\nWhen the creature this card haunts dies, you gain 5 life."}
players:
  A: {mana: "{R}", hand: [Echoing Cry, Shock], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Echoing Cry}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{player: A, life: 26}]
---
name: Blocking one member of a band blocks them all
rules: ["702.22c", "702.22h"]
players:
  A: {battlefield: [Benalish Hero, Serra Angel]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Benalish Hero, Serra Angel]
  - outcomes: 2
  - block: [{creature: Grizzly Bears, attacker: Benalish Hero}]
  - until: {step: main2}
  - possibly: [{player: B, life: 20}, {card: Benalish Hero}, {card: Serra Angel, damage: 2}]
  - never: [{player: B, life: 16}, {card: Benalish Hero}]
---
name: The city's blessing comes with the tenth permanent, and stays
rules: ["702.131b"]
cards:
  - {name: Citizen Kin, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Ascend\nThis creature has flying as long as you have the city's blessing."}
players:
  A: {mana: "{R}", battlefield: [7 Island, Citizen Kin, Grizzly Bears], hand: [Island, Shock]}
  B: {}
script:
  - always: [{card: Citizen Kin, lacks: [flying]}]
  - {play: Island}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Citizen Kin, has: [flying]}]
---
name: Speed starts at 1, and rises once a turn
rules: ["702.179a", "702.179d", "702.178a"]
cards:
  - {name: Racer, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Start your engines!\n{0}: Each opponent loses 1 life.\nMax speed — This creature has flying."}
players:
  A: {battlefield: [Racer], numbers: [[speed, 2]]}
  B: {}
script:
  - {activate: Racer}
  - resolve: all
  - {activate: Racer}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {activate: Racer}
  - resolve: all
  - always: [{card: Racer, lacks: [flying]}]
  - until: {turn: 3, step: main1}
  - {activate: Racer}
  - resolve: all
  - always: [{card: Racer, has: [flying]}]
---
name: A Mount is saddled until end of turn
rules: ["702.171a"]
cards:
  - {name: Steed, cost: "{0}", type: Creature — Mount, power: 1, toughness: 1, text: "Whenever this creature attacks while saddled, you gain 2 life.\nSaddle 2"}
players:
  A: {battlefield: [Steed, Grizzly Bears]}
  B: {}
script:
  - {activate: Steed}
  - resolve: all
  - attack: [Steed]
  - until: {turn: 3, step: main1}
  - attack: [Steed]
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: Hexproof from a colour stops only opponents' sources of that colour
rules: ["702.11d"]
cards:
  - {name: Warded, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Hexproof from red"}
players:
  A: {mana: "{R}{G}", hand: [Shock, Giant Growth]}
  B: {mana: "{R}", battlefield: [Warded], hand: [Lightning Bolt]}
script:
  - always: [{illegal: {cast: Shock, targets: [Warded]}}, {legal: {cast: Giant Growth, targets: [Warded]}}, {legal: {cast: Lightning Bolt, targets: [Warded]}}]
---
name: Snow landwalk needs a snow land of the type
rules: ["702.14c"]
cards:
  - {name: Yeti Kin, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Snow forestwalk"}
players:
  A: {battlefield: [Yeti Kin]}
  B: {battlefield: [Forest, Snow-Covered Island, Grizzly Bears]}
script:
  - attack: [Yeti Kin]
  - always: [{legal: {block: [{creature: Grizzly Bears, attacker: Yeti Kin}]}}]
