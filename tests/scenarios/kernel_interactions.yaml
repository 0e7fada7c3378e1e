name: A card that dies with another creature wasn't in the graveyard to see it die
rules: [603.10a]
players:
  A: {battlefield: [Nether Traitor, Grizzly Bears, 3 Swamp, 2 Mountain], hand: [Pyroclasm]}
  B: {}
script:
  - {cast: Pyroclasm}
  - resolve: top
  - always: [{zone: stack, count: 0}]
---
name: A card that was already in the graveyard sees a creature die
rules: [603.10a]
players:
  A: {battlefield: [Grizzly Bears, 2 Mountain], graveyard: [Nether Traitor], hand: [Pyroclasm]}
  B: {}
script:
  - {cast: Pyroclasm}
  - resolve: top
  - always: [{zone: stack, count: 1}]
---
name: Two abilities that one effect grants have a number each
rules: [602.1]
cards:
  - name: Twin Gifts
    type: Enchantment
    text: 'Creatures you control have "{T}: You gain 1 life" and "{T}: You gain 3 life."'
players:
  A: {battlefield: [Twin Gifts, {card: Grizzly Bears, id: one}, {card: Grizzly Bears, id: two}]}
  B: {}
script:
  - {activate: one, ability: 1}
  - {activate: two, ability: 2}
  - resolve: all
  - always: [{player: A, life: 24}]
---
name: A static ability follows a new choice at once
rules: [611.3a]
cards:
  - name: Fickle Banner
    type: Artifact
    text:
      - As this artifact enters, choose a color.
      - Creatures of the chosen color get +1/+1.
      - "{T}: Choose a color."
players:
  A: {battlefield: [{card: Fickle Banner, chosen: [red]}, Grizzly Bears]}
  B: {}
script:
  - {activate: Fickle Banner}
  - resolve: all
  - possibly: [{card: Grizzly Bears, power: 3}]
---
name: An Aura and its creature that die together both see it
rules: [603.10a]
players:
  A: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Rancor, attached_to: bears}, Nevinyrral's Disk, Plains]}
  B: {}
