"""Single words: numbers, colours, types, counters and keywords."""

import re

from mtgasp.errors import MtgAspError
from mtgasp.oracle import type_names as names
from mtgasp.oracle.counters import counter_kind
from mtgasp.oracle.grammar.notation import define, define_list, define_token, define_words
from mtgasp.oracle.keywords import KEYWORDS
from mtgasp.oracle.tree import Keyword, Node, Quoted
from mtgasp.terms import quote

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBER_WORDS = {word: n for n, word in enumerate(_NUMBERS.split())} | {"thirty": 30, "forty": 40, "fifty": 50}
_NOT_COUNTER_NAMES = re.compile("a|an|the|more|many|those|that|of|all|no|x|additional|each|another|other|and|or|may")


def _signed(text: str) -> Node:
    if text.lstrip("+-") == "x":
        return ("minus", 0, "x") if text[0] == "-" else "x"
    return int(text)


def _pair(token: str, sign: str) -> Node:
    match = re.fullmatch(rf"({sign}(?:[0-9]{{1,6}}|x))/({sign}(?:[0-9]{{1,6}}|x))", token)
    return [_signed(match[1]), _signed(match[2])] if match else None


def _counter(token: str) -> Node:
    if token in _NUMBER_WORDS or _NOT_COUNTER_NAMES.fullmatch(token):
        return None
    try:
        return counter_kind(token)
    except MtgAspError:
        return None


define_token("numeral", lambda token: int(token) if re.fullmatch("[0-9]{1,6}", token) else _NUMBER_WORDS.get(token))
define_token("loyalty_change", lambda token: int(token) if re.fullmatch("[+-][0-9]{1,6}|0", token) else None)
define_token("boost", lambda token: _pair(token, "[+-]"))
define_token("size", lambda token: _pair(token, ""))
define_token("counter_name", _counter)
define_token("name", lambda token: token[6:] if token.startswith("named ") else None)
define_token("quoted", lambda token: Quoted(token[1:-1]) if token[0] == '"' and len(token) > 2 else None)
define_words("ordinal", {word: n for n, word in enumerate(_ORDINALS.split(), 1)})
define_words("color", names.COLORS)
define_words("supertype", {word: word for word in names.SUPERTYPES})
define_words("card_type", {word: word for word in names.CARD_TYPES})
define_words("card_types", {names.plural(word): word for word in names.CARD_TYPES})
define_words("subtype", {word: word for word in names.SUBTYPE_KINDS})
define_words("subtypes", names.SUBTYPE_PLURALS)
define("number", {"<numeral>": "$1", "x": "x"})
define("counter", {"<counter_name> counter(s)": "$1"})
define_list("colors", "color", "and", shortest=1)


def _define_keyword(name: str, argument: str) -> None:
    define("keyword", {f"{name} {argument}": lambda value=None: Keyword(name, value)})
    define("keyword_name", {name: lambda: quote(name)})


for _name, _definition in KEYWORDS.items():
    _define_keyword(_name, _definition.argument)

define("ability", {"<keyword>": "$1", "<quoted>": "$1"})
define_list("abilities", "ability", "and", shortest=1)
define_list("keyword_names", "keyword_name", "and", shortest=1)
define("both_ways", {"<numeral>": lambda n: [n, n]})
