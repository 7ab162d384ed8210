"""ZiNi: the clicks of a player who always takes the chord that saves the most."""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

import numpy as np

from mineswooper.game.terrain import Terrain
from mineswooper.support.cancellation import check_stop

LARGEST_AREA = 256 * 256
LARGEST_AT_ONCE = 2500
"""Past this area, ZiNi is worked out only on request, since it would delay the result."""


class Zini(NamedTuple):
    clicks: int
    chords: list[int]


def zini(terrain: Terrain) -> Zini:
    return _Greedy(terrain).run()


class _Greedy:
    """Computes ZiNi by repeatedly taking the chord that saves the most clicks.

    Ties go to the leftmost column and then the top row, as in the standard measure.
    """

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, grid = terrain, terrain.grid
        self._done = bytearray(grid.area)
        lone = np.array(terrain.lone, np.uint8)
        solved = grid.count_neighbours(lone) + lone + list(map(len, terrain.openings_at))
        saving = (
            solved - terrain.numbers - 2 - 100 * np.frombuffer(terrain.mined, np.int8).astype(int)
        )
        self._saving: list[int] = saving.tolist()
        """For each number: the 3BV that a chord solves, less the clicks that it takes."""
        self._columns = terrain.by_columns()
        self._rank: list[int] = np.argsort(self._columns).tolist()
        self._best = [
            (-self._saving[p], self._rank[p], p) for p in np.flatnonzero(saving >= 0).tolist()
        ]
        heapify(self._best)

    def run(self) -> Zini:
        terrain, done, clicks, chords = self._terrain, self._done, 0, []
        unsolved = (
            p
            for p in self._columns
            if not done[p] and (terrain.lone[p] or not (terrain.numbers[p] or terrain.mined[p]))
        )
        while True:
            if (chord := self._best_chord()) is not None:
                check_stop()
                chords.append(chord)
                mines = [p for p in terrain.around[chord] if terrain.mined[p] and not done[p]]
                clicks += 2 - done[chord] + len(mines)
                for mine in mines:
                    done[mine] = 1
                    for near in terrain.around[mine]:
                        self._raise(near)
                for patch in (chord, *terrain.around[chord]):
                    self._open(patch)
            elif (single := next(unsolved, None)) is not None:
                clicks += 1
                self._open(single)
            else:
                return Zini(clicks, chords)

    def _best_chord(self) -> int | None:
        while self._best:
            worth, rank, patch = heappop(self._best)
            if self._saving[patch] == -worth:
                return patch
            if 0 <= self._saving[patch] < -worth:
                heappush(self._best, (-self._saving[patch], rank, patch))
        return None

    def _raise(self, patch: int) -> None:
        self._saving[patch] += 1
        if self._saving[patch] >= 0:
            heappush(self._best, (-self._saving[patch], self._rank[patch], patch))

    def _open(self, patch: int) -> None:
        terrain, done, saving = self._terrain, self._done, self._saving
        if done[patch]:
            return
        if not terrain.numbers[patch]:
            for member in terrain.openings[terrain.openings_at[patch][0]]:
                saving[member] -= done[member]  # One that opens now gains as much as it loses.
                done[member] = 1
        elif terrain.lone[patch]:
            done[patch] = 1
            for near in terrain.around[patch]:
                saving[near] -= 1
        else:
            done[patch] = 1
            self._raise(patch)
