# mtgasp plays examples/positions/plays.yaml
# The Anvil holds a sorcery, so four Mountains cast Blaze for up to X = 5, and Lava Axe too.
# Hill Giant gets no discount, and nothing here makes blue for Divination.
name: What can A do with an Anvil and four Mountains?
players:
  A:
    battlefield: [4 Mountain, {card: Semblance Anvil, id: anvil}]
    exile: [{card: Lava Spike, exiled_with: anvil}]
    hand: [Blaze, Lava Axe, Hill Giant, Divination, Forest]
  B: {battlefield: [Grizzly Bears, Gladecover Scout], life: 5}
