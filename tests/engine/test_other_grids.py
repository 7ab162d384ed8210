import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.deal.start import Start
from mineswooper.engine.rules import CLASSIC
from mineswooper.game.game import Game, Kind, Move


class Torus(Grid):
    def neighbours(self, patch):
        row, col = self.row_col(patch)
        steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
        return [self.patch_at((row + d) % self.height, (col + r) % self.width) for d, r in steps]

    def count_neighbours(self, plane):
        return np.array([plane[self.neighbours(p)].sum() for p in range(self.area)], np.uint8)


def test_the_engine_takes_adjacency_only_from_the_grid():
    game = Game(Start(Torus(5, 5), CLASSIC, 1, layout=b"\1" + bytes(24)))
    game.play(Move(0, Kind.PROBE, 12))
    assert str(game.position).split()[1:] == ["F1001", "11001", "00000", "00000", "11001"]
