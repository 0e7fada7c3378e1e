# Casting from a graveyard or from exile.
name: Flashback exiles a spell that resolves
rulings: [0ede9b795c, ef0edbdbda]
players:
  A: {graveyard: [Think Twice], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Think Twice, using: [flashback]}
  - resolve: all
  - always: [{card: Think Twice, zone: exile}, {zone: hand, owner: A, count: 1}]
---
name: Flashback exiles a spell that is countered
rulings: [0ede9b795c]
players:
  A: {graveyard: [Think Twice], mana: "{U}{U}{U}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Think Twice, using: [flashback]}
  - {cast: Counterspell, targets: [Think Twice], by: B}
  - resolve: all
  - always: [{card: Think Twice, zone: exile}, {zone: hand, owner: A, count: 0}]
---
name: Flashback exiles a spell that would return to the hand
rulings: [0ede9b795c]
players:
  A: {graveyard: [Think Twice], mana: "{U}{U}{U}"}
  B: {hand: [Remand], mana: "{U}{U}"}
script:
  - {cast: Think Twice, using: [flashback]}
  - {cast: Remand, targets: [Think Twice], by: B}
  - resolve: all
  - always: [{card: Think Twice, zone: exile}, {zone: hand, owner: A, count: 0}]
---
name: A milled card has flashback at once
rulings: [12673ccc7c, 64b099876c]
players:
  A: {library: [Think Twice, 9 Forest], hand: [Tome Scour], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Tome Scour, targets: [A]}
  - resolve: all
  - {cast: Think Twice, using: [flashback]}
  - always: [{card: Think Twice, zone: stack}]
---
name: A tax adds to a flashback cost, and the mana value stays
rulings: [c7024d0402]
players:
  A: {graveyard: [Think Twice], battlefield: [Sphere of Resistance], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - always: [{cost: {cast: Think Twice, using: [flashback]}, is: "{3}{U}"}]
  - {cast: Think Twice, using: [flashback]}
  - always: [{card: Think Twice, zone: stack, mana_value: 2}]
---
name: A sorcery's flashback waits for an empty stack
rulings: [de6aa02adf]
players:
  A: {graveyard: [Earth Rift], hand: [Shock], mana: "{R}{R}{R}{R}{R}{R}{R}{R}"}
  B: {battlefield: [Forest]}
script:
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: Earth Rift, using: [flashback]}}]
  - resolve: all
  - always: [{legal: {cast: Earth Rift, using: [flashback]}}]
---
name: Either of two flashback costs can be paid
rulings: [a92b37a58f]
players:
  A: {graveyard: [Think Twice], hand: [Flashback], mana: "{R}"}
  B: {}
script:
  - {cast: Flashback, targets: [Think Twice]}
  - resolve: all
  - always: [{cost: {cast: Think Twice}, is: "{1}{U}"}, {cost: {cast: Think Twice}, is: "{2}{U}"}]
---
name: X is chosen and paid with granted flashback
rulings: [e8a864351f]
players:
  A: {graveyard: [Blaze], hand: [Flashback], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Flashback, targets: [Blaze]}
  - resolve: all
  - always: [{illegal: {cast: Blaze, x: 3}}]
  - {cast: Blaze, x: 2, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}, {card: Blaze, zone: exile}]
