# Commanders, partners, the monarch, the initiative, goading and votes.
name: One of two commanders is enough to control a commander
rulings: [d9901593b8]
players:
  A:
    battlefield: [{card: "Rograkh, Son of Rohgahh", commander: true}]
    command: [{card: "Ardenn, Intrepid Archaeologist", commander: true, blank: true}]
    hand: [Fierce Guardianship]
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [A], by: B}
  - {cast: Fierce Guardianship, targets: [Shock]}
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: Partners are taxed apart
rulings: [b8202d0d6d]
players:
  A:
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: "Keleth, Sunmane Familiar", commander: true, commander_casts: 2}]
  B: {}
script:
  - always:
      - {cost: {cast: "Rograkh, Son of Rohgahh"}, is: "{0}"}
      - {cost: {cast: "Keleth, Sunmane Familiar"}, is: "{5}{W}"}
---
name: Partners' damage isn't added together
rulings: [b8202d0d6d]
players:
  A:
    battlefield: [{card: "Rograkh, Son of Rohgahh", commander: true, counters: {"+1/+1": 1}, commander_damage: {B: 15}}, {card: "Keleth, Sunmane Familiar", commander: true, blank: true, commander_damage: {B: 15}}]
  B: {}
script:
  - attack: ["Rograkh, Son of Rohgahh", "Keleth, Sunmane Familiar"]
  - until: main2
  - always: [{player: B, lost: false, life: 18}]
---
name: A partner without abilities is still a commander
rulings: [8ab1bc5e18]
players:
  A: {battlefield: [{card: "Rograkh, Son of Rohgahh", commander: true, commander_damage: {B: 20}}, Humility]}
  B: {}
script:
  - attack: ["Rograkh, Son of Rohgahh"]
  - until: main2
  - always: [{player: B, lost: true}]
---
name: The monarch draws at their end step and is unseated by combat damage
rulings: [0d65c72cfa, 161ec23b27, 6d79b5c127]
players:
  A: {hand: [Palace Sentinels], mana: "{W}{W}{W}{W}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Palace Sentinels}
  - resolve: all
  - until: {turn: 2, step: main1}
  - always: [{zone: hand, owner: A, count: 1}]
  - attack: [Grizzly Bears]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: hand, owner: B, count: 2}]
  - until: {turn: 4, step: upkeep}
  - always: [{zone: hand, owner: A, count: 2}]
---
name: The crown of a monarch killed in combat goes to the active player
rulings: [1d369da91c]
players:
  A: {battlefield: [Palace Sentinels]}
  B: {designations: [monarch], life: 2}
  C: {}
script:
  - attack: [{creature: Palace Sentinels, defender: B}]
  - until: {turn: 2, step: upkeep}
  - always: [{player: B, lost: true}, {zone: hand, owner: A, count: 1}]
---
name: A monarch who leaves on their own turn passes the crown on
rulings: [4dc78ca8c8]
players:
  A: {life: 2, hand: [Palace Sentinels], mana: "{W}{W}{W}{W}"}
  B: {hand: [Shock], mana: "{R}"}
  C: {}
script:
  - {cast: Palace Sentinels}
  - resolve: all
  - {cast: Shock, targets: [A], by: B}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - always: [{zone: hand, owner: B, count: 2}, {zone: hand, owner: C, count: 0}]
---
name: The monarch's draw survives a change of monarch
rulings: [bdbe97cb1f]
players:
  A: {designations: [monarch]}
  B: {battlefield: [Palace Sentinels, Plains], hand: [Cloudshift]}
script:
  - until: end
  - {cast: Cloudshift, targets: [Palace Sentinels], by: B}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}, {zone: hand, owner: B, count: 0}]
---
name: Taking the initiative enters Undercity
rulings: [9b8708166f, 13a2e1f45d, f9bccbf75f]
players:
  A: {library: [Forest, 5 Grizzly Bears], hand: [Avenging Hunter], mana: "{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Avenging Hunter}
  - resolve: all
  - possibly: [{card: Forest, zone: hand}]
  - always: [{player: A, life: 20}]
---
name: Taking the initiative again ventures again
rulings: [5e36ae3b5b, 840d087a58]
players:
  A: {hand: [Avenging Hunter, Cloudshift], mana: "{W}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Avenging Hunter}
  - resolve: all
  - {cast: Cloudshift, targets: [Avenging Hunter]}
  - resolve: all
  - possibly: [{card: Avenging Hunter, counters: {"+1/+1": 2}}]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 1}]
---
name: Combat damage takes the initiative from its holder
rulings: [76a58801fb, 5549b68527]
players:
  A: {hand: [Avenging Hunter], mana: "{G}{G}{G}{G}{G}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Avenging Hunter}
  - resolve: all
  - until: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 0}]
  - until: {turn: 4, step: upkeep}
  - always: [{zone: stack, count: 1}]
