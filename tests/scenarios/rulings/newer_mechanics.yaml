# Amass, ninjutsu, mana spent, crimes, parties and extra triggers.
name: An Army enters as a 0/0 and then grows
rulings: [921a053292, d78e9d4cdf]
players:
  A: {battlefield: [Elemental Bond, Branching Evolution, Hardened Scales], hand: [Orcish Bowmasters], mana: "{B}{B}"}
  B: {}
script:
  - {cast: Orcish Bowmasters}
  - resolve: all
  - always: [{has: [Army, Orc], count: 1}, {zone: hand, owner: A, count: 0}]
---
name: Amassing picks one Army and gives it the type
rulings: [67a374d67a, 51db7c25d9]
players:
  A: {battlefield: [Dreadhorde Invasion, {token: 1/1 black Orc Army creature}, Mischievous Sneakling]}
  B: {}
script:
  - until: {turn: 3, step: draw}
  - always: [{token: true, count: 1}, {counters: {"+1/+1": 1}, count: 1}]
  - possibly: [{token: true, has: [Zombie, Orc], counters: {"+1/+1": 1}}]
  - possibly: [{token: true, lacks: [Zombie], counters: {"+1/+1": 0}}]
---
name: Magecraft counts each copy
rulings: [be6a31bb0b]
players:
  A: {battlefield: [Storm-Kiln Artist], hand: [2 Memnite, Grapeshot], mana: "{R}{R}"}
  B: {}
script:
  - {cast: Memnite}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - {cast: Grapeshot, targets: [B]}
  - resolve: all
  - always: [{has: [Treasure], count: 3}]
---
name: A copied card triggers magecraft only when it is cast
rulings: [e120a54fbe]
players:
  A:
    battlefield: [Storm-Kiln Artist, {card: Isochron Scepter, id: it}]
    exile: [{card: Shock, exiled_with: it}]
    mana: "{W}{W}"
  B: {}
script:
  - {activate: it}
  - resolve: all
  - possibly: [{has: [Treasure], count: 1}]
  - possibly: [{has: [Treasure], count: 0}]
  - never: [{has: [Treasure], count: 2}]
---
name: An extra trigger needs only the watcher to be yours
rulings: [6f45d1f56c]
turn: {player: B}
players:
  A: {battlefield: [Panharmonicon, Soul Warden]}
  B: {battlefield: [Soul Warden], hand: [Memnite]}
script:
  - {cast: Memnite, by: B}
  - resolve: all
  - always: [{player: A, life: 22}, {player: B, life: 21}]
---
name: Each extra trigger has its own target
rulings: [1ec3b5ea42, 0979cd26fa]
players:
  A: {battlefield: [Panharmonicon], hand: [Fiend Hunter], mana: "{W}{W}{W}"}
  B: {battlefield: [Grizzly Bears, Hill Giant], hand: [Murder], mana: "{B}{B}{B}"}
script:
  - {cast: Fiend Hunter}
  - resolve: all
  - given: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, zone: exile}]
  - {cast: Murder, targets: [Fiend Hunter], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears}, {card: Hill Giant}]
---
name: Firebending adds up, and its mana lasts through combat only
rulings: [2b9d00c0f4, 68a47ee3f6, 6fb5fc547e]
players:
  A: {battlefield: [2 Fire Nation Palace, Grizzly Bears], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - {activate: Fire Nation Palace, ability: 2, targets: [Grizzly Bears]}
  - {activate: Fire Nation Palace, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - attack: [Grizzly Bears]
  - until: end_combat
  - always: [{player: A, mana: "{R}{R}{R}{R}{R}{R}{R}{R}"}]
  - until: main2
  - always: [{player: A, mana: ""}]
---
name: A Powerstone pays for abilities and artifacts only
rulings: [d3ca85d16b, df69f68b1e]
players:
  A:
    battlefield: [Bonesplitter, Grizzly Bears, {card: Sky Skiff, id: it}]
    hand: [Cityscape Leveler, Burst of Energy, Forest, Flayer Husk, Grizzly Bears]
    mana: "{W}{W}{W}{W}{W}{W}{W}{W}{W}"
  B: {}
script:
  - {cast: Cityscape Leveler}
  - given: [{zone: stack, targets: [it]}]
  - resolve: all
  - {cast: Burst of Energy, targets: [{has: [Powerstone]}]}
  - resolve: all
  - always: [{legal: {activate: Bonesplitter}}, {legal: {cast: Flayer Husk}}]
  - {play: Forest}
  - always: [{illegal: {cast: Grizzly Bears}}]
---
name: A free converge spell has no colours
rulings: [fc8abf8322]
players:
  A: {battlefield: [Omniscience], hand: [Painful Truths]}
  B: {}
script:
  - {cast: Painful Truths}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 0}, {player: A, life: 20}]
