# The examples in section 702 of the Comprehensive Rules, retold.
name: A granted scavenge costs the card's mana cost, and its exile
rules: ["702.1a"]
source: example 1 of 702.1a
players:
  A: {mana: "{G}{G}", battlefield: [{card: "Varolz, the Scar-Striped", id: troll}], graveyard: [Grizzly Bears, Hill Giant]}
  B: {}
script:
  - always: [{illegal: {activate: Hill Giant}}]
  - activate: Grizzly Bears
  - always: [{card: Grizzly Bears, zone: exile}, {player: A, mana: ""}]
  - resolve: all
  - always: [{id: troll, counters: {"+1/+1": 2}}]
---
name: A cost with a variable is read as the ability resolves
rules: ["702.1b"]
source: example 1 of 702.1b
cards:
  - name: Costly Hellion
    cost: "{0}"
    type: Creature — Hellion
    text: "At the beginning of your upkeep, sacrifice this creature unless you pay {X}, where X is your life total."
    power: 6
    toughness: 5
turn: {number: 3, step: untap}
players:
  A: {life: 4, battlefield: [Costly Hellion, 2 Mountain]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {step: upkeep}
  - {cast: Shock, targets: [A]}
  - resolve: all
  - possibly: [{card: Costly Hellion}, {card: Mountain, controller: A, tapped: true, count: 2}]
---
name: A granted flashback costs only the half that is cast
rules: ["702.1b"]
source: example 2 of 702.1b
players:
  A: {mana: "{R}{R}{R}{R}{R}{R}", hand: [Past in Flames], graveyard: [Fire // Ice]}
  B: {}
script:
  - cast: Past in Flames
  - resolve: all
  - always: [{cost: {cast: Fire}, is: "{1}{R}"}, {illegal: {cast: Ice}}]
  - {cast: Fire, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}, {card: Fire // Ice, zone: exile}]
---
name: Concerted Effort shares each kind of landwalk and protection
rules: ["702.1c"]
source: example 1 of 702.1c
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Concerted Effort, Bog Wraith, White Knight, Grizzly Bears]}
  B: {battlefield: [Hill Giant, 2 Swamp, Mountain], hand: [Doom Blade, Shock]}
script:
  - until: main1
  - always:
      - {card: Grizzly Bears, has: [first strike], lacks: [flying]}
      - illegal: {cast: Doom Blade, targets: [Grizzly Bears]}
      - legal: {cast: Shock, targets: [Grizzly Bears]}
  - attack: [Grizzly Bears]
  - always: [{illegal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}]
---
name: Landwalk doesn't cancel landwalk
rules: ["702.14d"]
source: example 1 of 702.14d
players:
  A: {battlefield: [{card: Shanodin Dryads, id: attacker}]}
  B: {battlefield: [Forest, {card: Shanodin Dryads, id: twin}, Grizzly Bears]}
script:
  - attack: [attacker]
  - always:
      - {illegal: {block: [{creature: twin, attacker: attacker}]}}
      - {illegal: {block: [{creature: Grizzly Bears, attacker: attacker}]}}
---
name: Two lifelinkers are two gains of life
rules: ["702.15e"]
source: example 1 of 702.15e
players:
  A: {battlefield: [Ajani's Pridemate, Child of Night, Trained Caracal]}
  B: {}
script:
  - attack: [Child of Night, Trained Caracal]
  - until: {step: main2}
  - always: [{card: Ajani's Pridemate, counters: {"+1/+1": 2}}, {player: A, life: 23}]
---
name: Another attacker's damage counts towards what a trampler must assign
rules: ["702.19b"]
source: example 1 of 702.19b
cards:
  - {name: Wide Guard, cost: "{0}", type: Creature — Soldier, power: 0, toughness: 2, text: Wide Guard can block an additional creature each combat.}
players:
  A: {battlefield: [Memnite, War Mammoth]}
  B: {battlefield: [Wide Guard]}
script:
  - attack: [Memnite, War Mammoth]
  - block: [{creature: Wide Guard, attacker: Memnite}, {creature: Wide Guard, attacker: War Mammoth}]
  - until: main2
  - always: [{card: Wide Guard, zone: graveyard}]
  - possibly: [{player: B, life: 18}]
  - never: [{player: B, life: 17}]
---
name: Trample assigns lethal damage without regard to protection
rules: ["702.19b"]
source: example 2 of 702.19b
cards:
  - name: Green Ward Ox
    cost: "{0}"
    type: Creature — Ox
    text: "Protection from green"
    power: 2
    toughness: 2
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [Green Ward Ox]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{creature: Green Ward Ox, attacker: Colossal Dreadmaw}]
  - until: {step: damage}
  - always: [{card: Green Ward Ox, damage: 0}]
  - possibly: [{player: B, life: 16}]
  - possibly: [{player: B, life: 20}]
  - never: [{player: B, life: 15}]
  - outcomes: 5
---
name: Another attacker's damage counts for trample over planeswalkers
rules: ["702.19c"]
source: example 1 of 702.19c
cards:
  - {name: Great Lizard, cost: "{0}", type: Creature — Dinosaur, power: 7, toughness: 7, text: Trample over planeswalkers}
players:
  A: {battlefield: [Memnite, Great Lizard]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Memnite, defender: Jace Beleren}, {creature: Great Lizard, defender: Jace Beleren}]
  - until: main2
  - always: [{card: Jace Beleren, zone: graveyard}]
  - possibly: [{player: B, life: 15}]
  - never: [{player: B, life: 14}]
---
name: Blocking the flier of a band blocks its swampwalker too
rules: ["702.22h"]
source: example 1 of 702.22h
players:
  A: {battlefield: [Mesa Pegasus, Bog Wraith]}
  B: {battlefield: [Swamp, Giant Spider]}
script:
  - attack: [Mesa Pegasus, Bog Wraith]
  - always: [{illegal: {block: [{creature: Giant Spider, attacker: Bog Wraith}]}}]
  - block: [{creature: Giant Spider, attacker: Mesa Pegasus}]
  - until: main2
  - possibly: [{player: B, life: 20}, {card: Giant Spider, zone: graveyard}]
  - never: [{player: B, life: 20}, {card: Giant Spider}]
---
name: Each age counter may be paid for in either colour
rules: ["702.24a"]
source: example 1 of 702.24a
turn: {number: 3, step: untap}
cards:
  - {name: Old Owl, cost: "{0}", type: Creature — Bird, power: 1, toughness: 1, text: "Cumulative upkeep {W} or {U}"}
players:
  A: {battlefield: [{card: Old Owl, counters: {age: 2}}, 3 Plains, 3 Island, Forest]}
  B: {}
script:
  - until: main1
  - outcomes: 5
  - given: [{card: Old Owl}]
  - always: [{tapped: true, count: 3}, {card: Forest, tapped: false}]
  - outcomes: 4
---
name: One creature can't pay for two age counters
rules: ["702.24a"]
source: example 2 of 702.24a
turn: {number: 3, step: untap}
players:
  A: {battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}, id: it}, Grizzly Bears]}
  B: {}
script:
  - until: main1
  - never: [{id: it}]
  - possibly: [{card: Grizzly Bears}]
---
name: Two cumulative upkeeps share their age counters
rules: ["702.24b"]
source: example 1 of 702.24b
cards:
  - name: Cold Upkeep
    cost: "{0}"
    type: Creature — Ox
    text: "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life."
    power: 2
    toughness: 2
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Cold Upkeep]}
  B: {}
