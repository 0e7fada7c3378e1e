name: A changeling has every creature type, and no other word
rules: [702.73a, 205.3m]
players:
  A: {battlefield: [Woodland Changeling]}
  B: {}
script:
  - always: [{card: Woodland Changeling, has: [Goblin, Elf], lacks: [flying, Forest, artifact, Jace]}]
---
name: Darksteel Mutation leaves only what it gives
rules: [205.1a, 613.1f]
players:
  A: {battlefield: [{card: Nyxborn Courser, id: it}, {card: Darksteel Mutation, attached_to: it}]}
  B: {}
script:
  - always: [{id: it, power: 0, has: [Artifact, Creature, Insect, indestructible], lacks: [Enchantment, Centaur]}]