script:
  - {activate: Nevinyrral's Disk}
  - resolve: all
  - always: [{card: Rancor, zone: hand}]
---
name: A stolen creature's death triggers for the thief
rules: [608.2h]
players:
  A: {battlefield: [3 Mountain, Goblin Bombardment], hand: [Act of Treason]}
  B: {battlefield: [Doomed Traveler]}
script:
  - {cast: Act of Treason, targets: [Doomed Traveler]}
  - resolve: all
  - {activate: Goblin Bombardment, targets: [B]}
  - resolve: all
  - always: [{token: true, controller: A, count: 1}]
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
name: A creature that is sacrificed to cast a spell doesn't see it cast
rules: [601.2i]
players:
  A: {battlefield: [Young Pyromancer, Swamp], hand: [Village Rites]}
  B: {}
script:
  - {cast: Village Rites}
  - always: [{zone: stack, count: 1}]
---
name: Two lands that enter together are two events
rules: [603.2c]
players:
  A: {battlefield: [4 Forest, Steppe Lynx], hand: [Explosive Vegetation], library: [2 Plains]}
  B: {}
script:
  - {cast: Explosive Vegetation}
  - resolve: all
  - possibly: [{card: Steppe Lynx, power: 4}]
---
name: A creature that enters under an anthem triggers with its greater power
rules: [603.6b]
players:
  A: {battlefield: [4 Mountain, Glorious Anthem, Temur Ascendancy], hand: [Hill Giant]}
  B: {}
script:
  - {cast: Hill Giant}
  - resolve: top
  - always: [{zone: stack, count: 1}]
---
name: A creature that enters with no toughness is seen before it dies
rules: [603.6a, 704.5f]
players:
  A: {battlefield: [Soul Warden], hand: [Endless One]}
  B: {}
script:
  - {cast: Endless One, x: 0}
  - resolve: all
  - always: [{player: A, life: 21}, {card: Endless One, zone: graveyard}]
---
name: A land's controller sees it tapped for mana before it is sacrificed
rules: [603.10a]
players:
  A: {battlefield: [City of Brass], hand: [Crop Rotation]}
  B: {}
script:
  - {cast: Crop Rotation}
  - resolve: all
  - always: [{player: A, life: 19}]
---
name: A creature that dies with its lord still had the trigger that it granted
rules: [603.10a]
players:
  A: {battlefield: ["Mikaeus, the Unhallowed", Grizzly Bears, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {cast: Wrath of God}
  - resolve: all
  - always: [{card: Grizzly Bears, counters: {"+1/+1": 1}}]
---
name: A creature sees all that die with it
rules: [603.10a]
players:
  A: {battlefield: [Blood Artist, 2 Grizzly Bears, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {cast: Wrath of God}
  - resolve: all
  - possibly: [{player: B, life: 17}]
---
name: Prevented damage gains no life through lifelink
rules: [615.1]
players:
  A: {battlefield: [Vampire Nighthawk]}
  B: {battlefield: [Forest], hand: [Fog]}
script:
  - attack: [Vampire Nighthawk]
  - {cast: Fog}
  - until: end
  - always: [{player: A, life: 20}]
---
name: A creature that regenerates as it attacks is no longer blocked
rules: [506.4]
players:
  A: {battlefield: [Drudge Skeletons, Swamp]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - attack: [Drudge Skeletons]
  - block: [{creature: Grizzly Bears, attacker: Drudge Skeletons}]
  - {activate: Drudge Skeletons}
  - resolve: all
  - {cast: Shock, targets: [Drudge Skeletons]}
  - until: end_combat
  - always: [{card: Drudge Skeletons, attacking: false}, {card: Grizzly Bears, damage: 0}]
---
name: Activating abilities as though with haste lets nothing attack, even where attacking has a cost
rules: [302.6, 508.1h]
players:
  A: {battlefield: [Thousand-Year Elixir, {card: Grizzly Bears, sick: true}, Hill Giant, 2 Forest]}
  B: {battlefield: [Propaganda]}
script:
  - always: [{illegal: {attack: [Grizzly Bears]}}, {legal: {attack: [Hill Giant]}}]
---
name: Two effects that are the same but for how long they last
rules: [611.2b]
cards:
  - name: Leash
    type: Artifact
    text: "{T}: Gain control of target creature for as long as you control this artifact."
  - name: Snare
    type: Artifact
    text: "{T}: Gain control of target creature for as long as this artifact remains tapped."
players:
  A: {battlefield: [Leash, Snare]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {activate: Leash, targets: [Grizzly Bears]}
  - {activate: Snare, targets: [Hill Giant]}
  - resolve: all
  - always: [{has: [creature], controller: A, count: 2}]
---
name: A creature's last known power follows the order of the effects that set it
rules: [608.2h, 613.7]
cards:
  - name: Shrinking
    type: Instant
    cost: "{0}"
    text: Target creature has base power and toughness 1/1 until end of turn.
  - name: Swelling
    type: Instant
    cost: "{0}"
    text: Target creature has base power and toughness 5/5 until end of turn.
players:
  A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Shrinking, Swelling, Fling]}
  B: {}
script:
  - {cast: Shrinking}
  - resolve: all
  - {cast: Swelling}
  - resolve: all
  - {cast: Fling, targets: [B]}
  - resolve: all
  - always: [{player: B, life: 15}]
---
name: A curse leaves with the player that it enchants
rules: [704.5m, 800.4a]
players:
  A: {battlefield: [Mountain, {card: Curse of Exhaustion, attached_to: B}], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - always: [{card: Curse of Exhaustion, zone: graveyard}]
---
name: What a player exiled comes back when they leave the game
rules: [610.3, 800.4a]
players:
  A: {life: 2, battlefield: [3 Plains], hand: [Banishing Light]}
  B: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  C: {}
script:
  - {cast: Banishing Light}
  - resolve: all
  - {cast: Shock, targets: [A]}
  - resolve: all
  - always: [{card: Grizzly Bears, controller: B}]
---
name: A dead copy is its own card again, and triggers as what it copied
rules: [707.2, 603.10a]
players:
  A: {battlefield: [4 Island, Mountain], hand: [{card: Clone, id: copy}, Shock]}
  B: {battlefield: [Doomed Traveler]}
script:
  - {cast: Clone}
  - resolve: all
  - given: [{card: Doomed Traveler, count: 2}, {legal: {cast: Shock}}]
  - {cast: Shock, targets: [copy]}
  - resolve: all
  - always: [{card: Clone, zone: graveyard}, {token: true, controller: A, count: 1}]
---
name: A creature stays tapped through its own controller's untap step only
rules: [502.3]
players:
  A: {battlefield: [3 Island], hand: [Frost Breath]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {cast: Frost Breath, targets: [Grizzly Bears]}
  - until: {turn: 3, step: upkeep}
  - always: [{card: Grizzly Bears, tapped: true}]
  - until: {turn: 4, step: upkeep}
  - always: [{card: Grizzly Bears, tapped: false}]
---
name: Creatures that enter together see one another enter
rules: [603.6a]
cards:
  - {name: Raising, type: Sorcery, cost: "{0}", text: Return all creature cards from your graveyard to the battlefield.}
players:
  A: {graveyard: [Soul Warden, Grizzly Bears, Imposing Sovereign], hand: [Raising]}
  B: {}
script:
  - {cast: Raising}
  - resolve: all
  - always: [{player: A, life: 22}]
---
name: Damage wears off a Vehicle as it stops being a creature
rules: [514.2]
players:
  A: {battlefield: [Smuggler's Copter, Grizzly Bears, Mountain], hand: [Shock]}
  B: {}
script:
  - {activate: Smuggler's Copter}
  - resolve: all
  - {cast: Shock, targets: [Smuggler's Copter]}
  - until: {turn: 2, step: upkeep}
  - always: [{card: Smuggler's Copter, lacks: [creature], damage: 0}]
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
name: A creature that is exiled from a graveyard in response isn't returned
rules: [400.7]
players:
  A: {battlefield: [Young Wolf]}
  B: {battlefield: [Mountain, Tormod's Crypt], hand: [Shock]}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: top
  - {activate: Tormod's Crypt, targets: [A]}
  - resolve: all
  - always: [{card: Young Wolf, zone: exile}]
---
name: A card that can't enter stays in the library when the others go back
rules: [303.4g]
cards:
  - name: Rummage
    type: Sorcery
    cost: "{0}"
    text: Search your library for an enchantment card, put it onto the battlefield, then shuffle.
players:
  A: {hand: [Rummage], library: [Pacifism, Forest]}
  B: {}
script:
  - {cast: Rummage}
  - resolve: all
  - always: [{card: Pacifism, zone: library}]
  - outcomes: 1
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
name: Life that is gained as a creature dies in combat keeps its controller alive
rules: [704.3, 120.3f]
players:
  A: {battlefield: [Hill Giant, Grizzly Bears]}
  B: {life: 2, battlefield: [Vampire Nighthawk]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: [{creature: Vampire Nighthawk, attacker: Hill Giant}]
  - until: end
  - always: [{player: B, life: 2, lost: false}]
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
name: A planeswalker that changes controller is no longer attacked
rules: [506.4]
cards:
  - {name: Seizure, type: Instant, cost: "{0}", text: Gain control of target permanent.}
players:
  A: {battlefield: [Grizzly Bears], hand: [Seizure]}
  B: {battlefield: [Jace Beleren]}
script:
  - attack: [{creature: Grizzly Bears, defender: Jace Beleren}]
  - {cast: Seizure, targets: [Jace Beleren]}
  - until: end
  - always: [{card: Jace Beleren, counters: {loyalty: 3}}]
---
name: The attackers of a player who leaves the game deal no damage, and the turn goes on
rules: [800.4a, 800.4j]
players:
  A: {life: 2, battlefield: [Grizzly Bears]}
  B: {battlefield: [Mountain], hand: [Shock]}
  C: {}
script:
  - attack: [{creature: Grizzly Bears, defender: B}]
  - {cast: Shock, targets: [A]}
  - until: {turn: 2, step: main1}
  - always: [{player: B, life: 20}]
---
name: Two doublers and a planeswalker's starting loyalty
rules: [306.5b, 614.16]
players:
  A: {battlefield: [2 Doubling Season, 3 Island], hand: [Jace Beleren]}
  B: {}
script:
  - {cast: Jace Beleren}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - always: [{card: Jace Beleren, counters: {loyalty: 14}}]
---
name: A damaged creature dies once its lord has
rules: [704.3]
players:
  A: {battlefield: [Elvish Archdruid, {card: Llanowar Elves, damage: 1}, Mountain], hand: [Shock]}
  B: {}
script:
  - {cast: Shock, targets: [Elvish Archdruid]}
  - resolve: all
  - always: [{card: Llanowar Elves, zone: graveyard}]
---
name: A stolen creature that is sacrificed is remembered as the thief's
rules: [608.2h]
players:
  A: {battlefield: [3 Mountain, Goblin Bombardment], hand: [Act of Treason]}
  B: {battlefield: [Doomed Traveler]}
script:
  - {cast: Act of Treason, targets: [Doomed Traveler]}
  - resolve: all
  - {activate: Goblin Bombardment, targets: [B]}
  - always: [{zone: stack, controller: A, count: 2}]
