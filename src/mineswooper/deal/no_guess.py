"""Layouts that logic alone clears from the first probe."""

import time

from mineswooper.board.grid import Grid
from mineswooper.deal.grades import Grade
from mineswooper.deal.kernel import DealerKernel
from mineswooper.errors import TooHard
from mineswooper.solver.kernel import CASES, CHAIN, MINE_TOTAL, ONE_CLUE, TWO_CLUES
from mineswooper.solver.workspace import kernel_for
from mineswooper.support.stopping import check_stop
from mineswooper.support.words import counted

PATIENCE_SECONDS = 7.0

_RUNGS = {
    Grade.EASY: (ONE_CLUE, ONE_CLUE),
    Grade.MEDIUM: (TWO_CLUES, TWO_CLUES),
    Grade.HARD: (CHAIN, MINE_TOTAL),
    Grade.EVIL: (CASES, CASES),
}
_PATCHES_A_BATCH = 5000
_MOST_PASSES = 1_000_000


def is_dealt_uniformly(grid: Grid, mines: int) -> bool:
    """Up to expert, dealing again until a board qualifies is quick. Above, boards are repaired."""
    short, long = sorted((grid.width, grid.height))
    return grid.area <= 480 and mines * 480 <= 99 * grid.area and short > 3 and long <= 3 * short


def deal_no_guess(
    grid: Grid,
    mines: int,
    spared: list[int],
    seed: int,
    grade: Grade | None = None,
) -> tuple[bytes, Grade]:
    """Search from the first of the spared patches. It never settles for less than it was asked."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    lowest, top = _RUNGS[grade] if grade else (ONE_CLUE, CASES)
    repairing = not is_dealt_uniformly(grid, mines)
    dealer = kernel_for(DealerKernel, grid.width, grid.height)
    dealer.begin(grid.width, grid.height, mines, spared, seed)
    batch = max(_PATCHES_A_BATCH // max(grid.area, 100), 1)
    for _ in range(_MOST_PASSES // batch):
        if rung := dealer.search(batch, lowest, top, repairing):
            return dealer.layout(), next(each for each in Grade if rung <= _RUNGS[each][1])
        check_stop()
        if time.monotonic() > deadline:
            break
    kind = f"{grade} no-guess" if grade else "no-guess"
    advice = "try fewer mines" + (", a larger field or another grade" if grade else "")
    raise TooHard(f"found no {kind} board of {grid} with {counted(mines, 'mine')}; {advice}")
