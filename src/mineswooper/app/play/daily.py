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
from mineswooper.messages import N_, _, ngettext
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import clock_time, joined

# Translators: The days of the week from Monday, as short as in a calendar, with a | between them.
_WEEKDAYS = N_("Mon|Tue|Wed|Thu|Fri|Sat|Sun")
_MONTHS = (
    N_("January {year}"),
    N_("February {year}"),
    N_("March {year}"),
    N_("April {year}"),
    N_("May {year}"),
    N_("June {year}"),
    N_("July {year}"),
    N_("August {year}"),
    N_("September {year}"),
    N_("October {year}"),
    N_("November {year}"),
    N_("December {year}"),
)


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
                "daily", _("Play the &daily board"), Call(lambda: self._play(today())), ("Ctrl+D",)
            ),
            MenuItem("calendar", _("The daily c&alendar"), Call(lambda: self._show(today()))),
            MenuItem("share", _("Copy my result"), Call(self._share)),
        ]

    def _play(self, day: date) -> None:
        from mineswooper.deal.boards import daily

        field = MineField(Game(daily(day)))
        field.remark = _(
            "The daily board of {day}. It needs no guess if you start on the target.", day=day
        )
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
        text = _("Win today's board without help to start a streak.")
        if days:
            text = ngettext("Your streak is {count} day.", "Your streak is {count} days.", days)
        month, weekdays = (
            _(_MONTHS[first.month - 1], year=first.year),
            tuple(_(_WEEKDAYS).split("|")),
        )
        blocks: list[Block] = [
            Text(_("Everyone gets the same board each day, and it needs no guess.") + f" {text}"),
            Calendar("day", month, weekdays, weeks, won, tried, last, now),
        ]
        played_today = result_of(history, today()) is not None
        play, _calendar, share = self.items()
        offers = [
            MenuItem("earlier", _("&Earlier"), Call(self._show, first - timedelta(1))),
            MenuItem(
                "later", _("&Later"), Call(self._show, following), (), lambda: following <= today()
            ),
            share._replace(enabled=lambda: played_today),
            play._replace(label=_("&Play today's")),
            self._display.close_page,
        ]

        def pick(day: int) -> None:
            if day not in results:
                raise IllegalMove(_("that day has no board yet"))
            self._play(first.replace(day=day))

        self._display.show_page(Note("", offers, (), blocks, {"day": pick}, _("The daily board")))

    def _share(self) -> None:
        """Copy the result of today's daily board to the clipboard.

        The text reveals nothing of the board, so a friend can still play it.
        """
        from mineswooper.history.dailies import result_of, streak

        history = self._recorder.up_to_date()
        if (result := result_of(history, today())) is None:
            raise IllegalMove(_("play today's board first"))
        parts = [_("won in {time}", time=clock_time(result.ms)) if result.won else _("not won yet")]
        if result.tries > 1:
            parts.append(_("try {number}", number=result.tries))
        elif result.assisted:
            parts.append(_("with help"))
        if days := streak(history, today()):
            parts.append(_("streak {days}", days=days))
        # Translators: The result is a list, such as "won in 1:05, try 2, streak 4".
        text = _("Mineswooper daily {date}: {result}", date=today(), result=joined(parts))
        self._display.copy(text, _("Your result"), _("It gives nothing of the board away."))
