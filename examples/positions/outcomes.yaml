# mtgasp outcomes examples/positions/outcomes.yaml
# The Dreadmaw has 6 damage to assign, and the Bears must get at least 2 before any tramples over.
# B takes anything from 0 to 4, which makes five outcomes, and only one of them wins the game.
name: Five ways to trample over a blocker
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: [Grizzly Bears], life: 4}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{creature: Grizzly Bears, attacker: Colossal Dreadmaw}]
  - until: {step: end_combat}
