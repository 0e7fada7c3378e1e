"""Test a new card against a family of boards: does it always do what its designer meant?"""

from mtgasp import Scenario

FAMILY = """
cards:
  - name: Cinder Tithe
    cost: "{1}{R}"
    type: Sorcery
    text: Cinder Tithe deals damage to each creature equal to the number of Mountains you control.
players:
  A: {battlefield: [2..4 Mountain, {card: Taiga, maybe: true}], hand: [Cinder Tithe]}
  B:
    battlefield:
      - one_of: [Llanowar Elves, Grizzly Bears, Gladecover Scout]
      - {card: Glorious Anthem, maybe: true}
      - {card: Serra Angel, maybe: true}
script:
  - cast: Cinder Tithe
  - resolve: all
  - always: [%s]
"""
CLAIMS = {
    "It never hurts a player": "{player: A, life: 20}, {player: B, life: 20}",
    "It always kills a two-drop": "{card: Grizzly Bears, count: 0}",
}

for title, claim in CLAIMS.items():
    result = Scenario(FAMILY % claim).verify()
    print(f"{result.status}: {title}")
    if result.failure and (smallest := result.failure.counterexample):
        print(Scenario(smallest | {"script": []}).position())