script:
  - until: {step: upkeep}
  - resolve: all
  - given: [{card: Cold Upkeep}]
  - always: [{player: A, life: 17}, {card: Cold Upkeep, counters: {age: 2}}]
---
name: A phased-out creature isn't counted
rules: ["702.26b"]
source: example 1 of 702.26b
cards:
  - {name: Head Count, cost: "{0}", type: Sorcery, text: Draw a card for each creature you control.}
players:
  A: {battlefield: [2 Grizzly Bears, {card: Hill Giant, phased_out: true}], hand: [Head Count]}
  B: {}
script:
  - cast: Head Count
  - resolve: all
  - always: [{zone: hand, count: 2}]
---
name: A phased-out creature outlives a sweep
rules: ["702.26b"]
source: example 2 of 702.26b
players:
  A: {mana: "{W}{W}{W}{W}", battlefield: [Grizzly Bears, {card: Hill Giant, phased_out: true}], hand: [Day of Judgment]}
  B: {}
script:
  - cast: Day of Judgment
  - until: {turn: 3, step: upkeep}
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
name: Sunburst sets the number for modular
rules: ["702.44c"]
source: example 1 of 702.44c
players:
  A: {mana: "{W}{W}{U}{U}{C}{C}", battlefield: [Memnite], hand: [Arcbound Wanderer]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Arcbound Wanderer
  - resolve: all
  - always: [{card: Arcbound Wanderer, counters: {"+1/+1": 2}}]
  - {cast: Shock, targets: [Arcbound Wanderer]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Memnite, counters: {"+1/+1": 2}}]
---
name: A spliced card stays in hand, and can be cast afterwards
rules: ["702.47a"]
source: example 1 of 702.47a
players:
  A: {mana: "{U}{R}{R}{R}{R}", hand: [Reach Through Mists, Glacial Ray]}
  B: {}
script:
  - {cast: Reach Through Mists, using: [splice], targets: [B]}
  - resolve: all
  - always: [{card: Glacial Ray, zone: hand}, {player: B, life: 18}]
  - {cast: Glacial Ray, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}]
---
name: A blue spell with red text spliced on ignores protection from red
rules: ["702.47c"]
source: example 1 of 702.47c
players:
  A: {mana: "{U}{R}{R}", hand: [Reach Through Mists, Glacial Ray]}
  B: {battlefield: [Silver Knight]}
