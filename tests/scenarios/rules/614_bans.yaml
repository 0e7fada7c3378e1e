# Counters that can't be put, and permanents that may enter only if cast (614.12, 614.17).
name: A creature that can't get -1/-1 counters persists without one
rules: ["614.17d", "702.79a"]
players:
  A: {battlefield: [Kitchen Finks, "Melira, Sylvok Outcast", Mountain], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Kitchen Finks]}
  - resolve: all
  - outcomes: 1
  - always: [{card: Kitchen Finks, power: 3}, {player: A, life: 22}]
---
name: A ban on counters leaves the kinds of permanent that it doesn't name
rules: ["614.17"]
players:
  A: {battlefield: [Solemnity, 4 Forest], hand: [Garruk Wildspeaker]}
  B: {}
script:
  - cast: Garruk Wildspeaker
  - resolve: all
  - {activate: Garruk Wildspeaker, ability: "+1"}
  - always: [{card: Garruk Wildspeaker, counters: {loyalty: 4}}]
---
name: A permanent's own ban applies as it enters
rules: ["614.17d"]
players:
  A: {battlefield: ["Grumgully, the Generous", 3 Forest], hand: [Tatterkite]}
  B: {}
script:
  - cast: Tatterkite
  - resolve: all
  - always: [{card: Tatterkite, power: 2}]
---
name: A cost of counters that can't be put can't be paid
rules: ["614.17b"]
players:
  A: {battlefield: [{card: Devoted Druid, tapped: true}, Wall of Roots, Solemnity]}
  B: {}
script:
  - always: [{illegal: {activate: Devoted Druid, ability: 2}}, {illegal: {activate: Wall of Roots}}]
  - never: [{player: A, can_make: "{G}"}]
---
name: A cost of counters is paid though a replacement leaves none
rules: ["118.11"]
players:
  A: {battlefield: [{card: Devoted Druid, tapped: true}, Vizier of Remedies]}
  B: {}
script:
  - {activate: Devoted Druid, ability: 2}
  - resolve: all
  - always: [{card: Devoted Druid, toughness: 2, tapped: false}]
---
name: A Saga gets no lore counter under a ban
rules: ["614.17", "714.3b"]
turn: {number: 3, step: draw}
players:
  A: {battlefield: [Solemnity, {card: History of Benalia, counters: {lore: 1}}]}
  B: {}
script:
  - until: {step: end}
  - always: [{card: History of Benalia, counters: {lore: 1}}, {token: true, count: 0}]
---
name: A player with no life stays in the game, and further damage is poison
rules: ["704.5a", "120.3b"]
players:
  A: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  B: {battlefield: [Phyrexian Unlife], life: 2}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always: [{player: B, life: -1, lost: false, counters: {poison: 0}}]
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always: [{player: B, life: -1, counters: {poison: 3}}]
---
name: Damage that would be poison does nothing to a player who can't get counters
rules: ["120.3b", "614.17"]
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Phyrexian Unlife, Solemnity], life: 0}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 0, lost: false, counters: {poison: 0}}]
---
name: A creature that wasn't cast is exiled instead of entering
rules: ["614.12"]
players:
  A: {battlefield: [{card: Aether Vial, counters: {charge: 2}}, Soul Warden], hand: [Grizzly Bears]}
  B: {battlefield: [Containment Priest]}
script:
  - activate: Aether Vial
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Grizzly Bears, zone: exile}]
  - never: [{card: Grizzly Bears}]
  - always: [{player: A, life: 20}]
---
name: A creature that was cast enters, and a token does too
rules: ["614.12"]
players:
  A: {battlefield: [4 Plains], hand: [Savannah Lions, Raise the Alarm]}
  B: {battlefield: [Containment Priest]}
script:
  - cast: Raise the Alarm
  - resolve: all
  - cast: Savannah Lions
  - resolve: all
  - always: [{has: [Creature], controller: A, count: 3}]
---
name: A token that would be exiled instead of entering never enters
rules: ["614.12"]
players:
  A: {battlefield: [2 Plains, Soul Warden], hand: [Raise the Alarm]}
  B: {battlefield: [2 Plains], hand: [Hallowed Moonlight]}
script:
  - cast: Raise the Alarm
  - cast: Hallowed Moonlight
  - resolve: all
  - always: [{token: true, count: 0}, {player: A, life: 20}]
---
name: A blinked creature stays in exile when it may enter only if cast
rules: ["614.12"]
players:
  A: {battlefield: [Plains, Grizzly Bears], hand: [Cloudshift]}
  B: {battlefield: [Containment Priest]}
script:
  - cast: Cloudshift
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile, count: 1}, {card: Grizzly Bears, count: 0}]
---
name: Cards that can't enter from a library go where the rest do
rules: [614.17d]
players:
  A:
    battlefield: [Grafdigger's Cage]
    hand: [Collected Company, Divination]
    library: [Grizzly Bears, Llanowar Elves, 4 Forest, 2 Island, 3 Swamp]
    mana: "{G}{G}{G}{G}{U}{U}{U}"
  B: {}
script:
  - {cast: Collected Company}
  - resolve: all
  - {cast: Divination}
  - resolve: all
  - always: [{card: Island, zone: hand, count: 2}, {card: Grizzly Bears, zone: library}]
---
name: A card that is found and can't enter is shuffled in
rules: [614.17d, 701.24a]
players:
  A:
    battlefield: [Grafdigger's Cage]
    hand: [Chord of Calling, Reach Through Mists]
    library: [Llanowar Elves, Island]
    mana: "{G}{G}{G}{G}{U}"
  B: {}
script:
  - {cast: Chord of Calling, x: 1}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Island, zone: hand}, {card: Llanowar Elves, zone: library}]
---
name: A top card that can't enter stays on top
rules: [614.17d]
cards:
  - {name: Upwell, cost: "{G}", type: Sorcery, text: Put the top card of your library onto the battlefield.}
players:
  A:
    battlefield: [Grafdigger's Cage]
    hand: [Upwell, Reach Through Mists]
    library: [Llanowar Elves, Island]
    mana: "{G}{U}"
  B: {}
script:
  - {cast: Upwell}
  - resolve: all
  - {cast: Reach Through Mists}
  - resolve: all
  - always: [{card: Llanowar Elves, zone: hand}]
