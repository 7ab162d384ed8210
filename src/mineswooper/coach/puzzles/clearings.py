"""Puzzles of several moves: clear a corner, or finish a field, without a guess."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED
from mineswooper.coach.explanation.lessons import Lesson, way_on
from mineswooper.coach.explanation.steps import highlight
from mineswooper.coach.puzzles.difficulty import difficulty_of, difficulty_of_all
from mineswooper.coach.puzzles.puzzle import Puzzle, Ruling
from mineswooper.coach.puzzles.scenes import FIELD, Illustration, fresh_board
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Game, Kind, Move
from mineswooper.messages import _
from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.solver.analysis import analyze

CLEARING, NO_FLAGS = "clearing", "no flags"
_FEWEST_SAFE, _MOST_SAFE = 3, 10
_SIDE_OF_A_CORNER = 5
_MINES_WITH_NO_FLAGS = 12


@dataclass
class Clearing(Puzzle):
    """Each probe must be proved, until no safe patch is left in an area."""

    subject: str | None = CLEARING
    area: tuple[int, ...] = ()
    """Empty for the whole field."""

    @property
    def left(self) -> list[int]:
        game = self.game
        shown, layout = game.position.shown, game.layout or b""
        patches = self.area or range(game.grid.area)
        return [patch for patch in patches if shown[patch] >= COVERED and not layout[patch]]

    @property
    def pointers(self) -> list[Highlight]:
        return highlight(Sign.AREA, self.area) if self.area else []

    def way_on(self) -> Lesson | None:
        return way_on(analyze(self.game.position), preferred=self.area)

    def take(self, move: Move) -> Ruling | None:
        if self.subject == NO_FLAGS and move.kind is Kind.MARK:
            raise IllegalMove(_("play this one without flags"))
        ruling = super().take(move)
        if ruling is None or not ruling.is_right:
            return ruling
        return None if self.left else ruling._replace(words=_("You cleared it without a guess."))


def clearing_of(scene: Illustration) -> Clearing | None:
    """Ask for the rest of a scene's field, or else for the corner that its lesson is in.

    Return None unless that takes a few moves, each of which can be proved from there.
    """
    grid, task = scene.position.grid, _("Finish this board. Open only what is sure to be safe.")
    puzzle = Clearing(scene.game(), task, scene.lesson)
    if len(puzzle.left) > _MOST_SAFE:
        task = _("Clear the outlined corner. Open only what is sure to be safe.")
        puzzle = replace(puzzle, task=task, area=_corner_at(grid, *scene.lesson.patch))
    is_inside = grid.patch_at(*scene.lesson.patch) in puzzle.left
    if not (is_inside and _FEWEST_SAFE <= len(puzzle.left) <= _MOST_SAFE):
        return None
    trial = replace(puzzle, game=scene.game())
    difficulties = list(_played_out(trial))
    if trial.left or len(difficulties) < 2:
        return None
    return replace(puzzle, difficulty=difficulty_of_all(difficulties))


def without_flags(chance: random.Random) -> Clearing:
    """Return the end of an easy game, in which the mines must be kept in mind."""
    task = _("Finish this board without flags. Open only what is sure to be safe.")
    while True:
        board = fresh_board(FIELD, _MINES_WITH_NO_FLAGS, chance, "easy")
        puzzle = Clearing(Game(board), task, None, NO_FLAGS)
        puzzle.game.play(Move(0, Kind.PROBE, board.first_patch or 0))
        while len(puzzle.left) > _MOST_SAFE:
            safe = min(analyze(puzzle.game.position).safe)
            puzzle.game.play(Move(0, Kind.PROBE, FIELD.patch_at(*safe)))
        if len(puzzle.left) > _FEWEST_SAFE:
            return replace(puzzle, lesson=puzzle.way_on())


def _corner_at(grid: Grid, row: int, col: int) -> tuple[int, ...]:
    rows, cols = (
        range(_SIDE_OF_A_CORNER) if 2 * at < side else range(side - _SIDE_OF_A_CORNER, side)
        for at, side in ((row, grid.height), (col, grid.width))
    )
    return tuple(grid.patch_at(row, col) for row in rows for col in cols)


def _played_out(puzzle: Clearing) -> Iterator[int]:
    """Play a puzzle by its easiest proofs for as long as they stay in it, and rate each."""
    game = puzzle.game
    while puzzle.left and (lesson := puzzle.way_on()):
        if not lesson.safe or game.grid.patch_at(*lesson.patch) not in puzzle.left:
            return
        yield difficulty_of(game.position, lesson)
        for mine in sorted({patch for each in lesson.proof for patch in each.mines}):
            if game.is_covered(mine):
                game.play(Move(0, Kind.MARK, mine))
        for patch in sorted(lesson.proof[-1].safe):
            if patch in puzzle.left:
                game.play(Move(0, Kind.PROBE, patch))
