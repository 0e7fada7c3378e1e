# State-based actions (104, 704).
name: A game ends at 0 life, with spells still on the stack
rules: ["704.5a", "104.2a"]
players:
  A: {mana: "{R}", hand: [Lightning Bolt], life: 2}
  B: {mana: "{R}", hand: [Shock], life: 3}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Shock, by: B, targets: [A]}
  - resolve: all
  - always: [{player: A, lost: true}, {player: B, won: true, life: 3}]
---
name: Players who lose together draw
rules: ["104.4a", "704.3"]
players:
  A: {mana: "{R}{R}", hand: [Flame Rift], life: 4}
  B: {life: 3}
script:
  - cast: Flame Rift
  - resolve: all
  - never: [{player: A, won: true}]
  - never: [{player: B, won: true}]
  - always: [{player: A, life: 0}, {player: B, life: -1}]
---
name: Nothing is checked in the middle of a resolution
rules: ["704.4"]
players:
  A: {mana: "{R}{W}", hand: [Lightning Helix], life: 2}
  B: {}
script:
  - {cast: Lightning Helix, targets: [A]}
  - resolve: all
  - always: [{player: A, life: 2, lost: false}]
---
name: Drawing the last card is safe, and one more is not
rules: ["704.5b"]
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}", hand: [2 Divination], library: [2 Forest]}
  B: {}
script:
  - cast: Divination
  - resolve: all
  - always: [{player: A, lost: false}]
  - cast: Divination
  - resolve: all
  - always: [{player: A, lost: true}]
---
name: The tenth poison counter loses the game
rules: ["704.5c"]
players:
  A: {battlefield: [Glistener Elf]}
  B: {counters: {poison: 9}}
script:
  - always: [{player: B, lost: false}]
  - attack: [Glistener Elf]
  - until: {step: damage}
  - always: [{player: B, lost: true, life: 20}]
---
name: Indestructible survives damage but not a toughness of 0
rules: ["704.5f", "704.5g", "702.12b"]
players:
  A: {mana: "{R}{B}", hand: [Shock, Disfigure]}
  B: {battlefield: [Darksteel Myr]}
script:
  - {cast: Shock, targets: [Darksteel Myr]}
  - resolve: all
  - always: [{card: Darksteel Myr, damage: 2}]
  - {cast: Disfigure, targets: [Darksteel Myr]}
  - resolve: all
  - always: [{card: Darksteel Myr, zone: graveyard}]
---
name: One death makes old damage lethal to another creature
rules: ["704.3", "704.5g"]
players:
  A: {mana: "{R}{R}", hand: [Pyroclasm]}
  B: {battlefield: [Goblin Chieftain, {card: Goblin Roughrider, id: rider}]}
script:
  - cast: Pyroclasm
  - resolve: top
  - always: [{card: Goblin Chieftain, zone: graveyard}, {id: rider, zone: graveyard}]
---
name: The legend rule counts each player separately
rules: ["704.5j"]
players:
  A: {battlefield: ["Isamaru, Hound of Konda"]}
  B: {battlefield: ["Isamaru, Hound of Konda"]}
script:
  - outcomes: 1
  - always: [{card: "Isamaru, Hound of Konda", count: 2}]
---
name: Stealing a second copy of a legend forces a choice
rules: ["704.5j"]
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", id: mine}], mana: "{R}{R}{R}", hand: [Act of Treason]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", id: theirs}]}
script:
  - {cast: Act of Treason, targets: [theirs]}
  - resolve: all
  - outcomes: 2
  - always: [{card: "Isamaru, Hound of Konda", count: 1}]
  - possibly: [{id: theirs, zone: graveyard, owner: B}]
---
name: An Aura falls off a permanent that stops being a creature, and Equipment stays in play
rules: ["704.5m", "704.5n"]
players:
  A: {battlefield: [Mutavault, Bonesplitter], mana: "{W}{W}{W}", hand: [Holy Strength]}
  B: {}
script:
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - {activate: Bonesplitter, targets: [Mutavault]}
  - resolve: all
  - {cast: Holy Strength, targets: [Mutavault]}
  - resolve: all
  - always: [{card: Mutavault, power: 5, toughness: 4}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Holy Strength, zone: graveyard}, {card: Bonesplitter}]
  - never: [{card: Bonesplitter, attached_to: Mutavault}]
---
name: Protection sheds an Aura of that colour
rules: ["704.5m", "702.16c"]
players:
  A: {battlefield: [{card: Black Knight, id: knight}, {card: Unholy Strength, attached_to: knight}]}
  B: {battlefield: [{card: Pacifism, attached_to: knight}]}
script:
  - always: [{card: Pacifism, zone: graveyard, owner: B}, {id: knight, power: 4, toughness: 3}]
---
name: Opposite counters cancel in pairs
rules: ["704.5q"]
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}], mana: "{B}", hand: [Scar]}
  B: {}
script:
  - {cast: Scar, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, toughness: 3, counters: {"+1/+1": 1, "-1/-1": 0}}]
---
name: A creature that dies with both kinds of counter had both
rules: ["704.8", "702.93a"]
cards:
  - name: Double Scar
    cost: "{B}"
    type: Instant
    text: "Put two -1/-1 counters on target creature."
players:
  A: {battlefield: [{card: Young Wolf, counters: {"+1/+1": 1}}], mana: "{B}", hand: [Double Scar]}
  B: {}
script:
  - {cast: Double Scar, targets: [Young Wolf]}
  - resolve: all
  - always: [{card: Young Wolf, zone: graveyard}]
