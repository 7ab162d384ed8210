"""Puzzles: small positions made for a pattern or a guess, or cut from a player's own game."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, MARKED
from mineswooper.coach.explanation.guesses import toss_around
from mineswooper.coach.explanation.lessons import Lesson, explain, why
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.illustrations import (
    FIELD,
    Illustration,
    corner_scenes,
    cropped,
    guess_scenes,
    played_scenes,
)
from mineswooper.coach.verdicts import Verdict, positions_before, review_game
from mineswooper.formats.record import game_showing
from mineswooper.game.game import Game, Kind
from mineswooper.messages import N_, _
from mineswooper.solver.analysis import analyze

_FIND_SAFE = N_("Open a cell that is sure to be safe.")
_LONG = ("chain", "supposition", "counting")
_OTHER_FIELD = Grid(8, 6)
_NEARLY_AS_SAFE = 4  # In points of risk.
_CLEARLY = 0.6  # A risk is clearly lower than another if it is under this share of it.


class Help(Enum):
    NONE = auto()
    AREA = auto()
    """The puzzle outlines where to look."""
    STEPS = auto()
    """The puzzle shows the solution's steps before it asks."""


@dataclass(frozen=True)
class Puzzle:
    game: Game
    task: str
    lesson: Lesson | None
    """A right answer, and why."""
    goal: Kind = Kind.PROBE
    help: Help = Help.NONE
    answers: frozenset[int] = frozenset()
    """The right patches, in a puzzle on guessing. In others, any provable patch is right."""
    choices: tuple[int, ...] = ()
    """The only patches that may be chosen. Empty if any may be."""
    praise: str = ""
    objection: str = ""
    """What to say against a patch that is not among the answers, if its risk is not the point."""


def puzzle_of(scene: Illustration, task: str = "") -> Puzzle:
    game = game_showing(scene.position, scene.layout)
    assert game is not None
    return Puzzle(game, task or _(_FIND_SAFE), scene.lesson)


def for_pattern(name: str, chance: random.Random, *, subtracts: bool | None = None) -> Puzzle:
    """Return a puzzle whose easiest safe move is a short use of the named pattern.

    For `all mines`, the task is to mark a mine.
    """
    if name in ("all mines", "all safe"):
        return _for_one_number(chance, mined=name == "all mines")
    corner = PATTERNS[name].corner
    scenes = corner_scenes(corner, chance) if corner else played_scenes(chance, name)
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


def _for_one_number(chance: random.Random, grid: Grid = FIELD, *, mined: bool) -> Puzzle:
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
                task = _("Flag a cell that is sure to be a mine.") if mined else ""
                puzzle = puzzle_of(Illustration(earlier, layout, lesson), task)
                return replace(puzzle, goal=Kind.MARK if mined else Kind.PROBE)


def for_chord(chance: random.Random) -> Puzzle:
    task = _("Chord a number that has all its flags, and still touches a covered cell.")
    praise = _("Chords make you fast. They trust your flags, so a wrong flag loses the game.")
    return replace(for_pattern("all safe", chance), task=task, goal=Kind.CHORD, praise=praise)


def for_guess(reason: str, chance: random.Random) -> Puzzle:
    """Return a puzzle in which no patch is certainly safe, and one guess is best for the given
    reason: `safest`, `coin-toss` or `progress`.
    """
    scenes = guess_scenes(chance, _has_one_toss if reason == "coin-toss" else lambda _: True)
    wanted = (scene for scene in scenes if scene.lesson.reason == reason)
    return next(filter(None, map(_GUESS_PUZZLES[reason], wanted)))


def _has_one_toss(risks: NDArray[np.float64]) -> bool:
    """Whether exactly two patches are 50/50 and another is clearly safer.

    Without a safer patch, the puzzle would teach nothing.
    """
    return bool(np.isclose(risks, 0.5).sum() == 2 and np.nanmin(risks) < _CLEARLY / 2)


def _risks(scene: Illustration) -> tuple[NDArray[np.float64], int]:
    risks = np.nan_to_num(analyze(scene.position).probabilities.ravel(), nan=1)
    return risks, scene.position.grid.patch_at(*scene.lesson.patch)


def _toss_puzzle(scene: Illustration) -> Puzzle | None:
    best = scene.position.grid.patch_at(*scene.lesson.patch)
    tossed = frozenset(toss_around(analyze(scene.position), best))
    task = _(
        "No cell is sure to be safe. Find the coin toss that no number can ever settle, and open "
        "one of its cells."
    )
    objection = _("That cell is not in the coin toss.")
    puzzle = replace(puzzle_of(scene, task), answers=tossed, objection=objection)
    return puzzle if len(tossed) == 2 else None


def _safest_puzzle(scene: Illustration) -> Puzzle | None:
    risks, best = _risks(scene)
    rivals = np.flatnonzero((risks * _CLEARLY > risks[best]) & (risks <= 0.5)).tolist()
    task = _("No cell is sure to be safe. Of the two with a question mark, open the safer.")
    return _between(scene, best, rivals[0], task) if rivals else None


def _progress_puzzle(scene: Illustration) -> Puzzle | None:
    risks, best = _risks(scene)
    if not 0 < round(100 * risks[best]) - round(100 * risks.min()) <= _NEARLY_AS_SAFE:
        return None
    task = _(
        "No cell is sure to be safe. Of the two with a question mark, open the one likelier to "
        "prove something."
    )
    return _between(scene, best, int(risks.argmin()), task)


def _between(scene: Illustration, best: int, rival: int, task: str) -> Puzzle:
    puzzle = puzzle_of(scene, task)
    return replace(puzzle, answers=frozenset([best]), choices=tuple(sorted((best, rival))))


_GUESS_PUZZLES: dict[str, Callable[[Illustration], Puzzle | None]] = {
    "coin-toss": _toss_puzzle,
    "safest": _safest_puzzle,
    "progress": _progress_puzzle,
}


def from_game(game: Game, chance: random.Random) -> Iterator[Puzzle]:
    """Yield a puzzle for each point in a game where the player missed a safe patch, or took long to
    find one.
    """
    for judged, before in positions_before(game, review_game(game).moments):
        lesson = explain(before, judged.patch)
        if (
            lesson
            and lesson.safe
            and (scene := cropped(before, game.layout or b"", lesson, chance))
        ):
            slow = _("In one of your games you thought for a long time here.")
            missed = _("In one of your games you missed a safe cell here.")
            lead = slow if judged.verdict is Verdict.SAFE else missed
            yield puzzle_of(scene, " ".join([lead, _(_FIND_SAFE)]))
