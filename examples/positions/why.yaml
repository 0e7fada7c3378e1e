# A model was asked for its play here, and proposed each of these. Which are illegal, and by what rule?
#   mtgasp why examples/positions/why.yaml 'cast Lightning Strike'
#   mtgasp why examples/positions/why.yaml '{cast: Shock, targets: [Gladecover Scout]}'
#   mtgasp why examples/positions/why.yaml 'attack with Hill Giant'
# It also claimed that its first Shock had left the Lions alive:
#   mtgasp why examples/positions/why.yaml '{card: Savannah Lions}'
name: Grading a model's plays
players:
  A:
    battlefield: [4 Mountain, Hill Giant]
    hand: [2 Shock, Lightning Strike]
  B:
    battlefield:
      - Thalia, Guardian of Thraben
      - Gladecover Scout
      - Savannah Lions
      - Glorious Anthem
      - {card: Pacifism, attached_to: Hill Giant}
script:
  - {cast: Shock, targets: [Savannah Lions]}
  - resolve: all
