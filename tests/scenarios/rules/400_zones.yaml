# Zones and object identity (400).
name: A blinked creature is no longer the spell's target
rules: ["400.7", "608.2b"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{W}", hand: [Cloudshift]}
  B: {mana: "{R}", hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, by: B, targets: [Grizzly Bears]}
  - {cast: Cloudshift, by: A, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, damage: 0}, {card: Lightning Bolt, zone: graveyard}]
---
name: A blinked creature drops counters, damage and boosts, and comes back untapped and new
rules: ["400.7", "122.2", "302.6"]
players:
  A:
    battlefield: [{card: Hill Giant, tapped: true, damage: 2, counters: {"+1/+1": 1}}]
    mana: "{G}{W}"
    hand: [Giant Growth, Cloudshift]
  B: {}
script:
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: all
  - {cast: Cloudshift, targets: [Hill Giant]}
  - resolve: all
  - always:
      - {card: Hill Giant, power: 3, toughness: 3, damage: 0, tapped: false, counters: {"+1/+1": 0}}
      - {illegal: {attack: [Hill Giant]}}
---
name: A blinked creature leaves its Aura and Equipment behind
rules: ["400.7", "704.5m", "704.5n"]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Holy Strength, attached_to: bears}
      - {card: Bonesplitter, attached_to: bears}
    mana: "{W}"
    hand: [Cloudshift]
  B: {}
script:
  - {cast: Cloudshift, targets: [bears]}
  - resolve: all
  - always:
      - {id: bears, power: 2, toughness: 2}
      - {card: Holy Strength, zone: graveyard}
      - {card: Bonesplitter}
---
name: A card goes to its owner's hand or graveyard, whoever controlled it
rules: ["400.3"]
players:
  A:
    battlefield: [{card: Grizzly Bears, owner: B}, {card: Hill Giant, owner: B}]
    mana: "{U}{R}"
    hand: [Unsummon, Lightning Bolt]
  B: {}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - always:
      - {card: Grizzly Bears, zone: hand, owner: B}
      - {card: Hill Giant, zone: graveyard, owner: B}
      - {zone: hand, owner: A, count: 0}
---
name: A borrowed creature blinked under your control stays after the turn
rules: ["400.7", "110.2"]
players:
  A: {mana: "{R}{R}{R}{W}", hand: [Act of Treason, Cloudshift]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, lacks: [haste]}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, controller: A, owner: B}]
---
name: A once-a-turn ability is fresh on a new object
rules: ["400.7", "602.5b"]
players:
  A: {battlefield: [Rootwalla, 4 Forest, Plains], hand: [Cloudshift]}
  B: {}
script:
  - activate: Rootwalla
  - resolve: all
  - given: [{card: Plains, tapped: false}]
  - always: [{illegal: {activate: Rootwalla}}]
  - {cast: Cloudshift, targets: [Rootwalla]}
  - resolve: all
  - always: [{card: Rootwalla, power: 2}, {legal: {activate: Rootwalla}}]
---
name: An ability doesn't follow its source to a new object
rules: ["400.7", "113.7a"]
players:
  A: {battlefield: [Shivan Dragon], mana: "{R}{W}", hand: [Cloudshift]}
  B: {}
script:
  - activate: Shivan Dragon
  - {cast: Cloudshift, targets: [Shivan Dragon]}
  - resolve: all
  - always: [{card: Shivan Dragon, power: 5}]
