# Keywords and abilities of attacking and blocking.
name: Shadow and flying must both be answered
rulings: [2208ed2d9d]
players:
  A: {battlefield: [Dauthi Marauder], hand: [Jump], mana: "{U}"}
  B: {battlefield: [Wind Drake, Soltari Foot Soldier]}
script:
  - {cast: Jump, targets: [Dauthi Marauder]}
  - resolve: all
  - attack: [Dauthi Marauder]
  - always:
      - {illegal: {block: [{creature: Wind Drake, attacker: Dauthi Marauder}]}}
      - {illegal: {block: [{creature: Soltari Foot Soldier, attacker: Dauthi Marauder}]}}
---
name: A blocker that loses shadow still blocks
rulings: [aed8039da3]
players:
  A: {battlefield: [Dauthi Marauder, 2 Island], hand: [Turn to Frog]}
  B: {battlefield: [Soltari Foot Soldier]}
script:
  - attack: [Dauthi Marauder]
  - block: [{creature: Soltari Foot Soldier, attacker: Dauthi Marauder}]
  - {cast: Turn to Frog, targets: [Soltari Foot Soldier]}
  - until: main2
  - always: [{player: B, life: 20}, {card: Dauthi Marauder, zone: graveyard}]
---
name: Flying and reach don't block horsemanship
rulings: [73fb0e8200]
players:
  A: {battlefield: [Shu Cavalry]}
  B: {battlefield: [Wind Drake, Giant Spider]}
script:
  - attack: [Shu Cavalry]
  - always:
      - {illegal: {block: [{creature: Wind Drake, attacker: Shu Cavalry}]}}
      - {illegal: {block: [{creature: Giant Spider, attacker: Shu Cavalry}]}}
---
name: Reach blocks a flier
rulings: [3cddb0e5fc]
players:
  A: {battlefield: [Wind Drake]}
  B: {battlefield: [Giant Spider, Grizzly Bears]}
script:
  - attack: [Wind Drake]
  - always:
      - {legal: {block: [{creature: Giant Spider, attacker: Wind Drake}]}}
      - {illegal: {block: [{creature: Grizzly Bears, attacker: Wind Drake}]}}
---
name: A banding blocker's controller assigns the attacker's damage
rulings: [78cff04ac7]
players:
  A: {battlefield: [{card: Craw Giant, blank: true}, {card: Rancor, attached_to: Craw Giant}]}
  B: {battlefield: [Timber Wolves, Grizzly Bears]}
script:
  - attack: [Craw Giant]
  - block: [{creature: Timber Wolves, attacker: Craw Giant}, {creature: Grizzly Bears, attacker: Craw Giant}]
  - until: main2
  - possibly: [{card: Timber Wolves}, {card: Grizzly Bears, zone: graveyard}, {player: B, life: 20}]
