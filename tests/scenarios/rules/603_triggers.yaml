# Triggered abilities (603).
name: The active player's trigger goes on first and so resolves last
rules: ["603.3b", "101.4"]
turn: {number: 3, player: A, step: untap}
cards:
  - name: Dawn Toll
    cost: "{1}"
    type: Artifact
    text: "At the beginning of each upkeep, each opponent loses 1 life."
players:
  A: {battlefield: [Dawn Toll], life: 1}
  B: {battlefield: [Dawn Toll], life: 1}
script:
  - until: {step: upkeep}
  - resolve: all
  - outcomes: 1
  - always: [{player: A, lost: true}, {player: B, won: true, life: 1}]
---
name: Turn order for triggers starts from whoever is active
rules: ["603.3b", "101.4"]
turn: {number: 2, player: B, step: main1}
players:
  A: {battlefield: [Soul Warden]}
  B: {battlefield: [Soul Warden], hand: [Memnite]}
  C: {battlefield: [Soul Warden]}
script:
  - cast: Memnite
  - resolve: top
  - resolve: top
  - always: [{player: A, life: 21}, {player: B, life: 20}, {player: C, life: 20}]
  - resolve: top
  - always: [{player: B, life: 20}, {player: C, life: 21}]
---
name: A player orders their own triggers
rules: ["603.3b"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [Phyrexian Arena, Ajani's Mantra], life: 1}
  B: {}
script:
  - until: {step: upkeep}
  - resolve: all
  - possibly: [{player: A, lost: true}]
  - possibly: [{player: A, lost: false, life: 1}]
---
name: Creatures that enter together each trigger, and Soul Warden skips itself
rules: ["603.6a", "603.2c"]
players:
  A: {mana: "{W}{W}{W}", hand: [Soul Warden, Raise the Alarm]}
  B: {}
script:
  - cast: Soul Warden
  - resolve: all
  - always: [{player: A, life: 20}]
  - cast: Raise the Alarm
  - resolve: top
  - always: [{zone: stack, count: 2}]
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 22}]
---
name: One or more triggers once for a batch
rules: ["603.2c"]
cards:
  - name: Muster Bell
    cost: "{1}"
    type: Artifact
    text: "Whenever one or more creatures you control enter, you gain 1 life."
players:
  A: {battlefield: [Muster Bell], mana: "{W}{W}", hand: [Raise the Alarm]}
  B: {}
script:
  - cast: Raise the Alarm
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A mandatory trigger takes its own source when nothing else is legal
rules: ["603.3d"]
players:
  A: {mana: "{R}{R}{R}{R}", hand: [Flametongue Kavu]}
  B: {}
script:
  - cast: Flametongue Kavu
  - resolve: all
  - outcomes: 1
  - always: [{card: Flametongue Kavu, zone: graveyard}]
---
name: A trigger with no legal target leaves the stack at once
rules: ["603.3d"]
players:
  A: {mana: "{B}{B}{B}{B}", hand: [Gravedigger]}
  B: {graveyard: [Grizzly Bears]}
script:
  - cast: Gravedigger
  - resolve: top
  - always: [{card: Gravedigger}, {zone: stack, count: 0}]
---
name: An intervening if that is false stops the trigger
rules: ["603.4"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [Felidar Sovereign], life: 39}
  B: {}
script:
  - until: {step: upkeep}
  - always: [{zone: stack, count: 0}]
---
name: An intervening if is tested again on resolution
rules: ["603.4", "608.2a"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [Felidar Sovereign], life: 40}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {step: upkeep}
  - always: [{zone: stack, count: 1}]
  - {cast: Shock, by: B, targets: [A]}
  - resolve: all
  - always: [{player: A, won: false, life: 38}]
---
name: An intervening if that holds both times lets the ability work
rules: ["603.4", "104.2b"]
turn: {number: 3, player: A, step: untap}
players:
  A: {battlefield: [Felidar Sovereign], life: 40}
  B: {}
