name: An instant that is told to enter the battlefield stays where it is
rules: [110.4, 400.4a, 304.4]
cards:
  - {name: Raise All, cost: "{0}", type: Sorcery, text: Return all cards from your graveyard to the battlefield.}
players:
  A: {graveyard: [Shock, Grizzly Bears], hand: [Raise All]}
  B: {}
script:
  - cast: Raise All
  - resolve: all
  - always: [{card: Shock, zone: graveyard}, {card: Grizzly Bears}]
