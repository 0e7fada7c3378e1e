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
