# Counters on permanents and players.
name: Energy stays with its player from turn to turn
rulings: [3ae78179a3, d8a8c57ba6, ff5e14a196]
players:
  A: {hand: [Live Fast], mana: "{B}{B}{B}"}
  B: {}
script:
  - {cast: Live Fast}
  - resolve: all
  - until: {turn: 3, step: main1}
  - always: [{player: A, counters: {energy: 2}, mana: ""}]
---
name: Energy can be proliferated
rulings: [0b123bc30b]
players:
  A: {hand: [Live Fast, Steady Progress], mana: "{U}{B}{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Live Fast}
  - resolve: all
  - {cast: Steady Progress}
  - resolve: all
  - possibly: [{player: A, counters: {energy: 3}}]
---
name: An optional energy payment is made once
rulings: [aadebd9c10]
players:
  A: {battlefield: [Thriving Rhino], counters: {energy: 6}}
  B: {}
script:
  - attack: [Thriving Rhino]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Thriving Rhino, counters: {"+1/+1": 1}}, {player: A, counters: {energy: 4}}]
  - possibly: [{card: Thriving Rhino, counters: {"+1/+1": 0}}, {player: A, counters: {energy: 6}}]
---
name: A spell without its target gives no energy
rulings: [b3258d8613]
players:
  A: {counters: {energy: 1}, hand: [Highspire Infusion], mana: "{G}{G}"}
  B: {battlefield: [Grizzly Bears], hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Highspire Infusion, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{player: A, counters: {energy: 1}}]
---
name: Proliferating adds every kind or none
rulings: [784ba54de9, 86bc6a6310]
players:
  A:
    battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1, charge: 1}}]
    hand: [Steady Progress]
    mana: "{U}{U}{U}"
  B: {}
script:
  - {cast: Steady Progress}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 2, charge: 2}}]
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 1, charge: 1}}]
---
name: Proliferating reaches opponents but not exile
rulings: [7048c36464]
players:
  A: {exile: [{card: Durkwood Baloth, counters: {time: 2}}], hand: [Steady Progress], mana: "{U}{U}{U}"}
  B: {counters: {poison: 1}, battlefield: [{card: Grizzly Bears, counters: {"-1/-1": 1}}]}
script:
  - {cast: Steady Progress}
  - resolve: all
  - possibly: [{player: B, counters: {poison: 2}}, {card: Grizzly Bears, zone: graveyard}]
  - always: [{card: Durkwood Baloth, zone: exile, counters: {time: 2}}]
---
name: Proliferating nothing still triggers
rulings: [776e2f8c38]
players:
  A: {battlefield: [Scheming Aspirant], hand: [Steady Progress], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Steady Progress}
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: Opposite counters cancel before they can be proliferated
rulings: [b1eb30016d]
players:
  A:
    battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2, "-1/-1": 1}}]
    hand: [Steady Progress]
    mana: "{U}{U}{U}"
  B: {}
script:
  - {cast: Steady Progress}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"-1/-1": 0}}]
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 2}}]
---
name: Toxic adds poison to normal damage and lifelink
rulings: [b58822228a, f33c1ab538]
players:
  A: {battlefield: [Branchblight Stalker, {card: Lifelink, attached_to: Branchblight Stalker}]}
  B: {}
script:
  - attack: [Branchblight Stalker]
  - until: main2
  - always: [{player: B, life: 17, counters: {poison: 2}}, {player: A, life: 23}]