---
name: Blocking one member blocks the band
rulings: [ec3f4704ac, 90d07049e2]
players:
  A: {battlefield: [Timber Wolves, Wind Drake, {card: Wind Drake, id: other}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Timber Wolves, Wind Drake, Wind Drake]
  - block: [{creature: Grizzly Bears, attacker: Timber Wolves}]
  - until: main2
  - possibly: [{player: B, life: 18}]
  - never: [{player: B, life: 20}]
---
name: A band attacks one defender
rulings: [d305c6422a]
players:
  A: {battlefield: [Timber Wolves, Wind Drake]}
  B: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - attack: [{creature: Timber Wolves, defender: B}, {creature: Wind Drake, defender: Jace Beleren}]
  - block: [{creature: Grizzly Bears, attacker: Timber Wolves}]
  - until: main2
  - always: [{card: Jace Beleren, counters: {loyalty: 1}}]
---
name: An unblocked trigger waits for blockers to be declared
rulings: [44988f29f5]
players:
  A: {battlefield: [Frenzy Sliver]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Frenzy Sliver]
  - resolve: all
  - always: [{card: Frenzy Sliver, power: 1, toughness: 1}]
  - until: main2
  - always: [{player: B, life: 18}]
---
name: Each exalted boosts the lone attacker before blocks
rulings: [44355c39de, 09029cf982]
players:
  A: {battlefield: [2 Akrasan Squire, Grizzly Bears]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - always: [{card: Grizzly Bears, power: 4, toughness: 4}, {card: Akrasan Squire, power: 1, toughness: 1, count: 2}]
---
name: Exalted adds up over two combats
rulings: [335750f1b0]
players:
  A: {battlefield: [Akrasan Squire, 4 Mountain], hand: [Relentless Assault]}
  B: {}
script:
  - attack: [Akrasan Squire]
  - until: main2
  - {cast: Relentless Assault}
  - resolve: all
  - attack: [Akrasan Squire]
  - resolve: all
  - always: [{card: Akrasan Squire, power: 3, toughness: 3}]
---
name: Being left alone isn't attacking alone
rulings: [0a4b3e4547]
players:
  A: {battlefield: [Akrasan Squire, Grizzly Bears]}
  B: {hand: [Shock], battlefield: [Mountain]}
script:
  - attack: [Akrasan Squire, Grizzly Bears]
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - until: main2
  - always: [{player: B, life: 19}]
---
name: Tokens that enter attacking don't undo exalted
rulings: [cae06e231f]
players:
  A: {battlefield: [Akrasan Squire, Dalkovan Packbeasts]}
  B: {}
script:
  - attack: [Dalkovan Packbeasts]
  - resolve: all
  - always: [{card: Dalkovan Packbeasts, power: 1, toughness: 5}, {token: true, power: 1, toughness: 1, count: 3}]
---
name: Mobilized tokens pick their own defenders
rulings: [9d3f1a8a33]
players:
  A: {battlefield: [Dalkovan Packbeasts]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Dalkovan Packbeasts, defender: B}]
  - until: main2
  - possibly: [{card: Jace Beleren, counters: {loyalty: 1}}, {player: B, life: 19}]
---
name: Mobilized tokens weren't declared as attackers
rulings: [c97738b6f3]
players:
  A: {battlefield: [Dalkovan Packbeasts, Gleam of Battle]}
  B: {}
script:
  - attack: [Dalkovan Packbeasts]
  - resolve: all
  - always: [{card: Dalkovan Packbeasts, counters: {"+1/+1": 1}}, {token: true, counters: {"+1/+1": 0}, count: 3}]
---
name: Afflict can win before damage
rulings: [026c6f1170]
players:
  A: {battlefield: [Khenra Eternal]}
  B: {life: 1, battlefield: [Sacred Cat]}
script:
  - attack: [Khenra Eternal]
  - block: [{creature: Sacred Cat, attacker: Khenra Eternal}]
  - resolve: all
  - always: [{player: B, lost: true}]
---
name: Afflict triggers once, and isn't damage
rulings: [24653f25ca, 5f92a551a0]
players:
  A: {battlefield: [Khenra Eternal, {card: Lifelink, attached_to: Khenra Eternal}]}
  B: {battlefield: [2 Memnite]}
script:
  - attack: [Khenra Eternal]
  - block: [{creature: Memnite, attacker: Khenra Eternal}, {creature: Memnite, attacker: Khenra Eternal}]
  - resolve: all
  - always: [{player: B, life: 19}, {player: A, life: 20}]
---
name: Afflict hits the controller of an attacked planeswalker
rulings: [8eff9da78e]
players:
  A: {battlefield: [Khenra Eternal]}
  B: {battlefield: [Jace Beleren, Grizzly Bears]}
script:
  - attack: [{creature: Khenra Eternal, defender: Jace Beleren}]
  - block: [{creature: Grizzly Bears, attacker: Khenra Eternal}]
  - resolve: all
  - always: [{player: B, life: 19}, {card: Jace Beleren, counters: {loyalty: 3}}]
---
name: Annihilator resolves before blocks
rulings: [87952c858c]
players:
  A: {battlefield: [Ulamog's Crusher]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - attack: [Ulamog's Crusher]
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard, count: 2}]
  - until: main2
  - always: [{player: B, life: 12}]