script:
  - always: [{illegal: {cast: Glacial Ray, targets: [Silver Knight]}}]
  - {cast: Reach Through Mists, using: [splice], targets: [Silver Knight]}
  - always: [{zone: stack, colors: [U]}]
  - resolve: all
  - always: [{card: Silver Knight, zone: graveyard}]
---
name: Convoke pays what is left after a discount
rules: ["702.51b"]
source: example 1 of 702.51b
players:
  A: {battlefield: [Heartless Summoning, 2 Grizzly Bears, 4 Hill Giant], hand: [Siege Wurm]}
  B: {}
script:
  - always: [{cost: {cast: Siege Wurm}, is: "{3}{G}{G}"}]
  - cast: Siege Wurm
  - always: [{card: Grizzly Bears, tapped: true, count: 2}, {card: Hill Giant, tapped: true, count: 3}]
---
name: An Aura isn't swapped for one that can't enchant its host
rules: ["702.65b"]
source: example 1 of 702.65b
players:
  A: {mana: "{U}{U}{U}", battlefield: [Grizzly Bears, Forest, {card: Arcanum Wings, attached_to: Grizzly Bears}], hand: [Wild Growth]}
  B: {}
script:
  - activate: Arcanum Wings
  - resolve: all
  - always: [{card: Arcanum Wings, attached_to: Grizzly Bears}, {card: Wild Growth, zone: hand}]
---
name: An Aura isn't swapped by a player who doesn't own it
rules: ["702.65b"]
source: example 2 of 702.65b
players:
  A:
    mana: "{U}{U}{U}{U}{U}{U}"
    battlefield:
      - Grizzly Bears
      - {card: Arcanum Wings, attached_to: Grizzly Bears, owner: B, id: theirs}
      - {card: Arcanum Wings, attached_to: Grizzly Bears, id: mine}
    hand: [Holy Strength]
  B: {}
script:
  - activate: theirs
  - resolve: all
  - always: [{id: theirs}, {card: Holy Strength, zone: hand}]
  - activate: mine
  - resolve: all
  - outcomes: 2
  - possibly: [{id: mine, zone: hand}, {card: Holy Strength, attached_to: Grizzly Bears}]
---
name: A ban on creature spells lets a bestowed one through
rules: ["702.103d"]
source: example 1 of 702.103d
cards:
  - {name: No Beasts, cost: "{0}", type: Enchantment, text: Players can't cast creature spells.}
players:
  A: {battlefield: [No Beasts, Grizzly Bears, 3 Mountain], hand: [Nyxborn Rollicker]}
  B: {}
script:
  - always: [{legal: {cast: Nyxborn Rollicker, using: [bestow]}}, {illegal: {cast: Nyxborn Rollicker, using: []}}]
---
name: Leave to cast creature spells doesn't cover bestowing
rules: ["702.103d"]
source: example 2 of 702.103d
players:
  A: {battlefield: [Garruk's Horde, 3 Mountain], library: [Nyxborn Rollicker, Forest]}
  B: {}
script:
  - always: [{illegal: {cast: Nyxborn Rollicker, using: [bestow]}}, {legal: {cast: Nyxborn Rollicker, using: []}}]
---
name: Two toxic abilities add up
rules: ["702.164b"]
source: example 1 of 702.164b
cards:
  - {name: Venom Rat, cost: "{0}", type: Creature — Rat, power: 1, toughness: 1, text: Toxic 2}
  - {name: More Venom, cost: "{0}", type: Instant, text: Target creature gains toxic 1 until end of turn.}
players:
  A: {battlefield: [Venom Rat], hand: [More Venom]}
  B: {}
script:
  - cast: More Venom
  - attack: [Venom Rat]
  - until: main2
  - always: [{player: B, life: 19, counters: {poison: 3}}]
---
name: A creature stations with its toughness when an effect says so
rules: ["702.184c"]
source: example 1 of 702.184c
players:
  A: {battlefield: [Tapestry Warden, {card: Wall of Stone, id: wall}, {card: Ship, id: ship}]}
  B: {}
cards:
  - {name: Ship, cost: "{0}", type: Artifact — Spacecraft, text: Station}
script:
  - activate: ship
  - resolve: all
  - given: [{id: wall, tapped: true}]
  - always: [{id: ship, counters: {charge: 8}}]
---
name: A used exhaust mana ability can't pay for another exhaust ability
rules: [702.177b]
source: example 1 of 702.177b
players:
  A: {mana: "{G}{G}{G}", battlefield: [Elvish Refueler, "Loot, the Pathfinder", Forest], hand: [Gray Ogre]}
  B: {}
script:
  - {activate: Elvish Refueler}
  - resolve: all
  - {activate: "Loot, the Pathfinder", ability: 1}
  - given: [{card: Forest, tapped: false}]
  - always: [{illegal: {activate: Elvish Refueler}}]
  - until: {turn: 3, step: main1}
  - always: [{legal: {cast: Gray Ogre}}, {illegal: {activate: Elvish Refueler}}]
  - {activate: "Loot, the Pathfinder", ability: 1}
  - always: [{illegal: {activate: Elvish Refueler}}]
