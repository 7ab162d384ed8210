"""Stores the lessons that the player has passed or knows, their best timed run, and what they
practise.
"""

import time
from collections.abc import Collection, Iterable

from mineswooper.history.database import History, checked

TIMED_RUN, PRACTICE_DAY = "timed run", "practice day"
_PRACTISED, _KNOWS = "practised ", "knows "
_SECONDS_A_SPELL = 28 * 24 * 3600


def achievements(history: History) -> dict[str, int]:
    with history.transaction() as database:
        return dict(checked(database, "si", "SELECT name, best FROM achievements"))


def achieve(history: History, name: str, score: int = 1) -> None:
    statement = """
        INSERT INTO achievements VALUES (?, ?)
        ON CONFLICT (name) DO UPDATE SET best = max(best, excluded.best)"""
    with history.transaction(writing=True) as database:
        database.execute(statement, [name, score])


def note_known(history: History, lessons: Iterable[str]) -> None:
    """Note lessons that the player was found to know, without taking them."""
    with history.transaction(writing=True) as database:
        rows = [(_KNOWS + name,) for name in lessons]
        database.executemany("INSERT OR IGNORE INTO achievements VALUES (?, 1)", rows)


def is_known(lesson: str, achieved: Collection[str]) -> bool:
    return lesson in achieved or _KNOWS + lesson in achieved


def note_practice(history: History, cause: str) -> None:
    """Note that the player is practising a weakness. For four weeks, the first time stands."""
    now = int(time.time())
    if now - achievements(history).get(_PRACTISED + cause, 0) > _SECONDS_A_SPELL:
        achieve(history, _PRACTISED + cause, now)


def practised_since(history: History) -> dict[str, int]:
    """Return each weakness that was practised, with when that began, in seconds from 1970."""
    noted = achievements(history).items()
    return {name.removeprefix(_PRACTISED): at for name, at in noted if name.startswith(_PRACTISED)}