script:
  - until: {step: upkeep}
  - resolve: all
  - always: [{player: A, won: true}]
---
name: A dying creature sees everything that dies with it
rules: ["603.10a"]
players:
  A: {battlefield: [Zulaport Cutthroat, 2 Grizzly Bears], mana: "{W}{W}{W}{W}", hand: [Wrath of God]}
  B: {battlefield: [Hill Giant]}
script:
  - cast: Wrath of God
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 23}, {player: B, life: 17}]
---
name: Deaths by state-based actions are simultaneous too
rules: ["603.10a", "704.3"]
players:
  A: {battlefield: [Blood Artist], mana: "{R}{R}", hand: [Pyroclasm]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - cast: Pyroclasm
  - resolve: all
  # Three triggers, of which none to three are aimed at B.
  - outcomes: 4
  - possibly: [{player: A, life: 23}, {player: B, life: 17}]
  - possibly: [{player: A, life: 20}, {player: B, life: 20}]
---
name: A creature that had lost its abilities has no dies trigger
rules: ["603.10a"]
players:
  A: {battlefield: [Doomed Traveler, Humility], mana: "{R}", hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
  - resolve: all
  - always: [{card: Doomed Traveler, zone: graveyard}, {token: true, count: 0}]
---
name: A land that was a creature when it left has died
rules: ["603.10a", "700.4"]
players:
  A: {battlefield: [Mutavault, Zulaport Cutthroat], mana: "{G}"}
  B: {mana: "{R}", hand: [Shock]}
script:
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - {cast: Shock, by: B, targets: [Mutavault]}
  - resolve: all
  - always: [{card: Mutavault, zone: graveyard}, {player: B, life: 19}]
---
name: A stolen creature's dies trigger belongs to the thief
rules: ["603.3a", "603.10a"]
players:
  A: {battlefield: [{card: Control Magic, attached_to: traveler}], mana: "{R}", hand: [Shock]}
  B: {battlefield: [{card: Doomed Traveler, id: traveler}]}
script:
  - {cast: Shock, targets: [traveler]}
  - resolve: all
  - always:
      - {token: true, controller: A, count: 1}
      - {token: true, controller: B, count: 0}
      - {id: traveler, zone: graveyard, owner: B}
---
name: An enters trigger sees the creature with its anthem on
rules: ["603.6b"]
players:
  A: {battlefield: [Glorious Anthem, Garruk's Packleader], mana: "{G}{G}", hand: [Grizzly Bears]}
  B: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - outcomes: 2
  - possibly: [{zone: hand, owner: A, count: 1}]
---
name: A cast trigger resolves before its spell and survives a counter
rules: ["601.2i", "603.3"]
players:
  A: {battlefield: [Guttersnipe], mana: "{R}", hand: [Shock]}
  B: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Counterspell, by: B, targets: [Shock]}
  - resolve: all
  - always: [{player: B, life: 18}, {player: A, life: 20}, {card: Shock, zone: graveyard}]
---
name: A delayed trigger fires at the next end step, and only then
rules: ["603.7a", "603.7b"]
players:
  A: {mana: "{W}{W}{W}", hand: [Flickerwisp]}
  B: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]}
script:
  - cast: Flickerwisp
  - resolve: all
  - until: {step: end}
  - always: [{card: Grizzly Bears, zone: exile}, {zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Grizzly Bears, controller: B, power: 2}]
  - until: {turn: 2, step: end}
  - always: [{zone: stack, count: 0}]
---
name: A delayed trigger made during the end step waits a whole turn
rules: ["603.7a", "513.2"]
turn: {step: end}
cards:
  - name: Short Exile
    cost: "{W}"
    type: Instant
    text: "Exile target creature. Return that card to the battlefield under its owner's control at the beginning of the next end step."
players:
  A: {battlefield: [Grizzly Bears], mana: "{W}", hand: [Short Exile]}
  B: {}
script:
  - {cast: Short Exile, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: main2}
  - always: [{card: Grizzly Bears, zone: exile}]
  - until: {step: end}
  - resolve: all
  - always: [{card: Grizzly Bears}]
---
name: Each card drawn triggers on its own
rules: ["121.2", "603.2c"]
players:
  A: {mana: "{U}{U}{U}", hand: [Divination]}
  B: {battlefield: [Underworld Dreams]}
script:
  - cast: Divination
  - resolve: top
  - always: [{zone: stack, count: 2}, {player: A, life: 20}]
  - resolve: all
  - always: [{player: A, life: 18}]
---
name: Tapping a tapped permanent doesn't make it become tapped
rules: ["603.2e", "701.26a"]
players:
  A: {battlefield: [{card: City of Brass, tapped: true}, Icy Manipulator], mana: "{C}"}
  B: {}
script:
  - {activate: Icy Manipulator, targets: [City of Brass]}
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A trigger's target is chosen freely, whatever the script says of the spell that set it off
rules: ["603.3d"]
players:
  A: {battlefield: [Gadwick, the Wizened, Island], hand: [Unsummon]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - outcomes: 2
  - resolve: all
  - possibly: [{card: Hill Giant, tapped: true}]
---
name: An Aura's trigger on its host's death finds the Aura in the graveyard
rules: [603.6e, 400.7f]
players:
  A: {mana: "{B}{B}{B}", battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Murder]}
  B: {}
script:
  - cast: Murder
  - resolve: all
  - always: [{card: Angelic Destiny, zone: hand}]
---
name: A player's loss triggers an ability of one who stays
rules: [603.9]
cards:
  - {name: Vulture Totem, cost: "{0}", type: Artifact, text: "Whenever a player loses the game, you gain 5 life."}
players:
  A: {mana: "{R}", battlefield: [Vulture Totem], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 25}]