---
name: Cancelling its counter lets persist work again
rules: ["704.5q", "702.79a"]
players:
  A:
    battlefield: [{card: Kitchen Finks, counters: {"-1/-1": 1}}]
    mana: "{G}{R}"
    hand: [Battlegrowth, Lightning Bolt]
  B: {}
script:
  - {cast: Battlegrowth, targets: [Kitchen Finks]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Kitchen Finks]}
  - resolve: all
  - always: [{card: Kitchen Finks, power: 2, toughness: 1}, {player: A, life: 22}]
---
name: A curse leaves with the player that it enchants
rules: [704.5m, 800.4a]
players:
  A: {battlefield: [Mountain, {card: Curse of Exhaustion, attached_to: B}], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{card: Curse of Exhaustion, zone: graveyard}]
---
name: Life that is gained as a creature dies in combat keeps its controller alive
rules: [704.3, 120.3f]
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {life: 2, battlefield: [Vampire Nighthawk]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: [{creature: Vampire Nighthawk, attacker: Hill Giant}]
  - until: end
  - always: [{player: B, life: 2, lost: false}]
---
name: A damaged creature dies once its lord has
rules: [704.3]
players:
  A: {battlefield: [Elvish Archdruid, {card: Llanowar Elves, damage: 1}, Mountain], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Elvish Archdruid]}
  - resolve: all
  - always: [{card: Llanowar Elves, zone: graveyard}]
---
name: Mirror Box spares only its controller, and only while it stays
rules: [704.5j]
rulings: ["75720cace9"]
players:
  A: {battlefield: [Mirror Box, 2 Oath of Jace]}
  B: {battlefield: [2 Oath of Jace, 2 Forest], hand: [Naturalize]}
script:
  - always: [{card: Oath of Jace, controller: A, count: 2}, {card: Oath of Jace, controller: B, count: 1}]
  - {cast: Naturalize, targets: [Mirror Box]}
  - resolve: all
  - always: [{card: Oath of Jace, controller: A, count: 1}]
---
name: Under Mirror Gallery both Oaths stay, and each scries
rules: [704.5j]
turn: {step: untap}
players: {A: {battlefield: [2 Oath of Jace, Jace Beleren, Flamespeaker Adept]}, B: {battlefield: [Mirror Gallery]}}
script:
  - until: {step: upkeep}
  - resolve: all
  - always: [{card: Flamespeaker Adept, power: 6}]
---
name: A second Oath of Chandra deals its damage whichever stays
rules: [704.5j]
players:
  A: {battlefield: [{card: Oath of Chandra, id: old}, Oath of Gideon, 2 Mountain], hand: [{card: Oath of Chandra, id: new}]}
  B: {battlefield: [Hill Giant, Oath of Chandra]}
script:
  - cast: new
  - resolve: all
  - outcomes: 2
  - always: [{card: Hill Giant, zone: graveyard}, {card: Oath of Chandra, count: 2}, {card: Oath of Gideon}]
---
name: A clone of a legend has its enters trigger, and one dies
rules: [704.5j, "707.5"]
players: {A: {mana: "{U}{U}{U}{U}", hand: [Clone], battlefield: ["Venser, Shaper Savant", Blood Artist]}, B: {battlefield: [Forest]}}
script:
  - cast: Clone
  - resolve: all
  - possibly: [{card: Forest, zone: hand}, {card: Clone, zone: graveyard}, {player: B, life: 19}]
  - never: [{card: "Venser, Shaper Savant", count: 2}]
---
name: Two legends see each other die
rules: [704.5j, 603.10a]
players: {A: {mana: "{B}{B}{B}{B}{B}{B}", hand: ["Kokusho, the Evening Star"], battlefield: ["Kokusho, the Evening Star", Teysa Karlov]}, B: {}}
script: [{cast: "Kokusho, the Evening Star"}, {resolve: all}, {always: [{player: B, life: 10}, {player: A, life: 30}]}]
---
name: Tarmogoyf survives the Bolt that grows it
rules: ["704.3"]
players: {A: {mana: "{R}", hand: [Lightning Bolt], graveyard: [Forest, Divination]}, B: {battlefield: [Tarmogoyf]}}
script: [{cast: Lightning Bolt, targets: [Tarmogoyf]}, {resolve: all}, {always: [{card: Tarmogoyf, toughness: 4, damage: 3}]}]
---
name: Stage copies Depths
rules: [704.5j, "603.8"]
players: {A: {battlefield: [{card: "Thespian's Stage", id: s}, {card: Dark Depths, id: d, counters: {ice: 10}}, 2 Forest]}, B: {}}
script: [{activate: s, ability: 2, targets: [d]}, {resolve: all}, {outcomes: 2}, {possibly: [{token: true, power: 20}, {id: s, zone: graveyard}]}, {never: [{token: true}, {id: d}]}]
---
name: Undying sees counters that would have cancelled
rules: [704.5q, "704.8"]
players: {A: {battlefield: [{card: Young Wolf, counters: {"+1/+1": 1}}], mana: "{B}{B}{B}{B}", hand: ["Black Sun's Zenith"]}, B: {}}
script: [{cast: "Black Sun's Zenith", x: 2}, {resolve: all}, {always: [{card: Young Wolf, zone: graveyard}]}]
---
name: A painland can take a player to 0 as they pay
rules: ["704.3"]
players: {A: {life: 1, battlefield: [Shivan Reef], hand: [Shock]}, B: {life: 2}}
script: [{cast: Shock, targets: [B]}, {always: [{player: A, lost: true}]}]