---
name: Undying finds the card in the graveyard, once
rules: ["400.7e", "702.93a"]
players:
  A: {battlefield: [Young Wolf], mana: "{R}{R}", hand: [2 Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - always: [{card: Young Wolf, power: 2, toughness: 2}]
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - always: [{card: Young Wolf, zone: graveyard}]
---
name: An ability that works from the graveyard works only there
rules: ["113.6m"]
players:
  A:
    battlefield: [{card: Reassembling Skeleton, id: alive}, 2 Swamp]
    graveyard: [{card: Reassembling Skeleton, id: dead}, Drudge Skeletons]
  B: {}
script:
  - always: [{illegal: {activate: alive}}, {illegal: {activate: Drudge Skeletons}}]
  - activate: dead
  - resolve: all
  - always: [{id: dead, tapped: true}]
---
name: Prevention of a creature spell's damage covers the permanent
rules: [400.7c]
cards:
  - {name: Disarm Spell, cost: "{0}", type: Instant, text: Prevent all damage that target spell would deal this turn.}
players:
  A: {mana: "{R}", hand: [Raging Goblin]}
  B: {hand: [Disarm Spell]}
script:
  - cast: Raging Goblin
  - cast: Disarm Spell
  - attack: [Raging Goblin]
  - until: main2
  - always: [{player: B, life: 20}]
---
name: An exiled card that is exiled again is a new object
rules: [400.8, 406.7]
cards:
  - {name: Deeper Exile, cost: "{0}", type: Instant, text: Exile all cards in exile.}
players:
  A: {mana: "{W}{W}{W}{R}", hand: [Banisher Priest, Deeper Exile, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Banisher Priest
  - resolve: all
  - cast: Deeper Exile
  - resolve: all
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}]
---
name: The active player's triggers go on the stack first
rules: [405.3]
cards:
  - {name: Last Word, cost: "{0}", type: Enchantment, text: "At the beginning of each end step, each opponent loses 1 life."}
players:
  A: {life: 1, battlefield: [Last Word]}
  B: {life: 1, battlefield: [Last Word]}
script:
  - until: end
  - resolve: all
  - always: [{player: B, won: true}]
---
name: A creature that is exiled from a graveyard in response isn't returned
rules: [400.7]
players:
  A: {battlefield: [Young Wolf]}
  B: {battlefield: [Mountain, Tormod's Crypt], hand: [Shock]}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: top
  - {activate: Tormod's Crypt, targets: [A]}
  - resolve: all
  - always: [{card: Young Wolf, zone: exile}]
---
name: A blinked Vampire has dealt no damage
rules: ["400.7"]
players: {A: {battlefield: [Krovikan Vampire, 2 Savannah], hand: [Prey Upon, Cloudshift]}, B: {battlefield: [Grizzly Bears]}}
script:
  - cast: Prey Upon
  - resolve: all
  - cast: Cloudshift
  - until: {step: end}
  - always: [{zone: stack, count: 0}]
---
name: A creature that came back by undying is lost to the Vampire
rules: ["400.7"]
players: {A: {battlefield: [Krovikan Vampire, Forest], hand: [Prey Upon]}, B: {battlefield: [Young Wolf, Mountain], hand: [Shock]}}
script:
  - cast: Prey Upon
  - resolve: all
  - {cast: Shock, targets: [Young Wolf]}
  - until: {step: end}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Young Wolf, zone: graveyard}]
---
name: A wish takes a card of its kind that its player owns outside the game
rules: [400.11a, 400.11b]
players:
  A: {mana: "{R}{R}", hand: [Burning Wish], sideboard: [Divination, Shock], exile: [Blaze]}
  B: {sideboard: [Pyroclasm]}
script:
  - always: [{illegal: {cast: Shock}}]
  - {cast: Burning Wish}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Divination, zone: hand}]
---
name: Nothing comes into a Commander game from outside
rules: ["903.11"]
players:
  A: {mana: "{R}{R}", hand: [Burning Wish], sideboard: [Divination]}
  B: {command: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {cast: Burning Wish}
  - resolve: all
  - always: [{card: Divination, zone: sideboard}]
---
name: Learning gives a Lesson or a new card, not both
rules: [701.48a]
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: Learn.}
  - {name: Primer, cost: "{0}", type: Sorcery — Lesson, text: You gain 1 life.}
players:
  A: {hand: [Study, Forest], sideboard: [Primer, Divination]}
  B: {}
script:
  - {cast: Study}
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Primer, zone: hand}, {card: Forest, zone: hand}]
  - never: [{card: Primer, zone: hand}, {card: Forest, zone: graveyard}]
---
name: Undying and persist together bring it back once
rules: ["400.7", 702.93a]
players: {A: {mana: "{R}", battlefield: ["Mikaeus, the Unhallowed", Safehold Elite], hand: [Lightning Bolt]}, B: {}}
script:
  - {cast: Lightning Bolt, targets: [Safehold Elite]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Safehold Elite, power: 4}]
  - possibly: [{card: Safehold Elite, power: 2}]
---
name: Rancor doesn't come back from exile
rules: ["400.7"]
players: {A: {mana: "{R}", battlefield: [{card: Grizzly Bears, id: b}, {card: Rancor, attached_to: b}], hand: [Shock]}, B: {battlefield: ["Tormod's Crypt"]}}
script:
  - {cast: Shock, targets: [b]}
  - resolve: top
  - {activate: "Tormod's Crypt", targets: [A]}
  - resolve: all
  - always: [{card: Rancor, zone: exile}]
---
name: A blinked manifest that is an instant stays in exile
rules: [400.4a]
players: {A: {mana: "{W}", hand: [Cloudshift], battlefield: [{card: Shock, face_down: manifest}]}, B: {}}
script: [{cast: Cloudshift}, {resolve: all}, {always: [{card: Shock, zone: exile}]}]
---
name: A card exiled face down has no characteristics, and isn't face up
rules: [406.3, 406.3a]
players:
  A:
    battlefield: [Necropotence]
    library: [Think Twice]
    exile: [Deep Analysis]
    hand: [Runic Repetition, Pull from Eternity]
    mana: "{W}{U}{U}{U}"
  B: {}
script:
  - {activate: Necropotence}
  - resolve: all
  - always:
      - {card: Think Twice, zone: exile, face_down: true}
      - {card: Deep Analysis, zone: exile, face_down: false}
      - legal: {cast: Runic Repetition, targets: [Deep Analysis]}
      - illegal: {cast: Runic Repetition, targets: [Think Twice]}
      - legal: {cast: Pull from Eternity, targets: [Deep Analysis]}
      - illegal: {cast: Pull from Eternity, targets: [Think Twice]}
  - until: {step: end}
  - resolve: all
  - always: [{card: Think Twice, zone: hand, face_down: false}]
---
name: Foretold and hidden cards are face down in exile, and still count as cards
rules: [406.3, 702.143a]
players:
  A:
    battlefield: [Cosmogoyf, 2 Island]
    hand: [Augury Raven, Pull from Eternity]
    exile: [{card: Shock, face_down: true}, Forest]
  B: {}
script:
  - {special: Augury Raven, using: [foretell]}
  - always:
      - {card: Cosmogoyf, power: 3}
      - {zone: exile, face_down: true, count: 2}
---
name: A card that is face down in the position is no face-up card
rules: [406.3]
players:
  A:
    hand: [Pull from Eternity]
    exile: [{card: Shock, face_down: true}, {card: Augury Raven, designations: [foretold]}, Forest]
    mana: "{W}"
  B: {}
script:
  - {cast: Pull from Eternity}
  - resolve: all
  - outcomes: 1
  - always: [{card: Forest, zone: graveyard}]
