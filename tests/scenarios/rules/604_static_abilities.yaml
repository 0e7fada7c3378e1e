name: An Aura that lost its host grants nothing to what the host was
rules: [604.7]
players:
  A: {mana: "{W}", battlefield: [Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Cloudshift]}
  B: {}
script:
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
---
name: An Ooze has no size once its Gutter Grime has left
rules: [604.7, 201.5a]
players:
  A: {mana: "{R}{W}{W}", battlefield: [Gutter Grime, Grizzly Bears], hand: [Shock, Disenchant]}
  B: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{token: true, power: 1}]
  - cast: Disenchant
  - resolve: all
  - always: [{token: true, count: 0}]
