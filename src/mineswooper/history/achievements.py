"""Stores which lessons the player has passed, and their best score in a timed run."""

from mineswooper.history.database import History, checked

TIMED_RUN = "timed run"


def achievements(history: History) -> dict[str, int]:
    with history.transaction() as database:
        return dict(checked(database, "si", "SELECT name, best FROM achievements"))


def achieve(history: History, name: str, score: int = 1) -> None:
    statement = """
        INSERT INTO achievements VALUES (?, ?)
        ON CONFLICT (name) DO UPDATE SET best = max(best, excluded.best)"""
    with history.transaction(writing=True) as database:
        database.execute(statement, [name, score])
