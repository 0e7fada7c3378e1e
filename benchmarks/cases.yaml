# The named cases, with answers that can be counted by hand.
name: pay
# 122 ways to pay {3}{R}{G}, with lands of one name interchangeable.
players:
  A:
    battlefield: [2 Forest, 2 Mountain, Island, Plains, Swamp, Taiga, Tropical Island, Volcanic Island]
    hand: [Streetbreaker Wurm]
  B: {}
script:
  - cast: Streetbreaker Wurm
---
name: blocks 4v5
# 1,845 blocks: 5^5, less the 5 * 4^4 in which the attacker with menace has just one blocker.
players:
  A: {battlefield: [Boggart Brute, Grizzly Bears, Hill Giant, Craw Wurm]}
  B: {battlefield: [Gray Ogre, Pearled Unicorn, Savannah Lions, Scathe Zombies, Hurloon Minotaur]}
script:
  - attack: [Boggart Brute, Grizzly Bears, Hill Giant, Craw Wurm]
---
name: triggers
# 45 outcomes: 5 placings of the two counters, 3 targets for the +2/+0 and 3 for double strike.
players:
  A: {battlefield: [Luminarch Aspirant, Eidolon of Inspiration, Blood Mist, Loxodon Battle Priest]}
  B: {}
script:
  - until: {step: begin_combat}
  - resolve: all
