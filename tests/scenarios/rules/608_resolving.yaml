# Resolution, countering, last known information and the turn's history (608).
name: A spell whose only target is gone does nothing at all
rules: ["608.2b"]
players:
  A: {mana: "{R}{W}", hand: [Lightning Helix]}
  B: {battlefield: [Grizzly Bears], mana: "{U}", hand: [Unsummon]}
script:
  - {cast: Lightning Helix, targets: [Grizzly Bears]}
  - {cast: Unsummon, by: B, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{player: A, life: 20}, {card: Lightning Helix, zone: graveyard}]
---
name: A spell with one target left still affects it
rules: ["608.2b"]
players:
  A: {mana: "{R}{R}", hand: [Arc Trail]}
  B: {battlefield: [Grizzly Bears], mana: "{U}", hand: [Unsummon]}
script:
  - {cast: Arc Trail, targets: [Grizzly Bears, B]}
  - {cast: Unsummon, by: B, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{player: B, life: 19}]
---
name: Hexproof gained in response makes the target illegal
rules: ["608.2b", "702.11b"]
players:
  A: {mana: "{B}{B}", hand: [Doom Blade]}
  B: {battlefield: [Grizzly Bears], mana: "{G}", hand: [Blossoming Defense]}
script:
  - {cast: Doom Blade, targets: [Grizzly Bears]}
  - {cast: Blossoming Defense, by: B, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 4, toughness: 4}]
---
name: An Aura spell without its target never enters
rules: ["608.3b"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{W}", hand: [Holy Strength]}
  B: {battlefield: [Hill Giant], mana: "{R}", hand: [Shock]}
script:
  - {cast: Holy Strength, targets: [Grizzly Bears]}
  - {cast: Shock, by: B, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Holy Strength, zone: graveyard}, {card: Hill Giant, power: 3}]
---
name: A fight with one fighter gone deals no damage
rules: ["701.14b", "608.2b"]
players:
  A: {battlefield: [Hill Giant], mana: "{G}", hand: [Prey Upon]}
  B: {battlefield: [Craw Wurm], mana: "{R}", hand: [Lightning Bolt]}
script:
  - {cast: Prey Upon, targets: [Hill Giant, Craw Wurm]}
  - {cast: Lightning Bolt, by: B, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Craw Wurm, damage: 0}]
---
name: A countered creature never enters
rules: ["701.6a"]
players:
  A: {battlefield: [Soul Warden], mana: "{G}{G}", hand: [Grizzly Bears]}
  B: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - cast: Grizzly Bears
  - {cast: Counterspell, by: B, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: A, life: 20}]
---
name: Countering the counter lets the first spell resolve
rules: ["701.6a", "405.5"]
players:
  A: {mana: "{R}{U}{U}", hand: [Lightning Bolt, {card: Counterspell, id: mine}]}
  B: {mana: "{U}{U}", hand: [{card: Counterspell, id: theirs}]}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: theirs, by: B, targets: [Lightning Bolt]}
  - {cast: mine, by: A, targets: [theirs]}
  - resolve: all
  - always: [{player: B, life: 17}, {zone: graveyard, count: 3}]
---
name: Counterspell may aim at Carnage Tyrant, to no effect
rules: ["113.6g", "101.2"]
players:
  A: {mana: "{G}{G}{G}{G}{G}{G}", hand: [Carnage Tyrant]}
  B: {mana: "{U}{U}", hand: [Counterspell]}
script:
  - cast: Carnage Tyrant
  - {cast: Counterspell, by: B, targets: [Carnage Tyrant]}
  - resolve: all
  - always: [{card: Carnage Tyrant}, {card: Counterspell, zone: graveyard}]
---
name: Lands can be tapped during resolution to pay for Mana Leak
rules: ["608.2g", "118.12a"]
players:
  A: {battlefield: [4 Mountain], hand: [Lightning Bolt]}
  B: {mana: "{U}{U}", hand: [Mana Leak]}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Mana Leak, by: B, targets: [Lightning Bolt]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 17}, {card: Mountain, tapped: true, count: 4}]
  - possibly: [{player: B, life: 20}, {card: Mountain, tapped: true, count: 1}]