---
name: A card that dies with another creature wasn't in the graveyard to see it die
rules: [603.10a]
players:
  A: {battlefield: [Nether Traitor, Grizzly Bears, 3 Swamp, 2 Mountain], hand: [Pyroclasm]}
  B: {}
script:
  - {cast: Pyroclasm}
  - resolve: top
  - always: [{zone: stack, count: 0}]
---
name: A card that was already in the graveyard sees a creature die
rules: [603.10a]
players:
  A: {battlefield: [Grizzly Bears, 2 Mountain], graveyard: [Nether Traitor], hand: [Pyroclasm]}
  B: {}
script:
  - {cast: Pyroclasm}
  - resolve: top
  - always: [{zone: stack, count: 1}]
---
name: An Aura and its creature that die together both see it
rules: [603.10a]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Rancor, attached_to: bears}, Nevinyrral's Disk, Plains]}
  B: {}
script:
  - {activate: Nevinyrral's Disk}
  - resolve: all
  - always: [{card: Rancor, zone: hand}]
---
name: Two lands that enter together are two events
rules: [603.2c]
players:
  A: {battlefield: [4 Forest, Steppe Lynx], hand: [Explosive Vegetation], library: [2 Plains]}
  B: {}
script:
  - {cast: Explosive Vegetation}
  - resolve: all
  - possibly: [{card: Steppe Lynx, power: 4}]
---
name: A creature that enters under an anthem triggers with its greater power
rules: [603.6b]
players:
  A: {battlefield: [4 Mountain, Glorious Anthem, Temur Ascendancy], hand: [Hill Giant]}
  B: {}
script:
  - {cast: Hill Giant}
  - resolve: top
  - always: [{zone: stack, count: 1}]
---
name: A creature that enters with no toughness is seen before it dies
rules: [603.6a, 704.5f]
players:
  A: {battlefield: [Soul Warden], hand: [Endless One]}
  B: {}
script:
  - {cast: Endless One, x: 0}
  - resolve: all
  - always: [{player: A, life: 21}, {card: Endless One, zone: graveyard}]
---
name: A land's controller sees it tapped for mana before it is sacrificed
rules: [603.10a]
players:
  A: {battlefield: [City of Brass], hand: [Crop Rotation]}
  B: {}
script:
  - {cast: Crop Rotation}
  - resolve: all
  - always: [{player: A, life: 19}]
---
name: A creature that dies with its lord still had the trigger that it granted
rules: [603.10a]
players:
  A: {battlefield: ["Mikaeus, the Unhallowed", Grizzly Bears, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {cast: Wrath of God}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]
---
name: A creature sees all that die with it
rules: [603.10a]
players:
  A: {battlefield: [Blood Artist, 2 Grizzly Bears, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {cast: Wrath of God}
  - resolve: all
  - possibly: [{player: B, life: 17}]
---
name: Creatures that enter together see one another enter
rules: [603.6a]
cards:
  - {name: Raising, type: Sorcery, cost: "{0}", text: Return all creature cards from your graveyard to the battlefield.}
players:
  A: {graveyard: [Soul Warden, Grizzly Bears, Imposing Sovereign], hand: [Raising]}
  B: {}
script:
  - {cast: Raising}
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: Krovikan Vampire takes what it fought, but not a token
rules: ["603.4", "111.7"]
players:
  A: {battlefield: [Krovikan Vampire, 2 Forest], hand: [2 Prey Upon]}
  B: {battlefield: [Llanowar Elves, {token: 1/1 white Soldier creature, id: soldier}]}
script:
  - {cast: Prey Upon, targets: [Krovikan Vampire, Llanowar Elves]}
  - resolve: all
  - {cast: Prey Upon, targets: [Krovikan Vampire, soldier]}
  - until: {step: end}
  - resolve: all
  - always: [{card: Llanowar Elves, controller: A}, {token: true, count: 0}]
---
name: A borrowed Vampire's prey is sacrificed when the loan ends
rules: ["603.7", 514.3a]
players:
  A: {battlefield: [4 Taiga, Llanowar Elves], hand: [Threaten, Prey Upon]}
  B: {battlefield: [Krovikan Vampire, Grizzly Bears]}
script:
  - {cast: Threaten, targets: [Krovikan Vampire]}
  - resolve: all
  - {cast: Prey Upon, targets: [Krovikan Vampire, Grizzly Bears]}
  - until: {step: end}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Krovikan Vampire, controller: B}]
---
name: Sengir Vampire grows when something it pinged dies another way
rules: ["603.10a"]
players:
  A: {battlefield: [{card: Sengir Vampire, id: vampire}, {card: Hermetic Study, attached_to: vampire}, 3 Swamp], hand: [Murder]}
  B: {battlefield: [Hill Giant]}
script:
  - {activate: vampire, targets: [Hill Giant]}
  - resolve: all
  - {cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - always: [{id: vampire, power: 5}]
---
name: Seraph's prey arrives at the end step, and goes with Seraph
rules: ["603.7"]
players: {A: {battlefield: [Seraph, Forest], hand: [Prey Upon]}, B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}}
script:
  - cast: Prey Upon
  - until: {step: end}
  - always: [{card: Grizzly Bears, zone: graveyard}]
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A}]
  - {cast: Unsummon, targets: [Seraph]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
name: Prey that arrives after Seraph has gone is kept
rules: ["603.7"]
rulings: ["54add0557a"]
players: {A: {battlefield: [Seraph, Forest], hand: [Prey Upon]}, B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}}
script:
  - cast: Prey Upon
  - resolve: all
  - {cast: Unsummon, targets: [Seraph]}
  - until: {turn: 2, step: main1}
  - always: [{card: Grizzly Bears, controller: A}]
