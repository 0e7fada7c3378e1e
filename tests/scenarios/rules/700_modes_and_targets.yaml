# Modes that depend on something, copies of abilities, and changed targets (700.2, 707.10, 115.7).
name: A kicked spell chooses any number of modes instead
rules: ["700.2", "601.4"]
cards:
  - {name: Plenty, cost: "{0}", type: Instant, text: "Kicker {1}\nChoose one. If this spell was kicked, choose any number instead.\n• You gain 1 life.\n• You gain 2 life."}
players:
  A: {battlefield: [Forest], hand: [Plenty]}
  B: {}
script:
  - always: [{illegal: {cast: Plenty, using: [], modes: [1, 2]}}, {legal: {cast: Plenty, using: [kicker], modes: [1, 2]}}]
  - {cast: Plenty}
  - outcomes: 6
---
name: A mode that has been chosen this turn can't be again
rules: ["700.2"]
cards:
  - {name: Menu, cost: "{0}", type: Artifact, text: "{0}: Choose one that hasn't been chosen this turn —\n• You gain 1 life.\n• You gain 2 life."}
players:
  A: {battlefield: [Menu]}
  B: {}
script:
  - {activate: Menu}
  - {activate: Menu}
  - resolve: all
  - always: [{player: A, life: 23}, {illegal: {activate: Menu}}]
  - until: {turn: 2, step: upkeep}
  - always: [{legal: {activate: Menu}}]
---
name: A changed target must be another legal one, for the spell's controller
rules: ["115.7a"]
players:
  A: {battlefield: [2 Swamp, Gladecover Scout], hand: [Doom Blade]}
  B: {battlefield: [3 Mountain, Grizzly Bears, Slippery Bogle], hand: [Shunt]}
script:
  - {cast: Doom Blade, targets: [Grizzly Bears]}
  - {cast: Shunt}
  - resolve: all
  - outcomes: 1
  - always: [{card: Gladecover Scout, zone: graveyard}]
