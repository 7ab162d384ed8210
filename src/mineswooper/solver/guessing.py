"""Choosing a move: a safe patch if there is one, and otherwise a guess."""

from typing import NamedTuple

import numpy as np

from mineswooper.board.grid import Grid, RowCol
from mineswooper.board.position import COVERED, FirstProbe, Position
from mineswooper.errors import BadField, IllegalMove
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.solver.kernel import SHOWS_MINE, GuessKernel
from mineswooper.solver.workspace import kernel_for
from mineswooper.support.words import quoted

# Each number that a guess might show costs a whole solve, which is too slow on a larger field.
LARGEST_SEARCHED_AREA = 40_000


class Tactics(NamedTuple):
    depth: int
    """How many guesses to look ahead, passing over dead patches."""
    minds_tosses: bool
    """Whether to take unavoidable coin tosses at once, and lean towards likely ones."""
    endgame_layouts: int
    """The most layouts for which the game tree is searched."""


SAFEST = Tactics(0, False, 0)
EFFORTS = (SAFEST, Tactics(3, True, 2000), Tactics(4, True, 20_000))
USUAL_EFFORT = 1


def best_move(position: Position, effort: int = USUAL_EFFORT) -> RowCol:
    """Return a safe patch if there is one, and otherwise the guess that wins most.

    An effort of 0 takes the safest patch, and 2 thinks for longer than the usual 1.
    """
    move = best_given(analyze(position), tactics_for(effort))
    if move is None:
        raise IllegalMove("every covered patch is a mine, so there is no move to make")
    return move


def tactics_for(effort: int) -> Tactics:
    if effort not in range(len(EFFORTS)):
        raise BadField(f"the effort is from 0 to {len(EFFORTS) - 1}, not {quoted(effort)}")
    return EFFORTS[effort]


def best_given(analysis: Analysis, tactics: Tactics = EFFORTS[USUAL_EFFORT]) -> RowCol | None:
    position, chances = analysis.position, np.nan_to_num(analysis.probabilities.ravel(), nan=2)
    grid, patch = position.grid, int(chances.argmin())
    if chances[patch] >= 1:
        return None
    if min(position.shown) >= COVERED and chances.max() < 1:
        patch = first_probe(grid, position.first_probe)
    elif chances[patch] > 0 and analysis.exact and grid.area <= LARGEST_SEARCHED_AREA:
        shown = np.where(chances == 1, SHOWS_MINE, np.frombuffer(position.shown, np.uint8))
        kernel = kernel_for(GuessKernel, grid.width, grid.height)
        patch = kernel.guess(
            grid.width,
            grid.height,
            shown.astype(np.uint8).tobytes(),
            position.total_or_negative,
            tactics,
        )
    return grid.row_col(patch)


def first_probe(grid: Grid, promise: FirstProbe) -> int:
    """A corner is the likeliest blank. Where a blank is promised, a few patches in opens more."""
    if promise != "opening":
        return 0
    inset = 3 if min(grid.width, grid.height) > 12 else 2
    return grid.patch_at(min(inset, (grid.height - 1) // 2), min(inset, (grid.width - 1) // 2))
