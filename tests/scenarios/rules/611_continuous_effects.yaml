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
name: Dread Slaver's prey enters as a Zombie
rules: [611.2e]
cards:
  - {name: Grave Bell, type: Artifact, text: "Whenever a Zombie you control enters, you gain 3 life."}
  - {name: Grave Gift, type: Artifact, text: "Each Zombie you control enters with an additional +1/+1 counter on it."}
players:
  A: {battlefield: [Dread Slaver, Grave Bell, Grave Gift, 2 Savannah], hand: [Prey Upon, Cloudshift]}
  B: {battlefield: [Grizzly Bears]}
script:
  - cast: Prey Upon
  - resolve: all
  - always: [{card: Grizzly Bears, controller: A, colors: [B, G], has: [Zombie, Bear], power: 3}, {player: A, life: 23}]
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - always: [{card: Grizzly Bears, colors: [G], lacks: [Zombie]}, {player: A, life: 23}]
---
name: Sower's theft ends before it starts
rules: [611.2b]
players: {A: {mana: "{U}{U}{U}{U}", hand: [Sower of Temptation]}, B: {mana: "{R}", hand: [Shock], battlefield: [Hill Giant]}}
script: [{cast: Sower of Temptation}, {resolve: top}, {cast: Shock, by: B, targets: [Sower of Temptation]}, {resolve: all}, {always: [{card: Hill Giant, controller: B}]}, {until: {turn: 2, step: main1}}, {always: [{legal: {attack: [Hill Giant]}}]}]
