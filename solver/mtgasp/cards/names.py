"""Card names as people type them."""

import re
import unicodedata
from functools import lru_cache

# U+A789 is the colon in some printed names.
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "\ua789": ":", "æ": "ae", "Æ": "Ae"})
# Between the halves of a split card, Scryfall writes " // ", MTGO "/" and Arena sometimes " /// ".
_SLASHES = re.compile("/+")
_ACCENT = re.compile("[\u0300-\u036f]")


def plain(text: str) -> str:
    """The text without accents or typographic punctuation."""
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text.translate(_PLAIN)))


@lru_cache(maxsize=1 << 12)
def fold(name: str) -> str:
    """Equal for two spellings of one name."""
    return " ".join(_SLASHES.sub(" // ", plain(name).casefold()).replace(",", ", ").split())


def nearest(name: str, spellings: dict[str, str]) -> str | None:
    """The name that was most likely meant. `spellings` maps each folded name to the printed one."""
    import difflib

    key = fold(name)
    # People call a legend by what comes before its comma, which is too short to count as similar.
    short_for = sorted(other for other in spellings if other.startswith(f"{key},"))
    matches = short_for or difflib.get_close_matches(key, spellings, n=1, cutoff=0.75)
    return spellings[matches[0]] if matches else None