---
name: A discount limits converge, and colourless is no colour
rulings: [38997c8b16, 68200d2c11]
players:
  A: {battlefield: [Helm of Awakening], mana: "{W}{U}{B}{C}", hand: [Painful Truths]}
  B: {}
script:
  - {cast: Painful Truths}
  - resolve: all
  - possibly: [{player: A, life: 18}]
  - possibly: [{player: A, life: 19}]
  - never: [{player: A, life: 17}]
---
name: Mana spent on a tax counts for converge
rulings: [a95c3d7846]
players:
  A: {battlefield: [Sphere of Resistance], mana: "{W}{U}", hand: [Prismatic Ending]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Prismatic Ending, x: 0, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}]
---
name: Ninjutsu waits for blockers
rulings: [ec3f111d42, 6995549f64]
players:
  A: {hand: [Fallen Shinobi], battlefield: [Grizzly Bears, Gleam of Battle, 3 Island, Swamp]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - always: [{illegal: {activate: Fallen Shinobi}}]
  - until: blockers
  - {activate: Fallen Shinobi}
  - resolve: all
  - always:
      - {card: Fallen Shinobi, tapped: true, counters: {"+1/+1": 0}, attacking: true}
      - {card: Grizzly Bears, zone: hand}
---
name: A Ninja that replaces a first striker deals damage too
rulings: [7ad97095b4]
players:
  A: {hand: [Fallen Shinobi], battlefield: [Fearless Pup, 3 Island, Swamp]}
  B: {}
script:
  - attack: [Fearless Pup]
  - until: first_strike_damage
  - {activate: Fallen Shinobi}
  - resolve: all
  - until: main2
  - always: [{player: B, life: 14}]
---
name: A Ninja attacks what the returned creature did
rulings: [fcb532bd40]
players:
  A: {hand: [Ingenious Infiltrator], battlefield: [Grizzly Bears, Island, Swamp]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Grizzly Bears, defender: Jace Beleren}]
  - until: blockers
  - {activate: Ingenious Infiltrator}
  - resolve: all
  - until: main2
  - always: [{card: Jace Beleren, counters: {loyalty: 1}}, {player: B, life: 20}]
