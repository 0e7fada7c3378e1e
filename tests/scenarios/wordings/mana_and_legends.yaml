name: A land that is snow or could produce colorless mana
rules: ["106.7"]
players:
  A: {mana: "{B}{B}", hand: [Break the Ice]}
  B: {battlefield: [Snow-Covered Forest, Wastes, Island, Sol Ring]}
script:
  - always:
      - legal: {cast: Break the Ice, targets: [Snow-Covered Forest]}
      - legal: {cast: Break the Ice, targets: [Wastes]}
      - illegal: {cast: Break the Ice, targets: [Island]}
      - illegal: {cast: Break the Ice, targets: [Sol Ring]}
---
name: Exactly two Brothers escape the legend rule, and a third brings it back
rules: ["704.5j"]
players:
  A: {mana: "{R}{R}{R}", battlefield: [2 Brothers Yamazaki], hand: [Brothers Yamazaki]}
  B: {}
script:
  - always: [{card: Brothers Yamazaki, power: 4, count: 2}]
  - {cast: Brothers Yamazaki}
  - resolve: all
  - always: [{card: Brothers Yamazaki, count: 1}, {card: Brothers Yamazaki, zone: graveyard, count: 2}]
---
name: A copy that keeps its other abilities keeps the legend rule away
rules: ["707.9a", "704.5j"]
players:
  A:
    mana: "{U}{U}{U}{U}"
    battlefield: ["Isamaru, Hound of Konda"]
    hand: [{card: Sakashima of a Thousand Faces, id: sakashima}]
  B: {}
script:
  - {cast: sakashima}
  - resolve: all
  - possibly: [{card: "Isamaru, Hound of Konda", count: 2}]
  - never: [{zone: graveyard}]
---
name: Your commanders count wherever they are, and an opponent's doesn't
rules: ["903.3"]
rulings: [f392fb6539]
players:
  A:
    mana: "{G}{G}{G}"
    battlefield: [Cactus Preserve]
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
    graveyard: [{card: Brothers Yamazaki, commander: true}]
  B: {command: [{card: "Ultima, Origin of Oblivion", commander: true}]}
script:
  - {activate: Cactus Preserve, ability: 2}
  - resolve: all
  - always: [{card: Cactus Preserve, power: 3, has: [land, creature, reach]}]
---
name: A land that loses its land types and abilities has only the new ability
rules: ["305.7", "613.1f"]
rulings: [e46f004e18]
players:
  A: {battlefield: ["Ultima, Origin of Oblivion"]}
  B: {battlefield: [Forest]}
script:
  - attack: ["Ultima, Origin of Oblivion"]
  - resolve: all
  - always: [{card: Forest, could_produce: [C], has: [basic, land], lacks: [forest]}]
---
name: A mana trigger counts the other lands with the tapped land's name
rules: ["605.1b", "106.12a"]
players:
  A: {battlefield: ["Sasaya, Orochi Ascendant", 3 Forest, Mountain], hand: [7 Plains]}
  B: {battlefield: [Forest]}
script:
  - {activate: "Sasaya, Orochi Ascendant"}
  - resolve: all
  - {activate: Mountain}
  - always: [{player: A, mana: "{R}"}]
  - {activate: Forest, by: A}
  - always: [{player: A, mana: "{R}{G}{G}{G}"}]
  - always: [{player: A, can_make: "{R}{G}{G}{G}{G}{G}{G}{G}{G}{G}"}]
  - never: [{player: A, can_make: "{11}"}]
---
name: Each additional mana may be of either type that the land produced
rules: ["605.1b"]
players:
  A: {battlefield: ["Sasaya, Orochi Ascendant", 3 Gruul Turf], hand: [7 Plains]}
  B: {}
script:
  - {activate: "Sasaya, Orochi Ascendant"}
  - resolve: all
  - {activate: Gruul Turf}
  - outcomes: 3
  - possibly: [{player: A, mana: "{R}{R}{G}{G}"}]
---
name: Only the white mana of that one Plains becomes colorless
rules: ["106.12b"]
rulings: [2d7c4e9406]
players:
  A: {battlefield: [Quarum Trench Gnomes]}
  B: {battlefield: [Tundra, Plains]}
