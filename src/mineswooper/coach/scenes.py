"""Positions for puzzles, all of one size. What single numbers prove is opened and marked."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.coach.explaining.lessons import Lesson, way_on
from mineswooper.deal.boards import generate
from mineswooper.deal.start import Start
from mineswooper.solver.analysis import analyze
from mineswooper.support.stopping import check_stop

FIELD = Grid(9, 7)
_MINES = 12
_DENSITY_BEYOND_A_CORNER = 0.3
Plane = NDArray[np.bool_]


class Scene(NamedTuple):
    position: Position
    layout: bytes
    lesson: Lesson


def played_scenes(
    chance: random.Random, *, hard: bool = False, guessing: bool = False
) -> Iterator[Scene]:
    """Play fresh boards for ever."""
    while True:
        yield from scenes_of(
            fresh_board(FIELD, _MINES, chance, hard=hard, guessing=guessing), guessing=guessing
        )


def fresh_board(
    grid: Grid, mines: int, chance: random.Random, *, hard: bool = False, guessing: bool = False
) -> Start:
    start = chance.randrange(grid.height), chance.randrange(grid.width)
    grade, seed = "hard" if hard else None, chance.getrandbits(60)
    return generate(grid.width, grid.height, mines, start, not guessing, grade, seed).dealt


def scenes_of(board: Start, *, guessing: bool = False) -> Iterator[Scene]:
    """Yield each position at which single numbers give out, on the easiest way through a board."""
    grid, layout = board.grid, board.layout or b""
    is_open = np.arange(grid.area) == board.first_patch
    while True:
        position = _exhausted(grid, layout, is_open)
        if is_open.sum() == grid.area - board.mines:
            return
        analysis = analyze(position)
        is_safe = analysis.probabilities.ravel() == 0
        if is_safe.any() and guessing:
            is_open |= is_safe
            continue
        too_early = guessing and is_open.sum() < grid.area // 4
        lesson = None if too_early else way_on(analysis)
        if lesson is not None:
            yield Scene(position, layout, lesson)
        if lesson is None or not lesson.safe:
            return
        is_open[[grid.patch_at(*patch) for patch in lesson.steps[-1].safe]] = True


def corner_scenes(numbers: tuple[int, ...], chance: random.Random) -> Iterator[Scene]:
    """Open a rectangle in a corner of the field, until these numbers stand at its inner corner."""
    dice = np.random.RandomState(chance.getrandbits(32))
    while True:
        check_stop()
        rows, cols = dice.randint(3, 5), dice.randint(3, 6)
        mined = dice.random_sample((FIELD.height, FIELD.width)) < _DENSITY_BEYOND_A_CORNER
        mined[:rows, :cols] = False
        counts = FIELD.count_neighbours(mined.view(np.uint8)).reshape(mined.shape)
        if (
            counts[rows - 1, cols - 2],
            counts[rows - 1, cols - 1],
            counts[rows - 2, cols - 1],
        ) == numbers:
            is_open = np.zeros_like(mined)
            is_open[:rows, :cols] = True
            mined, is_open = _turned(chance, mined, is_open)
            position = _exhausted(FIELD, mined.tobytes(), is_open.ravel())
            if lesson := way_on(analyze(position)):
                yield Scene(position, mined.tobytes(), lesson)


def cropped(
    position: Position, layout: bytes, lesson: Lesson, chance: random.Random
) -> Scene | None:
    """Cut out a proof as a field of its own, mirrored. Its numbers lose the mines cut off."""
    shape = position.height, position.width
    spots = np.array([lesson.patch, *(clue for step in lesson.steps for clue in step.clues)])
    planes = np.frombuffer(position.shown + layout, np.uint8).reshape(2, *shape)
    size = np.array([FIELD.height, FIELD.width])
    if (np.ptp(spots, axis=0) + 3 > size).any() and (size < shape).any():
        return None
    top, left = np.clip(
        (spots.min(0) + spots.max(0) + 1 - size) // 2, 0, np.maximum(shape - size, 0)
    )
    shown, mined = _turned(chance, *planes[:, top : top + FIELD.height, left : left + FIELD.width])
    grid = Grid(shown.shape[1], shown.shape[0])
    kept_mark = (shown == MARKED) & (mined == 1)
    signs = np.where(
        shown < COVERED, grid.count_neighbours(mined).reshape(shown.shape), COVERED + kept_mark
    )
    part = Position(grid, signs.astype(np.uint8).tobytes(), int(mined.sum()))
    found = way_on(analyze(part))
    return Scene(part, mined.tobytes(), found) if found and found.safe else None


def _turned(chance: random.Random, *planes: NDArray[Any]) -> list[NDArray[Any]]:
    down, across = chance.choice((1, -1)), chance.choice((1, -1))
    return [plane[::down, ::across].copy() for plane in planes]


def _exhausted(grid: Grid, layout: bytes, is_open: Plane) -> Position:
    """Open, in place, all that single numbers prove safe, and mark all that they prove mined."""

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
