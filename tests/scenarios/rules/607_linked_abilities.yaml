# Linked abilities (607).
name: Each Oblivion Ring returns only its own card
rules: ["607.2a"]
players:
  A:
    battlefield: [{card: Oblivion Ring, id: first}, {card: Oblivion Ring, id: second}]
    mana: "{W}{W}"
    hand: [Disenchant]
  B: {exile: [{card: Grizzly Bears, exiled_with: first}, {card: Hill Giant, exiled_with: second}, Gray Ogre]}
script:
  - {cast: Disenchant, targets: [first]}
  - resolve: all
  - outcomes: 1
  - always:
      - {card: Grizzly Bears, controller: B}
      - {card: Hill Giant, zone: exile}
      - {card: Gray Ogre, zone: exile}
---
name: A Ring that leaves before its first trigger resolves exiles for good
rules: ["607.2a", "603.6c"]
players:
  A: {mana: "{W}{W}{W}{W}{W}", hand: [Oblivion Ring, Disenchant]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Oblivion Ring
  - resolve: top
  - {cast: Disenchant, targets: [Oblivion Ring]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: exile}, {card: Oblivion Ring, zone: graveyard}]
---
name: An Anvil that is cast again has lost its imprint
rules: ["607.2a", "400.7"]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}]
    mana: "{U}{U}{U}{U}{U}"
    exile: [{card: Grizzly Bears, exiled_with: anvil}]
    hand: [Boomerang, Hill Giant]
  B: {}
script:
  - always: [{cost: {cast: Hill Giant}, is: "{1}{R}"}]
  - {cast: Boomerang, targets: [anvil]}
  - resolve: all
  - cast: anvil
  - resolve: all
  - given: [{card: Hill Giant, zone: hand}]
  - always: [{id: anvil}, {cost: {cast: Hill Giant}, is: "{3}{R}"}]
---
name: A mana ability reads the colour chosen for its own permanent
rules: ["607.2d", "614.12a"]
players:
  A: {mana: "{C}{C}", hand: [Coldsteel Heart]}
  B: {}
script:
  - cast: Coldsteel Heart
  - resolve: all
  - outcomes: 5
  - always: [{card: Coldsteel Heart, tapped: true}]
  - given: [{card: Coldsteel Heart, could_produce: [R]}]
  - until: {turn: 3, step: main1}
  - activate: Coldsteel Heart
  - outcomes: 1
  - always: [{player: A, mana: "{R}"}]
---
name: The exiled card is each of several
rules: [607.3]
cards:
  - name: Cell
    cost: "{0}"
    type: Artifact
    text: ["{0}: Exile target creature.", "When Cell leaves the battlefield, return the exiled card to the battlefield under its owner's control."]
players:
  A: {mana: "{R}{R}", battlefield: [Cell], hand: [Shatter]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {activate: Cell, targets: [Grizzly Bears]}
  - {activate: Cell, targets: [Hill Giant]}
  - resolve: all
  - cast: Shatter
  - resolve: all
  - always: [{controller: B, count: 2}]
---
name: A blinked Anvil forgets its first card
rules: [607.2a, "400.7"]
cards:
  - name: Mimic Forge
    cost: "{1}"
    type: Artifact
    text: "Imprint — When this artifact enters, you may exile a nonland card from your hand.\nSpells you cast that share a card type with the exiled card cost {3} less to cast."
players:
  A:
    battlefield: [{card: Mimic Forge, id: forge}, 2 Plains]
    exile: [{card: Grizzly Bears, exiled_with: forge}]
    hand: [Flicker, Hill Giant, Lava Axe, Divination]
  B: {}
script:
  - always: [{cost: {cast: Hill Giant}, is: "{R}"}]
  - {cast: Flicker, targets: [forge]}
  - resolve: all
  - given: [{card: Divination, zone: exile}]
  - always: [{cost: {cast: Hill Giant}, is: "{3}{R}"}, {cost: {cast: Lava Axe}, is: "{1}{R}"}]
---
name: Duplicant takes after the last creature card, which a position gives by height
rules: [607.2a]
players:
  A:
    battlefield: [{card: Duplicant, id: one}, {card: Duplicant, id: two}]
    exile:
      - {card: Hill Giant, exiled_with: one, height: 2}
      - {card: Grizzly Bears, exiled_with: one, height: 1}
      - {card: Forest, exiled_with: one, height: 3}
      - {card: Forest, exiled_with: two}
  B: {}
script:
  - always: [{id: one, power: 3, toughness: 3, has: [Giant], lacks: [Bear]}, {id: two, power: 2, toughness: 4}]
---
name: A blinked Fiend Hunter exiles for good
rules: ["607.2a"]
players: {A: {mana: "{W}{W}{W}{W}", hand: [Fiend Hunter, Cloudshift]}, B: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Fiend Hunter}, {resolve: top}, {cast: Cloudshift}, {resolve: all}, {possibly: [{zone: exile, count: 2}]}]
---
name: Strionic Resonator's copy is linked
rules: ["607.3"]
players: {A: {mana: "{W}{W}{W}{W}{W}{W}{W}", hand: [Oblivion Ring, Disenchant], battlefield: [Strionic Resonator]}, B: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Oblivion Ring}, {resolve: top}, {activate: Strionic Resonator}, {resolve: all}, {given: [{zone: exile, owner: B, count: 2}]}, {cast: Disenchant, targets: [Oblivion Ring]}, {resolve: all}, {always: [{zone: exile, count: 0}]}]
---
name: A card exiled as a permanent enters is linked to it
rules: [607.2b, 614.12a]
players:
  A: {hand: [Dermotaxi], graveyard: [Craw Wurm], mana: '{C}{C}', battlefield: [2 Grizzly Bears]}
  B: {}
script:
  - {cast: Dermotaxi}
  - resolve: all
  - {activate: Dermotaxi}
  - resolve: all
  - always: [{card: Craw Wurm, has: [artifact, Vehicle], power: 6}]
---
name: A size is read from the card exiled on entering
rules: [607.2b]
players:
  A: {hand: [Living Lore], graveyard: [Lava Axe], mana: '{U}{U}{U}{U}'}
  B: {}
script:
  - {cast: Living Lore}
  - resolve: all
  - always: [{card: Living Lore, power: 5}]