---
name: An attacker whose planeswalker was sacrificed deals no damage
rulings: [8be24dfbec]
players:
  A: {battlefield: [Ulamog's Crusher]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Ulamog's Crusher, defender: Jace Beleren}]
  - resolve: all
  - always: [{card: Ulamog's Crusher, attacking: true}]
  - until: main2
  - always: [{player: B, life: 20}]
---
name: Renown needs combat damage to a player
rulings: [567f4a6b1b]
players:
  A: {battlefield: [Stalwart Aven], hand: [Soul's Fire], mana: "{R}{R}{R}"}
  B: {battlefield: [Jace Beleren]}
script:
  - {cast: Soul's Fire, targets: [Stalwart Aven, B]}
  - resolve: all
  - attack: [{creature: Stalwart Aven, defender: Jace Beleren}]
  - until: main2
  - always: [{card: Stalwart Aven, counters: {"+1/+1": 0}}]
---
name: A creature that has left doesn't become renowned
rulings: [1657d39d59]
players:
  A: {battlefield: [Stalwart Aven, Valeron Wardens]}
  B: {hand: [Unsummon], battlefield: [Island]}
script:
  - attack: [Stalwart Aven]
  - until: damage
  - {cast: Unsummon, targets: [Stalwart Aven], by: B}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: The second mentor finds its pupil grown
rulings: [6ccf28b121, 08eefec515]
players:
  A: {battlefield: [2 Sunhome Stalwart, Memnite]}
  B: {}
script:
  - attack: [Sunhome Stalwart, Sunhome Stalwart, Memnite]
  - resolve: all
  - always: [{card: Memnite, counters: {"+1/+1": 1}}]
---
name: Mentor uses the last power of a mentor that left
rulings: [a54ffa99f1]
players:
  A: {battlefield: [Hammer Dropper, Grizzly Bears]}
  B: {hand: [Shock], battlefield: [Mountain]}
script:
  - attack: [Hammer Dropper, Grizzly Bears]
  - {cast: Shock, targets: [Hammer Dropper], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]
---
name: Training doesn't need its partner to stay
rulings: [6ebdd2fbdb]
players:
  A: {battlefield: [Gryff Rider, Hill Giant]}
  B: {hand: [Murder], battlefield: [3 Swamp]}
script:
  - attack: [Gryff Rider, Hill Giant]
  - {cast: Murder, targets: [Hill Giant], by: B}
  - resolve: all
  - always: [{card: Gryff Rider, counters: {"+1/+1": 1}}]
---
name: A boost after attacking doesn't train
rulings: [ff3f385a6f]
players:
  A: {battlefield: [Gryff Rider, Grizzly Bears, Forest], hand: [Giant Growth]}
  B: {}
script:
  - attack: [Gryff Rider, Grizzly Bears]
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Gryff Rider, counters: {"+1/+1": 0}}]
---
name: Battalion counts all attackers, once
rulings: [c2e898d950, f4002878d3]
players:
  A: {battlefield: [Boros Mastiff, Grizzly Bears, Hill Giant]}
  B: {battlefield: [Jace Beleren, Mountain], hand: [Shock]}
script:
  - attack:
      - {creature: Boros Mastiff, defender: B}
      - {creature: Grizzly Bears, defender: Jace Beleren}
      - {creature: Hill Giant, defender: B}
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Boros Mastiff, has: [lifelink]}]
---
name: Enlist taps one creature and adds its power by a trigger
rulings: [053231f2ee, e5d83e9cc8, 13126a1a88]
players:
  A: {battlefield: [Hexbane Tortoise, 2 Grizzly Bears]}
  B: {}
script:
  - attack: [Hexbane Tortoise]
  - always: [{card: Hexbane Tortoise, power: 3, toughness: 2}]
  - never: [{card: Grizzly Bears, tapped: true, count: 2}]
  - given: [{card: Grizzly Bears, tapped: true, count: 1}]
  - resolve: all
  - always: [{card: Hexbane Tortoise, power: 5, toughness: 2}]
---
name: A new or attacking creature can't be enlisted
rulings: [afdcdac2ca]
players:
  A: {battlefield: [Hexbane Tortoise, {card: Grizzly Bears, sick: true}, Serra Angel]}
  B: {}
script:
  - attack: [Hexbane Tortoise, Serra Angel]
  - resolve: all
  - always: [{card: Hexbane Tortoise, power: 3, toughness: 2}]
---
name: Exertion is spent on an untap step that had nothing to untap
rulings: [4d64049868, ea372f461d]
players:
  A: {battlefield: [Watchful Naga, Plains], hand: [Burst of Energy]}
  B: {}
script:
  - attack: [Watchful Naga]
  - resolve: all
  - given: [{zone: hand, owner: A, count: 2}]
  - {cast: Burst of Energy, targets: [Watchful Naga]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - attack: [Watchful Naga]
  - resolve: all
  - given: [{zone: hand, owner: A, count: 2}]
  - until: {turn: 5, step: upkeep}
  - always: [{card: Watchful Naga, tapped: false}]
---
name: A borrowed creature that was exerted untaps for its owner
rulings: [e324648b8f]
players:
  A: {hand: [Act of Treason], mana: "{R}{R}{R}"}
  B: {battlefield: [Watchful Naga]}
script:
  - {cast: Act of Treason, targets: [Watchful Naga]}
  - resolve: all
  - attack: [Watchful Naga]
  - resolve: all
  - given: [{zone: hand, owner: A, count: 1}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Watchful Naga, controller: B, tapped: false}]
---
name: Boasting is open after the attack, once a turn
rulings: [3d058a75c9, 909ac1ac4f]
players:
  A: {battlefield: [Fearless Pup, 10 Mountain], hand: [Relentless Assault]}
  B: {}
script:
  - always: [{illegal: {activate: Fearless Pup}}]
  - attack: [Fearless Pup]
  - until: main2
  - {activate: Fearless Pup}
  - resolve: all
  - {cast: Relentless Assault}
  - resolve: all
  - attack: [Fearless Pup]
  - always: [{illegal: {activate: Fearless Pup}}]
---
name: A creature's new controller can boast of its attack
rulings: [d980af0ca5]
players:
  A: {battlefield: [Fearless Pup]}
  B: {hand: [Ray of Command], battlefield: [6 Island, Mountain]}
script:
  - attack: [Fearless Pup]
  - {cast: Ray of Command, targets: [Fearless Pup], by: B}
  - resolve: all
  - {activate: Fearless Pup, by: B}
  - resolve: all
  - always: [{card: Fearless Pup, controller: B, power: 3, toughness: 1}]
---
name: Raid remembers a dead attacker of a planeswalker
rulings: [8b754b7d29, 7fd3fcb7a5]
players:
  A: {battlefield: [Grizzly Bears, 3 Island], hand: [Storm Fleet Spy]}
  B: {battlefield: [Jace Beleren, Mountain], hand: [Shock]}
script:
  - attack: [{creature: Grizzly Bears, defender: Jace Beleren}]
  - {cast: Shock, targets: [Grizzly Bears], by: B}
  - until: main2
  - {cast: Storm Fleet Spy}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A decayed token has no haste and no duty to attack
rulings: [29071a7df3, 4099165bee]
players:
  A: {battlefield: [Hobbling Zombie], hand: [Shock], mana: "{R}"}
  B: {}
script:
  - {cast: Shock, targets: [Hobbling Zombie]}
  - resolve: all
  - always: [{illegal: {attack: [{token: true}]}}]
  - until: {turn: 3, step: main1}
  - always: [{legal: {attack: []}}, {legal: {attack: [{token: true}]}}]
---
name: A decayed attacker is sacrificed even without the ability
rulings: [ae27af4b35, a1364932e6]
players:
  A: {battlefield: [Hobbling Zombie, 2 Mountain, Island], hand: [Shock, Turn to Frog]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Hobbling Zombie]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - always: [{illegal: {block: [{creature: {token: true}, attacker: Grizzly Bears}]}}]
  - until: {turn: 3, step: main1}
  - attack: [{token: true}]
  - resolve: all
  - {cast: Turn to Frog, targets: [{token: true}]}
  - until: main2
  - always: [{player: B, life: 19}, {token: true, count: 0}]
---
name: A suspect has menace and can't block from then on
rulings: [bb6be50279, e56a54008a]
players:
  A: {battlefield: [2 Rubblebelt Braggart]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Rubblebelt Braggart, Rubblebelt Braggart]
  - resolve: all
  - given: [{card: Rubblebelt Braggart, designations: [suspected], count: 2}]
  - until: {turn: 4, step: main1}
  - attack: [Grizzly Bears]
  - always:
      - {card: Rubblebelt Braggart, has: [menace], count: 2}
      - {illegal: {block: [{creature: Rubblebelt Braggart, attacker: Grizzly Bears}]}}
---
name: A copy of a suspect isn't suspected
rulings: [92755b9dbe]
players:
  A:
    battlefield: [{card: Rubblebelt Braggart, designations: [suspected]}]
    hand: [Cackling Counterpart]
    mana: "{U}{U}{U}"
  B: {}
script:
  - {cast: Cackling Counterpart, using: [], targets: [Rubblebelt Braggart]}
  - resolve: all
  - always: [{card: Rubblebelt Braggart, token: true, lacks: [menace]}]
---
name: An unsaddled Mount attacks without its bonus
rulings: [870595411b, 96113165a0]
players:
  A: {battlefield: [Gilded Ghoda, Grizzly Bears]}
  B: {}
script:
  - attack: [Gilded Ghoda]
  - resolve: all
  - always: [{token: true, count: 0}, {illegal: {activate: Gilded Ghoda}}]
---
name: Saddling lasts the turn and can be repeated
rulings: [c140aa0620, cfd9220ff4, e2e6c94cfd]
players:
  A: {battlefield: [Gilded Ghoda, 2 Grizzly Bears]}
  B: {}
script:
  - {activate: Gilded Ghoda}
  - resolve: all
  - possibly: [{legal: {activate: Gilded Ghoda}}]
  - attack: [Gilded Ghoda]
  - resolve: all
  - always: [{has: [Treasure], count: 1}]
  - until: {turn: 3, step: main1}
  - attack: [Gilded Ghoda]
  - resolve: all
  - always: [{has: [Treasure], count: 1}]
---
name: A copy of a saddled Mount isn't saddled
rulings: [90fe76e8dd]
players:
  A:
    battlefield: [{card: Gilded Ghoda, designations: [saddled]}, {card: Grizzly Bears, id: bear}]
    hand: [Mirrorweave]
    mana: "{W}{W}{W}{W}"
  B: {}
script:
  - {cast: Mirrorweave, targets: [Gilded Ghoda]}
  - resolve: all
  - attack: [bear]
  - resolve: all
  - always: [{token: true, count: 0}]
---
name: A detained creature's static and triggered abilities work
rulings: [165f79a89e]
players:
  A: {hand: [Lyev Decree, Memnite, Shock], mana: "{W}{W}{W}"}
  B: {battlefield: [Soul Warden, "Thalia, Guardian of Thraben"]}
script:
  - {cast: Lyev Decree, targets: [Soul Warden, "Thalia, Guardian of Thraben"]}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - always: [{player: B, life: 21}, {cost: {cast: Shock}, is: "{1}{R}"}]
---
name: Detaining stops mana abilities, but not those on the stack
rulings: [0bad185bf4, 3fbdf85b09]
players:
  A: {hand: [Lyev Decree], mana: "{W}{W}"}
  B: {battlefield: [Llanowar Elves, Prodigal Pyromancer]}
script:
  - {cast: Lyev Decree, targets: [Llanowar Elves, Prodigal Pyromancer]}
  - {activate: Prodigal Pyromancer, targets: [A], by: B}
  - resolve: all
  - always: [{player: A, life: 19}, {illegal: {activate: Llanowar Elves, by: B}}]
---
name: Detention outlasts its player until their turn would have come
rulings: [161cdbedc3]
players:
  A: {life: 2, hand: [Lyev Decree], mana: "{W}{W}"}
  B: {battlefield: [Grizzly Bears], hand: [Shock], mana: "{R}"}
  C: {}
script:
  - {cast: Lyev Decree, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, targets: [A], by: B}
  - resolve: all
  - until: {turn: 2, step: main1}
  - always: [{illegal: {attack: [Grizzly Bears]}}]
  - until: {turn: 4, step: main1}
  - always: [{legal: {attack: [Grizzly Bears]}}]
---
name: An untapped attacker keeps attacking
rulings: [f7d55c0086]
players:
  A: {battlefield: [Grizzly Bears, 3 Plains], hand: [Village Bell-Ringer]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - {cast: Village Bell-Ringer}
  - resolve: all
  - always: [{card: Grizzly Bears, tapped: false}]
  - until: main2
  - always: [{player: B, life: 18}]
---
name: A second combat doesn't reopen the time before attackers
rulings: [908fbc848d]
players:
  A: {battlefield: [Shu Farmer, Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}
  B: {}
script:
  - always: [{legal: {activate: Shu Farmer}}]
  - attack: [Grizzly Bears]
  - until: main2
  - {cast: Relentless Assault}
  - resolve: all
  - until: begin_combat
  - always: [{illegal: {activate: Shu Farmer}}]
---
name: Survival needs a tapped creature as the phase begins
rulings: [11d678bdb1]
players:
  A: {battlefield: [Cautious Survivor]}
  B: {}
script:
  - until: main2
  - always: [{zone: stack, count: 0}]
---
name: Survival checks again on resolving
rulings: [877e5d9404]
players:
  A: {battlefield: [{card: Cautious Survivor, tapped: true}, Plains], hand: [Burst of Energy]}
  B: {}
script:
  - until: main2
  - {cast: Burst of Energy, targets: [Cautious Survivor]}
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: Survival uses the last state of a creature that left
rulings: [ed948fd337]
players:
  A: {battlefield: [{card: Cautious Survivor, tapped: true}, Island], hand: [Unsummon]}
  B: {}
script:
  - until: main2
  - {cast: Unsummon, targets: [Cautious Survivor]}
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: Survival skips a third main phase
rulings: ["7413595468"]
players:
  A: {battlefield: [{card: Cautious Survivor, tapped: true}, 4 Mountain], hand: [Relentless Assault]}
  B: {}
script:
  - until: main2
  - resolve: all
  - {cast: Relentless Assault}
  - resolve: all
  - until: end
  - always: [{player: A, life: 22}]
---
name: Two blockers enrage once
rulings: [c9838312b0]
players:
  A: {battlefield: [Ripjaw Raptor]}
  B: {battlefield: [2 Memnite]}
script:
  - attack: [Ripjaw Raptor]
  - block: [{creature: Memnite, attacker: Ripjaw Raptor}, {creature: Memnite, attacker: Ripjaw Raptor}]
  - until: main2
  - always: [{zone: hand, owner: A, count: 1}]
---
name: Lethal damage enrages
rulings: [2cc4327cef]
players:
  A: {battlefield: [{card: Cacophodon, damage: 3}, {card: Forest, tapped: true}]}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [Cacophodon], by: B}
  - resolve: all
  - always: [{card: Cacophodon, zone: graveyard}, {card: Forest, tapped: false}]
---
name: Phasing out leaves combat
rulings: [007c33807b]
players:
  A: {battlefield: [Blink Dog, 4 Plains]}
  B: {}
script:
  - attack: [Blink Dog]
  - {activate: Blink Dog}
  - until: main2
  - always: [{player: B, life: 20}]
---
name: Phasing triggers nothing, and keeps counters and readiness
rulings: [056c9062e3, 092eee2f97]
players:
  A:
    battlefield: [{card: Blink Dog, counters: {"+1/+1": 1}, tapped: true}, Soul Warden, Ninth Bridge Patrol]
    mana: "{W}{W}{W}{W}"
  B: {}
script:
  - {activate: Blink Dog}
  - resolve: all
  - until: {turn: 2, step: main1}
  - always: [{card: Blink Dog, count: 0}]
  - until: {turn: 3, step: main1}
  - always:
      - {card: Blink Dog, tapped: false, counters: {"+1/+1": 1}}
      - {player: A, life: 20}
      - {card: Ninth Bridge Patrol, counters: {"+1/+1": 0}}
      - {legal: {attack: [Blink Dog]}}
