name: Paying no life is possible at any life total, and paying more than one has isn't
rules: [119.4b, 118.3b]
cards:
  - {name: Blood Well, cost: "{0}", type: Artifact, text: ["Pay 0 life: Draw a card.", "Pay 2 life: Draw a card."]}
players:
  A: {life: 1, battlefield: [Blood Well]}
  B: {}
script:
  - always: [{legal: {activate: Blood Well, ability: 1}}, {illegal: {activate: Blood Well, ability: 2}}]
---
name: Gaining no life triggers nothing
rules: [119.9]
players:
  A: {mana: "{G}", battlefield: [Ajani's Pridemate], hand: [Stream of Life]}
  B: {}
script:
  - {cast: Stream of Life, x: 0, targets: [A]}
  - resolve: all
  - always: [{card: Ajani's Pridemate, power: 2}]
---
name: Setting a life total gains or loses the difference
rules: ["119.5"]
cards: [{name: Level, cost: "{0}", type: Instant, text: "Target player's life total becomes 10."}]
players: {A: {life: 4, battlefield: [Ajani's Pridemate], hand: [2 Level]}, B: {}}
script:
  - {cast: Level, targets: [A]}
  - {cast: Level, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 10}, {player: B, life: 10}, {card: Ajani's Pridemate, power: 3}]
---
name: Mana Confluence and Phyrexian mana share one life total
rules: ["119.4"]
players: {A: {life: 2, battlefield: [Mana Confluence], hand: [Vault Skirge]}, B: {}}
script: [{always: [{illegal: {cast: Vault Skirge}}]}]
