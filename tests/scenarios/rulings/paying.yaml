# Convoke, delve, improvise, emerge and unusual mana symbols.
name: Convoke pays the increased cost and leaves the mana value
rulings: [3719645d38]
players:
  A: {battlefield: [Sphere of Resistance, 4 Grizzly Bears], hand: [Halo Hopper]}
  B: {}
script:
  - {cast: Halo Hopper}
  - always: [{card: Grizzly Bears, tapped: true, count: 4}, {card: Halo Hopper, zone: stack, mana_value: 3}]
---
name: A creature tapped for mana can't also convoke
rulings: [078779fcd0]
players:
  A: {battlefield: [Llanowar Elves, Grizzly Bears], hand: [Halo Hopper]}
  B: {}
script:
  - always: [{illegal: {cast: Halo Hopper}}]
---
name: A creature sacrificed for mana can't also convoke
rulings: [078779fcd0]
players:
  A: {battlefield: [Ashnod's Altar, Grizzly Bears], hand: [Halo Hopper]}
  B: {}
script:
  - always: [{illegal: {cast: Halo Hopper}}]
---
name: Creatures that just arrived can convoke
rulings: [fbdd4f475f]
players:
  A: {battlefield: [{card: Grizzly Bears, count: 3, sick: true}], hand: [Halo Hopper]}
  B: {}
script:
  - {cast: Halo Hopper}
  - resolve: all
  - always: [{card: Halo Hopper}, {card: Grizzly Bears, tapped: true, count: 3}]
---
name: A blocker that convokes keeps blocking
rulings: [7f0ee19972]
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Wall of Stone, 3 Mountain], hand: [Stoke the Flames]}
script:
  - attack: [Hill Giant]
  - block: [{creature: Wall of Stone, attacker: Hill Giant}]
  - {cast: Stoke the Flames, targets: [A], by: B}
  - always: [{card: Wall of Stone, tapped: true}]
  - until: main2
  - always: [{player: B, life: 20}, {card: Wall of Stone, damage: 3}]
---
name: A gold creature convokes for any one of its colours
rulings: [dbf4ec3122]
players:
  A:
    battlefield: [{card: Goblin Electromancer, count: 2, blank: true}, 2 Grizzly Bears]
    hand: [Meeting of Minds, Stoke the Flames]
  B: {}
script:
  - always: [{legal: {cast: Stoke the Flames}}, {legal: {cast: Meeting of Minds}}]
  - {cast: Stoke the Flames, targets: [B]}
  - always: [{has: [creature], tapped: true, count: 4}]
---
name: Convoke helps to pay a flashback cost
rulings: [1dce867e82]
players:
  A: {graveyard: [Stoke the Flames], battlefield: [4 Hill Giant], hand: [Snapcaster Mage], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Snapcaster Mage}
  - resolve: all
  - {cast: Stoke the Flames, using: [flashback], targets: [B]}
  - resolve: all
  - always: [{player: B, life: 16}, {card: Stoke the Flames, zone: exile}]
---
name: Delve pays only generic mana and leaves the mana value
rulings: [4029cc96cb, c6f70acd1c]
players:
  A: {graveyard: [8 Forest], battlefield: [Swamp], hand: [Gurmag Angler]}
  B: {}
script:
  - {cast: Gurmag Angler}
  - always:
      - {card: Gurmag Angler, zone: stack, mana_value: 7}
      - {card: Forest, zone: exile, count: 6}
      - {card: Swamp, tapped: true}
---
name: Delve pays a tax
rulings: [0a2cf1a926]
players:
  A: {graveyard: [7 Forest], battlefield: [Sphere of Resistance], hand: [Gurmag Angler], mana: "{B}"}
  B: {}
script:
  - {cast: Gurmag Angler}
  - always: [{card: Forest, zone: exile, count: 7}]
---
name: Improvising leaves Equipment working and its bearer untapped
rulings: [36261985a5, 3b4b47dfe4, fc279c1fbe]
players:
  A:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
    hand: [Enraged Giant]
    mana: "{R}{R}{R}{R}{R}"
  B: {}
script:
  - {cast: Enraged Giant}
  - always:
      - {card: Bonesplitter, tapped: true}
      - {card: Grizzly Bears, tapped: false, power: 4, toughness: 2}
      - {card: Enraged Giant, zone: stack, mana_value: 6}
---
name: Improvise can't pay coloured mana
rulings: [80303df9d6]
players:
  A: {battlefield: [6 Bonesplitter], hand: [Enraged Giant]}
  B: {}
script:
  - always: [{illegal: {cast: Enraged Giant}}]
---
name: Improvise can't pay for a counterspell's tax
rulings: [c5cc423f31]
players:
  A: {battlefield: [8 Bonesplitter], hand: [Enraged Giant], mana: "{R}"}
  B: {hand: [Mana Leak], mana: "{U}{U}"}
script:
  - {cast: Enraged Giant}
  - {cast: Mana Leak, targets: [Enraged Giant], by: B}
  - resolve: all
  - always: [{card: Enraged Giant, zone: graveyard}]
---
name: Emerge never reduces coloured mana
rulings: [0c8b4a1f68, 9e0a66e682, 52abc887b1]
players:
  A: {battlefield: [Craw Wurm, Island], hand: [Wretched Gryff]}
  B: {}
script:
  - {cast: Wretched Gryff, using: [emerge]}
  - always:
      - {card: Island, tapped: true}
      - {card: Craw Wurm, zone: graveyard}
      - {card: Wretched Gryff, zone: stack, mana_value: 7}
