# Continuous effects: layers, timestamps and dependency (604, 611, 613).
name: A static ability covers newcomers and ends with its source
rules: ["611.3a", "611.3b"]
players:
  A: {battlefield: [Glorious Anthem], mana: "{W}{W}", hand: [Memnite, Disenchant]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Memnite
  - resolve: all
  - always: [{card: Memnite, power: 2, toughness: 2}, {card: Grizzly Bears, power: 2, toughness: 2}]
  - {cast: Disenchant, targets: [Glorious Anthem]}
  - resolve: all
  - always: [{card: Memnite, power: 1, toughness: 1}]
---
name: A resolved effect covers only the creatures that were there
rules: ["611.2c"]
players:
  A: {battlefield: [Grizzly Bears], mana: "{W}", hand: [Charge, Memnite]}
  B: {}
script:
  - cast: Charge
  - resolve: all
  - cast: Memnite
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3, toughness: 3}, {card: Memnite, power: 1, toughness: 1}]
---
name: Setting power comes before earlier boosts and counters
rules: ["613.4b", "613.4c"]
players:
  A:
    battlefield: [{card: Serra Angel, counters: {"+1/+1": 1}}]
    mana: "{G}{U}{U}"
    hand: [Giant Growth, Turn to Frog]
  B: {}
script:
  - {cast: Giant Growth, targets: [Serra Angel]}
  - resolve: all
  - {cast: Turn to Frog, targets: [Serra Angel]}
  - resolve: all
  - always: [{card: Serra Angel, power: 5, toughness: 5, colors: [U], has: [Frog], lacks: [Angel, flying]}]
---
name: Switching comes after a later boost
rules: ["613.4d"]
players:
  A: {battlefield: [Giant Spider, Bonesplitter], mana: "{U}{U}", hand: [Twisted Image]}
  B: {}
script:
  - {cast: Twisted Image, targets: [Giant Spider]}
  - resolve: all
  - always: [{card: Giant Spider, power: 4, toughness: 2}]
  - {activate: Bonesplitter, targets: [Giant Spider]}
  - resolve: all
  - always: [{card: Giant Spider, power: 4, toughness: 4}]
---
name: A later grant of flying beats a loss, which beat an earlier grant
rules: ["613.7", "613.9"]
players:
  A: {battlefield: [Levitation, Grizzly Bears]}
  B: {battlefield: [Gravity Sphere], mana: "{U}", hand: [Jump]}
script:
  - always: [{card: Grizzly Bears, lacks: [flying]}]
  - {cast: Jump, by: B, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [flying]}]
---
name: Equipment takes a new timestamp when it moves
rules: ["613.7e"]
players:
  A:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - Hill Giant
      - {card: Cobbled Wings, attached_to: bears}
      - Gravity Sphere
    mana: "{C}"
  B: {}
script:
  - always: [{id: bears, lacks: [flying]}]
  - {activate: Cobbled Wings, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Hill Giant, has: [flying]}]
---
name: Humility silences a lord but not an anthem
rules: ["613.1f", "613.4b", "613.4c"]
players:
  A: {battlefield: [Humility, Goblin Chieftain, Goblin Piker, Glorious Anthem]}
  B: {}
script:
  - always:
      - {card: Goblin Piker, power: 2, toughness: 2, lacks: [haste]}
      - {card: Goblin Chieftain, power: 2, toughness: 2}
---
name: Humility after Opalescence makes every creature 1/1
rules: ["613.6", "613.7"]
players:
  A: {battlefield: [Opalescence, Humility, Glorious Anthem, Serra Angel]}
  B: {}
script:
  - always:
      - {card: Humility, power: 1, toughness: 1, has: [Creature]}
      - {card: Glorious Anthem, power: 1, toughness: 1}
      - {card: Serra Angel, power: 1, toughness: 1, lacks: [flying]}
      - {card: Opalescence, lacks: [Creature]}
---
name: Opalescence after Humility gives enchantments their own size
rules: ["613.6", "613.7"]
players:
  A: {battlefield: [Humility, Opalescence, Glorious Anthem, Serra Angel]}
  B: {}
