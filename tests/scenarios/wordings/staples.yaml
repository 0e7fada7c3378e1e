name: An ability that waits for entering or attacking hears an attack while entering is muted
rules: ["603.2"]
players:
  A: {battlefield: [Grave Titan]}
  B: {battlefield: [Torpor Orb]}
script:
  - attack: [Grave Titan]
  - resolve: all
  - always: [{token: true, count: 2}]
---
name: Entering doesn't trigger the abilities of one player's permanents, and triggers the other's twice
rules: ["603.2d"]
players:
  A: {battlefield: [2 Forest, Soul Warden], hand: [Elvish Visionary]}
  B: {battlefield: ["Elesh Norn, Mother of Machines", Essence Warden]}
script:
  - cast: Elvish Visionary
  - resolve: all
  - always: [{player: A, life: 20}, {player: B, life: 22}, {zone: hand, count: 0}]
---
name: Counters that can't be put aren't doubled, and a land enters without its own
rules: ["614.17c", "614.17d"]
players:
  A: {battlefield: [Solemnity, Doubling Season], hand: [Dark Depths]}
  B: {}
script:
  - play: Dark Depths
  - resolve: all
  - outcomes: 1
  - always: [{token: true, power: 20, zone: battlefield}, {card: Dark Depths, zone: graveyard}]
---
name: Creatures that are exiled instead of dying all go at once, and each makes a token
rules: ["614.6"]
players:
  A: {battlefield: ["Kalitas, Traitor of Ghet", 4 Plains], hand: [Wrath of God]}
  B: {battlefield: [Grizzly Bears, Blood Artist]}
script:
  - cast: Wrath of God
  - resolve: all
  - always: [{token: true, count: 2}, {zone: exile, count: 2}]
---
name: The hand that limits attackers is counted as they are declared
rules: ["508.1c"]
players:
  A: {battlefield: [Noble Hierarch, Grizzly Bears, Hill Giant]}
  B: {battlefield: [Ensnaring Bridge, Mountain], hand: [Shock, Forest]}
script:
  - always: [{legal: {attack: [Grizzly Bears]}}, {illegal: {attack: [Hill Giant]}}]
  - {cast: Shock, by: B, targets: [A]}
  - always: [{illegal: {attack: [Grizzly Bears]}}, {legal: {attack: [Noble Hierarch]}}]
---
name: A limit on those who attack a player leaves a planeswalker open
rules: ["508.1c"]
players:
  A: {battlefield: [3 Grizzly Bears]}
  B: {battlefield: [Crawlspace, Garruk Wildspeaker]}
script:
  - always: [{illegal: {attack: [{creature: Grizzly Bears, defender: B}, {creature: Grizzly Bears, defender: B}, {creature: Grizzly Bears, defender: B}]}}]
  - always: [{legal: {attack: [{creature: Grizzly Bears, defender: B}, {creature: Grizzly Bears, defender: B}, {creature: Grizzly Bears, defender: Garruk Wildspeaker}]}}]
---
name: The other Mountains are those but the one that entered, the land itself included
rules: ["603.4"]
players:
  A: {battlefield: ["Valakut, the Molten Pinnacle", Prismatic Omen, 4 Forest], hand: [Island]}
  B: {}
script:
  - play: Island
  - resolve: all
  - possibly: [{player: B, life: 17}]
---
name: The Mountain that entered is no other Mountain
rules: ["603.4"]
players:
  A: {battlefield: ["Valakut, the Molten Pinnacle", 4 Mountain], hand: [Mountain]}
  B: {}
script:
  - play: Mountain
  - always: [{zone: stack, count: 0}]
---
name: The player who is told to copy a spell controls the copies
rules: ["707.10", "707.10d"]
players:
  A: {battlefield: [Mountain, Grizzly Bears, Llanowar Elves], hand: [Shock]}
  B: {battlefield: [Mirrorwing Dragon, Savannah Lions]}
script:
  - {cast: Shock, targets: [Mirrorwing Dragon]}
  - resolve: top
  - always: [{card: Shock, zone: stack, controller: A, count: 3}]
  - resolve: all
  - always: [{has: [Creature], controller: A, count: 0}, {card: Savannah Lions}]
---
name: A spell on one Golem is copied for each other Golem
rules: ["707.10d"]
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Precursor Golem, {token: 3/3 colorless Golem artifact creature, id: first}, {token: 3/3 colorless Golem artifact creature}]}
script:
  - {cast: Lightning Bolt, targets: [first]}
  - resolve: top
  - always: [{card: Lightning Bolt, zone: stack, count: 3}]
  - resolve: all
  - always: [{has: [Golem], count: 0}]
---
name: Partner with lets the target player find the named card
rules: ["702.124j"]
players:
  A: {battlefield: [4 Island], hand: ["Toothy, Imaginary Friend"], library: [Forest, {card: "Pir, Imaginative Rascal", blank: true}]}
  B: {}
script:
  - cast: "Toothy, Imaginary Friend"
  - resolve: all
  - possibly: [{card: "Pir, Imaginative Rascal", zone: hand}]
  - never: [{card: Forest, zone: hand}]
