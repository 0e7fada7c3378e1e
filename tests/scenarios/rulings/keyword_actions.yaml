# Exploring, venturing, the Ring, and other actions with a name.
name: Exploring an empty library gives a counter
rulings: [bf9c2cf47a]
players:
  A: {library: [], hand: [Cenote Scout], mana: "{G}"}
  B: {}
script:
  - {cast: Cenote Scout}
  - resolve: all
  - always: [{card: Cenote Scout, counters: {"+1/+1": 1}}]
---
name: Exploring a land takes it
rulings: [03aef98a4b]
players:
  A: {library: [Forest], hand: [Cenote Scout], mana: "{G}"}
  B: {}
script:
  - {cast: Cenote Scout}
  - resolve: all
  - always: [{card: Cenote Scout, counters: {"+1/+1": 0}}, {card: Forest, zone: hand}]
---
name: Exploring a nonland gives a counter and a choice, in one go
rulings: [03aef98a4b, ee85216a79]
players:
  A: {library: [Grizzly Bears], hand: [Cenote Scout], mana: "{G}"}
  B: {}
script:
  - {cast: Cenote Scout}
  - resolve: top
  - resolve: top
  - always: [{card: Cenote Scout, counters: {"+1/+1": 1}}, {zone: stack, count: 0}]
  - possibly: [{card: Grizzly Bears, zone: graveyard}]
  - possibly: [{card: Grizzly Bears, zone: library}]
---
name: A creature that has left still explores
rulings: [608e8ab7cf]
players:
  A: {library: [Grizzly Bears], battlefield: [Wildgrowth Walker], hand: [Cenote Scout], mana: "{G}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Cenote Scout}
  - resolve: top
  - {cast: Shock, targets: [Cenote Scout], by: B}
  - resolve: all
  - always: [{player: A, life: 23}]
  - possibly: [{card: Grizzly Bears, zone: graveyard}]
---
name: A creature that has left still connives
rulings: [9a96ac9e83]
players:
  A: {library: [Grizzly Bears], hand: [Psionic Snoop], mana: "{U}{U}{U}"}
  B: {hand: [Murder], mana: "{B}{B}{B}"}
script:
  - {cast: Psionic Snoop}
  - resolve: top
  - {cast: Murder, targets: [Psionic Snoop], by: B}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
name: A spell without its target doesn't scry
rulings: [d0a9984a61]
players:
  A: {library: [Grizzly Bears, Hill Giant], hand: [Dissolve, Reach Through Mists], mana: "{U}{U}{U}{U}"}
  B: {hand: [Shock, Counterspell], mana: "{U}{U}{R}"}
script:
  - {cast: Shock, targets: [A], by: B}
  - {cast: Dissolve, targets: [Shock]}
  - {cast: Counterspell, targets: [Shock], by: B}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: hand}]
---
name: Scrying can keep, bury or reorder the cards
rulings: [25bca0e2e9, 378af5d560]
players:
  A: {library: [Grizzly Bears, Hill Giant, Craw Wurm], hand: [Magma Jet, Reach Through Mists], mana: "{U}{R}{R}"}
  B: {}
script:
  - {cast: Magma Jet, targets: [B]}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - possibly: [{card: Grizzly Bears, zone: hand}]
  - possibly: [{card: Hill Giant, zone: hand}]
  - possibly: [{card: Craw Wurm, zone: hand}]
---
name: A search for a kind of card may fail
rulings: [ce207f9edf]
players:
  A: {library: [Divination, Forest], hand: [Personal Tutor, Reach Through Mists], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Personal Tutor}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - possibly: [{card: Forest, zone: hand}]
  - possibly: [{card: Divination, zone: hand}]
---
name: The Ring must pick a creature, which becomes legendary
rulings: [f23708bfe3, 40242ab84f]
players:
  A: {battlefield: [Grizzly Bears], hand: [Birthday Escape], mana: "{U}"}
  B: {}
script:
  - {cast: Birthday Escape}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [legendary]}]