---
name: Ninjutsu after damage deals none
rulings: [c480dc761a]
players:
  A: {hand: [Ingenious Infiltrator], battlefield: [Grizzly Bears, Island, Swamp]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - until: end_combat
  - {activate: Ingenious Infiltrator}
  - resolve: all
  - until: main2
  - always: [{card: Ingenious Infiltrator}, {player: B, life: 18}]
---
name: Sneak is cast in the declare blockers step, and its creature was never declared
rulings: [0fb5b17215, b94d342386]
players:
  A: {hand: ["Raphael, the Nightwatcher"], battlefield: [Grizzly Bears, Gleam of Battle, 3 Mountain]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - always: [{illegal: {cast: "Raphael, the Nightwatcher", using: [sneak]}}]
  - until: blockers
  - {cast: "Raphael, the Nightwatcher", using: [sneak]}
  - resolve: all
  - always: [{card: "Raphael, the Nightwatcher", counters: {"+1/+1": 0}}]
  - until: main2
  - always: [{player: B, life: 16}]
---
name: Coven needs three powers that all differ
rulings: [4c2d24ec67, a79c89a0e8]
players:
  A:
    battlefield: [Augur of Autumn, Grizzly Bears, Memnite]
    library: [Hill Giant]
    mana: "{R}{R}{R}{R}{G}"
    hand: [Battlegrowth]
  B: {}
script:
  - always: [{illegal: {cast: Hill Giant}}]
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - possibly: [{legal: {cast: Hill Giant}}]
---
name: Targeting an opponent's graveyard is a crime at once
rulings: [194737b13d, 25ae0b4620]
players:
  A: {battlefield: ["Magda, the Hoardmaster", Grizzly Bears], hand: [Giant Growth, Cremate], mana: "{B}{G}"}
  B: {graveyard: [Hill Giant], hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{token: true, count: 0}]
  - {cast: Cremate, targets: [Hill Giant]}
  - {cast: Counterspell, targets: [Cremate], by: B}
  - resolve: all
  - always: [{has: [Treasure], tapped: true, count: 1}]
---
name: Two targets are one crime
rulings: [0dfc005489]
players:
  A: {graveyard: [Forsaken Miner], hand: [Blinding Flare], mana: "{R}{R}"}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Blinding Flare, targets: [Grizzly Bears, Hill Giant]}
  - always: [{zone: stack, count: 2}]
---
name: A hybrid symbol counts once towards devotion to two colours
rulings: [b77e57bafb]
players:
  A: {battlefield: ["Xenagos, God of Revels", Boartusk Liege, Grizzly Bears], hand: [Llanowar Elves], mana: "{G}"}
  B: {}
script:
  - always: [{card: "Xenagos, God of Revels", lacks: [creature]}]
  - {cast: Llanowar Elves}
  - resolve: all
  - always: [{card: "Xenagos, God of Revels", has: [creature]}]
---
name: A copy has no addendum
rulings: [53e404fc43]
players:
  A: {battlefield: [Grizzly Bears], hand: [Unbreakable Formation, Twincast], mana: "{W}{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Unbreakable Formation}
  - {cast: Twincast}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]
---
name: Marked damage counts towards excess
rulings: [89e5f02f15]
players:
  A: {hand: [Hell to Pay], mana: "{R}{R}{R}{R}"}
  B: {battlefield: [{card: Hill Giant, damage: 2}]}
script:
  - {cast: Hell to Pay, x: 3, targets: [Hill Giant]}
  - resolve: all
  - always: [{has: [Treasure], count: 2}]
---
name: Adamant reads the mana that was spent
rulings: [fa05206d4f]
players:
  A: {mana: "{W}{W}{W}{W}{W}{G}", hand: [2 Rally for the Throne]}
  B: {}
script:
  - {cast: Rally for the Throne}
  - resolve: all
  - possibly: [{player: A, life: 22}]
  - possibly: [{player: A, life: 20}]
---
name: An Adventure escapes for its own cost
rulings: [6257ac758a]
players:
  A: {battlefield: [Underworld Breach], graveyard: [Curious Pair, 3 Forest], mana: "{G}"}
  B: {}
script:
  - always: [{cost: {cast: Treats to Share}, is: "{G}"}]
  - {cast: Treats to Share}
  - resolve: all
  - always: [{has: [Food]}, {card: Forest, zone: exile, count: 3}]
---
name: A card without a mana cost can't escape for it
rulings: [f0b4b35917]
players:
  A: {battlefield: [Underworld Breach], graveyard: [Lotus Bloom, 3 Forest]}
  B: {}
script:
  - always: [{illegal: {cast: Lotus Bloom}}]
---
name: Each creature fills one place in a party
rulings: [32b1aff86c, 41af0a2506]
players:
  A: {battlefield: [Mischievous Sneakling, 2 Soul Warden, Grizzly Bears], hand: [Coveted Prize]}
  B: {}
script:
  - always: [{cost: {cast: Coveted Prize}, is: "{2}{B}"}]
---
name: A token doesn't descend, and a milled land does
rulings: [acd2c3d44b, d27015582c]
players:
  A:
    battlefield: [Enterprising Scallywag, {token: 1/1 white Soldier creature, id: it}, Mountain, Island]
    library: [9 Forest]
    hand: [Shock, Tome Scour]
  B: {}
script:
  - {cast: Shock, targets: [it]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - always: [{token: true, count: 0}]
  - until: {turn: 3, step: main1}
  - {cast: Tome Scour, targets: [A]}
  - resolve: all
  - until: {turn: 4, step: upkeep}
  - always: [{has: [Treasure], count: 1}]
---
name: Paradox sees flashback, but not its own casting
rulings: [6c7b9e5bce, d6876c348f]
players:
  A:
    command: [{card: Flaming Tyrannosaurus, commander: true}]
    graveyard: [Think Twice]
    mana: "{U}{R}{R}{R}{R}{R}{R}{R}{R}{R}"
  B: {}
script:
  - {cast: Flaming Tyrannosaurus}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - {cast: Think Twice, using: [flashback]}
  - resolve: all
  - always: [{card: Flaming Tyrannosaurus, counters: {"+1/+1": 1}}]
---
name: A copy's new target triggers valiant
rulings: [0f2b96dc28]
players:
  A: {battlefield: [Heartfire Hero, Grizzly Bears], hand: [Giant Growth, Twincast], mana: "{U}{U}{G}"}
  B: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Giant Growth]}
  - resolve: all
  - possibly: [{card: Heartfire Hero, power: 5, toughness: 5, counters: {"+1/+1": 1}}]
  - never: [{card: Heartfire Hero, power: 4, toughness: 4}]
