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
name: A card that can't enter stays in the library when the others go back
rules: [303.4g]
cards:
  - name: Rummage
    type: Sorcery
    cost: "{0}"
    text: Search your library for an enchantment card, put it onto the battlefield, then shuffle.
players:
  A: {hand: [Rummage], library: [Pacifism, Forest]}
  B: {}
script:
  - {cast: Rummage}
  - resolve: all
  - always: [{card: Pacifism, zone: library}]
  - outcomes: 1
---
name: An Aura put onto the battlefield may enchant a hexproof creature, but not a protected one
rules: [303.4f]
players: {A: {mana: "{W}{W}{W}{W}", hand: [Replenish], graveyard: [Pacifism]}, B: {battlefield: [Gladecover Scout, Black Knight]}}
script: [{cast: Replenish}, {resolve: all}, {outcomes: 1}, {always: [{card: Pacifism, attached_to: Gladecover Scout}]}]
