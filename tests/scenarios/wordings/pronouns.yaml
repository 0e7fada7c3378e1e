name: After "deals damage to a creature", that creature is the one that was damaged
rules: ["603.2"]
players:
  A: {battlefield: [{card: Prodigal Pyromancer, id: bearer}, {card: Neko-Te, attached_to: bearer}]}
  B: {battlefield: [Hill Giant]}
script:
  - {activate: Prodigal Pyromancer, targets: [Hill Giant]}
  - resolve: all
  - always: [{card: Hill Giant, tapped: true}]
---
name: After "blocks or becomes blocked by", that creature is never the equipped one
rules: ["509.3d"]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bearer}, {card: Wooden Stake, attached_to: bearer}]}
  B: {battlefield: [Sengir Vampire]}
script:
  - attack: [Grizzly Bears]
  - block: [{creature: Sengir Vampire, attacker: Grizzly Bears}]
  - resolve: all
  - always: [{card: Grizzly Bears}, {card: Sengir Vampire, zone: graveyard}]
---
name: In "counter that spell unless its controller", the spell's controller pays
rules: ["118.12a"]
players:
  A: {mana: "{G}", hand: [Giant Growth]}
  B: {battlefield: [Reality Smasher], hand: [Forest]}
script:
  - {cast: Giant Growth, targets: [Reality Smasher]}
  - resolve: all
  - always: [{card: Reality Smasher, power: 5}, {card: Forest, zone: hand}]
---
name: In a sentence with "instead", it means what the usual sentence named
rules: ["608.2c"]
players:
  A:
    mana: "{R}"
    battlefield: [{card: Sengir Vampire, id: bearer}, {card: Blade of the Bloodchief, attached_to: bearer}]
    hand: [Shock]
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Sengir Vampire, counters: {"+1/+1": 2}}]
---
name: Parallel conditions all ask about the revealed card
rules: ["608.2c"]
players:
  A: {mana: "{C}{C}", battlefield: [Druidic Satchel], library: [Shock]}
  B: {}
script:
  - activate: Druidic Satchel
  - resolve: all
  - always: [{player: A, life: 22}, {token: true, count: 0}]
---
name: The sacrificed card is found in the graveyard
rules: ["400.7j"]
players:
  A: {mana: "{B}{B}{B}{B}{B}", battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Rescue from the Underworld]}
  B: {}
script:
  - {cast: Rescue from the Underworld, targets: [Hill Giant]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - always: [{card: Grizzly Bears}, {card: Hill Giant}]
---
name: A sacrificed Aura still knows what it enchanted
rules: ["608.2h"]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Briar Shield, attached_to: bear}]}
  B: {}
script:
  - activate: Briar Shield
  - resolve: all
  - always: [{card: Grizzly Bears, power: 5}]
---
name: An adjective belongs to its own alternative
rules: ["509.1b"]
players:
  A: {battlefield: [Temple Thief]}
  B: {battlefield: [Nyxborn Courser, Grizzly Bears]}
script:
  - attack: [Temple Thief]
  - always:
      - illegal: {block: [{creature: Nyxborn Courser, attacker: Temple Thief}]}
      - legal: {block: [{creature: Grizzly Bears, attacker: Temple Thief}]}
---
name: Another target is not the card that the cost will exile
rules: ["601.2c"]
players:
  A: {mana: "{B}{B}{B}{B}", graveyard: [Bonebind Orator]}
  B: {}
script:
  - always: [{illegal: {activate: Bonebind Orator}}]
---
name: A creature that died is remembered as attacking
rules: ["603.10a"]
players:
  A: {battlefield: ["Garna, Bloodfist of Keld", Grizzly Bears, Mountain], hand: [Shock], library: [Island]}
  B: {}
script:
  - attack: [Grizzly Bears]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Island, zone: hand}, {player: B, life: 20}]
---
name: '"That card from your graveyard" finds a madness card only once it has been put there'
rules: [400.7k, 702.35c]
rulings: [980ba38ea6]
players:
  A: {battlefield: [Necropotence, Wild Mongrel], hand: [Basking Rootwalla]}
  B: {}
script:
  - {activate: Wild Mongrel}
  - resolve: all
  - possibly: [{card: Basking Rootwalla}]
  - possibly: [{card: Basking Rootwalla, zone: graveyard}]
  - possibly: [{card: Basking Rootwalla, zone: exile}]
  - never: [{card: Basking Rootwalla}, {card: Basking Rootwalla, zone: exile}]
