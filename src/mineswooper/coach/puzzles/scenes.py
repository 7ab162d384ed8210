"""Generates small positions for puzzles.

In each, all that a single number proves is already opened or marked.
"""

import random
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.coach.explanation.lessons import Lesson, way_on
from mineswooper.deal.boards import generate
from mineswooper.deal.start import Start
from mineswooper.formats.record import game_showing
from mineswooper.game.game import Game
from mineswooper.solver.analysis import analyze
from mineswooper.support.cancellation import check_stop

FIELD = Grid(9, 7)
_DENSITY, _MINES_FOR_A_GUESS = 0.19, 18
_DENSITY_AROUND_A_CORNER, _DENSITY_BEYOND = 0.35, 0.1
GRADE_THAT_NEEDS = {"chain": "hard", "counting": "hard", "supposition": "evil"}
Plane = NDArray[np.bool_]


class Illustration(NamedTuple):
    position: Position
    layout: bytes
    lesson: Lesson

    def game(self) -> Game:
        game = game_showing(self.position, self.layout)
        assert game is not None
        return game


def played_scenes(
    chance: random.Random, pattern: str = "", grid: Grid = FIELD
) -> Iterator[Illustration]:
    """Yield puzzle positions without end, by playing new no-guess boards of a difficulty that is
    likely to need the pattern.
    """
    mines = max(round(_DENSITY * grid.area), round(_DENSITY * FIELD.area))
    while True:
        check_stop()
        yield from scenes_of(fresh_board(grid, mines, chance, GRADE_THAT_NEEDS.get(pattern)))


def fresh_board(grid: Grid, mines: int, chance: random.Random, grade: str | None = None) -> Start:
    start = chance.randrange(grid.height), chance.randrange(grid.width)
    seed = chance.getrandbits(60)
    size = grid.width, grid.height, mines
    return generate(*size, start, grade=grade, seed=seed, shape=grid.shape, wrap=grid.wrap).dealt


def scenes_of(board: Start) -> Iterator[Illustration]:
    """Play a board by its easiest proofs, and yield each position in which no single number proves
    a patch safe.
    """
    grid, layout = board.grid, board.layout or b""
    is_open = np.arange(grid.area) == board.first_patch
    while True:
        position = exhausted(grid, layout, is_open)
        if is_open.sum() == grid.area - board.mines or not (lesson := way_on(analyze(position))):
            return
        yield Illustration(position, layout, lesson)
        if not lesson.safe:
            return
        is_open[[grid.patch_at(*patch) for patch in lesson.steps[-1].safe]] = True


def guess_scenes(
    chance: random.Random, promising: Callable[[NDArray[np.float64]], bool]
) -> Iterator[Illustration]:
    """Yield positions that need a guess, without end.

    Ranking guesses is slow, so `promising` first filters the positions by their odds.
    """
    while True:
        check_stop()
        first, seed = chance.randrange(FIELD.area), chance.getrandbits(60)
        board = Start.new(FIELD.width, FIELD.height, _MINES_FOR_A_GUESS, deal="opening", seed=seed)
        layout, is_open = board.lay_mines(first), np.arange(FIELD.area) == first
        while True:
            analysis = analyze(exhausted(FIELD, layout, is_open))
            chances = analysis.probabilities.ravel()
            if not (chances == 0).any():
                break
            is_open |= chances == 0
        under_way = FIELD.area // 4 <= is_open.sum() < FIELD.area - board.mines
        if under_way and promising(chances) and (lesson := way_on(analysis)):
            yield Illustration(analysis.position, layout, lesson)


def corner_scenes(numbers: tuple[int, ...], chance: random.Random) -> Iterator[Illustration]:
    """Yield positions, without end, in which an open 3x3 block has these three numbers around one
    corner.

    The block is kept off the field's edges, which would offer an easier 1-1.
    """
    dice = np.random.RandomState(chance.getrandbits(32))
    while True:
        check_stop()
        row, col = dice.randint(2, FIELD.height - 2), dice.randint(2, FIELD.width - 2)
        density = np.full((FIELD.height, FIELD.width), _DENSITY_BEYOND)
        density[row - 2 : row + 3, col - 2 : col + 3] = _DENSITY_AROUND_A_CORNER
        density[row - 1 : row + 2, col - 1 : col + 2] = 0
        mined = dice.random_sample(density.shape) < density
        counts = FIELD.count_neighbours(mined.view(np.uint8)).reshape(mined.shape)
        if (counts[row + 1, col], counts[row + 1, col + 1], counts[row, col + 1]) == numbers:
            mined, is_open = turned(chance, mined, density == 0)
            position = exhausted(FIELD, mined.tobytes(), is_open.ravel())
            if lesson := way_on(analyze(position)):
                yield Illustration(position, mined.tobytes(), lesson)


def turned(chance: random.Random, *planes: NDArray[Any]) -> list[NDArray[Any]]:
    down, across = chance.choice((1, -1)), chance.choice((1, -1))
    return [plane[::down, ::across].copy() for plane in planes]


def exhausted(grid: Grid, layout: bytes, is_open: Plane) -> Position:
    """Return the position after opening every patch that a single number proves safe, and marking
    every one so proved a mine. `is_open` is updated in place.
    """

    def count(plane: Plane) -> NDArray[np.uint8]:
        return grid.count_neighbours(plane.view(np.uint8))

    numbers = grid.count_neighbours(np.frombuffer(layout, np.uint8))
    while True:
        marked = ~is_open & (count(is_open & (count(~is_open) == numbers)) > 0)
        safe = ~is_open & ~marked & (count(is_open & (count(marked) == numbers)) > 0)
        if not safe.any():
            shown = np.where(is_open, numbers, np.where(marked, MARKED, COVERED))
            return Position(grid, shown.astype(np.uint8).tobytes(), layout.count(1))
        is_open |= safe
