name: A condition on an opponent is read for each one alone
rules: ["603.4"]
turn: {number: 2, step: untap}
players:
  A: {battlefield: [Land Tax, 2 Plains], library: [Island]}
  B: {battlefield: [2 Swamp]}
  C: {battlefield: [2 Swamp]}
script:
  - until: {step: upkeep}
  - always: [{zone: stack, count: 0}]
---
name: A party has one creature for each role
rules: ["700.8"]
cards:
  - {name: Roll Call, cost: "{0}", type: Sorcery, text: "You gain 1 life for each creature in your party."}
  - {name: Jack, cost: "{0}", type: Creature — Cleric Rogue, power: 1, toughness: 1, text: "Reach"}
  - {name: Jill, cost: "{0}", type: Creature — Cleric, power: 1, toughness: 1, text: "Reach"}
players:
  A: {hand: [Roll Call], battlefield: [Jack, 2 Jill, Universal Automaton]}
  B: {}
script:
  - {cast: Roll Call}
  - resolve: all
  - always: [{player: A, life: 23}]
---
name: Each player draws as many as the most that were discarded
rules: ["608.2h"]
players:
  A: {mana: "{U}{U}{U}", hand: [Windfall, Forest]}
  B: {hand: [3 Island]}
script:
  - {cast: Windfall}
  - resolve: all
  - always: [{zone: hand, owner: A, count: 3}, {zone: hand, owner: B, count: 3}]
---
name: A player who can draw one card each turn draws only one
rules: ["121.2b"]
cards:
  - {name: Ration, cost: "{0}", type: Enchantment, text: "Each player can't draw more than one card each turn."}
players:
  A: {mana: "{U}{U}{U}", hand: [Divination], battlefield: [Ration]}
  B: {}
script:
  - {cast: Divination}
  - resolve: all
  - always: [{zone: hand, count: 1}]
---
name: A life total that can't change can't be paid from
rules: ["119.7", "119.8"]
cards:
  - {name: Stasis Ward, cost: "{0}", type: Artifact, text: "Your life total can't change.\nPay 1 life: Draw a card."}
players:
  A: {mana: "{R}", hand: [Shock], battlefield: [Stasis Ward]}
  B: {}
script:
  - always: [{illegal: {activate: Stasis Ward}}]
  - {cast: Shock, targets: [A]}
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A player with protection is neither targeted nor damaged
rules: ["702.16j"]
cards:
  - {name: Sanctum, cost: "{0}", type: Instant, text: "You gain protection from everything until your next turn."}
players:
  A: {mana: "{R}", hand: [Shock], battlefield: [Grizzly Bears]}
  B: {hand: [Sanctum]}
script:
  - {cast: Sanctum}
  - resolve: all
  - always: [{illegal: {cast: Shock, targets: [B]}}]
  - attack: [Grizzly Bears]
  - until: {step: main2}
  - always: [{player: B, life: 20}]
