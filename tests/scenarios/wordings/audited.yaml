name: In "target creature blocks it", "it" is the attacker, in a granted ability too
rules: ["509.1c"]
players:
  A: {mana: "{G}{G}{G}", hand: [Tower Above], battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Wall of Stone]}
script:
  - {cast: Tower Above, targets: [Grizzly Bears]}
  - attack: [Grizzly Bears, Hill Giant]
  - given: [{zone: stack, targets: [Wall of Stone]}]
  - always:
      - legal: {block: [{creature: Wall of Stone, attacker: Grizzly Bears}]}
      - illegal: {block: [{creature: Wall of Stone, attacker: Hill Giant}]}
      - illegal: {block: []}
---
name: In "another target creature blocks it", "it" is the earlier target
rules: ["509.1c"]
players:
  A: {mana: "{G}{G}{G}{G}", hand: [Feral Contest], battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Wall of Stone]}
script:
  - {cast: Feral Contest, targets: [Grizzly Bears, Wall of Stone]}
  - attack: [Grizzly Bears, Hill Giant]
  - always:
      - legal: {block: [{creature: Wall of Stone, attacker: Grizzly Bears}]}
      - illegal: {block: [{creature: Wall of Stone, attacker: Hill Giant}]}
      - illegal: {block: []}