---
name: Spliced text has its own targets and cost, and the card stays in the hand
rules: ["702.47a", "702.47b", "702.47d"]
players:
  A: {battlefield: [5 Mountain], hand: [Lava Spike, 2 Glacial Ray, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always:
      - {illegal: {cast: Shock, using: [splice]}}
      - {cost: {cast: Lava Spike, using: []}, is: "{R}"}
  - {cast: Lava Spike, using: [splice], targets: [B, Grizzly Bears, B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 15}, {card: Grizzly Bears, zone: graveyard}, {card: Glacial Ray, zone: hand, count: 2}]
---
name: Each of two kickers has its own effect
rules: ["702.33b", "702.33f"]
players:
  A: {battlefield: [3 Island, Plains], hand: [Stormscape Battlemage]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Stormscape Battlemage, using: [kicker]}
  - resolve: all
  - outcomes: 1
  - always: [{player: A, life: 23}, {card: Grizzly Bears}]
---
name: Grand Abolisher stops an artifact's mana, and not a land's
rules: ["602.5"]
players:
  A: {battlefield: [Grand Abolisher]}
  B: {battlefield: [Sol Ring, Mishra's Factory]}
script:
  - always: [{illegal: {activate: Sol Ring}}, {legal: {activate: Mishra's Factory}}]
  - never: [{player: B, can_make: "{2}"}]
---
name: Only a target of an opponent's is a crime, and a copy is cast by nobody
rules: ["700.13", "707.10"]
cards:
  - {name: Ledger, cost: "{0}", type: Enchantment, text: "Whenever you commit a crime, you gain 1 life.\nWhenever you cast or copy an instant or sorcery spell, you gain 10 life."}
players:
  A: {battlefield: [Ledger, 2 Mountain, 2 Island, Craw Wurm], hand: [2 Shock, Twincast]}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Shock, targets: [Craw Wurm]}
  - resolve: all
  - always: [{player: A, life: 30}]
  - {cast: Shock, targets: [Hill Giant]}
  - {cast: Twincast}
  - resolve: all
  - possibly: [{player: A, life: 61}]
  - never: [{player: A, life: 62}]
---
name: What can't be the target of spells is open to abilities
rules: ["115.1"]
players:
  A: {battlefield: [Dense Foliage, Prodigal Sorcerer, Mountain], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{illegal: {cast: Shock, targets: [Grizzly Bears]}}, {legal: {activate: Prodigal Sorcerer, targets: [Grizzly Bears]}}]
---
name: Rule of Law counts each player's own spells
rules: ["601.3", "101.2"]
players:
  A: {battlefield: [Rule of Law, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: Shock}}, {legal: {cast: Lightning Bolt}}]
  - until: {turn: 2, step: upkeep}
  - always: [{legal: {cast: Shock}}]
---
name: A spell knows where and when it was cast
rules: ["400.7d", "601.3c"]
cards:
  - {name: Timely, cost: "{0}", type: Sorcery, text: "You may cast this spell as though it had flash if you pay {1} more to cast it.\nIf you cast this spell during your main phase, you gain 1 life.\nFlashback {0}"}
  - {name: Watcher, cost: "{0}", type: Enchantment, text: "Whenever you cast a spell from your graveyard, you gain 10 life."}
players:
  A: {battlefield: [Watcher, Island], hand: [Timely]}
  B: {}
script:
  - {cast: Timely, using: []}
  - resolve: all
  - until: {step: end}
  - always: [{player: A, life: 21}, {illegal: {cast: Timely, using: [flashback]}}]
  - {cast: Timely}
  - resolve: all
  - always: [{player: A, life: 31}, {card: Island, tapped: true}]
---
name: A copy of a triggered ability has its source, and an activated one is no target
rules: ["707.10", "707.10b"]
players:
  A: {battlefield: [Strionic Resonator, 5 Plains, Prodigal Sorcerer], hand: [Venerable Monk]}
  B: {}
script:
  - {activate: Prodigal Sorcerer, targets: [B]}
  - always: [{illegal: {activate: Strionic Resonator}}]
  - resolve: all
  - {cast: Venerable Monk}
  - resolve: top
  - {activate: Strionic Resonator}
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: A mode can be chosen again, with its own target
rules: ["700.2d"]
players:
  A: {battlefield: [4 Mountain], hand: [Fiery Confluence]}
  B: {battlefield: [Sol Ring, Mind Stone]}
script:
  - always: [{illegal: {cast: Fiery Confluence, modes: [2, 2]}}]
  - {cast: Fiery Confluence, modes: [2, 3, 3], targets: [Sol Ring, Mind Stone]}
  - resolve: all
  - always: [{player: B, life: 18}, {zone: graveyard, owner: B, count: 2}]
---
name: Rings of Brighthearth copies an ability, and never a mana ability
rules: ["707.10", "605.3b"]
players:
  A: {battlefield: [Rings of Brighthearth, Prodigal Sorcerer, 3 Island]}
  B: {}
script:
  - {activate: Island}
  - always: [{zone: stack, count: 0}]
  - {activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - possibly: [{player: B, life: 18}]
  - never: [{player: B, life: 18}, {card: Island, tapped: false}, {player: A, mana: "{U}"}]
---
name: New targets don't change a spell's mode
rules: [115.8]
players:
  A: {mana: "{R}{R}", hand: [Abrade]}
  B: {battlefield: [2 Island, Grizzly Bears, Hill Giant, Sol Ring], hand: [Twincast]}
script:
  - {cast: Abrade, modes: [1], targets: [Grizzly Bears]}
  - cast: Twincast
  - resolve: all
  - always: [{card: Sol Ring}]
  - possibly: [{card: Hill Giant, zone: graveyard}]
---
name: The opponent picks the pile that Steam Augury's caster separated
rules: [700.3a, 700.3d]
players:
  A: {mana: "{U}{U}{R}{R}", hand: [Steam Augury], library: [5 Forest]}
  B: {}
script:
  - cast: Steam Augury
  - resolve: all
  - outcomes: 6
  - always: [{zone: library, owner: A, count: 0}]
---
name: A player sacrifices one of two piles of their permanents
rules: [700.3b]
players:
  A: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 7}}]}
  B: {battlefield: [Forest, Grizzly Bears]}
script:
  - {activate: Liliana of the Veil, ability: 3, targets: [B]}
  - resolve: all
  - outcomes: 4
  - always: [{card: Liliana of the Veil}]
---
name: Devotion counts a stolen permanent, and not one that is face down
rules: [700.5a]
players:
  A: {mana: "{B}{B}{B}{B}{B}", hand: [Gray Merchant of Asphodel], battlefield: [{card: Grinning Demon, face_down: true}, {card: Black Knight, owner: B}]}
  B: {}
script:
  - cast: Gray Merchant of Asphodel
  - resolve: all
  - always: [{player: B, life: 16}]
---
name: Historic and outlaw name groups of types
rules: [700.6, 700.12]
cards:
  - {name: Purge History, cost: "{0}", type: Sorcery, text: Destroy all historic permanents. Destroy all outlaws.}
players:
  A: {hand: [Purge History]}
  B: {battlefield: [Sol Ring, "Isamaru, Hound of Konda", Royal Assassin, Grizzly Bears, Glorious Anthem]}
script:
  - cast: Purge History
  - resolve: all
  - always: [{controller: B, count: 2}, {card: Grizzly Bears}, {card: Glorious Anthem}]
---
name: A token that dies is no descent, and a permanent card is
rules: [700.11]
cards:
  - {name: Deep Shrine, cost: "{0}", type: Artifact, text: "{0}: You gain 1 life. Activate only if you descended this turn."}
players:
  A: {mana: "{R}{R}", battlefield: [Deep Shrine, Memnite, {token: 1/1 white Soldier creature, id: it}], hand: [2 Shock]}
  B: {}
script:
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{illegal: {activate: Deep Shrine}}]
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - always: [{legal: {activate: Deep Shrine}}]
---
name: Modes may be worth up to five pawprints
rules: [700.2i, "107.18"]
players:
  A: {mana: "{W}{W}{W}{W}{W}", hand: [Season of the Burrow], graveyard: [Grizzly Bears]}
  B: {battlefield: [Hill Giant, Gray Ogre]}
script:
  - always:
      - {legal: {cast: Season of the Burrow, modes: [1, 1, 1, 1, 1]}}
      - {legal: {cast: Season of the Burrow, modes: [2, 3]}}
      - {legal: {cast: Season of the Burrow, modes: []}}
      - {illegal: {cast: Season of the Burrow, modes: [1, 2, 3]}}
      - {illegal: {cast: Season of the Burrow, modes: [3, 3]}}
  - {cast: Season of the Burrow, modes: [1, 2, 2], targets: [Hill Giant, Gray Ogre]}
  - resolve: all
  - always: [{token: true, count: 1}, {zone: exile, count: 2}, {zone: hand, owner: B, count: 2}]
---
name: A changed target becomes a target
rules: ["115.7"]
players: {A: {mana: "{G}", hand: [Giant Growth], battlefield: [Grizzly Bears]}, B: {mana: "{U}{U}", hand: [Redirect], battlefield: [Phantasmal Bear]}}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Redirect, by: B}
  - resolve: all
  - possibly: [{card: Phantasmal Bear, zone: graveyard}, {card: Grizzly Bears, power: 2}]
  - never: [{card: Phantasmal Bear, power: 5}]
---
name: Spellskite takes one of two targets
rules: ["115.7"]
players: {A: {mana: "{R}{R}", hand: [Arc Trail]}, B: {battlefield: [Spellskite, Grizzly Bears, Llanowar Elves]}}
script: [{cast: Arc Trail, targets: [Grizzly Bears, Llanowar Elves]}, {activate: Spellskite, by: B}, {resolve: all}, {possibly: [{card: Grizzly Bears}]}, {possibly: [{card: Llanowar Elves}]}, {never: [{card: Grizzly Bears}, {card: Llanowar Elves}]}]
---
name: Many targets of one name
rules: [601.2c]
cards: [{name: Lull, type: Instant, cost: "{0}", text: Tap any number of target creatures.}]
players: {A: {hand: [Lull]}, B: {battlefield: [13 Hill Giant]}}
script:
  - {cast: Lull, targets: [&giant Hill Giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant, *giant]}
  - resolve: all
  - always: [{tapped: true, count: 12}]
