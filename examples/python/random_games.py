"""Play random games between two 60-card decks: python random_games.py [GAMES] [MOST_TURNS]."""

import random
import sys

from mtgasp import Decision, Play, Position, batch

RED = ["24 Mountain", "4 Lightning Bolt", "4 Shock", "4 Blaze", "4 Raging Goblin", "4 Mogg Fanatic", "4 Goblin Piker",
       "4 Gray Ogre", "4 Hill Giant", "4 Shivan Dragon"]  # fmt: skip
GREEN = ["24 Forest", "4 Llanowar Elves", "4 Gladecover Scout", "4 Grizzly Bears", "4 Elvish Visionary", "4 Rancor",
         "4 Centaur Courser", "4 Giant Spider", "4 Craw Wurm", "4 Giant Growth"]  # fmt: skip


def deal(seed: int) -> dict[str, object]:
    decks = {"Red": RED, "Green": GREEN}
    players = {name: {"deck": {"list": cards, "seed": seed}} for name, cards in decks.items()}
    return {"turn": {"step": "untap"}, "players": players}


def policy(decision: Decision, chance: random.Random) -> Play | str:
    """The options are the action mask: every legal play, declaration or choice. Put an agent here."""
    return decision.draw(chance)


def main(games: int = 8, most_turns: int = 200) -> None:
    chance = random.Random(0)
    positions = batch(Position, map(deal, range(games)))
    # The games move in step, so that they share the solver's calls.
    while positions := batch(Position.skip_forced, positions, mana_abilities=False):
        ended = [each for each in positions if each.is_over or each.turn > most_turns]
        for game in ended:
            print(f"turn {game.turn}: {' and '.join(game.winners) or 'nobody'} won; life {game.life}")
        positions = [each for each in positions if each not in ended]
        decisions = batch(Position.decision, positions, mana_abilities=False)
        positions = batch(Position.choose, positions, [policy(each, chance) for each in decisions if each])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
