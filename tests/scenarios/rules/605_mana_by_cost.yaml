name: Squandered Resources makes what the sacrificed land could
rules: ["106.7", "605.1a"]
players:
  A: {battlefield: [Squandered Resources, {card: Taiga, tapped: true}, {card: Island, tapped: true}]}
  B: {}
script:
  - activate: Squandered Resources
  - outcomes: 3
  - possibly: [{card: Taiga, zone: graveyard}, {player: A, mana: "{R}"}]
  - possibly: [{card: Island, zone: graveyard}, {player: A, mana: "{U}"}]
  - never: [{card: Taiga, zone: graveyard}, {player: A, mana: "{U}"}]
---
name: A land can be tapped and then sacrificed for the same spell
rules: [601.2g]
players:
  A: {battlefield: [Squandered Resources, Forest], hand: [Grizzly Bears, Centaur Courser]}
  B: {}
script:
  - always: [{illegal: {cast: Centaur Courser}}]
  - cast: Grizzly Bears
  - outcomes: 1
  - always: [{card: Forest, zone: graveyard}]
---
name: Mana equal to a sacrificed creature's mana value depends on the creature
rules: ["118.3"]
cards:
  - name: Pantry
    type: Enchantment
    text: "Sacrifice a creature: Add an amount of {G} equal to the sacrificed creature's mana value."
players:
  A: {battlefield: [Pantry, Grizzly Bears, Hill Giant], hand: [Centaur Courser]}
  B: {}
script:
  - always: [{player: A, can_make: "{G}{G}{G}{G}{G}{G}"}]
  - never: [{player: A, can_make: "{7}"}]
  - cast: Centaur Courser
  - outcomes: 1
  - always: [{card: Hill Giant, zone: graveyard}, {player: A, mana: "{G}"}]
---
name: A storage land gives as much mana as counters are removed
rules: [107.3a]
players:
  A: {battlefield: [{card: Calciform Pools, counters: {storage: 3}}, Mountain], hand: [Divination]}
  B: {}
script:
  - cast: Divination
  # Either land pays for the ability and X is 3; or both are tapped and X is 2.
  - outcomes: 3
  - possibly: [{card: Calciform Pools, tapped: false, counters: {storage: 0}}]
  - possibly: [{card: Mountain, tapped: false}, {card: Calciform Pools, counters: {storage: 0}}]
  - possibly: [{tapped: true, count: 2}, {card: Calciform Pools, counters: {storage: 1}}]
---
name: A filter is used once for each colour that the lands lack
rules: [601.2g]
players:
  A: {battlefield: [Urn of Godfire, 14 Forest], hand: [Serra Angel]}
  B: {battlefield: [Urn of Godfire, 3 Forest], hand: [Counterspell]}
script:
  - cast: Serra Angel
  - outcomes: 1
  - always: [{card: Forest, tapped: true, count: 7}, {illegal: {cast: Counterspell}}]
---
name: A land's damage comes before life is paid
rules: [601.2g, "119.4"]
players:
  A: {life: 3, battlefield: [Ancient Tomb], hand: [Vault Skirge]}
  B: {life: 6, battlefield: [Ancient Tomb, Hill Giant], hand: [Dismember]}
script: [{always: [{illegal: {cast: Vault Skirge}}, {legal: {cast: Dismember}}]}]
---
name: Life that a mana ability gains can be paid
rules: [601.2g, "119.4"]
players:
  A: {life: 1, battlefield: [Pristine Talisman], hand: [Vault Skirge]}
  B: {life: 2, battlefield: [Pristine Talisman, Hill Giant], hand: [Dismember]}
script: [{always: [{legal: {cast: Vault Skirge}}, {illegal: {cast: Dismember}}]}]
---
name: Delve exiles a Petal that paid for the same spell
rules: [601.2g, 702.66a]
players: {A: {battlefield: [Lotus Petal], graveyard: [5 Forest], hand: [Gurmag Angler]}, B: {}}
script:
  - cast: Gurmag Angler
  - outcomes: 1
  - always: [{card: Lotus Petal, zone: exile}, {zone: exile, count: 6}]
---
name: A Petal that paid may be delved or not
rules: [601.2g, 702.66a]
players: {A: {battlefield: [Lotus Petal], graveyard: [6 Forest], hand: [Gurmag Angler]}, B: {}}
script:
  - cast: Gurmag Angler
  - outcomes: 2
  - always: [{zone: exile, count: 6}, {zone: graveyard, count: 1}]
---
name: A Treasure that paid is no card to delve
rules: [601.2g, 702.66a]
players: {A: {battlefield: [{token: Treasure}], graveyard: [5 Forest], hand: [Gurmag Angler]}, B: {}}
script: [{always: [{illegal: {cast: Gurmag Angler}}]}]
---
name: Filters with a coloured cost are used only for a colour that is due
rules: [601.2g]
players: {A: {battlefield: [2 Nomadic Elf, 6 Forest, 6 Plains], hand: [Ornithopter, Shock]}, B: {}}
script:
  - cast: Ornithopter
  - outcomes: 1
  - {cast: Shock, targets: [B]}
  - outcomes: 2
  - always: [{tapped: true, count: 2}]
