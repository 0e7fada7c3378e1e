# mtgasp solve examples/positions/solve.yaml
# From how much life is B dead by force, with a blocker and a Counterspell? From 5, but not from 6.
name: B is at 5
players:
  A: {battlefield: [2 Mountain, Hill Giant, Grizzly Bears], hand: [Shock, Lightning Bolt]}
  B: {life: 5, battlefield: [Gray Ogre, 2 Island], hand: [Counterspell]}
---
name: B is at 6
players:
  A: {battlefield: [2 Mountain, Hill Giant, Grizzly Bears], hand: [Shock, Lightning Bolt]}
  B: {life: 6, battlefield: [Gray Ogre, 2 Island], hand: [Counterspell]}
