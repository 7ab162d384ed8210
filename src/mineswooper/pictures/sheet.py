"""What every picture of a position is made from: a code a patch, and how each code looks."""

from typing import NamedTuple

from mineswooper.pictures.odds import Look, is_odds, odds_look
from mineswooper.pictures.palette import LIGHT

_COVERED, _MARKED = 9, 10


class Sheet(NamedTuple):
    width: int
    height: int
    codes: bytes
    """For each patch: a number, 9 if it is covered, 10 if marked, or a code of its odds."""
    caption: str = ""

    def looks(self) -> dict[int, Look]:
        return {code: _look(code) for code in set(self.codes)}


def _look(code: int) -> Look:
    if is_odds(code):
        return odds_look(code)
    if code in (_COVERED, _MARKED):
        return Look(LIGHT.covered, "F" if code == _MARKED else "", "#a30f1b")
    return Look(LIGHT.open, str(code), LIGHT.numbers[code - 1]) if code else Look(LIGHT.open)
