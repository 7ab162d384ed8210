"""How the player has done on the daily boards."""

from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from mineswooper.deal.boards import daily
from mineswooper.deal.levels import LEVELS
from mineswooper.game.game import Game
from mineswooper.history.achievements import achieve, achievements
from mineswooper.history.database import History, checked
from mineswooper.history.entries import sighting_of
from mineswooper.history.replays import had_help, inflated

# A game's row has only the time at which it began, and a later undo or deletion can change it.
_WON, _LATE, _BY_THE_BOT = "daily {}", "late daily {}", "autoplayed daily {}"


class DailyResult(NamedTuple):
    won: bool
    on_the_day: bool
    is_clean: bool
    """Whether it was a first try, with no help."""
    ms: int
    tries: int
    games: tuple[int, ...]
    """The ids of those tries."""

    @property
    def has_star(self) -> bool:
        return self.won and self.on_the_day and self.is_clean


class _Try(NamedTuple):
    id: int
    won: int
    played: str | None
    assisted: int
    ms: int


def note_win(history: History, day: date, began: datetime, ended: date) -> None:
    is_late = began.astimezone(UTC).date() == day != ended
    if is_late or day == ended:
        achieve(history, _LATE.format(_spelt(began)) if is_late else _WON.format(day))


def note_bots_win(history: History, began: datetime) -> None:
    achieve(history, _BY_THE_BOT.format(_spelt(began)))


class Dailies:
    """Reads the history's daily boards, each only once."""

    def __init__(self, history: History) -> None:
        self._history, self._noted = history, achievements(history)
        self._tries: dict[tuple[date, str], list[_Try]] = {}
        query = "SELECT EXISTS (SELECT 1 FROM games WHERE width = ? AND height = ?)"
        with history.transaction() as database:  # A level that was never played needs no dealing.
            self._levels = [
                n for n, size in LEVELS.items() if database.execute(query, size[:2]).fetchone()[0]
            ]

    def result_of(self, day: date, level: str) -> DailyResult | None:
        """Return the first win on a board, or else the latest try, or None if there is none."""
        if level in self._levels and (day, level) not in self._tries:
            self._tries[day, level] = self._read(_board_of(day, level))
        tries = self._tries.get((day, level), [])
        for number, each in enumerate(tries, 1):
            if each.won or number == len(tries):
                began = each.played or ""
                on_the_day = began.startswith(str(day)) and _LATE.format(began) not in self._noted
                is_clean, ids = number == 1 and not each.assisted, [t.id for t in tries[:number]]
                return DailyResult(bool(each.won), on_the_day, is_clean, each.ms, number, (*ids,))
        return None

    def results_of(self, day: date) -> list[DailyResult]:
        return [result for level in LEVELS if (result := self.result_of(day, level))]

    def counts(self, day: date) -> bool:
        """Whether one of a day's boards was won on that day, on any try."""
        results = (self.result_of(day, level) for level in LEVELS)
        return _WON.format(day) in self._noted or any(r and r.won and r.on_the_day for r in results)

    def has_star(self, day: date) -> bool:
        return any(each.has_star for each in self.results_of(day))

    def streak(self, today: date) -> int:
        """Count the days in a row that count. Not having won today's yet does not break it."""
        days = (today - timedelta(ago) for ago in count(1))
        return self.counts(today) + sum(1 for _ in takewhile(self.counts, days))

    def had_help(self, result: DailyResult) -> bool:
        """A later try is always assisted, as its board was seen, so its moves must tell."""
        query = "SELECT assisted, saved FROM games JOIN replays ON game = id WHERE id = ?"
        with self._history.transaction() as database:
            rows = [row for each in result.games for row in checked(database, "ib", query, [each])]
        return any(each for each, _ in rows[:1]) or any(had_help(inflated(r)) for _, r in rows)

    def week(self, today: date) -> list[int]:
        """Return 0 for missed, 1 for won or 2 for a star, for each of the last seven days."""
        days = (today - timedelta(ago) for ago in range(6, -1, -1))
        return [self.counts(day) + self.has_star(day) for day in days]

    def _read(self, board: bytes) -> list[_Try]:
        query = """
            SELECT id, won, played, assisted, ms FROM games WHERE board = ? AND player IS NULL
            ORDER BY played"""
        with self._history.transaction() as database:
            tries = map(_Try._make, checked(database, "iiSii", query, [board]))
        return [
            t._replace(won=t.won and _BY_THE_BOT.format(t.played) not in self._noted) for t in tries
        ]


def _spelt(began: datetime) -> str:
    return began.isoformat(timespec="microseconds")


@lru_cache(maxsize=4096)
def _board_of(day: date, level: str) -> bytes:
    return bytes(sighting_of(Game(daily(day, level))).columns["board"])
