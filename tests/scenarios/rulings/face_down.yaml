# Morph, disguise and manifest.
name: Turning face up isn't entering
rulings: [57af8087f1]
players:
  A: {battlefield: [{card: War Behemoth, face_down: true}, Soul Warden], mana: "{W}{W}{W}{W}{W}"}
  B: {}
script:
  - {special: War Behemoth}
  - resolve: all
  - always: [{card: War Behemoth, power: 3, toughness: 6}, {player: A, life: 20}]
---
name: A morph is a blank 2/2 that other effects still change
rulings: [b04b0045a5, 90dc4e30c7]
players:
  A: {battlefield: [Glorious Anthem], hand: [{card: War Behemoth, id: it}, Shock], mana: "{W}{R}{R}{R}{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: it, using: [morph]}
  - resolve: all
  - always:
      - {id: it, power: 3, toughness: 3, mana_value: 0, colors: [], lacks: [Beast]}
      - {card: War Behemoth, count: 0}
  - {cast: Shock, targets: [B]}
  - {special: it}
  - always: [{id: it, power: 4, toughness: 7}, {zone: stack, count: 1}]
---
name: A permanent stays tapped as it turns face up
rulings: [a4c44a7926, 0c11bb223f, 9fe0d90ead]
players:
  A: {library: [{card: Grizzly Bears, id: bear}, Forest], hand: [Manifest Dread, Twiddle], mana: "{U}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - given: [{id: bear, face_down: true}]
  - always: [{id: bear, power: 2, toughness: 2, mana_value: 0, colors: []}, {card: Forest, zone: graveyard}]
  - {cast: Twiddle, targets: [bear]}
  - resolve: all
  - given: [{id: bear, tapped: true}]
  - {special: bear}
  - always: [{id: bear, tapped: true, face_down: false}, {zone: stack, count: 0}]
---
name: Face-down creatures share no name
rulings: [4097a6debb]
players:
  A:
    library: [{card: Grizzly Bears, id: bear}, Forest]
    battlefield: [{card: Grizzly Bears, face_down: manifest, id: other}]
    hand: [Manifest Dread, Bile Blight]
    mana: "{B}{B}{B}{G}"
  B: {}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - given: [{id: bear, face_down: true}]
  - {cast: Bile Blight, targets: [bear]}
  - resolve: all
  - always: [{id: bear, zone: graveyard}, {id: other, power: 2, toughness: 2}]
---
name: A spell keeps its target as that turns face up
rulings: [6bdf2a836f]
players:
  A:
    library: [{card: Hill Giant, id: it}]
    hand: [Manifest Dread, Holy Strength, Giant Growth]
    mana: "{W}{R}{G}{G}{G}{G}{G}{G}"
  B: {}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - given: [{id: it, face_down: true}]
  - {cast: Holy Strength, targets: [it]}
  - resolve: all
  - {cast: Giant Growth, targets: [it]}
  - {special: it}
  - resolve: all
  - always: [{id: it, power: 7, toughness: 8}]
---
name: A manifested double-faced card turns up as its front
rulings: [7f95b9dc8c]
players:
  A: {library: [{card: Convicted Killer, id: it}], hand: [Manifest Dread], mana: "{R}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - given: [{id: it, face_down: true}]
  - {special: it}
  - always: [{card: Convicted Killer, power: 2, toughness: 2}]
---
name: A manifested instant can't be turned face up
rulings: [522ee8125f]
players:
  A: {library: [{card: Shock, id: it}], hand: [Manifest Dread], mana: "{R}{G}{G}"}
  B: {hand: [Break Open], mana: "{R}{R}"}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - given: [{id: it, face_down: true}]
  - {cast: Break Open, targets: [it], by: B}
  - resolve: all
  - always: [{id: it, face_down: true, power: 2, toughness: 2}, {illegal: {special: it}}]
---
name: A manifested creature without abilities still turns up
rulings: [0e33b18d15]
players:
  A: {library: [{card: Hill Giant, id: it}], hand: [Manifest Dread], mana: "{R}{G}{G}{G}{G}{G}"}
  B: {hand: [Turn to Frog], mana: "{U}{U}"}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - given: [{id: it, face_down: true}]
  - {cast: Turn to Frog, targets: [it], by: B}
  - resolve: all
  - {special: it}
  - always: [{card: Hill Giant, power: 1, toughness: 1}]
---
name: The only card of a library is manifested
rulings: [a3f0fe4822]
players:
  A: {library: [Forest], hand: [2 Manifest Dread], mana: "{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - always: [{face_down: true, count: 1}, {card: Forest, zone: graveyard, count: 0}]
  - {cast: Manifest Dread}
  - resolve: all
  - always: [{face_down: true, count: 1}, {player: A, lost: false}]
---
name: A manifested morph turns up for either cost
rulings: [d09bca960d]
players:
  A: {library: [{card: War Behemoth, id: it}], hand: [Manifest Dread], mana: "{W}{G}{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Manifest Dread}
  - resolve: all
  - given: [{id: it, face_down: true}]
  - possibly: [{legal: {special: it, using: [morph]}}, {legal: {special: it, using: [manifest]}}]
---
name: A disguised spell costs three and is a colourless 2/2 with ward
rulings: [4cd9811b57, "61e0e29506", 317b5e4d5b, e2b28aa4d2]
players:
  A: {hand: [{card: Defenestrated Phantom, id: it}], mana: "{W}{W}{W}{W}{W}{W}{W}{W}"}
  B: {}
script:
  - always: [{cost: {cast: it, using: [disguise]}, is: "{3}"}]
  - {cast: it, using: [disguise]}
  - always:
      - {id: it, zone: stack, power: 2, toughness: 2, mana_value: 0, colors: [], has: [ward]}
      - {illegal: {special: it}}
  - resolve: all
  - always: [{id: it, power: 2, toughness: 2, has: [ward], lacks: [flying]}]
  - {special: it}
  - always: [{id: it, power: 4, toughness: 3, lacks: [ward]}, {zone: stack, count: 0}]
---
name: A disguised creature without abilities can't turn up
rulings: [1a5c387ba9]
players:
  A: {battlefield: [{card: Defenestrated Phantom, face_down: true, id: it}, Humility], mana: "{W}{W}{W}{W}{W}"}
  B: {}
script:
  - always: [{illegal: {special: it}}]
---
name: A countered face-down spell is its card in the graveyard
rulings: [fbf56d964f]
players:
  A: {hand: [{card: Defenestrated Phantom, id: it}], mana: "{W}{W}{W}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: it, using: [disguise]}
  - {cast: Counterspell, targets: [it], by: B}
  - resolve: all
  - always: [{card: Defenestrated Phantom, zone: graveyard, face_down: false, mana_value: 6}]
---
name: Megamorph's counter arrives with no use of the stack
rulings: [cfed461971]
players:
  A: {battlefield: [{card: Marsh Hulk, face_down: true}], mana: "{B}{B}{B}{B}{B}{B}{B}"}
  B: {}
script:
  - {special: Marsh Hulk}
  - always: [{card: Marsh Hulk, counters: {"+1/+1": 1}}, {zone: stack, count: 0}]
---
name: A megamorph turned up for its mana cost gets no counter
rulings: [6c755444bf]
players:
  A: {battlefield: [{card: Marsh Hulk, face_down: manifest}], mana: "{B}{B}{B}{B}{B}{B}"}
  B: {}
script:
  - {special: Marsh Hulk}
  - always: [{card: Marsh Hulk, power: 4, toughness: 6, counters: {"+1/+1": 0}}]
---
name: A face-up trigger fires for an effect
rulings: [bff2d108e4]
players:
  A: {battlefield: [{card: Shaleskin Plower, face_down: true, id: it}]}
  B: {battlefield: [Forest], hand: [Break Open], mana: "{R}{R}"}
script:
  - {cast: Break Open, targets: [it], by: B}
  - resolve: all
  - always: [{card: Forest, zone: graveyard}]
---
name: A face-up trigger doesn't fire on dying
rulings: [bff2d108e4]
players:
  A: {battlefield: [{card: Shaleskin Plower, face_down: true, id: it}]}
  B: {battlefield: [Forest], hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [it], by: B}
  - resolve: all
  - always: [{card: Shaleskin Plower, zone: graveyard}, {card: Forest}]
