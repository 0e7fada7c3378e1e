# mtgasp mana examples/positions/mana.yaml
# Green from A's Forest and blue from B's tapped Island reach every Pool and Orchard.
# Colourless from the Wastes reaches only A's Pool, because an Orchard copies colours alone.
name: Pools and Orchards that feed each other
players:
  A: {battlefield: [Forest, Wastes, Reflecting Pool, Exotic Orchard]}
  B: {battlefield: [{card: Island, tapped: true}, Reflecting Pool, Exotic Orchard]}
