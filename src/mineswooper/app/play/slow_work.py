"""Runs background work that the player must wait for, such as dealing a board or opening a large
file, and offers a Cancel button.
"""

from collections.abc import Callable
from typing import TypeVar

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.note import Note
from mineswooper.app.stage import Stage
from mineswooper.errors import IllegalMove
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem

T = TypeVar("T")
_NOTICEABLE_MS = 300


class Waiting:
    def __init__(self, stage: Stage, display: Display, jobs: Jobs) -> None:
        self._stage, self._display, self._jobs = stage, display, jobs
        self._job = jobs.new()
        self._note: Note | None = None
        stage.on_interrupted.append(self.cancel)

    def start(self, reason: str, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def done(result: T) -> None:
            self.cancel()
            then(result)

        self._stage.waiting_for = reason
        self._jobs.later(_NOTICEABLE_MS, self._offer_cancel)
        self._job.start(work, done, on_error=self.cancel)

    def refuse_meanwhile(self) -> None:
        if self._stage.waiting_for:
            raise IllegalMove(" ".join([_("Wait a moment."), self._stage.waiting_for]))

    def cancel(self) -> None:
        self._job.cancel()
        self._stage.waiting_for = ""
        if self._note is not None and self._display.card is self._note:
            self._display.show_card(None)

    def _offer_cancel(self) -> None:
        if reason := self._stage.waiting_for:
            self._note = Note(reason, [MenuItem("cancel", _("&Cancel"), Call(self.cancel))])
            self._display.show_card(self._note)
