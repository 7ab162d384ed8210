"""Explains the key moments of a reviewed game (guesses, mistakes and long pauses): what was played,
and what should have been.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mineswooper.board.position import MARKED, Position
from mineswooper.coach.explanation.lessons import Lesson, way_on, why
from mineswooper.coach.explanation.sentences import Template
from mineswooper.coach.explanation.steps import Step, highlight, make_step
from mineswooper.coach.summary import points
from mineswooper.coach.verdicts import (
    Judged,
    Review,
    Verdict,
    plainly_safe_beside,
    positions_before,
)
from mineswooper.engine.states import Status
from mineswooper.game.game import Game, Kind
from mineswooper.messages import N_, Plural, _, ngettext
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


class _Lead(NamedTuple):
    """The sentence that tells what was played, for a move that was survived and one that lost."""

    survived: str
    lost: str


_THOUGHT = Plural(
    "You took {count} second to find [played|this cell], and it was safe.",
    "You took {count} seconds to find [played|this cell], and it was safe.",
)
_BLUNDER = N_(
    "You opened [played|this cell] and lost, though the numbers proved that it was a mine."
)
_WRONG_MARK = N_("You chorded [played|this number] and lost, because [wrong|this flag] was wrong.")
_SLIP = _Lead(
    N_(
        "You risked {risk} [played|here]. The click came fast, beside a cell that was plainly safe."
    ),
    N_(
        "You risked {risk} [played|here] and lost. The click came fast, beside a cell that was "
        "plainly safe."
    ),
)
_SLIP_ONTO_A_MINE = N_(
    "You opened [played|this proved mine] and lost. The click came fast, and the right move was "
    "plain."
)
_SPARED = N_("You had to guess [played|here], and in a fair game a forced guess never loses.")
_MISSED = _Lead(
    N_("You risked {risk} [played|here], when you could have worked out a safe cell."),
    N_("You risked {risk} [played|here] and lost, when you could have worked out a safe cell."),
)
_HARD = _Lead(
    N_(
        "You risked {risk} [played|here]. A safe cell did exist, but its proof is long and easy "
        "to miss."
    ),
    N_(
        "You risked {risk} [played|here] and lost. A safe cell did exist, but its proof is long "
        "and easy to miss."
    ),
)
_RISKY = _Lead(
    N_("You had to guess, and risked {risk} [played|here], but there was a better guess."),
    N_("You had to guess, and risked {risk} [played|here] and lost, but there was a better guess."),
)
_AS_GOOD = _Lead(
    N_(
        "You had to guess, and risked {risk} [played|here]. Other cells were safer, but would "
        "have won hardly more often."
    ),
    N_(
        "You had to guess, and risked {risk} [played|here] and lost. Other cells were safer, but "
        "would have won hardly more often."
    ),
)
_FORCED = _Lead(
    N_("You had to guess, and [played|this cell] was a good choice at {risk}."),
    N_(
        "You had to guess, and [played|this cell] was a good choice at {risk}, but luck was "
        "against you."
    ),
)
_UNKNOWN = _Lead(
    N_("You risked about {risk} [played|here], in a position too tangled to judge."),
    N_("You risked about {risk} [played|here] and lost, in a position too tangled to judge."),
)


class Moment(NamedTuple):
    heading: str
    judged: Judged
    position: Position
    lead: Step
    """What was played."""
    stakes: str
    """What the move cost and what luck did, in words."""
    lesson: Lesson | None
    """What should have been, and why."""

    @property
    def steps(self) -> list[Step]:
        return [self.lead, *(self.lesson.steps if self.lesson else ())]


def worst_first(review: Review) -> list[Judged]:
    """Order the moments by cost. Among those that cost nothing, the move that lost comes first."""
    is_lost = review.moves and review.verdict not in ("won", "unfinished")

    def rank(move: Judged) -> tuple[float, bool, int, float, float]:
        return (
            -(move.cost or 0) * move.is_costly,
            not (is_lost and move is review.moves[-1]),
            _SEVERITY.index(move.verdict),
            move.least_risk - move.risk,
            -move.think_ms,
        )

    return sorted(review.moments, key=rank)


def moments_of(review: Review, game: Game, wanted: Iterable[Judged]) -> Iterator[Moment]:
    """Yield an explanation of each `wanted` move, which must be in the order of play.

    They come one at a time, since each holds a whole field.
    """
    for judged, position in positions_before(game, wanted):
        fatal = game.status is Status.LOST and judged is review.moves[-1]
        yield _moment(judged, analyze(position), game.layout if fatal else None, review)


def _moment(
    judged: Judged, analysis: Analysis, fatal_layout: bytes | None, review: Review
) -> Moment:
    """Explain one judged move.

    `fatal_layout` holds the real mines if the move lost the game, and shows which mark was wrong in
    a losing chord.
    """
    position, patch = analysis.position, judged.move.patch
    around = position.grid.neighbours(patch) if judged.move.kind is Kind.CHORD else []
    wrong = [
        p for p in around if fatal_layout and position.shown[p] == MARKED and not fatal_layout[p]
    ]
    mines = [p for p in judged.probed if analysis.probabilities.flat[p] == 1]
    lesson: Lesson | None
    lead: Template
    if wrong:
        heading, lead, lesson = _("A wrong flag"), _WRONG_MARK, why(analysis, wrong[0])
    elif judged.verdict is Verdict.SAFE:
        heading, lead, lesson = _("A long pause"), _THOUGHT, why(analysis, judged.probed[0])
    elif judged.is_slip:
        meant = [*plainly_safe_beside(position, patch), patch][0]
        heading, lesson = _("A likely slip"), why(analysis, meant)
        lead = _SLIP_ONTO_A_MINE if mines else _SLIP.lost if fatal_layout else _SLIP.survived
    elif review.is_fair and judged.least_risk and not mines:
        heading, lead, lesson = _("A forced guess"), _SPARED, None
    elif mines:
        heading, lead, lesson = _("A blunder"), _BLUNDER, why(analysis, mines[0])
    else:
        lesson = way_on(analysis, patch, played=judged.probed[0])
        if lesson and lesson.patch == judged.patch and not _is_safest(judged):
            lesson = way_on(analysis, patch)  # The best guess needs setting against the safest.
        heading, leads = _about_a_guess(judged, lesson)
        lead = leads.survived if fatal_layout is None else leads.lost
        if leads is _AS_GOOD:
            lesson = None
        elif lesson and not lesson.safe:
            lesson = _what_it_adds(lesson, judged)
    roles = {"wrong": highlight(Sign.WRONG, wrong[:1]), "played": highlight(Sign.PLAYED, [patch])}
    step = make_step(
        position.grid,
        lead,
        roles,
        count=round(judged.think_ms / 1000),
        risk=percent(judged.risk),
    )
    return Moment(heading, judged, position, step, _stakes(judged), lesson)


def _stakes(judged: Judged) -> str:
    if judged.win_chance is None or not judged.risk:
        return ""
    chance, luck = percent(judged.win_chance), points(judged.luck or 0)
    parts = [_("Your win chance was {chance}.", chance=chance)]
    if judged.is_costly:
        cost = points(judged.cost or 0)
        parts.append(
            ngettext("This move cost {count} point.", "This move cost {count} points.", cost)
        )
    if luck > 0:
        parts.append(ngettext("Luck added {count} point.", "Luck added {count} points.", luck))
    elif luck < 0:
        parts.append(ngettext("Luck took {count} point.", "Luck took {count} points.", -luck))
    return " ".join(parts)


def _what_it_adds(guess: Lesson, judged: Judged) -> Lesson | None:
    """Return the lesson on the best guess without the steps that the moment's opening sentence
    already covers, or None if it adds nothing.
    """
    steps, was_best = guess.steps[len(guess.steps) > 1 :], guess.patch == judged.patch
    if guess.reason == "coin-toss":
        return replace(guess, steps=steps[:1] if was_best else steps)
    if not (was_best or judged.is_costly or judged.cost is None):
        return None  # To argue for another guess would deny that this one was as good.
    if (
        _is_safest(judged)
        and not judged.is_costly
        and (guess.reason == "safest" or (was_best and guess.reason == "endgame"))
    ):
        return None
    return replace(guess, steps=steps)


def _is_safest(judged: Judged) -> bool:
    return percent(judged.risk) == percent(judged.least_risk)


def _about_a_guess(judged: Judged, lesson: Lesson | None) -> tuple[str, _Lead]:
    if lesson is None or not lesson.safe:
        if judged.verdict not in (Verdict.FORCED, Verdict.RISKY):
            return _("A guess, perhaps"), _UNKNOWN
        if judged.is_costly or (judged.cost is None and judged.verdict is Verdict.RISKY):
            return _("A costly guess"), _RISKY
        return _("A forced guess"), _FORCED if judged.verdict is Verdict.FORCED else _AS_GOOD
    longest = max(len(lesson.match.needs) if lesson.match else 0, 1)
    if lesson.pattern in _HARD_TO_SEE or longest > _MOST_STEPS_TO_EXPECT:
        return _("A hard one to see"), _HARD
    if lesson.match and lesson.match.pattern.is_numbered:
        return _("Missed: {pattern}", pattern=_(lesson.match.pattern.title)), _MISSED
    return _("A missed safe cell"), _MISSED
