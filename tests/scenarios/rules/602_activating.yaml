# Activated and loyalty abilities (602, 606).
name: Only its controller activates a permanent's ability
rules: ["602.2"]
players:
  A: {}
  B: {battlefield: [Prodigal Pyromancer]}
script:
  - always:
      - {illegal: {activate: Prodigal Pyromancer, by: A}}
      - {legal: {activate: Prodigal Pyromancer, by: B}}
---
name: A new creature may use an ability that has no tap symbol
rules: ["602.5a", "602.2b"]
players:
  A: {battlefield: [{card: Mogg Fanatic, sick: true}]}
  B: {}
script:
  - {activate: Mogg Fanatic, targets: [B]}
  - always: [{card: Mogg Fanatic, zone: graveyard}, {player: B, life: 20}]
  - resolve: all
  - always: [{player: B, life: 19}]
---
name: Removing a counter is a cost, paid before anyone can respond
rules: ["602.2b", "704.5f"]
players:
  A: {battlefield: [{card: Spike Feeder, counters: {"+1/+1": 2}}]}
  B: {}
script:
  - {activate: Spike Feeder, ability: 2}
  - {activate: Spike Feeder, ability: 2}
  - always:
      - {card: Spike Feeder, zone: graveyard}
      - {zone: stack, count: 2}
      - {illegal: {activate: Spike Feeder}}
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: Equip has sorcery timing and needs your own creature
rules: ["702.6a", "602.5d"]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - Hill Giant
      - {card: Bonesplitter, attached_to: bears}
      - 2 Plains
  B: {battlefield: [Gray Ogre]}
script:
  - always: [{illegal: {activate: Bonesplitter, targets: [Gray Ogre]}}]
  - {activate: Bonesplitter, ability: Equip, targets: [Hill Giant]}
  - always: [{illegal: {activate: Bonesplitter}}, {id: bears, power: 4}]
  - resolve: all
  - always: [{id: bears, power: 2}, {card: Hill Giant, power: 5}]
  - until: {step: begin_combat}
  - always: [{illegal: {activate: Bonesplitter}}]
---
name: Cycling works from the hand and discards as its cost
rules: ["702.29a"]
players:
  A: {battlefield: [2 Forest, {card: Barren Moor, id: played}, Swamp], hand: [{card: Barren Moor, id: held}]}
  B: {}
script:
  - always: [{illegal: {activate: played, ability: 2}}]
  - {activate: held, ability: Cycling}
  - always: [{id: held, zone: graveyard}, {zone: hand, count: 0}]
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A planeswalker uses one loyalty ability a turn, even as it arrives
rules: ["606.3", "306.5b"]
players:
  A: {mana: "{W}{W}{W}{W}", hand: [Ajani Goldmane]}
  B: {}
script:
  - cast: Ajani Goldmane
  - resolve: all
  - {activate: Ajani Goldmane, ability: "+1"}
  - always: [{card: Ajani Goldmane, counters: {loyalty: 5}}, {player: A, life: 20}]
  - resolve: all
  - always: [{player: A, life: 22}, {illegal: {activate: Ajani Goldmane}}]
  - until: {turn: 2, step: main1}
  - always: [{illegal: {activate: Ajani Goldmane, by: A}}]
  - until: {turn: 3, step: main1}
  - always: [{legal: {activate: Ajani Goldmane}}]
---
name: A minus ability needs the counters, and may spend the last one
rules: ["606.6", "704.5i"]
players:
  A: {battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 1}}]}
  B: {}
script:
  - always: [{illegal: {activate: Garruk Wildspeaker, ability: "-4"}}]
  - {activate: Garruk Wildspeaker, ability: "-1"}
  - always: [{card: Garruk Wildspeaker, zone: graveyard}]
  - resolve: all
  - always: [{token: true, power: 3, toughness: 3, count: 1}]
---
name: Two abilities that one effect grants have a number each
rules: [602.1]
cards:
  - name: Twin Gifts
    type: Enchantment
    text: 'Creatures you control have "{T}: You gain 1 life" and "{T}: You gain 3 life."'
players:
  A: {battlefield: [Twin Gifts, {card: Grizzly Bears, id: one}, {card: Grizzly Bears, id: two}]}
  B: {}
script:
  - {activate: one, ability: 1}
  - {activate: two, ability: 2}
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: Lion's Eye Diamond can't pay for a card in hand
rules: [602.5e]
players: {A: {battlefield: ["Lion's Eye Diamond"], hand: [Shock]}, B: {}}
script: [{always: [{illegal: {cast: Shock}}, {legal: {activate: "Lion's Eye Diamond"}}]}]
