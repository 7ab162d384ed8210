"""Random layouts that depend on nothing but their seed.

Python's and NumPy's generators may change between versions, and a seed must not, so the numbers
come from SplitMix64, which is a few lines of arithmetic.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mineswooper.board.grid import Grid

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SEED_LIMIT = 2**64


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(5))


def random_words(seed: int, count: int, skip: int = 0) -> NDArray[np.uint64]:
    """Return `count` 64-bit words of a seed's stream, after the first `skip`."""
    import numpy as np

    words = np.arange(skip + 1, skip + count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    words += np.uint64(seed % SEED_LIMIT)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        words = (words ^ (words >> np.uint64(shift))) * np.uint64(factor)
    return words


def deal_count(grid: Grid, mines: int, seed: int, spared: Sequence[int] = ()) -> bytes:
    """Return a layout with exactly `mines` mines, placed uniformly at random on the patches that
    are not in `spared`.
    """
    import numpy as np

    # Each patch draws a ticket, and the lowest are mined. SplitMix64 repeats no word, so no ties.
    allowed = np.delete(np.arange(grid.area), list(spared))
    tickets = random_words(seed, grid.area)[allowed]
    layout = np.zeros(grid.area, np.uint8)
    if mines:
        layout[allowed[np.argpartition(tickets, mines - 1)[:mines]]] = 1
    return layout.tobytes()


def deal_each(grid: Grid, odds: int, seed: int) -> bytes:
    """Mine each patch with one chance in `odds`, and deal again if none is safe."""
    skip = 0
    while True:
        layout: bytes = (random_words(seed, grid.area, skip) % odds == 0).tobytes()
        if 0 in layout:
            return layout
        skip += grid.area
