"""A record for each answer that the player has given in practice."""

import os
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Literal, NamedTuple, Self

from mineswooper.coach.attempts import Attempt
from mineswooper.history.database import History, checked

Source = Literal["puzzle", "today", "daily", "lesson", "placement", "run", "sprint"]
_NO_REAL_YEAR = 9000  # Nothing could fall due after it.


class PracticeAnswer(NamedTuple):
    id: bytes
    at: str
    """In ISO 8601. An answer that an older release only counted has just its day."""
    source: Source
    pattern: str | None
    technique: str | None
    """Only for an answer that an older release counted, which has no pattern."""
    is_right: bool
    ms: int
    help: str
    """The kinds of help that it had, with spaces between them."""
    difficulty: int | None = None

    @classmethod
    def now(
        cls,
        source: Source,
        pattern: str | None,
        *,
        is_right: bool,
        ms: int,
        helped_by: str,
        difficulty: int | None = None,
    ) -> Self:
        at = datetime.now(UTC).isoformat(timespec="milliseconds")
        return cls(os.urandom(16), at, source, pattern, None, is_right, ms, helped_by, difficulty)

    @property
    def attempt(self) -> Attempt:
        day, is_helped = date.fromisoformat(self.at[:10]), bool(self.help)
        return Attempt(
            day, self.source, self.pattern, self.is_right, is_helped, self.ms, self.difficulty
        )


def add_answer(history: History, answer: PracticeAnswer) -> None:
    with history.transaction(writing=True) as database:
        database.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", answer)


def answers(history: History) -> list[PracticeAnswer]:
    """Return every stored practice answer, oldest first."""
    with history.transaction() as database:
        rows = checked(database, "bssSSiisI", "SELECT * FROM answers ORDER BY at, id")
    return [PracticeAnswer(*row)._replace(is_right=bool(row[5])) for row in rows]


def attempts(history: History) -> list[Attempt]:
    """Return the answers as the coach reads them. One with a damaged date is left out."""
    found = []
    for answer in answers(history):
        with suppress(ValueError):
            found.append(answer.attempt)
    return [each for each in found if each.day.year < _NO_REAL_YEAR]
