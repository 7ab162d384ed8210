"""What every picture of a position is made from: a code a patch, and how each code looks."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from mineswooper.grid import Grid
from mineswooper.palette import LIGHT
from mineswooper.pictures.odds import Look, is_odds, odds_codes, odds_look
from mineswooper.position import COVERED, MARKED, Position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Sheet(NamedTuple):
    grid: Grid
    codes: bytes
    caption: str

    def looks(self) -> dict[int, Look]:
        return {code: _look(code) for code in set(self.codes)}


def position_sheet(position: Position) -> Sheet:
    return Sheet(position.grid, position.shown, "")


def odds_sheet(position: Position, probabilities: NDArray[np.float64], *, exact: bool) -> Sheet:
    codes = bytes(map(max, position.shown, odds_codes(probabilities, exact=exact)))
    caption = "Chance of a mine, in percent" + ("" if exact else "; ~ is an estimate")
    if position.mines is None:
        caption = "Chance of a mine, in percent; ~ assumes that one patch in five is mined"
    return Sheet(position.grid, codes, caption)


def _look(code: int) -> Look:
    if is_odds(code):
        return odds_look(code)
    if code in (COVERED, MARKED):
        return Look(LIGHT.covered, "F" if code == MARKED else "", "#a30f1b")
    return Look(LIGHT.open, str(code), LIGHT.numbers[code - 1]) if code else Look(LIGHT.open)