---
name: An Aura returns the card that it enchants, and takes it along when it leaves
rules: ["303.4", "603.7"]
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead]}
  B: {graveyard: [Hill Giant], battlefield: [2 Plains], hand: [Disenchant]}
script:
  - cast: Animate Dead
  - resolve: all
  - outcomes: 1
  - always: [{card: Hill Giant, controller: A, power: 2}, {card: Animate Dead, attached_to: Hill Giant}]
  - cast: Disenchant
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}]
---
name: An Aura that leaves before its trigger resolves returns nothing
rules: ["603.4"]
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead]}
  B: {graveyard: [Hill Giant], battlefield: [2 Plains], hand: [Disenchant]}
script:
  - cast: Animate Dead
  - resolve: top
  - cast: Disenchant
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}, {card: Animate Dead, zone: graveyard}]
---
name: A returned creature that the Aura can't enchant is sacrificed
rules: ["702.16c", "704.5m"]
players:
  A: {battlefield: [2 Swamp, Soul Warden], hand: [Animate Dead], graveyard: [White Knight]}
  B: {}
script:
  - cast: Animate Dead
  - resolve: all
  - always: [{card: White Knight, zone: graveyard}, {card: Animate Dead, zone: graveyard}, {player: A, life: 21}]
---
name: Protection from coloured spells doesn't stop abilities
rules: ["702.16b"]
players:
  A: {battlefield: [Plains, Prodigal Sorcerer], hand: [Swords to Plowshares]}
  B: {battlefield: ["Emrakul, the Aeons Torn"]}
script:
  - always: [{illegal: {cast: Swords to Plowshares, targets: ["Emrakul, the Aeons Torn"]}}, {legal: {activate: Prodigal Sorcerer, targets: ["Emrakul, the Aeons Torn"]}}]
---
name: A planeswalker that becomes a creature keeps its type, and its loyalty is safe
rules: ["205.1b"]
players:
  A: {battlefield: ["Gideon, Ally of Zendikar"]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {activate: "Gideon, Ally of Zendikar", ability: "+1"}
  - resolve: all
  - {cast: Shock, targets: ["Gideon, Ally of Zendikar"]}
  - resolve: all
  - always: [{card: "Gideon, Ally of Zendikar", has: [Creature, Planeswalker], damage: 0, counters: {loyalty: 5}}]
---
name: One sacrifice for each counter, or all that there are
rules: ["609.3"]
players:
  A: {battlefield: [{card: Smokestack, counters: {soot: 2}}]}
  B: {battlefield: [Forest, Island, Swamp]}
script:
  - until: {turn: 2, step: draw}
  - always: [{has: [Land], count: 1}]
---
name: A Titan that was cast from a hand is sacrificed
rules: ["702.138b"]
players:
  A: {battlefield: [2 Forest, Island], hand: ["Uro, Titan of Nature's Wrath"]}
  B: {}
script:
  - cast: "Uro, Titan of Nature's Wrath"
  - resolve: all
  - always: [{card: "Uro, Titan of Nature's Wrath", zone: graveyard}, {player: A, life: 23}]
---
name: A Titan that escaped stays
rules: ["702.138b"]
players:
  A: {battlefield: [2 Forest, 2 Island], graveyard: ["Uro, Titan of Nature's Wrath", 5 Forest]}
  B: {}
script:
  - cast: "Uro, Titan of Nature's Wrath"
  - resolve: all
  - always: [{card: "Uro, Titan of Nature's Wrath"}, {player: A, life: 23}]
---
name: The second creature spell of a turn counts no other spell
rules: ["603.4"]
players:
  A: {battlefield: [Mountain], hand: [Shock, 3 Ornithopter], graveyard: [Vengevine]}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - never: [{card: Vengevine}]
  - cast: Ornithopter
  - resolve: all
  - possibly: [{card: Vengevine}]
---
name: An instant's ability that returns it works in the graveyard
rules: ["113.6m"]
players:
  A: {battlefield: [Grove of the Burnwillows], graveyard: [Punishing Fire]}
  B: {}
script:
  - {activate: Grove of the Burnwillows, ability: 2}
  - resolve: all
  - possibly: [{card: Punishing Fire, zone: hand}]
---
name: Forests and Saprolings each become the other
rules: ["613.8a"]
players:
  A: {battlefield: [Life and Limb, Forest, {token: 1/1 green Saproling creature}]}
  B: {}
script:
  - always: [{has: [Land, Creature, Forest, Saproling], power: 1, could_produce: [G], colors: [G], count: 2}]
---
name: An Aura that enters without being cast may enchant a card in a graveyard
rules: ["303.4f"]
players:
  A: {battlefield: [4 Plains], hand: [Replenish], graveyard: [Animate Dead]}
  B: {graveyard: [Hill Giant]}
script:
  - cast: Replenish
  - resolve: all
  - always: [{card: Hill Giant, controller: A}]
---
name: An Aura on a card in a graveyard falls off when the card leaves
rules: ["704.5m"]
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead]}
  B: {graveyard: [Hill Giant], battlefield: [Tormod's Crypt]}
script:
  - cast: Animate Dead
  - resolve: top
  - {activate: Tormod's Crypt, targets: [B]}
  - resolve: all
  - always: [{card: Hill Giant, zone: exile}, {card: Animate Dead, zone: graveyard}]
