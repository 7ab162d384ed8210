"""Computes 3BV, the fewest probes that clear a board: one for each opening, and one for each number
that no opening reveals.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import Grid


class Bbbv:
    def __init__(self, grid: Grid, layout: bytes) -> None:
        mined, self._grid = np.frombuffer(layout, np.uint8), grid
        self.numbers = grid.count_neighbours(mined)
        self.blank = blank = (self.numbers == 0) & (mined == 0)
        self.lone = ~blank & (mined == 0) & (grid.count_neighbours(blank.view(np.uint8)) == 0)
        """The numbers that no opening shows."""

    @cached_property
    def total(self) -> int:
        return len(np.unique(self._runs[1])) + int(self.lone.sum())

    def left(self, covered: NDArray[np.bool_]) -> int:
        """Return the 3BV still unsolved, given which patches are covered.

        An opening is solved once its blanks, and all the numbers around them, are open.
        """
        firsts, openings = self._runs
        beside = self._grid.count_neighbours(covered.view(np.uint8)) > 0
        unfinished = np.flatnonzero(self.blank & (covered | beside))
        left = np.unique(openings[np.searchsorted(firsts, unfinished, side="right") - 1])
        return len(left) + int((self.lone & covered).sum())

    @cached_property
    def _runs(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return _openings(self._grid, self.blank)


def _openings(grid: Grid, blank: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Group the blank patches into openings, by cutting them into runs along rows.

    Return each run's first patch, and the id of the opening that the run belongs to.
    """
    begins = blank.copy()
    begins.reshape(grid.height, grid.width)[:, 1:] &= ~blank.reshape(grid.height, grid.width)[
        :, :-1
    ]
    firsts, run_of = np.flatnonzero(begins), np.cumsum(begins) - 1
    # Of two runs that touch, one touches the other with its first patch.
    near = grid.by_direction(firsts)
    touches = (near >= 0) & blank[near]
    parent = list(range(len(firsts)))

    def root(run: int) -> int:
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    for one, other in zip(
        np.nonzero(touches)[0].tolist(), run_of[near[touches]].tolist(), strict=True
    ):
        parent[root(one)] = root(other)
    return firsts, np.array([root(run) for run in range(len(parent))], np.intp)
