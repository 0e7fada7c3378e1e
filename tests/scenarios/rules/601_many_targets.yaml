# Numbers of targets that X sets, on boards too large to try each set of them (601.2c-d).
name: X targets that share damage are no more than the damage
rules: ["601.2c", "601.2d"]
players:
  A: {battlefield: [20 Mountain], hand: [Meteor Swarm]}
  B:
    battlefield: [Grizzly Bears, Hill Giant, Craw Wurm, Gray Ogre, Savannah Lions, Ornithopter, Serra Angel,
                  Scathe Zombies, Pearled Unicorn, Hurloon Minotaur]
script:
  - always: [{illegal: {cast: Meteor Swarm, x: 9}}, {legal: {cast: Meteor Swarm, x: 1}}]
