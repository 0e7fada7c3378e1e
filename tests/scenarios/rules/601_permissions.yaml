# Leave to play cards from other zones, or during resolution (601.3, 608.2g, 118.9).
name: An exiled card can be played this turn, at its usual times and cost
rules: ["601.3", "305.2"]
players:
  A: {battlefield: [5 Mountain], hand: [Reckless Impulse], library: [Goblin Piker, Forest, Island, Island]}
  B: {}
script:
  - {cast: Reckless Impulse}
  - resolve: all
  - always:
      - {cost: {cast: Goblin Piker}, is: "{1}{R}"}
      - {legal: {play: Forest}}
      - {illegal: {cast: Goblin Piker, by: B}}
  - {play: Forest}
  - until: {turn: 2, step: main1}
  - always: [{illegal: {cast: Goblin Piker}}]
  - until: {turn: 3, step: main1}
  - always: [{legal: {cast: Goblin Piker}}]
  - until: {turn: 5, step: main1}
  - always: [{illegal: {cast: Goblin Piker}}, {card: Goblin Piker, zone: exile}]
---
name: Leave to cast another player's card doesn't cover a land, and the card goes to its owner's graveyard
rules: ["601.3", "400.3", "110.2"]
cards:
  - {name: Filch, cost: "{0}", type: Sorcery, text: "Exile the top three cards of target opponent's library. Until end of turn, you may cast those cards."}
players:
  A: {battlefield: [3 Mountain], hand: [Filch]}
  B: {battlefield: [Mountain], library: [Shock, Goblin Piker, Forest]}
script:
  - {cast: Filch}
  - resolve: all
  - always: [{illegal: {play: Forest}}, {illegal: {cast: Shock, by: B}}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Goblin Piker}
  - resolve: all
  - always: [{card: Shock, zone: graveyard, owner: B}, {card: Goblin Piker, controller: A, owner: B}]
---
name: Crucible of Worlds uses the turn's land play, and only its controller's graveyard
rules: ["305.2", "601.3"]
players:
  A: {battlefield: [Crucible of Worlds, Mountain], graveyard: [Forest, Island, Shock]}
  B: {graveyard: [Swamp]}
script:
  - always: [{illegal: {play: Swamp}}, {illegal: {cast: Shock}}]
  - {play: Forest}
  - always: [{card: Forest}, {illegal: {play: Island}}]
---
name: Gravecrawler needs its Zombie
rules: ["601.3", "113.6"]
players:
  A: {battlefield: [Swamp, Scathe Zombies, Mountain], graveyard: [Gravecrawler], hand: [Shock]}
  B: {}
script:
  - always: [{legal: {cast: Gravecrawler}}]
  - {cast: Shock, targets: [Scathe Zombies]}
  - resolve: all
  - always: [{illegal: {cast: Gravecrawler}}]
---
name: Only the top card of a library can be played from it
rules: ["401.5", "601.3"]
players:
  A: {battlefield: [Future Sight, Mountain], library: [Forest, Shock, Llanowar Elves, Island]}
  B: {}
script:
  - always: [{illegal: {cast: Shock}}]
  - {play: Forest}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Llanowar Elves}
  - resolve: all
  - always: [{player: B, life: 18}, {card: Llanowar Elves}, {zone: library, owner: A, count: 1}, {illegal: {play: Island}}]
---
name: A shuffled library's top card is settled once it could be played
rules: ["401.5"]
players:
  A: {battlefield: [Future Sight], library: [{shuffled: [Forest, Shock]}]}
  B: {}
script:
  - outcomes: 2
  - possibly: [{legal: {play: Forest}}]
  - possibly: [{illegal: {play: Forest}}]
