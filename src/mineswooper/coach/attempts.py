"""What a player's answers show: their rating, the patterns that are due, and their times.

All of it is worked out from the answers, so two histories merge without loss.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time
from statistics import median_low
from typing import NamedTuple

import fsrs

from mineswooper.coach.causes import GUESSING
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.rating import Opponent, Rating

RATED_SOURCES = ("puzzle", "today")
_REPEATED = {*PATTERNS, GUESSING}
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)
_USUAL_DIFFICULTY, _USUAL_MS, _POINTS_TO_DOUBLE_IT = 1000, 8000, 400
_FURTHEST = 800  # A puzzle counts as no further from the rating, so one answer cannot fling it.


class Attempt(NamedTuple):
    day: date
    source: str
    subject: str | None
    is_right: bool
    is_helped: bool
    ms: int
    difficulty: int | None

    @property
    def scores(self) -> bool:
        return self.is_right and not self.is_helped

    @property
    def is_rated(self) -> bool:
        return self.difficulty is not None and self.source in RATED_SOURCES


def ratings(attempts: Iterable[Attempt], today: date | None = None) -> list[Rating]:
    """Return the rating at the start and after each rated answer. The last is as it is `today`."""
    found, last_day = [Rating()], None
    for attempt in attempts:
        if attempt.is_rated:
            days = (attempt.day - (last_day or attempt.day)).days
            found.append(rated_by(found[-1].rested(max(days, 0)), attempt))
            last_day = attempt.day
    if today and last_day:
        found[-1] = found[-1].rested(max((today - last_day).days, 0))
    return found


def rated_by(rating: Rating, attempt: Attempt) -> Rating:
    gap = min(max((attempt.difficulty or 0) - rating.value, -_FURTHEST), _FURTHEST)
    return rating.after([Opponent(rating.value + gap, attempt.scores)])


def solved(attempts: Iterable[Attempt]) -> int:
    return sum(each.scores for each in attempts if each.source != "lesson")


def due_days(attempts: Iterable[Attempt]) -> dict[str, date]:
    """Return when each pattern that has been tried should come back, the soonest first.

    A day's answers on one pattern are one review, with their middle grade.
    """
    grades: dict[tuple[date, str], list[fsrs.Rating]] = defaultdict(list)
    for attempt in attempts:
        if attempt.subject in _REPEATED:
            grades[attempt.day, attempt.subject].append(_grade(attempt))
    cards: dict[str, fsrs.Card] = {}
    for (day, subject), given in sorted(grades.items()):
        card, noon = (
            cards.get(subject) or fsrs.Card(card_id=0),
            datetime.combine(day, time(12), UTC),
        )
        cards[subject], _ = _SCHEDULER.review_card(card, median_low(given), noon)
    return {name: card.due.date() for name, card in sorted(cards.items(), key=lambda c: c[1].due)}


def due_on(day: date, attempts: Iterable[Attempt]) -> list[str]:
    return [subject for subject, due in due_days(attempts).items() if due <= day]


def times_to_see(attempts: Sequence[Attempt], subject: str) -> list[int]:
    return [each.ms for each in attempts if each.subject == subject and each.scores]


def _grade(attempt: Attempt) -> fsrs.Rating:
    """A pattern that is slow to come is not yet known, so it comes back sooner."""
    if not attempt.scores:
        return fsrs.Rating.Again
    doublings = (
        (attempt.difficulty or _USUAL_DIFFICULTY) - _USUAL_DIFFICULTY
    ) / _POINTS_TO_DOUBLE_IT
    share = attempt.ms / (_USUAL_MS * 2 ** min(max(doublings, -2), 4))
    return fsrs.Rating.Hard if share > 2 else fsrs.Rating.Good if share > 0.5 else fsrs.Rating.Easy
