"""A game's pace: how many safe patches were open at each time, for a friend to race against.

It names no patch, so it gives nothing of the board away.
"""

from bisect import bisect_right
from typing import NamedTuple

from mineswooper.game.game import Game, at_start

_MOST_POINTS = 24


class Pace(NamedTuple):
    points: tuple[tuple[int, int], ...]
    """A time in milliseconds, and how many safe patches were open by then. The last is the end."""
    assisted: bool = False

    @property
    def ms(self) -> int:
        return self.points[-1][0]

    def opened_at(self, ms: int) -> float:
        index = bisect_right(self.points, ms, key=lambda point: point[0])
        if index == len(self.points):
            return self.points[-1][1]
        (then, had), (next_ms, has) = ((0, 0), *self.points)[index : index + 2]
        return had + (has - had) * (ms - then) / (next_ms - then)


def safe_patches(game: Game) -> int:
    return game.grid.area - game.start.mines


def opened_in(game: Game) -> int:
    return safe_patches(game) - game.matrix.remaining


def pace_of(game: Game) -> Pace:
    again, points = at_start(game), []
    for move in game.line:
        again.play(move)
        points.append((move.ms, opened_in(again)))
    stride = -(-len(points) // _MOST_POINTS)
    return Pace(tuple(points[::-stride][::-1]), game.assisted)
