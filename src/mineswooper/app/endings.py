"""How the player hears that a game is over. `MineFieldPanel.end_handler` takes any handler."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from mineswooper.engine.states import Status
from mineswooper.words import counted

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


class EndHandler(Protocol):
    def game_ended(self, panel: MineFieldPanel) -> None: ...

    def move_refused(self, panel: MineFieldPanel, message: str) -> None: ...


class DialogHandler:
    """Victory or defeat, in a dialog that is not modal."""

    def game_ended(self, panel: MineFieldPanel) -> None:
        field, after = panel.model, panel.aftermath
        if field.status is Status.WON:
            helped = ", with help" if field.game.assisted else ""
            best = " That is a new best time!" if after.best_time else ""
            lead = f"You cleared the field in {field.seconds:.2f} seconds{helped}.{best}"
        else:
            lead = f"You probed a mine, with {counted(field.remaining, 'safe patch')} to go."
        self._tell(panel, lead, after.verdict, after.measures)

    def move_refused(self, panel: MineFieldPanel, message: str) -> None:
        if panel.screen.redraws:
            self._tell(panel, message, panel.aftermath.verdict, panel.aftermath.measures)
        else:  # A screen that only prints still shows the rest.
            self._tell(panel, message)

    def _tell(self, panel: MineFieldPanel, *lines: str) -> None:
        won, offers = (
            panel.model.status is Status.WON,
            [panel.items["reset"], panel.items["review"]],
        )
        if not won:
            offers.append(panel.items["undo"]._replace(label="&Try again from before that move"))
        panel.screen.show_result(
            "Victory!" if won else "Defeat", "\n".join(filter(None, lines)), offers
        )


class StatusLineHandler:
    """A few words in the status line."""

    def game_ended(self, panel: MineFieldPanel) -> None:
        won, after = panel.model.status is Status.WON, panel.aftermath
        remark = "A new best time!" if after.best_time else after.measures if won else after.verdict
        panel.screen.show_status(
            f"{'Well Done Lad!' if won else 'Oh bother ...'}\n{remark}".strip()
        )

    def move_refused(self, panel: MineFieldPanel, message: str) -> None:
        panel.screen.show_status(message)
