# Rules of chapters 7 to 9 that are easy to miss, or that follow from others.
name: The opponent picks the pile that Steam Augury's caster separated
rules: [700.3a, 700.3d]
players:
  A: {mana: "{U}{U}{R}{R}", hand: [Steam Augury], library: [5 Forest]}
  B: {}
script:
  - cast: Steam Augury
  - resolve: all
  - outcomes: 6
  - always: [{zone: library, owner: A, count: 0}]
---
name: A player sacrifices one of two piles of their permanents
rules: [700.3b]
players:
  A: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 7}}]}
  B: {battlefield: [Forest, Grizzly Bears]}
script:
  - {activate: Liliana of the Veil, ability: 3, targets: [B]}
  - resolve: all
  - outcomes: 4
  - always: [{card: Liliana of the Veil}]
---
name: Devotion counts a stolen permanent, and not one that is face down
rules: [700.5a]
players:
  A: {mana: "{B}{B}{B}{B}{B}", hand: [Gray Merchant of Asphodel], battlefield: [{card: Grinning Demon, face_down: true}, {card: Black Knight, owner: B}]}
  B: {}
script:
  - cast: Gray Merchant of Asphodel
  - resolve: all
  - always: [{player: B, life: 16}]
---
name: Historic and outlaw name groups of types
rules: [700.6, 700.12]
cards:
  - {name: Purge History, cost: "{0}", type: Sorcery, text: Destroy all historic permanents. Destroy all outlaws.}
players:
  A: {hand: [Purge History]}
  B: {battlefield: [Sol Ring, "Isamaru, Hound of Konda", Royal Assassin, Grizzly Bears, Glorious Anthem]}
script:
  - cast: Purge History
  - resolve: all
  - always: [{controller: B, count: 2}, {card: Grizzly Bears}, {card: Glorious Anthem}]
---
name: A token that dies is no descent, and a permanent card is
rules: [700.11]
cards:
  - {name: Deep Shrine, cost: "{0}", type: Artifact, text: "{0}: You gain 1 life. Activate only if you descended this turn."}
players:
  A: {mana: "{R}{R}", battlefield: [Deep Shrine, Memnite, {token: 1/1 white Soldier creature, id: it}], hand: [2 Shock]}
  B: {}
script:
  - {cast: Shock, targets: [it]}
  - resolve: all
  - always: [{illegal: {activate: Deep Shrine}}]
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - always: [{legal: {activate: Deep Shrine}}]
---
name: A doubler of creature tokens judges the token as it is described
rules: [701.7b]
cards:
  - name: Quicken Relics
    cost: "{0}"
    type: Enchantment
    text: "Artifacts are 1/1 creatures in addition to their other types."
  - name: Twin Cradle
    cost: "{0}"
    type: Enchantment
    text: "If one or more creature tokens would be created under your control, twice that many of those tokens are created instead."
  - {name: Loot, cost: "{0}", type: Sorcery, text: "Create a Treasure token."}
players:
  A: {battlefield: [Quicken Relics, Twin Cradle], hand: [Loot]}
  B: {}
script:
  - cast: Loot
  - resolve: all
  - always: [{token: true, count: 1}]
---
name: Doubling a negative power lowers it
rules: [701.10c]
cards:
  - {name: Double Up, cost: "{0}", type: Instant, text: "Double target creature's power until end of turn."}
players:
  A: {mana: "{U}", battlefield: [Grizzly Bears], hand: [Double Up, Hydrosurge]}
  B: {}
script:
  - cast: Hydrosurge
  - resolve: all
  - cast: Double Up
  - resolve: all
  - always: [{card: Grizzly Bears, power: -6}]
---
name: A creature that fights itself deals twice its power
rules: [701.14c]
cards:
  - {name: Inner Strife, cost: "{0}", type: Instant, text: "Target creature fights target creature."}
players:
  A: {battlefield: [Giant Spider], hand: [Inner Strife]}
  B: {}
script:
  - cast: Inner Strife
  - resolve: all
  - always: [{card: Giant Spider, zone: graveyard}]
---
name: A creature goaded by two players attacks a third
rules: [701.15c]
cards:
  - {name: Taunt Them, cost: "{0}", type: Instant, text: "Goad target creature."}
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [{card: Taunt Them, id: one}]}
  C: {hand: [{card: Taunt Them, id: two}]}
script:
  - cast: one
  - resolve: all
  - always: [{illegal: {attack: [{creature: Grizzly Bears, defender: B}]}}]
  - cast: two
  - resolve: all
  - always: [{legal: {attack: [{creature: Grizzly Bears, defender: B}]}}, {illegal: {attack: []}}]
---
name: A milled card is found in exile
rules: [701.17c]
cards:
  - name: Dig Once
    cost: "{0}"
    type: Sorcery
    text: "Mill a card. You gain life equal to the milled card's mana value."
players:
  A: {hand: [Dig Once], library: [Hill Giant], battlefield: [Rest in Peace]}
  B: {}
