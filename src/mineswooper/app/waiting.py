"""Work that the player waits for, such as a deal or a large file. The front end stays live."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from mineswooper.app.jobs import Job
from mineswooper.app.note import Note
from mineswooper.mvc import Call, MenuItem

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel

T = TypeVar("T")
_NOTICEABLE_MS = 300


class Waiting:
    def __init__(self, panel: MineFieldPanel) -> None:
        self._panel = panel
        self._job = Job(panel)
        self.reason = ""
        """What is being done, if anything is."""

    @property
    def busy(self) -> bool:
        return bool(self.reason)

    def start(self, reason: str, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def done(result: T) -> None:
            self.cancel()
            then(result)

        self.reason = reason
        self._panel.screen.later(_NOTICEABLE_MS, self._offer_cancel)
        self._job.start(work, done, on_error=self.cancel)

    def cancel(self) -> None:
        self._job.cancel()
        was_busy, self.reason = self.busy, ""
        note = self._panel.stage.note
        if was_busy and note is not None and [item.name for item in note.offers] == ["cancel"]:
            self._panel.stage.show_note(None)

    def _offer_cancel(self) -> None:
        if self.busy:
            cancel = MenuItem("cancel", "&Cancel", Call(self.cancel))
            self._panel.stage.show_note(Note(f"{self.reason}...", [cancel]))
