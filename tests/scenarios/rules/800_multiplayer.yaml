# Games of three or more, and leaving them (800).
name: The game goes on without a player, whose cards go too
rules: ["800.4a", "104.2a"]
players:
  A: {mana: "{R}", hand: [Lightning Bolt]}
  B: {battlefield: [Grizzly Bears, Humility], life: 3}
  C: {battlefield: [Serra Angel]}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always:
      - {player: B, lost: true}
      - {player: A, won: false}
      - {card: Grizzly Bears, count: 0}
      - {zone: graveyard, owner: B, count: 0}
      - {card: Serra Angel, power: 4, toughness: 4}
---
name: A player who has left takes no turn and can't be targeted or attacked
rules: ["800.4k", "800.4a"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{R}{R}", hand: [Lightning Bolt, Shock]}
  B: {life: 3}
  C: {}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always:
      - {illegal: {cast: Shock, targets: [B]}}
      - {illegal: {attack: [{creature: Grizzly Bears, defender: B}]}}
      - {legal: {attack: [{creature: Grizzly Bears, defender: C}]}}
  - until: {turn: 2, step: draw}
  - always: [{zone: hand, owner: C, count: 1}]
---
name: A departed player's spell never resolves
rules: ["800.4a"]
players:
  A: {mana: "{R}", hand: [Lightning Bolt]}
  B: {mana: "{R}", hand: [Shock], life: 3}
  C: {}
script:
  - {cast: Shock, by: B, targets: [C]}
  - {cast: Lightning Bolt, by: A, targets: [B]}
  - resolve: all
  - always: [{player: C, life: 20}, {zone: stack, count: 0}]
---
name: What a departed player stole goes back, and what they lent goes away
rules: ["800.4a"]
players:
  A:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Hill Giant, owner: B}]
    mana: "{R}"
    hand: [Lightning Bolt]
  B: {battlefield: [{card: Control Magic, attached_to: bears}], life: 3}
  C: {}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always: [{id: bears, controller: A}, {card: Hill Giant, count: 0}]
---
name: A card that entered under a departed player's control is exiled
rules: ["800.4a"]
cards:
  - name: Borrowed Bones
    cost: "{B}"
    type: Sorcery
    text: "Put target creature card from a graveyard onto the battlefield under your control."
players:
  A: {mana: "{B}", hand: [Borrowed Bones], life: 3}
  B: {graveyard: [Grizzly Bears]}
  C: {mana: "{R}", hand: [Lightning Bolt]}
script:
  - {cast: Borrowed Bones, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, by: C, targets: [A]}
  - resolve: all
  - always: [{player: A, lost: true}, {card: Grizzly Bears, zone: exile, owner: B}]
---
name: Leaving the game isn't dying
rules: ["800.4a", "700.4"]
players:
  A: {battlefield: [Blood Artist], mana: "{R}", hand: [Lightning Bolt]}
  B: {battlefield: [Grizzly Bears], life: 3}
  C: {}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 20}, {player: C, life: 20}]
---
name: The turn goes on when its active player leaves
rules: ["800.4j"]
players:
  A: {life: 3}
  B: {mana: "{R}", hand: [Lightning Bolt]}
  C: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Lightning Bolt, by: B, targets: [A]}
  - resolve: all
  - until: {step: end}
  - {cast: Shock, by: C, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: draw}
  - always: [{player: B, life: 18}, {zone: hand, owner: B, count: 1}]
---
name: The last player left wins
rules: ["104.2a"]
players:
  A: {mana: "{R}{R}", hand: [Flame Rift]}
  B: {life: 4}
  C: {life: 4}
  D: {life: 1}
script:
  - cast: Flame Rift
  - resolve: all
  - always:
      - {player: A, won: true, life: 16}
      - {player: B, lost: true}
      - {player: C, lost: true}
      - {player: D, lost: true}
---
name: No combat damage is dealt to a player who has left
rules: [800.4e]
players:
  A: {battlefield: [Vampire Nighthawk, Mountain], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - attack: [{creature: Vampire Nighthawk, defender: B}]
  - {cast: Shock, targets: [B]}
  - until: main2
  - always: [{player: A, life: 20}]
---
name: The attackers of a player who leaves the game deal no damage, and the turn goes on
rules: [800.4a, 800.4j]
players:
  A: {life: 2, battlefield: [Grizzly Bears]}
  B: {battlefield: [Mountain], hand: [Shock]}
  C: {}
script:
  - attack: [{creature: Grizzly Bears, defender: B}]
  - {cast: Shock, targets: [A]}
  - until: {turn: 2, step: main1}
  - always: [{player: B, life: 20}]
---
name: When a player leaves, a creature that they stole goes back and one that they reanimated is exiled
rules: [800.4a]
players:
  A: {life: 2, mana: "{B}{B}{B}{B}{B}", hand: [Rise from the Grave], battlefield: [{card: Control Magic, attached_to: g}]}
  B: {battlefield: [{card: Hill Giant, id: g}], graveyard: [Grizzly Bears]}
  C: {mana: "{R}", hand: [Shock], battlefield: [Mountain]}
script:
  - cast: Rise from the Grave
  - resolve: all
  - {cast: Shock, by: C, targets: [A]}
  - resolve: all
  - always: [{id: g, controller: B}, {card: Grizzly Bears, zone: exile}]
---
name: Banishing Light returns its card when its owner leaves, and Oblivion Ring doesn't
rules: [800.4a, "610.3"]
players:
  A: {life: 2, mana: "{W}{W}{W}{W}{W}{W}", hand: [Banishing Light, Oblivion Ring]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
  C: {mana: "{R}", hand: [Shock]}
script:
  - cast: Banishing Light
  - resolve: all
  - given: [{card: Hill Giant, zone: exile}]
  - cast: Oblivion Ring
  - resolve: all
  - given: [{card: Grizzly Bears, zone: exile}]
  - {cast: Shock, by: C, targets: [A]}
  - resolve: all
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: exile}]
