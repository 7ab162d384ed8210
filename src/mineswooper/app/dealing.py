"""The search for a no-guess board, while the front end stays live."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mineswooper.app.jobs import Job
from mineswooper.app.note import Note
from mineswooper.game import Kind
from mineswooper.mvc import Call, MenuItem

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel

_NOTICEABLE_MS = 300


class Dealing:
    def __init__(self, panel: MineFieldPanel) -> None:
        self._panel = panel
        self._job = Job(panel)
        self._probed: int | None = None

    @property
    def busy(self) -> bool:
        return self._probed is not None

    def deal_and_probe(self, patch: int) -> None:
        start, self._probed = self._panel.model.game.start, patch
        self._panel.screen.later(_NOTICEABLE_MS, self._offer_cancel)
        self._job.start(
            lambda cancelled: start.lay_mines(patch, cancelled),
            lambda layout: self._probe(layout, patch),
            on_error=self.cancel,
        )

    def cancel(self) -> None:
        self._job.cancel()
        if self.busy:
            self._probed = None
            self._panel.stage.show_note(None)

    def _offer_cancel(self) -> None:
        if self.busy:
            cancel = MenuItem("cancel", "&Cancel", Call(self.cancel))
            self._panel.stage.show_note(
                Note("Looking for a board that needs no guess...", [cancel])
            )

    def _probe(self, layout: bytes, patch: int) -> None:
        self.cancel()
        self._panel.model.game.deal(layout)
        self._panel.play(Kind.PROBE, patch)
