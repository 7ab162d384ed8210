"""3BV, and the rates that players judge a game by."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED
from mineswooper.game.game import EVENTS, Game, Kind


class Measures(NamedTuple):
    bbbv: int
    """The fewest left clicks that clear the board."""
    solved: int
    clicks: int
    """Every probe, mark and chord, wasted ones included."""
    marks: int
    ms: int

    @property
    def bbbv_per_second(self) -> float | None:
        return self.solved * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved / self.clicks if self.clicks else None

    def __str__(self) -> str:
        parts = [
            f"3BV {self.bbbv if self.solved == self.bbbv else f'{self.solved} of {self.bbbv}'}"
        ]
        if self.bbbv_per_second is not None:
            parts.append(f"3BV/s {self.bbbv_per_second:.2f}")
        parts.append(f"clicks {self.clicks}")
        if self.efficiency is not None:
            parts.append(f"efficiency {self.efficiency:.0%}")
        return ", ".join(parts)


def measure(game: Game, ms: int) -> Measures:
    """Measure a game whose mines are dealt."""
    grid, mined = game.grid, np.frombuffer(game.layout or b"", np.uint8)
    opened = np.frombuffer(game.position.shown, np.uint8) < COVERED
    blank = (grid.count_neighbours(mined) == 0) & (mined == 0)
    lone = ~blank & (mined == 0) & (grid.count_neighbours(blank.view(np.uint8)) == 0)
    firsts, openings = _openings(grid, blank)
    # An opening is solved once its blanks, and all the numbers around them, are open.
    unfinished = np.flatnonzero(
        blank & (~opened | (grid.count_neighbours((~opened).view(np.uint8)) > 0))
    )
    left = len(np.unique(openings[np.searchsorted(firsts, unfinished, side="right") - 1]))
    bbbv = len(set(openings)) + int(lone.sum())
    solved = bbbv - left - int((lone & ~opened).sum())
    clicks = [move.kind for move in game.log if move.kind in EVENTS]
    return Measures(bbbv, solved, len(clicks), clicks.count(Kind.MARK), ms)


def _openings(grid: Grid, blank: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Cut the blanks into runs along rows. Return each run's first patch, and its opening."""
    width = grid.width + 2
    padded = np.pad(blank.reshape(grid.height, grid.width), ((0, 0), (1, 1))).ravel()
    starts, ends = (np.flatnonzero(np.diff(padded)) + 1).reshape(-1, 2).T
    parent = list(range(len(starts)))

    def root(run: int) -> int:
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    first_above = np.searchsorted(ends, starts - width).tolist()
    end_above = np.searchsorted(starts, ends - width, side="right").tolist()
    for run, (first, end) in enumerate(zip(first_above, end_above, strict=True)):
        for one, other in pairwise([run, *range(first, end)]):
            parent[root(one)] = root(other)
    firsts = starts // width * grid.width + starts % width - 1
    return firsts, np.array([root(run) for run in range(len(parent))], np.intp)