script:
  - {activate: Quarum Trench Gnomes, targets: [Tundra]}
  - until: {turn: 2, step: main1}
  - always: [{player: B, can_make: "{C}{W}"}, {player: B, can_make: "{U}{W}"}]
  - never: [{player: B, can_make: "{W}{W}"}]
  - never: [{player: B, can_make: "{C}{C}"}]
---
name: With an odd number of permanents, Mountains make more
rules: ["605.1b", "608.2h"]
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Chaos Moon, Mountain, Hill Giant]}
  B: {}
script:
  - until: main1
  - {activate: Mountain}
  - always: [{player: A, mana: "{R}{R}"}, {card: Hill Giant, power: 4}]
---
name: With an even number of permanents, Mountains make colorless mana
rules: ["106.12b", "608.2h"]
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Chaos Moon, Mountain, Hill Giant]}
  B: {battlefield: [Island]}
script:
  - until: main1
  - {activate: Mountain}
  - always: [{player: A, mana: "{C}"}, {card: Hill Giant, power: 2}]
---
name: Only those who tapped a land for mana sacrifice one, and only a Plains hurts
rules: ["106.12a"]
players:
  A: {battlefield: [Desolation, Plains]}
  B: {battlefield: [Island]}
  C: {battlefield: [Plains, Sol Ring]}
script:
  - {activate: Plains, by: A}
  - {activate: Island}
  - {activate: Sol Ring}
  - until: end
  - resolve: all
  - always:
      - {zone: graveyard, count: 2}
      - {card: Plains, controller: C}
      - {player: A, life: 18}
      - {player: B, life: 20}
      - {player: C, life: 20}
---
name: A trigger that uses the stack remembers the color of the mana
rules: ["106.12a"]
rulings: [5d41c5618e]
players:
  A:
    battlefield:
      - {card: Gruul Turf, id: turf}
      - {card: C.A.M.P., attached_to: turf}
      - Grizzly Bears
      - Savannah Lions
  B: {}
script:
  - {activate: turf}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Grizzly Bears, power: 3}, {token: true, count: 1}]
  - never: [{card: Savannah Lions, power: 3}, {token: true}]
---
name: If one of the opponent's creatures attacks, all that can must
rules: ["508.1d"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, Wall of Stone, {card: Gray Ogre, tapped: true}]}
  B: {battlefield: ["War's Toll"]}
script:
  - always:
      - legal: {attack: []}
      - legal: {attack: [Grizzly Bears, Hill Giant]}
      - illegal: {attack: [Grizzly Bears]}
---
name: A creature that must attack takes the others with it
rules: ["508.1d"]
players:
  A: {battlefield: [Juggernaut, Grizzly Bears, Hill Giant]}
  B: {battlefield: ["War's Toll"]}
script:
  - always:
      - illegal: {attack: []}
      - illegal: {attack: [Juggernaut, Hill Giant]}
      - legal: {attack: [Juggernaut, Grizzly Bears, Hill Giant]}
---
name: An effect on opponents' attacks leaves its controller's alone
rules: ["508.1d"]
players:
  A: {battlefield: ["War's Toll", Grizzly Bears, Hill Giant, Ekundu Cyclops]}
  B: {}
script:
  - always:
      - legal: {attack: [Ekundu Cyclops]}
      - legal: {attack: [Ekundu Cyclops, Hill Giant]}
      - illegal: {attack: [Hill Giant]}
---
name: The copy of a permanent spell keeps its haste on the battlefield, and the original has none
rules: ["400.7a", "707.10f"]
players:
  A:
    mana: "{W}"
    battlefield: [Spider-Verse]
    command: [{card: Savannah Lions, commander: true}]
  B: {}
script:
  - {cast: Savannah Lions}
  - resolve: all
  - possibly: [{card: Savannah Lions, token: true, has: [haste]}]
  - never: [{token: true, lacks: [haste]}]
  - never: [{card: Savannah Lions, token: false, has: [haste]}]
