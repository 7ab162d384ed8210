"""Choosing a move."""

import numpy as np

from mineswooper.errors import IllegalMove
from mineswooper.grid import RowCol
from mineswooper.position import Position
from mineswooper.solver.analysis import Analysis, analyze


def best_move(position: Position) -> RowCol:
    """Return a safe patch if there is one, and otherwise the guess that wins most."""
    move = best_given(analyze(position))
    if move is None:
        raise IllegalMove("every covered patch is a mine, so there is no move to make")
    return move


def best_given(analysis: Analysis) -> RowCol | None:
    chances = np.nan_to_num(analysis.probabilities, nan=1)
    return analysis.position.grid.row_col(int(chances.argmin())) if chances.min() < 1 else None
