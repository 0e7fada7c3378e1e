name: A player who can't lose stays in at no life, and loses once the effect is gone
rules: [104.3b, 704.5a]
players:
  A: {battlefield: [3 Mountain], hand: [Shock, Shatter]}
  B: {life: 2, battlefield: [Platinum Angel]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 0, lost: false}]
  - {cast: Shatter, targets: [Platinum Angel]}
  - resolve: all
  - always: [{player: B, lost: true}, {player: A, won: true}]
---
name: A player who can't win doesn't
rules: [104.2b, 101.2]
cards:
  - {name: Easy Win, cost: "{0}", type: Sorcery, text: You win the game.}
players:
  A: {hand: [Easy Win]}
  B: {battlefield: [Platinum Angel]}
script:
  - {cast: Easy Win}
  - resolve: all
  - always: [{player: A, won: false}, {player: B, lost: false}]
---
name: Losing is replaced once, and the starting life total is that of the game
rules: [614.1a, 903.7]
players:
  A: {battlefield: [Mountain], hand: [Shock], command: [{card: "Isamaru, Hound of Konda", commander: true}]}
  B: {life: 1, battlefield: [Exquisite Archangel]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 40, lost: false}, {card: Exquisite Archangel, zone: exile}]
---
name: A smaller maximum hand size is discarded down to
rules: [402.2, 514.1]
cards:
  - {name: Tight Fist, cost: "{0}", type: Enchantment, text: Each opponent's maximum hand size is reduced by five.}
players:
  A: {hand: [4 Forest]}
  B: {battlefield: [Tight Fist], hand: [4 Forest]}
script:
  - until: {turn: 3, step: upkeep}
  - always: [{zone: hand, owner: A, count: 2}, {zone: hand, owner: B, count: 5}]
---
name: Under a limit on untapping, exactly that many of the player's choice untap
rules: [502.3]
turn: {number: 3, step: untap}
players:
  A:
    battlefield:
      - Winter Orb
      - {card: Forest, tapped: true, count: 2}
      - {card: Island, tapped: true}
      - {card: Grizzly Bears, tapped: true}
  B: {}
script:
  - until: upkeep
  - outcomes: 2
  - always: [{has: [land], tapped: false, count: 1}, {card: Grizzly Bears, tapped: false}]
---
name: An Aura can stay on through the protection that it grants, while another of its colour falls off
rules: [702.16c, 702.16n]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, id: bear}
      - {card: White Ward, attached_to: bear}
      - {card: Pacifism, attached_to: bear}
  B: {}
script:
  - always: [{card: White Ward}, {card: Pacifism, zone: graveyard}]
---
name: An Aura sees the player that it enchants lose
rules: [603.9]
players:
  A: {battlefield: [Mountain, {card: Curse of Vengeance, attached_to: B, counters: {spite: 2}}], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 22}, {zone: hand, owner: A, count: 2}]
---
name: Platinum Angel's controller can't lose, and its opponents can't win, until it leaves
rules: [104.3b, 101.2]
cards:
  - {name: Triumph Now, cost: "{0}", type: Sorcery, text: You win the game.}
players:
  A: {mana: "{R}{R}{R}", hand: [Shock, Triumph Now, Shatter]}
  B: {life: 1, battlefield: [Platinum Angel]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - cast: Triumph Now
  - resolve: all
  - always: [{player: B, life: -1, lost: false}, {player: A, won: false}]
  - cast: Shatter
  - resolve: all
  - always: [{player: B, lost: true}]
---
name: A player who would win and lose at once loses
rules: [104.3f]
cards:
  - {name: Pyrrhic Deal, cost: "{0}", type: Sorcery, text: You lose the game. You win the game.}
players:
  A: {hand: [Pyrrhic Deal]}
  B: {}
script:
  - cast: Pyrrhic Deal
  - resolve: all
  - always: [{player: A, lost: true, won: false}, {player: B, won: true}]
---
name: An effect can make the game a draw
rules: [104.4c]
cards: [{name: Truce, cost: "{0}", type: Sorcery, text: The game is a draw.}]
players:
  A: {hand: [Truce]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Truce}
  - resolve: all
  - always: [{player: A, won: false, lost: false}, {player: B, won: false}, {illegal: {cast: Shock}}]
