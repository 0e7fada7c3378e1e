# Copies of spells and permanents.
name: A copy may keep a target that has become illegal
rulings: [7be1b6159a]
players:
  A: {hand: [Murder, Twincast], mana: "{U}{U}{B}{B}{B}"}
  B: {battlefield: [Grizzly Bears, Hill Giant], hand: [Unsummon], mana: "{U}"}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - {cast: Twincast, targets: [Murder]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: B}
  - resolve: all
  - possibly: [{card: Hill Giant}]
  - possibly: [{card: Hill Giant, zone: graveyard}]
---
name: A copy has the same X
rulings: [8e0d3377ed]
players:
  A: {hand: [Blaze, Twincast], mana: "{U}{U}{U}{U}{U}{R}"}
  B: {}
script:
  - {cast: Blaze, x: 3, targets: [B]}
  - {cast: Twincast, targets: [Blaze]}
  - resolve: all
  - possibly: [{player: B, life: 14}]
  - never: [{player: B, life: 17}, {player: A, life: 20}]
---
name: A copy of a kicked spell is kicked
rulings: [ef4e474f65]
players:
  A: {hand: [Teach by Example, Burst Lightning], mana: "{U}{U}{U}{U}{U}{U}{R}"}
  B: {}
script:
  - {cast: Teach by Example}
  - resolve: all
  - {cast: Burst Lightning, using: [kicker], targets: [B]}
  - resolve: all
  - possibly: [{player: B, life: 12}]
  - never: [{player: B, life: 14}]
---
name: A copy keeps its division of damage
rulings: [2e411e6d01]
players:
  A: {hand: [Teach by Example, Forked Bolt], mana: "{U}{U}{R}"}
  B: {battlefield: [Hill Giant]}
script:
  - {cast: Teach by Example}
  - resolve: all
  - {cast: Forked Bolt, targets: [B, Hill Giant]}
  - resolve: all
  - possibly: [{player: B, life: 18}, {card: Hill Giant, damage: 2}]
  - never: [{player: B, life: 17}]
---
name: A copy has no colours spent on it
rulings: [41553eaea9]
players:
  A: {battlefield: [{card: Pigment Wrangler, designations: [prepared]}], hand: [Painful Truths], mana: "{W}{U}{B}{R}"}
  B: {}
script:
  - {cast: Striking Palette}
  - resolve: all
  - {cast: Painful Truths}
  - resolve: all
  - possibly: [{zone: hand, owner: A, count: 3}, {player: A, life: 17}]
  - never: [{zone: hand, owner: A, count: 6}]
---
name: A copy keeps its mode and isn't cast
rulings: [b377f22369, 6ec2fe0185]
players:
  A:
    battlefield: [{card: Pigment Wrangler, designations: [prepared]}, Young Pyromancer]
    hand: [Abrade]
    mana: "{R}{R}{R}"
  B: {battlefield: [Bonesplitter]}
script:
  - {cast: Striking Palette}
  - resolve: all
  - {cast: Abrade, modes: [2], targets: [Bonesplitter]}
  - resolve: all
  - always: [{token: true, count: 2}, {card: Pigment Wrangler, damage: 0}, {card: Young Pyromancer}]
---
name: A copy makes its own choices on resolving
rulings: [2ccee02e31]
players:
  A: {battlefield: [{card: Pigment Wrangler, designations: [prepared]}], hand: [Coercion], mana: "{B}{R}{R}{R}"}
  B: {hand: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Striking Palette}
  - resolve: all
  - {cast: Coercion, targets: [B]}
  - resolve: all
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
---
name: A copy resolves before its original
rulings: [45d6aa617c]
players:
  A: {battlefield: [League Guildmage], hand: [Shock], mana: "{R}{R}{R}"}
  B: {}
script:
  - {cast: Shock, targets: [B]}
  - {activate: League Guildmage, x: 1, ability: 2, targets: [Shock]}
  - resolve: top
  - always: [{zone: stack, controller: A, count: 2}]
  - resolve: top
  - always: [{card: Shock, zone: stack, count: 1}, {card: Shock, zone: graveyard, count: 0}]
---
name: X is zero in a copied creature
rulings: [602bf769ff]
players:
  A:
    battlefield: [{card: Endless One, counters: {"+1/+1": 3}}, Glorious Anthem]
    hand: [Quasiduplicate]
    mana: "{U}{U}{U}"
  B: {}
