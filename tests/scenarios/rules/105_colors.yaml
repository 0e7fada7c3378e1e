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
name: A colour pair is exactly two colours
rules: ["105.5"]
players:
  A:
    mana: "{W}{U}{B}{R}{G}"
    hand: [Niv-Mizzet Reborn]
    library: [Lightning Helix, Boros Charm, Terminate, Shock, Crackling Doom, {blank: true, count: 5}, Putrefy]
  B: {}
script:
  - {cast: Niv-Mizzet Reborn}
  - resolve: all
  - outcomes: 2
  - always: [{zone: hand, count: 2}, {card: Terminate, zone: hand}]
---
name: Colour pairs are counted once each
rules: ["105.5"]
players:
  A: {battlefield: ["Niv-Mizzet, Guildpact", 2 Watchwolf, Boros Recruit, Woolly Thoctar, Hill Giant]}
  B: {}
script:
  - attack: ["Niv-Mizzet, Guildpact"]
  - until: main2
  - always: [{zone: hand, count: 2}]
  - possibly: [{player: A, life: 22}, {player: B, life: 12}]