---
name: A player who can't pay in full pays nothing
rules: ["118.3", "118.12a"]
players:
  A: {battlefield: [3 Mountain], hand: [Lightning Bolt]}
  B: {mana: "{U}{U}", hand: [Mana Leak]}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Mana Leak, by: B, targets: [Lightning Bolt]}
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 20}, {card: Mountain, tapped: true, count: 1}]
---
name: Countering an ability leaves its source and its paid cost
rules: ["701.6a", "701.6b"]
players:
  A: {battlefield: [Prodigal Pyromancer]}
  B: {mana: "{U}{U}{U}", hand: [Stifle, Counterspell]}
script:
  - {activate: Prodigal Pyromancer, targets: [B]}
  - always: [{illegal: {cast: Counterspell, by: B}}]
  - {cast: Stifle, by: B}
  - resolve: all
  - always: [{player: B, life: 20}, {card: Prodigal Pyromancer, tapped: true}]
---
name: A sacrificed creature's power is read as it last was
rules: ["608.2h", "113.7a"]
players:
  A: {battlefield: [Ghitu Fire-Eater, Glorious Anthem], mana: "{G}", hand: [Giant Growth]}
  B: {}
script:
  - {cast: Giant Growth, targets: [Ghitu Fire-Eater]}
  - resolve: all
  - {activate: Ghitu Fire-Eater, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 14}]
---
name: A source that has left keeps its deathtouch and lifelink
rules: ["702.2e", "702.15c", "608.2h"]
players:
  A: {battlefield: [{card: Mogg Fanatic, id: fanatic}, {card: Basilisk Collar, attached_to: fanatic}]}
  B: {battlefield: [Craw Wurm]}
script:
  - {activate: fanatic, targets: [Craw Wurm]}
  - resolve: all
  - always: [{card: Craw Wurm, zone: graveyard}, {player: A, life: 21}]
---
name: Morbid remembers a death this turn and forgets it the next
rules: ["608.2i", "700.4"]
players:
  A: {battlefield: [7 Mountain], hand: [Shock, 2 Brimstone Volley]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Brimstone Volley, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 15}]
  - until: {turn: 2, step: upkeep}
  - {cast: Brimstone Volley, by: A, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 12}]
---
name: An exiled creature didn't die
rules: ["700.4", "608.2i"]
players:
  A: {mana: "{W}{B}", hand: [Swords to Plowshares, Tragic Slip]}
  B: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, Hill Giant]}
script:
  - {cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Tragic Slip, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Hill Giant, power: 2, toughness: 2}, {player: B, life: 23}]
---
name: Each player picks a creature, and the sacrifices happen together
rules: ["101.4", "608.2e", "701.21a"]
players:
  A: {battlefield: [Zulaport Cutthroat], mana: "{B}", hand: [Innocent Blood]}
  B: {battlefield: [Darksteel Myr, Gladecover Scout]}
  C: {battlefield: [2 Grizzly Bears]}
script:
  - cast: Innocent Blood
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Darksteel Myr, zone: graveyard}]
  - always:
      - {card: Grizzly Bears, count: 1}
      - {player: B, life: 19}
      - {player: C, life: 19}
      - {player: A, life: 21}
---
name: An instruction that can't be done in full is done as far as it can be
rules: ["609.3"]
players:
  A: {mana: "{B}{B}{B}", hand: [Mind Rot]}
  B: {hand: [Forest]}
script:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{card: Forest, zone: graveyard}]
---
name: A target chosen for one opponent is illegal under another
rules: [608.2b]
cards:
  - {name: Snatch, cost: "{0}", type: Instant, text: "Gain control of target creature."}
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}", hand: [Blatant Thievery]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Forest], hand: [Snatch]}
script:
  - cast: Blatant Thievery
  - cast: Snatch
  - resolve: all
  - always: [{card: Grizzly Bears, controller: C}, {card: Forest, controller: A}]
---
name: A stolen creature's death triggers for the thief
rules: [608.2h]
players:
  A: {battlefield: [3 Mountain, Goblin Bombardment], hand: [Act of Treason]}
  B: {battlefield: [Doomed Traveler]}
script:
  - {cast: Act of Treason, targets: [Doomed Traveler]}
  - resolve: all
  - {activate: Goblin Bombardment, targets: [B]}
  - resolve: all
  - always: [{token: true, controller: A, count: 1}]