---
name: The Ring has one bearer
rulings: [89f2514dde]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], hand: [2 Birthday Escape], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Birthday Escape}
  - resolve: all
  - {cast: Birthday Escape}
  - resolve: all
  - always: [{has: [creature, legendary], count: 1}]
---
name: The Ring tempts a player without creatures
rulings: [ba4e96eede, 10542fe9c3]
players:
  A: {library: [4 Forest], battlefield: [Fervor], hand: [2 Birthday Escape, Memnite], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Birthday Escape}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - {cast: Birthday Escape}
  - resolve: all
  - attack: [Memnite]
  - resolve: all
  - always: [{card: Forest, zone: graveyard, count: 1}]
  - until: main2
  - always: [{player: B, life: 19}]
---
name: A first venture picks any dungeon but Undercity, and its room triggers
rulings: [0c09cf6633, 2b76ff52c2, 77a6c5bf30, f9325b6900]
players:
  A: {battlefield: [Clattering Skeletons], hand: [Murder], mana: "{B}{B}{B}"}
  B: {}
script:
  - {cast: Murder, targets: [Clattering Skeletons]}
  - resolve: top
  - resolve: top
  - outcomes: 3
  - always: [{zone: stack, count: 1}, {player: A, life: 20}]
  - resolve: all
  - possibly: [{player: A, life: 21}]
  - possibly: [{player: A, life: 19}, {player: B, life: 19}]
---
name: A second venture goes on in the same dungeon
rulings: [735ea9200f, c2f6a1901d]
players:
  A: {battlefield: [2 Clattering Skeletons], hand: [2 Murder], mana: "{B}{B}{B}{B}{B}{B}"}
  B: {}
script:
  - {cast: Murder, targets: [Clattering Skeletons]}
  - resolve: all
  - {cast: Murder, targets: [Clattering Skeletons]}
  - resolve: all
  - possibly: [{has: [Treasure]}]
  - never: [{player: A, life: 22}]
  - never: [{player: A, life: 21}, {token: true}]
  - never: [{player: A, life: 20}, {player: B, life: 19}]
