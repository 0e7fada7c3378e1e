"""`mtgasp cards show` and `mtgasp cards coverage`."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict

from mtgasp.cards import Pool
from mtgasp.cards.stored import to_json

_BAR = 20


def add_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], common: argparse.ArgumentParser
) -> None:
    parser = subparsers.add_parser("cards", help="look up a card, or see which cards are supported")
    commands = parser.add_subparsers(dest="cards_command", metavar="COMMAND", required=True)
    show = commands.add_parser("show", parents=[common], help="one card and the facts that it compiles to")
    show.add_argument("name", nargs="+", metavar="NAME", help="the name of a card or of one face")
    show.set_defaults(run=run_show)
    coverage = commands.add_parser("coverage", parents=[common], help="how many cards compile")
    coverage.set_defaults(run=run_coverage)


def run_show(arguments: argparse.Namespace) -> int:
    from mtgasp.cards.display import facts_by_ability, printed

    pool, name = Pool(arguments.cards), " ".join(arguments.name)
    text = pool.text(name)
    if arguments.json:
        card = pool.card(name)
        abilities = [asdict(ability) for ability in card.abilities]
        print(json.dumps(to_json(card) | {"abilities": abilities, "printed": asdict(text) if text else None}))
        return 0
    if text:
        # Before compiling, so that the text is there to read above a refusal.
        print(*printed(text), "", sep="\n", flush=True)
    print(*facts_by_ability(pool.card(name)), sep="\n")
    if text is None:
        print("\n% The starter set holds no card text. To see it, give a card file with --cards or MTGASP_CARDS.")
    return 0


def run_coverage(arguments: argparse.Namespace) -> int:
    from mtgasp.cards.coverage import by_format, most_played, share

    pool = Pool(arguments.cards)
    listings = pool.listings()
    total = share(listings)
    if arguments.json:
        unsupported = [listing.name for listing in listings if not listing.supported]
        print(json.dumps({"cards": total.cards, "supported": total.supported, "unsupported": unsupported}))
        return 0
    top = most_played(listings)
    rows = {"All cards" if pool.path else "Starter set": total, f"The {top.cards:,} most played": top}
    rows |= {f"Legal in {name.capitalize()}": part for name, part in by_format(listings).items()}
    width = max(map(len, rows))
    print(f"{'':{width}}  Supported      Of")
    for label, (supported, cards) in rows.items():
        if cards:
            bar = "#" * (_BAR * supported // cards)
            print(f"{label:{width}}  {supported:9,} {cards:7,}  {supported / cards:6.1%}  {bar:.<{_BAR}}")
    if pool.path is None:
        print("\nFor every card, give a card file with --cards or MTGASP_CARDS.")
    return 0
