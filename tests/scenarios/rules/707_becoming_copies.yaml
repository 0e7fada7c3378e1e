name: A permanent that becomes a copy for a turn keeps its counters and effects, and triggers nothing
rules: [707.4, 514.2]
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature until end of turn.}
players:
  A:
    battlefield: [{card: Grizzly Bears, id: bear, counters: {"+1/+1": 1}}, Soul Warden, Forest]
    hand: [Mimicry, Giant Growth]
  B: {battlefield: [Serra Angel]}
script:
  - {cast: Giant Growth, targets: [bear]}
  - resolve: all
  - {cast: Mimicry, targets: [bear, Serra Angel]}
  - resolve: all
  - always: [{id: bear, card: Serra Angel, power: 8, has: [flying]}, {player: A, life: 20}]
  - until: {turn: 2, step: upkeep}
  - always: [{id: bear, card: Grizzly Bears, power: 3, lacks: [flying]}]
---
name: A Clone that becomes another copy for a turn goes back to its first, and dies as a Clone
rules: [707.4, 707.2]
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature until end of turn.}
players:
  A: {battlefield: [{card: Grizzly Bears, really: Clone, id: it}], hand: [Mimicry]}
  B: {battlefield: [Serra Angel, Mountain], hand: [Shock]}
script:
  - {cast: Mimicry, targets: [it, Serra Angel]}
  - until: {turn: 2, step: upkeep}
  - always: [{id: it, card: Grizzly Bears}]
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{id: it, card: Clone, zone: graveyard}]
---
name: A face-down permanent that becomes a copy stays face down, and turns up as what it copies
rules: [707.3, 708.10]
cards:
  - {name: Recast It, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature.}
players:
  A: {battlefield: [Forest, {card: Daru Lancer, face_down: true, id: it}], hand: [Recast It]}
  B: {battlefield: [Branchsnap Lorian]}
script:
  - always: [{illegal: {special: it}}]
  - {cast: Recast It, targets: [it, Branchsnap Lorian]}
  - resolve: all
  - always: [{id: it, power: 2, face_down: true}]
  - {special: it}
  - always: [{id: it, card: Branchsnap Lorian, power: 4}]
---
name: A double-faced card that is a copy turns over, which shows once the copy ends
rules: [712.9]
cards:
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of another target creature until end of turn.}
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {battlefield: [{card: Ulvenwald Captive, id: it}], hand: [Mimicry, Turn Over]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Turn Over, targets: [it]}
  - {cast: Mimicry, targets: [it, Hill Giant]}
  - resolve: all
  - always: [{id: it, card: Hill Giant}]
  - until: {turn: 2, step: upkeep}
  - always: [{id: it, card: Ulvenwald Abomination, mana_value: 2}]
---
name: Another permanent's effect makes a creature enter as a copy, without its own enters abilities
rules: [707.5, 614.1c]
players:
  A: {battlefield: [2 Forest, Essence of the Wild], hand: [Elvish Visionary]}
  B: {}
script:
  - {cast: Elvish Visionary}
  - resolve: all
  - always: [{card: Essence of the Wild, count: 2}, {zone: hand, count: 0}]
