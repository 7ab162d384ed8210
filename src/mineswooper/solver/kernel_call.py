"""Calls the odds kernel on a position, and retries with the largest memory if the result is only an
estimate.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import Grid
from mineswooper.solver.kernel import CLUES_AT_ODDS, ESTIMATED, OddsKernel
from mineswooper.solver.workspace import WORK_LIMIT, kernel_for, largest_kernel


class Solution(NamedTuple):
    outcome: int
    chances: NDArray[np.float64]
    conflict: int
    """A patch near the clues that are at odds, if some are."""


def solve(
    grid: Grid, shown: bytes, mines: int, limit: int = WORK_LIMIT, *, odds: bool = True
) -> Solution:
    """Solve a position, and return the outcome, each patch's chance of a mine, and where any
    contradiction lies.

    A negative `mines` means that the total is unknown. With `odds` false, the chances may be left
    uncomputed.
    """
    kernel = kernel_for(OddsKernel, grid)
    outcome, chances = kernel.solve(grid.links, shown, mines, limit, odds and mines < 0)
    if outcome == ESTIMATED:
        del kernel  # So that the two are never in memory together.
        kernel = largest_kernel(OddsKernel, grid)
        outcome, chances = kernel.solve(grid.links, shown, mines, limit, odds)
    return Solution(outcome, chances, kernel.conflict() if outcome == CLUES_AT_ODDS else -1)
