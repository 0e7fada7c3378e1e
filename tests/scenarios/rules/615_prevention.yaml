name: Damage that can't be prevented leaves a shield whole
rules: ["615.12"]
cards:
  - {name: Guard, cost: "{0}", type: Instant, text: "Prevent the next 2 damage that would be dealt to any target this turn."}
  - {name: Pierce, cost: "{0}", type: Instant, text: "Pierce deals 3 damage to any target. The damage can't be prevented."}
players:
  A: {mana: "{R}", hand: [Guard, Pierce, Shock]}
  B: {}
script:
  - {cast: Guard, targets: [B]}
  - resolve: all
  - {cast: Pierce, targets: [B]}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 17}]
---
name: Protection doesn't stop damage that can't be prevented
rules: ["615.12", "702.16e"]
cards:
  - {name: Decree, cost: "{0}", type: Enchantment, text: "Damage can't be prevented."}
players:
  A: {mana: "{R}{R}", hand: [Pyroclasm], battlefield: [Decree, Silver Knight]}
  B: {}
script:
  - {cast: Pyroclasm}
  - resolve: all
  - always: [{card: Silver Knight, zone: graveyard}]
---
name: The next time that a chosen source would deal damage, and no other
rules: ["615.8", "609.7a", "615.5"]
players:
  A: {mana: "{R}{R}", hand: [Lightning Bolt, Shock]}
  B: {mana: "{W}{W}{W}", hand: [Reverse Damage]}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Reverse Damage}
  - resolve: all
  - possibly: [{player: B, life: 21}]
  - possibly: [{player: B, life: 19}]
  - never: [{player: B, life: 25}]
---
name: A source that was sacrificed for its ability can be chosen
rules: ["609.7a"]
players:
  A: {battlefield: [Mogg Fanatic]}
  B: {mana: "{W}", battlefield: ["Circle of Protection: Red"]}
script:
  - {activate: Mogg Fanatic, targets: [B]}
  - {activate: "Circle of Protection: Red"}
  - resolve: all
  - always: [{player: B, life: 20}]
---
name: One counter is removed for all the damage of a moment
rules: ["615.5"]
players:
  A: {battlefield: [{card: Phantom Centaur, counters: {"+1/+1": 3}}]}
  B: {battlefield: [2 Hill Giant]}
script:
  - attack: [Phantom Centaur]
  - block: [{creature: Hill Giant, attacker: Phantom Centaur}, {creature: Hill Giant, attacker: Phantom Centaur}]
  - until: {step: main2}
  - always: [{card: Phantom Centaur, damage: 0, counters: {"+1/+1": 2}}]
---
name: Damage is redirected
rules: ["614.9"]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {battlefield: [{card: Hill Giant, id: giant}, {card: Pariah, attached_to: giant}]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 20}, {id: giant, damage: 2}]
---
name: Part of the damage is redirected, unless its new recipient is gone
rules: ["614.9", "615.7"]
players:
  A: {mana: "{R}{R}", hand: [2 Shock]}
  B: {battlefield: [Warrior en-Kor, Llanowar Elves]}
script:
  - {cast: Shock, targets: [Warrior en-Kor]}
  - {activate: Warrior en-Kor, targets: [Llanowar Elves]}
  - {activate: Warrior en-Kor, targets: [Llanowar Elves]}
  - resolve: top
  - resolve: top
  - {cast: Shock, targets: [Llanowar Elves]}
  - resolve: all
  - always: [{card: Warrior en-Kor, zone: graveyard}]
---
name: One point of two is redirected
rules: ["614.9"]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {battlefield: [Warrior en-Kor, Hill Giant]}
script:
  - {cast: Shock, targets: [Warrior en-Kor]}
  - {activate: Warrior en-Kor, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Warrior en-Kor, damage: 1}, {card: Hill Giant, damage: 1}]
---
name: A state trigger triggers once, even for a state that doesn't last
rules: ["603.8"]
cards:
  - {name: Scholar, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Whenever you have no cards in hand, you gain 1 life. Draw a card."}
  - {name: Churn, cost: "{0}", type: Sorcery, text: "Discard your hand, then draw a card."}
players:
  A: {hand: [Churn, Forest], battlefield: [Scholar]}
  B: {}
script:
  - {cast: Churn}
  - resolve: all
  - always: [{player: A, life: 21}, {zone: hand, count: 2}]
---
name: A state trigger that a position already meets
rules: ["603.8"]
players:
  A: {battlefield: [Dandân]}
  B: {}
script:
  - resolve: all
  - always: [{card: Dandân, zone: graveyard}]
---
name: Prevented damage gains no life through lifelink
rules: [615.1]
players:
  A: {battlefield: [Vampire Nighthawk]}
  B: {battlefield: [Forest], hand: [Fog]}
script:
  - attack: [Vampire Nighthawk]
  - {cast: Fog}
  - until: end
  - always: [{player: A, life: 20}]
---
name: Ugin's Conjurant prevents all the damage of one moment
rules: ["615.5", "510.2"]
rulings: ["e1fb8e3b52"]
turn: {step: begin_combat}
players:
  A: {battlefield: [{card: Ugin's Conjurant, counters: {"+1/+1": 1}}, Glorious Anthem]}
  B: {battlefield: [2 Hill Giant]}
script:
  - attack: [Ugin's Conjurant]
  - block: [{creature: Hill Giant, attacker: Ugin's Conjurant}, {creature: Hill Giant, attacker: Ugin's Conjurant}]
  - until: {step: main2}
  - always: [{card: Ugin's Conjurant, power: 1, damage: 0}]
---
name: Preventing simultaneous damage triggers once, for all of it
rules: ["615.13"]
players:
  A: {battlefield: [2 Grizzly Bears, Hill Giant]}
  B: {battlefield: [4 Plains], hand: [Selfless Squire]}
script:
  - attack: [Grizzly Bears, Grizzly Bears, Hill Giant]
  - {cast: Selfless Squire}
  - until: damage
  - always: [{zone: stack, count: 1}, {player: B, life: 20}]
  - resolve: all
  - always: [{card: Selfless Squire, counters: {"+1/+1": 7}}]
  - outcomes: 1
---
name: Damage that is prevented "this way" triggers once for two blockers
rules: ["615.13", "603.12"]
players:
  A: {battlefield: [Phyrexian Vindicator]}
  B: {battlefield: [Giant Spider, Serra Angel]}
script:
  - attack: [Phyrexian Vindicator]
  - block: [{creature: Giant Spider, attacker: Phyrexian Vindicator}, {creature: Serra Angel, attacker: Phyrexian Vindicator}]
  - until: damage
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Phyrexian Vindicator, damage: 0}]
  - possibly: [{player: B, life: 14}]
  - never: [{player: B, life: 18}]
---
name: Damage that can't be prevented gets through protection
rules: ["615.12"]
players: {A: {mana: "{R}{R}{R}{R}", hand: [Skullcrack, Pyroclasm]}, B: {battlefield: [Kor Firewalker]}}
script: [{cast: Skullcrack, targets: [B]}, {resolve: all}, {cast: Pyroclasm}, {resolve: all}, {always: [{card: Kor Firewalker, zone: graveyard}]}]