---
name: Toxic ignores planeswalkers and noncombat damage
rulings: [5f7b9ecda5]
players:
  A: {battlefield: [Branchblight Stalker], hand: [Soul's Fire], mana: "{R}{R}{R}"}
  B: {battlefield: [Jace Beleren]}
script:
  - {cast: Soul's Fire, targets: [Branchblight Stalker, B]}
  - resolve: all
  - attack: [{creature: Branchblight Stalker, defender: Jace Beleren}]
  - until: main2
  - always: [{card: Jace Beleren, zone: graveyard}, {player: B, life: 17, counters: {poison: 0}}]
---
name: Doubled damage doesn't double toxic
rulings: [82e72418c8]
players:
  A: {battlefield: [Branchblight Stalker, Furnace of Rath]}
  B: {}
script:
  - attack: [Branchblight Stalker]
  - until: main2
  - always: [{player: B, life: 14, counters: {poison: 2}}]
---
name: The tenth poison counter loses
rulings: [89f9ba8e06]
players:
  A: {battlefield: [Branchblight Stalker]}
  B: {counters: {poison: 8}}
script:
  - attack: [Branchblight Stalker]
  - until: main2
  - always: [{player: B, lost: true}]
---
name: Counter replacements change toxic's poison
rulings: [fd163cfee2]
players:
  A: {battlefield: [Branchblight Stalker]}
  B: {battlefield: [Winding Constrictor]}
script:
  - attack: [Branchblight Stalker]
  - until: main2
  - always: [{player: B, counters: {poison: 3}}]
---
name: Toxic adds up
rulings: [6edaa83573]
players:
  A: {battlefield: [Branchblight Stalker, {card: Prosthetic Injector, attached_to: Branchblight Stalker}]}
  B: {}
script:
  - attack: [Branchblight Stalker]
  - until: main2
  - always: [{player: B, counters: {poison: 3}}]
---
name: Infect damage is still damage
rulings: [e891f4a092, "5736002e12"]
players:
  A: {battlefield: [Cystbearer, {card: Lifelink, attached_to: Cystbearer}]}
  B: {counters: {poison: 8}}
  C: {}
script:
  - attack: [{creature: Cystbearer, defender: B}]
  - until: main2
  - always: [{player: A, life: 22}, {player: B, lost: true}]
---
name: Infect removes loyalty as usual
rulings: [dd9c8992bf]
players:
  A: {battlefield: [Cystbearer]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Cystbearer, defender: Jace Beleren}]
  - until: main2
  - always: [{card: Jace Beleren, counters: {loyalty: 1, "-1/-1": 0}}, {player: B, counters: {poison: 0}}]
---
name: Prevented infect damage leaves no counters
rulings: [54a6684add]
players:
  A: {battlefield: [Cystbearer]}
  B: {hand: [Fog], battlefield: [Forest]}
script:
  - attack: [Cystbearer]
  - {cast: Fog, by: B}
  - until: main2
  - always: [{player: B, counters: {poison: 0}, life: 20}]
---
name: Infect works outside combat, and its counters stay
rulings: [d54f3e3b67, 899e26d36d]
players:
  A: {battlefield: [Cystbearer], hand: [Prey Upon], mana: "{G}"}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Prey Upon, targets: [Cystbearer, Hill Giant]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - always: [{card: Hill Giant, power: 1, toughness: 1, counters: {"-1/-1": 2}}]
---
name: Unpreventable damage is dealt and takes the shield
rulings: ["76e222e383"]
players:
  A: {battlefield: [Hill Giant], hand: [Boon of Safety], mana: "{W}"}
  B: {hand: [Skullcrack, Shock], mana: "{R}{R}{R}"}
script:
  - {cast: Boon of Safety, targets: [Hill Giant]}
  - resolve: all
  - {cast: Skullcrack, targets: [A], by: B}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant], by: B}
  - resolve: all
  - always: [{card: Hill Giant, damage: 2, counters: {shield: 0}}]
---
name: Damage takes one shield of two, and doesn't tap
rulings: [7e37dff425, 0d122422d6]
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {shield: 1}}], hand: [Boon of Safety], mana: "{W}"}
  B: {hand: [Lightning Bolt], mana: "{R}"}
script:
  - {cast: Boon of Safety, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, damage: 0, counters: {shield: 1}, tapped: false}]
---
name: A shield doesn't stop lethal damage that is already marked
rulings: [bee34479fe]
players:
  A: {battlefield: [{card: Hill Giant, damage: 2}], hand: [Boon of Safety], mana: "{W}"}
  B: {hand: [Disfigure], mana: "{B}"}
script:
  - {cast: Boon of Safety, targets: [Hill Giant]}
  - resolve: all
  - {cast: Disfigure, targets: [Hill Giant], by: B}
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}]
---
name: A shielded creature can be sacrificed
rulings: [8dc1869764]
players:
  A: {battlefield: [Grizzly Bears], hand: [Boon of Safety], mana: "{W}"}
  B: {hand: [Diabolic Edict], mana: "{B}{B}"}
