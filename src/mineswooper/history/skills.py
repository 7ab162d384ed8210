"""How the player does at each technique, in games and in drills, day by day."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from mineswooper.history.database import History, checked

Source = Literal["game", "drill"]


class Skill(NamedTuple):
    technique: str
    tries: int
    errors: int
    ms: int


class MonthlySkill(NamedTuple):
    month: str
    source: Source
    skill: Skill


def add_skills(history: History, skills: Iterable[Skill]) -> None:
    """Count the moves of a game."""
    statement = """
        INSERT INTO skills VALUES (?, 'game', ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET tries = tries + excluded.tries, errors = errors + excluded.errors,
            ms = ms + excluded.ms"""
    day = datetime.now(UTC).date().isoformat()
    with history.transaction(writing=True) as database:
        database.executemany(statement, [(day, *skill) for skill in skills])


def skills_by_month(history: History) -> list[MonthlySkill]:
    """Return the newest month first."""
    query = """
        SELECT substr(day, 1, 7), source, technique, sum(tries), sum(errors), sum(ms) FROM (
            SELECT * FROM skills UNION ALL
            SELECT at, 'drill', technique, 1, NOT is_right, ms FROM answers
            WHERE technique NOT NULL AND source != 'lesson'
        ) GROUP BY 1, 2, 3 HAVING sum(tries) > 0 ORDER BY 1 DESC, 2 DESC, 4 DESC, 3"""
    with history.transaction() as database:
        return [
            MonthlySkill(month, source, Skill(*rest))
            for month, source, *rest in checked(database, "sssiii", query)
        ]
