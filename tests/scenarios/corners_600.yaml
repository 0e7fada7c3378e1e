# Rules of chapter 6 that are easy to miss, or that follow from others.
name: Grafdigger's Cage stops flashback
rules: [601.3]
players:
  A: {battlefield: [5 Mountain], graveyard: [{card: Firebolt, id: buried}], hand: [{card: Firebolt, id: held}]}
  B: {battlefield: [Grafdigger's Cage]}
script:
  - always: [{illegal: {cast: buried}}, {legal: {cast: held}}]
---
name: An Aura's trigger on its host's death finds the Aura in the graveyard
rules: [603.6e, 400.7f]
players:
  A: {mana: "{B}{B}{B}", battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Murder]}
  B: {}
script:
  - cast: Murder
  - resolve: all
  - always: [{card: Angelic Destiny, zone: hand}]
---
name: A player's loss triggers an ability of one who stays
rules: [603.9]
cards:
  - {name: Vulture Totem, cost: "{0}", type: Artifact, text: "Whenever a player loses the game, you gain 5 life."}
players:
  A: {mana: "{R}", battlefield: [Vulture Totem], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 25}]
---
name: An Aura that lost its host grants nothing to what the host was
rules: [604.7]
players:
  A: {mana: "{W}", battlefield: [Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Cloudshift]}
  B: {}
script:
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
---
name: An Ooze has no size once its Gutter Grime has left
rules: [604.7, 201.5a]
players:
  A: {mana: "{R}{W}{W}", battlefield: [Gutter Grime, Grizzly Bears], hand: [Shock, Disenchant]}
  B: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{token: true, power: 1}]
  - cast: Disenchant
  - resolve: all
  - always: [{token: true, count: 0}]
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
name: A target chosen for one opponent is illegal under another
rules: [608.2b]
cards:
  - {name: Snatch, cost: "{0}", type: Instant, text: "Gain control of target creature."}
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}", hand: [Blatant Thievery]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Forest], hand: [Snatch]}
script:
  - cast: Blatant Thievery
  - cast: Snatch
  - resolve: all
  - always: [{card: Grizzly Bears, controller: C}, {card: Forest, controller: A}]
---
name: An "until" exile does nothing if the end has already come
rules: [610.3a, 610.3b]
players:
  A: {mana: "{W}{W}{W}{R}", hand: [Banisher Priest, Shock]}
  B: {battlefield: [Soul Warden]}
script:
  - cast: Banisher Priest
  - resolve: top
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - always: [{card: Soul Warden}, {player: B, life: 21}]
---
name: A spell that is given convoke has it as it is paid for
rules: [610.5]
players:
  A: {battlefield: [Chief Engineer, Grizzly Bears], hand: [Mind Stone, Hill Giant]}
  B: {}
script:
  - cast: Mind Stone
  - always: [{tapped: true, count: 2}]
---
name: Being face down applies after any copy effect
rules: [613.2b]
cards:
  - {name: Mask, cost: "{0}", type: Instant, text: Turn target creature face down.}
players:
  A: {battlefield: [{card: Serra Angel, really: Clone, id: it}], hand: [Mask]}
  B: {}
script:
  - cast: Mask
  - resolve: all
  - always: [{id: it, power: 2, lacks: [flying]}]
---
name: A permanent that transforms gets a new timestamp
rules: [613.7g]
cards:
  - layout: transform
    faces:
      - {name: Low Flag, cost: "{0}", type: Enchantment, text: ["Creatures have vigilance.", "{0}: Transform Low Flag."]}
      - {name: High Flag, type: Enchantment, text: Creatures have flying.}
  - {name: Heavy Air, cost: "{0}", type: Enchantment, text: Creatures lose flying.}
players:
  A: {battlefield: [Low Flag, Heavy Air, Grizzly Bears]}
  B: {}
script:
  - activate: Low Flag
  - resolve: all
  - always: [{card: Grizzly Bears, has: [flying]}]
---
name: A creature that loses its abilities has none, whichever effect came first
rules: [613.8a, 113.12]
players:
  A: {battlefield: [Muraganda Petroglyphs, Serra Angel, Humility]}
  B: {}
script:
  - always: [{card: Serra Angel, power: 3}]
---
name: Redirected damage comes from the same source, and goes nowhere if the new recipient has left
rules: [614.9]
players:
  A: {mana: "{R}{R}", hand: [2 Shock]}
  B: {battlefield: [{card: Grizzly Bears, id: bear}, {card: Pariah, attached_to: bear}]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 20}, {id: bear, zone: graveyard}]
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: A draw that is replaced leaves no card to do more with
rules: [614.11b]
cards:
  - {name: Wise Hunger, cost: "{0}", type: Enchantment, text: "If you would draw a card, you gain 1 life instead."}
  - {name: Quick Look, cost: "{0}", type: Instant, text: "Draw a card. If you do, discard a card."}
players:
  A: {battlefield: [Wise Hunger], hand: [Quick Look]}
  B: {}
script:
  - cast: Quick Look
  - resolve: all
  - always: [{player: A, life: 21}, {zone: hand, count: 0}]
---
name: Two lands that enter together can't both be paid for with the same life
rules: [614.12b]
cards:
  - {name: Raise All, cost: "{0}", type: Sorcery, text: Return all cards from your graveyard to the battlefield.}
players:
  A: {life: 3, graveyard: [Breeding Pool, Stomping Ground], hand: [Raise All]}
  B: {}
script:
  - cast: Raise All
  - resolve: all
  - always: [{player: A, lost: false}]
  - never: [{tapped: false, count: 2}]
  - outcomes: 3
---
name: A spell replaces its own effect before others do
rules: [614.15, 616.1a]
players:
  A: {mana: "{R}", battlefield: [3 Memnite, Furnace of Rath], hand: [Galvanic Blast]}
  B: {}
script:
  - {cast: Galvanic Blast, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 12}]
---
name: Life that can't be gained isn't replaced by something else
rules: [614.17c]
cards:
  - {name: Wise Shield, cost: "{0}", type: Enchantment, text: "If you would gain life, draw that many cards instead."}
players:
  A: {mana: "{G}{G}", battlefield: [Wise Shield], hand: [Stream of Life]}
  B: {battlefield: [Erebos, God of the Dead]}
script:
  - {cast: Stream of Life, x: 1, targets: [A]}
  - resolve: all
  - always: [{zone: hand, count: 0}, {player: A, life: 20}]
---
name: A ban on creature cards in graveyards entering leaves them there, and lets others in
rules: [614.17d]
cards:
  - {name: Tomb Lock, cost: "{0}", type: Artifact, text: Creature cards in graveyards and libraries can't enter the battlefield.}
  - {name: Raise All, cost: "{0}", type: Sorcery, text: Return all cards from your graveyard to the battlefield.}
  - {name: Call Beast, cost: "{0}", type: Sorcery, text: "Search your library for a creature card, put it onto the battlefield, then shuffle."}
players:
  A: {graveyard: [Grizzly Bears, Forest], hand: [Raise All, Call Beast, Memnite], library: [Hill Giant]}
  B: {battlefield: [Tomb Lock]}
script:
  - cast: Raise All
  - resolve: all
  - cast: Call Beast
  - resolve: all
  - cast: Memnite
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest}, {card: Hill Giant, zone: library}, {card: Memnite}]
