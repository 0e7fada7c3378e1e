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
