"""Printed text as lines of word tokens. The card's own name, and "this creature", become `~`."""

import re
from functools import lru_cache

from mtgasp.oracle.type_names import SUBTYPE_KINDS, SUBTYPE_PLURALS

NAME = "\ue000"
"""Stands for the card's own name, which may hold any characters."""

_THIS = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|land|permanent|spell|card|token|planeswalker|battle"
    r"|Aura|Equipment|Vehicle|Saga|Class|Case|Room|Siege|Spacecraft|Planet|Mount)\b"
)
_TOKEN = re.compile(
    r"""
    "[^"]*"
    | named\ (?:\ue000|[A-Z][\w'-]*(?:\ (?:of\ |the\ )*[A-Z][\w'-]*)*)
    | (?:\{[^{}\s]+\})+
    | [+-]?[0-9X]+/[+-]?[0-9X]+ | [+-][0-9X]+
    | and/or | Urza's | \w+n't | \w+(?:-\w+)*(?:'(?!s\b|re\b|ve\b)\w+)? | '(?:s|re|ve)?
    | \S
    """,
    re.VERBOSE,
)
# 207.2c, 207.2d: an ability word or flavour word means nothing. Keywords that are printed the same way do.
_LABEL = re.compile(
    r"(?:^|(?<=• )|(?<=^Chapter [0-9]: ))((?:[A-Z\ue000][\w'!?.,-]*)(?: [\w'!?.,&\ue000-]+){0,5}) — (?!•)"
)
_MEANINGFUL_LABEL = re.compile(
    r"Boast|Exhaust|Forecast|Max speed|Solved|To solve|Visit|Prize|Power-up|Companion|[IVX, ]+$|.*\b[Cc]hooses?\b"
    r"|.*villainous choice"
    r"|(?:When|Whenever|At|If|As) "
)
_NAMED_TOKEN = re.compile(r"\b([Cc]reates?) ([A-Z][^.\"]{1,40}?), (an? (?:legendary|[0-9]))")
_DIE_RESULT = re.compile(r"[0-9]+(—[0-9]+|\+| or less)? \| ")


def printed_lines(text: str) -> list[str]:
    """The lines without reminder text (207.2a). Modes, and the results of a roll, stay on their ability's line."""
    text = re.sub(r" ?\([^()]*\)", "", text)
    # 702.139a, 702.124i: whatever follows these speaks only of the deck.
    text = re.sub(r"(?m)^(Companion — |Partner—).*$", "", text)
    text = _with_anchors(re.sub(r"(?m)^(Partner with) (.*)$", r'\1 "\2"', text))
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    joined: list[str] = []
    for line in lines.replace("\n{P}", "\n• {P}").replace("\n•", " •").replace("\n+ {", " + {").splitlines():
        if joined and _DIE_RESULT.match(line) and "oll " in joined[-1]:  # 706.3
            joined[-1] += f" • {line}"
        else:
            joined.append(line)
    return joined


def _with_anchors(text: str) -> str:
    """614.12c: "choose Khans or Dragons" is followed by an ability for each word, which gets a line of its own."""
    found = re.search(r"enters, choose (\w+) or (\w+)\.\n• \1 — .*\n• \2 — ", text)
    for word in found.groups() if found else ():
        anchor = f"anchor_{word.lower()}"
        text = re.sub(rf"(choose |choose \w+ or ){word}\b", rf"\1{anchor}", text).replace(f"• {word} — ", f"{anchor}: ")
    return text


def mark_name(line: str, name: str, legendary: bool) -> str:
    """The line with NAME for the card's name and, on a legend, for its short form (201.5c)."""
    names = [name]
    if legendary:
        words = name.split(",")[0].split()
        starts = [" ".join(words[:length]) for length in range(len(words), 0, -1)]
        names += [s for s in starts if s != "The" and SUBTYPE_KINDS.get(s, "planeswalker") == "planeswalker"]
    for each in names:
        if each.strip() and each in line:
            after = "" if each == name else "(?<!named )"
            line = re.sub(rf"(?<![\w{{]){after}{re.escape(each)}(?![\w}}-])", NAME, line)
    return line


@lru_cache(maxsize=1 << 12)
def tokenize(line: str) -> tuple[str, ...]:
    """Lower-case words, except subtypes. A quoted ability, "named X" and a run of symbols are one token each."""
    for fancy, plain in (("’", "'"), ("“", '"'), ("”", '"'), ("−", "-"), ("Time Lord", "Time-Lord")):
        line = line.replace(fancy, plain)
    line = _NAMED_TOKEN.sub(r'\1 called "\2" \3', line)
    line = re.sub(r"^\[([+-]?\w+)\]:", r"\1:", line)
    line = _THIS.sub("~", _LABEL.sub(lambda label: label[0] if _MEANINGFUL_LABEL.match(label[1]) else "", line))
    tokens: list[str] = []
    for match in _TOKEN.finditer(line):
        word = match[0]
        if word[0] == '"' and len(word) > 1:
            tokens.append(word)
            # Punctuation inside the quotation marks also serves the sentence around them.
            last = word.rstrip("'\"")[-1:]
            if last == "," or (last == "." and re.match(r"$| [A-Z•~]", line[match.end() :])):
                tokens.append(last)
        elif word in SUBTYPE_KINDS or word in SUBTYPE_PLURALS or word.startswith("named "):
            tokens.append(word)
        elif word.lower().startswith("non-"):
            tokens += ["non-", word[4:]]
        else:
            tokens.append({NAME: "~", "'": "'s"}.get(word, word.lower()))
    return tuple(tokens)