script:
  - cast: Dig Once
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: Players who scry at once each order their own library
rules: [701.22c]
cards:
  - {name: Shared Sight, cost: "{0}", type: Sorcery, text: "Each player scries 1."}
players:
  A: {hand: [Shared Sight], library: [Forest, Island]}
  B: {library: [Swamp, Plains]}
script:
  - cast: Shared Sight
  - resolve: all
  - outcomes: 4
---
name: Bribery takes a creature from another's library, or none
rules: [701.23a, 110.2a]
players:
  A: {mana: "{U}{U}{U}{U}{U}", hand: [Bribery], library: [Hill Giant]}
  B: {library: [Serra Angel, Forest]}
script:
  - cast: Bribery
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Serra Angel, controller: A, owner: B}]
  - never: [{card: Hill Giant}]
---
name: A search of a library or a graveyard shuffles only if the library was searched
rules: [701.23b]
cards:
  - name: Find Bears
    cost: "{0}"
    type: Sorcery
    text: Search your library and/or graveyard for a card named Grizzly Bears, reveal it, and put it into your hand. If you search your library this way, shuffle.
players:
  A: {hand: [Find Bears], library: [Grizzly Bears, Forest, Island], graveyard: [Grizzly Bears]}
  B: {}
script:
  - cast: Find Bears
  - resolve: all
  - outcomes: 4
  - never: [{zone: hand, count: 2}]
---
name: Shuffling an empty library triggers
rules: [701.24e]
cards:
  - {name: Mix Up, cost: "{0}", type: Instant, text: "Shuffle your library."}
