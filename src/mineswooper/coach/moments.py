"""A key moment: what was played, and what should have been."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mineswooper.board.position import MARKED, Position
from mineswooper.coach.explanation.lessons import Lesson, way_on, why
from mineswooper.coach.explanation.steps import Step, highlight, make_step
from mineswooper.coach.verdicts import Judged, Review, Verdict, positions_before
from mineswooper.engine.states import Status
from mineswooper.game.game import Game, Kind
from mineswooper.pictures.signs import Sign
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.support.words import percent

_SEVERITY = (
    Verdict.BLUNDER,
    Verdict.NEEDLESS,
    Verdict.RISKY,
    Verdict.UNKNOWN,
    Verdict.FORCED,
    Verdict.SAFE,
)
_MOST_STEPS_TO_EXPECT = 4
_HARD_TO_SEE = ("1-3-1 corner", "2-2-2 corner", "chain", "supposition", None)

_THOUGHT = "You took {seconds} seconds to find [played|this patch], and it was safe."
_BLUNDER = "You probed [played|this patch]{lost}, though the numbers proved that it was a mine."
_WRONG_MARK = "You chorded [played|this number]{lost}, because [wrong|this mark] was wrong."
_MISSED = "You risked {risk} [played|here]{lost}, when a short proof showed a safe patch."
_HARD = (
    "You risked {risk} [played|here]{lost}. A safe patch did exist, "
    "but its proof is long and easy to miss."
)
_RISKY = (
    "You had to guess, but risked {risk} [played|here]{lost}, "
    "when another patch risked only {least}."
)
_FORCED = "You had to guess, and [played|this patch] was a sound choice at {risk}{lost}."
_UNKNOWN = "You risked about {risk} [played|here]{lost}, in a position too tangled to judge."


class Moment(NamedTuple):
    heading: str
    judged: Judged
    position: Position
    lead: Step
    """What was played."""
    lesson: Lesson | None
    """What should have been, and why."""

    @property
    def steps(self) -> list[Step]:
        return [self.lead, *(self.lesson.steps if self.lesson else ())]


def worst_first(review: Review) -> list[Judged]:
    """The move that lost the game comes before all the others."""
    fatal = (
        review.moves[-1] if review.moves and review.verdict not in ("won", "unfinished") else None
    )

    def rank(move: Judged) -> tuple[bool, int, float, float]:
        return (
            move is not fatal,
            _SEVERITY.index(move.verdict),
            move.least_risk - move.risk,
            -move.think_ms,
        )

    return sorted(review.moments, key=rank)


def moments_of(review: Review, game: Game, wanted: Iterable[Judged]) -> Iterator[Moment]:
    """Explain moments one at a time, in the order of play, since each holds a whole field."""
    for judged, position in positions_before(game, wanted):
        fatal = game.status is Status.LOST and judged is review.moves[-1]
        yield _moment(judged, analyze(position), game.layout if fatal else None)


def _moment(judged: Judged, analysis: Analysis, fatal_layout: bytes | None) -> Moment:
    """The mines serve only to name a lost chord's wrong mark."""
    position, patch = analysis.position, judged.move.patch
    around = position.grid.neighbours(patch) if judged.move.kind is Kind.CHORD else []
    wrong = [
        p for p in around if fatal_layout and position.shown[p] == MARKED and not fatal_layout[p]
    ]
    mines = [p for p in judged.probed if analysis.probabilities.flat[p] == 1]
    lesson: Lesson | None
    if wrong:
        heading, lead, lesson = "A wrong mark", _WRONG_MARK, why(analysis, wrong[0])
    elif judged.verdict is Verdict.SAFE:
        heading, lead, lesson = "A long think", _THOUGHT, why(analysis, judged.probed[0])
    elif mines:
        heading, lead, lesson = "A blunder", _BLUNDER, why(analysis, mines[0])
    else:
        lesson = way_on(analysis, patch, played=judged.probed[0])
        if lesson and lesson.patch == judged.patch and not _is_safest(judged):
            lesson = way_on(analysis, patch)  # The best guess needs setting against the safest.
        heading, lead = _about_a_guess(judged, lesson)
        if lesson and not lesson.safe:
            lesson = _what_it_adds(lesson, judged)
    roles = {"wrong": highlight(Sign.WRONG, wrong[:1]), "played": highlight(Sign.PLAYED, [patch])}
    words = {"risk": percent(judged.risk), "least": percent(judged.least_risk)}
    lost = (
        ""
        if fatal_layout is None
        else ", but luck was against you"
        if lead is _FORCED
        else " and lost"
    )
    lead = lead.format(lost=lost, seconds=f"{judged.think_ms / 1000:.0f}", **words)
    return Moment(heading, judged, position, make_step(position.grid, lead, roles), lesson)


def _what_it_adds(guess: Lesson, judged: Judged) -> Lesson | None:
    """The steps that explain the best guess, less what the introduction has already said."""
    steps, was_best = guess.steps[len(guess.steps) > 1 :], guess.patch == judged.patch
    if guess.reason == "coin-toss":
        return replace(guess, steps=steps[:1] if was_best else steps)
    if _is_safest(judged) and (
        guess.reason == "safest" or (was_best and guess.reason == "endgame")
    ):
        return None
    return replace(guess, steps=steps)


def _is_safest(judged: Judged) -> bool:
    return percent(judged.risk) == percent(judged.least_risk)


def _about_a_guess(judged: Judged, lesson: Lesson | None) -> tuple[str, str]:
    if lesson is None or not lesson.safe:
        guesses = {
            Verdict.FORCED: ("A forced guess", _FORCED),
            Verdict.RISKY: ("A risky guess", _RISKY),
        }
        return guesses.get(judged.verdict, ("A guess, perhaps", _UNKNOWN))
    longest = max(len(lesson.match.needs) if lesson.match else 0, 1)
    if lesson.pattern in _HARD_TO_SEE or longest > _MOST_STEPS_TO_EXPECT:
        return "A hard one to see", _HARD
    named = lesson.pattern and lesson.pattern[0].isdigit()
    return f"A missed {lesson.pattern}" if named else "A missed safe patch", _MISSED