---
name: A changed target triggers valiant
rulings: [c0b1719dba]
players:
  A: {battlefield: [Heartfire Hero, Grizzly Bears], hand: [Giant Growth, Imp's Mischief], mana: "{B}{G}{G}"}
  B: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Imp's Mischief, targets: [Giant Growth]}
  - resolve: all
  - always: [{card: Heartfire Hero, power: 5, toughness: 5, counters: {"+1/+1": 1}}]
---
name: A copy makes its own choice of anchor word
rulings: ["3854456089", 39eb1d4101]
players:
  A: {battlefield: [Grizzly Bears], hand: [Outpost Siege, Copy Enchantment, Unsummon], mana: "{U}{U}{U}{U}{U}{U}{U}{R}"}
  B: {}
script:
  - {cast: Outpost Siege}
  - resolve: all
  - {cast: Copy Enchantment}
  - resolve: all
  - given: [{card: Outpost Siege, count: 2}]
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: top
  - possibly: [{zone: stack, count: 0}]
  - possibly: [{zone: stack, count: 1}]
  - possibly: [{zone: stack, count: 2}]
---
name: All mana spent counts, and none for a copy
rulings: [7af6964674, 8685f2128f]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [Batwing Brume, Twincast], battlefield: [Plains, Swamp, 2 Island]}
script:
  - attack: [Grizzly Bears]
  - {cast: Batwing Brume, by: B}
  - {cast: Twincast, by: B}
  - resolve: all
  - until: main2
  - possibly: [{player: A, life: 19}, {player: B, life: 20}]
  - never: [{player: A, life: 18}]
---
name: Increment compares on casting and on resolving
rulings: [411fa8264e, cdd97d932e]
players:
  A: {battlefield: [Pensive Professor], hand: [Memnite, Shock, Giant Growth], mana: "{R}{G}"}
  B: {}
script:
  - {cast: Memnite}
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - {cast: Shock, targets: [B]}
  - {cast: Giant Growth, targets: [Pensive Professor]}
  - resolve: top
  - resolve: top
  - resolve: top
  - resolve: all
  - always: [{card: Pensive Professor, counters: {"+1/+1": 1}}]
---
name: An assisting player pays only generic mana
rulings: [8584572a0a, dbfa1a2c16]
players:
  A: {battlefield: [Sphere of Resistance], hand: [Game Plan, Island]}
  B: {mana: "{U}{U}{U}{U}{U}{U}{U}"}
script:
  - always: [{illegal: {cast: Game Plan}}]
  - {play: Island}
  - always: [{legal: {cast: Game Plan}}]
---
name: A tempting offer repeats for each opponent who accepts
rulings: [d1eb7466dc]
players:
  A: {hand: [Tempt with Vengeance], mana: "{R}{R}"}
  B: {}
  C: {}
script:
  - {cast: Tempt with Vengeance, x: 1}
  - resolve: all
  - outcomes: 4
  - possibly: [{token: true, controller: A, count: 3}, {token: true, count: 5}]
  - possibly: [{token: true, count: 1}]