---
name: Permanents untap in another player's untap step
rules: ["502.3"]
players:
  A: {battlefield: [Seedborn Muse, {card: Forest, tapped: true}]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - always: [{card: Forest, tapped: false}]
---
name: Cards are revealed until one fits, or the library is empty
rules: ["701.20a"]
players:
  A: {mana: "{G}{G}", battlefield: [2 Hermit Druid], library: [Shock, Forest, Murder]}
  B: {}
script:
  - {activate: Hermit Druid}
  - resolve: all
  - always: [{card: Forest, zone: hand}, {card: Shock, zone: graveyard}, {card: Murder, zone: library}]
  - {activate: Hermit Druid}
  - resolve: all
  - always: [{card: Murder, zone: graveyard}, {zone: hand, count: 1}]
---
name: A search of a library, a graveyard or both
rules: ["701.23a", "701.23b"]
cards:
  - {name: Seek Kin, cost: "{0}", type: Sorcery, text: "Search your library and/or graveyard for a Bear card, reveal it, and put it into your hand. If you search your library this way, shuffle."}
players:
  A: {hand: [Seek Kin], graveyard: [Grizzly Bears], library: [Runeclaw Bear, Forest]}
  B: {}
script:
  - {cast: Seek Kin}
  - resolve: all
  - outcomes: 4
  - never: [{zone: hand, count: 2}]
---
name: A card goes third from the top
rules: ["401.7"]
cards:
  - {name: Sink, cost: "{0}", type: Instant, text: "Put target creature into its owner's library third from the top. Draw two cards."}
players:
  A: {hand: [Sink], battlefield: [Grizzly Bears], library: [Forest, Island, Swamp]}
  B: {}
script:
  - {cast: Sink}
  - resolve: all
  - always: [{card: Forest, zone: hand}, {card: Island, zone: hand}]
  - until: {turn: 3, step: main1}
  - always: [{card: Grizzly Bears, zone: hand}]
---
name: Each player keeps one creature and sacrifices the rest
rules: ["101.4"]
cards:
  - {name: Duel, cost: "{0}", type: Sorcery, text: "Each player chooses a creature they control, then sacrifices the rest."}
players:
  A: {hand: [Duel], battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [3 Llanowar Elves]}
script:
  - {cast: Duel}
  - resolve: all
  - outcomes: 2
  - always: [{controller: A, count: 1}, {controller: B, count: 1}]
---
name: Tokens are added to those being created
rules: ["614.1a"]
cards:
  - {name: Mint, cost: "{0}", type: Sorcery, text: "Create two Treasure tokens."}
players:
  A: {hand: [Mint], battlefield: ["Chatterfang, Squirrel General"]}
  B: {}
script:
  - {cast: Mint}
  - resolve: all
  - always: [{has: [Treasure], count: 2}, {has: [Squirrel], token: true, count: 2}]
---
name: Life lost is the card's mana value, not its copy's
rulings: [7e8fdb687c]
players:
  A: {graveyard: [Clone], hand: [Reanimate], mana: "{B}"}
  B: {battlefield: [Craw Wurm]}
script:
  - {cast: Reanimate}
  - resolve: all
  - always: [{player: A, life: 16}]
  - possibly: [{card: Craw Wurm, controller: A}]
---
name: Damage to an opponent who has left counts
rulings: [a11d3d3c6f]
players:
  A:
    battlefield: [{card: Spinerock Knoll, id: it}]
    exile: [{card: Grizzly Bears, exiled_with: it}]
    hand: [Blaze]
    mana: "{R}{R}{R}{R}{R}{R}{R}{R}{R}"
  B: {life: 7}
  C: {}
script:
  - {cast: Blaze, x: 7, targets: [B]}
  - resolve: all
  - {activate: Spinerock Knoll, ability: 2}
  - resolve: all
  - possibly: [{card: Grizzly Bears}]
---
name: Exiled creatures count with their last power
rulings: [95ec0df18d]
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}], hand: [Oversimplify], mana: "{U}{G}{G}{G}{G}"}
  B: {battlefield: [Hill Giant, Glorious Anthem]}
script:
  - {cast: Oversimplify}
  - resolve: all
  - always: [{token: true, controller: A, counters: {"+1/+1": 4}}, {token: true, controller: B, counters: {"+1/+1": 4}}]
---
name: Three cards can't be milled by choice from two
rulings: [56088a922b]
players:
  A: {library: [2 Shock], hand: [Druidic Ritual], mana: "{G}{G}{G}"}
  B: {}
script:
  - {cast: Druidic Ritual}
  - resolve: all
  - always: [{card: Shock, zone: library, count: 2}]
---
name: Another player's discard isn't yours
rules: ["608.2c"]
players:
  A: {hand: [Fanatic of the Harrowing], library: [Island], mana: "{B}{B}{B}{B}"}
  B: {hand: [Shock]}
script:
  - {cast: Fanatic of the Harrowing}
  - resolve: all
  - always: [{card: Shock, zone: graveyard}, {card: Island, zone: library}]