players:
  A: {hand: [Mix Up], library: []}
  B: {battlefield: [Cosi's Trickster]}
script:
  - cast: Mix Up
  - always: [{zone: stack, count: 1}]
  - resolve: top
  - always: [{zone: stack, count: 1}]
---
name: Surveilling 0 triggers nothing, and surveilling an empty library does
rules: [701.25c, 701.25d]
cards:
  - {name: Peek None, cost: "{0}", type: Instant, text: "Surveil 0."}
  - {name: Peek One, cost: "{0}", type: Instant, text: "Surveil 1."}
  - {name: Spy Glass, cost: "{0}", type: Artifact, text: "Whenever you surveil, you gain 1 life."}
players:
  A: {hand: [Peek None, Peek One], battlefield: [Spy Glass], library: []}
  B: {}
script:
  - cast: Peek None
  - resolve: all
  - always: [{player: A, life: 20}]
  - cast: Peek One
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: Converting is transforming
rules: [701.28a]
cards:
  - {name: Shift Gear, cost: "{0}", type: Instant, text: "Convert target creature."}
players:
  A: {battlefield: [Reckless Waif], hand: [Shift Gear]}
  B: {}
script:
  - cast: Shift Gear
  - resolve: all
  - always: [{card: Merciless Predator}]
---
name: A copy of a monstrous creature isn't monstrous
rules: [701.37b]
cards:
  - {name: Big Ox, cost: "{0}", type: Creature — Ox, power: 1, toughness: 1, text: "{0}: Monstrosity 2."}
players:
  A: {mana: "{U}{U}{U}", battlefield: [Big Ox], hand: [Cackling Counterpart]}
  B: {}
script:
  - activate: Big Ox
  - resolve: all
  - cast: Cackling Counterpart
  - resolve: all
  - activate: {token: true}
  - activate: {token: false}
  - resolve: all
  - always: [{card: Big Ox, power: 3, count: 2}]
---
name: A manifested morph turns up for either cost
rules: [701.40c]
players:
  A: {mana: "{W}{W}", hand: [Soul Summons], library: [{card: Branchsnap Lorian, id: it}], battlefield: [{card: Forest, tapped: true}, Llanowar Elves]}
  B: {}
script:
  - cast: Soul Summons
  - resolve: all
  - always: [{legal: {special: it, using: [morph]}}]
---
name: A card that can't enter as a creature isn't manifested
rules: [701.40f]
players:
  A: {mana: "{W}{W}", hand: [Soul Summons], library: [{card: Shock, id: it}]}
  B: {battlefield: [Grafdigger's Cage]}
script:
  - cast: Soul Summons
  - resolve: all
  - always: [{card: Shock, zone: library}, {controller: A, count: 0}]
---
name: Two exertions end in the same untap step
rules: [701.43b]
cards:
  - name: Runner
    cost: "{0}"
    type: Creature — Human
    power: 1
    toughness: 1
    text: "Exert Runner: You gain 1 life."
players:
  A: {battlefield: [{card: Runner, tapped: true}]}
  B: {}
script:
  - activate: Runner
  - activate: Runner
  - until: {turn: 3, step: upkeep}
  - always: [{card: Runner, tapped: true}]
  - until: {turn: 5, step: upkeep}
  - always: [{card: Runner, tapped: false}]
---
name: A creature that has left still explores
rules: [701.44c]
players:
  A: {mana: "{G}{G}", hand: [Merfolk Branchwalker], library: [Forest]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Merfolk Branchwalker
  - resolve: top
  - {cast: Shock, targets: [Merfolk Branchwalker]}
  - resolve: all
  - always: [{card: Forest, zone: hand}]
---
name: A creature that has left still connives
rules: [701.50b]
players:
  A: {mana: "{W}{W}", hand: [Raffine's Informant], library: [Hill Giant]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Raffine's Informant
  - resolve: top
  - {cast: Shock, targets: [Raffine's Informant]}
  - resolve: all
  - always: [{card: Hill Giant, zone: graveyard}]
---
name: Each opponent picks a side of a villainous choice, even one that does nothing
rules: [701.55a]
cards:
  - name: Dilemma
    cost: "{0}"
    type: Sorcery
    text: "You gain 1 life, then each opponent faces a villainous choice — That player discards a card, or you gain 3 life."
players:
  A: {hand: [Dilemma]}
  B: {hand: [Forest]}
  C: {}
script:
  - cast: Dilemma
  - resolve: all
  - outcomes: 4
  - never: [{player: A, life: 27}, {card: Forest, zone: graveyard}]
  - possibly: [{player: A, life: 21}]
---
name: One player's villainous choice is carried out before the next is made
rules: [701.55d]
cards:
  - name: Dilemma
    cost: "{0}"
    type: Sorcery
    text: "You gain 1 life, then each opponent faces a villainous choice — That player loses 1 life, or you create a Treasure token."
  - name: Coin Count
    cost: "{0}"
    type: Artifact
    text: "Whenever one or more artifacts you control enter, you gain 10 life."
players:
  A: {hand: [Dilemma], battlefield: [Coin Count]}
  B: {}
  C: {}
script:
  - cast: Dilemma
  - resolve: all
  - outcomes: 4
  - possibly: [{player: A, life: 41}]
  - never: [{token: true, count: 2}, {player: A, life: 31}]
---
name: Foraging takes three cards or a Food
rules: [701.61a]
cards:
  - {name: Nibble, cost: "{0}", type: Sorcery, text: "You may forage. If you do, you gain 5 life."}
players:
  A: {graveyard: [2 Forest], hand: [Nibble]}
  B: {}
script:
  - cast: Nibble
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A player with no creature can't choose to blight
rules: [701.68b]
cards:
  - {name: Wither Rite, cost: "{0}", type: Sorcery, text: "You may blight 1. If you do, you gain 5 life."}
players:
  A: {hand: [Wither Rite]}
  B: {}
script:
  - cast: Wither Rite
  - resolve: all
  - always: [{player: A, life: 20}]
---
name: A granted unearth works from the graveyard
rules: [702.1a, 113.6m]
players:
  A: {mana: "{B}{B}{B}", battlefield: ["Sedris, the Traitor King"], graveyard: [Hill Giant]}
  B: {graveyard: [Grizzly Bears], battlefield: [3 Swamp]}
script:
  - always: [{illegal: {activate: Grizzly Bears}}]
  - activate: Hill Giant
  - resolve: all
  - always: [{card: Hill Giant, has: [haste]}]
---
name: Shared keywords are those of the moment, and stay when their lender leaves
rules: [702.1c, 608.2h]
players:
  A: {mana: "{U}", battlefield: ["Odric, Lunarch Marshal", Serra Angel, Grizzly Bears, 2 Island], hand: [Unsummon]}
  B: {}
script:
  - until: begin_combat
  - resolve: all
  - {cast: Unsummon, targets: [Serra Angel]}
  - resolve: all
  - always: [{card: Grizzly Bears, has: [flying, vigilance], lacks: [first strike]}]
---
name: Losing double strike after the first blow stops the second
rules: [702.4c]
cards:
  - {name: Muzzle, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  A: {battlefield: [Fencing Ace]}
  B: {hand: [Muzzle]}
script:
  - attack: [Fencing Ace]
  - until: first_strike_damage
  - cast: Muzzle
  - until: main2
  - always: [{player: B, life: 19}]
---
name: A first striker that gains double strike hits again
rules: [702.4d]
players:
  A: {battlefield: [White Knight, Mountain], hand: [Double Cleave, Plains]}
  B: {}
script:
  - play: Plains
  - attack: [White Knight]
  - until: first_strike_damage
  - cast: Double Cleave
  - until: main2
  - always: [{player: B, life: 16}]
---
name: Losing hexproof loses hexproof from a colour
rules: [702.11e]
cards:
  - {name: Expose All, cost: "{0}", type: Instant, text: "Creatures lose hexproof until end of turn."}
players:
  A: {battlefield: [2 Swamp], hand: [Expose All, Doom Blade]}
  B: {battlefield: [Knight of Grace]}
script:
  - always: [{illegal: {cast: Doom Blade}}]
  - cast: Expose All
  - resolve: all
  - always: [{legal: {cast: Doom Blade}}]
---
name: Protection from artifacts takes Equipment off
rules: [702.16d]
cards:
  - name: Rust Ward
    cost: "{0}"
    type: Instant
    text: "Target creature gains protection from artifacts until end of turn."
players:
  A: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Rust Ward]}
  B: {}
script:
  - cast: Rust Ward
  - until: {turn: 2, step: upkeep}
  - always: [{card: Grizzly Bears, power: 2}, {card: Bonesplitter}]
---
name: Trample over planeswalkers reaches the player once the planeswalker has left
rules: [702.19e, 702.19f]
cards:
  - {name: Great Lizard, cost: "{0}", type: Creature — Dinosaur, power: 7, toughness: 7, text: Trample over planeswalkers}
players:
  A: {battlefield: [Great Lizard, War Mammoth, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: War Mammoth, defender: Jace Beleren}, {creature: Great Lizard, defender: Jace Beleren}]
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - until: main2
  - always: [{player: B, life: 13}]
---
name: Ward's X is read as it resolves
rules: [702.21b]
cards:
  - name: Thorn Ox
    cost: "{0}"
    type: Creature — Ox
    power: 1
    toughness: 4
    text: "Ward—Pay life equal to Thorn Ox's power."
players:
  A: {mana: "{R}", hand: [Shock]}
  B: {battlefield: [Thorn Ox, Forest], hand: [Giant Growth]}
script:
  - {cast: Shock, targets: [Thorn Ox]}
  - cast: Giant Growth
  - resolve: all
  - possibly: [{player: A, life: 16}]
  - never: [{player: A, life: 19}]
---
name: Rampage is counted once, as it resolves
rules: [702.23b]
players:
  A: {battlefield: [Craw Giant, Mountain], hand: [Shock]}
  B: {battlefield: [{card: Memnite, id: one}, {card: Memnite, id: two}]}
script:
  - attack: [Craw Giant]
  - block: [{creature: one, attacker: Craw Giant}, {creature: two, attacker: Craw Giant}]
  - resolve: all
  - {cast: Shock, targets: [one]}
  - resolve: all
  - always: [{card: Craw Giant, power: 8}]
---
name: Control for as long as a creature stays ends when it phases out
rules: [702.26e, 702.26f]
cards:
  - {name: Blink Away, cost: "{0}", type: Instant, text: "Target creature phases out."}
players:
  A: {mana: "{U}{U}{U}{U}", hand: [Sower of Temptation, Blink Away]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Sower of Temptation
  - resolve: all
  - given: [{card: Grizzly Bears, controller: A}]
  - {cast: Blink Away, targets: [Sower of Temptation]}
  - until: {turn: 3, step: upkeep}
  - always: [{card: Grizzly Bears, controller: B}, {card: Sower of Temptation}]
---
name: An Aura that phased out by itself dies if its host has left
rules: [702.26i]
cards:
  - {name: Blink Charm, cost: "{0}", type: Instant, text: "Target enchantment phases out."}
players:
  A: {mana: "{R}", battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}], hand: [Blink Charm, Shock]}
  B: {}
script:
  - cast: Blink Charm
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Holy Strength, zone: graveyard, count: 0}]
  - until: {turn: 3, step: upkeep}
  - always: [{card: Holy Strength, zone: graveyard}]
---
name: Nothing phases in during a skipped untap step
rules: [702.26m]
turn: {number: 2, player: B, step: main2}
players:
  A: {battlefield: [{card: Hill Giant, phased_out: true}]}
  B: {battlefield: [Stasis, Island]}
script:
  - until: {turn: 3, step: upkeep}
  - always: [{card: Hill Giant, count: 0}]
---
name: Typecycling is cycling, and triggers "cycle or discard" once
rules: [702.29d, 702.29f]
cards:
  - name: Tally Stone
    cost: "{0}"
    type: Artifact
    text: ["Whenever you cycle or discard a card, you gain 1 life.", "Whenever you cycle a card, you gain 10 life."]
players:
  A: {mana: "{C}{C}", battlefield: [Tally Stone], hand: [Elvish Aberration]}
  B: {}
script:
  - activate: Elvish Aberration
  - resolve: all
  - always: [{player: A, life: 31}]
---
name: A card discarded with madness and not cast is found in the graveyard
rules: [702.35c]
cards:
  - name: Salvager
    cost: "{0}"
    type: Artifact
    text: ["{0}: Discard a card.", "Whenever you discard a card, exile that card from your graveyard."]
players:
  A: {battlefield: [Salvager], hand: [Fiery Temper]}
  B: {}
script:
  - activate: Salvager
  - resolve: all
  - possibly: [{card: Fiery Temper, zone: exile}]
---
name: A spell that returns to a hand has lost what was spliced onto it
rules: [702.47e]
players:
  A: {battlefield: [2 Mountain, 4 Island], hand: [Reach Through Mists, Glacial Ray, Remand]}
  B: {}
script:
  - {cast: Reach Through Mists, using: [splice], targets: [B]}
  - cast: Remand
  - resolve: all
  - given: [{legal: {cast: Reach Through Mists}}]
  - cast: Reach Through Mists
  - resolve: all
  - always: [{player: B, life: 20}]
---
name: Split second stops neither turning face up nor triggers
rules: [702.61b]
players:
  A: {mana: "{R}{R}", hand: [Sudden Shock]}
  B: {battlefield: [4 Plains, {card: Daru Lancer, face_down: true, id: it}]}
script:
  - {cast: Sudden Shock, targets: [it]}
  - special: it
  - resolve: all
  - always: [{id: it, damage: 2}]
---
name: A card that can't be cast can't be suspended
rules: [702.62c]
cards:
  - {name: No Spells, cost: "{0}", type: Enchantment, text: "Players can't cast sorcery spells."}
players:
  A: {battlefield: [Mountain, No Spells], hand: [Rift Bolt]}
  B: {}
script:
  - always: [{illegal: {special: Rift Bolt}}]
---
name: A tax applies to a rebound spell
rules: [702.62d, 702.88b]
turn: {number: 3}
players:
  A: {battlefield: [4 Mountain, Sphere of Resistance], hand: [Staggershock]}
  B: {}
script:
  - {cast: Staggershock, targets: [B]}
  - until: {turn: 5, step: draw}
  - never: [{player: B, life: 16}, {tapped: true, count: 0}]
  - possibly: [{player: B, life: 16}, {tapped: true, count: 1}]
---
name: A creature left alone after attacking with another didn't attack alone
rules: [702.83b]
players:
  A: {battlefield: [Noble Hierarch, Grizzly Bears, Memnite]}
  B: {}
script:
  - attack: [Grizzly Bears, Memnite]
  - always: [{zone: stack, count: 0}]
---
name: A source that has left deals damage with the infect and lifelink that it had
rules: [702.90d, 702.15d]
cards:
  - name: Plague Gun
    cost: "{0}"
    type: Creature — Horror
    power: 1
    toughness: 1
    text: ["Infect, lifelink", "Sacrifice Plague Gun: It deals 2 damage to any target."]
players:
  A: {battlefield: [Plague Gun]}
  B: {}
script:
  - {activate: Plague Gun, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 20, counters: {poison: 2}}, {player: A, life: 22}]
---
name: Nothing is paired if the other creature has changed hands
rules: [702.95c]
cards:
  - {name: Snatch, cost: "{0}", type: Instant, text: "Gain control of target creature."}
players:
  A: {mana: "{G}{G}", battlefield: [Trusted Forcemage], hand: [Grizzly Bears]}
  B: {hand: [Snatch]}
script:
  - cast: Grizzly Bears
  - resolve: top
  - {cast: Snatch, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Trusted Forcemage, power: 2}]
---
name: An overloaded spell reaches hexproof creatures
rules: [702.96b]
players:
  A: {mana: "{R}{R}", hand: [Electrickery]}
  B: {battlefield: [Gladecover Scout]}
script:
  - cast: Electrickery
  - resolve: all
  - always: [{card: Gladecover Scout, zone: graveyard}]
---
name: A card stays encoded on a creature that changes hands
rules: [702.99c]
cards:
  - {name: Snatch, cost: "{0}", type: Instant, text: "Gain control of target creature."}
  - {name: Secret Word, cost: "{0}", type: Sorcery, text: ["You gain 3 life.", "Cipher"]}
players:
  A: {battlefield: [Grizzly Bears], hand: [Secret Word]}
  B: {hand: [Snatch]}
script:
  - cast: Secret Word
  - resolve: all
  - given: [{card: Secret Word, zone: exile}]
  - cast: Snatch
  - until: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - until: main2
  - possibly: [{player: B, life: 23}]
  - always: [{player: A, life: 21}]
---
name: Evolve does nothing if what entered is no longer a creature
rules: [702.100c]
cards:
  - {name: Unmake Body, cost: "{0}", type: Instant, text: "Target creature becomes an enchantment until end of turn."}
players:
  A: {mana: "{G}{G}", battlefield: [Cloudfin Raptor], hand: [Grizzly Bears, Unmake Body]}
  B: {}
script:
  - cast: Grizzly Bears
  - resolve: top
  - {cast: Unmake Body, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Cloudfin Raptor, power: 0}]
---
name: A copy of a bestowed spell is bestowed
rules: [702.103c]
cards:
  - {name: Echo Any, cost: "{0}", type: Instant, text: "Copy target spell you control."}
players:
  A: {mana: "{R}{R}", battlefield: [Grizzly Bears], hand: [Nyxborn Rollicker, Echo Any]}
  B: {}
script:
  - {cast: Nyxborn Rollicker, using: [bestow]}
  - {cast: Echo Any, targets: [Nyxborn Rollicker]}
  - resolve: all
  - always: [{card: Grizzly Bears, power: 4}, {has: [creature], count: 1}]
---
name: A bestowed Aura that phases in alone is a creature
rules: [702.103g]
cards:
  - {name: Blink Charm, cost: "{0}", type: Instant, text: "Target enchantment phases out."}
players:
  A: {mana: "{R}{R}{R}", battlefield: [Grizzly Bears], hand: [Nyxborn Rollicker, Blink Charm, Shock]}
  B: {}
script:
  - {cast: Nyxborn Rollicker, using: [bestow]}
  - resolve: all
  - cast: Blink Charm
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - until: {turn: 3, step: upkeep}
  - always: [{card: Nyxborn Rollicker, has: [creature]}]
---
name: Two commanders share a colour identity, and not a tax
rules: [702.124c, 702.124d]
players:
  A: {battlefield: [Command Tower], command: [{card: "Isamaru, Hound of Konda", commander: true, commander_casts: 1}, {card: "Rograkh, Son of Rohgahh", commander: true, id: other}]}
  B: {}
script:
  - always: [{card: Command Tower, could_produce: [W, R]}, {cost: {cast: other}, is: "{0}"}]
---
name: Undaunted doesn't count a player who has left
rules: [702.125b]
players:
  A: {mana: "{R}", hand: [Shock, Sublime Exhalation]}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{cost: {cast: Sublime Exhalation}, is: "{5}{W}"}]
---
name: The city's blessing applies before triggers look at what entered
rules: [702.131d]
cards:
  - name: City Hall
    cost: "{0}"
    type: Enchantment
    text: ["Ascend", "As long as you have the city's blessing, creatures you control get +3/+3."]
  - name: Gate Watch
    cost: "{0}"
    type: Artifact
    text: "Whenever a creature with power 4 or greater enters, you gain 1 life."
players:
  A: {battlefield: [City Hall, Gate Watch, 7 Forest], hand: [Memnite]}
  B: {}
script:
  - cast: Memnite
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: A boost to a mutating spell's colour stays on the merged permanent
rules: [702.140f]
cards:
  - {name: Whitewash, cost: "{0}", type: Instant, text: "Target spell becomes white."}
players:
  A: {mana: "{G}{G}{G}", battlefield: [Grizzly Bears], hand: [Gemrazer, Whitewash]}
  B: {}
script:
  - {cast: Gemrazer, using: [mutate]}
  - {cast: Whitewash, targets: [Gemrazer]}
  - resolve: all
  - always: [{has: [creature], colors: [W]}]
---
name: A lone nightbound permanent makes it night
rules: [702.145g]
players:
  A: {battlefield: [Tavern Smasher], hand: [Tavern Ruffian], mana: "{R}{R}{R}{R}"}
  B: {}
script:
  - cast: Tavern Ruffian
  - resolve: all
  - always: [{card: Tavern Smasher, count: 2}]
---
name: Backup grants its abilities though its source has lost them
rules: [702.165d]
cards:
  - {name: Muzzle, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
  - {name: Wing Medic, cost: "{0}", type: Creature — Bird, power: 1, toughness: 1, text: ["Backup 1", "Flying"]}
players:
  A: {battlefield: [Grizzly Bears], hand: [Wing Medic, Muzzle]}
  B: {}
script:
  - cast: Wing Medic
  - resolve: top
  - {cast: Muzzle, targets: [Wing Medic]}
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 3, has: [flying]}]
  - never: [{card: Grizzly Bears, power: 3, lacks: [flying]}]
