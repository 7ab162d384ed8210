"""The symbols that people type for patches, and what each can mean."""

import re
from enum import StrEnum
from functools import lru_cache
from unicodedata import category


class Meaning(StrEnum):
    """Each value is its letter in a reading."""

    COVERED = "H"
    MARK = "F"
    MINE = "*"
    BLANK = "0"


NUMBERS = "12345678"
ODDS = "%"
"""Stands for a covered patch that was printed with its chance of a mine."""
MINUS_ONE = "⊖"
"""Stands for the -1 that programs write."""
EMPTY_CELL = "⊔"
"""Stands for a table's empty cell, where that is a covered patch."""
EXPLODED = "@💥"
COMPANIONS = f"?!❓❔{ODDS}{EXPLODED}"
"""These may share a meaning with another symbol. No others may."""

_MEANINGS = {
    symbol: meanings
    for symbols, meanings in {
        f"HU?❓❔█■•{ODDS}{EMPTY_CELL}": (Meaning.COVERED,),
        ".·-_": (Meaning.COVERED, Meaning.BLANK),
        "#x": (Meaning.COVERED, Meaning.MINE),
        MINUS_ONE: (Meaning.MINE, Meaning.COVERED),
        "X": (Meaning.MINE, Meaning.COVERED, Meaning.MARK),
        "F!🚩⚑⛳🏁🏴🏳": (Meaning.MARK,),
        f"*MB💣{EXPLODED}": (Meaning.MINE,),
        "0O ": (Meaning.BLANK,),
    }.items()
    for symbol in symbols
}
_OF_AN_EMOJI = (Meaning.COVERED, Meaning.BLANK, Meaning.MINE)
_SEPARATORS = re.compile(r"""[\s,;|"'()\[\]{}]+""")
_CAPITALS = str.maketrans("abcdefghijklmnopqrstuvwyz", "ABCDEFGHIJKLMNOPQRSTUVWYZ")


@lru_cache(maxsize=4096)
def meanings_of(symbol: str) -> tuple[Meaning, ...]:
    """Return what a symbol other than a number can mean, the likeliest first."""
    is_emoji = category(symbol) == "So" or "\u25a0" <= symbol <= "\u25ff"
    return _MEANINGS.get(symbol, _OF_AN_EMOJI if is_emoji and symbol != "\ufffd" else ())


def strays(cells: str) -> set[str]:
    """Return the symbols that stand for no patch."""
    return {symbol for symbol in set(cells) if symbol not in NUMBERS and not meanings_of(symbol)}


def capitals(text: str) -> str:
    """Drop the difference of case, but for `x`, which is not used as `X` is."""
    return text.translate(_CAPITALS)


def cells_of(line: str) -> str:
    """Return a line's symbols without what stands between them."""
    return capitals(_SEPARATORS.sub("", line))