---
name: Bolas's Citadel takes life in place of the mana cost
rules: ["118.9", "119.4"]
players:
  A: {life: 5, battlefield: [Bolas's Citadel], library: [Hill Giant, Grizzly Bears]}
  B: {}
script:
  - {cast: Hill Giant}
  - resolve: all
  - always: [{player: A, life: 1}, {card: Hill Giant}, {illegal: {cast: Grizzly Bears}}]
---
name: Lurrus casts one small permanent a turn, counting X
rules: ["601.3e", "202.3e"]
players:
  A: {battlefield: [Lurrus of the Dream-Den, 6 Forest], graveyard: [Walking Ballista, Grizzly Bears, Trained Armodon, Giant Growth]}
  B: {}
script:
  - always:
      - {legal: {cast: Walking Ballista, x: 1}}
      - {illegal: {cast: Walking Ballista, x: 2}}
      - {illegal: {cast: Trained Armodon}}
      - {illegal: {cast: Giant Growth}}
  - {cast: Grizzly Bears}
  - resolve: all
  - always: [{illegal: {cast: Walking Ballista}}]
---
name: Fist of Suns offers its cost only for spells that can be cast anyway
rules: ["118.9"]
players:
  A: {battlefield: [Fist of Suns, Plains, Island, Swamp, Mountain, Forest], hand: [Craw Wurm], graveyard: [Shock]}
  B: {battlefield: [Plains, Island, Swamp, Mountain, Forest], hand: [Inferno]}
script:
  - always: [{legal: {cast: Craw Wurm}}, {illegal: {cast: Shock}}, {illegal: {cast: Inferno}}]
---
name: Snapcaster Mage gives flashback for the mana cost, until end of turn
rules: ["702.34a"]
players:
  A: {battlefield: [2 Island, Mountain], hand: [Snapcaster Mage], graveyard: [Shock]}
  B: {}
script:
  - {cast: Snapcaster Mage}
  - resolve: all
  - given: [{card: Mountain, tapped: false}]
  - always: [{cost: {cast: Shock, using: [flashback]}, is: "{R}"}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{card: Shock, zone: exile}, {player: B, life: 18}]
---
name: A spell cast during resolution ignores its timing, and waits on the stack
rules: ["608.2g"]
turn: {player: B, step: upkeep}
players:
  A: {battlefield: [5 Mountain], hand: [Electrodominance, Divination, Hill Giant]}
  B: {}
script:
  - {cast: Electrodominance, x: 3, targets: [B]}
  - resolve: top
  - outcomes: 2
  - possibly: [{card: Divination, zone: stack}, {card: Electrodominance, zone: graveyard}]
  - never: [{card: Hill Giant, zone: stack}]
---
name: Torrential Gearhulk's spell is exiled only if it was cast
rules: ["608.2g", "614.1a"]
players:
  A: {battlefield: [6 Island], hand: [Torrential Gearhulk], graveyard: [Lava Spike, Inspiration]}
  B: {}
script:
  - {cast: Torrential Gearhulk}
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Inspiration, zone: exile}, {zone: hand, owner: A, count: 2}]
  - never: [{card: Inspiration, zone: graveyard}, {zone: hand}]
---
name: Etali casts any number of the exiled spells
rules: ["608.2g"]
players:
  A: {battlefield: ["Etali, Primal Storm"], library: [Grizzly Bears]}
  B: {library: [Hill Giant]}
script:
  - attack: ["Etali, Primal Storm"]
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Grizzly Bears}, {card: Hill Giant, controller: A}]
---
name: Isochron Scepter casts a copy, and keeps the card
rules: ["707.12", "704.5e"]
players:
  A: {battlefield: [{card: Isochron Scepter, id: scepter}, 2 Island, Young Pyromancer], exile: [{card: Lightning Helix, exiled_with: scepter}]}
  B: {}
script:
  - {activate: scepter}
  - resolve: all
  - possibly: [{player: B, life: 17}, {player: A, life: 23}, {token: true, count: 1}]
  - always: [{card: Lightning Helix, zone: exile, count: 1}, {card: Lightning Helix, zone: graveyard, count: 0}]
---
name: Mana of any type pays for a hostage
rules: ["609.4b", "118.14"]
players:
  A: {battlefield: [3 Island, 3 Swamp], hand: [Hostage Taker]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Hostage Taker}
  - resolve: all
  - always: [{cost: {cast: Grizzly Bears}, is: "{1}{G}"}]
  - {cast: Grizzly Bears, by: A}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A}]
---
name: A spell cast without paying its mana cost has X of 0, and still takes additional costs
rules: ["118.9", "107.3b", "118.9a", "118.9d"]
players:
  A: {battlefield: [Omniscience, 4 Mountain], hand: [Blaze, Burst Lightning, Mulldrifter, Ancestral Vision]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - always:
      - {cost: {cast: Blaze, using: [alternative]}, is: "{1}"}
      - {illegal: {cast: Blaze, using: [alternative], x: 1}}
      - {legal: {cast: Blaze, using: [], x: 2}}
      - {cost: {cast: Burst Lightning, using: [alternative, kicker]}, is: "{5}"}
      - {illegal: {cast: Mulldrifter, using: [alternative, evoke]}}
      - {legal: {cast: Ancestral Vision}}
---
name: A trigger that waits for a card to be cast follows it to the stack
rules: ["400.7h"]
cards:
  - {name: Recall, cost: "{0}", type: Sorcery, text: "You may cast target creature card in a graveyard this turn. When you cast it this turn, you gain 3 life."}
players:
  A: {battlefield: [4 Forest], hand: [Recall, Runeclaw Bear]}
  B: {graveyard: [Grizzly Bears]}
script:
  - {cast: Recall}
  - resolve: all
  - {cast: Runeclaw Bear}
  - resolve: all
  - always: [{player: A, life: 20}]
  - {cast: Grizzly Bears}
  - resolve: all
  - always: [{player: A, life: 23}]
---
name: A card of two types uses one of Muldrotha's permissions
rules: ["601.3"]
players:
  A: {battlefield: ["Muldrotha, the Gravetide"], graveyard: [3 Ornithopter, 2 Forest]}
  B: {}
script:
  - {cast: Ornithopter}
  - resolve: all
  - outcomes: 2
  - {cast: Ornithopter}
  - resolve: all
  - {play: Forest}
  - outcomes: 1
  - always: [{illegal: {cast: Ornithopter}}]