---
name: A creature's last known power follows the order of the effects that set it
rules: [608.2h, 613.7]
cards:
  - name: Shrinking
    type: Instant
    cost: "{0}"
    text: Target creature has base power and toughness 1/1 until end of turn.
  - name: Swelling
    type: Instant
    cost: "{0}"
    text: Target creature has base power and toughness 5/5 until end of turn.
players:
  A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Shrinking, Swelling, Fling]}
  B: {}
script:
  - {cast: Shrinking}
  - resolve: all
  - {cast: Swelling}
  - resolve: all
  - {cast: Fling, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 15}]
---
name: A stolen creature that is sacrificed is remembered as the thief's
rules: [608.2h]
players:
  A: {battlefield: [3 Mountain, Goblin Bombardment], hand: [Act of Treason]}
  B: {battlefield: [Doomed Traveler]}
script:
  - {cast: Act of Treason, targets: [Doomed Traveler]}
  - resolve: all
  - {activate: Goblin Bombardment, targets: [B]}
  - always: [{zone: stack, controller: A, count: 2}]
---
name: In a saved position, what is gone was last controlled by its owner
rules: [608.2h]
players:
  A: {battlefield: [{card: "Zevlor, Elturel Exile", ref: "@1"}]}
  B: {}
  C: {}
stack:
  - {card: "Zevlor, Elturel Exile", ability: 2, part: 1, controller: A, source: "@1", objects: [[subject, {object: "@2"}]]}
  - {card: Shock, controller: A, targets: ["@3"], ref: "@2"}
gone: [{card: Mogg Fanatic, zone: battlefield, owner: B, ref: "@3"}]
script:
  - resolve: all
  - always: [{player: B, life: 20}, {player: C, life: 18}]
---
name: A renamed Wolfbear that dies of minus effects passes on its last size
rules: [608.2h, 613.4b]
cards:
  - name: Gleeful Elk
    cost: "{G}"
    type: Creature — Elk
    power: 1
    toughness: 2
    text: Whenever Gleeful Elk attacks, you may change the base power and toughness of target Elf you control to Gleeful Elk's power and toughness until end of turn.
players:
  A: {battlefield: [Gleeful Elk, {card: Llanowar Elves, counters: {"+1/+1": 2}}]}
  B: {battlefield: [Swamp], hand: [Disfigure]}
script:
  - attack: [Gleeful Elk]
  - {cast: Disfigure, targets: [Gleeful Elk]}
  - resolve: all
  - possibly: [{card: Llanowar Elves, power: 1, toughness: 2}]
---
name: A Human turned to a Frog is no longer a legal target
rules: [608.2b]
players: {A: {battlefield: [Exuberant Wolfbear, Elite Vanguard]}, B: {battlefield: [2 Island], hand: [Turn to Frog]}}
script:
  - attack: [Exuberant Wolfbear]
  - {cast: Turn to Frog, targets: [Elite Vanguard]}
  - resolve: all
  - always: [{card: Elite Vanguard, power: 1}]
---
name: Oath of Nissa lets any mana cast planeswalkers, and nothing else
rules: [609.4b]
players: {A: {battlefield: [Oath of Nissa, 2 Forest, Wastes], hand: [Jace Beleren, Divination]}, B: {}}
script:
  - always: [{illegal: {cast: Divination}}, {cost: {cast: Jace Beleren}, is: "{1}{U}{U}"}]
  - cast: Jace Beleren
  - always: [{tapped: true, count: 3}]
---
name: Cryptic Command with its only target gone draws nothing
rules: [608.2b]
players: {A: {mana: "{U}{U}{U}{U}", hand: [Cryptic Command]}, B: {battlefield: [Mogg Fanatic]}}
script: [{cast: Cryptic Command, modes: [2, 4], targets: [Mogg Fanatic]}, {activate: Mogg Fanatic, by: B, targets: [A]}, {resolve: all}, {always: [{zone: hand, count: 0}]}]
---
name: A sacrificed creature's last power counts its Equipment
rules: [608.2h]
players: {A: {mana: "{R}{R}", hand: [Fling], battlefield: [{card: Grizzly Bears, id: b}, {card: Bonesplitter, attached_to: b}, Glorious Anthem]}, B: {}}
script: [{cast: Fling, targets: [B]}, {resolve: all}, {always: [{player: B, life: 15}]}]
