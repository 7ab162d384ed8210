"""Choosing a move: a safe patch if there is one, and otherwise a guess."""

from typing import NamedTuple

import numpy as np

from mineswooper.board.grid import Grid, RowCol
from mineswooper.board.position import FirstProbe, Position
from mineswooper.errors import BadField, IllegalMove
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.solver.kernel import (
    AS_TOSS,
    BY_REGION,
    BY_SEARCH,
    SHOWS_MINE,
    GuessKernel,
)
from mineswooper.solver.weights import FITTED, Weights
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
    weights: Weights = FITTED


class Guess(NamedTuple):
    patch: int
    is_toss: bool = False
    """Whether no later number could spare its risk."""
    wins: float | None = None
    """After a search, the share of layouts that it wins. So is `rival_wins`."""
    rival_wins: float | None = None
    region: tuple[int, ...] = ()
    """The patches that were searched, if those are a walled-off part of the field."""


SAFEST = Tactics(0, False, 0)
EFFORTS = (SAFEST, Tactics(3, True, 2000), Tactics(4, True, 20_000))
USUAL_EFFORT = 1


def best_move(position: Position, effort: int = USUAL_EFFORT) -> RowCol:
    """Return a safe patch if there is one, and otherwise the guess that wins most.

    An effort of 0 takes the safest patch, and 2 thinks for longer than the usual 1.
    """
    move = best_given(analyze(position), tactics_for(effort))
    if move is None:
        raise IllegalMove("every covered cell is a mine, so there is no move to make")
    return move


def tactics_for(effort: int) -> Tactics:
    if effort not in range(len(EFFORTS)):
        raise BadField(f"the effort is from 0 to {len(EFFORTS) - 1}, not {quoted(effort)}")
    return EFFORTS[effort]


def best_given(analysis: Analysis, tactics: Tactics = EFFORTS[USUAL_EFFORT]) -> RowCol | None:
    patch, _ = _chosen(analysis, tactics)
    return None if patch is None else analysis.position.grid.row_col(patch)


def reasoned_guess(analysis: Analysis, rival: int) -> Guess | None:
    """Return the bot's guess at the usual effort, with the grounds for it and how the patch `rival`
    compares. It is for positions with no safe patch, and returns None if there is no move.
    """
    patch, kernel = _chosen(analysis, EFFORTS[USUAL_EFFORT])
    if patch is None or kernel is None:
        return None if patch is None else Guess(patch)
    way, is_toss, wins, rival_wins, searched = kernel.grounds(patch, rival)
    return Guess(
        patch,
        is_toss or way == AS_TOSS,
        wins if way in (BY_SEARCH, BY_REGION) else None,
        rival_wins if rival_wins >= 0 else None,
        tuple(searched) if way == BY_REGION else (),
    )


def _chosen(analysis: Analysis, tactics: Tactics) -> tuple[int | None, GuessKernel | None]:
    position, chances = analysis.position, np.nan_to_num(analysis.in_sight, nan=2)
    grid, patch = position.grid, int(chances.argmin())
    if chances[patch] >= 1:
        return None, None
    if position.nothing_is_open and chances.max() < 1:
        return first_probe(grid, position.first_probe), None
    can_search = analysis.exact and not position.unread and grid.area <= LARGEST_SEARCHED_AREA
    if chances[patch] == 0 or not can_search:
        return patch, None
    shown = np.where(chances == 1, SHOWS_MINE, np.frombuffer(position.shown, np.uint8))
    kernel = kernel_for(GuessKernel, grid)
    signs = shown.astype(np.uint8).tobytes()
    return kernel.guess(grid.links, signs, position.total_or_negative, tactics), kernel


def first_probe(grid: Grid, promise: FirstProbe) -> int:
    """Return the bot's first probe.

    It is a corner, which is the likeliest blank, unless the deal promises an opening: then a patch
    a little way in opens more. On a wrapped field it is the middle.
    """
    if grid.wrap:
        return grid.patch_at(grid.height // 2, grid.width // 2)  # All are alike; this shows best.
    if promise != "opening":
        return 0
    inset = 3 if min(grid.width, grid.height) > 12 else 2
    return grid.patch_at(min(inset, (grid.height - 1) // 2), min(inset, (grid.width - 1) // 2))