---
name: A token gives emerge no discount
rulings: [2f0cf101ff]
players:
  A: {battlefield: [{token: 1/1 white Soldier creature}, 6 Island], hand: [Wretched Gryff]}
  B: {}
script:
  - {cast: Wretched Gryff, using: [emerge]}
  - always: [{card: Island, tapped: true, count: 6}, {token: true, count: 0}]
---
name: A creature taps for mana before it is sacrificed to emerge
rulings: [11ed8beff3, eff04d38ea]
players:
  A: {battlefield: [Llanowar Elves, 4 Island], hand: [Wretched Gryff]}
  B: {}
script:
  - {cast: Wretched Gryff, using: [emerge]}
  - always: [{card: Llanowar Elves, zone: graveyard}, {card: Island, tapped: true, count: 4}]
---
name: X counts as zero for emerge
rulings: [d9e96869d6, 36f9b24719]
players:
  A: {battlefield: [{card: Endless One, counters: {"+1/+1": 4}}, 6 Island], hand: [Wretched Gryff]}
  B: {}
script:
  - {cast: Wretched Gryff, using: [emerge]}
  - always: [{card: Island, tapped: true, count: 6}]
---
name: A transformed creature gives emerge its front's mana value
rulings: [507b1b69b7]
players:
  A: {battlefield: [Branded Howler, 6 Island], hand: [Wretched Gryff]}
  B: {}
script:
  - {cast: Wretched Gryff, using: [emerge]}
  - always: [{card: Island, tapped: true, count: 3}]
---
name: Life paid for a Phyrexian symbol changes neither colour nor mana value
rulings: [5c4578c425, 729bf67200]
players:
  A: {mana: "{C}{C}{C}{C}", hand: [Slash Panther]}
  B: {}
script:
  - {cast: Slash Panther}
  - resolve: all
  - always: [{card: Slash Panther, mana_value: 5, colors: [R]}, {player: A, life: 18}]
---
name: One life can't pay for a Phyrexian symbol
rulings: [cab93df45e]
players:
  A: {mana: "{C}{C}{C}{C}{C}", life: 1, hand: [Slash Panther]}
  B: {}
script:
  - always: [{illegal: {cast: Slash Panther}}]
---
name: Snow mana of any colour pays a snow symbol, and other mana doesn't
rulings: [dd83c6132f]
players:
  A: {battlefield: [Snow-Covered Swamp, Swamp, Chilling Shade]}
  B: {}
script:
  - {activate: Chilling Shade}
  - resolve: all
  - always:
      - {card: Snow-Covered Swamp, tapped: true}
      - {card: Swamp, tapped: false}
      - {card: Chilling Shade, power: 2, toughness: 2}
      - {illegal: {activate: Chilling Shade}}
---
name: A discount doesn't pay a snow symbol
rulings: [ad10b83797]
players:
  A: {battlefield: [{card: Snow-Covered Swamp, tapped: true}, Swamp, Helm of Awakening], hand: [Arcum's Astrolabe]}
  B: {}
script:
  - always: [{illegal: {cast: Arcum's Astrolabe}}]
---
name: Waterbending taps artifacts and creatures for generic mana
rulings: [1fbf6f689a]
players:
  A: {battlefield: [{card: Giant Koi, tapped: true}, Bonesplitter, {card: Grizzly Bears, sick: true}, Island]}
  B: {}
script:
  - {activate: Giant Koi}
  - always:
      - {card: Bonesplitter, tapped: true}
      - {card: Grizzly Bears, tapped: true}
      - {card: Island, tapped: true}
      - {illegal: {activate: Giant Koi}}
---
name: Blight may kill the creature that takes it
rulings: [b723832860]
players:
  A: {battlefield: [Gristle Glutton, Memnite]}
  B: {}
script:
  - {activate: Gristle Glutton}
  - possibly: [{card: Memnite, zone: graveyard}]
  - possibly: [{card: Gristle Glutton, counters: {"-1/-1": 1}}, {card: Memnite}]
  - never: [{card: Gristle Glutton, counters: {"-1/-1": 0}}, {card: Memnite}]
---
name: New creatures can be tapped for a cost that has no tap symbol
rulings: [0a7da13238]
players:
  A: {battlefield: [{card: Ancestor's Prophet, sick: true}, {card: Soul Warden, count: 4, sick: true}]}
  B: {}
script:
  - {activate: Ancestor's Prophet}
  - resolve: all
  - always: [{player: A, life: 30}, {card: Ancestor's Prophet, tapped: true}]
---
name: Cohort needs its own creature ready, but not the other Ally
rulings: [d885042f6d]
players:
  A: {battlefield: [{card: Ondu War Cleric, id: old}, {card: Ondu War Cleric, id: new, sick: true}]}
  B: {}
script:
  - always: [{illegal: {activate: new}}]
  - {activate: old}
  - resolve: all
  - always: [{id: new, tapped: true}, {player: A, life: 22}]
---
name: The untap symbol needs a tapped creature, and is paid at once
rulings: [703e1d460c, ade993acae]
players:
  A: {battlefield: [{card: Silkbind Faerie, tapped: true}], mana: "{U}{U}{U}{U}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {activate: Silkbind Faerie, targets: [Grizzly Bears]}
  - always:
      - {card: Silkbind Faerie, tapped: false}
      - {card: Grizzly Bears, tapped: false}
      - {illegal: {activate: Silkbind Faerie}}
