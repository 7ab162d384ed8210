"""What the card's place shows while nothing needs it: the record, the daily, the next lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mineswooper.app.advice.store import QuestionStore
from mineswooper.app.choice import is_daily, level_name
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.note import Note
from mineswooper.app.play.daily import today
from mineswooper.app.play.race import invitation
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.play.recovery import Recovery
from mineswooper.app.stage import Stage
from mineswooper.app.view import Action, Block, Buttons, Table, Text
from mineswooper.deal.start import Start
from mineswooper.errors import MineswooperError
from mineswooper.support.words import counted

if TYPE_CHECKING:
    from mineswooper.history.database import History

_HOW = "Click a patch to open it. A number counts the mines around it. Right-click to mark a mine."
_HOW_BY_TOUCH = "Tap a patch to open it. A number counts the mines around it. Hold to mark a mine."


class Home:
    def __init__(
        self,
        stage: Stage,
        display: Display,
        jobs: Jobs,
        recorder: Recorder,
        recovery: Recovery,
        questions: QuestionStore,
    ) -> None:
        self._stage, self._display, self._recorder = stage, display, recorder
        self._recovery, self._questions = recovery, questions
        self._job, self._is_open = jobs.new(), False
        stage.on_shown.append(self.refresh)

    def open(self) -> None:
        """Show the home card. Call this after the first paint, because it reads the history."""
        self._is_open = self._display.abilities.window
        self.refresh()

    def refresh(self) -> None:
        if self._is_open and (challenge := invitation(self._stage.own)):
            self._job.cancel()
            self._show(
                Note(f"{challenge} You both start at your first probe.", title="A challenge")
            )
        elif self._is_open and self._stage.shows_own:
            history, start = self._recorder.history, self._stage.field.game.start
            how = _HOW_BY_TOUCH if self._display.abilities.touch else _HOW
            self._job.start(lambda: self._with_offers(_note(history, start, how)), self._show)

    def _with_offers(self, note: Note) -> Note:
        offers = []
        if self._questions.was_asked:
            offers.append(Action("last-position", "Back to your position", about="As you left it."))
        if waiting := self._recovery.count_waiting():
            about = f"{counted(waiting, 'other game')} to go on with."
            offers.append(Action("unfinished", "Unfinished games", about=about))
        return note._replace(blocks=[*(Buttons((each,), "tiles") for each in offers), *note.blocks])

    def _show(self, note: Note) -> None:
        self._display.home = note


def _note(history: History, start: Start, how: str) -> Note:
    from mineswooper.history.achievements import achievements
    from mineswooper.history.statistics import totals

    try:
        is_new = not (totals(history).games or achievements(history))
        blocks = [_record(history, start, how), *_invitations(history, start, is_new=is_new)]
    except MineswooperError:
        # A fault in the history is reported when a game ends, not here.
        is_new, blocks = False, [Text(how)]
    return Note(blocks=blocks, title="Welcome to Mineswooper" if is_new else level_name(start))


def _record(history: History, start: Start, how: str) -> Block:
    from mineswooper.history.rows import kind_mines
    from mineswooper.history.statistics import standings

    grid = start.grid
    mines = kind_mines(start.rules.name, start.mines)
    kind = grid.width, grid.height, mines, start.rules.name, start.deal, grid.form
    standing = next((each for each in standings(history) if each.kind == kind and each.games), None)
    if standing is None:
        return Text(how if start.rules.spares_first_probe else "Open every patch without a mine.")
    best = "none yet" if standing.best_ms is None else f"{standing.best_ms / 1000:.2f} s"
    rows = (
        ("Record", best, "Your best time on this kind of field, without help."),
        ("Won", f"{standing.won:,} of {standing.games:,}", "Your wins on this kind of field."),
    )
    return Table((), rows, style="figures")


def _invitations(history: History, start: Start, *, is_new: bool) -> list[Block]:
    from mineswooper.coach.course import COURSE
    from mineswooper.history.achievements import achievements
    from mineswooper.history.dailies import result_of, streak

    result, days = result_of(history, today()), streak(history, today())
    about = "Won today." if result and result.won else "Today's is waiting for you."
    about += f" Your streak is {counted(days, 'day')}." if days else ""
    daily = Action("daily", "The daily board", about=about)
    if is_daily(start) or (result and result.won):
        daily = Action("calendar", "The calendar", about="Your daily boards, and your streak.")
        daily = daily._replace(about=about) if result and result.won else daily
    passed = achievements(history)
    learn = Action("drill", "Puzzles", about="You have passed every lesson. Keep them sharp.")
    if waiting := [lesson for lesson in COURSE if lesson.name not in passed]:
        label = "Learn to play" if len(waiting) == len(COURSE) else "The next lesson"
        learn = Action("course", label, about=waiting[0].title)
    progress = Action("progress", "Your progress", about="What to practise next.")
    asking = Action("screenshot", "Read a screenshot", about="Help with any other Minesweeper.")
    actions = (learn, asking, daily) if is_new else (daily, learn, progress, asking)
    return [Buttons((action,), "tiles") for action in actions]