---
name: Venturing goes on while a room waits on the stack
rulings: [f9ccfb0300]
players:
  A: {battlefield: [2 Clattering Skeletons, Ashnod's Altar]}
  B: {}
script:
  - {activate: Ashnod's Altar}
  - resolve: top
  - {activate: Ashnod's Altar}
  - resolve: all
  - possibly: [{has: [Treasure]}]
  - never: [{player: A, life: 22}]
---
name: Speed starts without the stack and needs four for its bonus
rulings: [88434e5a58, 0a5d94468d, 4d0775ec6c]
players:
  A: {hand: [Muraganda Raceway, 3 Shock], battlefield: [3 Mountain]}
  B: {}
script:
  - {play: Muraganda Raceway}
  - always: [{zone: stack, count: 0}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{illegal: {activate: Muraganda Raceway, ability: 2}}]
  - until: {turn: 5, step: main1}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - given: [{card: Muraganda Raceway, tapped: false}]
  - always: [{legal: {activate: Muraganda Raceway, ability: 2}}]
---
name: Speed is each player's own, and outlasts its source
rulings: [7c48914e43, d0bfc82100]
players:
  A: {battlefield: [{card: Muraganda Raceway, id: it}], speed: 4}
  B: {battlefield: [{card: Muraganda Raceway, id: theirs}], hand: [Boomerang], mana: "{U}{U}"}
script:
  - {cast: Boomerang, targets: [it], by: B}
  - resolve: all
  - {play: it}
  - always: [{legal: {activate: it, ability: 2}}, {illegal: {activate: theirs, ability: 2, by: B}}]
---
name: Ascend counts lands and tokens at once, and lasts
rulings: [3836800c13, 754a69e1a4, 66d2fdc131]
players:
  A: {battlefield: [Dusk Charger, 4 Forest, {count: 4, token: 1/1 white Soldier creature}], hand: [Plains]}
  B: {hand: [Boomerang], mana: "{U}{U}"}
script:
  - always: [{card: Dusk Charger, power: 3, toughness: 3}]
  - {play: Plains}
  - always: [{card: Dusk Charger, power: 5, toughness: 5}, {zone: stack, count: 0}]
  - {cast: Boomerang, targets: [Plains], by: B}
  - resolve: all
  - always: [{card: Dusk Charger, power: 5, toughness: 5}]
---
name: Ten permanents without ascend earn nothing
rulings: [7ce4408a1e]
players:
  A:
    battlefield: [{card: Forest, count: 8, tapped: true}, {count: 2, token: 1/1 white Soldier creature}]
    hand: [Dusk Charger]
    mana: "{B}{B}{B}{B}"
  B: {hand: [Evacuation], mana: "{U}{U}{U}{U}{U}"}
script:
  - {cast: Evacuation, by: B}
  - resolve: all
  - {cast: Dusk Charger}
  - resolve: all
  - always: [{card: Dusk Charger, power: 3, toughness: 3}]
---
name: A tenth permanent that dies at once still ascends
rulings: [66f0499896]
players:
  A: {battlefield: [Dusk Charger, {card: Forest, count: 8, tapped: true}], hand: [Endless One]}
  B: {}
script:
  - {cast: Endless One, x: 0}
  - resolve: all
  - always: [{card: Endless One, zone: graveyard}, {card: Dusk Charger, power: 5, toughness: 5}]
---
name: Exhaust works at instant speed, once for each object
rulings: [667bfc2903, fb4b130d04]
turn: {player: B}
players:
  A: {battlefield: [Skystreak Engineer], hand: [Cloudshift], mana: "{W}{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}"}
  B: {}
script:
  - {activate: Skystreak Engineer}
  - resolve: all
  - always: [{illegal: {activate: Skystreak Engineer}}]
  - {cast: Cloudshift, targets: [Skystreak Engineer]}
  - resolve: all
  - {activate: Skystreak Engineer}
  - resolve: all
  - always: [{card: Skystreak Engineer, counters: {"+1/+1": 2}}]
---
name: Dredge doesn't replace putting a card into the hand
rulings: [cb6b05fff4]
players:
  A: {graveyard: [Greater Mossdog], hand: [Impulse], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Impulse}
  - resolve: all
  - always: [{card: Greater Mossdog, zone: graveyard}]
---
name: Dredge needs enough cards
rulings: [ebef1beb82]
players:
  A: {graveyard: [Greater Mossdog], library: [2 Forest], hand: [Reach Through Mists], mana: "{U}"}
  B: {}
script:
  - {cast: Reach Through Mists}
  - resolve: all
  - always: [{card: Greater Mossdog, zone: graveyard}, {card: Forest, zone: hand}]
---
name: One draw takes one dredge
rulings: [41dfb0fe62, d3cba85a33]
players:
  A: {graveyard: [2 Greater Mossdog], library: [9 Forest], hand: [Reach Through Mists], mana: "{U}"}
  B: {}
script:
  - {cast: Reach Through Mists}
  - resolve: all
  - possibly: [{card: Greater Mossdog, zone: hand, count: 1}, {card: Forest, zone: graveyard, count: 3}]
  - never: [{card: Greater Mossdog, zone: hand, count: 2}]
---
name: A card milled by one dredge can replace the next draw
rulings: [43bacf7ca2]
players:
  A: {graveyard: [Greater Mossdog], library: [Greater Mossdog, 9 Forest], hand: [Divination], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Divination}
  - resolve: all
  - possibly: [{card: Greater Mossdog, zone: hand, count: 2}]
---
name: An unearthed creature without abilities is still exiled
rulings: [26cc8b5726]
players:
  A: {graveyard: [Reconstructed Thopter], mana: "{W}{W}"}
  B: {hand: [Turn to Frog, Unsummon], mana: "{U}{U}{U}"}
script:
  - {activate: Reconstructed Thopter}
  - resolve: all
  - {cast: Turn to Frog, targets: [Reconstructed Thopter], by: B}
  - resolve: all
  - {cast: Unsummon, targets: [Reconstructed Thopter], by: B}
  - resolve: all
  - always: [{card: Reconstructed Thopter, zone: exile}]
---
name: Unearth does nothing once its card is gone
rulings: [a86a8dd690]
players:
  A: {graveyard: [Reconstructed Thopter], mana: "{W}{W}"}
  B: {hand: [Cremate], mana: "{B}"}
script:
  - {activate: Reconstructed Thopter}
  - {cast: Cremate, targets: [Reconstructed Thopter], by: B}
  - resolve: all
  - always: [{card: Reconstructed Thopter, zone: exile}]
---
name: Unearth is an ability, not a spell
rulings: [3533dce187]
players:
  A: {graveyard: [Reconstructed Thopter], mana: "{W}{W}"}
  B: {hand: [Counterspell, Stifle], mana: "{U}{U}{U}"}
script:
  - {activate: Reconstructed Thopter}
  - always:
      - {card: Reconstructed Thopter, zone: graveyard}
      - {illegal: {cast: Counterspell, by: B}}
      - {legal: {cast: Stifle, by: B}}
---
name: Countering unearth's exile keeps the creature, on its terms
rulings: [4f1d7fe4bc]
players:
  A: {graveyard: [Reconstructed Thopter], hand: [Stifle, Unsummon], battlefield: [4 Island]}
  B: {}
script:
  - {activate: Reconstructed Thopter}
  - resolve: all
  - until: end
  - {cast: Stifle}
  - resolve: all
  - until: {turn: 3, step: main1}
  - always: [{card: Reconstructed Thopter}]
  - {cast: Unsummon, targets: [Reconstructed Thopter]}
  - resolve: all
  - always: [{card: Reconstructed Thopter, zone: exile}]
---
name: A flicker frees an unearthed creature
rulings: [ca1fdd1fce]
players:
  A: {graveyard: [Reconstructed Thopter], hand: [Cloudshift], mana: "{W}{W}{W}"}
  B: {}
script:
  - {activate: Reconstructed Thopter}
  - resolve: all
  - {cast: Cloudshift, targets: [Reconstructed Thopter]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - always: [{card: Reconstructed Thopter, lacks: [haste]}]
---
name: Scavenge exiles as its cost
rulings: [057bfc4a15]
players:
  A: {graveyard: [Drudge Beetle], battlefield: [Grizzly Bears], mana: "{G}{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {activate: Drudge Beetle, targets: [Grizzly Bears]}
  - always: [{card: Drudge Beetle, zone: exile}]
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 2}}]
---
name: Learning may do nothing
rulings: [ccd993442f]
players:
  A: {library: [Grizzly Bears, Hill Giant], hand: [Pop Quiz], mana: "{U}{U}{U}"}
  B: {}
script:
  - {cast: Pop Quiz}
  - resolve: all
  - possibly: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: library}]
  - possibly: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: hand}]
