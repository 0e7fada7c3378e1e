# The examples in sections 608 to 612 of the Comprehensive Rules, retold.
name: Sorin's Thirst gains no life once its target is gone
rules: ["608.2b"]
source: example 1 of 608.2b
players:
  A: {mana: "{B}{B}", hand: [Sorin's Thirst]}
  B: {mana: "{U}", battlefield: [Grizzly Bears], hand: [Unsummon]}
script:
  - {cast: Sorin's Thirst}
  - {cast: Unsummon}
  - resolve: all
  - always: [{player: A, life: 20}, {card: Sorin's Thirst, zone: graveyard}]
---
name: Plague Spores destroys a land that stopped being its other target
rules: ["608.2b"]
source: example 2 of 608.2b
cards:
  - name: Turn Black
    cost: "{0}"
    type: Instant
    text: "Target creature becomes black until end of turn."
players:
  A: {mana: "{B}{B}{B}{R}{R}{R}", hand: [Plague Spores]}
  B: {mana: "{W}", battlefield: [Dryad Arbor], hand: [Turn Black, Death Ward]}
script:
  - {cast: Plague Spores, targets: [Dryad Arbor, Dryad Arbor]}
  - {cast: Turn Black}
  - resolve: top
  - {cast: Death Ward}
  - resolve: all
  - always: [{card: Dryad Arbor, zone: graveyard}]
---
name: A player without creatures can't choose to sacrifice one
rules: ["608.2d"]
source: example 1 of 608.2d
cards:
  - name: Blood Toll
    cost: "{0}"
    type: Sorcery
    text: "You may sacrifice a creature. If you don't, you lose 7 life."
players:
  A: {hand: [Blood Toll]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Blood Toll}
  - resolve: all
  - always: [{player: A, life: 13}, {card: Grizzly Bears}]
  - outcomes: 1
---
name: Permanents of several opponents change hands together
rules: ["608.2f"]
source: example 1 of 608.2f
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}", hand: [Blatant Thievery]}
  B: {battlefield: [Grizzly Bears, Forest]}
  C: {battlefield: [Hill Giant]}
script:
  - always:
      - illegal: {cast: Blatant Thievery, targets: [Grizzly Bears, Forest]}
      - illegal: {cast: Blatant Thievery, targets: [Grizzly Bears]}
  - {cast: Blatant Thievery, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - always: [{controller: A, has: [creature], count: 2}, {card: Forest, controller: B}]
---
name: What can't be done for all targets at once is done in the caster's order
rules: ["608.2f"]
source: example 2 of 608.2f
cards:
  - name: Lucky Volley
    cost: "{0}"
    type: Sorcery
    text: Choose any number of target creatures and/or players. For each of them, exile the top card of your library, then Lucky Volley deals damage equal to that card's mana value to that permanent or player.
players:
  A: {hand: [Lucky Volley], library: [Shock, Hill Giant, Forest]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Lucky Volley, targets: [B, Grizzly Bears]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 19}, {card: Grizzly Bears, zone: graveyard}]
  - possibly: [{player: B, life: 16}, {card: Grizzly Bears, damage: 1}]
---
name: A past attacker counts though it is no longer a creature
rules: ["608.2i"]
source: example 1 of 608.2i
cards:
  - name: Unmake Body
    cost: "{0}"
    type: Instant
    text: "Target creature becomes an enchantment until end of turn."
  - name: Late Captain
    cost: "{3}{W}"
    type: Creature — Soldier
    text: "This spell costs {1} less to cast for each creature that attacked this turn."
    power: 2
    toughness: 2
players:
  A: {battlefield: [Bear Cub, 3 Plains], hand: [Unmake Body, Late Captain]}
  B: {}
script:
  - attack: [Bear Cub]
  - until: {step: main2}
  - {cast: Unmake Body}
  - resolve: all
  - always: [{card: Bear Cub, lacks: [creature]}, {cost: {cast: Late Captain}, is: "{2}{W}"}]
---
name: A past attacker counts though it has died
rules: ["608.2i"]
source: example 1 of 608.2i
cards:
  - name: Late Captain
    cost: "{3}{W}"
    type: Creature — Soldier
    text: "This spell costs {1} less to cast for each creature that attacked this turn."
    power: 2
    toughness: 2
  - name: Triple Blight
    cost: "{0}"
    type: Instant
    text: "Put three -1/-1 counters on target creature."
players:
  A: {battlefield: [Bear Cub, 3 Plains], hand: [Triple Blight, Late Captain]}
  B: {}
script:
  - attack: [Bear Cub]
  - until: {step: main2}
  - {cast: Triple Blight}
  - resolve: all
  - always: [{cost: {cast: Late Captain}, is: "{2}{W}"}]
---
name: Witchstalker Frenzy counts an attacker that has died
rules: ["608.2i"]
source: example 1 of 608.2i
players:
  A: {mana: "", battlefield: [Bear Cub, 4 Mountain], hand: [Shock, Witchstalker Frenzy]}
  B: {battlefield: [Hill Giant]}
script:
  - attack: [Bear Cub]
  - until: {step: main2}
  - {cast: Shock, targets: [Bear Cub]}
  - resolve: all
  - always: [{cost: {cast: Witchstalker Frenzy}, is: "{2}{R}"}]
---
name: A white and black creature is black, and not nonblack
rules: ["608.2j"]
source: example 1 of 608.2j
cards:
  - name: Black Purge
    cost: "{0}"
    type: Sorcery
    text: "Destroy all black creatures."
  - name: Nonblack Purge
    cost: "{0}"
    type: Sorcery
    text: "Destroy all nonblack creatures."
  - name: Pied Knight
    cost: "{W}{B}"
    type: Creature — Knight
    power: 2
    toughness: 2
players:
  A: {battlefield: [Pied Knight, Savannah Lions], hand: [Black Purge, Nonblack Purge]}
  B: {}
script:
  - {cast: Nonblack Purge}
  - resolve: all
  - always: [{card: Pied Knight}, {card: Savannah Lions, zone: graveyard}]
  - {cast: Black Purge}
  - resolve: all
  - always: [{card: Pied Knight, zone: graveyard}]
---
name: Wall of Tears returns what is no longer a creature
rules: ["608.2k"]
source: example 1 of 608.2k
cards:
  - name: Unmake Body
    cost: "{0}"
    type: Instant
    text: "Target creature becomes an enchantment until end of turn."
players:
  A: {battlefield: [Grizzly Bears], hand: [Unmake Body]}
  B: {battlefield: [Wall of Tears]}
script:
  - attack: [Grizzly Bears]
  - block: [{creature: Wall of Tears, attacker: Grizzly Bears}]
  - {cast: Unmake Body, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, lacks: [creature]}]
  - until: {step: main2}
  - always: [{card: Grizzly Bears, zone: hand}]
---
name: A permanent spell that can't enter goes to the graveyard
rules: ["608.3e"]
source: example 1 of 608.3e
cards:
  - {name: Salted Earth Ward, cost: "{0}", type: Enchantment, text: Lands can't enter the battlefield.}
players:
  A: {mana: "{U}{U}{U}{U}", hand: [{card: Clone, id: clone}], battlefield: [Salted Earth Ward]}
  B: {battlefield: [Dryad Arbor, Grizzly Bears]}
script:
  - cast: clone
  - resolve: all
  - never: [{id: clone, card: Dryad Arbor}]
  - possibly: [{id: clone, card: Grizzly Bears}]
  - possibly: [{id: clone, card: Clone, zone: graveyard}]
  - outcomes: 2
---
name: Effects reach only permanents unless they say otherwise
rules: ["609.2"]
source: example 1 of 609.2
players:
  A: {battlefield: [Living Plane, Sphere of Resistance, Forest], graveyard: [Island], hand: [Shock]}
  B: {}
script:
  - always:
      - {card: Forest, has: [creature]}
      - {card: Island, zone: graveyard, lacks: [creature]}
      - {cost: {cast: Shock}, is: "{1}{R}"}
      - {card: Shock, zone: hand, mana_value: 1}
---
name: An effect does as much as it can
rules: ["609.3"]
source: example 1 of 609.3
players:
  A: {mana: "{B}{B}{B}{U}", hand: [Tome Scour, Mind Rot]}
  B: {hand: [Forest], library: [2 Island]}
script:
  - {cast: Tome Scour, targets: [B]}
  - resolve: all
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - always: [{zone: graveyard, owner: B, count: 3}, {player: B, lost: false}]
---
name: Two "as though" effects both apply to one spell
rules: ["609.4a"]
source: example 1 of 609.4a
turn: {step: upkeep}
players:
  A: {mana: "{R}{R}{R}{R}{R}{R}{R}{R}", battlefield: [Vedalken Orrery], hand: [Shaman's Trance]}
  B: {graveyard: [Firebolt, Shock]}
script:
  - always: [{illegal: {cast: Firebolt, by: A}}]
  - cast: Shaman's Trance
  - resolve: all
  - always: [{legal: {cast: Firebolt, by: A, using: [flashback]}}, {illegal: {cast: Shock, by: A}}]
---
name: Cards exiled by two Banisher Priests return together
rules: ["610.3d"]
source: example 1 of 610.3d
players:
  A: {mana: "{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}", hand: [2 Banisher Priest, Day of Judgment]}
  B: {battlefield: [2 Soul Warden]}
script:
  - cast: Banisher Priest
  - resolve: all
  - cast: Banisher Priest
  - resolve: all
  - always: [{card: Soul Warden, zone: exile, count: 2}, {player: B, life: 23}]
  - cast: Day of Judgment
  - resolve: all
  - always: [{card: Soul Warden, count: 2}, {player: B, life: 25}]
---
name: Master Thief takes nothing if it changed hands first
rules: ["611.2b"]
source: example 1 of 611.2b
cards:
  - name: Quick Theft
    cost: "{0}"
    type: Instant
    text: "Gain control of target creature until end of turn."
players:
  A: {mana: "{U}{U}{U}{U}", hand: [Master Thief, Quick Theft]}
  B: {battlefield: [Sol Ring], hand: [Quick Theft]}
script:
  - {cast: Master Thief}
  - resolve: top
  - {cast: Quick Theft, by: B}
  - resolve: top
  - resolve: all
  - always: [{card: Sol Ring, controller: B}, {card: Master Thief, controller: B}]
---
name: Getting Master Thief back in time doesn't restart the duration
rules: ["611.2b"]
source: example 1 of 611.2b
cards:
  - name: Quick Theft
    cost: "{0}"
    type: Instant
    text: "Gain control of target creature until end of turn."
players:
  A: {mana: "{U}{U}{U}{U}", hand: [Master Thief, Quick Theft]}
  B: {battlefield: [Sol Ring], hand: [Quick Theft]}
script:
  - {cast: Master Thief}
  - resolve: top
  - {cast: Quick Theft, by: B}
  - resolve: top
  - {cast: Quick Theft, by: A}
  - resolve: all
  - always: [{card: Sol Ring, controller: B}, {card: Master Thief, controller: A}]
---
name: A spell's boost fixes its creatures as it resolves
rules: ["611.2c"]
source: example 1 of 611.2c
cards:
  - name: Turn White
    cost: "{0}"
    type: Instant
    text: "Target creature becomes white until end of turn."
  - name: Turn Red
    cost: "{0}"
    type: Instant
    text: "Target creature becomes red until end of turn."
  - name: White Rally
    cost: "{0}"
    type: Instant
    text: "All white creatures get +1/+2 until end of turn."
players:
  A: {mana: "{W}", battlefield: [Savannah Lions, Grizzly Bears], hand: [White Rally, Turn Red, Turn White, Elite Vanguard]}
  B: {}
script:
  - {cast: White Rally}
  - resolve: all
  - {cast: Turn Red, targets: [Savannah Lions]}
  - resolve: all
  - {cast: Turn White, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Elite Vanguard}
  - resolve: all
  - always:
      - {card: Savannah Lions, power: 3, toughness: 3}
      - {card: Grizzly Bears, power: 2, toughness: 2}
      - {card: Elite Vanguard, power: 2, toughness: 1}
---
name: Prevention covers creatures that come later
rules: ["611.2c"]
source: example 2 of 611.2c
cards:
  - name: Plain Idol
    cost: "{2}"
    type: Artifact
  - name: Gentle Day
    cost: "{0}"
    type: Instant
    text: "Prevent all damage that would be dealt by creatures this turn."
  - name: Quick Ox
    cost: "{0}"
    type: Creature — Ox
    text: "Haste"
    power: 3
    toughness: 3
  - name: Rouse Relics
    cost: "{0}"
    type: Instant
    text: "All noncreature artifacts become 4/4 artifact creatures until end of turn."
players:
  A: {battlefield: [Plain Idol], hand: [Gentle Day, Quick Ox, Rouse Relics]}
  B: {}
script:
  - {cast: Gentle Day}
  - resolve: all
  - {cast: Quick Ox}
  - resolve: all
  - {cast: Rouse Relics}
  - resolve: all
  - attack: [Quick Ox, Plain Idol]
  - until: {step: main2}
  - always: [{player: B, life: 20}]
---
name: A creature that becomes an enchantment after it returns didn't enter as one
rules: ["611.2e"]
source: example 1 of 611.2e
cards:
  - name: Charm Watcher
    cost: "{0}"
    type: Artifact
    text: "Whenever an enchantment enters, you gain 1 life."
  - name: Grave Call
    cost: "{0}"
    type: Sorcery
    text: "Return target creature card from your graveyard to the battlefield. That creature becomes an enchantment in addition to its other types."
players:
  A: {battlefield: [Charm Watcher], graveyard: [Grizzly Bears], hand: [Grave Call]}
  B: {}
script:
  - {cast: Grave Call}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [enchantment, creature]}, {player: A, life: 20}]
---
name: A card that returns as an enchantment enters as one
rules: ["611.2e"]
source: example 1 of 611.2e
cards:
  - {name: Charm Watcher, cost: "{0}", type: Artifact, text: "Whenever an enchantment enters, you gain 1 life."}
  - name: Grave Call
    cost: "{0}"
    type: Sorcery
    text: Return target creature card from your graveyard to the battlefield. That creature is an enchantment in addition to its other types.
players:
  A: {battlefield: [Charm Watcher], graveyard: [Grizzly Bears], hand: [Grave Call]}
  B: {}
script:
  - cast: Grave Call
  - resolve: all
  - always: [{card: Grizzly Bears, has: [enchantment, creature]}, {player: A, life: 21}]
---
name: A static boost follows colour changes
rules: ["611.3b"]
source: example 1 of 611.3b
cards:
  - name: Turn White
    cost: "{0}"
    type: Instant
    text: "Target creature becomes white until end of turn."
  - name: Turn Red
    cost: "{0}"
    type: Instant
    text: "Target creature becomes red until end of turn."
players:
  A: {battlefield: [Crusade, Savannah Lions, Grizzly Bears], hand: [Turn Red, Turn White]}
  B: {}
script:
  - always: [{card: Savannah Lions, power: 3, toughness: 2}]
  - {cast: Turn Red, targets: [Savannah Lions]}
  - resolve: all
  - {cast: Turn White, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Savannah Lions, power: 2, toughness: 1}, {card: Grizzly Bears, power: 3, toughness: 3}]
---
name: A creature enters already boosted
rules: ["611.3c"]
source: example 1 of 611.3c
cards:
  - name: Size Watcher
    cost: "{0}"
    type: Artifact
    text: "Whenever a creature with power 1 or less enters, you gain 1 life."
players:
  A: {mana: "{W}", battlefield: [Crusade, Size Watcher], hand: [Suntail Hawk, Memnite]}
  B: {}
script:
  - {cast: Suntail Hawk}
  - resolve: all
  - always: [{card: Suntail Hawk, power: 2, toughness: 2}, {player: A, life: 20}]
  - {cast: Memnite}
  - resolve: all
  - always: [{player: A, life: 21}]
