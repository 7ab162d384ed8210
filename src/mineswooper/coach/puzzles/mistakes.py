"""Puzzles from the player's own games, which keep what made each moment hard."""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, Position
from mineswooper.coach.explanation.lessons import Lesson, way_on
from mineswooper.coach.explanation.steps import fit_one_view
from mineswooper.coach.puzzles.guesses import between, safer_of
from mineswooper.coach.puzzles.patterns import puzzle_of
from mineswooper.coach.puzzles.puzzle import Puzzle
from mineswooper.coach.puzzles.rated import LARGE, LONGEST_PROOF, MIDDLE
from mineswooper.coach.puzzles.scenes import Illustration, exhausted, turned
from mineswooper.coach.verdicts import Judged, Verdict, positions_before, review_game
from mineswooper.game.game import Game
from mineswooper.messages import _
from mineswooper.solver.analysis import analyze

_CLEARLY_SAFER = 0.08


def from_game(game: Game, chance: random.Random) -> Iterator[Puzzle]:
    """Yield a puzzle for each proof that was missed or slow to come, and for each bad guess.

    Moments that turn on the same place give only one.
    """
    layout, used = game.layout or b"", set[int]()
    for judged, before in positions_before(game, review_game(game).moments):
        is_open = np.frombuffer(before.shown, np.uint8) < COVERED
        opened, position = int(is_open.sum()), exhausted(game.grid, layout, is_open)
        if is_open.sum() > opened:
            continue  # One number was enough, which makes no puzzle.
        make = _for_guess if judged.verdict is Verdict.RISKY else _for_proof
        found = make(position, layout, judged, chance)
        if found and used.isdisjoint(found[1]):
            used |= found[1]
            yield found[0]


def _for_proof(
    position: Position, layout: bytes, judged: Judged, chance: random.Random
) -> tuple[Puzzle, set[int]] | None:
    analysis = analyze(position)
    if not analysis.safe or not (lesson := way_on(analysis, judged.move.patch)):
        return None
    if not lesson.pattern or len(lesson.steps) > LONGEST_PROOF:
        return None
    scene = Illustration(position, layout, lesson)
    # A hexagonal or wrapped field has no mirror image, or no edge to cut along.
    sizes = () if position.grid.form else (MIDDLE, LARGE, position.grid)
    puzzle = puzzle_of(next(filter(None, (_cut(scene, size, chance) for size in sizes)), scene))
    slow = _("In one of your games you thought for a long time here.")
    missed = _("In one of your games you missed a safe cell here.")
    lead = slow if judged.verdict is Verdict.SAFE else missed
    return replace(puzzle, task=f"{lead} {puzzle.task}"), _read_by(lesson, position.grid)


def _for_guess(
    position: Position, layout: bytes, judged: Judged, _chance: random.Random
) -> tuple[Puzzle, set[int]] | None:
    """Set a bad guess beside a clearly safer one. The field stays whole, as the odds rest on it."""
    analysis, played, grid = analyze(position), judged.move.patch, position.grid
    risks = analysis.probabilities.ravel()
    safer = np.flatnonzero(risks <= risks[played] - _CLEARLY_SAFER).tolist()
    if not (analysis.exact and (near := [p for p in safer if fit_one_view(grid, [p, played])])):
        return None
    lesson = safer_of(analysis, min(near, key=lambda patch: risks[patch]), played)
    puzzle = between(Illustration(position, layout, lesson), played)
    lead = _("In one of your games you took a bad guess here.")
    return replace(puzzle, task=f"{lead} {puzzle.task}"), set(puzzle.choices)


def _read_by(lesson: Lesson, grid: Grid) -> set[int]:
    places = [lesson.patch, *(clue for step in lesson.steps for clue in step.clues)]
    return {grid.patch_at(*place) for place in places}


def _cut(scene: Illustration, size: Grid, chance: random.Random) -> Illustration | None:
    """Cut out the part around a proof, mirrored at random, with its numbers counted again.

    Return None unless the same proof is the easiest there. A new edge often gives an easier one.
    """
    (position, layout, lesson), whole = scene, scene.position.grid
    shape, wanted = np.array([whole.height, whole.width]), np.array([size.height, size.width])
    spots = np.array([whole.row_col(patch) for patch in _read_by(lesson, whole)])
    middle = (spots.min(0) + spots.max(0) + 1 - wanted) // 2
    top, left = np.clip(middle, 0, np.maximum(shape - wanted, 0))
    everything = np.arange(whole.area).reshape(shape)
    (kept,) = turned(chance, everything[top : top + size.height, left : left + size.width])
    grid, sources = Grid(kept.shape[1], kept.shape[0]), kept.ravel()
    mined = np.frombuffer(layout, np.uint8)[sources].tobytes()
    part = exhausted(grid, mined, np.frombuffer(position.shown, np.uint8)[sources] < COVERED)
    near = int(np.argmax(sources == whole.patch_at(*lesson.patch)))
    if not (analysis := analyze(part)).safe or not (found := way_on(analysis, near)):
        return None
    read = {int(sources[patch]) for patch in _read_by(found, grid)}
    is_same = found.pattern == lesson.pattern and read == _read_by(lesson, whole)
    return Illustration(part, mined, found) if is_same else None
