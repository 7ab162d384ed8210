"""The entry points for explanations: `explain` for the easiest next move, and `why` for one chosen
patch.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from mineswooper.board.crop import Crop
from mineswooper.board.grid import RowCol
from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.coach.explanation import sentences as say
from mineswooper.coach.explanation.guesses import best_guess, why_uncertain
from mineswooper.coach.explanation.knowledge import NONE, Deduction, Patches, PlayerKnowledge
from mineswooper.coach.explanation.narrator import Narrator
from mineswooper.coach.explanation.patterns import Match, pattern_in
from mineswooper.coach.explanation.search import Search
from mineswooper.coach.explanation.steps import Step, highlight, make_step
from mineswooper.errors import IllegalMove
from mineswooper.messages import _
from mineswooper.pictures.signs import Sign
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.solver.ladder import Evidence
from mineswooper.support.arguments import as_patch


@dataclass(frozen=True)
class Lesson:
    patch: RowCol
    """Where to probe, or the patch that was asked about."""
    safe: bool
    """Whether the patch is certainly safe. If so, the last step proves it."""
    pattern: str | None
    reason: str | None
    """For a guess: `safest`, `coin-toss`, `progress` or `endgame`."""
    steps: tuple[Step, ...]
    match: Match | None = field(default=None, repr=False, compare=False)
    proof: tuple[Deduction, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        return "\n".join(map(str, self.steps))

    def within(self, crop: Crop) -> "Lesson":
        """Return the same lesson, with its places counted from the visible part of a crop.

        A sentence may name a place just out of sight, such as row -1. A step's conclusions never
        do, since a program would take -1 for the opposite edge.
        """

        def moved(places: Iterable[RowCol]) -> tuple[RowCol, ...]:
            return tuple(map(crop.shifted, places))

        def is_visible(place: RowCol) -> bool:
            return crop.inward(place) is not None

        steps = (
            replace(
                step,
                clues=moved(step.clues),
                safe=moved(filter(is_visible, step.safe)),
                mines=moved(filter(is_visible, step.mines)),
                phrases=tuple(each._replace(places=moved(each.places)) for each in step.phrases),
            )
            for step in self.steps
        )
        return replace(self, patch=crop.shifted(self.patch), steps=tuple(steps))


def explain(position: Position, near: RowCol | None = None) -> Lesson | None:
    """Explain the easiest next move, preferring patches close to `near`.

    A mark on a provably safe patch is explained first. A mark counts as a known mine only if the
    position proves it. Returns None if no covered patch can be safe.
    """
    return way_on(
        analyze(position), None if near is None else position.grid.patch_at(*as_patch(near))
    )


def way_on(
    analysis: Analysis,
    near: int | None = None,
    played: int | None = None,
    preferred: Collection[int] = (),
) -> Lesson | None:
    """Return a lesson on the next move: the easiest safe patch, from `preferred` if possible, or
    else the best guess, compared with `played`.

    Returns None if no covered patch can be safe.
    """
    position, is_safe = analysis.position, analysis.in_sight == 0
    wrong = is_safe & (np.frombuffer(position.shown, np.uint8) == MARKED)
    if goals := frozenset(np.flatnonzero(wrong if wrong.any() else is_safe).tolist()):
        goals = goals.intersection(preferred) or goals
        return _proved(analysis, goals, near, _marks_proved(analysis))
    if (guess := best_guess(analysis, played)) is None:
        return None
    return Lesson(position.grid.row_col(guess.patch), False, None, guess.reason, tuple(guess.steps))


def why(analysis: Analysis, patch: int) -> Lesson:
    """Say why a covered patch is safe, a mine, or neither for certain."""
    if analysis.position.shown[patch] < COVERED:
        raise IllegalMove(_("that one is open already; ask about a covered one"))
    position, grid = analysis.position, analysis.position.grid
    if position.first_probe != "any" and position.nothing_is_open:
        step = make_step(grid, say.FIRST_ANYWHERE, {"target": highlight(Sign.TARGET, [patch])})
        return Lesson(grid.row_col(patch), False, None, None, (step,))
    if analysis.probabilities.flat[patch] in (0, 1):
        return _proved(analysis, frozenset([patch]), patch, _marks_proved(analysis) - {patch})
    steps = tuple(why_uncertain(analysis, patch))
    return Lesson(grid.row_col(patch), False, None, None, steps)


def lesson_from(analysis: Analysis, evidence: Evidence) -> Lesson:
    """Explain why the evidence's patch is safe, using only the evidence's clues and trusting no
    mark.
    """
    goals = frozenset([evidence.patch])
    search = Search(analysis, goals, NONE, evidence.patch)
    return _told(search, search.proof_from(evidence), goals, NONE)


def pattern_behind(
    analysis: Analysis, goals: Patches, trusted: Patches, near: int
) -> tuple[str | None, Patches]:
    """Find the easiest proof that settles any patch in `goals`.

    Return its pattern's name, or None, and the mines that it finds.
    """
    proof = Search(analysis, goals, trusted, near).proof()
    match = pattern_in(proof)
    return match.pattern.name if match else None, NONE.union(*(each.mines for each in proof))


def _marks_proved(analysis: Analysis) -> Patches:
    marked = np.frombuffer(analysis.position.shown, np.uint8) == MARKED
    return frozenset(np.flatnonzero(marked & (analysis.probabilities.ravel() == 1)).tolist())


def _proved(analysis: Analysis, goals: Patches, near: int | None, trusted: Patches) -> Lesson:
    search = Search(analysis, goals, trusted, near)
    return _told(search, search.proof(), goals, trusted)


def _told(search: Search, proof: list[Deduction], goals: Patches, trusted: Patches) -> Lesson:
    position = proof[0].known.position
    grid = position.grid
    steps = Narrator(_at_first(proof, trusted)).tell(proof)
    concluded = [grid.patch_at(*place) for place in (*steps[-1].safe, *steps[-1].mines)]
    patch = min(goals.intersection(concluded), key=search.distance)
    safe, match = bool(steps[-1].safe), pattern_in(proof)
    if safe and position.shown[patch] == MARKED:
        steps.insert(0, make_step(grid, say.WRONG_MARK, {"wrong": highlight(Sign.WRONG, [patch])}))
    name = match.pattern.name if match else None
    return Lesson(grid.row_col(patch), safe, name, None, tuple(steps), match, tuple(proof))


def _at_first(proof: list[Deduction], trusted: Patches) -> PlayerKnowledge:
    """Return what is known before a proof begins: the numbers that the proof uses, and the
    `trusted` mines.
    """
    clues, unread = set[int](), list(proof)
    while unread:
        deduction = unread.pop()
        clues.update(need.clue for need in deduction.needs)
        unread += deduction.inner
    return PlayerKnowledge(proof[0].known.position, sorted(clues), trusted)
