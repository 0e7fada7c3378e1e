"""A play as a line of words, as `plays` prints it or a person would type it, read as a script step (docs/why.md)."""

import re
from typing import Any

from mtgasp.cards import fold
from mtgasp.scenario.table import Setting

_Step = dict[str, Any]


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_FRAMING = _pattern(r"^(?:[-*] |\d+[.)] )?(?:I (?:will )?(?=play |cast |activate |equip |attack |block |pass))?")
_PLAY = _pattern(r"(play|cast|activate|special) (.+)")
_REWORDINGS = {
    _pattern(r"equip (.+) to (.+)"): r"activate \1 ability Equip targeting \2",
    _pattern(r"activate (.+)['’]s ([-+−]\w+|0) ability(.*)"): r"activate \1 ability \2\3",
}
_MANNER = _pattern(
    r"(?: as (?P<face>.+?))?(?:,? ability (?P<ability>.+?))?(?: (?:with|for) x ?= ?(?P<x>\d+))?"
    r"(?:,? (?:with )?modes? (?P<modes>\d+(?:(?:,? and|,) \d+)*))?"
    r"(?: with (?P<using>.+?))?(?:, (?P<times>\d+) times)?(?:,? (?:targeting|at|on) (?P<targets>.+))?"
)
_CLAUSE = _pattern(r"x ?= ?(?P<x>\d+)|modes (?P<modes>.+)|targets (?P<targets>.+)")
_NO_DECLARATION = _pattern(r"no (attack|block)s?")
_DECLARATIONS = (
    _pattern(r"(?P<verb>attack|block) (?:(?P<other>.+?) )?with (?P<creatures>.+)"),
    _pattern(r"(?P<verb>attack) (?P<creatures>.+)(?P<other>)"),
    _pattern(r"(?P<creatures>[^:{]+) (?P<verb>attack|block)s?(?: (?P<other>[^:]+))?"),
)
_OTHER_KEY = {"attack": "defender", "block": "attacker"}
_BETWEEN_NAMES = re.compile(r"(, and |, | and | \+ )")
_LONGEST = 2_000


def step_in(text: str, setting: Setting, passer: str) -> _Step | None:
    """None unless the text has that form. `passer` is who a bare "pass" means."""
    if len(text) > _LONGEST:
        return None
    text = _FRAMING.sub("", " ".join(text.replace("**", "").split())).removesuffix(".")
    by = next((player for player in setting.players if text.startswith(f"{player}: ")), None)
    head, *clauses = (text.removeprefix(f"{by}: ") if by else text).split("; ")
    if head.lower() in ("pass", "pass priority") and not clauses:
        return {"pass": by or passer}
    head = next((found.expand(form) for each, form in _REWORDINGS.items() if (found := each.fullmatch(head))), head)
    if play := _PLAY.fullmatch(head):
        step = _play(play[1].lower(), play[2], setting) | ({"by": by} if by else {})
        return step if all(_add_clause(step, clause, setting) for clause in clauses) else None
    return None if by else _declaration([head, *clauses], setting)


def _play(verb: str, words: str, setting: Setting) -> _Step:
    """A name may itself have "at" or "with" in it, so the longest that is known is taken."""
    ends = [len(words), *reversed([each.start() for each in re.finditer(",? ", words)])]
    readings = [(words[:end], manner) for end in ends if (manner := _MANNER.fullmatch(words, end))]
    name, manner = next((each for each in readings if _is_name(each[0], setting)), readings[-1])
    return {verb: _in_full(name, setting)} | _options(manner, setting)


def _add_clause(step: _Step, clause: str, setting: Setting) -> bool:
    if option := _CLAUSE.fullmatch(clause):
        step |= _options(option, setting)
        return True
    decision, colon, options = clause.partition(": ")
    by = next((player for player in setting.players if decision.startswith(f"{player}, ")), None)
    choice = {"by": by, "decision": decision.removeprefix(f"{by}, ")} if by else {"decision": decision}
    step.setdefault("choices", []).append(choice | {"options": _names(options, setting)})
    return bool(colon)


def _options(found: re.Match[str], setting: Setting) -> _Step:
    return {
        key: _names(words, setting) if key in ("using", "modes", "targets") else words
        for key, words in found.groupdict().items()
        if words
    }


def _declaration(clauses: list[str], setting: Setting) -> _Step | None:
    if len(clauses) == 1 and (nobody := _NO_DECLARATION.fullmatch(clauses[0])):
        return {nobody[1].lower(): []}
    step: _Step = {}
    for clause in clauses:
        if not (found := next(filter(None, (form.fullmatch(clause) for form in _DECLARATIONS)), None)):
            return None
        verb = found["verb"].lower()
        other = {_OTHER_KEY[verb]: _in_full(found["other"], setting)} if found["other"] else {}
        step.setdefault(verb, []).extend({"creature": name} | other for name in _names(found["creatures"], setting))
    return step


def _names(words: str, setting: Setting) -> list[str]:
    """The members of a list, some of which may have a comma or an "and" of their own."""
    pieces, names = [] if words == "none" else _BETWEEN_NAMES.split(words), []
    while pieces:
        length = next((n for n in range(min(len(pieces), 9), 1, -2) if _is_name("".join(pieces[:n]), setting)), 1)
        names.append(_in_full("".join(pieces[:length]), setting))
        pieces = pieces[length + 1 :]
    return names


def _in_full(name: str, setting: Setting) -> str:
    """What comes before the comma of a name will do, if just one card of the game begins so."""
    start = f"{fold(name)}, "
    meant = {card.name for card in setting.deck.cards.values() if fold(card.name).startswith(start)}
    return meant.pop() if len(meant) == 1 and not _is_name(name, setting) else name


def _is_name(words: str, setting: Setting) -> bool:
    """Of a player, an id or a card, perhaps as output tells it from others: "B's Forest (2): {G}"."""
    card = re.sub(r"( \([0-9]+\))?(: \{.*)?$", "", words)
    for player in setting.players:
        card = card.removeprefix(f"{player}'s ")
    return words in setting.players or words in setting.ids or setting.deck.knows(card)
