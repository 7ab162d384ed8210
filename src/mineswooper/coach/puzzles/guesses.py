"""Puzzles in which no patch is sure to be safe, and one guess is the best."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mineswooper.coach.causes import GUESSING
from mineswooper.coach.explanation import sentences as say
from mineswooper.coach.explanation.guesses import toss_around
from mineswooper.coach.explanation.lessons import Lesson
from mineswooper.coach.explanation.reckoning import CLOSE, Reckoner
from mineswooper.coach.explanation.risks import reckoning_steps
from mineswooper.coach.explanation.steps import highlight, make_step
from mineswooper.coach.puzzles.puzzle import Puzzle, Ruling
from mineswooper.coach.puzzles.scenes import Illustration, guess_scenes
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Move
from mineswooper.messages import _
from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.support.words import percent

_NEARLY_AS_SAFE = 4  # In points of risk.
_FEW_WAYS = 3
_CLEARLY_UNDER_A_TOSS = 0.3


@dataclass
class Guessing(Puzzle):
    """The best guess is right, even if it is a mine."""

    subject: str | None = GUESSING
    answers: frozenset[int] = frozenset()
    choices: tuple[int, ...] = ()
    """The only patches that may be chosen. Empty if any may be."""
    objection: str = ""
    """What to say against a patch that is not among the answers, if its risk is not the point."""

    @property
    def pointers(self) -> list[Highlight]:
        return highlight(Sign.GUESS, self.choices) if self.choices else []

    def take(self, move: Move) -> Ruling | None:
        if self._is_a_note(move):
            return super().take(move)
        patches = self._at_stake(move)
        if self.choices and not set(patches) <= set(self.choices):
            raise IllegalMove(_("choose one of the two cells with a question mark"))
        if wrong := [patch for patch in patches if patch not in self.answers]:
            risk = percent(analyze(self.game.position).probabilities.flat[wrong[0]])
            text = _("That cell has a risk of {risk}, but there is a better choice.", risk=risk)
            return Ruling(False, wrong[0], self.objection or text)
        if self.game.first_probe is None:  # Only a first probe is sure not to explode.
            self.game.play(move)
        return Ruling(True, patches[0], self.praise or _("That is the best guess here."))


def for_guess(subject: str, chance: random.Random) -> Guessing:
    """Return a puzzle on one of `GUESS_PUZZLES`."""
    scenes = guess_scenes(chance, _has_one_toss if subject == "coin-toss" else lambda _: True)
    return next(filter(None, map(GUESS_PUZZLES[subject], scenes)))


def safer_of(analysis: Analysis, better: int, worse: int) -> Lesson:
    """Reckon the risks of two patches, and compare them."""
    grid, risks = analysis.position.grid, analysis.probabilities.ravel()
    roles = {
        "rival": highlight(Sign.OTHER_GROUP, [worse], percent(risks[worse])),
        "guess": highlight(Sign.GUESS, [better], percent(risks[better])),
    }
    verdict = make_step(
        grid, say.SAFER, roles, risk=percent(risks[better]), other=percent(risks[worse])
    )
    steps = *reckoning_steps(analysis, worse), *reckoning_steps(analysis, better), verdict
    return Lesson(grid.row_col(better), False, None, "safest", steps)


def between(scene: Illustration, rival: int, task: str = "") -> Guessing:
    """Ask the player to choose between the patch of a scene's lesson and a worse one."""
    best = scene.position.grid.patch_at(*scene.lesson.patch)
    praise = _("That is the better of the two.")
    task = task or _("No cell is sure to be safe. Of the two with a question mark, open the safer.")
    choices = tuple(sorted((best, rival)))
    return Guessing(
        scene.game(), task, scene.lesson, praise=praise, answers=frozenset([best]), choices=choices
    )


def _has_one_toss(risks: NDArray[np.float64]) -> bool:
    """Whether exactly two patches are 50/50 and another is clearly safer.

    Without a safer patch, the puzzle would teach nothing.
    """
    return bool(np.isclose(risks, 0.5).sum() == 2 and np.nanmin(risks) < _CLEARLY_UNDER_A_TOSS)


def _toss_puzzle(scene: Illustration) -> Guessing | None:
    best = scene.position.grid.patch_at(*scene.lesson.patch)
    tossed = frozenset(toss_around(analyze(scene.position), best))
    if scene.lesson.reason != "coin-toss" or len(tossed) != 2:
        return None
    task = _(
        "No cell is sure to be safe. Find the coin toss that no number can ever settle, and open "
        "one of its cells."
    )
    objection = _("That cell is not in the coin toss.")
    return Guessing(scene.game(), task, scene.lesson, answers=tossed, objection=objection)


def _reckoned(kinds: set[str]) -> Callable[[Illustration], Guessing | None]:
    """Make puzzles on two patches whose risks the rules of thumb get right, by these `kinds`."""

    def make(scene: Illustration) -> Guessing | None:
        analysis = analyze(scene.position)
        reckoner, risks, by_kind = Reckoner(analysis), analysis.probabilities.ravel(), []
        for patch in np.flatnonzero((risks > 0) & (risks < 1)).tolist():
            found, ways = reckoner.share_of(patch), reckoner.ways_around(patch)
            kind = "claimed" if found.is_lowered else "plain" if found.need else "untouched"
            if abs(found.risk - risks[patch]) <= CLOSE:
                by_kind.append((patch, kind, found.risk))
            elif (
                ways
                and len(ways.each) <= _FEW_WAYS
                and abs(ways.risk_of(patch) - risks[patch]) <= CLOSE
            ):
                by_kind.append((patch, "ways", ways.risk_of(patch)))
        pairs = (
            (better, worse)
            for better, kind, risk in by_kind
            for worse, other_kind, other_risk in by_kind
            if {kind, other_kind} == kinds
            and risks[better] + CLOSE < risks[worse]
            and risk + 2 * CLOSE < other_risk <= 0.5
        )
        if (pair := next(pairs, None)) is None:
            return None
        return between(scene._replace(lesson=safer_of(analysis, *pair)), pair[1])

    return make


def _progress_puzzle(scene: Illustration) -> Guessing | None:
    risks = np.nan_to_num(analyze(scene.position).probabilities.ravel(), nan=1)
    best = scene.position.grid.patch_at(*scene.lesson.patch)
    excess = round(100 * risks[best]) - round(100 * risks.min())
    shows_a_number = any(step.supposing for step in scene.lesson.steps)
    if not (shows_a_number and 0 < excess <= _NEARLY_AS_SAFE):
        return None
    task = _(
        "No cell is sure to be safe. Of the two with a question mark, open the one likelier to "
        "prove something."
    )
    return between(scene, int(risks.argmin()), task)


GUESS_PUZZLES: dict[str, Callable[[Illustration], Guessing | None]] = {
    "coin-toss": _toss_puzzle,
    "shares": _reckoned({"plain"}),
    "untouched": _reckoned({"plain", "untouched"}),
    "claimed": _reckoned({"plain", "claimed"}),
    "ways": _reckoned({"ways", "untouched"}),
    "progress": _progress_puzzle,
}
