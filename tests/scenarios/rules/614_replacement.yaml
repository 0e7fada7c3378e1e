# Replacement and prevention effects, alone and in every order (614 to 616).
name: Each doubler applies once
rules: ["614.5"]
players:
  A: {battlefield: [2 Furnace of Rath], mana: "{R}", hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - outcomes: 1
  - always: [{player: B, life: 12}]
---
name: The damaged player orders an increase and a doubling
rules: ["616.1"]
players:
  A: {battlefield: [Furnace of Rath, "Torbran, Thane of Red Fell"], mana: "{R}", hand: [Lightning Bolt]}
  B: {}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 12}]
  - possibly: [{player: B, life: 10}]
---
name: A shield works before or after a doubling
rules: ["616.1", "615.7"]
players:
  A: {battlefield: [Furnace of Rath], mana: "{R}", hand: [Lightning Bolt]}
  B: {mana: "{W}", hand: [Healing Salve]}
script:
  - {cast: Lightning Bolt, targets: [B]}
  - {cast: Healing Salve, by: B, modes: [2], targets: [B]}
  - resolve: all
  - outcomes: 2
  - possibly: [{player: B, life: 20}]
  - possibly: [{player: B, life: 17}]
---
name: A shield wears down across several events
rules: ["615.7"]
players:
  A: {mana: "{R}{R}{W}", hand: [2 Lightning Bolt, Mending Hands]}
  B: {}
script:
  - {cast: Mending Hands, targets: [B]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 20}]
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 18}]
---
name: A shielded player picks which damage is prevented
rules: ["615.7"]
players:
  A: {battlefield: [Child of Night, Grizzly Bears]}
  B: {battlefield: [Plains], hand: [Healing Salve]}
script:
  - attack: [Child of Night, Grizzly Bears]
  - {cast: Healing Salve, by: B, modes: [2], targets: [B]}
  - resolve: all
  - until: {step: damage}
  - outcomes: 2
  - always: [{player: B, life: 19}]
  - possibly: [{player: A, life: 20}]
  - possibly: [{player: A, life: 21}]
---
name: Static prevention applies to each source
rules: ["615.10"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Urza's Armor]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - until: {step: damage}
  - always: [{player: B, life: 17}]
---
name: Fog stops combat damage and its lifelink, but not a Shock
rules: ["615.6", "702.15b"]
players:
  A: {battlefield: [Child of Night, Mountain], hand: [Shock]}
  B: {battlefield: [Forest], hand: [Fog]}
script:
  - attack: [Child of Night]
  - {cast: Fog, by: B}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - until: {step: end_combat}
  - always: [{player: A, life: 20}, {player: B, life: 18}]
---
name: Counters are added to and doubled in either order
rules: ["616.1", "616.1f"]
players:
  A: {battlefield: [Hardened Scales, Corpsejack Menace, Grizzly Bears], mana: "{G}", hand: [Battlegrowth]}
  B: {}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - outcomes: 2
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 3}}]
  - possibly: [{card: Grizzly Bears, counters: {"+1/+1": 4}}]
---
name: Token doublers multiply, for their controller only
rules: ["614.16", "614.5"]
players:
  A: {battlefield: [2 Parallel Lives], mana: "{W}{W}", hand: [Raise the Alarm]}
  B: {battlefield: [Parallel Lives]}
script:
  - cast: Raise the Alarm
  - resolve: all
  - outcomes: 1
  - always: [{token: true, count: 8}]
