"""Builds no-guess boards at any mine density, by growing the safe region outward from the first
probe.

Each step makes the undecided neighbours of a safe patch all safe or all mined, so that its one
number proves them. Along a wall that is one patch at a time, so any pattern can arise. The region
grows where safe patches are sparsest, and patches that it never reaches are mined.
"""

from heapq import heappop, heappush

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.deal.chance import random_words
from mineswooper.support.cancellation import check_stop

_UNSET, _SAFE, _MINED = 2, 0, 1
_FARTHEST_FELT = 12
_STALE = 0.15


def grown(grid: Grid, mines: int, spared: list[int], seed: int, boldness: float) -> bytes | None:
    """Return a layout grown from the safe patches in `spared`, or None if mines enclose the safe
    region before it is large enough.

    A higher `boldness`, from 0 to 1, makes each step likelier to add safe patches than mines.
    """
    return _Growth(grid, mines, seed, boldness).run(spared)


class _Growth:
    def __init__(self, grid: Grid, mines: int, seed: int, boldness: float) -> None:
        self._grid, self._around = grid, grid.every_neighbour
        self._state = bytearray([_UNSET]) * grid.area
        self._left = {_SAFE: grid.area - mines, _MINED: mines}
        share = 1 - mines / grid.area
        self._lean = max(share, 0.35) + (1 - max(share, 0.35)) * boldness
        self._dice = iter((random_words(seed, 2 * grid.area + 1) / 2.0**64).tolist())
        self._reach = reach = min(round(2 / share), _FARTHEST_FELT)
        steps = np.arange(-reach, reach + 1)
        self._felt = (1 - np.hypot(steps, steps[:, None]) / (reach + 1)).clip(0)
        self._crowd = np.zeros((grid.height + 2 * reach, grid.width + 2 * reach))
        # A patch near an edge has fewer patches in reach, so it is allowed a smaller crowd.
        down, across = (
            np.convolve(np.ones(side), self._felt[reach], "full")
            for side in (grid.height, grid.width)
        )
        self._room = np.outer(down, across) * share / 4
        self._open: list[tuple[float, int]] = []

    def run(self, spared: list[int]) -> bytes | None:
        if len(spared) > self._left[_SAFE]:
            return None
        self._set(spared, _SAFE)
        while self._left[_SAFE] and self._open:
            check_stop()
            was, patch = heappop(self._open)
            if not self._past(patch):
                continue
            if (now := self._crowding(patch)) > was + _STALE or self._decide_near(patch):
                heappush(self._open, (now, patch))
        return (
            None
            if self._left[_SAFE]
            else bytes(self._state).replace(bytes([_UNSET]), bytes([_MINED]))
        )

    def _decide_near(self, patch: int) -> bool:
        """Take the smallest set of undecided neighbours of `patch` or of a safe patch beside it,
        and make them all safe or all mined. Return whether that was possible.
        """
        state, left = self._state, self._left
        near = [p for p in (patch, *self._around[patch]) if state[p] == _SAFE]
        steps = sorted(filter(None, map(self._past, near)), key=len)
        step = steps[0]
        is_last_way = all(set(other) <= set(step) for other in steps)
        can_open, can_mine = len(step) <= left[_SAFE], len(step) <= left[_MINED]
        if can_open and (
            is_last_way or not can_mine or next(self._dice) < self._lean ** len(step) ** 0.5
        ):
            self._set(step, _SAFE)
        elif can_mine:
            self._set(step, _MINED)
        return can_open or can_mine

    def _past(self, patch: int) -> list[int]:
        state = self._state
        return [near for near in self._around[patch] if state[near] == _UNSET]

    def _set(self, patches: list[int], value: int) -> None:
        self._left[value] -= len(patches)
        for patch in patches:
            self._state[patch] = value
        if value == _SAFE:
            row, col = self._grid.row_col(patches[len(patches) // 2])
            side = len(self._felt)
            self._crowd[row : row + side, col : col + side] += len(patches) * self._felt
            for patch in patches:
                heappush(self._open, (self._crowding(patch) + next(self._dice) * _STALE, patch))

    def _crowding(self, patch: int) -> float:
        row, col = self._grid.row_col(patch)
        at = row + self._reach, col + self._reach
        return float(self._crowd.item(at) / self._room.item(at))
