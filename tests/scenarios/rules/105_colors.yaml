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
