# Rules of chapters 2 to 4 that are easy to miss, or that follow from others.
name: A star with nothing to define it is 0
rules: [208.2, 208.5]
cards:
  - {name: Muzzle, cost: "{0}", type: Instant, text: Target creature loses all abilities until end of turn.}
players:
  A: {battlefield: [Tarmogoyf], graveyard: [Forest], hand: [Muzzle]}
  B: {}
script:
  - cast: Muzzle
  - resolve: all
  - always: [{card: Tarmogoyf, power: 0, toughness: 1}]
---
name: Base power leaves out counters
rules: [208.4b]
cards:
  - {name: Cull, cost: "{0}", type: Sorcery, text: "Destroy all creatures with base power 2."}
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, {card: Memnite, counters: {"+1/+1": 1}}], hand: [Cull]}
  B: {}
script:
  - cast: Cull
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Memnite}]
---
name: Equipment that becomes a creature falls off, and so does an Aura, which then dies
rules: [301.5c, 303.4d, 704.5p]
cards:
  - {name: Quicken All, cost: "{0}", type: Instant, text: "Until end of turn, each artifact and each enchantment becomes a 2/2 creature in addition to its other types."}
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Bonesplitter, attached_to: bear}, {card: Holy Strength, attached_to: bear}], hand: [Quicken All]}
  B: {}
script:
  - cast: Quicken All
  - resolve: all
  - always: [{id: bear, power: 2}, {card: Holy Strength, zone: graveyard}]
  - until: {turn: 2, step: upkeep}
  - always: [{id: bear, power: 2}, {card: Bonesplitter}]
---
name: Equipment that stops being Equipment falls off
rules: [301.5c, 704.5p]
cards:
  - {name: Melt Down, cost: "{0}", type: Instant, text: Target artifact becomes an enchantment until end of turn.}
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Bonesplitter, attached_to: bear}], hand: [Melt Down]}
  B: {}
script:
  - cast: Melt Down
  - until: {turn: 2, step: upkeep}
  - always: [{id: bear, power: 2}, {card: Bonesplitter}]
---
name: An Aura isn't moved to what it can't enchant
rules: [303.4j]
cards:
  - {name: Shift Aura, cost: "{0}", type: Instant, text: Attach target Aura to target creature.}
players:
  A: {battlefield: [Grizzly Bears, Black Knight, {card: Holy Strength, attached_to: Grizzly Bears}], hand: [Shift Aura]}
  B: {}
script:
  - {cast: Shift Aura, targets: [Holy Strength, Black Knight]}
  - resolve: all
  - always: [{card: Holy Strength, attached_to: Grizzly Bears}]
---
name: Of a player's two Roles on a creature, the older goes
rules: [303.7a, 704.5z]
cards:
  - {name: Old Part, cost: "{0}", type: Enchantment — Aura Role, text: [Enchant creature, Enchanted creature gets +1/+0.]}
  - {name: New Part, cost: "{0}", type: Enchantment — Aura Role, text: [Enchant creature, Enchanted creature gets +0/+1.]}
players:
  A: {battlefield: [Grizzly Bears, {card: Old Part, attached_to: Grizzly Bears}], hand: [New Part]}
  B: {battlefield: [{card: Old Part, attached_to: Grizzly Bears}]}
script:
  - cast: New Part
  - resolve: all
  - always: [{card: Old Part, zone: graveyard, owner: A}, {card: Grizzly Bears, power: 3, toughness: 3}]
---
name: A land put onto the battlefield isn't played, and none is played in another's turn
rules: [305.4, 305.3]
players:
  A: {mana: "{G}{G}", hand: [Rampant Growth, Island], library: [Forest]}
  B: {hand: [Swamp], battlefield: [Exploration]}
script:
  - cast: Rampant Growth
  - resolve: all
  - always: [{legal: {play: Island}}, {illegal: {play: Swamp}}]