script:
  - always:
      - {card: Humility, power: 4, toughness: 4}
      - {card: Glorious Anthem, power: 3, toughness: 3}
      - {card: Serra Angel, power: 1, toughness: 1, lacks: [flying]}
---
name: Humility between two Opalescences splits them
rules: ["613.6", "613.7"]
players:
  A: {battlefield: [{card: Opalescence, id: early}, Humility, {card: Opalescence, id: late}]}
  B: {}
script:
  - always:
      - {id: early, power: 4, toughness: 4}
      - {card: Humility, power: 4, toughness: 4}
      - {id: late, power: 1, toughness: 1}
---
name: Blood Moon turns off a later Urborg
rules: ["613.8a", "305.7"]
players:
  A: {battlefield: [Blood Moon, "Urborg, Tomb of Yawgmoth", Forest, Tropical Island]}
  B: {}
script:
  - always:
      - {card: Forest, could_produce: [G]}
      - {card: "Urborg, Tomb of Yawgmoth", could_produce: [R], has: [Legendary], lacks: [Swamp]}
      - {card: Tropical Island, could_produce: [R], lacks: [Forest, Basic]}
---
name: Urborg works again once Blood Moon is gone
rules: ["613.8a", "611.3b"]
players:
  A: {battlefield: ["Urborg, Tomb of Yawgmoth", Forest], mana: "{W}{W}", hand: [Disenchant]}
  B: {battlefield: [Blood Moon, Island]}
script:
  - always: [{has: [Swamp], count: 0}]
  - {cast: Disenchant, targets: [Blood Moon]}
  - resolve: all
  - always: [{has: [Swamp], count: 3}, {card: Island, could_produce: [U, B]}]
---
name: An effect waits for the one that adds to what it covers
rules: ["613.8a", "613.8b"]
cards:
  - name: Iron Creed
    cost: "{3}"
    type: Enchantment
    text: "All creatures are artifacts in addition to their other types."
  - name: Waking Fields
    cost: "{3}"
    type: Enchantment
    text: "All lands are 2/2 creatures that are still lands."
players:
  A: {battlefield: [Iron Creed, Waking Fields, Forest]}
  B: {}
script:
  - always: [{card: Forest, power: 2, toughness: 2, has: [Land, Creature, Artifact]}]
---
name: An effect goes on to later layers when its own change stops the match
rules: ["613.6"]
players:
  A: {battlefield: [March of the Machines, Mind Stone, Juggernaut, Lotus Petal]}
  B: {}
script:
  - always:
      - {card: Mind Stone, power: 2, toughness: 2, has: [Creature]}
      - {card: Juggernaut, power: 5, toughness: 3}
      - {card: Lotus Petal, zone: graveyard}
---
name: A defining ability works in every zone and sees changed types
rules: ["604.3", "613.4a"]
players:
  A: {battlefield: [2 Swamp, Forest, "Urborg, Tomb of Yawgmoth", Nightmare], hand: [Nightmare]}
  B: {battlefield: [Swamp]}
script:
  - always: [{card: Nightmare, power: 4, toughness: 4}, {card: Nightmare, zone: hand, power: 4, toughness: 4}]
---
name: Tarmogoyf grows from the spell that damaged it, before it would die
rules: ["604.3", "704.3", "608.2n"]
players:
  A: {mana: "{R}", hand: [Lightning Bolt], graveyard: [Forest]}
  B: {battlefield: [Tarmogoyf], graveyard: [Grizzly Bears]}
script:
  - always: [{card: Tarmogoyf, power: 2, toughness: 3}]
  - {cast: Lightning Bolt, targets: [Tarmogoyf]}
  - resolve: all
  - always: [{card: Tarmogoyf, power: 3, toughness: 4, damage: 3}]
---
name: A stolen creature changes anthems and can't attack yet
rules: ["613.1b", "302.6"]
players:
  A: {battlefield: [Glorious Anthem], mana: "{U}{U}{U}{U}", hand: [Control Magic]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Control Magic, targets: [Grizzly Bears]}
  - resolve: all
  - always:
      - {card: Grizzly Bears, controller: A, power: 3, toughness: 3}
      - {illegal: {attack: [Grizzly Bears]}}
  - until: {turn: 3, step: main1}
  - always: [{legal: {attack: [Grizzly Bears]}}]
