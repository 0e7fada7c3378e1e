"""The commands that ask a question of each document in a file."""

from argparse import Namespace

from mtgasp.cli.arguments import Commands, positive
from mtgasp.cli.printing import print_replies

_SUMMARIES = {
    "plays": "every legal play",
    "attacks": "every legal attack",
    "blocks": "every legal block",
    "mana": "what each permanent could produce, and the pools that each player can reach",
    "show": "the board, with current characteristics",
    "outcomes": "every distinct outcome of the script, and the choices that lead there",
    "tree": "every choice of the script, as an outline, as DOT or as a web page",
    "facts": "the position as an ASP program that plain clingo solves",
    "why": "why a play is legal or not, or a condition holds or not, by rule number and card",
}


def add_to(commands: Commands) -> None:
    for command, summary in _SUMMARIES.items():
        parser = commands.add_question(command, summary, run)
        if command == "why":
            parser.add_argument("question", metavar="'PLAY or COND'", help="as in a script, or 'cast Shock at B'")
            parser.add_argument("--player", metavar="P", help="who makes the play (default: whoever can)")
        if command in ("plays", "facts"):
            parser.add_argument("--player", metavar="P", help="whose plays (default: the player with priority)")
        if command == "plays":
            parser.add_argument("--expand", action="store_true", help="list every completion, payment included")
        if command in ("attacks", "blocks"):
            parser.add_argument("--count", action="store_true", help="only count them")
        if command in ("plays", "attacks", "blocks", "outcomes"):
            parser.add_argument("--where", metavar="RULES", help="ASP constraints and #show statements of your own")
        if command == "tree":
            forms = parser.add_mutually_exclusive_group()
            forms.add_argument("--dot", dest="form", action="store_const", const="dot", help="print it for Graphviz")
            forms.add_argument("--html", dest="form", action="store_const", const="html", help="print one web page")
        else:
            parser.add_argument("--jobs", "-j", type=positive(int), default=1, help="processes (default: 1)")


def run(arguments: Namespace) -> int:
    from mtgasp.cli.answering import replies

    return print_replies(replies(arguments), arguments)