---
name: A coin has two sides, and a die as many as it says
rules: [705.1, 706.2, 706.4]
cards:
  - {name: Toss, cost: "{0}", type: Sorcery, text: "Flip a coin. If you win the flip, draw a card."}
  - {name: Cast Lots, cost: "{0}", type: Sorcery, text: "Roll a d4. You gain life equal to the result."}
players:
  A: {hand: [Toss, Cast Lots]}
  B: {}
script:
  - cast: Toss
  - resolve: all
  - outcomes: 2
  - cast: Cast Lots
  - resolve: all
  - outcomes: 8
  - never: [{player: A, life: 20}]
---
name: A delayed copy keeps its exception
rules: [707.9b]
cards:
  - {name: Echo Legend, cost: "{0}", type: Sorcery, text: "When you next cast a creature spell this turn, copy it, except the copy isn't legendary."}
players:
  A: {mana: "{W}", hand: [Echo Legend, "Isamaru, Hound of Konda"]}
  B: {}
script:
  - cast: Echo Legend
  - resolve: all
  - cast: "Isamaru, Hound of Konda"
  - resolve: all
  - always: [{has: [Dog], count: 2}, {token: true, lacks: [legendary]}]
---
name: Spark Double gets only the counter for the type that it copies
rules: [707.9f]
players:
  A: {mana: "{U}{U}{U}{U}", battlefield: [Jace Beleren, "Isamaru, Hound of Konda"], hand: [{card: Spark Double, id: it}]}
  B: {}