---
name: An escaped instant goes back to the graveyard
rulings: [a72691924b, b02c57861b, d4f53c0574]
players:
  A: {graveyard: [Glimpse of Freedom, 5 Forest], battlefield: [Sphere of Resistance], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - always: [{cost: {cast: Glimpse of Freedom, using: [escape]}, is: "{3}{U}"}]
  - {cast: Glimpse of Freedom, using: [escape]}
  - always: [{card: Glimpse of Freedom, zone: stack, mana_value: 2}, {zone: graveyard, count: 0}]
  - resolve: all
  - always: [{card: Glimpse of Freedom, zone: graveyard}, {card: Forest, zone: exile, count: 5}]
---
name: Of escape and flashback only the chosen one applies
rulings: ["259e864435"]
players:
  A: {graveyard: [Glimpse of Freedom, 5 Forest], hand: [Snapcaster Mage], mana: "{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Snapcaster Mage}
  - resolve: all
  - {cast: Glimpse of Freedom}
  - resolve: all
  - possibly: [{card: Glimpse of Freedom, zone: graveyard}, {card: Forest, zone: exile, count: 5}]
  - possibly: [{card: Glimpse of Freedom, zone: exile}, {card: Forest, zone: graveyard, count: 5}]
  - never: [{card: Glimpse of Freedom, zone: exile}, {card: Forest, zone: exile}]
---
name: Escape keeps a creature's timing, and can follow its death at once
rulings: [6c69604c96, 8e380ea120]
players:
  A: {battlefield: [Underworld Rage-Hound], graveyard: [5 Forest], hand: [2 Shock], mana: "{R}{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Shock, targets: [Underworld Rage-Hound]}
  - resolve: all
  - always: [{legal: {cast: Underworld Rage-Hound, using: [escape]}}]
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: Underworld Rage-Hound, using: [escape]}}]
---
name: Retrace takes a land card each time
rulings: [9c63c44640, d5f017ef9c]
players:
  A: {graveyard: [Oona's Grace], hand: [2 Forest], mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Oona's Grace, targets: [B]}
  - resolve: all
  - {cast: Oona's Grace, targets: [B]}
  - resolve: all
  - always:
      - {card: Forest, zone: graveyard, count: 2}
      - {zone: hand, owner: B, count: 2}
      - {illegal: {cast: Oona's Grace}}
---
name: Retrace keeps a sorcery's timing
rulings: [a6aabcde25]
players:
  A: {graveyard: [Raven's Crime], hand: [Forest, Shock], mana: "{B}{R}"}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: Raven's Crime}}]
  - resolve: all
  - possibly: [{legal: {cast: Raven's Crime}}]
---
name: Mayhem works on the turn of the discard, with the usual timing
rulings: [a8a75eb402, d7f3967345]
players:
  A: {battlefield: [Putrid Imp, 2 Mountain], hand: [Spider-Islanders]}
  B: {}
script:
  - {activate: Putrid Imp}
  - always: [{illegal: {cast: Spider-Islanders}}]
  - resolve: all
  - always: [{legal: {cast: Spider-Islanders, using: [mayhem]}}]
  - until: {turn: 3, step: main1}
  - always: [{illegal: {cast: Spider-Islanders}}]
---
name: Harmonize takes a creature's power off the generic cost only
rulings: [ca263da3d1, e1e97ebe9e]
players:
  A: {graveyard: [Unending Whisper], battlefield: [Craw Wurm, Island]}
  B: {}
script:
  - {cast: Unending Whisper, using: [harmonize]}
  - resolve: all
  - always: [{card: Craw Wurm, tapped: true}, {card: Island, tapped: true}, {card: Unending Whisper, zone: exile}]
---
name: A madness spell resolves before the ability that it paid for
rulings: [35be24bb58, 74ede1ddab, 0c1a7dcb92]
players:
  A: {battlefield: [Putrid Imp, Hekma Sentinels], hand: [Kitchen Imp], mana: "{B}"}
  B: {}
script:
  - {activate: Putrid Imp}
  - resolve: top
  - resolve: top
  - given: [{card: Kitchen Imp, zone: stack}]
  - resolve: top
  - possibly: [{card: Kitchen Imp}, {card: Putrid Imp, lacks: [flying]}]
  - resolve: all
  - always: [{card: Hekma Sentinels, power: 3, toughness: 4}, {card: Putrid Imp, has: [flying]}]
---
name: A madness card waits in exile while the discarding spell finishes
rulings: [5f6a83220e, c2bfd6c094]
players:
  A: {hand: [Kitchen Imp, One with Nothing], battlefield: [4 Swamp], mana: "{B}"}
  B: {}
script:
  - {cast: One with Nothing}
  - resolve: top
  - always: [{card: Kitchen Imp, zone: exile}, {card: One with Nothing, zone: graveyard}, {zone: stack, count: 1}]
  - resolve: all
  - given: [{card: Kitchen Imp, zone: graveyard}]
  - always: [{illegal: {cast: Kitchen Imp}}]
---
name: Madness works on a discard to hand size, and never at will
rulings: [b714fb7fa0]
players:
  A: {hand: [Kitchen Imp, 7 Forest], battlefield: [Swamp]}
  B: {}
script:
  - always: [{illegal: {cast: Kitchen Imp}}]
  - until: {turn: 2, step: upkeep}
  - possibly: [{card: Kitchen Imp}]
---
name: Milling isn't discarding
rulings: [df4dcf2440]
players:
  A: {library: [Kitchen Imp, 9 Forest], mana: "{B}{U}", hand: [Tome Scour]}
  B: {}
script:
  - {cast: Tome Scour, targets: [A]}
  - resolve: all
  - always: [{card: Kitchen Imp, zone: graveyard}]
---
name: A madness spell can be countered
rulings: [e24c3e2dbf]
players:
  A: {battlefield: [Putrid Imp], hand: [Kitchen Imp], mana: "{B}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {activate: Putrid Imp}
  - resolve: top
  - given: [{card: Kitchen Imp, zone: stack}]
  - {cast: Counterspell, targets: [Kitchen Imp], by: B}
  - resolve: all
  - always: [{card: Kitchen Imp, zone: graveyard}]
---
name: Suspending uses no stack and isn't casting
rulings: [cb1f9597e0, 554d0fa936]
players:
  A: {battlefield: [Beast Whisperer], hand: [Durkwood Baloth], mana: "{G}"}
  B: {}
script:
  - {special: Durkwood Baloth, using: [suspend]}
  - always:
      - {zone: stack, count: 0}
      - {card: Durkwood Baloth, zone: exile, counters: {time: 5}}
      - {zone: hand, owner: A, count: 0}
  - until: {turn: 3, step: draw}
  - always: [{card: Durkwood Baloth, zone: exile, counters: {time: 4}}]
---
name: A creature is suspended only when it could be cast
rulings: [611d98ecbf]
players:
  A: {hand: [Durkwood Baloth, Shock], mana: "{R}{G}"}
  B: {}
script:
  - always: [{legal: {special: Durkwood Baloth, using: [suspend]}}]
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {special: Durkwood Baloth, using: [suspend]}}]
---
name: A card that can't be cast can't be suspended
rulings: [611d98ecbf]
players:
  A: {hand: [Durkwood Baloth], mana: "{G}"}
  B: {battlefield: [{card: Meddling Mage, chosen: [{name: Durkwood Baloth}]}]}
script:
  - always: [{illegal: {special: Durkwood Baloth, using: [suspend]}}]
---
name: A countered suspend trigger removes no counter that turn
rulings: [02cc9d3896]
players:
  A: {exile: [{card: Durkwood Baloth, counters: {time: 2}}]}
  B: {hand: [Stifle], battlefield: [Island]}
script:
  - until: {turn: 3, step: upkeep}
  - {cast: Stifle, by: B}
  - resolve: all
  - always: [{card: Durkwood Baloth, zone: exile, counters: {time: 2}}]
  - until: {turn: 5, step: draw}
  - always: [{card: Durkwood Baloth, zone: exile, counters: {time: 1}}]
---
name: The last time counter offers a free cast with haste
rulings: [c41bcd5af6, 059e0662c5, faaf97973b]
players:
  A: {exile: [{card: Durkwood Baloth, counters: {time: 1}}]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - possibly: [{card: Durkwood Baloth, zone: exile, counters: {time: 0}}]
  - given: [{card: Durkwood Baloth}]
  - always: [{card: Durkwood Baloth, mana_value: 6, has: [haste]}, {legal: {attack: [Durkwood Baloth]}}]
---
name: Countering the cast trigger strands a suspended card
rulings: [b9ddf6ce03]
players:
  A: {exile: [{card: Durkwood Baloth, counters: {time: 1}}]}
  B: {hand: [Stifle], battlefield: [Island]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: top
  - {cast: Stifle, by: B}
  - resolve: all
  - until: {turn: 5, step: main1}
  - always: [{card: Durkwood Baloth, zone: exile, counters: {time: 0}}]
---
name: Suspend's haste ends when control changes
rulings: [faaf97973b]
players:
  A: {exile: [{card: Durkwood Baloth, counters: {time: 1}}]}
  B: {hand: [Control Magic], battlefield: [4 Island]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - given: [{card: Durkwood Baloth}]
  - until: {turn: 4, step: main1}
  - always: [{card: Durkwood Baloth, has: [haste]}]
  - {cast: Control Magic, targets: [Durkwood Baloth], by: B}
  - resolve: all
  - always: [{card: Durkwood Baloth, controller: B, lacks: [haste]}]
---
name: A suspended spell picks its target when it is cast
rulings: [e5df2e9e1b]
players:
  A: {hand: [Rift Bolt], mana: "{R}"}
  B: {hand: [Grizzly Bears], battlefield: [2 Forest]}
script:
  - {special: Rift Bolt, using: [suspend]}
  - until: {turn: 2, step: main1}
  - {cast: Grizzly Bears, by: B}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - possibly: [{card: Grizzly Bears, zone: graveyard}]
  - possibly: [{player: B, life: 17}]
---
name: A card is foretold in response, and a creature waits for its own main phase
rulings: [525926262c, 247d4bd1c5]
players:
  A: {hand: [Augury Raven, Shock], battlefield: [4 Island], mana: "{R}"}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - {special: Augury Raven, using: [foretell]}
  - always: [{card: Augury Raven, zone: exile}, {zone: stack, count: 1}]
  - until: {turn: 2, step: main1}
  - always: [{illegal: {cast: Augury Raven}}]
  - until: {turn: 3, step: main1}
  - always: [{legal: {cast: Augury Raven, using: [foretell]}}]
---
name: Plotting is a sorcery-speed special action, and the cast waits a turn
rulings: [159f8a4d31, 8d9b640e8c, eb326c783f]
players:
  A: {hand: [Spinewoods Paladin, Shock], mana: "{R}{R}{R}{R}{G}"}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {special: Spinewoods Paladin, using: [plot]}}]
  - resolve: all
  - {special: Spinewoods Paladin, using: [plot]}
  - always: [{zone: stack, count: 0}, {card: Spinewoods Paladin, zone: exile}, {illegal: {cast: Spinewoods Paladin}}]
  - until: {turn: 3, step: upkeep}
  - always: [{illegal: {cast: Spinewoods Paladin}}]
  - until: main1
  - {cast: Spinewoods Paladin}
  - resolve: all
  - always: [{player: A, life: 23}]
---
name: A copy doesn't rebound
rulings: [5b4cf25db3]
players:
  A: {battlefield: [Grizzly Bears], hand: [Artful Maneuver, Twincast], mana: "{W}{U}{U}{U}"}
  B: {}
script:
  - {cast: Artful Maneuver, targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Artful Maneuver]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 6, toughness: 6}]
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 1}]
---
name: Rebound and an exiling replacement are a choice
rulings: [2c10f2643c]
players:
  A: {battlefield: [Grizzly Bears, Rest in Peace], hand: [Artful Maneuver], mana: "{W}{W}"}
  B: {}
script:
  - {cast: Artful Maneuver, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - possibly: [{zone: stack, count: 1}]
  - possibly: [{zone: stack, count: 0}]
---
name: A spell cast from the graveyard doesn't rebound
rulings: [4939dac8f5]
players:
  A: {battlefield: [Grizzly Bears], graveyard: [Artful Maneuver], hand: [Snapcaster Mage], mana: "{W}{U}{U}{U}"}
  B: {}
script:
  - {cast: Snapcaster Mage}
  - resolve: all
  - {cast: Artful Maneuver, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - always: [{zone: stack, count: 0}]
---
name: A rebound is optional, and happens once
rulings: [6ebf1a8061, bd3c26c438]
players:
  A: {battlefield: [Grizzly Bears], hand: [Artful Maneuver], mana: "{W}{W}"}
  B: {}
script:
  - {cast: Artful Maneuver, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 4, toughness: 4}, {card: Artful Maneuver, zone: graveyard}]
  - never: [{card: Grizzly Bears, power: 4, toughness: 4}, {card: Artful Maneuver, zone: exile}]
  - given: [{card: Artful Maneuver, zone: exile}]
  - until: {turn: 5, step: upkeep}
  - always: [{zone: stack, count: 0}, {card: Artful Maneuver, zone: exile}]
---
name: A countered spell doesn't rebound
rulings: [719db87192]
players:
  A: {battlefield: [Grizzly Bears], hand: [Artful Maneuver], mana: "{W}{W}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Artful Maneuver, targets: [Grizzly Bears]}
  - {cast: Counterspell, targets: [Artful Maneuver], by: B}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - always: [{card: Artful Maneuver, zone: graveyard}, {zone: stack, count: 0}]
---
name: A spell cast free from the hand rebounds
rulings: [9c67db5d95]
players:
  A: {battlefield: [Grizzly Bears, Omniscience], hand: [Artful Maneuver]}
  B: {}
script:
  - {cast: Artful Maneuver, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Artful Maneuver, zone: exile}]
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 4, toughness: 4}]
---
name: A countered rebound trigger leaves the card in exile
rulings: [76ccc623c9]
players:
  A: {battlefield: [Grizzly Bears], hand: [Prey's Vengeance], mana: "{G}"}
  B: {hand: [Stifle], battlefield: [Island]}
script:
  - {cast: Prey's Vengeance, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - {cast: Stifle, by: B}
  - resolve: all
  - until: {turn: 5, step: upkeep}
  - always: [{card: Prey's Vengeance, zone: exile}, {zone: stack, count: 0}]
---
name: A disturbed card is its back face, with its front's mana value
rulings: [11146dc207, 27cc5d6cc8, 52f8dee9b7, 5b3380e7fa]
players:
  A: {graveyard: [Galedrifter], mana: "{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Galedrifter, using: [disturb]}
  - always: [{card: Waildrifter, zone: stack, mana_value: 4, has: [Spirit]}]
  - resolve: all
  - always: [{card: Waildrifter, power: 2, toughness: 2}, {card: Galedrifter, count: 0}]
---
name: A countered disturb spell is exiled
rulings: [4352aff10e]
players:
  A: {graveyard: [Galedrifter], mana: "{U}{U}{U}{U}{U}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Galedrifter, using: [disturb]}
  - {cast: Counterspell, by: B}
  - resolve: all
  - always: [{card: Galedrifter, zone: exile}]
---
name: A copy of a disturb spell is a token of the back face
rulings: [bbe0169c91]
players:
  A: {graveyard: [Galedrifter], battlefield: [Lithoform Engine], mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Galedrifter, using: [disturb]}
  - {activate: Lithoform Engine, ability: 3}
  - resolve: all
  - always: [{card: Waildrifter, token: true, power: 2, toughness: 2}, {card: Waildrifter, count: 2}]
---
name: The aftermath half follows the first at once
rulings: [2733258d0f, 2353a7c3fa, 8ed1abdd59]
players:
  A: {hand: [2 Cut // Ribbons], mana: "{B}{B}{B}{B}{R}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Cut, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Ribbons, x: 1}
  - always: [{zone: graveyard, owner: A, count: 0}, {card: Ribbons, zone: stack, colors: [B], mana_value: 3}]
  - resolve: all
  - always: [{player: B, life: 19}, {card: Cut // Ribbons, zone: exile}]
---
name: A free cast from the hand doesn't reach the aftermath half
rulings: [75fbd2eaee, e6bb9577da]
players:
  A: {battlefield: [Omniscience], hand: [Cut // Ribbons]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always:
      - {legal: {cast: Cut}}
      - {illegal: {cast: Ribbons}}
      - {card: Cut // Ribbons, zone: hand, colors: [B, R], mana_value: 4}
---
name: With flashback either half of an aftermath card can be cast
rulings: [3d24447290]
players:
  A: {graveyard: [Cut // Ribbons], hand: [Snapcaster Mage], mana: "{U}{B}{B}{B}{B}{R}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Snapcaster Mage}
  - resolve: all
  - possibly: [{legal: {cast: Cut}}, {legal: {cast: Ribbons}}]
---
name: A cipher card is encoded from the stack, and its copy is cast in combat
rulings: [f17662228f, 233080c398, 98406e6ca6, be9f237792]
players:
  A: {battlefield: [Grizzly Bears], hand: [Last Thoughts], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Last Thoughts}
  - resolve: all
  - given: [{card: Last Thoughts, zone: exile}]
  - attack: [Grizzly Bears]
  - until: main2
  - possibly: [{zone: hand, owner: A, count: 2}]
  - possibly: [{zone: hand, owner: A, count: 1}]
  - always: [{zone: exile, count: 1}, {zone: graveyard, count: 0}]
---
name: A flickered creature loses its cipher
rulings: [57645f25a3]
players:
  A: {battlefield: [Grizzly Bears, Fervor], hand: [Last Thoughts, Cloudshift], mana: "{W}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Last Thoughts}
  - resolve: all
  - given: [{card: Last Thoughts, zone: exile}]
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - attack: [Grizzly Bears]
  - until: main2
  - always: [{zone: hand, owner: A, count: 1}, {card: Last Thoughts, zone: exile}, {player: B, life: 18}]
---
name: A creature's new controller uses its cipher
rulings: [f138d3a439]
players:
  A: {battlefield: [Grizzly Bears], hand: [Last Thoughts], mana: "{U}{U}{U}{U}"}
  B: {hand: [Act of Treason], battlefield: [3 Mountain]}
script:
  - {cast: Last Thoughts}
  - resolve: all
  - given: [{card: Last Thoughts, zone: exile}]
  - until: {turn: 2, step: main1}
  - {cast: Act of Treason, targets: [Grizzly Bears], by: B}
  - resolve: all
  - attack: [Grizzly Bears]
  - until: main2
  - always: [{zone: hand, owner: A, count: 1}]
  - possibly: [{zone: hand, owner: B, count: 2}]
---
name: A countered cipher spell isn't encoded
rulings: [b745776415]
players:
  A: {battlefield: [Grizzly Bears], hand: [Last Thoughts], mana: "{U}{U}{U}{U}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Last Thoughts}
  - {cast: Counterspell, targets: [Last Thoughts], by: B}
  - resolve: all
  - always: [{card: Last Thoughts, zone: graveyard}]
---
name: Cipher needs a creature, and doesn't target it
rulings: [736238d778, c994031c46]
players:
  A: {battlefield: [Sky Skiff], hand: [2 Last Thoughts, Elvish Lookout], mana: "{U}{U}{U}{U}{U}{U}{U}{U}{G}"}
  B: {}
script:
  - {cast: Last Thoughts}
  - resolve: all
  - always: [{card: Last Thoughts, zone: graveyard}]
  - {cast: Elvish Lookout}
  - resolve: all
  - {cast: Last Thoughts}
  - resolve: all
  - possibly: [{card: Last Thoughts, zone: exile}]
---
name: A creature without abilities doesn't use its cipher until it has them again
rulings: [bbfba2264a]
players:
  A: {battlefield: [Grizzly Bears], hand: [Last Thoughts], mana: "{U}{U}{U}{U}"}
  B: {hand: [Turn to Frog], mana: "{U}{U}"}
script:
  - {cast: Last Thoughts}
  - resolve: all
  - given: [{card: Last Thoughts, zone: exile}]
  - {cast: Turn to Frog, targets: [Grizzly Bears], by: B}
  - resolve: all
  - attack: [Grizzly Bears]
  - until: main2
  - always: [{zone: hand, owner: A, count: 1}]
  - until: {turn: 3, step: main1}
  - attack: [Grizzly Bears]
  - until: main2
  - possibly: [{zone: hand, owner: A, count: 3}]
---
name: An airbent card is cast by its owner for two, kicker extra
rulings: [96856673f3, 962ca2f668]
players:
  A: {battlefield: [{card: Baloth Gorger, id: it}], hand: [Airbending Lesson], mana: "{W}{W}{W}{W}{W}{W}{W}{W}{W}"}
  B: {}
script:
  - {cast: Airbending Lesson, targets: [it]}
  - resolve: all
  - always: [{cost: {cast: it, using: []}, is: "{2}"}]
  - {cast: it}
  - resolve: all
  - possibly: [{id: it, power: 7, toughness: 7}]
  - possibly: [{id: it, power: 4, toughness: 4}]
---
name: X is zero for an airbent card
rulings: ["0695134e80"]
players:
  A:
    battlefield: [{card: Endless One, id: it, counters: {"+1/+1": 1}}]
    hand: [Airbending Lesson]
    mana: "{W}{W}{W}{W}{W}{W}"
  B: {}
script:
  - {cast: Airbending Lesson, targets: [it]}
  - resolve: all
  - always: [{illegal: {cast: it, x: 1}}, {legal: {cast: it, x: 0}}]
---
name: An airbent token is gone
rulings: [9e31018ba9]
players:
  A: {battlefield: [{token: 1/1 white Soldier creature, id: it}], hand: [Airbending Lesson], mana: "{W}{W}{W}"}
  B: {}
script:
  - {cast: Airbending Lesson, targets: [it]}
  - resolve: all
  - always: [{zone: exile, count: 0}, {token: true, count: 0}]
---
name: A card exiled to be played is cast once
rulings: [9b682c79e4]
players:
  A: {battlefield: [Dark-Dweller Oracle], library: [Shock], mana: "{R}{R}{R}"}
  B: {}
script:
  - {activate: Dark-Dweller Oracle}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{illegal: {cast: Shock}}, {player: B, life: 18}]
---
name: An exiled land keeps a land's timing
rulings: [1e4d5a35b9]
players:
  A: {library: [Forest], hand: [Alania's Pathmaker], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Alania's Pathmaker}
  - resolve: all
  - always: [{legal: {play: Forest}}]
  - until: end
  - always: [{illegal: {play: Forest}}]
---
name: Permission to cast from the graveyard doesn't pay the cost
rulings: [eb35fd189b]
players:
  A: {battlefield: ["Emry, Lurker of the Loch", Island], graveyard: [Sky Skiff], hand: [Forest]}
  B: {}
script:
  - {activate: "Emry, Lurker of the Loch", targets: [Sky Skiff]}
  - resolve: all
  - always: [{illegal: {cast: Sky Skiff}}]
  - {play: Forest}
  - always: [{legal: {cast: Sky Skiff}}]