---
name: Dread Slaver still takes what killed it, and can't take what has left the graveyard
rules: [603.10a, "400.7"]
rulings: ["4d05955a83", "5a32c69521"]
players:
  A: {battlefield: [{card: Dread Slaver, damage: 2}, Forest], hand: [Prey Upon]}
  B: {battlefield: [{card: Hill Giant, id: giant}, Tormod's Crypt]}
script:
  - cast: Prey Upon
  - resolve: top
  - always: [{card: Dread Slaver, zone: graveyard}, {zone: stack, count: 1}]
  - {activate: Tormod's Crypt, targets: [B]}
  - resolve: all
  - always: [{id: giant, zone: exile, colors: [R], lacks: [Zombie]}]
---
name: Sneak Attack loses a creature that persisted
rules: [603.7c]
players: {A: {mana: "{R}{R}", battlefield: [Sneak Attack], hand: [Kitchen Finks, Shock]}, B: {}}
script:
  - activate: Sneak Attack
  - resolve: all
  - given: [{card: Kitchen Finks}]
  - {cast: Shock, targets: [Kitchen Finks]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Kitchen Finks, power: 2, lacks: [haste]}, {player: A, life: 24}]
---
name: A stolen creature isn't sacrificed by its old delayed trigger
rules: [603.7c, 701.21a]
players: {A: {mana: "{R}", battlefield: [Sneak Attack], hand: [Grizzly Bears]}, B: {mana: "{U}{U}{U}{U}", hand: [Ray of Command]}}
script:
  - activate: Sneak Attack
  - resolve: all
  - given: [{card: Grizzly Bears}]
  - {cast: Ray of Command, by: B}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, controller: A}]
