# Proofs over families of boards, which no amount of simulation could give (docs/families.md).
name: Can an opponent's lands alone make Reflecting Pool produce colorless mana? On none of 16,777,216 boards
rules: ["106.7"]
players:
  A:
    battlefield:
      - {card: Reflecting Pool, id: pool}
      - {card: Reflecting Pool, maybe: true}
      - {card: Exotic Orchard, maybe: true}
      - {card: Fellwar Stone, maybe: true}
      - {card: Sol Ring, maybe: true}
      - {card: Plains, maybe: true}
      - {card: Island, maybe: true}
      - {card: Swamp, maybe: true}
      - {card: Mountain, maybe: true}
      - {card: Forest, maybe: true}
      - {card: City of Brass, maybe: true}
      - {card: Llanowar Elves, maybe: true}
  B:
    battlefield:
      - {card: Reflecting Pool, maybe: true}
      - {card: Exotic Orchard, maybe: true}
      - {card: Wastes, maybe: true}
      - {card: Ancient Tomb, maybe: true}
      - {card: Plains, maybe: true}
      - {card: Island, maybe: true}
      - {card: Swamp, maybe: true}
      - {card: Mountain, maybe: true}
      - {card: Forest, maybe: true}
      - {card: City of Brass, maybe: true}
      - {card: Blood Moon, maybe: true}
      - {card: "Urborg, Tomb of Yawgmoth", maybe: true}
      - {card: Sol Ring, maybe: true}
script:
  - never: [{id: pool, could_produce: [C]}]
  - never: [{id: pool, could_produce: [W, U, B, R, G, C]}]
