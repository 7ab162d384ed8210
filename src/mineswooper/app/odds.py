"""View > Odds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mineswooper.app.jobs import Job
from mineswooper.engine.states import Status
from mineswooper.game import Kind
from mineswooper.pictures.odds import odds_codes
from mineswooper.position import Position

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


class OddsOverlay:
    """It is off at each launch, since a game that uses it counts as assisted."""

    def __init__(self, panel: MineFieldPanel) -> None:
        self.shown = False
        self._for_play = False
        """What was chosen in a game in play. A look at a review or a position is not."""
        self._panel = panel
        self._job = Job(panel)

    def toggle(self) -> None:
        self.shown, game = not self.shown, self._panel.scene.game
        in_play = game is self._panel.model.game and game.status is Status.PLAYING
        self._for_play = self.shown and in_play and not game.start.invented
        legend = "Each figure is the chance of a mine, in percent."
        self._panel.screen.show_status(legend if self.shown else "")
        self.update()

    def back_to_play(self) -> None:
        self.shown = self._for_play

    def update(self) -> None:
        scene = self._panel.scene
        if self.shown and scene.game.status is not Status.WON:
            position = scene.game.position
            self._job.start(lambda: odds_of(position), self._show)
        else:
            self._job.cancel()
            scene.show_odds(None)

    def _show(self, odds: tuple[bytes, bool]) -> None:
        codes, exact = odds
        self._panel.note_assistance(Kind.ODDS)
        self._panel.scene.show_odds(codes)
        if not self._panel.scene.game.start.total_known:
            self._panel.screen.show_status("With no total, ~ assumes one mine in five patches.")
        elif not exact:
            self._panel.screen.show_status("Too tangled to count: figures with ~ are estimates.")


def odds_of(position: Position) -> tuple[bytes, bool]:
    """Return a code a patch, and whether they are exact."""
    from mineswooper.solver.analysis import analyze

    analysis = analyze(position)
    return odds_codes(analysis.probabilities, exact=analysis.exact), analysis.exact