---
name: The active player inherits the initiative
rulings: [e8573af925]
players:
  A: {life: 2, hand: [Avenging Hunter], mana: "{G}{G}{G}{G}{G}"}
  B: {library: [Forest, 9 Grizzly Bears], hand: [Shock], battlefield: [Mountain]}
  C: {}
script:
  - {cast: Avenging Hunter}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {cast: Shock, targets: [A], by: B}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 0}]
  - until: {turn: 4, step: upkeep}
  - always: [{zone: stack, controller: B, count: 1}]
---
name: A goaded creature attacks someone else
rulings: [2aaee7e806]
players:
  A: {hand: [Disrupt Decorum], mana: "{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {cast: Disrupt Decorum}
  - resolve: all
  - until: {turn: 2, step: main1}
  - always:
      - {illegal: {attack: []}}
      - {illegal: {attack: [{creature: Grizzly Bears, defender: A}]}}
      - {legal: {attack: [{creature: Grizzly Bears, defender: C}]}}
---
name: A goaded creature attacks its goader if nobody else is left
rulings: [2aaee7e806]
players:
  A: {hand: [Disrupt Decorum], mana: "{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Disrupt Decorum}
  - resolve: all
  - until: {turn: 2, step: main1}
  - always: [{illegal: {attack: []}}, {legal: {attack: [{creature: Grizzly Bears, defender: A}]}}]
---
name: A goaded creature needn't pay to attack
rulings: [8720da5d45]
players:
  A: {battlefield: [Ghostly Prison], hand: [Disrupt Decorum], mana: "{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears, 2 Forest]}
script:
  - {cast: Disrupt Decorum}
  - resolve: all
  - until: {turn: 2, step: main1}
  - always: [{legal: {attack: []}}]
---
name: Goading survives a loss of abilities
rulings: [fb07d4294b]
players:
  A: {hand: [Disrupt Decorum], mana: "{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears, 2 Island], hand: [Turn to Frog]}
script:
  - {cast: Disrupt Decorum}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {cast: Turn to Frog, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{illegal: {attack: []}}]
---
name: A goaded creature attacks in each combat
rulings: [f65a34c524]
players:
  A: {hand: [Disrupt Decorum], mana: "{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}
script:
  - {cast: Disrupt Decorum}
  - resolve: all
  - until: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - until: main2
  - {cast: Relentless Assault, by: B}
  - resolve: all
  - until: begin_combat
  - always: [{illegal: {attack: []}}]
---
name: Goaded by two players, a creature attacks the third
rulings: [a695ebb514]
players:
  A: {hand: [Disrupt Decorum], mana: "{R}{R}{R}{R}"}
  B: {hand: [Disrupt Decorum], battlefield: [4 Mountain]}
  C: {battlefield: [Grizzly Bears]}
  D: {}
script:
  - {cast: Disrupt Decorum, by: A}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {cast: Disrupt Decorum, by: B}
  - resolve: all
  - until: {turn: 3, step: main1}
  - always:
      - {illegal: {attack: [{creature: Grizzly Bears, defender: A}]}}
      - {illegal: {attack: [{creature: Grizzly Bears, defender: B}]}}
      - {legal: {attack: [{creature: Grizzly Bears, defender: D}]}}
---
name: Everyone votes, and one result follows
rulings: [c2b40b5d5e, 34ffa2d553]
players:
  A: {hand: [Plea for Power], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Plea for Power}
  - resolve: top
  - outcomes: 2
  - possibly: [{zone: hand, owner: A, count: 3}]
  - given: [{zone: hand, owner: A, count: 0}]
  - until: {turn: 2, step: main1}
  - always: [{zone: hand, owner: A, count: 1}, {zone: hand, owner: B, count: 0}]
---
name: Myriad makes nothing against one opponent
rulings: [7e7df2a52a]
players:
  A: {battlefield: [Caller of the Pack]}
  B: {}
script:
  - attack: [Caller of the Pack]
  - resolve: all
  - always: [{card: Caller of the Pack, count: 1}]
---
name: A myriad token copies only the printed card
rulings: [7b1335901a]
players:
  A: {battlefield: [{card: Caller of the Pack, counters: {"+1/+1": 2}}]}
  B: {}
  C: {}
script:
  - attack: [{creature: Caller of the Pack, defender: B}]
  - resolve: all
  - given: [{token: true}]
  - always: [{card: Caller of the Pack, token: true, power: 8, toughness: 6}]
  - until: main2
  - always: [{player: B, life: 10}, {player: C, life: 12}, {token: true, count: 0}]
---
name: A myriad token may attack a planeswalker
rulings: [718135cae2]
players:
  A: {battlefield: [Caller of the Pack]}
  B: {}
  C: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Caller of the Pack, defender: B}]
  - until: main2
  - possibly: [{card: Jace Beleren, zone: graveyard}, {player: C, life: 20}]
  - possibly: [{card: Jace Beleren}, {player: C, life: 12}]
---
name: Doubled myriad tokens choose their defenders apart
rulings: [5ca3fedc8b]
players:
  A: {battlefield: [Caller of the Pack, Doubling Season]}
  B: {}
  C: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Caller of the Pack, defender: B}]
  - until: main2
  - possibly: [{card: Jace Beleren, zone: graveyard}, {player: C, life: 12}]
---
name: Myriad tokens pay no attack cost and trigger no myriad
rulings: [f8147c011a]
players:
  A: {battlefield: [Tabaxi Toucaneers]}
  B: {}
  C: {battlefield: [Ghostly Prison]}
script:
  - attack: [{creature: Tabaxi Toucaneers, defender: B}]
  - resolve: all
  - possibly: [{token: true, count: 1}]
  - never: [{token: true, count: 2}]
---
name: Myriad remembers the defender of a creature that has left
rulings: [cb54ce7f8f]
players:
  A: {battlefield: [Tabaxi Toucaneers]}
  B: {hand: [Unsummon], battlefield: [Island]}
  C: {}
script:
  - attack: [{creature: Tabaxi Toucaneers, defender: B}]
  - {cast: Unsummon, targets: [Tabaxi Toucaneers], by: B}
  - until: main2
  - always: [{player: B, life: 20}]
  - possibly: [{player: C, life: 17}]
---
name: Encore exiles at once, and each token must attack its player
rulings: [c625e5b4da, 7eda25a3a5]
players:
  A: {graveyard: [Trove Tracker], mana: "{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
  C: {}
script:
  - {activate: Trove Tracker}
  - always: [{card: Trove Tracker, zone: exile}]
  - resolve: all
  - always:
      - {card: Trove Tracker, token: true, count: 2}
      - {illegal: {attack: []}}
      - {illegal: {attack: [{creature: Trove Tracker, defender: B}, {creature: Trove Tracker, defender: B}]}}
      - {legal: {attack: [{creature: Trove Tracker, defender: B}, {creature: Trove Tracker, defender: C}]}}
---
name: Encore skips players who have left
rulings: [668ba1478d]
players:
  A: {graveyard: [Trove Tracker], hand: [Shock], mana: "{U}{U}{U}{U}{U}{U}{U}{R}"}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {activate: Trove Tracker}
  - resolve: all
  - always: [{card: Trove Tracker, token: true, count: 1}]
---
name: A stolen encore token isn't sacrificed
rulings: [2f337062ec]
players:
  A: {graveyard: [Trove Tracker], mana: "{U}{U}{U}{U}{U}{U}{U}"}
  B: {hand: [Ray of Command], mana: "{U}{U}{U}{U}"}
script:
  - {activate: Trove Tracker}
  - resolve: all
  - {cast: Ray of Command, targets: [Trove Tracker], by: B}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - always: [{card: Trove Tracker, token: true, controller: A}]
---
name: An encore token needn't pay to attack
rulings: ["3e9165e938", dfd58d5475]
players:
  A: {graveyard: [Trove Tracker], battlefield: [2 Forest], mana: "{U}{U}{U}{U}{U}{U}{U}"}
  B: {battlefield: [Ghostly Prison]}
script:
  - {activate: Trove Tracker}
  - resolve: all
  - always: [{legal: {attack: []}}]
---
name: Dethrone ignores planeswalkers
rulings: [07dbae2ca8]
players:
  A: {battlefield: [Enraged Revolutionary]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Enraged Revolutionary, defender: Jace Beleren}]
  - resolve: all
  - always: [{card: Enraged Revolutionary, counters: {"+1/+1": 0}}]
---
name: Dethrone doesn't check life again
rulings: [24eeb3ab32, 975ebf4c0c]
players:
  A: {battlefield: [Enraged Revolutionary, Mountain], hand: [Shock]}
  B: {}
script:
  - attack: [Enraged Revolutionary]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{card: Enraged Revolutionary, counters: {"+1/+1": 1}}, {player: B, life: 18}]
---
name: Melee doesn't count planeswalkers
rulings: [7857ffcd32]
players:
  A: {battlefield: [Wings of the Guard]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Wings of the Guard, defender: Jace Beleren}]
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Wings of the Guard, power: 1, toughness: 1}]
---
name: Extort is paid once, drains each opponent, and targets none
rulings: [aded0a499f, a864d7749e, ea77db709b]
players:
  A: {battlefield: [Kingpin's Pet], mana: "{W}{W}", hand: [Memnite]}
  B: {battlefield: [Leyline of Sanctity], hand: [Counterspell], mana: "{U}{U}"}
  C: {}
script:
  - {cast: Memnite}
  - {cast: Counterspell, targets: [Memnite], by: B}
  - resolve: all
  - possibly: [{player: A, life: 22}, {player: B, life: 19}, {player: C, life: 19}]
  - never: [{player: B, life: 18}]
---
name: Extort gains only what was lost
rulings: ["909424e2e9"]
players:
  A: {battlefield: [Kingpin's Pet], mana: "{W}", hand: [Memnite]}
  B: {battlefield: [Platinum Emperion]}
script:
  - {cast: Memnite}
  - resolve: all
  - always: [{player: A, life: 20}]
