"""Game > Hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mineswooper.app.jobs import Job
from mineswooper.app.note import Highlight, Note, Sign
from mineswooper.deal.start import Deal
from mineswooper.engine.states import Status
from mineswooper.errors import GameOver
from mineswooper.game import Kind
from mineswooper.mvc import Call, MenuItem
from mineswooper.words import place

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


class Coach:
    """Each press tells more, until the board changes."""

    def __init__(self, panel: MineFieldPanel) -> None:
        self._panel = panel
        self._job = Job(panel)
        self._stages: list[Note] = []
        self._presses = 0

    def hint(self) -> None:
        panel, game = self._panel, self._panel.model.game
        panel.check_playable()
        if game.status is not Status.PLAYING:
            raise GameOver
        self._presses += 1
        if (start := panel.scene.start_patch) is not None:
            text = f"Start at {place(game.grid.row_col(start))}, which is safe."
            self._stages = [Note(text, highlights={start: Highlight(Sign.TARGET)})]
        if self._stages:
            self._show(self._stages)
            return
        position, lettered = game.position, panel.screen.redraws
        near = game.last_done and game.grid.row_col(game.last_done.patch)
        fair = game.start.deal is Deal.FAIR

        def work() -> list[Note]:
            from mineswooper.app.advice import advise

            return advise(position, near, lettered=lettered, fair=fair)

        self._job.start(work, self._show)

    def forget(self) -> None:
        self._job.cancel()
        if self._stages:
            self._panel.stage.show_note(None)
        self._stages, self._presses = [], 0

    def _show(self, stages: list[Note]) -> None:
        self._stages = stages
        if self._panel.model.game.first_probe is not None:
            self._panel.note_assistance(Kind.HINT)
        offers = [MenuItem("close", "Close", Call(self.forget))]
        if self._presses < len(stages):
            offers.insert(0, MenuItem("hint", "&More", Call(self.hint)))
        note = stages[min(self._presses, len(stages)) - 1]
        self._panel.stage.show_note(note._replace(offers=offers))