---
name: The latest control effect wins, and the earlier one resumes
rules: ["613.7", "514.2"]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bears}], mana: "{R}{R}{R}", hand: [Act of Treason]}
  B: {battlefield: [{card: Control Magic, attached_to: bears}]}
script:
  - always: [{id: bears, controller: B}]
  - {cast: Act of Treason, targets: [bears]}
  - resolve: all
  - always: [{id: bears, controller: A}, {legal: {attack: [bears]}}]
  - until: {turn: 2, step: main1}
  - always: [{id: bears, controller: B}, {legal: {attack: [bears]}}]
---
name: A creature that comes back to you mid-turn can't attack
rules: ["302.6", "613.1b"]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bears}], mana: "{W}{W}", hand: [Disenchant]}
  B: {battlefield: [{card: Control Magic, attached_to: bears}]}
script:
  - {cast: Disenchant, targets: [Control Magic]}
  - resolve: all
  - always: [{id: bears, controller: A}, {illegal: {attack: [bears]}}]
---
name: Taking control of Control Magic takes the creature too
rules: ["613.8a", "613.1b"]
players:
  A: {battlefield: [{card: Control Magic, id: magic, attached_to: bears}]}
  B: {battlefield: [{card: Steal Enchantment, attached_to: magic}]}
  C: {battlefield: [{card: Grizzly Bears, id: bears}]}
script:
  - always: [{id: magic, controller: B}, {id: bears, controller: B}]
---
name: A land played this turn can't attack or tap once it is a creature
rules: ["302.6", "613.1d"]
players:
  A: {mana: "{G}", hand: [Mutavault]}
  B: {}
script:
  - play: Mutavault
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - given: [{card: Mutavault, tapped: false}]
  - always:
      - {card: Mutavault, power: 2, toughness: 2, has: [Land, Goblin]}
      - {illegal: {attack: [Mutavault]}}
      - {illegal: {activate: Mutavault, ability: 1}}
---
name: Being face down applies after any copy effect
rules: [613.2b]
cards:
  - {name: Mask, cost: "{0}", type: Instant, text: Turn target creature face down.}
players:
  A: {battlefield: [{card: Serra Angel, really: Clone, id: it}], hand: [Mask]}
  B: {}
script:
  - cast: Mask
  - resolve: all
  - always: [{id: it, power: 2, lacks: [flying]}]
---
name: A permanent that transforms gets a new timestamp
rules: [613.7g]
cards:
  - layout: transform
    faces:
      - {name: Low Flag, cost: "{0}", type: Enchantment, text: ["Creatures have vigilance.", "{0}: Transform Low Flag."]}
      - {name: High Flag, type: Enchantment, text: Creatures have flying.}
  - {name: Heavy Air, cost: "{0}", type: Enchantment, text: Creatures lose flying.}
players:
  A: {battlefield: [Low Flag, Heavy Air, Grizzly Bears]}
  B: {}
script:
  - activate: Low Flag
  - resolve: all
  - always: [{card: Grizzly Bears, has: [flying]}]
---
name: A creature that loses its abilities has none, whichever effect came first
rules: [613.8a, 113.12]
players:
  A: {battlefield: [Muraganda Petroglyphs, Serra Angel, Humility]}
  B: {}
script:
  - always: [{card: Serra Angel, power: 3}]
---
name: Wolfbear passes on its switched size, and the Human's own switch comes last
rules: [613.4b, 613.4d]
players:
  A:
    battlefield: [Exuberant Wolfbear, {card: Elite Vanguard, counters: {"+1/+1": 1}}, 3 Volcanic Island]
    hand: [2 Twisted Image, Kindled Fury]
  B: {}
script:
  - {cast: Kindled Fury, targets: [Exuberant Wolfbear]}
  - {cast: Twisted Image, targets: [Exuberant Wolfbear]}
  - {cast: Twisted Image, targets: [Elite Vanguard]}
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Elite Vanguard, power: 6, toughness: 5}]
  - always: [{card: Exuberant Wolfbear, power: 4, toughness: 5}]
