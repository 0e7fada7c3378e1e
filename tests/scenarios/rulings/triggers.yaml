# Abilities that trigger, and what they see.
name: Landfall sees a land that a spell puts in
rulings: [0908c1909c]
players:
  A: {battlefield: [Steppe Lynx], library: [Forest], hand: [Plains, Rampant Growth], mana: "{G}{G}"}
  B: {}
script:
  - {play: Plains}
  - resolve: all
  - {cast: Rampant Growth}
  - resolve: all
  - given: [{card: Forest}]
  - always: [{card: Steppe Lynx, power: 4, toughness: 5}]
---
name: Becoming a land isn't landfall
rulings: [7ab9e10f39]
players:
  A: {battlefield: [Steppe Lynx, Grizzly Bears], hand: [Song of the Dryads], mana: "{G}{G}{G}"}
  B: {}
script:
  - {cast: Song of the Dryads, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [land]}, {card: Steppe Lynx, power: 0, toughness: 1}]
---
name: Landfall triggers go in any order
rulings: [6ea84d353a]
players:
  A: {battlefield: [Steppe Lynx, Grazing Gladehart], hand: [Plains]}
  B: {}
script:
  - {play: Plains}
  - resolve: top
  - possibly: [{card: Steppe Lynx, power: 2, toughness: 3}, {player: A, life: 20}]
  - possibly: [{card: Steppe Lynx, power: 0, toughness: 1}, {player: A, life: 22}]
---
name: Heroic triggers once, above its spell
rulings: [9f2274a5fb, f474d28a38]
players:
  A: {battlefield: [Triton Fortune Hunter], hand: [Seeds of Strength], mana: "{W}{G}"}
  B: {}
script:
  - {cast: Seeds of Strength, targets: [Triton Fortune Hunter, Triton Fortune Hunter, Triton Fortune Hunter]}
  - resolve: top
  - always: [{zone: hand, owner: A, count: 1}, {card: Triton Fortune Hunter, power: 2, toughness: 2}]
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}, {card: Triton Fortune Hunter, power: 5, toughness: 5}]
---
name: A copy doesn't trigger heroic
rulings: [78a0bb0317]
players:
  A: {battlefield: [Triton Fortune Hunter], hand: [Giant Growth, Twincast], mana: "{U}{U}{G}"}
  B: {}
script:
  - {cast: Giant Growth, targets: [Triton Fortune Hunter]}
  - {cast: Twincast, targets: [Giant Growth]}
  - resolve: all
  - always: [{card: Triton Fortune Hunter, power: 8, toughness: 8}, {zone: hand, owner: A, count: 1}]
