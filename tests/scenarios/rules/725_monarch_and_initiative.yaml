name: With no monarch, an effect on the monarch's creatures does nothing
rules: [725.1, 725.5]
cards:
  - {name: Royal Banner, cost: "{0}", type: Artifact, text: ["Creatures the monarch controls get +1/+1.", "{0}: You become the monarch."]}
players:
  A: {battlefield: [Royal Banner, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - always: [{card: Grizzly Bears, power: 2}]
  - activate: Royal Banner
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3}, {card: Hill Giant, power: 3}]
---
name: Taking the initiative again ventures again
rules: [726.1, 726.5, 309.3]
cards:
  - {name: Take Point, cost: "{0}", type: Sorcery, text: You take the initiative.}
players:
  A: {hand: [2 Take Point], library: [Shock], battlefield: [Grizzly Bears]}
  B: {}
script:
  - cast: Take Point
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
  - cast: Take Point
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 4}]
---
name: A position can begin with the initiative
rules: ["726.2"]
turn: {number: 3, step: untap}
players:
  A: {battlefield: [Hill Giant], library: [Shock, Plains]}
  B: {designations: [initiative], library: [Shock, Shock, Forest]}
script:
  - attack: [Hill Giant]
  - always: [{card: Plains, zone: library}]
  - until: main2
  - possibly: [{card: Plains, zone: hand}]
  - until: {turn: 4, step: upkeep}
  - always: [{zone: stack, count: 0}, {card: Forest, zone: library}]
---
name: Who begins with the initiative ventures once in their upkeep, though a card takes it again
rules: ["726.2", "726.5"]
cards: [{name: Lead, cost: "{0}", type: Instant, text: You take the initiative.}]
turn: {number: 3, step: untap}
players:
  A: {designations: [initiative], hand: [Lead]}
  B: {}
script:
  - until: upkeep
  - always: [{zone: stack, count: 1}]
  - {cast: Lead}
  - resolve: top
  - always: [{zone: stack, count: 2}]
