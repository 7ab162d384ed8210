"""Puzzles near a given difficulty: from one number, to deep proofs on a large field."""

import random
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.coach.explanation.knowledge import Rule
from mineswooper.coach.puzzles.clearings import clearing_of
from mineswooper.coach.puzzles.patterns import for_pattern, puzzle_of
from mineswooper.coach.puzzles.puzzle import Puzzle
from mineswooper.coach.puzzles.scenes import FIELD, Illustration, fresh_board, scenes_of
from mineswooper.support.cancellation import check_stop

MIDDLE, LARGE = Grid(12, 9), Grid(16, 12)
LONGEST_PROOF = 24
_ABOVE_ONE_NUMBER, _ABOVE_ONE_CLEARING = 920, 1200
_SHARE_OF_CLEARINGS = _SHARE_THAT_MAY_COUNT = 0.25
_NEAR, _FURTHER_EACH_TRY = 50, 3


class _Boards(NamedTuple):
    """The boards on which puzzles of up to some difficulty are common."""

    up_to: float
    grid: Grid
    mines: int
    grade: str


_BOARDS = (
    _Boards(1100, FIELD, 12, "medium"),
    _Boards(1350, MIDDLE, 23, "medium"),
    _Boards(1600, LARGE, 44, "hard"),
    _Boards(1900, MIDDLE, 25, "evil"),
    _Boards(float("inf"), LARGE, 46, "evil"),
)


def mixed(difficulty: float, chance: random.Random) -> Puzzle:
    """Return a puzzle on any pattern. Now and then it takes several moves."""
    is_long = difficulty > _ABOVE_ONE_CLEARING and chance.random() < _SHARE_OF_CLEARINGS
    return (rated_clearing if is_long else rated)(difficulty, chance)


def rated(difficulty: float, chance: random.Random) -> Puzzle:
    if difficulty < _ABOVE_ONE_NUMBER:
        names = (chance.choice(("all mines", "all safe")) for _ in count())
        return _nearest(difficulty, (for_pattern(name, chance) for name in names))
    may_count = chance.random() < _SHARE_THAT_MAY_COUNT  # Or counts would crowd out the rest.
    scenes = (s for s in _scenes(difficulty, chance) if may_count or s.lesson.pattern != "counting")
    return _nearest(difficulty, map(puzzle_of, scenes))


def rated_clearing(difficulty: float, chance: random.Random) -> Puzzle:
    clearings = filter(None, map(clearing_of, _scenes(difficulty, chance)))
    return _nearest(difficulty, clearings, haste=10)


def rated_pattern(name: str, difficulty: float, chance: random.Random) -> Puzzle:
    """Return a puzzle on a pattern. For a stronger player it is hidden in a larger field."""
    grid = _boards_for(difficulty).grid
    return _nearest(difficulty, (for_pattern(name, chance, grid) for _ in count()), most=2)


def _boards_for(difficulty: float) -> _Boards:
    return next(each for each in _BOARDS if difficulty <= each.up_to)


def _scenes(difficulty: float, chance: random.Random) -> Iterator[Illustration]:
    _, grid, mines, grade = _boards_for(difficulty)
    while True:
        for scene in scenes_of(fresh_board(grid, mines, chance, grade)):
            check_stop()
            steps, proof = scene.lesson.steps, scene.lesson.proof
            if proof and proof[-1].rule is not Rule.TOO_LONG and len(steps) <= LONGEST_PROOF:
                yield scene


def _nearest(
    difficulty: float, puzzles: Iterable[Puzzle], *, haste: int = 1, most: int = 100
) -> Puzzle:
    """Return the nearest puzzle so far, as soon as it is near enough. That limit grows each try."""

    def gap(puzzle: Puzzle) -> float:
        return abs((puzzle.difficulty or 0) - difficulty)

    best = next(puzzles := iter(puzzles))
    for tries in range(1, most // haste):
        if gap(best) <= _NEAR + _FURTHER_EACH_TRY * haste * tries:
            break
        best = min(best, next(puzzles), key=gap)
    return best
