"""The menu "Help with another game": read a screenshot, enter a position by hand, or reopen the
last one.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mineswooper.app.advice.question import Question, Unread, from_picture
from mineswooper.app.advice.store import QuestionStore
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.play.slow_work import Waiting
from mineswooper.app.stage import Stage
from mineswooper.app.tutor.odds import OddsOverlay
from mineswooper.app.view import Dialog
from mineswooper.errors import CannotWrite, IllegalMove
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.files import typed_path
from mineswooper.support.picture_files import EXTENSIONS, is_picture_file


class Advisor:
    def __init__(
        self,
        stage: Stage,
        display: Display,
        jobs: Jobs,
        waiting: Waiting,
        odds: OddsOverlay,
        store: QuestionStore,
    ) -> None:
        self._stage, self._display, self._jobs = stage, display, jobs
        self._waiting, self._odds, self._store = waiting, odds, store
        self._told_of_store = False

    def items(self) -> list[MenuItem]:
        back = _("&Back to the last position")
        return [
            MenuItem(
                "screenshot", _("&Read a screenshot"), Call(self._ask_for_picture), ("Ctrl+I",)
            ),
            MenuItem("enter", _("&Enter a position by hand"), Call(self._start_empty)),
            MenuItem("last-position", back, Call(self._reopen), (), lambda: self._store.has_one),
        ]

    def takes(self, path: Path) -> bool:
        """If an opened file is a picture, read it as a screenshot and return True."""
        if taken := is_picture_file(path):
            self.read(path)
        return taken

    def read(self, picture: Path | bytes) -> None:
        self._display.show_page(None)
        self._start_reading(partial(from_picture, picture))

    def answer(self, asked: Question | Unread) -> None:
        from mineswooper.app.advice.consultation import Consultation, Services
        from mineswooper.app.advice.corners import CornersPage

        if isinstance(asked, Unread):
            CornersPage(self._display, asked, self._start_reading).show()
            return
        self._display.show_page(None)
        services = Services(self._keep, self.answer)
        Consultation(self._stage, self._display, self._jobs, self._odds, services, asked).open()

    def _start_reading(self, read: Callable[[], Question | Unread]) -> None:
        self._stage.interrupt()
        self._waiting.start(_("Reading the picture..."), read, self.answer)

    def _keep(self, question: Question, is_open: bool) -> None:
        try:
            self._store.keep(question, is_open=is_open)
        except CannotWrite as error:
            if not self._told_of_store:
                self._told_of_store = True
                self._display.prompts.show_error(
                    _("A restart would lose this position: {cause}.", cause=error)
                )

    def _reopen(self) -> None:
        if not self._store.has_one:
            raise IllegalMove(_("you have not asked about a position yet"))
        self.answer(self._store.last())

    def _ask_for_picture(self) -> None:
        text = _(
            "Choose a screenshot of any Minesweeper. You can also paste one, or drop it on the "
            "board."
        )
        if self._display.abilities.touch:
            text = _("Choose a screenshot of any Minesweeper.")
        elif not self._display.abilities.window:
            text = _("The picture's file:")
        dialog = Dialog(
            0, "open", _("Read a screenshot"), text, filters=((_("Pictures"), EXTENSIONS),)
        )
        self._display.prompts.ask(dialog, lambda name: self.read(typed_path(name)))

    def _start_empty(self) -> None:
        from mineswooper.board.crop import Crop
        from mineswooper.board.position import COVERED, Position

        grid = self._stage.field.game.grid.in_form("")
        self.answer(Question(Crop(Position(grid, bytes([COVERED]) * grid.area, None)), "hand"))
