"""How the player has done on the daily boards."""

from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from mineswooper.deal.boards import daily
from mineswooper.game.game import Game
from mineswooper.history.database import History, checked
from mineswooper.history.entries import sighting_of


class DailyResult(NamedTuple):
    won: bool
    on_the_day: bool
    assisted: bool
    ms: int
    tries: int


def result_of(history: History, day: date) -> DailyResult | None:
    """Return the player's first win on a day's board, or else their latest try, or None if they
    have not played it.
    """
    query = """
        SELECT won, played, assisted, ms FROM games WHERE board = :board AND player IS NULL
        ORDER BY played"""
    with history.transaction() as database:
        tries = checked(database, "iSii", query, sighting_of(Game(daily(day))).columns)
    for number, (won, played, assisted, ms) in enumerate(tries, 1):
        if won or number == len(tries):
            on_the_day = (played or "").startswith(day.isoformat())
            return DailyResult(bool(won), on_the_day, bool(assisted), ms, number)
    return None


def streak(history: History, today: date) -> int:
    """Count the consecutive days, up to today, whose daily board was won on the day without help.

    Not having won today's yet does not break the streak.
    """

    def counts(days_ago: int) -> bool:
        result = result_of(history, today - timedelta(days_ago))
        return result is not None and result.won and result.on_the_day and not result.assisted

    return counts(0) + sum(1 for _ in takewhile(counts, count(1)))
