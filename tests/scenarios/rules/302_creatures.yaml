name: Activating abilities as though with haste lets nothing attack, even where attacking has a cost
rules: [302.6, 508.1h]
players:
  A: {battlefield: [Thousand-Year Elixir, {card: Grizzly Bears, sick: true}, Hill Giant, 2 Forest]}
  B: {battlefield: [Propaganda]}
script:
  - always: [{illegal: {attack: [Grizzly Bears]}}, {legal: {attack: [Hill Giant]}}]
