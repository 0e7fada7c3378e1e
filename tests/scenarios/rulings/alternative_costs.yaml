# Costs that are paid in place of a mana cost.
name: Overload targets nothing, and so gets past hexproof
rulings: [c1c20030f7, 7297f7041e]
players:
  A: {hand: [Mind Rake, 2 Forest], mana: "{B}{B}{B}"}
  B: {battlefield: [Leyline of Sanctity], hand: [2 Forest]}
script:
  - always: [{illegal: {cast: Mind Rake, using: [], targets: [B]}}]
  - {cast: Mind Rake, using: [overload]}
  - resolve: all
  - always: [{card: Forest, zone: graveyard, count: 4}]
---
name: A free spell can't be overloaded
rulings: [68a438a920]
players:
  A: {battlefield: [Omniscience], hand: [Mind Rake, 2 Forest]}
  B: {hand: [2 Forest]}
script:
  - always: [{illegal: {cast: Mind Rake, using: [overload]}}]
  - {cast: Mind Rake}
  - resolve: all
  - always: [{card: Forest, zone: graveyard, count: 2}]
---
name: Cleave drops the bracketed words and keeps the mana value
rulings: [a0c481a79e, d5fc6e82e2]
players:
  A: {hand: [Fierce Retribution], mana: "{W}{W}{W}{W}{W}{W}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{illegal: {cast: Fierce Retribution, using: [], targets: [Grizzly Bears]}}]
  - {cast: Fierce Retribution, using: [cleave], targets: [Grizzly Bears]}
  - always: [{card: Fierce Retribution, zone: stack, mana_value: 2}]
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
name: A free spell can't be cleaved
rulings: [347ef36cb2]
players:
  A: {battlefield: [Omniscience], hand: [Fierce Retribution]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{illegal: {cast: Fierce Retribution, targets: [Grizzly Bears]}}]
---
name: Flashback and cleave don't combine
rulings: [1c87d273cb]
players:
  A: {graveyard: [Fierce Retribution], hand: [Snapcaster Mage], mana: "{W}{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Snapcaster Mage}
  - resolve: all
  - always: [{illegal: {cast: Fierce Retribution, targets: [Grizzly Bears]}}]
---
name: A blitzed creature needn't attack, and draws when it dies early
rulings: [976a235c22, 82aa08a99a]
players:
  A: {hand: [Riveteers Decoy], mana: "{G}{G}{G}{G}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Riveteers Decoy, using: [blitz]}
  - resolve: all
  - always: [{legal: {attack: []}}, {legal: {attack: [Riveteers Decoy]}}]
  - {cast: Shock, targets: [Riveteers Decoy], by: B}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: Blitz is casting, with a creature's timing
rulings: [0284376f83]
players:
  A: {hand: [2 Riveteers Decoy], mana: "{G}{G}{G}{G}{G}{G}{G}{G}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Riveteers Decoy, using: [blitz]}
  - always: [{illegal: {cast: Riveteers Decoy, using: [blitz]}}]
  - {cast: Counterspell, targets: [Riveteers Decoy], by: B}
  - resolve: all
  - always: [{card: Riveteers Decoy, zone: graveyard}, {zone: hand, owner: A, count: 1}]
---
name: Blitz doesn't sacrifice a creature that has left and returned
rulings: [a4f59bdbc8]
players:
  A: {hand: [Riveteers Decoy, Cloudshift], mana: "{W}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Riveteers Decoy, using: [blitz]}
  - resolve: all
  - {cast: Cloudshift, targets: [Riveteers Decoy]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - always: [{card: Riveteers Decoy}]
---
name: A copy of a blitzed creature isn't blitzed
rulings: [91c6dda962]
players:
  A: {hand: [Riveteers Decoy, Cackling Counterpart], mana: "{U}{U}{U}{U}{U}{U}{G}"}
  B: {}
script:
  - {cast: Riveteers Decoy, using: [blitz]}
  - resolve: all
  - {cast: Cackling Counterpart, using: [], targets: [Riveteers Decoy]}
  - resolve: all
  - always: [{card: Riveteers Decoy, token: true, lacks: [haste]}]
  - until: {turn: 2, step: upkeep}
  - always:
      - {card: Riveteers Decoy, token: true}
      - {card: Riveteers Decoy, zone: graveyard}
      - {zone: hand, owner: A, count: 1}
---
name: A copy of a dashed creature isn't dashed
rulings: ["140974e640"]
players:
  A: {hand: [Mardu Scout, Cackling Counterpart], mana: "{U}{U}{U}{U}{R}"}
  B: {}
script:
  - {cast: Mardu Scout, using: [dash]}
  - resolve: all
  - {cast: Cackling Counterpart, using: [], targets: [Mardu Scout]}
  - resolve: all
  - always: [{card: Mardu Scout, token: true, lacks: [haste]}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Mardu Scout, token: true}, {card: Mardu Scout, zone: hand}]
---
name: Spectacle remembers damage that life gain has undone
rulings: [c66872675e, e4929c6aa8]
players:
  A: {hand: [Shock, Spikewheel Acrobat], mana: "{R}{R}{R}{R}"}
  B: {hand: [Healing Salve], mana: "{W}"}
script:
  - always: [{illegal: {cast: Spikewheel Acrobat, using: [spectacle]}}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Healing Salve, modes: [1], targets: [B], by: B}
  - resolve: all
  - always: [{player: B, life: 21}, {legal: {cast: Spikewheel Acrobat, using: [spectacle]}}]
---
name: Spectacle changes no timing
rulings: [4d3e2f17bc]
players:
  A: {hand: [2 Shock, Spikewheel Acrobat], mana: "{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: Spikewheel Acrobat, using: [spectacle]}}]
---
name: Spectacle counts an opponent who has left
rulings: [cfc17e06bf, e64fa5ce83]
players:
  A: {hand: [Shock, Spikewheel Acrobat], mana: "{R}{R}{R}{R}"}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always:
      - {player: B, lost: true}
      - {legal: {cast: Spikewheel Acrobat, using: [spectacle]}}
      - {cost: {cast: Spikewheel Acrobat, using: [spectacle]}, is: "{2}{R}"}
---
name: A countered spell turns on surge, which keeps the mana value
rulings: [5ddd99ae63, 5879c1374d]
players:
  A: {hand: [Memnite, Jwar Isle Avenger], mana: "{U}{U}{U}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - always: [{illegal: {cast: Jwar Isle Avenger, using: [surge]}}]
  - {cast: Memnite}
  - {cast: Counterspell, targets: [Memnite], by: B}
  - resolve: all
  - {cast: Jwar Isle Avenger, using: [surge]}
  - always: [{card: Jwar Isle Avenger, zone: stack, mana_value: 5}]
---
name: Freerunning outlasts the commander that dealt the damage
rulings: [950531b7a1]
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, 2 Island], hand: [Eagle Vision]}
  B: {hand: [Shock], battlefield: [Mountain]}
script:
  - always: [{illegal: {cast: Eagle Vision, using: [freerunning]}}]
  - attack: ["Isamaru, Hound of Konda"]
  - until: main2
  - {cast: Shock, targets: ["Isamaru, Hound of Konda"], by: B}
  - resolve: all
  - always: [{legal: {cast: Eagle Vision, using: [freerunning]}}]
---
name: A Trap has both costs, each taxed, and one mana value
rulings: [991d34c55b, 0f04529aec, da8590a40f]
players:
  A: {battlefield: [Sphere of Resistance], hand: [Memnite, Needlebite Trap], mana: "{B}{B}{B}"}
  B: {battlefield: [Soul Warden]}
script:
  - {cast: Memnite}
  - resolve: all
  - always: [{cost: {cast: Needlebite Trap}, is: "{1}{B}"}, {cost: {cast: Needlebite Trap}, is: "{6}{B}{B}"}]
  - {cast: Needlebite Trap, targets: [B]}
  - always: [{card: Needlebite Trap, zone: stack, mana_value: 7}]
---
name: Evoke's two triggers go in either order
rulings: [2ae9da34e8]
players:
  A: {hand: [Ingot Chewer], mana: "{R}"}
  B: {battlefield: [Bonesplitter]}
script:
  - {cast: Ingot Chewer, using: [evoke]}
  - resolve: top
  - resolve: top
  - possibly: [{card: Ingot Chewer, zone: graveyard}, {card: Bonesplitter}]
  - possibly: [{card: Ingot Chewer}, {card: Bonesplitter, zone: graveyard}]
---
name: Awaken adds its effect only for its cost
rulings: [8e72c44859]
players:
  A: {battlefield: [{card: Forest, tapped: true}], hand: [2 Coastal Discovery], mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Coastal Discovery, using: []}
  - resolve: all
  - always: [{card: Forest, lacks: [creature]}]
  - {cast: Coastal Discovery, using: [awaken], targets: [Forest]}
  - resolve: all
  - always: [{card: Forest, power: 4, toughness: 4}, {zone: hand, owner: A, count: 4}]
---
name: An awakened spell fails with its only target
rulings: [d60de849e8]
players:
  A: {battlefield: [{card: Forest, tapped: true}], hand: [Coastal Discovery], mana: "{U}{U}{U}{U}{U}{U}"}
  B: {hand: [Boomerang], mana: "{U}{U}"}
script:
  - {cast: Coastal Discovery, using: [awaken], targets: [Forest]}
  - {cast: Boomerang, targets: [Forest], by: B}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A creature taps for mana and is then returned for web-slinging
rulings: [53114f3b74]
players:
  A: {battlefield: [Avacyn's Pilgrim], hand: ["Spider-Man, Web-Slinger"]}
  B: {}
script:
  - {cast: "Spider-Man, Web-Slinger", using: [web-slinging]}
  - resolve: all
  - always: [{card: "Spider-Man, Web-Slinger"}, {card: Avacyn's Pilgrim, zone: hand}]
---
name: Web-slinging keeps a creature's timing, and a leave trigger goes above it
rulings: [3e2bc77538, 3861b586f5]
players:
  A:
    battlefield: [{card: Featherbrained Filcher, tapped: true}]
    hand: [Shock, "Spider-Man, Web-Slinger"]
    mana: "{W}{R}"
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: "Spider-Man, Web-Slinger", using: [web-slinging]}}]
  - resolve: all
  - {cast: "Spider-Man, Web-Slinger", using: [web-slinging]}
  - resolve: top
  - always: [{has: [Food]}, {card: "Spider-Man, Web-Slinger", zone: stack}]
---
name: A prototype changes cost, colour and size only, and only while it is out
rulings: [29e8d43df3, 9bcc97fa36, 68e570d1fe]
players:
  A: {hand: [Blitz Automaton, Shock], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Blitz Automaton, using: [prototype]}
  - always: [{card: Blitz Automaton, zone: stack, mana_value: 3, colors: [R]}]
  - resolve: all
  - always: [{card: Blitz Automaton, power: 3, toughness: 2, mana_value: 3, colors: [R], has: [haste, artifact]}]
  - {cast: Shock, targets: [Blitz Automaton]}
  - resolve: all
  - always: [{card: Blitz Automaton, zone: graveyard, mana_value: 7, colors: []}]
---
name: Copies of a prototype are prototypes
rulings: [b7eed22233]
players:
  A:
    battlefield: [Lithoform Engine]
    hand: [Blitz Automaton, Cackling Counterpart]
    mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}{R}"
  B: {}
script:
  - {cast: Blitz Automaton, using: [prototype]}
  - {activate: Lithoform Engine, ability: 3, targets: [Blitz Automaton]}
  - resolve: all
  - {cast: Cackling Counterpart, using: [], targets: [Blitz Automaton]}
  - resolve: all
  - always: [{card: Blitz Automaton, power: 3, toughness: 2, mana_value: 3, colors: [R], count: 3}]
---
name: A free spell can be a prototype or not
rulings: [c7db748aca]
players:
  A: {battlefield: [Omniscience], hand: [Blitz Automaton]}
  B: {}
script:
  - {cast: Blitz Automaton}
  - resolve: all
  - possibly: [{card: Blitz Automaton, power: 3, toughness: 2}]
  - possibly: [{card: Blitz Automaton, power: 6, toughness: 4}]
---
name: A prototype can be cast from the graveyard
rulings: [9518117b85]
players:
  A: {battlefield: ["Emry, Lurker of the Loch"], graveyard: [Blitz Automaton], mana: "{R}{R}{R}"}
  B: {}
script:
  - {activate: "Emry, Lurker of the Loch"}
  - resolve: all
  - {cast: Blitz Automaton, using: [prototype]}
  - resolve: all
  - always: [{card: Blitz Automaton, power: 3, toughness: 2}]
---
name: A reanimated bestow card is a creature
rulings: [3786a6632d]
players:
  A: {graveyard: [Nyxborn Wolf], battlefield: [Grizzly Bears], hand: [Zombify], mana: "{B}{B}{B}{B}{B}{B}{B}{B}{G}"}
  B: {}
script:
  - {cast: Zombify, targets: [Nyxborn Wolf]}
  - resolve: all
  - always: [{card: Nyxborn Wolf, has: [creature], lacks: [Aura]}, {card: Grizzly Bears, power: 2, toughness: 2}]
---
name: A bestowed spell is an Aura until its target goes
rulings: [4031067f0d, 748a92bb84]
players:
  A: {battlefield: [Grizzly Bears], hand: [Nyxborn Wolf], mana: "{G}{G}{G}{G}{G}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Nyxborn Wolf, using: [bestow], targets: [Grizzly Bears]}
  - always: [{card: Nyxborn Wolf, zone: stack, has: [Aura, enchantment], lacks: [creature]}]
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Nyxborn Wolf, has: [creature], lacks: [Aura]}]
---
name: A bestowed Aura falls off untapped, and can attack
rulings: [6a72e0e698, 436e65d4f7]
players:
  A:
    battlefield: [{card: Grizzly Bears, tapped: true}, {card: Nyxborn Wolf, form: bestow, attached_to: Grizzly Bears}]
    hand: [Murder]
    mana: "{B}{B}{B}"
  B: {}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Nyxborn Wolf, has: [creature], tapped: false}, {legal: {attack: [Nyxborn Wolf]}}]
