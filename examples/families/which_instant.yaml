# `mtgasp find examples/families/which_instant.yaml` lists the instants that do. To ask it of every card, write
#   card: {one_of: {type: instant, mana_value: 1}}
# Under `verify`, the script says that at least one does.
name: Which one-mana instant keeps Grizzly Bears on the battlefield through a Lightning Bolt?
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B:
    battlefield: [City of Brass, {card: Grizzly Bears, id: bears}]
    hand:
      - id: answer
        card: {one_of: [Giant Growth, Shock, Unsummon, Dispel, Swords to Plowshares, Blossoming Defense]}
script:
  - {cast: Lightning Bolt, targets: [bears]}
  - given: [{legal: {cast: answer}}]
  - cast: answer
  - resolve: all
  - possibly: [{id: bears}]
