name: A split card is both halves in a hand, and one half on the stack
rules: [709.3, 709.3b, 709.4, 709.4b]
players:
  A: {battlefield: [2 Island], hand: [{card: Fire // Ice, id: split}]}
  B: {}
script:
  - always:
      - {card: Fire, zone: hand, mana_value: 4, colors: [U, R]}
      - {card: Ice, zone: hand}
      - {illegal: {cast: Fire}}
  - {cast: Ice, targets: [Island]}
  - always: [{id: split, card: Ice, zone: stack, mana_value: 2, colors: [U]}, {card: Fire, zone: stack, count: 0}]
  - resolve: all
  - always: [{card: Fire // Ice, zone: graveyard, mana_value: 4}]
---
name: A fused spell costs both halves and does both
rules: [702.102a, 702.102c, 702.102d]
players:
  A: {battlefield: [2 Mountain, Plains], hand: [Wear // Tear]}
  B: {battlefield: [Sol Ring, Glorious Anthem]}
script:
  - always: [{cost: {cast: Wear // Tear, using: [fuse]}, is: "{1}{W}{R}"}, {legal: {cast: Tear}}]
  - {cast: Wear // Tear, using: [fuse]}
  - resolve: all
  - always: [{controller: B, count: 0}]
---
name: The aftermath half is cast only from a graveyard, and is then exiled
rules: [702.127a]
players:
  A: {battlefield: [2 Swamp, 4 Mountain], hand: [Cut // Ribbons]}
  B: {battlefield: [Grizzly Bears]}
script:
  - always: [{illegal: {cast: Ribbons}}]
  - {cast: Cut}
  - resolve: all
  - given: [{card: Swamp, tapped: false, count: 2}]
  - always: [{illegal: {cast: Cut}}]
  - {cast: Ribbons, x: 2}
  - resolve: all
  - always: [{player: B, life: 18}, {card: Cut // Ribbons, zone: exile}]
---
name: An Adventure is exiled as it resolves, and only the creature can be cast from there
rules: [715.3a, 715.3d, 715.4]
players:
  A: {battlefield: [9 Mountain], hand: [Rimrock Knight]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Boulder Rush, targets: [Grizzly Bears]}
  - always: [{zone: stack, has: [instant], lacks: [creature], mana_value: 1}]
  - resolve: all
  - always: [{card: Rimrock Knight, zone: exile}, {illegal: {cast: Boulder Rush}}, {card: Grizzly Bears, power: 4}]
  - {cast: Rimrock Knight}
  - resolve: all
  - always: [{card: Rimrock Knight, power: 3}]
---
name: An Adventure whose target is gone goes to the graveyard
rules: [715.3d, 608.2b]
players:
  A: {battlefield: [4 Mountain], hand: [Rimrock Knight, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Boulder Rush, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Rimrock Knight, zone: graveyard}, {illegal: {cast: Rimrock Knight}}]
---
name: An Omen is shuffled into its owner's library as it resolves
rules: [720.3d]
players:
  A: {battlefield: [2 Island], hand: [Dirgur Island Dragon]}
  B: {}
script:
  - {cast: Skimming Strike, targets: []}
  - resolve: all
  - always: [{card: Dirgur Island Dragon, zone: library}, {zone: graveyard, count: 0}, {zone: hand, count: 1}]
---
name: A modal double-faced card is played as its land face
rules: [712.12, 712.8a, 712.8f]
players:
  A: {hand: [Akoum Warrior, Forest]}
  B: {}
script:
  - always: [{illegal: {cast: Akoum Teeth}}, {zone: hand, has: [land], count: 1}]
  - play: Akoum Teeth
  - always: [{card: Akoum Teeth, tapped: true, mana_value: 0, lacks: [creature]}, {illegal: {play: Forest}}]
---
name: A prototyped permanent has the smaller cost, colour and size, until it leaves
rules: [718.3b, 718.4]
players:
  A: {battlefield: [2 Plains, Island], hand: [Autonomous Assembler, Unsummon]}
  B: {}
script:
  - {cast: Autonomous Assembler, using: [prototype]}
  - resolve: all
  - always: [{card: Autonomous Assembler, power: 2, mana_value: 2, colors: [W]}]
  - {cast: Unsummon, targets: [Autonomous Assembler]}
  - resolve: all
  - always: [{card: Autonomous Assembler, zone: hand, power: 4, mana_value: 5, colors: []}]
---
name: A card with disturb is cast transformed from the graveyard
rules: [702.146a, 702.146b, 712.8c]
players:
  A: {battlefield: [2 Island, Mountain], graveyard: [{card: Baithook Angler, id: it}], hand: [Shock]}
  B: {}
script:
  - {cast: Baithook Angler, using: [disturb]}
  - resolve: all
  - always: [{id: it, card: Hook-Haunt Drifter, mana_value: 2, has: [flying]}]
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{id: it, card: Baithook Angler, zone: exile}]
---
name: A Room enters with the door that was cast, and the other is unlocked as a sorcery
rules: [709.5d, 709.5e, 709.5h, 709.5i]
cards:
  - layout: split
    faces:
      - {name: Hall, cost: "{1}", type: Enchantment — Room, text: "When you unlock this door, you gain 1 life."}
      - name: Attic
        cost: "{2}"
        type: Enchantment — Room
        text: ["When you unlock this door, you gain 2 life.", Creatures you control get +1/+0.]
  - {name: Porter, cost: "{0}", type: Artifact, text: "Whenever you fully unlock a Room, you gain 4 life."}
players:
  A: {mana: "{C}{C}{C}", hand: [{card: Hall // Attic, id: room}], battlefield: [Porter, Grizzly Bears]}
  B: {}
script:
  - {cast: Hall}
  - resolve: top
  - always: [{illegal: {special: room, using: [unlock]}}]
  - resolve: all
  - always: [{player: A, life: 21}, {id: room, mana_value: 1}, {card: Grizzly Bears, power: 2}]
  - {special: room, using: [unlock]}
  - always: [{card: Grizzly Bears, power: 3}]
  - resolve: all
  - always: [{player: A, life: 27}, {id: room, mana_value: 3}, {illegal: {special: room}}]
---
name: A Room that wasn't cast enters with both doors locked
rules: [709.5d]
cards:
  - layout: split
    faces:
      - {name: Hall, cost: "{1}", type: Enchantment — Room, text: "When you unlock this door, you gain 1 life."}
      - {name: Attic, cost: "{2}", type: Enchantment — Room, text: Creatures you control get +1/+0.}
  - {name: Rebuild It, cost: "{0}", type: Sorcery, text: Return target enchantment card from your graveyard to the battlefield.}
players:
  A: {mana: "{C}{C}", graveyard: [{card: Hall, id: room}], hand: [Rebuild It], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Rebuild It}
  - resolve: all
  - always: [{player: A, life: 20}, {id: room, mana_value: 0}, {card: Hall, count: 0}, {card: Grizzly Bears, power: 2}]
  - {special: room, using: [unlock]}
  - outcomes: 2
---
name: A bestowed Aura becomes a creature when its host leaves
rules: [702.103b, 702.103f]
players:
  A: {battlefield: [7 Mountain, Grizzly Bears], hand: [{card: Nyxborn Rollicker, id: it}, Lightning Bolt]}
  B: {}
script:
  - {cast: it, using: [bestow], targets: [Grizzly Bears]}
  - always: [{id: it, zone: stack, lacks: [creature]}]
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3}, {id: it, has: [Aura], lacks: [creature, Satyr]}]
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{id: it, power: 1, has: [creature], lacks: [Aura]}, {illegal: {attack: [it]}}]
---
name: A bestowed spell whose target is gone resolves as a creature
rules: [702.103e]
players:
  A: {battlefield: [7 Mountain, Grizzly Bears], hand: [{card: Nyxborn Rollicker, id: it}, Shock]}
  B: {}
script:
  - {cast: it, using: [bestow], targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{id: it, power: 1, lacks: [Aura]}]
---
name: A prepared creature's spell is cast once, as a copy
rules: [722.3a, 722.3c]
players:
  A: {battlefield: [5 Swamp], hand: [Adventurous Eater]}
  B: {}
script:
  - always: [{illegal: {cast: Have a Bite}}]
  - {cast: Adventurous Eater}
  - resolve: all
  - {cast: Have a Bite, targets: [Adventurous Eater]}
  - resolve: all
  - always: [{player: A, life: 21}, {illegal: {cast: Have a Bite}}, {zone: graveyard, count: 0}, {zone: exile, count: 0}]
---
name: Craft exiles the permanent with a material from the battlefield or the graveyard, and returns it transformed
rules: [702.167a, 702.167b]
cards:
  - layout: transform
    faces:
      - {name: Rough Gem, cost: "{1}", type: Artifact, text: "Craft with creature {0}"}
      - {name: Gem Golem, type: Artifact Creature — Golem, power: 4, toughness: 4}
players:
  A: {battlefield: [Rough Gem, Grizzly Bears], graveyard: [Hill Giant]}
  B: {battlefield: [Llanowar Elves]}
script:
  - {activate: Rough Gem}
  - resolve: all
  - outcomes: 2
  - always: [{card: Gem Golem}, {zone: exile, count: 1}, {card: Llanowar Elves}]
---
name: A Room's locked door has no effect yet
rules: [709.5, 613.7d]
cards:
  - layout: split
    faces:
      - {name: Hall, cost: "{0}", type: Enchantment — Room, text: Creatures you control have vigilance.}
      - {name: Attic, cost: "{2}", type: Enchantment — Room, text: Creatures you control are blue.}
players:
  A: {hand: [Hall // Attic], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Hall}
  - resolve: all
  - always: [{card: Grizzly Bears, colors: [G], has: [vigilance]}]
---
name: A split card in a graveyard has the types of both halves
rules: [709.4c]
players:
  A: {battlefield: [Tarmogoyf], graveyard: [Destined // Lead]}
  B: {}
script:
  - always: [{card: Tarmogoyf, power: 2}]
---
name: A copy of an Adventure leaves nothing in exile to cast
rules: [715.3c]
players:
  A: {mana: "{R}", battlefield: [Grizzly Bears], hand: [Rimrock Knight]}
  B: {battlefield: [2 Island], hand: [Twincast]}
script:
  - cast: Boulder Rush
  - cast: Twincast
  - resolve: all
  - always: [{card: Grizzly Bears, power: 6}, {zone: exile, count: 1}, {zone: exile, owner: A}]
---
name: The name of an Adventure can be chosen, and bans only the Adventure
rules: [715.5]
players:
  A: {mana: "{W}{U}", hand: [Meddling Mage, Rimrock Knight], battlefield: [2 Mountain]}
  B: {}
script:
  - cast: Meddling Mage
  - resolve: all
  - possibly: [{illegal: {cast: Boulder Rush}}, {legal: {cast: Rimrock Knight}}]
  - possibly: [{legal: {cast: Boulder Rush}}, {illegal: {cast: Rimrock Knight}}]
---
name: A copy of a prototyped permanent is prototyped
rules: [718.3d]
players:
  A: {battlefield: [2 Plains, 4 Island], hand: [Autonomous Assembler, Cackling Counterpart]}
  B: {}
script:
  - {cast: Autonomous Assembler, using: [prototype]}
  - resolve: all
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{token: true, power: 2, mana_value: 2, colors: [W]}]
---
name: The name of an Omen can be chosen
rules: [720.5]
players:
  A: {mana: "{W}{U}", hand: [Meddling Mage, Dirgur Island Dragon], battlefield: [2 Island]}
  B: {}
script:
  - cast: Meddling Mage
  - resolve: all
  - possibly: [{illegal: {cast: Skimming Strike}}, {card: Island, tapped: false, count: 2}]
---
name: A countered Adventure goes to the graveyard
rules: [715.3d]
players: {A: {mana: "{R}{R}", hand: [Bonecrusher Giant]}, B: {battlefield: [Mogg Fanatic]}}
script: [{cast: Stomp, targets: [Mogg Fanatic]}, {activate: Mogg Fanatic, by: B, targets: [A]}, {resolve: all}, {always: [{card: Bonecrusher Giant, zone: graveyard}]}]
---
name: A reduction for instants applies to an Adventure and not its creature
rules: [715.3a]
players: {A: {battlefield: [Goblin Electromancer], hand: [Bonecrusher Giant]}, B: {}}
script: [{always: [{cost: {cast: Stomp}, is: "{R}"}]}, {never: [{cost: {cast: Bonecrusher Giant, using: []}, is: "{1}{R}"}]}]
---
name: Cascade passes a split card by its whole value
rules: [709.4b]
players: {A: {mana: "{R}{G}{G}{G}", hand: [Bloodbraid Elf], library: [Fire // Ice, Forest]}, B: {}}
script: [{cast: Bloodbraid Elf}, {resolve: all}, {outcomes: 1}, {always: [{player: B, life: 20}, {zone: library, count: 2, owner: A}]}]