---
name: A creature exiled instead of dying triggers nothing
rules: ["614.6", "603.2g"]
players:
  A: {battlefield: [Doomed Traveler, Rest in Peace], mana: "{R}", hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
  - resolve: all
  - always: [{card: Doomed Traveler, zone: exile}, {card: Shock, zone: exile}, {token: true, count: 0}]
---
name: A replaced gain of life triggers nothing
rules: ["614.6", "603.2g"]
players:
  A: {battlefield: [Ajani's Pridemate, Sulfuric Vortex], mana: "{R}{W}", hand: [Lightning Helix]}
  B: {}
script:
  - {cast: Lightning Helix, targets: [B]}
  - resolve: all
  - always: [{player: A, life: 20}, {player: B, life: 17}, {card: Ajani's Pridemate, power: 2}]
---
name: Two draw doublers make four cards of one
rules: ["614.5", "614.11a"]
turn: {number: 3, player: A, step: upkeep}
players:
  A: {battlefield: [2 Thought Reflection]}
  B: {}
script:
  - until: {step: draw}
  - outcomes: 1
  - always: [{zone: hand, owner: A, count: 4}]
---
name: A draw from an empty library can still be replaced
rules: ["614.11"]
turn: {number: 3, player: A, step: upkeep}
players:
  A: {battlefield: [Laboratory Maniac], library: []}
  B: {}
script:
  - until: {step: draw}
  - always: [{player: A, won: true}]
---
name: Regeneration taps, heals and works once
rules: ["614.8", "701.19a"]
players:
  A: {battlefield: [Drudge Skeletons], mana: "{B}"}
  B: {mana: "{R}{R}", hand: [2 Shock]}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - always: [{card: Drudge Skeletons, tapped: false}]
  - {cast: Shock, by: B, targets: [Drudge Skeletons]}
  - resolve: all
  - always: [{card: Drudge Skeletons, tapped: true, damage: 0}]
  - {cast: Shock, by: B, targets: [Drudge Skeletons]}
  - resolve: all
  - always: [{card: Drudge Skeletons, zone: graveyard}]
---
name: Wrath of God beats regeneration but not indestructible
rules: ["701.19c", "702.12b"]
players:
  A: {battlefield: [Drudge Skeletons, Darksteel Myr, Swamp, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - cast: Wrath of God
  - resolve: all
  - always: [{card: Drudge Skeletons, zone: graveyard}, {card: Darksteel Myr}]
---
name: A permanent's effect on others doesn't apply to its own entering
rules: ["614.12"]
players:
  A: {mana: "{C}{C}{C}", hand: [Orb of Dreams, Forest]}
  B: {}
script:
  - cast: Orb of Dreams
  - resolve: all
  - play: Forest
  - always: [{card: Orb of Dreams, tapped: false}, {card: Forest, tapped: true}]
---
name: A shock land asks for life as it enters
rules: ["614.12a", "614.1c"]
players:
  A: {hand: [Steam Vents]}
  B: {}
script:
  - play: Steam Vents
  - outcomes: 2
  - possibly: [{card: Steam Vents, tapped: false}, {player: A, life: 18}]
  - possibly: [{card: Steam Vents, tapped: true}, {player: A, life: 20}]
---
name: Paying for a shock land doesn't get it past Kismet
rules: ["614.12", "616.1"]
players:
  A: {hand: [Steam Vents]}
  B: {battlefield: [Kismet]}
script:
  - play: Steam Vents
  - outcomes: 2
  - always: [{card: Steam Vents, tapped: true}]
---
name: A check land reads land types as they are now
rules: ["614.1d", "614.12"]
players:
  A: {battlefield: [Tundra], hand: [Glacial Fortress]}
  B: {hand: [Glacial Fortress]}
script:
  - {play: Glacial Fortress, by: A}
  - until: {turn: 2, step: main1}
  - {play: Glacial Fortress, by: B}
  - always:
      - {card: Glacial Fortress, controller: A, tapped: false}
      - {card: Glacial Fortress, controller: B, tapped: true}
---
name: Under Humility a creature enters without its own counters
rules: ["614.12"]
players:
  A: {battlefield: [Humility], mana: "{G}{G}{G}", hand: [Spike Feeder]}
  B: {}
script:
  - cast: Spike Feeder
  - resolve: all
  - always: [{card: Spike Feeder, power: 1, toughness: 1, counters: {"+1/+1": 0}}]
---
name: Entering with counters is open to other replacements
rules: ["614.12", "616.2", "122.6"]
players:
  A: {battlefield: [Hardened Scales], mana: "{G}{G}{G}", hand: [Spike Feeder]}
  B: {}
script:
  - cast: Spike Feeder
  - resolve: all
  - outcomes: 1
  - always: [{card: Spike Feeder, counters: {"+1/+1": 3}}]
---
name: Doubling Season doubles starting loyalty but not a loyalty cost
rules: ["614.16", "306.5b"]
players:
  A: {battlefield: [Doubling Season], mana: "{U}{U}{U}", hand: [Jace Beleren]}
  B: {}
script:
  - cast: Jace Beleren
  - resolve: all
  - always: [{card: Jace Beleren, counters: {loyalty: 6}}]
  - {activate: Jace Beleren, ability: "+2"}
  - always: [{card: Jace Beleren, counters: {loyalty: 8}}]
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
---
name: The life gained through lifelink can be replaced
rules: [614.6]
players:
  A: {battlefield: [Vampire Nighthawk]}
  B: {battlefield: [Tainted Remedy]}
script:
  - attack: [Vampire Nighthawk]
  - until: end
  - always: [{player: A, life: 18}, {player: B, life: 18}]
---
name: A granted riot works as the creature enters, and not for a token
rules: ["614.12", 702.136a]
players: {A: {battlefield: [Rhythm of the Wild], mana: "{G}{G}{W}{W}", hand: [Grizzly Bears, Raise the Alarm]}, B: {}}
script:
  - {cast: Raise the Alarm}
  - resolve: all
  - never: [{token: true, has: [haste]}]
  - never: [{token: true, power: 2}]
  - given: [{legal: {cast: Grizzly Bears}}]
  - {cast: Grizzly Bears}
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 3, lacks: [haste]}]
  - possibly: [{card: Grizzly Bears, power: 2, has: [haste]}]
  - never: [{card: Grizzly Bears, power: 2, lacks: [haste]}]
  - never: [{card: Grizzly Bears, power: 3, has: [haste]}]
---
name: Each granted riot works, also from a graveyard, and none for an opponent
rules: ["614.12", 702.136b]
players:
  A: {battlefield: [2 Rhythm of the Wild], mana: "{B}{B}{B}{B}", hand: [Zombify], graveyard: [Grizzly Bears]}
  B: {mana: "{G}{G}", hand: [Ashcoat Bear]}
script:
  - {cast: Zombify}
  - {cast: Ashcoat Bear, by: B}
  - resolve: all
  - always: [{card: Ashcoat Bear, power: 2, lacks: [haste]}]
  - possibly: [{card: Grizzly Bears, power: 4, lacks: [haste]}]
  - possibly: [{card: Grizzly Bears, power: 3, has: [haste]}]
  - never: [{card: Grizzly Bears, power: 3, lacks: [haste]}]
---
name: A granted riot that a later effect would take away does nothing
rules: ["614.12"]
players: {A: {battlefield: [Rhythm of the Wild, Humility], mana: "{G}{G}", hand: [Grizzly Bears]}, B: {}}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - outcomes: 1
  - always: [{card: Grizzly Bears, power: 1, lacks: [haste]}]
---
name: A commander enters with the counter of a granted ability, and then gives others theirs
rules: ["614.12"]
players:
  A:
    battlefield: [Master Chef]
    mana: "{W}"
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
    hand: [{card: Memnite, id: early}, {card: Memnite, id: late}]
  B: {}
script:
  - cast: early
  - resolve: all
  - cast: "Isamaru, Hound of Konda"
  - resolve: all
  - cast: late
  - resolve: all
  - always: [{id: early, power: 1}, {card: "Isamaru, Hound of Konda", power: 3}, {id: late, power: 2}]
---
name: Damping Sphere and a multiplier, in either order
rules: ["616.1"]
players: {A: {battlefield: [Mana Reflection, Ancient Tomb]}, B: {battlefield: [Damping Sphere]}}
script: [{activate: Ancient Tomb}, {possibly: [{player: A, mana: "{C}"}]}, {possibly: [{player: A, mana: "{C}{C}"}]}, {outcomes: 2}]
---
name: Dark Depths enters under Blood Moon with no counters
rules: ["614.12"]
players: {A: {hand: [Dark Depths, Disenchant], mana: "{W}{W}"}, B: {battlefield: [Blood Moon]}}
script:
  - play: Dark Depths
  - always: [{card: Dark Depths, counters: {ice: 0}}]
  - {cast: Disenchant}
  - resolve: all
  - always: [{token: true, power: 20}]
---
name: A creature enters under Humility without its counters
rules: ["614.12"]
players: {A: {hand: [Walking Ballista], mana: "{C}{C}{C}{C}"}, B: {battlefield: [Humility]}}
script: [{cast: Walking Ballista, x: 2}, {resolve: all}, {always: [{card: Walking Ballista, power: 1}]}]
---
name: A god that won't be a creature enters untapped
rules: ["614.12"]
players: {A: {hand: ["Heliod, Sun-Crowned"], mana: "{W}{W}{W}"}, B: {battlefield: [Authority of the Consuls]}}
script: [{cast: "Heliod, Sun-Crowned"}, {resolve: all}, {always: [{card: "Heliod, Sun-Crowned", tapped: false}, {player: B, life: 20}]}]
---
name: Doubling and adding damage, as the damaged player likes
rules: ["616.1"]
players: {A: {battlefield: ["Torbran, Thane of Red Fell", Furnace of Rath], mana: "{R}", hand: [Shock]}, B: {}}
script: [{cast: Shock, targets: [B]}, {resolve: all}, {outcomes: 2}, {possibly: [{player: B, life: 14}]}, {possibly: [{player: B, life: 12}]}]
---
name: Doubling and adding counters on entering
rules: ["616.1", "122.6"]
players: {A: {battlefield: [Hardened Scales, Doubling Season], mana: "{C}{C}", hand: [Walking Ballista]}, B: {}}
script: [{cast: Walking Ballista, x: 1}, {resolve: all}, {outcomes: 2}, {possibly: [{card: Walking Ballista, power: 3}]}, {possibly: [{card: Walking Ballista, power: 4}]}]
---
name: Two Notion Thieves give the draw back
rules: ["614.5"]
players: {A: {battlefield: [Notion Thief], mana: "{U}{U}{U}", hand: [Divination]}, B: {battlefield: [Notion Thief]}}
script: [{cast: Divination}, {resolve: all}, {always: [{zone: hand, owner: A, count: 2}, {zone: hand, owner: B, count: 0}]}]
---
name: Grafdigger's Cage stops undying
rules: ["614.17"]
players: {A: {mana: "{R}", hand: [Shock], battlefield: [Young Wolf, "Grafdigger's Cage"]}, B: {}}
script: [{cast: Shock, targets: [Young Wolf]}, {resolve: all}, {always: [{card: Young Wolf, zone: graveyard}]}]
---
name: Doubling Season doubles entering loyalty, and not a cost
rules: ["614.16", "606.4"]
players: {A: {mana: "{U}{U}{U}", hand: [Jace Beleren], battlefield: [Doubling Season]}, B: {}}
script: [{cast: Jace Beleren}, {resolve: all}, {activate: Jace Beleren, ability: "+2"}, {always: [{card: Jace Beleren, counters: {loyalty: 8}}]}]
---
name: Rest in Peace exiles what is destroyed with it, and not the spell
rules: ["614.4"]
players: {A: {battlefield: [Doomed Traveler, Rest in Peace], mana: "{W}{W}{W}{W}{W}{W}", hand: [Planar Cleansing]}, B: {}}
script: [{cast: Planar Cleansing}, {resolve: all}, {always: [{token: true, count: 0}, {card: Rest in Peace, zone: exile}, {card: Planar Cleansing, zone: graveyard}]}]
---
name: Each draw but the first of the draw step is doubled
rules: ["614.11"]
turn: {number: 3, step: upkeep}
players: {A: {battlefield: ["Alhammarret's Archive", Howling Mine]}, B: {battlefield: ["Sheoldred, the Apocalypse"]}}
script: [{until: {step: main1}}, {always: [{zone: hand, count: 3}, {player: A, life: 14}]}]
---
name: Laboratory Maniac under Platinum Angel neither wins nor loses
rules: ["614.6"]
players: {A: {mana: "{U}{U}{U}", hand: [Divination], library: [], battlefield: [Laboratory Maniac]}, B: {battlefield: [Platinum Angel]}}
script: [{cast: Divination}, {resolve: all}, {always: [{player: A, lost: false, won: false}]}]
---
name: Tainted Remedy and a life doubler
rules: ["616.1"]
players: {A: {mana: "{W}{W}", hand: [Revitalize], battlefield: [Boon Reflection]}, B: {battlefield: [Tainted Remedy]}}
script: [{cast: Revitalize}, {resolve: all}, {outcomes: 2}, {possibly: [{player: A, life: 17}]}, {possibly: [{player: A, life: 14}]}]
---
name: Academy Manufactor and Chatterfang
rules: ["616.1"]
players: {A: {mana: "{W}", hand: [Thraben Inspector], battlefield: [Academy Manufactor, "Chatterfang, Squirrel General"]}, B: {}}
script: [{cast: Thraben Inspector}, {resolve: all}, {outcomes: 2}, {possibly: [{token: true, count: 6}]}, {possibly: [{token: true, count: 4}]}]
---
name: A land that enters both tapped and untapped is as its controller likes
rules: ["616.1"]
players: {A: {hand: [Azorius Guildgate], battlefield: [Spelunking]}, B: {}}
script: [{play: Azorius Guildgate}, {outcomes: 2}]
---
name: Doubling Season doesn't double infect's counters in combat
rules: ["614.16", 120.3d]
players: {A: {battlefield: [Glistener Elf]}, B: {battlefield: [Doubling Season, Wall of Stone]}}
script: [{attack: [Glistener Elf]}, {block: [{creature: Wall of Stone, attacker: Glistener Elf}]}, {until: {step: main2}}, {always: [{card: Wall of Stone, toughness: 7}]}]
---
name: Pariah on an indestructible creature with a doubler doubles once
rules: ["614.5"]
players: {A: {mana: "{R}", hand: [Shock], battlefield: [Furnace of Rath]}, B: {battlefield: [{card: Darksteel Myr, id: m}, {card: Pariah, attached_to: m}]}}
script: [{cast: Shock, targets: [B]}, {resolve: all}, {outcomes: 1}, {always: [{id: m, damage: 4}, {player: B, life: 20}]}]
---
name: Dredge replaces a draw that Notion Thief would take
rules: ["616.1"]
players: {A: {mana: "{W}{W}", hand: [Revitalize], graveyard: [Stinkweed Imp]}, B: {battlefield: [Notion Thief]}}
script: [{cast: Revitalize}, {resolve: all}, {outcomes: 2}, {possibly: [{card: Stinkweed Imp, zone: hand}, {zone: hand, owner: B, count: 0}]}]
---
name: A clone can't copy what enters with it
rules: [614.12a]
players: {A: {mana: "{B}{B}{B}{B}{B}", hand: [Living Death], graveyard: [Clone, Hill Giant]}, B: {}}
script: [{cast: Living Death}, {resolve: all}, {outcomes: 1}, {always: [{card: Hill Giant, count: 1}]}]
---
name: A spell's own replacement for a countered spell comes first
rules: [614.15]
players:
  A: {battlefield: [Rest in Peace], hand: [Shock, Remand], mana: "{R}{U}{U}"}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - {cast: Remand, targets: [Shock]}
  - resolve: all
  - outcomes: 1
  - always: [{card: Shock, zone: hand}, {card: Remand, zone: exile}]
