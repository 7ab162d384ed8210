"""One run of the solver's kernel, in as much memory as it turns out to need."""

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
    """Negative mines are no total. Without `odds`, only the outcome is wanted."""
    kernel = kernel_for(OddsKernel, grid)
    outcome, chances = kernel.solve(grid.links, shown, mines, limit, odds and mines < 0)
    if outcome == ESTIMATED:
        del kernel  # So that the two are never in memory together.
        kernel = largest_kernel(OddsKernel, grid)
        outcome, chances = kernel.solve(grid.links, shown, mines, limit, odds)
    return Solution(outcome, chances, kernel.conflict() if outcome == CLUES_AT_ODDS else -1)
