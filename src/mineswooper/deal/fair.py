"""The fair deal: when no patch can be proved safe, the mines are moved so that a guess succeeds, if
any layout allows it.
"""

from collections.abc import Collection

import numpy as np

from mineswooper.board.position import COVERED, Position
from mineswooper.deal.kernel import DrawKernel
from mineswooper.solver.analysis import analyze
from mineswooper.solver.kernel import ESTIMATED, EXACT, SHOWS_MINE, SHOWS_NOTHING
from mineswooper.solver.workspace import WORK_LIMIT, kernel_for


def redraw(
    position: Position, layout: bytes, guessed: Collection[int], seed: int
) -> tuple[int, ...]:
    """Draw a new layout in which the `guessed` patches are safe, and return the patches that gain
    or lose a mine. The result is empty if some patch was provably safe, or no such layout is found.

    A guess that is already safe needs no new draw: the layout is then uniform among those in which
    it is safe.
    """
    if (analyze(position).probabilities == 0).any():
        return ()
    grid = position.grid
    old, shown = np.frombuffer(layout, np.uint8), np.frombuffer(position.shown, np.uint8)
    distance = np.maximum(*grid.apart(min(guessed), np.arange(grid.area)))
    reach = max(grid.width, grid.height)
    while reach:
        # Where the whole field is too tangled to count, the mines further off stay put.
        stays = (distance > reach) & (shown >= COVERED)
        signs = np.where(stays, np.where(old, SHOWS_MINE, SHOWS_NOTHING), shown).astype(np.uint8)
        signs[list(guessed)] = SHOWS_NOTHING
        kernel = kernel_for(DrawKernel, grid)
        outcome, new = kernel.draw(grid.links, signs.tobytes(), layout.count(1), seed, WORK_LIMIT)
        if outcome == EXACT:
            return tuple(np.flatnonzero(np.frombuffer(new, np.uint8) != old).tolist())
        if outcome != ESTIMATED:
            break
        reach //= 2
    return ()
