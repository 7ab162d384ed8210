"""The daily board: playing it, its calendar, and a result to share."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from mineswooper.app.display import Display
from mineswooper.app.note import Note
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.view import Block, Calendar, Text
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Game
from mineswooper.library.minefield import MineField
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import clock_time, counted

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def today() -> date:
    return datetime.now(UTC).date()


class Daily:
    def __init__(
        self, display: Display, recorder: Recorder, open_field: Callable[[MineField], None]
    ) -> None:
        self._display, self._recorder = display, recorder
        self._open_field = open_field

    def items(self) -> list[MenuItem]:
        return [
            MenuItem(
                "daily", "Play the &daily board", Call(lambda: self._play(today())), ("Ctrl+D",)
            ),
            MenuItem("calendar", "The daily c&alendar", Call(lambda: self._show(today()))),
            MenuItem("share", "Copy my result", Call(self._share)),
        ]

    def _play(self, day: date) -> None:
        from mineswooper.deal.boards import daily

        field = MineField(Game(daily(day)))
        field.remark = f"The daily board of {day}. It needs no guess if you start on the target."
        self._display.show_page(None)
        self._open_field(field)

    def _show(self, within: date) -> None:
        import calendar

        from mineswooper.history.dailies import result_of, streak

        history, first = self._recorder.up_to_date(), within.replace(day=1)
        weeks = tuple(map(tuple, calendar.Calendar().monthdayscalendar(first.year, first.month)))
        following = (first + timedelta(31)).replace(day=1)
        last = min(today(), following - timedelta(1)).day
        results = {day: result_of(history, first.replace(day=day)) for day in range(1, last + 1)}
        won = tuple(day for day, result in results.items() if result and result.won)
        tried = tuple(day for day, result in results.items() if result and not result.won)
        now = today().day if first == today().replace(day=1) else 0
        days = streak(history, today())
        text = (
            f"Your streak is {counted(days, 'day')}."
            if days
            else "Win today's board without help to start a streak."
        )
        blocks: list[Block] = [
            Text(f"Everyone gets the same board each day, and it needs no guess. {text}"),
            Calendar("day", f"{first:%B %Y}", _WEEKDAYS, weeks, won, tried, last, now),
        ]
        played_today = result_of(history, today()) is not None
        play, _, share = self.items()
        offers = [
            MenuItem("earlier", "&Earlier", Call(self._show, first - timedelta(1))),
            MenuItem(
                "later", "&Later", Call(self._show, following), (), lambda: following <= today()
            ),
            share._replace(enabled=lambda: played_today),
            play._replace(label="&Play today's"),
            self._display.close_page,
        ]

        def pick(day: int) -> None:
            if day not in results:
                raise IllegalMove("that day has no board yet")
            self._play(first.replace(day=day))

        self._display.show_page(Note("", offers, (), blocks, {"day": pick}, "The daily board"))

    def _share(self) -> None:
        """Copy the day's result.

        The text reveals nothing of the board, so a friend can still play.
        """
        from mineswooper.history.dailies import result_of, streak

        history = self._recorder.up_to_date()
        if (result := result_of(history, today())) is None:
            raise IllegalMove("play today's board first")
        parts = [f"won in {clock_time(result.ms)}" if result.won else "not won yet"]
        parts += (
            [f"try {result.tries}"]
            if result.tries > 1
            else (["with help"] if result.assisted else [])
        )
        parts += [f"streak {days}"] if (days := streak(history, today())) else []
        text = f"Mineswooper daily {today()}: {', '.join(parts)}"
        self._display.copy(text, "Your result", "It gives nothing of the board away.")
