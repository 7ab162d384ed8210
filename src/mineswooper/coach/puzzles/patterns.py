"""Puzzles with a short proof: of a named pattern, or on a field of another shape."""

import random
from dataclasses import replace

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, MARKED
from mineswooper.coach.explanation.lessons import why
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.puzzles.difficulty import difficulty_of
from mineswooper.coach.puzzles.puzzle import Puzzle
from mineswooper.coach.puzzles.scenes import FIELD, Illustration, corner_scenes, played_scenes
from mineswooper.game.game import Kind
from mineswooper.messages import _
from mineswooper.solver.analysis import analyze

CHORDING = "chording"
_LONG = ("chain", "supposition", "counting")
_OTHER_FIELD = Grid(8, 6)


def puzzle_of(scene: Illustration) -> Puzzle:
    task, difficulty = (
        _("Open a cell that is sure to be safe."),
        difficulty_of(scene.position, scene.lesson),
    )
    return Puzzle(scene.game(), task, scene.lesson, scene.lesson.pattern, difficulty)


def for_pattern(
    name: str, chance: random.Random, grid: Grid = FIELD, *, subtracts: bool | None = None
) -> Puzzle:
    """Return a puzzle whose easiest safe move is a short use of the named pattern.

    For `all mines`, the task is to mark a mine.
    """
    if name in ("all mines", "all safe"):
        return _for_one_number(chance, grid, mined=name == "all mines")
    corner = PATTERNS[name].corner
    scenes = corner_scenes(corner, chance) if corner else played_scenes(chance, name, grid)
    longest = 7 if name in _LONG else 4

    def fits(scene: Illustration) -> bool:
        match = scene.lesson.match
        wanted = match and match.pattern.name == name and subtracts in (None, match.subtracts)
        return bool(wanted) and len(scene.lesson.steps) <= longest

    return puzzle_of(next(filter(fits, scenes)))


def for_form(form: str, chance: random.Random, *, easy: bool = False) -> Puzzle:
    """Return a puzzle with a short proof on a hexagonal or wrapped field.

    On a wrapped field, the proof crosses an edge.
    """
    grid = _OTHER_FIELD.in_form(form)
    scenes = played_scenes(chance, grid=grid)
    while True:
        puzzle = _for_one_number(chance, grid, mined=False) if easy else puzzle_of(next(scenes))
        assert puzzle.lesson is not None
        steps = puzzle.lesson.steps
        reaches = (
            max(abs(a - b) for a, b in zip(clue, puzzle.lesson.patch, strict=True))
            for clue in steps[-1].clues
        )
        if (
            puzzle.lesson.safe
            and puzzle.lesson.pattern != "counting"
            and len(steps) <= 3
            and (not grid.wrap or max(reaches, default=0) > 3)
        ):
            return puzzle


def _for_one_number(chance: random.Random, grid: Grid, *, mined: bool) -> Puzzle:
    """Return a puzzle that one number solves.

    It is made by covering an open number again or, with `mined`, by taking off a mark.
    """
    scenes = played_scenes(chance, grid=grid)
    while True:
        position, layout, _lesson = next(scenes)
        wanted = [MARKED] if mined else range(1, COVERED)
        patches = [patch for patch, sign in enumerate(position.shown) if sign in wanted]
        # With every mine marked, the counter alone would answer the puzzle.
        if patches and position.shown.count(MARKED) < layout.count(1):
            patch = chance.choice(patches)
            shown = position.shown[:patch] + bytes([COVERED]) + position.shown[patch + 1 :]
            lesson = why(analyze(earlier := replace(position, shown=shown)), patch)
            by_a_blank = any(
                earlier.shown[earlier.grid.patch_at(*clue)] == 0 for clue in lesson.steps[-1].clues
            )
            if lesson.pattern == ("all mines" if mined else "all safe") and not by_a_blank:
                puzzle = puzzle_of(Illustration(earlier, layout, lesson))
                task = _("Flag a cell that is sure to be a mine.")
                return replace(puzzle, task=task, goal=Kind.MARK) if mined else puzzle


def for_chord(chance: random.Random) -> Puzzle:
    task = _("Chord a number that has all its flags, and still touches a covered cell.")
    praise = _("Chords make you fast. They trust your flags, so a wrong flag loses the game.")
    puzzle = replace(for_pattern("all safe", chance), subject=CHORDING, difficulty=None)
    return replace(puzzle, task=task, goal=Kind.CHORD, praise=praise)