---
name: Prowess resolves first, whatever happens to its spell
rulings: [879ae096f1, e0e5b3f934]
players:
  A: {battlefield: [Monastery Swiftspear], hand: [Shock], mana: "{R}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Counterspell, targets: [Shock], by: B}
  - resolve: all
  - always: [{card: Monastery Swiftspear, power: 2, toughness: 3}, {player: B, life: 20}]
---
name: Artifact creatures and lands don't trigger prowess
rulings: [b1b55aa54c, c5927a7252]
players:
  A: {battlefield: [Jeskai Student], hand: [Plains, Memnite, Bonesplitter], mana: "{W}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {play: Plains}
  - {cast: Memnite}
  - resolve: all
  - always: [{card: Jeskai Student, power: 1, toughness: 3}]
  - {cast: Bonesplitter}
  - {cast: Counterspell, targets: [Bonesplitter], by: B}
  - resolve: all
  - always: [{card: Jeskai Student, power: 2, toughness: 4}]
---
name: A spell of two types triggers prowess once
rulings: [867cc33aa6]
players:
  A: {battlefield: [Lotus Path Djinn], hand: [Tarfire], mana: "{R}"}
  B: {}
script:
  - {cast: Tarfire, targets: [B]}
  - resolve: all
  - always: [{card: Lotus Path Djinn, power: 3, toughness: 4}]
---
name: An enchantment creature triggers constellation
rulings: ["73e8819765"]
players:
  A: {battlefield: [Nexus Wardens], graveyard: [Nyxborn Wolf], hand: [Zombify], mana: "{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Zombify}
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: An Aura that loses its target triggers no constellation
rulings: [f677e3f2c0]
players:
  A: {battlefield: [Nexus Wardens, Grizzly Bears], hand: [Holy Strength], mana: "{W}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Holy Strength, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{player: A, life: 20}, {card: Holy Strength, zone: graveyard}]
---
name: A bestow spell that loses its target still triggers constellation
rulings: [d41d18145c]
players:
  A: {battlefield: [Eidolon of Blossoms, Grizzly Bears], hand: [Nyxborn Wolf], mana: "{G}{G}{G}{G}{G}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Nyxborn Wolf, using: [bestow], targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A legendary artifact is historic once, and a reanimated card isn't cast
rulings: [e9c1a500b1, 149730691f]
players:
  A:
    battlefield: [Artificer's Assistant]
    graveyard: ["Isamaru, Hound of Konda"]
    hand: [Zombify, Planar Bridge]
    mana: "{B}{B}{B}{B}{B}{B}{B}{B}{B}{B}"
  B: {}
script:
  - {cast: Zombify}
  - resolve: top
  - always: [{zone: stack, count: 0}]
  - {cast: Planar Bridge}
  - always: [{zone: stack, count: 2}]
---
name: Cycling is an ability, not a spell
rulings: [72cbea42e8]
players:
  A: {hand: [Hundroog], mana: "{W}{W}{W}"}
  B: {hand: [Stifle, Counterspell], mana: "{U}{U}{U}"}
script:
  - {activate: Hundroog}
  - always: [{illegal: {cast: Counterspell, by: B}}]
  - {cast: Stifle, by: B}
  - resolve: all
  - always: [{card: Hundroog, zone: graveyard}, {zone: hand, owner: A, count: 0}]
---
name: A cycling trigger resolves before the draw
rulings: [30e74d346b]
players:
  A: {hand: [Gempalm Strider], battlefield: [{card: Llanowar Elves, tapped: true}], mana: "{G}{G}{G}{G}"}
  B: {}
script:
  - {activate: Gempalm Strider}
  - resolve: top
  - always: [{card: Llanowar Elves, power: 3, toughness: 3}, {zone: hand, owner: A, count: 0}]
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: Countering a cycling trigger leaves the draw
rulings: [f8e8c84fe4]
players:
  A: {hand: [Gempalm Strider], battlefield: [{card: Llanowar Elves, tapped: true}], mana: "{G}{G}{G}{G}"}
  B: {hand: [Stifle], mana: "{U}"}
script:
  - {activate: Gempalm Strider}
  - {cast: Stifle, by: B}
  - resolve: all
  - possibly: [{card: Llanowar Elves, power: 1, toughness: 1}, {zone: hand, owner: A, count: 1}]
  - never: [{card: Llanowar Elves, power: 1, toughness: 1}, {zone: hand, owner: A, count: 0}]
---
name: Typecycling searches, draws nothing, and is cycling
rulings: [33404617ec, 372c3d41da]
players:
  A: {hand: [Lórien Revealed], battlefield: [Prickly Marmoset], library: [Forest, Watery Grave], mana: "{W}"}
  B: {}
script:
  - {activate: Lórien Revealed}
  - resolve: all
  - always: [{card: Forest, zone: library}, {card: Prickly Marmoset, power: 4, toughness: 3}]
  - possibly: [{card: Watery Grave, zone: hand}]
---
name: Cycling triggers a cycle-or-discard ability once
rulings: [915194de67]
players:
  A: {battlefield: [Hekma Sentinels], hand: [Hundroog], mana: "{W}{W}{W}"}
  B: {}
script:
  - {activate: Hundroog}
  - resolve: all
  - always: [{card: Hekma Sentinels, power: 3, toughness: 4}]
---
name: A discard in cleanup triggers, and gives priority
rulings: [09edc668d7]
players:
  A: {battlefield: [Hekma Sentinels], hand: [8 Forest]}
  B: {}
script:
  - until: cleanup
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Hekma Sentinels, power: 3, toughness: 4}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Hekma Sentinels, power: 2, toughness: 3}]
---
name: Channel discards as its cost
rulings: [bca6380683]
players:
  A: {hand: [Mnemonic Sphere], mana: "{U}"}
  B: {}
script:
  - {activate: Mnemonic Sphere}
  - always: [{card: Mnemonic Sphere, zone: graveyard}, {zone: hand, owner: A, count: 0}]
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: Inspired sees any untapping, but not entering
rulings: [a25a648b32, 83144e4b1c, e921838f5d]
players:
  A: {battlefield: [{card: Oreskos Sun Guide, tapped: true}], hand: [Burst of Energy, Cloudshift], mana: "{W}{W}"}
  B: {}
script:
  - {cast: Burst of Energy, targets: [Oreskos Sun Guide]}
  - resolve: all
  - always: [{player: A, life: 22}]
  - {cast: Cloudshift, targets: [Oreskos Sun Guide]}
  - resolve: all
  - always: [{player: A, life: 22}]
  - until: {turn: 3, step: main1}
  - attack: [Oreskos Sun Guide]
  - until: {turn: 5, step: upkeep}
  - always: [{zone: stack, count: 1}]
---
name: A token that left turns on revolt, once
rulings: [94a7960251, 45e549b859, 0a696b49f0]
players:
  A: {battlefield: [{count: 2, token: 1/1 white Soldier creature}], hand: [Hidden Herbalists], mana: "{G}{G}"}
  B: {hand: [Evacuation], mana: "{U}{U}{U}{U}{U}"}
script:
  - {cast: Evacuation, by: B}
  - resolve: all
  - {cast: Hidden Herbalists}
  - resolve: all
  - always: [{player: A, mana: "{G}{G}"}]
---
name: Revolt must hold as its creature enters, and energy isn't a permanent
rulings: [de6a03075f, 3a8ed92c89]
players:
  A: {battlefield: [Longtusk Cub], counters: {energy: 2}, hand: [Hidden Herbalists], mana: "{G}{G}"}
  B: {}
script:
  - {activate: Longtusk Cub}
  - resolve: all
  - {cast: Hidden Herbalists}
  - resolve: top
  - always: [{zone: stack, count: 0}]
---
name: A flurry creature counts itself as the first spell
rulings: [110f09f625]
players:
  A: {hand: [Poised Practitioner, Memnite], mana: "{W}{W}{W}"}
  B: {}
script:
  - {cast: Poised Practitioner}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - always: [{card: Poised Practitioner, counters: {"+1/+1": 1}}]
---
name: Celebration remembers permanents that have left
rulings: [64a2a83752, 6d1c38deb8, df02e487cd]
players:
  A: {battlefield: [Armory Mice], hand: [Memnite, Raise the Alarm], mana: "{W}{W}"}
  B: {hand: [Bile Blight], mana: "{B}{B}"}
script:
  - {cast: Memnite}
  - resolve: all
  - always: [{card: Armory Mice, power: 3, toughness: 1}]
  - {cast: Raise the Alarm}
  - resolve: all
  - always: [{card: Armory Mice, power: 3, toughness: 3}]
  - {cast: Bile Blight, targets: [{token: true}], by: B}
  - resolve: all
  - always: [{card: Armory Mice, power: 3, toughness: 3}, {token: true, count: 0}]
---
name: Rally sees each Ally that enters with it
rulings: [dac348fd8f]
players:
  A: {graveyard: [Chasm Guide, 2 Ondu War Cleric], hand: [Rise of the Dark Realms], mana: "{B}{B}{B}{B}{B}{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Rise of the Dark Realms}
  - resolve: top
  - always: [{zone: stack, count: 3}]
---
name: A creature can exploit itself
rulings: [e701fdac4a, fec6564989, e8a60c7a2b]
players:
  A: {hand: [Silumgar Butcher], mana: "{B}{B}{B}{B}{B}"}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Silumgar Butcher}
  - resolve: all
  - possibly: [{card: Silumgar Butcher, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
  - possibly: [{card: Silumgar Butcher}, {card: Hill Giant}]
  - never: [{card: Silumgar Butcher}, {card: Hill Giant, zone: graveyard}]
---
name: Exploit takes one creature
rulings: [b1db9725a9]
players:
  A: {battlefield: [2 Memnite], hand: [Silumgar Butcher], mana: "{B}{B}{B}{B}{B}"}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Silumgar Butcher}
  - resolve: top
  - resolve: top
  - possibly: [{card: Memnite, zone: graveyard, count: 1}]
  - never: [{card: Memnite, zone: graveyard, count: 2}]
---
name: A creature that has left exploits nothing
rulings: [73bb937d8b]
players:
  A: {battlefield: [Memnite], hand: [Silumgar Butcher], mana: "{B}{B}{B}{B}{B}"}
  B: {battlefield: [Hill Giant], hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Silumgar Butcher}
  - resolve: top
  - {cast: Unsummon, targets: [Silumgar Butcher], by: B}
  - resolve: all
  - always: [{card: Hill Giant, power: 3, toughness: 3}]
  - possibly: [{card: Memnite, zone: graveyard}]
---
name: Each ward must be paid
rulings: ["e50427e3e8"]
players:
  A: {battlefield: [Craw Wurm], hand: [Blinding Flare], mana: "{R}{R}{R}{R}{R}"}
  B: {battlefield: [2 Rimeshield Frost Giant]}
script:
  - {cast: Blinding Flare, targets: [Rimeshield Frost Giant, Rimeshield Frost Giant]}
  - always: [{zone: stack, count: 3}]
  - resolve: all
  - attack: [Craw Wurm]
  - always: [{legal: {block: [{creature: Rimeshield Frost Giant, attacker: Craw Wurm}]}}]
---
name: Too little evidence can't be collected
rulings: [5d8c6b6a50]
players:
  A: {graveyard: [Wind Drake], hand: [Murder], mana: "{B}{B}{B}"}
  B: {battlefield: [Axebane Ferox]}
script:
  - {cast: Murder, targets: [Axebane Ferox]}
  - resolve: all
  - always: [{card: Axebane Ferox}, {card: Wind Drake, zone: graveyard}]
---
name: An enchantment wakes even if the spell is countered
rulings: [8b79d771ce]
players:
  A: {battlefield: [Hidden Gibbons], hand: [Counterspell], mana: "{U}{U}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [A], by: B}
  - {cast: Counterspell, targets: [Shock]}
  - resolve: all
  - always: [{card: Hidden Gibbons, power: 4, toughness: 4}, {player: A, life: 20}]
---
name: An enchantment wakes before the creature spell resolves
rulings: [c3ec0c9ff9]
players:
  A: {hand: [Grizzly Bears], mana: "{G}{G}"}
  B: {battlefield: [Opal Caryatid]}
script:
  - {cast: Grizzly Bears}
  - resolve: top
  - always: [{card: Opal Caryatid, power: 2, toughness: 2}, {card: Grizzly Bears, zone: stack}]
---
name: A Wizard token's damage doesn't need its spell
rulings: [b51ef3e6da]
players:
  A: {hand: [Mysidian Elder, Reach Through Mists], mana: "{U}{R}{R}{R}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Mysidian Elder}
  - resolve: all
  - {cast: Reach Through Mists}
  - {cast: Counterspell, targets: [Reach Through Mists], by: B}
  - resolve: all
  - always: [{player: B, life: 19}]
---
name: A lone bounce land returns itself
rulings: [b53605cdb3]
players:
  A: {hand: [Gruul Turf]}
  B: {}
script:
  - {play: Gruul Turf}
  - resolve: all
  - always: [{card: Gruul Turf, zone: hand}]
---
name: Gating chooses on resolving, without a target
rulings: [a21cf40980]
players:
  A: {battlefield: [Elvish Lookout], hand: [Horned Kavu], mana: "{R}{G}"}
  B: {}
script:
  - {cast: Horned Kavu}
  - resolve: top
  - outcomes: 1
  - resolve: all
  - possibly: [{card: Elvish Lookout, zone: hand}]
  - possibly: [{card: Horned Kavu, zone: hand}]
---
name: An Ally enters bare and grows by its trigger
rulings: [e8b7e1f78d]
players:
  A: {hand: [Umara Raptor], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Umara Raptor}
  - resolve: top
  - always: [{card: Umara Raptor, power: 1, toughness: 1}]
  - resolve: all
  - possibly: [{card: Umara Raptor, power: 2, toughness: 2}]
---
name: Mana from a death trigger must be added, and drains
rulings: [a9c32c3fc1]
players:
  A: {battlefield: [Myr Moonvessel]}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [Myr Moonvessel], by: B}
  - resolve: all
  - always: [{player: A, mana: "{C}"}]
  - until: main2
  - always: [{player: A, mana: ""}]
---
name: A creature's price can be paid after it has left
rulings: [5e74f2698a]
players:
  A: {hand: [Forest, Fallow Wurm], mana: "{G}{G}{G}"}
  B: {hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Fallow Wurm}
  - resolve: top
  - {cast: Unsummon, targets: [Fallow Wurm], by: B}
  - resolve: all
  - possibly: [{card: Forest, zone: graveyard}]
  - possibly: [{card: Forest, zone: hand}]
---
name: Split second allows mana abilities and turning face up
rulings: [bfd4a3ed80, d732fa79fd]
players:
  A: {hand: [Sudden Death], mana: "{B}{B}{B}"}
  B:
    battlefield: [{card: War Behemoth, face_down: true, id: it}, Forest, Prodigal Pyromancer]
    mana: "{W}{W}{W}{W}{W}"
script:
  - {cast: Sudden Death, targets: [it]}
  - always: [{illegal: {activate: Prodigal Pyromancer, by: B}}, {legal: {activate: Forest, by: B}}]
  - {special: it, by: B}
  - resolve: all
  - always: [{card: War Behemoth, power: -1, toughness: 2}]
---
name: Split second ends as its spell resolves, and leaves the stack beneath alone
rulings: [ccedcf8363, cf1bca7f3b]
players:
  A: {hand: [Shock, Sudden Death], mana: "{B}{B}{B}{R}"}
  B: {battlefield: [Grizzly Bears], hand: [Reach Through Mists], mana: "{U}"}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Sudden Death, targets: [Grizzly Bears]}
  - always: [{illegal: {cast: Reach Through Mists, by: B}}]
  - resolve: top
  - always: [{legal: {cast: Reach Through Mists, by: B}}]
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: Split second allows triggers
rulings: [42c9b3d8af]
players:
  A: {battlefield: [Jeskai Student], hand: [Sudden Death], mana: "{B}{B}{B}"}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Sudden Death, targets: [Hill Giant]}
  - resolve: top
  - always: [{card: Jeskai Student, power: 2, toughness: 4}, {card: Sudden Death, zone: stack}]
---
name: A trigger can't cast a spell under split second
rulings: [c7255cd5b7]
players:
  A: {battlefield: [Whirlwind of Thought], library: [Zephyrim], mana: "{W}{W}{B}{B}{B}", hand: [Sudden Death]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Sudden Death, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Zephyrim, zone: hand}, {card: Hill Giant, zone: graveyard}]
