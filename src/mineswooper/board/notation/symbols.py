"""The symbols that people type for patches, and what each can mean."""

import re
from enum import StrEnum
from functools import lru_cache
from unicodedata import category


class Meaning(StrEnum):
    """What a symbol stands for. The values are the letters of `Interpretation.letters`."""

    COVERED = "H"
    MARK = "F"
    MINE = "*"
    BLANK = "0"


NUMBERS = "12345678"
MOST_UNKNOWN = 3
"""A line with more symbols that have no usual meaning is prose."""
ODDS = "%"
"""Stands for a covered patch that was printed with its chance of a mine."""
MINUS_ONE = "⊖"
"""Stands for the -1 that programs write."""
EMPTY_CELL = "⊔"
"""Stands for a table's empty cell, where that is a covered patch."""
EXPLODED = "@💥"
COMPANIONS = f"?!❓❔{ODDS}{EXPLODED}"
"""The only symbols that may mean the same as another symbol in one text."""

_MEANINGS = {
    symbol: meanings
    for symbols, meanings in {
        f"HU?❓❔█■•{ODDS}{EMPTY_CELL}": (Meaning.COVERED,),
        ".·-_": (Meaning.COVERED, Meaning.BLANK),
        "E": (Meaning.COVERED, Meaning.BLANK),
        "#x": (Meaning.COVERED, Meaning.MINE),
        MINUS_ONE: (Meaning.MINE, Meaning.COVERED),
        "X": (Meaning.MINE, Meaning.COVERED, Meaning.MARK),
        "F!🚩⚑⛳🏁🏴🏳": (Meaning.MARK,),
        f"*MB💣{EXPLODED}": (Meaning.MINE,),
        "0O ": (Meaning.BLANK,),
    }.items()
    for symbol in symbols
}
ANY_MEANING = (Meaning.COVERED, Meaning.BLANK, Meaning.MINE)
"""What an emoji or an unknown symbol may be. A mine in a position counts as a mark."""
UNMISTAKABLE = f"0HF 🚩⚑⛳🏁🏴🏳💣{COMPANIONS}{EMPTY_CELL}{MINUS_ONE}"
"""The symbols that always keep their usual meaning."""
LEETCODE = {"E": Meaning.COVERED, "M": Meaning.COVERED, "B": Meaning.BLANK}
"""LeetCode's symbols. It has two for a covered patch, one of which reveals a mine."""
_SEPARATORS = re.compile(r"""[\s,;|"'()\[\]{}]+""")
_CAPITALS = str.maketrans("abcdefghijklmnopqrstuvwyz", "ABCDEFGHIJKLMNOPQRSTUVWYZ")


@lru_cache(maxsize=4096)
def meanings_of(symbol: str) -> tuple[Meaning, ...]:
    """Return what a symbol other than a number can mean, the likeliest first."""
    is_emoji = category(symbol) == "So" or "\u25a0" <= symbol <= "\u25ff"
    return _MEANINGS.get(symbol, ANY_MEANING if is_emoji and symbol != "\ufffd" else ())


def strays(cells: str) -> set[str]:
    """Return the symbols that stand for no patch."""
    return {symbol for symbol in set(cells) if symbol not in NUMBERS and not meanings_of(symbol)}


def capitals(text: str) -> str:
    """Upper-case the ASCII letters, except `x`, whose meanings differ from those of `X`."""
    return text.translate(_CAPITALS)


def cells_of(line: str) -> str:
    """Return a line's symbols in capitals, without spaces, commas, bars, quotes, brackets or other
    separators.
    """
    return capitals(_SEPARATORS.sub("", line))