script:
  - {cast: Boon of Safety, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Diabolic Edict, targets: [A], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
name: A shield isn't an ability
rulings: [1611812a83]
players:
  A: {battlefield: [Grizzly Bears, Humility], hand: [Boon of Safety], mana: "{W}"}
  B: {hand: [Murder], mana: "{B}{B}{B}"}
script:
  - {cast: Boon of Safety, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Murder, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {shield: 0}}]
---
name: A finality counter isn't an ability
rulings: [3d6c926ad6]
players:
  A: {graveyard: [Grizzly Bears], battlefield: [Humility], hand: [Rite of the Moth], mana: "{W}{B}{B}{B}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Rite of the Moth, using: [], targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}]
---
name: A finality counter lets its creature return to the hand
rulings: [8680e6f8f4]
players:
  A: {graveyard: [Grizzly Bears], hand: [Rite of the Moth, Unsummon], mana: "{W}{U}{B}{B}{B}"}
  B: {}
script:
  - {cast: Rite of the Moth, using: [], targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: hand}]
---
name: Two finality counters do what one does
rulings: [8cfe785e45]
players:
  A: {graveyard: [Grizzly Bears], battlefield: [Doubling Season], hand: [Rite of the Moth], mana: "{W}{B}{B}{B}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Rite of the Moth, using: [], targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {finality: 2}}]
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}]
  - outcomes: 1
---
name: Rad counters mill in the first main phase, and only nonlands remove them
rulings: [746f76569a, 97e4b41e02]
players:
  A: {battlefield: [Grizzly Bears, {card: Acquired Mutation, attached_to: Grizzly Bears}]}
  B: {library: [2 Forest, Hill Giant, Forest]}
script:
  - attack: [Grizzly Bears]
  - until: {turn: 2, step: draw}
  - always: [{player: B, counters: {rad: 2}, life: 16}]
  - until: main1
  - resolve: all
  - always: [{player: B, counters: {rad: 1}, life: 15}, {zone: graveyard, owner: B, count: 2}]
