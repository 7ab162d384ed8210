"""The openings and lone numbers (those in no opening) of a board whose mines are known, for
counting and planning clicks.
"""

from collections.abc import Iterable

import numpy as np

from mineswooper.board.bbbv import Bbbv
from mineswooper.board.grid import Grid
from mineswooper.game.game import Kind
from mineswooper.game.gestures import Click


class Terrain:
    def __init__(self, grid: Grid, layout: bytes) -> None:
        self.grid, self.mined, self.around = grid, layout, grid.every_neighbour
        board = Bbbv(grid, layout)
        self.numbers: list[int] = board.numbers.tolist()
        self.lone: list[bool] = board.lone.tolist()
        self.openings: list[list[int]] = []
        """For each opening, its blanks and the numbers around them.

        Each list begins with a blank.
        """
        self.openings_at: list[tuple[int, ...]] = [()] * grid.area
        for patch in np.flatnonzero(board.blank).tolist():
            if not self.openings_at[patch]:
                self._add_opening(patch)

    def by_columns(self) -> list[int]:
        return list(np.arange(self.grid.area).reshape(-1, self.grid.width).T.ravel().tolist())

    def clicks_with(self, chords: Iterable[int]) -> list[Click]:
        """Return a list of clicks that clears the board, chording each number in `chords` as soon
        as it is open.
        """
        waiting, clicks, done = set(chords), list[Click](), bytearray(self.grid.area)
        columns = self.by_columns()
        firsts = [p for p in columns if p in waiting]
        firsts += [p for p in columns if self.lone[p] or not (self.numbers[p] or self.mined[p])]
        for first in firsts:
            if done[first]:
                continue
            clicks.append(Click(Kind.PROBE, first))
            opened = self._open([first], done)
            while opened:
                if (patch := opened.pop()) in waiting and not all(
                    done[near] or self.mined[near] for near in self.around[patch]
                ):
                    for mine in (p for p in self.around[patch] if self.mined[p] and not done[p]):
                        done[mine] = 1
                        clicks.append(Click(Kind.MARK, mine))
                    clicks.append(Click(Kind.CHORD, patch))
                    opened += self._open(self.around[patch], done)
        return clicks

    def _open(self, patches: Iterable[int], done: bytearray) -> list[int]:
        opened = []
        for patch in (each for each in patches if not done[each]):
            is_blank = not self.numbers[patch]
            for each in self.openings[self.openings_at[patch][0]] if is_blank else [patch]:
                if not done[each]:
                    done[each] = 1
                    opened.append(each)
        return opened

    def _add_opening(self, blank: int) -> None:
        number, members, openings_at = len(self.openings), [blank], self.openings_at
        openings_at[blank] = (number,)
        for patch in members:
            for near in () if self.numbers[patch] else self.around[patch]:
                if number not in openings_at[near]:
                    openings_at[near] += (number,)
                    members.append(near)
        self.openings.append(members)
