# Adventures, Omens, split cards, Rooms and prepared spells.
name: An Adventure can be cast for nothing
rulings: [5d19b09e51]
players:
  A: {battlefield: [Omniscience], hand: [Curious Pair // Treats to Share]}
  B: {}
script:
  - {cast: Treats to Share}
  - resolve: all
  - always: [{has: [Food]}, {card: Curious Pair, zone: exile}]
---
name: A copy of an adventurer leaves nothing to cast
rulings: [ca262086ee]
players:
  A: {battlefield: [Curious Pair], hand: [Cackling Counterpart, Unsummon], mana: "{U}{U}{U}{U}{G}"}
  B: {}
script:
  - {cast: Cackling Counterpart, using: [], targets: [Curious Pair]}
  - resolve: all
  - {cast: Unsummon, targets: [{card: Curious Pair, token: true}]}
  - resolve: all
  - always: [{illegal: {cast: Treats to Share}}, {zone: hand, count: 0}]
---
name: An Adventure has its own characteristics on the stack only
rulings: [99a330f826, 442dc32127]
players:
  A: {hand: [Curious Pair // Treats to Share], mana: "{G}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Treats to Share}
  - always: [{zone: stack, mana_value: 1, has: [sorcery], lacks: [creature]}]
  - {cast: Counterspell, by: B}
  - resolve: all
  - always: [{card: Curious Pair, zone: graveyard, mana_value: 2, has: [creature], lacks: [sorcery]}]
---
name: An adventurer exiled some other way can't be cast
rulings: [571ea1ea79]
players:
  A: {battlefield: [Curious Pair], mana: "{G}{G}"}
  B: {hand: [Swords to Plowshares], mana: "{W}"}
script:
  - {cast: Swords to Plowshares, targets: [Curious Pair], by: B}
  - resolve: all
  - always: [{card: Curious Pair, zone: exile}, {illegal: {cast: Curious Pair}}]
---
name: A copied Adventure leaves only the card in exile
rulings: [5d8546ba91]
players:
  A: {hand: [Curious Pair // Treats to Share, Twincast], mana: "{U}{U}{G}"}
  B: {}
script:
  - {cast: Treats to Share}
  - {cast: Twincast}
  - resolve: all
  - always: [{has: [Food], count: 2}, {zone: exile, count: 1}]
---
name: A creature back from its Adventure keeps its timing
rulings: [7ddcc3306e]
players:
  A: {hand: [Curious Pair // Treats to Share, Shock], mana: "{R}{G}{G}{G}"}
  B: {}
script:
  - {cast: Treats to Share}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: Curious Pair}}]
  - resolve: all
  - possibly: [{legal: {cast: Curious Pair}}]
---
name: A countered Adventure isn't exiled
rulings: [6c502f3ca2]
players:
  A: {hand: [Young Blue Dragon // Sand Augury], mana: "{U}{U}{U}{U}{U}{U}{U}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Sand Augury}
  - {cast: Counterspell, by: B}
  - resolve: all
  - always: [{card: Young Blue Dragon, zone: graveyard}, {illegal: {cast: Young Blue Dragon}}]
---
name: Only the Adventure's types decide whether it can be cast
rulings: [290d26e76a]
players:
  A: {battlefield: [Steel Golem], hand: [Young Blue Dragon // Sand Augury], mana: "{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - always: [{legal: {cast: Sand Augury}}, {illegal: {cast: Young Blue Dragon}}]
---
name: An instant Adventure is cast when its creature couldn't be
rulings: [d07ec4fff0]
turn: {player: B}
players:
  A: {hand: [Threadbind Clique // Rip the Seams], mana: "{W}{U}{U}{U}{U}{U}{U}"}
  B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - always: [{illegal: {cast: Threadbind Clique}}, {legal: {cast: Rip the Seams}}]
---
name: An adventurer in the graveyard is no instant card
rulings: [78804b490c]
players:
  A: {graveyard: [Threadbind Clique], hand: [Archaeomancer, Raise Dead], mana: "{U}{U}{U}{U}{B}"}
  B: {}
script:
  - {cast: Archaeomancer}
  - resolve: all
  - always: [{card: Threadbind Clique, zone: graveyard}]
  - {cast: Raise Dead}
  - resolve: all
  - always: [{card: Threadbind Clique, zone: hand}]
---
name: A countered Omen goes to the graveyard as a creature card
rulings: [1101cf0170, 5dbf1ae69c]
players:
  A: {hand: [Dirgur Island Dragon // Skimming Strike], mana: "{U}{U}"}
  B: {hand: [Counterspell], mana: "{U}{U}"}
script:
  - {cast: Skimming Strike, targets: []}
  - {cast: Counterspell, by: B}
  - resolve: all
  - always: [{card: Dirgur Island Dragon, zone: graveyard, mana_value: 6, has: [creature], lacks: [instant]}]
---
name: An Omen that loses its target isn't shuffled away
rulings: [3c8902946e]
players:
  A: {hand: [Dirgur Island Dragon // Skimming Strike], mana: "{U}{U}"}
  B: {battlefield: [Grizzly Bears], hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Skimming Strike, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Dirgur Island Dragon, zone: graveyard}, {zone: hand, owner: A, count: 0}]
---
name: A copied Omen adds no card to the library
rulings: [7cafeda02d, 947883b56b]
players:
  A: {library: [4 Forest], hand: [Dirgur Island Dragon // Skimming Strike, Twincast], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Skimming Strike, targets: []}
  - {cast: Twincast}
  - resolve: all
  - always:
      - {zone: hand, owner: A, count: 2}
      - {zone: library, owner: A, count: 3}
      - {card: Dirgur Island Dragon, zone: graveyard, count: 0}
---
name: An Omen is cast by its own timing
rulings: [a8df09e3ba, c78a4cdac4]
players:
  A: {hand: [Shock, Dirgur Island Dragon // Skimming Strike], mana: "{U}{U}{U}{U}{U}{U}{U}{U}{R}"}
  B: {}
script:
  - always: [{legal: {cast: Dirgur Island Dragon}}, {legal: {cast: Skimming Strike}}]
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {cast: Dirgur Island Dragon}}, {legal: {cast: Skimming Strike}}]
---
name: A split spell is only the half that was cast
rulings: [9fbd152578, c622b600b1, d9bc4e5256]
players:
  A: {hand: [Pain // Suffering], mana: "{B}{B}{B}{B}{B}{R}"}
  B: {battlefield: [Forest], hand: [Grizzly Bears]}
script:
  - always: [{card: Pain // Suffering, zone: hand, mana_value: 5, colors: [B, R]}]
  - {cast: Pain, targets: [B]}
  - always: [{zone: stack, mana_value: 1, colors: [B]}]
  - resolve: all
  - always: [{card: Forest}, {card: Grizzly Bears, zone: graveyard}]
---
name: A split card is one card in a graveyard
rulings: [7892efbd60]
players:
  A: {graveyard: [Pain // Suffering], hand: [Enigma Drake], mana: "{U}{U}{R}"}
  B: {}
script:
  - {cast: Enigma Drake}
  - resolve: all
  - always: [{card: Enigma Drake, power: 1, toughness: 4}]
---
name: A copy of half a split card is that half
rulings: [ae909e0955]
players:
  A: {hand: [Pain // Suffering, Twincast], mana: "{U}{U}{B}"}
  B: {battlefield: [Forest], hand: [2 Grizzly Bears]}
script:
  - {cast: Pain, targets: [B]}
  - {cast: Twincast}
  - resolve: all
  - always: [{card: Forest}]
  - possibly: [{card: Grizzly Bears, zone: graveyard, count: 2}]
---
name: A fused spell has both costs and colours
rulings: [50ddb36bf6, 65346adc8a]
players:
  A: {hand: [Wear // Tear], mana: "{W}{R}{R}"}
  B: {battlefield: [Bonesplitter, Glorious Anthem]}
script:
  - {cast: Wear // Tear, using: [fuse]}
  - always: [{zone: stack, mana_value: 3, colors: [W, R]}, {player: A, mana: ""}]
---
name: An unfused half has one colour
rulings: [1d436416ed, 65346adc8a]
players:
  A: {hand: [Wear // Tear], mana: "{W}"}
  B: {battlefield: [Glorious Anthem]}
script:
  - {cast: Tear, targets: [Glorious Anthem]}
  - always: [{zone: stack, mana_value: 1, colors: [W]}]
---
name: A free split card can be fused
rulings: [df6a9b3452]
players:
  A: {battlefield: [Omniscience], hand: [Wear // Tear]}
  B: {battlefield: [Bonesplitter, Glorious Anthem]}
script:
  - {cast: Wear // Tear, targets: [Bonesplitter, Glorious Anthem]}
  - resolve: all
  - always: [{card: Bonesplitter, zone: graveyard}, {card: Glorious Anthem, zone: graveyard}]
---
name: Both fused halves can target one object
rulings: [d26abeec86]
players:
  A: {hand: [Wear // Tear], mana: "{W}{R}{R}"}
  B: {battlefield: [{card: Bident of Thassa, blank: true}]}
script:
  - {cast: Wear // Tear, using: [fuse], targets: [Bident of Thassa, Bident of Thassa]}
  - resolve: all
  - always: [{card: Bident of Thassa, zone: graveyard}]
---
name: A fused spell resolves with one target left
rulings: [8b3fd54480]
players:
  A: {hand: [Wear // Tear], mana: "{W}{R}{R}"}
  B: {battlefield: [Bonesplitter, Glorious Anthem], hand: [Boomerang], mana: "{U}{U}"}
script:
  - {cast: Wear // Tear, using: [fuse], targets: [Bonesplitter, Glorious Anthem]}
  - {cast: Boomerang, targets: [Bonesplitter], by: B}
  - resolve: all
  - always: [{card: Bonesplitter, zone: hand}, {card: Glorious Anthem, zone: graveyard}]
---
name: Fuse works only from the hand
rulings: [32f08b933a]
players:
  A: {graveyard: [Wear // Tear], hand: [Snapcaster Mage], mana: "{W}{U}{U}{U}{U}{R}"}
  B: {battlefield: [Bonesplitter, Glorious Anthem]}
script:
  - {cast: Snapcaster Mage}
  - resolve: all
  - always: [{illegal: {cast: Wear // Tear, using: [fuse]}}]
  - possibly: [{legal: {cast: Tear}}]
---
name: A Room enters with the cast door unlocked, which triggers
rulings: [0baf134cbd, d26af74a76, b19f2a25b1]
players:
  A: {hand: [Ticket Booth // Tunnel of Hate], mana: "{R}{R}{R}"}
  B: {}
script:
  - always: [{card: Ticket Booth // Tunnel of Hate, zone: hand, mana_value: 9}]
  - {cast: Ticket Booth}
  - resolve: all
  - always: [{card: Ticket Booth, mana_value: 3}, {card: Tunnel of Hate, count: 0}, {face_down: true, count: 1}]
---
name: Unlocking is a sorcery-speed special action, and the doors add up
rulings: [92e61da2ad, 112d23dcfb]
players:
  A: {battlefield: [Ticket Booth], hand: [Shock], mana: "{R}{R}{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - always: [{illegal: {special: Ticket Booth}}]
  - resolve: all
  - {special: Ticket Booth}
  - always: [{zone: stack, count: 0}, {card: Ticket Booth, mana_value: 9}, {card: Tunnel of Hate}]
---
name: A Room that wasn't cast is locked and nameless
rulings: [52f4dcbd91, 2c6ccae700]
players:
  A: {battlefield: [{card: Ticket Booth // Tunnel of Hate, id: it}], hand: [Flicker], mana: "{W}{W}"}
  B: {}
script:
  - {cast: Flicker, targets: [it]}
  - resolve: all
  - always:
      - {id: it, mana_value: 0, has: [Room]}
      - {card: Ticket Booth, count: 0}
      - {card: Tunnel of Hate, count: 0}
      - {face_down: true, count: 0}
---
name: Only a Room's second door unlocks it fully
rulings: [007104d034]
players:
  A: {battlefield: [Entity Tracker, {card: Ticket Booth, form: locked, id: it}], mana: "{R}{R}{R}{R}{R}{R}{R}{R}{R}"}
  B: {}
script:
  - {special: it}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 0}]
  - {special: it}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: An eerie creature sees enchantments that enter with it
rulings: [7fe56cff3d]
players:
  A:
    battlefield: [Entity Tracker, Nexus Wardens, {card: Eidolon of Blossoms, blank: true}]
    hand: [Ghostly Flicker]
    mana: "{U}{U}{U}"
  B: {}
script:
  - {cast: Ghostly Flicker, targets: [Entity Tracker, Eidolon of Blossoms]}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 1}]
---
name: A prepared spell waits in exile and is cast once
rulings: [4afe69895d, "9407706508", "8173918524"]
players:
  A: {hand: [Landscape Painter], battlefield: [12 Island]}
  B: {}
script:
  - always: [{illegal: {cast: Vibrant Idea}}]
  - {cast: Landscape Painter}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {cast: Vibrant Idea}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 3}, {illegal: {cast: Vibrant Idea}}, {card: Landscape Painter}]
---
name: A preparation card in the graveyard is no sorcery
rulings: [1a88f316fc]
players:
  A: {graveyard: [Landscape Painter], hand: [Archaeomancer], mana: "{U}{U}{U}{U}"}
  B: {}
script:
  - {cast: Archaeomancer}
  - resolve: all
  - always: [{card: Landscape Painter, zone: graveyard, mana_value: 2, has: [creature]}]
---
name: A creature that becomes a copy of a prepared one isn't prepared
rulings: [30549a2ba9]
players:
  A: {battlefield: [Grizzly Bears], hand: [Mirrorweave], mana: "{W}{W}{W}{W}{W}{W}{W}{W}{U}"}
  B: {battlefield: [{card: Landscape Painter, designations: [prepared]}]}
script:
  - {cast: Mirrorweave, targets: [Landscape Painter]}
  - resolve: all
  - always:
      - {card: Landscape Painter, controller: A}
      - {card: Landscape Painter, controller: A, designations: [prepared], count: 0}
      - {card: Landscape Painter, controller: B, designations: [prepared]}
      - {illegal: {cast: Vibrant Idea}}
---
name: A prepared spell goes with control of its creature
rulings: [341b5cd957]
players:
  A: {hand: [Act of Treason], mana: "{U}{R}{R}{R}{R}{R}{R}{R}"}
  B: {battlefield: [{card: Landscape Painter, designations: [prepared]}]}
script:
  - always: [{illegal: {cast: Vibrant Idea}}]
  - {cast: Act of Treason, targets: [Landscape Painter]}
  - resolve: all
  - {cast: Vibrant Idea}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 2}]
---
name: Losing abilities doesn't unprepare
rulings: [f028f40043]
players:
  A: {battlefield: [{card: Landscape Painter, designations: [prepared]}], mana: "{U}{U}{U}{U}{U}"}
  B: {hand: [Turn to Frog], mana: "{U}{U}"}
script:
  - {cast: Turn to Frog, targets: [Landscape Painter], by: B}
  - resolve: all
  - {cast: Vibrant Idea}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 2}]
---
name: A prepared creature that becomes another card keeps its spell
rulings: [b775049cb4]
players:
  A: {battlefield: [{card: Landscape Painter, designations: [prepared]}], mana: "{U}{U}{U}{U}{U}"}
  B: {battlefield: [Grizzly Bears], hand: [Mirrorweave], mana: "{W}{W}{W}{W}"}
script:
  - {cast: Mirrorweave, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{card: Landscape Painter, count: 0}]
  - {cast: Vibrant Idea}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 2}]
---
name: A prepared spell is gone with its creature
rulings: [4afe69895d]
players:
  A: {battlefield: [{card: Landscape Painter, designations: [prepared]}], mana: "{U}{U}{U}{U}{U}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [Landscape Painter], by: B}
  - resolve: all
  - always: [{illegal: {cast: Vibrant Idea}}, {zone: exile, count: 0}]