---
name: Rad counters mill what a short library has
rulings: [8ef633c53a]
players:
  A: {battlefield: [Grizzly Bears, {card: Acquired Mutation, attached_to: Grizzly Bears}]}
  B: {library: [Forest, Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - until: {turn: 2, step: main1}
  - resolve: all
  - always: [{player: B, counters: {rad: 1}, lost: false}, {card: Hill Giant, zone: graveyard}]
---
name: Rad counters can be proliferated
rulings: [87a6691098]
players:
  A:
    battlefield: [Grizzly Bears, {card: Acquired Mutation, attached_to: Grizzly Bears}, 3 Island]
    hand: [Steady Progress]
  B: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - {cast: Steady Progress}
  - resolve: all
  - possibly: [{player: B, counters: {rad: 3}}]
---
name: Persist looks at the counters that the creature died with
rulings: [6363d351f3, e46ab55e56]
players:
  A: {battlefield: [{card: Safehold Elite, tapped: true}]}
  B: {hand: [2 Shock], mana: "{R}{R}"}
script:
  - {cast: Shock, targets: [Safehold Elite], by: B}
  - resolve: all
  - always: [{card: Safehold Elite, power: 1, toughness: 1, tapped: false}]
  - {cast: Shock, targets: [Safehold Elite], by: B}
  - resolve: all
  - always: [{card: Safehold Elite, zone: graveyard}]
---
name: Persist twice returns once
rulings: [4a6d637e1a]
players:
  A: {battlefield: [Safehold Elite], hand: [Cauldron Haze], mana: "{W}{W}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Cauldron Haze, targets: [Safehold Elite]}
  - resolve: all
  - {cast: Shock, targets: [Safehold Elite], by: B}
  - resolve: top
  - always: [{zone: stack, count: 2}]
  - resolve: all
  - always: [{card: Safehold Elite, counters: {"-1/-1": 1}, count: 1}]
---
name: A token with persist triggers and stays gone
rulings: [95496b6d86]
players:
  A: {battlefield: [{card: Safehold Elite, token: true}]}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [Safehold Elite], by: B}
  - resolve: top
  - always: [{zone: stack, count: 1}]
  - resolve: all
  - always: [{card: Safehold Elite, count: 0}]
---
name: Persist fails when both kinds of counter were there at death
rulings: [a9ac04d55a]
players:
  A: {battlefield: [{card: Safehold Elite, counters: {"+1/+1": 1}, damage: 2}]}
  B: {hand: [Scar], mana: "{B}"}
script:
  - {cast: Scar, targets: [Safehold Elite], by: B}
  - resolve: all
  - always: [{card: Safehold Elite, zone: graveyard}]
---
name: The nonactive player's persist returns first
rulings: [ecdb0a0782]
players:
  A: {battlefield: [Safehold Elite], hand: [Wrath of God], mana: "{W}{W}{W}{W}"}
  B: {battlefield: [Safehold Elite]}
script:
  - {cast: Wrath of God}
  - resolve: top
  - resolve: top
  - always: [{card: Safehold Elite, controller: B}, {card: Safehold Elite, zone: graveyard, owner: A}]
---
name: Modular counts counters that were about to cancel
rulings: [ac7bc5f10c]
players:
  A: {battlefield: [{card: Arcbound Bruiser, counters: {"+1/+1": 1}}, Memnite]}
  B: {hand: [Scar], mana: "{B}"}
script:
  - {cast: Scar, targets: [Arcbound Bruiser], by: B}
  - resolve: all
  - always: [{card: Arcbound Bruiser, zone: graveyard}]
  - possibly: [{card: Memnite, counters: {"+1/+1": 1}}]
---
name: Evolve compares like with like
rulings: [c9aac0ed9c, 73d567e30c]
players:
  A: {battlefield: [Adaptive Snapjaw], hand: [Goblin Piker, Steppe Lynx, Hill Giant], mana: "{W}{R}{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Goblin Piker}
  - resolve: top
  - always: [{zone: stack, count: 0}]
  - {cast: Steppe Lynx}
  - resolve: top
  - always: [{zone: stack, count: 0}]
  - {cast: Hill Giant}
  - resolve: all
  - always: [{card: Adaptive Snapjaw, counters: {"+1/+1": 1}}]
---
name: Evolve compares again on resolving
rulings: [812341466b]
players:
  A: {battlefield: [Adaptive Snapjaw], hand: [Hill Giant, Giant Growth], mana: "{R}{R}{R}{R}{G}"}
  B: {}
script:
  - {cast: Hill Giant}
  - resolve: top
  - {cast: Giant Growth, targets: [Adaptive Snapjaw]}
  - resolve: all
  - always: [{card: Adaptive Snapjaw, counters: {"+1/+1": 0}}]
---
name: Evolve uses the last size of a creature that left
rulings: [812341466b]
players:
  A: {battlefield: [Adaptive Snapjaw], hand: [Hill Giant, Unsummon], mana: "{U}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Hill Giant}
  - resolve: top
  - {cast: Unsummon, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Adaptive Snapjaw, counters: {"+1/+1": 1}}]
---
name: Evolve sees counters that a creature enters with
rulings: [fb2e587218]
players:
  A: {battlefield: [Adaptive Snapjaw], hand: [Endless One], mana: "{W}{W}{W}"}
  B: {}
script:
  - {cast: Endless One, x: 3}
  - resolve: all
  - always: [{card: Adaptive Snapjaw, counters: {"+1/+1": 1}}]
---
name: Two equal creatures at once evolve once
rulings: [8f305ce869]
players:
  A:
    battlefield: [Adaptive Snapjaw]
    graveyard: [2 Hill Giant]
    hand: [Rise of the Dark Realms]
    mana: "{B}{B}{B}{B}{B}{B}{B}{B}{B}"
  B: {}
script:
  - {cast: Rise of the Dark Realms}
  - resolve: top
  - always: [{zone: stack, count: 2}]
  - resolve: all
  - always: [{card: Adaptive Snapjaw, counters: {"+1/+1": 1}}]
---
name: Evolve may switch from toughness to power
rulings: [1d947c978c]
players:
  A: {battlefield: [Shambleshark], hand: [Jeskai Student, About Face], mana: "{W}{W}{R}"}
  B: {}
script:
  - {cast: Jeskai Student}
  - resolve: top
  - {cast: About Face, targets: [Jeskai Student]}
  - resolve: all
  - always: [{card: Shambleshark, counters: {"+1/+1": 1}}]
---
name: A creature adapts again once its counters are gone
rulings: [9c387bc1eb]
players:
  A: {battlefield: [{card: Skitter Eel, counters: {"+1/+1": 1}}, Vampire Hexmage], mana: "{U}{U}{U}"}
  B: {}
script:
  - {activate: Vampire Hexmage, targets: [Skitter Eel]}
  - resolve: all
  - {activate: Skitter Eel}
  - resolve: all
  - always: [{card: Skitter Eel, counters: {"+1/+1": 2}}]
---
name: Adapt can be activated in vain
rulings: [1ef6042a21]
players:
  A: {battlefield: [{card: Temperamental Oozewagg, counters: {"+1/+1": 1}}], mana: "{G}{G}{G}"}
  B: {}
script:
  - {activate: Temperamental Oozewagg}
  - resolve: all
  - always: [{card: Temperamental Oozewagg, counters: {"+1/+1": 1}}]
---
name: Monstrosity happens once
rulings: [fa021c2d7b]
players:
  A: {battlefield: [Nessian Asp], mana: "{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {activate: Nessian Asp}
  - {activate: Nessian Asp}
  - resolve: all
  - always: [{card: Nessian Asp, counters: {"+1/+1": 4}}]
---
name: Monstrous outlasts a loss of abilities
rulings: [88665716d1]
players:
  A: {battlefield: [Nessian Asp], mana: "{G}{G}{G}{G}{G}{G}{G}"}
  B: {hand: [Turn to Frog], mana: "{U}{U}"}
script:
  - {activate: Nessian Asp}
  - resolve: all
  - {cast: Turn to Frog, targets: [Nessian Asp], by: B}
  - resolve: all
  - always: [{card: Nessian Asp, designations: [monstrous]}]
---
name: A creature that has left doesn't become monstrous
rulings: [d576faa8a8]
players:
  A: {battlefield: [Stormbreath Dragon], mana: "{R}{R}{R}{R}{R}{R}{R}"}
  B: {hand: [3 Forest, Unsummon], mana: "{U}"}
script:
  - {activate: Stormbreath Dragon}
  - {cast: Unsummon, targets: [Stormbreath Dragon], by: B}
  - resolve: all
  - always: [{player: B, life: 20}]
---
name: Unleash is chosen on entering from anywhere
rulings: [47efbfd24d, 0aff8d4dec]
players:
  A: {graveyard: [Dead Reveler], hand: [Zombify], mana: "{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Zombify, targets: [Dead Reveler]}
  - resolve: top
  - always: [{zone: stack, count: 0}]
  - possibly: [{card: Dead Reveler, counters: {"+1/+1": 1}}]
  - possibly: [{card: Dead Reveler, counters: {"+1/+1": 0}}]
---
name: Any counter stops an unleash creature from blocking
rulings: [e0906439c9]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Dead Reveler, counters: {"+1/+1": 1}}]}
script:
  - attack: [Grizzly Bears]
  - always: [{illegal: {block: [{creature: Dead Reveler, attacker: Grizzly Bears}]}}]
---
name: A counter doesn't undo an unleash creature's block
rulings: [0bc0838f51]
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Dead Reveler, Forest], hand: [Battlegrowth]}
script:
  - attack: [Grizzly Bears]
  - block: [{creature: Dead Reveler, attacker: Grizzly Bears}]
  - {cast: Battlegrowth, targets: [Dead Reveler], by: B}
  - until: main2
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: B, life: 20}]
---
name: Fabricate is a trigger that chooses on resolving
rulings: [f3c9b5ca5f, 7f00dbc703]
players:
  A: {hand: [Glint-Sleeve Artisan], mana: "{W}{W}{W}"}
  B: {}