---
name: Panharmonicon with a clone and a token doubler
rules: ["603.2d"]
players: {A: {battlefield: [Panharmonicon, Anointed Procession, Thraben Inspector], mana: "{U}{U}", hand: [Phantasmal Image]}, B: {}}
script: [{cast: Phantasmal Image}, {resolve: all}, {possibly: [{token: true, count: 4}]}, {never: [{token: true, count: 2}]}]
---
name: Blood Artist sees all that die with it
rules: [603.10a]
players: {A: {battlefield: [Blood Artist, Grizzly Bears], mana: "{W}{W}{W}{W}", hand: [Wrath of God]}, B: {battlefield: [Hill Giant]}}
script: [{cast: Wrath of God}, {resolve: all}, {possibly: [{player: B, life: 17}, {player: A, life: 23}]}]
---
name: Humility's end doesn't give a dies trigger back
rules: [603.10a]
players: {A: {battlefield: [Doomed Traveler, Humility], mana: "{W}{W}{W}{W}{W}{W}", hand: [Planar Cleansing]}, B: {}}
script: [{cast: Planar Cleansing}, {resolve: all}, {always: [{token: true, count: 0}]}]
---
name: Skullclamp draws for a creature that it kills
rules: [603.10a]
players: {A: {mana: "{R}", battlefield: [Llanowar Elves, Skullclamp]}, B: {}}
script: [{activate: Skullclamp}, {resolve: all}, {always: [{zone: hand, count: 2}]}]
---
name: Living Death's creatures see each other enter
rules: ["603.6a"]
players: {A: {mana: "{B}{B}{B}{B}{B}", hand: [Living Death], graveyard: [Soul Warden, Grizzly Bears], battlefield: [Blood Artist]}, B: {graveyard: [Hill Giant]}}
script: [{cast: Living Death}, {resolve: all}, {possibly: [{player: A, life: 23}, {player: B, life: 19}]}]
---
name: An intervening if is checked again
rules: ["603.4"]
turn: {number: 3, step: untap}
players: {A: {life: 40, battlefield: [Felidar Sovereign]}, B: {battlefield: [Mountain], hand: [Shock]}}
script: [{until: {step: upkeep}}, {cast: Shock, by: B, targets: [A]}, {resolve: all}, {always: [{player: A, won: false}]}]
---
name: Tapping for mana under Manabarbs during payment triggers above the spell
rules: ["603.3"]
players: {A: {life: 1, battlefield: [Mountain, Manabarbs], hand: [Shock]}, B: {life: 2}}
script: [{cast: Shock, targets: [B]}, {resolve: all}, {always: [{player: A, lost: true}]}]
