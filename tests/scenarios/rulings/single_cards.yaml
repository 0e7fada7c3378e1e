# Rulings of single cards, on corners of the rules.
name: Life lost is the card's mana value, not its copy's
rulings: [7e8fdb687c]
players:
  A: {graveyard: [Clone], hand: [Reanimate], mana: "{B}"}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Reanimate}
  - resolve: all
  - always: [{player: A, life: 16}]
  - possibly: [{card: Craw Wurm, controller: A}]
---
name: A graveyard ability's timestamp is its arrival
rulings: [7b324e6cc4]
players:
  A: {battlefield: [Anger, Grizzly Bears, Humility], hand: [Shock, Mountain], mana: "{R}"}
  B: {}
script:
  - {cast: Shock, targets: [Anger]}
  - resolve: all
  - {play: Mountain}
  - always: [{card: Grizzly Bears, has: [haste]}]
---
name: A bearer sacrificed for the cost isn't copied
rulings: [11ca537103]
players:
  A: {battlefield: [{card: Illusionist's Bracers, attached_to: Mogg Fanatic}, Mogg Fanatic]}
  B: {}
script:
  - {activate: Mogg Fanatic, targets: [B]}
  - always: [{zone: stack, count: 1}]
---
name: Two targets under one controller are both illegal
rulings: [cc1c5046c8]
players:
  A: {battlefield: [Grizzly Bears], hand: [Run Away Together], mana: "{U}{U}"}
  B: {battlefield: [Hill Giant], hand: [Ray of Command], mana: "{U}{U}{U}{U}"}
script:
  - {cast: Run Away Together, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Ray of Command, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears}, {card: Hill Giant}]
---
name: A lent artifact comes back when its borrower leaves
rulings: [4eb291a47a]
players:
  A: {battlefield: [{card: Wishclaw Talisman, counters: {wish: 3}}], hand: [Shock], mana: "{R}{R}"}
  B: {life: 2}
  C: {}
script:
  - {activate: Wishclaw Talisman}
  - resolve: all
  - given: [{card: Wishclaw Talisman, controller: B}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{card: Wishclaw Talisman, controller: A}]
---
name: Crewing and cycling aren't abilities of creatures
rulings: [40f5ca6c33, 90f1998a34]
players:
  A: {battlefield: [Sky Skiff, Grizzly Bears], hand: [Hundroog], mana: "{W}{W}{W}"}
  B: {battlefield: [Runic Armasaur]}
script:
  - {activate: Sky Skiff}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - {activate: Hundroog}
  - always: [{zone: stack, count: 1}]
---
name: Damage to an opponent who has left counts
rulings: [a11d3d3c6f]
players:
  A:
    battlefield: [{card: Spinerock Knoll, id: it}]
    exile: [{card: Grizzly Bears, exiled_with: it}]
    hand: [Blaze]
    mana: "{R}{R}{R}{R}{R}{R}{R}{R}{R}"
  B: {life: 7}
  C: {}
script:
  - {cast: Blaze, x: 7, targets: [B]}
  - resolve: all
  - {activate: Spinerock Knoll, ability: 2}
  - resolve: all
  - possibly: [{card: Grizzly Bears}]
---
name: An optional draw of two can't be taken
rulings: [a549c65a52]
players:
  A: {battlefield: [Consecrated Sphinx]}
  B: {battlefield: ["Narset, Parter of Veils"], hand: [Reach Through Mists], mana: "{U}"}
script:
  - {cast: Reach Through Mists, by: B}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 0}]
---
name: Excess damage to a planeswalker is beyond its loyalty
rulings: [dfff0216f5]
players:
  A: {hand: [Bottle-Cap Blast], mana: "{R}{R}{R}{R}{R}"}
  B: {battlefield: [Jace Beleren]}
script:
  - {cast: Bottle-Cap Blast, targets: [Jace Beleren]}
  - resolve: all
  - always: [{has: [Treasure], count: 2}]
---
name: Two cards can't be milled by choice from one
rulings: [0585eb207e]
players:
  A: {battlefield: [Hedge Shredder, Grizzly Bears], library: [Hill Giant]}
  B: {}
script:
  - {activate: Hedge Shredder}
  - resolve: all
  - attack: [Hedge Shredder]
  - resolve: all
  - always: [{card: Hill Giant, zone: library}]
---
name: Abilities of cards off the battlefield don't count
rulings: [ac11c36e97]
players:
  A: {hand: [Hundroog], mana: "{W}{W}{W}"}
  B: {battlefield: [Harsh Mentor]}
script:
  - {activate: Hundroog}
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: Exiled creatures count with their last power
rulings: [95ec0df18d]
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}], hand: [Oversimplify], mana: "{U}{G}{G}{G}{G}"}
  B: {battlefield: [Hill Giant, Glorious Anthem]}
script:
  - {cast: Oversimplify}
  - resolve: all
  - always: [{token: true, controller: A, counters: {"+1/+1": 4}}, {token: true, controller: B, counters: {"+1/+1": 4}}]
---
name: Three cards can't be milled by choice from two
rulings: [56088a922b]
players:
  A: {library: [2 Shock], hand: [Druidic Ritual], mana: "{G}{G}{G}"}
  B: {}
script:
  - {cast: Druidic Ritual}
  - resolve: all
  - always: [{card: Shock, zone: library, count: 2}]
---
name: A revealed Aura with nothing to enchant goes to the hand
rulings: [54cf64a928]
players:
  A:
    battlefield: [Grizzly Bears, {card: Songbirds' Blessing, attached_to: Grizzly Bears}]
    library: [Forest, Wild Growth, Island]
  B: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - outcomes: 1
  - always: [{card: Wild Growth, zone: hand}]
---
name: The damage for all the red cards is one event
rulings: [b8f51eaba0]
players:
  A:
    battlefield: [Torbran, Thane of Red Fell]
    hand: [Culmination of Studies]
    library: [2 Shock, Forest]
    mana: "{U}{R}{R}{R}"
  B: {}
script:
  - {cast: Culmination of Studies, x: 2}
  - resolve: all
  - always: [{player: B, life: 16}]
---
name: An offer happens again for each opponent who accepted
rulings: [d1eb7466dc]
players:
  A: {battlefield: [Grizzly Bears, Hardened Scales], hand: [Tempt with Glory], mana: "{W}{W}{W}{W}{W}{W}"}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Craw Wurm]}
script:
  - {cast: Tempt with Glory}
  - resolve: all
  - given: [{card: Hill Giant, power: 4}, {card: Craw Wurm, power: 7}]
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 6}}]
