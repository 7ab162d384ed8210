"""A record for each answer that the player has given in practice."""

import os
from datetime import UTC, datetime
from typing import Literal, NamedTuple, Self

from mineswooper.history.database import History, checked

Source = Literal["puzzle", "lesson", "run"]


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

    @classmethod
    def now(
        cls,
        source: Source,
        pattern: str | None,
        *,
        is_right: bool,
        ms: int,
        helped_by: str,
    ) -> Self:
        at = datetime.now(UTC).isoformat(timespec="milliseconds")
        return cls(os.urandom(16), at, source, pattern, None, is_right, ms, helped_by)


def add_answer(history: History, answer: PracticeAnswer) -> None:
    with history.transaction(writing=True) as database:
        database.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", answer)


def answers(history: History) -> list[PracticeAnswer]:
    """Return every stored practice answer, oldest first."""
    with history.transaction() as database:
        rows = checked(database, "bssSSiis", "SELECT * FROM answers ORDER BY at, id")
    return [PracticeAnswer(*row)._replace(is_right=bool(row[5])) for row in rows]