---
name: Wolfbear's later timestamp beats Godhead of Awe
rules: [613.4b, "613.7"]
players: {A: {battlefield: [Exuberant Wolfbear, Elite Vanguard, Glorious Anthem]}, B: {battlefield: [Godhead of Awe]}}
script:
  - attack: [Exuberant Wolfbear]
  - resolve: all
  - possibly: [{card: Elite Vanguard, power: 3, toughness: 3}]
  - until: {turn: 2, step: upkeep}
  - always: [{card: Elite Vanguard, power: 2}]
---
name: Humility and two Opalescences
rules: ["613.6", "613.7"]
players: {A: {battlefield: [{card: Opalescence, id: o1}, Humility, {card: Opalescence, id: o2}]}, B: {}}
script: [{always: [{card: Humility, power: 4}, {id: o1, power: 4}, {id: o2, power: 1}]}]
---
name: Magus of the Moon works without its abilities
rules: ["613.6"]
players: {A: {battlefield: [Magus of the Moon, Humility, Tundra]}, B: {}}
script: [{always: [{card: Tundra, could_produce: [R]}, {card: Magus of the Moon, power: 1}]}]
---
name: Ashaya becomes a Mountain under Blood Moon, and so has no toughness
rules: [613.8a, "305.7"]
players: {A: {battlefield: [Blood Moon, "Ashaya, Soul of the Wild", Serra Angel, Forest]}, B: {}}
script: [{always: [{card: "Ashaya, Soul of the Wild", zone: graveyard}, {card: Serra Angel, lacks: [Land]}]}]
---
name: Reliquary Tower and a smaller hand size
rules: ["613.11"]
players: {A: {battlefield: [Reliquary Tower], hand: [9 Forest]}, B: {battlefield: ["Jin-Gitaxias, Core Augur"]}}
script: [{until: {turn: 2, step: upkeep}}, {always: [{zone: hand, owner: A, count: 9}]}]
---
name: Oko's Elk keeps its counters
rules: [613.4b]
players: {A: {battlefield: ["Oko, Thief of Crowns", {card: Walking Ballista, counters: {"+1/+1": 2}}]}, B: {}}
script: [{activate: "Oko, Thief of Crowns", ability: "+1", targets: [Walking Ballista]}, {resolve: all}, {always: [{card: Walking Ballista, power: 5, lacks: [Artifact], colors: [G]}]}]
---
name: A crewed Vehicle is 1/1 under Humility
rules: ["613.4b"]
players: {A: {battlefield: ["Smuggler's Copter", Grizzly Bears, Humility]}, B: {}}
script: [{activate: "Smuggler's Copter"}, {resolve: all}, {always: [{card: "Smuggler's Copter", power: 1, lacks: [flying]}]}]
---
name: Yixlid Jailer stops flashback and Wonder
rules: ["613.8"]
players: {A: {battlefield: [Island, Grizzly Bears], mana: "{U}{U}{U}", graveyard: [Wonder, Think Twice]}, B: {battlefield: [Yixlid Jailer]}}
script: [{always: [{illegal: {cast: Think Twice}}, {card: Grizzly Bears, lacks: [flying]}]}]
---
name: Spreading Seas on Urborg
rules: [613.8a]
players: {A: {battlefield: [{card: "Urborg, Tomb of Yawgmoth", id: u}, Forest]}, B: {battlefield: [{card: Spreading Seas, attached_to: u}]}}
script: [{always: [{id: u, could_produce: [U]}, {card: Forest, could_produce: [G]}]}]
---
name: An effect that controls a Control Magic applies before it
rules: [613.8a]
players: {A: {battlefield: [{card: Grizzly Bears, id: b}, {card: Steal Enchantment, attached_to: c, timestamp: 1}]}, B: {battlefield: [{card: Control Magic, id: c, attached_to: b, timestamp: 9}]}}
script: [{always: [{id: b, controller: A}]}]