---
name: A six-sided die has six results
rulings: [2548ce05c3]
players:
  A: {battlefield: [Vegetation Abomination]}
  B: {}
script:
  - {activate: Vegetation Abomination}
  - resolve: all
  - outcomes: 6
  - possibly: [{player: A, life: 21}]
  - possibly: [{player: A, life: 26}]
---
name: Food is an artifact, and pays one cost
rulings: [67eb98a1d4, a77ea9fff1]
players:
  A: {battlefield: [Mintstrosity, Bog Naughty], mana: "{B}{B}{B}{B}{B}"}
  B: {battlefield: [Grizzly Bears], hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [Mintstrosity], by: B}
  - resolve: all
  - always: [{has: [Food, artifact], lacks: [creature]}]
  - {activate: Bog Naughty, targets: [Grizzly Bears]}
  - always: [{illegal: {activate: {has: [Food]}}}]
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A Food that is a card can be sacrificed as one
rulings: [9d31511bc4]
players:
  A: {battlefield: [Bog Naughty, Vegetation Abomination], mana: "{B}{B}{B}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {activate: Bog Naughty, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Vegetation Abomination, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]
---
name: A Clue sacrificed for any reason triggers
rulings: [7603f467b1, dd442884ae]
players:
  A: {battlefield: [Tireless Tracker, Atog], hand: [Deduce], mana: "{U}{U}"}
  B: {}
script:
  - {cast: Deduce}
  - resolve: all
  - always: [{has: [Clue, artifact], lacks: [creature]}]
  - {activate: Atog}
  - resolve: all
  - always: [{card: Tireless Tracker, counters: {"+1/+1": 1}}]
---
name: A spell without its target doesn't investigate
rulings: [1c823a5cd3]
players:
  A: {hand: [Jace's Scrutiny], mana: "{U}{U}"}
  B: {battlefield: [Grizzly Bears], hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Jace's Scrutiny, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: B}
  - resolve: all
  - always: [{has: [Clue], count: 0}]
---
name: A Mutagen adds a counter at sorcery speed
rulings: [54c6505967]
players:
  A: {battlefield: [Grizzly Bears], hand: [Ooze Spill, Reach Through Mists], mana: "{U}{U}{U}{U}{U}"}
  B: {hand: [Shock], mana: "{R}"}
script:
  - {cast: Shock, targets: [A], by: B}
  - {cast: Ooze Spill, targets: [Shock]}
  - resolve: all
  - {cast: Reach Through Mists}
  - always: [{illegal: {activate: {has: [Mutagen]}}}]
  - resolve: all
  - {activate: {has: [Mutagen]}, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, {token: true, count: 0}]
---
name: A Scion is a 1/1 Eldrazi with a mana ability
rulings: [004cd350bb, 8c48e094c3, 8e86c95d68]
players:
  A: {hand: [Call the Scions], mana: "{G}{G}{G}"}
  B: {}
script:
  - {cast: Call the Scions}
  - resolve: all
  - always: [{has: [Eldrazi, Scion], power: 1, toughness: 1, count: 2}]
  - {activate: {token: true}}
  - always: [{zone: stack, count: 0}, {player: A, mana: "{C}"}]
---
name: Spell mastery doesn't count its own spell
rulings: [8c21ce8bd2]
players:
  A: {graveyard: [Shock], hand: [Unholy Hunger], mana: "{B}{B}{B}{B}{B}"}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Unholy Hunger, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: Ferocious upgrades on resolving, in place of the plain effect
rulings: [de0a8d12f0]
players:
  A: {battlefield: [Grizzly Bears], hand: [Feed the Clan, Giant Growth], mana: "{G}{G}{G}"}
  B: {}
script:
  - {cast: Feed the Clan}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{player: A, life: 30}]
---
name: Artifact creature cards count for undergrowth
rulings: [20b7782f4a]
players:
  A: {graveyard: [Memnite, Bonesplitter], hand: [Kraul Foragers], mana: "{G}{G}{G}{G}{G}"}
  B: {}
script:
  - {cast: Kraul Foragers}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A Circle can be raised before there is damage
rulings: [5a9a353216]
players:
  A: {battlefield: ["Circle of Protection: Red"], mana: "{W}"}
  B: {battlefield: [Prodigal Pyromancer]}
script:
  - {activate: "Circle of Protection: Red"}
  - resolve: all
  - {activate: Prodigal Pyromancer, targets: [A], by: B}
  - resolve: all
  - possibly: [{player: A, life: 20}]
---
name: Putting a card in may be declined
rulings: [15eab260d2]
players:
  A: {battlefield: [Didgeridoo], hand: [Hellspur Brute], mana: "{W}{W}{W}"}
  B: {}
script:
  - {activate: Didgeridoo}
  - resolve: all
  - possibly: [{card: Hellspur Brute}]
  - possibly: [{card: Hellspur Brute, zone: hand}]
---
name: A processed card that can't reach the graveyard still counts
rulings: [630d782b99]
players:
  A: {battlefield: [Rest in Peace], hand: [Ruin Processor], mana: "{W}{W}{W}{W}{W}{W}{W}"}
  B: {exile: [Grizzly Bears]}
script:
  - {cast: Ruin Processor}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}]
  - possibly: [{player: A, life: 25}]
