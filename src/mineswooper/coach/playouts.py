"""Playing a position out with a bot, and describing the results for the model of the win chance."""

import zlib
from math import log, log1p

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.coach.kernel import FuturesKernel
from mineswooper.solver.analysis import Analysis
from mineswooper.solver.best_move import SAFEST, Tactics, first_probe
from mineswooper.solver.compiled import IS_COMPILED
from mineswooper.solver.workspace import kernel_for

# A playout's time goes with the patches that it has to open, and this many take about 3 ms.
_PATCHES_PLAYED = 10_000 if IS_COMPILED else 200
_FEWEST, _MOST = (4, 64) if IS_COMPILED else (1, 4)
MOST_OPEN_WHEN_EARLY = 2
_MORE_WHEN_EARLY, _MORE_AT_THE_START = 8, 20
"""The first positions of a game come up again and again, so their errors would never cancel out."""
_NEARLY = 1e-3


def without_marks(position: Position) -> bytes:
    return position.shown.replace(bytes([MARKED]), bytes([COVERED]))


def play_out(position: Position, tactics: Tactics, count: int, seed: int) -> NDArray[np.float64]:
    """Return a row for each game: its chance of surviving all its guesses, and their number."""
    grid, promised = position.grid, []
    if position.nothing_is_open and position.first_probe != "any":
        promised = [first_probe(grid, position.first_probe)]
        promised += grid.neighbours(promised[0]) if position.first_probe == "opening" else []
        promised = promised[: grid.area - position.total_or_negative]
    kernel, total = kernel_for(FuturesKernel, grid), position.total_or_negative
    games = kernel.play_out(grid.links, position.shown, total, promised, tactics, count, seed)
    return np.array(games, np.float64)


def features_of(analysis: Analysis, salt: int = 0) -> list[float] | None:
    """Play a position out with the quickest bot, and return what the model is given.

    The first feature is the log odds of that bot's wins. The same position gives the same
    features, unless `salt` differs. It is None if the position is too tangled to play out.
    """
    position, grid = analysis.position, analysis.position.grid
    chances = analysis.probabilities.ravel()
    is_open, is_doubtful = np.isnan(chances), (chances > 0) & (chances < 1)
    doubtful, safe = int(is_doubtful.sum()), int((chances == 0).sum())
    count = min(max(_PATCHES_PLAYED // (doubtful + safe + grid.area // 8 + 1), _FEWEST), _MOST)
    if (opened := is_open.sum()) <= MOST_OPEN_WHEN_EARLY:
        count *= _MORE_WHEN_EARLY if opened else _MORE_AT_THE_START
    seed = zlib.crc32(without_marks(position), salt)
    games = play_out(position, SAFEST, count, seed)
    if not len(games):
        return None
    survivals, guesses = games.T
    wins = min(max(float(survivals.mean()), _NEARLY), 1 - _NEARLY)
    in_sea = is_doubtful & (grid.count_neighbours(is_open.view(np.uint8)) == 0)
    neighbours = grid.count_neighbours(np.ones(grid.area, np.uint8))[in_sea]
    risks = chances[is_doubtful] if doubtful else np.zeros(1)
    return [
        log(wins / (1 - wins)),
        wins,
        float(np.log(survivals + _NEARLY).mean()),
        float(survivals.std()),
        float((guesses == 0).mean()),
        log1p(guesses.mean()),
        len(games) ** -0.5,
        log1p(doubtful),
        log1p(safe),
        log1p(len(neighbours)),
        log1p((neighbours <= 3).sum()),
        log1p(((neighbours > 3) & (neighbours <= 5)).sum()),
        log1p((np.abs(risks - 0.5) < 1e-9).sum()),
        float(risks.mean()),
        0.0 if safe else float(risks.min()),
        position.total_or_negative / grid.area,
        log(grid.area),
        float(grid.shape == "hex"),
        float(grid.wrap),
    ]
