name: A changeling has every creature type, and no other word
rules: [702.73a, 205.3m]
players:
  A: {battlefield: [Woodland Changeling]}
  B: {}
script:
  - always: [{card: Woodland Changeling, has: [Goblin, Elf], lacks: [flying, Forest, artifact, Jace]}]