---
name: A player who can't play lands can still put one onto the battlefield
rules: [305.4]
cards:
  - {name: Fallow Year, cost: "{0}", type: Enchantment, text: Players can't play lands.}
players:
  A: {mana: "{G}{G}", hand: [Rampant Growth, Island], library: [Forest]}
  B: {battlefield: [Fallow Year]}
script:
  - always: [{illegal: {play: Island}}]
  - cast: Rampant Growth
  - resolve: all
  - possibly: [{card: Forest}]
---
name: A borrowed mana ability of a basic land pays for a spell
rules: [305.6, 613.1f]
cards:
  - {name: Root Thief, cost: "{0}", type: Creature — Elf, power: 1, toughness: 1, text: Root Thief has all activated abilities of all land cards in your graveyard.}
players:
  A: {battlefield: [Root Thief], graveyard: [Mountain], hand: [Shock, Giant Growth]}
  B: {}
script:
  - always: [{legal: {cast: Shock}}, {illegal: {cast: Giant Growth}}]
---
name: A battle that is no Siege goes to the graveyard without defense
rules: [310.8]
cards:
  - {name: Skirmish, cost: "{0}", type: Battle, defense: 2}
players:
  A: {mana: "{R}", battlefield: [Skirmish], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Skirmish]}
  - resolve: all
  - always: [{card: Skirmish, zone: graveyard}]
---
name: The defending player of a battle is its protector
rules: [310.9d]
cards:
  - {name: Long Siege, cost: "{0}", type: Battle — Siege, defense: 5}
players:
  A: {battlefield: [{card: Long Siege, protector: B}, Bog Wraith]}
  B: {battlefield: [Swamp, Hill Giant]}
script:
  - attack: [{creature: Bog Wraith, defender: Long Siege}]
  - always: [{illegal: {block: [{creature: Hill Giant, attacker: Bog Wraith}]}}]
---
name: A battle can't be attached
rules: ["310.10"]
cards:
  - {name: Siege Ram, cost: "{0}", type: Artifact Battle — Equipment, defense: 3, text: ["Equipped creature gets +2/+0.", "Equip {0}"]}
players:
  A: {battlefield: [Siege Ram, Grizzly Bears]}
  B: {}
script:
  - activate: Siege Ram
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
---
name: A Siege gets a new protector when its own leaves the game
rules: [310.11]
cards:
  - {name: Long Siege, cost: "{0}", type: Battle — Siege, defense: 5}
players:
  A: {mana: "{R}", battlefield: [{card: Long Siege, protector: B}, Grizzly Bears], hand: [Shock]}
  B: {life: 2}
  C: {battlefield: [Hill Giant]}
script:
  - {cast: Shock, targets: [B]}
  - attack: [{creature: Grizzly Bears, defender: Long Siege}]
  - always: [{legal: {block: [{creature: Hill Giant, attacker: Grizzly Bears}]}}]
---
name: Prevention of a creature spell's damage covers the permanent
rules: [400.7c]
cards:
  - {name: Disarm Spell, cost: "{0}", type: Instant, text: Prevent all damage that target spell would deal this turn.}
players:
  A: {mana: "{R}", hand: [Raging Goblin]}
  B: {hand: [Disarm Spell]}
script:
  - cast: Raging Goblin
  - cast: Disarm Spell
  - attack: [Raging Goblin]
  - until: main2
  - always: [{player: B, life: 20}]
---
name: An exiled card that is exiled again is a new object
rules: [400.8, 406.7]
cards:
  - {name: Deeper Exile, cost: "{0}", type: Instant, text: Exile all cards in exile.}
players:
  A: {mana: "{W}{W}{W}{R}", hand: [Banisher Priest, Deeper Exile, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Banisher Priest
  - resolve: all
  - cast: Deeper Exile
  - resolve: all
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}]
---
name: The active player's triggers go on the stack first
rules: [405.3]
cards:
  - {name: Last Word, cost: "{0}", type: Enchantment, text: "At the beginning of each end step, each opponent loses 1 life."}
players:
  A: {life: 1, battlefield: [Last Word]}
  B: {life: 1, battlefield: [Last Word]}
script:
  - until: end
  - resolve: all
  - always: [{player: B, won: true}]
