"""Finds a mine layout that agrees with a position, so that play can continue from the position."""

from mineswooper.board.position import Position
from mineswooper.deal.chance import fresh_seed
from mineswooper.deal.kernel import DrawKernel, WalkKernel
from mineswooper.errors import TooHard
from mineswooper.messages import _
from mineswooper.solver.analysis import analyze
from mineswooper.solver.kernel import EXACT
from mineswooper.solver.workspace import WORK_LIMIT, kernel_for, largest_kernel

_FLIPS, _FLIPS_A_PATCH = 1_000_000, 200
_LONGER = 20


def layout_fitting(position: Position, seed: int | None = None) -> bytes:
    """Return a random layout that agrees with a position.

    It is drawn uniformly if the solver can count the layouts, and otherwise found by local search.
    """
    grid = position.grid
    asked = (
        grid.links,
        position.shown,
        position.total_or_negative,
        fresh_seed() if seed is None else seed,
    )
    if position.mines is not None:
        outcome, layout = kernel_for(DrawKernel, grid).draw(*asked, WORK_LIMIT)
        if outcome == EXACT:
            return layout
    walker = kernel_for(WalkKernel, grid)
    flips = _FLIPS + _FLIPS_A_PATCH * position.grid.area
    if layout := walker.walk(*asked, flips):
        return layout
    if analyze(position).exact:  # It raises, and names the cause, if no layout fits.
        return largest_kernel(DrawKernel, grid).draw(*asked, WORK_LIMIT)[1]
    if layout := walker.walk(*asked, _LONGER * _FLIPS + flips):
        return layout
    raise TooHard(
        _("found no mines that fit this position; 'mineswooper analyze' estimates its odds")
    )
