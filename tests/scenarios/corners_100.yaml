# Rules of chapter 1 that are easy to miss, or that follow from others.
name: The possible part of an instruction is still done
rules: [101.3]
players:
  A: {mana: "{B}{B}{B}", hand: [Mind Rot]}
  B: {hand: [Forest]}
script:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - always: [{card: Forest, zone: graveyard}, {zone: hand, count: 0}]
---
name: Platinum Angel's controller can't lose, and its opponents can't win, until it leaves
rules: [104.3b, 101.2]
cards:
  - {name: Triumph Now, cost: "{0}", type: Sorcery, text: You win the game.}
players:
  A: {mana: "{R}{R}{R}", hand: [Shock, Triumph Now, Shatter]}
  B: {life: 1, battlefield: [Platinum Angel]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - cast: Triumph Now
  - resolve: all
  - always: [{player: B, life: -1, lost: false}, {player: A, won: false}]
  - cast: Shatter
  - resolve: all
  - always: [{player: B, lost: true}]
---
name: A player who would win and lose at once loses
rules: [104.3f]
cards:
  - {name: Pyrrhic Deal, cost: "{0}", type: Sorcery, text: You lose the game. You win the game.}
players:
  A: {hand: [Pyrrhic Deal]}
  B: {}
script:
  - cast: Pyrrhic Deal
  - resolve: all
  - always: [{player: A, lost: true, won: false}, {player: B, won: true}]
---
name: A chosen colour is one of five, and replaces the old ones
rules: [105.3, 105.4]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Choose a color. Target creature becomes the chosen color until end of turn."}
players:
  A: {battlefield: [Watchwolf], hand: [Dye]}
  B: {}
script:
  - cast: Dye
  - resolve: all
  - outcomes: 5
  - possibly: [{card: Watchwolf, colors: [U]}]
  - never: [{card: Watchwolf, colors: []}]
  - never: [{card: Watchwolf, colors: [W, G]}]
---
name: An instant that is told to enter the battlefield stays where it is
rules: [110.4, 400.4a, 304.4]
cards:
  - {name: Raise All, cost: "{0}", type: Sorcery, text: Return all cards from your graveyard to the battlefield.}
players:
  A: {graveyard: [Shock, Grizzly Bears], hand: [Raise All]}
  B: {}
script:
  - cast: Raise All
  - resolve: all
  - always: [{card: Shock, zone: graveyard}, {card: Grizzly Bears}]
---
name: A token that dies is no card put into a graveyard
rules: [111.6, 108.2b]
cards:
  - name: Grave Ledger
    cost: "{0}"
    type: Enchantment
    text: ["Whenever a creature card is put into a graveyard from anywhere, you gain 10 life.", "Whenever a creature dies, you gain 1 life."]
players:
  A: {mana: "{R}", battlefield: [Grave Ledger, {token: 1/1 white Soldier creature, id: it}], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A token that has left the battlefield doesn't come back
rules: [111.8]
players:
  A: {mana: "{W}", battlefield: [{token: 1/1 white Soldier creature}], hand: [Cloudshift]}
  B: {}
script:
  - cast: Cloudshift
  - resolve: all
  - always: [{token: true, count: 0}]
---
name: A legendary token has the name that it is given, and obeys the legend rule
rules: [111.9]
cards:
  - {name: Pet Call, cost: "{0}", type: Sorcery, text: "Create Nibbles, a legendary 1/1 red Hamster creature token."}
players:
  A: {hand: [2 Pet Call]}
  B: {}
script:
  - cast: Pet Call
  - resolve: all
  - cast: Pet Call
  - resolve: all
  - always: [{card: Nibbles, count: 1}]
---
name: A copy of a permanent spell becomes a token, which wasn't created
rules: [111.13, 707.10f]
cards:
  - {name: Echo Beast, cost: "{0}", type: Instant, text: Copy target creature spell you control.}
players:
  A: {mana: "{G}{G}", battlefield: [Anointed Procession], hand: [Grizzly Bears, Echo Beast]}
  B: {}
script:
  - cast: Grizzly Bears
  - cast: Echo Beast
  - resolve: all
  - always: [{card: Grizzly Bears, token: true, count: 1}, {card: Grizzly Bears, count: 2}]
---
name: An ability keeps its controller when its source changes hands, and isn't a spell
rules: [113.8, 113.9]
cards:
  - {name: Life Well, cost: "{0}", type: Artifact, text: "{T}: You gain 2 life."}
  - {name: Snatch, cost: "{0}", type: Instant, text: Gain control of target artifact.}
players:
  A: {battlefield: [Life Well]}
  B: {battlefield: [2 Island], hand: [Snatch, Counterspell]}
script:
  - activate: Life Well
  - always: [{illegal: {cast: Counterspell}}]
  - cast: Snatch
  - resolve: all
  - always: [{player: A, life: 22}, {player: B, life: 20}, {card: Life Well, controller: B}]
---
name: New targets don't change a spell's mode
rules: [115.8]
players:
  A: {mana: "{R}{R}", hand: [Abrade]}
  B: {battlefield: [2 Island, Grizzly Bears, Hill Giant, Sol Ring], hand: [Twincast]}
script:
  - {cast: Abrade, modes: [1], targets: [Grizzly Bears]}
  - cast: Twincast
  - resolve: all
  - always: [{card: Sol Ring}]
  - possibly: [{card: Hill Giant, zone: graveyard}]
---
name: A player who takes a special action keeps priority
rules: [116.3]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {battlefield: [4 Plains, {card: Daru Lancer, face_down: true, id: it}]}
script:
  - {cast: Shock, targets: [it]}
  - special: it
  - pass: B
  - always: [{card: Shock, zone: stack}]
  - pass: A
  - always: [{id: it, damage: 2}]
---
name: A card with no mana cost can't be cast, even with a cost added
rules: [118.6a]
cards:
  - {name: Priceless, type: Sorcery, text: Draw a card.}
players:
  A: {battlefield: [3 Island, Sphere of Resistance], hand: [Priceless]}
  B: {}
script:
  - always: [{illegal: {cast: Priceless}}]
---
name: Paying no life is possible at any life total, and paying more than one has isn't
rules: [119.4b, 118.3b]
cards:
  - {name: Blood Well, cost: "{0}", type: Artifact, text: ["Pay 0 life: Draw a card.", "Pay 2 life: Draw a card."]}
players:
  A: {life: 1, battlefield: [Blood Well]}
  B: {}
script:
  - always: [{legal: {activate: Blood Well, ability: 1}}, {illegal: {activate: Blood Well, ability: 2}}]
---
name: Gaining no life triggers nothing
rules: [119.9]
players:
  A: {mana: "{G}", battlefield: [Ajani's Pridemate], hand: [Stream of Life]}
  B: {}
script:
  - {cast: Stream of Life, x: 0, targets: [A]}
  - resolve: all
  - always: [{card: Ajani's Pridemate, power: 2}]
---
name: Worship doesn't stop a loss of life
rules: [120.4c]
players:
  A: {mana: "{B}", hand: [Bump in the Night]}
  B: {life: 2, battlefield: [Worship, Memnite]}
script:
  - {cast: Bump in the Night, using: []}
  - resolve: all
  - always: [{player: B, lost: true}]
---
name: Worship leaves 1 life, and lifelink gains for all the damage
rules: [120.4c, 120.3f]
players:
  A: {battlefield: [Vampire Nighthawk, Hill Giant]}
  B: {life: 2, battlefield: [Worship, Memnite]}
script:
  - attack: [Vampire Nighthawk, Hill Giant]
  - until: main2
  - always: [{player: B, life: 1, lost: false}, {player: A, life: 22}]
---
name: Worship does nothing without a creature
rules: [120.4c]
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {life: 2, battlefield: [Worship]}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{player: B, lost: true}]
---
name: Damage stays on a permanent that stops being a creature
rules: [120.6]
cards:
  - {name: Unmake Body, cost: "{0}", type: Instant, text: Target creature becomes an enchantment until end of turn.}
  - {name: Give Body, cost: "{0}", type: Instant, text: Target enchantment becomes a 2/2 creature until end of turn.}
players:
  A: {mana: "{R}", hand: [Shock, Unmake Body, Give Body], battlefield: [Hill Giant]}
  B: {}
script:
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - cast: Unmake Body
  - resolve: all
  - always: [{card: Hill Giant, damage: 2}]
  - cast: Give Body
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}]
---
name: A chosen source may be a spell, and is checked again as it deals damage
rules: [120.7, 615.9]
cards:
  - {name: Whitewash, cost: "{0}", type: Instant, text: Target spell becomes white.}
players:
  A: {mana: "{R}", hand: [Shock, Whitewash]}
  B: {battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {cast: Shock, targets: [B]}
  - activate: "Circle of Protection: Red"
  - resolve: top
  - cast: Whitewash
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: A trigger on one source's damage doesn't count another's
rules: [120.9]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bear}, Hill Giant, {card: Armadillo Cloak, attached_to: bear}]}
  B: {}
script:
  - attack: [bear, Hill Giant]
  - until: main2
  - always: [{player: A, life: 24}, {player: B, life: 13}]
---
name: Excess damage is what is beyond lethal
rules: ["120.10", 120.4a]
players:
  A: {mana: "{R}{R}{R}", hand: [Flame Spill]}
  B: {battlefield: [{card: Hill Giant, damage: 1}]}
script:
  - cast: Flame Spill
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: Each player's draws come in turn order
rules: [121.2c]
cards:
  - {name: Story Time, cost: "{0}", type: Sorcery, text: Each player draws two cards.}
players:
  A: {hand: [Story Time], battlefield: [Laboratory Maniac], library: [Forest]}
  B: {battlefield: [Laboratory Maniac], library: []}
script:
  - cast: Story Time
  - resolve: all
  - always: [{player: A, won: true}]
---
name: A player may choose to draw from an empty library
rules: [121.3]
cards:
  - {name: Tempt, cost: "{0}", type: Instant, text: You may draw a card.}
players:
  A: {hand: [Tempt], library: []}
  B: {}
script:
  - cast: Tempt
  - resolve: all
  - outcomes: 2
  - possibly: [{player: A, lost: true}]
---
name: Putting a card into a hand isn't drawing it
rules: [121.5]
players:
  A: {mana: "{U}{U}", hand: [Anticipate], library: []}
  B: {battlefield: [Underworld Dreams]}
script:
  - cast: Anticipate
  - resolve: all
  - always: [{player: A, life: 20, lost: false}]
---
name: A draw that replaces part of an event comes after the rest of it
rules: [121.7]
cards:
  - {name: Wise Shield, cost: "{0}", type: Enchantment, text: "If you would gain life, draw that many cards instead."}
  - {name: Shared Meal, cost: "{0}", type: Sorcery, text: Each player gains 2 life.}
players:
  A: {battlefield: [Wise Shield], hand: [Shared Meal], library: [Forest]}
  B: {}
script:
  - cast: Shared Meal
  - resolve: all
  - always: [{player: A, life: 20, lost: true}, {player: B, life: 22}, {card: Forest, zone: hand}]
---
name: A sacrificed permanent's counters are put on another
rules: [122.9]
cards:
  - {name: Seed Pod, cost: "{0}", type: Artifact, text: "Sacrifice Seed Pod: Put its counters on target creature."}
players:
  A: {battlefield: [{card: Seed Pod, counters: {"+1/+1": 2, charge: 1}}, Grizzly Bears]}
  B: {}
script:
  - activate: Seed Pod
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 2, charge: 1}}]