---
name: Myriad doesn't exile the tokens that its controller's triggers can't, but a spell does
rules: ["101.2", "702.116a"]
rulings: [9785ed541e]
players:
  A: {battlefield: ["The Master, Multiplied", Plains], hand: [Swords to Plowshares]}
  B: {}
  C: {}
script:
  - attack: [{creature: "The Master, Multiplied", defender: B}]
  - resolve: all
  - given: [{token: true}]
  - until: main2
  - always: [{card: "The Master, Multiplied", count: 2}]
  - {cast: Swords to Plowshares, targets: [{token: true}]}
  - resolve: all
  - always: [{card: "The Master, Multiplied", count: 1}]
---
name: A trigger's restricted mana pays for cumulative upkeep, and more from a snow Island
rules: ["106.6", "605.1b", "702.24a"]
turn: {number: 3, step: untap}
players:
  A: {battlefield: [{card: Snowfall, counters: {age: 2}}, Snow-Covered Island]}
  B: {}
script:
  - until: upkeep
  - resolve: all
  - possibly: [{card: Snowfall, counters: {age: 3}}, {card: Snow-Covered Island, tapped: true}]
  - outcomes: 2
---
name: A plain Island's additional mana is one, too little for three age counters
rules: ["106.6", "605.1b"]
turn: {number: 3, step: untap}
players:
  A: {battlefield: [{card: Snowfall, counters: {age: 2}}, Island]}
  B: {}
script:
  - until: upkeep
  - resolve: all
  - always: [{card: Snowfall, zone: graveyard}]
---
name: A trigger's restricted mana is optional, and pays for no spell
rules: ["106.6", "605.1b"]
players:
  A: {battlefield: [Snowfall, 2 Island], hand: [Merfolk of the Pearl Trident, Coral Merfolk, Wind Drake]}
  B: {}
script:
  - always: [{legal: {cast: Coral Merfolk}}, {illegal: {cast: Wind Drake}}]
  - {cast: Merfolk of the Pearl Trident}
  - outcomes: 2
  - resolve: all
  - {activate: Island}
  - outcomes: 3
  - possibly: [{player: A, mana: "{U}{U}{U}"}]
  - always: [{illegal: {cast: Coral Merfolk}}]
---
name: Other players' lands may be tapped for mana, which pays only for spells
rules: ["106.6", "602.2"]
players:
  A: {mana: "{U}{U}", battlefield: [Shivan Dragon], hand: [Piracy, Shock, Grizzly Bears]}
  B: {battlefield: [Mountain, Taiga, Llanowar Elves], hand: [Lightning Bolt]}
script:
  - always: [{illegal: {cast: Shock}}, {illegal: {activate: Mountain, by: A}}]
  - cast: Piracy
  - resolve: all
  - always:
      - legal: {cast: Grizzly Bears}
      - legal: {cast: Lightning Bolt}
      - illegal: {activate: Shivan Dragon}
      - illegal: {activate: Llanowar Elves, by: A}
  - {activate: Mountain, by: A}
  - always: [{card: Mountain, tapped: true}, {player: A, mana: "{R}"}, {illegal: {activate: Shivan Dragon}}]
  - cast: Grizzly Bears
  - always: [{card: Taiga, tapped: true}, {player: A, mana: ""}, {player: B, mana: ""}]
  - until: {turn: 2, step: upkeep}
  - always: [{illegal: {cast: Shock}}]
---
name: A mana trigger with "while" adds mana only while that holds
rules: [605.1b, "603.2"]
players:
  A: {battlefield: [Regal Behemoth, Forest]}
  B: {battlefield: [Regal Behemoth, Forest], designations: [monarch]}
script:
  - always: [{player: B, can_make: "{G}{U}"}]
  - never: [{player: A, can_make: "{G}{G}"}]
---
name: A mana trigger's intervening "if" is tested
rules: [605.1b, "603.4"]
players:
  A: {battlefield: [Barbflare Gremlin, 2 Mountain]}
  B: {}
script:
  - activate: Mountain
  - always: [{player: A, mana: "{R}", life: 20}]
  - attack: [Barbflare Gremlin]
  - activate: Mountain
  - always: [{player: A, mana: "{R}{R}", life: 19}]