script:
  - cast: it
  - resolve: all
  - outcomes: 3
  - possibly: [{id: it, counters: {loyalty: 4, "+1/+1": 0}, lacks: [legendary]}]
  - possibly: [{id: it, power: 3, counters: {loyalty: 0}}]
---
name: A copy of a double-faced permanent spell can transform
rules: [707.10g]
cards:
  - {name: Echo Beast, cost: "{0}", type: Instant, text: Copy target creature spell you control.}
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {mana: "{R}", hand: [Reckless Waif, Echo Beast, Turn Over]}
  B: {}
script:
  - cast: Reckless Waif
  - cast: Echo Beast
  - resolve: all
  - {cast: Turn Over, targets: [{token: true}]}
  - resolve: all
  - always: [{card: Merciless Predator, token: true}, {card: Reckless Waif, token: false}]
---
name: A face-down spell has none of its card's colours for costs and triggers
rules: [708.4]
players:
  A: {battlefield: [3 Plains, Pearl Medallion, Angel's Feather], hand: [Daru Lancer]}
  B: {}
script:
  - always: [{cost: {cast: Daru Lancer, using: [morph]}, is: "{3}"}]
  - {cast: Daru Lancer, using: [morph]}
  - always: [{zone: stack, count: 1}]
---
name: A split card in a graveyard has the types of both halves
rules: [709.4c]
players:
  A: {battlefield: [Tarmogoyf], graveyard: [Destined // Lead]}
  B: {}
script:
  - always: [{card: Tarmogoyf, power: 2}]
---
name: A leveler past its last level can still level up
rules: [711.4]
players:
  A: {mana: "{W}", battlefield: [{card: Student of Warfare, counters: {level: 7}}]}
  B: {}
script:
  - activate: Student of Warfare
  - resolve: all
  - always: [{card: Student of Warfare, counters: {level: 8}, power: 4}]
---
name: A modal double-faced card with an instant in front isn't put onto the battlefield
rules: [712.14b]
cards:
  - {name: Raise All, cost: "{0}", type: Sorcery, text: Return all cards from your graveyard to the battlefield.}
players:
  A: {graveyard: [Kazuul's Fury], hand: [Raise All]}
  B: {}
script:
  - cast: Raise All
  - resolve: all
  - always: [{zone: battlefield, count: 0}]
---
name: A manifested double-faced card can't transform, and turns up as its front
rules: [712.15a]
cards:
  - {name: Turn Over, cost: "{0}", type: Instant, text: Transform target creature.}
players:
  A: {battlefield: [2 Plains, Mountain], hand: [Soul Summons, Turn Over], library: [{card: Reckless Waif, id: it}]}
  B: {}
script:
  - cast: Soul Summons
  - resolve: all
  - given: [{card: Mountain, tapped: false}]
  - cast: Turn Over
  - resolve: all
  - special: it
  - always: [{id: it, card: Reckless Waif}]
---
name: The name of a back face, or of a flipped half, can be chosen
rules: [712.19, 710.5]
cards:
  - {name: Banned List, cost: "{0}", type: Sorcery, text: Choose a card name. Destroy all permanents with the chosen name.}
players:
  A: {hand: [Banned List]}
  B: {battlefield: [Merciless Predator, Reckless Waif, "Tok-Tok, Volcano Born"]}
script:
  - cast: Banned List
  - resolve: all
  - outcomes: 4
  - possibly: [{card: Reckless Waif}, {card: Merciless Predator, count: 0}]
  - possibly: [{card: Akki Lavarunner, zone: graveyard}]
---
name: A Saga without abilities isn't sacrificed, and gets no lore
rules: [714.2d, 714.4]
cards:
  - {name: Erase Tale, cost: "{0}", type: Enchantment, text: Sagas lose all abilities.}
players:
  A: {battlefield: [{card: History of Benalia, counters: {lore: 1}}, Erase Tale]}
  B: {}
script:
  - until: {turn: 3, step: main2}
  - always: [{card: History of Benalia, counters: {lore: 1}}]
---
name: A copy of an Adventure leaves nothing in exile to cast
rules: [715.3c]
players:
  A: {mana: "{R}", battlefield: [Grizzly Bears], hand: [Rimrock Knight]}
  B: {battlefield: [2 Island], hand: [Twincast]}
script:
  - cast: Boulder Rush
  - cast: Twincast
  - resolve: all
  - always: [{card: Grizzly Bears, power: 6}, {zone: exile, count: 1}, {zone: exile, owner: A}]
---
name: The name of an Adventure can be chosen, and bans only the Adventure
rules: [715.5]
players:
  A: {mana: "{W}{U}", hand: [Meddling Mage, Rimrock Knight], battlefield: [2 Mountain]}
  B: {}
script:
  - cast: Meddling Mage
  - resolve: all
  - possibly: [{illegal: {cast: Boulder Rush}}, {legal: {cast: Rimrock Knight}}]
  - possibly: [{legal: {cast: Boulder Rush}}, {illegal: {cast: Rimrock Knight}}]
---
name: A copy of a Class starts at level 1
rules: [716.2b]
cards:
  - {name: Reprint, cost: "{0}", type: Sorcery, text: Create a token that's a copy of target enchantment.}
  - {name: Drill Class, cost: "{0}", type: Enchantment — Class, text: ["{0}: Level 2", Creatures you control get +1/+0.]}
players:
  A: {battlefield: [Drill Class, Grizzly Bears], hand: [Reprint]}
  B: {}
script:
  - activate: Drill Class
  - resolve: all
  - cast: Reprint
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3}, {legal: {activate: {token: true}}}]
---
name: A copy of a prototyped permanent is prototyped
rules: [718.3d]
players:
  A: {battlefield: [2 Plains, 4 Island], hand: [Autonomous Assembler, Cackling Counterpart]}
  B: {}
script:
  - {cast: Autonomous Assembler, using: [prototype]}
  - resolve: all
  - cast: Cackling Counterpart
  - resolve: all
  - always: [{token: true, power: 2, mana_value: 2, colors: [W]}]
---
name: The name of an Omen can be chosen
rules: [720.5]
players:
  A: {mana: "{W}{U}", hand: [Meddling Mage, Dirgur Island Dragon], battlefield: [2 Island]}
  B: {}
script:
  - cast: Meddling Mage
  - resolve: all
  - possibly: [{illegal: {cast: Skimming Strike}}, {card: Island, tapped: false, count: 2}]
---
name: A Spacecraft past its last number can still be stationed
rules: [721.4]
players:
  A: {battlefield: [{card: Galvanizing Sawship, counters: {charge: 5}, id: ship}, Grizzly Bears]}
  B: {}
script:
  - activate: ship
  - resolve: all
  - always: [{id: ship, counters: {charge: 7}}]
---
name: The next turn that a player takes is controlled, by whoever was last to take control
rules: [723.1a, 723.1b]
cards:
  - {name: Doze, cost: "{0}", type: Instant, text: Target player skips their next turn.}
players:
  A: {mana: "{C}{C}{C}{C}", battlefield: [{card: Mindslaver, id: first}], hand: [Doze]}
  B: {battlefield: [Mountain], hand: [Shock]}
  C: {battlefield: [{card: Mindslaver, id: last}, 4 Wastes]}
script:
  - {activate: first, targets: [B]}
  - {cast: Doze, targets: [B]}
  - resolve: all
  - {activate: last, targets: [B]}
  - until: {turn: 4, step: main1}
  - {cast: Shock, choices: [{by: C, decision: target 1, options: [A]}]}
  - resolve: all
  - always: [{player: A, life: 18}]
---
name: Ending the turn drops what had triggered, and keeps what triggers as it ends
rules: [724.1a, 724.1f]
cards:
  - {name: Last Gulp, cost: "{0}", type: Instant, text: You gain 1 life. End the turn.}
players:
  A: {battlefield: [Ajani's Pridemate], hand: [Last Gulp]}
  B: {}
script:
  - cast: Last Gulp
  - until: {turn: 2, step: upkeep}
  - always: [{player: A, life: 21}, {card: Ajani's Pridemate, power: 2}]
---
name: With no monarch, an effect on the monarch's creatures does nothing
rules: [725.1, 725.5]
cards:
  - {name: Royal Banner, cost: "{0}", type: Artifact, text: ["Creatures the monarch controls get +1/+1.", "{0}: You become the monarch."]}
players:
  A: {battlefield: [Royal Banner, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
script:
  - always: [{card: Grizzly Bears, power: 2}]
  - activate: Royal Banner
  - resolve: all
  - always: [{card: Grizzly Bears, power: 3}, {card: Hill Giant, power: 3}]
---
name: Taking the initiative again ventures again
rules: [726.1, 726.5, 309.3]
cards:
  - {name: Take Point, cost: "{0}", type: Sorcery, text: You take the initiative.}
players:
  A: {hand: [2 Take Point], library: [Shock], battlefield: [Grizzly Bears]}
  B: {}
script:
  - cast: Take Point
  - resolve: all
  - always: [{card: Grizzly Bears, power: 2}]
  - cast: Take Point
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 4}]
---
name: No combat damage is dealt to a player who has left
rules: [800.4e]
players:
  A: {battlefield: [Vampire Nighthawk, Mountain], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - attack: [{creature: Vampire Nighthawk, defender: B}]
  - {cast: Shock, targets: [B]}
  - until: main2
  - always: [{player: A, life: 20}]
---
name: An Adventure's colour is part of a commander's colour identity
rules: [903.4e]
cards:
  - layout: adventure
    faces:
      - {name: Young Hero, cost: "{R}", type: Legendary Creature — Human, power: 1, toughness: 1}
      - {name: First Quest, cost: "{W}", type: Sorcery — Adventure, text: You gain 1 life.}
players:
  A: {battlefield: [Command Tower], command: [{card: Young Hero, commander: true}]}
  B: {}
script:
  - always: [{card: Command Tower, could_produce: [R, W]}]
