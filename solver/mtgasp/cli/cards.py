"""`mtgasp cards update`, `show`, `check` and `coverage`."""

import json
import os
from argparse import Namespace
from dataclasses import asdict

from mtgasp.cards import Pool
from mtgasp.cards.pool import downloaded_file
from mtgasp.cards.source import MORE_CARDS
from mtgasp.cards.stored import to_json
from mtgasp.cli.arguments import Commands
from mtgasp.cli.printing import exit_status
from mtgasp.errors import UnsupportedError

_BAR = 20
_SCRYFALL = "https://api.scryfall.com/bulk-data"


def add_to(commands: Commands) -> None:
    cards = commands.add_group("cards", "download the cards, look one up, or see which cards are supported")
    update = cards.add("update", "download every card from Scryfall", run_update)
    update.add_argument("--url", default=_SCRYFALL, help="the list of bulk data (default: %(default)s)")
    show = cards.add("show", "one card and the facts that it compiles to", run_show)
    show.add_argument("name", nargs="+", metavar="NAME", help="the name of a card or of one face")
    check = cards.add("check", "which cards of a deck list can't be played, and why", run_check)
    check.add_argument("deck", metavar="LIST", help="an Arena or MTGO deck list")
    coverage = cards.add("coverage", "how many cards compile", run_coverage)
    coverage.add_argument("--missing", type=int, default=20, metavar="N", help="how many missing constructs to list")


def run_update(arguments: Namespace) -> int:
    from mtgasp.cards.download import update

    bulk, file = update(arguments.url), downloaded_file()
    cards = len(Pool(file).names())
    if arguments.json:
        print(json.dumps({"cards": cards, "updated_at": bulk.updated_at, "file": str(file)}))
        return 0
    print(f"{cards:,} cards, as of {bulk.updated_at[:10]}, are in {file}")
    if named := os.environ.get("MTGASP_CARDS"):
        print(f"To use them, unset MTGASP_CARDS, which names {named}.")
    return 0


def run_show(arguments: Namespace) -> int:
    from mtgasp.cards.display import facts_by_ability, printed
    from mtgasp.cards.plain_words import understood

    pool, name = Pool(arguments.cards), " ".join(arguments.name)
    text = pool.text(name)
    if arguments.json:
        card = pool.card(name)
        abilities = [asdict(ability) for ability in card.abilities]
        described = {"printed": asdict(text) if text else None, "understood": list(understood(card))}
        print(json.dumps(to_json(card) | {"abilities": abilities} | described))
        return 0
    if text:
        # Before compiling, so that the text is there to read above a refusal.
        for face in text.sides or [text]:
            print(*printed(face), "", sep="\n", flush=True)
    if lines := list(understood(card := pool.card(name))):
        print("Understood as:", *(f"  {line}" for line in lines), "", sep="\n")
    print(*facts_by_ability(card), sep="\n")
    if text is None:
        print(f"\n% The starter set holds no card text. To see it, {MORE_CARDS}.")
    return 0


def run_check(arguments: Namespace) -> int:
    from mtgasp.scenario.deck_check import refusals

    cards = refusals(arguments.deck, Pool(arguments.cards))
    refused = [{"name": name, "status": error.status, "message": str(error)} for name, error in cards.items() if error]
    supported = len(cards) - len(refused)
    if arguments.json:
        print(json.dumps({"cards": len(cards), "supported": supported, "refused": refused}))
    else:
        print(*(f"{each['status']}: {each['message']}\n" for each in refused), sep="", end="")
        print(f"{supported} of {len(cards)} different cards are supported.")
        if blanks := [each["name"] for each in refused if each["status"] == UnsupportedError.status]:
            print(f"To play the unsupported ones without their text, give the `deck` blank: {json.dumps(blanks)}")
    return exit_status(each["status"] for each in refused)


def run_coverage(arguments: Namespace) -> int:
    from mtgasp.cards.coverage import by_format, gaps, most_played, share

    pool = Pool(arguments.cards)
    listings = pool.listings()
    total, missing = share(listings), gaps(pool, listings) if pool.path else []
    if arguments.json:
        unsupported = [listing.name for listing in listings if not listing.supported]
        groups = [{"construct": gap.construct, "cards": [each.name for each in gap.cards]} for gap in missing]
        print(json.dumps(total._asdict() | {"unsupported": unsupported, "missing": groups}))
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
    if shown := missing[: max(arguments.missing, 0)]:
        print(f"\nWhere reading stops, weighted by play: {len(shown)} of {len(missing):,} constructs")
        print("Cards  Construct, and its most played card")
        for gap in shown:
            print(f"{len(gap.cards):5,}  {gap.construct}  {gap.cards[0].name}")
    if pool.path is None:
        print(f"\nFor every card, {MORE_CARDS}.")
    return 0
