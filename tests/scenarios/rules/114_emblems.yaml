name: An emblem outlives its planeswalker, and affects later creatures
rules: ["114.4", "611.3a"]
players:
  A: {battlefield: [{card: "Elspeth, Sun's Champion", counters: {loyalty: 7}}, 2 Forest], hand: [Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - {activate: "Elspeth, Sun's Champion", ability: "-7"}
  - resolve: all
  - cast: Grizzly Bears
  - until: {turn: 2, step: main1}
  - always: [{card: Grizzly Bears, power: 4, has: [flying]}, {card: Hill Giant, power: 3}]
