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
