# Kicker and other costs that are added to a spell's.
name: Spare mana buys no second kick
rulings: [c9b3879528, e6ad3498b3]
players:
  A: {hand: [Baloth Gorger], mana: "{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Baloth Gorger, using: [kicker]}
  - resolve: all
  - always: [{card: Baloth Gorger, power: 7, toughness: 7, counters: {"+1/+1": 3}}, {player: A, mana: "{G}{G}{G}{G}"}]
---
name: Kicker and a discount change the cost but not the mana value
rulings: [ceea39f569]
players:
  A: {battlefield: [Helm of Awakening], hand: [Baloth Gorger], mana: "{G}{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - always: [{cost: {cast: Baloth Gorger, using: [kicker]}, is: "{5}{G}{G}"}]
  - {cast: Baloth Gorger, using: [kicker]}
  - always: [{card: Baloth Gorger, zone: stack, mana_value: 4}]
---
name: The copy of a kicked creature spell enters kicked
rulings: [cef3bc5c5a]
players:
  A: {battlefield: [Lithoform Engine], hand: [Baloth Gorger], mana: "{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Baloth Gorger, using: [kicker]}
  - {activate: Lithoform Engine, ability: 3, targets: [Baloth Gorger]}
  - resolve: all
  - always:
      - {card: Baloth Gorger, token: true, counters: {"+1/+1": 3}}
      - {card: Baloth Gorger, counters: {"+1/+1": 3}, count: 2}
---
name: A copy of a kicked permanent isn't kicked
rulings: [f4a1b9c835]
players:
  A: {hand: [Baloth Gorger, Cackling Counterpart], mana: "{U}{U}{G}{G}{G}{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Baloth Gorger, using: [kicker]}
  - resolve: all
  - {cast: Cackling Counterpart, using: [], targets: [Baloth Gorger]}
  - resolve: all
  - always:
      - {card: Baloth Gorger, token: true, power: 4, toughness: 4}
      - {card: Baloth Gorger, token: false, power: 7, toughness: 7}
---
name: A reanimated creature can't be kicked
rulings: [fbef54b015]
players:
  A: {graveyard: [Baloth Gorger], hand: [Zombify], mana: "{B}{B}{B}{B}{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Zombify, targets: [Baloth Gorger]}
  - resolve: all
  - always: [{card: Baloth Gorger, power: 4, toughness: 4}, {player: A, mana: "{B}{B}{B}{B}"}]
---
name: A sacrifice cost takes exactly one creature, before anyone can respond
rulings: [3a110695e6, 9d9c0ce80b]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], hand: [2 Skulltap], mana: "{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Skulltap}
  - always: [{has: [creature], count: 1}, {card: Skulltap, zone: stack}]
  - resolve: all
  - {cast: Skulltap}
  - resolve: all
  - always: [{has: [creature], count: 0}]
---
name: A spell that needs a sacrifice can't be cast without one
rulings: [3a110695e6]
players:
  A: {hand: [Skulltap], mana: "{B}{B}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{illegal: {cast: Skulltap}}]
---
name: Spree needs a mode, and each mode once
rulings: [21f7cabc45, a69ad6a9a6]
players:
  A: {hand: [Explosive Derailment], mana: "{R}{R}{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - always: [{illegal: {cast: Explosive Derailment, targets: [Grizzly Bears, Hill Giant]}}]
  - {cast: Explosive Derailment}
  - never: [{card: Explosive Derailment, zone: stack}, {player: A, mana: "{R}{R}{R}{R}{R}"}]
  - resolve: all
  - always: [{has: [creature], count: 1}]
---
name: A spree mode without a target can't be chosen
rulings: [4cdbead72d]
players:
  A: {hand: [Explosive Derailment], mana: "{R}{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - always:
      - {illegal: {cast: Explosive Derailment, modes: [2]}}
      - {illegal: {cast: Explosive Derailment, modes: [1, 2]}}
      - {legal: {cast: Explosive Derailment, modes: [1]}}
---
name: A free spree spell still pays for its modes
rulings: [77eebb68ab, fcbbe43edd]
players:
  A: {battlefield: [Omniscience], mana: "{C}{C}", hand: [Explosive Derailment]}
  B: {battlefield: [Grizzly Bears, Memnite]}
script:
  - always: [{illegal: {cast: Explosive Derailment, modes: [1, 2]}}]
  - {cast: Explosive Derailment, modes: [1], targets: [Grizzly Bears]}
  - always: [{player: A, mana: ""}, {card: Explosive Derailment, zone: stack, mana_value: 1}]
---
name: A spree spell with one target left affects that one
rulings: [9dcd9c8ed6]
players:
  A: {hand: [Explosive Derailment], mana: "{R}{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears, Memnite], hand: [Cloudshift], mana: "{W}"}
script:
  - {cast: Explosive Derailment, modes: [1, 2], targets: [Grizzly Bears, Memnite]}
  - {cast: Cloudshift, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, damage: 0}, {card: Memnite, zone: graveyard}]
---
name: A copy of a spree spell keeps its mode
rulings: [d4f44dfcf5]
players:
  A: {hand: [Explosive Derailment, Twincast], mana: "{U}{U}{U}{U}{R}"}
  B: {battlefield: [Grizzly Bears, Hill Giant, Bonesplitter]}
script:
  - {cast: Explosive Derailment, modes: [1], targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Explosive Derailment]}
  - resolve: all
  - always: [{card: Bonesplitter}]
  - possibly: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
---
name: Strive takes any number of distinct targets
rulings: [05dce7c9ec, 2579627cb2]
players:
  A: {hand: [Blinding Flare], mana: "{R}{R}{R}"}
  B: {battlefield: [{card: Grizzly Bears, id: bear}, Hill Giant]}
script:
  - always:
      - {legal: {cast: Blinding Flare, targets: []}}
      - {illegal: {cast: Blinding Flare, targets: [bear, bear]}}
      - {cost: {cast: Blinding Flare, targets: [bear, Hill Giant]}, is: "{R}{R}"}
  - {cast: Blinding Flare, targets: [bear, Hill Giant]}
  - always: [{card: Blinding Flare, zone: stack, mana_value: 1}, {player: A, mana: "{R}"}]
---
name: A free strive spell pays for its extra targets
rulings: [0bba6bcd01]
players:
  A: {battlefield: [Omniscience], hand: [Blinding Flare]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - always:
      - {legal: {cast: Blinding Flare, targets: [Grizzly Bears]}}
      - {illegal: {cast: Blinding Flare, targets: [Grizzly Bears, Hill Giant]}}
---
name: A strive spell affects the targets that remain
rulings: [e10f241b8f]
players:
  A: {battlefield: [Craw Wurm], hand: [Blinding Flare], mana: "{R}{R}"}
  B: {battlefield: [Grizzly Bears, Hill Giant], hand: [Cloudshift], mana: "{W}"}
script:
  - {cast: Blinding Flare, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Cloudshift, targets: [Grizzly Bears], by: B}
  - resolve: all
  - attack: [Craw Wurm]
  - always:
      - {legal: {block: [{creature: Grizzly Bears, attacker: Craw Wurm}]}}
      - {illegal: {block: [{creature: Hill Giant, attacker: Craw Wurm}]}}
---
name: A countered offspring spell makes no token
rulings: [b3cee2a5a7]
players:
  A: {hand: [Steampath Charger], mana: "{R}{R}{R}{R}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Steampath Charger, using: [offspring]}
  - {cast: Counterspell, targets: [Steampath Charger], by: B}
  - resolve: all
  - always: [{card: Steampath Charger, count: 0}]
---
name: Offspring is paid once, and its token isn't cast
rulings: [42d8649385, 7f1ecc5071]
players:
  A: {battlefield: [Beast Whisperer], hand: [Steampath Charger], mana: "{R}{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Steampath Charger, using: [offspring]}
  - resolve: all
  - always:
      - {card: Steampath Charger, count: 2}
      - {card: Steampath Charger, token: true, power: 1, toughness: 1}
      - {zone: hand, owner: A, count: 1}
---
name: Offspring copies a creature that has left
rulings: [3d567b94fd]
players:
  A: {hand: [Steampath Charger], mana: "{R}{R}{R}{R}"}
  B: {hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Steampath Charger, using: [offspring]}
  - resolve: top
  - {cast: Unsummon, targets: [Steampath Charger], by: B}
  - resolve: all
  - always: [{card: Steampath Charger, token: true, power: 1, toughness: 1}, {card: Steampath Charger, count: 1}]
---
name: Offspring doesn't trigger on a creature that enters without abilities
rulings: [965f8740b9]
players:
  A: {battlefield: [Humility], hand: [Steampath Charger], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Steampath Charger, using: [offspring]}
  - resolve: all
  - always: [{card: Steampath Charger, count: 1}]
---
name: A gift is given once, as the spell resolves
rulings: [1019a90e37, f708bd19c1]
players:
  A: {hand: [Nocturnal Hunger], mana: "{B}{B}{B}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Nocturnal Hunger, using: [gift], targets: [Grizzly Bears]}
  - always: [{has: [Food], count: 0}]
  - resolve: all
  - always: [{has: [Food], controller: B, count: 1}, {has: [Food], controller: A, count: 0}, {player: A, life: 20}]
---
name: A spell that loses its target gives no gift
rulings: [11232724dd]
players:
  A: {hand: [Nocturnal Hunger], mana: "{B}{B}{B}"}
  B: {battlefield: [Grizzly Bears], hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Nocturnal Hunger, using: [gift], targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{has: [Food], count: 0}]
---
name: A copy promises the same gift
rulings: [9adff6d39f]
players:
  A: {hand: [Nocturnal Hunger, Twincast], mana: "{U}{U}{U}{U}{B}"}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
  C: {}
script:
  - {cast: Nocturnal Hunger, using: [gift], targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Nocturnal Hunger]}
  - resolve: all
  - given: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
  - always: [{player: A, life: 20}, {has: [Food], count: 2}]
  - never: [{has: [Food], controller: B}, {has: [Food], controller: C}]
---
name: A permanent's gift comes from a trigger, and needs no target for its other one
rulings: [8f568aa66f, 47a8768947]
players:
  A: {hand: [Scrapshooter], mana: "{G}{G}{G}"}
  B: {}
script:
  - {cast: Scrapshooter, using: [gift]}
  - resolve: top
  - always: [{card: Scrapshooter}, {zone: hand, owner: B, count: 0}]
  - resolve: all
  - always: [{zone: hand, owner: B, count: 1}]
---
name: Casualty takes one creature and makes one copy, which resolves first
rulings: [826e574ea4, b7d14b093d, 662221cbc5]
players:
  A: {battlefield: [2 Hill Giant, Grizzly Bears], hand: [Cut of the Profits], mana: "{B}{B}{B}"}
  B: {}
script:
  - {cast: Cut of the Profits, using: [casualty], x: 1}
  - always: [{card: Hill Giant, count: 1}, {card: Grizzly Bears}]
  - resolve: top
  - resolve: top
  - always:
      - {card: Cut of the Profits, zone: stack, token: false, count: 1}
      - {player: A, life: 19}
      - {card: Cut of the Profits, zone: graveyard, count: 0}
  - resolve: all
  - always: [{player: A, life: 18}]
---
name: A permanent can be bargained with a token and no target
rulings: [1d5e5278f9, 39f3c15ceb, 841c5687dd]
players:
  A:
    battlefield: [{token: 1/1 white Soldier creature}, Grizzly Bears]
    hand: [Agatha's Champion]
    mana: "{G}{G}{G}{G}{G}"
  B: {}
script:
  - {cast: Agatha's Champion, using: [bargain]}
  - resolve: all
  - always: [{token: true, count: 0}, {card: Grizzly Bears}, {card: Agatha's Champion}]
---
name: Bargain takes one permanent
rulings: [038ce49c53]
players:
  A: {hand: [Shock], mana: "{R}"}
  B: {battlefield: [2 Memnite], hand: [Ice Out], mana: "{U}{U}"}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Ice Out, using: [bargain], targets: [Shock], by: B}
  - resolve: all
  - always: [{card: Memnite, count: 1}, {player: B, life: 20}]
---
name: A discount reaches escalate costs
rulings: [139e55adfd]
players:
  A: {battlefield: [Helm of Awakening], hand: [Borrowed Malevolence]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always:
      - {cost: {cast: Borrowed Malevolence, modes: [1, 2]}, is: "{1}{B}"}
      - {cost: {cast: Borrowed Malevolence, modes: [1]}, is: "{B}"}
---
name: A free spell still pays to escalate
rulings: [e0fdde776a]
players:
  A: {battlefield: [Omniscience], hand: [Borrowed Malevolence]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{legal: {cast: Borrowed Malevolence, modes: [1]}}, {illegal: {cast: Borrowed Malevolence, modes: [1, 2]}}]
---
name: Squad tokens aren't cast
rulings: [247e39a7f8]
players:
  A: {battlefield: [Beast Whisperer], hand: [Zephyrim], mana: "{W}{W}{W}{W}{W}{W}"}
  B: {}
script:
  - {cast: Zephyrim, using: [squad]}
  - resolve: all
  - always: [{card: Zephyrim, count: 2}, {zone: hand, owner: A, count: 1}]
---
name: Squad doesn't trigger on a creature that enters without abilities
rulings: [6a59b1e68b]
players:
  A: {battlefield: [Humility], hand: [Zephyrim], mana: "{W}{W}{W}{W}{W}{W}"}
  B: {}
script:
  - {cast: Zephyrim, using: [squad]}
  - resolve: all
  - always: [{card: Zephyrim, count: 1}]
---
name: A card can't be spliced onto itself
rulings: [63859cb3f0]
players:
  A: {hand: [Vital Surge], mana: "{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Vital Surge}
  - resolve: all
  - always: [{player: A, life: 23}]
---
name: Spliced text is lost with the spell's only target
rulings: [717f2c888a]
players:
  A: {hand: [Vital Surge, Lava Spike, Shock], mana: "{R}{R}{R}{G}"}
  B: {battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}]}
script:
  - {cast: Lava Spike, using: [splice], targets: [Jace Beleren]}
  - {cast: Shock, targets: [Jace Beleren]}
  - resolve: all
  - always: [{player: A, life: 20}, {card: Vital Surge, zone: hand}]
---
name: A card is spliced once onto a spell
rulings: [c4b9b75425]
players:
  A: {hand: [Evermind, Reach Through Mists], mana: "{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Reach Through Mists, using: [splice]}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 3}, {card: Evermind, zone: hand}]
---
name: A card without a mana cost can't be cast for it, even with flashback
rulings: [548c18f424, 8e964340a9]
players:
  A: {hand: [Evermind, Snapcaster Mage], graveyard: [Evermind], mana: "{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - always: [{illegal: {cast: Evermind}}]
  - {cast: Snapcaster Mage}
  - resolve: all
  - always: [{illegal: {cast: Evermind}}]