script:
  - {cast: Glint-Sleeve Artisan}
  - resolve: top
  - outcomes: 1
  - always: [{card: Glint-Sleeve Artisan, power: 2, toughness: 2}]
  - resolve: all
  - possibly: [{card: Glint-Sleeve Artisan, power: 3, toughness: 3}, {token: true, count: 0}]
  - possibly: [{card: Glint-Sleeve Artisan, power: 2, toughness: 2}, {has: [Servo], count: 1}]
---
name: Fabricate without its creature makes Servos
rulings: [c61292bb38]
players:
  A: {hand: [Glint-Sleeve Artisan], mana: "{W}{W}{W}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Glint-Sleeve Artisan}
  - resolve: top
  - {cast: Shock, targets: [Glint-Sleeve Artisan], by: B}
  - resolve: all
  - always: [{has: [Servo], count: 1}]
---
name: Enduring without its creature makes a Spirit
rulings: [1c54934257]
players:
  A: {hand: [Fortress Kin-Guard], mana: "{W}{W}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Fortress Kin-Guard}
  - resolve: top
  - {cast: Shock, targets: [Fortress Kin-Guard], by: B}
  - resolve: all
  - always: [{has: [Spirit], power: 1, toughness: 1, count: 1}]
---
name: Tribute is settled as the creature enters
rulings: [2f2e538352, 63c8ce3224, 89c3064d6e]
players:
  A: {hand: [Snake of the Golden Grove], mana: "{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Snake of the Golden Grove}
  - outcomes: 1
  - resolve: top
  - outcomes: 2
  - possibly: [{card: Snake of the Golden Grove, counters: {"+1/+1": 3}}, {zone: stack, count: 0}]
  - possibly: [{card: Snake of the Golden Grove, counters: {"+1/+1": 0}}, {zone: stack, count: 1}]
---
name: An unpaid tribute's trigger outlives its creature
rulings: [5cb258a389]
players:
  A: {hand: [Snake of the Golden Grove], mana: "{G}{G}{G}{G}{G}"}
  B: {hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Snake of the Golden Grove}
  - resolve: top
  - given: [{card: Snake of the Golden Grove, counters: {"+1/+1": 0}}]
  - {cast: Unsummon, targets: [Snake of the Golden Grove], by: B}
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: Riot is chosen on entering, and its haste lasts
rulings: [c7bec0bd1b, e72b2492ca]
players:
  A: {hand: [Rampaging Rendhorn], mana: "{G}{G}{G}{G}{G}"}
  B: {hand: [Control Magic], battlefield: [4 Island]}
script:
  - {cast: Rampaging Rendhorn}
  - resolve: top
  - always: [{zone: stack, count: 0}]
  - never: [{card: Rampaging Rendhorn, counters: {"+1/+1": 0}, lacks: [haste]}]
  - given: [{card: Rampaging Rendhorn, has: [haste]}]
  - until: {turn: 2, step: main1}
  - {cast: Control Magic, targets: [Rampaging Rendhorn], by: B}
  - resolve: all
  - always: [{card: Rampaging Rendhorn, controller: B, has: [haste], counters: {"+1/+1": 0}}]
---
name: A ravenous creature enters with its counters, and a copy with none
rulings: [b2b3d89373, a22e8f66b2]
players:
  A: {battlefield: [Garruk's Packleader], hand: [Ravener, Cackling Counterpart], mana: "{U}{U}{U}{U}{U}{U}{U}{G}"}
  B: {}
script:
  - {cast: Ravener, x: 3}
  - resolve: all
  - possibly: [{zone: hand, owner: A, count: 2}]
  - {cast: Cackling Counterpart, using: [], targets: [Ravener]}
  - resolve: all
  - always: [{card: Ravener, count: 1}]
---
name: Ravenous draws by X, not by counters
rulings: [c912e42d44]
players:
  A: {battlefield: [Doubling Season], hand: [Ravener], mana: "{U}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Ravener, x: 3}
  - resolve: all
  - always: [{card: Ravener, counters: {"+1/+1": 6}}, {zone: hand, owner: A, count: 0}]
---
name: Backup lends printed abilities and keeps them
rulings: [0f8febcfde, 5380460f49]
players:
  A: {battlefield: [Grizzly Bears], hand: [Sigiled Sentinel, Jump], mana: "{W}{W}{W}{U}"}
  B: {}
script:
  - {cast: Sigiled Sentinel}
  - resolve: top
  - given: [{zone: stack, targets: [Grizzly Bears]}]
  - {cast: Jump, targets: [Sigiled Sentinel]}
  - resolve: all
  - always:
      - {card: Grizzly Bears, counters: {"+1/+1": 1}, has: [vigilance], lacks: [flying]}
      - {card: Sigiled Sentinel, has: [vigilance]}
---
name: A copy of a backup creature backs up
rulings: [abd66204f4]
players:
  A: {battlefield: [Grizzly Bears, Sigiled Sentinel], hand: [Cackling Counterpart], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Cackling Counterpart, using: [], targets: [Sigiled Sentinel]}
  - resolve: all
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 1}, has: [vigilance]}]
---
name: Backup lends what its creature had when it triggered
rulings: [8927eebac7]
players:
  A: {battlefield: [Grizzly Bears], hand: [Sigiled Sentinel], mana: "{W}{W}{W}"}
  B: {hand: [Turn to Frog], mana: "{U}{U}"}
script:
  - {cast: Sigiled Sentinel}
  - resolve: top
  - given: [{zone: stack, targets: [Grizzly Bears]}]
  - {cast: Turn to Frog, targets: [Sigiled Sentinel], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [vigilance]}]
---
name: Bolster picks on resolving, without targeting
rulings: [9cd0fdcb24, d0aa5e62a5]
players:
  A:
    battlefield: [Elvish Lookout, Memnite, Grizzly Bears]
    hand: [Dromoka's Gift, Giant Growth]
    mana: "{G}{G}{G}{G}{G}{G}"
  B: {}
script:
  - {cast: Dromoka's Gift}
  - {cast: Giant Growth, targets: [Memnite]}
  - resolve: all
  - always: [{card: Elvish Lookout, counters: {"+1/+1": 4}}, {card: Memnite, counters: {"+1/+1": 0}}]
---
name: Support gives each target one counter
rulings: [64cc9f2aa5]
players:
  A: {battlefield: [Grizzly Bears], hand: [Lead by Example], mana: "{G}{G}"}
  B: {}
script:
  - {cast: Lead by Example}
  - resolve: all
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]
  - never: [{card: Grizzly Bears, counters: {"+1/+1": 2}}]
---
name: Doubling counters is putting counters
rulings: [3e9497f2ad]
players:
  A:
    battlefield: [{card: "Bristly Bill, Spine Sower", counters: {"+1/+1": 2}}, Hardened Scales]
    mana: "{G}{G}{G}{G}{G}"
  B: {}
script:
  - {activate: "Bristly Bill, Spine Sower"}
  - resolve: all
  - always: [{card: "Bristly Bill, Spine Sower", counters: {"+1/+1": 5}}]
---
name: Any counter modifies
rulings: [23e6fd72ed]
players:
  A: {battlefield: [Upriser Renegade, {card: Grizzly Bears, counters: {"-1/-1": 1}}]}
  B: {}
script:
  - always: [{card: Upriser Renegade, power: 3, toughness: 3}]
---
name: An opponent's Equipment modifies, and their Aura doesn't
rulings: [fdd36b82b3, 582a4bcc76]
players:
  A: {battlefield: [Upriser Renegade, Grizzly Bears, Hill Giant]}
  B: {battlefield: [{card: Bonesplitter, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Hill Giant}]}
script:
  - always: [{card: Upriser Renegade, power: 3, toughness: 3}]
---
name: Cumulative upkeep is paid whole or not at all
rulings: [5180f9ac12]
players:
  A: {battlefield: [{card: Uktabi Efreet, counters: {age: 1}}, 3 Forest]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Uktabi Efreet, counters: {age: 2}}, {card: Forest, tapped: true, count: 2}]
  - possibly: [{card: Uktabi Efreet, zone: graveyard}, {card: Forest, tapped: true, count: 0}]
