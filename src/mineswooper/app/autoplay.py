"""Game > Autoplay: watching the bot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mineswooper.app.jobs import Job
from mineswooper.engine.states import Event, Status
from mineswooper.errors import GameOver
from mineswooper.game import Kind

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel

_MS_A_MOVE = 90


class Autoplay:
    def __init__(self, panel: MineFieldPanel) -> None:
        self.running = False
        self._panel = panel
        self._job = Job(panel)
        self._run = 0

    def toggle(self) -> None:
        if self.running:
            self.stop()
            return
        self._panel.check_playable()
        if self._panel.model.status is not Status.PLAYING:
            raise GameOver
        self.running = True
        self._think(self._run)
        while self.running and not self._panel.screen.redraws:  # Text shows only the end.
            self._think(self._run)

    def stop(self) -> None:
        self.running = False
        self._run += 1
        self._job.cancel()

    def _think(self, run: int) -> None:
        panel = self._panel
        if run != self._run:
            return
        if panel.waiting.busy:
            panel.screen.later(_MS_A_MOVE, lambda: self._think(run))
            return
        position, start = panel.model.position, panel.scene.start_patch

        def work() -> int:
            from mineswooper.solver.bots import best_move

            return position.grid.patch_at(*best_move(position)) if start is None else start

        self._job.start(work, lambda patch: self._move(run, patch), on_error=self.stop)

    def _move(self, run: int, patch: int) -> None:
        panel, matrix = self._panel, self._panel.model.game.matrix
        panel.note_assistance(Kind.HELP)
        if not matrix.responds(Event.PROBE, patch):
            panel.play(Kind.MARK, patch)  # The player's mark is in the way.
        panel.play(Kind.PROBE, patch)
        if panel.model.status is Status.PLAYING:
            panel.screen.later(_MS_A_MOVE, lambda: self._think(run))
        else:
            self.stop()
