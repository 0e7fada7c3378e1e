name: Vanishing counts down, and the last counter sacrifices it
rules: ["702.63a"]
turn: {number: 2, step: untap}
players:
  A: {battlefield: [{card: Aven Riftwatcher, counters: {time: 2}}]}
  B: {}
script:
  - until: {step: main1}
  - always: [{card: Aven Riftwatcher, counters: {time: 1}}]
  - until: {turn: 4, step: main1}
  - always: [{card: Aven Riftwatcher, zone: graveyard}, {player: A, life: 22}]
---
name: Echo is owed once
rules: ["702.30a"]
cards:
  - {name: Drifter, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Echo {1}"}
players:
  A: {hand: [Drifter], battlefield: [Forest]}
  B: {}
script:
  - {cast: Drifter}
  - resolve: all
  - until: {turn: 3, step: draw}
  - outcomes: 2
  - given: [{card: Drifter}]
  - always: [{card: Forest, tapped: true}]
  - until: {turn: 5, step: draw}
  - always: [{card: Drifter}, {card: Forest, tapped: false}]
---
name: A permanent that a position doesn't call sick owes no echo
rules: ["702.30a"]
turn: {number: 2, step: untap}
cards:
  - {name: Drifter, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Echo {1}"}
players:
  A: {battlefield: [Drifter]}
  B: {}
script:
  - until: {step: main1}
  - always: [{card: Drifter}]
---
name: Renown happens once
rules: ["702.112a"]
cards:
  - {name: Squire, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Double strike\nRenown 2"}
players:
  A: {battlefield: [Squire]}
  B: {}
script:
  - attack: [Squire]
  - until: {step: main2}
  - always: [{card: Squire, power: 3}, {player: B, life: 16}]
---
name: Devour counts what it ate
rules: ["702.82a", "702.82b"]
cards:
  - {name: Glutton, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Devour 2\nWhen this creature enters, you gain 1 life for each creature it devoured."}
players:
  A: {hand: [Glutton], battlefield: [2 Grizzly Bears]}
  B: {}
script:
  - {cast: Glutton}
  - resolve: all
  - outcomes: 3
  - possibly: [{card: Glutton, power: 5}, {player: A, life: 22}, {card: Grizzly Bears, count: 0}]
---
name: A creature can exploit itself
rules: ["702.110b"]
cards:
  - {name: Schemer, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Exploit\nWhen this creature exploits a creature, you gain 3 life."}
players:
  A: {hand: [Schemer]}
  B: {}
script:
  - {cast: Schemer}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Schemer, zone: graveyard}, {player: A, life: 23}]
  - never: [{card: Schemer}, {player: A, life: 23}]
---
name: Myriad attacks each other opponent with a copy that is then exiled
rules: ["702.116a", "508.4"]
cards:
  - {name: Host, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Myriad"}
players:
  A: {battlefield: [Host]}
  B: {}
  C: {life: 20}
script:
  - attack: [{creature: Host, defender: B}]
  - resolve: all
  - outcomes: 2
  - until: {step: main2}
  - always: [{player: B, life: 18}, {token: true, count: 0}]
  - possibly: [{player: C, life: 18}]
---
name: Encore's tokens each attack their own opponent
rules: ["702.141a"]
cards:
  - {name: Star, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Encore {0}"}
players:
  A: {graveyard: [Star]}
  B: {}
  C: {life: 20}
script:
  - {activate: Star}
  - resolve: all
  - always: [{illegal: {attack: [{creature: Star, defender: B}, {creature: Star, defender: B}]}}]
  - until: {step: end}
  - resolve: all
  - always: [{player: B, life: 18}, {player: C, life: 18}, {token: true, count: 0}]
---
name: An eternalized card is a black 4/4 Zombie with no mana cost
rules: ["702.129a", "707.9b"]
players:
  A: {mana: "{W}{W}{W}{W}{W}", graveyard: [Adorned Pouncer]}
  B: {}
script:
  - {activate: Adorned Pouncer}
  - resolve: all
  - always: [{card: Adorned Pouncer, token: true, power: 4, colors: B, mana_value: 0, has: [Cat, Zombie, double strike]}]
---
name: Backup lends the abilities below it, to another creature only
rules: ["702.165a"]
cards:
  - {name: Second, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Reach\nBackup 1\nFlying"}
players:
  A: {hand: [Second], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Second}
  - resolve: all
  - outcomes: 2
  - given: [{card: Second, power: 1}]
  - always: [{card: Grizzly Bears, power: 3, has: [flying], lacks: [reach]}]
---
name: Soulbond pairs two creatures until one leaves
rules: ["702.95a", "702.95e"]
players:
  A: {mana: "{U}{U}{U}{R}", hand: [Wingcrafter, Shock], battlefield: [Hill Giant]}
  B: {}
script:
  - {cast: Wingcrafter}
  - resolve: all
  - given: [{card: Hill Giant, has: [flying]}]
  - always: [{card: Wingcrafter, has: [flying]}]
  - {cast: Shock, targets: [Wingcrafter]}
  - resolve: all
  - always: [{card: Hill Giant, lacks: [flying]}]
---
name: An Equipment with reconfigure is a creature only while unattached
rules: ["702.151a", "702.151b"]
cards:
  - {name: Gear, cost: "{0}", type: Artifact Creature — Equipment Rabbit, power: 1, toughness: 1, text: "Equipped creature gets +1/+1.\nReconfigure {0}"}
players:
  A: {battlefield: [Gear, Grizzly Bears]}
  B: {}
script:
  - always: [{illegal: {activate: Gear, ability: 2}}]
  - {activate: Gear, ability: 1}
  - resolve: all
  - always: [{card: Gear, lacks: [creature]}, {card: Grizzly Bears, power: 3}]
  - {activate: Gear, ability: 2}
  - resolve: all
  - always: [{card: Gear, power: 1}, {card: Grizzly Bears, power: 2}]
---
name: Umbra armor is destroyed in the creature's place
rules: ["702.89a"]
players:
  A: {mana: "{R}", hand: [Lightning Bolt], battlefield: [{card: Grizzly Bears, id: bear}, {card: Hyena Umbra, attached_to: bear}]}
  B: {}
script:
  - {cast: Lightning Bolt, targets: [bear]}
  - resolve: all
  - always: [{id: bear, damage: 0}, {card: Hyena Umbra, zone: graveyard}]
---
name: Dredge may replace a draw, with enough cards to mill
rules: ["702.52a", "702.52b"]
cards:
  - {name: Muck, cost: "{0}", type: Sorcery, text: "Dredge 2"}
  - {name: Peek, cost: "{0}", type: Sorcery, text: "Draw a card."}
players:
  A: {hand: [2 Peek], graveyard: [Muck], library: [Forest, Island]}
  B: {}
script:
  - {cast: Peek}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Muck, zone: hand}, {card: Island, zone: graveyard}]
  - given: [{card: Forest, zone: hand}]
  - {cast: Peek}
  - resolve: all
  - always: [{card: Muck, zone: graveyard}]
---
name: Graft may move a counter to a creature that enters
rules: ["702.58a"]
cards:
  - {name: Stock, cost: "{0}", type: Creature, power: 0, toughness: 0, text: "Graft 2"}
  - {name: Sprig, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Reach"}
players:
  A: {hand: [Stock, Sprig]}
  B: {}
script:
  - {cast: Stock}
  - resolve: all
  - {cast: Sprig}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Stock, power: 1}, {card: Sprig, power: 2}]
---
name: Riot gives a counter or haste
rules: ["702.136a"]
cards:
  - {name: Rowdy, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Riot"}
players:
  A: {hand: [Rowdy]}
  B: {}
script:
  - {cast: Rowdy}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Rowdy, power: 1, has: [haste]}]
  - possibly: [{card: Rowdy, power: 2, lacks: [haste]}]
---
name: Mobilize's tokens attack without having been declared
rules: ["702.181a", "508.4"]
cards:
  - {name: Captain, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Mobilize 2\nWhenever a creature you control attacks, you gain 1 life."}
players:
  A: {battlefield: [Captain]}
  B: {}
script:
  - attack: [Captain]
  - until: {step: end}
  - resolve: all
  - always: [{player: B, life: 17}, {player: A, life: 21}, {token: true, count: 0}]
---
name: Melee counts the opponents attacked, and dethrone the one with most life
rules: ["702.121a", "702.105a"]
cards:
  - {name: Brawler, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Melee, dethrone"}
players:
  A: {battlefield: [Brawler, Grizzly Bears]}
  B: {}
  C: {life: 30}
script:
  - attack: [{creature: Brawler, defender: B}, {creature: Grizzly Bears, defender: C}]
  - resolve: all
  - always: [{card: Brawler, power: 3}]
---
name: Rampage counts blockers beyond the first
rules: ["702.23a"]
cards:
  - {name: Bull, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Rampage 2"}
players:
  A: {battlefield: [Bull]}
  B: {battlefield: [3 Grizzly Bears]}
script:
  - attack: [Bull]
  - block: [{creature: Grizzly Bears, attacker: Bull}, {creature: Grizzly Bears, attacker: Bull}]
  - resolve: all
  - always: [{card: Bull, power: 3}]
---
name: Enlist taps a creature that could have attacked
rules: ["702.154a"]
cards:
  - {name: Sergeant, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Enlist"}
players:
  A: {battlefield: [Sergeant, Grizzly Bears, {card: Hill Giant, sick: true}]}
  B: {}
script:
  - attack: [Sergeant]
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Sergeant, power: 3}, {card: Grizzly Bears, tapped: true}]
  - always: [{card: Hill Giant, tapped: false}]
---
name: Provoke untaps a creature and makes it block
rules: ["702.39a", "509.1c"]
cards:
  - {name: Bully, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Provoke"}
players:
  A: {battlefield: [Bully]}
  B: {battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - attack: [Bully]
  - resolve: all
  - given: [{card: Hill Giant, tapped: false}]
  - always: [{illegal: {block: []}}]
---
name: A champion's card returns when it leaves
rules: ["702.72a"]
cards:
  - {name: Hero of Bears, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Champion a Bear"}
players:
  A: {mana: "{R}", hand: [Hero of Bears, Shock], battlefield: [Grizzly Bears, Hill Giant]}
  B: {}
script:
  - {cast: Hero of Bears}
  - resolve: all
  - outcomes: 2
  - given: [{card: Hero of Bears}]
  - always: [{card: Grizzly Bears, zone: exile}]
  - {cast: Shock, targets: [Hero of Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears}]
---
name: Tribute is paid, or its trigger happens
rules: ["702.104a", "702.104b"]
cards:
  - {name: Tyrant, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 4 life."}
players:
  A: {hand: [Tyrant]}
  B: {}
script:
  - {cast: Tyrant}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Tyrant, power: 3}, {player: A, life: 20}]
  - possibly: [{card: Tyrant, power: 1}, {player: A, life: 24}]
---
name: A creature haunts another, and triggers from exile
rules: ["702.55a", "702.55c"]
players:
  A: {mana: "{R}{R}", hand: [2 Shock], battlefield: [Blind Hunter]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Blind Hunter]}
  - resolve: all
  - always: [{card: Blind Hunter, zone: exile}, {player: A, life: 20}]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - possibly: [{player: A, life: 22}, {player: B, life: 18}]
---
name: A spell haunts once it has resolved
rules: ["702.55a"]
cards:
  - {name: Echoing Cry, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nHaunt\nWhen the creature this card haunts dies, you gain 5 life."}
players:
  A: {mana: "{R}", hand: [Echoing Cry, Shock], battlefield: [Grizzly Bears]}
  B: {}
script:
  - {cast: Echoing Cry}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{player: A, life: 26}]
---
name: Blocking one member of a band blocks them all
rules: ["702.22c", "702.22h"]
players:
  A: {battlefield: [Benalish Hero, Serra Angel]}
  B: {battlefield: [Grizzly Bears]}
script:
  - attack: [Benalish Hero, Serra Angel]
  - outcomes: 2
  - block: [{creature: Grizzly Bears, attacker: Benalish Hero}]
  - until: {step: main2}
  - possibly: [{player: B, life: 20}, {card: Benalish Hero}, {card: Serra Angel, damage: 2}]
  - never: [{player: B, life: 16}, {card: Benalish Hero}]
---
name: The city's blessing comes with the tenth permanent, and stays
rules: ["702.131b"]
cards:
  - {name: Citizen Kin, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Ascend\nThis creature has flying as long as you have the city's blessing."}
players:
  A: {mana: "{R}", battlefield: [7 Island, Citizen Kin, Grizzly Bears], hand: [Island, Shock]}
  B: {}
script:
  - always: [{card: Citizen Kin, lacks: [flying]}]
  - {play: Island}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Citizen Kin, has: [flying]}]
---
name: Speed starts at 1, and rises once a turn
rules: ["702.179a", "702.179d", "702.178a"]
cards:
  - {name: Racer, cost: "{0}", type: Creature, power: 1, toughness: 1, text: "Start your engines!\n{0}: Each opponent loses 1 life.\nMax speed — This creature has flying."}
players:
  A: {battlefield: [Racer], numbers: [[speed, 2]]}
  B: {}
script:
  - {activate: Racer}
  - resolve: all
  - {activate: Racer}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {activate: Racer}
  - resolve: all
  - always: [{card: Racer, lacks: [flying]}]
  - until: {turn: 3, step: main1}
  - {activate: Racer}
  - resolve: all
  - always: [{card: Racer, has: [flying]}]
---
name: A Mount is saddled until end of turn
rules: ["702.171a"]
cards:
  - {name: Steed, cost: "{0}", type: Creature — Mount, power: 1, toughness: 1, text: "Whenever this creature attacks while saddled, you gain 2 life.\nSaddle 2"}
players:
  A: {battlefield: [Steed, Grizzly Bears]}
  B: {}
script:
  - {activate: Steed}
  - resolve: all
  - attack: [Steed]
  - until: {turn: 3, step: main1}
  - attack: [Steed]
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: Hexproof from a colour stops only opponents' sources of that colour
rules: ["702.11d"]
cards:
  - {name: Warded, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Hexproof from red"}
players:
  A: {mana: "{R}{G}", hand: [Shock, Giant Growth]}
  B: {mana: "{R}", battlefield: [Warded], hand: [Lightning Bolt]}
script:
  - always: [{illegal: {cast: Shock, targets: [Warded]}}, {legal: {cast: Giant Growth, targets: [Warded]}}, {legal: {cast: Lightning Bolt, targets: [Warded]}}]
---
name: Snow landwalk needs a snow land of the type
rules: ["702.14c"]
cards:
  - {name: Yeti Kin, cost: "{0}", type: Creature, power: 2, toughness: 2, text: "Snow forestwalk"}
players:
  A: {battlefield: [Yeti Kin]}
  B: {battlefield: [Forest, Snow-Covered Island, Grizzly Bears]}
script:
  - attack: [Yeti Kin]
  - always: [{legal: {block: [{creature: Grizzly Bears, attacker: Yeti Kin}]}}]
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
name: The life that two lifelinkers gain is two events
rules: [702.15e]
players:
  A: {battlefield: [2 Vampire Nighthawk, Ajani's Pridemate]}
  B: {}
script:
  - attack: [Vampire Nighthawk, Vampire Nighthawk]
  - until: end_combat
  - always: [{card: Ajani's Pridemate, power: 4}]
---
name: A creature with protection from artifacts can't be equipped
rules: [702.16b]
players:
  A: {battlefield: [Bonesplitter, {card: Tel-Jilad Chosen, id: elf}, Plains]}
  B: {}
script:
  - always: [{illegal: {activate: Bonesplitter}}]
---
name: An effect on a spell's keywords reaches the damage that it deals
rules: [702.2d]
players:
  A: {battlefield: [Pestilent Spirit, Mountain], hand: [Shock]}
  B: {battlefield: [Serra Angel]}
script:
  - {cast: Shock, targets: [Serra Angel]}
  - resolve: all
  - always: [{card: Serra Angel, zone: graveyard}]
---
name: A spell cast with flashback is exiled wherever it would go
rules: [702.34a]
players:
  A: {battlefield: [3 Island], graveyard: [Think Twice]}
  B: {battlefield: [2 Island], hand: [Remand]}
script:
  - {cast: Think Twice}
  - {cast: Remand}
  - resolve: all
  - always: [{card: Think Twice, zone: exile}]
---
name: Storm counts earlier spells, not those cast in response
rules: [702.40a]
players: {A: {battlefield: [5 Mountain], hand: [3 Shock, Grapeshot]}, B: {}}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - {cast: Grapeshot, targets: [B]}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - outcomes: 3
  - possibly: [{player: B, life: 11}, {player: A, life: 20}]
  - possibly: [{player: B, life: 13}, {player: A, life: 18}]
---
name: Buyback is part of the total cost, and returns the card only if it resolves
rules: [702.27a, 601.2f]
players:
  A:
    battlefield: [{card: Semblance Anvil, id: anvil}, 8 Island]
    exile: [{card: Shock, exiled_with: anvil}]
    hand: [Capsize]
  B: {battlefield: [Hill Giant, Mogg Fanatic]}
script:
  - always: [{cost: {cast: Capsize, using: [buyback]}, is: "{2}{U}{U}"}, {cost: {cast: Capsize, using: []}, is: "{U}{U}"}]
  - {cast: Capsize, using: [buyback], targets: [Hill Giant]}
  - resolve: all
  - {cast: Capsize, using: [buyback], targets: [Mogg Fanatic]}
  - {activate: Mogg Fanatic, targets: [A]}
  - resolve: all
  - always: [{card: Capsize, zone: graveyard}, {card: Hill Giant, zone: hand}]
---
name: A card with splice is cast as usual, and so is an Arcane spell cast the plain way
rules: [702.47a]
players: {A: {battlefield: [3 Mountain], hand: [Glacial Ray, Lava Spike]}, B: {}}
script:
  - {cast: Lava Spike, using: [], targets: [B]}
  - {cast: Glacial Ray, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 15}]
---
name: Split second leaves only mana abilities
rules: [702.61a]
players:
  A: {battlefield: [3 Swamp], hand: [Sudden Spoiling]}
  B: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - {cast: Sudden Spoiling, targets: [B]}
  - always: [{illegal: {cast: Shock}}, {illegal: {activate: Prodigal Sorcerer}}, {legal: {activate: Mountain}}]
  - resolve: all
  - always: [{legal: {cast: Shock}}, {card: Prodigal Sorcerer, power: 0, toughness: 2}]
---
name: Protection from a colour of your choice
rules: [702.16b]
players: {A: {battlefield: [Mother of Runes, Mountain], hand: [Shock]}, B: {}}
script:
  - {cast: Shock, targets: [Mother of Runes]}
  - activate: Mother of Runes
  - resolve: top
  - outcomes: 5
  - resolve: all
  - outcomes: 2
---
name: Elvish Refueler renews one exhaust ability on each of its controller's turns
rules: [702.177a, 702.177b]
players:
  A: {battlefield: [Elvish Refueler, 4 Forest]}
  B: {}
script:
  - {activate: Elvish Refueler}
  - resolve: all
  - always: [{illegal: {activate: Elvish Refueler}}]
  - until: {turn: 2, step: main1}
  - always: [{illegal: {activate: Elvish Refueler}}]
  - until: {turn: 3, step: main1}
  - {activate: Elvish Refueler}
  - resolve: all
  - always: [{card: Elvish Refueler, power: 4}, {illegal: {activate: Elvish Refueler}}]
---
name: A blink frees an unearthed creature
rules: [702.84a, "400.7"]
players: {A: {mana: "{B}{W}", graveyard: [Dregscape Zombie], hand: [Cloudshift]}, B: {}}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - cast: Cloudshift
  - until: {turn: 2, step: upkeep}
  - always: [{card: Dregscape Zombie}]
---
name: Deathtouch and trample against protection
rules: [702.19b, 702.2c]
players: {A: {battlefield: [{card: Colossal Dreadmaw, id: d}, {card: Basilisk Collar, attached_to: d}]}, B: {battlefield: [Mirran Crusader]}}
script:
  - attack: [d]
  - block: [{creature: Mirran Crusader, attacker: d}]
  - until: {step: end_combat}
  - possibly: [{player: B, life: 15}, {player: A, life: 25}]
  - never: [{player: B, life: 14}]
  - always: [{card: Mirran Crusader, damage: 0}]
---
name: Torpor Orb stops an evoked creature's sacrifice
rules: [702.74a]
players: {A: {mana: "{U}{U}{U}", hand: [Mulldrifter], battlefield: [Torpor Orb]}, B: {}}
script: [{cast: Mulldrifter}, {resolve: all}, {always: [{card: Mulldrifter}, {zone: hand, count: 0}]}]
---
name: Madness works under Rest in Peace
rules: [702.35a, "616.1"]
players: {A: {mana: "{R}", hand: [Fiery Temper], battlefield: [Wild Mongrel, Rest in Peace]}, B: {}}
script: [{activate: Wild Mongrel}, {resolve: all}, {possibly: [{player: B, life: 17}]}, {always: [{card: Fiery Temper, zone: exile}]}]
---
name: Remand on a spell with flashback
rules: [702.34a]
players: {A: {mana: "{U}{U}{U}", graveyard: [Think Twice]}, B: {mana: "{U}{U}", hand: [Remand]}}
script: [{cast: Think Twice}, {cast: Remand, by: B}, {resolve: all}, {always: [{card: Think Twice, zone: exile}]}]
---
name: Convoke beside restricted mana
rules: [702.51a]
players: {A: {battlefield: [{card: Cavern of Souls, chosen: [Wurm]}, 6 Llanowar Elves], hand: [Siege Wurm]}, B: {}}
script: [{always: [{legal: {cast: Siege Wurm}}]}]
---
name: Cascade can't cast a spell whose tax can't be paid
rules: [702.85a, 118.9d]
players: {A: {mana: "{R}{G}{G}{G}", hand: [Bloodbraid Elf], library: [Shock, Forest]}, B: {battlefield: ["Thalia, Guardian of Thraben"]}}
script: [{cast: Bloodbraid Elf}, {resolve: all}, {always: [{card: Shock, zone: library}]}]
---
name: Convoke pays for X under a tax
rules: [702.51a]
players: {A: {battlefield: [5 Grizzly Bears], hand: [Chord of Calling]}, B: {battlefield: [Sphere of Resistance]}}
script: [{always: [{legal: {cast: Chord of Calling, x: 1}}, {illegal: {cast: Chord of Calling, x: 2}}]}]
---
name: Wall of Roots pays twice for a convoke spell
rules: [702.51a]
players: {A: {battlefield: [2 Wall of Roots], hand: [Chord of Calling]}, B: {}}
script: [{always: [{legal: {cast: Chord of Calling, x: 1}}, {illegal: {cast: Chord of Calling, x: 2}}]}]
---
name: An Elf can't both tap for mana and convoke
rules: [702.51a]
players: {A: {battlefield: [3 Llanowar Elves], hand: [Chord of Calling]}, B: {}}
script: [{always: [{legal: {cast: Chord of Calling, x: 0}}, {illegal: {cast: Chord of Calling, x: 1}}]}]
---
name: A stolen creature's undying returns it to its owner
rules: [702.93a]
players: {A: {mana: "{R}{R}{R}", hand: [Act of Treason], battlefield: [Viscera Seer]}, B: {battlefield: [Young Wolf]}}
script: [{cast: Act of Treason, targets: [Young Wolf]}, {resolve: all}, {activate: Viscera Seer}, {resolve: all}, {given: [{card: Viscera Seer}]}, {always: [{card: Young Wolf, controller: B, power: 2}]}]
---
name: Lifelink saves a player from simultaneous damage
rules: [702.15b]
players: {A: {battlefield: [Hill Giant, Grizzly Bears]}, B: {life: 2, battlefield: [Vampire Nighthawk]}}
script: [{attack: [Hill Giant, Grizzly Bears]}, {block: [{creature: Vampire Nighthawk, attacker: Grizzly Bears}]}, {until: {step: main2}}, {always: [{player: B, life: 1, lost: false}]}]
---
name: Trample is assigned before it is doubled
rules: [702.19b]
players: {A: {battlefield: [Colossal Dreadmaw, Furnace of Rath]}, B: {battlefield: [Serra Angel]}}
script: [{attack: [Colossal Dreadmaw]}, {block: [{creature: Serra Angel, attacker: Colossal Dreadmaw}]}, {until: {step: main2}}, {possibly: [{player: B, life: 16}]}, {never: [{player: B, life: 12}]}]
---
name: A Ninja that replaces a first striker deals damage too
rules: [702.49a]
players: {A: {battlefield: [Youthful Knight, 2 Island], hand: [Ninja of the Deep Hours]}, B: {}}
script: [{attack: [Youthful Knight]}, {block: []}, {until: {step: first_strike_damage}}, {activate: Ninja of the Deep Hours}, {until: {step: main2}}, {always: [{player: B, life: 16}]}]
---
name: A phased-out creature misses a delayed trigger
rules: [702.26b]
players: {A: {mana: "{R}{U}", battlefield: [Sneak Attack], hand: [Grizzly Bears, Slip Out the Back]}, B: {}}
script: [{activate: Sneak Attack}, {resolve: all}, {given: [{card: Grizzly Bears}]}, {cast: Slip Out the Back}, {until: {turn: 3, step: main1}}, {always: [{card: Grizzly Bears, power: 3}]}]
---
name: Split second lets a morph turn up
rules: [702.61b]
players: {A: {mana: "{R}{R}", hand: [Sudden Shock]}, B: {mana: "{U}{U}", battlefield: [{card: Willbender, face_down: true}]}}
script: [{cast: Sudden Shock, targets: [B]}, {special: Willbender, by: B}, {resolve: all}, {possibly: [{player: A, life: 18}]}]
---
name: A power-up with hybrid mana costs all of it on a later turn
rules: [702.193a]
players: {A: {battlefield: ["Brawn, Amadeus Cho", 5 Forest], hand: [2 Island]}, B: {}}
script:
  - activate: "Brawn, Amadeus Cho"
  - resolve: all
  - always: [{card: "Brawn, Amadeus Cho", power: 3}, {card: Forest, tapped: true, count: 5}]
---
name: A bestowed Aura whose target is gone is a creature
rules: [702.103e]
players: {A: {mana: "{W}{W}{W}{W}", hand: [Hopeful Eidolon], battlefield: [Mogg Fanatic]}, B: {}}
script: [{cast: Hopeful Eidolon, using: [bestow]}, {activate: Mogg Fanatic, targets: [B]}, {resolve: all}, {always: [{card: Hopeful Eidolon, has: [Creature], lacks: [Aura]}]}]
---
name: Evolve compares with last known size
rules: [702.100a]
players: {A: {mana: "{G}{G}{R}", hand: [Grizzly Bears, Shock], battlefield: [Experiment One]}, B: {}}
script: [{cast: Grizzly Bears}, {resolve: top}, {cast: Shock, targets: [Grizzly Bears]}, {resolve: all}, {always: [{card: Experiment One, power: 2}]}]
---
name: Emerge locks its cost, and the creature may first make mana
rules: [702.119a]
players: {A: {battlefield: [Palladium Myr, 2 Island], hand: [Elder Deep-Fiend]}, B: {}}
script: [{always: [{legal: {cast: Elder Deep-Fiend}}]}]
---
name: Sunburst counts colours paid for a tax
rules: [702.44a]
players: {A: {battlefield: [Plains], hand: [Engineered Explosives]}, B: {battlefield: ["Thalia, Guardian of Thraben"]}}
script: [{cast: Engineered Explosives, x: 0}, {resolve: all}, {always: [{card: Engineered Explosives, counters: {charge: 1}}]}]
---
name: Improvise and Urza don't tap one artifact twice
rules: [702.126a]
players: {A: {battlefield: ["Urza, Lord High Artificer", 3 Bonesplitter, Island], hand: [Reverse Engineer]}, B: {}}
script: [{always: [{illegal: {cast: Reverse Engineer}}]}]
