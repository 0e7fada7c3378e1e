name: The extra turn that was created last is taken first, and then the order goes on
rules: [500.7]
cards:
  - {name: Spare Hour, cost: "{0}", type: Instant, text: Target player takes an extra turn after this one.}
  - name: Clock
    cost: "{0}"
    type: Artifact
    text: At the beginning of each player's upkeep, that player gains 1 life.
players:
  A: {hand: [2 Spare Hour], battlefield: [Clock]}
  B: {}
  C: {}
script:
  - {cast: Spare Hour, targets: [A]}
  - resolve: all
  - {cast: Spare Hour, targets: [C]}
  - until: {turn: 2, step: main1}
  - always: [{player: A, life: 20}, {player: B, life: 20}, {player: C, life: 21}]
  - until: {turn: 3, step: main1}
  - always: [{player: A, life: 21}, {player: B, life: 20}]
  - until: {turn: 4, step: main1}
  - always: [{player: B, life: 21}, {player: C, life: 21}]
---
name: Two effects that skip a turn skip two turns
rules: [614.10a, 500.11]
cards:
  - {name: Nap, cost: "{0}", type: Instant, text: Target player skips their next turn.}
players:
  A: {hand: [2 Nap]}
  B: {battlefield: [{card: Forest, tapped: true}]}
script:
  - {cast: Nap, targets: [B]}
  - {cast: Nap, targets: [B]}
  - until: {turn: 3, step: main1}
  - always: [{card: Forest, tapped: true}, {zone: hand, owner: A, count: 2}]
  - until: {turn: 4, step: main1}
  - always: [{card: Forest, tapped: false}]
---
name: A skipped draw step draws nothing, and a skipped untap step still ends summoning sickness
rules: [614.10, 302.6]
cards:
  - {name: Drought, cost: "{0}", type: Enchantment, text: [Players skip their untap steps., Skip your draw step.]}
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Drought, {card: Forest, tapped: true}, {card: Grizzly Bears, sick: true}]}
  B: {}
script:
  - until: draw
  - always: [{zone: hand, count: 0}, {card: Forest, tapped: true}, {legal: {attack: [Grizzly Bears]}}]
  - until: {turn: 4, step: main1}
  - always: [{zone: hand, owner: B, count: 1}]
---
name: A skipped combat phase allows no attack, for that turn alone
rules: [500.11, 614.10a]
cards:
  - {name: Truce Flag, cost: "{0}", type: Instant, text: Target player skips their next combat phase.}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [Truce Flag]}
script:
  - {cast: Truce Flag, targets: [A]}
  - resolve: all
  - always: [{illegal: {attack: [Grizzly Bears]}}]
  - until: {turn: 3, step: main1}
  - always: [{legal: {attack: [Grizzly Bears]}}]
---
name: A combat and a main phase are added after the second main phase
rules: [500.8, 505.1a]
players:
  A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Relentless Assault, Forest]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - until: main2
  - always: [{illegal: {attack: []}}]
  - {cast: Relentless Assault}
  - attack: [Grizzly Bears]
  - until: main2
  - always: [{player: B, life: 16}, {legal: {play: Forest}}, {illegal: {attack: []}}]
---
name: A combat that is added during combat comes before the second main phase
rules: [500.8, 511.3]
players:
  A: {battlefield: ["Aurelia, the Warleader", Grizzly Bears]}
  B: {}
script:
  - attack: ["Aurelia, the Warleader", Grizzly Bears]
  - attack: ["Aurelia, the Warleader", Grizzly Bears]
  - always: [{player: B, life: 15}]
  - until: main2
  - always: [{player: B, life: 10}, {attacking: true, count: 0}, {illegal: {attack: []}}]
---
name: Ending the turn exiles the stack and skips the end step
rules: [724.1b, 724.1d, 724.1e]
players:
  A: {battlefield: [Mountain, Ball Lightning], hand: [Shock]}
  B: {battlefield: [6 Island], hand: [Time Stop]}
script:
  - attack: [Ball Lightning]
  - {cast: Shock, targets: [B]}
  - {cast: Time Stop}
  - resolve: all
  - always:
      - {player: B, life: 20}
      - {zone: exile, count: 2}
      - {card: Ball Lightning, attacking: false}
---
name: A permanent that phases out takes its Aura along, and returns in its controller's untap step
rules: [702.26b, 702.26d, 702.26g]
cards:
  - {name: Blink Away, cost: "{0}", type: Instant, text: Target creature phases out.}
players:
  A:
    battlefield: [{token: 2/2 green Bear creature, id: bear, tapped: true}, {card: Rancor, attached_to: bear}, Soul Warden]
    hand: [Blink Away]
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [bear]}
  - {cast: Blink Away, targets: [bear]}
  - until: {turn: 2, step: main1}
  - always: [{id: bear, count: 0}, {card: Rancor, count: 0}, {card: Rancor, zone: hand, count: 0}]
  - until: {turn: 3, step: main1}
  - always: [{id: bear, power: 4, tapped: false}, {player: A, life: 20}]
---
name: Phasing takes a permanent out and brings it back on its controller's turns
rules: [702.26a]
players:
  A: {battlefield: [{card: Breezekeeper, id: here}, {card: Breezekeeper, id: away, phased_out: true}]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - always: [{id: here}, {id: away, count: 0}]
  - until: {turn: 3, step: upkeep}
  - always: [{id: here, count: 0}, {id: away}]
---
name: An added upkeep follows the first, and adds no other
rules: [500.9]
cards:
  - {name: Clock, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life."}
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Clock, {card: Paradox Haze, attached_to: A}]}
  B: {}
script:
  - until: main1
  - always: [{player: A, life: 22}, {zone: hand, count: 1}]