script:
  - {cast: Quasiduplicate, using: []}
  - resolve: all
  - always: [{card: Endless One, token: true, power: 1, toughness: 1, mana_value: 0}]
---
name: A copy of a copy is the original
rulings: [b8c52101fe]
players:
  A: {battlefield: [{card: Grizzly Bears, really: Clone}], hand: [Rally the Galadhrim], mana: "{U}{G}{G}{G}"}
  B: {}
script:
  - {cast: Rally the Galadhrim, using: []}
  - resolve: all
  - always: [{card: Grizzly Bears, token: true, power: 2, toughness: 2}]
---
name: Populating without a creature token does nothing
rulings: [9ac976303d]
players:
  A: {battlefield: [Grizzly Bears, {token: Treasure, tapped: true}], hand: [Wake the Reflections], mana: "{W}"}
  B: {battlefield: [{token: 1/1 white Soldier creature}]}
script:
  - {cast: Wake the Reflections}
  - resolve: all
  - always: [{token: true, count: 2}, {card: Grizzly Bears, count: 1}]
---
name: Populate copies the token as it was made
rulings: [bbacfe7dae, 4b414d506d]
players:
  A:
    battlefield: [{token: 1/1 white Soldier creature, tapped: true, counters: {"+1/+1": 2}}]
    hand: [Wake the Reflections]
    mana: "{W}"
  B: {}
script:
  - {cast: Wake the Reflections}
  - resolve: all
  - always: [{token: true, has: [Soldier], power: 1, toughness: 1, tapped: false, colors: [W], count: 1}]
---
name: Populate doesn't target, and its copy enters as usual
rulings: [6d184d0673, c208b98275, edfc59193f]
players:
  A:
    battlefield: [{card: Elvish Visionary, token: true, id: it}, {card: Lightning Greaves, attached_to: it}]
    hand: [Wake the Reflections]
    mana: "{W}"
  B: {}
script:
  - {cast: Wake the Reflections}
  - resolve: all
  - always: [{card: Elvish Visionary, count: 2}, {zone: hand, owner: A, count: 1}]
---
name: An embalmed token's changes are copiable
rulings: [c6d8f6bc01, f5b0c93b17]
players:
  A: {graveyard: [Sacred Cat], hand: [Cackling Counterpart], mana: "{W}{U}{U}{U}"}
  B: {}
script:
  - {activate: Sacred Cat}
  - always: [{card: Sacred Cat, zone: exile}]
  - resolve: all
  - {cast: Cackling Counterpart, using: []}
  - resolve: all
  - always: [{card: Sacred Cat, token: true, has: [Zombie, Cat], mana_value: 0, colors: [W], count: 2}]
---
name: Embalm follows a death at once, and copies only the card
rulings: [f331c444c1, 899f4bca28]
players:
  A: {battlefield: [{card: Sacred Cat, counters: {"+1/+1": 1}}], hand: [Shock], mana: "{W}{R}"}
  B: {}
script:
  - {cast: Shock, targets: [Sacred Cat]}
  - resolve: all
  - {activate: Sacred Cat}
  - resolve: all
  - always: [{card: Sacred Cat, token: true, power: 1, toughness: 1}]
---
name: An embalmed token's abilities see it enter
rulings: [7fe771e537]
players:
  A: {graveyard: [Anointer Priest], mana: "{W}{W}{W}{W}"}
  B: {}
script:
  - {activate: Anointer Priest}
  - resolve: all
  - always: [{player: A, life: 21}]
---
name: Eternalize follows a death at once
rulings: [c39b2e7e41]
players:
  A: {battlefield: [Proven Combatant], hand: [Shock], mana: "{U}{U}{U}{U}{U}{U}{R}"}
  B: {}
script:
  - {cast: Shock, targets: [Proven Combatant]}
  - resolve: all
  - {activate: Proven Combatant}
  - resolve: all
  - always: [{card: Proven Combatant, token: true, power: 4, toughness: 4}]
---
name: A flickered token doesn't return
rulings: [aded29b5f4]
players:
  A: {battlefield: [{token: 1/1 white Soldier creature}], hand: [Cloudshift], mana: "{W}"}
  B: {}
script:
  - {cast: Cloudshift}
  - resolve: all
  - always: [{token: true, count: 0}, {zone: exile, count: 0}]
