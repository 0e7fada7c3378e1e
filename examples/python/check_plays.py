"""Check plays that a language model proposed, and give the reason for each that is illegal."""

import mtgasp

position = mtgasp.Position("""
players:
  A:
    lands_played: 1
    battlefield: [2 Mountain, Hill Giant, {card: Grizzly Bears, sick: true}]
    hand: [Lightning Bolt, Blaze, Serra Angel, Forest]
  B: {battlefield: [Gladecover Scout]}
""")
proposals = [
    "Cast Lightning Bolt at B.",
    "cast Lightning Bolt targeting Gladecover Scout",
    '{"cast": "Blaze", "x": 2, "targets": ["B"]}',
    "cast Serra Angel",
    "play Forest",
    "attack with Hill Giant and Grizzly Bears",
    "cast Lightning Blot",
    "I would hold back this turn.",
]

verdicts = mtgasp.batch(position.why, proposals, player="A", return_errors=True)
for proposal, verdict in zip(proposals, verdicts, strict=True):
    if isinstance(verdict, mtgasp.MtgAspError):
        print(f"{verdict.status}: {proposal}\n    {verdict.cause}")
    elif verdict.holds:
        print(f"legal: {proposal}")
    else:
        print(f"illegal: {proposal}\n    {verdict.text}")
