"""The chance of a mine under every covered patch."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import RowCol
from mineswooper.board.position import MARKED, Position
from mineswooper.pictures.odds import odds_codes, thinned
from mineswooper.pictures.sheet import Sheet
from mineswooper.pictures.svg import svg
from mineswooper.solver import contradiction
from mineswooper.solver.kernel import (
    ASSUMED_DENSITY,
    CLUES_AT_ODDS,
    ESTIMATED,
    EXACT,
    SHOWS_MINE,
    WRONG_TOTAL,
)
from mineswooper.solver.kernel_call import solve
from mineswooper.solver.workspace import WORK_LIMIT
from mineswooper.support.arguments import wrong_type

_LARGEST_LIMIT = 2**62


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    position: Position
    probabilities: NDArray[np.float64]
    """By row and column. NaN for an open patch, and 0 or 1 only where that is proved."""
    exact: bool
    """False where the work limit forced an estimate, or the total is unknown."""

    @cached_property
    def safe(self) -> frozenset[RowCol]:
        """The covered patches that no layout mines."""
        return self._patches_at(0)

    @cached_property
    def mines(self) -> frozenset[RowCol]:
        """The covered patches that every layout mines."""
        return self._patches_at(1)

    @cached_property
    def in_sight(self) -> NDArray[np.float64]:
        """A chance a patch, with NaN also for those that are doubtful, or past a picture's edge."""
        chances = self.probabilities.ravel()
        if unread := self.position.unread:
            chances = chances.copy()
            chances[list(unread)] = np.nan
        return chances

    def _patches_at(self, chance: int) -> frozenset[RowCol]:
        rows, cols = np.divmod(np.flatnonzero(self.in_sight == chance), self.position.width)
        return frozenset(zip(rows.tolist(), cols.tolist(), strict=True))

    def __repr__(self) -> str:
        kind = "exact" if self.exact else "estimated"
        return f"<Analysis, {kind}: {len(self.safe)} safe, {len(self.mines)} mined>"

    def _repr_svg_(self) -> str:
        return svg(odds_sheet(self))


def odds_sheet(analysis: Analysis) -> Sheet:
    position, caption = analysis.position, "Chance of a mine, in percent"
    if position.mines is None:
        caption += f"; ~ assumes that {ASSUMED_DENSITY:.0%} of all patches are mined"
    elif not analysis.exact:
        caption += "; ~ is an estimate"
    odds = odds_codes(analysis.in_sight, exact=analysis.exact)
    return position.grid.sheet(bytes(map(max, position.shown, odds)), caption)


def thinned_odds(analysis: Analysis) -> tuple[bytes, int]:
    """Return a code a patch, with few figures in the interior; and the interior's code."""
    codes = odds_codes(analysis.probabilities, exact=analysis.exact)
    codes, interior = thinned(codes, analysis.position.grid.count_neighbours)
    in_sight = bytearray(codes)
    for patch in analysis.position.unread:
        in_sight[patch] = 0
    return bytes(in_sight), interior


def analyze(
    position: Position, trust_marks: bool = False, work_limit: int = WORK_LIMIT
) -> Analysis:
    """Find the chance of a mine under each covered patch, over all the layouts that fit.

    Marks count as covered unless trusted. Raises `Contradiction` if no layout fits.
    """
    if not isinstance(position, Position):
        raise wrong_type("a Position", position)
    seen = position
    if trust_marks:
        seen = replace(position, shown=position.shown.replace(bytes([MARKED]), bytes([SHOWS_MINE])))
    grid = position.grid
    work_limit = min(max(work_limit, 0), _LARGEST_LIMIT)
    outcome, chances, conflict = solve(grid, seen.shown, position.total_or_negative, work_limit)
    if outcome == CLUES_AT_ODDS:
        raise contradiction.clues_at_odds(seen, conflict)
    if outcome == WRONG_TOTAL:
        raise contradiction.wrong_total(seen)
    if position.mines is None:
        outcome = ESTIMATED
    elif outcome == ESTIMATED:
        _fit_total(chances, position.mines)
    return Analysis(position, chances.reshape(grid.height, grid.width), outcome == EXACT)


def _fit_total(chances: NDArray[np.float64], mines: int) -> None:
    """Scale the odds of the uncertain patches, so that an estimate adds up to the total too."""
    uncertain = (chances > 0) & (chances < 1)
    wanted = mines - np.count_nonzero(chances == 1)
    values = chances[uncertain]
    for _ in range(30):
        gap = wanted - values.sum()
        if abs(gap) < 1e-9:
            break
        factor = np.exp(np.clip(gap / ((values * (1 - values)).sum() + 1e-12), -1, 1))
        values = np.clip(values * factor / (1 - values + values * factor), 1e-12, 1 - 1e-12)
    chances[uncertain] = values
